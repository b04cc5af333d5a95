# French. Model-translated, and not yet checked by native speakers.

## The language itself

language-name = Français
gap-between-sentences = {" "}
gap-in-a-list = {", "}
thousands = { $thousands } { $rest }
size-megabytes = { $megabytes } Mo
size-gigabytes = { $whole },{ $hundredths } Go
list-or = { AS($others, $form) } ou { AS($last, $form) }
list-and = { AS($others, $form) } et { AS($last, $form) }

words-white = blanc, blanche, blancs, blanches
words-red = rouge, rouges
words-green = vert, verte, verts, vertes
words-yellow = jaune, jaunes
words-orange = orange, oranges, orangé, orangée, orangee, orangés, orangées, orangees
words-blue = bleu, bleue, bleus, bleues
words-top = haut, dessus, supérieur, supérieure, superieur, superieure
words-right = droite, droit
words-front = avant, devant
words-bottom = bas, dessous, inférieur, inférieure, inferieur, inferieure
words-left = gauche
words-back = arrière, arriere, derrière, derriere, dos
word-undo = annuler

espeak-voice = fr
# It would read OLL as an English word, and drop the s of "oups".
espeak-spellings = OLL=O-èl-èl Oups=Oupse

## Grammar and the cube's parts

# Forms of a colour: "" (blanc), f (blanche), mp (blancs), fp (blanches), le (le blanc, l'orange).
# Forms of a face: "" (haut), face (la face du haut), de (du haut, de l'avant).
# A piece carries its article, and a place its preposition. Nothing agrees with the user or the speaker.
#
# Glossary: tranche (a layer that is turned), étage (a layer that is built), face, coin, arête, centre,
# case (sticker), place or emplacement (slot), mouvement (move, turn), séquence, mélange (scramble), prise (grip),
# retourner (flip), faire pivoter (twist), croix, marguerite, crochet (hook), poisson, phares, chrono.
# "Couche" would be heard as "gauche", so it is not used. Faces are "haut" and "bas", never "dessus" and "dessous".

moves = { $count ->
        [one] { $count } mouvement
       *[other] { $count } mouvements
    }
colour = { $colour ->
       *[white] { $form ->
            [f] blanche
            [mp] blancs
            [fp] blanches
            [le] le blanc
           *[other] blanc
        }
        [red] { $form ->
            [mp] rouges
            [fp] rouges
            [le] le rouge
           *[other] rouge
        }
        [green] { $form ->
            [f] verte
            [mp] verts
            [fp] vertes
            [le] le vert
           *[other] vert
        }
        [yellow] { $form ->
            [mp] jaunes
            [fp] jaunes
            [le] le jaune
           *[other] jaune
        }
        [orange] { $form ->
            [le] l’orange
           *[other] orange
        }
        [blue] { $form ->
            [f] bleue
            [mp] bleus
            [fp] bleues
            [le] le bleu
           *[other] bleu
        }
    }
# "Couleur" spares the name agreement and elision. It is feminine, so nothing may agree with the form le.
own-colour = { $form ->
        [f] de couleur { $name }
        [mp] de couleur { $name }
        [fp] de couleur { $name }
        [le] la couleur { $name }
       *[other] { $name }
    }
unusual-colour = { $colour ->
       *[black] noir
        [grey] gris
        [brown] marron
        [purple] violet
        [lilac] lilas
        [pink] rose
        [magenta] magenta
        [turquoise] turquoise
        [light-blue] bleu clair
        [mint] menthe
        [peach] pêche
        [cream] crème
        [dark-red] rouge foncé
        [dark-green] vert foncé
        [olive] olive
    }
face = { $form ->
        [face] { named-face }
        [de] { $face ->
           *[top] du haut
            [right] de droite
            [front] de l’avant
            [bottom] du bas
            [left] de gauche
            [back] de l’arrière
        }
       *[other] { $face ->
           *[top] haut
            [right] droite
            [front] avant
            [bottom] bas
            [left] gauche
            [back] arrière
        }
    }
named-face = la face { face-epithet }
face-epithet = { $face ->
       *[top] du haut
        [right] de droite
        [front] avant
        [bottom] du bas
        [left] de gauche
        [back] arrière
    }
named-side = { $face ->
       *[top] le haut
        [right] la droite
        [front] l’avant
        [bottom] le bas
        [left] la gauche
        [back] l’arrière
    }
place = { $place ->
       *[top-front-right] en haut à l’avant droit
        [top-front-left] en haut à l’avant gauche
        [top-front] en haut à l’avant
        [top-back-right] en haut à l’arrière droit
        [top-back-left] en haut à l’arrière gauche
        [top-back] en haut à l’arrière
        [top-right] en haut à droite
        [top-left] en haut à gauche
        [top] en haut
        [bottom-front-right] en bas à l’avant droit
        [bottom-front-left] en bas à l’avant gauche
        [bottom-front] en bas à l’avant
        [bottom-back-right] en bas à l’arrière droit
        [bottom-back-left] en bas à l’arrière gauche
        [bottom-back] en bas à l’arrière
        [bottom-right] en bas à droite
        [bottom-left] en bas à gauche
        [bottom] en bas
        [front-right] à l’avant droit
        [front-left] à l’avant gauche
        [front] à l’avant
        [back-right] à l’arrière droit
        [back-left] à l’arrière gauche
        [back] à l’arrière
        [right] à droite
        [left] à gauche
    }
on-face = { $face ->
       *[top] en haut
        [right] à droite
        [front] à l’avant
        [bottom] en bas
        [left] à gauche
        [back] à l’arrière
    }
# Compound colours are invariable.
corner-by-colours = le coin { $first }-{ $second }-{ $third }
edge-by-colours = l’arête { $first }-{ $second }
colour-on-face = { AS($colour, "le") } { on-face }

## Impossible cubes

piece-at-place = { $piece }, { $place }
fault-colour-twice = { CAPITAL($piece) }, ne peut pas exister : cette pièce a deux fois { AS($colour, "le") }.
fault-opposite-colours = { CAPITAL($piece) }, ne peut pas exister : { AS($one, "le") } et { AS($other, "le") } vont sur des faces opposées.
fault-mirrored-corner = { CAPITAL($piece) }, ne peut pas exister : ses couleurs se suivent dans le mauvais sens.
sticker-at-centre = la case centrale de { AS($face, "face") }
sticker-at = la case en rangée { $row }, colonne { $column } de { AS($face, "face") }
diagnosis-broken = Toutes les pièces existent bien, donc le cube est sans doute tombé ou a été démonté. Vérifie qu’il a été bien lu avant de le réparer.
diagnosis-no-correction = Aucune petite correction ne permet de le résoudre. Compare chaque face avec ton cube, et vérifie dans quel sens elle a été lue.
diagnosis-moved-stickers = Si ton cube est vraiment tel qu’il a été lu, des autocollants ou des capuchons de centres ont été déplacés.
fault-count = { $count ->
        [0] Il n’y a aucune case { AS($colour, "f") }, alors qu’il en faut 9.
        [one] Il y a une seule case { AS($colour, "f") } au lieu de 9.
       *[other] Il y a { $count } cases { AS($colour, "fp") } au lieu de 9.
    }
fault-opposite-centres = Les coins ne vont pas avec les centres : deux centres opposés sont échangés.
fault-misplaced-centres = Les centres { AS($faces, "de") } ne vont pas avec les pièces qui les entourent.
fault-twin-centres = { $count ->
        [2] Les centres { AS($faces, "de") } sont tous les deux { AS($colour, "mp") }.
       *[other] Les centres { AS($faces, "de") } sont tous { AS($colour, "mp") }.
    }
fault-doubled-piece = { $count ->
        [2] { CAPITAL($piece) } apparaît deux fois : { $places }.
       *[other] { CAPITAL($piece) } apparaît { $count } fois : { $places }.
    }
fault-twist = Un coin a pivoté sur lui-même, et aucun mouvement ne peut corriger cela.
fault-flip = Une arête est retournée, et aucun mouvement ne peut corriger cela.
fault-parity = Deux pièces sont échangées, et aucun mouvement ne peut corriger cela.
cure-twist = Fais pivoter { $piece }, d’un tiers de tour { $clockwise ->
       *[yes] dans le sens des aiguilles d’une montre
        [no] dans le sens inverse des aiguilles d’une montre
    }, pour avoir { $result }.
cure-flip = Retire { $piece }, et remets-la dans l’autre sens, avec { $result }.
cure-exchange = Échange { $first }, et { $second }, pour que la première pièce ait { $first_result } et la seconde { $second_result }.
cure-caps = Ici, tu peux aussi bien déplacer quatre capuchons de centres : mets { $caps }.
cure-caps-instead = Ou bien, si les capuchons des centres s’enlèvent, déplaces-en quatre : mets { $caps }.
cure-then-read-again = Ensuite, scanne à nouveau le cube.
cure-once-recapped = Si tu déplaces les capuchons, le cube a une autre solution :
misread-upside-down = la tête en bas
misread-sideways = de côté
misread-mirrored = comme dans un miroir, de droite à gauche
misread-last-row-first = de la dernière rangée à la première
misread-by-columns = colonne par colonne
misread-sideways-mirrored = de côté et comme dans un miroir
put-right-clockwise = tournée d’un quart de tour dans le sens horaire
put-right-half-round = tournée d’un demi-tour
put-right-counterclockwise = tournée d’un quart de tour dans le sens antihoraire
put-right-mirrored = remise à l’endroit
correction-one-sticker = Est-ce que { $place } est { AS($is, "f") } plutôt que { AS($was, "f") } ? Dans ce cas, le cube peut être résolu.
correction-two-stickers = Est-ce que { $first } est { AS($was_second, "f") }, et que { $second } est { AS($was_first, "f") } ? Avec ces deux cases échangées, le cube peut être résolu.
correction-one-face = { CAPITAL(AS($face, "face")) } a-t-elle été lue { $cause } ? Avec cette face { $correction }, le cube peut être résolu.
correction-every-face = Toutes les faces ont-elles été lues { $cause } ? Avec chaque face { $correction }, le cube peut être résolu.
correction-two-faces = { CAPITAL(AS($one, "face")) } et { AS($other, "face") } ont-elles été confondues ? Si on les échange, le cube peut être résolu.
face-put-right = { AS($face, "face") } { $correction }
correction-several-faces = Certaines faces ont-elles été lues dans le mauvais sens ? Avec { $list }, le cube peut être résolu.
correction-centres = Pour les centres, as-tu { $centres } ? Dans ce cas, le cube peut être résolu.

## The beginner's method

beginner-goal-cross = Fais une croix { AS($first, "f") } en bas, avec chaque arête assortie au centre voisin.
beginner-goal-corners = Place les quatre coins { AS($first, "mp") }, ce qui termine l’étage du bas.
beginner-goal-middle = Place les quatre arêtes du milieu, ce qui termine deux étages.
beginner-goal-last-cross = Fais une croix { AS($last, "f") } en haut. Ses côtés n’ont pas encore besoin d’être assortis.
beginner-goal-last-face = Fais en sorte que toute la face du haut soit { AS($last, "f") }.
beginner-goal-last-corners = Mets les quatre coins { AS($last, "mp") } à leur place.
beginner-goal-last-edges = Mets les quatre arêtes { AS($last, "fp") } à leur place, ce qui termine le cube.
beginner-align-cross = Tourne le bas jusqu’à ce que la croix soit assortie aux centres.
beginner-make-room = Tourne le haut pour qu’il n’y ait pas de pétale à l’avant. Cela fait de la place pour { $piece1 }.
beginner-spare-done = Amène { $piece1 } en haut à l’avant, là où elle n’a aucune arête terminée sous elle.
beginner-to-middle = { CAPITAL($piece1) } montre { AS($first, "le") } sur le côté. Amène-la d’abord dans l’étage du milieu.
beginner-lift-from-bottom = Fais monter { $piece1 } depuis le bas, pour en faire un pétale.
beginner-lift-from-middle = Fais monter { $piece1 } depuis l’étage du milieu, pour en faire un pétale.
beginner-put-back = { CAPITAL($piece1) } est à l’abri. Tourne maintenant l’avant en sens inverse, pour ramener { $piece2 }.
beginner-match-petal = Tourne le haut jusqu’à ce que { $piece1 } soit assortie au centre de la face avant.
beginner-petal-down = Fais descendre { $piece1 } dans la croix.
beginner-corner-out = { CAPITAL($piece1) } est bloqué en bas à l’avant droit. Fais-le monter.
beginner-corner-above = Tourne le haut jusqu’à ce que { $piece1 } soit au-dessus de sa place, à l’avant droit.
beginner-corner-right = { CAPITAL($piece1) } est au-dessus de sa place, avec { AS($first, "le") } vers la droite. Insère-le.
beginner-corner-left = { CAPITAL($piece1) } est au-dessus de sa place, avec { AS($first, "le") } vers la gauche. Insère-le.
beginner-corner-up = { CAPITAL($piece1) } est au-dessus de sa place, avec { AS($first, "le") } vers le haut. Il faut faire la séquence trois fois. Voici la première.
beginner-corner-again = Voici la deuxième fois pour { $piece1 }.
beginner-corner-last = La troisième fois met { $piece1 } à sa place.
beginner-edge-out = { CAPITAL($piece1) } est bloquée à l’avant droit. Sors le coin qui est sous elle.
beginner-edge-match = Tourne le haut jusqu’à ce que { $piece1 } soit assortie au centre de la face avant.
beginner-edge-away-left = { CAPITAL($piece1) } doit aller à droite, alors éloigne-la vers la gauche.
beginner-edge-away-right = { CAPITAL($piece1) } doit aller à gauche, alors éloigne-la vers la droite.
beginner-edge-right = Sors le coin à l’avant droit, pour qu’il aille chercher { $piece1 }.
beginner-edge-left = Sors le coin à l’avant gauche, pour qu’il aille chercher { $piece1 }.
beginner-corner-back = Remets { $piece2 } avec l’autre main. Cela déplace aussi { $piece1 }.
beginner-dot = Aucune arête ne montre { AS($last, "le") } en haut : c’est un point. La séquence en fait un crochet.
beginner-hook = Les arêtes { AS($last, "fp") } forment un crochet. Tiens-le à l’arrière et à gauche, et la séquence en fait une ligne.
beginner-line = Les arêtes { AS($last, "fp") } forment une ligne. Tiens-la de gauche à droite, et la séquence en fait une croix.
beginner-fish = Un seul coin montre { AS($last, "le") } en haut : c’est un poisson. Tiens sa tête à l’avant gauche. Le coin à l’avant droit a { AS($last, "le") } face à toi.
beginner-other-fish = Un seul coin montre { AS($last, "le") } en haut : c’est un poisson, mais de l’autre sorte. Tiens sa tête à l’arrière droit.
beginner-two-corners = Deux coins montrent { AS($last, "le") } en haut. Tiens le cube pour que le coin à l’avant gauche ait { AS($last, "le") } face à toi, et fais un poisson.
beginner-no-corner = Aucun coin ne montre { AS($last, "le") } en haut. Tiens le cube pour que le coin à l’avant gauche ait { AS($last, "le") } vers la gauche, et fais un poisson.
beginner-align-corners = Tourne le haut jusqu’à ce que les coins soient assortis aux côtés.
beginner-headlights = Deux coins montrent la même couleur sur un même côté, comme des phares. Tiens-les à l’arrière.
beginner-no-headlights = Aucun côté n’a deux coins de la même couleur. La séquence crée une telle paire.
beginner-no-side = Aucun côté n’est terminé. La séquence en termine un.
beginner-one-side = Un côté est terminé. Tiens-le à l’arrière, et fais circuler les trois autres arêtes.
beginner-macro-righty = Sort le coin en bas à l’avant droit, ou en insère un. Main droite : monte, pousse, descends, ramène.
beginner-macro-lefty = C’est righty dans un miroir, pour l’avant gauche. Main gauche : monte, pousse, descends, ramène.
beginner-macro-sandwich = Retourne deux arêtes du haut. C’est righty entre deux mouvements de l’avant.
beginner-macro-sune = Fait pivoter trois coins du haut. La droite monte et descend deux fois, pendant que le haut fait un tour complet.
beginner-macro-anti-sune = C’est Sune à l’envers, pour l’autre poisson.
beginner-macro-headlights = Fait circuler trois coins du haut, sans défaire la face du haut.
beginner-macro-roundabout = Fait circuler trois arêtes du haut, sans toucher à celle de l’arrière.

## CFOP

cfop-goal-cross = Fais la croix { AS($first, "f") } en bas, avec le moins de mouvements possible.
cfop-goal-first-pair = Réunis n’importe lequel des coins { AS($first, "mp") } et son arête du milieu, puis insère-les ensemble.
cfop-goal-next-pair = Réunis un autre des coins { AS($first, "mp") } et son arête, puis insère-les.
cfop-goal-last-pair = Insère la dernière paire, ce qui termine deux étages.
cfop-goal-oll = Fais en sorte que toute la face du haut soit { AS($last, "f") }, en une seule séquence.
cfop-goal-pll = Mets chaque pièce de l’étage du haut à sa place, en une seule séquence.
cfop-cross = Voici l’un des plus courts chemins vers la croix { AS($first, "f") }.
cfop-take-out = { CAPITAL($piece1) } occupe l’emplacement d’une autre paire, que tu tiens à l’avant droit. Sors cette pièce.
cfop-join = Avec leur emplacement à l’avant droit, prépare { $piece1 } et { $piece2 }.
cfop-insert = Insère { $piece1 } et { $piece2 } dans leur emplacement à l’avant droit.
cfop-align-case = Tourne le haut pour que le cas se présente comme sa séquence le demande.
cfop-oll = Oriente toutes les cases { AS($last, "fp") } vers le haut.
cfop-pll = Amène les pièces { AS($last, "fp") } à leur place.
cfop-align-layer = Tourne le haut jusqu’à ce qu’il soit assorti au reste.
cfop-oll-dot = Quand aucune arête du haut n’est bien orientée : un point.
cfop-oll-line = Quand deux arêtes opposées du haut sont bien orientées : une ligne.
cfop-oll-hook = Quand deux arêtes voisines du haut sont bien orientées : un crochet.
cfop-oll-cross = Quand les quatre arêtes du haut sont bien orientées : une croix.
cfop-pll-edges = Pour un étage dont les coins sont assortis sur les quatre côtés.
cfop-pll-adjacent = Pour un étage dont les coins sont assortis sur un seul côté.
cfop-pll-diagonal = Pour un étage dont les coins ne sont assortis sur aucun côté.

## The command line

label-unsure = Incertain :
label-error = erreur :
output-failed = Impossible d’écrire le résultat : { $error }. Envoie la sortie ailleurs.
profile-done-without = Les couleurs intégrées sont utilisées à la place.
no-such-colour = Ce cube n’a pas de couleur « { $wanted } ».
    .command-line = Donne à --first-colour la valeur { $known }.
scan-file-unsettled = Le scan lu dans { $name } n’a pas établi de quel cube il s’agit.
    .command-line = Termine-le avec `cubesight scan { $file }` et d’autres photos, ou avec --camera.
