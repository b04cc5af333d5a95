# German. Model-translated, and not yet checked by native speakers.

## The language itself

language-name = Deutsch
gap-between-sentences = {" "}
gap-in-a-list = {", "}
thousands = { $thousands }.{ $rest }
size-megabytes = { $megabytes } MB
size-gigabytes = { $whole },{ $hundredths } GB
list-or = { AS($others, $form) } oder { AS($last, $form) }
list-and = { AS($others, $form) } und { AS($last, $form) }

words-white = weiß, weiße, weißer, weißes, weißen, weiss, weisse, weisser, weisses, weissen
words-red = rot, rote, roter, rotes, roten
words-green = grün, grüne, grüner, grünes, grünen, gruen, gruene, gruener, gruenes, gruenen, grun, grune, gruner, grunes, grunen
words-yellow = gelb, gelbe, gelber, gelbes, gelben
words-orange = orange, oranger, oranges, orangen, orangene, orangener, orangenes, orangenen, orangefarben, orangefarbene, orangefarbener, orangefarbenes, orangefarbenen
words-blue = blau, blaue, blauer, blaues, blauen
words-top = oben, obere, oberste, oberseite
words-right = rechts, rechte
words-front = vorne, vorn, vordere, vorderseite
words-bottom = unten, untere, unterste, unterseite
words-left = links, linke
words-back = hinten, hintere, rückseite, rueckseite, ruckseite, hinterseite
word-undo = zurück

espeak-voice = de
# espeak-ng would read these loan words by German rules, and splits the last three in the wrong place.
espeak-spellings = orange=o-rangsche Orange=O-rangsche Etappe=E-Tappe Scan=Skänn Scann=Skänn scann=skänn Scramble=Skrämbel sandwich=Sändwitsch roundabout=Raundabaut Sune=Suhn unterste=untersste reihum=rei-um Ringtausch=Ring-Tausch

## Grammar

# Forms of a colour: "" is the noun (Weiß), "plain" the bare adjective (weiß), and "e", "en" and "es" the adjective with
# that ending. Those three end in their own blank, because an owner's name takes a hyphen there instead: "der weißen
# Mitte", "der Pink-Mitte". So the noun follows them with no blank, and they don't suit lists.
# Forms of a piece: "" is the nominative and accusative, and "en" the dative, both after an article. All are feminine.
# Forms of a face: "" is the adverb (links), "e" the nominative and accusative (linke Seite), "en" the dative and genitive.
#
# face Seite, layer Ebene, piece Stein, corner Ecke, edge Kante, centre Mitte, sticker Feld, slot Platz (Slot in CFOP),
# move Zug, turn Drehung, sequence and macro Zugfolge, set-up Vorbereitung, prime Strich, flip kippen, twist drehen or
# verdreht, cycle Ringtausch, scramble Scramble or mischen, cross Kreuz, daisy Gänseblümchen, hook Haken, grip Haltung,
# stage Etappe, step Schritt, guide Anleitung, inspection Inspektion, average Schnitt, mean Mittel.

## The beginner's method

beginner-goal-cross = Bau unten ein { AS($first, "es") }Kreuz. Jede seiner Kanten muss zur Mitte daneben passen.
beginner-goal-corners = Setz die vier { AS($first, "en") }Ecken ein. Damit ist die unterste Ebene fertig.
beginner-goal-middle = Setz die vier mittleren Kanten ein. Damit sind zwei Ebenen fertig.
beginner-goal-last-cross = Bau oben ein { AS($last, "es") }Kreuz. An den Seiten muss es noch nicht passen.
beginner-goal-last-face = Mach die ganze Oberseite { AS($last, "plain") }.
beginner-goal-last-corners = Bring die vier { AS($last, "en") }Ecken an ihre Plätze.
beginner-goal-last-edges = Bring die vier { AS($last, "en") }Kanten an ihre Plätze. Damit ist der Würfel fertig.
beginner-align-cross = Dreh die unterste Ebene, bis das Kreuz zu den Mitten passt.
beginner-make-room = Dreh die oberste Ebene so, dass vorne kein Blütenblatt ist. Das schafft Platz für die { $piece1 }.
beginner-spare-done = Dreh die { $piece1 } nach oben vorne. Dort ist keine fertige Kante unter ihr.
beginner-to-middle = Bei der { AS($piece1, "en") } zeigt { $first } zur Seite. Dreh sie zuerst in die mittlere Ebene.
beginner-lift-from-bottom = Hol die { $piece1 } von unten herauf. So wird sie zum Blütenblatt.
beginner-lift-from-middle = Hol die { $piece1 } aus der mittleren Ebene herauf. So wird sie zum Blütenblatt.
beginner-put-back = Die { $piece1 } ist in Sicherheit. Dreh jetzt die vordere Ebene zurück, dann ist die { $piece2 } wieder an ihrem Platz.
beginner-match-petal = Dreh die oberste Ebene, bis die { $piece1 } zur vorderen Mitte passt.
beginner-petal-down = Dreh die { $piece1 } hinunter ins Kreuz.
beginner-corner-out = Die { $piece1 } steckt unten vorne rechts fest. Hol sie nach oben.
beginner-corner-above = Dreh die oberste Ebene, bis die { $piece1 } vorne rechts über ihrem Platz steht.
beginner-corner-right = Die { $piece1 } steht über ihrem Platz, und { $first } zeigt nach rechts. Setz sie ein.
beginner-corner-left = Die { $piece1 } steht über ihrem Platz, und { $first } zeigt nach links. Setz sie ein.
beginner-corner-up = Die { $piece1 } steht über ihrem Platz, und { $first } zeigt nach oben. Dafür brauchst du die Zugfolge dreimal. Jetzt kommt das erste Mal.
beginner-corner-again = Jetzt kommt das zweite Mal für die { $piece1 }.
beginner-corner-last = Beim dritten Mal landet die { $piece1 } an ihrem Platz.
beginner-edge-out = Die { $piece1 } steckt vorne rechts fest. Hol die Ecke unter ihr heraus.
beginner-edge-match = Dreh die oberste Ebene, bis die { $piece1 } zur vorderen Mitte passt.
beginner-edge-away-left = Die { $piece1 } gehört nach rechts. Dreh sie deshalb nach links weg.
beginner-edge-away-right = Die { $piece1 } gehört nach links. Dreh sie deshalb nach rechts weg.
beginner-edge-right = Hol die Ecke vorne rechts heraus, damit sie die { $piece1 } abholen kann.
beginner-edge-left = Hol die Ecke vorne links heraus, damit sie die { $piece1 } abholen kann.
beginner-corner-back = Setz die { $piece2 } mit der anderen Hand wieder ein. Dabei wandert auch die { $piece1 } mit.
beginner-dot = Keine Kante ist oben { AS($last, "plain") }: Das ist ein Punkt. Die Zugfolge macht daraus einen Haken.
beginner-hook = Die { AS($last, "en") }Kanten bilden einen Haken. Lass ihn nach hinten und nach links zeigen, dann macht die Zugfolge daraus eine Linie.
beginner-line = Die { AS($last, "en") }Kanten bilden eine Linie. Halte sie quer, von links nach rechts, dann macht die Zugfolge daraus ein Kreuz.
beginner-fish = Eine Ecke ist oben { AS($last, "plain") }: Das ist ein Fisch. Sein Kopf muss vorne links sein. An der Ecke vorne rechts zeigt { $last } zu dir.
beginner-other-fish = Eine Ecke ist oben { AS($last, "plain") }: Das ist ein Fisch, aber von der anderen Sorte. Sein Kopf muss hinten rechts sein.
beginner-two-corners = Zwei Ecken sind oben { AS($last, "plain") }. Halte den Würfel so, dass an der Ecke vorne links { $last } zu dir zeigt, und mach einen Fisch.
beginner-no-corner = Keine Ecke ist oben { AS($last, "plain") }. Halte den Würfel so, dass an der Ecke vorne links { $last } nach links zeigt, und mach einen Fisch.
beginner-align-corners = Dreh die oberste Ebene, bis die Ecken zu den Seiten passen.
beginner-headlights = Zwei Ecken zeigen auf einer Seite dieselbe Farbe, wie Scheinwerfer. Halte sie nach hinten.
beginner-no-headlights = Keine Seite hat zwei Ecken in derselben Farbe. Die Zugfolge sorgt für so ein Paar.
beginner-no-side = Ringsum ist noch keine Seite fertig. Die Zugfolge macht eine fertig.
beginner-one-side = Eine Seite ist fertig. Halte sie nach hinten und tausch die anderen drei Kanten reihum.
beginner-macro-righty = Holt die Ecke unten vorne rechts heraus oder setzt dort eine ein. Rechte Hand: hoch, schieben, runter, zurückschieben.
beginner-macro-lefty = Das Spiegelbild von righty, für vorne links. Linke Hand: hoch, schieben, runter, zurückschieben.
beginner-macro-sandwich = Kippt zwei obere Kanten. Das ist righty zwischen zwei Drehungen der vorderen Ebene.
beginner-macro-sune = Dreht drei obere Ecken. Die rechte Ebene geht zweimal hoch und runter, die oberste dabei einmal ganz herum.
beginner-macro-anti-sune = Sune rückwärts, für den anderen Fisch.
beginner-macro-headlights = Tauscht drei obere Ecken reihum und lässt die Oberseite einfarbig.
beginner-macro-roundabout = Tauscht drei obere Kanten reihum und lässt die hintere stehen.

## CFOP

cfop-goal-cross = Bau unten das { AS($first, "e") }Kreuz, mit möglichst wenigen Zügen.
cfop-goal-first-pair = Verbinde irgendeine { AS($first, "e") }Ecke mit ihrer mittleren Kante und setz beide zusammen ein.
cfop-goal-next-pair = Verbinde noch eine { AS($first, "e") }Ecke mit ihrer Kante und setz beide ein.
cfop-goal-last-pair = Setz das letzte Paar ein. Damit sind zwei Ebenen fertig.
cfop-goal-oll = Mach mit einer einzigen Zugfolge die ganze Oberseite { AS($last, "plain") }.
cfop-goal-pll = Bring mit einer einzigen Zugfolge alle Steine der obersten Ebene an ihre Plätze.
cfop-cross = Kürzer als so geht das { AS($first, "e") }Kreuz nicht.
cfop-take-out = Die { $piece1 } steckt vorne rechts im Slot eines anderen Paars. Hol sie heraus.
cfop-join = Bring die { $piece1 } und die { $piece2 } in Stellung. Ihr Slot ist dabei vorne rechts.
cfop-insert = Setz die { $piece1 } und die { $piece2 } vorne rechts in ihren Slot ein.
cfop-align-case = Dreh die oberste Ebene so, dass der Fall für seine Zugfolge richtig liegt.
cfop-oll = Dreh alle { AS($last, "en") }Felder nach oben.
cfop-pll = Bring die { AS($last, "en") }Steine an ihre Plätze.
cfop-align-layer = Dreh die oberste Ebene, bis sie passt.
cfop-oll-dot = Für eine Oberseite, auf der keine Kante stimmt: ein Punkt.
cfop-oll-line = Für eine Oberseite, auf der zwei gegenüberliegende Kanten stimmen: eine Linie.
cfop-oll-hook = Für eine Oberseite, auf der zwei benachbarte Kanten stimmen: ein Haken.
cfop-oll-cross = Für eine Oberseite, auf der alle vier Kanten stimmen: ein Kreuz.
cfop-pll-edges = Für eine Ebene, deren Ecken auf allen vier Seiten zusammenpassen.
cfop-pll-adjacent = Für eine Ebene, deren Ecken auf einer Seite zusammenpassen.
cfop-pll-diagonal = Für eine Ebene, deren Ecken auf keiner Seite zusammenpassen.

## The command line

label-unsure = Nicht sicher:
label-error = Fehler:
output-failed = Das Ergebnis lässt sich nicht schreiben: { $error }. Leite die Ausgabe woandershin.
profile-done-without = Stattdessen gelten die eingebauten Farben.
no-such-colour = Dieser Würfel hat keine Farbe „{ $wanted }“.
    .command-line = Gib bei --first-colour { $known } an.
scan-file-unsettled = { $name } enthält einen Scan, der offenlässt, welcher Würfel es ist.
    .command-line = Vervollständige ihn mit `cubesight scan { $file }` und weiteren Fotos oder mit --camera.
# These stand for a file's name, which is why that always begins its sentence.
source-arguments = Die Befehlszeile
source-standard-input = Die Standardeingabe
typed-is-picture = { $name } enthält ein Bild und keinen Text.
    .command-line = Fotos liest du mit `cubesight scan` ein.
typed-is-video = { $name } enthält ein Video und keinen Text.
    .command-line = Speichere es und übergib die Datei an `cubesight scan`.
source-unreadable = { $name } lässt sich nicht lesen: { $error }. Gib den Würfel auf anderem Weg an.
cube-file-unreadable = { $path } lässt sich nicht lesen: { $cause }. Gib eine Textdatei an, in der der Würfel steht.
cause-folder = Das ist ein Ordner
cause-no-such-file = Diese Datei gibt es nicht
batch-line-too-long = Die Zeile ist länger als { $most } MiB. Schreib jeden Würfel in eine eigene Zeile.
batch-no-threads = { $workers ->
        [one] Der Thread lässt
       *[other] { $workers } Threads lassen
    } sich nicht starten: { $error }. Verringere --threads.
batch-worker-failed = Ein Arbeitsthread ist ausgefallen. Bitte melde diesen Fehler.
resume-with-cube = --resume macht mit dem letzten Würfel weiter. Lass eins von beiden weg.
resume-is-possible = Es gibt eine angefangene Anleitung. Mit `cubesight guide --resume` setzt du sie fort.
recording-ended = Die Aufnahme war zu Ende, bevor der letzte Zug zu sehen war. Als Nächstes war dran: { $next }
guide-stopped = Angehalten.
    .command-line = So machst du hier weiter: cubesight guide --resume
scan-kept-good-one = { $path } enthält einen guten Scan. Er bleibt erhalten, und der neue wird nicht gespeichert.
    .command-line = Wähle einen anderen Namen oder ersetze ihn mit --force.
scan-saved = Der Scan ist in { $path } gespeichert.
scan-pictures-saved = Bilder der Auswertung sind in { $folder } gespeichert.
man-written = { $count ->
        [one] Eine Seite wurde
       *[other] { $count } Seiten wurden
    } in { $folder } gespeichert.
man-no-such-command = Den Befehl „{ $name }“ gibt es nicht. `cubesight --help` zeigt alle Befehle.

## Solutions in print

lesson-done = schon erledigt
lesson-hold = Halte { $top } nach oben und { $front } nach vorne.
lesson-regrip = Halte { $top } nach oben und { $front } nach vorne ({ $rotations }).
lesson-macro = Zugfolge { $name }:
lesson-looks-worse = Der Würfel sieht jetzt erst einmal schlimmer aus. Mach weiter: Ein späterer Schritt bringt das in Ordnung.
report-solved = Dieser Würfel ist gelöst.
report-solvable = Dieser Würfel lässt sich lösen.
report-facelets = Felder: { $facelets }
report-impossible = Dieser Würfel lässt sich nicht lösen.
report-see-brackets = Schau dir die Felder in Klammern an.
report-once-mended = Nach der Reparatur:
report-shows-pattern = Der Würfel zeigt das Muster schon: Es ist kein Zug nötig.
report-no-turns = Der Würfel ist gelöst: Es ist kein Zug nötig.
report-length = { $pattern ->
        [yes] Das Muster
       *[no] Gelöst
    } in { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }{ $proof ->
        [proved] , kürzer geht es nicht:
        [unproved] , bisher das Beste, aber vielleicht geht es kürzer:
       *[none] :
    }
report-quarter-turns = Vierteldrehungen, wenn eine halbe Drehung doppelt zählt: { $count }
report-alternatives = Weitere Lösungen, die kürzeste zuerst:
report-directions = Halte ihn weiter so. Links, rechts, oben und unten gelten von dir aus gesehen.
batch-no-turns = Es ist kein Zug nötig.
batch-unproved = Vielleicht geht es kürzer.
labelled = { $label }: { $text }

## The cube's parts

# A lone 1 would be spoken as "eins".
moves = { $count ->
        [one] ein Zug
       *[other] { $count } Züge
    }
colour = { $form ->
        [plain] { colour-adjective }
        [e] { colour-stem }e{" "}
        [en] { colour-stem }en{" "}
        [es] { colour-stem }es{" "}
       *[other] { CAPITAL(colour-adjective) }
    }
colour-adjective = { $colour ->
       *[white] weiß
        [red] rot
        [green] grün
        [yellow] gelb
        [orange] orange
        [blue] blau
    }
colour-stem = { $colour ->
        [orange] orang
       *[other] { colour-adjective }
    }
own-colour = { $form ->
        [e] { $name }-
        [en] { $name }-
        [es] { $name }-
       *[other] { $name }
    }
# Nouns, since they become an owner's names.
unusual-colour = { $colour ->
       *[black] Schwarz
        [grey] Grau
        [brown] Braun
        [purple] Lila
        [lilac] Flieder
        [pink] Rosa
        [magenta] Magenta
        [turquoise] Türkis
        [light-blue] Hellblau
        [mint] Mint
        [peach] Pfirsich
        [cream] Creme
        [dark-red] Dunkelrot
        [dark-green] Dunkelgrün
        [olive] Oliv
    }
face = { $form ->
        [e] { side }
        [en] { $face ->
            [left] linken Seite
            [right] rechten Seite
           *[other] { side }
        }
       *[other] { on-face }
    }
side = { $face ->
       *[top] Oberseite
        [right] rechte Seite
        [front] Vorderseite
        [bottom] Unterseite
        [left] linke Seite
        [back] Rückseite
    }
on-face = { $face ->
       *[top] oben
        [right] rechts
        [front] vorne
        [bottom] unten
        [left] links
        [back] hinten
    }
place = { $place ->
       *[top-front-right] oben vorne rechts
        [top-front-left] oben vorne links
        [top-front] oben vorne
        [top-back-right] oben hinten rechts
        [top-back-left] oben hinten links
        [top-back] oben hinten
        [top-right] oben rechts
        [top-left] oben links
        [top] oben
        [bottom-front-right] unten vorne rechts
        [bottom-front-left] unten vorne links
        [bottom-front] unten vorne
        [bottom-back-right] unten hinten rechts
        [bottom-back-left] unten hinten links
        [bottom-back] unten hinten
        [bottom-right] unten rechts
        [bottom-left] unten links
        [bottom] unten
        [front-right] vorne rechts
        [front-left] vorne links
        [front] vorne
        [back-right] hinten rechts
        [back-left] hinten links
        [back] hinten
        [right] rechts
        [left] links
    }
corner-by-colours = { AS($first, "plain") }-{ AS($second, "plain") }-{ $form ->
        [en] { AS($third, "en") }
       *[other] { AS($third, "e") }
    }Ecke
edge-by-colours = { AS($first, "plain") }-{ $form ->
        [en] { AS($second, "en") }
       *[other] { AS($second, "e") }
    }Kante
colour-on-face = { $colour } { on-face }

## Impossible cubes

piece-at-place = { AS($piece, $form) } { $place }
fault-colour-twice = Die { $piece } kann es nicht geben: Sie hat zweimal { $colour }.
fault-opposite-colours = Die { $piece } kann es nicht geben: { $one } und { $other } gehören auf gegenüberliegende Seiten.
fault-mirrored-corner = Die { $piece } kann es nicht geben: Ihre Farben laufen falsch herum.
sticker-at-centre = die Mitte der { AS($face, "en") }
sticker-at = das Feld in Reihe { $row }, Spalte { $column } der { AS($face, "en") }
diagnosis-broken = Alle Steine gibt es wirklich. Der Würfel ist also wohl heruntergefallen oder wurde auseinandergebaut. Prüfe, ob er richtig gelesen wurde, bevor du ihn reparierst.
diagnosis-no-correction = Keine kleine Korrektur macht ihn lösbar. Vergleiche jede Seite mit deinem Würfel und prüfe, wie herum sie gelesen wurde.
diagnosis-moved-stickers = Wenn dein Würfel wirklich so aussieht, wurden Aufkleber oder die Kappen der Mitten vertauscht.
fault-count = { $count ->
        [one] Es gibt nur ein { AS($colour, "es") }Feld statt 9.
       *[other] Es gibt { $count } { AS($colour, "e") }Felder statt 9.
    }
