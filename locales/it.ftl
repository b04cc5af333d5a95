# Italian. Model-translated, and not yet checked by native speakers.

## The language itself

language-name = Italiano
gap-between-sentences = {" "}
gap-in-a-list = {", "}
thousands = { $thousands }.{ $rest }
size-megabytes = { $megabytes } MB
size-gigabytes = { $whole },{ $hundredths } GB
list-or = { AS($others, $form) } o { AS($last, $form) }
list-and = { AS($others, $form) } e { AS($last, $form) }

words-white = bianco, bianca, bianchi, bianche
words-red = rosso, rossa, rossi, rosse
words-green = verde, verdi
words-yellow = giallo, gialla, gialli, gialle
words-orange = arancione, arancioni, arancio, arancia
words-blue = blu, blù; azzurro, azzurra, azzurri, azzurre
words-top = superiore, sopra, alto, su
words-right = destra, destro
words-front = frontale, davanti, fronte, anteriore
words-bottom = inferiore, sotto, basso, giù, giu
words-left = sinistra, sinistro
words-back = posteriore, dietro, retro
word-undo = annulla

espeak-voice = it
# espeak-ng stresses these on the wrong syllable, and reads English names as Italian.
espeak-spellings =
    allontanalo=allontànalo Allontanalo=Allontànalo Allontanati=Allontànati annullala=annùllala annullalo=annùllalo
    Collegala=Collégala Collegane=Collégane Completala=Complétala Controllalo=Contròllalo giralo=gìralo
    Giralo=Gìralo girati=gìrati Girati=Gìrati inclinalo=inclìnalo Orientali=Orièntali
    Permutali=Pèrmutali Portali=Pòrtali ribaltalo=ribàltalo ricollegala=ricollégala Ricollegala=Ricollégala
    ruotalo=ruòtalo scansionalo=scansiónalo Scansionane=Scansiónane scattale=scàttale Scattale=Scàttale
    scollegala=scollégala Scollegala=Scollégala posizionati=posizionàti righty=ràiti roundabout=raundabàut

## Grammar

# Forms:
#   colours   "" masculine singular, f feminine singular, mp masculine plural, the (a noun with its article: "il bianco")
#   pieces    "" with the article ("l'angolo…", "lo spigolo…"), of ("dell'…", "dello…"). Both kinds are masculine
#   sources   "" with the article, start (the subject that opens a sentence; CAPITAL would change a file's name)
# A face is an adjective of "faccia". Places and cells are adverbs, and take no preposition.
# No word agrees with the user or the program, whose genders are unknown.
#
# Glossary: strato (layer), faccia (face), spigolo (edge), angolo (corner), centro (centre), adesivo (sticker), mossa (move, turn),
# algoritmo (a sequence that is learnt), sequenza (any run of moves), posto (place; slot in CFOP), presa (grip), fase (stage),
# girare (to turn), ruotare (to twist), ribaltare (to flip), permutare (to cycle), mescolare and scramble (to scramble, a scramble),
# croce (cross), margherita (daisy), elle (hook), pesce (fish), fari (headlights), ispezione (inspection), sviluppo (net).

## The beginner's method

beginner-goal-cross = Fai una croce { AS($first, "f") } in basso: ogni suo spigolo deve combaciare con il centro che ha accanto.
beginner-goal-corners = Inserisci i quattro angoli { AS($first, "mp") }, per completare lo strato di sotto.
beginner-goal-middle = Inserisci i quattro spigoli dello strato centrale, per completare due strati.
beginner-goal-last-cross = Fai una croce { AS($last, "f") } in alto. Per ora non importa se i lati non combaciano.
beginner-goal-last-face = Fai diventare { AS($last, "f") } tutta la faccia superiore.
beginner-goal-last-corners = Metti al loro posto i quattro angoli { AS($last, "mp") }.
beginner-goal-last-edges = Metti al loro posto i quattro spigoli { AS($last, "mp") }, per completare il cubo.
beginner-align-cross = Gira lo strato di sotto finché la croce combacia con i centri.
beginner-make-room = Gira lo strato di sopra in modo che davanti non ci sia un petalo. Così fai spazio per { $piece1 }.
beginner-spare-done = Porta { $piece1 } davanti in alto, dove non ha sotto uno spigolo già sistemato.
beginner-to-middle = { CAPITAL($piece1) } ha { AS($first, "the") } di lato. Prima portalo nello strato centrale.
beginner-lift-from-bottom = Fai salire { $piece1 } dallo strato di sotto, così diventa un petalo.
beginner-lift-from-middle = Fai salire { $piece1 } dallo strato centrale, così diventa un petalo.
beginner-put-back = { CAPITAL($piece1) } è al sicuro. Ora riporta lo strato frontale com'era, così torna a posto { $piece2 }.
beginner-match-petal = Gira lo strato di sopra finché { $piece1 } combacia con il centro davanti.
beginner-petal-down = Fai scendere { $piece1 } nella croce.
beginner-corner-out = { CAPITAL($piece1) } è bloccato davanti in basso a destra. Fallo salire.
beginner-corner-above = Gira lo strato di sopra finché { $piece1 } si trova sopra il suo posto, davanti a destra.
beginner-corner-right = { CAPITAL($piece1) } è sopra il suo posto, con { AS($first, "the") } verso destra. Inseriscilo.
beginner-corner-left = { CAPITAL($piece1) } è sopra il suo posto, con { AS($first, "the") } verso sinistra. Inseriscilo.
beginner-corner-up = { CAPITAL($piece1) } è sopra il suo posto, con { AS($first, "the") } verso l'alto. Devi fare l'algoritmo tre volte. Questa è la prima.
beginner-corner-again = Questa è la seconda volta per { $piece1 }.
beginner-corner-last = Con la terza volta { $piece1 } va al suo posto.
beginner-edge-out = { CAPITAL($piece1) } è bloccato davanti a destra. Tira fuori l'angolo che ha sotto.
beginner-edge-match = Gira lo strato di sopra finché { $piece1 } combacia con il centro davanti.
beginner-edge-away-left = Il posto { AS($piece1, "of") } è a destra, quindi allontanalo verso sinistra.
beginner-edge-away-right = Il posto { AS($piece1, "of") } è a sinistra, quindi allontanalo verso destra.
beginner-edge-right = Tira fuori l'angolo davanti a destra, così va a prendere { $piece1 }.
beginner-edge-left = Tira fuori l'angolo davanti a sinistra, così va a prendere { $piece1 }.
beginner-corner-back = Con l'altra mano rimetti a posto { $piece2 }. Così si sposta anche { $piece1 }.
beginner-dot = Nessuno spigolo ha { AS($last, "the") } sopra: è un punto. Con l'algoritmo diventa una elle.
beginner-hook = Gli spigoli { AS($last, "mp") } formano una elle. Tienila con una punta dietro e una a sinistra: con l'algoritmo diventa una linea.
beginner-line = Gli spigoli { AS($last, "mp") } formano una linea. Tienila in orizzontale, da sinistra a destra: con l'algoritmo diventa una croce.
beginner-fish = Un solo angolo ha { AS($last, "the") } sopra: è un pesce. Tienilo con la testa davanti a sinistra. L'angolo davanti a destra ha { AS($last, "the") } verso di te.
beginner-other-fish = Un solo angolo ha { AS($last, "the") } sopra: è un pesce, ma dell'altro tipo. Tienilo con la testa dietro a destra.
beginner-two-corners = Due angoli hanno { AS($last, "the") } sopra. Tieni il cubo in modo che l'angolo davanti a sinistra abbia { AS($last, "the") } verso di te, e forma un pesce.
beginner-no-corner = Nessun angolo ha { AS($last, "the") } sopra. Tieni il cubo in modo che l'angolo davanti a sinistra abbia { AS($last, "the") } a sinistra, e forma un pesce.
beginner-align-corners = Gira lo strato di sopra finché gli angoli combaciano con i lati.
beginner-headlights = Su un lato due angoli hanno lo stesso colore, come i fari di un'auto. Tienili dietro.
beginner-no-headlights = Nessun lato ha due angoli dello stesso colore. L'algoritmo ne crea una coppia.
beginner-no-side = Nessun lato è completo. L'algoritmo ne completa uno.
beginner-one-side = Un lato è completo. Tienilo dietro e fai fare il girotondo agli altri tre spigoli.
beginner-macro-righty = Tira fuori l'angolo davanti in basso a destra, o ne inserisce uno. Mano destra: su, spingi, giù, spingi indietro.
beginner-macro-lefty = È righty allo specchio, per l'angolo davanti a sinistra. Mano sinistra: su, spingi, giù, spingi indietro.
beginner-macro-sandwich = Ribalta due spigoli superiori. È righty in mezzo a due mosse dello strato frontale.
beginner-macro-sune = Ruota tre angoli superiori. Lo strato di destra sale e scende due volte, mentre quello di sopra fa un giro completo.
beginner-macro-anti-sune = È il Sune al contrario, per l'altro pesce.
beginner-macro-headlights = Fa fare il girotondo a tre angoli superiori, senza rovinare la faccia superiore.
beginner-macro-roundabout = Fa fare il girotondo a tre spigoli superiori e lascia fermo quello dietro.

## CFOP

cfop-goal-cross = Fai la croce { AS($first, "f") } in basso, con meno mosse che puoi.
cfop-goal-first-pair = Unisci un qualsiasi angolo { $first } al suo spigolo dello strato centrale e inseriscili insieme.
cfop-goal-next-pair = Unisci un altro angolo { $first } al suo spigolo e inseriscili.
cfop-goal-last-pair = Inserisci l'ultima coppia, per completare due strati.
cfop-goal-oll = Fai diventare { AS($last, "f") } tutta la faccia superiore, con un solo algoritmo.
cfop-goal-pll = Metti al suo posto ogni pezzo dello strato di sopra, con un solo algoritmo.
cfop-cross = Per la croce { AS($first, "f") } non c'è una strada più breve di questa.
cfop-take-out = { CAPITAL($piece1) } è nello slot di un'altra coppia, che tieni davanti a destra. Tiralo fuori.
cfop-join = Prepara { $piece1 } e { $piece2 }, tenendo il loro slot davanti a destra.
cfop-insert = Inserisci { $piece1 } e { $piece2 } nel loro slot, davanti a destra.
cfop-align-case = Gira lo strato di sopra per disporre il caso come richiede il suo algoritmo.
cfop-oll = Porta verso l'alto tutti gli adesivi { AS($last, "mp") }.
cfop-pll = Porta al loro posto i pezzi { AS($last, "mp") }.
cfop-align-layer = Gira lo strato di sopra finché combacia.
cfop-oll-dot = Per quando in alto nessuno spigolo è orientato: un punto.
cfop-oll-line = Per quando in alto sono orientati due spigoli opposti: una linea.
cfop-oll-hook = Per quando in alto sono orientati due spigoli vicini: una elle.
cfop-oll-cross = Per quando in alto sono orientati tutti e quattro gli spigoli: una croce.
cfop-pll-edges = Per uno strato in cui gli angoli combaciano su tutti e quattro i lati.
cfop-pll-adjacent = Per uno strato in cui gli angoli combaciano su un solo lato.
cfop-pll-diagonal = Per uno strato in cui gli angoli non combaciano su nessun lato.

## The command line

label-unsure = In dubbio:
label-error = errore:
output-failed = Non riesco a scrivere il risultato: { $error }. Manda l'output altrove.
profile-done-without = Uso invece i colori predefiniti.
no-such-colour = Questo cubo non ha il colore "{ $wanted }".
    .command-line = Con --first-colour indica { $known }.
scan-file-unsettled = { AS($name, "start") } contiene una scansione che non basta a stabilire quale sia il cubo.
    .command-line = Completala con `cubesight scan { $file }` e altre foto, oppure con --camera.
source-arguments = { $form ->
        [start] La riga di comando
       *[other] la riga di comando
    }
source-standard-input = { $form ->
        [start] Lo standard input
       *[other] lo standard input
    }
typed-is-picture = { AS($name, "start") } contiene un'immagine, non del testo.
    .command-line = Per leggere le foto usa `cubesight scan`.
typed-is-video = { AS($name, "start") } contiene un video, non del testo.
    .command-line = Salvalo e passa il file a `cubesight scan`.
source-unreadable = Non riesco a leggere { $name }: { $error }. Indica il cubo in un altro modo.
cube-file-unreadable = Non riesco a leggere { $path }: { $cause }. Indica un file di testo che contenga il cubo.
cause-folder = è una cartella
cause-no-such-file = il file non esiste
batch-line-too-long = La riga supera { $most } MiB. Metti ogni cubo su una riga a sé.
batch-no-threads = Non riesco ad avviare { $workers } thread: { $error }. Riduci --threads.
batch-worker-failed = Un thread di lavoro si è interrotto. Per favore, segnala il problema.
resume-with-cube = --resume riprende l'ultimo cubo. Togli l'opzione o il cubo.
resume-is-possible = C'è una guida lasciata a metà: puoi riprenderla con `cubesight guide --resume`.
recording-ended = La registrazione è finita prima che vedessi l'ultima mossa. Toccava a questa: { $next }
guide-stopped = Ci fermiamo qui.
    .command-line = Per riprendere da qui: cubesight guide --resume
scan-kept-good-one = { $path } contiene una scansione riuscita, quindi ho tenuto quella e non ho salvato questa.
    .command-line = Scegli un altro nome, o aggiungi --force per sostituirla.
scan-saved = Ho salvato la scansione in { $path }.
scan-pictures-saved = Ho salvato le immagini della lettura in { $folder }.
man-written = Ho scritto { $count ->
        [one] una pagina
       *[other] { $count } pagine
    } in { $folder }.
man-no-such-command = Il comando "{ $name }" non esiste. Trovi l'elenco con `cubesight --help`.

## Solutions in print

lesson-done = già completa
lesson-hold = Tieni { AS($top, "the") } in alto e { AS($front, "the") } davanti.
lesson-regrip = Tieni { AS($top, "the") } in alto e { AS($front, "the") } davanti ({ $rotations }).
lesson-macro = Algoritmo { $name }:
lesson-looks-worse = Per ora il cubo sembra peggiorato. Continua: più avanti si sistema.
report-solved = Questo cubo è risolto.
report-solvable = Questo cubo si può risolvere.
report-facelets = Adesivi: { $facelets }
report-impossible = Questo cubo non si può risolvere.
report-see-brackets = Guarda gli adesivi tra parentesi.
report-once-mended = Una volta sistemato:
report-shows-pattern = Il cubo mostra già la figura: non servono mosse.
report-no-turns = Il cubo è risolto: non servono mosse.
report-length = { $pattern ->
        [yes] La figura in { moves }
       *[no] Risolto in { moves }
    }{ $proof ->
        [proved] , il minimo possibile:
        [unproved] , il meglio finora, ma non è dimostrato che sia il minimo:
       *[none] :
    }
report-quarter-turns = Quarti di giro, contandone due per ogni mezzo giro: { $count }
report-alternatives = Altre soluzioni, a partire dalla più breve:
report-directions = Tienilo così. Sinistra, destra, alto e basso sono dal tuo punto di vista.
batch-no-turns = Non servono mosse.
batch-unproved = Non è dimostrato che sia la più breve.
labelled = { $label }: { $text }

## The cube's parts

moves = { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }
colour = { $colour ->
       *[white] { $form ->
            [f] bianca
            [mp] bianchi
            [the] il bianco
           *[other] bianco
        }
        [red] { $form ->
            [f] rossa
            [mp] rossi
            [the] il rosso
           *[other] rosso
        }
        [green] { $form ->
            [mp] verdi
            [the] il verde
           *[other] verde
        }
        [yellow] { $form ->
            [f] gialla
            [mp] gialli
            [the] il giallo
           *[other] giallo
        }
        [orange] { $form ->
            [mp] arancioni
            [the] l'arancione
           *[other] arancione
        }
        [blue] { $form ->
            [the] il blu
           *[other] blu
        }
    }
# "Colore" carries the agreement and the article that an owner's name can't.
own-colour = { $form ->
        [f] di colore { $name }
        [mp] di colore { $name }
        [the] il colore { $name }
       *[other] { $name }
    }
# Light blue is "celeste", since a typed "azzurro" means blue.
unusual-colour = { $colour ->
       *[black] nero
        [grey] grigio
        [brown] marrone
        [purple] viola
        [lilac] lilla
        [pink] rosa
        [magenta] fucsia
        [turquoise] turchese
        [light-blue] celeste
        [mint] verde menta
        [peach] pesca
        [cream] crema
        [dark-red] rosso scuro
        [dark-green] verde scuro
        [olive] verde oliva
    }
face = { $face ->
       *[top] superiore
        [right] destra
        [front] frontale
        [bottom] inferiore
        [left] sinistra
        [back] posteriore
    }
place = { $place ->
       *[top-front-right] davanti in alto a destra
        [top-front-left] davanti in alto a sinistra
        [top-front] davanti in alto
        [top-back-right] dietro in alto a destra
        [top-back-left] dietro in alto a sinistra
        [top-back] dietro in alto
        [top-right] in alto a destra
        [top-left] in alto a sinistra
        [top] in alto
        [bottom-front-right] davanti in basso a destra
        [bottom-front-left] davanti in basso a sinistra
        [bottom-front] davanti in basso
        [bottom-back-right] dietro in basso a destra
        [bottom-back-left] dietro in basso a sinistra
        [bottom-back] dietro in basso
        [bottom-right] in basso a destra
        [bottom-left] in basso a sinistra
        [bottom] in basso
        [front-right] davanti a destra
        [front-left] davanti a sinistra
        [front] davanti
        [back-right] dietro a destra
        [back-left] dietro a sinistra
        [back] dietro
        [right] a destra
        [left] a sinistra
    }
corner-by-colours = { $form ->
        [of] dell'angolo
       *[other] l'angolo
    } { $first }-{ $second }-{ $third }
edge-by-colours = { $form ->
        [of] dello spigolo
       *[other] lo spigolo
    } { $first }-{ $second }
colour-on-face = { AS($colour, "the") } { $face ->
       *[top] sopra
        [right] a destra
        [front] davanti
        [bottom] sotto
        [left] a sinistra
        [back] dietro
    }

## Impossible cubes