source-arguments = les arguments
source-standard-input = l’entrée standard
typed-is-picture = Il y a une image dans { $name }, et non du texte.
    .command-line = Pour lire des photos, utilise `cubesight scan`.
typed-is-video = Il y a une vidéo dans { $name }, et non du texte.
    .command-line = Enregistre-la, et donne le fichier à `cubesight scan`.
source-unreadable = Impossible de lire { $name } : { $error }. Donne le cube autrement.
cube-file-unreadable = Impossible de lire { $path } : { $cause }. Indique un fichier texte qui contient le cube.
cause-folder = c’est un dossier
cause-no-such-file = ce fichier n’existe pas
batch-line-too-long = La ligne dépasse { $most } Mio. Mets chaque cube sur sa propre ligne.
batch-no-threads = Impossible de lancer { $workers ->
        [one] { $workers } fil
       *[other] { $workers } fils
    } d’exécution : { $error }. Réduis --threads.
batch-worker-failed = Un fil d’exécution a échoué. Merci de le signaler.
resume-with-cube = --resume reprend le dernier cube. Enlève soit cette option, soit le cube.
resume-is-possible = Il reste un guidage inachevé, que `cubesight guide --resume` permet de reprendre.
recording-ended = L’enregistrement s’est terminé avant que le dernier mouvement soit vu. La suite était : { $next }
guide-stopped = Arrêté.
    .command-line = Pour reprendre ici : cubesight guide --resume
scan-kept-good-one = { $path } contient un bon scan : il a été conservé, et celui-ci n’est pas enregistré.
    .command-line = Choisis un autre nom, ou ajoute --force pour le remplacer.
scan-saved = Le scan est enregistré dans { $path }.
scan-pictures-saved = Les images de la lecture sont enregistrées dans { $folder }.
man-written = { $count ->
        [one] { $count } page écrite
       *[other] { $count } pages écrites
    } dans { $folder }.
man-no-such-command = Il n’y a pas de commande « { $name } ». `cubesight --help` en donne la liste.

## Solutions in print

lesson-done = déjà fait
lesson-hold = Tiens { AS($top, "le") } en haut et { AS($front, "le") } à l’avant.
lesson-regrip = Tiens { AS($top, "le") } en haut et { AS($front, "le") } à l’avant ({ $rotations }).
lesson-macro = Macro { $name } :
lesson-looks-worse = Pour l’instant, le cube a l’air plus mélangé. Continue : la suite va arranger ça.
report-solved = Ce cube est résolu.
report-solvable = Ce cube peut être résolu.
report-facelets = Cases : { $facelets }
report-impossible = Ce cube ne peut pas être résolu.
report-see-brackets = Regarde les cases entre crochets.
report-once-mended = Une fois le cube réparé :
report-shows-pattern = Le cube montre déjà le motif : aucun mouvement n’est nécessaire.
report-no-turns = Le cube est résolu : aucun mouvement n’est nécessaire.
report-length = { $pattern ->
        [yes] Le motif en { moves }
       *[no] Résolu en { moves }
    }{ $proof ->
        [proved] , le minimum possible
        [unproved] , le meilleur résultat pour l’instant, sans preuve que ce soit le plus court
       *[none] {""}
    } :
report-quarter-turns = Quarts de tour, si un demi-tour en vaut deux : { $count }
report-alternatives = Autres solutions, en commençant par la plus courte :
report-directions = Garde-le ainsi. La gauche, la droite, le haut et le bas sont les tiens.
batch-no-turns = Aucun mouvement n’est nécessaire.
batch-unproved = Sans preuve que ce soit le plus court.
labelled = { $label } : { $text }

## Photos and videos

folder-too-many = Le dossier { $folder } contient plus de { $photo_limit } photos. Mets celles du cube dans un dossier à part.
folder-no-photos = Le dossier { $folder } ne contient aucune photo. Indique le dossier où elles se trouvent directement, ou bien une vidéo.
photo-is-folder = { $path } est un dossier. Indique les photos qu’il contient.
photo-empty = { $path } est vide. Copie ou télécharge à nouveau la photo.
photo-heic = { $path } est une photo HEIC ou AVIF.
photo-needs-converter = Pour lire les formats HEIC et AVIF, il faut le programme heif-convert. { $system ->
        [windows] Ajoute-le au PATH, ou exporte ces photos en JPEG.
       *[other] Installe-le avec `{ $install }`, ou exporte ces photos en JPEG.
    }
photo-heic-no-codec = Impossible de lire { $path }, car ce heif-convert n’a pas le bon codec. Exporte la photo en JPEG, ou installe le codec : libheif-plugin-libde265 et libheif-plugin-dav1d sous Debian et Ubuntu, libheif-freeworld sous Fedora.
photo-other-format = { $path } est au format { $format }, que cubesight ne sait pas lire. Enregistre l’image en JPEG ou en PNG.
photo-piped = { $path } est un tube, et seule une photo peut y être lue. Enregistre la vidéo ou le scan, et donne le fichier.
photo-is-video = { $path } est une vidéo, pas une photo.
    .command-line = Donne-la à `cubesight scan`.
photo-no-picture = { $path } n’est pas une image. Donne des photos au format JPEG, HEIC, PNG, WebP, AVIF, TIFF, GIF ou BMP.
photo-too-many-bytes = { $path } dépasse la limite de { $most } Mo. { photo-save-smaller }
photo-too-many-pixels = { $path } fait { $width }x{ $height } pixels, et la limite est de { $most } mégapixels. { photo-save-smaller }
photo-too-much-memory = Décoder { $path } demanderait trop de mémoire. { photo-save-smaller }
photo-cut-off = Le fichier { $path } est tronqué : il manque la fin de l’image. Copie-le ou télécharge-le à nouveau.
photo-undecodable = Le fichier { $path } est endommagé, ou d’un type rare ({ $error }). Copie-le à nouveau, ou réenregistre-le depuis une visionneuse d’images.
photo-colourless = { $path } est une image en noir et blanc. Utilise une photo en couleurs.
photo-save-smaller = Enregistre une copie plus petite : 2000 pixels de large suffisent amplement.
video-needs-ffmpeg = Pour lire une vidéo, il faut le programme ffmpeg. Installe-le avec `{ $install }`.
video-ffmpeg-broken = Impossible de lancer le programme ffmpeg : { $error }. Réinstalle-le.
video-codec-missing = Impossible de lire { $path }, car ce ffmpeg n’a pas le codec { $codec }. Installe un ffmpeg complet, sous Fedora celui de RPM Fusion, ou donne des photos.
video-too-large = Les images de la vidéo { $path } dépassent la limite, qui est la 8K. Enregistre une copie plus petite.
video-piped = { $path } n’est pas un fichier, et on ne peut pas y lire de vidéo. Enregistre la vidéo, et donne le fichier.
video-cut-off = La vidéo { $path } est tronquée : il en manque la fin. Copie-la ou filme-la à nouveau.
video-no-pictures = { $path } ne contient aucune image. Donne une vidéo du cube.
video-unreadable = Impossible de lire { $path } comme une vidéo ({ $reason }). Copie à nouveau ce fichier, ou enregistre-le en MP4.

## The camera

camera-named-failure = { $name } : { $failure }
camera-sends = { $name } envoie du { $mode }.
camera-in-use = Caméra utilisée : { $name }.
camera-allow = Autorise la caméra dans la fenêtre que macOS a ouverte.
camera-colourless = Son image n’a pas de couleurs, comme celle d’une caméra infrarouge : elle ne peut donc pas lire un cube.
    .command-line = Choisis-en une autre avec --camera, ou scanne à partir de photos.
camera-dark = Son image est sombre : ouvre son cache, ou ajoute de la lumière.
camera-burnt = Son image est surexposée : détourne-la de la lumière.
camera-blurred = Son image est floue : nettoie l’objectif, ou règle la mise au point.
camera-mode = { $width }x{ $height } { $pixel_format } à { $rate ->
        [one] { $rate } image
       *[other] { $rate } images
    } par seconde
camera-crashes = La caméra a eu un problème : son pilote a renvoyé une erreur inattendue. Débranche-la, puis rebranche-la.
    .command-line = Ou choisis-en une autre avec --camera.
camera-none = Aucune caméra n’a été trouvée. Branches-en une. Sans caméra, scanne des photos avec `cubesight scan FOLDER` et omets `--watch` ailleurs.
camera-bare-sensor = La seule caméra est un simple capteur, comme l’IPU6 d’Intel, dont seul libcamera peut obtenir les images. Branche une webcam USB. Sans caméra, scanne des photos avec `cubesight scan FOLDER` et omets `--watch` ailleurs.
camera-no-such = Il n’y a pas de caméra « { $asked } ».
    .command-line = Donne à --camera l’une de celles-ci : { $cameras }.
camera-several = Plusieurs caméras correspondent à « { $asked } ».
    .command-line = Donne à --camera l’un de ces numéros : { $cameras }.
camera-forbidden = Tu n’as pas l’autorisation d’utiliser la caméra. { $system ->
        [macos] Autorise ton terminal dans Réglages Système > Confidentialité et sécurité > Caméra.
        [windows] Autorise les applications de bureau dans Paramètres > Confidentialité et sécurité > Caméra.
       *[linux] Rejoins le groupe video avec `sudo usermod -aG video $USER`, puis reconnecte-toi.
    }
camera-busy = La caméra est occupée : un autre programme l’utilise. Ferme ce programme, par exemple un appel vidéo ou un onglet de navigateur.
camera-unplugged = La caméra a été débranchée. Rebranche-la.
camera-stalled = La caméra est figée : elle n’envoie aucune image. Son clapet ou son cache est-il fermé, ou son interrupteur de confidentialité activé ? Sinon, débranche-la, puis rebranche-la.
camera-covered = La caméra ne voit que du noir. Son clapet ou son cache est-il fermé ? Sinon, allume une lampe.
camera-broken = La caméra envoie des images abîmées. Branche-la directement sur l’ordinateur, sans hub, ou essaie un autre câble.
camera-no-mode = La caméra ne propose pas d’images en couleurs au format MJPEG, YUYV, NV12 ou YU12.
    .command-line = Choisis-en une autre avec --camera, ou scanne à partir de photos.
camera-failed = La caméra a eu un problème ({ $text }). Débranche-la, puis rebranche-la, ou choisis-en une autre avec --camera.

## Checking the computer

doctor-check = { doctor-topic }, { doctor-level } : { $message }
doctor-topic = { $topic ->
       *[camera] Caméra
        [display] Écran
        [voice] Voix
        [sound] Son
        [photos] Photos
        [video] Vidéo
        [profiles] Profils
        [tables] Tables
    }
doctor-level = { $level ->
       *[ok] ok
        [note] note
        [problem] problème
    }
doctor-sound = Le son fonctionne.
doctor-photos = Les photos HEIC et AVIF sont lues avec { $converter }.
doctor-video = Les vidéos sont lues avec { $ffmpeg }.
doctor-window = Une fenêtre peut être ouverte.
doctor-display-broken = Impossible d’ouvrir l’affichage. Vérifie { $variable }, ou sous Debian et Ubuntu lance `sudo apt install { $packages }`.
doctor-no-display = Il n’y a pas d’affichage graphique, donc les scans se font dans le terminal. Pour avoir la fenêtre, lance le programme depuis un bureau.
doctor-voice = { $name } parle.
doctor-natural-voice = `cubesight voice install` installe une voix plus naturelle.
doctor-voice-untried = Le programme { $name } est présent. Comme il n’écrit pas de fichier, il n’a pas été essayé, et --audio ne fonctionnera pas.
doctor-profile = « { $name } » se trouve dans { $path }.
doctor-no-profile = Aucun n’est enregistré, et la plupart des cubes n’en ont pas besoin. Pour des couleurs inhabituelles, lance `cubesight calibrate`.
doctor-table = La grande table { $method } ({ $size }) est le fichier { $place }.

## Stored files

damage-on-line = ligne { $line } : { $cause }
damage-other-kind = c’est un autre type de fichier
damage-scan-colours = ses couleurs ne sont pas 54 lettres parmi W, Y, R, O, G et B
damage-scan-pictures = ses images sont endommagées
# $name may be "les arguments" or "le texte", so it neither begins a sentence nor governs a verb.
scan-file-newer = Le scan enregistré dans { $name } est en version { $version }, mais ce cubesight ne lit que jusqu’à la version { $newest }. Mets cubesight à jour.
scan-file-damaged = Il n’y a pas de scan complet dans { $name } : { $cause }.
    .command-line = Scanne à nouveau le cube avec --save.
place-file-newer = Le guidage à reprendre dans { $name } est en version { $version }, mais ce cubesight ne lit que jusqu’à la version { $newest }. Il n’a pas été modifié. Mets cubesight à jour.
place-file-damaged = Il n’y a pas de guidage complet à reprendre dans { $name } : { $cause }.
    .command-line = Scanne le cube tel qu’il est maintenant avec `cubesight scan`.
damage-no-such-version = il n’existe pas de version { $other }
damage-slack = `slack` doit être compris entre 0.1 et 10
damage-scheme = `scheme` doit contenir une fois chacune des lettres W, R, G, Y, O et B
damage-rgb = `rgb` dans [{ $table }] doit contenir trois nombres de 0 à 999
colour-name-unfit = « { $name } » ne convient pas, car un nom de couleur commence par une lettre et compte au plus { $longest_name } caractères
colour-names-unfit = Ces couleurs sont inutilisables : { $why }. Donne six noms différents.
colour-name-twice = deux couleurs s’appellent « { $name } »

## Files

camera-not-built = Cette version de cubesight a été compilée sans caméra. Installe-la avec ses fonctionnalités par défaut.
camera-waiting = J’attends la caméra.
camera-faces-kept = Les faces déjà vues sont conservées.
camera-keys-work = Les touches fonctionnent toujours.
search-bounds = Il faut au moins { $at_least ->
        [one] { $at_least } mouvement
       *[other] { $at_least } mouvements
    }. Meilleure solution pour l’instant, en { $length } : { $best }
search-clock = Recherche depuis { $seconds } s. Ctrl-C garde la meilleure solution trouvée.
file-missing = { $path } n’existe pas. Vérifie le nom et le dossier.
file-forbidden = Tu n’as pas le droit de lire { $path }. Vérifie ses permissions.
file-unreadable = Impossible de lire { $path } : { $error }. Vérifie le nom et le disque.
no-home-folder = Il n’y a pas de dossier personnel. Indique dans { $variable } un dossier pour les fichiers de cubesight.
output-named-twice = { $path } est indiqué pour deux sorties. Donne à chacune son propre fichier.
output-unwritable = Impossible d’écrire { $path } : { $error }. Choisis un endroit accessible en écriture, où il reste de la place.
output-is-folder = { $path } est un dossier. Indique un fichier à écrire.
output-read-only = { $path } est en lecture seule, et n’a pas été modifié.
    .command-line = Choisis un autre nom, ou ajoute --force pour le remplacer.
output-newer = { $path } vient d’un cubesight plus récent, et n’a pas été modifié.
    .command-line = Mets cubesight à jour, choisis un autre nom, ou ajoute --force pour le remplacer.
output-other-kind = { $path } n’est pas { $kind ->
       *[scan] un scan enregistré
        [profile] un profil lisible
        [sound] un fichier son créé par cubesight
        [table] un tableau de temps d’entraînement
        [page] une page du manuel de cubesight
        [picture] une image dessinée par cubesight
    }, et n’a pas été modifié.
    .command-line = Choisis un autre nom, ou ajoute --force pour le remplacer.
scan-file-too-large = Il y a plus de { $most } Mio dans { $name }, ce qui est trop pour un scan enregistré.
    .command-line = Scanne à nouveau le cube avec --save.
place-none = Il n’y a aucun guidage inachevé à reprendre.
    .command-line = Commences-en un avec `cubesight scan`.
place-unwritable = Impossible de garder la progression du guidage dans { $path } : { $error }. Vérifie que le dossier est accessible en écriture et qu’il reste de la place.
settings-too-large = Le fichier de réglages { $path } dépasse { $most } Ko. Corrige-le ou supprime-le.
settings-read-only = Le fichier de réglages { $path } est en lecture seule, donc le réglage n’a pas été gardé. Autorise l’écriture dans ce fichier.
settings-unwritable = Impossible de garder le réglage dans { $path } : { $error }. Vérifie ce dossier et l’espace libre.
settings-unknown-language = La langue des réglages est « { $wanted } », alors qu’elle doit être { $known }. En attendant, celle du système est utilisée.
settings-done-without = En attendant, aucun réglage n’est utilisé.
settings-newer = Le fichier de réglages { $path } est en version { $version }, et ce cubesight lit la version { $newest }. Mets cubesight à jour.
settings-damaged = Le fichier de réglages { $path } contient une erreur : { $cause }. Corrige ou supprime cette ligne.
practice-unreadable = Impossible de lire { $path } : { $error }. Corrige cela, ou indique un autre dossier dans XDG_DATA_HOME.
practice-newer = { $path } contient des résultats au format { $version }, et ce cubesight connaît le format { $newest }. Le fichier n’a pas été modifié. Mets cubesight à jour.
practice-unwritable = Impossible d’écrire { $path } : { $error }. Corrige cela, ou indique un autre dossier dans XDG_DATA_HOME.
practice-damaged-lines = Dans { $path }, { $more ->
        [0] la ligne { $first } est illisible et ne sera pas comptée.
        [one] la ligne { $first } et une autre sont illisibles et ne seront pas comptées.
       *[other] la ligne { $first } et { $more } autres sont illisibles et ne seront pas comptées.
    } Corrige ou supprime ce qui s’y trouve.

## Profiles

profile-built-in = Les couleurs intégrées ne peuvent pas être remplacées. Choisis un autre nom.
profiles-unlistable = Impossible de lister les profils dans { $folder } : { $error }.
profile-is-file = « { $name } » est un fichier, pas un nom de profil. Supprime-le comme n’importe quel autre fichier.
profile-unremovable = Impossible de supprimer { $path } : { $error }.
profile-included = « { $name } » est fourni avec cubesight et ne peut pas être supprimé.
profile-name-unfit = « { $name } » ne peut pas être un nom de profil. Utilise au plus 100 lettres, chiffres, espaces et traits d’union, ou indique un fichier .toml.
profile-unreadable = Impossible de lire le profil { $path } : { $error }.
    .command-line = Choisis-en un autre avec --profile.
damage-empty = il est vide
damage-too-large = il dépasse { $most } Kio
profile-newer = Le profil dans { $path } est en version { $version }, et ce cubesight ne lit que la version { $newest }. Il n’a pas été modifié. Mets cubesight à jour.
    .command-line = Ou choisis-en un autre avec --profile.
profile-damaged = Le profil dans { $path } est endommagé : { $cause }. Il n’a pas été modifié. Corrige-le, ou supprime-le et refais le calibrage.
    .command-line = Ou choisis-en un autre avec --profile.