fault-opposite-centres = Die Ecken passen nicht zu den Mitten: Zwei gegenüberliegende Mitten sind vertauscht.
fault-misplaced-centres = Die Mitten { $faces } passen nicht zu den Steinen um sie herum.
fault-twin-centres = { $count ->
        [2] Die Mitten { $faces } sind beide { AS($colour, "plain") }.
       *[other] Die Mitten { $faces } sind alle { AS($colour, "plain") }.
    }
fault-doubled-piece = { $count ->
        [2] Die { $piece } kommt zweimal vor: { $places }.
       *[other] Die { $piece } kommt { $count }-mal vor: { $places }.
    }
fault-twist = Eine Ecke ist verdreht, und das lässt sich mit Zügen nicht beheben.
fault-flip = Eine Kante ist gekippt, und das lässt sich mit Zügen nicht beheben.
fault-parity = Zwei Steine sind vertauscht, und das lässt sich mit Zügen nicht beheben.
cure-twist = Dreh die { $piece } an ihrem Platz um ein Drittel { $clockwise ->
       *[yes] im Uhrzeigersinn
        [no] gegen den Uhrzeigersinn
    }, sodass { $result } liegt.
cure-flip = Bau die { $piece } aus und setz sie andersherum wieder ein, sodass { $result } liegt.
cure-exchange = Bau die { $first } und die { $second } aus und vertausche sie. Danach muss die erste { $first_result } haben und die zweite { $second_result }.
cure-caps = Hier kannst du genauso gut die Kappen von vier Mitten umstecken, und zwar so: { $caps }.
cure-caps-instead = Wenn die Kappen der Mitten abgehen, kannst du stattdessen vier davon umstecken, und zwar so: { $caps }.
cure-then-read-again = Scanne den Würfel danach noch einmal.
cure-once-recapped = Wenn du die Kappen umsteckst, hat der Würfel eine andere Lösung:
misread-upside-down = auf dem Kopf stehend
misread-sideways = quer
misread-mirrored = spiegelverkehrt von rechts nach links
misread-last-row-first = von der letzten zur ersten Reihe
misread-by-columns = spaltenweise
misread-sideways-mirrored = quer und spiegelverkehrt
put-right-clockwise = um ein Viertel im Uhrzeigersinn gedreht
put-right-half-round = halb herumgedreht
put-right-counterclockwise = um ein Viertel gegen den Uhrzeigersinn gedreht
put-right-mirrored = zurückgespiegelt
correction-one-sticker = Ist { $place } vielleicht { AS($is, "plain") } statt { AS($was, "plain") }? Dann lässt sich der Würfel lösen.
correction-two-stickers = Ist { $first } vielleicht { AS($was_second, "plain") } und { $second } dafür { AS($was_first, "plain") }? Vertauscht man die beiden, lässt sich der Würfel lösen.
correction-one-face = Wurde die { AS($face, "e") } { $cause } gelesen? Wenn sie { $correction } wird, lässt sich der Würfel lösen.
correction-every-face = Wurden alle Seiten { $cause } gelesen? Wenn jede { $correction } wird, lässt sich der Würfel lösen.
correction-two-faces = Wurden die { AS($one, "e") } und die { AS($other, "e") } verwechselt? Vertauscht ergeben sie einen lösbaren Würfel.
face-put-right = die { AS($face, "e") } { $correction }
correction-several-faces = Wurden manche Seiten falsch herum gelesen? Wenn { $list } wird, lässt sich der Würfel lösen.
correction-centres = Liegen die Mitten vielleicht so: { $centres }? Dann lässt sich der Würfel lösen.

## Photos and videos

folder-too-many = Der Ordner { $folder } enthält mehr als { $photo_limit } Fotos. Leg die Fotos des Würfels in einen eigenen Ordner.
folder-no-photos = Der Ordner { $folder } enthält keine Fotos. Gib den Ordner an, in dem sie direkt liegen, oder bei einem Video die Datei selbst.
photo-is-folder = { $path } ist ein Ordner. Gib die Fotos darin an.
photo-empty = { $path } ist leer. Kopiere das Foto noch einmal oder lade es neu herunter.
photo-heic = { $path } ist ein HEIC- oder AVIF-Foto.
photo-needs-converter = Zum Lesen von HEIC und AVIF ist das Programm heif-convert nötig. { $system ->
        [windows] Nimm es in PATH auf oder exportiere solche Fotos als JPEG.
       *[other] Installiere es mit `{ $install }` oder exportiere solche Fotos als JPEG.
    }
photo-heic-no-codec = { $path } lässt sich nicht lesen, weil diesem heif-convert der Codec dafür fehlt. Exportiere das Foto als JPEG oder installiere den Codec: libheif-plugin-libde265 und libheif-plugin-dav1d unter Debian und Ubuntu, libheif-freeworld unter Fedora.
photo-other-format = { $path } hat das Format { $format }, das cubesight nicht lesen kann. Speichere das Bild als JPEG oder PNG.
photo-piped = { $path } ist eine Pipe, und daraus lässt sich nur ein Foto lesen. Speichere das Video oder den Scan und gib die Datei an.
photo-is-video = { $path } ist ein Video und kein Foto.
    .command-line = Übergib es an `cubesight scan`.
photo-no-picture = { $path } ist kein Bild. Gib Fotos im Format JPEG, HEIC, PNG, WebP, AVIF, TIFF, GIF oder BMP an.
photo-too-many-bytes = { $path } ist größer als die erlaubten { $most } MB. { photo-save-smaller }
photo-too-many-pixels = { $path } hat { $width }x{ $height } Pixel, erlaubt sind höchstens { $most } Megapixel. { photo-save-smaller }
photo-too-much-memory = { $path } bräuchte beim Dekodieren zu viel Arbeitsspeicher. { photo-save-smaller }
photo-cut-off = { $path } ist unvollständig: Das Ende des Bildes fehlt. Kopiere es noch einmal oder lade es neu herunter.
photo-undecodable = { $path } ist beschädigt oder hat ein seltenes Format ({ $error }). Kopiere das Bild noch einmal oder speichere es in einem Bildbetrachter neu.
photo-colourless = { $path } ist ein Schwarz-Weiß-Bild. Nimm ein Farbfoto.
photo-save-smaller = Speichere eine kleinere Kopie: 2000 Pixel Breite reichen völlig.
video-needs-ffmpeg = Zum Lesen eines Videos ist das Programm ffmpeg nötig. Installiere es mit `{ $install }`.
video-ffmpeg-broken = Das Programm ffmpeg lässt sich nicht starten: { $error }. Installiere es neu.
video-codec-missing = { $path } lässt sich nicht lesen, weil diesem ffmpeg der Codec { $codec } fehlt. Installiere ein vollständiges ffmpeg, unter Fedora das von RPM Fusion, oder gib Fotos an.
video-too-large = { $path } hat eine höhere Auflösung als die erlaubten 8K. Speichere eine kleinere Kopie.
video-piped = { $path } ist keine Datei, daher lässt sich daraus kein Video lesen. Speichere das Video und gib die Datei an.
video-cut-off = { $path } ist unvollständig: Das Ende des Videos fehlt. Kopiere es noch einmal oder nimm es neu auf.
video-no-pictures = { $path } enthält keine Bilder. Gib ein Video des Würfels an.
video-unreadable = { $path } lässt sich nicht als Video lesen ({ $reason }). Kopiere es noch einmal oder speichere es als MP4.

## The camera

camera-named-failure = { $name }: { $failure }
camera-sends = { $name } liefert { $mode }.
camera-in-use = Die Kamera { $name } wird verwendet.
camera-allow = Erlaube den Zugriff auf die Kamera in dem Fenster, das macOS geöffnet hat.
camera-colourless = Ihr Bild hat keine Farben, wie bei einer Infrarotkamera. Damit lässt sich kein Würfel lesen.
    .command-line = Wähle mit --camera eine andere oder scanne mit Fotos.
camera-dark = Ihr Bild ist dunkel: Öffne ihre Abdeckung oder mach mehr Licht.
camera-burnt = Ihr Bild ist überbelichtet: Dreh sie vom Licht weg.
camera-blurred = Ihr Bild ist unscharf: Putz die Linse oder stell sie scharf.
camera-mode = { $width }x{ $height } { $pixel_format } mit { $rate ->
        [one] einem Bild
       *[other] { $rate } Bildern
    } pro Sekunde
camera-crashes = Die Kamera ist ausgefallen: Ihr Treiber hat einen unerwarteten Fehler gemeldet. Steck sie aus und wieder ein.
    .command-line = Oder wähle mit --camera eine andere.
camera-none = Es wurde keine Kamera gefunden. Schließ eine an. Ohne Kamera scanne Fotos mit `cubesight scan FOLDER` und lass sonst `--watch` weg.
camera-bare-sensor = Die einzige Kamera ist ein reiner Sensor wie Intels IPU6, an dessen Bilder nur libcamera herankommt. Schließ eine USB-Webcam an. Ohne Kamera scanne Fotos mit `cubesight scan FOLDER` und lass sonst `--watch` weg.
camera-no-such = Es gibt keine Kamera „{ $asked }“.
    .command-line = Gib bei --camera eine von diesen an: { $cameras }.
camera-several = Zu „{ $asked }“ passen mehrere Kameras.
    .command-line = Gib bei --camera eine dieser Nummern an: { $cameras }.
camera-forbidden = Dir fehlt die Berechtigung für die Kamera. { $system ->
        [macos] Erlaube deinem Terminal den Zugriff unter Systemeinstellungen > Datenschutz & Sicherheit > Kamera.
        [windows] Erlaube Desktop-Apps den Zugriff unter Einstellungen > Datenschutz und Sicherheit > Kamera.
       *[linux] Tritt mit `sudo usermod -aG video $USER` der Gruppe video bei und melde dich dann neu an.
    }
camera-busy = Die Kamera ist belegt: Ein anderes Programm benutzt sie, etwa ein Videoanruf oder ein Browser-Tab. Schließ dieses Programm.
camera-unplugged = Die Kamera wurde ausgesteckt. Steck sie wieder ein.
camera-stalled = Die Kamera hängt: Sie liefert keine Bilder. Ist sie zugeklappt, abgedeckt oder an ihrem Schalter gesperrt? Wenn nicht, steck sie aus und wieder ein.
camera-covered = Die Kamera sieht nur Schwarz. Ist sie zugeklappt oder abgedeckt? Wenn nicht, mach Licht an.
camera-broken = Die Kamera liefert fehlerhafte Bilder. Schließ sie ohne Hub direkt am Computer an oder probier ein anderes Kabel.
camera-no-mode = Die Kamera bietet keine Farbbilder in MJPEG, YUYV, NV12 oder YU12 an.
    .command-line = Wähle mit --camera eine andere oder scanne mit Fotos.
camera-failed = Die Kamera ist ausgefallen ({ $text }). Steck sie aus und wieder ein oder wähle mit --camera eine andere.

## Checking the computer

doctor-check = { doctor-topic }, { doctor-level }: { $message }
doctor-topic = { $topic ->
       *[camera] Kamera
        [display] Anzeige
        [voice] Stimme
        [sound] Ton
        [photos] Fotos
        [video] Video
        [profiles] Profile
        [tables] Tabellen
    }
doctor-level = { $level ->
       *[ok] OK
        [note] Hinweis
        [problem] Problem
    }
doctor-sound = Ton lässt sich abspielen.
doctor-photos = HEIC- und AVIF-Fotos werden mit { $converter } gelesen.
doctor-video = Videos werden mit { $ffmpeg } gelesen.
doctor-window = Ein Fenster lässt sich öffnen.
doctor-display-broken = Die Anzeige lässt sich nicht öffnen. Prüfe { $variable } oder führe unter Debian und Ubuntu `sudo apt install { $packages }` aus.
doctor-no-display = Es gibt keine grafische Anzeige, daher laufen Scans im Terminal. Für das Fenster musst du von einem Desktop aus starten.
doctor-voice = { $name } spricht.
doctor-natural-voice = `cubesight voice install` richtet eine natürlichere Stimme ein.
doctor-voice-untried = { $name } ist vorhanden, schreibt aber keine Datei. Daher gab es keinen Test, und --audio funktioniert nicht.
doctor-profile = „{ $name }“ liegt in { $path }.
doctor-no-profile = Es ist keins gespeichert, und die meisten Würfel brauchen auch keins. Führe bei ungewöhnlichen Farben `cubesight calibrate` aus.
doctor-table = Die große Tabelle für { $method } ({ $size }) liegt in { $place }.

## Stored files

damage-on-line = Zeile { $line }: { $cause }
damage-other-kind = Das ist eine andere Art von Datei
damage-scan-colours = Die Farben bestehen nicht aus 54 der Buchstaben W, Y, R, O, G und B
damage-scan-pictures = Die Bilder sind beschädigt
scan-file-newer = { $name } enthält einen gespeicherten Scan der Version { $version }, aber dieses cubesight liest nur bis Version { $newest }. Aktualisiere cubesight.
scan-file-damaged = { $name } enthält keinen vollständigen gespeicherten Scan: { $cause }.
    .command-line = Scanne den Würfel noch einmal mit --save.
place-file-newer = { $name } enthält eine angefangene Anleitung der Version { $version }, aber dieses cubesight liest nur bis Version { $newest }. Daran wurde nichts geändert. Aktualisiere cubesight.
place-file-damaged = { $name } enthält keine Anleitung, die sich fortsetzen lässt: { $cause }.
    .command-line = Scanne den Würfel mit `cubesight scan` so, wie er jetzt ist.
damage-no-such-version = Eine Version { $other } gibt es nicht
damage-slack = `slack` muss zwischen 0.1 und 10 liegen
damage-scheme = `scheme` muss jeden der Buchstaben W, R, G, Y, O und B einmal enthalten
damage-rgb = `rgb` in [{ $table }] muss aus drei Zahlen von 0 bis 999 bestehen
colour-name-unfit = „{ $name }“ geht nicht, denn ein Farbname beginnt mit einem Buchstaben und hat höchstens { $longest_name } Zeichen
colour-names-unfit = Diese Farben lassen sich nicht verwenden: { $why }. Gib sechs verschiedene Namen an.
colour-name-twice = Zwei Farben heißen „{ $name }“

## Files

camera-not-built = Dieses cubesight wurde ohne Kameraunterstützung gebaut. Installiere es mit seinen Standard-Features.
camera-waiting = Ich warte auf die Kamera.
camera-faces-kept = Die bisherigen Seiten bleiben erhalten.
camera-keys-work = Die Tasten funktionieren weiterhin.
search-bounds = Mindestens { $at_least ->
        [one] ein Zug ist
       *[other] { $at_least } Züge sind
    } nötig. Bisher am besten, mit { $length }: { $best }
search-clock = Die Suche läuft seit { $seconds } s. Strg+C nimmt die bisher beste Lösung.
file-missing = { $path } gibt es nicht. Prüfe den Namen und den Ordner.
file-forbidden = { $path } darfst du nicht lesen. Prüfe die Zugriffsrechte.
file-unreadable = { $path } lässt sich nicht lesen: { $error }. Prüfe den Namen und den Datenträger.
no-home-folder = Es gibt keinen persönlichen Ordner. Setze { $variable } auf einen Ordner für die Dateien von cubesight.
output-named-twice = { $path } ist für zwei Ausgaben angegeben. Gib jeder eine eigene Datei.
output-unwritable = { $path } lässt sich nicht schreiben: { $error }. Wähle einen Ort mit Schreibrecht und genug Platz.
output-is-folder = { $path } ist ein Ordner. Gib eine Datei an, in die geschrieben werden soll.
output-read-only = { $path } ist schreibgeschützt und wurde nicht verändert.
    .command-line = Wähle einen anderen Namen oder ersetze die Datei mit --force.
output-newer = { $path } stammt von einem neueren cubesight und wurde nicht verändert.
    .command-line = Aktualisiere cubesight, wähle einen anderen Namen oder ersetze die Datei mit --force.
output-other-kind = { $path } ist { $kind ->
       *[scan] kein gespeicherter Scan
        [profile] kein lesbares Profil
        [sound] keine Tondatei von cubesight
        [table] keine Tabelle mit Übungszeiten
        [page] keine Handbuchseite von cubesight
        [picture] kein von cubesight gezeichnetes Bild
    } und wurde nicht verändert.
    .command-line = Wähle einen anderen Namen oder ersetze die Datei mit --force.
scan-file-too-large = { $name } ist mit über { $most } MiB zu groß für einen gespeicherten Scan.
    .command-line = Scanne den Würfel noch einmal mit --save.
place-none = Es gibt keine angefangene Anleitung zum Fortsetzen.
    .command-line = Beginne eine mit `cubesight scan`.
place-unwritable = Der Stand der Anleitung lässt sich nicht in { $path } speichern: { $error }. Prüfe, ob der Ordner beschreibbar ist und genug Platz hat.
settings-too-large = Die Einstellungsdatei { $path } ist größer als { $most } KB. Korrigiere oder lösche sie.
settings-read-only = Die Einstellungsdatei { $path } ist schreibgeschützt, daher wurde die Einstellung nicht gespeichert. Heb den Schreibschutz auf.
settings-unwritable = Die Einstellung lässt sich nicht in { $path } speichern: { $error }. Prüfe diesen Ordner und den freien Speicherplatz.
settings-unknown-language = In den Einstellungen steht die Sprache „{ $wanted }“, es muss aber { $known } sein. Bis das stimmt, gilt die Sprache des Systems.
settings-done-without = Bis dahin wird keine Einstellung verwendet.
settings-newer = Die Einstellungsdatei { $path } hat Version { $version }, und dieses cubesight liest Version { $newest }. Aktualisiere cubesight.
settings-damaged = Die Einstellungsdatei { $path } enthält einen Fehler: { $cause }. Korrigiere oder lösche diese Zeile.
practice-unreadable = { $path } lässt sich nicht lesen: { $error }. Behebe das oder setze XDG_DATA_HOME auf einen anderen Ordner.
practice-newer = { $path } enthält Ergebnisse im Format { $version }, und dieses cubesight kennt Format { $newest }. Die Datei ist unverändert. Aktualisiere cubesight.
practice-unwritable = { $path } lässt sich nicht schreiben: { $error }. Behebe das oder setze XDG_DATA_HOME auf einen anderen Ordner.
practice-damaged-lines = { $more ->
        [0] Zeile { $first } in { $path } ist unlesbar und wird nicht mitgezählt.
        [one] Zeile { $first } und eine weitere in { $path } sind unlesbar und werden nicht mitgezählt.
       *[other] Zeile { $first } und { $more } weitere in { $path } sind unlesbar und werden nicht mitgezählt.
    } Korrigiere oder lösche, was dort steht.

## Profiles

profile-built-in = Die eingebauten Farben lassen sich nicht ersetzen. Wähle einen anderen Namen.
profiles-unlistable = Die Profile in { $folder } lassen sich nicht auflisten: { $error }.
profile-is-file = „{ $name }“ ist eine Datei und kein Profilname. Lösche sie wie jede andere Datei.
profile-unremovable = { $path } lässt sich nicht löschen: { $error }.
profile-included = „{ $name }“ gehört zu cubesight und lässt sich nicht löschen.
profile-name-unfit = „{ $name }“ geht nicht als Profilname. Verwende bis zu 100 Buchstaben, Ziffern, Leerzeichen und Bindestriche oder gib eine .toml-Datei an.
profile-unreadable = Das Profil { $path } lässt sich nicht lesen: { $error }.
    .command-line = Wähle mit --profile ein anderes.
damage-empty = Die Datei ist leer
damage-too-large = Die Datei ist größer als { $most } KiB
profile-newer = Das Profil { $path } hat Version { $version }, und dieses cubesight liest nur Version { $newest }. Es wurde nicht verändert. Aktualisiere cubesight.
    .command-line = Oder wähle mit --profile ein anderes Profil.
profile-damaged = Das Profil { $path } ist beschädigt: { $cause }. Es wurde nicht verändert. Korrigiere es, oder lösche es und kalibriere neu.
    .command-line = Oder wähle mit --profile ein anderes.
profile-unknown = Es gibt kein Profil „{ $name }“.
    .command-line = `cubesight profiles list` zeigt die vorhandenen, und `cubesight calibrate` legt eins an.
profile-removed = { $path } wurde gelöscht.
profile-comes-with = gehört zu cubesight
profiles-legend = * gilt, wenn --profile kein anderes nennt. `cubesight calibrate` schreibt „{ $default_name }“.
profile-heading = Profil „{ $name }“ ({ $place })
profile-plotted = Das Diagramm liegt in { $path }.