piece-at-place = { AS($piece, $form) } che si trova { $place }
fault-colour-twice = { CAPITAL($piece) } non può esistere: ha due volte { AS($colour, "the") }.
fault-opposite-colours = { CAPITAL($piece) } non può esistere: { AS($one, "the") } e { AS($other, "the") } stanno su facce opposte.
fault-mirrored-corner = { CAPITAL($piece) } non può esistere: i suoi colori si susseguono nel verso sbagliato.
sticker-at-centre = il centro della faccia { $face }
sticker-at = l'adesivo in riga { $row }, colonna { $column } della faccia { $face }
diagnosis-broken = Tutti i pezzi esistono davvero, quindi è probabile che il cubo sia caduto o sia stato smontato. Prima di sistemarlo, controlla che sia stato letto bene.
diagnosis-no-correction = Non basta una piccola correzione per renderlo risolvibile. Confronta ogni faccia con il tuo cubo e controlla in che verso è stata letta.
diagnosis-moved-stickers = Se il tuo cubo è proprio così, sono stati spostati degli adesivi o i tappi dei centri.
fault-count = { $count ->
        [0] Non c'è nessun adesivo { $colour }, e dovrebbero essercene 9.
        [one] C'è un solo adesivo { $colour } invece di 9.
       *[other] Ci sono { $count } adesivi { AS($colour, "mp") } invece di 9.
    }
fault-opposite-centres = Gli angoli non corrispondono ai centri: due centri opposti sono scambiati.
fault-misplaced-centres = I centri delle facce { $faces } non corrispondono ai pezzi che hanno intorno.
fault-twin-centres = { $count ->
        [2] I centri delle facce { $faces } sono entrambi { AS($colour, "mp") }.
       *[other] I centri delle facce { $faces } sono tutti { AS($colour, "mp") }.
    }
fault-doubled-piece = { $count ->
        [2] { CAPITAL($piece) } compare due volte: { $places }.
       *[other] { CAPITAL($piece) } compare { $count } volte: { $places }.
    }
fault-twist = Un angolo è ruotato su sé stesso, e nessuna mossa può rimediare.
fault-flip = Uno spigolo è ribaltato, e nessuna mossa può rimediare.
fault-parity = Due pezzi sono scambiati, e nessuna mossa può rimediare.
cure-twist = Prendi { $piece } e ruotalo di un terzo di giro in senso { $clockwise ->
       *[yes] orario
        [no] antiorario
    }, in modo che abbia { $result }.
cure-flip = Stacca { $piece } e rimettilo al contrario, con { $result }.
cure-exchange = Scambia { $first } con { $second }, in modo che il primo abbia { $first_result } e il secondo { $second_result }.
cure-caps = In questo caso basta anche spostare i tappi di quattro centri: metti { $caps }.
cure-caps-instead = Oppure, se i tappi dei centri si staccano, spostane quattro: metti { $caps }.
cure-then-read-again = Poi scansiona di nuovo il cubo.
cure-once-recapped = Se sposti i tappi, il cubo ha un'altra soluzione:
misread-upside-down = sottosopra
misread-sideways = di traverso
misread-mirrored = come allo specchio, da destra a sinistra
misread-last-row-first = dall'ultima riga alla prima
misread-by-columns = colonna per colonna
misread-sideways-mirrored = di traverso e come allo specchio
put-right-clockwise = girata di un quarto in senso orario
put-right-half-round = girata di mezzo giro
put-right-counterclockwise = girata di un quarto in senso antiorario
put-right-mirrored = specchiata di nuovo
correction-one-sticker = Forse { $place } è { $is } e non { $was }? In tal caso il cubo si può risolvere.
correction-two-stickers = Forse { $first } è { $was_second } e { $second } è { $was_first }? Scambiandoli, il cubo si può risolvere.
correction-one-face = Forse la faccia { $face } è stata letta { $cause }? Se viene { $correction }, il cubo si può risolvere.
correction-every-face = Forse ogni faccia è stata letta { $cause }? Se ognuna viene { $correction }, il cubo si può risolvere.
correction-two-faces = Forse la faccia { $one } è stata confusa con quella { $other }? Scambiandole, il cubo si può risolvere.
face-put-right = la faccia { $face } { $correction }
correction-several-faces = Forse alcune facce sono state lette nel verso sbagliato? Con { $list }, il cubo si può risolvere.
correction-centres = Forse i centri sono disposti con { $centres }? In tal caso il cubo si può risolvere.

## Photos and videos

folder-too-many = La cartella { $folder } contiene più di { $photo_limit } foto. Metti quelle del cubo in una cartella a parte.
folder-no-photos = La cartella { $folder } non contiene foto. Indica proprio la cartella in cui si trovano, oppure direttamente un video.
photo-is-folder = { $path } è una cartella. Indica le foto che contiene.
photo-empty = { $path } è vuoto. Copia o scarica di nuovo la foto.
photo-heic = { $path } è una foto HEIC o AVIF.
photo-needs-converter = Per leggere HEIC e AVIF serve il programma heif-convert. { $system ->
        [windows] Mettilo nel PATH, oppure esporta queste foto in JPEG.
       *[other] Installalo con `{ $install }`, oppure esporta queste foto in JPEG.
    }
photo-heic-no-codec = Non riesco a leggere { $path }, perché a questo heif-convert manca il codec. Esporta la foto in JPEG, oppure installa il codec: libheif-plugin-libde265 e libheif-plugin-dav1d su Debian e Ubuntu, libheif-freeworld su Fedora.
photo-other-format = { $path } è in formato { $format }, che cubesight non sa leggere. Salvalo in JPEG o PNG.
photo-piped = { $path } è una pipe, da cui si può leggere solo una foto. Salva il video o la scansione e indica il file.
photo-is-video = { $path } è un video, non una foto.
    .command-line = Passalo a `cubesight scan`.
photo-no-picture = { $path } non è un'immagine. Le foto devono essere file JPEG, HEIC, PNG, WebP, AVIF, TIFF, GIF o BMP.
photo-too-many-bytes = { $path } supera il limite di { $most } MB. { photo-save-smaller }
photo-too-many-pixels = { $path } ha { $width }x{ $height } pixel, e il limite è di { $most } megapixel. { photo-save-smaller }
photo-too-much-memory = Per decodificare { $path } servirebbe troppa memoria. { photo-save-smaller }
photo-cut-off = { $path } è troncato: manca la fine dell'immagine. Copialo o scaricalo di nuovo.
photo-undecodable = { $path } è danneggiato o di un tipo raro ({ $error }). Copialo di nuovo, o salvalo di nuovo da un visualizzatore di immagini.
photo-colourless = { $path } è un'immagine in bianco e nero. Usa una foto a colori.
photo-save-smaller = Salva una copia più piccola: 2000 pixel di larghezza bastano e avanzano.
video-needs-ffmpeg = Per leggere un video serve il programma ffmpeg. Installalo con `{ $install }`.
video-ffmpeg-broken = Non riesco ad avviare il programma ffmpeg: { $error }. Installalo di nuovo.
video-codec-missing = Non riesco a leggere { $path }, perché a questo ffmpeg manca il codec { $codec }. Installa un ffmpeg completo (su Fedora quello di RPM Fusion), oppure usa delle foto.
video-too-large = I fotogrammi di { $path } superano il limite di 8K. Salva una copia più piccola.
video-piped = { $path } non è un file, quindi non posso leggerne un video. Salva il video e indica il file.
video-cut-off = { $path } è troncato: manca la fine del video. Copialo o registralo di nuovo.
video-no-pictures = { $path } non contiene immagini. Indica un video del cubo.
video-unreadable = Non riesco a leggere { $path } come video ({ $reason }). Copialo di nuovo, o salvalo in MP4.

## The camera

camera-named-failure = { $name }: { $failure }
camera-sends = { $name } trasmette in { $mode }.
camera-in-use = Sto usando la fotocamera { $name }.
camera-allow = Consenti l'uso della fotocamera nella finestra aperta da macOS.
camera-colourless = La sua immagine è senza colori, come quella di una fotocamera a infrarossi, quindi non può leggere un cubo.
    .command-line = Scegline un'altra con --camera, oppure usa delle foto.
camera-dark = La sua immagine è scura: apri il copriobiettivo o fai più luce.
camera-burnt = La sua immagine è sovraesposta: non puntarla verso la luce.
camera-blurred = La sua immagine è sfocata: pulisci l'obiettivo o regola la messa a fuoco.
camera-mode = { $width }x{ $height } { $pixel_format } a { $rate } { $rate ->
        [one] fotogramma
       *[other] fotogrammi
    } al secondo
camera-crashes = La fotocamera non funziona: il suo driver ha dato un errore imprevisto. Scollegala e ricollegala.
    .command-line = Oppure scegline un'altra con --camera.
camera-none = Non ho trovato nessuna fotocamera. Collegane una. Senza, usa delle foto con `cubesight scan FOLDER` e ometti `--watch` negli altri comandi.
camera-bare-sensor = L'unica fotocamera è un semplice sensore, come l'IPU6 di Intel, da cui solo libcamera può ottenere immagini. Collega una webcam USB. Senza, usa delle foto con `cubesight scan FOLDER` e ometti `--watch` negli altri comandi.
camera-no-such = La fotocamera "{ $asked }" non esiste.
    .command-line = Con --camera indica una di queste: { $cameras }.
camera-several = Più di una fotocamera corrisponde a "{ $asked }".
    .command-line = Con --camera indica uno di questi numeri: { $cameras }.
camera-forbidden = Non hai il permesso di usare la fotocamera. { $system ->
        [macos] Autorizza il tuo terminale in Impostazioni di Sistema > Privacy e sicurezza > Fotocamera.
        [windows] Consenti l'accesso alle app desktop in Impostazioni > Privacy e sicurezza > Fotocamera.
       *[linux] Entra nel gruppo video con `sudo usermod -aG video $USER`, poi accedi di nuovo.
    }
camera-busy = La fotocamera è occupata da un altro programma, per esempio una videochiamata o una scheda del browser. Chiudi quel programma.
camera-unplugged = La fotocamera è stata scollegata. Ricollegala.
camera-stalled = La fotocamera si è bloccata: non manda immagini. Ha il coperchio chiuso o l'interruttore della privacy attivo? Se no, scollegala e ricollegala.
camera-covered = La fotocamera vede tutto nero. Ha il coperchio chiuso? Se no, accendi una luce.
camera-broken = La fotocamera manda immagini danneggiate. Collegala direttamente al computer, senza hub, o prova un altro cavo.
camera-no-mode = La fotocamera non offre immagini a colori in MJPEG, YUYV, NV12 o YU12.
    .command-line = Scegline un'altra con --camera, oppure usa delle foto.
camera-failed = La fotocamera non funziona ({ $text }). Scollegala e ricollegala, o scegline un'altra con --camera.

## Checking the computer

doctor-check = { doctor-topic }, { doctor-level }: { $message }
# The column is nine letters wide, too narrow for "Fotocamera".
doctor-topic = { $topic ->
       *[camera] Webcam
        [display] Schermo
        [voice] Voce
        [sound] Audio
        [photos] Foto
        [video] Video
        [profiles] Profili
        [tables] Tabelle
    }
doctor-level = { $level ->
       *[ok] ok
        [note] nota
        [problem] problema
    }
doctor-sound = L'audio si può riprodurre.
doctor-photos = Le foto HEIC e AVIF vengono lette con { $converter }.
doctor-video = I video vengono letti con { $ffmpeg }.
doctor-window = Si può aprire una finestra.
doctor-display-broken = Non riesco ad accedere allo schermo. Controlla { $variable }, oppure su Debian e Ubuntu esegui `sudo apt install { $packages }`.
doctor-no-display = Non c'è uno schermo grafico, quindi le scansioni si fanno nel terminale. Per avere la finestra, avvia il programma da un desktop.
doctor-voice = { $name } parla.
doctor-natural-voice = `cubesight voice install` installa una voce più naturale.
doctor-voice-untried = { $name } c'è. Non scrive file, quindi non ho fatto la prova, e --audio non funzionerà.
doctor-profile = "{ $name }" si trova in { $path }.
doctor-no-profile = Nessuno salvato, e per quasi tutti i cubi non ne servono. Per colori insoliti esegui `cubesight calibrate`.
doctor-table = La tabella grande di { $method } ({ $size }) è { $place }.

## Stored files

damage-on-line = riga { $line }: { $cause }
damage-other-kind = è un altro tipo di file
damage-scan-colours = i suoi colori non sono 54 lettere tra W, Y, R, O, G e B
damage-scan-pictures = le sue immagini sono danneggiate
scan-file-newer = { AS($name, "start") } contiene una scansione salvata nella versione { $version }, ma questo cubesight legge fino alla versione { $newest }. Aggiorna cubesight.
scan-file-damaged = { AS($name, "start") } non contiene una scansione integra: { $cause }.
    .command-line = Scansiona di nuovo il cubo con --save.
place-file-newer = { AS($name, "start") } contiene una guida da riprendere nella versione { $version }, ma questo cubesight legge fino alla versione { $newest }. Non ho modificato nulla. Aggiorna cubesight.
place-file-damaged = { AS($name, "start") } non contiene una guida integra da riprendere: { $cause }.
    .command-line = Scansiona il cubo così com'è ora con `cubesight scan`.
damage-no-such-version = la versione { $other } non esiste
damage-slack = `slack` deve essere compreso tra 0.1 e 10
damage-scheme = `scheme` deve contenere una volta ciascuna le lettere W, R, G, Y, O e B
damage-rgb = `rgb` in [{ $table }] deve avere tre numeri da 0 a 999
colour-name-unfit = "{ $name }" non va bene come nome di un colore, che deve iniziare con una lettera e averne al massimo { $longest_name }
colour-names-unfit = Questi colori non si possono usare: { $why }. Indica sei nomi diversi.
colour-name-twice = due colori si chiamano "{ $name }"

## Files

camera-not-built = Questa versione di cubesight è compilata senza fotocamera. Installala con le funzioni predefinite.
camera-waiting = Aspetto la fotocamera.
camera-faces-kept = Le facce viste finora non vanno perse.
camera-keys-work = I tasti funzionano ancora.
search-bounds = { $at_least ->
        [one] Serve almeno una mossa.
       *[other] Servono almeno { $at_least } mosse.
    } La soluzione migliore finora ne ha { $length }: { $best }
search-clock = Cerco da { $seconds } s. Con Ctrl-C prendi la migliore finora.
file-missing = { $path } non esiste. Controlla il nome e la cartella.
file-forbidden = Non hai il permesso di leggere { $path }. Controlla i suoi permessi.
file-unreadable = Non riesco a leggere { $path }: { $error }. Controlla il nome e il disco.
no-home-folder = Non c'è una cartella home. Imposta { $variable } su una cartella per i file di cubesight.
output-named-twice = { $path } è indicato per due output. Dai a ciascuno il suo file.
output-unwritable = Non riesco a scrivere { $path }: { $error }. Scegli una posizione scrivibile e con spazio libero.
output-is-folder = { $path } è una cartella. Indica il file da scrivere.
output-read-only = { $path } è di sola lettura, e non l'ho modificato.
    .command-line = Scegli un altro nome, o aggiungi --force per sostituirlo.
output-newer = { $path } viene da un cubesight più recente, e non l'ho modificato.
    .command-line = Aggiorna cubesight, scegli un altro nome, o aggiungi --force per sostituirlo.
output-other-kind = { $path } non è { $kind ->
       *[scan] una scansione salvata
        [profile] un profilo leggibile
        [sound] un file audio creato da cubesight
        [table] una tabella dei tempi di allenamento
        [page] una pagina del manuale di cubesight
        [picture] un'immagine disegnata da cubesight
    }, quindi non ho modificato il file.
    .command-line = Scegli un altro nome, o aggiungi --force per sostituirlo.
scan-file-too-large = { AS($name, "start") } supera { $most } MiB: troppo per una scansione salvata.
    .command-line = Scansiona di nuovo il cubo con --save.
place-none = Non c'è nessuna guida lasciata a metà da riprendere.
    .command-line = Iniziane una con `cubesight scan`.
place-unwritable = Non riesco a salvare in { $path } il punto raggiunto nella guida: { $error }. Controlla che la cartella sia scrivibile e abbia spazio.
settings-too-large = Il file delle impostazioni { $path } supera { $most } KB. Correggilo o eliminalo.
settings-read-only = Il file delle impostazioni { $path } è di sola lettura, quindi l'impostazione non è stata salvata. Rendilo scrivibile.
settings-unwritable = Non riesco a salvare l'impostazione in { $path }: { $error }. Controlla quella cartella e lo spazio libero.
settings-unknown-language = La lingua nelle impostazioni è "{ $wanted }", ma deve essere { $known }. Nel frattempo uso quella del sistema.
settings-done-without = Nel frattempo non uso nessuna impostazione.
settings-newer = Il file delle impostazioni { $path } è nella versione { $version }, e questo cubesight legge la versione { $newest }. Aggiorna cubesight.
settings-damaged = Nel file delle impostazioni { $path } c'è un errore: { $cause }. Correggi o elimina quella riga.
practice-unreadable = Non riesco a leggere { $path }: { $error }. Risolvi il problema, o imposta XDG_DATA_HOME su un'altra cartella.
practice-newer = { $path } contiene risultati nel formato { $version }, e questo cubesight conosce il formato { $newest }. Non ho modificato il file. Aggiorna cubesight.
practice-unwritable = Non riesco a scrivere { $path }: { $error }. Risolvi il problema, o imposta XDG_DATA_HOME su un'altra cartella.
practice-damaged-lines = { $more ->
        [0] La riga { $first } di { $path } è illeggibile e non verrà contata.
        [one] La riga { $first } di { $path } e un'altra sono illeggibili e non verranno contate.
       *[other] La riga { $first } di { $path } e altre { $more } sono illeggibili e non verranno contate.
    } Correggine o cancellane il contenuto.

## Profiles

profile-built-in = I colori predefiniti non si possono sostituire. Scegli un altro nome.
profiles-unlistable = Non riesco a elencare i profili in { $folder }: { $error }.
profile-is-file = "{ $name }" è un file, non il nome di un profilo. Eliminalo come qualsiasi altro file.
profile-unremovable = Non riesco a eliminare { $path }: { $error }.
profile-included = "{ $name }" è incluso in cubesight e non si può eliminare.
profile-name-unfit = "{ $name }" non va bene come nome di un profilo. Usa fino a 100 caratteri tra lettere, cifre, spazi e trattini, oppure indica un file .toml.
profile-unreadable = Non riesco a leggere il profilo { $path }: { $error }.
    .command-line = Scegline un altro con --profile.
damage-empty = è vuoto
damage-too-large = supera { $most } KiB
profile-newer = Il profilo { $path } è nella versione { $version }, e questo cubesight legge solo la versione { $newest }. Non l'ho modificato. Aggiorna cubesight.
    .command-line = Oppure scegline un altro con --profile.