profile-unknown = Il n’y a pas de profil « { $name } ».
    .command-line = `cubesight profiles list` montre ceux qui existent, et `cubesight calibrate` en crée un.
profile-removed = { $path } a été supprimé.
profile-comes-with = fourni avec cubesight
profiles-legend = * marque le profil utilisé quand --profile n’en indique pas d’autre. `cubesight calibrate` écrit « { $default_name } ».
profile-heading = Profil « { $name } » ({ $place })
profile-plotted = Le graphique se trouve dans { $path }.

## Instructions

# The side layers "montent" and "descendent", since "vers le haut" would echo "la tranche du haut".
turn = { $layers ->
       *[outer] { $face ->
           *[top] { $way ->
               *[left] Tourne la tranche du haut vers ta gauche.
                [right] Tourne la tranche du haut vers ta droite.
                [twice] Fais faire un demi-tour à la tranche du haut.
            }
            [bottom] { $way ->
               *[left] Tourne la tranche du bas vers ta gauche.
                [right] Tourne la tranche du bas vers ta droite.
                [twice] Fais faire un demi-tour à la tranche du bas.
            }
            [left] { $way ->
               *[up] Fais monter la tranche de gauche.
                [down] Fais descendre la tranche de gauche.
                [twice] Fais faire un demi-tour à la tranche de gauche.
            }
            [right] { $way ->
               *[up] Fais monter la tranche de droite.
                [down] Fais descendre la tranche de droite.
                [twice] Fais faire un demi-tour à la tranche de droite.
            }
            [front] { $way ->
               *[over-left] Tourne la tranche avant vers ta gauche, comme un volant.
                [over-right] Tourne la tranche avant vers ta droite, comme un volant.
                [twice] Fais faire un demi-tour à la tranche avant.
            }
            [back] { $way ->
               *[over-left] Tourne la tranche arrière vers ta gauche, comme un volant.
                [over-right] Tourne la tranche arrière vers ta droite, comme un volant.
                [twice] Fais faire un demi-tour à la tranche arrière.
            }
        }
        [wide] { turn-inner }
        [slice] { turn-inner }
        [whole] Tourne tout le cube { way }.
    }
turn-inner = { $way ->
        [up] Fais monter { turned-layers }.
        [down] Fais descendre { turned-layers }.
       *[other] Tourne { turned-layers } { way }.
    }
turned = { $layers ->
        [whole] Tu as tourné tout le cube { way }.
       *[other] { $way ->
            [up] Tu as fait monter { turned-layers }.
            [down] Tu as fait descendre { turned-layers }.
           *[other] Tu as tourné { turned-layers } { way }.
        }
    }
turned-layers = { $layers ->
       *[outer] la tranche { face-epithet }
        [wide] les deux tranches { face-epithet }
        [slice] { $face ->
            [top] la tranche du milieu entre le haut et le bas
            [right] la tranche du milieu entre la gauche et la droite
           *[front] la tranche du milieu entre l’avant et l’arrière
        }
    }
way = { $way ->
       *[left] vers ta gauche
        [right] vers ta droite
        [up] vers le haut
        [down] vers le bas
        [over-left] vers ta gauche, comme un volant
        [over-right] vers ta droite, comme un volant
        [twice] d’un demi-tour
    }
turn-label = { CAPITAL(turn-beat) }
turn-beat = { $layers ->
       *[outer] { named-side } { short-way }
        [wide] { $way ->
            [up] { named-side } et le milieu montent
            [down] { named-side } et le milieu descendent
           *[other] { named-side } et le milieu { short-way }
        }
        [slice] le milieu { short-way }
        [whole] { $way ->
            [up] tout le cube vers le haut
            [down] tout le cube vers le bas
           *[other] tout le cube { short-way }
        }
    }
short-way = { $way ->
       *[left] à gauche
        [right] à droite
        [up] monte
        [down] descend
        [over-left] à gauche
        [over-right] à droite
        [twice] deux fois
    }
# With its article, since "haut" alone is a single vowel.
turn-terse = { $layers ->
       *[outer] { CAPITAL(named-side) }
        [wide] { CAPITAL(named-side) } et le milieu
        [slice] { $face ->
            [bottom] Tranche équateur
            [left] Tranche milieu
           *[front] Tranche standing
        }
    }{ $quarters ->
       *[1] {""}
        [2] , deux fois
        [3] , prime
    }.
motion = { $way ->
       *[left] Sa rangée avant part vers ta gauche.
        [right] Sa rangée avant part vers ta droite.
        [up] Sa colonne avant monte.
        [down] Sa colonne avant descend.
        [over-right] Sa rangée du haut part vers ta droite.
        [over-left] Sa rangée du haut part vers ta gauche.
        [twice] Cela fait deux quarts de tour dans le même sens.
    }
layer-by-colour = C’est la tranche qui a le centre { $centre }.
two-steps = Fais-le en deux temps : un quart de tour { $way ->
        [up] en montant
        [down] en descendant
       *[other] { way }
    }, puis un autre.
comes-to-top = { $face ->
        [top] Le haut reste en haut
       *[other] { CAPITAL(named-face) } passe en haut
    }
comes-to-front = { $face ->
        [front] l’avant reste face à toi
       *[other] { named-face } vient face à toi
    }
keep-holding = Garde le cube comme il est, avec le centre { $top } en haut et le centre { $front } face à toi.
regrip = Tourne tout le cube : le centre { $top } en haut et le centre { $front } face à toi.
regrip-terse = { CAPITAL($top) } en haut, { $front } face à toi.
regrip-motion = { $top }, et { $front }.
stage-opening = { $stage }.
already-solved = Le cube est déjà résolu.
stage-done-already = { $stage }. C’est déjà fait.
read-out-pattern = Le cube devrait maintenant montrer le motif.
read-out-solved = C’était le dernier mouvement. Le cube devrait maintenant être résolu.
read-out-solved-terse = Terminé.
stage-heading = Étape { $number } sur { $count } : { $name }
looks-worse = Le cube va paraître plus mélangé avant de s’arranger.
sequence-called = { $prime ->
        [yes] Voici la séquence appelée { $name } prime.
       *[no] Voici la séquence appelée { $name }.
    }
damage-parts-unfit = ses parties ne vont pas ensemble

## The guide

pace-paused = En pause. Appuie sur P pour avancer automatiquement.
    .page-instead = En pause.
pace = { $seconds ->
        [1] Un mouvement par seconde.
        [one] Un mouvement toutes les { $seconds } seconde.
       *[other] Un mouvement toutes les { $seconds } secondes.
    }
guide-help = Espace pour continuer, B pour revenir, R pour répéter, S pour ralentir, W pour savoir où on en est, G pour la prise, F pour la face avant, P pour lecture ou pause, + pour accélérer, L si tu t’y perds, et Q pour quitter.
guide-ready = On y va ? Appuie sur Espace pour commencer.
    .page-instead = Appuie sur « On y va » pour commencer.
guide-or-hold-it = Ou tiens simplement le cube ainsi, là où je peux le voir.
guide-matches = Ton cube est-il pareil ? Si oui, appuie sur Espace.
    .page-instead = Ton cube est-il pareil ?
guide-else-look = Sinon, appuie sur L, et je le regarderai avec la caméra.
    .page-instead = Sinon, choisis « Je m’y perds » dans le menu, et je le regarderai avec la caméra.
guide-else-scan = S’il est différent, ces mouvements ne le résoudront pas : appuie sur Q, et scanne-le à nouveau.
    .command-line = La commande est `cubesight scan`.
guide-far-row = Sur la face du haut, la rangée la plus éloignée de toi doit être : { $row }.
guide-count = { $count }.
guide-slower = Plus lentement, avec plus d’explications à chaque mouvement. La touche + ramène au rythme normal.
    .page-instead = Plus lentement, avec plus d’explications à chaque mouvement.
guide-usual-pace = Retour au rythme normal.
guide-one-moment = Un instant. Je cherche le prochain mouvement.
guide-new-plan-starts = Ces mouvements commencent ici, on ne peut donc pas revenir plus loin.
guide-by-macro = Une macro à la fois.
guide-by-move = Un mouvement à la fois.
guide-first-step = On est au tout début.
guide-back-one-move = On recule d’un mouvement. Si tu l’as fait, annule-le : { $undo } On reprend.
guide-back-one-step = On recule d’un pas.
job-back = retour
job-pause = pause
    .page-instead = arrêter le défilement
job-play = lecture
    .page-instead = avancer automatiquement
key-space = Espace
job-next = suivant
job-grip = prise
    .page-instead = comment le tenir ?
job-front-face = face avant
    .page-instead = à quoi doit ressembler l’avant ?
job-slower = ralentir
job-faster = accélérer
job-where = où en est-on ?
job-ready = on y va
job-matches = c’est pareil
job-skip-check = ne pas vérifier
job-move-or-macro = mouvement/macro
    .page-instead = passer des mouvements seuls aux séquences, ou l’inverse