## Instructions

# "Oberste" and "unterste", because a poor voice blurs "obere" with "vordere", and "untere" with "hintere".
# "Ebene", because "die rechte Seite nach oben" would mean the whole cube.
# "Schieb" for top and bottom, because "nach rechts drehen" is also clockwise, as with a lid.
turn = { $layers ->
        [outer] { $face ->
           *[top] { $way ->
                [left] Schieb die oberste Ebene { way }.
                [right] Schieb die oberste Ebene { way }.
               *[other] Dreh die oberste Ebene { way }.
            }
            [bottom] { $way ->
                [left] Schieb die Ebene ganz unten { way }.
                [right] Schieb die Ebene ganz unten { way }.
               *[other] Dreh die unterste Ebene { way }.
            }
            [left] Dreh die linke Ebene { way }.
            [right] Dreh die rechte Ebene { way }.
            [front] Dreh die vordere Ebene { way }.
            [back] Dreh die hintere Ebene { way }.
        }
       *[other] Dreh { turned-part } { way }.
    }
turned = Du hast { turned-part } { way } gedreht.
turned-part = { $layers ->
       *[outer] die { layer-adjective } Ebene
        [wide] die beiden { layer-adjective }n Ebenen
        [slice] { $face ->
            [top] die mittlere Ebene unter der Oberseite
            [right] die mittlere Ebene neben der rechten Seite
           *[front] die mittlere Ebene hinter der Vorderseite
        }
        [whole] den ganzen Würfel
    }
layer-adjective = { $face ->
       *[top] oberste
        [bottom] unterste
        [left] linke
        [right] rechte
        [front] vordere
        [back] hintere
    }
way = { $way ->
       *[left] nach links
        [right] nach rechts
        [up] nach oben
        [down] nach unten
        [over-left] wie ein Lenkrad nach links
        [over-right] wie ein Lenkrad nach rechts
        [twice] zweimal
    }
# "Nach" stays, because "oben links" would be a place.
short-way = { $way ->
       *[left] nach links
        [right] nach rechts
        [up] hoch
        [down] runter
        [over-left] nach links
        [over-right] nach rechts
        [twice] zweimal
    }
turn-label = { $layers ->
       *[outer] { CAPITAL(layer-adjective) } Ebene
        [wide] Zwei { layer-adjective } Ebenen
        [slice] Mittlere Ebene
        [whole] Ganzer Würfel
    } { short-way }
turn-beat = { $layers ->
       *[outer] { terse-side }
        [wide] { terse-side } breit
        [slice] mittlere Ebene
        [whole] ganzer Würfel
    } { short-way }
turn-terse = { $layers ->
       *[outer] { CAPITAL(terse-side) }
        [wide] { CAPITAL(terse-side) } breit
        [slice] { $face ->
            [bottom] Äquatorebene
            [left] Mittelebene
           *[front] Stehende Ebene
        }
    }{ $quarters ->
       *[1] {""}
        [2] , zweimal
        [3] , Strich
    }.
# Alone, "hinten" sounds too much like "unten".
terse-side = { $face ->
        [back] Rückseite
       *[other] { on-face }
    }
motion = { $way ->
       *[left] Die vordere Reihe wandert dabei nach links.
        [right] Die vordere Reihe wandert dabei nach rechts.
        [up] Die vordere Spalte wandert dabei nach oben.
        [down] Die vordere Spalte wandert dabei nach unten.
        [over-right] Die obere Reihe wandert dabei nach rechts.
        [over-left] Die obere Reihe wandert dabei nach links.
        [twice] Das sind zwei Vierteldrehungen in dieselbe Richtung.
    }
layer-by-colour = Das ist die Ebene mit der { AS($centre, "en") }Mitte.
two-steps = Mach es in zwei Schritten: Dreh { way }, erst ein Viertel und dann noch eins.
comes-to-top = { $face ->
        [top] Die Oberseite bleibt oben
       *[other] Die { side } kommt nach oben
    }
comes-to-front = { $face ->
        [front] die Vorderseite bleibt vorne
       *[other] die { side } kommt nach vorne
    }
keep-holding = Halte ihn weiter so, dass die { AS($top, "e") }Mitte oben ist und die { AS($front, "e") }Mitte zu dir zeigt.
regrip = Dreh den ganzen Würfel so, dass die { AS($top, "e") }Mitte oben ist und die { AS($front, "e") }Mitte zu dir zeigt.
regrip-terse = { CAPITAL($top) } oben, { $front } zu dir.
regrip-motion = { $top }, und { $front }.
stage-opening = { $stage }.
already-solved = Der Würfel ist schon gelöst.
stage-done-already = { $stage }. Das ist schon erledigt.
read-out-pattern = Der Würfel sollte jetzt das Muster zeigen.
read-out-solved = Das war die letzte Drehung. Der Würfel sollte jetzt gelöst sein.
read-out-solved-terse = Fertig.
stage-heading = Etappe { $number } von { $count }: { $name }
looks-worse = Der Würfel sieht gleich erst einmal schlimmer aus, bevor es besser wird.
sequence-called = { $prime ->
        [yes] Diese Zugfolge heißt { $name } Strich.
       *[no] Diese Zugfolge heißt { $name }.
    }
damage-parts-unfit = Die Teile passen nicht zusammen

## The guide

pace-paused = Pause. Drück P, damit es automatisch weitergeht.
    .page-instead = Pause.
pace = { $seconds ->
        [one] Jede Sekunde ein Zug.
       *[other] Alle { $seconds } Sekunden ein Zug.
    }
guide-help = Leertaste heißt weiter, B zurück, R wiederholen, S langsamer, W wo sind wir, G Haltung, F Vorderseite, P abspielen oder Pause, Plus schneller, L Faden verloren und Q beenden.
guide-ready = Bereit? Drück die Leertaste, dann geht es los.
    .page-instead = Tippe auf „Bereit“, dann geht es los.
guide-or-hold-it = Oder halte den Würfel einfach so vor die Kamera.
guide-matches = Sieht dein Würfel genauso aus? Dann drück die Leertaste.
    .page-instead = Sieht dein Würfel genauso aus?
guide-else-look = Wenn nicht, drück L, dann schaue ich ihn mir mit der Kamera an.
    .page-instead = Wenn nicht, wähle im Menü „Faden verloren“, dann schaue ich ihn mir mit der Kamera an.
guide-else-scan = Wenn er anders aussieht, lösen ihn diese Züge nicht: Drück Q und scanne ihn neu.
    .command-line = Der Befehl dafür ist `cubesight scan`.
guide-far-row = Auf der Oberseite sollte die hinterste Reihe so aussehen: { $row }.
guide-count = { CAPITAL($count) }.
guide-slower = Langsamer, und ich erkläre jeden Zug genauer. Mit Plus geht es zurück zum normalen Tempo.
    .page-instead = Langsamer, und ich erkläre jeden Zug genauer.
guide-usual-pace = Zurück zum normalen Tempo.
guide-one-moment = Einen Moment. Ich berechne den nächsten Zug.
guide-new-plan-starts = Diese Züge fangen hier an, weiter zurück geht es also nicht.
guide-by-macro = Immer eine ganze Zugfolge.
guide-by-move = Immer ein einzelner Zug.
guide-first-step = Das ist der erste Schritt.
guide-back-one-move = Einen Zug zurück. Wenn du ihn schon gemacht hast, mach ihn rückgängig: { $undo } Jetzt noch einmal.
guide-back-one-step = Einen Schritt zurück.
job-back = zurück
job-pause = Pause
    .page-instead = Automatik anhalten
job-play = abspielen
    .page-instead = automatisch weiter
key-space = Leertaste
job-next = weiter
job-grip = Haltung
    .page-instead = wie halte ich ihn?
job-front-face = Vorderseite
    .page-instead = wie soll er vorne aussehen?
job-slower = langsamer
job-faster = schneller
job-where = wo sind wir?
job-ready = bereit
job-matches = stimmt
job-skip-check = nicht prüfen
job-move-or-macro = Zug oder Folge
    .page-instead = zwischen einzelnen Zügen und Zugfolgen wechseln
guide-front-face = Die Vorderseite sollte jetzt so aussehen, von links nach rechts. Obere Reihe: { $top }. Mittlere Reihe: { $middle }. Untere Reihe: { $bottom }.
guide-solved = Gelöst! { CAPITAL($moves) } in { $time }.
guide-should-be-solved = Das war der letzte Zug. Der Würfel sollte jetzt gelöst sein.
guide-tally = { CAPITAL($moves) } in { $time }.
guide-done = Fertig: { $moves } in { $time }.
guide-last-move = Das war der letzte Zug.
# In the dative, since both follow "in".
minutes = { $minutes ->
        [one] einer Minute
       *[other] { $minutes } Minuten
    }
seconds = { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    }

## The coach

coach-lost = Ich habe den Überblick über den Würfel verloren.
coach-stop-turning = Dreh jetzt keine Ebene mehr.
coach-taken-back = Hoppla, damit hast du deine letzte Drehung rückgängig gemacht.
coach-go-back = Gehen wir zurück.
coach-new-grip = So, wie du ihn jetzt hältst:
coach-hidden-turn = Diese Drehung kann ich nicht sehen. Dreh danach den ganzen Würfel und zeig mir { $side }.
coach-should-be-it = Das sollte es gewesen sein.
coach-one-more-side = Dreh ihn zur Sicherheit in dieselbe Richtung weiter und zeig mir noch eine Seite.
coach-some-wrong-turn = Hoppla, diese Drehung habe ich nicht gemeint.
coach-unsure = Ich bin nicht sicher, was du gedreht hast.
coach-slip = Hoppla, falsch gedreht, aber das macht nichts.
coach-earlier-slip = Hoppla, vorhin ist eine Drehung schiefgegangen, aber das macht nichts.
coach-unknown-slip = Hoppla, irgendwo ist eine Drehung schiefgegangen, aber das macht nichts.
coach-skipped = Hoppla, da fehlt ein Zug.
coach-misled = Entschuldige, mein Fehler. Du hast alles richtig gemacht, aber ich habe links und rechts verwechselt.
coach-undone = Gut, das ist rückgängig gemacht.
coach-other-cube = Diese Züge passen nicht zu diesem Würfel.
coach-rest-of-move = Noch nicht ganz. Jetzt kommt der Rest.
coach-way-back = So geht es zurück.
coach-new-solution = Hier ist eine neue Lösung.
coach-back-to-before = Zurück zum Stand vor der falschen Drehung.
coach-when-done = Wenn du das gemacht hast:
coach-checking = Bevor es weitergeht, schaue ich mir den Würfel kurz an.
coach-hold-up = Fass ihn an den Seiten an und halte ihn vor die Kamera.
coach-as-left = Der Würfel ist noch so wie beim letzten Mal.
coach-turned-since = Am Würfel wurde inzwischen gedreht. Wir machen also von seinem jetzigen Stand aus weiter.
coach-found = Jetzt habe ich ihn wieder.
coach-out-of-sight = Ich sehe den Würfel nicht. { coach-hold-up }
coach-still-due = Soweit ich sehe, fehlt dieser Zug noch.
coach-if-made = Wenn du den Zug gemacht hast, dreh den ganzen Würfel und zeig mir { $side }.
side-wanted = { $side ->
       *[any] eine andere Seite
        [left] seine linke Seite
        [right] seine rechte Seite
        [top] seine Oberseite
        [bottom] seine Unterseite
    }
coach-show-side = Dreh den ganzen Würfel und zeig mir { $side }.
coach-scan-again = Scannen wir den Würfel so, wie er jetzt ist.
coach-back-to-guide = Zurück zur Anleitung.
job-lost = Faden verloren

## Following

follow-go-ahead = Dreh am Würfel, wie du willst. Ich schreibe mit.
follow-why-another-side = Dann bin ich mir bei der letzten Drehung sicher. Oder drück noch einmal Enter, um jetzt aufzuhören.
follow-summary = { $count ->
        [0] Es war keine Drehung zu sehen.
        [one] Ein Zug, notiert mit der { AS($top, "en") }Mitte oben und der { AS($front, "en") }Mitte vorne:
       *[other] { $count } Züge, notiert mit der { AS($top, "en") }Mitte oben und der { AS($front, "en") }Mitte vorne:
    }
follow-no-cube = Der Würfel war nirgends zu finden. Er muss gut zu sehen sein und mindestens ein Zehntel der Bildbreite einnehmen.
follow-other-cube = Der Würfel, der bei { $seconds } s zuerst zu sehen ist, ist nicht der angegebene. Prüfe den Ausgangswürfel oder scanne ihn noch einmal.
follow-cut = Das Video springt bei { $seconds } s, und danach ist der Würfel nicht mehr derselbe. Angegeben sind die Züge bis dahin. Werte jeden Teil einzeln aus.
follow-out-of-sight = Bei { $seconds } s war der Würfel nicht mehr zu sehen, und vielleicht wurde unbemerkt an ihm gedreht. Halte ihn bis zum Schluss im Bild.
follow-lost = Ab etwa { $seconds } s passen die Felder nicht mehr zu den Zügen. Angegeben sind deshalb die Züge bis dahin. Dreh langsamer oder zeig zwei Seiten auf einmal.
follow-last-turn-unclear = Die letzte Drehung war nicht gut zu sehen. Zeig am Schluss noch eine andere Seite des Würfels.

## The start screen

start-headline = Was möchtest du tun?
menu-choice = { $key }: { $title }.
start-solve = Meinen Würfel lösen
start-solve-note = Zeig ihn der Kamera und mach Zug für Zug mit.
start-carry-on = { $is_latest ->
       *[yes] Weitermachen
        [no] Mit einem früheren Würfel weitermachen
    }
start-left-guide = { $done } von { $all ->
        [one] einem Zug
       *[other] { $all } Zügen
    } geschafft.
start-left-cube = { $is_solvable ->
       *[yes] Der ganze Würfel ist bekannt.
        [no] Der Würfel muss noch in Ordnung gebracht werden.
    }
start-left-faces = { $count ->
        [one] Eine von 6 Seiten ist bekannt.
       *[other] { $count } von 6 Seiten sind bekannt.
    }
start-left-lesson = Eine Lektion ist angefangen.
start-learn = Lösen lernen
start-learn-note = Probier jede Etappe selbst, auf Wunsch mit Tipps.
start-drill = Üben
start-drill-note = Übe den Fall, der dir am schwersten fällt.
start-timer = Meine Zeit stoppen
start-timer-note = Scrambles, Stoppuhr und dein Schnitt, per Taste oder Kamera.
start-paint = Meinen Würfel ausmalen
start-paint-note = Gib seine Farben selbst ein, ohne Kamera.
start-calibrate = Kalibrieren
start-calibrate-note = Bring mir einen Würfel mit ungewöhnlichen Farben bei.
start-camera = Kamera wechseln
start-camera-named = Ausgewählt: { $name }.
start-any-camera = Ausgewählt: die erste von { $count }, die funktioniert.
start-no-camera = Es wurde keine gefunden.
start-voice = { $is_on ->
       *[yes] Stimme ausschalten
        [no] Stimme einschalten
    }
start-voice-note = Ausgewählt: { $voice }.
start-language = Sprache wechseln
start-unattended = Der Startbildschirm braucht jemanden, der am Bildschirm oder am Terminal sitzt.
    .command-line = Für Skripte siehe `cubesight --help`.
job-choose = wählen
job-take-choice = los
job-start-screen = zum Start

## Checking and painting the cube

review-check = Ist das dein Würfel? Um ein Feld zu korrigieren, klick darauf oder drück C. Sonst mache ich gleich weiter.
    .page-instead = Ist das dein Würfel? Um ein Feld zu korrigieren, tippe darauf. Sonst mache ich gleich weiter.
check-headline = Ist das dein Würfel?
check-detail = Um ein Feld zu korrigieren, tippe darauf.
job-go-on = weiter
job-paint = selbst ausmalen
job-rub-out = radieren
job-turn-face = Seite drehen
job-use-camera = Kamera nutzen
paint-sticker = Welche Farbe hat auf der { AS($face, "en") }Seite das Feld { $cell }?
paint-given = { CAPITAL($colour) }.
paint-next = Jetzt { $cell }.
paint-face-turned = Die Farben dieser Seite sind um ein Viertel im Uhrzeigersinn weitergerückt.
paint-whole = Der Würfel ist vollständig. Drück Enter, um weiterzumachen.
    .page-instead = Der Würfel ist vollständig, du kannst weitermachen.
paint-unreal = Kein echter Würfel hat diese Farben.
paint-instead = Drück P, um die Farben selbst einzugeben.

## Putting a cube right

job-scan-again = neu scannen
cure-then-show = Zeig mir dann die { AS($centre, "e") }Seite.
cure-then-press = Drück dann Enter.
    .page-instead = Tippe dann auf „Fertig“.
cure-show-or-press = Zeig mir die { AS($centre, "e") }Seite, damit ich sie prüfen kann. Oder drück noch einmal Enter, um ohne Prüfung weiterzumachen.
    .page-instead = Zeig mir die { AS($centre, "e") }Seite, damit ich sie prüfen kann. Oder tippe noch einmal auf „Fertig“, um ohne Prüfung weiterzumachen.
cure-done = Gut. Jetzt lässt sich der Würfel lösen.
cure-one-more = Gut. Eine Sache fehlt noch.
cure-not-yet = Das stimmt noch nicht.
cure-rescan = Schauen wir uns noch einmal den ganzen Würfel an.

## The end, and carrying on

job-another-cube = neuer Würfel
another-cube = Für einen neuen Würfel drück A.
    .page-instead = {""}
journey-stopped = Angehalten. Es geht nichts verloren.
    .command-line = Zum Weitermachen starte `cubesight`.
resume-earlier = Auch ein früherer Würfel ist noch nicht fertig.
    .command-line = So machst du mit ihm weiter: cubesight guide --resume={ $number }
place-not-yet = Für den angefangenen Würfel gibt es noch keine Lösung.
    .command-line = Um mit ihm weiterzumachen, starte `cubesight`.
place-too-few = { $count ->
        [one] Es gibt nur eine angefangene Anleitung.
       *[other] Es gibt nur { $count } angefangene Anleitungen.
    }

## Sequences and their files

sequence-title = { $name } ({ $nickname })
own-unknown = Die Methode { $method } hat keine Zugfolge namens „{ $name }“.
    .command-line = `cubesight explain --method { $method }` zeigt alle.
own-too-long = Die Zugfolge für „{ $name }“ hat mehr als { $most } Züge. Gib eine kürzere an.
own-wrong = Diese Züge leisten nicht, was { $name } leisten soll.
own-is-for = Sie passen zu { $other }.
own-does = Das bewirken sie:
sequence-built = { $name }: { $purpose }
lesson-two-counts = Schritt für Schritt sind das { $by_steps } Züge, und durch diese führt die Anleitung. Beginnt ein Schritt mit derselben Ebene, mit der der vorige endet, lassen sich die beiden Drehungen zusammenfassen. Dann { $joined ->
        [one] bleibt ein Zug
       *[other] bleiben { $joined } Züge
    }.
sequences-refused = { $name } lässt sich nicht verwenden. { $cause }
sequences-syntax = Darin ist ein Fehler: { $cause }. Schreib eine Zeile wie "OLL 27" = "R U R' U R U2 R'".
sequences-newer = Die Datei hat Version { $version }, und dieses cubesight liest Version { $newest }. Aktualisiere cubesight.
sequences-no-method = „{ $key }“ steht unter keiner Methode. Beginne mit einer Zeile wie { $methods }.
sequences-no-text = Setze die Züge für „{ $case }“ in gerade doppelte Anführungszeichen.
sequences-in-case = Bei „{ $case }“: { $why }
lessons-newer = { $name } enthält einen Lernstand der Version { $version }, aber dieses cubesight liest nur bis Version { $newest }. Daran wurde nichts geändert. Aktualisiere cubesight.
lessons-damaged = { $name } enthält keinen vollständigen Lernstand: { $cause }. Daran wurde nichts geändert. Korrigiere die Datei oder lösche sie, um neu anzufangen.
lessons-too-large = { $path } ist größer als { $most } KiB. Korrigiere oder lösche die Datei.
lessons-unwritable = Dein Lernstand lässt sich nicht in { $path } speichern: { $error }. Prüfe diesen Ordner und den freien Speicherplatz.

## A lesson