profile-damaged = Il profilo { $path } è danneggiato: { $cause }. Non l'ho modificato. Correggilo, oppure eliminalo e rifai la calibrazione.
    .command-line = Oppure scegline un altro con --profile.
profile-unknown = Il profilo "{ $name }" non esiste.
    .command-line = `cubesight profiles list` mostra quelli che ci sono, e `cubesight calibrate` ne crea uno.
profile-removed = Ho eliminato { $path }.
profile-comes-with = incluso in cubesight
profiles-legend = * è quello usato se --profile non ne indica un altro. `cubesight calibrate` scrive "{ $default_name }".
profile-heading = Profilo "{ $name }" ({ $place })
profile-plotted = Il grafico è in { $path }.

## Instructions

# Sopra and sotto sound alike in a poor voice, and so do anteriore and posteriore, destro and dietro, su and giù.
# "Alto" and "basso" are kept for directions. These agree with both "strato" and "faccia".
spoken-side = { $face ->
       *[top] di sopra
        [bottom] inferiore
        [left] di sinistra
        [right] di destra
        [front] frontale
        [back] posteriore
    }
deed = { $layers ->
       *[outer] lo strato { spoken-side }
        [wide] { $face ->
            [front] i due strati frontali
            [back] i due strati posteriori
           *[other] i due strati { spoken-side }
        }
        [slice] { $face ->
            [top] lo strato centrale, sotto la faccia di sopra,
            [right] lo strato centrale, accanto alla faccia di destra,
           *[front] lo strato centrale, dietro la faccia frontale,
        }
        [whole] tutto il cubo
    } { way }
way = { $way ->
       *[left] verso la tua sinistra
        [right] verso la tua destra
        [up] verso l'alto
        [down] verso il basso
        [over-left] verso la tua sinistra, come un volante
        [over-right] verso la tua destra, come un volante
        [twice] due volte
    }
turn = Gira { deed }.
turned = Hai girato { deed }.
short-side = { $face ->
       *[top] sopra
        [bottom] sotto
        [left] sinistra
        [right] destra
        [front] davanti
        [back] dietro
    }
short-way = { $way ->
       *[left] a sinistra
        [right] a destra
        [up] in alto
        [down] in basso
        [over-left] a sinistra
        [over-right] a destra
        [twice] due volte
    }
# Without its colon, "Sopra a sinistra" would name a place.
turn-label = { $layers ->
       *[outer] { $face ->
            [left] Strato sinistro
            [right] Strato destro
           *[other] { CAPITAL(short-side) }
        }
        [wide] { $face ->
            [left] Due strati sinistri
            [right] Due strati destri
           *[other] Due strati { short-side }
        }
        [slice] Strato centrale
        [whole] Tutto il cubo
    }: { short-way }
turn-beat = { $layers ->
       *[outer] { short-side }
        [wide] doppio strato { spoken-side }
        [slice] centrale
        [whole] tutto il cubo
    } { short-way }
turn-terse = { $layers ->
       *[outer] { $face ->
            [front] Frontale
            [back] Posteriore
           *[other] { CAPITAL(short-side) }
        }
        [wide] Doppio strato { spoken-side }
        [slice] { $face ->
            [bottom] Strato equatoriale
            [left] Strato M
           *[front] Strato S
        }
    }{ $quarters ->
       *[1] {""}
        [2] , due volte
        [3] , primo
    }.
motion = { $way ->
       *[left] La sua riga davanti va verso la tua sinistra.
        [right] La sua riga davanti va verso la tua destra.
        [up] La sua colonna davanti sale.
        [down] La sua colonna davanti scende.
        [over-right] La sua riga in alto va verso la tua destra.
        [over-left] La sua riga in alto va verso la tua sinistra.
        [twice] Sono due quarti di giro, tutti e due nello stesso verso.
    }
layer-by-colour = È lo strato con il centro { $centre }.
two-steps = Fallo in due tempi: un quarto di giro { way }, e poi un altro.
comes-to-top = { $face ->
        [top] La faccia di sopra resta in alto
       *[other] La faccia { spoken-side } va in alto
    }
comes-to-front = { $face ->
        [front] la faccia frontale resta davanti
       *[other] la faccia { spoken-side } viene davanti
    }
keep-holding = Continua a tenerlo così, con il centro { $top } in alto e il centro { $front } verso di te.
regrip = Gira tutto il cubo: il centro { $top } in alto e il centro { $front } verso di te.
regrip-terse = { CAPITAL($top) } in alto, { $front } verso di te.
regrip-motion = { $top }, e { $front }.
stage-opening = { $stage }.
already-solved = Il cubo è già risolto.
stage-done-already = { $stage }. Questa fase è già completa.
read-out-pattern = Ora il cubo dovrebbe mostrare la figura.
read-out-solved = Era l'ultima mossa. Ora il cubo dovrebbe essere risolto.
read-out-solved-terse = Fatto.
stage-heading = Fase { $number } di { $count }: { $name }
looks-worse = Prima di migliorare, il cubo sembrerà peggiorare.
sequence-called = { $prime ->
        [yes] Questo algoritmo si chiama { $name } primo.
       *[no] Questo algoritmo si chiama { $name }.
    }
damage-parts-unfit = le sue parti non sono coerenti tra loro

## The guide

pace-paused = In pausa. Premi P per proseguire a tempo.
    .page-instead = In pausa.
pace = { $seconds ->
        [one] Una mossa al secondo.
       *[other] Una mossa ogni { $seconds } secondi.
    }
guide-help = Premi Spazio per andare avanti, B per tornare indietro, R per ripetere, S per rallentare, W per sapere a che punto siamo, G per la presa, F per la faccia frontale, P per avvio o pausa, il tasto più per accelerare, L se hai perso il filo e Q per uscire.
guide-ready = Pronti? Premi Spazio per iniziare.
    .page-instead = Tocca "Pronti" per iniziare.
guide-or-hold-it = Oppure tieni il cubo in quel modo, dove posso vederlo.
guide-matches = Il tuo cubo è uguale? Se sì, premi Spazio.
    .page-instead = Il tuo cubo è uguale?
guide-else-look = Se no, premi L e lo guardo con la fotocamera.
    .page-instead = Se no, scegli "Ho perso il filo" nel menu e lo guardo con la fotocamera.
guide-else-scan = Se è diverso, queste mosse non lo risolveranno: premi Q e scansionalo da capo.
    .command-line = Il comando è `cubesight scan`.
guide-far-row = Sulla faccia di sopra, la riga più lontana da te dovrebbe essere: { $row }.
guide-count = { $count }.
guide-slower = Più piano, con più parole per ogni mossa. Con il tasto più torni al ritmo normale.
    .page-instead = Più piano, con più parole per ogni mossa.
guide-usual-pace = Torniamo al ritmo normale.
guide-one-moment = Un attimo. Sto calcolando la prossima mossa.
guide-new-plan-starts = Queste mosse partono da qui, quindi non possiamo tornare più indietro.
guide-by-macro = Un algoritmo alla volta.
guide-by-move = Una mossa alla volta.
guide-first-step = Questo è il primo passo.
guide-back-one-move = Torniamo indietro di una mossa. Se l'hai già fatta, annullala così: { $undo } Ora riprova.
guide-back-one-step = Torniamo indietro di un passo.
job-back = indietro
job-pause = pausa
    .page-instead = ferma il tempo
job-play = avvia
    .page-instead = prosegui a tempo
key-space = Spazio
job-next = avanti
job-grip = presa
    .page-instead = come lo tengo?
job-front-face = faccia frontale
    .page-instead = com'è la faccia frontale?
job-slower = rallenta
job-faster = accelera
job-where = dove siamo?
job-ready = pronti
job-matches = è uguale
job-skip-check = salta il controllo
job-move-or-macro = mossa o algoritmo
    .page-instead = alterna mosse singole e algoritmi interi
guide-front-face = Ora la faccia frontale dovrebbe essere così, da sinistra. Riga in alto: { $top }. Riga al centro: { $middle }. Riga in basso: { $bottom }.
guide-solved = Risolto! { $moves } in { $time }.
guide-should-be-solved = Era l'ultima mossa. Ora il cubo dovrebbe essere risolto.
guide-tally = { $moves } in { $time }.
guide-done = Fatto: { $moves } in { $time }.
guide-last-move = Era l'ultima mossa.
minutes = { $minutes ->
        [one] un minuto
       *[other] { $minutes } minuti
    }
seconds = { $seconds ->
        [one] un secondo
       *[other] { $seconds } secondi
    }

## The coach

coach-lost = Non riesco più a seguire il cubo.
coach-stop-turning = Smetti di girare gli strati.
coach-taken-back = Ops, così hai annullato la mossa che avevi appena fatto.
coach-go-back = Torniamo indietro.
coach-new-grip = Per come lo tieni adesso:
coach-hidden-turn = Quella mossa non posso vederla. Dopo averla fatta, gira tutto il cubo per mostrarmi { $side }.
coach-should-be-it = Dovremmo esserci.
coach-one-more-side = Per sicurezza, giralo ancora nello stesso verso e mostrami un altro lato.
coach-some-wrong-turn = Ops, non era la mossa che ti avevo chiesto.
coach-unsure = Non ho capito bene che cosa hai girato.
coach-slip = Ops, mossa sbagliata, ma niente di grave.
coach-earlier-slip = Ops, una delle mosse di prima era sbagliata, ma niente di grave.
coach-unknown-slip = Ops, da qualche parte c'è stata una mossa sbagliata, ma niente di grave.
coach-skipped = Ops, è saltata una mossa.
coach-misled = Scusa, colpa mia. Hai fatto come ho detto, ma ho confuso la tua destra con la tua sinistra.
coach-undone = Bene, la mossa è annullata.
coach-other-cube = Queste mosse non sono per quel cubo.
coach-rest-of-move = Ci sei quasi. Ecco quello che manca.
coach-way-back = Ecco come tornare indietro.
coach-new-solution = Ecco una nuova soluzione.
coach-back-to-before = Torniamo a prima della mossa sbagliata.
coach-when-done = Quando hai fatto:
coach-checking = Prima di continuare, fammi controllare il cubo.
coach-hold-up = Tienilo davanti alla fotocamera, con le dita sui lati.
coach-as-left = Il cubo è come l'avevi lasciato.
coach-turned-since = Nel frattempo il cubo è stato girato, quindi ripartiamo da com'è adesso.
coach-found = Eccolo, l'ho ritrovato.
coach-out-of-sight = Non vedo il cubo. { coach-hold-up }
coach-still-due = Da quello che vedo, questa mossa è ancora da fare.
coach-if-made = Se hai fatto la mossa, gira tutto il cubo per mostrarmi { $side }.
side-wanted = { $side ->
       *[any] un altro lato
        [left] il suo lato sinistro
        [right] il suo lato destro
        [top] la faccia di sopra
        [bottom] la faccia di sotto
    }
coach-show-side = Gira tutto il cubo per mostrarmi { $side }.
coach-scan-again = Scansioniamo il cubo così com'è adesso.
coach-back-to-guide = Torniamo alla guida.
job-lost = ho perso il filo

## Following

follow-go-ahead = Gira il cubo come vuoi. Io prendo nota.
follow-why-another-side = Così posso confermare l'ultima mossa. Oppure premi di nuovo Invio per finire subito.
follow-summary = { $count ->
        [0] Non ho visto nessuna mossa.
        [one] Una mossa, descritta con il centro { $top } in alto e il centro { $front } davanti:
       *[other] { $count } mosse, descritte con il centro { $top } in alto e il centro { $front } davanti:
    }
follow-no-cube = Non ho mai trovato il cubo. Deve essere ben visibile e largo almeno un decimo dell'immagine.
follow-other-cube = Il primo cubo che si vede, a { $seconds } s, non è quello indicato. Controlla il cubo di partenza, o scansionalo di nuovo.
follow-cut = A { $seconds } s il video ha un salto, e il cubo non è più lo stesso. Le mosse arrivano fino a lì. Analizza ogni parte separatamente.
follow-out-of-sight = A { $seconds } s il cubo è sparito dalla vista, e può essere stato girato senza che lo vedessi. Tienilo inquadrato fino alla fine.
follow-lost = Da circa { $seconds } s in poi gli adesivi non corrispondono più alle mosse, che quindi arrivano fino a lì. Gira più piano, o mostra due facce insieme.
follow-last-turn-unclear = L'ultima mossa non si vedeva bene. Alla fine mostra un altro lato del cubo.

## The start screen

start-headline = Che cosa vuoi fare?
menu-choice = { $key }: { $title }.
start-solve = Risolvi il cubo
start-solve-note = Mostralo alla fotocamera e segui una mossa alla volta.
start-carry-on = { $is_latest ->
       *[yes] Riprendi
        [no] Riprendi un cubo precedente
    }
start-left-guide = Mosse fatte: { $done } su { $all }.
start-left-cube = { $is_solvable ->
       *[yes] Conosco tutto il cubo.
        [no] Il cubo è ancora da sistemare.
    }
start-left-faces = Conosco { $count ->
        [one] una faccia
       *[other] { $count } facce
    } su 6.
start-left-lesson = C'è una lezione in corso.
start-learn = Impara a risolverlo
start-learn-note = Prova tu ogni fase, con un aiuto quando lo chiedi.
start-drill = Ripasso
start-drill-note = Prova il caso che sbagli più spesso.
start-timer = Cronometra i tuoi tempi
start-timer-note = Scramble, cronometro e medie, con i tasti o la fotocamera.
start-paint = Colora il cubo
start-paint-note = Indica tu i suoi colori, senza fotocamera.
start-calibrate = Calibra
start-calibrate-note = Fammi conoscere un cubo con colori insoliti.
start-camera = Cambia fotocamera
start-camera-named = In uso: { $name }.
start-any-camera = In uso: la prima che funziona, su { $count }.
start-no-camera = Non ne ho trovata nessuna.
start-voice = { $is_on ->
       *[yes] Disattiva la voce
        [no] Attiva la voce
    }
start-voice-note = In uso: { $voice }.
start-language = Cambia lingua
start-unattended = La schermata iniziale ha bisogno di una persona, davanti a uno schermo o a un terminale.
    .command-line = Per uno script, vedi `cubesight --help`.
job-choose = scegli
job-take-choice = vai
job-start-screen = inizio

## Checking and painting the cube

review-check = È questo il tuo cubo? Per correggere un adesivo, cliccaci sopra o premi C. Altrimenti tra un attimo vado avanti.
    .page-instead = È questo il tuo cubo? Per correggere un adesivo, toccalo. Altrimenti tra un attimo vado avanti.
check-headline = È questo il tuo cubo?
check-detail = Per correggere un adesivo, toccalo.
job-go-on = continua
job-paint = colora a mano
job-rub-out = cancella
job-turn-face = gira la faccia
job-use-camera = usa la fotocamera
paint-sticker = Sulla faccia { AS($face, "f") }, di che colore è l'adesivo { $cell }?
paint-given = { CAPITAL($colour) }.
paint-next = Ora quello { $cell }.
paint-face-turned = I colori di questa faccia hanno fatto un quarto di giro in senso orario.
paint-whole = Il cubo è completo. Premi Invio per continuare.
    .page-instead = Il cubo è completo, puoi continuare.
paint-unreal = Nessun cubo vero ha questi colori.
paint-instead = Per indicare tu i colori, premi P.

## Putting a cube right

job-scan-again = riscansiona
cure-then-show = Poi mostrami la faccia { AS($centre, "f") }.
cure-then-press = Poi premi Invio.
    .page-instead = Poi tocca "Fatto".
cure-show-or-press = Mostrami la faccia { AS($centre, "f") }, così la controllo. Oppure premi di nuovo Invio per continuare senza controllo.
    .page-instead = Mostrami la faccia { AS($centre, "f") }, così la controllo. Oppure tocca di nuovo "Fatto" per continuare senza controllo.
cure-done = Bene. Ora il cubo si può risolvere.
cure-one-more = Bene. C'è ancora una cosa.
cure-not-yet = Non ci siamo ancora.
cure-rescan = Guardiamo di nuovo tutto il cubo.

## The end

job-another-cube = altro cubo
another-cube = Per un altro cubo, premi A.
    .page-instead = {""}
journey-stopped = Ci fermiamo qui. Non hai perso nulla.
    .command-line = Per riprendere, esegui `cubesight`.

## Carrying on

resume-earlier = Anche un cubo precedente è rimasto a metà.
    .command-line = Per riprendere quello: cubesight guide --resume={ $number }
place-not-yet = Il cubo lasciato a metà non ha ancora una soluzione.
    .command-line = Per riprenderlo, esegui `cubesight`.
place-too-few = { $count ->
        [one] C'è una sola guida lasciata a metà.
       *[other] Ci sono solo { $count } guide lasciate a metà.
    }

## Sequences

sequence-title = { $name } ({ $nickname })
own-unknown = Il metodo { $method } non ha un algoritmo chiamato "{ $name }".
    .command-line = Trovi l'elenco con `cubesight explain --method { $method }`.
own-too-long = L'algoritmo per "{ $name }" ha più di { $most } mosse. Indicane uno più corto.
own-wrong = Queste mosse non fanno quello che fa { $name }.
own-is-for = Vanno bene per { $other }.
own-does = Ecco che cosa fanno:
sequence-built = { $name }: { $purpose }
lesson-two-counts = Passo per passo le mosse sono { $by_steps }, e la guida le segue tutte. Dove un passo inizia con la faccia con cui è finito il precedente, le due mosse si possono unire, e così si scende a { $joined }.

## The files

sequences-refused = { AS($name, "start") } non si può usare. { $cause }
sequences-syntax = C'è un errore: { $cause }. Scrivi una riga come "OLL 27" = "R U R' U R U2 R'".
sequences-newer = È nella versione { $version }, e questo cubesight legge la versione { $newest }. Aggiorna cubesight.
sequences-no-method = "{ $key }" non sta sotto nessun metodo. Inizia con una riga come { $methods }.
sequences-no-text = Metti le mosse per "{ $case }" tra virgolette doppie.
sequences-in-case = Per "{ $case }": { $why }
lessons-newer = { AS($name, "start") } contiene un registro delle lezioni nella versione { $version }, ma questo cubesight legge fino alla versione { $newest }. Non l'ho modificato. Aggiorna cubesight.
lessons-damaged = { AS($name, "start") } non contiene un registro delle lezioni integro: { $cause }. Non l'ho modificato. Correggilo, o eliminalo per ricominciare da capo.
lessons-too-large = { $path } supera { $most } KiB. Correggilo o eliminalo.
lessons-unwritable = Non riesco a salvare in { $path } quello che hai imparato: { $error }. Controlla quella cartella e lo spazio libero.

## A lesson