guide-front-face = Voici ce que doit montrer la face avant, de gauche à droite. Rangée du haut : { $top }. Rangée du milieu : { $middle }. Rangée du bas : { $bottom }.
guide-solved = Résolu ! { $moves } en { $time }.
guide-should-be-solved = C’était le dernier mouvement. Le cube devrait maintenant être résolu.
guide-tally = { $moves } en { $time }.
guide-done = Terminé : { $moves } en { $time }.
guide-last-move = C’était le dernier mouvement.
# A voice reads the digit 1 as the masculine "un".
minutes = { $minutes ->
        [1] une minute
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
seconds = { $seconds ->
        [1] une seconde
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }

## The coach

coach-lost = Je n’arrive plus à suivre le cube.
coach-stop-turning = Arrête de tourner ses tranches.
coach-taken-back = Oups, cela a annulé ce que tu venais de tourner.
coach-go-back = Revenons sur nos pas.
coach-new-grip = Comme tu le tiens maintenant :
coach-hidden-turn = Je ne peux pas voir ce mouvement. Quand il sera fait, tourne tout le cube pour me montrer { $side }.
coach-should-be-it = Ça devrait être bon.
coach-one-more-side = Pour vérifier, continue de tourner le cube dans le même sens et montre-moi un autre côté.
coach-some-wrong-turn = Oups, ce n’est pas le mouvement que j’ai demandé.
coach-unsure = Je ne sais pas bien ce qui a été tourné.
coach-slip = Oups, ce n’était pas le bon mouvement, mais ce n’est pas grave.
coach-earlier-slip = Oups, il y a eu une erreur un peu plus tôt, mais ce n’est pas grave.
coach-unknown-slip = Oups, il y a eu une erreur quelque part, mais ce n’est pas grave.
coach-skipped = Oups, un mouvement a été oublié.
coach-misled = Pardon, c’est ma faute. Tu as fait ce que j’ai dit, mais j’ai confondu ta gauche et ta droite.
coach-undone = Bien, c’est annulé.
coach-other-cube = Ces mouvements ne sont pas pour ce cube-là.
coach-rest-of-move = Ce n’est pas tout à fait fini. Voici la suite.
coach-way-back = Voici comment revenir sur nos pas.
coach-new-solution = Voici une nouvelle solution.
coach-back-to-before = On revient juste avant l’erreur.
coach-when-done = Quand tu auras fait ça :
coach-checking = Avant de continuer, laisse-moi vérifier le cube.
coach-hold-up = Montre-le à la caméra, avec les doigts sur les côtés.
coach-as-left = Le cube est comme tu l’as laissé.
coach-turned-since = Le cube a été tourné depuis ton départ, alors on continue avec le cube tel qu’il est.
coach-found = Ça y est, je l’ai retrouvé.
coach-out-of-sight = Je ne vois pas le cube. { coach-hold-up }
coach-still-due = D’après ce que je vois, ce mouvement reste à faire.
coach-if-made = Si tu as fait le mouvement, tourne tout le cube pour me montrer { $side }.
side-wanted = { $side ->
       *[any] un autre côté
        [left] son côté gauche
        [right] son côté droit
        [top] sa face du haut
        [bottom] sa face du bas
    }
coach-show-side = Tourne tout le cube pour me montrer { $side }.
coach-scan-again = Scannons le cube tel qu’il est maintenant.
coach-back-to-guide = On reprend le guidage.
job-lost = je m’y perds

## Following

follow-go-ahead = Tourne le cube comme tu veux. Je note tout.
follow-why-another-side = Je pourrai ainsi confirmer le dernier mouvement. Ou appuie encore sur Entrée pour terminer maintenant.
follow-summary = { $count ->
        [0] Aucun mouvement n’a été vu.
        [one] { $count } mouvement, noté avec le centre { $top } en haut et le centre { $front } à l’avant :
       *[other] { $count } mouvements, notés avec le centre { $top } en haut et le centre { $front } à l’avant :
    }
follow-no-cube = Le cube n’a jamais été repéré. Il doit être bien visible, et occuper au moins un dixième de la largeur de l’image.
follow-other-cube = Le premier cube vu, à { $seconds } s, n’est pas celui qui a été donné. Vérifie le cube de départ, ou scanne-le à nouveau.
follow-cut = La vidéo saute à { $seconds } s, et le cube n’est plus le même. Les mouvements sont donnés jusque-là. Fais analyser chaque partie séparément.
follow-out-of-sight = Le cube est sorti du champ à { $seconds } s, et a pu être tourné sans que cela se voie. Garde-le visible jusqu’à la fin.
follow-lost = À partir d’environ { $seconds } s, les cases ne correspondent plus aux mouvements, qui sont donc donnés jusque-là. Tourne plus lentement, ou montre deux faces à la fois.
follow-last-turn-unclear = Le dernier mouvement n’était pas bien visible. Montre un autre côté du cube à la fin.

## The start screen

start-headline = Que veux-tu faire ?
menu-choice = { $key } : { $title }.
start-solve = Résoudre mon cube
start-solve-note = Montre-le à la caméra, puis suis les mouvements un par un.
start-carry-on = { $is_latest ->
       *[yes] Reprendre
        [no] Reprendre un cube plus ancien
    }
start-left-guide = { $done ->
        [one] { $done } mouvement fait
       *[other] { $done } mouvements faits
    } sur { $all }.
start-left-cube = { $is_solvable ->
       *[yes] Tout le cube est connu.
        [no] Le cube doit encore être réparé.
    }
start-left-faces = { $count ->
        [0] Aucune face connue
        [one] Une face connue
       *[other] { $count } faces connues
    } sur 6.
start-left-lesson = Une leçon est en cours.
start-learn = Apprendre à le résoudre
start-learn-note = Essaie chaque étape toi-même, avec des indices à la demande.
start-drill = M’exercer
start-drill-note = Essaie le cas que tu rates le plus.
start-timer = Me chronométrer
start-timer-note = Mélanges, chrono et moyennes, au clavier ou à la caméra.
start-paint = Colorier mon cube
start-paint-note = Donne ses couleurs toi-même, sans caméra.
start-calibrate = Calibrer
start-calibrate-note = Apprends-moi un cube aux couleurs inhabituelles.
start-camera = Changer de caméra
start-camera-named = Utilisée : { $name }.
start-any-camera = Utilisée : la première qui fonctionne, sur { $count }.
start-no-camera = Aucune n’a été trouvée.
start-voice = { $is_on ->
       *[yes] Couper la voix
        [no] Activer la voix
    }
start-voice-note = Voix : { $voice }.
start-language = Changer de langue
start-unattended = L’écran d’accueil a besoin d’une personne, devant un écran ou un terminal.
    .command-line = Pour un script, consulte `cubesight --help`.
job-choose = choisir
job-take-choice = valider
job-start-screen = accueil

## Checking and painting the cube

review-check = Est-ce bien ton cube ? Pour corriger une case, clique sur elle ou appuie sur C. Sinon, je continue dans un instant.
    .page-instead = Est-ce bien ton cube ? Pour corriger une case, touche-la. Sinon, je continue dans un instant.
check-headline = Est-ce bien ton cube ?
check-detail = Pour corriger une case, touche-la.
job-go-on = continuer
job-paint = colorier
job-rub-out = effacer
job-turn-face = tourner la face
job-use-camera = avec la caméra
paint-sticker = Sur { AS($face, "face") }, de quelle couleur est la case { $cell } ?
paint-given = { CAPITAL($colour) }.
paint-next = Maintenant, la case { $cell }.
paint-face-turned = Les couleurs de cette face ont fait un quart de tour dans le sens des aiguilles d’une montre.
paint-whole = Le cube est complet. Appuie sur Entrée pour continuer.
    .page-instead = Le cube est complet, tu peux continuer.
paint-unreal = Aucun vrai cube n’a ces couleurs.
paint-instead = Pour donner les couleurs toi-même, appuie sur P.

## Putting a cube right

job-scan-again = rescanner
cure-then-show = Ensuite, montre-moi la face { AS($centre, "f") }.
cure-then-press = Ensuite, appuie sur Entrée.
    .page-instead = Ensuite, appuie sur « Terminé ».
cure-show-or-press = Montre-moi la face { AS($centre, "f") }, pour que je la vérifie. Ou appuie encore sur Entrée pour continuer sans vérifier.
    .page-instead = Montre-moi la face { AS($centre, "f") }, pour que je la vérifie. Ou appuie encore sur « Terminé » pour continuer sans vérifier.
cure-done = Bien. Maintenant, le cube peut être résolu.
cure-one-more = Bien. Il reste encore une chose.
cure-not-yet = Ce n’est pas encore ça.
cure-rescan = Regardons à nouveau tout le cube.

## The end

job-another-cube = autre cube
another-cube = Pour un autre cube, appuie sur A.
    .page-instead = {""}
journey-stopped = Arrêté. Rien n’est perdu.
    .command-line = Pour reprendre, lance `cubesight`.

## Carrying on

resume-earlier = Un cube plus ancien est lui aussi inachevé.
    .command-line = Pour reprendre celui-là : cubesight guide --resume={ $number }
place-not-yet = Le cube laissé en cours n’a pas encore de solution.
    .command-line = Pour le reprendre, lance `cubesight`.
place-too-few = { $count ->
        [0] Il n’y a aucun guidage inachevé.
        [one] Il n’y a qu’un seul guidage inachevé.
       *[other] Il n’y a que { $count } guidages inachevés.
    }

## Sequences

sequence-title = { $name } ({ $nickname })
own-unknown = La méthode { $method } n’a pas de séquence appelée « { $name } ».
    .command-line = `cubesight explain --method { $method }` en donne la liste.
own-too-long = La séquence pour « { $name } » compte plus de { $most } mouvements. Donnes-en une plus courte.
own-wrong = Ces mouvements ne font pas le travail de la séquence { $name }.
own-is-for = Ils conviennent pour { $other }.
own-does = Voici ce qu’ils font :
sequence-built = { $name } : { $purpose }
lesson-two-counts = Pas à pas, cela fait { $by_steps } mouvements, et c’est ce que suit le guidage. Quand un pas commence par la face où le précédent s’est terminé, les deux mouvements peuvent être réunis, et il en reste alors { $joined }.

## The lessons' files

sequences-refused = Impossible d’utiliser { $name }. { $cause }
sequences-syntax = Il contient une erreur : { $cause }. Écris une ligne comme "OLL 27" = "R U R' U R U2 R'".
sequences-newer = Il est en version { $version }, et ce cubesight lit la version { $newest }. Mets cubesight à jour.
sequences-no-method = « { $key } » n’est sous aucune méthode. Commence par une ligne comme { $methods }.
sequences-no-text = Mets les mouvements pour « { $case } » entre guillemets droits doubles.
sequences-in-case = Pour « { $case } » : { $why }
lessons-newer = Le carnet de leçons dans { $name } est en version { $version }, mais ce cubesight ne lit que jusqu’à la version { $newest }. Il n’a pas été modifié. Mets cubesight à jour.
lessons-damaged = Le carnet de leçons dans { $name } n’est pas complet : { $cause }. Il n’a pas été modifié. Corrige-le, ou supprime-le pour repartir de zéro.
lessons-too-large = { $path } dépasse { $most } Kio. Corrige-le ou supprime-le.
lessons-unwritable = Impossible de garder ce que tu as appris dans { $path } : { $error }. Vérifie ce dossier et l’espace libre.

## A lesson

learn-centres = La pièce au milieu d’une face est son centre.
learn-centres-more = Les centres ne changent jamais de place. Un centre t’indique donc la couleur que toute sa face doit avoir.
learn-edges = Une pièce à deux couleurs est une arête.
learn-edges-more = Il y en a douze. Chacune a sa place entre les deux centres qui ont ses couleurs.
learn-corners = Une pièce à trois couleurs est un coin.
learn-corners-more = Il y en a huit. Chacun a sa place entre ses trois centres. On ne déplace jamais une case toute seule, mais toujours une pièce entière.
learn-goal = L’image montre le but à atteindre. Les cases grises peuvent être de n’importe quelle couleur.{ $is_turned ->
        [yes] {" "}Le cube y est retourné, pour que tu voies bien.
       *[no] {""}
    }
learn-the-piece = { $piece }
learn-find = { $count ->
        [one] Trouve { $pieces }. Cette pièce est marquée, et sa place aussi.
       *[other] Trouve { $pieces }. Ces pièces sont marquées, et leurs places aussi.
    }
learn-find-many = Regarde les pièces qui sont en couleur.
learn-sequence = Une séquence à apprendre : { $name }.
learn-beat = { CAPITAL($turns) }.
learn-only-watch = Pour l’instant, regarde seulement.
learn-try = { $is_watched ->
       *[yes] À toi d’essayer, comme tu veux. Je regarde, et je te donne un indice si tu le demandes.
        [no] Demande des indices, ou fais à ta façon et dis-le-moi ensuite.
    }
learn-use = Utilise { $name }.
learn-no-sequence = { $count ->
        [one] Un seul mouvement suffit.
       *[other] Il faut { $count } mouvements, et aucune séquence.
    }
learn-piece-done = Bien. Passons à la pièce suivante.
learn-stage-done = { $is_unaided ->
        [yes] Bravo, et sans aucune aide !
       *[no] Bravo !
    }
learn-broken = Une partie déjà terminée s’est défaite.
learn-broken-detail = Si tu es au milieu d’une séquence, continue. Sinon, demande un indice.
learn-slip = C’était un autre mouvement, mais ce n’est pas grave.
learn-way-back = { $count ->
        [one] Un seul mouvement suffit pour revenir.
       *[other] Il faut { $count } mouvements pour revenir, un à la fois.
    }
learn-again = Réparons d’abord ça.
learn-back = On recule d’un pas. Si tu l’as fait, annule-le d’abord.
learn-solved = Si chaque face est maintenant d’une seule couleur, tu as résolu le cube !
learn-drill = Mélange un cube résolu avec { $scramble }.
learn-drill-done = L’exercice est terminé.
learn-type = Dis-moi quels mouvements tu as faits.
learn-type-how = Chaque lettre est une face, tournée dans le sens des aiguilles d’une montre comme si tu la regardais. Une apostrophe inverse le dernier mouvement, et un 2 le double.
    .page-instead = Touche chaque face que tu as tournée. Cela compte dans le sens des aiguilles d’une montre, comme si tu la regardais.
learn-no-such-lesson = La méthode { $method } est une recherche par ordinateur, que personne ne peut apprendre. Choisis { $methods }.
learn-nothing-to-drill = Il n’y a rien à travailler : aucun cas n’a demandé d’aide ces derniers temps. Prends d’abord une leçon, avec le même élève et la même méthode.
learn-no-cube = Aucun cube n’a été lu, il n’y a donc pas eu de leçon. Montre les six faces, ou donne le cube.
learn-no-progress = Aucune étape de cette méthode n’a encore été essayée.
learn-skill = { CAPITAL($case) } : { $unaided } sans aide, { $helped } avec aide{ $is_mastered ->
        [yes] , c’est acquis.
       *[no] .
    }
job-let-me-try = à moi d’essayer
job-hint = indice
job-which-sequence = comment ?
job-show-moves = voir la solution
job-did-it = c’est fait
job-own-way = fait à ma façon
job-explain = réexpliquer
job-type-turns = mes mouvements
job-other-way = autre sens
job-twice = deux fois

stage-how = { $stage ->
       *[beginner-1] Tiens { AS($last, "le") } en haut. Amène d’abord chaque arête { AS($first, "f") } à côté de ce centre, { AS($first, "le") } vers le haut, comme les pétales d’une marguerite. Tourne ensuite le haut jusqu’à ce que l’autre couleur d’un pétale soit assortie à un centre, et tourne ce côté d’un demi-tour.
        [beginner-2] Tourne le haut jusqu’à ce que le coin soit au-dessus de sa place. Si { AS($first, "le") } est vers la droite, fais righty. Vers la gauche, fais lefty. Vers le haut, fais righty trois fois. Righty sert aussi à sortir un coin bloqué en bas.
        [beginner-3] Trouve en haut une arête sans case { AS($last, "f") }, et assortis-la au centre de la face avant. Éloigne-la de sa place. D’une main, sors le coin qui est sous cette place, tourne le cube de ce côté, puis remets le coin avec l’autre main.
        [beginner-4] Regarde seulement les arêtes du haut. { CAPITAL(AS($last, "le")) } y dessine un point, un crochet ou une ligne. Tiens un crochet à l’arrière et à gauche, et une ligne de gauche à droite. Le sandwich fait passer de chaque forme à la suivante.
        [beginner-5] Compte les coins qui ont { AS($last, "le") } en haut. S’il y en a un seul, c’est un poisson, que Sune ou anti-Sune termine. S’il y en a zéro ou deux, Sune fait un poisson.
        [beginner-6] Cherche des phares : deux coins du haut qui ont la même couleur sur un même côté. Tiens-les à l’arrière. S’il n’y en a pas, la séquence en crée.
        [beginner-7] Tiens le côté terminé à l’arrière, et fais roundabout une ou deux fois. Si aucun côté n’est terminé, pars de n’importe lequel.
        [cfop-1] Repère les quatre arêtes { AS($first, "fp") } avant de tourner. Place-les dans le bon ordre tout autour du bas, et assortis-les aux centres en dernier.
        [cfop-2] Amène en haut l’un des coins { AS($first, "mp") } et son arête. Cache un instant l’une des deux pièces dans son emplacement, le temps d’amener l’autre à sa rencontre. Trois ou quatre mouvements suffisent ensuite à les insérer.
        [cfop-3] Prends la paire la plus facile à réunir. Ne tourne un côté que si tu le remets ensuite.
        [cfop-4] Si une pièce est dans un autre emplacement libre, sors-la de façon qu’elle rejoigne sa partenaire.
        [cfop-5] Il ne reste qu’un emplacement libre : utilise-le pour réunir la paire.
        [cfop-6] Les arêtes du haut forment un point, une ligne, un crochet ou une croix. Les cases { AS($last, "fp") } sur les côtés indiquent ensuite de quel cas il s’agit dans cette famille.
        [cfop-7] Cherche les côtés dont les deux coins sont assortis. Les arêtes entre eux et les éventuels blocs d’une seule couleur indiquent ensuite le cas.
        [eight-step-1] Descends chaque arête { AS($first, "f") } en bas, amène-la sous son emplacement, et fais-la monter d’un demi-tour.
        [eight-step-2] Tiens en haut à l’avant chaque arête qui montre { AS($first, "le") } sur le côté, et retourne-la.
        [eight-step-3] Tiens l’emplacement du coin en haut à l’arrière droit, et amène le coin en bas à l’avant gauche. La direction de sa case { AS($first, "f") } indique la séquence.
        [eight-step-4] Tiens l’emplacement de l’arête à l’avant droit, et amène l’arête en bas à gauche.
        [eight-step-5] Une arête dont chaque couleur est du côté de l’autre est retournée. Sors-la, tourne le bas d’un demi-tour, et remets-la.
        [eight-step-6] Tourne le bas jusqu’à ce qu’un coin soit dans son emplacement. Échange ensuite des coins voisins en bas à l’avant.
        [eight-step-7] Si un coin est résolu, garde-le en bas à l’avant gauche. Sinon, gardes-y un coin qui a { AS($last, "le") } vers la gauche.
        [eight-step-8] Garde une arête en bas à l’avant, et fais circuler les trois autres dans un sens ou dans l’autre.
        [kertesz-1] Amène chaque arête { AS($first, "f") } sous son emplacement, fais-la monter, et retourne-la si besoin.
        [kertesz-2] Amène le coin sous son emplacement à l’avant droit. La direction de sa case { AS($first, "f") } indique la séquence.
        [kertesz-3] Assortis une arête du bas au centre de la face avant. Son autre couleur indique si elle va à gauche ou à droite.
        [kertesz-4] Tourne le haut pour mettre le plus de coins possible dans leur emplacement. Échange les autres deux par deux, en haut à droite.
        [kertesz-5] Garde une arête qui est dans son emplacement, et fais circuler les trois autres avec X et son image dans un miroir.
        [kertesz-6] Tiens deux arêtes retournées, l’une en haut à l’avant et l’autre en haut à gauche, et fais X deux fois.
        [kertesz-7] Fais pivoter un coin en haut à l’avant droit. Tourne seulement le haut pour y amener un autre coin, et fais-le pivoter dans l’autre sens.
        [three-sequence-1] Suis chaque coin jusqu’à son emplacement, et compte les cycles. Si leur nombre est impair, il faut un quart de tour.
        [three-sequence-2] Choisis un coin, celui qui occupe son emplacement, et un troisième. Amène-les là où K agit, fais K, puis annule ces mouvements.
        [three-sequence-3] Fais de même avec trois arêtes et S1, peu importe dans quel sens elles arrivent.
        [three-sequence-4] Amène deux arêtes retournées, l’une en haut à l’avant et l’autre en haut à l’arrière, fais S3, puis annule ces mouvements.
        [thistlethwaite-1] Une arête est retournée si on ne peut pas la résoudre sans un quart de tour du haut ou du bas. Un tel mouvement en retourne quatre à la fois.
        [thistlethwaite-2] Cherche sur les autres faces les cases qui ont la couleur de la gauche ou de la droite. Un quart de tour de l’avant ou de l’arrière les fait changer de face.
        [thistlethwaite-3] Cherche en haut et en bas les cases qui ont la couleur de l’avant ou de l’arrière. Des quarts de tour de la gauche et de la droite les échangent.
        [thistlethwaite-4] Chaque face n’a que sa couleur et la couleur opposée. Forme des blocs d’une seule couleur, avec des demi-tours.
    }

## What the core says on the web page

page-method = { $method ->
       *[two-phase] Rapide : environ 20 mouvements
        [optimal] Le plus court trouvé en 10 secondes
        [beginner] Débutant : étage par étage
        [cfop] CFOP : comme en speedcubing
        [thistlethwaite] Classique : phases de Thistlethwaite
        [kertesz] Classique : étages de Kertesz
        [eight-step] Classique : huit étapes
        [three-sequence] Classique : trois séquences
    }
page-face = La face { AS($centre, "f") } : { $colours }
page-face-unseen = Une face que je n’ai pas encore vue
page-blank = vide
page-other-tab = Ce cube a été repris dans un autre onglet.
page-pasted = le texte
page-not-text = Je ne trouve rien de lisible dans { $name }. Choisis des photos ou une vidéo de ton cube, ou enregistre le texte en UTF-8.
page-not-toml = Il n’y a ni couleurs ni réglages dans { $name }, qui est vide ou dépasse { $most } Kio. Choisis un autre fichier.
page-link-damaged = Ce lien est abîmé, ou a été coupé. Redemande-le, ou scanne le cube. { $cause }
page-link-moves-unfit = Les mouvements du lien ne résolvent pas ce cube, alors je vais en chercher d’autres.
page-profile-opened = Ces couleurs seront utilisées dès le prochain scan.
page-settings-opened = Ces réglages sont maintenant utilisés.
page-lessons-opened = Les leçons reprennent maintenant à partir de ce carnet.
page-sequences-opened = Ces séquences sont justes, et seront utilisées dès la prochaine leçon.
page-nothing-to-save = Il n’y a encore rien à enregistrer.
page-input-unreadable = La lecture a échoué ({ $cause }). Réessaie, ou recharge la page.

## Thistlethwaite's method

thistlethwaite-goal-1 = Oriente chaque arête, pour qu’elle puisse être résolue sans quart de tour du haut ni du bas. Ensuite, les faces du haut et du bas ne font plus que des demi-tours, ce qui laisse { $turns }.
thistlethwaite-goal-2 = Fais en sorte que les faces de gauche et de droite ne montrent que { AS($one, "le") } ou { AS($other, "le") }. Ensuite, le haut, le bas, l’avant et l’arrière ne font plus que des demi-tours, ce qui laisse { $turns }.
thistlethwaite-goal-3 = Fais en sorte que les faces avant et arrière ne montrent que { AS($one, "le") } ou { AS($other, "le") }, dans un ordre que des demi-tours peuvent résoudre. Ensuite, toutes les faces ne font plus que des demi-tours, ce qui laisse { $turns }.
thistlethwaite-goal-4 = Résous le cube uniquement avec des demi-tours.
thistlethwaite-none-flipped = Avec cette prise, aucune arête n’est retournée.
thistlethwaite-orient = Avec cette prise, il y a { corners-and-edges } à orienter. Utilise les mouvements { $turns }.
thistlethwaite-gather = Corrige { corners-and-edges } pour rassembler { AS($one, "le") } et { AS($other, "le") } à gauche et à droite, avec les mouvements { $turns }.
thistlethwaite-reorder = Réordonne les coins pour que des demi-tours puissent les résoudre, avec les mouvements { $turns }.
thistlethwaite-within-reach = Mets { corners-and-edges } à la portée des demi-tours, avec les mouvements { $turns }.
thistlethwaite-finish = Il reste { corners-and-edges } à résoudre, avec les mouvements { $turns }.
corners-and-edges = { $corners ->
        [0] { counted-edges }
       *[other] { $edges ->
            [0] { counted-corners }
           *[other] { counted-corners } et { counted-edges }
        }
    }
counted-corners = { $corners ->
        [1] un coin
        [one] { $corners } coin
       *[other] { $corners } coins
    }
counted-edges = { $edges ->
        [1] une arête
        [one] { $edges } arête
       *[other] { $edges } arêtes
    }

## Steps of both layer methods

layers-turn-cube-over = Retourne le cube, pour avoir l’étage { $last } en haut.

## The eight-step method

eight-step-goal-top-edges-placed = Mets les quatre arêtes { AS($first, "fp") } dans leur emplacement, peu importe le sens.
eight-step-goal-top-edges-oriented = Retourne les arêtes { AS($first, "fp") } qui en ont besoin, pour faire la croix { AS($first, "f") }.
eight-step-goal-top-corners = Résous les quatre coins { AS($first, "mp") }, ce qui termine le premier étage.
eight-step-goal-middle-edges-placed = Mets les quatre arêtes du milieu dans leur emplacement, peu importe le sens.
eight-step-goal-middle-edges-oriented = Retourne les arêtes du milieu qui en ont besoin, ce qui termine deux étages.
eight-step-goal-bottom-corners-placed = Mets les quatre coins { AS($last, "mp") } dans leur emplacement, peu importe le sens.
eight-step-goal-bottom-corners-oriented = Fais pivoter les coins { AS($last, "mp") } jusqu’à ce que tous les quatre aient { AS($last, "le") } vers le bas.
eight-step-goal-bottom-edges = Résous les quatre arêtes { AS($last, "fp") }, ce qui termine le cube.
eight-step-bring-down-bottom = Fais descendre { $piece1 } dans l’étage du bas.
eight-step-turn-under-slot = Amène { $piece1 } sous son emplacement.
eight-step-lift-into-slot = Fais monter { $piece1 } dans son emplacement.
eight-step-flip-held-top = Retourne { $piece1 }, que tu tiens en haut à l’avant.
eight-step-drop-from-top = Fais descendre { $piece1 }, qui est en haut à l’avant gauche, dans l’étage du bas.
eight-step-turn-bottom-front = Amène { $piece1 } en bas à l’avant gauche, à l’opposé de son emplacement en haut à l’arrière droit.
eight-step-lift-whose-sticker = Fais monter { $piece1 }, dont la case { AS($first, "f") } est vers la gauche.
eight-step-lift-whose-sticker-faces = Fais monter { $piece1 }, dont la case { AS($first, "f") } est face à toi.
eight-step-lift-sticker-faces = Fais monter { $piece1 }. Sa case { AS($first, "f") } est vers le bas, il arrive donc mal orienté.
eight-step-take-down-again = Fais redescendre { $piece1 }, avec sa case { AS($first, "f") } face à toi.
eight-step-lift-right-way = Fais monter { $piece1 } dans le bon sens.
eight-step-take-out-wrong = Sors { $piece1 } du mauvais emplacement, que tu tiens à l’avant droit.
eight-step-turn-bottom-left = Amène { $piece1 } en bas à gauche.
eight-step-move-from-bottom = Envoie { $piece1 }, qui est en bas à gauche, dans son emplacement à l’avant droit.
eight-step-take-out-flipped = Sors { $piece1 }, qui est retournée et que tu tiens à l’avant droit.
eight-step-turn-bottom-right = Amène { $piece1 } en bas à droite.
eight-step-put-back-right = Remets { $piece1 } dans le bon sens.
eight-step-turn-bottom-put = Tourne le bas pour mettre { $piece1 } dans son emplacement.
eight-step-exchange-held-bottom = Échange { $piece1 } et { $piece2 }, que tu tiens en bas à l’avant.
eight-step-keep-solved-bottom = Garde { $piece1 }, déjà résolu, en bas à l’avant gauche, et fais pivoter les trois autres.
eight-step-keep-bottom-front = Garde { $piece1 } en bas à l’avant gauche, avec sa case { AS($last, "f") } vers la gauche, et fais pivoter les trois autres.
eight-step-keep-bottom-front-cycle = Garde { $piece1 } en bas à l’avant, et fais circuler les trois autres arêtes.
eight-step-macro-flip-top = Retourne l’arête en haut à l’avant, sans toucher aux autres arêtes du haut.
eight-step-macro-drop = Fait descendre dans l’étage du bas le coin en haut à l’avant gauche.
eight-step-macro-lift-back = Prend le coin en bas à l’avant gauche et le monte en haut à l’arrière droit, sa case de gauche vers le haut.
eight-step-macro-lift-right = Prend le coin en bas à l’avant gauche et le monte en haut à l’arrière droit, sa case avant vers le haut.
eight-step-macro-middle = Échange l’arête en bas à gauche avec celle de l’avant droit.
eight-step-macro-reinsert = Prend l’arête en bas à droite et l’envoie à l’avant droit, sa case de côté vers l’avant.
eight-step-macro-swap = Échange les deux coins en bas à l’avant.
eight-step-macro-twist = Fait pivoter dans le sens antihoraire tous les coins du bas, sauf celui de l’avant gauche.
eight-step-macro-z = Fait circuler les arêtes du bas : de la droite à la gauche, puis à l’arrière.
eight-step-macro-y = Fait circuler les arêtes du bas : de la droite à l’arrière, puis à la gauche.
eight-step-macro-retwist = Fait pivoter dans le sens antihoraire le coin en haut à l’arrière droit : lift-back, lift-right.
eight-step-macro-lift-down = Fait monter un coin dont la couleur du haut est vers le bas : lift-right, lift-back, lift-right.
eight-step-macro-flip-middle = Retourne l’arête à l’avant droit : middle, D2, reinsert.
eight-step-macro-z-then-y = Retourne les arêtes en bas à droite et en bas à l’arrière.
eight-step-macro-y-then-z = Retourne les arêtes en bas à droite et en bas à gauche.

## Kertesz's method

kertesz-goal-top-edges = Résous les quatre arêtes { AS($first, "fp") }, pour faire la croix { AS($first, "f") }.
kertesz-goal-top-corners = Résous les quatre coins { AS($first, "mp") }, ce qui termine le premier étage.
kertesz-goal-middle-edges = Résous les quatre arêtes du milieu, ce qui termine deux étages.
kertesz-goal-last-corners-placed = Avec { AS($last, "le") } en haut, mets les quatre coins { AS($last, "mp") } dans leur emplacement, peu importe le sens.
kertesz-goal-last-edges-placed = Mets les quatre arêtes { AS($last, "fp") } dans leur emplacement, peu importe le sens.
kertesz-goal-last-edges-oriented = Retourne les arêtes { AS($last, "fp") } qui en ont besoin, pour faire la croix { AS($last, "f") }.
kertesz-goal-last-corners-oriented = Fais pivoter les coins { AS($last, "mp") } deux par deux, ce qui termine le cube.
kertesz-bring-bottom-front = Amène { $piece1 } en bas à l’avant, sous son emplacement.
kertesz-lift-into-slot = Fais monter { $piece1 } dans son emplacement.
kertesz-flip-held-top = Retourne { $piece1 }, que tu tiens en haut à l’avant.
kertesz-push-out-wrong = Chasse { $piece1 } du mauvais emplacement, que tu tiens en haut à l’avant droit.
kertesz-twist-clockwise-top = Fais pivoter { $piece1 } dans le sens horaire, en haut à l’avant droit.
kertesz-twist-counterclockwise-top = Fais pivoter { $piece1 } dans le sens antihoraire, en haut à l’avant droit.
kertesz-turn-bottom-front = Amène { $piece1 } en bas à l’avant droit, sous son emplacement.
kertesz-lift-whose-sticker = Fais monter { $piece1 }, dont la case { AS($first, "f") } est vers la droite.
kertesz-lift-whose-sticker-faces = Fais monter { $piece1 }, dont la case { AS($first, "f") } est face à toi.
kertesz-lift-sticker-faces = Fais monter { $piece1 }. Sa case { AS($first, "f") } est vers le bas, il arrive donc mal orienté.
kertesz-push-out-middle = Chasse de l’étage du milieu { $piece1 }, que tu tiens à l’avant gauche.
kertesz-push-out-middle-layer = Chasse de l’étage du milieu { $piece1 }, que tu tiens à l’avant droit.
kertesz-turn-bottom-front-where = Amène { $piece1 } en bas à l’avant, là où elle est assortie au centre.
kertesz-move-from-bottom = Envoie { $piece1 }, qui est en bas à l’avant, dans son emplacement à gauche.
kertesz-move-from-bottom-front = Envoie { $piece1 }, qui est en bas à l’avant, dans son emplacement à droite.
kertesz-exchange-held-top = Échange { $piece1 } et { $piece2 }, que tu tiens en haut à droite.
kertesz-turn-top-put = Tourne le haut pour mettre les coins { AS($last, "mp") } dans leur emplacement.
kertesz-turn-top-one = Tourne le haut pour qu’un seul échange suffise à placer les coins { AS($last, "mp") }.
kertesz-turn-top-two = Tourne le haut pour que deux échanges suffisent à placer les coins { AS($last, "mp") }.
kertesz-keep-top-right = Garde { $piece1 } en haut à droite, et commence à faire circuler les trois autres arêtes.
kertesz-keep-top-left = Garde { $piece1 } en haut à gauche, et commence à faire circuler les trois autres arêtes.
kertesz-held-on-other = En tenant { $piece1 } de l’autre côté, termine le cycle, ce qui remet les coins en place.
kertesz-begin-flip-held = Commence à retourner { $piece1 } et { $piece2 }, que tu tiens en haut à l’avant et en haut à gauche.
kertesz-finish-flipping-puts = Finis de retourner { $piece1 } et { $piece2 }, ce qui remet les coins en place.
kertesz-twist-clockwise-held = Fais pivoter dans le sens horaire { $piece1 }, que tu tiens en haut à l’avant droit.
kertesz-turn-only-top = Tourne seulement le haut, pour amener { $piece1 } en haut à l’avant droit.
kertesz-twist-counterclockwise-mends = Fais pivoter { $piece1 } dans le sens antihoraire, ce qui répare les étages inférieurs.
kertesz-turn-top-back = Tourne le haut en sens inverse, pour ramener { $piece1 }.
kertesz-macro-flip-top = Retourne l’arête en haut à l’avant, sans toucher aux autres arêtes du haut.
kertesz-macro-lift-right = Fait monter le coin en bas à l’avant droit, sa case de droite vers le haut.
kertesz-macro-lift-front = Fait monter le coin en bas à l’avant droit, sa case avant vers le haut.
kertesz-macro-x = Échange les deux coins en haut à droite, ainsi que les arêtes en haut à l’avant et en haut à gauche.
kertesz-macro-xr = Échange les deux coins en haut à gauche, ainsi que les arêtes en haut à l’avant et en haut à droite : c’est X dans un miroir.
kertesz-macro-y = Prend l’arête en bas à l’avant et l’envoie dans l’étage du milieu, à gauche.
kertesz-macro-yr = Prend l’arête en bas à l’avant et l’envoie dans l’étage du milieu, à droite.
kertesz-macro-z = Fait pivoter dans le sens horaire le coin en haut à l’avant droit, sans toucher au reste du haut.
kertesz-macro-z-prime = Fait pivoter dans le sens antihoraire le coin en haut à l’avant droit, et annule Z.
kertesz-macro-pair-a = Fait circuler les arêtes du haut de l’avant à l’arrière, puis à la gauche : X, y2, Xr, y2.
kertesz-macro-pair-b = Fait circuler les arêtes du haut de la droite à l’avant, puis à l’arrière : Xr, y2, X, y2.
kertesz-macro-x-twice = Retourne les arêtes en haut à l’avant et en haut à gauche.
kertesz-macro-twist-1 = Fait pivoter les deux coins en haut à droite : Z, U, Z', U'.
kertesz-macro-twist-2 = Fait pivoter deux coins opposés du haut : Z, U2, Z', U2.
kertesz-macro-twist-3 = Fait pivoter les deux coins en haut à l’avant : Z, U', Z', U.

## The three-sequence method

three-sequence-goal-parity = Rends paire la permutation des coins, car aucune séquence ne peut le faire.
three-sequence-goal-corners = Résous les coins, trois par trois, avec K.
three-sequence-goal-edges-placed = Mets les arêtes dans leur emplacement, peu importe le sens, trois par trois, avec S1.
three-sequence-goal-edges-oriented = Retourne les arêtes qui en ont besoin, deux par deux, avec S3.
three-sequence-own-case = Ce cube est exactement celui qu’un seul S2 résout.
three-sequence-set-up-bring = Préparation : amène { $piece1 } { $place1 }, { $piece2 } { $place2 }, et { $piece3 } { $place3 }.
three-sequence-undo-set-up = Annule la préparation, ce qui amène { $piece1 } à son nouvel emplacement.
three-sequence-undo-set-up-takes = Annule la préparation, ce qui amène { $piece1 } à son emplacement.
three-sequence-set-up-bring-top-front = Préparation : amène { $piece1 } { $place1 }, et { $piece2 } { $place2 }.
three-sequence-undo-set-up-takes-back = Annule la préparation, ce qui ramène { $piece1 } et { $piece2 } à leur emplacement.
three-sequence-corners-make-an = Les coins forment un nombre impair de cycles, et n’importe quel quart de tour le rend pair.
three-sequence-solve-cycle = Résous { $piece1 } et { $piece2 }, dans un cycle avec { $piece3 }.
three-sequence-solve-are-exchanged = Résous { $piece1 }. Il est échangé avec { $piece2 }, alors le cycle emprunte { $piece3 }.
three-sequence-cycle-twisted-they = { CAPITAL($piece1) } et { $piece2 } sont mal orientés. Fais-les circuler avec { $piece3 }, pour qu’ils puissent revenir dans le bon sens.
three-sequence-place-cycle = Place { $piece1 } et { $piece2 }, dans un cycle avec { $piece3 }.
three-sequence-place-are-exchanged = Place { $piece1 }. Elle est échangée avec { $piece2 }, alors le cycle emprunte { $piece3 }.
three-sequence-flip = Retourne { $piece1 } et { $piece2 }.
three-sequence-macro-s1 = Fait circuler trois arêtes : en haut à l’avant, puis en bas à l’avant, puis en haut à l’arrière.
three-sequence-macro-s3 = Retourne les arêtes en haut à l’avant et en haut à l’arrière.
three-sequence-macro-k = Fait circuler trois coins et rien d’autre : S2, B, S2 à l’envers, B'.
three-sequence-macro-s2 = Fait circuler cinq coins et trois arêtes. La méthode s’en sert dans K.
three-sequence-macro-s3-slice = S3 avec des mouvements des tranches du milieu.
three-sequence-macro-s2-backwards = Annule S2, comme le feraient 14 autres répétitions de S2.
three-sequence-macro-s2-thrice = Fait circuler cinq coins et aucune arête.
three-sequence-macro-s2-five-times = Fait circuler trois arêtes et aucun coin.

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] arêtes orientées
        [corners-oriented] coins orientés
        [half-turns-suffice] les demi-tours suffisent
        [half-turns] demi-tours
        [top-edges-placed] arêtes du haut placées
        [top-edges-oriented] arêtes du haut orientées
        [top-corners] coins du haut
        [middle-edges-placed] arêtes du milieu placées
        [middle-edges-oriented] arêtes du milieu orientées
        [bottom-corners-placed] coins du bas placés
        [bottom-corners-oriented] coins du bas orientés
        [bottom-edges] arêtes du bas
        [top-edges] arêtes du haut
        [middle-edges] arêtes du milieu
        [last-corners-placed] derniers coins placés
        [last-edges-placed] dernières arêtes placées
        [last-edges-oriented] dernières arêtes orientées
        [last-corners-oriented] derniers coins orientés
        [cross] croix
        [first-corners] premiers coins
        [last-cross] dernière croix
        [last-face] dernière face
        [first-pair] première paire
        [second-pair] deuxième paire
        [third-pair] troisième paire
        [fourth-pair] quatrième paire
        [OLL] OLL
        [PLL] PLL
        [parity] parité
        [corners] coins
        [edges-placed] arêtes placées
    }