learn-centres = Der Stein mitten auf einer Seite heißt Mitte.
learn-centres-more = Die Mitten tauschen nie ihre Plätze. An der Mitte siehst du also, welche Farbe ihre ganze Seite bekommen muss.
learn-edges = Ein Stein mit zwei Farben ist eine Kante.
learn-edges-more = Davon gibt es zwölf. Jede gehört zwischen die beiden Mitten, die ihre Farben haben.
learn-corners = Ein Stein mit drei Farben ist eine Ecke.
learn-corners-more = Davon gibt es acht. Jede gehört zwischen ihre drei Mitten. Du bewegst nie ein Feld allein, sondern immer einen ganzen Stein.
learn-goal = Das Bild zeigt das Ziel. Bei den grauen Feldern ist die Farbe egal.{ $is_turned ->
        [yes] {" "}Der Würfel im Bild ist umgedreht, damit du es sehen kannst.
       *[no] {""}
    }
learn-the-piece = die { $piece }
learn-find = { $count ->
        [one] Such { $pieces }. Sie ist markiert, und ihr Platz auch.
       *[other] Such { $pieces }. Sie sind markiert, und ihre Plätze auch.
    }
learn-find-many = Schau dir die farbigen Steine an.
learn-sequence = Eine Zugfolge zum Lernen: { $name }.
learn-beat = { CAPITAL($turns) }.
learn-only-watch = Schau erst einmal nur zu.
learn-try = { $is_watched ->
       *[yes] Probier es selbst, ganz wie du magst. Ich schaue zu und gebe dir einen Tipp, wenn du einen möchtest.
        [no] Lass dir Tipps geben, oder mach es auf deine Art und sag mir dann Bescheid.
    }
learn-use = Nimm die Zugfolge { $name }.
learn-no-sequence = { $count ->
        [one] Eine Drehung genügt.
       *[other] Dafür brauchst du { $count } Drehungen und keine Zugfolge.
    }
learn-piece-done = Gut. Weiter zum nächsten Stein.
learn-stage-done = { $is_unaided ->
        [yes] Gut gemacht, und das ganz allein!
       *[no] Gut gemacht!
    }
learn-broken = Etwas, das schon fertig war, ist durcheinandergeraten.
learn-broken-detail = Wenn du mitten in einer Zugfolge bist, mach weiter. Wenn nicht, lass dir einen Tipp geben.
learn-slip = Das war eine andere Drehung, aber das macht nichts.
learn-way-back = { $count ->
        [one] Eine Drehung führt zurück.
       *[other] { $count } Drehungen führen zurück, eine nach der anderen.
    }
learn-again = Bringen wir das zuerst in Ordnung.
learn-back = Einen Schritt zurück. Wenn du ihn schon gemacht hast, mach ihn zuerst rückgängig.
learn-solved = Wenn jetzt jede Seite einfarbig ist, hast du ihn gelöst!
learn-drill = Misch einen gelösten Würfel mit { $scramble }.
learn-drill-done = Das war die Übung.
learn-type = Gib die Drehungen ein, die du gemacht hast.
learn-type-how = Jeder Buchstabe steht für eine Seite, die im Uhrzeigersinn gedreht wird, wenn du auf sie schaust. Ein Strich kehrt die letzte Drehung um, und eine Zwei verdoppelt sie.
    .page-instead = Tippe auf jede Seite, die du gedreht hast. Das zählt als Drehung im Uhrzeigersinn, wenn du auf diese Seite schaust.
learn-no-such-lesson = Die Methode { $method } ist eine Computersuche, die niemand lernen kann. Wähle { $methods }.
learn-nothing-to-drill = Es gibt nichts zu üben: Du hast in letzter Zeit bei keinem Fall Hilfe gebraucht. Mach zuerst eine Lektion, mit demselben Namen und derselben Methode.
learn-no-cube = Es wurde kein Würfel gelesen, also gab es keine Lektion. Zeig alle sechs Seiten oder gib den Würfel ein.
learn-no-progress = Von dieser Methode wurde noch keine Etappe ausprobiert.
learn-skill = { CAPITAL($case) }: { $unaided }-mal allein, { $helped }-mal mit Hilfe{ $is_mastered ->
        [yes] , gemeistert.
       *[no] .
    }
job-let-me-try = selbst probieren
job-hint = Tipp
job-which-sequence = wie?
job-show-moves = Züge zeigen
job-did-it = geschafft
job-own-way = anders gemacht
job-explain = neu erklären
job-type-turns = Züge eingeben
job-other-way = andersherum
job-twice = zweimal

stage-how = { $stage ->
       *[beginner-1] Halte { $last } nach oben. Hol zuerst jede { AS($first, "e") }Kante neben diese Mitte, mit { $first } nach oben, wie die Blütenblätter eines Gänseblümchens. Dreh dann die oberste Ebene, bis die andere Farbe eines Blütenblatts zu einer Mitte passt, und dreh diese Seite zweimal.
        [beginner-2] Dreh die oberste Ebene, bis die Ecke über ihrem Platz steht. Zeigt { $first } nach rechts, mach righty. Zeigt es nach links, mach lefty. Zeigt es nach oben, mach dreimal righty. Mit righty holst du auch eine Ecke heraus, die unten feststeckt.
        [beginner-3] Such oben eine Kante ohne { $last } und dreh sie so, dass sie zur vorderen Mitte passt. Dreh sie dann von ihrem Platz weg. Hol mit einer Hand die Ecke unter diesem Platz heraus, dreh den ganzen Würfel, bis der Platz vorne bei deiner anderen Hand ist, und setz die Ecke mit dieser Hand wieder ein.
        [beginner-4] Achte nur auf die oberen Kanten. Sie zeigen einen Punkt, einen Haken oder eine Linie in { $last }. Lass einen Haken nach hinten und nach links zeigen, und halte eine Linie quer, von links nach rechts. Die Zugfolge sandwich führt jeweils zur nächsten Form.
        [beginner-5] Zähl die Ecken, die oben { AS($last, "plain") } sind. Ist es eine, hast du einen Fisch, und Sune oder anti-Sune erledigt den Rest. Sind es zwei oder gar keine, macht Sune daraus einen Fisch.
        [beginner-6] Such nach Scheinwerfern: Das sind zwei obere Ecken mit derselben Farbe auf einer Seite. Halte sie nach hinten. Gibt es keine, sorgt die Zugfolge für welche.
        [beginner-7] Halte die fertige Seite nach hinten und mach die Zugfolge roundabout einmal oder zweimal. Ist keine Seite fertig, fang von irgendeiner aus an.
        [cfop-1] Such alle vier { AS($first, "en") }Kanten, bevor du drehst. Setz sie unten in der richtigen Reihenfolge ein und richte sie erst zum Schluss an den Mitten aus.
        [cfop-2] Bring eine { AS($first, "e") }Ecke und ihre Kante nach oben. Versteck die eine kurz in ihrem Slot, während du die andere zu ihr drehst. Dann setzt du beide mit drei oder vier Zügen ein.
        [cfop-3] Nimm das Paar, das sich am leichtesten verbinden lässt. Dreh eine Seite nur, wenn du sie auch wieder zurückdrehst.
        [cfop-4] Steckt ein Stein in einem anderen offenen Slot, hol ihn so heraus, dass er auf seinen Partner trifft.
        [cfop-5] Jetzt ist nur noch ein Slot frei. Nutze also diesen, um das Paar zu verbinden.
        [cfop-6] Die oberen Kanten bilden einen Punkt, eine Linie, einen Haken oder ein Kreuz. Die { AS($last, "en") }Felder ringsum verraten dann, welcher Fall es genau ist.
        [cfop-7] Such nach Seiten, deren zwei Ecken zusammenpassen. Die Kanten dazwischen und einfarbige Blöcke verraten dann den Fall.
        [eight-step-1] Bring jede { AS($first, "e") }Kante nach unten, dreh sie unter ihren Platz und hol sie mit einer halben Drehung herauf.
        [eight-step-2] Halte jede Kante, bei der { $first } zur Seite zeigt, nach oben vorne und kipp sie.
        [eight-step-3] Halte den Platz der Ecke nach oben hinten rechts und bring die Ecke nach unten vorne links. Die Zugfolge hängt davon ab, wohin { $first } zeigt.
        [eight-step-4] Halte den Platz der Kante nach vorne rechts und bring die Kante nach unten links.
        [eight-step-5] Eine Kante ist gekippt, wenn jede ihrer Farben auf der Seite der anderen liegt. Hol sie heraus, dreh die unterste Ebene zweimal und setz die Kante wieder ein.
        [eight-step-6] Dreh die unterste Ebene, bis eine Ecke an ihrem Platz ist. Vertausche dann benachbarte Ecken, jeweils unten vorne.
        [eight-step-7] Ist eine Ecke gelöst, lass sie unten vorne links stehen. Lass sonst dort eine stehen, bei der { $last } nach links zeigt.
        [eight-step-8] Lass eine Kante unten vorne stehen und tausch die anderen drei reihum, in die eine oder die andere Richtung.
        [kertesz-1] Bring jede { AS($first, "e") }Kante unter ihren Platz, hol sie herauf und kipp sie, wenn nötig.
        [kertesz-2] Bring die Ecke vorne rechts unter ihren Platz. Die Zugfolge hängt davon ab, wohin { $first } zeigt.
        [kertesz-3] Dreh eine untere Kante so, dass sie zur vorderen Mitte passt. Ihre andere Farbe verrät, ob sie nach links oder nach rechts gehört.
        [kertesz-4] Dreh die oberste Ebene, bis möglichst viele Ecken an ihrem Platz sind. Vertausche die übrigen paarweise oben rechts.
        [kertesz-5] Lass eine Kante stehen, die an ihrem Platz ist, und tausch die anderen drei mit X und seinem Spiegelbild reihum.
        [kertesz-6] Halte zwei gekippte Kanten nach oben vorne und oben links und mach zweimal X.
        [kertesz-7] Dreh oben vorne rechts eine Ecke an ihrem Platz. Bring nur mit der obersten Ebene eine andere dorthin und dreh diese andersherum.
        [three-sequence-1] Verfolge jede Ecke zu ihrem Platz und zähl die Zyklen. Bei einer ungeraden Anzahl brauchst du eine Vierteldrehung.
        [three-sequence-2] Wähle eine Ecke, dazu die Ecke, die ihren Platz belegt, und eine dritte. Bring sie dorthin, wo K wirkt, mach K und nimm die Drehungen davor zurück.
        [three-sequence-3] Mach dasselbe mit drei Kanten und S1, egal wie herum sie landen.
        [three-sequence-4] Bring zwei gekippte Kanten nach oben vorne und oben hinten, mach S3 und nimm die Drehungen davor zurück.
        [thistlethwaite-1] Eine Kante ist gekippt, wenn sie sich nicht ohne eine Vierteldrehung der obersten oder untersten Ebene lösen lässt. So eine Drehung kippt vier auf einmal.
        [thistlethwaite-2] Such nach Feldern in den Farben der linken und rechten Seite, die auf anderen Seiten liegen. Eine Vierteldrehung der vorderen oder hinteren Ebene bringt sie hinüber.
        [thistlethwaite-3] Such oben und unten nach Feldern in den Farben der Vorderseite und Rückseite. Vierteldrehungen der linken und rechten Ebene tauschen sie aus.
        [thistlethwaite-4] Jede Seite hat nur noch ihre eigene Farbe und die von gegenüber. Bau mit halben Drehungen einfarbige Blöcke.
    }

## Thistlethwaite's method

thistlethwaite-goal-1 = Orientiere jede Kante so, dass sie sich ohne Vierteldrehung der obersten oder untersten Ebene lösen lässt. Danach machen diese beiden Ebenen nur noch halbe Drehungen. Es bleiben die Züge { $turns }.
thistlethwaite-goal-2 = Sorge dafür, dass die linke und die rechte Seite nur { $one } oder { $other } zeigen. Danach machen die oberste, unterste, vordere und hintere Ebene nur noch halbe Drehungen. Es bleiben die Züge { $turns }.
thistlethwaite-goal-3 = Sorge dafür, dass Vorderseite und Rückseite nur { $one } oder { $other } zeigen, und zwar so, dass sich der Rest mit halben Drehungen lösen lässt. Danach machen alle Ebenen nur noch halbe Drehungen. Es bleiben die Züge { $turns }.
thistlethwaite-goal-4 = Löse den Würfel nur mit halben Drehungen.
thistlethwaite-none-flipped = In dieser Haltung ist keine Kante gekippt.
thistlethwaite-orient = Orientiere, was in dieser Haltung gekippt ist: { corners-and-edges }. Nimm dafür die Züge { $turns }.
thistlethwaite-gather = Korrigiere { corners-and-edges }, um { $one } und { $other } links und rechts zu sammeln. Nimm dafür die Züge { $turns }.
thistlethwaite-reorder = Ordne die Ecken so um, dass sie sich mit halben Drehungen lösen lassen. Nimm dafür die Züge { $turns }.
thistlethwaite-within-reach = Bring { corners-and-edges } dorthin, wo halbe Drehungen genügen. Nimm dafür die Züge { $turns }.
thistlethwaite-finish = Löse, was noch fehlt: { corners-and-edges }. Nimm dafür die Züge { $turns }.
corners-and-edges = { $corners ->
        [0] { counted-edges }
       *[other] { $edges ->
            [0] { counted-corners }
           *[other] { counted-corners } und { counted-edges }
        }
    }
counted-corners = { $corners ->
        [one] eine Ecke
       *[other] { $corners } Ecken
    }
counted-edges = { $edges ->
        [one] eine Kante
       *[other] { $edges } Kanten
    }

## The eight-step method

layers-turn-cube-over = Dreh den Würfel um, sodass die { AS($last, "e") }Ebene oben ist.
eight-step-goal-top-edges-placed = Bring die vier { AS($first, "en") }Kanten an ihre Plätze, egal wie herum.
eight-step-goal-top-edges-oriented = Kipp die { AS($first, "en") }Kanten, die falsch herum sitzen. So entsteht das { AS($first, "e") }Kreuz.
eight-step-goal-top-corners = Löse die vier { AS($first, "en") }Ecken. Damit ist die erste Ebene fertig.
eight-step-goal-middle-edges-placed = Bring die vier mittleren Kanten an ihre Plätze, egal wie herum.
eight-step-goal-middle-edges-oriented = Kipp die mittleren Kanten, die falsch herum sitzen. Damit sind zwei Ebenen fertig.
eight-step-goal-bottom-corners-placed = Bring die vier { AS($last, "en") }Ecken an ihre Plätze, egal wie herum.
eight-step-goal-bottom-corners-oriented = Dreh die { AS($last, "en") }Ecken an ihren Plätzen, bis bei allen vier { $last } nach unten zeigt.
eight-step-goal-bottom-edges = Löse die vier { AS($last, "en") }Kanten. Damit ist der Würfel fertig.
eight-step-bring-down-bottom = Bring die { $piece1 } hinunter in die unterste Ebene.
eight-step-turn-under-slot = Dreh die { $piece1 } unter ihren Platz.
eight-step-lift-into-slot = Hol die { $piece1 } an ihren Platz herauf.
eight-step-flip-held-top = Kipp die { $piece1 }. Sie ist dabei oben vorne.
eight-step-drop-from-top = Bring die { $piece1 } von oben vorne links in die unterste Ebene.
eight-step-turn-bottom-front = Dreh die { $piece1 } nach unten vorne links. Ihr Platz liegt gegenüber, oben hinten rechts.
eight-step-lift-whose-sticker = Hol die { $piece1 } herauf. Ihr { AS($first, "es") }Feld zeigt nach links.
eight-step-lift-whose-sticker-faces = Hol die { $piece1 } herauf. Ihr { AS($first, "es") }Feld zeigt zu dir.
eight-step-lift-sticker-faces = Hol die { $piece1 } herauf. Ihr { AS($first, "es") }Feld zeigt nach unten, deshalb kommt sie verdreht an.
eight-step-take-down-again = Bring die { $piece1 } wieder nach unten, sodass ihr { AS($first, "es") }Feld zu dir zeigt.
eight-step-lift-right-way = Hol die { $piece1 } richtig herum herauf.
eight-step-take-out-wrong = Die { $piece1 } sitzt vorne rechts am falschen Platz. Hol sie heraus.
eight-step-turn-bottom-left = Dreh die { $piece1 } nach unten links.
eight-step-move-from-bottom = Bring die { $piece1 } von unten links an ihren Platz vorne rechts.
eight-step-take-out-flipped = Die { $piece1 } sitzt vorne rechts und ist gekippt. Hol sie heraus.
eight-step-turn-bottom-right = Dreh die { $piece1 } nach unten rechts.
eight-step-put-back-right = Setz die { $piece1 } richtig herum wieder ein.
eight-step-turn-bottom-put = Dreh die unterste Ebene so, dass die { $piece1 } an ihren Platz kommt.
eight-step-exchange-held-bottom = Vertausche die { $piece1 } und die { $piece2 }. Sie sind dabei unten vorne.
eight-step-keep-solved-bottom = Lass die gelöste { $piece1 } unten vorne links stehen und dreh die anderen drei an ihren Plätzen.
eight-step-keep-bottom-front = Lass die { $piece1 } unten vorne links stehen, mit dem { AS($last, "en") }Feld nach links, und dreh die anderen drei an ihren Plätzen.
eight-step-keep-bottom-front-cycle = Lass die { $piece1 } unten vorne stehen und tausch die anderen drei Kanten reihum.
eight-step-macro-flip-top = Kippt die Kante oben vorne und lässt die anderen oberen Kanten stehen.
eight-step-macro-drop = Bringt die Ecke oben vorne links in die unterste Ebene.
eight-step-macro-lift-back = Holt die Ecke von unten vorne links nach oben hinten rechts, mit ihrem linken Feld nach oben.
eight-step-macro-lift-right = Holt die Ecke von unten vorne links nach oben hinten rechts, mit ihrem vorderen Feld nach oben.
eight-step-macro-middle = Vertauscht die Kante unten links mit der Kante vorne rechts.
eight-step-macro-reinsert = Bringt die Kante von unten rechts nach vorne rechts, mit ihrem seitlichen Feld nach vorne.
eight-step-macro-swap = Vertauscht die beiden Ecken unten vorne.
eight-step-macro-twist = Dreht alle unteren Ecken außer der vorne links gegen den Uhrzeigersinn.
eight-step-macro-z = Tauscht die unteren Kanten reihum: von rechts nach links nach hinten.
eight-step-macro-y = Tauscht die unteren Kanten reihum: von rechts nach hinten nach links.
eight-step-macro-retwist = Dreht die Ecke oben hinten rechts gegen den Uhrzeigersinn: lift-back, lift-right.
eight-step-macro-lift-down = Holt eine Ecke herauf, bei der die Farbe der Oberseite nach unten zeigt: lift-right, lift-back, lift-right.
eight-step-macro-flip-middle = Kippt die Kante vorne rechts: middle, D2, reinsert.
eight-step-macro-z-then-y = Kippt die Kanten unten rechts und unten hinten.
eight-step-macro-y-then-z = Kippt die Kanten unten rechts und unten links.

## Kertesz's method