learn-centres = Il pezzo in mezzo a una faccia è il suo centro.
learn-centres-more = I centri non si scambiano mai di posto. Quindi un centro ti dice di che colore deve diventare tutta la sua faccia.
learn-edges = Un pezzo con due colori è uno spigolo.
learn-edges-more = Ce ne sono dodici. Il posto di ognuno è tra i due centri che hanno i suoi colori.
learn-corners = Un pezzo con tre colori è un angolo.
learn-corners-more = Ce ne sono otto. Il posto di ognuno è tra i suoi tre centri. Non sposti mai un adesivo da solo, ma sempre un pezzo intero.
learn-goal = Nell'immagine vedi l'obiettivo. Gli adesivi grigi possono essere di qualsiasi colore.{ $is_turned ->
        [yes] {" "}L'immagine è capovolta, così puoi vederlo.
       *[no] {""}
    }
learn-the-piece = { AS($piece, $form) }
learn-find = { $count ->
        [one] Trova { $pieces }. È evidenziato, come anche il suo posto.
       *[other] Trova { $pieces }. Sono evidenziati, come anche i loro posti.
    }
learn-find-many = Guarda i pezzi colorati.
learn-sequence = Un algoritmo da imparare: { $name }.
learn-beat = { CAPITAL($turns) }.
learn-only-watch = Per ora guarda soltanto.
learn-try = { $is_watched ->
       *[yes] Prova tu, nel modo che preferisci. Io guardo, e ti do un aiuto quando me lo chiedi.
        [no] Chiedi un aiuto, oppure fai a modo tuo e poi dimmelo.
    }
learn-use = Usa l'algoritmo { $name }.
learn-no-sequence = { $count ->
        [one] Basta una mossa.
       *[other] Servono { $count } mosse, senza algoritmi.
    }
learn-piece-done = Bene. Passiamo al prossimo pezzo.
learn-stage-done = { $is_unaided ->
        [yes] Ottimo lavoro, e senza nessun aiuto!
       *[no] Ottimo lavoro!
    }
learn-broken = Una parte che avevi già finito si è disfatta.
learn-broken-detail = Se sei a metà di un algoritmo, continua. Se no, chiedi un aiuto.
learn-slip = Era un'altra mossa, ma niente di grave.
learn-way-back = { $count ->
        [one] Per tornare indietro basta una mossa.
       *[other] Per tornare indietro servono { $count } mosse, una alla volta.
    }
learn-again = Prima sistemiamo questo.
learn-back = Torniamo indietro di un passo. Se l'hai già fatto, prima annullalo.
learn-solved = Se ora ogni faccia è di un solo colore, l'hai risolto!
learn-drill = Mescola un cubo risolto con { $scramble }.
learn-drill-done = Il ripasso è finito.
learn-type = Dimmi le mosse che hai fatto.
learn-type-how = Ogni lettera è una faccia, girata in senso orario come se la guardassi di fronte. L'apice inverte il verso dell'ultima mossa, e il 2 la raddoppia.
    .page-instead = Tocca ogni faccia che hai girato. Vale come senso orario, come se la guardassi di fronte.
learn-no-such-lesson = Il metodo { $method } è una ricerca al computer, e nessuno può impararlo. Scegli { $methods }.
learn-nothing-to-drill = Non c'è niente da ripassare: di recente non è servito aiuto per nessun caso. Prima fai una lezione, con lo stesso allievo e lo stesso metodo.
learn-no-cube = Non ho letto nessun cubo, quindi niente lezione. Mostra tutte e sei le facce, oppure indica il cubo.
learn-no-progress = Non hai ancora provato nessuna fase di questo metodo.
learn-skill = { CAPITAL($case) }: { $unaided } senza aiuto, { $helped } con aiuto{ $is_mastered ->
        [yes] , ormai lo sai fare.
       *[no] .
    }
job-let-me-try = provo io
job-hint = aiuto
job-which-sequence = come?
job-show-moves = mostra le mosse
job-did-it = ho fatto
job-own-way = fatto a modo mio
job-explain = rispiega
job-type-turns = inserisci le mosse
job-other-way = altro verso
job-twice = due volte

stage-how = { $stage ->
       *[beginner-1] Tieni { AS($last, "the") } in alto. Prima porta ogni spigolo { $first } accanto a quel centro, con { AS($first, "the") } verso l'alto, come i petali di una margherita. Poi gira lo strato di sopra finché l'altro colore di un petalo combacia con un centro, e gira quel lato due volte.
        [beginner-2] Gira lo strato di sopra finché l'angolo si trova sopra il suo posto. Se { AS($first, "the") } guarda a destra, fai righty. Se guarda a sinistra, fai lefty. Se guarda in alto, fai righty tre volte. Con righty recuperi anche un angolo bloccato in basso.
        [beginner-3] Trova in alto uno spigolo senza { AS($last, "the") } e fallo combaciare con il centro davanti. Allontanalo dal suo posto. Con una mano tira fuori l'angolo che sta sotto quel posto, gira il cubo da quella parte e rimetti a posto l'angolo con l'altra mano.
        [beginner-4] Guarda solo gli spigoli superiori. { CAPITAL(AS($last, "the")) } forma un punto, una elle o una linea. Tieni la elle con una punta dietro e una a sinistra, e la linea da sinistra a destra. Con sandwich passi da una forma alla successiva.
        [beginner-5] Conta gli angoli con { AS($last, "the") } sopra. Se è uno solo hai un pesce, che si completa con il Sune o l'anti-Sune. Se sono zero o due, con il Sune formi un pesce.
        [beginner-6] Cerca i fari: due angoli superiori con lo stesso colore su un lato. Tienili dietro. Se non ci sono, li crea l'algoritmo.
        [beginner-7] Tieni dietro il lato completo e fai roundabout una o due volte. Se nessun lato è completo, fallo da un lato qualsiasi.
        [cfop-1] Prima di girare, trova tutti e quattro gli spigoli { AS($first, "mp") }. Mettili in basso nell'ordine giusto, e solo alla fine falli combaciare con i centri.
        [cfop-2] Porta in alto un angolo { $first } e il suo spigolo. Nascondine uno per un attimo nel suo slot, mentre gli porti incontro l'altro. Poi con tre o quattro mosse li inserisci entrambi.
        [cfop-3] Scegli la coppia più facile da unire. Gira un lato solo se poi lo riporti com'era.
        [cfop-4] Se un pezzo è in un altro slot libero, tiralo fuori in modo che incontri il suo compagno.
        [cfop-5] Ora c'è un solo slot libero, quindi usa quello per unire la coppia.
        [cfop-6] Gli spigoli superiori formano un punto, una linea, una elle o una croce. Poi gli adesivi { AS($last, "mp") } sui lati ti dicono quale caso è, tra quelli di quel tipo.
        [cfop-7] Cerca i lati con i due angoli dello stesso colore. Poi riconosci il caso dagli spigoli in mezzo e dagli eventuali blocchi di un solo colore.
        [eight-step-1] Fai scendere ogni spigolo { $first } nello strato di sotto, portalo sotto il suo posto e fallo salire con un mezzo giro.
        [eight-step-2] Tieni davanti in alto ogni spigolo che ha { AS($first, "the") } di lato, e ribaltalo.
        [eight-step-3] Tieni il posto dell'angolo dietro in alto a destra, e porta l'angolo davanti in basso a sinistra. L'algoritmo dipende da dove guarda { AS($first, "the") }.
        [eight-step-4] Tieni il posto dello spigolo davanti a destra, e porta lo spigolo in basso a sinistra.
        [eight-step-5] Uno spigolo con i due colori scambiati di lato è ribaltato. Tiralo fuori, gira due volte lo strato di sotto e rimettilo a posto.
        [eight-step-6] Gira lo strato di sotto finché un angolo è al suo posto. Poi scambia gli angoli vicini, tenendoli davanti in basso.
        [eight-step-7] Se un angolo è risolto, tienilo davanti in basso a sinistra. Altrimenti tieni lì un angolo che ha { AS($last, "the") } verso sinistra.
        [eight-step-8] Tieni fermo uno spigolo davanti in basso e permuta gli altri tre, in un verso o nell'altro.
        [kertesz-1] Porta ogni spigolo { $first } sotto il suo posto, fallo salire e, se serve, ribaltalo.
        [kertesz-2] Porta l'angolo sotto il suo posto, davanti a destra. L'algoritmo dipende da dove guarda { AS($first, "the") }.
        [kertesz-3] Fai combaciare uno spigolo inferiore con il centro davanti. L'altro suo colore ti dice se va a sinistra o a destra.
        [kertesz-4] Gira lo strato di sopra finché il maggior numero possibile di angoli è al suo posto. Scambia gli altri a coppie, in alto a destra.
        [kertesz-5] Tieni fermo uno spigolo che è al suo posto e permuta gli altri tre con X e con il suo speculare.
        [kertesz-6] Tieni due spigoli ribaltati uno davanti in alto e l'altro in alto a sinistra, e fai X due volte.
        [kertesz-7] Ruota un angolo davanti in alto a destra. Gira solo lo strato di sopra per portarne lì un altro, e ruotalo nel verso opposto.
        [three-sequence-1] Segui ogni angolo fino al suo posto e conta i cicli. Se sono in numero dispari, serve un quarto di giro.
        [three-sequence-2] Scegli un angolo, quello che occupa il suo posto e un terzo. Portali dove agisce K, eseguilo e annulla le mosse di preparazione.
        [three-sequence-3] Fai lo stesso con tre spigoli e S1, senza badare a come finiscono orientati.
        [three-sequence-4] Porta due spigoli ribaltati uno davanti in alto e l'altro dietro in alto, fai S3 e annulla le mosse di preparazione.
        [thistlethwaite-1] Uno spigolo è ribaltato se non si può risolvere senza un quarto di giro dello strato di sopra o di sotto. Una mossa così ne ribalta quattro insieme.
        [thistlethwaite-2] Cerca gli adesivi con i colori di sinistra e di destra che stanno su altre facce. Un quarto di giro dello strato frontale o posteriore li porta sui lati.
        [thistlethwaite-3] Cerca sopra e sotto gli adesivi con i colori delle facce frontale e posteriore. I quarti di giro degli strati di sinistra e di destra li scambiano.
        [thistlethwaite-4] Ogni faccia ha solo il proprio colore e quello opposto. Forma blocchi di un solo colore, usando mezzi giri.
    }

## What the core says on the web page

page-method = { $method ->
       *[two-phase] Rapido: circa 20 mosse
        [optimal] Il più breve trovato in 10 secondi
        [beginner] Principianti: strato per strato
        [cfop] CFOP: come gli speedcuber
        [thistlethwaite] Classico: fasi di Thistlethwaite
        [kertesz] Classico: strati di Kertesz
        [eight-step] Classico: otto passi
        [three-sequence] Classico: tre algoritmi
    }
page-face = Faccia { AS($centre, "f") }: { $colours }
page-face-unseen = Una faccia che non ho ancora visto
page-blank = vuoto
page-other-tab = Questo cubo è stato ripreso in un'altra scheda.
# Inside a sentence it stands where a file's name would.
page-pasted = { $form ->
        [start] Il testo incollato
       *[other] "testo incollato"
    }
page-not-text = { AS($name, "start") } non è in una forma che so leggere. Scegli delle foto o un video del tuo cubo, oppure salva il testo in UTF-8.
page-not-toml = { AS($name, "start") } è vuoto o supera { $most } KiB, quindi non contiene né colori né impostazioni. Scegli un altro file.
page-link-damaged = Questo link è danneggiato o incompleto. Fattelo rimandare, oppure scansiona il cubo. { $cause }
page-link-moves-unfit = Le mosse del link non risolvono questo cubo, quindi ne calcolo di nuove.
page-profile-opened = Userò questi colori dalla prossima scansione.
page-settings-opened = Ora uso queste impostazioni.
page-lessons-opened = Ora le lezioni proseguono da questo registro.
page-sequences-opened = Questi algoritmi sono giusti, e li userò dalla prossima lezione.
page-nothing-to-save = Non c'è ancora niente da salvare.
page-input-unreadable = La lettura non è riuscita ({ $cause }). Riprova, o ricarica la pagina.

## Screens

plot-plane = in orizzontale: da verde a rosso (a*)      in verticale: da blu a giallo (b*)
plot-lightness = luminosità (L*)
plot-title = Colori più vicini: { $one } e { $other }, a distanza { $distance }
annotated-no-face = nessuna faccia trovata
screen-no-picture = La fotocamera non dà immagini
screen-on-top = in alto
screen-facing-you = verso di te
screen-your-cube = Il tuo cubo
screen-six-faces = Le sei facce
ask-which-cube = Queste facce corrispondono a { $cubes } cubi.
ask-type-number = Scrivi un numero da 1 a { $count }, o premi solo Invio se nessuno va bene.
screen-keys = Tasti: { $keys }.
screen-in-view = In vista
key-backspace = Backspace
key-escape = Esc
key-click = Clic
screen-still-missing = Da mostrare
screen-camera = fotocamera
screen-now = Adesso
screen-make-it = Mettilo così
screen-in-notation = { $turn } in notazione
screen-its-colour = Il suo colore

## Thistlethwaite's method

thistlethwaite-goal-1 = Orienta ogni spigolo, in modo che si possa risolvere senza quarti di giro degli strati di sopra e di sotto. Da qui in poi le facce superiore e inferiore fanno solo mezzi giri, quindi restano { $turns }.
thistlethwaite-goal-2 = Fai in modo che le facce sinistra e destra mostrino solo { AS($one, "the") } o { AS($other, "the") }. Da qui in poi le facce superiore, inferiore, frontale e posteriore fanno solo mezzi giri, quindi restano { $turns }.
thistlethwaite-goal-3 = Fai in modo che le facce frontale e posteriore mostrino solo { AS($one, "the") } o { AS($other, "the") }, in un ordine risolvibile con i mezzi giri. Da qui in poi tutte le facce fanno solo mezzi giri, quindi restano { $turns }.
thistlethwaite-goal-4 = Risolvi il cubo usando solo mezzi giri.
thistlethwaite-none-flipped = Con questa presa nessuno spigolo è ribaltato.
# Flipped edges come in pairs, so the plural is safe.
thistlethwaite-orient = Con questa presa ci sono { corners-and-edges } ribaltati. Orientali con le mosse { $turns }.
thistlethwaite-gather = Correggi { corners-and-edges } per radunare { AS($one, "the") } e { AS($other, "the") } a sinistra e a destra, con le mosse { $turns }.
thistlethwaite-reorder = Riordina gli angoli in modo che bastino i mezzi giri a risolverli, con le mosse { $turns }.
thistlethwaite-within-reach = Metti { corners-and-edges } alla portata dei mezzi giri, con le mosse { $turns }.
thistlethwaite-finish = Risolvi quello che resta, cioè { corners-and-edges }, con le mosse { $turns }.
corners-and-edges = { $corners ->
        [0] { counted-edges }
       *[other] { $edges ->
            [0] { counted-corners }
           *[other] { counted-corners } e { counted-edges }
        }
    }
counted-corners = { $corners ->
        [one] un angolo
       *[other] { $corners } angoli
    }
counted-edges = { $edges ->
        [one] uno spigolo
       *[other] { $edges } spigoli
    }

## Steps of both layer methods

layers-turn-cube-over = Capovolgi il cubo, in modo che lo strato { $last } sia in alto.

## The eight-step method

eight-step-goal-top-edges-placed = Metti al loro posto i quattro spigoli { AS($first, "mp") }, non importa in che verso.
eight-step-goal-top-edges-oriented = Ribalta gli spigoli { AS($first, "mp") } che ne hanno bisogno, per formare la croce { AS($first, "f") }.
eight-step-goal-top-corners = Risolvi i quattro angoli { AS($first, "mp") }, per completare il primo strato.
eight-step-goal-middle-edges-placed = Metti al loro posto i quattro spigoli dello strato centrale, non importa in che verso.
eight-step-goal-middle-edges-oriented = Ribalta gli spigoli dello strato centrale che ne hanno bisogno, per completare due strati.
eight-step-goal-bottom-corners-placed = Metti al loro posto i quattro angoli { AS($last, "mp") }, non importa in che verso.
eight-step-goal-bottom-corners-oriented = Ruota gli angoli { AS($last, "mp") } finché tutti e quattro hanno { AS($last, "the") } sotto.
eight-step-goal-bottom-edges = Risolvi i quattro spigoli { AS($last, "mp") }, per completare il cubo.
eight-step-bring-down-bottom = Fai scendere { $piece1 } nello strato di sotto.
eight-step-turn-under-slot = Porta { $piece1 } sotto il suo posto.
eight-step-lift-into-slot = Fai salire { $piece1 } al suo posto.
eight-step-flip-held-top = Ribalta { $piece1 }, tenendolo davanti in alto.
eight-step-drop-from-top = Fai scendere nello strato di sotto { $piece1 }, che è davanti in alto a sinistra.
eight-step-turn-bottom-front = Porta { $piece1 } davanti in basso a sinistra, all'opposto del suo posto, che è dietro in alto a destra.
eight-step-lift-whose-sticker = Fai salire { $piece1 }, che ha l'adesivo { $first } verso sinistra.
eight-step-lift-whose-sticker-faces = Fai salire { $piece1 }, che ha l'adesivo { $first } verso di te.
eight-step-lift-sticker-faces = Fai salire { $piece1 }. Ha l'adesivo { $first } verso il basso, quindi arriva ruotato.
eight-step-take-down-again = Fai scendere di nuovo { $piece1 }, con l'adesivo { $first } verso di te.
eight-step-lift-right-way = Fai salire { $piece1 } nel verso giusto.
eight-step-take-out-wrong = Tira fuori { $piece1 } dal posto sbagliato, che tieni davanti a destra.
eight-step-turn-bottom-left = Porta { $piece1 } in basso a sinistra.
eight-step-move-from-bottom = Sposta { $piece1 }, che è in basso a sinistra, al suo posto davanti a destra.
eight-step-take-out-flipped = Tira fuori { $piece1 }, che è ribaltato, tenendolo davanti a destra.
eight-step-turn-bottom-right = Porta { $piece1 } in basso a destra.
eight-step-put-back-right = Rimetti a posto { $piece1 } nel verso giusto.
eight-step-turn-bottom-put = Gira lo strato di sotto per mettere al suo posto { $piece1 }.
eight-step-exchange-held-bottom = Scambia { $piece1 } e { $piece2 }, tenendoli davanti in basso.
eight-step-keep-solved-bottom = Tieni { $piece1 }, già risolto, davanti in basso a sinistra, e ruota gli altri tre.
eight-step-keep-bottom-front = Tieni { $piece1 } davanti in basso a sinistra, con l'adesivo { $last } verso sinistra, e ruota gli altri tre.
eight-step-keep-bottom-front-cycle = Tieni { $piece1 } davanti in basso e permuta gli altri tre spigoli.
eight-step-macro-flip-top = Ribalta lo spigolo davanti in alto, senza cambiare gli altri spigoli superiori.
eight-step-macro-drop = Fa scendere nello strato di sotto l'angolo davanti in alto a sinistra.
eight-step-macro-lift-back = Fa salire l'angolo davanti in basso a sinistra, che arriva dietro in alto a destra con l'adesivo di sinistra verso l'alto.
eight-step-macro-lift-right = Fa salire l'angolo davanti in basso a sinistra, che arriva dietro in alto a destra con l'adesivo frontale verso l'alto.
eight-step-macro-middle = Scambia lo spigolo in basso a sinistra con quello davanti a destra.
eight-step-macro-reinsert = Sposta lo spigolo in basso a destra, che arriva davanti a destra con l'adesivo laterale sulla faccia frontale.
eight-step-macro-swap = Scambia i due angoli davanti in basso.
eight-step-macro-twist = Ruota in senso antiorario tutti gli angoli inferiori, tranne quello davanti a sinistra.
eight-step-macro-z = Permuta gli spigoli inferiori: quello di destra va a sinistra, e quello di sinistra va dietro.
eight-step-macro-y = Permuta gli spigoli inferiori: quello di destra va dietro, e quello dietro va a sinistra.
eight-step-macro-retwist = Ruota in senso antiorario l'angolo dietro in alto a destra: lift-back, lift-right.
eight-step-macro-lift-down = Fa salire un angolo che ha il colore della faccia superiore verso il basso: lift-right, lift-back, lift-right.
eight-step-macro-flip-middle = Ribalta lo spigolo davanti a destra: middle, D2, reinsert.
eight-step-macro-z-then-y = Ribalta lo spigolo in basso a destra e quello dietro in basso.
eight-step-macro-y-then-z = Ribalta lo spigolo in basso a destra e quello in basso a sinistra.