## Practice

practice-name-empty = Le nom après { $field } est vide. Donnes-en un, ou enlève { $field }.
practice-name-long = Le nom après { $field } dépasse { $most } caractères. Donnes-en un plus court.
time-example = Donne un temps comme 83.4 ou 1:23.4.
time-comma = Dans « { $shown } », la virgule peut être décimale ou séparer les milliers.
time-unreadable = « { $shown } » n’est pas un temps.
time-zero = « { $shown } » est un temps nul.
time-too-long = « { $shown } » fait un jour ou plus, ce qui est trop long pour être gardé.
time-below-penalty = { $time } ne peut pas inclure une pénalité de 2 secondes. Donne le temps pénalité comprise, par exemple 14.34+.
time-without-point = Ce nombre a été lu comme des secondes, ce qui fait { $time }. Si tu voulais dire { $meant }, il faut mettre le point.
    .command-line = Pour supprimer ce résultat, lance `cubesight practice undo`.
practice-owner-before = { $person }, méthode { $method }, avant l’apprentissage
practice-owner = { $person }, méthode { $method }
practice-gave-up = abandon
practice-with-penalty = { $time } avec une pénalité de { $penalty ->
        [one] { $penalty } seconde
       *[other] { $penalty } secondes
    }
practice-solved-of = { practice-share-solved }.
practice-best-and-mean = Meilleur temps { $best }, moyenne générale { $mean }.
practice-no-average = aucune (plus d’un abandon)
practice-average = Moyenne sur { $count } : dernière { $latest }, meilleure { $best }.
practice-chart-gave-up = { $number }    abandon
practice-attempt = Essai { $number } : { $outcome }.
practice-share-solved = { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    } sur { $all }
practice-mean-of = moyenne { $mean } ({ $solved })
practice-gain = Cela fait { $change }.
practice-comparison = { $owner } : avant, { $before } ; après, { $after }.
practice-mean-gain = Avec la méthode { $method }, { $people ->
        [one] { $people } personne met
       *[other] { $people } personnes mettent
    } en moyenne { $change }.
practice-slower = { $time } de plus
practice-faster = { $time } de moins
practice-gave-up-after = abandon après { $time }
practice-not-kept = Ce résultat n’a pas été gardé, alors note-le : { $outcome }. { $message }
practice-kept = Gardé pour { $owner } : { $outcome }.
practice-nothing-to-remove = Il n’y a aucun résultat de ce genre à supprimer.
    .command-line = Compare --person avec ce qu’affiche `cubesight practice stats`.
practice-removed = Supprimé pour { $owner } : { $outcome }.
practice-before-against-after = Avant et après
practice-no-results = Il n’y a pas encore de résultats.
    .command-line = Lance `cubesight practice` pour chronométrer une résolution.
practice-none-fits = Aucun résultat ne correspond à ces options. Enlève-les pour tout voir.
export-onto-store = C’est dans { $file } que les résultats sont gardés. Exporte vers un autre fichier.
export-written = { $count ->
        [one] { $count } résultat écrit dans { $file }.
       *[other] { $count } résultats écrits dans { $file }.
    }

## What the camera saw of a solve

practice-moves = { $is_sure ->
       *[yes] Tes mouvements ({ $count }) : { $moves }
        [no] J’ai un doute sur ces mouvements ({ $count }) : { $moves }
    }
practice-splits = Par étape : { $stages }.
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] Croix
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] Aucun résultat n’a été ajouté.
        [one] { $count } résultat a été ajouté.
       *[other] { $count } résultats ont été ajoutés.
    }
import-known = { $count ->
        [one] { $count } y était déjà.
       *[other] { $count } y étaient déjà.
    }
import-skipped = { $count ->
        [one] { $count } résolution d’un autre casse-tête a été ignorée.
       *[other] { $count } résolutions d’autres casse-tête ont été ignorées.
    }
import-too-large = Rien n’a été ajouté, car { $file } dépasse { $most } Mio. Exporte moins de sessions à la fois.
import-unknown = Je ne reconnais aucun temps dans { $file }. Donne-moi un export de csTimer (« Export to file »), une sauvegarde de Twisty Timer, ou un CSV exporté par cubesight.
import-bare-export = On dirait que { $file } est l’export de Twisty Timer pour d’autres chronos, qui n’indique ni le casse-tête ni les +2. Exporte plutôt une sauvegarde.
import-damaged = Impossible de lire { $file } à la ligne { $line }, donc rien n’a été ajouté. { $cause } Corrige cette ligne, ou exporte à nouveau le fichier.
import-cut-off = Le fichier s’arrête là, comme s’il avait été tronqué.
import-not-json = Ce n’est plus du JSON à partir de la colonne { $column }.
import-no-puzzles = La liste des sessions est endommagée, donc leurs casse-tête sont inconnus.
import-no-session = La session { $session } n’est pas une liste de résolutions.
import-no-solve = Dans la résolution { $number } de la session { $session }, la pénalité, le temps, le mélange ou la date est illisible.
import-no-attempt = Ce n’est pas un résultat.
import-newer = Elle est au format { $version }, et ce cubesight connaît le format { $newest }.
import-no-row = Ce n’est ni une résolution complète ni un morceau de commentaire.
import-row-short = Elle n’a pas assez de champs.
import-row-long = Elle a plus de champs que l’en-tête.
import-open-quote = Une cellule contient une fin de ligne, comme lorsqu’un guillemet n’est pas refermé.
import-no-column = Il manque la colonne « { $column } » dans l’en-tête.
import-bad-puzzle = Le casse-tête est « { $value } », mais il faut un nom comme 333.
import-bad-penalty = La pénalité est « { $value } », mais il faut 0, 1 ou 2.
import-bad-milliseconds = Le temps est « { $value } », mais il faut un nombre entier de millisecondes, inférieur à un jour et pénalité comprise.
import-bad-epoch = La date est « { $value } », mais il faut un nombre entier de millisecondes depuis 1970. Un tableur l’a peut-être arrondie.
import-bad-cell = { $column ->
        [at] La date est « { $value } », mais elle doit s’écrire comme 2026-03-31T18:05:00Z.
        [phase] La phase est « { $value } », mais il faut « before » ou « after ».
        [result] Le résultat est « { $value } », mais il faut « solved » ou « gave-up ».
        [seconds] Le temps est « { $value } », mais il faut un nombre de secondes comme 83.4, inférieur à un jour et pénalité comprise.
        [penalty] La pénalité est « { $value } », mais il faut un nombre de secondes comme 2.
       *[other] La colonne « { $column } » contient « { $value } », mais il faut un nom de 1 à 100 caractères.
    }

## Screens