kertesz-goal-top-edges = Löse die vier { AS($first, "en") }Kanten. So entsteht das { AS($first, "e") }Kreuz.
kertesz-goal-top-corners = Löse die vier { AS($first, "en") }Ecken. Damit ist die erste Ebene fertig.
kertesz-goal-middle-edges = Löse die vier mittleren Kanten. Damit sind zwei Ebenen fertig.
kertesz-goal-last-corners-placed = Halte { $last } nach oben und bring die vier { AS($last, "en") }Ecken an ihre Plätze, egal wie herum.
kertesz-goal-last-edges-placed = Bring die vier { AS($last, "en") }Kanten an ihre Plätze, egal wie herum.
kertesz-goal-last-edges-oriented = Kipp die { AS($last, "en") }Kanten, die falsch herum sitzen. So entsteht das { AS($last, "e") }Kreuz.
kertesz-goal-last-corners-oriented = Dreh die { AS($last, "en") }Ecken paarweise an ihren Plätzen. Damit ist der Würfel fertig.
kertesz-bring-bottom-front = Bring die { $piece1 } nach unten vorne, unter ihren Platz.
kertesz-lift-into-slot = Hol die { $piece1 } an ihren Platz herauf.
kertesz-flip-held-top = Kipp die { $piece1 }. Sie ist dabei oben vorne.
kertesz-push-out-wrong = Die { $piece1 } sitzt oben vorne rechts am falschen Platz. Schieb sie hinaus.
kertesz-twist-clockwise-top = Dreh die { $piece1 } an ihrem Platz oben vorne rechts im Uhrzeigersinn.
kertesz-twist-counterclockwise-top = Dreh die { $piece1 } an ihrem Platz oben vorne rechts gegen den Uhrzeigersinn.
kertesz-turn-bottom-front = Dreh die { $piece1 } nach unten vorne rechts, unter ihren Platz.
kertesz-lift-whose-sticker = Hol die { $piece1 } herauf. Ihr { AS($first, "es") }Feld zeigt nach rechts.
kertesz-lift-whose-sticker-faces = Hol die { $piece1 } herauf. Ihr { AS($first, "es") }Feld zeigt zu dir.
kertesz-lift-sticker-faces = Hol die { $piece1 } herauf. Ihr { AS($first, "es") }Feld zeigt nach unten, deshalb kommt sie verdreht an.
kertesz-push-out-middle = Die { $piece1 } sitzt vorne links. Schieb sie aus der mittleren Ebene hinaus.
kertesz-push-out-middle-layer = Die { $piece1 } sitzt vorne rechts. Schieb sie aus der mittleren Ebene hinaus.
kertesz-turn-bottom-front-where = Dreh die { $piece1 } nach unten vorne. Dort passt sie zur Mitte.
kertesz-move-from-bottom = Bring die { $piece1 } von unten vorne nach links an ihren Platz.
kertesz-move-from-bottom-front = Bring die { $piece1 } von unten vorne nach rechts an ihren Platz.
kertesz-exchange-held-top = Vertausche die { $piece1 } und die { $piece2 }. Sie sind dabei oben rechts.
kertesz-turn-top-put = Dreh die oberste Ebene so, dass die { AS($last, "en") }Ecken an ihre Plätze kommen.
kertesz-turn-top-one = Dreh die oberste Ebene so, dass ein einziger Tausch die { AS($last, "en") }Ecken an ihre Plätze bringt.
kertesz-turn-top-two = Dreh die oberste Ebene so, dass du nur zweimal tauschen musst, um die { AS($last, "en") }Ecken an ihre Plätze zu bringen.
kertesz-keep-top-right = Lass die { $piece1 } oben rechts stehen und beginne den Ringtausch der anderen drei Kanten.
kertesz-keep-top-left = Lass die { $piece1 } oben links stehen und beginne den Ringtausch der anderen drei Kanten.
kertesz-held-on-other = Halte die { $piece1 } auf die andere Seite und beende den Ringtausch. Dabei kommen die Ecken wieder zurück.
kertesz-begin-flip-held = Fang an, die { $piece1 } und die { $piece2 } zu kippen. Sie sind dabei oben vorne und oben links.
kertesz-finish-flipping-puts = Kipp die { $piece1 } und die { $piece2 } fertig. Dabei kommen die Ecken wieder zurück.
kertesz-twist-clockwise-held = Dreh die { $piece1 } an ihrem Platz im Uhrzeigersinn. Sie ist dabei oben vorne rechts.
kertesz-turn-only-top = Dreh nur die oberste Ebene, um die { $piece1 } nach oben vorne rechts zu bringen.
kertesz-twist-counterclockwise-mends = Dreh die { $piece1 } an ihrem Platz gegen den Uhrzeigersinn. Das bringt die unteren Ebenen wieder in Ordnung.
kertesz-turn-top-back = Dreh die oberste Ebene zurück, damit die { $piece1 } wieder an ihren Platz kommt.
kertesz-macro-flip-top = Kippt die Kante oben vorne und lässt die anderen oberen Kanten stehen.
kertesz-macro-lift-right = Holt die Ecke von unten vorne rechts herauf, mit ihrem rechten Feld nach oben.
kertesz-macro-lift-front = Holt die Ecke von unten vorne rechts herauf, mit ihrem vorderen Feld nach oben.
kertesz-macro-x = Vertauscht die beiden Ecken oben rechts sowie die Kanten oben vorne und oben links.
kertesz-macro-xr = Vertauscht die beiden Ecken oben links sowie die Kanten oben vorne und oben rechts: das Spiegelbild von X.
kertesz-macro-y = Bringt die Kante von unten vorne nach links in die mittlere Ebene.
kertesz-macro-yr = Bringt die Kante von unten vorne nach rechts in die mittlere Ebene.
kertesz-macro-z = Dreht die Ecke oben vorne rechts im Uhrzeigersinn und lässt den Rest der obersten Ebene stehen.
kertesz-macro-z-prime = Dreht die Ecke oben vorne rechts gegen den Uhrzeigersinn und macht Z rückgängig.
kertesz-macro-pair-a = Tauscht die oberen Kanten reihum, von vorne nach hinten nach links: X, y2, Xr, y2.
kertesz-macro-pair-b = Tauscht die oberen Kanten reihum, von rechts nach vorne nach hinten: Xr, y2, X, y2.
kertesz-macro-x-twice = Kippt die Kanten oben vorne und oben links.
kertesz-macro-twist-1 = Dreht die beiden Ecken oben rechts: Z, U, Z', U'.
kertesz-macro-twist-2 = Dreht zwei gegenüberliegende obere Ecken: Z, U2, Z', U2.
kertesz-macro-twist-3 = Dreht die beiden Ecken oben vorne: Z, U', Z', U.

## The three-sequence method

three-sequence-goal-parity = Bring die Ecken in eine gerade Anordnung, denn das kann keine der Zugfolgen.
three-sequence-goal-corners = Löse die Ecken mit K, immer drei auf einmal.
three-sequence-goal-edges-placed = Bring die Kanten mit S1 an ihre Plätze, immer drei auf einmal und egal wie herum.
three-sequence-goal-edges-oriented = Kipp mit S3 die Kanten, die falsch herum sitzen, immer zwei auf einmal.
three-sequence-own-case = Genau diesen Würfel löst ein einziges S2.
three-sequence-set-up-bring = Vorbereitung: Bring die { $piece1 } nach { $place1 }, die { $piece2 } nach { $place2 } und die { $piece3 } nach { $place3 }.
three-sequence-undo-set-up = Mach die Vorbereitung rückgängig. So kommt die { $piece1 } an ihren neuen Platz.
three-sequence-undo-set-up-takes = Mach die Vorbereitung rückgängig. So kommt die { $piece1 } an ihren Platz.
three-sequence-set-up-bring-top-front = Vorbereitung: Bring die { $piece1 } nach { $place1 } und die { $piece2 } nach { $place2 }.
three-sequence-undo-set-up-takes-back = Mach die Vorbereitung rückgängig. So kommen die { $piece1 } und die { $piece2 } zurück an ihre Plätze.
three-sequence-corners-make-an = Die Ecken bilden eine ungerade Anzahl von Zyklen. Eine beliebige Vierteldrehung macht die Anzahl gerade.
three-sequence-solve-cycle = Löse die { $piece1 } und die { $piece2 } im Ringtausch mit der { AS($piece3, "en") }.
three-sequence-solve-are-exchanged = Löse die { $piece1 }. Sie ist mit der { AS($piece2, "en") } vertauscht, deshalb leiht sich der Ringtausch die { $piece3 } aus.
three-sequence-cycle-twisted-they = Die { $piece1 } und die { $piece2 } sind verdreht. Mach einen Ringtausch mit der { AS($piece3, "en") }, damit sie richtig herum zurückkommen können.
three-sequence-place-cycle = Bring die { $piece1 } und die { $piece2 } im Ringtausch mit der { AS($piece3, "en") } an ihre Plätze.
three-sequence-place-are-exchanged = Bring die { $piece1 } an ihren Platz. Sie ist mit der { AS($piece2, "en") } vertauscht, deshalb leiht sich der Ringtausch die { $piece3 } aus.
three-sequence-flip = Kipp die { $piece1 } und die { $piece2 }.
three-sequence-macro-s1 = Tauscht drei Kanten reihum: von oben vorne nach unten vorne nach oben hinten.
three-sequence-macro-s3 = Kippt die Kanten oben vorne und oben hinten.
three-sequence-macro-k = Tauscht drei Ecken reihum und sonst nichts: S2, B, S2 rückwärts, B'.
three-sequence-macro-s2 = Tauscht fünf Ecken und drei Kanten reihum. Die Methode nutzt das innerhalb von K.
three-sequence-macro-s3-slice = S3 mit Drehungen der mittleren Ebenen.
three-sequence-macro-s2-backwards = Macht S2 rückgängig, genau wie 14 weitere Runden S2.
three-sequence-macro-s2-thrice = Tauscht fünf Ecken reihum und keine Kante.
three-sequence-macro-s2-five-times = Tauscht drei Kanten reihum und keine Ecke.

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] Kanten orientieren
        [corners-oriented] Ecken orientieren
        [half-turns-suffice] Halbe Drehungen vorbereiten
        [half-turns] Halbe Drehungen
        [top-edges-placed] Obere Kanten platzieren
        [top-edges-oriented] Obere Kanten orientieren
        [top-corners] Obere Ecken
        [middle-edges-placed] Mittlere Kanten platzieren
        [middle-edges-oriented] Mittlere Kanten orientieren
        [bottom-corners-placed] Untere Ecken platzieren
        [bottom-corners-oriented] Untere Ecken orientieren
        [bottom-edges] Untere Kanten
        [top-edges] Obere Kanten
        [middle-edges] Mittlere Kanten
        [last-corners-placed] Letzte Ecken platzieren
        [last-edges-placed] Letzte Kanten platzieren
        [last-edges-oriented] Letzte Kanten orientieren
        [last-corners-oriented] Letzte Ecken orientieren
        [cross] Kreuz
        [first-corners] Erste Ecken
        [last-cross] Letztes Kreuz
        [last-face] Letzte Seite
        [first-pair] Erstes Paar
        [second-pair] Zweites Paar
        [third-pair] Drittes Paar
        [fourth-pair] Viertes Paar
        [OLL] OLL
        [PLL] PLL
        [parity] Parität
        [corners] Ecken
        [edges-placed] Kanten platzieren
    }

## What the core says on the web page

page-method = { $method ->
       *[two-phase] Schnell: etwa 20 Züge
        [optimal] Kürzeste Lösung aus 10 Sekunden Suche
        [beginner] Für Anfänger: Ebene für Ebene
        [cfop] CFOP: wie beim Speedcubing
        [thistlethwaite] Klassisch: Phasen nach Thistlethwaite
        [kertesz] Klassisch: Ebenen nach Kertesz
        [eight-step] Klassisch: acht Schritte
        [three-sequence] Klassisch: drei Zugfolgen
    }
page-face = Die { AS($centre, "e") }Seite: { $colours }
page-face-unseen = Eine Seite, die ich noch nicht gesehen habe
page-blank = leer
page-other-tab = Mit diesem Würfel wurde in einem anderen Tab weitergemacht.
page-pasted = Der Text
page-not-text = { $name } ist für mich nicht lesbar. Wähle Fotos oder ein Video deines Würfels oder speichere den Text als UTF-8.
page-not-toml = { $name } ist leer oder größer als { $most } KiB und enthält also weder Farben noch Einstellungen. Wähle eine andere Datei.
page-link-damaged = Dieser Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken oder scanne den Würfel. { $cause }
page-link-moves-unfit = Die Züge aus dem Link lösen diesen Würfel nicht, also berechne ich neue.
page-profile-opened = Diese Farben gelten ab dem nächsten Scan.
page-settings-opened = Diese Einstellungen gelten ab jetzt.
page-lessons-opened = Die Lektionen gehen jetzt von diesem Lernstand aus weiter.
page-sequences-opened = Diese Zugfolgen stimmen und gelten ab der nächsten Lektion.
page-nothing-to-save = Es gibt noch nichts zu speichern.
page-input-unreadable = Das ließ sich nicht lesen ({ $cause }). Versuch es noch einmal oder lade die Seite neu.

## Practice

practice-name-empty = Der Name nach { $field } ist leer. Gib einen an oder lass { $field } weg.
practice-name-long = Der Name nach { $field } hat mehr als { $most } Zeichen. Gib einen kürzeren an.
time-example = Gib eine Zeit wie 83.4 oder 1:23.4 an.
time-comma = In „{ $shown }“ könnte das Komma Nachkommastellen oder Tausender abtrennen.
time-unreadable = „{ $shown }“ ist keine Zeitangabe.
time-zero = „{ $shown }“ wäre überhaupt keine Zeit.
time-too-long = „{ $shown }“ ist mindestens ein Tag und damit zu lang zum Speichern.
time-below-penalty = In { $time } können keine 2 Strafsekunden enthalten sein. Gib die Zeit samt Strafe an, etwa 14.34+.
time-without-point = Das wurde als Sekunden verstanden, also { $time }. Wenn du { $meant } gemeint hast, fehlt der Punkt.
    .command-line = Mit `cubesight practice undo` löschst du dieses Ergebnis.
practice-owner-before = { $person }, Methode { $method }, vor dem Lernen
practice-owner = { $person }, Methode { $method }
practice-gave-up = aufgegeben
practice-with-penalty = { $time } mit { $penalty ->
        [one] einer Strafsekunde
       *[other] { $penalty } Strafsekunden
    }
practice-solved-of = { $solved } von { $all } gelöst.
practice-best-and-mean = Bestzeit { $best }, Mittel { $mean }.
practice-no-average = keiner (mehr als einmal aufgegeben)
practice-average = Schnitt aus { $count }: aktueller { $latest }, bester { $best }.
practice-chart-gave-up = { $number } aufgegeben
practice-attempt = Versuch { $number }: { $outcome }.
practice-share-solved = { $solved } von { $all } gelöst
practice-mean-of = im Mittel { $mean } ({ $solved })
practice-gain = Das ist { $change }.
practice-comparison = { $owner }: vorher { $before }; nachher { $after }.
practice-mean-gain = Mit der Methode { $method } { $people ->
        [one] ist eine Person
       *[other] sind { $people } Personen
    } im Mittel { $change }.
practice-slower = um { $time } langsamer
practice-faster = um { $time } schneller
practice-gave-up-after = nach { $time } aufgegeben
practice-not-kept = Dieses Ergebnis wurde nicht gespeichert, schreib es dir also auf: { $outcome }. { $message }
practice-kept = Gespeichert für { $owner }: { $outcome }.
practice-nothing-to-remove = Es gibt kein passendes Ergebnis zum Löschen.
    .command-line = Vergleiche --person mit `cubesight practice stats`.
practice-removed = Gelöscht für { $owner }: { $outcome }.
practice-before-against-after = Vorher und nachher
practice-no-results = Es gibt noch keine Ergebnisse.
    .command-line = Mit `cubesight practice` stoppst du deine Zeit.
practice-none-fits = Zu diesen Optionen passt kein Ergebnis. Lass sie weg, um alle zu sehen.
export-onto-store = In { $file } werden die Ergebnisse selbst gespeichert. Exportiere in eine andere Datei.
export-written = { $count ->
        [one] Ein Ergebnis wurde in { $file } gespeichert.
       *[other] { $count } Ergebnisse wurden in { $file } gespeichert.
    }
practice-moves = { $is_sure ->
       *[yes] Deine Züge ({ $count }): { $moves }
        [no] Bei diesen Zügen bin ich nicht sicher ({ $count }): { $moves }
    }
practice-splits = Nach Etappen: { $stages }.
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] Kreuz
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] Es wurde kein Ergebnis hinzugefügt.
        [one] Ein Ergebnis wurde hinzugefügt.
       *[other] { $count } Ergebnisse wurden hinzugefügt.
    }
import-known = { $count ->
        [one] Eins war schon vorhanden.
       *[other] { $count } waren schon vorhanden.
    }
import-skipped = { $count ->
        [one] Ein Versuch mit einem anderen Puzzle wurde übersprungen.
       *[other] { $count } Versuche mit anderen Puzzles wurden übersprungen.
    }
import-too-large = { $file } ist größer als { $most } MiB, daher wurde nichts hinzugefügt. Exportiere weniger Sessions auf einmal.
import-unknown = { $file } enthält keine Zeiten, die ich lesen kann. Gib mir einen Datei-Export aus csTimer („Export to file“), ein Backup aus Twisty Timer oder eine CSV-Datei, die cubesight exportiert hat.
import-bare-export = { $file } sieht aus wie der Export von Twisty Timer für andere Timer, in dem weder das Puzzle noch ein +2 steht. Exportiere stattdessen ein Backup.
import-damaged = { $file } lässt sich in Zeile { $line } nicht lesen, daher wurde nichts hinzugefügt. { $cause } Korrigiere diese Zeile oder exportiere die Datei noch einmal.
import-cut-off = Die Datei endet dort, als wäre sie abgeschnitten.
import-not-json = Ab Spalte { $column } ist das kein JSON mehr.
import-no-puzzles = Die Liste der Sessions ist beschädigt, daher sind ihre Puzzles unbekannt.
import-no-session = Session { $session } ist keine Liste von Versuchen.
import-no-solve = Bei Versuch { $number } in Session { $session } ist die Strafe, die Zeit, der Scramble oder das Datum beschädigt.
import-no-attempt = Das ist kein Ergebnis.
import-newer = Das ist Format { $version }, und dieses cubesight kennt Format { $newest }.
import-no-row = Das ist weder ein vollständiger Versuch noch Teil eines Kommentars.
import-row-short = Die Zeile hat zu wenige Felder.
import-row-long = Die Zeile hat mehr Felder als die Kopfzeile.
import-open-quote = Eine Zelle enthält einen Zeilenumbruch, wie bei einem nicht geschlossenen Anführungszeichen.
import-no-column = In der Kopfzeile fehlt die Spalte „{ $column }“.
import-bad-puzzle = Als Puzzle steht dort „{ $value }“, es muss aber ein Name wie 333 sein.
import-bad-penalty = Als Strafe steht dort „{ $value }“, es muss aber 0, 1 oder 2 sein.
import-bad-milliseconds = Als Zeit steht dort „{ $value }“, es müssen aber ganze Millisekunden sein, samt Strafe und unter einem Tag.
import-bad-epoch = Als Datum steht dort „{ $value }“, es müssen aber ganze Millisekunden seit 1970 sein. Vielleicht hat eine Tabellenkalkulation den Wert gerundet.
import-bad-cell = { $column ->
        [at] Als Datum steht dort „{ $value }“, es muss aber so geschrieben sein: 2026-03-31T18:05:00Z.
        [phase] Als Phase steht dort „{ $value }“, es muss aber „before“ oder „after“ sein.
        [result] Als Ergebnis steht dort „{ $value }“, es muss aber „solved“ oder „gave-up“ sein.
        [seconds] Als Zeit steht dort „{ $value }“, es müssen aber Sekunden wie 83.4 sein, samt Strafe und unter einem Tag.
        [penalty] Als Strafe steht dort „{ $value }“, es müssen aber Sekunden sein, etwa 2.
       *[other] In der Spalte „{ $column }“ steht „{ $value }“, es muss aber ein Name mit 1 bis 100 Zeichen sein.
    }

## Calibrating

light-dark = Die Bilder sind dunkel. Mach mehr Licht oder dreh dich zu einem Fenster.
light-burns = Das Licht überstrahlt { $colour }. Geh weiter von der Lampe weg oder nimm einen helleren Hintergrund.
light-warm = Das Licht ist sehr warm. Dadurch sieht Weiß aus wie Gelb.
light-cold = Das Licht ist sehr kalt. Dadurch wirken Rot und Orange matt.
light-green = Das Licht ist grünlich.
light-use-daylight = Tageslicht oder eine neutrale Lampe ist besser.
light-uneven = Felder derselben Farbe sehen sehr verschieden aus. Achte auf Spiegelungen und Schatten.
light-close-colours = Bei { $one } und { $other } muss ich beim Scannen vielleicht nachfragen. In hellem, gleichmäßigem Tageslicht lassen sie sich am besten unterscheiden.
light-good = Das Licht ist gut.
# While calibrating, colours come as bare text, which takes no form.
calibrate-faces-missing = { $seen ->
        [0] Keine der sechs Seiten war
        [one] Nur eine der sechs Seiten war
       *[other] Nur { $seen } der 6 Seiten waren
    } zu sehen. Zeig als Nächstes die mit { $colour } in der Mitte.
calibrate-names-exchanged = Die als { $one } angegebene Seite sieht aus wie { $other }, und umgekehrt. Die Namen bleiben so, wie du sie vergeben hast.
    .command-line = Wenn das ein Versehen war, kalibriere noch einmal und nenne die Farben bei --colours in der Reihenfolge, in der die Mitten gezeigt werden.