## Kertesz's method

kertesz-goal-top-edges = Risolvi i quattro spigoli { AS($first, "mp") }, per formare la croce { AS($first, "f") }.
kertesz-goal-top-corners = Risolvi i quattro angoli { AS($first, "mp") }, per completare il primo strato.
kertesz-goal-middle-edges = Risolvi i quattro spigoli dello strato centrale, per completare due strati.
kertesz-goal-last-corners-placed = Con { AS($last, "the") } in alto, metti al loro posto i quattro angoli { AS($last, "mp") }, non importa in che verso.
kertesz-goal-last-edges-placed = Metti al loro posto i quattro spigoli { AS($last, "mp") }, non importa in che verso.
kertesz-goal-last-edges-oriented = Ribalta gli spigoli { AS($last, "mp") } che ne hanno bisogno, per formare la croce { AS($last, "f") }.
kertesz-goal-last-corners-oriented = Ruota a coppie gli angoli { AS($last, "mp") }, per completare il cubo.
kertesz-bring-bottom-front = Porta { $piece1 } davanti in basso, sotto il suo posto.
kertesz-lift-into-slot = Fai salire { $piece1 } al suo posto.
kertesz-flip-held-top = Ribalta { $piece1 }, tenendolo davanti in alto.
kertesz-push-out-wrong = Spingi { $piece1 } fuori dal posto sbagliato, che tieni davanti in alto a destra.
kertesz-twist-clockwise-top = Ruota in senso orario { $piece1 }, davanti in alto a destra.
kertesz-twist-counterclockwise-top = Ruota in senso antiorario { $piece1 }, davanti in alto a destra.
kertesz-turn-bottom-front = Porta { $piece1 } davanti in basso a destra, sotto il suo posto.
kertesz-lift-whose-sticker = Fai salire { $piece1 }, che ha l'adesivo { $first } verso destra.
kertesz-lift-whose-sticker-faces = Fai salire { $piece1 }, che ha l'adesivo { $first } verso di te.
kertesz-lift-sticker-faces = Fai salire { $piece1 }. Ha l'adesivo { $first } verso il basso, quindi arriva ruotato.
kertesz-push-out-middle = Spingi { $piece1 } fuori dallo strato centrale, tenendolo davanti a sinistra.
kertesz-push-out-middle-layer = Spingi { $piece1 } fuori dallo strato centrale, tenendolo davanti a destra.
kertesz-turn-bottom-front-where = Porta { $piece1 } davanti in basso, dove combacia con il centro.
kertesz-move-from-bottom = Sposta { $piece1 }, che è davanti in basso, al suo posto a sinistra.
kertesz-move-from-bottom-front = Sposta { $piece1 }, che è davanti in basso, al suo posto a destra.
kertesz-exchange-held-top = Scambia { $piece1 } e { $piece2 }, tenendoli in alto a destra.
kertesz-turn-top-put = Gira lo strato di sopra per mettere al loro posto gli angoli { AS($last, "mp") }.
kertesz-turn-top-one = Gira lo strato di sopra in modo che basti uno scambio per posizionare gli angoli { AS($last, "mp") }.
kertesz-turn-top-two = Gira lo strato di sopra in modo che bastino due scambi per posizionare gli angoli { AS($last, "mp") }.
kertesz-keep-top-right = Tieni { $piece1 } in alto a destra e inizia a permutare gli altri tre spigoli.
kertesz-keep-top-left = Tieni { $piece1 } in alto a sinistra e inizia a permutare gli altri tre spigoli.
kertesz-held-on-other = Tenendo { $piece1 } dall'altra parte, completa il ciclo: così gli angoli tornano a posto.
kertesz-begin-flip-held = Inizia a ribaltare { $piece1 } e { $piece2 }, tenendone uno davanti in alto e l'altro in alto a sinistra.
kertesz-finish-flipping-puts = Finisci di ribaltare { $piece1 } e { $piece2 }: così gli angoli tornano a posto.
kertesz-twist-clockwise-held = Ruota in senso orario { $piece1 }, tenendolo davanti in alto a destra.
kertesz-turn-only-top = Gira solo lo strato di sopra, per portare { $piece1 } davanti in alto a destra.
kertesz-twist-counterclockwise-mends = Ruota in senso antiorario { $piece1 }: così gli altri due strati si risistemano.
kertesz-turn-top-back = Riporta lo strato di sopra com'era, per rimettere a posto { $piece1 }.
kertesz-macro-flip-top = Ribalta lo spigolo davanti in alto, senza cambiare gli altri spigoli superiori.
kertesz-macro-lift-right = Fa salire l'angolo davanti in basso a destra, portando verso l'alto il suo adesivo di destra.
kertesz-macro-lift-front = Fa salire l'angolo davanti in basso a destra, portando verso l'alto il suo adesivo frontale.
kertesz-macro-x = Scambia i due angoli in alto a destra, e lo spigolo davanti in alto con quello in alto a sinistra.
kertesz-macro-xr = Scambia i due angoli in alto a sinistra, e lo spigolo davanti in alto con quello in alto a destra: è X allo specchio.
kertesz-macro-y = Porta lo spigolo davanti in basso nello strato centrale, a sinistra.
kertesz-macro-yr = Porta lo spigolo davanti in basso nello strato centrale, a destra.
kertesz-macro-z = Ruota in senso orario l'angolo davanti in alto a destra, senza cambiare il resto dello strato di sopra.
kertesz-macro-z-prime = Ruota in senso antiorario l'angolo davanti in alto a destra, e annulla Z.
kertesz-macro-pair-a = Permuta gli spigoli superiori, mandando dietro quello davanti e a sinistra quello dietro: X, y2, Xr, y2.
kertesz-macro-pair-b = Permuta gli spigoli superiori, mandando davanti quello di destra e dietro quello davanti: Xr, y2, X, y2.
kertesz-macro-x-twice = Ribalta lo spigolo davanti in alto e quello in alto a sinistra.
kertesz-macro-twist-1 = Ruota i due angoli in alto a destra: Z, U, Z', U'.
kertesz-macro-twist-2 = Ruota due angoli superiori opposti: Z, U2, Z', U2.
kertesz-macro-twist-3 = Ruota i due angoli davanti in alto: Z, U', Z', U.

## The three-sequence method

three-sequence-goal-parity = Rendi pari la disposizione degli angoli, perché nessun algoritmo può farlo.
three-sequence-goal-corners = Risolvi gli angoli, tre alla volta, con K.
three-sequence-goal-edges-placed = Metti gli spigoli al loro posto, non importa in che verso, tre alla volta, con S1.
three-sequence-goal-edges-oriented = Ribalta gli spigoli che ne hanno bisogno, due alla volta, con S3.
three-sequence-own-case = Questo è proprio il cubo che si risolve con un solo S2.
three-sequence-set-up-bring = Preparazione: porta { $piece1 } { $place1 }, { $piece2 } { $place2 } e { $piece3 } { $place3 }.
three-sequence-undo-set-up = Annulla la preparazione: così { $piece1 } va al suo nuovo posto.
three-sequence-undo-set-up-takes = Annulla la preparazione: così { $piece1 } va al suo posto.
three-sequence-set-up-bring-top-front = Preparazione: porta { $piece1 } { $place1 } e { $piece2 } { $place2 }.
three-sequence-undo-set-up-takes-back = Annulla la preparazione: così { $piece1 } e { $piece2 } tornano al loro posto.
three-sequence-corners-make-an = Gli angoli formano un numero dispari di cicli, e un qualsiasi quarto di giro lo rende pari.
three-sequence-solve-cycle = Risolvi { $piece1 } e { $piece2 }, in un ciclo con { $piece3 }.
three-sequence-solve-are-exchanged = Risolvi { $piece1 }. È scambiato con { $piece2 }, quindi il ciclo prende in prestito { $piece3 }.
three-sequence-cycle-twisted-they = { CAPITAL($piece1) } e { $piece2 } sono ruotati. Permutali con { $piece3 }, così potranno tornare nel verso giusto.
three-sequence-place-cycle = Posiziona { $piece1 } e { $piece2 }, in un ciclo con { $piece3 }.
three-sequence-place-are-exchanged = Posiziona { $piece1 }. È scambiato con { $piece2 }, quindi il ciclo prende in prestito { $piece3 }.
three-sequence-flip = Ribalta { $piece1 } e { $piece2 }.
three-sequence-macro-s1 = Permuta tre spigoli: quello davanti in alto va davanti in basso, e quello davanti in basso va dietro in alto.
three-sequence-macro-s3 = Ribalta lo spigolo davanti in alto e quello dietro in alto.
three-sequence-macro-k = Permuta tre angoli e nient'altro: S2, B, S2 al contrario, B'.
three-sequence-macro-s2 = Permuta cinque angoli e tre spigoli. Il metodo lo usa all'interno di K.
three-sequence-macro-s3-slice = È S3 con mosse degli strati centrali.
three-sequence-macro-s2-backwards = Annulla S2, come farebbero altre 14 ripetizioni di S2.
three-sequence-macro-s2-thrice = Permuta cinque angoli e nessuno spigolo.
three-sequence-macro-s2-five-times = Permuta tre spigoli e nessun angolo.

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] spigoli orientati
        [corners-oriented] angoli orientati
        [half-turns-suffice] bastano i mezzi giri
        [half-turns] mezzi giri
        [top-edges-placed] spigoli superiori posizionati
        [top-edges-oriented] spigoli superiori orientati
        [top-corners] angoli superiori
        [middle-edges-placed] spigoli centrali posizionati
        [middle-edges-oriented] spigoli centrali orientati
        [bottom-corners-placed] angoli inferiori posizionati
        [bottom-corners-oriented] angoli inferiori orientati
        [bottom-edges] spigoli inferiori
        [top-edges] spigoli superiori
        [middle-edges] spigoli centrali
        [last-corners-placed] ultimi angoli posizionati
        [last-edges-placed] ultimi spigoli posizionati
        [last-edges-oriented] ultimi spigoli orientati
        [last-corners-oriented] ultimi angoli orientati
        [cross] croce
        [first-corners] primi angoli
        [last-cross] ultima croce
        [last-face] ultima faccia
        [first-pair] prima coppia
        [second-pair] seconda coppia
        [third-pair] terza coppia
        [fourth-pair] quarta coppia
        [OLL] OLL
        [PLL] PLL
        [parity] parità
        [corners] angoli
        [edges-placed] spigoli posizionati
    }

## Practice

practice-name-empty = Il nome dopo { $field } è vuoto. Indicane uno, oppure togli { $field }.
practice-name-long = Il nome dopo { $field } ha più di { $most } caratteri. Indicane uno più corto.
time-example = Indica un tempo come 83.4 o 1:23.4.
time-comma = In "{ $shown }" la virgola potrebbe separare i decimali o le migliaia.
time-unreadable = "{ $shown }" non è un tempo.
time-zero = "{ $shown }" è un tempo nullo.
time-too-long = "{ $shown }" è un giorno o più: troppo per salvarlo.
time-below-penalty = { $time } non può includere una penalità di 2 secondi. Indica il tempo compresa la penalità, per esempio 14.34+.
time-without-point = L'ho inteso come secondi, cioè { $time }. Se volevi dire { $meant }, ci vuole il punto.
    .command-line = Per eliminare questo risultato, esegui `cubesight practice undo`.
practice-owner-before = { $person }, metodo { $method }, prima di impararlo
practice-owner = { $person }, metodo { $method }
practice-gave-up = abbandono
practice-with-penalty = { $time } con una penalità di { $penalty ->
        [one] un secondo
       *[other] { $penalty } secondi
    }
practice-solved-of = Cubi risolti: { $solved } su { $all }.
practice-best-and-mean = Migliore { $best }, media { $mean }.
practice-no-average = nessuna (più di un abbandono)
practice-average = Media di { $count }: ultima { $latest }, migliore { $best }.
practice-chart-gave-up = { $number }    abbandono
practice-attempt = Tentativo { $number }: { $outcome }.
practice-share-solved = { $solved } { $solved ->
        [one] risolto
       *[other] risolti
    } su { $all }
practice-mean-of = media { $mean } ({ $solved })
practice-gain = Cioè { $change }.
practice-comparison = { $owner }: prima, { $before }; dopo, { $after }.
practice-mean-gain = Con il metodo { $method }, { $people ->
        [one] una persona impiega
       *[other] { $people } persone impiegano
    } in media { $change }.
practice-slower = { $time } in più
practice-faster = { $time } in meno
practice-gave-up-after = abbandono dopo { $time }
practice-not-kept = Questo risultato non è stato salvato, quindi prendine nota: { $outcome }. { $message }
practice-kept = Salvato per { $owner }: { $outcome }.
practice-nothing-to-remove = Non c'è un risultato del genere da eliminare.
    .command-line = Confronta --person con quanto mostra `cubesight practice stats`.
practice-removed = Eliminato per { $owner }: { $outcome }.
practice-before-against-after = Prima e dopo a confronto
practice-no-results = Non ci sono ancora risultati.
    .command-line = Esegui `cubesight practice` per cronometrare una risoluzione.
practice-none-fits = Nessun risultato corrisponde a queste opzioni. Toglile per vederli tutti.
export-onto-store = { $file } è il file in cui sono salvati i risultati. Esporta in un altro file.
export-written = { $count ->
        [one] Ho scritto un risultato in { $file }.
       *[other] Ho scritto { $count } risultati in { $file }.
    }

## What the camera saw of a solve

practice-moves = { $is_sure ->
       *[yes] Le tue mosse ({ $count }): { $moves }
        [no] Ho dei dubbi su queste mosse ({ $count }): { $moves }
    }
practice-splits = Per fase: { $stages }.
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] Croce
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] Non ho aggiunto nessun risultato.
        [one] Ho aggiunto un risultato.
       *[other] Ho aggiunto { $count } risultati.
    }
import-known = { $count ->
        [one] Uno c'era già.
       *[other] { $count } c'erano già.
    }
import-skipped = { $count ->
        [one] Ho saltato una risoluzione di un altro rompicapo.
       *[other] Ho saltato { $count } risoluzioni di altri rompicapi.
    }
import-too-large = { AS($file, "start") } supera { $most } MiB, quindi non ho aggiunto nulla. Esporta meno sessioni alla volta.
import-unknown = { AS($file, "start") } non contiene tempi in un formato che conosco. Dammi l'esportazione su file di csTimer ("Export to file"), un backup di Twisty Timer o un CSV esportato da cubesight.
import-bare-export = { AS($file, "start") } sembra l'esportazione di Twisty Timer per altri timer, che non indica né il rompicapo né i +2. Esporta invece un backup.
import-damaged = { AS($file, "start") } è illeggibile alla riga { $line }, quindi non ho aggiunto nulla. { $cause } Correggi quella riga, o esporta di nuovo il file.
import-cut-off = Il file finisce lì, come se fosse stato troncato.
import-not-json = Dalla colonna { $column } non è più JSON.
import-no-puzzles = L'elenco delle sessioni è danneggiato, quindi non so di quali rompicapi siano.
import-no-session = La sessione { $session } non è un elenco di risoluzioni.
import-no-solve = La risoluzione { $number } della sessione { $session } ha un errore nella penalità, nel tempo, nello scramble o nella data.
import-no-attempt = Non è un risultato.
import-newer = È nel formato { $version }, e questo cubesight conosce il formato { $newest }.
import-no-row = Non è né una risoluzione completa né parte di un commento.
import-row-short = Ha troppo pochi campi.
import-row-long = Ha più campi dell'intestazione.
import-open-quote = Una cella contiene un a capo, come quando le virgolette non sono chiuse.
import-no-column = Nell'intestazione manca la colonna "{ $column }".
import-bad-puzzle = Il rompicapo è "{ $value }", ma deve essere un nome come 333.
import-bad-penalty = La penalità è "{ $value }", ma deve essere 0, 1 o 2.
import-bad-milliseconds = Il tempo è "{ $value }", ma deve essere in millisecondi interi, inferiore a un giorno e compresa l'eventuale penalità.
import-bad-epoch = La data è "{ $value }", ma deve essere in millisecondi interi dal 1970. Forse un foglio di calcolo l'ha arrotondata.
import-bad-cell = { $column ->
        [at] La data è "{ $value }", ma va scritta come 2026-03-31T18:05:00Z.
        [phase] La fase è "{ $value }", ma deve essere "before" o "after".
        [result] Il risultato è "{ $value }", ma deve essere "solved" o "gave-up".
        [seconds] Il tempo è "{ $value }", ma deve essere in secondi, come 83.4, inferiore a un giorno e compresa l'eventuale penalità.
        [penalty] La penalità è "{ $value }", ma deve essere in secondi, come 2.
       *[other] La colonna "{ $column }" contiene "{ $value }", ma deve contenere un nome da 1 a 100 caratteri.
    }