plot-plane = en largeur : vert à rouge (a*)      en hauteur : bleu à jaune (b*)
plot-lightness = clarté (L*)
plot-title = Couleurs les plus proches : { $one } et { $other }, écart de { $distance }
annotated-no-face = aucune face trouvée
screen-no-picture = Pas d’image de la caméra
screen-on-top = en haut
screen-facing-you = face à toi
screen-your-cube = Ton cube
screen-six-faces = Les six faces
ask-which-cube = Ces faces correspondent à { $cubes } cubes.
ask-type-number = Tape un nombre de 1 à { $count }, ou juste Entrée si aucun ne convient.
screen-keys = Touches : { $keys }.
screen-in-view = En vue
key-backspace = Ret. arr.
key-escape = Échap
key-click = Clic
screen-still-missing = Il manque
screen-camera = caméra
screen-now = Maintenant
screen-make-it = À obtenir
screen-in-notation = { $turn } en notation
screen-its-colour = Sa couleur

## Speech

sound-too-long = Le fichier son durerait plus de { $max_recorded_hours } heures. Enregistre moins de choses à la fois.
speech-interrupted = La voix a été interrompue.
speech-no-temporary-file = La voix a besoin d’un fichier temporaire, qui ne peut pas être créé : { $error }. Vérifie TMPDIR.
speech-unstartable = Impossible de lancer le programme { $name } : { $error }. Vérifie qu’il fonctionne seul.
speech-hung = Le programme { $name } n’a pas fini une phrase en { $seconds } secondes, donc plus rien ne sera dit à voix haute. Vérifie qu’il fonctionne seul.
sound-no-player = Aucun programme ne permet de jouer du son. Installes-en un avec `{ $install }`.
sound-no-device = Aucun périphérique audio ne fonctionne ({ $complaint }). Branche des haut-parleurs ou un casque, ou enregistre la voix dans un fichier avec --audio FICHIER.wav.
speech-rate-unfit = Dans les réglages, le débit de la voix est de { $rate }. Donne entre { $least } et { $most } mots par minute.
speech-no-voice = Aucune voix n’est installée. Installes-en une avec `{ $install }`, ou indiques-en une avec --speech-command.
speech-no-such-voice = Cet ordinateur n’a pas de voix française, donc rien n’est dit à voix haute. Ajoutes-en une dans les réglages du système, ou installe espeak-ng.
    .command-line = `cubesight voice install` en propose peut-être une aussi.
speech-command-quote = La commande de synthèse vocale `{ $line }` contient un guillemet qui n’est pas refermé. Referme-le.
speech-command-shell = La commande de synthèse vocale `{ $line }` a besoin d’un shell, or elle est lancée sans. Mets-la dans un script, et indique ce script.
speech-command-missing = La commande de synthèse vocale `{ $line }` ne désigne aucun programme. Installe-le, ou donne son chemin complet.
speech-not-recordable = La commande de synthèse vocale n’écrit pas de fichier pour --audio. Mets { $wav } là où elle attend un nom de fichier.
speech-no-sound = La voix { $name } n’a produit aucun son. Elle doit lire une phrase sur l’entrée standard et écrire un fichier WAV.
speech-failed = La voix { $name } a échoué ({ $complaint }). Vérifie qu’elle fonctionne seule.

## Voices

voice-none = aucune
voice-system = celle du système
voice-piper = Piper { $name }
voice-gone = La voix « { $name } » figure dans les réglages, mais n’est pas installée.
    .command-line = Lance `cubesight voice install`, ou reviens à la voix du système avec `cubesight voice system`.
voice-broken = La voix { $name } a échoué ({ $complaint }).
    .command-line = `cubesight voice install` la répare, et `cubesight voice system` rétablit la voix du système.
voice-in-use = Voix utilisée : { $name }.
voice-offers = Voici celles qui peuvent être installées.
    .command-line = Lance `cubesight voice install`, suivi d’un nom si tu ne veux pas la première.
voice-ljspeech = une voix de femme américaine
voice-cori = une voix de femme britannique, qui met plus de temps à préparer chaque phrase
voice-of-a-man = une voix d’homme
voice-of-a-woman = une voix de femme
voice-terms = { $name } est { $description }. Taille : { $size }.
voice-licence = { $licence ->
       *[public-domain] Licence de ses enregistrements : domaine public.
        [attribution] Licence de ses enregistrements : CC BY 4.0.
        [unclear] Ses enregistrements ne sont peut-être pas libres pour tous les usages : consulte { $card }
    }
voice-none-on-offer = Aucune voix française naturelle n’est proposée.
    .command-line = Si tu as une voix Piper, donne son fichier .onnx à `cubesight voice install`.
voice-other-language = Cette voix parle une autre langue, et ne sert donc que pour cette langue-là.
voice-from-hub = La voix est téléchargée depuis { $repository } sur { $hub }.
voice-piper-terms = Piper, le programme qui parle, est téléchargé par pip dans un dossier à part. Taille sur le disque : environ { $size }. Licence : GPL 3.0 ou ultérieure.
voice-ask = Télécharger maintenant ? Tape o pour oui ou n pour non, puis Entrée.
voice-needs-consent = Personne n’est là pour accepter le téléchargement, donc rien n’a été installé.
    .command-line = Ajoute --yes pour accepter.
voice-declined = Rien n’a été installé.
voice-installing-piper = Installation de Piper. Cela peut prendre quelques minutes.
voice-fetching = Téléchargement de la voix.
voice-fetched = { $done } sur { $all }
voice-trying = Essai de la voix.
voice-installed = La voix { $name } est installée, et c’est désormais la tienne.
    .command-line = Écoute-la avec --speak. `cubesight voice system` rétablit celle du système.
voice-sample = Bonjour ! Voici ma nouvelle voix. Montre-moi ton cube, et nous allons le résoudre ensemble.
voice-sample-unheard = L’extrait n’a pas pu être joué. { $failure }
voice-unchanged = Ta voix n’a pas changé.
voice-now-system = La voix du système est à nouveau utilisée.
voice-removed = { $removed ->
       *[yes] Piper et ses voix ont été supprimés.
        [no] Piper n’est pas installé, il n’y a donc rien à supprimer.
    }
voice-overruled = La variable { $variable } est définie, et l’emporte sur ce réglage tant que tu ne la retires pas.
voice-unknown = « { $wanted } » n’est ni un fichier ni une voix proposée. Indique { $names }, ou donne le fichier .onnx d’une voix Piper.
voice-no-config = { $path } doit être accompagné du fichier { $config_path }. Une voix Piper se compose de ces deux fichiers.
voice-too-large = { $path } dépasse { $most } Mo, ce qui est trop pour une voix. Donne le fichier .onnx d’une voix Piper.
voice-no-python = Piper a besoin de Python 3.9 ou plus récent. Installe-le avec `{ $install }`.
voice-no-environment = Python n’a pas pu créer d’environnement virtuel ({ $complaint }). Installe ce qu’il lui faut avec `{ $install }`.
voice-no-piper = pip n’a pas pu installer Piper ({ $complaint }). Vérifie le réseau, l’espace libre, et que Python est en version 3.9 ou plus récente.
voice-not-fetched = Impossible de télécharger { $address } ({ $complaint }). Vérifie le réseau et l’espace libre, puis réessaie.
voice-unfit = Piper ne peut pas parler avec cette voix ({ $complaint }). Télécharge-la à nouveau, ou choisis-en une autre.
voice-install-running = Une autre installation de voix est en cours. Attends qu’elle se termine.
voice-unwritable = Impossible d’écrire dans { $folder } : { $error }. Vérifie ce dossier et l’espace libre.

## Calibrating

light-dark = Les images sont sombres. Ajoute de la lumière, ou mets-toi face à une fenêtre.
light-burns = La lumière surexpose { AS($colour, "le") }. Éloigne-toi de la lampe, ou utilise un fond plus clair.
light-warm = La lumière est très chaude, ce qui fait paraître le blanc jaune.
light-cold = La lumière est très froide, ce qui ternit le rouge et l’orange.
light-green = La lumière est verdâtre.
light-use-daylight = Mieux vaut la lumière du jour ou une lampe neutre.
light-uneven = Les cases d’une même couleur varient beaucoup. Attention aux reflets et aux ombres.
light-close-colours = Les scans risquent d’hésiter entre { AS($one, "le") } et { AS($other, "le") }. C’est à la lumière du jour, vive et uniforme, qu’on les distingue le mieux.
light-good = La lumière est bonne.
calibrate-faces-missing = { faces-seen } Montre ensuite celle qui a le centre { $colour }.
faces-seen = { $seen ->
        [0] Aucune des six faces n’a été vue.
        [one] Une seule des six faces a été vue.
       *[other] Seules { $seen } des six faces ont été vues.
    }
calibrate-names-exchanged = La face donnée comme { AS($one, "f") } semble { AS($other, "f") }, et inversement. Elles gardent les noms que tu as donnés.
    .command-line = Si c’est une erreur, refais le calibrage avec --colours dans l’ordre où les centres sont montrés.
calibrate-names-guessed = Certaines couleurs sont inhabituelles, et leurs noms ont été devinés.
    .command-line = Donne les tiens avec --colours.
calibrate-readable = Le cube peut maintenant être lu.
calibrate-too-close = Le cube ne peut pas encore être lu : { AS($one, "le") } et { AS($other, "le") } sont trop proches sous cette lumière. Réessaie à la lumière du jour, bien uniforme.
calibrate-unreadable = Les couleurs sont assez distinctes, mais ces images ne suffisent pas à déterminer le cube. { $why }
profile-scatter = dispersion { $scatter }
profile-closest = Les couleurs les plus proches sont { $one } et { $other }, avec un écart de { $distance } (à partir de 15, on les distingue facilement).
profile-opposites = Centres opposés : { $top } et { $bottom }, { $front } et { $back }, { $right } et { $left }.
calibrate-saved-aloud = Les couleurs sont enregistrées.
calibrate-use-it = Utilise ce profil avec `cubesight scan --profile { $name }`.
calibrate-in-use = Les scans utilisent désormais ce profil.
calibrate-saved = Enregistré sous { $path }.
calibrate-six-names = --colours attend six noms, mais en a reçu { $count }. Par exemple : { $example }

## What the pictures say

faces-with-centres = { $count ->
        [one] la face au centre { $centres }
       *[other] les faces aux centres { $centres }
    }
reading-no-face = Aucune face de cube n’a été trouvée. Montre les six faces, entières et bien éclairées.
reading-faces-missing = { faces-seen } Montre aussi { $faces }.
reading-ambiguous = Ces six faces correspondent à { $count } cubes différents, ce qui arrive quand le cube est peu mélangé. Ajoute une image qui montre trois faces à la fois.
    .command-line = Ou donne l’ordre des photos avec --order.
reading-fits-mirrored = Les images conviendraient aussi si elles étaient en miroir.
    .command-line = Si c’est le cas, ajoute --mirror yes.
reading-fits-part-mirrored = Si certaines de ces photos sont des selfies et d’autres non, elles montrent un autre cube. Dans ce cas, prends les six avec le même appareil.
reading-alike = Sous cette lumière, { AS($one, "le") } et { AS($other, "le") } sont difficiles à distinguer. Montre à nouveau { $again }, sous une lumière uniforme et sans reflets.
reading-unclear = Une case est cachée ou ne va pas avec les autres. Montre à nouveau { $again }, sans doigts devant ni reflets.
reading-mismatch = Ces faces ne forment pas un même cube. Soit une tranche a été tournée entre les images, soit elles montrent deux cubes, soit une face a été mal lue. Montre à nouveau { $again }, ou recommence sans tourner aucune tranche.
reading-other-order = Dans l’ordre donné, ce cube ne peut pas être résolu, mais il peut l’être dans un autre.
    .command-line = Vérifie que les photos suivent l’ordre indiqué par --order, chacune orientée comme sur le patron.
reading-no-order = Impossible de suivre l’ordre des faces. Il faut les six faces une par une, ou deux images bien droites de coins opposés.
    .command-line = Pour des coins, --order nomme les trois faces de chacun, en commençant par celle qui est plus haut ou plus bas que les deux autres. Ou enlève cette option, et tiens le cube comme l’indique la réponse.
sticker-overruled = Sur la face { AS($centre, "f") }, la case { $cell } semble { AS($looks, "f") }, mais d’après les autres cases elle ne peut être que { AS($colour, "f") }.
reading-overruled = Une tranche a peut-être été tournée entre les images. Si ce n’est pas le cas, montre à nouveau { $again }, sans doigts devant ni reflets.
reading-check-sticker = Vérifie-la avant de commencer.
reading-turned = Une tranche a été tournée entre les images : la face { AS($centre, "f") } a été vue avec une rangée différente. Scanne à nouveau sans tourner aucune tranche.
reading-stranger = Une image montre une face que ce cube n’a pas. Elle vient peut-être d’un autre cube. Enlève-la, ou scanne à nouveau avec un seul cube en vue.
reading-two-cubes = Les images montrent deux cubes différents. Scannes-en un seul à la fois, sans tourner aucune tranche.
reading-some-mirrored = Ces faces ne donnent un cube possible à résoudre que si certaines images sont en miroir et d’autres non. Prends les six avec le même appareil.
    .command-line = Si aucune n’est en miroir, ajoute --mirror no pour savoir ce qui ne va pas avec le cube.
reading-mirror-unknown = Rien n’indique si les images sont en miroir, et le cube n’est pas le même dans les deux cas.
    .command-line = Ajoute --mirror no, ou --mirror yes si elles le sont.
reading-poor-light = La lumière gâche l’image de la face { AS($centre, "f") }.
hold-cube = Tiens le cube avec le centre { $top } en haut et le centre { $front } face à toi.
ask-sticker = Sur la face tournée vers toi, de quelle couleur est la case en haut à gauche ?
ask-row = Sur la face tournée vers toi, quelles sont les couleurs de la rangée du haut, de gauche à droite ?
ask-two-rows = De gauche à droite, quelles sont les couleurs de la rangée la plus proche de toi sur la face du haut, puis de la rangée du haut sur la face tournée vers toi ?
ask-ring = De gauche à droite, quelles sont les couleurs de la rangée du haut sur la face de gauche, la face tournée vers toi, la face de droite et la face arrière, chacune vue de l’extérieur ?
answer-rows = { $rows } ; puis { $next }
input-left-out = Laissé de côté : { $failure }
reading-mirrored = Les images sont en miroir. Le cube qui suit est le vrai.
reading-japanese = Ce cube a la disposition japonaise des couleurs, avec { AS($blue, "le") } et { AS($white, "le") } sur des faces opposées.
reading-against-order = Les photos ne sont pas dans l’ordre donné par --order, qui a été ignoré.
reading-unusual-colours = Ce cube a des couleurs inhabituelles, appelées ici { $guesses }. Sauf indication de ta part, j’ai supposé que les images n’étaient pas en miroir.
    .command-line = Pour donner tes propres noms aux couleurs et les faire mémoriser, lance `cubesight calibrate --colours` avec les six noms.
reading-second-cube = Un deuxième cube était visible. C’est celui qui paraissait le plus grand qui a été lu.
reading-so-far = Les faces lues jusqu’ici, chacune telle qu’elle a été montrée :
picture-other-size = { $name } montre un cube { $n }x{ $n }, et seul un 3x3 peut être lu.
picture-too-dark = L’image { $name } est trop sombre.
picture-burnt = L’image { $name } est surexposée.
picture-cut-off = Dans { $name }, la face est coupée { picture-edge }.
picture-edge = { $edge ->
       *[left] à gauche
        [right] à droite
        [top] en haut
        [bottom] en bas
    }
pictures-of-two-cubes = L’un est dans { $first }, et l’autre dans { $second }.
picture-no-face = Aucune face n’a été trouvée dans { $name }.
picture-stray = { $name } ne va pas avec les autres images.
pictures-same-face = { $files } montrent la même face, celle au centre { $colour }.
picture-to-take-again = La première image à refaire est { $files }.
look-faces = { $count ->
        [1] une face
        [one] { $count } face
       *[other] { $count } faces
    }
look-other-size = On dirait un cube { $size }x{ $size }, et cubesight ne lit que le 3x3.
look-too-dark = Aucune face n’a été trouvée : l’image est trop sombre. Ajoute de la lumière.
look-cut-off = La face est coupée { picture-edge } de l’image.
look-no-face = Aucune face n’a été trouvée. Montre une face entière, nette et bien éclairée.

## Scanning

solving = Je cherche une solution courte.
job-take-best = garder la meilleure
key-enter = Entrée
job-finish = finir
job-repeat = répéter
job-quit = quitter
caption-faces = { $count ->
        [one] { $count } face
       *[other] { $count } faces
    } sur 6
caption-done = { $start ->
        [one] { $start } fait
       *[other] { $start } faits
    } sur { $all }
caption-move = Mouvement { $end } sur { $all }
caption-moves = Mouvements { $first } à { $end } sur { $all }
scan-got = J’ai vu { AS($centres, "le") }.
scan-have-that = Celle-là, je l’ai déjà.
calibrate-show-face = Montre-moi la face { AS($next, "f") }.
calibrate-show-another = Montre-moi une autre face. { $left ->
        [1] Il en reste une.
       *[other] Il en reste { $left }.
    }
calibrate-got-face = C’est noté.
calibrate-looks-like = On dirait la face { AS($earlier, "f") }, que j’ai déjà. Si c’en est une autre, appuie sur Entrée.
    .page-instead = On dirait la face { AS($earlier, "f") }, que j’ai déjà. Si c’en est une autre, appuie sur « Garder quand même ».
calibrate-looks-known = J’ai déjà une face comme celle-ci. Si c’en est une autre, appuie sur Entrée.
    .page-instead = J’ai déjà une face comme celle-ci. Si c’en est une autre, appuie sur « Garder quand même ».
calibrate-by-centre = C’est la face qui a cette couleur au centre.
scan-whole-cube = J’ai tout le cube.
scan-impossible = Aucune suite de mouvements ne peut résoudre ce cube.
calibrate-all-colours = J’ai les six couleurs.
scan-have-this = Celle-ci, je l’ai déjà.
scan-forgot = J’ai oublié la face { AS($centre, "f") }.
scan-starting-over = On recommence.
key-arrows = Flèches
job-choose-sticker = choisir une case
job-its-colour = sa couleur
job-done = terminé
job-correct = corriger une case
job-undo-face = annuler une face
job-start-over = recommencer
scan-key-for-answer = { $key } pour { $answer }
scan-press = Appuie sur { $keys }.
    .page-instead = {""}
scan-or-answer = Ou réponds à cette question. { $question } { $keys }
scan-press-colour = Choisis sa vraie couleur, ou appuie sur la lettre de cette couleur.
    .page-instead = Choisis sa vraie couleur.
scan-now = Elle est maintenant { AS($colour, "f") }.
face-cell = { $cell ->
       *[1] en haut à gauche
        [2] en haut au milieu
        [3] en haut à droite
        [4] au milieu à gauche
        [5] du centre
        [6] au milieu à droite
        [7] en bas à gauche
        [8] en bas au milieu
        [9] en bas à droite
    }
scan-sticker-is = Sur { AS($face, "face") }, la case { $cell } est { AS($colour, "f") }.
hint-cut-off = { $edge ->
       *[left] Déplace le cube vers ta gauche.
        [right] Déplace le cube vers ta droite.
        [top] Baisse le cube.
        [bottom] Monte le cube.
    }