calibrate-names-guessed = Manche Farben sind ungewöhnlich, und ihre Namen sind nur geraten.
    .command-line = Mit --colours gibst du eigene an.
calibrate-readable = Der Würfel lässt sich jetzt lesen.
calibrate-too-close = Der Würfel lässt sich noch nicht lesen: { $one } und { $other } sind sich in diesem Licht zu ähnlich. Versuch es noch einmal bei gleichmäßigem Tageslicht.
calibrate-unreadable = Die Farben sind verschieden genug, aber diese Bilder legen den Würfel nicht eindeutig fest. { $why }
profile-scatter = Streuung { $scatter }
profile-closest = Am ähnlichsten sind sich { $one } und { $other }, mit Abstand { $distance } (ab 15 sind Farben leicht zu unterscheiden).
profile-opposites = Gegenüberliegende Mitten: { $top } und { $bottom }, { $front } und { $back }, { $right } und { $left }.
calibrate-saved-aloud = Die Farben sind gespeichert.
calibrate-use-it = Verwende das Profil mit `cubesight scan --profile { $name }`.
calibrate-in-use = Das Profil gilt ab jetzt für alle Scans.
calibrate-saved = Gespeichert als { $path }.
calibrate-six-names = --colours braucht sechs Namen, hat aber { $count ->
        [one] nur einen
       *[other] { $count }
    }. Zum Beispiel: { $example }

## What the pictures say

faces-with-centres = { $count ->
        [one] die Seite mit der { AS($centres, "en") }Mitte
       *[other] die Seiten mit { $centres } in der Mitte
    }
reading-no-face = Es wurde keine Würfelseite gefunden. Zeig alle sechs Seiten, vollständig und gut beleuchtet.
reading-faces-missing = { $seen ->
        [one] Nur eine der sechs Seiten war zu sehen.
       *[other] Nur { $seen } der 6 Seiten waren zu sehen.
    } Zeig auch { $faces }.
reading-ambiguous = Diese sechs Seiten passen zu { $count } verschiedenen Würfeln. Das kommt vor, wenn nur wenige Züge gemacht wurden. Füge ein Bild hinzu, das drei Seiten auf einmal zeigt.
    .command-line = Oder gib die Reihenfolge der Fotos mit --order an.
reading-fits-mirrored = Auch spiegelverkehrt würden die Bilder passen.
    .command-line = Wenn sie das sind, ergänze --mirror yes.
reading-fits-part-mirrored = Wenn manche dieser Fotos Selfies sind und andere nicht, zeigen sie einen anderen Würfel. Nimm dann alle sechs mit derselben Kamera auf.
reading-alike = In diesem Licht sind { $one } und { $other } schwer zu unterscheiden. Zeig noch einmal { $again }, bei gleichmäßigem Licht ohne Spiegelungen.
reading-unclear = Ein Feld ist verdeckt oder passt nicht zu den anderen. Zeig noch einmal { $again }, ohne Finger davor und ohne Spiegelungen.
reading-mismatch = Diese Seiten ergeben zusammen keinen Würfel. Entweder wurde zwischen den Bildern eine Ebene gedreht, oder sie zeigen zwei Würfel, oder eine Seite wurde falsch gelesen. Zeig noch einmal { $again } oder fang von vorne an, ohne eine Ebene zu drehen.
reading-other-order = In der angegebenen Reihenfolge lässt sich dieser Würfel nicht lösen, in einer anderen aber schon.
    .command-line = Prüfe, ob die Fotos so aufeinanderfolgen, wie --order es sagt, und ob jedes so herum steht wie im Würfelnetz.
reading-no-order = Die Reihenfolge der Seiten lässt sich nicht anwenden. Dafür braucht es die sechs Seiten einzeln oder zwei aufrechte Bilder von gegenüberliegenden Ecken.
    .command-line = Bei Ecken nennt --order jeweils die drei Seiten, zuerst die über oder unter den beiden anderen. Oder lass die Option weg und halte den Würfel so, wie es in der Antwort steht.
sticker-overruled = Auf der { AS($centre, "en") }Seite sieht das Feld { $cell } { AS($looks, "plain") } aus, aber nach den anderen Feldern kann es nur { AS($colour, "plain") } sein.
reading-overruled = Vielleicht wurde zwischen den Bildern eine Ebene gedreht. Wenn nicht, zeig noch einmal { $again }, ohne Finger davor und ohne Spiegelungen.
reading-check-sticker = Prüfe das, bevor du anfängst.
reading-turned = Zwischen den Bildern wurde eine Ebene gedreht: Auf der { AS($centre, "en") }Seite hat sich eine Reihe verändert. Scanne noch einmal, ohne eine Ebene zu drehen.
reading-stranger = Ein Bild zeigt eine Seite, die dieser Würfel nicht hat. Vielleicht gehört sie zu einem anderen Würfel. Lass das Bild weg oder scanne noch einmal mit nur einem Würfel im Bild.
reading-two-cubes = Die Bilder zeigen zwei verschiedene Würfel. Scanne immer nur einen, ohne eine Ebene zu drehen.
reading-some-mirrored = Diese Seiten ergeben nur dann einen lösbaren Würfel, wenn manche Bilder spiegelverkehrt sind und andere nicht. Nimm alle sechs mit derselben Kamera auf.
    .command-line = Wenn keins spiegelverkehrt ist, ergänze --mirror no, um zu erfahren, was mit dem Würfel nicht stimmt.
reading-mirror-unknown = Den Bildern ist nicht anzusehen, ob sie spiegelverkehrt sind, und je nachdem ist es ein anderer Würfel.
    .command-line = Ergänze --mirror no, oder --mirror yes, wenn sie es sind.
reading-poor-light = Das Licht verdirbt das Bild der { AS($centre, "en") }Seite.
hold-cube = Halte den Würfel so, dass die { AS($top, "e") }Mitte oben ist und die { AS($front, "e") }Mitte zu dir zeigt.
ask-sticker = Schau auf die Seite, die zu dir zeigt. Welche Farbe hat das Feld oben links?
ask-row = Schau auf die Seite, die zu dir zeigt. Welche Farben hat die obere Reihe, von links nach rechts?
ask-two-rows = Welche Farben hat, von links nach rechts, die vorderste Reihe der Oberseite, und dann die obere Reihe der Seite, die zu dir zeigt?
ask-ring = Welche Farben haben, von links nach rechts, die oberen Reihen der linken Seite, der Seite vor dir, der rechten Seite und der Rückseite, jeweils von außen gesehen?
answer-rows = { $rows }; dann { $next }
input-left-out = Ausgelassen: { $failure }
reading-mirrored = Die Bilder sind spiegelverkehrt. Unten steht der Würfel so, wie er wirklich ist.
reading-japanese = Dieser Würfel hat das japanische Farbschema, mit { $blue } gegenüber von { $white }.
reading-against-order = Die Fotos haben nicht die Reihenfolge aus --order, daher wurde diese Angabe ignoriert.
reading-unusual-colours = Dieser Würfel hat ungewöhnliche Farben, hier { $guesses } genannt. Wenn du nichts anderes angegeben hast, gelten die Bilder als nicht spiegelverkehrt.
    .command-line = Um den Farben eigene Namen zu geben und sie zu speichern, führe `cubesight calibrate --colours` mit allen sechs aus.
reading-second-cube = Ein zweiter Würfel war im Bild. Gelesen wurde der, der größer aussah.
reading-so-far = Die bisher gelesenen Seiten, jede so, wie sie gezeigt wurde:
picture-other-size = { $name } zeigt einen { $n }x{ $n }-Würfel, lesen lässt sich aber nur ein 3x3.
picture-too-dark = { $name } ist zu dunkel.
picture-burnt = { $name } ist überbelichtet.
picture-cut-off = In { $name } ist die Seite am { picture-edge } Rand abgeschnitten.
picture-edge = { $edge ->
       *[left] linken
        [right] rechten
        [top] oberen
        [bottom] unteren
    }
pictures-of-two-cubes = Der eine ist in { $first } zu sehen, der andere in { $second }.
picture-no-face = In { $name } wurde keine Würfelseite gefunden.
picture-stray = { $name } passt nicht zu den anderen Bildern.
pictures-same-face = { $files } zeigen dieselbe Seite, nämlich die mit der { AS($colour, "en") }Mitte.
picture-to-take-again = Nimm zuerst { $files } neu auf.
look-faces = { $count ->
        [one] 1 Seite
       *[other] { $count } Seiten
    }
look-other-size = Das sieht nach einem { $size }x{ $size }-Würfel aus, aber cubesight liest nur den 3x3.
look-too-dark = Es wurde keine Würfelseite gefunden: Das Bild ist zu dunkel. Mach mehr Licht.
look-cut-off = Die Seite ist am { picture-edge } Bildrand abgeschnitten.
look-no-face = Es wurde keine Würfelseite gefunden. Zeig eine ganze Seite, scharf und gut beleuchtet.

## Scanning

solving = Ich suche eine kurze Lösung.
job-take-best = bisher beste nehmen
key-enter = Enter
job-finish = abschließen
job-repeat = nochmal
job-quit = beenden
caption-faces = { $count } von 6 Seiten
caption-done = { $start } von { $all } fertig
caption-move = Zug { $end } von { $all }
caption-moves = Züge { $first } bis { $end } von { $all }
scan-got = Ich habe { $centres }.
scan-have-that = Die habe ich schon.
calibrate-show-face = Zeig mir die Seite mit der Farbe { $next }.
calibrate-show-another = Zeig mir eine andere Seite. { $left ->
        [one] Eine fehlt noch.
       *[other] { $left } fehlen noch.
    }
calibrate-got-face = Die habe ich.
calibrate-looks-like = Das sieht aus wie die Seite mit der Farbe { $earlier }, und die habe ich schon. Wenn es eine andere ist, drück Enter.
    .page-instead = Das sieht aus wie die Seite mit der Farbe { $earlier }, und die habe ich schon. Wenn es eine andere ist, tippe auf „Trotzdem nehmen“.
calibrate-looks-known = So eine Seite habe ich schon. Wenn es eine andere ist, drück Enter.
    .page-instead = So eine Seite habe ich schon. Wenn es eine andere ist, tippe auf „Trotzdem nehmen“.
calibrate-by-centre = Gemeint ist die Seite, deren Mitte diese Farbe hat.
scan-whole-cube = Ich habe den ganzen Würfel.
scan-impossible = Dieser Würfel lässt sich mit Zügen nicht lösen.
calibrate-all-colours = Ich habe alle sechs Farben.
scan-have-this = Diese Seite habe ich schon.
scan-forgot = Ich habe { $centre } wieder gelöscht.
scan-starting-over = Wir fangen von vorne an.
key-arrows = Pfeile
job-choose-sticker = Feld wählen
job-its-colour = seine Farbe
job-done = fertig
job-correct = Feld korrigieren
job-undo-face = Seite löschen
job-start-over = neu anfangen
scan-key-for-answer = { $key } für { $answer }
scan-press = Drück { $keys }.
    .page-instead = {""}
scan-or-answer = Oder beantworte diese Frage. { $question } { $keys }
scan-press-colour = Wähle die richtige Farbe oder drück ihren Buchstaben.
    .page-instead = Wähle die richtige Farbe.
scan-now = Jetzt ist es { AS($colour, "plain") }.
face-cell = { $cell ->
       *[1] oben links
        [2] oben in der Mitte
        [3] oben rechts
        [4] links von der Mitte
        [5] in der Mitte
        [6] rechts von der Mitte
        [7] unten links
        [8] unten in der Mitte
        [9] unten rechts
    }
scan-sticker-is = Auf der { AS($face, "en") }Seite ist das Feld { $cell } { AS($colour, "plain") }.
hint-cut-off = { $edge ->
       *[left] Halte den Würfel weiter nach links.
        [right] Halte den Würfel weiter nach rechts.
        [top] Halte den Würfel tiefer.
        [bottom] Halte den Würfel höher.
    }
scan-by-centre = Eine Seite heißt nach der Farbe ihrer Mitte.
scan-show-any = Zeig mir irgendeine Seite des Würfels.
scan-hold-by-sides = Fass ihn an den Seiten an und halte ihn etwa eine Unterarmlänge vor die Kamera.
scan-show-face = Zeig mir die { AS($centre, "e") }Seite.
scan-still-missing = Es fehlen noch: { $centres }.
scan-any-order = Die Reihenfolge ist egal.
scan-alike = Ich kann { $one } und { $other } schwer unterscheiden. Mehr Licht hilft.
scan-mismatch = Die Seiten passen nicht zusammen. Vielleicht wurde eine Ebene gedreht.
scan-turned = Eine Ebene wurde gedreht. Die Seiten, die sich dabei nicht verändert haben, habe ich behalten.
scan-overruled = Verdeck es nicht mit den Fingern, und neig den Würfel so, dass nichts spiegelt.
scan-second-cube = Ich sehe einen zweiten Würfel. Ich lese den, der größer aussieht.
scan-two-cubes = Ich habe zwei verschiedene Würfel gesehen. Zeig mir nur einen.
scan-mirror-unknown = An diesen Farben kann ich nicht erkennen, ob die Kamera spiegelverkehrte Bilder liefert.
scan-colours-remembered = Die Farben dieses Würfels sind in { $path } gespeichert.
ask-colour-name = Eine Farbe dieses Würfels ist ungewöhnlich. Für mich sieht sie aus wie { $guess }. Wie nennst du sie?
ask-remember = Soll ich mir die Farben dieses Würfels für spätere Scans merken?
answer-yes = ja
answer-no = nein
job-skip-question = auslassen
job-take-anyway = trotzdem nehmen
scan-unclear = Ein Feld war schwer zu erkennen. Verdeck es nicht mit den Fingern, und neig den Würfel so, dass nichts spiegelt.
scan-show-again = Zeig mir noch einmal die { AS($centre, "e") }Seite.
scan-show-together = Zeig mir gleichzeitig die Seiten mit { $centres } in der Mitte.
scan-several-cubes = Diese sechs Seiten passen zu mehr als einem Würfel. Richte die Kante zwischen den beiden auf die Kamera oder dreh den ganzen Würfel langsam herum.
hint-no-face = Ich sehe keine Würfelseite. Halte den Würfel gerade vor die Kamera, eine Unterarmlänge entfernt.
hint-dark = Es ist zu dunkel. Mach Licht an oder dreh dich zum Licht.
hint-burnt = Das Licht überstrahlt die Farben. Geh weiter von der Lampe weg oder neig den Würfel.
hint-backlit = Das Fenster ist hinter dem Würfel. Dreh dich so, dass es neben dir ist, oder schalte Lampen aus, die im Bild sind.
hint-other-size = Das sieht aus wie ein Würfel mit { $n } mal { $n } Feldern. Ich kann nur 3 mal 3 lesen.
hint-closer = Halte den Würfel näher an die Kamera.
hint-farther = Halte den Würfel weiter von der Kamera weg.
hint-glare = Es spiegelt. Neig den Würfel ein wenig.
hint-fingers = Verdeck die Seite nicht mit den Fingern.
hint-hold-still = Halte ihn still.
scan-spin = Dreh den ganzen Würfel so, dass seine rechte Seite zur Kamera zeigt.
scan-tip = Kipp den ganzen Würfel so, dass seine Oberseite zur Kamera zeigt.
scan-turn-round-far = Dreh den Würfel herum, sodass die Seite, die von dir weg zeigt, zur Kamera schaut.
scan-turn-round = Dreh den Würfel herum, sodass die Seite, die jetzt zu dir zeigt, zur Kamera schaut.

## Screens

plot-plane = quer: Grün bis Rot (a*)      hoch: Blau bis Gelb (b*)
plot-lightness = Helligkeit (L*)
plot-title = Ähnlichste Farben: { $one } und { $other }, Abstand { $distance }
annotated-no-face = keine Seite gefunden
screen-no-picture = Kein Bild von der Kamera
screen-on-top = oben
screen-facing-you = zu dir
screen-your-cube = Dein Würfel
screen-six-faces = Alle sechs Seiten
ask-which-cube = Diese Seiten passen zu { $cubes } Würfeln.
ask-type-number = Gib eine Zahl von 1 bis { $count } ein, oder drück nur Enter, wenn nichts passt.
screen-keys = Tasten: { $keys }.
screen-in-view = Im Bild
key-backspace = Rücktaste
key-escape = Esc
key-click = Klick
screen-still-missing = Fehlt noch
screen-camera = Kamera
screen-now = Jetzt
screen-make-it = So soll es sein
screen-in-notation = Notation: { $turn }
screen-its-colour = Seine Farbe

## Solving

at-most-moves = höchstens { $max_length ->
        [one] einem Zug
       *[other] { $max_length } Zügen
    }
solve-none-that-short = Dieser Würfel hat keine Lösung mit { at-most-moves }.
    .command-line = Erhöhe --max-length.
solve-method-too-long = Die Methode { $method } braucht für diesen Würfel { $length ->
        [one] einen Zug
       *[other] { $length } Züge
    } und kommt mit { at-most-moves } nicht aus.
    .command-line = Erhöhe --max-length oder wähle mit --method eine andere Methode.
solve-counts-quarters = Eine halbe Drehung zählt hier als zwei Züge.
solve-cancelled = Die Suche wurde abgebrochen, bevor sie eine Lösung hatte.
solve-internal = Eine Lösung hat die Nachprüfung nicht bestanden. Das ist ein Fehler in cubesight.
solve-not-found = { $best ->
        [0] Es wurde keine Lösung mit { at-most-moves } gefunden.
       *[other] Es wurde keine Lösung mit { at-most-moves } gefunden; die beste hatte die Länge { $best }.
    }
    .command-line = Erhöhe --max-length oder --time, oder finde mit --method optimal heraus, ob es eine gibt.
solve-only-two-phase = Die Methode { $method } kann weder Seiten auslassen noch Vierteldrehungen zählen noch mehrere Lösungen liefern.
    .command-line = --without, --metric und --solutions gelten nur für --method two-phase.
without-unmoved = Dieser Würfel lässt sich ohne { $faces } nicht lösen: Seine { $kind ->
        [corner] Ecke
       *[edge] Kante
    } { $place } stimmt nicht, und keine andere Seite bewegt sie.
    .command-line = { without-one-face }
without-flipped = Dieser Würfel lässt sich ohne { $faces } nicht lösen: { $edges } seiner Kanten sind so gekippt, dass nur { $one } und { $other } das beheben können.
    .command-line = { without-one-face }
without-arrangement = Dieser Würfel lässt sich ohne { $faces } nicht lösen: Die anderen Seiten erreichen nur manche Anordnungen der Steine, und diese gehört nicht dazu.
    .command-line = { without-one-face }
without-one-face = Gib bei --without nur eine Seite an: Mit fünf beliebigen Seiten lässt sich jeder Würfel lösen.

## The large tables

table-absent = Die große Tabelle für { $method } ({ $size }) macht diese Methode um ein Vielfaches schneller.
    .command-line = Führe einmal `cubesight tables build { $method }` aus.
table-outdated = Die große Tabelle für { $method } stammt von einem älteren cubesight und wird daher nicht verwendet.
    .command-line = Ersetze sie mit `cubesight tables build { $method }`.
table-damaged = Die große Tabelle für { $method } ist beschädigt und wird daher nicht verwendet.
    .command-line = Ersetze sie mit `cubesight tables build { $method }`.
table-newer = Die große Tabelle für { $method } stammt von einem neueren cubesight und wird daher nicht verwendet.
    .command-line = Aktualisiere cubesight oder führe erst `cubesight tables clear` und dann `cubesight tables build { $method }` aus.