## Solving

most-moves = { $max_length ->
        [one] una mossa
       *[other] { $max_length } mosse
    }
solve-none-that-short = Questo cubo non ha soluzioni di { most-moves } o meno.
    .command-line = Aumenta --max-length.
solve-method-too-long = Per questo cubo il metodo { $method } richiede { $length ->
        [one] una mossa
       *[other] { $length } mosse
    }, e il limite è { $max_length }.
    .command-line = Aumenta --max-length o scegli un altro metodo con --method.
solve-counts-quarters = Qui un mezzo giro conta come due mosse.
solve-cancelled = La ricerca è stata interrotta prima di trovare una soluzione.
solve-internal = Una soluzione non ha superato la verifica: è un bug di cubesight.
solve-not-found = { $best ->
        [0] Non ho trovato soluzioni di { most-moves } o meno.
       *[other] Non ho trovato soluzioni di { most-moves } o meno; la migliore ne aveva { $best }.
    }
    .command-line = Aumenta --max-length, concedi più tempo con --time, oppure usa --method optimal per sapere se ne esiste una.

## For robots

solve-only-two-phase = Il metodo { $method } non può escludere facce, contare i quarti di giro o dare più soluzioni.
    .command-line = --without, --metric e --solutions valgono per --method two-phase.
without-unmoved = Questo cubo non si può risolvere senza { $faces }: { $kind ->
        [corner] l'angolo
       *[edge] lo spigolo
    } { $place } è sbagliato, e nessun'altra faccia lo muove.
    .command-line = Con --without indica una sola faccia: cinque qualsiasi bastano per ogni cubo.
without-flipped = Questo cubo non si può risolvere senza { $faces }: { $edges } dei suoi spigoli sono ribaltati in un modo che solo { $one } e { $other } possono correggere.
    .command-line = Con --without indica una sola faccia: cinque qualsiasi bastano per ogni cubo.
without-arrangement = Questo cubo non si può risolvere senza { $faces }: le altre facce raggiungono solo alcune disposizioni dei pezzi, e questa non è tra quelle.
    .command-line = Con --without indica una sola faccia: cinque qualsiasi bastano per ogni cubo.

## The large tables

table-absent = La tabella grande di { $method } ({ $size }) rende quel metodo molte volte più veloce.
    .command-line = Esegui una volta `cubesight tables build { $method }`.
table-outdated = La tabella grande di { $method } viene da un cubesight più vecchio, quindi non la uso.
    .command-line = Esegui `cubesight tables build { $method }` per sostituirla.
table-damaged = La tabella grande di { $method } è danneggiata, quindi non la uso.
    .command-line = Esegui `cubesight tables build { $method }` per sostituirla.
table-newer = La tabella grande di { $method } viene da un cubesight più recente, quindi non la uso.
    .command-line = Aggiorna cubesight, oppure esegui `cubesight tables clear` e poi `cubesight tables build { $method }`.
table-unreadable = Non riesco ad aprire la tabella grande di { $method }, quindi non la uso. Controlla i suoi permessi ed eventuali limiti di memoria.
tables-building = Creo la tabella grande di { $name }: { $size }, in { $place }
tables-ready = La tabella grande di { $name } è pronta, e d'ora in poi la userò.
tables-already-built = La tabella grande di { $name } c'è già ed è integra: { $size }, in { $place }
tables-none-to-remove = Non c'erano tabelle grandi da eliminare.
tables-removed = Ho eliminato le tabelle grandi, liberando { $size }.
tables-no-folder-shown = (nessuna cartella di cache)
tables-no-such = Il metodo { $method } non ha una tabella grande. Indica two-phase oppure optimal.
tables-no-folder = Non c'è una cartella home. Imposta XDG_CACHE_HOME su una cartella per le tabelle.
tables-newer = { $path } viene da un cubesight più recente, e non l'ho modificato. Aggiorna cubesight, oppure esegui prima `cubesight tables clear`.
tables-memory = Per creare la tabella serve poco più di { $size } di memoria, che il sistema ha negato. Liberane un po', oppure rinuncia: i cubi si risolvono anche senza le tabelle grandi.
tables-disk-full = Sul disco che contiene { $path } non c'è spazio per { $size }. Liberane un po', o imposta XDG_CACHE_HOME su un'altra cartella.
tables-unwritable = Non riesco a modificare { $path }: { $source }. Consenti la scrittura, o imposta XDG_CACHE_HOME su un'altra cartella.
tables-stopped = La creazione è stata interrotta, e non ne ho salvato nulla. Riavviala quando vuoi.
tables-waiting = aspetto un altro cubesight che la sta creando
tables-distance = cerco le voci a distanza { $distance }, { $percent }%
tables-closer-turns = annoto le mosse che avvicinano, { $percent }%
tables-writing = scrivo su disco, { $percent }%

## Explaining moves

cycle-exchange = Scambia { $kind ->
       *[corner] l'angolo
        [edge] lo spigolo
        [centre] il centro
    } { $one } con quello { $other }.
cycle-route = { $from }, poi { $to }
cycle-of-several = Permuta { $count } { pieces-of-kind } lungo questo percorso: { $route }.
pieces-of-kind = { $kind ->
       *[corner] angoli
        [edge] spigoli
        [centre] centri
    }
cycle-in-place = { $turn ->
       *[flipped] Ribalta lo spigolo { $place }.
        [clockwise] Ruota in senso orario l'angolo { $place }.
        [counterclockwise] Ruota in senso antiorario l'angolo { $place }.
    }
cycle-comes-back = { $turn ->
       *[flipped] Ognuno torna ribaltato.
        [clockwise] Ognuno torna ruotato in senso orario.
        [counterclockwise] Ognuno torna ruotato in senso antiorario.
    }
# The large numbers come as text, so no word may agree with them.
reach-enough = Sufficiente. { in-grips } risolve tutti i cubi, che sono { $cubes }.
reach-half = Non sufficiente. { in-grips }, di tutti i cubi ne risolve { $cubes }: esattamente la metà.
reach-share = Non sufficiente. { in-grips }, di tutti i cubi ne risolve { $cubes }: uno su { $index }.
in-grips = { $grips ->
        [one] Con una sola presa
       *[other] Con tutte le prese ({ $grips })
    }
gap-some-places = { $kind ->
       *[corner] Gli angoli
        [edge] Gli spigoli
        [centre] I centri
    } raggiungono { $reached } delle loro { $of } { $sets ->
        [one] disposizioni.
       *[other] disposizioni, e restano divisi in { $sets } gruppi di posti.
    } Aggiungi mosse di preparazione o altri cicli di { pieces-of-kind }.
gap-no-turns = { $kind ->
       *[edge] Nessuno spigolo si può ribaltare sul posto.
        [corner] Nessun angolo si può ruotare sul posto.
    } { gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] Gli spigoli si possono ribaltare solo in { $reached } modi su { $of }.
        [corner] Gli angoli si possono ruotare solo in { $reached } modi su { $of }.
    } { gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] Aggiungi una sequenza che ribalti due spigoli, con mosse di preparazione.
        [corner] Aggiungi una sequenza che ruoti due angoli, con mosse di preparazione.
    }
cycle-line = { $notation }  { $words }
explain-no-effect = Ogni pezzo finisce dov'era all'inizio.
explain-regrip = Poi tutto il cubo viene girato, come con { $rotations }.
explain-order = { $order ->
        [one] 1: un cubo risolto resta risolto
       *[other] { $order }: dopo { $order } ripetizioni il cubo torna com'era
    }
explain-order-with-grip = { $order }, e dopo { $with_grip } torna com'era anche la presa
explain-odd = dispari, come un quarto di giro: nessuna combinazione di sequenze pari ci riesce
explain-even = pari, come due quarti di giro
explain-order-label = Ordine
explain-inverse-label = Inversa
explain-parity-label = Parità
explain-group-label = Gruppo delle mosse
explain-group-of-no-turns = G4: nessuna mossa
explain-position-label = Gruppo della posizione
explain-group-of-solved = G4: il cubo risolto
explain-no-moves = nessuna mossa
explain-more-moves = { $shown } e ancora { $more }
gap-parity = Tutte le sequenze sono pari, quindi non si può finire nessun cubo che disti dalla soluzione un numero dispari di quarti di giro, qualunque preparazione si faccia e poi si annulli. Aggiungi un quarto di giro di una faccia qualsiasi, senza annullarlo.
gap-no-places = { $kind ->
       *[corner] Nessun angolo
        [edge] Nessuno spigolo
        [centre] Nessun centro
    } lascia mai il suo posto. Aggiungi una sequenza che permuti tre { pieces-of-kind }.
gap-linked = Gli spigoli seguono gli angoli: delle loro combinazioni se ne presenta solo una su { $factor }. Aggiungi una sequenza che muova un tipo di pezzi senza toccare l'altro.
explain-no-macros = Questo metodo non ha algoritmi. Indica delle mosse, oppure --method kertesz, eight-step o three-sequence.
explain-other-method = Per l'algoritmo { $word } usa --method { $methods }.
explain-too-many = Le sequenze hanno in tutto più di { $most } mosse. Indicane di meno.
explain-macro = Algoritmo { $name }.
explain-length = (lunghezza { $length })
explain-before = Prima
explain-after = Dopo

## Calibrating

light-dark = Le immagini sono scure. Fai più luce, o mettiti di fronte a una finestra.
light-burns = La luce sbianca { AS($colour, "the") }. Allontanati dalla lampada, o usa uno sfondo più chiaro.
light-warm = La luce è molto calda, e fa sembrare giallo il bianco.
light-cold = La luce è molto fredda, e spegne il rosso e l'arancione.
light-green = La luce tende al verde.
light-use-daylight = È meglio la luce del giorno o una lampada neutra.
light-uneven = Gli adesivi di uno stesso colore appaiono molto diversi. Attenzione a riflessi e ombre.
light-close-colours = Nelle scansioni potrei chiederti conferma per { AS($one, "the") } e { AS($other, "the") }. Si distinguono meglio con una luce del giorno forte e uniforme.
light-good = La luce va bene.
calibrate-faces-missing = { $seen ->
        [0] Non ho visto nessuna delle sei facce.
        [one] Ho visto solo una delle sei facce.
       *[other] Ho visto solo { $seen } delle sei facce.
    } Ora mostra quella con il centro { $colour }.
calibrate-names-exchanged = La faccia indicata come { AS($one, "f") } sembra { AS($other, "f") }, e viceversa. Tengo i nomi che hai dato tu.
    .command-line = Se è stata una svista, rifai la calibrazione indicando con --colours i centri nell'ordine in cui li mostri.
calibrate-names-guessed = Alcuni colori sono insoliti, e ho provato a indovinarne i nomi.
    .command-line = Indica i tuoi con --colours.
calibrate-readable = Ora riesco a leggere il cubo.
calibrate-too-close = Non riesco ancora a leggere il cubo: con questa luce { AS($one, "the") } e { AS($other, "the") } sono troppo simili. Riprova con una luce del giorno uniforme.
calibrate-unreadable = I colori sono abbastanza diversi, ma queste immagini non bastano a determinare il cubo. { $why }
profile-scatter = dispersione { $scatter }
profile-closest = I colori più vicini sono { AS($one, "the") } e { AS($other, "the") }, a distanza { $distance } (da 15 in su si distinguono facilmente).
profile-opposites = Centri opposti: { $top } e { $bottom }, { $front } e { $back }, { $right } e { $left }.
calibrate-saved-aloud = Ho salvato i colori.
calibrate-use-it = Usa il profilo con `cubesight scan --profile { $name }`.
calibrate-in-use = D'ora in poi le scansioni usano questo profilo.
calibrate-saved = Ho salvato il profilo in { $path }.
calibrate-six-names = --colours vuole sei nomi, ma ne ha { $count }. Per esempio: { $example }

## What the pictures say

faces-with-centres = { $count ->
        [one] la faccia con il centro { $centres }
       *[other] le facce con i centri di colore { $centres }
    }
reading-no-face = Non ho trovato nessuna faccia di un cubo. Mostrale tutte e sei, intere e ben illuminate.
reading-faces-missing = { $seen ->
        [one] Ho visto solo una delle sei facce.
       *[other] Ho visto solo { $seen } delle sei facce.
    } Mostra anche { $faces }.
reading-ambiguous = Queste sei facce corrispondono a { $count } cubi diversi, come succede dopo poche mosse. Aggiungi un'immagine che mostri tre facce insieme.
    .command-line = Oppure indica l'ordine delle foto con --order.
reading-fits-mirrored = Le immagini avrebbero senso anche se fossero specchiate.
    .command-line = Se lo sono, aggiungi --mirror yes.
reading-fits-part-mirrored = Se alcune di queste foto sono selfie e altre no, mostrano un altro cubo. In quel caso scattale tutte e sei con la stessa fotocamera.
reading-alike = Con questa luce è difficile distinguere { AS($one, "the") } e { AS($other, "the") }. Mostra di nuovo { $again }, con una luce uniforme e senza riflessi.
reading-unclear = Un adesivo è coperto o non si accorda con gli altri. Mostra di nuovo { $again }, senza dita davanti e senza riflessi.
reading-mismatch = Queste facce non formano un unico cubo. Forse è stato girato uno strato tra un'immagine e l'altra, o i cubi sono due, o ho letto male una faccia. Mostra di nuovo { $again }, oppure ricomincia senza girare nessuno strato.
reading-other-order = Nell'ordine indicato questo cubo non si può risolvere, ma in un altro sì.
    .command-line = Controlla che le foto siano nell'ordine dato con --order, ognuna dritta come nello sviluppo del cubo.
reading-no-order = Non riesco a seguire l'ordine delle facce. Servono le sei facce una per una, oppure due immagini dritte di angoli opposti.
    .command-line = Per gli angoli, --order indica le tre facce di ciascuno, a partire da quella che sta sopra o sotto le altre due. Oppure omettilo, e tieni il cubo come dice la risposta.
sticker-overruled = Sulla faccia { AS($centre, "f") }, l'adesivo { $cell } sembra { $looks }, ma visti gli altri adesivi può essere solo { $colour }.
reading-overruled = Forse è stato girato uno strato tra un'immagine e l'altra. Se non è così, mostra di nuovo { $again }, senza dita davanti e senza riflessi.
reading-check-sticker = Controllalo prima di iniziare.
reading-turned = È stato girato uno strato tra un'immagine e l'altra: ho rivisto la faccia { AS($centre, "f") } con una riga cambiata. Rifai la scansione senza girare nessuno strato.
reading-stranger = Un'immagine mostra una faccia che questo cubo non ha. Forse è di un altro cubo. Toglila, o rifai la scansione inquadrando un solo cubo.
reading-two-cubes = Le immagini mostrano due cubi diversi. Scansionane uno alla volta, senza girare nessuno strato.
reading-some-mirrored = Queste facce formano un cubo risolvibile solo se alcune immagini sono specchiate e altre no. Scattale tutte e sei con la stessa fotocamera.
    .command-line = Se nessuna è specchiata, aggiungi --mirror no per sapere che cosa non va nel cubo.
reading-mirror-unknown = Non si capisce se le immagini sono specchiate, e nei due casi il cubo è diverso.
    .command-line = Aggiungi --mirror no, oppure --mirror yes se lo sono.
reading-poor-light = La luce rovina l'immagine della faccia { AS($centre, "f") }.
hold-cube = Tieni il cubo con il centro { $top } in alto e il centro { $front } verso di te.
ask-sticker = Sulla faccia rivolta verso di te, di che colore è l'adesivo in alto a sinistra?
ask-row = Sulla faccia rivolta verso di te, che colori ci sono nella riga in alto, da sinistra a destra?
ask-two-rows = Da sinistra a destra, che colori ci sono nella riga più vicina della faccia di sopra, e poi nella riga in alto della faccia rivolta verso di te?
ask-ring = Da sinistra a destra, che colori ci sono nelle righe in alto della faccia sinistra, di quella rivolta verso di te, di quella destra e di quella posteriore, ognuna vista da fuori?
answer-rows = { $rows }; poi { $next }
input-left-out = Ignorato: { $failure }
reading-mirrored = Le immagini sono specchiate. Il cubo qui sotto è quello vero.
reading-japanese = Questo cubo ha lo schema di colori giapponese: { AS($blue, "the") } e { AS($white, "the") } sono opposti.
reading-against-order = Le foto non sono nell'ordine dato con --order, che ho ignorato.
reading-unusual-colours = Questo cubo ha colori insoliti, che qui chiamo { $guesses }. Salvo tua indicazione, ho supposto che le immagini non siano specchiate.
    .command-line = Per dare ai colori i nomi che vuoi e farmeli ricordare, esegui `cubesight calibrate --colours` con tutti e sei.
reading-second-cube = Si vedeva un secondo cubo. Ho letto quello che sembrava più grande.
reading-so-far = Le facce lette finora, ognuna così come è stata mostrata:
picture-other-size = { $name } mostra un cubo { $n }x{ $n }, e so leggere solo il 3x3.
picture-too-dark = L'immagine { $name } è troppo scura.
picture-burnt = L'immagine { $name } è sovraesposta.
picture-cut-off = In { $name } la faccia è tagliata dal bordo { picture-edge }.
picture-edge = { $edge ->
       *[left] sinistro
        [right] destro
        [top] superiore
        [bottom] inferiore
    }
pictures-of-two-cubes = Uno è in { $first }, l'altro in { $second }.
picture-no-face = Non ho trovato nessuna faccia in { $name }.
picture-stray = { $name } non si accorda con le altre immagini.
pictures-same-face = { $files } mostrano la stessa faccia, quella { AS($colour, "f") }.
picture-to-take-again = La prima da rifare è { $files }.
look-faces = { $count ->
        [one] 1 faccia
       *[other] { $count } facce
    }
look-other-size = Sembra un cubo { $size }x{ $size }, e cubesight legge solo il 3x3.
look-too-dark = Non ho trovato nessuna faccia: l'immagine è troppo scura. Fai più luce.
look-cut-off = La faccia è tagliata dal bordo { picture-edge } dell'immagine.
look-no-face = Non ho trovato nessuna faccia. Mostrane una intera, a fuoco e ben illuminata.

## Scanning

solving = Cerco una soluzione breve.
job-take-best = usa la migliore finora
key-enter = Invio
job-finish = termina
job-repeat = ripeti
job-quit = esci
caption-faces = { $count } { $count ->
        [one] faccia
       *[other] facce
    } su 6