scan-by-centre = Une face porte le nom de la couleur de son centre.
scan-show-any = Montre-moi n’importe quelle face du cube.
scan-hold-by-sides = Tiens-le par les côtés, à environ trente centimètres de la caméra.
scan-show-face = Montre la face { AS($centre, "f") }.
scan-still-missing = Il manque encore { AS($centres, "le") }.
scan-any-order = Montre ces faces dans l’ordre que tu veux.
scan-alike = J’ai du mal à distinguer { AS($one, "le") } et { AS($other, "le") }. Ajoute de la lumière pour m’aider.
scan-mismatch = Les faces ne vont pas ensemble. Une tranche a peut-être été tournée.
scan-turned = Une tranche a été tournée. J’ai gardé les faces qui n’ont pas changé.
scan-overruled = Ne la cache pas avec tes doigts, et incline le cube pour éviter les reflets.
scan-second-cube = Je vois un deuxième cube. Je vais lire celui qui paraît le plus grand.
scan-two-cubes = J’ai vu deux cubes différents. N’en montre qu’un seul.
scan-mirror-unknown = Avec ces couleurs, je ne peux pas savoir si la caméra donne des images en miroir.
scan-colours-remembered = Les couleurs de ce cube sont mémorisées dans { $path }.
ask-colour-name = Ce cube a une couleur inhabituelle. Moi, je dirais { $guess }. Et toi, comment l’appelles-tu ?
ask-remember = Veux-tu que je retienne les couleurs de ce cube pour les prochains scans ?
answer-yes = oui
answer-no = non
job-skip-question = passer
job-take-anyway = garder quand même
scan-unclear = Une case était difficile à lire. Ne la cache pas avec tes doigts, et incline le cube pour éviter les reflets.
scan-show-again = Montre à nouveau la face { AS($centre, "f") }.
scan-show-together = Montre en même temps les faces { AS($centres, "f") }.
scan-several-cubes = Ces six faces correspondent à plusieurs cubes. Dirige vers la caméra le bord entre ces deux faces, ou fais tourner lentement le cube sur lui-même.
hint-no-face = Je ne vois aucune face. Tiens le cube bien devant la caméra, à environ trente centimètres.
hint-dark = Il fait trop sombre. Allume une lampe, ou mets-toi face à la lumière.
hint-burnt = La lumière délave les couleurs. Éloigne-toi de la lampe, ou incline le cube.
hint-backlit = La fenêtre est derrière le cube. Tourne-toi pour l’avoir sur le côté, ou éteins la lampe qu’on voit à l’image.
hint-other-size = On dirait un cube { $n } par { $n }. Je ne sais lire que le 3 par 3.
hint-closer = Rapproche le cube de la caméra.
hint-farther = Éloigne le cube de la caméra.
hint-glare = Il y a un reflet. Incline un peu le cube.
hint-fingers = Ne cache pas la face avec tes doigts.
hint-hold-still = Ne bouge plus.
scan-spin = Tourne tout le cube pour que son côté droit soit vers la caméra.
scan-tip = Bascule le cube pour que sa face du haut soit vers la caméra.
scan-turn-round-far = Fais faire un demi-tour au cube, pour que son côté le plus éloigné soit vers la caméra.
scan-turn-round = Fais faire un demi-tour au cube, pour que le côté qui est face à toi soit vers la caméra.

## Solving

solve-none-that-short = Ce cube n’a pas de solution en { moves-at-most }.
    .command-line = Augmente --max-length.
moves-at-most = { $max_length ->
        [one] { $max_length } mouvement
       *[other] { $max_length } mouvements
    } ou moins
solve-method-too-long = Pour ce cube, la méthode { $method } demande { $length ->
        [one] { $length } mouvement
       *[other] { $length } mouvements
    }, et non { $max_length } ou moins.
    .command-line = Augmente --max-length ou choisis une autre méthode avec --method.
solve-counts-quarters = Ici, un demi-tour compte pour deux mouvements.
solve-cancelled = La recherche a été arrêtée avant d’avoir trouvé une solution.
solve-internal = Une solution a échoué à la vérification, ce qui est un bug de cubesight.
solve-not-found = { $best ->
        [0] Aucune solution en { moves-at-most } n’a été trouvée.
       *[other] Aucune solution en { moves-at-most } n’a été trouvée ; la meilleure en comptait { $best }.
    }
    .command-line = Augmente --max-length, laisse plus de temps avec --time, ou utilise --method optimal pour savoir s’il en existe une.

## For robots

solve-only-two-phase = La méthode { $method } ne peut ni se passer de certaines faces, ni compter les quarts de tour, ni donner plusieurs solutions.
    .command-line = --without, --metric et --solutions sont réservés à --method two-phase.
without-unmoved = { $kind ->
        [corner] Ce cube ne peut pas être résolu sans { $faces } : son coin { $place } est incorrect, et aucune autre face ne le déplace.
       *[edge] Ce cube ne peut pas être résolu sans { $faces } : son arête { $place } est incorrecte, et aucune autre face ne la déplace.
    }
    .command-line = Ne donne qu’une face à --without : cinq faces suffisent toujours à résoudre un cube.
without-flipped = Ce cube ne peut pas être résolu sans { $faces } : { $edges ->
        [one] { $edges } de ses arêtes est retournée
       *[other] { $edges } de ses arêtes sont retournées
    } d’une façon que seules les faces { $one } et { $other } peuvent corriger.
    .command-line = Ne donne qu’une face à --without : cinq faces suffisent toujours à résoudre un cube.
without-arrangement = Ce cube ne peut pas être résolu sans { $faces } : les autres faces n’atteignent que certaines dispositions des pièces, et celle-ci n’en fait pas partie.
    .command-line = Ne donne qu’une face à --without : cinq faces suffisent toujours à résoudre un cube.

## The large tables

table-absent = La grande table { $method } ({ $size }) rend cette méthode bien plus rapide.
    .command-line = Lance une fois `cubesight tables build { $method }`.
table-outdated = La grande table { $method } vient d’un cubesight plus ancien, elle n’est donc pas utilisée.
    .command-line = Lance `cubesight tables build { $method }` pour la remplacer.
table-damaged = La grande table { $method } est endommagée, elle n’est donc pas utilisée.
    .command-line = Lance `cubesight tables build { $method }` pour la remplacer.
table-newer = La grande table { $method } vient d’un cubesight plus récent, elle n’est donc pas utilisée.
    .command-line = Mets cubesight à jour, ou lance `cubesight tables clear` puis `cubesight tables build { $method }`.
table-unreadable = La grande table { $method } ne peut pas être ouverte, elle n’est donc pas utilisée. Vérifie ses permissions, et les éventuelles limites de mémoire.
tables-building = Construction de la grande table { $name } : { $size }, dans { $place }
tables-ready = La grande table { $name } est prête, et sera désormais utilisée.
tables-already-built = La grande table { $name } est déjà construite, et en bon état : { $size }, dans { $place }
tables-none-to-remove = Il n’y avait aucune grande table à supprimer.
tables-removed = Les grandes tables ont été supprimées, ce qui libère { $size }.
tables-no-folder-shown = (pas de dossier de cache)
tables-no-such = La méthode { $method } n’a pas de grande table. Indique two-phase ou optimal.
tables-no-folder = Il n’y a pas de dossier personnel. Indique dans XDG_CACHE_HOME un dossier pour les tables.
tables-newer = { $path } vient d’un cubesight plus récent, et n’a pas été modifié. Mets cubesight à jour, ou lance d’abord `cubesight tables clear`.
tables-memory = La construction demande un peu plus de { $size } de mémoire, qui lui ont été refusés. Libère de la mémoire, ou passe-toi des grandes tables : la résolution fonctionne sans elles.
tables-disk-full = Le disque qui contient { $path } n’a pas assez de place pour { $size }. Libère de l’espace, ou indique un autre dossier dans XDG_CACHE_HOME.
tables-unwritable = Impossible de modifier { $path } : { $source }. Autorises-y l’écriture, ou indique un autre dossier dans XDG_CACHE_HOME.
tables-stopped = La construction a été arrêtée, et rien n’en a été gardé. Relance-la quand tu veux.
tables-waiting = en attente d’un autre cubesight qui la construit
tables-distance = recherche des entrées à la distance { $distance }, { $percent } %
tables-closer-turns = repérage des mouvements qui rapprochent du but, { $percent } %
tables-writing = écriture sur le disque, { $percent } %

## Explaining moves

cycle-exchange = Échange deux { pieces-of-kind } : { $one } et { $other }.
cycle-route = { $from }, puis { $to }
cycle-of-several = Fait circuler { $count } { pieces-of-kind } : { $route }.
pieces-of-kind = { $kind ->
       *[corner] coins
        [edge] arêtes
        [centre] centres
    }
cycle-in-place = { $turn ->
       *[flipped] Retourne l’arête { $place }.
        [clockwise] Fait pivoter dans le sens horaire le coin { $place }.
        [counterclockwise] Fait pivoter dans le sens antihoraire le coin { $place }.
    }
cycle-comes-back = { $turn ->
       *[flipped] Chacune revient retournée.
        [clockwise] Chacun revient en ayant pivoté dans le sens horaire.
        [counterclockwise] Chacun revient en ayant pivoté dans le sens antihoraire.
    }
reach-enough = Suffisant. { in-grips }, cela résout la totalité des { $cubes } cubes.
reach-half = Insuffisant. { in-grips }, cela résout { $cubes } cubes : exactement la moitié.
reach-share = Insuffisant. { in-grips }, le nombre de cubes que cela résout est de { $cubes } : un sur { $index }.
in-grips = { $grips ->
        [one] Avec une seule prise
       *[other] Avec les { $grips } prises
    }
gap-some-places = Les { pieces-of-kind } atteignent { $reached } de leurs { $of } { $sets ->
        [one] dispositions.
       *[other] dispositions, et ne passent jamais de l’un à l’autre des { $sets } groupes d’emplacements.
    } Ajoute des mouvements de préparation ou d’autres cycles { $kind ->
       *[corner] de coins
        [edge] d’arêtes
        [centre] de centres
    }.
gap-no-turns = { $kind ->
       *[edge] Aucune arête ne peut être retournée dans son emplacement.
        [corner] Aucun coin ne peut pivoter dans son emplacement.
    } { gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] Les arêtes ne peuvent être retournées que de { $reached } façons sur { $of }.
        [corner] Les coins ne peuvent pivoter que de { $reached } façons sur { $of }.
    } { gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] Ajoute une séquence qui retourne deux arêtes, avec des mouvements de préparation.
        [corner] Ajoute une séquence qui fait pivoter deux coins, avec des mouvements de préparation.
    }
cycle-line = { $notation }  { $words }
explain-no-effect = Chaque pièce finit là où elle a commencé.
explain-regrip = Ensuite, tout le cube est tourné, comme avec { $rotations }.
explain-order = { $order ->
        [one] { $order } : un cube résolu reste résolu
       *[other] { $order } : autant de répétitions rétablissent le cube
    }
explain-order-with-grip = { $order }, et il en faut { $with_grip } pour rétablir aussi la prise
explain-odd = impaire, comme un quart de tour : aucune combinaison de séquences paires ne fait cela
explain-even = paire, comme deux quarts de tour
explain-order-label = Ordre
explain-inverse-label = Inverse
explain-parity-label = Parité
explain-group-label = Groupe des mouvements
explain-group-of-no-turns = G4 : aucun mouvement
explain-position-label = Groupe de la position
explain-group-of-solved = G4 : le cube résolu
explain-no-moves = aucun mouvement
explain-more-moves = { $shown } et { $more } de plus
gap-parity = Toutes les séquences sont paires : un cube qui est à un nombre impair de quarts de tour de l’état résolu ne peut donc pas être terminé, quels que soient les mouvements de préparation faits puis annulés. Ajoute un quart de tour de n’importe quelle face, qui ne soit pas annulé.
gap-no-places = { $kind ->
       *[corner] Aucun coin
        [edge] Aucune arête
        [centre] Aucun centre
    } ne quitte jamais son emplacement. Ajoute une séquence qui fait circuler trois { pieces-of-kind }.
gap-linked = Les arêtes suivent les coins : une seule de leurs combinaisons sur { $factor } se produit. Ajoute une séquence qui déplace une sorte de pièces sans toucher à l’autre.
explain-no-macros = Cette méthode n’a pas de macros. Donne des mouvements, ou --method kertesz, eight-step ou three-sequence.
explain-other-method = Pour la macro { $word }, utilise --method { $methods }.
explain-too-many = Les séquences comptent en tout plus de { $most } mouvements. Donnes-en moins.
explain-macro = Macro { $name }.
explain-length = (longueur { $length })
explain-before = Avant
explain-after = Après

## The timer

timer-waiting = Je prépare un mélange.
timer-how-to-scramble = Mélange un cube résolu, en le tenant avec { AS($top, "le") } en haut et { AS($front, "le") } à l’avant.
timer-how-to-start = Maintiens Espace, puis relâche pour démarrer.
    .page-instead = Maintiens le chrono ou Espace, puis relâche pour démarrer.
timer-how-to-inspect = Appuie sur Espace pour commencer l’inspection.
    .page-instead = Touche le chrono ou appuie sur Espace pour commencer l’inspection.
timer-hold-longer = Ne relâche que lorsque le chrono est vert.
timer-inspect = Inspecte le cube.
timer-call = { $seconds } secondes.
timer-solve = C’est parti !
timer-how-to-stop = Appuie sur Espace quand il est résolu.
    .page-instead = Touche l’écran ou appuie sur une touche quand il est résolu.
timer-running = Le chrono tourne toujours.
timer-unfinished = Cet essai n’a pas été terminé, et n’est pas gardé.
timer-result = Ton temps est de { $outcome }.
timer-dnf = C’est un DNF, après { $time }.
timer-best-yet = C’est ton record !
timer-late = { $is_too_late ->
       *[no] L’inspection a duré 15 secondes ou plus.
        [yes] L’inspection a duré 17 secondes ou plus.
    }
timer-removed = Le résultat { $result } est supprimé.
timer-inspection-switched = { $is_on ->
       *[yes] Tu as maintenant 15 secondes pour inspecter le cube.
        [no] Le chrono démarre maintenant sans inspection.
    }

## The timer with the camera

timer-camera-switched = { $is_on ->
       *[yes] C’est maintenant la caméra qui démarre et arrête le chrono.
        [no] La caméra est éteinte.
    }
timer-show-scramble = { $is_other ->
       *[no] Montre-moi deux côtés du cube mélangé.
        [yes] Le cube que je vois n’a pas encore ce mélange.
    }
timer-checked = Le mélange est bon. Ton premier mouvement démarre le chrono.
timer-first-turn-starts = Le mélange est bon, et ton premier mouvement démarre le chrono.
timer-start-unseen = Le cube a été tourné hors de ma vue, je n’ai donc pas pu démarrer le chrono.
timer-stops-by-itself = { $is_lost ->
       *[no] Le chrono s’arrête quand le cube est résolu.
        [yes] Je n’arrive plus à suivre les mouvements. Quand le cube est résolu, montre-moi trois côtés, ou arrête le chrono toi-même.
    }
timer-film-unscrambled = La vidéo ne montre jamais deux côtés d’un cube avec ce mélange.
    .command-line = Donne le mélange avec --scramble, pour un cube tenu avec le blanc en haut et le vert à l’avant.
timer-film-unturned = La vidéo montre le cube mélangé, mais aucun mouvement. Filme toute la résolution.
timer-film-unsolved = La vidéo se termine avant qu’on voie le cube résolu, donc aucun temps n’est gardé. Montre trois côtés à la fin.

## Figures and keys

timer-average = Moyenne sur { $count }
timer-best = Record
timer-mean = Moyenne
timer-solved = Résolus
timer-latest = Derniers : { $latest }
job-start = démarrer
job-stop = arrêter
job-inspect = inspecter
job-give-up = abandon
job-cancel = annuler
job-remove = supprimer
job-new-scramble = autre mélange
job-read-out = dicter
job-inspection = { $is_on ->
       *[no] avec inspection
        [yes] sans inspection
    }
job-camera = { $is_on ->
       *[no] avec caméra
        [yes] sans caméra
    }

## By lines

timer-scramble = Mélange : { $scramble }
timer-start = Appuie sur Entrée pour démarrer le chrono. Ou tape q puis Entrée pour quitter.
timer-begin-inspection = Appuie sur Entrée pour commencer l’inspection. Ou tape q puis Entrée pour quitter.
timer-amend = Pour le dernier résultat, tape 2 pour une pénalité, d pour un DNF ou u pour le supprimer.
timer-go = C’est parti ! Appuie sur Entrée quand il est résolu. Ou tape g pour abandonner ou q pour quitter, puis Entrée.
timer-no-keyboard = Impossible de lire le clavier : { $error }.
    .command-line = Utilise plutôt `cubesight practice record`.
timer-line-too-long = Cette ligne est bien trop longue. Le chrono n’accepte que la touche Entrée, 2, d, g, u et q.

## Typed moves

notation-not-a-move = Les mouvements sont U R F D L B, les mouvements larges comme Rw, M E S et x y z.
notation-stray-number = Écris-le juste après un mouvement ou une parenthèse, comme dans R2 ou (R U)3.
notation-stray-prime = Écris une seule apostrophe juste après un mouvement ou une parenthèse, comme dans R'.
notation-double-prime = Écris R2 pour un demi-tour et R' pour un quart de tour antihoraire.
notation-no-count = Écris une puissance comme R^2 ou R^-1.
notation-unclosed = Referme-le, ou enlève-le.
notation-unopened = Vérifie que les parenthèses et les crochets vont par deux.
notation-brackets = Écris [R, U] pour un commutateur, [F: R] pour un conjugué.
notation-hyphens = Mets des espaces entre les mouvements.
notation-repeat-or-rotation = Écris (R U)2 pour une répétition, et (R U) x2 ou (R U) x' pour une rotation.
notation-unclear-layers = Écris M, E et S pour les tranches du milieu, et x, y et z pour les rotations.
notation-too-much = Donne une séquence plus courte.
notation-other-puzzle = On dirait un mélange pour { $puzzle ->
       *[megaminx] un Megaminx
        [clock] un Clock
        [square-one] un Square-1
        [pyraminx] un Pyraminx
        [skewb] un Skewb
        [small-cube] un cube 2x2x2
        [big-cube] un cube de quatre étages ou plus
    }. Seul le cube 3x3x3 peut être résolu ici, alors donne des mouvements pour celui-là.