table-unreadable = Die große Tabelle für { $method } lässt sich nicht öffnen und wird daher nicht verwendet. Prüfe ihre Zugriffsrechte und ob der Arbeitsspeicher begrenzt ist.
tables-building = Die große Tabelle für { $name } wird erstellt: { $size }, als { $place }
tables-ready = Die große Tabelle für { $name } ist fertig und wird ab jetzt verwendet.
tables-already-built = Die große Tabelle für { $name } ist schon erstellt und in Ordnung: { $size }, als { $place }
tables-none-to-remove = Es gab keine großen Tabellen zu löschen.
tables-removed = Die großen Tabellen sind gelöscht. Das gibt { $size } frei.
tables-no-folder-shown = (kein Cache-Ordner)
tables-no-such = Die Methode { $method } hat keine große Tabelle. Gib two-phase oder optimal an.
tables-no-folder = Es gibt keinen persönlichen Ordner. Setze XDG_CACHE_HOME auf einen Ordner für die Tabellen.
tables-newer = { $path } stammt von einem neueren cubesight und wurde nicht verändert. Aktualisiere cubesight oder führe zuerst `cubesight tables clear` aus.
tables-memory = Das Erstellen braucht etwas mehr als { $size } Arbeitsspeicher und hat ihn nicht bekommen. Gib Speicher frei oder verzichte darauf: Das Lösen klappt auch ohne die großen Tabellen.
tables-disk-full = Auf dem Datenträger mit { $path } ist kein Platz für { $size }. Schaff Platz oder setze XDG_CACHE_HOME auf einen anderen Ordner.
tables-unwritable = { $path } lässt sich nicht ändern: { $source }. Erlaube den Schreibzugriff oder setze XDG_CACHE_HOME auf einen anderen Ordner.
tables-stopped = Das Erstellen wurde abgebrochen, und nichts davon wurde gespeichert. Starte es neu, wann du magst.
tables-waiting = warte auf ein anderes cubesight, das sie gerade erstellt
tables-distance = suche die Einträge mit Abstand { $distance }, { $percent } %
tables-closer-turns = notiere, welche Züge näher ans Ziel führen, { $percent } %
tables-writing = schreibe auf den Datenträger, { $percent } %

## Explaining moves

cycle-exchange = Vertauscht die { pieces-of-kind } { $one } und { $other }.
cycle-route = { $from } nach { $to }
cycle-of-several = Tauscht { $count } { pieces-of-kind } reihum: von { $route }.
piece-of-kind = { $kind ->
       *[corner] Ecke
        [edge] Kante
        [centre] Mitte
    }
pieces-of-kind = { piece-of-kind }n
cycle-in-place = { $turn ->
       *[flipped] Kippt die Kante { $place }.
        [clockwise] Dreht die Ecke { $place } im Uhrzeigersinn.
        [counterclockwise] Dreht die Ecke { $place } gegen den Uhrzeigersinn.
    }
cycle-comes-back = { $turn ->
       *[flipped] Jede kommt gekippt zurück.
        [clockwise] Jede kommt im Uhrzeigersinn verdreht zurück.
        [counterclockwise] Jede kommt gegen den Uhrzeigersinn verdreht zurück.
    }
reach-enough = Das reicht. { in-grips } angewendet, löst das alle { $cubes } Würfel.
reach-half = Das reicht nicht. { in-grips } angewendet, löst das { $cubes } von allen Würfeln: genau die Hälfte.
reach-share = Das reicht nicht. { in-grips } angewendet, löst das { $cubes } von allen Würfeln: einen von { $index }.
in-grips = { $grips ->
        [one] In einer Haltung
       *[other] In allen { $grips } Haltungen
    }
gap-some-places = Die { pieces-of-kind } erreichen { $reached } ihrer { $of } { $sets ->
        [one] Anordnungen.
       *[other] Anordnungen und wechseln nie zwischen { $sets } Gruppen von Plätzen.
    } Ergänze Vorbereitungszüge oder andere Zyklen von { pieces-of-kind }.
gap-no-turns = { $kind ->
       *[edge] Keine Kante lässt sich an ihrem Platz kippen.
        [corner] Keine Ecke lässt sich an ihrem Platz drehen.
    } { gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] Die Kanten lassen sich nur in { $reached } von { $of } Mustern kippen.
        [corner] Die Ecken lassen sich nur in { $reached } von { $of } Mustern drehen.
    } { gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] Ergänze eine Zugfolge, die zwei Kanten kippt, samt Vorbereitungszügen.
        [corner] Ergänze eine Zugfolge, die zwei Ecken dreht, samt Vorbereitungszügen.
    }
cycle-line = { $notation }  { $words }
explain-no-effect = Jeder Stein landet wieder dort, wo er war.
explain-regrip = Danach ist der ganze Würfel gedreht, wie durch { $rotations }.
explain-order = { $order ->
        [one] 1: Ein gelöster Würfel bleibt gelöst
       *[other] { $order }: Nach so vielen Durchgängen ist der Würfel wie vorher
    }
explain-order-with-grip = { $order }, und nach { $with_grip } auch die Haltung
explain-odd = ungerade, wie eine Vierteldrehung: Keine Kombination gerader Zugfolgen schafft das
explain-even = gerade, wie zwei Vierteldrehungen
explain-order-label = Ordnung
explain-inverse-label = Umkehrung
explain-parity-label = Parität
explain-group-label = Gruppe der Züge
explain-group-of-no-turns = G4: keine Drehungen
explain-position-label = Gruppe der Stellung
explain-group-of-solved = G4: der gelöste Würfel
explain-no-moves = keine Züge
explain-more-moves = { $shown } und { $more } mehr
gap-parity = Jede Zugfolge ist gerade. Ein Würfel, der eine ungerade Anzahl von Vierteldrehungen von der Lösung entfernt ist, lässt sich also nicht lösen, egal welche Vorbereitungszüge gemacht und zurückgenommen werden. Ergänze eine Vierteldrehung einer beliebigen Seite, die nicht zurückgenommen wird.
gap-no-places = Keine { piece-of-kind } verlässt je ihren Platz. Ergänze eine Zugfolge, die drei { pieces-of-kind } reihum tauscht.
gap-linked = Die Kanten folgen den Ecken: Nur eine von { $factor } ihrer Kombinationen kommt vor. Ergänze eine Zugfolge, die die eine Sorte bewegt und die andere stehen lässt.
explain-no-macros = Diese Methode hat keine festen Zugfolgen. Gib Züge an oder wähle --method kertesz, eight-step oder three-sequence.
explain-other-method = Für die Zugfolge { $word } brauchst du --method { $methods }.
explain-too-many = Die Zugfolgen haben zusammen mehr als { $most } Züge. Gib weniger an.
explain-macro = Zugfolge { $name }.
explain-length = (Länge { $length })
explain-before = Vorher
explain-after = Nachher

## Speech

sound-too-long = Die Tondatei würde länger als { $max_recorded_hours ->
        [one] eine Stunde
       *[other] { $max_recorded_hours } Stunden
    } dauern. Nimm weniger auf einmal auf.
speech-interrupted = Die Sprachausgabe wurde unterbrochen.
speech-no-temporary-file = Die Sprachausgabe braucht eine temporäre Datei und kann keine anlegen: { $error }. Prüfe TMPDIR.
speech-unstartable = Das Programm { $name } lässt sich nicht starten: { $error }. Prüfe, ob es für sich allein läuft.
speech-hung = Das Programm { $name } ist in { seconds } nicht mit einem Satz fertig geworden, daher wird nichts mehr gesprochen. Prüfe, ob es für sich allein läuft.
sound-no-player = Es gibt kein Programm, das Ton abspielt. Installiere eins mit `{ $install }`.
sound-no-device = Es gibt kein funktionierendes Audiogerät ({ $complaint }). Schließ Lautsprecher oder Kopfhörer an oder schreib die Sprachausgabe mit --audio DATEI.wav in eine Datei.
speech-rate-unfit = In den Einstellungen steht das Sprechtempo { $rate }. Gib { $least } bis { $most } Wörter pro Minute an.
speech-no-voice = Es ist keine Stimme installiert. Installiere eine mit `{ $install }` oder gib mit --speech-command eine an.
speech-no-such-voice = Dieser Computer hat keine deutsche Stimme, daher wird nichts gesprochen. Füge in den Systemeinstellungen eine hinzu oder installiere espeak-ng.
    .command-line = Vielleicht bietet auch `cubesight voice install` eine an.
speech-command-quote = Der Befehl für die Sprachausgabe, `{ $line }`, enthält ein nicht geschlossenes Anführungszeichen. Schließ es.
speech-command-shell = Der Befehl für die Sprachausgabe, `{ $line }`, braucht eine Shell, läuft aber ohne. Schreib ihn in ein Skript und gib dieses an.
speech-command-missing = Der Befehl für die Sprachausgabe, `{ $line }`, nennt kein vorhandenes Programm. Installiere es oder gib seinen vollständigen Pfad an.
speech-not-recordable = Der Befehl für die Sprachausgabe schreibt keine Datei für --audio. Setze { $wav } dort ein, wo er einen Dateinamen erwartet.
speech-no-sound = Die Stimme { $name } hat keinen Ton erzeugt. Sie muss einen Satz von der Standardeingabe lesen und eine WAV-Datei schreiben.
speech-failed = Die Stimme { $name } ist ausgefallen ({ $complaint }). Prüfe, ob sie für sich allein läuft.

## Voices

voice-none = keine Stimme
voice-system = die Systemstimme
voice-piper = Piper { $name }
voice-gone = Die Stimme „{ $name }“ steht in den Einstellungen, ist aber nicht installiert.
    .command-line = Führe `cubesight voice install` aus oder kehre mit `cubesight voice system` zur Systemstimme zurück.
voice-broken = Die Stimme { $name } ist ausgefallen ({ $complaint }).
    .command-line = `cubesight voice install` repariert sie, und `cubesight voice system` kehrt zur Systemstimme zurück.
voice-in-use = Die Sprachausgabe verwendet { $name }.
voice-offers = Diese Stimmen lassen sich installieren.
    .command-line = Führe `cubesight voice install` aus, für jede außer der ersten mit ihrem Namen.
voice-ljspeech = eine amerikanische Frauenstimme
voice-cori = eine britische Frauenstimme, die für jeden Satz länger braucht
voice-of-a-man = eine Männerstimme
voice-of-a-woman = eine Frauenstimme
voice-terms = { $name } ist { $description }. Größe: { $size }.
voice-licence = { $licence ->
       *[public-domain] Lizenz ihrer Aufnahmen: gemeinfrei.
        [attribution] Lizenz ihrer Aufnahmen: CC BY 4.0.
        [unclear] Ihre Aufnahmen sind vielleicht nicht für jeden Zweck frei: siehe { $card }
    }
voice-none-on-offer = Es wird keine natürliche deutsche Stimme angeboten.
    .command-line = Wenn du eine Piper-Stimme hast, übergib ihre .onnx-Datei an `cubesight voice install`.
voice-other-language = Diese Stimme spricht eine andere Sprache und wird deshalb nur für diese verwendet.
voice-from-hub = Die Stimme wird aus { $repository } bei { $hub } heruntergeladen.
voice-piper-terms = Piper, das Programm zum Sprechen, wird von pip in einen eigenen Ordner heruntergeladen. Platzbedarf: etwa { $size }. Lizenz: GPL 3.0 oder neuer.
voice-ask = Jetzt herunterladen? Gib j für ja oder n für nein ein und drück Enter.
voice-needs-consent = Es ist niemand da, der dem Download zustimmen kann, daher wurde nichts installiert.
    .command-line = Mit --yes stimmst du zu.
voice-declined = Es wurde nichts installiert.
voice-installing-piper = Piper wird installiert. Das kann ein paar Minuten dauern.
voice-fetching = Die Stimme wird heruntergeladen.
voice-fetched = { $done } von { $all }
voice-trying = Die Stimme wird ausprobiert.
voice-installed = { $name } ist installiert und ab jetzt deine Stimme.
    .command-line = Mit --speak hörst du sie. `cubesight voice system` stellt wieder um.
voice-sample = Hallo! Das ist meine neue Stimme. Zeig mir deinen Würfel, dann lösen wir ihn zusammen.
voice-sample-unheard = Die Hörprobe ließ sich nicht abspielen. { $failure }
voice-unchanged = Deine Stimme bleibt, wie sie war.
voice-now-system = Die Sprachausgabe verwendet wieder die Systemstimme.
voice-removed = { $removed ->
       *[yes] Piper und seine Stimmen sind gelöscht.
        [no] Piper ist nicht installiert, es gibt also nichts zu löschen.
    }
voice-overruled = { $variable } ist gesetzt und hat Vorrang vor dieser Einstellung, bis du die Variable entfernst.
voice-unknown = „{ $wanted }“ ist weder eine Datei noch eine angebotene Stimme. Gib { $names } an oder die .onnx-Datei einer Piper-Stimme.
voice-no-config = Neben { $path } muss { $config_path } liegen. Eine Piper-Stimme besteht aus diesen beiden Dateien.
voice-too-large = { $path } ist größer als { $most } MB, und so groß ist keine Stimme. Gib die .onnx-Datei einer Piper-Stimme an.
voice-no-python = Piper braucht Python 3.9 oder neuer. Installiere es mit `{ $install }`.
voice-no-environment = Python konnte keine virtuelle Umgebung anlegen ({ $complaint }). Installiere das Nötige mit `{ $install }`.
voice-no-piper = pip konnte Piper nicht installieren ({ $complaint }). Prüfe das Netzwerk, den freien Speicherplatz und ob Python mindestens Version 3.9 hat.
voice-not-fetched = { $address } lässt sich nicht herunterladen ({ $complaint }). Prüfe das Netzwerk und den freien Speicherplatz und versuch es noch einmal.
voice-unfit = Piper kann mit dieser Stimme nicht sprechen ({ $complaint }). Lade sie noch einmal herunter oder wähle eine andere.
voice-install-running = Es wird gerade schon eine Stimme installiert. Warte, bis das fertig ist.
voice-unwritable = In { $folder } lässt sich nicht schreiben: { $error }. Prüfe diesen Ordner und den freien Speicherplatz.

## The timer

timer-waiting = Ich berechne einen Scramble.
timer-how-to-scramble = Misch einen gelösten Würfel. Halte dabei { $top } nach oben und { $front } nach vorne.
timer-how-to-start = Halte die Leertaste gedrückt und lass zum Starten los.
    .page-instead = Halte die Uhr oder die Leertaste gedrückt und lass zum Starten los.
timer-how-to-inspect = Drück die Leertaste, um die Inspektion zu beginnen.
    .page-instead = Tippe auf die Uhr oder drück die Leertaste, um die Inspektion zu beginnen.
timer-hold-longer = Lass erst los, wenn die Uhr grün ist.
timer-inspect = Schau dir den Würfel an.
timer-call = { $seconds } Sekunden.
timer-solve = Los!
timer-how-to-stop = Drück die Leertaste, wenn er gelöst ist.
    .page-instead = Tippe irgendwohin oder drück eine Taste, wenn er gelöst ist.
timer-running = Die Uhr läuft noch.
timer-unfinished = Dieser Versuch wurde nicht beendet und wird nicht gespeichert.
timer-result = Deine Zeit: { $outcome }.
timer-dnf = Das ist ein DNF, nach { $time }.
timer-best-yet = Das ist deine neue Bestzeit!
timer-late = { $is_too_late ->
       *[no] Die Inspektion hat mindestens 15 Sekunden gedauert.
        [yes] Die Inspektion hat mindestens 17 Sekunden gedauert.
    }
timer-removed = Das Ergebnis { $result } ist gelöscht.
timer-inspection-switched = { $is_on ->
       *[yes] Du hast jetzt 15 Sekunden für die Inspektion.
        [no] Die Uhr startet jetzt ohne Inspektion.
    }
timer-camera-switched = { $is_on ->
       *[yes] Jetzt startet und stoppt die Kamera die Uhr.
        [no] Die Kamera ist aus.
    }
timer-show-scramble = { $is_other ->
       *[no] Zeig mir zwei Seiten des gemischten Würfels.
        [yes] Der Würfel, den ich sehe, passt noch nicht zu diesem Scramble.
    }
timer-checked = Der Scramble stimmt. Deine erste Drehung startet die Uhr.
timer-first-turn-starts = Der Scramble stimmt, und deine erste Drehung startet die Uhr.
timer-start-unseen = Am Würfel wurde gedreht, als ich ihn nicht sehen konnte. Deshalb konnte ich die Uhr nicht starten.
timer-stops-by-itself = { $is_lost ->
       *[no] Die Uhr stoppt, sobald der Würfel gelöst ist.
        [yes] Ich bin bei den Drehungen nicht mitgekommen. Zeig mir drei Seiten, wenn er gelöst ist, oder stopp die Uhr selbst.
    }
timer-film-unscrambled = Das Video zeigt nie zwei Seiten eines Würfels mit diesem Scramble.
    .command-line = Gib den Scramble mit --scramble an, für einen Würfel mit Weiß oben und Grün vorne.
timer-film-unturned = Das Video zeigt den gemischten Würfel, aber keine Drehung. Filme den ganzen Versuch.
timer-film-unsolved = Das Video endet, bevor der Würfel gelöst zu sehen ist, daher wird keine Zeit gespeichert. Zeig am Schluss drei Seiten.
timer-average = Schnitt aus { $count }
timer-best = Bestzeit
timer-mean = Mittel
timer-solved = Gelöst
timer-latest = Zuletzt: { $latest }
job-start = Start
job-stop = Stopp
job-inspect = Inspektion
job-give-up = aufgeben
job-cancel = abbrechen
job-remove = löschen
job-new-scramble = neuer Scramble
job-read-out = vorlesen
job-inspection = { $is_on ->
       *[no] mit Inspektion
        [yes] ohne Inspektion
    }
job-camera = { $is_on ->
       *[no] mit Kamera
        [yes] ohne Kamera
    }
timer-scramble = Scramble: { $scramble }
timer-start = Drück Enter, um die Uhr zu starten. Oder q und dann Enter zum Beenden.
timer-begin-inspection = Drück Enter, um die Inspektion zu beginnen. Oder q und dann Enter zum Beenden.
timer-amend = Für das letzte Ergebnis: Gib 2 für eine Strafe ein, d für ein DNF oder u zum Löschen.
timer-go = Los! Drück Enter, wenn er gelöst ist. Oder g zum Aufgeben, q zum Beenden, und dann Enter.
timer-no-keyboard = Die Tastatur lässt sich nicht lesen: { $error }.
    .command-line = Verwende stattdessen `cubesight practice record`.
timer-line-too-long = Diese Zeile ist viel zu lang. Die Stoppuhr versteht nur Enter, 2, d, g, u und q.

## Typed moves

notation-not-a-move = Gültige Züge sind U R F D L B, breite Drehungen wie Rw, M E S und x y z.
notation-stray-number = Schreib die Zahl direkt hinter einen Zug oder eine Klammer, wie in R2 oder (R U)3.
notation-stray-prime = Schreib einen einzelnen Strich direkt hinter einen Zug oder eine Klammer, wie in R'.
notation-double-prime = Schreib R2 für eine halbe Drehung und R' für eine gegen den Uhrzeigersinn.
notation-no-count = Schreib eine Potenz wie R^2 oder R^-1.
notation-unclosed = Ergänze das schließende Zeichen oder entferne das öffnende.
notation-unopened = Prüfe, ob die Klammern paarweise zusammenpassen.
notation-brackets = Schreib [R, U] für einen Kommutator und [F: R] für eine Konjugation.
notation-hyphens = Setze Leerzeichen zwischen die Züge.
notation-repeat-or-rotation = Schreib (R U)2 für eine Wiederholung und (R U) x2 oder (R U) x' für eine Drehung des ganzen Würfels.
notation-unclear-layers = Schreib mittlere Ebenen als M, E und S und Drehungen des ganzen Würfels als x, y und z.
notation-too-much = Gib eine kürzere Zugfolge an.
notation-other-puzzle = Das sieht aus wie ein Scramble für { $puzzle ->
       *[megaminx] einen Megaminx
        [clock] eine Clock
        [square-one] einen Square-1
        [pyraminx] einen Pyraminx
        [skewb] einen Skewb
        [small-cube] einen 2x2x2-Würfel
        [big-cube] einen Würfel mit vier oder mehr Ebenen
    }. Hier lässt sich nur der 3x3x3-Würfel lösen, gib also Züge für diesen an.