caption-done = { $start } { $start ->
        [one] fatta
       *[other] fatte
    } su { $all }
caption-move = Mossa { $end } di { $all }
caption-moves = Mosse da { $first } a { $end } di { $all }
# $centres may be one colour or several.
scan-got = Ho letto { AS($centres, "the") }.
scan-have-that = Quella ce l'ho già.
calibrate-show-face = Mostrami la faccia { AS($next, "f") }.
calibrate-show-another = Mostrami un'altra faccia. { $left ->
        [one] Ne manca una.
       *[other] Ne mancano { $left }.
    }
calibrate-got-face = Ce l'ho.
calibrate-looks-like = Sembra la faccia { AS($earlier, "f") }, che ho già. Se è un'altra, premi Invio.
    .page-instead = Sembra la faccia { AS($earlier, "f") }, che ho già. Se è un'altra, tocca "Usala comunque".
calibrate-looks-known = Ho già una faccia come questa. Se è un'altra, premi Invio.
    .page-instead = Ho già una faccia come questa. Se è un'altra, tocca "Usala comunque".
calibrate-by-centre = È la faccia che ha quel colore al centro.
scan-whole-cube = Ho letto tutto il cubo.
scan-impossible = Non ci sono mosse che risolvano questo cubo.
calibrate-all-colours = Ho tutti e sei i colori.
scan-have-this = Questa ce l'ho già.
scan-forgot = Ho cancellato la faccia { AS($centre, "f") }.
scan-starting-over = Ricominciamo.
key-arrows = Frecce
job-choose-sticker = scegli un adesivo
job-its-colour = il suo colore
job-done = fatto
job-correct = correggi un adesivo
job-undo-face = annulla faccia
job-start-over = ricomincia
scan-key-for-answer = { $key } per { $answer }
scan-press = Premi { $keys }.
    .page-instead = {""}
scan-or-answer = Oppure rispondi a questa domanda. { $question } { $keys }
scan-press-colour = Scegli il suo vero colore, o premi la lettera di quel colore.
    .page-instead = Scegli il suo vero colore.
scan-now = Ora è { $colour }.
face-cell = { $cell ->
       *[1] in alto a sinistra
        [2] in alto al centro
        [3] in alto a destra
        [4] al centro a sinistra
        [5] al centro
        [6] al centro a destra
        [7] in basso a sinistra
        [8] in basso al centro
        [9] in basso a destra
    }
scan-sticker-is = Sulla faccia { AS($face, "f") }, l'adesivo { $cell } è { $colour }.
hint-cut-off = { $edge ->
       *[left] Sposta il cubo verso la tua sinistra.
        [right] Sposta il cubo verso la tua destra.
        [top] Abbassa il cubo.
        [bottom] Alza il cubo.
    }
scan-by-centre = Ogni faccia prende il nome dal colore del suo centro.
scan-show-any = Mostrami una faccia qualsiasi del cubo.
scan-hold-by-sides = Tienilo per i lati, a circa due spanne dalla fotocamera.
scan-show-face = Mostra la faccia { AS($centre, "f") }.
scan-still-missing = Mancano ancora le facce { AS($centres, "f") }.
scan-any-order = Mostrale nell'ordine che vuoi.
scan-alike = Faccio fatica a distinguere { AS($one, "the") } e { AS($other, "the") }. Prova con più luce.
scan-mismatch = Le facce non combaciano tra loro. Forse è stato girato uno strato.
scan-turned = È stato girato uno strato. Ho tenuto le facce che non sono cambiate.
scan-overruled = Non coprire gli adesivi con le dita, e inclina il cubo per evitare i riflessi.
scan-second-cube = Vedo un secondo cubo. Leggerò quello che sembra più grande.
scan-two-cubes = Ho visto due cubi diversi. Mostrane uno solo.
scan-mirror-unknown = Da questi colori non capisco se la fotocamera dà immagini specchiate.
scan-colours-remembered = Ho salvato i colori di questo cubo in { $path }.
ask-colour-name = Uno dei colori di questo cubo è insolito. A me sembra { $guess }. Tu come lo chiami?
ask-remember = Vuoi che ricordi i colori di questo cubo per le prossime scansioni?
answer-yes = sì
answer-no = no
job-skip-question = salta
job-take-anyway = usala comunque
scan-unclear = Un adesivo si leggeva male. Non coprirlo con le dita, e inclina il cubo per evitare i riflessi.
scan-show-again = Mostra di nuovo la faccia { AS($centre, "f") }.
scan-show-together = Mostra insieme le facce { AS($centres, "f") }.
scan-several-cubes = Queste sei facce corrispondono a più di un cubo. Punta verso la fotocamera lo spigolo tra quelle due, oppure gira piano tutto il cubo.
hint-no-face = Non vedo nessuna faccia. Tieni il cubo proprio davanti alla fotocamera, a due spanne di distanza.
hint-dark = È troppo buio. Accendi una luce, o girati verso la luce.
hint-burnt = La luce sbianca i colori. Allontanati dalla lampada, o inclina il cubo.
hint-backlit = La finestra è dietro il cubo. Girati in modo da averla di lato, o spegni la lampada che è inquadrata.
hint-other-size = Sembra un cubo { $n } per { $n }. Io so leggere solo il 3 per 3.
hint-closer = Avvicina il cubo alla fotocamera.
hint-farther = Allontana il cubo dalla fotocamera.
hint-glare = C'è un riflesso. Inclina un po' il cubo.
hint-fingers = Non coprire gli adesivi con le dita.
hint-hold-still = Tienilo fermo.
scan-spin = Gira tutto il cubo in modo che il suo lato destro guardi la fotocamera.
scan-tip = Inclina il cubo in modo che la faccia di sopra guardi la fotocamera.
scan-turn-round-far = Volta il cubo, in modo che il lato più lontano guardi la fotocamera.
scan-turn-round = Volta il cubo, in modo che il lato rivolto verso di te guardi la fotocamera.

## Speech

sound-too-long = Il file audio durerebbe più di { $max_recorded_hours ->
        [one] un'ora
       *[other] { $max_recorded_hours } ore
    }. Registra meno cose alla volta.
speech-interrupted = La voce è stata interrotta.
speech-no-temporary-file = Per parlare mi serve un file temporaneo, e non riesco a crearlo: { $error }. Controlla TMPDIR.
speech-unstartable = Non riesco ad avviare il programma { $name }: { $error }. Controlla che funzioni da solo.
speech-hung = Il programma { $name } non ha finito una frase in { seconds }, quindi smetto di parlare. Controlla che funzioni da solo.
sound-no-player = Non c'è un programma che riproduca l'audio. Installane uno con `{ $install }`.
sound-no-device = Non c'è un dispositivo audio funzionante ({ $complaint }). Collega altoparlanti o cuffie, oppure salva la voce in un file con --audio FILE.wav.
speech-rate-unfit = La velocità della voce nelle impostazioni è { $rate }. Indica da { $least } a { $most } parole al minuto.
speech-no-voice = Non è installata nessuna voce. Installane una con `{ $install }`, o indicane una con --speech-command.
speech-no-such-voice = Questo computer non ha una voce italiana, quindi non posso parlare. Aggiungine una nelle impostazioni del sistema, o installa espeak-ng.
    .command-line = Potresti trovarne una anche con `cubesight voice install`.
speech-command-quote = Nel comando per la voce `{ $line }` ci sono virgolette non chiuse. Chiudile.
speech-command-shell = Il comando per la voce `{ $line }` richiede una shell, ma viene eseguito senza. Mettilo in uno script e indica quello.
speech-command-missing = Il comando per la voce `{ $line }` indica un programma che non trovo. Installalo, o indica il suo percorso completo.
speech-not-recordable = Il comando per la voce non scrive nessun file per --audio. Metti { $wav } dove vuole il nome di un file.
speech-no-sound = La voce { $name } non ha prodotto audio. Deve leggere una frase dallo standard input e scrivere un file WAV.
speech-failed = La voce { $name } ha dato un errore: { $complaint }. Controlla che funzioni da sola.

## Voices

voice-none = nessuna voce
voice-system = la voce di sistema
voice-piper = Piper { $name }
voice-gone = La voce "{ $name }" è nelle impostazioni, ma non è installata.
    .command-line = Esegui `cubesight voice install`, o torna alla voce di sistema con `cubesight voice system`.
voice-broken = La voce { $name } ha dato un errore ({ $complaint }).
    .command-line = `cubesight voice install` la ripara, e `cubesight voice system` torna alla voce di sistema.
voice-in-use = Per parlare uso { $name }.
voice-offers = Si possono installare queste voci.
    .command-line = Esegui `cubesight voice install`, aggiungendo il nome se non vuoi la prima.
voice-ljspeech = una voce femminile americana
voice-cori = una voce femminile britannica, che impiega più tempo per ogni frase
voice-of-a-man = una voce maschile
voice-of-a-woman = una voce femminile
voice-terms = { $name } è { $description }. Dimensioni: { $size }.
voice-licence = { $licence ->
       *[public-domain] Licenza delle sue registrazioni: pubblico dominio.
        [attribution] Licenza delle sue registrazioni: CC BY 4.0.
        [unclear] Le sue registrazioni potrebbero non essere libere per ogni uso: vedi { $card }
    }
voice-none-on-offer = Non è disponibile nessuna voce italiana naturale.
    .command-line = Se hai una voce Piper, passa il suo file .onnx a `cubesight voice install`.
voice-other-language = Quella voce parla un'altra lingua, quindi la uso solo per quella.
voice-from-hub = La voce viene scaricata da { $repository } su { $hub }.
voice-piper-terms = Piper, il programma che parla, viene scaricato da pip in una cartella a parte. Spazio su disco: circa { $size }. Licenza: GPL 3.0 o successiva.
voice-ask = Vuoi scaricarla ora? Scrivi s per sì o n per no, poi premi Invio.
voice-needs-consent = Non c'è nessuno che possa autorizzare il download, quindi non ho installato nulla.
    .command-line = Aggiungi --yes per autorizzarlo.
voice-declined = Non ho installato nulla.
voice-installing-piper = Installo Piper. Può volerci qualche minuto.
voice-fetching = Scarico la voce.
voice-fetched = { $done } di { $all }
voice-trying = Provo la voce.
voice-installed = Ho installato { $name }, che d'ora in poi è la tua voce.
    .command-line = Ascoltala con --speak. Con `cubesight voice system` torni a quella di sistema.
voice-sample = Ciao! Questa è la mia nuova voce. Mostrami il tuo cubo, e lo risolveremo insieme.
voice-sample-unheard = Non riesco a riprodurre l'esempio. { $failure }
voice-unchanged = La tua voce è rimasta quella di prima.
voice-now-system = Uso di nuovo la voce di sistema.
voice-removed = { $removed ->
       *[yes] Ho eliminato Piper e le sue voci.
        [no] Piper non è installato, quindi non c'è niente da eliminare.
    }
voice-overruled = La variabile { $variable } è impostata, e prevale su questa impostazione finché non la rimuovi.
voice-unknown = "{ $wanted }" non è né un file né una voce disponibile. Indica { $names }, oppure il file .onnx di una voce Piper.
voice-no-config = Accanto a { $path } deve esserci { $config_path }. Una voce Piper è fatta di questi due file.
voice-too-large = { $path } supera { $most } MB, più di qualsiasi voce. Indica il file .onnx di una voce Piper.
voice-no-python = Piper richiede Python 3.9 o successivo. Installalo con `{ $install }`.
voice-no-environment = Python non è riuscito a creare un ambiente virtuale ({ $complaint }). Installa quello che serve con `{ $install }`.
voice-no-piper = pip non è riuscito a installare Piper ({ $complaint }). Controlla la rete, lo spazio libero e che Python sia almeno alla versione 3.9.
voice-not-fetched = Non riesco a scaricare { $address } ({ $complaint }). Controlla la rete e lo spazio libero, poi riprova.
voice-unfit = Piper non riesce a parlare con questa voce ({ $complaint }). Scaricala di nuovo, o scegline un'altra.
voice-install-running = È già in corso l'installazione di una voce. Aspetta che finisca.
voice-unwritable = Non riesco a scrivere in { $folder }: { $error }. Controlla quella cartella e lo spazio libero.

## The timer

timer-waiting = Sto preparando uno scramble.
timer-how-to-scramble = Mescola un cubo risolto, tenendolo con { AS($top, "the") } in alto e { AS($front, "the") } davanti.
timer-how-to-start = Tieni premuto Spazio e rilascia per partire.
    .page-instead = Tieni premuto il cronometro o Spazio, e rilascia per partire.
timer-how-to-inspect = Premi Spazio per iniziare l'ispezione.
    .page-instead = Tocca il cronometro o premi Spazio per iniziare l'ispezione.
timer-hold-longer = Rilascia solo quando il cronometro è verde.
timer-inspect = Ispeziona il cubo.
timer-call = { CAPITAL(seconds) }.
timer-solve = Via!
timer-how-to-stop = Premi Spazio quando è risolto.
    .page-instead = Tocca lo schermo o premi un tasto quando è risolto.
timer-running = Il cronometro sta ancora andando.
timer-unfinished = Questo tentativo non è stato completato, e non lo salvo.
timer-result = Il tuo tempo è { $outcome }.
timer-dnf = È un DNF, dopo { $time }.
timer-best-yet = È il tuo nuovo record!
timer-late = { $is_too_late ->
       *[no] L'ispezione è durata 15 secondi o più.
        [yes] L'ispezione è durata 17 secondi o più.
    }
timer-removed = Ho eliminato il risultato { $result }.
timer-inspection-switched = { $is_on ->
       *[yes] Ora hai 15 secondi per ispezionare il cubo.
        [no] Ora il cronometro parte senza ispezione.
    }

## With the camera

timer-camera-switched = { $is_on ->
       *[yes] Ora è la fotocamera ad avviare e fermare il cronometro.
        [no] La fotocamera è spenta.
    }
timer-show-scramble = { $is_other ->
       *[no] Mostrami due lati del cubo mescolato.
        [yes] Il cubo che vedo non ha ancora questo scramble.
    }
timer-checked = Lo scramble è giusto. Il cronometro parte alla tua prima mossa.
timer-first-turn-starts = Lo scramble è giusto, e il cronometro parte alla tua prima mossa.
timer-start-unseen = Il cubo è stato girato mentre non lo vedevo, quindi non ho potuto avviare il cronometro.
timer-stops-by-itself = { $is_lost ->
       *[no] Il cronometro si ferma quando il cubo è risolto.
        [yes] Non riesco più a seguire le mosse. Quando il cubo è risolto, mostrami tre lati, oppure ferma tu il cronometro.
    }
timer-film-unscrambled = Il video non mostra mai due lati di un cubo con questo scramble.
    .command-line = Indica lo scramble con --scramble, per un cubo tenuto con il bianco in alto e il verde davanti.
timer-film-unturned = Il video mostra il cubo mescolato, ma nessuna mossa. Filma tutta la risoluzione.
timer-film-unsolved = Il video finisce prima che si veda il cubo risolto, quindi non salvo nessun tempo. Alla fine mostra tre lati.

## Figures and keys

timer-average = Media di { $count }
timer-best = Record
timer-mean = Media
timer-solved = Risolti
timer-latest = Ultimi tempi: { $latest }
job-start = via
job-stop = stop
job-inspect = ispeziona
job-give-up = abbandona
job-cancel = annulla
job-remove = elimina
job-new-scramble = nuovo scramble
job-read-out = leggi
job-inspection = { $is_on ->
       *[no] con ispezione
        [yes] senza ispezione
    }
job-camera = { $is_on ->
       *[no] con fotocamera
        [yes] senza fotocamera
    }

## By lines

timer-scramble = Scramble: { $scramble }
timer-start = Premi Invio per avviare il cronometro. Per uscire, scrivi q e premi Invio.
timer-begin-inspection = Premi Invio per iniziare l'ispezione. Per uscire, scrivi q e premi Invio.
timer-amend = Per l'ultimo risultato, scrivi 2 per una penalità, d per un DNF o u per eliminarlo.
timer-go = Via! Premi Invio quando è risolto. Oppure scrivi g per abbandonare o q per uscire, e premi Invio.
timer-no-keyboard = Non riesco a leggere la tastiera: { $error }.
    .command-line = Usa invece `cubesight practice record`.
timer-line-too-long = Quella riga è davvero troppo lunga. Il cronometro accetta solo Invio, 2, d, g, u e q.

## Typed moves

notation-not-a-move = Le mosse sono U R F D L B, quelle a doppio strato come Rw, poi M E S e x y z.
notation-stray-number = Scrivi il numero subito dopo una mossa o una parentesi, come in R2 o (R U)3.
notation-stray-prime = Scrivi un solo apice subito dopo una mossa o una parentesi, come in R'.
notation-double-prime = Scrivi R2 per un mezzo giro e R' per un quarto in senso antiorario.
notation-no-count = Scrivi una potenza come R^2 o R^-1.
notation-unclosed = Aggiungi la chiusura, o togli quel simbolo.
notation-unopened = Controlla che le parentesi siano a coppie.
notation-brackets = Scrivi [R, U] per un commutatore, [F: R] per un coniugato.
notation-hyphens = Separa le mosse con degli spazi.
notation-repeat-or-rotation = Scrivi (R U)2 per una ripetizione, e (R U) x2 o (R U) x' per una rotazione.
notation-unclear-layers = Scrivi M, E e S per gli strati centrali, e x, y e z per le rotazioni.
notation-too-much = Indica una sequenza più corta.
notation-other-puzzle = Sembra uno scramble per { $puzzle ->
       *[megaminx] un Megaminx
        [clock] un Clock
        [square-one] uno Square-1
        [pyraminx] un Pyraminx
        [skewb] uno Skewb
        [small-cube] un cubo 2x2x2
        [big-cube] un cubo di quattro o più strati
    }. Qui si può risolvere solo il cubo 3x3x3, quindi indica delle mosse per quello.