notation-turn-of-view = On dirait une rotation de l’image dans un visualiseur comme Roofpig, qui ne tourne aucune face. Enlève-la, ou écris x, y ou z pour tourner tout le cube.
notation-cycle = On dirait un cycle de pièces, qui dit où elles vont, mais pas par quels mouvements. Donne les mouvements, séparés par des espaces.
notation-link = Impossible de lire des mouvements dans ce lien. Copie-les depuis sa page.
notation-no-moves = Il y a un temps ou un libellé, mais aucun mouvement. Copie la ligne entière.
notation-second-scramble = C’est une liste de plusieurs mélanges. Donne une seule de ses lignes.
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = On dirait un mélange pour un cube de quatre étages ou plus, et seul le 3x3x3 peut être résolu ici. S’il est pour un 3x3x3, écris ses mouvements larges en minuscules : r pour Rw.
typed-pyraminx-scramble = On dirait un mélange pour un Pyraminx, qui se termine par les pointes en minuscules, et seul le cube 3x3x3 peut être résolu ici. Si ce sont des mouvements larges d’un cube, écris Rw pour r.
typed-may-be-skewb = Ces mouvements sont lus comme ceux d’un cube 3x3x3, même si un mélange pour un Skewb ou un Pyraminx s’écrit de la même façon.
typed-several-links = Il y a plusieurs liens avec des mouvements. Donnes-en un seul.
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = Ce lien est pour le casse-tête { $puzzle }. Seul le cube 3x3x3 peut être résolu ici, alors donne un lien ou des mouvements pour celui-là.
typed-link-without-moves = Ce lien ne contient aucun mouvement. Copie l’adresse entière, ou les mouvements depuis sa page.
typed-link-too-many-moves = Ce lien contient plus de { $most } mouvements. Donne une séquence plus courte.
typed-link-start = Lu comme le cube d’où partent les mouvements du lien.
typed-link-setup = Lu comme le cube obtenu après la préparation du lien, puisque ses autres mouvements résolvent ce cube.
typed-link-end = Lu comme le cube obtenu après la préparation du lien, puis ses autres mouvements.
replay-link = Cette adresse rejoue les mouvements :

## Typed cubes

typed-read-as-scramble = Lu comme un mélange du cube résolu.
typed-too-many-marks = Le texte compte plus de { $most } caractères, bien plus qu’un cube.
    .command-line = { one-cube-a-line }
typed-too-long = Le texte dépasse { $most } Mio, bien plus qu’un cube.
    .command-line = { one-cube-a-line }
one-cube-a-line = Pour un cube par ligne, ajoute --batch.
notation-unreadable = Impossible de lire les mouvements : { $cause }. { $remedy }
notation-too-long = ils dépassent la limite de { $most } Mio
notation-where = { $kind ->
       *[character] le caractère { $sign }
        [code] le signe { $sign }
        [end] la fin du texte
    } en position { $column }{ $line ->
        [0] {""}
       *[other] {" "}de la ligne { $line }
    }
notation-cause = { $cause ->
       *[not-a-move] { $place } n’est pas un mouvement
        [stray] { $place } n’appartient à aucun mouvement
        [double-prime] { $place } forme une double apostrophe, qui n’a pas de sens établi
        [no-count] il manque un nombre entier après { $place }
        [unclosed] { $place } n’est jamais refermé
        [unopened] { $place } ne referme rien d’ouvert
        [stray-colon] { $place } ne convient ni à un commutateur ni à un conjugué
        [empty-part] { $place } demande des mouvements de chaque côté
        [hyphens] { $place } peut indiquer le sens antihoraire ou simplement séparer deux mouvements
        [repeat-or-rotation] { $place } peut indiquer une répétition ou une rotation
        [unclear-layers] { $place } désigne des tranches différentes selon les notations
        [too-deep] { $place } dépasse la limite de { $most } parenthèses imbriquées
        [too-many-moves] { $place } dépasse la limite de { $most } mouvements
    }
typed-read-back = Rangée du haut : { $top }. Rangée du milieu : { $middle }. Rangée du bas : { $bottom }.
typed-usual-letters = U pour blanc, R pour rouge, F pour vert, D pour jaune, L pour orange et B pour bleu
typed-symbol-is = { $symbol } pour { $colour }
typed-legend = Je suppose les couleurs habituelles : { $pairs }.
typed-no-faces = Nomme les faces par les lettres U, R, F, D, L et B.
typed-no-order = { $text } n’est pas un ordre de faces. Donne une fois chacune des lettres U, R, F, D, L et B, comme dans ULFRBD.
typed-name-each-face = Chacune des six faces doit être nommée une fois.
typed-faces-missing = Il manque : { $missing }.
typed-faces-doubled = En double : { $doubled }.
layout-net-rows = les rangées du patron mises bout à bout
layout-in-order = des faces dans l’ordre { $order }
layout-side-by-side = des faces côte à côte dans l’ordre { $order }
layout-in-columns = des faces en colonnes dans l’ordre { $order }
layout-or-as = { $one } ou comme { $other }
typed-several-layouts = Ces cases donnent des cubes différents, selon qu’on les lit comme { $ways }.
    .command-line = Précise avec --order : les lettres des faces, comme dans --order ULFRBD, ou --order net.
layout-net = un patron dont les faces sont dans l’ordre { $order }
layout-rings-from-corner = des faces sans centre dans l’ordre { $order }, chacune dans le sens horaire depuis la case en haut à gauche
layout-rings-from-edge = des faces sans centre dans l’ordre { $order }, chacune dans le sens horaire depuis la case en haut au milieu
layout-rows-without-centres = des faces sans centre dans l’ordre { $order }, chacune rangée par rangée
typed-usual-centres-assumed = Les centres n’étant pas donnés, je suppose que le blanc est en haut et le vert à l’avant.
typed-ordered-centres-assumed = Les centres n’étant pas donnés, je suppose que celui de la première face est le plus petit symbole, et ainsi de suite.
layout-last-layer-rows = le dernier étage seul, avec la face du haut puis les rangées du haut des faces { $order }
layout-last-layer-from-above = le dernier étage seul, vu d’en haut
typed-front-centre-assumed = J’ai dû supposer le centre de la face avant. Si le tien est différent, termine en tournant la tranche du haut.
typed-read-as-pieces = Lu comme la liste des pièces aux emplacements { $order }.
typed-piece-miscount = Cette liste de pièces compte { counted-edges } et { counted-corners }. Donne 12 arêtes, puis 8 coins.
typed-unknowns-filled-in = { $count ->
        [one] La case marquée « ? » a été déduite des autres.
       *[other] Les { $count } cases marquées « ? » ont été déduites des autres.
    }
typed-unknowns-undecided = Plusieurs cubes conviennent, car les autres cases ne déterminent pas toutes celles marquées « ? ». Remplis-en quelques-unes.
typed-unknowns-unfit = Aucune couleur pour les cases marquées « ? » ne donne de vraies pièces, donc l’une des autres cases est fausse. Vérifie-les, ou remplis toutes les cases pour voir où est l’erreur.
typed-other-size = Il y a { $count } cases, comme sur un cube { $size }x{ $size }x{ $size }. Seul le 3x3x3 peut être résolu ici : donne ses 54 cases.
typed-left-out = Laissé de côté, car cela ne fait pas partie du cube : { $line }.
typed-read-as = Lu comme { $how }.
typed-stands-in = { $symbol } remplace { AS($colour, "le") }, et s’affiche avec la lettre { $letter }.
typed-mirror-image = Ces couleurs sont celles du cube habituel vu dans un miroir. Si ton cube est un cube habituel, il a été lu en miroir, et les mouvements seraient faux.
typed-named-by-centres = Les lettres ne correspondent pas aux centres, donc chaque case est nommée d’après son centre.
typed-stray = { $symbol } (case { $number })
typed-too-many-symbols = Un cube a six couleurs, mais il y a ici { $count } symboles. Vérifie { $strays } : il n’y a pas assez de { $short }.
target-unreachable = Aucune suite de mouvements ne mène à cette cible. { $fault }
target-from-solved = Aucun cube n’a été donné, donc les mouvements partent d’un cube résolu.
target-note = Pour la cible : { $note }
target-other-centres = Les centres de la cible ({ $centres }) ne sont pas ceux de ce cube ({ $held }), quelle que soit la façon de le tenir. Donne la cible avec les lettres des faces, ou dans les couleurs de ce cube.
target-unreadable = La cible doit être un cube, des mouvements, ou l’un de ces noms : { $names }. { $failure }
typed-moves-for-cube = { $text } est trop court pour un cube, qui a 54 cases.
    .command-line = Si ce sont des mouvements, mets --scramble devant.
typed-no-such-file = { $text } n’est ni un cube ni le nom d’un fichier existant.
typed-nothing-found = Aucun cube n’a été trouvé dans { $text }. Donne 54 cases sous forme de lettres de faces, de couleurs ou de six symboles au choix, avec les faces dans l’ordre U R F D L B, chacune rangée par rangée.
typed-not-six-kinds = Ces 54 cases ne sont pas de six sortes, ou il y a autre chose d’écrit entre elles. Utilise un symbole par couleur, et enlève le reste.
typed-several-cubes = Il y a ici les cases de { $count } cubes.
    .command-line = { one-cube-a-line }
typed-miscount = Il y a ici { counted-stickers }, mais un cube en a 54.
counted-stickers = { $count ->
        [1] une case
        [one] { $count } case
       *[other] { $count } cases
    }
typed-odd-line = La ligne ou l’argument { $line } en a { $count }.
typed-count-of = { $count } fois { $symbol }
typed-uneven = Chaque couleur devrait apparaître 9 fois, mais il y a { $counts }.
typed-give-all-faces = Donne les six faces, de neuf cases chacune.
typed-face-has = { AS($face, "face") } en a { $count }
typed-uneven-faces = Chaque face doit avoir 9 cases, mais { $faces }.
typed-no-cube = Aucun cube n’a été donné.
    .command-line = Donne ses 54 cases en arguments, avec --file FICHIER ou sur l’entrée standard, ou bien les mouvements qui l’ont mélangé avec --scramble MOUVEMENTS.

## Typing a cube face by face

interview-welcome =
    Tiens le cube comme tu veux, et retiens cette position de départ.
    Pour chaque face, tape ses neuf couleurs, rangée par rangée, en commençant en haut à gauche :
    par leur nom, ou par les lettres W (blanc), Y (jaune), R (rouge), O (orange), G (vert) et B (bleu).
    Tape « { word-undo } » pour revenir d’une face. Tu peux aussi coller tout un cube sur une seule ligne.
interview-front = Commence par la face qui est tournée vers toi.
interview-right = Garde le haut en haut, et tourne tout le cube pour que la face de droite vienne face à toi.
interview-same-way = Tourne encore tout le cube dans le même sens.
interview-top = Tourne-le encore une fois dans ce sens, pour revenir au départ. Puis bascule le haut vers toi.
interview-bottom = Rebascule-le en position de départ, et continue dans ce sens jusqu’à ce que le bas soit face à toi.
interview-from-start = { $face ->
        [front] Tiens le cube comme au départ.
        [top] Tiens le cube comme au départ, et bascule le haut vers toi.
        [bottom] Tiens le cube comme au départ, et bascule le bas vers toi.
       *[other] Tiens le cube comme au départ, et tourne-le, en gardant le haut en haut, jusqu’à ce que { named-face } soit devant toi.
    }
interview-face-number = Face { $number } sur 6.
interview-prompt = { CAPITAL(AS($face, "face")) }
interview-ended = La saisie s’est terminée avant { AS($face, "face") }. Recommence, ou donne le cube en argument.
interview-miscount = Tu as tapé { counted-stickers }, mais une face en a 9. Tape-la à nouveau, s’il te plaît.
typed-surplus = Cela fait { $count } sortes de cases, et un cube en a six. Vérifie { $strays }.
typed-word-on-face = { $word } sur { AS($face, "face") }
interview-other-words = Tape cette face avec les mêmes mots que les autres, ou retape-la à l’identique pour la garder.
interview-review = Appuie sur Entrée pour continuer, ou nomme une face pour la corriger
interview-faces = Les faces s’appellent avant, droite, arrière, gauche, haut et bas.
interview-you-typed = Tu as tapé :

## The page's first screen

web-title = cubesight : résous ton Rubik’s cube
web-description = Montre ton Rubik’s cube à la caméra, et laisse la voix te guider pour le résoudre.
web-headline = Résous ton Rubik’s cube, un mouvement à la fois
web-private = Tout se passe sur cet appareil. Aucune image n’en sort jamais.
web-step-show = Montre chaque face à la caméra
web-step-check = Vérifie les couleurs
web-step-turn = Suis les flèches et la voix
web-scan = Scanner mon cube
web-scan-new = Scanner un autre cube
web-carry-on = Reprendre
web-carry-on-earlier = Reprendre un cube plus ancien
web-timer = Me chronométrer
web-other-ways = Pas de caméra ? Des leçons ? Plus d’options

## Every screen of the page

web-home = Retour à l’accueil
web-menu = Menu
web-close = Fermer
web-dismiss = Fermer ce message
web-key = Touche : { $key }
web-try-again = Réessayer
web-cancel = Annuler

## The page's cube

web-net = Ton cube, déplié
web-palette = Couleurs
web-solid = Ton cube, comme tu le tiens
web-way = Comment tourner tout le cube
web-camera-far = La caméra est derrière le cube
web-camera-near = La caméra est de ton côté
web-cure-before = Maintenant
web-cure-after = À obtenir
web-on-top = en haut
web-facing-you = face à toi
web-progress = Mouvements faits
web-clock = Le chrono

## The page's camera

web-camera-waiting = J’attends la caméra
web-camera-starting = Autorise la caméra si on te le demande.
web-switch-camera = Autre caméra
web-use-photos = Avec des photos
web-paint = Le colorier
web-without-camera = Continuer sans caméra
web-watch = Suivre mes mouvements à la caméra
web-camera-refused = La caméra est bloquée pour cette page. Autorise-la dans les réglages à côté de l’adresse de la page, puis réessaie.
web-camera-missing = Aucune caméra n’a été trouvée. Branches-en une, ou continue sans caméra.
web-camera-busy = La caméra n’a pas pu démarrer. Ferme les autres applications ou onglets qui l’utilisent, puis réessaie.
web-camera-unplugged = La caméra s’est arrêtée. Rebranche-la. Rien n’est perdu.
web-camera-insecure = Les navigateurs n’autorisent la caméra que sur les pages dont l’adresse commence par https. Ouvre cette adresse-là, ou continue sans caméra.
web-camera-silent = La caméra ne donne aucune image. Ouvre son cache, ou choisis-en une autre.

## The page's photos, videos and files

web-reading = Lecture de tes images
web-unsure = J’ai encore un doute sur ce cube
web-add-photos = Ajouter des photos
web-use-camera = Avec la caméra
web-learn-colours = Retenir ces couleurs
web-no-answer = Rien de tout ça
web-photo-unreadable = Le fichier { $name } est endommagé, ou n’est pas une image que ce navigateur sait ouvrir. Utilise un JPEG ou un PNG.
web-photo-heic = Ce navigateur ne sait pas ouvrir { $name }. Enregistre la photo en JPEG, ou ouvre cette page dans Safari.
web-photo-huge = { $name } dépasse { $most } mégapixels. Utilise une copie plus petite.
web-video-unreadable = Le fichier { $name } est endommagé, ou n’est pas une vidéo que ce navigateur sait lire. Utilise des photos, ou un MP4.
web-video-long = { $name } dure plus de { $most } minutes. Ne garde que le passage où l’on voit le cube.
web-file-huge = { $name } dépasse { $most } Mio, et n’est ni une photo ni une vidéo. Choisis un autre fichier.
web-file-unreadable = Impossible d’ouvrir { $name }. Si c’est un dossier, choisis les photos qu’il contient.
web-too-many-files = Cela fait plus de { $most } fichiers. Six photos suffisent, une par face.

## The page's menu

web-this-cube = Ce cube
web-share = Copier un lien vers ce cube
web-link = Lien
web-link-copied = Le lien est copié.
web-link-to-copy = Voici le lien à copier.
web-ways-in = Donne-moi un cube
web-photos = Choisir des photos ou une vidéo
web-photos-note = Une photo par face, dans n’importe quel ordre.
web-paint-cube = Le colorier à la main
web-paste = Taper ou coller un cube
web-paste-how = Les couleurs de ses six faces, un mélange ou un lien
web-paste-read = Lire
web-calibrate = Apprends-moi d’autres couleurs
web-calibrate-how = Montre-moi chaque face de ton cube, et je retiendrai ses couleurs.
web-calibrate-names = Comment appelles-tu ses six couleurs ? Tu peux ne rien écrire.
web-calibrate-all-or-none = Nomme les six couleurs, ou aucune.
web-calibrate-start = Allumer la caméra
web-colour-number = Couleur { $number }
web-learn = Apprendre à le résoudre
web-learn-how = Je t’explique chaque étape sur ton propre cube. Ensuite tu essaies, et je te donne un indice dès que tu le demandes.
web-lesson = Quoi apprendre
web-pupil = Qui apprend ? Tu peux ne rien écrire.
web-learn-this = Apprendre sur ce cube
web-learn-scan = Scanner un cube pour apprendre
web-drill = M’exercer
web-drill-note = Essaie le cas que tu rates le plus.
web-save-lessons = Enregistrer mes progrès
web-settings = Réglages
web-language = Langue
web-method = Comment le résoudre
web-camera = Caméra
web-camera-front = Celle qui me fait face
web-camera-rear = Celle au dos
web-speak = Parler à voix haute
web-voice = Voix
web-voice-any = Une voix de cet appareil
web-voice-is-online = { $name } (en ligne : son éditeur reçoit les phrases)
web-rate = Vitesse de la voix
web-rate-slow = Lente
web-rate-usual = Normale
web-rate-fast = Rapide
web-rate-own = { $rate } mots par minute
web-letters = Lettres sur les couleurs
web-files = Enregistrer et ouvrir
web-open = Ouvrir un fichier
web-open-note = Un cube, une progression, des couleurs, des réglages ou tes propres séquences, y compris ceux du programme cubesight. Ou des temps de csTimer ou de Twisty Timer.
web-save-cube = Enregistrer ce cube
web-save-place = Enregistrer où j’en suis
web-save-profile = Enregistrer mes couleurs
web-save-times = Enregistrer mes temps
web-save-settings = Enregistrer les réglages
web-forget-colours = Oublier mes couleurs
web-forget-all = Tout oublier
web-forget-sure = Oublier tes cubes inachevés, tes temps, tes couleurs et tes réglages sur cet appareil ?

## Trouble on the page

web-no-voice = Ce navigateur n’a pas de voix française, alors suis l’écran.
web-only-online = Pour le français, ce navigateur n’a que des voix en ligne. Pour en utiliser une, choisis-la dans les réglages.
web-voice-blocked = Le navigateur attend que tu touches l’écran avant de parler.
web-hear = Parler
web-storage-failed = Le stockage de ce navigateur est plein ou bloqué : en rechargeant la page, tu perdrais ta progression. Tu peux continuer, et l’enregistrer dans un fichier depuis « Menu ».
web-crashed = Il y a eu un problème, et j’ai dû redémarrer. Ton cube est conservé.
web-old-browser = Cette page a besoin de JavaScript et d’un navigateur de 2024 ou plus récent. Mets le tien à jour, ou ouvre la page dans un autre.
web-unloaded = Une partie de la page ne s’est pas chargée. Vérifie ta connexion.