notation-turn-of-view = Das sieht aus wie eine Drehung der Ansicht, etwa in Roofpig, die keine Ebene bewegt. Entferne sie oder schreib x, y oder z, um den ganzen Würfel zu drehen.
notation-cycle = Das sieht aus wie ein Zyklus von Steinen. Er sagt, wohin sie wandern, aber nicht mit welchen Zügen. Gib die Züge an, getrennt durch Leerzeichen.
notation-link = Dieser Link lässt sich nicht als Züge lesen. Kopiere die Züge von seiner Webseite.
notation-no-moves = Hier steht eine Zeit oder eine Beschriftung, aber kein Zug. Kopiere die ganze Zeile.
notation-second-scramble = Das ist eine Liste mit mehreren Scrambles. Gib eine ihrer Zeilen an.
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = Das sieht aus wie ein Scramble für einen Würfel mit vier oder mehr Ebenen, aber hier lässt sich nur der 3x3x3 lösen. Wenn er doch für einen 3x3x3 ist, schreib die breiten Drehungen klein: r statt Rw.
typed-pyraminx-scramble = Das sieht aus wie ein Scramble für einen Pyraminx, der mit Kleinbuchstaben für die Spitzen endet, aber hier lässt sich nur der 3x3x3-Würfel lösen. Wenn das breite Drehungen eines Würfels sind, schreib Rw statt r.
typed-may-be-skewb = Diese Züge werden als Züge eines 3x3x3-Würfels gelesen, auch wenn ein Scramble für einen Skewb oder einen Pyraminx genauso aussieht.
typed-several-links = Hier stehen mehrere Links mit Zügen. Gib einen davon an.
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = Dieser Link ist für das Puzzle { $puzzle }. Hier lässt sich nur der 3x3x3-Würfel lösen, gib also einen Link oder Züge für diesen an.
typed-link-without-moves = Dieser Link enthält keine Züge. Kopiere die ganze Adresse oder die Züge von seiner Webseite.
typed-link-too-many-moves = Dieser Link enthält mehr als { $most } Züge. Gib eine kürzere Zugfolge an.
typed-link-start = Gelesen als der Würfel, von dem die Züge im Link ausgehen.
typed-link-setup = Gelesen als der Würfel nach dem Setup im Link, denn die übrigen Züge lösen diesen Würfel.
typed-link-end = Gelesen als der Würfel nach dem Setup und den übrigen Zügen im Link.
replay-link = Diese Adresse spielt die Züge ab:

## Typed cubes

typed-read-as-scramble = Gelesen als Scramble des gelösten Würfels.
typed-too-many-marks = Der Text hat mehr als { $most } Zeichen, viel mehr als ein Würfel.
    .command-line = { one-cube-a-line }
typed-too-long = Der Text ist länger als { $most } MiB, viel mehr als ein Würfel.
    .command-line = { one-cube-a-line }
one-cube-a-line = Für einen Würfel pro Zeile ergänze --batch.
notation-unreadable = Die Züge lassen sich nicht lesen: { $cause }. { $remedy }
notation-too-long = Sie sind länger als die erlaubten { $most } MiB
notation-where = { $kind ->
       *[character] Das Zeichen { $sign }
        [code] Das Sonderzeichen { $sign }
        [end] Das Ende
    } an Stelle { $column }{ $line ->
        [0] {""}
       *[other] {" "}in Zeile { $line }
    }
notation-cause = { $cause ->
       *[not-a-move] { $place } ist kein Zug
        [stray] { $place } gehört zu keinem Zug
        [double-prime] { $place } ergibt einen doppelten Strich, der keine feste Bedeutung hat
        [no-count] { $place } hat keine ganze Zahl hinter sich
        [unclosed] { $place } öffnet etwas, das nie geschlossen wird
        [unopened] { $place } schließt etwas, das nicht geöffnet wurde
        [stray-colon] { $place } passt weder zu einem Kommutator noch zu einer Konjugation
        [empty-part] { $place } braucht auf beiden Seiten Züge
        [hyphens] { $place } könnte „gegen den Uhrzeigersinn“ bedeuten oder nur zwei Züge trennen
        [repeat-or-rotation] { $place } könnte eine Wiederholung oder eine Drehung des ganzen Würfels bedeuten
        [unclear-layers] { $place } steht je nach Notation für andere Ebenen
        [too-deep] { $place } ist tiefer verschachtelt als die erlaubten { $most } Klammern
        [too-many-moves] { $place } überschreitet die Grenze von { $most } Zügen
    }
typed-read-back = Obere Reihe: { $top }. Mittlere Reihe: { $middle }. Untere Reihe: { $bottom }.
typed-usual-letters = U ist Weiß, R Rot, F Grün, D Gelb, L Orange und B Blau
typed-symbol-is = { $symbol } ist { $colour }
typed-legend = Es werden die üblichen Farben angenommen: { $pairs }.
typed-no-faces = Nenne die Seiten mit den Buchstaben U, R, F, D, L und B.
typed-no-order = { $text } ist keine Reihenfolge von Seiten. Gib U, R, F, D, L und B je einmal an, wie in ULFRBD.
typed-name-each-face = Jede der sechs Seiten muss genau einmal genannt werden.
typed-faces-missing = Nicht genannt: { $missing }.
typed-faces-doubled = Doppelt genannt: { $doubled }.
layout-net-rows = aneinandergehängte Reihen des Würfelnetzes
layout-in-order = Seiten in der Reihenfolge { $order }
layout-side-by-side = Seiten nebeneinander in der Reihenfolge { $order }
layout-in-columns = Seiten in Spalten in der Reihenfolge { $order }
layout-or-as = { $one } oder als { $other }
typed-several-layouts = Diese Felder ergeben verschiedene Würfel, je nachdem, wie man sie liest: als { $ways }.
    .command-line = Leg es mit --order fest: mit den Buchstaben der Seiten, wie in --order ULFRBD, oder mit --order net.
layout-net = Würfelnetz mit den Seiten in der Reihenfolge { $order }
layout-rings-from-corner = Seiten ohne Mitten in der Reihenfolge { $order }, jede im Uhrzeigersinn von oben links aus
layout-rings-from-edge = Seiten ohne Mitten in der Reihenfolge { $order }, jede im Uhrzeigersinn vom mittleren oberen Feld aus
layout-rows-without-centres = Seiten ohne Mitten in der Reihenfolge { $order }, jede Reihe für Reihe
typed-usual-centres-assumed = Da keine Mitten angegeben sind, wird Weiß oben und Grün vorne angenommen.
typed-ordered-centres-assumed = Da keine Mitten angegeben sind, gilt das niedrigste Symbol als Mitte der ersten Seite, und so weiter.
layout-last-layer-rows = letzte Ebene allein, erst die Oberseite und dann die oberen Reihen von { $order }
layout-last-layer-from-above = letzte Ebene allein, von oben gesehen
typed-front-centre-assumed = Die vordere Mitte ist nur angenommen. Wenn deine anders ist, dreh zum Schluss noch die oberste Ebene.
typed-read-as-pieces = Gelesen als Liste der Steine an den Plätzen { $order }.
typed-piece-miscount = Diese Liste von Steinen enthält { counted-edges } und { counted-corners }. Gib 12 Kanten und dann 8 Ecken an.
typed-unknowns-filled-in = { $count ->
        [one] Das mit ? markierte Feld wurde aus den anderen erschlossen.
       *[other] Die { $count } mit ? markierten Felder wurden aus den anderen erschlossen.
    }
typed-unknowns-undecided = Es passen mehrere Würfel, weil die anderen Felder nicht alle mit ? markierten festlegen. Trag einige davon ein.
typed-unknowns-unfit = Egal welche Farben die mit ? markierten Felder haben, es entstehen keine echten Steine. Eins der anderen Felder ist also falsch. Prüfe sie oder trag alle Felder ein, damit der Fehler angezeigt wird.
typed-other-size = Das sind { $count } Felder, wie bei einem { $size }x{ $size }x{ $size }-Würfel. Hier lässt sich nur der 3x3x3 lösen: Gib seine 54 Felder an.
typed-left-out = Ausgelassen, weil es nicht zum Würfel gehört: { $line }.
typed-read-as = Gelesen als { $how }.
typed-stands-in = { $symbol } steht für { $colour } und wird als { $letter } dargestellt.
typed-mirror-image = Diese Farben sind das Spiegelbild des üblichen Würfels. Wenn du einen üblichen Würfel hast, wurde er spiegelverkehrt gelesen, und die Züge dafür wären falsch.
typed-named-by-centres = Die Buchstaben passen nicht zu den Mitten, daher wird jedes Feld nach seiner Mitte benannt.
typed-stray = { $symbol } (Feld { $number })
typed-too-many-symbols = Ein Würfel hat sechs Farben, hier gibt es aber { $count } Symbole. Prüfe { $strays }: Von { $short } gibt es zu wenige.
target-unreachable = Dieses Ziel lässt sich mit Zügen nicht erreichen. { $fault }
target-from-solved = Es wurde kein Würfel angegeben, daher gehen die Züge von einem gelösten aus.
target-note = Zum Ziel: { $note }
target-other-centres = Die Mitten des Ziels ({ $centres }) passen nicht zu denen dieses Würfels ({ $held }), egal wie man ihn hält. Gib das Ziel mit den Buchstaben der Seiten oder in den Farben dieses Würfels an.
target-unreadable = Das Ziel muss ein Würfel, eine Zugfolge oder eins dieser Muster sein: { $names }. { $failure }
typed-moves-for-cube = { $text } ist zu kurz für einen Würfel, denn der hat 54 Felder.
    .command-line = Wenn das Züge sind, schreib --scramble davor.
typed-no-such-file = { $text } ist weder ein Würfel noch der Name einer vorhandenen Datei.
typed-nothing-found = In { $text } wurde kein Würfel gefunden. Gib 54 Felder an, als Buchstaben der Seiten, als Farben oder als sechs beliebige Symbole: die Seiten in der Reihenfolge U R F D L B, jede Reihe für Reihe.
typed-not-six-kinds = Diese 54 Felder sind nicht von sechs Sorten, oder zwischen ihnen steht anderer Text. Verwende für jede Farbe ein Symbol und entferne den Rest.
typed-several-cubes = Das sind die Felder von { $count } Würfeln.
    .command-line = { one-cube-a-line }
typed-miscount = { $count ->
        [one] Das ist nur ein Feld
       *[other] Das sind { $count } Felder
    }, ein Würfel hat aber 54.
typed-odd-line = Zeile oder Argument { $line } hat { counted-stickers }.
counted-stickers = { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    }
typed-count-of = { $count }-mal { $symbol }
typed-uneven = Jede Farbe muss 9-mal vorkommen, hier gibt es aber { $counts }.
typed-give-all-faces = Gib alle sechs Seiten mit je neun Feldern an.
typed-face-has = die { AS($face, "e") } hat { counted-stickers }
typed-uneven-faces = Jede Seite braucht 9 Felder, aber { $faces }.
typed-no-cube = Es wurde kein Würfel angegeben.
    .command-line = Gib seine 54 Felder als Argumente, mit --file DATEI oder über die Standardeingabe an, oder mit --scramble ZÜGE die Züge, mit denen er gemischt wurde.

## Typing a cube face by face

interview-welcome =
    Halte den Würfel, wie du magst, und merk dir das als Anfangshaltung.
    Gib für jede Seite ihre neun Farben ein, Reihe für Reihe von oben links:
    als Namen oder als die Buchstaben W, Y (Gelb), R, O, G (Grün) und B.
    Mit { word-undo } geht es zur vorigen Seite. Du kannst auch einen ganzen Würfel in einer Zeile einfügen.
interview-front = Fang mit der Seite an, die zu dir zeigt.
interview-right = Lass die Oberseite oben und dreh den ganzen Würfel so, dass die rechte Seite nach vorne kommt.
interview-same-way = Dreh den ganzen Würfel noch einmal in dieselbe Richtung.
interview-top = Dreh ihn noch einmal so, zurück in die Anfangshaltung. Kipp dann die Oberseite zu dir.
interview-bottom = Kipp ihn zurück in die Anfangshaltung und in dieselbe Richtung weiter, bis die Unterseite zu dir zeigt.
interview-from-start = { $face ->
        [front] Halte den Würfel wie am Anfang.
        [top] Halte den Würfel wie am Anfang und kipp die Oberseite zu dir.
        [bottom] Halte den Würfel wie am Anfang und kipp die Unterseite zu dir.
       *[other] Halte den Würfel wie am Anfang und dreh ihn, bis die { side } vorne ist. Die Oberseite bleibt dabei oben.
    }
interview-face-number = Seite { $number } von 6.
interview-prompt = Die { AS($face, "e") }
interview-ended = Die Eingabe endete vor der { AS($face, "en") }. Fang noch einmal an oder gib den Würfel als Argument an.
interview-miscount = Eine Seite hat 9 Felder, und das { $count ->
        [one] war nur eins
       *[other] waren { $count }
    }. Gib sie bitte noch einmal ein.
typed-surplus = Das ergibt { $count } Sorten von Feldern, ein Würfel hat aber sechs. Prüfe { $strays }.
typed-word-on-face = { $word } auf der { AS($face, "en") }
interview-other-words = Gib diese Seite mit denselben Wörtern ein wie die anderen, oder noch einmal genauso, um sie zu behalten.
interview-review = Drück Enter, um weiterzumachen, oder nenne eine Seite, um sie zu korrigieren
interview-faces = Die Seiten heißen vorne, rechts, hinten, links, oben und unten.
interview-you-typed = Du hast eingegeben:

## The page: its first screen, and every screen

web-title = cubesight: Löse deinen Zauberwürfel
web-description = Zeig deinen Zauberwürfel der Kamera und lass dir Zug für Zug sagen, wie du ihn löst.
web-headline = Löse deinen Zauberwürfel, Zug für Zug
web-private = Alles passiert auf diesem Gerät. Kein Bild verlässt es jemals.
web-step-show = Zeig der Kamera jede Seite
web-step-check = Prüfe die Farben
web-step-turn = Folge den Pfeilen und der Stimme
web-scan = Würfel scannen
web-scan-new = Neuen Würfel scannen
web-carry-on = Weitermachen
web-carry-on-earlier = Mit früherem Würfel weitermachen
web-timer = Meine Zeit stoppen
web-other-ways = Keine Kamera? Lektionen? Mehr Optionen
web-home = Zurück zum Start
web-menu = Mehr
web-close = Schließen
web-dismiss = Diese Meldung schließen
web-key = Taste: { $key }
web-try-again = Neuer Versuch
web-cancel = Abbrechen

## The page: the cube and the camera

web-net = Dein Würfel, aufgeklappt
web-palette = Farben
web-solid = Dein Würfel, wie du ihn hältst
web-way = So drehst du den ganzen Würfel
web-camera-far = Die Kamera ist hinter ihm
web-camera-near = Die Kamera ist auf deiner Seite
web-cure-before = Jetzt
web-cure-after = So soll es sein
web-on-top = oben
web-facing-you = zu dir
web-progress = Geschaffte Züge
web-clock = Die Uhr
web-camera-waiting = Ich warte auf die Kamera
web-camera-starting = Erlaube den Zugriff auf die Kamera, wenn du gefragt wirst.
web-switch-camera = Kamera wechseln
web-use-photos = Fotos nutzen
web-paint = Ausmalen
web-without-camera = Ohne Kamera weitermachen
web-watch = Meine Züge mit der Kamera verfolgen
web-camera-refused = Die Kamera ist für diese Webseite gesperrt. Erlaube sie in den Einstellungen neben der Adresse und versuch es dann noch einmal.
web-camera-missing = Es wurde keine Kamera gefunden. Schließ eine an oder mach ohne weiter.
web-camera-busy = Die Kamera ließ sich nicht starten. Schließ andere Apps und Tabs, die sie benutzen, und versuch es dann noch einmal.
web-camera-unplugged = Die Kamera ist ausgegangen. Steck sie wieder ein. Es geht nichts verloren.
web-camera-insecure = Browser erlauben die Kamera nur auf Webseiten, deren Adresse mit https beginnt. Öffne diese Adresse oder mach ohne Kamera weiter.
web-camera-silent = Die Kamera liefert kein Bild. Öffne ihre Abdeckung oder wähle eine andere.

## The page: photos, videos and files

web-reading = Ich lese deine Bilder
web-unsure = Bei diesem Würfel bin ich noch nicht sicher
web-add-photos = Fotos hinzufügen
web-use-camera = Kamera nutzen
web-learn-colours = Diese Farben lernen
web-no-answer = Nichts davon
web-photo-unreadable = { $name } ist beschädigt oder kein Bild, das dieser Browser öffnen kann. Nimm ein JPEG oder ein PNG.
web-photo-heic = Dieser Browser kann { $name } nicht öffnen. Speichere das Foto als JPEG oder öffne diese Webseite in Safari.
web-photo-huge = { $name } hat mehr als { $most } Megapixel. Nimm eine kleinere Kopie.
web-video-unreadable = { $name } ist beschädigt oder kein Video, das dieser Browser abspielen kann. Nimm Fotos oder ein MP4.
web-video-long = { $name } ist länger als { $most } Minuten. Kürze das Video auf den Teil, der den Würfel zeigt.
web-file-huge = { $name } ist größer als { $most } MiB und weder Foto noch Video. Wähle eine andere Datei.
web-file-unreadable = { $name } ließ sich nicht öffnen. Wenn das ein Ordner ist, wähle die Fotos darin.
web-too-many-files = Das sind mehr als { $most } Dateien. Sechs Fotos genügen, eins von jeder Seite.

## The page: the menu

web-this-cube = Dieser Würfel
web-share = Link zu diesem Würfel kopieren
web-link = Link
web-link-copied = Der Link ist kopiert.
web-link-to-copy = Hier ist der Link zum Kopieren.
web-ways-in = Gib mir einen Würfel
web-photos = Fotos oder Video wählen
web-photos-note = Ein Foto von jeder Seite, in beliebiger Reihenfolge.
web-paint-cube = Farben selbst ausmalen
web-paste = Würfel eintippen oder einfügen
web-paste-how = Die Farben seiner sechs Seiten, ein Scramble oder ein Link
web-paste-read = Einlesen
web-calibrate = Ungewöhnliche Farben anlernen
web-calibrate-how = Zeig mir jede Seite deines Würfels, dann merke ich mir seine Farben.
web-calibrate-names = Wie nennst du seine sechs Farben? Du kannst das leer lassen.
web-calibrate-all-or-none = Benenne alle sechs Farben oder gar keine.
web-calibrate-start = Kamera starten
web-colour-number = Farbe { $number }
web-learn = Selbst lösen lernen
web-learn-how = Ich erkläre dir jede Etappe an deinem eigenen Würfel. Dann probierst du sie aus und bekommst einen Tipp, wann immer du möchtest.
web-lesson = Was willst du lernen?
web-pupil = Wer lernt? Du kannst das leer lassen.
web-learn-this = Mit diesem Würfel lernen
web-learn-scan = Würfel zum Lernen scannen
web-drill = Üben
web-drill-note = Übe den Fall, der dir am schwersten fällt.
web-save-lessons = Meinen Lernstand speichern
web-settings = Einstellungen
web-language = Sprache
web-method = Lösungsweg
web-camera = Kamera
web-camera-front = Die zu mir zeigt
web-camera-rear = Die auf der Rückseite
web-speak = Laut sprechen
web-voice = Stimme
web-voice-any = Eine auf diesem Gerät
web-voice-is-online = { $name } (online: Der Anbieter erhält die Sätze)
web-rate = Sprechtempo
web-rate-slow = Langsam
web-rate-usual = Normal
web-rate-fast = Schnell
web-rate-own = { $rate } Wörter pro Minute
web-letters = Buchstaben auf den Farben
web-files = Speichern und öffnen
web-open = Datei öffnen
web-open-note = Ein Würfel, ein Zwischenstand, Farben, Einstellungen oder deine eigenen Zugfolgen, auch aus dem Programm cubesight. Oder Zeiten aus csTimer oder Twisty Timer.
web-save-cube = Würfel speichern
web-save-place = Zwischenstand speichern
web-save-profile = Würfelfarben speichern
web-save-times = Zeiten speichern
web-save-settings = Einstellungen speichern
web-forget-colours = Würfelfarben löschen
web-forget-all = Alles löschen
web-forget-sure = Sollen deine angefangenen Würfel, deine Zeiten, Farben und Einstellungen auf diesem Gerät gelöscht werden?

## The page: trouble

web-no-voice = Dieser Browser hat keine deutsche Stimme. Schau deshalb auf den Bildschirm.
web-only-online = Dieser Browser hat für Deutsch nur Online-Stimmen. Wenn du eine nutzen willst, wähle sie in den Einstellungen.
web-voice-blocked = Der Browser spricht erst, wenn du einmal getippt hast.
web-hear = Sprechen
web-storage-failed = Der Speicher dieses Browsers ist voll oder gesperrt. Beim Neuladen ginge dein Zwischenstand verloren. Du kannst weitermachen und ihn unter „Mehr“ als Datei speichern.
web-crashed = Etwas ist schiefgegangen, und ich musste neu starten. Dein Würfel ist noch da.
web-old-browser = Diese Webseite braucht JavaScript und einen Browser von 2024 oder neuer. Aktualisiere deinen oder öffne sie in einem anderen.
web-unloaded = Ein Teil der Webseite wurde nicht geladen. Prüfe deine Verbindung.