notation-turn-of-view = Sembra una rotazione della vista, come in Roofpig, che non gira nessuna faccia. Toglila, o scrivi x, y o z per girare tutto il cubo.
notation-cycle = Sembra un ciclo di pezzi, che dice dove vanno ma non con quali mosse. Indica le mosse, separate da spazi.
notation-link = Non riesco a ricavare le mosse da questo link. Copiale dalla sua pagina.
notation-no-moves = Qui c'è un tempo o un'etichetta, ma nessuna mossa. Copia tutta la riga.
notation-second-scramble = Questo è un elenco di più scramble. Indica una sola delle sue righe.
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = Sembra uno scramble per un cubo di quattro o più strati, e qui si può risolvere solo il 3x3x3. Se è per un 3x3x3, scrivi in minuscolo le mosse a doppio strato: r al posto di Rw.
typed-pyraminx-scramble = Sembra uno scramble per un Pyraminx, che finisce con le punte in minuscolo, e qui si può risolvere solo il cubo 3x3x3. Se sono mosse a doppio strato di un cubo, scrivi Rw al posto di r.
typed-may-be-skewb = Le considero mosse di un cubo 3x3x3, anche se uno scramble per uno Skewb o un Pyraminx ha lo stesso aspetto.
typed-several-links = Qui ci sono più link con delle mosse. Indicane uno solo.
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = Questo link è per il rompicapo { $puzzle }. Qui si può risolvere solo il cubo 3x3x3, quindi indica un link o delle mosse per quello.
typed-link-without-moves = Questo link non contiene mosse. Copia tutto l'indirizzo, o le mosse dalla sua pagina.
typed-link-too-many-moves = Questo link ha più di { $most } mosse. Indica una sequenza più corta.
typed-link-start = Interpretato come il cubo da cui partono le mosse del link.
typed-link-setup = Interpretato come il cubo dopo la preparazione del link, perché le altre sue mosse risolvono quel cubo.
typed-link-end = Interpretato come il cubo dopo la preparazione del link e poi le altre sue mosse.
replay-link = A questo indirizzo puoi rivedere le mosse:

## Typed cubes

typed-read-as-scramble = Interpretato come uno scramble del cubo risolto.
typed-too-many-marks = Il testo ha più di { $most } caratteri, molti più di un cubo.
    .command-line = { one-cube-a-line }
typed-too-long = Il testo supera { $most } MiB, molto più di un cubo.
    .command-line = { one-cube-a-line }
one-cube-a-line = Se c'è un cubo per riga, aggiungi --batch.
notation-unreadable = Non riesco a leggere le mosse: { $cause }. { $remedy }
notation-too-long = le mosse superano il limite di { $most } MiB
notation-where = { $kind ->
       *[character] il simbolo { $sign }
        [code] il carattere { $sign }
        [end] la fine del testo
    } in posizione { $column }{ $line ->
        [0] {""}
       *[other] {" "}della riga { $line }
    }
notation-cause = { $cause ->
       *[not-a-move] { $place } non è una mossa
        [stray] { $place } non appartiene a nessuna mossa
        [double-prime] { $place } forma un doppio apice, che non ha un significato condiviso
        [no-count] { $place } non ha un numero intero dopo di sé
        [unclosed] { $place } non si chiude mai
        [unopened] { $place } non chiude niente di aperto
        [stray-colon] { $place } non va bene né per un commutatore né per un coniugato
        [empty-part] { $place } deve avere delle mosse sia prima che dopo
        [hyphens] { $place } può indicare il senso antiorario o solo separare due mosse
        [repeat-or-rotation] { $place } può indicare una ripetizione o una rotazione
        [unclear-layers] { $place } indica strati diversi a seconda della notazione
        [too-deep] { $place } supera il limite di { $most } parentesi annidate
        [too-many-moves] { $place } supera il limite di { $most } mosse
    }
typed-read-back = Riga in alto: { $top }. Riga al centro: { $middle }. Riga in basso: { $bottom }.
typed-usual-letters = U è bianco, R rosso, F verde, D giallo, L arancione e B blu
typed-symbol-is = { $symbol } è { $colour }
typed-legend = Suppongo i colori consueti: { $pairs }.
typed-no-faces = Indica le facce con le lettere U, R, F, D, L e B.
typed-no-order = { $text } non è un ordine di facce. Indica una volta ciascuna U, R, F, D, L e B, come in ULFRBD.
typed-name-each-face = Ognuna delle sei facce va nominata una volta.
typed-faces-missing = Da aggiungere: { $missing }.
typed-faces-doubled = Doppioni: { $doubled }.
layout-net-rows = righe dello sviluppo messe una dopo l'altra
layout-in-order = facce nell'ordine { $order }
layout-side-by-side = facce affiancate nell'ordine { $order }
layout-in-columns = facce in colonne nell'ordine { $order }
layout-or-as = { $one } o come { $other }
typed-several-layouts = Questi adesivi danno cubi diversi, se interpretati come { $ways }.
    .command-line = Specifica con --order: le lettere delle facce, come in --order ULFRBD, oppure --order net.
layout-net = uno sviluppo con le facce nell'ordine { $order }
layout-rings-from-corner = facce senza centri nell'ordine { $order }, ognuna in senso orario dall'adesivo in alto a sinistra
layout-rings-from-edge = facce senza centri nell'ordine { $order }, ognuna in senso orario dall'adesivo in alto al centro
layout-rows-without-centres = facce senza centri nell'ordine { $order }, ognuna riga per riga
typed-usual-centres-assumed = Poiché mancano i centri, suppongo che il bianco sia in alto e il verde davanti.
typed-ordered-centres-assumed = Poiché mancano i centri, suppongo che quello della prima faccia sia il simbolo più basso, e così via.
layout-last-layer-rows = il solo ultimo strato, con la faccia superiore e poi le righe in alto di { $order }
layout-last-layer-from-above = il solo ultimo strato, visto dall'alto
typed-front-centre-assumed = Il centro frontale è una mia supposizione. Se il tuo è diverso, concludi girando lo strato di sopra.
typed-read-as-pieces = Interpretato come un elenco dei pezzi nei posti { $order }.
typed-piece-miscount = Questo elenco di pezzi ha { counted-edges } e { counted-corners }. Indica 12 spigoli e poi 8 angoli.
typed-unknowns-filled-in = { $count ->
        [one] Ho ricavato dagli altri l'adesivo segnato con "?".
       *[other] Ho ricavato dagli altri { $count } adesivi segnati con "?".
    }
typed-unknowns-undecided = Sono possibili più cubi, perché gli altri adesivi non determinano tutti quelli segnati con "?". Completane qualcuno.
typed-unknowns-unfit = Nessun colore per gli adesivi segnati con "?" forma pezzi veri, quindi uno degli altri è sbagliato. Controllali, oppure completa tutti gli adesivi per vedere dov'è l'errore.
typed-other-size = Qui ci sono { $count } adesivi, come in un cubo { $size }x{ $size }x{ $size }. Si può risolvere solo il 3x3x3: indica i suoi 54 adesivi.
typed-left-out = Ho ignorato questo, perché non fa parte del cubo: { $line }.
typed-read-as = Interpretato come { $how }.
typed-stands-in = { $symbol } sostituisce { AS($colour, "the") }, e viene disegnato come { $letter }.
typed-mirror-image = Questi colori sono l'immagine speculare del cubo consueto. Se il tuo è un cubo normale, è stato letto come allo specchio e le mosse sarebbero sbagliate.
typed-named-by-centres = Le lettere non corrispondono ai centri, quindi ogni adesivo prende il nome dal suo centro.
typed-stray = { $symbol } (adesivo { $number })
typed-too-many-symbols = Un cubo ha sei colori, ma qui ci sono { $count } simboli. Controlla { $strays }: ci sono troppo pochi { $short }.
target-unreachable = Non ci sono mosse che raggiungano quell'obiettivo. { $fault }
target-from-solved = Non hai indicato un cubo, quindi le mosse partono da uno risolto.
target-note = Obiettivo: { $note }
target-other-centres = I centri dell'obiettivo ({ $centres }) non sono quelli di questo cubo ({ $held }), comunque lo si tenga. Indica l'obiettivo con le lettere delle facce, o con i colori di questo cubo.
target-unreadable = L'obiettivo deve essere un cubo, una sequenza di mosse o uno tra { $names }. { $failure }
typed-moves-for-cube = { $text } è troppo corto per un cubo, che ha 54 adesivi.
    .command-line = Se sono mosse, falle precedere da --scramble.
typed-no-such-file = { $text } non è né un cubo né il nome di un file esistente.
typed-nothing-found = Non ho trovato nessun cubo in { $text }. Indica 54 adesivi con le lettere delle facce, i colori o sei simboli qualsiasi, con le facce nell'ordine U R F D L B e ognuna riga per riga.
typed-not-six-kinds = Questi 54 adesivi non sono di sei tipi, oppure in mezzo c'è dell'altro testo. Usa un simbolo per ogni colore e togli il resto.
typed-several-cubes = Qui ci sono gli adesivi di { $count } cubi.
    .command-line = { one-cube-a-line }
typed-miscount = { $count ->
        [one] Qui c'è un solo adesivo
       *[other] Qui ci sono { $count } adesivi
    }, ma un cubo ne ha 54.
typed-odd-line = La riga o l'argomento { $line } ne ha { $count }.
typed-count-of = { $count } di { $symbol }
typed-uneven = Dovrebbero essercene 9 per colore, non { $counts }.
typed-give-all-faces = Indica tutte e sei le facce, con nove adesivi ciascuna.
typed-face-has = la faccia { $face } ne ha { $count }
typed-uneven-faces = Ogni faccia deve avere 9 adesivi, ma { $faces }.
typed-no-cube = Non hai indicato nessun cubo.
    .command-line = Indica i suoi 54 adesivi come argomenti, con --file FILE o sullo standard input, oppure le mosse che l'hanno mescolato con --scramble MOSSE.

## Typing a cube face by face

interview-welcome =
    Tieni il cubo come vuoi, e ricorda che questa è la posizione di partenza.
    Per ogni faccia scrivi i suoi nove colori, riga per riga, partendo in alto a sinistra:
    con i nomi, o con le lettere W (bianco), Y (giallo), R (rosso), O (arancione), G (verde) e B (blu).
    Scrivi { word-undo } per tornare alla faccia precedente. Puoi anche incollare un cubo intero su una riga.
interview-front = Inizia dalla faccia rivolta verso di te.
interview-right = Lascia in alto la faccia superiore e gira tutto il cubo in modo che la faccia destra venga davanti.
interview-same-way = Gira di nuovo tutto il cubo nello stesso verso.
interview-top = Giralo ancora una volta in quel verso, fino alla posizione di partenza. Poi inclinalo in modo da avere davanti la faccia superiore.
interview-bottom = Riportalo alla posizione di partenza, e continua a inclinarlo in quel verso finché hai davanti la faccia inferiore.
interview-from-start = { $face ->
        [front] Tieni il cubo come all'inizio.
        [top] Tieni il cubo come all'inizio, e inclinalo in modo da avere davanti la faccia superiore.
        [bottom] Tieni il cubo come all'inizio, e inclinalo in modo da avere davanti la faccia inferiore.
       *[other] Tieni il cubo come all'inizio e giralo, lasciando in alto la faccia superiore, finché hai davanti la faccia { face }.
    }
interview-face-number = Faccia { $number } di 6.
interview-prompt = Faccia { $face }
interview-ended = L'input è finito prima della faccia { $face }. Ricomincia, o indica il cubo come argomento.
interview-miscount = Una faccia ha 9 adesivi, e qui ne conto { $count }. Riscrivila, per favore.
typed-surplus = Così i tipi di adesivo sono { $count }, e un cubo ne ha sei. Controlla { $strays }.
typed-word-on-face = { $word } sulla faccia { $face }
interview-other-words = Scrivi questa faccia con le stesse parole delle altre, oppure riscrivila uguale per tenerla così.
interview-review = Premi Invio per continuare, o scrivi il nome di una faccia per correggerla
interview-faces = Le facce sono frontale, destra, posteriore, sinistra, superiore e inferiore.
interview-you-typed = Hai scritto:

## The page's first screen

web-title = cubesight: risolvi il tuo cubo di Rubik
web-description = Mostra il tuo cubo di Rubik alla fotocamera, e una voce ti guiderà fino alla soluzione.
web-headline = Risolvi il tuo cubo di Rubik, una mossa alla volta
web-private = Succede tutto su questo dispositivo. Nessuna immagine esce mai da qui.
web-step-show = Mostra ogni faccia alla fotocamera
web-step-check = Controlla i colori
web-step-turn = Segui le frecce e la voce
web-scan = Scansiona il cubo
web-scan-new = Scansiona un altro cubo
web-carry-on = Riprendi
web-carry-on-earlier = Riprendi un cubo precedente
web-timer = Cronometro
web-other-ways = Senza fotocamera? Lezioni? Altro

## Every screen

web-home = Torna all'inizio
web-menu = Altro
web-close = Chiudi
web-dismiss = Chiudi questo messaggio
web-key = Tasto: { $key }
web-try-again = Riprova
web-cancel = Annulla

## The cube

web-net = Il tuo cubo, aperto sul piano
web-palette = Colori
web-solid = Il tuo cubo, come lo tieni
web-way = Come girare tutto il cubo
web-camera-far = La fotocamera è dietro il cubo
web-camera-near = La fotocamera è dalla tua parte
web-cure-before = Adesso
web-cure-after = Mettilo così
web-on-top = in alto
web-facing-you = verso di te
web-progress = Mosse fatte
web-clock = Il cronometro

## The page's camera

web-camera-waiting = Aspetto la fotocamera
web-camera-starting = Se ti viene chiesto, consenti l'uso della fotocamera.
web-switch-camera = Cambia fotocamera
web-use-photos = Usa le foto
web-paint = Coloralo
web-without-camera = Continua senza fotocamera
web-watch = Segui le mie mosse con la fotocamera
web-camera-refused = La fotocamera è bloccata per questa pagina. Consentila nelle impostazioni accanto all'indirizzo della pagina, poi riprova.
web-camera-missing = Non ho trovato nessuna fotocamera. Collegane una, o continua senza.
web-camera-busy = Non riesco ad avviare la fotocamera. Chiudi le altre app o schede che la usano, poi riprova.
web-camera-unplugged = La fotocamera si è fermata. Ricollegala. Non hai perso nulla.
web-camera-insecure = I browser consentono la fotocamera solo nelle pagine il cui indirizzo inizia con https. Apri quell'indirizzo, o continua senza.
web-camera-silent = La fotocamera non dà immagini. Apri il suo coperchio, o scegline un'altra.

## Photos, videos and files

web-reading = Leggo le tue immagini
web-unsure = Ho ancora dei dubbi su questo cubo
web-add-photos = Aggiungi foto
web-use-camera = Usa la fotocamera
web-learn-colours = Impara questi colori
web-no-answer = Nessuna di queste
web-photo-unreadable = { $name } è danneggiato, o non è un'immagine che questo browser sa aprire. Usa un JPEG o un PNG.
web-photo-heic = Questo browser non sa aprire { $name }. Salvalo in JPEG, o apri questa pagina in Safari.
web-photo-huge = { $name } ha più di { $most } megapixel. Usa una copia più piccola.
web-video-unreadable = { $name } è danneggiato, o non è un video che questo browser sa riprodurre. Usa delle foto o un MP4.
web-video-long = { $name } dura più di { $most } minuti. Tieni solo la parte in cui si vede il cubo.
web-file-huge = { $name } supera { $most } MiB, e non è né una foto né un video. Scegli un altro file.
web-file-unreadable = Non riesco ad aprire { $name }. Se è una cartella, scegli le foto che contiene.
web-too-many-files = Sono più di { $most } file. Bastano sei foto, una per faccia.

## The menu

web-this-cube = Questo cubo
web-share = Copia il link a questo cubo
web-link = Link
web-link-copied = Link copiato.
web-link-to-copy = Ecco il link da copiare.
web-ways-in = Dammi un cubo
web-photos = Scegli foto o un video
web-photos-note = Una foto per faccia, nell'ordine che vuoi.
web-paint-cube = Coloralo a mano
web-paste = Scrivi o incolla un cubo
web-paste-how = I colori delle sue sei facce, uno scramble o un link
web-paste-read = Leggilo
web-calibrate = Insegnami colori insoliti
web-calibrate-how = Mostrami ogni faccia del tuo cubo, e ricorderò i suoi colori.
web-calibrate-names = Come chiami i suoi sei colori? Puoi lasciare vuoto.
web-calibrate-all-or-none = Dai un nome a tutti e sei i colori, o a nessuno.
web-calibrate-start = Avvia la fotocamera
web-colour-number = Colore { $number }
web-learn = Impara a risolverlo da te
web-learn-how = Ti spiego ogni fase sul tuo cubo. Poi provi tu, e ti do un aiuto ogni volta che lo chiedi.
web-lesson = Che cosa imparare
web-pupil = Chi sta imparando? Puoi lasciare vuoto.
web-learn-this = Impara su questo cubo
web-learn-scan = Scansiona un cubo e impara
web-drill = Ripasso
web-drill-note = Prova il caso che sbagli più spesso.
web-save-lessons = Salva i miei progressi
web-settings = Impostazioni
web-language = Lingua
web-method = Come risolverlo
web-camera = Fotocamera
web-camera-front = Quella verso di me
web-camera-rear = Quella sul retro
web-speak = Parla ad alta voce
web-voice = Voce
web-voice-any = Una di questo dispositivo
web-voice-is-online = { $name } (online: il produttore riceve le frasi)
web-rate = Velocità della voce
web-rate-slow = Lenta
web-rate-usual = Normale
web-rate-fast = Veloce
web-rate-own = { $rate } parole al minuto
web-letters = Lettere sui colori
web-files = Salva e apri
web-open = Apri un file
web-open-note = Un cubo, un punto salvato, colori, impostazioni o i tuoi algoritmi, anche dal programma cubesight. Oppure i tempi di csTimer o Twisty Timer.
web-save-cube = Salva questo cubo
web-save-place = Salva a che punto sono
web-save-profile = Salva i colori del mio cubo
web-save-times = Salva i miei tempi
web-save-settings = Salva le impostazioni
web-forget-colours = Dimentica i colori del cubo
web-forget-all = Dimentica tutto
web-forget-sure = Vuoi che dimentichi i cubi lasciati a metà, i tempi, i colori e le impostazioni su questo dispositivo?

## Trouble

web-no-voice = Questo browser non ha una voce italiana, quindi segui lo schermo.
web-only-online = Per l'italiano questo browser ha solo voci online. Per usarne una, sceglila nelle impostazioni.
web-voice-blocked = Il browser vuole un tocco prima di parlare.
web-hear = Parla
web-storage-failed = La memoria di questo browser è piena o bloccata, quindi ricaricando la pagina perderesti il punto raggiunto. Puoi continuare, e salvarlo in un file dal menu "Altro".
web-crashed = Qualcosa è andato storto, e ho dovuto ricominciare. Il tuo cubo è salvo.
web-old-browser = Questa pagina richiede JavaScript e un browser del 2024 o successivo. Aggiorna il tuo, o apri la pagina in un altro.
web-unloaded = Una parte della pagina non si è caricata. Controlla la connessione.
