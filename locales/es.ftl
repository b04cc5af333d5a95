# Spanish. Model-translated, and not yet checked by native speakers.

## The language itself

language-name = Español
gap-between-sentences = {" "}
gap-in-a-list = {", "}
thousands = { $thousands } { $rest }
size-megabytes = { $megabytes } MB
size-gigabytes = { $whole },{ $hundredths } GB
list-or = { AS($others, $form) } o { AS($last, $form) }
# "y" becomes "e" before "inferior" and "izquierda".
list-and = { AS($others, $form) } { AS($last, "sound") ->
        [i-sound] e
       *[other] y
    } { AS($last, $form) }

words-white = blanco, blanca, blancos, blancas
words-red = rojo, roja, rojos, rojas, colorado, colorada, colorados, coloradas
words-green = verde, verdes
words-yellow = amarillo, amarilla, amarillos, amarillas
words-orange = naranja, naranjas, anaranjado, anaranjada, anaranjados, anaranjadas, naranjo
words-blue = azul, azules
words-top = superior, arriba
words-right = derecha, derecho
words-front = frontal, frente, delante, adelante, delantera, delantero
words-bottom = inferior, abajo, base
words-left = izquierda, izquierdo
words-back = trasera, trasero, atrás, atras, detrás, detras, posterior
word-undo = deshacer

espeak-voice = es
espeak-spellings = {""}

## The cube's parts

# Forms of a colour: "" is the noun (el blanco); "m", "f" and "fp" are the masculine, feminine and feminine plural adjectives;
# "face" is "la cara blanca". "start" begins a sentence. "sound" gives i-sound for a word that begins with i.
# "inner" is any part of a cycle's route but the whole. Pieces, faces, places and stickers are all feminine.
#
# Glossary: cara face, capa layer, base bottom layer, arista edge, esquina corner, centro centre, casilla sticker,
# hueco slot, giro turn, movimiento move, agarre grip, mezcla scramble, cruz cross, margarita daisy, ele hook, pez fish,
# algoritmo named sequence or macro, secuencia any other, voltear flip, torcer twist, etapa stage, media average, promedio mean.
# "Casilla", "equipo" and "salmón" avoid words that differ between Spain and Latin America.

moves = { $count ->
        [one] { $form ->
            [start] Un movimiento
           *[other] 1 movimiento
        }
       *[other] { $count } movimientos
    }
colour = { $form ->
        [f] { colour-feminine }
        [face] la cara { colour-feminine }
        [fp] { $colour ->
           *[white] blancas
            [red] rojas
            [green] verdes
            [yellow] amarillas
            [orange] naranjas
            [blue] azules
        }
       *[other] { $colour ->
           *[white] blanco
            [red] rojo
            [green] verde
            [yellow] amarillo
            [orange] naranja
            [blue] azul
        }
    }
colour-feminine = { $colour ->
       *[white] blanca
        [red] roja
        [green] verde
        [yellow] amarilla
        [orange] naranja
        [blue] azul
    }
own-colour = { $form ->
        [m] de color { $name }
        [f] de color { $name }
        [fp] de color { $name }
        [face] la cara de color { $name }
       *[other] { $name }
    }
unusual-colour = { $colour ->
       *[black] negro
        [grey] gris
        [brown] marrón
        [purple] morado
        [lilac] lila
        [pink] rosa
        [magenta] magenta
        [turquoise] turquesa
        [light-blue] celeste
        [mint] menta
        [peach] salmón
        [cream] crema
        [dark-red] rojo oscuro
        [dark-green] verde oscuro
        [olive] oliva
    }
face = { $form ->
        [sound] { $face ->
            [bottom] i-sound
            [left] i-sound
           *[top] other
        }
       *[other] { face-adjective }
    }
face-adjective = { $face ->
       *[top] superior
        [right] derecha
        [front] frontal
        [bottom] inferior
        [left] izquierda
        [back] trasera
    }
place = { $form ->
        [sound] { $place ->
            [bottom-front-right] i-sound
            [bottom-front-left] i-sound
            [bottom-front] i-sound
            [bottom-back-right] i-sound
            [bottom-back-left] i-sound
            [bottom-back] i-sound
            [bottom-right] i-sound
            [bottom-left] i-sound
            [bottom] i-sound
            [left] i-sound
           *[top] other
        }
       *[other] { place-adjective }
    }
place-adjective = { $place ->
       *[top-front-right] superior frontal derecha
        [top-front-left] superior frontal izquierda
        [top-front] superior frontal
        [top-back-right] superior trasera derecha
        [top-back-left] superior trasera izquierda
        [top-back] superior trasera
        [top-right] superior derecha
        [top-left] superior izquierda
        [top] superior
        [bottom-front-right] inferior frontal derecha
        [bottom-front-left] inferior frontal izquierda
        [bottom-front] inferior frontal
        [bottom-back-right] inferior trasera derecha
        [bottom-back-left] inferior trasera izquierda
        [bottom-back] inferior trasera
        [bottom-right] inferior derecha
        [bottom-left] inferior izquierda
        [bottom] inferior
        [front-right] frontal derecha
        [front-left] frontal izquierda
        [front] frontal
        [back-right] trasera derecha
        [back-left] trasera izquierda
        [back] trasera
        [right] derecha
        [left] izquierda
    }
corner-by-colours = esquina { $first }-{ $second }-{ $third }
edge-by-colours = arista { $first }-{ $second }
colour-on-face = el { $colour } { $face ->
       *[top] arriba
        [right] a la derecha
        [front] delante
        [bottom] abajo
        [left] a la izquierda
        [back] detrás
    }

## Impossible cubes

piece-at-place = { $piece } de la posición { $place }
fault-colour-twice = La { $piece } no puede existir: tiene el { $colour } dos veces.
fault-opposite-colours = La { $piece } no puede existir: el { $one } y el { $other } van en caras opuestas.
fault-mirrored-corner = La { $piece } no puede existir: sus colores van en el orden contrario.
sticker-at-centre = la casilla central de la cara { $face }
sticker-at = la casilla de la fila { $row }, columna { $column }, de la cara { $face }
diagnosis-broken = Todas las piezas existen, así que lo más probable es que el cubo se haya caído o lo hayan desmontado. Antes de arreglarlo, comprueba que se leyó bien.
diagnosis-no-correction = Ninguna corrección pequeña permite resolverlo. Compara cada cara con tu cubo y comprueba con qué orientación se leyó.
diagnosis-moved-stickers = Si tu cubo es de verdad así, alguien ha cambiado de lugar algún adhesivo o las tapas de los centros.
fault-count = { $count ->
        [one] Hay una sola casilla { AS($colour, "f") } en vez de 9.
       *[other] Hay { $count } casillas { AS($colour, "fp") } en vez de 9.
    }
fault-opposite-centres = Las esquinas no encajan con los centros: hay dos centros opuestos intercambiados.
fault-misplaced-centres = Los centros de las caras { $faces } no encajan con las piezas que los rodean.
fault-twin-centres = { $count ->
        [2] Los centros de las caras { $faces } son los dos de color { $colour }.
       *[other] Los centros de las caras { $faces } son todos de color { $colour }.
    }
fault-doubled-piece = { $count ->
        [2] La { $piece } aparece dos veces, en las posiciones { $places }.
       *[other] La { $piece } aparece { $count } veces, en las posiciones { $places }.
    }
fault-twist = Hay una esquina torcida, y eso no se arregla con giros.
fault-flip = Hay una arista volteada, y eso no se arregla con giros.
fault-parity = Hay dos piezas intercambiadas, y eso no se arregla con giros.
cure-twist = Tuerce la { $piece } un tercio de vuelta en sentido { $clockwise ->
       *[yes] horario
        [no] antihorario
    }, para que quede con { $result }.
cure-flip = Saca la { $piece } y vuelve a ponerla al revés, con { $result }.
cure-exchange = Intercambia la { $first } con la { $second }, de modo que la primera quede con { $first_result } y la segunda con { $second_result }.
cure-caps = Aquí también sirve cambiar de lugar las tapas de cuatro centros: pon { $caps }.
cure-caps-instead = O, si las tapas de los centros se pueden quitar, cambia cuatro de lugar: pon { $caps }.
cure-then-read-again = Después, escanea el cubo otra vez.
cure-once-recapped = Si cambias las tapas, el cubo tiene otra solución:
misread-upside-down = cabeza abajo
misread-sideways = de lado
misread-mirrored = como en un espejo, de derecha a izquierda
misread-last-row-first = de la última fila a la primera
misread-by-columns = columna por columna
misread-sideways-mirrored = de lado y como en un espejo
put-right-clockwise = girada un cuarto de vuelta en sentido horario
put-right-half-round = girada media vuelta
put-right-counterclockwise = girada un cuarto de vuelta en sentido antihorario
put-right-mirrored = reflejada de nuevo
correction-one-sticker = Mira { $place }: ¿es { AS($is, "f") } en vez de { AS($was, "f") }? Entonces el cubo se puede resolver.
correction-two-stickers = ¿Es { AS($was_second, "f") } { $first }, y { AS($was_first, "f") } { $second }? Con esas dos intercambiadas, el cubo se puede resolver.
correction-one-face = ¿Se leyó la cara { $face } { $cause }? Con esa cara { $correction }, el cubo se puede resolver.
correction-every-face = ¿Se leyeron todas las caras { $cause }? Con cada una { $correction }, el cubo se puede resolver.
correction-two-faces = ¿Se confundió la cara { $one } con la { $other }? Si se intercambian, el cubo se puede resolver.
face-put-right = la cara { $face } { $correction }
correction-several-faces = ¿Se leyeron algunas caras mal orientadas? Con { $list }, el cubo se puede resolver.
correction-centres = ¿Están los centros así: { $centres }? Entonces el cubo se puede resolver.

## The beginner's method

beginner-goal-cross = Haz una cruz { AS($first, "f") } en la base, de modo que cada arista coincida con el centro de su lado.
beginner-goal-corners = Coloca las cuatro esquinas { AS($first, "fp") } para completar la capa de la base.
beginner-goal-middle = Coloca las cuatro aristas del medio para completar dos capas.
beginner-goal-last-cross = Haz una cruz { AS($last, "f") } arriba. Todavía no hace falta que coincida con los lados.
beginner-goal-last-face = Haz que toda la cara superior quede { AS($last, "f") }.
beginner-goal-last-corners = Pon las cuatro esquinas { AS($last, "fp") } en su lugar.
beginner-goal-last-edges = Pon las cuatro aristas { AS($last, "fp") } en su lugar para completar el cubo.
beginner-align-cross = Gira la base hasta que la cruz coincida con los centros.
beginner-make-room = Gira la capa superior para que no quede ningún pétalo delante. Así dejas espacio para la { $piece1 }.
beginner-spare-done = Lleva la { $piece1 } arriba y delante, donde no tiene debajo ninguna arista terminada.
beginner-to-middle = La { $piece1 } tiene el { $first } de lado. Llévala primero a la capa del medio.
beginner-lift-from-bottom = Sube la { $piece1 } desde la base para convertirla en un pétalo.
beginner-lift-from-middle = Sube la { $piece1 } desde la capa del medio para convertirla en un pétalo.
beginner-put-back = La { $piece1 } ya está a salvo. Ahora deshaz el giro de la capa frontal para que vuelva la { $piece2 }.
beginner-match-petal = Gira la capa superior hasta que la { $piece1 } coincida con el centro frontal.
beginner-petal-down = Baja la { $piece1 } a la cruz.
beginner-corner-out = La { $piece1 } está atascada abajo, delante y a la derecha. Súbela.
beginner-corner-above = Gira la capa superior hasta que la { $piece1 } quede encima de su lugar, delante a la derecha.
beginner-corner-right = La { $piece1 } está encima de su lugar, con el { $first } hacia la derecha. Colócala.
beginner-corner-left = La { $piece1 } está encima de su lugar, con el { $first } hacia la izquierda. Colócala.
beginner-corner-up = La { $piece1 } está encima de su lugar, con el { $first } hacia arriba. Hay que hacer el algoritmo tres veces. Esta es la primera.
beginner-corner-again = Esta es la segunda vez para la { $piece1 }.
beginner-corner-last = Con la tercera vez, la { $piece1 } queda colocada.
beginner-edge-out = La { $piece1 } está atascada delante a la derecha. Saca la esquina que tiene debajo.
beginner-edge-match = Gira la capa superior hasta que la { $piece1 } coincida con el centro frontal.
beginner-edge-away-left = El lugar de la { $piece1 } está a la derecha, así que apártala hacia la izquierda.
beginner-edge-away-right = El lugar de la { $piece1 } está a la izquierda, así que apártala hacia la derecha.
beginner-edge-right = Saca la esquina de delante a la derecha, para que vaya a buscar la { $piece1 }.
beginner-edge-left = Saca la esquina de delante a la izquierda, para que vaya a buscar la { $piece1 }.
beginner-corner-back = Vuelve a colocar la { $piece2 } con la otra mano. Así se mueve también la { $piece1 }.
beginner-dot = Ninguna arista tiene el { $last } arriba: eso es un punto. El algoritmo lo convierte en una ele.
beginner-hook = Las aristas { AS($last, "fp") } forman una ele. Sujeta el cubo con sus puntas detrás y a la izquierda, y el algoritmo la convertirá en una línea.
beginner-line = Las aristas { AS($last, "fp") } forman una línea. Sujeta el cubo con la línea de izquierda a derecha, y el algoritmo la convertirá en una cruz.
beginner-fish = Una esquina tiene el { $last } arriba: eso es un pez. Sujeta el cubo con la cabeza del pez delante a la izquierda. La esquina de delante a la derecha tiene el { $last } hacia ti.
beginner-other-fish = Una esquina tiene el { $last } arriba: eso es un pez, pero del otro tipo. Sujeta el cubo con la cabeza del pez detrás a la derecha.
beginner-two-corners = Dos esquinas tienen el { $last } arriba. Sujeta el cubo de modo que la esquina de delante a la izquierda tenga el { $last } hacia ti, y haz un pez.
beginner-no-corner = Ninguna esquina tiene el { $last } arriba. Sujeta el cubo de modo que la esquina de delante a la izquierda tenga el { $last } hacia la izquierda, y haz un pez.
beginner-align-corners = Gira la capa superior hasta que las esquinas coincidan con los lados.
beginner-headlights = Dos esquinas tienen el mismo color en un lado, como dos faros. Sujeta el cubo con los faros detrás.
beginner-no-headlights = Ningún lado tiene dos esquinas del mismo color. El algoritmo forma una pareja así.
beginner-no-side = No hay ningún lado terminado. El algoritmo termina uno.
beginner-one-side = Hay un lado terminado. Sujeta el cubo con ese lado detrás y haz circular las otras tres aristas.
beginner-macro-righty = Saca la esquina de abajo, delante y a la derecha, o mete una ahí. Con la mano derecha: sube, empuja, baja y devuelve.
beginner-macro-lefty = Es como righty en un espejo, para la esquina de delante a la izquierda. Con la mano izquierda: sube, empuja, baja y devuelve.
beginner-macro-sandwich = Voltea dos aristas superiores. Es righty entre dos giros de la capa frontal.
beginner-macro-sune = Tuerce tres esquinas superiores. La capa derecha sube y baja dos veces, mientras la superior da una vuelta entera.
beginner-macro-anti-sune = Es Sune al revés, para el otro pez.
beginner-macro-headlights = Hace circular tres esquinas superiores sin deshacer la cara superior.
beginner-macro-roundabout = Hace circular tres aristas superiores sin tocar la trasera.

## CFOP

cfop-goal-cross = Haz la cruz { AS($first, "f") } en la base con el menor número de giros posible.
cfop-goal-first-pair = Une cualquier esquina { AS($first, "f") } con su arista del medio e insértalas juntas.
cfop-goal-next-pair = Une otra esquina { AS($first, "f") } con su arista e insértalas.
cfop-goal-last-pair = Inserta el último par para completar dos capas.
cfop-goal-oll = Haz que toda la cara superior quede { AS($last, "f") }, con un solo algoritmo.
cfop-goal-pll = Pon cada pieza de la capa superior en su lugar, con un solo algoritmo.
cfop-cross = No hay un camino más corto que este para hacer la cruz { AS($first, "f") }.
cfop-take-out = La { $piece1 } está en el hueco de otro par, delante a la derecha. Sácala.
cfop-join = Con su hueco delante a la derecha, prepara la { $piece1 } y la { $piece2 }.
cfop-insert = Inserta la { $piece1 } y la { $piece2 } en su hueco, delante a la derecha.
cfop-align-case = Gira la capa superior para que el caso quede como pide su algoritmo.
cfop-oll = Pon todas las casillas { AS($last, "fp") } hacia arriba.
cfop-pll = Lleva las piezas { AS($last, "fp") } a su lugar.
cfop-align-layer = Gira la capa superior hasta que coincida.
cfop-oll-dot = Para una cara superior sin ninguna arista orientada: un punto.
cfop-oll-line = Para una cara superior con dos aristas opuestas orientadas: una línea.
cfop-oll-hook = Para una cara superior con dos aristas vecinas orientadas: una ele.
cfop-oll-cross = Para una cara superior con las cuatro aristas orientadas: una cruz.
cfop-pll-edges = Para una capa cuyas esquinas coinciden en los cuatro lados.
cfop-pll-adjacent = Para una capa cuyas esquinas coinciden en un lado.
cfop-pll-diagonal = Para una capa cuyas esquinas no coinciden en ningún lado.

## The command line

label-unsure = Con dudas:
label-error = error:
output-failed = No se puede escribir el resultado: { $error }. Envía la salida a otro lugar.
profile-done-without = En su lugar se usan los colores predeterminados.
no-such-colour = Este cubo no tiene el color «{ $wanted }».
    .command-line = Usa --first-colour con { $known }.
scan-file-unsettled = El escaneo que hay en { $name } no dejó claro qué cubo es.
    .command-line = Termínalo con `cubesight scan { $file }` y más fotos, o con --camera.
source-arguments = { $form ->
        [start] La lista de argumentos
       *[other] la lista de argumentos
    }
source-standard-input = { $form ->
        [start] La entrada estándar
       *[other] la entrada estándar
    }
typed-is-picture = En { $name } hay una imagen, no texto.
    .command-line = Las fotos se leen con `cubesight scan`.
typed-is-video = En { $name } hay un video, no texto.
    .command-line = Guárdalo y pasa el archivo a `cubesight scan`.
source-unreadable = No se puede leer { $name }: { $error }. Indica el cubo de otra manera.
cube-file-unreadable = No se puede leer { $path }: { $cause }. Indica un archivo de texto que contenga el cubo.
cause-folder = es una carpeta
cause-no-such-file = ese archivo no existe
batch-line-too-long = La línea ocupa más de { $most } MiB. Pon cada cubo en su propia línea.
batch-no-threads = { $workers ->
        [one] No se puede iniciar un hilo
       *[other] No se pueden iniciar { $workers } hilos
    }: { $error }. Reduce --threads.
batch-worker-failed = Falló un hilo de trabajo. Por favor, informa de este error.
resume-with-cube = --resume continúa con el último cubo. Quita esa opción o el cubo.
resume-is-possible = Hay una guía sin terminar, que puedes continuar con `cubesight guide --resume`.
recording-ended = La grabación terminó antes de que se viera el último movimiento. Lo siguiente era: { $next }
guide-stopped = Guía detenida.
    .command-line = Para seguir desde aquí: cubesight guide --resume
scan-kept-good-one = { $path } contiene un buen escaneo, así que se conserva y este no se guarda.
    .command-line = Elige otro nombre, o añade --force para reemplazarlo.
scan-saved = El escaneo está guardado en { $path }.
scan-pictures-saved = Las imágenes de la lectura están guardadas en { $folder }.
man-written = { $count ->
        [one] Se escribió una página en { $folder }.
       *[other] Se escribieron { $count } páginas en { $folder }.
    }
man-no-such-command = No existe el comando «{ $name }». `cubesight --help` muestra los que hay.

## Solutions in print

lesson-done = ya está
lesson-hold = Sujétalo con el { $top } arriba y el { $front } delante.
lesson-regrip = Sujétalo con el { $top } arriba y el { $front } delante ({ $rotations }).
lesson-macro = Algoritmo { $name }:
lesson-looks-worse = Por ahora el cubo parece estar peor. Sigue: un paso posterior lo arregla.
report-solved = Este cubo está resuelto.
report-solvable = Este cubo se puede resolver.
report-facelets = Casillas: { $facelets }
report-impossible = Este cubo no se puede resolver.
report-see-brackets = Mira las casillas entre corchetes.
report-once-mended = Una vez arreglado:
report-shows-pattern = El cubo ya muestra el patrón: no hace falta ningún giro.
report-no-turns = El cubo está resuelto: no hace falta ningún giro.
report-length = { $pattern ->
        [yes] El patrón en { moves }
       *[no] Resuelto en { moves }
    }{ $proof ->
        [proved] , el mínimo posible:
        [unproved] , lo mejor hasta ahora, sin demostrar que sea el mínimo:
       *[none] :
    }
report-quarter-turns = Cuartos de vuelta, si media vuelta cuenta como dos: { $count }
report-alternatives = Otras soluciones, empezando por la más corta:
report-directions = Mantenlo así. Izquierda, derecha, arriba y abajo son como tú lo ves.
batch-no-turns = No hace falta ningún giro.
batch-unproved = No se ha demostrado que sea la más corta.
labelled = { $label }: { $text }

## Photos and videos

folder-too-many = La carpeta { $folder } tiene más de { $photo_limit } fotos. Pon las del cubo en una carpeta aparte.
folder-no-photos = La carpeta { $folder } no tiene fotos. Indica la carpeta que las contiene directamente, o indica un video.
photo-is-folder = { $path } es una carpeta. Indica las fotos que contiene.
photo-empty = El archivo { $path } está vacío. Copia o descarga la foto otra vez.
photo-heic = { $path } es una foto HEIC o AVIF.
photo-needs-converter = Para leer HEIC y AVIF hace falta el programa heif-convert. { $system ->
        [windows] Ponlo en el PATH, o exporta esas fotos como JPEG.
       *[other] Instálalo con `{ $install }`, o exporta esas fotos como JPEG.
    }
photo-heic-no-codec = No se puede leer { $path }, porque a este heif-convert le falta su códec. Exporta la foto como JPEG, o instala el códec: libheif-plugin-libde265 y libheif-plugin-dav1d en Debian y Ubuntu, libheif-freeworld en Fedora.
photo-other-format = { $path } está en formato { $format }, que cubesight no puede leer. Guarda la foto como JPEG o PNG.
photo-piped = { $path } es una tubería, y de ahí solo se puede leer una foto. Guarda el video o el escaneo e indica el archivo.
photo-is-video = { $path } es un video, no una foto.
    .command-line = Pásalo a `cubesight scan`.
photo-no-picture = { $path } no es una imagen. Usa fotos en formato JPEG, HEIC, PNG, WebP, AVIF, TIFF, GIF o BMP.
photo-too-many-bytes = { $path } supera el límite de { $most } MB. { photo-save-smaller }
photo-too-many-pixels = { $path } tiene { $width }x{ $height } píxeles, y el límite es de { $most } megapíxeles. { photo-save-smaller }
photo-too-much-memory = Haría falta demasiada memoria para decodificar { $path }. { photo-save-smaller }
photo-cut-off = El archivo { $path } está incompleto: falta el final de la imagen. Cópialo o descárgalo otra vez.
photo-undecodable = El archivo { $path } está dañado o es de un tipo poco común ({ $error }). Cópialo otra vez, o vuelve a guardarlo desde un visor de imágenes.
photo-colourless = { $path } es una imagen en blanco y negro. Usa una foto en color.
photo-save-smaller = Guarda una copia más pequeña: con 2000 píxeles de ancho hay de sobra.
video-needs-ffmpeg = Para leer un video hace falta el programa ffmpeg. Instálalo con `{ $install }`.
video-ffmpeg-broken = No se puede iniciar el programa ffmpeg: { $error }. Instálalo otra vez.
video-codec-missing = No se puede leer { $path }, porque a este ffmpeg le falta el códec { $codec }. Instala un ffmpeg completo (en Fedora, el de RPM Fusion) o usa fotos.
video-too-large = { $path } tiene fotogramas de más de 8K, que es el límite. Guarda una copia más pequeña.
video-piped = { $path } no es un archivo, y de ahí no se puede leer un video. Guarda el video e indica el archivo.
video-cut-off = El archivo { $path } está incompleto: falta el final del video. Cópialo o grábalo otra vez.
video-no-pictures = { $path } no contiene imágenes. Usa un video del cubo.
video-unreadable = No se puede leer { $path } como video ({ $reason }). Cópialo otra vez, o guárdalo como MP4.

## The camera

camera-named-failure = { $name }: { $failure }
camera-sends = { $name } envía { $mode }.
camera-in-use = Se está usando la cámara { $name }.
camera-allow = Permite el uso de la cámara en el aviso que ha abierto macOS.
camera-colourless = Su imagen no tiene color, como la de una cámara infrarroja, así que no puede leer un cubo.
    .command-line = Elige otra con --camera, o escanea con fotos.
camera-dark = Su imagen está oscura: destapa la cámara o pon más luz.
camera-burnt = Su imagen está quemada: no apuntes la cámara a la luz.
camera-blurred = Su imagen está borrosa: limpia la lente o ajusta el enfoque.
camera-mode = { $width }x{ $height } { $pixel_format } a { $rate ->
        [one] un fotograma
       *[other] { $rate } fotogramas
    } por segundo
camera-crashes = La cámara falló: su controlador dio un error inesperado. Desconéctala y vuelve a conectarla.
    .command-line = O elige otra con --camera.
camera-none = No se encontró ninguna cámara. Conecta una. Sin cámara, escanea fotos con `cubesight scan FOLDER` y omite `--watch` en lo demás.
camera-bare-sensor = La única cámara es un simple sensor, como el IPU6 de Intel, cuyas imágenes solo puede obtener libcamera. Conecta una cámara web USB. Sin cámara, escanea fotos con `cubesight scan FOLDER` y omite `--watch` en lo demás.
camera-no-such = No existe la cámara «{ $asked }».
    .command-line = Usa --camera con una de estas: { $cameras }.
camera-several = Varias cámaras coinciden con «{ $asked }».
    .command-line = Usa --camera con uno de estos números: { $cameras }.
camera-forbidden = No tienes permiso para usar la cámara. { $system ->
        [macos] Dáselo a tu terminal en Ajustes (o Configuración) del Sistema > Privacidad y seguridad > Cámara.
        [windows] Permite que la usen las aplicaciones de escritorio en Configuración > Privacidad y seguridad > Cámara.
       *[linux] Únete al grupo video con `sudo usermod -aG video $USER` y vuelve a iniciar sesión.
    }
camera-busy = La cámara está ocupada: la usa otro programa. Ciérralo; puede ser una videollamada o una pestaña del navegador.
camera-unplugged = La cámara se desconectó. Vuelve a conectarla.
camera-stalled = La cámara se ha detenido: no envía imágenes. ¿Tiene la tapa cerrada o el interruptor de privacidad activado? Si no, desconéctala y vuelve a conectarla.
camera-covered = La cámara lo ve todo negro. ¿Tiene la tapa cerrada? Si no, enciende una luz.
camera-broken = La cámara envía imágenes dañadas. Conéctala directamente al equipo, sin concentrador USB, o prueba con otro cable.
camera-no-mode = La cámara no ofrece imágenes en color en MJPEG, YUYV, NV12 ni YU12.
    .command-line = Elige otra con --camera, o escanea con fotos.
camera-failed = La cámara falló ({ $text }). Desconéctala y vuelve a conectarla, o elige otra con --camera.

## Checking the computer

doctor-check = { doctor-topic }, { doctor-level }: { $message }
doctor-topic = { $topic ->
       *[camera] Cámara
        [display] Pantalla
        [voice] Voz
        [sound] Sonido
        [photos] Fotos
        [video] Video
        [profiles] Perfiles
        [tables] Tablas
    }
doctor-level = { $level ->
       *[ok] bien
        [note] aviso
        [problem] error
    }
doctor-sound = Se puede reproducir sonido.
doctor-photos = Las fotos HEIC y AVIF se leen con { $converter }.
doctor-video = Los videos se leen con { $ffmpeg }.
doctor-window = Se puede abrir una ventana.
doctor-display-broken = No se puede acceder a la pantalla. Revisa { $variable } o, en Debian y Ubuntu, ejecuta `sudo apt install { $packages }`.
doctor-no-display = No hay pantalla gráfica, así que los escaneos se hacen en la terminal. Para tener la ventana, inicia el programa desde un escritorio.
doctor-voice = { $name } habla.
doctor-natural-voice = `cubesight voice install` instala una voz más natural.
doctor-voice-untried = { $name } está disponible. Como no escribe ningún archivo, no se ha probado, y --audio no funcionará.
doctor-profile = «{ $name }» está en { $path }.
doctor-no-profile = No hay ninguno guardado, y la mayoría de los cubos no lo necesita. Para colores poco comunes, ejecuta `cubesight calibrate`.
doctor-table = La tabla grande de { $method } ({ $size }) está en { $place }.

## Stored files

damage-on-line = línea { $line }: { $cause }
damage-other-kind = es otro tipo de archivo
damage-scan-colours = sus colores no son 54 letras de entre W, Y, R, O, G y B
damage-scan-pictures = sus imágenes están dañadas
scan-file-newer = { AS($name, "start") } es un escaneo guardado de la versión { $version }, pero este cubesight solo lee hasta la { $newest }. Actualiza cubesight.
scan-file-damaged = { AS($name, "start") } no es un escaneo guardado completo: { $cause }.
    .command-line = Escanea el cubo otra vez con --save.
place-file-newer = { AS($name, "start") } es una guía guardada de la versión { $version }, pero este cubesight solo lee hasta la { $newest }. No se ha modificado. Actualiza cubesight.
place-file-damaged = { AS($name, "start") } no es una guía guardada completa: { $cause }.
    .command-line = Escanea el cubo tal como está ahora con `cubesight scan`.
damage-no-such-version = no existe la versión { $other }
damage-slack = `slack` debe estar entre 0.1 y 10
damage-scheme = `scheme` debe tener una vez cada una de las letras W, R, G, Y, O y B
damage-rgb = en [{ $table }], `rgb` debe tener tres números de 0 a 999
colour-name-unfit = «{ $name }» no sirve como nombre de color, que debe empezar por una letra y tener como máximo { $longest_name }
colour-names-unfit = No se pueden usar estos colores: { $why }. Indica seis nombres distintos.
colour-name-twice = dos colores se llaman «{ $name }»

## Files

camera-not-built = Este cubesight se compiló sin cámara. Instálalo con sus funciones predeterminadas.
camera-waiting = Esperando a la cámara.
camera-faces-kept = Las caras ya vistas se conservan.
camera-keys-work = Las teclas siguen funcionando.
search-bounds = { $at_least ->
        [one] Hace falta al menos un movimiento.
       *[other] Hacen falta al menos { $at_least } movimientos.
    } La mejor solución hasta ahora tiene { $length }: { $best }
search-clock = Buscando desde hace { $seconds } s. Con Ctrl-C te quedas con la mejor hasta ahora.
file-missing = { $path } no existe. Revisa el nombre y la carpeta.
file-forbidden = No tienes permiso para leer { $path }. Revisa sus permisos.
file-unreadable = No se puede leer { $path }: { $error }. Revisa el nombre y el disco.
no-home-folder = No hay carpeta personal. Indica en { $variable } una carpeta para los archivos de cubesight.
output-named-twice = Has indicado { $path } para dos salidas. Dale a cada una su propio archivo.
output-unwritable = No se puede escribir { $path }: { $error }. Elige un lugar donde se pueda escribir y haya espacio.
output-is-folder = { $path } es una carpeta. Indica un archivo en el que escribir.
output-read-only = { $path } es de solo lectura y no se ha modificado.
    .command-line = Elige otro nombre, o añade --force para reemplazarlo.
output-newer = { $path } es de un cubesight más reciente y no se ha modificado.
    .command-line = Actualiza cubesight, elige otro nombre o añade --force para reemplazarlo.
output-other-kind = { $path } no es { $kind ->
       *[scan] un escaneo guardado
        [profile] un perfil que se pueda leer
        [sound] un archivo de sonido creado por cubesight
        [table] una tabla de tiempos de práctica
        [page] una página del manual de cubesight
        [picture] una imagen dibujada por cubesight
    }, así que no se ha modificado.
    .command-line = Elige otro nombre, o añade --force para reemplazarlo.
scan-file-too-large = { AS($name, "start") } ocupa más de { $most } MiB, demasiado para un escaneo guardado.
    .command-line = Escanea el cubo otra vez con --save.
place-none = No hay ninguna guía sin terminar.
    .command-line = Empieza una con `cubesight scan`.
place-unwritable = No se puede guardar el progreso de la guía en { $path }: { $error }. Comprueba que se puede escribir en la carpeta y que hay espacio.
settings-too-large = El archivo de ajustes { $path } ocupa más de { $most } KB. Corrígelo o elimínalo.
settings-read-only = El archivo de ajustes { $path } es de solo lectura, así que el ajuste no se guardó. Dale permiso de escritura.
settings-unwritable = No se puede guardar el ajuste en { $path }: { $error }. Revisa esa carpeta y el espacio libre.
settings-unknown-language = El idioma de los ajustes es «{ $wanted }», y debe ser { $known }. Mientras tanto se usa el del sistema.
settings-done-without = Mientras tanto no se usa ningún ajuste.
settings-newer = Los ajustes que hay en { $path } son de la versión { $version }, y este cubesight lee la { $newest }. Actualiza cubesight.
settings-damaged = Los ajustes que hay en { $path } tienen un error: { $cause }. Corrige o elimina esa línea.
practice-unreadable = No se puede leer { $path }: { $error }. Corrígelo, o indica otra carpeta en XDG_DATA_HOME.
practice-newer = { $path } tiene resultados en el formato { $version }, y este cubesight conoce el formato { $newest }. El archivo no se ha modificado. Actualiza cubesight.
practice-unwritable = No se puede escribir { $path }: { $error }. Corrígelo, o indica otra carpeta en XDG_DATA_HOME.
practice-damaged-lines = { $more ->
        [0] La línea { $first } de { $path } no se puede leer y no se tendrá en cuenta.
        [one] La línea { $first } de { $path } y otra más no se pueden leer y no se tendrán en cuenta.
       *[other] La línea { $first } de { $path } y otras { $more } no se pueden leer y no se tendrán en cuenta.
    } Corrige o borra lo que hay ahí.

## Profiles

profile-built-in = Los colores predeterminados no se pueden reemplazar. Elige otro nombre.
profiles-unlistable = No se pueden listar los perfiles de { $folder }: { $error }.
profile-is-file = «{ $name }» es un archivo, no el nombre de un perfil. Bórralo como cualquier otro archivo.
profile-unremovable = No se puede eliminar { $path }: { $error }.
profile-included = «{ $name }» viene con cubesight y no se puede eliminar.
profile-name-unfit = «{ $name }» no sirve como nombre de perfil. Usa hasta 100 letras, dígitos, espacios y guiones, o indica un archivo .toml.
profile-unreadable = No se puede leer el perfil { $path }: { $error }.
    .command-line = Elige otro con --profile.
damage-empty = está vacío
damage-too-large = ocupa más de { $most } KiB
profile-newer = El perfil que hay en { $path } es de la versión { $version }, y este cubesight solo lee la { $newest }. No se ha modificado. Actualiza cubesight.
    .command-line = O elige otro con --profile.
profile-damaged = El perfil que hay en { $path } está dañado: { $cause }. No se ha modificado. Corrígelo, o bórralo y calibra otra vez.
    .command-line = O elige otro con --profile.
profile-unknown = No existe el perfil «{ $name }».
    .command-line = `cubesight profiles list` muestra los que hay, y `cubesight calibrate` crea uno.
profile-removed = Se eliminó { $path }.
profile-comes-with = viene con cubesight
profiles-legend = El marcado con * se usa cuando --profile no indica otro. `cubesight calibrate` escribe «{ $default_name }».
profile-heading = Perfil «{ $name }» ({ $place })
profile-plotted = El gráfico está en { $path }.

## Instructions

# The top is "superior", since "arriba" is a direction. The bottom is "base", since "inferior" sounds too like "superior".
spoken-face = { $face ->
        [bottom] cara de la base
       *[other] cara { face-adjective }
    }
outer-layer = { $face ->
       *[top] la capa superior
        [bottom] la capa de la base
        [left] la capa izquierda
        [right] la capa derecha
        [front] la capa frontal
        [back] la capa trasera
    }
inner-layers = { $layers ->
       *[wide] { $face ->
           *[top] las dos capas superiores
            [bottom] las dos capas de la base
            [left] las dos capas del lado izquierdo
            [right] las dos capas del lado derecho
            [front] las dos capas frontales
            [back] las dos capas traseras
        }
        [slice] { $face ->
            [top] la capa del medio, la que está bajo la cara superior,
            [right] la capa del medio, la que está junto a la cara derecha,
           *[front] la capa del medio, la que está tras la cara frontal,
        }
        [whole] todo el cubo
    }
way = { $way ->
       *[left] hacia tu izquierda
        [right] hacia tu derecha
        [up] hacia arriba
        [down] hacia abajo
        [over-left] hacia tu izquierda, como un volante
        [over-right] hacia tu derecha, como un volante
        [twice] dos veces
    }
turn = { $layers ->
        [outer] { $face ->
           *[top] Gira la capa superior { way }.
            [bottom] Gira la capa de la base { way }.
            [left] Gira la capa izquierda { way }.
            [right] Gira la capa derecha { way }.
            [front] Gira la capa frontal { way }.
            [back] Gira la capa trasera { way }.
        }
       *[other] Gira { inner-layers } { way }.
    }
turned = Has girado { $layers ->
        [outer] { outer-layer }
       *[other] { inner-layers }
    } { way }.
turn-label = { $layers ->
       *[outer] { $face ->
            [bottom] Base
           *[other] Capa { face-adjective }
        }
        [wide] Doble { short-side }
        [slice] Capa del medio
        [whole] Todo el cubo
    }: { $way ->
       *[left] izquierda
        [right] derecha
        [up] arriba
        [down] abajo
        [over-left] izquierda
        [over-right] derecha
        [twice] dos veces
    }
turn-beat = { $layers ->
       *[outer] { short-side }
        [wide] doble { short-side }
        [slice] la del medio
        [whole] todo el cubo
    } { $way ->
       *[left] a la izquierda
        [right] a la derecha
        [up] hacia arriba
        [down] hacia abajo
        [over-left] a la izquierda
        [over-right] a la derecha
        [twice] dos veces
    }
turn-terse = { $layers ->
       *[outer] { CAPITAL(short-side) }
        [wide] Doble capa { short-side }
        [slice] { $face ->
            [bottom] Capa ecuatorial
            [left] Capa del medio
           *[front] Capa S
        }
    }{ $quarters ->
       *[1] {""}
        [2] , dos veces
        [3] , prima
    }.
short-side = { $face ->
        [bottom] base
       *[other] { face-adjective }
    }
motion = { $way ->
       *[left] Su fila de delante va hacia tu izquierda.
        [right] Su fila de delante va hacia tu derecha.
        [up] Su columna de delante sube.
        [down] Su columna de delante baja.
        [over-right] Su fila superior va hacia tu derecha.
        [over-left] Su fila superior va hacia tu izquierda.
        [twice] Son dos cuartos de vuelta, los dos en el mismo sentido.
    }
layer-by-colour = Es la capa que tiene el centro { AS($centre, "m") }.
two-steps = Hazlo en dos pasos: un cuarto de vuelta { way }, y luego otro.
comes-to-top = { $face ->
        [top] La cara superior se queda arriba
       *[other] La { spoken-face } pasa a estar arriba
    }
comes-to-front = { $face ->
        [front] la cara frontal se queda delante
       *[other] la { spoken-face } pasa a estar delante
    }
keep-holding = Sigue sujetándolo igual, con el centro { AS($top, "m") } arriba y el centro { AS($front, "m") } hacia ti.
regrip = Gira todo el cubo: el centro { AS($top, "m") } arriba y el centro { AS($front, "m") } hacia ti.
regrip-terse = { CAPITAL($top) } arriba, { $front } hacia ti.
regrip-motion = { $top }, y { $front }.
stage-opening = { CAPITAL($stage) }.
already-solved = El cubo ya está resuelto.
stage-done-already = { CAPITAL($stage) }. Eso ya está hecho.
read-out-pattern = Ahora el cubo debería mostrar el patrón.
read-out-solved = Ese era el último giro. Ahora el cubo debería estar resuelto.
read-out-solved-terse = Listo.
stage-heading = Etapa { $number } de { $count }: { $name }
looks-worse = El cubo parecerá empeorar antes de mejorar.
sequence-called = { $prime ->
        [yes] Este algoritmo se llama { $name } prima.
       *[no] Este algoritmo se llama { $name }.
    }
damage-parts-unfit = sus partes no encajan entre sí

## The guide

pace-paused = En pausa. Pulsa P para avanzar automáticamente.
    .page-instead = En pausa.
pace = { $seconds ->
        [one] Un movimiento cada segundo.
       *[other] Un movimiento cada { $seconds } segundos.
    }
guide-help = Espacio avanza, B retrocede, R repite, S va más lento, W dice dónde estamos, G cómo sujetarlo, F cómo es la cara frontal, P reanuda o pausa, el signo más acelera, L es por si te pierdes, y Q es para salir.
guide-ready = ¿Vamos? Pulsa Espacio para empezar.
    .page-instead = Cuando quieras, toca Empezar.
guide-or-hold-it = O simplemente sujeta el cubo así, donde yo pueda verlo.
guide-matches = ¿Coincide tu cubo? Si es así, pulsa Espacio.
    .page-instead = ¿Coincide tu cubo?
guide-else-look = Si no, pulsa L y lo miraré con la cámara.
    .page-instead = Si no, elige «Me perdí» en el menú y lo miraré con la cámara.
guide-else-scan = Si es distinto, estos movimientos no lo resolverán: pulsa Q y escanéalo de nuevo.
    .command-line = El comando es `cubesight scan`.
guide-far-row = En la cara superior, la fila más alejada de ti debería ser: { $row }.
guide-count = { AS($count, "start") }.
guide-slower = Más lento, y explicando más cada movimiento. Con el signo más vuelves al ritmo normal.
    .page-instead = Más lento, y explicando más cada movimiento.
guide-usual-pace = Volvemos al ritmo normal.
guide-one-moment = Un momento. Estoy calculando el siguiente movimiento.
guide-new-plan-starts = Estos movimientos empiezan aquí, así que no podemos retroceder más.
guide-by-macro = Algoritmo por algoritmo.
guide-by-move = Movimiento por movimiento.
guide-first-step = Este es el primer paso.
guide-back-one-move = Retrocedemos un movimiento. Si ya lo hiciste, deshazlo: { $undo } Y ahora, otra vez.
guide-back-one-step = Retrocedemos un paso.
job-back = atrás
job-pause = pausa
    .page-instead = pausar el avance
job-play = reanudar
    .page-instead = avanzar automáticamente
key-space = Espacio
job-next = siguiente
job-grip = agarre
    .page-instead = ¿cómo lo sujeto?
job-front-face = cara frontal
    .page-instead = ¿cómo debe verse la cara frontal?
job-slower = más lento
job-faster = más rápido
job-where = ¿dónde estamos?
job-ready = empezar
job-matches = coincide
job-skip-check = no comprobar
job-move-or-macro = giro o algoritmo
    .page-instead = cambiar entre giros sueltos y algoritmos enteros
guide-front-face = Ahora la cara frontal debería ser así, desde la izquierda. Fila de arriba: { $top }; fila del medio: { $middle }; fila de abajo: { $bottom }.
guide-solved = ¡Resuelto! { AS($moves, "start") } en { $time }.
guide-should-be-solved = Ese era el último movimiento. Ahora el cubo debería estar resuelto.
guide-tally = { AS($moves, "start") } en { $time }.
guide-done = Listo. { AS($moves, "start") } en { $time }.
guide-last-move = Ese era el último movimiento.
# espeak-ng reads a 1 as "uno" even before a noun.
minutes = { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }
seconds = { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    }

## The coach

coach-lost = Ya no sé cómo está el cubo.
coach-stop-turning = Deja de girar sus capas.
coach-taken-back = Uy, eso deshizo lo que acababas de girar.
coach-go-back = Vamos a retroceder.
coach-new-grip = Tal como lo sujetas ahora:
coach-hidden-turn = Ese giro no lo puedo ver. Después de hacerlo, gira todo el cubo para mostrarme { $side }.
coach-should-be-it = Con eso ya debería estar.
coach-one-more-side = Para confirmarlo, sigue girando todo el cubo en el mismo sentido y muéstrame otro lado.
coach-some-wrong-turn = Uy, ese no era el giro que te pedí.
coach-unsure = No tengo claro qué has girado.
coach-slip = Uy, ese giro no era, pero no pasa nada.
coach-earlier-slip = Uy, un giro anterior salió mal, pero no pasa nada.
coach-unknown-slip = Uy, algún giro salió mal, pero no pasa nada.
coach-skipped = Uy, nos saltamos un movimiento.
coach-misled = Perdón, fue culpa mía. Hiciste lo que te dije, pero confundí tu izquierda con tu derecha.
coach-undone = Bien, ya lo has deshecho.
coach-other-cube = Estos movimientos no son para ese cubo.
coach-rest-of-move = Todavía falta un poco. Aquí va el resto.
coach-way-back = Este es el camino de vuelta.
coach-new-solution = Aquí tienes una solución nueva.
coach-back-to-before = Volvemos a antes del giro equivocado.
coach-when-done = Cuando lo hayas hecho:
coach-checking = Antes de seguir, déjame revisar el cubo.
coach-hold-up = Ponlo frente a la cámara, sujetándolo por los lados.
coach-as-left = El cubo está como lo dejaste.
coach-turned-since = El cubo ha cambiado desde que lo dejaste, así que seguimos desde como está ahora.
coach-found = Ya sé otra vez cómo está.
coach-out-of-sight = No veo el cubo. { coach-hold-up }
coach-still-due = Por lo que veo, todavía falta este movimiento.
coach-if-made = Si ya hiciste el movimiento, gira todo el cubo para mostrarme { $side }.
side-wanted = { $side ->
       *[any] otro lado
        [left] su lado izquierdo
        [right] su lado derecho
        [top] su cara superior
        [bottom] su base
    }
coach-show-side = Gira todo el cubo para mostrarme { $side }.
coach-scan-again = Vamos a escanear el cubo tal como está ahora.
coach-back-to-guide = Volvemos a la guía.
job-lost = me perdí

## Following

follow-go-ahead = Haz los giros que quieras. Yo los voy anotando.
follow-why-another-side = Así podré confirmar el último giro. O pulsa Enter otra vez para terminar ya.
follow-summary = { $count ->
        [0] No se vio ningún giro.
        [one] Un movimiento, anotado con el centro { AS($top, "m") } arriba y el centro { AS($front, "m") } delante:
       *[other] { $count } movimientos, anotados con el centro { AS($top, "m") } arriba y el centro { AS($front, "m") } delante:
    }
follow-no-cube = No se encontró el cubo en ningún momento. Tiene que verse bien y ocupar al menos una décima parte del ancho de la imagen.
follow-other-cube = El primer cubo que se ve, en el segundo { $seconds }, no es el que indicaste. Revisa el cubo inicial o escanéalo otra vez.
follow-cut = El video da un salto en el segundo { $seconds }, y el cubo ya no es el mismo. Se dan los movimientos hasta ahí. Sigue cada parte por separado.
follow-out-of-sight = El cubo dejó de verse en el segundo { $seconds }, y puede que haya habido giros que no se vieron. Mantenlo a la vista hasta el final.
follow-lost = Más o menos desde el segundo { $seconds }, las casillas ya no encajan con los movimientos, así que se dan solo hasta ahí. Gira más despacio, o muestra dos caras a la vez.
follow-last-turn-unclear = El último giro no se vio bien. Muestra otro lado del cubo al final.

## The start screen

start-headline = ¿Qué quieres hacer?
menu-choice = { $key }: { $title }.
start-solve = Resolver mi cubo
start-solve-note = Muéstralo a la cámara y sigue los movimientos uno por uno.
start-carry-on = { $is_latest ->
       *[yes] Continuar
        [no] Continuar con un cubo anterior
    }
start-left-guide = Llevas { $done } de { $all ->
        [one] un movimiento.
       *[other] { $all } movimientos.
    }
start-left-cube = { $is_solvable ->
       *[yes] Ya conozco todo el cubo.
        [no] Todavía hay que arreglar el cubo.
    }
start-left-faces = Ya conozco { $count ->
        [one] una
       *[other] { $count }
    } de las 6 caras.
start-left-lesson = Hay una lección empezada.
start-learn = Aprender a resolverlo
start-learn-note = Prueba tú cada etapa, con pistas cuando las pidas.
start-drill = Repasar
start-drill-note = Practica el caso que más te cuesta.
start-timer = Medir mis tiempos
start-timer-note = Mezclas, cronómetro y tus medias, con el teclado o la cámara.
start-paint = Pintar mi cubo
start-paint-note = Indica tú sus colores, sin cámara.
start-calibrate = Calibrar
start-calibrate-note = Enséñame un cubo con colores poco comunes.
start-camera = Cambiar de cámara
start-camera-named = En uso: { $name }.
start-any-camera = { $count ->
        [one] En uso: la única que hay.
       *[other] En uso: la primera que funcione de las { $count }.
    }
start-no-camera = No se encontró ninguna.
start-voice = { $is_on ->
       *[yes] Desactivar la voz
        [no] Activar la voz
    }
start-voice-note = Voz: { $voice }.
start-language = Cambiar de idioma
start-unattended = La pantalla de inicio necesita una persona ante una pantalla o una terminal.
    .command-line = Para un script, consulta `cubesight --help`.
job-choose = elegir
job-take-choice = aceptar
job-start-screen = inicio

## Checking and painting the cube

review-check = ¿Es este tu cubo? Para corregir una casilla, haz clic en ella o pulsa C. Si no hace falta, sigo en un momento.
    .page-instead = ¿Es este tu cubo? Para corregir una casilla, tócala. Si no hace falta, sigo en un momento.
check-headline = ¿Es este tu cubo?
check-detail = Para corregir una casilla, tócala.
job-go-on = seguir
job-paint = pintar a mano
job-rub-out = borrar
job-turn-face = girar esta cara
job-use-camera = usar la cámara
paint-sticker = ¿De qué color es la casilla { $cell } de la cara { AS($face, "f") }?
paint-given = { CAPITAL($colour) }.
paint-next = Ahora, la { $cell }.
paint-face-turned = Los colores de esta cara han girado un cuarto de vuelta en sentido horario.
paint-whole = El cubo está completo. Pulsa Enter para seguir.
    .page-instead = El cubo está completo, así que puedes seguir.
paint-unreal = Ningún cubo de verdad tiene los colores así.
paint-instead = Para indicar tú los colores, pulsa P.

## Putting a cube right

job-scan-again = reescanear
cure-then-show = Luego muéstrame la cara { AS($centre, "f") }.
cure-then-press = Luego pulsa Enter.
    .page-instead = Luego toca Listo.
cure-show-or-press = Muéstrame la cara { AS($centre, "f") } para que pueda comprobarla. O pulsa Enter otra vez para seguir sin comprobar.
    .page-instead = Muéstrame la cara { AS($centre, "f") } para que pueda comprobarla. O toca Listo otra vez para seguir sin comprobar.
cure-done = Bien. Ahora el cubo ya se puede resolver.
cure-one-more = Bien. Falta una cosa más.
cure-not-yet = Todavía no está bien.
cure-rescan = Vamos a mirar todo el cubo otra vez.

## The end

job-another-cube = otro cubo
another-cube = Para hacer otro cubo, pulsa A.
    .page-instead = {""}
journey-stopped = Paramos aquí. No se ha perdido nada.
    .command-line = Para continuar, ejecuta `cubesight`.

## Carrying on

resume-earlier = También hay un cubo anterior sin terminar.
    .command-line = Para seguir con ese: cubesight guide --resume={ $number }
place-not-yet = El cubo que dejaste todavía no tiene solución.
    .command-line = Para continuar con él, ejecuta `cubesight`.
place-too-few = { $count ->
        [one] Solo hay una guía sin terminar.
       *[other] Solo hay { $count } guías sin terminar.
    }

## Sequences

sequence-title = { $name } ({ $nickname })
own-unknown = El método { $method } no tiene ningún algoritmo llamado «{ $name }».
    .command-line = `cubesight explain --method { $method }` muestra los que hay.
own-too-long = El algoritmo para «{ $name }» tiene más de { $most } movimientos. Indica uno más corto.
own-wrong = Estos movimientos no hacen lo mismo que { $name }.
own-is-for = Sirven para { $other }.
own-does = Esto es lo que hacen:
sequence-built = { $name }: { $purpose }
lesson-two-counts = Paso a paso son { $by_steps } movimientos, que son los que sigue la guía. Cuando un paso empieza con la misma cara con la que acabó el anterior, los dos giros se pueden unir, y el total queda en { $joined }.

## The files of lessons

sequences-refused = No se puede usar { $name }. { $cause }
sequences-syntax = Tiene un error: { $cause }. Escribe una línea como "OLL 27" = "R U R' U R U2 R'".
sequences-newer = Es de la versión { $version }, y este cubesight lee la { $newest }. Actualiza cubesight.
sequences-no-method = «{ $key }» no está bajo ningún método. Empieza con una línea como { $methods }.
sequences-no-text = Pon los movimientos de «{ $case }» entre comillas dobles (").
sequences-in-case = En «{ $case }»: { $why }
lessons-newer = { AS($name, "start") } es un registro de lecciones de la versión { $version }, pero este cubesight solo lee hasta la { $newest }. No se ha modificado. Actualiza cubesight.
lessons-damaged = { AS($name, "start") } no es un registro de lecciones completo: { $cause }. No se ha modificado. Corrígelo, o elimínalo para empezar de cero.
lessons-too-large = { $path } ocupa más de { $most } KiB. Corrígelo o elimínalo.
lessons-unwritable = No se puede guardar lo que has aprendido en { $path }: { $error }. Revisa esa carpeta y el espacio libre.

## A lesson

learn-centres = La pieza que está en medio de una cara es su centro.
learn-centres-more = Los centros nunca cambian de lugar. Por eso, cada centro te dice de qué color tiene que quedar toda su cara.
learn-edges = Una pieza con dos colores es una arista.
learn-edges-more = Hay doce. Cada una va entre los dos centros que tienen sus colores.
learn-corners = Una pieza con tres colores es una esquina.
learn-corners-more = Hay ocho. Cada una va entre sus tres centros. Nunca mueves una casilla sola, sino siempre una pieza entera.
learn-goal = El dibujo muestra el objetivo. Las casillas grises pueden ser de cualquier color.{ $is_turned ->
        [yes] {" "}El cubo del dibujo está al revés para que puedas verlo.
       *[no] {""}
    }
learn-the-piece = la { $piece }
learn-find = { $count ->
        [one] Busca { $pieces }. Está marcada, igual que su lugar.
       *[other] Busca { $pieces }. Están marcadas, igual que sus lugares.
    }
learn-find-many = Mira las piezas que están en color.
learn-sequence = Un algoritmo para aprender: { $name }.
learn-beat = { CAPITAL($turns) }.
learn-only-watch = Por ahora, solo mira.
learn-try = { $is_watched ->
       *[yes] Inténtalo tú, como prefieras. Te estoy mirando, y te daré una pista cuando la pidas.
        [no] Pide pistas, o hazlo a tu manera y luego avísame.
    }
learn-use = Usa { $name }.
learn-no-sequence = { $count ->
        [one] Basta con un giro.
       *[other] Son { $count } giros, sin ningún algoritmo.
    }
learn-piece-done = Bien. Vamos con la siguiente pieza.
learn-stage-done = { $is_unaided ->
        [yes] ¡Muy bien, y sin ninguna ayuda!
       *[no] ¡Muy bien!
    }
learn-broken = Se ha deshecho algo que ya estaba terminado.
learn-broken-detail = Si estás en medio de un algoritmo, sigue. Si no, pide una pista.
learn-slip = Ese fue otro giro, pero no pasa nada.
learn-way-back = { $count ->
        [one] Para volver basta con un giro.
       *[other] Para volver hacen falta { $count } giros, uno por uno.
    }
learn-again = Primero vamos a arreglar eso.
learn-back = Retrocedemos un paso. Si ya lo hiciste, deshazlo primero.
learn-solved = Si ahora cada cara es de un solo color, ¡lo has resuelto!
learn-drill = Mezcla un cubo resuelto con { $scramble }.
learn-drill-done = Aquí termina el repaso.
learn-type = Dime qué giros has hecho.
learn-type-how = Cada letra es una cara, girada en sentido horario como si la miraras de frente. Un apóstrofo invierte el último giro, y un 2 lo duplica.
    .page-instead = Toca cada cara que giraste. Cuenta como un giro en sentido horario, como si la miraras de frente.
learn-no-such-lesson = El método { $method } es una búsqueda, y eso no se puede aprender. Elige { $methods }.
learn-nothing-to-drill = No hay nada que repasar: últimamente no has necesitado ayuda en ningún caso. Haz antes una lección, con el mismo nombre y el mismo método.
learn-no-cube = No se leyó ningún cubo, así que no hubo lección. Muestra las seis caras, o indica el cubo.
learn-no-progress = Todavía no has probado ninguna etapa de este método.
learn-skill = { CAPITAL($case) }: { $unaided } sin ayuda, { $helped } con ayuda{ $is_mastered ->
        [yes] ; ya lo dominas.
       *[no] .
    }
job-let-me-try = quiero probar
job-hint = pista
job-which-sequence = ¿cómo?
job-show-moves = ver los giros
job-did-it = ya lo hice
job-own-way = lo hice a mi modo
job-explain = explicar otra vez
job-type-turns = anotar mis giros
job-other-way = al revés
job-twice = dos veces

stage-how = { $stage ->
       *[beginner-1] Sujeta el cubo con el { $last } arriba. Primero sube cada arista { AS($first, "f") } junto a ese centro, con el { $first } hacia arriba, como los pétalos de una margarita. Luego gira la capa superior hasta que el otro color de un pétalo coincida con un centro, y gira ese lado dos veces.
        [beginner-2] Gira la capa superior hasta que la esquina quede encima de su lugar. Si el { $first } mira a la derecha, haz righty. Si mira a la izquierda, haz lefty. Si mira hacia arriba, haz righty tres veces. Righty también saca una esquina atascada abajo.
        [beginner-3] Busca arriba una arista que no tenga el { $last } y hazla coincidir con el centro frontal. Apártala hacia el lado contrario a su lugar. Saca con una mano la esquina que hay debajo de ese lugar, gira el cubo hacia ella y vuelve a colocarla con la otra mano.
        [beginner-4] Mira solo las aristas de arriba. Forman un punto, una ele o una línea de color { $last }. La ele se pone con sus puntas detrás y a la izquierda, y la línea, de izquierda a derecha. El algoritmo sandwich convierte cada figura en la siguiente.
        [beginner-5] Cuenta las esquinas que tienen el { $last } arriba. Si hay una, es un pez, y se termina con Sune o anti-Sune. Si hay dos o ninguna, Sune forma un pez.
        [beginner-6] Busca los faros: dos esquinas superiores con el mismo color en un lado. Sujeta el cubo con los faros detrás. Si no hay, el algoritmo los forma.
        [beginner-7] Sujeta el cubo con el lado terminado detrás y haz roundabout una o dos veces. Si no hay ningún lado terminado, hazlo desde cualquiera.
        [cfop-1] Localiza las cuatro aristas { AS($first, "fp") } antes de girar. Ponlas en el orden correcto alrededor de la base, y al final hazlas coincidir con los centros.
        [cfop-2] Lleva arriba una esquina { AS($first, "f") } y su arista. Esconde una un momento en su hueco mientras giras la otra para que se encuentren. Luego las dos se insertan con tres o cuatro giros.
        [cfop-3] Elige el par más fácil de unir. Gira un lado solo si después deshaces ese giro.
        [cfop-4] Si una pieza está en otro hueco libre, sácala de modo que se encuentre con su pareja.
        [cfop-5] Ya solo queda un hueco libre, así que úsalo para unir el par.
        [cfop-6] Las aristas superiores forman un punto, una línea, una ele o una cruz. Luego, las casillas { AS($last, "fp") } de los lados te dicen qué caso de ese tipo es.
        [cfop-7] Busca lados cuyas dos esquinas coincidan. Luego, las aristas que hay entre ellas y los bloques de un mismo color te dicen el caso.
        [eight-step-1] Lleva cada arista { AS($first, "f") } a la base, ponla debajo de su hueco y súbela con media vuelta.
        [eight-step-2] Sujeta el cubo de modo que cada arista con el { $first } de lado quede en la posición superior frontal, y voltéala.
        [eight-step-3] Sujeta el cubo con el hueco de la esquina en la posición superior trasera derecha, y lleva la esquina a la inferior frontal izquierda. El algoritmo depende de hacia dónde mire el { $first }.
        [eight-step-4] Sujeta el cubo con el hueco de la arista en la posición frontal derecha, y lleva la arista a la inferior izquierda.
        [eight-step-5] Una arista está volteada si cada uno de sus colores está en el lado del otro. Sácala, gira la base dos veces y vuelve a colocarla.
        [eight-step-6] Gira la base hasta que una esquina esté en su hueco. Luego intercambia esquinas vecinas, abajo y delante.
        [eight-step-7] Si hay una esquina resuelta, mantenla en la posición inferior frontal izquierda. Si no, mantén ahí una que tenga el { $last } hacia la izquierda.
        [eight-step-8] Mantén una arista en la posición inferior frontal y haz circular las otras tres en un sentido o en el otro.
        [kertesz-1] Lleva cada arista { AS($first, "f") } debajo de su hueco, súbela y voltéala si hace falta.
        [kertesz-2] Lleva la esquina debajo de su hueco, delante a la derecha. El algoritmo depende de hacia dónde mire el { $first }.
        [kertesz-3] Haz coincidir una arista de la base con el centro frontal. Su otro color te dice si va a la izquierda o a la derecha.
        [kertesz-4] Gira la capa superior hasta que haya el mayor número posible de esquinas en su hueco. Intercambia las demás de dos en dos, arriba a la derecha.
        [kertesz-5] Mantén una arista que esté en su hueco y haz circular las otras tres con X y su versión en espejo.
        [kertesz-6] Sujeta el cubo con dos aristas volteadas en las posiciones superior frontal y superior izquierda, y haz X dos veces.
        [kertesz-7] Tuerce una esquina en la posición superior frontal derecha. Gira solo la capa superior para llevar otra ahí, y tuércela en sentido contrario.
        [three-sequence-1] Sigue cada esquina hasta su hueco y cuenta los ciclos. Si el número es impar, hace falta un cuarto de vuelta.
        [three-sequence-2] Elige una esquina, la que ocupa su hueco y una tercera. Llévalas a donde actúa K, haz K y deshaz esos giros.
        [three-sequence-3] Haz lo mismo con tres aristas y S1, sin importar cómo queden orientadas.
        [three-sequence-4] Lleva dos aristas volteadas a las posiciones superior frontal y superior trasera, haz S3 y deshaz esos giros.
        [thistlethwaite-1] Una arista está volteada si no se puede resolver sin un cuarto de vuelta de la cara superior o la inferior. Un giro así voltea cuatro a la vez.
        [thistlethwaite-2] Busca en otras caras casillas con los colores de la izquierda y la derecha. Un cuarto de vuelta de la cara frontal o la trasera las pasa a los lados.
        [thistlethwaite-3] Busca arriba y abajo casillas con los colores de las caras frontal y trasera. Los cuartos de vuelta de la izquierda y la derecha las intercambian.
        [thistlethwaite-4] Cada cara tiene solo su color y el opuesto. Forma bloques de un mismo color con medias vueltas.
    }

## Thistlethwaite's method

thistlethwaite-goal-1 = Orienta todas las aristas para que se puedan resolver sin cuartos de vuelta de las caras superior e inferior. Después, esas dos caras solo dan medias vueltas, y quedan los giros { $turns }.
thistlethwaite-goal-2 = Haz que las caras izquierda y derecha muestren solo el { $one } o el { $other }. Después, las caras superior, inferior, frontal y trasera solo dan medias vueltas, y quedan los giros { $turns }.
thistlethwaite-goal-3 = Haz que las caras frontal y trasera muestren solo el { $one } o el { $other }, en un orden que se pueda resolver con medias vueltas. Después, ya solo se dan medias vueltas, y quedan los giros { $turns }.
thistlethwaite-goal-4 = Resuelve el cubo solo con medias vueltas.
thistlethwaite-none-flipped = Con este agarre no hay ninguna arista volteada.
thistlethwaite-orient = Con este agarre hay que voltear { corners-and-edges }. Usa los giros { $turns }.
thistlethwaite-gather = Corrige { corners-and-edges } para reunir el { $one } y el { $other } a la izquierda y a la derecha, con los giros { $turns }.
thistlethwaite-reorder = Reordena las esquinas para que se puedan resolver con medias vueltas, usando los giros { $turns }.
thistlethwaite-within-reach = Pon { corners-and-edges } al alcance de las medias vueltas, con los giros { $turns }.
thistlethwaite-finish = Resuelve lo que queda, { corners-and-edges }, con los giros { $turns }.
corners-and-edges = { $corners ->
        [0] { counted-edges }
       *[other] { $edges ->
            [0] { counted-corners }
           *[other] { counted-corners } y { counted-edges }
        }
    }
counted-corners = { $corners ->
        [one] una esquina
       *[other] { $corners } esquinas
    }
counted-edges = { $edges ->
        [one] una arista
       *[other] { $edges } aristas
    }

## Steps of both layer methods

layers-turn-cube-over = Pon el cubo al revés, para que la capa { AS($last, "f") } quede arriba.

## The eight-step method

eight-step-goal-top-edges-placed = Pon las cuatro aristas { AS($first, "fp") } en sus huecos, sin importar su orientación.
eight-step-goal-top-edges-oriented = Voltea las aristas { AS($first, "fp") } que lo necesiten para formar la cruz { AS($first, "f") }.
eight-step-goal-top-corners = Resuelve las cuatro esquinas { AS($first, "fp") } para completar la primera capa.
eight-step-goal-middle-edges-placed = Pon las cuatro aristas del medio en sus huecos, sin importar su orientación.
eight-step-goal-middle-edges-oriented = Voltea las aristas del medio que lo necesiten para completar dos capas.
eight-step-goal-bottom-corners-placed = Pon las cuatro esquinas { AS($last, "fp") } en sus huecos, sin importar su orientación.
eight-step-goal-bottom-corners-oriented = Tuerce las esquinas { AS($last, "fp") } hasta que las cuatro tengan el { $last } abajo.
eight-step-goal-bottom-edges = Resuelve las cuatro aristas { AS($last, "fp") } para completar el cubo.
eight-step-bring-down-bottom = Baja la { $piece1 } a la capa de la base.
eight-step-turn-under-slot = Lleva la { $piece1 } debajo de su hueco.
eight-step-lift-into-slot = Sube la { $piece1 } a su hueco.
eight-step-flip-held-top = Voltea la { $piece1 }, puesta en la posición superior frontal.
eight-step-drop-from-top = Baja la { $piece1 } de la posición superior frontal izquierda a la capa de la base.
eight-step-turn-bottom-front = Lleva la { $piece1 } a la posición inferior frontal izquierda, opuesta a su hueco, que está en la superior trasera derecha.
eight-step-lift-whose-sticker = Sube la { $piece1 }, que tiene el { $first } hacia la izquierda.
eight-step-lift-whose-sticker-faces = Sube la { $piece1 }, que tiene el { $first } hacia ti.
eight-step-lift-sticker-faces = Sube la { $piece1 }. Tiene el { $first } hacia abajo, así que llegará torcida.
eight-step-take-down-again = Baja otra vez la { $piece1 }, con el { $first } hacia ti.
eight-step-lift-right-way = Sube la { $piece1 } bien orientada.
eight-step-take-out-wrong = Saca la { $piece1 } del hueco equivocado, puesto delante a la derecha.
eight-step-turn-bottom-left = Lleva la { $piece1 } a la posición inferior izquierda.
eight-step-move-from-bottom = Lleva la { $piece1 } de la posición inferior izquierda a su hueco, delante a la derecha.
eight-step-take-out-flipped = Saca la { $piece1 }, que está volteada, puesta delante a la derecha.
eight-step-turn-bottom-right = Lleva la { $piece1 } a la posición inferior derecha.
eight-step-put-back-right = Vuelve a colocar la { $piece1 }, bien orientada.
eight-step-turn-bottom-put = Gira la base para poner la { $piece1 } en su hueco.
eight-step-exchange-held-bottom = Intercambia la { $piece1 } y la { $piece2 }, puestas abajo y delante.
eight-step-keep-solved-bottom = Mantén la { $piece1 }, ya resuelta, en la posición inferior frontal izquierda, y tuerce las otras tres.
eight-step-keep-bottom-front = Mantén la { $piece1 } en la posición inferior frontal izquierda, con el { $last } hacia la izquierda, y tuerce las otras tres.
eight-step-keep-bottom-front-cycle = Mantén la { $piece1 } en la posición inferior frontal y haz circular las otras tres aristas.
eight-step-macro-flip-top = Voltea la arista superior frontal y conserva las demás aristas superiores.
eight-step-macro-drop = Baja la esquina superior frontal izquierda a la capa de la base.
eight-step-macro-lift-back = Sube la esquina inferior frontal izquierda a la posición superior trasera derecha, y deja arriba su casilla izquierda.
eight-step-macro-lift-right = Sube la esquina inferior frontal izquierda a la posición superior trasera derecha, y deja arriba su casilla frontal.
eight-step-macro-middle = Intercambia la arista inferior izquierda con la frontal derecha.
eight-step-macro-reinsert = Lleva la arista inferior derecha a la posición frontal derecha, y deja delante su casilla lateral.
eight-step-macro-swap = Intercambia las dos esquinas inferiores frontales.
eight-step-macro-twist = Tuerce en sentido antihorario todas las esquinas inferiores menos la frontal izquierda.
eight-step-macro-z = Hace circular las aristas inferiores: de la derecha a la izquierda, y de ahí a la trasera.
eight-step-macro-y = Hace circular las aristas inferiores: de la derecha a la trasera, y de ahí a la izquierda.
eight-step-macro-retwist = Tuerce en sentido antihorario la esquina superior trasera derecha: lift-back, lift-right.
eight-step-macro-lift-down = Sube una esquina que tiene hacia abajo el color de la cara superior: lift-right, lift-back, lift-right.
eight-step-macro-flip-middle = Voltea la arista frontal derecha: middle, D2, reinsert.
eight-step-macro-z-then-y = Voltea la arista inferior derecha y la inferior trasera.
eight-step-macro-y-then-z = Voltea la arista inferior derecha y la inferior izquierda.

## Kertesz's method

kertesz-goal-top-edges = Resuelve las cuatro aristas { AS($first, "fp") } para formar la cruz { AS($first, "f") }.
kertesz-goal-top-corners = Resuelve las cuatro esquinas { AS($first, "fp") } para completar la primera capa.
kertesz-goal-middle-edges = Resuelve las cuatro aristas del medio para completar dos capas.
kertesz-goal-last-corners-placed = Con el { $last } arriba, pon las cuatro esquinas { AS($last, "fp") } en sus huecos, sin importar su orientación.
kertesz-goal-last-edges-placed = Pon las cuatro aristas { AS($last, "fp") } en sus huecos, sin importar su orientación.
kertesz-goal-last-edges-oriented = Voltea las aristas { AS($last, "fp") } que lo necesiten para formar la cruz { AS($last, "f") }.
kertesz-goal-last-corners-oriented = Tuerce las esquinas { AS($last, "fp") } de dos en dos para completar el cubo.
kertesz-bring-bottom-front = Lleva la { $piece1 } a la posición inferior frontal, debajo de su hueco.
kertesz-lift-into-slot = Sube la { $piece1 } a su hueco.
kertesz-flip-held-top = Voltea la { $piece1 }, puesta en la posición superior frontal.
kertesz-push-out-wrong = Saca la { $piece1 } del hueco equivocado, puesto en la posición superior frontal derecha.
kertesz-twist-clockwise-top = Tuerce en sentido horario la { $piece1 }, en la posición superior frontal derecha.
kertesz-twist-counterclockwise-top = Tuerce en sentido antihorario la { $piece1 }, en la posición superior frontal derecha.
kertesz-turn-bottom-front = Lleva la { $piece1 } a la posición inferior frontal derecha, debajo de su hueco.
kertesz-lift-whose-sticker = Sube la { $piece1 }, que tiene el { $first } hacia la derecha.
kertesz-lift-whose-sticker-faces = Sube la { $piece1 }, que tiene el { $first } hacia ti.
kertesz-lift-sticker-faces = Sube la { $piece1 }. Tiene el { $first } hacia abajo, así que llegará torcida.
kertesz-push-out-middle = Saca de la capa del medio la { $piece1 }, puesta delante a la izquierda.
kertesz-push-out-middle-layer = Saca de la capa del medio la { $piece1 }, puesta delante a la derecha.
kertesz-turn-bottom-front-where = Lleva la { $piece1 } a la posición inferior frontal, donde coincide con el centro.
kertesz-move-from-bottom = Lleva la { $piece1 } de la posición inferior frontal a su hueco de la izquierda.
kertesz-move-from-bottom-front = Lleva la { $piece1 } de la posición inferior frontal a su hueco de la derecha.
kertesz-exchange-held-top = Intercambia la { $piece1 } y la { $piece2 }, puestas arriba a la derecha.
kertesz-turn-top-put = Gira la capa superior para poner las esquinas { AS($last, "fp") } en sus huecos.
kertesz-turn-top-one = Gira la capa superior de modo que baste un intercambio para colocar las esquinas { AS($last, "fp") }.
kertesz-turn-top-two = Gira la capa superior de modo que basten dos intercambios para colocar las esquinas { AS($last, "fp") }.
kertesz-keep-top-right = Mantén la { $piece1 } en la posición superior derecha y empieza el ciclo de las otras tres aristas.
kertesz-keep-top-left = Mantén la { $piece1 } en la posición superior izquierda y empieza el ciclo de las otras tres aristas.
kertesz-held-on-other = Con la { $piece1 } puesta al otro lado, termina el ciclo. Así las esquinas vuelven a su lugar.
kertesz-begin-flip-held = Empieza a voltear la { $piece1 } y la { $piece2 }, puestas en las posiciones superior frontal y superior izquierda.
kertesz-finish-flipping-puts = Termina de voltear la { $piece1 } y la { $piece2 }. Así las esquinas vuelven a su lugar.
kertesz-twist-clockwise-held = Tuerce en sentido horario la { $piece1 }, puesta en la posición superior frontal derecha.
kertesz-turn-only-top = Gira solo la capa superior para llevar la { $piece1 } a la posición superior frontal derecha.
kertesz-twist-counterclockwise-mends = Tuerce en sentido antihorario la { $piece1 }. Así se arreglan las capas de abajo.
kertesz-turn-top-back = Deshaz el giro de la capa superior para que vuelva la { $piece1 }.
kertesz-macro-flip-top = Voltea la arista superior frontal y conserva las demás aristas superiores.
kertesz-macro-lift-right = Sube la esquina inferior frontal derecha, y deja arriba su casilla derecha.
kertesz-macro-lift-front = Sube la esquina inferior frontal derecha, y deja arriba su casilla frontal.
kertesz-macro-x = Intercambia las dos esquinas superiores de la derecha, y la arista superior frontal con la superior izquierda.
kertesz-macro-xr = Intercambia las dos esquinas superiores de la izquierda, y la arista superior frontal con la superior derecha: es X en espejo.
kertesz-macro-y = Lleva la arista inferior frontal a la capa del medio, a la izquierda.
kertesz-macro-yr = Lleva la arista inferior frontal a la capa del medio, a la derecha.
kertesz-macro-z = Tuerce en sentido horario la esquina superior frontal derecha y conserva el resto de la capa superior.
kertesz-macro-z-prime = Tuerce en sentido antihorario la esquina superior frontal derecha, y deshace Z.
kertesz-macro-pair-a = Hace circular las aristas superiores de la frontal a la trasera, y de ahí a la izquierda: X, y2, Xr, y2.
kertesz-macro-pair-b = Hace circular las aristas superiores de la derecha a la frontal, y de ahí a la trasera: Xr, y2, X, y2.
kertesz-macro-x-twice = Voltea la arista superior frontal y la superior izquierda.
kertesz-macro-twist-1 = Tuerce las dos esquinas superiores de la derecha: Z, U, Z', U'.
kertesz-macro-twist-2 = Tuerce dos esquinas superiores opuestas: Z, U2, Z', U2.
kertesz-macro-twist-3 = Tuerce las dos esquinas superiores frontales: Z, U', Z', U.

## The three-sequence method

three-sequence-goal-parity = Haz que la permutación de las esquinas sea par, porque ningún algoritmo puede hacerlo.
three-sequence-goal-corners = Resuelve las esquinas de tres en tres, con K.
three-sequence-goal-edges-placed = Pon las aristas en sus huecos de tres en tres, con S1, sin importar su orientación.
three-sequence-goal-edges-oriented = Voltea las aristas que lo necesiten de dos en dos, con S3.
three-sequence-own-case = Este cubo es justo el que se resuelve con un solo S2.
three-sequence-set-up-bring = Preparación: lleva la { $piece1 } a la posición { $place1 }, la { $piece2 } a la { $place2 } y la { $piece3 } a la { $place3 }.
three-sequence-undo-set-up = Deshaz la preparación. Así la { $piece1 } llega a su nuevo hueco.
three-sequence-undo-set-up-takes = Deshaz la preparación. Así la { $piece1 } llega a su hueco.
three-sequence-set-up-bring-top-front = Preparación: lleva la { $piece1 } a la posición { $place1 } y la { $piece2 } a la { $place2 }.
three-sequence-undo-set-up-takes-back = Deshaz la preparación. Así la { $piece1 } y la { $piece2 } vuelven a sus huecos.
three-sequence-corners-make-an = Las esquinas forman un número impar de ciclos, y cualquier cuarto de vuelta lo hace par.
three-sequence-solve-cycle = Resuelve la { $piece1 } y la { $piece2 }, en un ciclo con la { $piece3 }.
three-sequence-solve-are-exchanged = Resuelve la { $piece1 }. Está intercambiada con la { $piece2 }, así que el ciclo toma prestada la { $piece3 }.
three-sequence-cycle-twisted-they = La { $piece1 } y la { $piece2 } están torcidas. Hazlas circular con la { $piece3 } para que puedan volver bien orientadas.
three-sequence-place-cycle = Coloca la { $piece1 } y la { $piece2 }, en un ciclo con la { $piece3 }.
three-sequence-place-are-exchanged = Coloca la { $piece1 }. Está intercambiada con la { $piece2 }, así que el ciclo toma prestada la { $piece3 }.
three-sequence-flip = Voltea la { $piece1 } y la { $piece2 }.
three-sequence-macro-s1 = Hace circular tres aristas: de la superior frontal a la inferior frontal, y de ahí a la superior trasera.
three-sequence-macro-s3 = Voltea la arista superior frontal y la superior trasera.
three-sequence-macro-k = Hace circular tres esquinas y nada más: S2, B, S2 al revés, B'.
three-sequence-macro-s2 = Hace circular cinco esquinas y tres aristas. El método lo usa dentro de K.
three-sequence-macro-s3-slice = S3 con giros de las capas del medio.
three-sequence-macro-s2-backwards = Deshace S2, igual que si se repitiera S2 otras 14 veces.
three-sequence-macro-s2-thrice = Hace circular cinco esquinas y ninguna arista.
three-sequence-macro-s2-five-times = Hace circular tres aristas y ninguna esquina.

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] orientar las aristas
        [corners-oriented] orientar las esquinas
        [half-turns-suffice] preparar las medias vueltas
        [half-turns] medias vueltas
        [top-edges-placed] colocar las aristas superiores
        [top-edges-oriented] orientar las aristas superiores
        [top-corners] esquinas superiores
        [middle-edges-placed] colocar las aristas del medio
        [middle-edges-oriented] orientar las aristas del medio
        [bottom-corners-placed] colocar las esquinas inferiores
        [bottom-corners-oriented] orientar las esquinas inferiores
        [bottom-edges] aristas inferiores
        [top-edges] aristas superiores
        [middle-edges] aristas del medio
        [last-corners-placed] colocar las últimas esquinas
        [last-edges-placed] colocar las últimas aristas
        [last-edges-oriented] orientar las últimas aristas
        [last-corners-oriented] orientar las últimas esquinas
        [cross] cruz
        [first-corners] primeras esquinas
        [last-cross] última cruz
        [last-face] última cara
        [first-pair] primer par
        [second-pair] segundo par
        [third-pair] tercer par
        [fourth-pair] cuarto par
        [OLL] OLL
        [PLL] PLL
        [parity] paridad
        [corners] esquinas
        [edges-placed] colocar las aristas
    }

## What the core says on the web page

page-method = { $method ->
       *[two-phase] Rápido: unos 20 movimientos
        [optimal] El más corto hallado en 10 segundos
        [beginner] Principiante: capa por capa
        [cfop] CFOP: como los speedcubers
        [thistlethwaite] Clásico: fases de Thistlethwaite
        [kertesz] Clásico: capas de Kertesz
        [eight-step] Clásico: ocho pasos
        [three-sequence] Clásico: tres algoritmos
    }
page-face = Cara { AS($centre, "f") }: { $colours }
page-face-unseen = Una cara que todavía no he visto
page-blank = sin color
page-other-tab = Has continuado con este cubo en otra pestaña.
# "Tu", because "el" would have to contract with "de".
page-pasted = { $form ->
        [start] Tu texto
       *[other] tu texto
    }
page-not-text = { AS($name, "start") } no es un texto que yo pueda leer. Elige fotos o un video de tu cubo, o guarda el texto como UTF-8.
page-not-toml = { AS($name, "start") } está vacío u ocupa más de { $most } KiB, así que no contiene colores ni ajustes. Elige otro archivo.
page-link-damaged = Este enlace está dañado o incompleto. Pídelo otra vez, o escanea el cubo. { $cause }
page-link-moves-unfit = Los movimientos del enlace no resuelven este cubo, así que voy a calcular otros.
page-profile-opened = Estos colores se usarán a partir del próximo escaneo.
page-settings-opened = Ya se están usando estos ajustes.
page-lessons-opened = Las lecciones continuarán desde este registro.
page-sequences-opened = Estos algoritmos son correctos y se usarán a partir de la próxima lección.
page-nothing-to-save = Todavía no hay nada que guardar.
page-input-unreadable = No se pudo leer ({ $cause }). Inténtalo otra vez, o recarga la página.

## Practice

practice-name-empty = El nombre que sigue a { $field } está vacío. Indica uno, o quita { $field }.
practice-name-long = El nombre que sigue a { $field } tiene más de { $most } caracteres. Indica uno más corto.
time-example = Indica un tiempo como 83.4 o 1:23.4.
time-comma = En «{ $shown }», la coma podría ser decimal o separar los miles.
time-unreadable = «{ $shown }» no es un tiempo.
time-zero = «{ $shown }» es un tiempo de cero.
time-too-long = «{ $shown }» es un día o más, demasiado para guardarlo.
time-below-penalty = { $time } no puede incluir una penalización de 2 segundos. Indica el tiempo con la penalización, como 14.34+.
time-without-point = Se ha entendido como segundos, lo que da { $time }. Si querías decir { $meant }, falta el punto.
    .command-line = Para eliminar este resultado, ejecuta `cubesight practice undo`.
practice-owner-before = { $person }, método { $method }, antes de aprender
practice-owner = { $person }, método { $method }
practice-gave-up = abandono
practice-with-penalty = { $time } con una penalización de { $penalty ->
        [one] un segundo
       *[other] { $penalty } segundos
    }
practice-solved-of = Resueltos: { $solved } de { $all }.
practice-best-and-mean = Mejor: { $best }; promedio: { $mean }.
practice-no-average = ninguna (más de un abandono)
practice-average = Media de { $count }: última, { $latest }; mejor, { $best }.
practice-chart-gave-up = { $number }    abandono
practice-attempt = Intento { $number }: { $outcome }.
practice-share-solved = { $solved ->
        [one] 1 resuelto
       *[other] { $solved } resueltos
    } de { $all }
practice-mean-of = promedio de { $mean } ({ $solved })
practice-gain = Es decir, { $change }.
practice-comparison = { $owner }: antes, { $before }; después, { $after }.
practice-mean-gain = Con el método { $method }, { $people ->
        [one] una persona tarda
       *[other] { $people } personas tardan
    } en promedio { $change }.
practice-slower = { $time } más
practice-faster = { $time } menos
practice-gave-up-after = abandono tras { $time }
practice-not-kept = Este resultado no se guardó, así que anótalo: { $outcome }. { $message }
practice-kept = Guardado para { $owner }: { $outcome }.
practice-nothing-to-remove = No hay ningún resultado de ese tipo para eliminar.
    .command-line = Compara --person con lo que muestra `cubesight practice stats`.
practice-removed = Eliminado para { $owner }: { $outcome }.
practice-before-against-after = Antes y después
practice-no-results = Todavía no hay resultados.
    .command-line = Ejecuta `cubesight practice` para cronometrar una resolución.
practice-none-fits = Ningún resultado coincide con estas opciones. Quítalas para verlos todos.
export-onto-store = En { $file } es donde se guardan los resultados. Exporta a otro archivo.
export-written = { $count ->
        [one] Se escribió un resultado en { $file }.
       *[other] Se escribieron { $count } resultados en { $file }.
    }

## What the camera saw of a solve

practice-moves = { $is_sure ->
       *[yes] Tus movimientos ({ $count }): { $moves }
        [no] Tengo dudas sobre estos movimientos ({ $count }): { $moves }
    }
practice-splits = Por etapas: { $stages }.
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] Cruz
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] No se añadió ningún resultado.
        [one] Se añadió un resultado.
       *[other] Se añadieron { $count } resultados.
    }
import-known = { $count ->
        [one] Uno ya estaba.
       *[other] { $count } ya estaban.
    }
import-skipped = { $count ->
        [one] Se omitió una resolución de otro rompecabezas.
       *[other] Se omitieron { $count } resoluciones de otros rompecabezas.
    }
import-too-large = { AS($file, "start") } ocupa más de { $most } MiB, así que no se añadió nada. Exporta menos sesiones cada vez.
import-unknown = { AS($file, "start") } no contiene tiempos que yo reconozca. Dame lo que csTimer exporta a un archivo («Export to file»), una copia de seguridad de Twisty Timer o un CSV exportado por cubesight.
import-bare-export = { AS($file, "start") } parece la exportación de Twisty Timer para otros cronómetros, que no indica el rompecabezas ni los +2. Exporta mejor una copia de seguridad.
import-damaged = No se puede leer la línea { $line } de { $file }, así que no se añadió nada. { $cause } Corrige esa línea, o exporta el archivo otra vez.
import-cut-off = El archivo termina ahí, como si se hubiera cortado.
import-not-json = Deja de ser JSON en la columna { $column }.
import-no-puzzles = La lista de sesiones está dañada, así que no se sabe de qué rompecabezas son.
import-no-session = La sesión { $session } no es una lista de resoluciones.
import-no-solve = La resolución { $number } de la sesión { $session } tiene un error en la penalización, el tiempo, la mezcla o la fecha.
import-no-attempt = No es un resultado.
import-newer = Está en el formato { $version }, y este cubesight conoce el formato { $newest }.
import-no-row = No es una resolución completa ni parte de un comentario.
import-row-short = Le faltan campos.
import-row-long = Tiene más campos que el encabezado.
import-open-quote = Una celda contiene un salto de línea, como cuando no se cierran unas comillas.
import-no-column = Al encabezado le falta la columna «{ $column }».
import-bad-puzzle = El rompecabezas es «{ $value }», pero debe ser un nombre como 333.
import-bad-penalty = La penalización es «{ $value }», pero debe ser 0, 1 o 2.
import-bad-milliseconds = El tiempo es «{ $value }», pero debe ser un número entero de milisegundos, de menos de un día y con la penalización incluida.
import-bad-epoch = La fecha es «{ $value }», pero debe ser un número entero de milisegundos desde 1970. Puede que una hoja de cálculo la haya redondeado.
import-bad-cell = { $column ->
        [at] La fecha es «{ $value }», pero debe escribirse como 2026-03-31T18:05:00Z.
        [phase] La fase es «{ $value }», pero debe ser «before» o «after».
        [result] El resultado es «{ $value }», pero debe ser «solved» o «gave-up».
        [seconds] El tiempo es «{ $value }», pero debe ir en segundos, como 83.4, ser de menos de un día e incluir la penalización.
        [penalty] La penalización es «{ $value }», pero debe ir en segundos, como 2.
       *[other] La columna «{ $column }» tiene «{ $value }», pero debe tener un nombre de 1 a 100 caracteres.
    }

## Calibrating

light-dark = Las imágenes están oscuras. Pon más luz, o ponte de cara a una ventana.
light-burns = La luz quema el { $colour }. Aléjate de la lámpara, o usa un fondo más claro.
light-warm = La luz es muy cálida, y hace que el blanco parezca amarillo.
light-cold = La luz es muy fría, y apaga el rojo y el naranja.
light-green = La luz es verdosa.
light-use-daylight = Es mejor la luz del día o una lámpara neutra.
light-uneven = Las casillas de un mismo color se ven muy distintas. Cuidado con los reflejos y las sombras.
light-close-colours = Puede que al escanear pregunte dos veces por el { $one } y el { $other }. Se distinguen mejor con luz del día, intensa y uniforme.
light-good = La luz es buena.
calibrate-faces-missing = { $seen ->
        [0] No se vio ninguna de las seis caras.
        [one] Solo se vio una de las seis caras.
       *[other] Solo se vieron { $seen } de las seis caras.
    } Muestra ahora la que tiene el centro de color { $colour }.
calibrate-names-exchanged = La cara que indicaste como de color { $one } parece de color { $other }, y al revés. Se guardan con los nombres que les diste.
    .command-line = Si fue un error, calibra otra vez con --colours en el orden en que se muestran los centros.
calibrate-names-guessed = Algunos colores son poco comunes, y sus nombres son aproximados.
    .command-line = Ponles los tuyos con --colours.
calibrate-readable = Ya se puede leer el cubo.
calibrate-too-close = Todavía no se puede leer el cubo: el { $one } y el { $other } se parecen demasiado con esta luz. Inténtalo otra vez con luz del día uniforme.
calibrate-unreadable = Los colores se distinguen bien, pero estas imágenes no dejan claro cómo es el cubo. { $why }
profile-scatter = dispersión { $scatter }
profile-closest = Los colores más parecidos son el { $one } y el { $other }, a una distancia de { $distance } (a partir de 15 se distinguen con facilidad).
profile-opposites = Centros opuestos: { $top } y { $bottom }, { $front } y { $back }, { $right } y { $left }.
calibrate-saved-aloud = Los colores están guardados.
calibrate-use-it = Úsalo con `cubesight scan --profile { $name }`.
calibrate-in-use = Los escaneos lo usarán a partir de ahora.
calibrate-saved = Guardado como { $path }.
calibrate-six-names = --colours necesita seis nombres, pero tiene { $count }. Por ejemplo: { $example }

## What the pictures say

faces-with-centres = { $count ->
        [one] la cara con el centro { AS($centres, "m") }
       *[other] las caras con los centros { AS($centres, "m") }
    }
reading-no-face = No se encontró ninguna cara de un cubo. Muestra las seis caras, enteras y bien iluminadas.
reading-faces-missing = { $seen ->
        [one] Solo se vio una de las seis caras.
       *[other] Solo se vieron { $seen } de las seis caras.
    } Muestra también { $faces }.
reading-ambiguous = Estas seis caras encajan con { $count } cubos distintos, algo normal cuando se han hecho pocos giros. Añade una imagen que muestre tres caras a la vez.
    .command-line = O indica el orden de las fotos con --order.
reading-fits-mirrored = Las imágenes también encajarían si estuvieran en espejo.
    .command-line = Si lo están, añade --mirror yes.
reading-fits-part-mirrored = Si algunas de estas fotos son selfis y otras no, muestran otro cubo. En ese caso, toma las seis con la misma cámara.
reading-alike = Con esta luz cuesta distinguir el { $one } del { $other }. Vuelve a mostrar { $again }, con luz uniforme y sin reflejos.
reading-unclear = Una casilla está tapada o no encaja con las demás. Vuelve a mostrar { $again }, sin dedos encima ni reflejos.
reading-mismatch = Estas caras no forman un cubo. O se giró una capa entre una imagen y otra, o son de dos cubos, o una cara se leyó mal. Vuelve a mostrar { $again }, o empieza de nuevo sin girar ninguna capa.
reading-other-order = En el orden indicado este cubo no se puede resolver, pero en otro sí.
    .command-line = Comprueba que las fotos van como dice --order, cada una orientada como en el cubo desplegado.
reading-no-order = No se puede seguir el orden de las caras. Hacen falta las seis, una por una, o dos imágenes sin inclinar de esquinas opuestas.
    .command-line = Con esquinas, --order nombra las tres caras de cada una, empezando por la que está encima o debajo de las otras dos. O quita esa opción y sujeta el cubo como diga la respuesta.
sticker-overruled = La casilla { $cell } de la cara { AS($centre, "f") } parece { AS($looks, "f") }, pero según las demás solo puede ser { AS($colour, "f") }.
reading-overruled = Puede que se haya girado una capa entre una imagen y otra. Si no fue así, vuelve a mostrar { $again }, sin dedos encima ni reflejos.
reading-check-sticker = Compruébala antes de empezar.
reading-turned = Se giró una capa entre una imagen y otra: la cara { AS($centre, "f") } se vio con una fila cambiada. Escanea otra vez sin girar ninguna capa.
reading-stranger = Una imagen muestra una cara que este cubo no tiene. Puede que sea de otro cubo. Quítala, o escanea otra vez con un solo cubo a la vista.
reading-two-cubes = Las imágenes muestran dos cubos distintos. Escanéalos de uno en uno, sin girar ninguna capa.
reading-some-mirrored = Estas caras solo forman un cubo con solución si unas imágenes están en espejo y otras no. Toma las seis con la misma cámara.
    .command-line = Si ninguna está en espejo, añade --mirror no para saber qué le pasa al cubo.
reading-mirror-unknown = No se puede saber si las imágenes están en espejo, y el cubo es distinto en cada caso.
    .command-line = Añade --mirror no, o --mirror yes si lo están.
reading-poor-light = La luz estropea la imagen de la cara { AS($centre, "f") }.
hold-cube = Sujeta el cubo con el centro { AS($top, "m") } arriba y el centro { AS($front, "m") } hacia ti.
ask-sticker = ¿De qué color es la casilla superior izquierda de la cara que mira hacia ti?
ask-row = ¿Qué colores hay, de izquierda a derecha, en la fila superior de la cara que mira hacia ti?
ask-two-rows = De izquierda a derecha, ¿qué colores hay en la fila más cercana de la cara superior, y luego en la fila superior de la cara que mira hacia ti?
ask-ring = De izquierda a derecha, y mirando cada cara desde fuera, ¿qué colores hay en la fila superior de la cara izquierda, de la que mira hacia ti, de la derecha y de la trasera?
answer-rows = { $rows }; luego { $next }
input-left-out = Se omite: { $failure }
reading-mirrored = Las imágenes están en espejo. El cubo de abajo es el real.
reading-japanese = Este cubo tiene el esquema de colores japonés, con el { $blue } opuesto al { $white }.
reading-against-order = Las fotos no están en el orden que indica --order, así que se ha ignorado.
reading-unusual-colours = Este cubo tiene colores poco comunes, a los que aquí llamo así: { $guesses }. Se supone que las imágenes no están en espejo, salvo que hayas dicho lo contrario.
    .command-line = Para ponerles tus propios nombres a los colores y que se recuerden, ejecuta `cubesight calibrate --colours` con los seis.
reading-second-cube = Había otro cubo a la vista. Se leyó el que parecía más grande.
reading-so-far = Las caras leídas hasta ahora, cada una tal como se mostró:
picture-other-size = { $name } muestra un cubo de { $n }x{ $n }, y solo se puede leer el de 3x3.
picture-too-dark = { $name } tiene muy poca luz.
picture-burnt = { $name } tiene demasiada luz.
picture-cut-off = En { $name }, la cara queda cortada por el borde { picture-edge }.
picture-edge = { $edge ->
       *[left] izquierdo
        [right] derecho
        [top] superior
        [bottom] inferior
    }
pictures-of-two-cubes = Uno está en { $first }, y el otro en { $second }.
picture-no-face = No se encontró ninguna cara en { $name }.
picture-stray = { $name } no encaja con las demás imágenes.
pictures-same-face = { $files } muestran la misma cara, la { AS($colour, "f") }.
picture-to-take-again = La primera que conviene repetir es { $files }.
look-faces = { $count ->
        [one] una cara
       *[other] { $count } caras
    }
look-other-size = Parece un cubo de { $size }x{ $size }, y cubesight solo lee el de 3x3.
look-too-dark = No se encontró ninguna cara: la imagen está demasiado oscura. Pon más luz.
look-cut-off = La cara queda cortada por el borde { picture-edge } de la imagen.
look-no-face = No se encontró ninguna cara. Muestra una cara entera, nítida y bien iluminada.

## Scanning

solving = Buscando una solución corta.
job-take-best = usar la mejor hallada
key-enter = Enter
job-finish = terminar
job-repeat = repetir
job-quit = salir
caption-faces = { $count } de 6 caras
caption-done = Llevas { $start } de { $all }
caption-move = Giro { $end } de { $all }
caption-moves = Giros { $first } a { $end } de { $all }
scan-got = Tengo { AS($centres, "face") }.
scan-have-that = Esa ya la tengo.
calibrate-show-face = Muéstrame la cara de color { $next }.
calibrate-show-another = Muéstrame otra cara. { $left ->
        [one] Falta una.
       *[other] Faltan { $left }.
    }
calibrate-got-face = La tengo.
calibrate-looks-like = Esta parece la cara de color { $earlier }, que ya tengo. Si es otra, pulsa Enter.
    .page-instead = Esta parece la cara de color { $earlier }, que ya tengo. Si es otra, toca «Usarla igual».
calibrate-looks-known = Ya tengo una cara como esta. Si es otra, pulsa Enter.
    .page-instead = Ya tengo una cara como esta. Si es otra, toca «Usarla igual».
calibrate-by-centre = Es la cara que tiene ese color en el centro.
scan-whole-cube = Ya tengo todo el cubo.
scan-impossible = Este cubo no se puede resolver con giros.
calibrate-all-colours = Ya tengo los seis colores.
scan-have-this = Esta ya la tengo.
scan-forgot = He borrado { AS($centre, "face") }.
scan-starting-over = Empezamos de nuevo.
key-arrows = Flechas
job-choose-sticker = elegir casilla
job-its-colour = su color
job-done = listo
job-correct = corregir casilla
job-undo-face = quitar una cara
job-start-over = reiniciar
scan-key-for-answer = { $key } para { $answer }
scan-press = Pulsa { $keys }.
    .page-instead = {""}
scan-or-answer = O responde a esto. { $question } { $keys }
scan-press-colour = Elige su color real, o pulsa la letra de ese color.
    .page-instead = Elige su color real.
scan-now = Ahora es { AS($colour, "f") }.
face-cell = { $cell ->
       *[1] superior izquierda
        [2] superior
        [3] superior derecha
        [4] izquierda
        [5] central
        [6] derecha
        [7] inferior izquierda
        [8] inferior
        [9] inferior derecha
    }
scan-sticker-is = La casilla { $cell } de la cara { AS($face, "f") } es { AS($colour, "f") }.
hint-cut-off = { $edge ->
       *[left] Mueve el cubo hacia tu izquierda.
        [right] Mueve el cubo hacia tu derecha.
        [top] Baja el cubo.
        [bottom] Sube el cubo.
    }
scan-by-centre = Cada cara lleva el nombre del color de su centro.
scan-show-any = Muéstrame cualquier cara del cubo.
scan-hold-by-sides = Sujétalo por los lados, más o menos a un antebrazo de distancia de la cámara.
scan-show-face = Muéstrame la cara { AS($centre, "f") }.
scan-still-missing = Faltan las caras { AS($centres, "f") }.
scan-any-order = Muéstralas en cualquier orden.
scan-alike = Cuesta distinguir el { $one } del { $other }. Con más luz es más fácil.
scan-mismatch = Las caras no encajan entre sí. Puede que se haya girado una capa.
scan-turned = Se giró una capa. He conservado las caras que no cambiaron.
scan-overruled = No tapes la cara con los dedos, e inclínala para evitar reflejos.
scan-second-cube = Veo otro cubo. Leeré el que parece más grande.
scan-two-cubes = He visto dos cubos distintos. Muéstrame solo uno.
scan-mirror-unknown = Con estos colores no puedo saber si la cámara da las imágenes en espejo.
scan-colours-remembered = Los colores de este cubo quedan guardados en { $path }.
ask-colour-name = Uno de los colores de este cubo es poco común. A mí me parece { $guess }. ¿Cómo lo llamas tú?
ask-remember = ¿Quieres que recuerde los colores de este cubo para otros escaneos?
answer-yes = sí
answer-no = no
job-skip-question = omitir
job-take-anyway = usarla igual
scan-unclear = Me costó leer una casilla. No la tapes con los dedos, e inclina el cubo para evitar reflejos.
scan-show-again = Muéstrame otra vez la cara { AS($centre, "f") }.
scan-show-together = Muéstrame a la vez { AS($centres, "face") }.
scan-several-cubes = Estas seis caras encajan con más de un cubo. Apunta a la cámara con el borde que hay entre esas dos, o gira todo el cubo despacio.
hint-no-face = No veo ninguna cara. Sujeta el cubo justo frente a la cámara, a un antebrazo de distancia.
hint-dark = Está demasiado oscuro. Enciende una luz, o ponte de cara a una.
hint-burnt = La luz quema los colores. Aléjate de la lámpara, o inclina el cubo.
hint-backlit = La ventana está detrás del cubo. Ponte de modo que quede a tu lado, o apaga cualquier lámpara que se vea.
hint-other-size = Parece un cubo de { $n } por { $n }. Solo puedo leer el de 3 por 3.
hint-closer = Acerca el cubo a la cámara.
hint-farther = Aleja el cubo de la cámara.
hint-glare = Hay reflejos. Inclina un poco el cubo.
hint-fingers = No tapes la cara con los dedos.
hint-hold-still = No lo muevas.
scan-spin = Gira todo el cubo para que su lado derecho apunte a la cámara.
scan-tip = Inclina el cubo para que su cara superior apunte a la cámara.
scan-turn-round-far = Dale la vuelta al cubo para que el lado más alejado de ti apunte a la cámara.
scan-turn-round = Dale la vuelta al cubo para que el lado que mira hacia ti apunte a la cámara.

## Screens

plot-plane = horizontal: verde a rojo (a*)      vertical: azul a amarillo (b*)
plot-lightness = claridad (L*)
plot-title = Colores más parecidos: { $one } y { $other }, distancia { $distance }
annotated-no-face = ninguna cara
screen-no-picture = La cámara no da imagen
screen-on-top = arriba
screen-facing-you = hacia ti
screen-your-cube = Tu cubo
screen-six-faces = Las seis caras
ask-which-cube = Estas caras encajan con { $cubes } cubos.
ask-type-number = Escribe un número del 1 al { $count }, o solo pulsa Enter si ninguno coincide.
screen-keys = Teclas: { $keys }.
screen-in-view = A la vista
key-backspace = Retroceso
key-escape = Esc
key-click = Clic
screen-still-missing = Por ver
screen-camera = cámara
screen-now = Ahora
screen-make-it = Debe quedar así
screen-in-notation = { $turn } en notación
screen-its-colour = Su color

## Solving

solve-none-that-short = Este cubo no tiene ninguna solución de { at-most-moves }.
    .command-line = Aumenta --max-length.
solve-method-too-long = El método { $method } necesita { $length ->
        [one] un movimiento
       *[other] { $length } movimientos
    } para este cubo, no { $max_length } o menos.
    .command-line = Aumenta --max-length o elige otro --method.
solve-counts-quarters = Aquí, media vuelta cuenta como dos movimientos.
solve-cancelled = La búsqueda se detuvo antes de tener ninguna solución.
solve-internal = Una solución falló al comprobarla. Es un error de cubesight.
solve-not-found = { $best ->
        [0] No se encontró ninguna solución de { at-most-moves }.
       *[other] No se encontró ninguna solución de { at-most-moves }; la mejor tenía { $best }.
    }
    .command-line = Aumenta --max-length, da más tiempo con --time, o usa --method optimal para saber si existe alguna.
at-most-moves = { $max_length ->
        [one] un movimiento o menos
       *[other] { $max_length } movimientos o menos
    }

## For robots

solve-only-two-phase = El método { $method } no puede prescindir de caras, contar cuartos de vuelta ni dar varias soluciones.
    .command-line = --without, --metric y --solutions son para --method two-phase.
without-unmoved = { $kind ->
        [corner] Este cubo no se puede resolver sin { $faces }: su esquina { $place } está mal, y ninguna otra cara la mueve.
       *[edge] Este cubo no se puede resolver sin { $faces }: su arista { $place } está mal, y ninguna otra cara la mueve.
    }
    .command-line = Usa --without con una sola cara: con cinco cualesquiera se resuelve cualquier cubo.
without-flipped = Este cubo no se puede resolver sin { $faces }: { $edges ->
        [one] una de sus aristas está volteada
       *[other] { $edges } de sus aristas están volteadas
    } de un modo que solo pueden arreglar { $one } y { $other }.
    .command-line = Usa --without con una sola cara: con cinco cualesquiera se resuelve cualquier cubo.
without-arrangement = Este cubo no se puede resolver sin { $faces }: las demás caras solo alcanzan algunas permutaciones de las piezas, y esta no es una de ellas.
    .command-line = Usa --without con una sola cara: con cinco cualesquiera se resuelve cualquier cubo.

## The large tables

table-absent = La tabla grande de { $method } ({ $size }) hace que ese método sea mucho más rápido.
    .command-line = Ejecuta `cubesight tables build { $method }` una vez.
table-outdated = La tabla grande de { $method } es de un cubesight anterior, así que no se usa.
    .command-line = Ejecuta `cubesight tables build { $method }` para reemplazarla.
table-damaged = La tabla grande de { $method } está dañada, así que no se usa.
    .command-line = Ejecuta `cubesight tables build { $method }` para reemplazarla.
table-newer = La tabla grande de { $method } es de un cubesight más reciente, así que no se usa.
    .command-line = Actualiza cubesight, o ejecuta `cubesight tables clear` y luego `cubesight tables build { $method }`.
table-unreadable = La tabla grande de { $method } no se puede abrir, así que no se usa. Revisa sus permisos y si hay algún límite de memoria.
tables-building = Creando la tabla grande de { $name }: { $size }, en { $place }
tables-ready = La tabla grande de { $name } está lista y se usará a partir de ahora.
tables-already-built = La tabla grande de { $name } ya está creada y en buen estado: { $size }, en { $place }
tables-none-to-remove = No había tablas grandes que eliminar.
tables-removed = Se eliminaron las tablas grandes, lo que libera { $size }.
tables-no-folder-shown = (sin carpeta de caché)
tables-no-such = El método { $method } no tiene tabla grande. Indica two-phase u optimal.
tables-no-folder = No hay carpeta personal. Indica en XDG_CACHE_HOME una carpeta para las tablas.
tables-newer = { $path } es de un cubesight más reciente y no se ha modificado. Actualiza cubesight, o ejecuta antes `cubesight tables clear`.
tables-memory = Crear la tabla requiere algo más de { $size } de memoria, y el sistema no la concedió. Libera memoria, o sigue sin ella: se puede resolver sin las tablas grandes.
tables-disk-full = El disco donde está { $path } no tiene espacio para { $size }. Libera espacio, o indica otra carpeta en XDG_CACHE_HOME.
tables-unwritable = No se puede modificar { $path }: { $source }. Dale permiso de escritura, o indica otra carpeta en XDG_CACHE_HOME.
tables-stopped = Se detuvo la creación de la tabla y no se guardó nada. Vuelve a ejecutarla cuando quieras.
tables-waiting = esperando a otro cubesight que la está creando
tables-distance = buscando las entradas a distancia { $distance }, { $percent } %
tables-closer-turns = anotando qué giros acercan a la solución, { $percent } %
tables-writing = escribiendo en el disco, { $percent } %

## Explaining moves

cycle-exchange = { $kind ->
       *[corner] Intercambia la esquina { $one } con la { $other }.
        [edge] Intercambia la arista { $one } con la { $other }.
        [centre] Intercambia el centro de la cara { $one } con el de la { $other }.
    }
cycle-route = { $form ->
        [inner] { AS($from, "inner") } a la { $to },
       *[other] { AS($from, "inner") } y de ahí a la { $to }
    }
cycle-of-several = Hace circular { $count } { pieces-of-kind }: de la posición { $route }.
pieces-of-kind = { $kind ->
       *[corner] esquinas
        [edge] aristas
        [centre] centros
    }
cycle-in-place = { $turn ->
       *[flipped] Voltea la arista { $place }.
        [clockwise] Tuerce la esquina { $place } en sentido horario.
        [counterclockwise] Tuerce la esquina { $place } en sentido antihorario.
    }
cycle-comes-back = { $turn ->
       *[flipped] Cada una vuelve volteada.
        [clockwise] Cada una vuelve torcida en sentido horario.
        [counterclockwise] Cada una vuelve torcida en sentido antihorario.
    }
reach-enough = Basta. Usado { in-grips }, esto resuelve todos los cubos, que son { $cubes }.
reach-half = No basta. Usado { in-grips }, esto resuelve { $cubes } de todos los cubos: justo la mitad.
reach-share = No basta. Usado { in-grips }, esto resuelve { $cubes } de todos los cubos: uno de cada { $index }.
in-grips = { $grips ->
        [one] con un solo agarre
       *[other] con los { $grips } agarres
    }
gap-some-places = { $kind ->
       *[corner] Las esquinas
        [edge] Las aristas
        [centre] Los centros
    } alcanzan { $reached } de sus { $of } { $sets ->
        [one] permutaciones.
       *[other] permutaciones, y nunca pasan de uno a otro de { $sets } grupos de huecos.
    } Añade giros de preparación u otros ciclos de { pieces-of-kind }.
gap-no-turns = { $kind ->
       *[edge] No se puede voltear ninguna arista en su hueco.
        [corner] No se puede torcer ninguna esquina en su hueco.
    } { gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] Las aristas solo se pueden voltear de { $reached } de las { $of } maneras.
        [corner] Las esquinas solo se pueden torcer de { $reached } de las { $of } maneras.
    } { gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] Añade una secuencia que voltee dos aristas, con giros de preparación.
        [corner] Añade una secuencia que tuerza dos esquinas, con giros de preparación.
    }
cycle-line = { $notation }  { $words }
explain-no-effect = Cada pieza termina donde empezó.
explain-regrip = Luego se gira todo el cubo, como con { $rotations }.
explain-order = { $order ->
        [one] 1: un cubo resuelto sigue resuelto
       *[other] { $order }: con esas repeticiones el cubo queda como estaba
    }
explain-order-with-grip = { $order }, y con { $with_grip } también el agarre
explain-odd = impar, como un cuarto de vuelta: ninguna combinación de secuencias pares hace esto
explain-even = par, como dos cuartos de vuelta
explain-order-label = Orden
explain-inverse-label = Inversa
explain-parity-label = Paridad
explain-group-label = Grupo de los giros
explain-group-of-no-turns = G4: ningún giro
explain-position-label = Grupo de la posición
explain-group-of-solved = G4: el cubo resuelto
explain-no-moves = ningún movimiento
explain-more-moves = { $shown } y { $more } más
gap-parity = Todas las secuencias son pares, así que no se puede terminar ningún cubo que esté a un número impar de cuartos de vuelta de la solución, por muchos giros de preparación que se hagan y deshagan. Añade un cuarto de vuelta de cualquier cara que no se deshaga.
gap-no-places = { $kind ->
       *[corner] Ninguna esquina
        [edge] Ninguna arista
        [centre] Ningún centro
    } sale nunca de su hueco. Añade una secuencia que haga circular tres { pieces-of-kind }.
gap-linked = Las aristas siguen a las esquinas: solo se da una de cada { $factor } de sus combinaciones. Añade una secuencia que mueva un tipo de pieza sin tocar el otro.
explain-no-macros = Este método no tiene algoritmos. Indica algunos movimientos, o --method kertesz, eight-step o three-sequence.
explain-other-method = Para el algoritmo { $word }, usa --method { $methods }.
explain-too-many = Las secuencias suman más de { $most } movimientos. Indica menos.
explain-macro = Algoritmo { $name }.
explain-length = (longitud { $length })
explain-before = Antes
explain-after = Después

## Speech

sound-too-long = El archivo de sonido duraría más de { $max_recorded_hours } horas. Graba menos cada vez.
speech-interrupted = La voz se interrumpió.
speech-no-temporary-file = La voz necesita un archivo temporal y no puede crearlo: { $error }. Revisa TMPDIR.
speech-unstartable = No se puede iniciar el programa { $name }: { $error }. Comprueba que funciona por sí solo.
speech-hung = El programa { $name } no terminó una frase en { seconds }, así que no se dirá nada más. Comprueba que funciona por sí solo.
sound-no-player = No hay ningún programa que reproduzca sonido. Instala uno con `{ $install }`.
sound-no-device = No hay ningún dispositivo de sonido que funcione ({ $complaint }). Conecta altavoces o auriculares, o guarda la voz en un archivo con --audio ARCHIVO.wav.
speech-rate-unfit = La velocidad de la voz en los ajustes es { $rate }. Indica de { $least } a { $most } palabras por minuto.
speech-no-voice = No hay ninguna voz instalada. Instala una con `{ $install }`, o indica una con --speech-command.
speech-no-such-voice = Este equipo no tiene ninguna voz en español, así que no se dirá nada. Añade una en los ajustes del sistema, o instala espeak-ng.
    .command-line = Puede que `cubesight voice install` también tenga una.
speech-command-quote = El comando de voz `{ $line }` tiene unas comillas sin cerrar. Ciérralas.
speech-command-shell = El comando de voz `{ $line }` necesita un shell, y se ejecuta sin él. Ponlo en un script e indica ese script.
speech-command-missing = El comando de voz `{ $line }` no corresponde a ningún programa. Instálalo, o indica su ruta completa.
speech-not-recordable = El comando de voz no escribe ningún archivo para --audio. Pon { $wav } donde va el nombre del archivo.
speech-no-sound = La voz { $name } no generó ningún sonido. Debe leer una frase de la entrada estándar y escribir un archivo WAV.
speech-failed = La voz { $name } falló ({ $complaint }). Comprueba que funciona por sí sola.

## Voices

voice-none = ninguna
voice-system = la del sistema
voice-piper = Piper { $name }
voice-gone = La voz «{ $name }» figura en los ajustes, pero no está instalada.
    .command-line = Ejecuta `cubesight voice install`, o vuelve a la voz del sistema con `cubesight voice system`.
voice-broken = La voz { $name } falló ({ $complaint }).
    .command-line = `cubesight voice install` la repara, y `cubesight voice system` vuelve a la voz del sistema.
voice-in-use = La voz en uso es { $name }.
voice-offers = Estas se pueden instalar.
    .command-line = Ejecuta `cubesight voice install`, seguido de su nombre si no quieres la primera.
voice-ljspeech = una voz de mujer estadounidense
voice-cori = una voz de mujer británica, que tarda más en cada frase
voice-of-a-man = una voz de hombre
voice-of-a-woman = una voz de mujer
voice-terms = { $name } es { $description }. Tamaño: { $size }.
voice-licence = { $licence ->
       *[public-domain] Licencia de sus grabaciones: dominio público.
        [attribution] Licencia de sus grabaciones: CC BY 4.0.
        [unclear] Puede que sus grabaciones no sean libres para cualquier uso: consulta { $card }
    }
voice-none-on-offer = No hay ninguna voz natural disponible en español.
    .command-line = Si tienes una voz de Piper, pasa su archivo .onnx a `cubesight voice install`.
voice-other-language = Esa voz habla otro idioma, así que solo se usa con ese.
voice-from-hub = La voz se descarga de { $repository }, en { $hub }.
voice-piper-terms = Piper, el programa que habla, se descarga con pip en una carpeta propia. Tamaño en disco: unos { $size }. Licencia: GPL 3.0 o posterior.
voice-ask = ¿Descargar ahora? Escribe s para aceptar o n para rechazar, y pulsa Enter.
voice-needs-consent = No hay nadie que acepte la descarga, así que no se instaló nada.
    .command-line = Añade --yes para aceptarla.
voice-declined = No se instaló nada.
voice-installing-piper = Instalando Piper. Puede tardar unos minutos.
voice-fetching = Descargando la voz.
voice-fetched = { $done } de { $all }
voice-trying = Probando la voz.
voice-installed = La voz { $name } está instalada, y se usará a partir de ahora.
    .command-line = Escúchala con --speak. `cubesight voice system` vuelve a la del sistema.
voice-sample = ¡Hola! Esta es mi nueva voz. Muéstrame tu cubo y lo resolveremos juntos.
voice-sample-unheard = No se pudo reproducir la muestra. { $failure }
voice-unchanged = Tu voz sigue como estaba.
voice-now-system = Se vuelve a usar la voz del sistema.
voice-removed = { $removed ->
       *[yes] Se eliminaron Piper y sus voces.
        [no] Piper no está instalado, así que no hay nada que eliminar.
    }
voice-overruled = La variable { $variable } está definida, y tiene prioridad sobre este ajuste hasta que la quites.
voice-unknown = «{ $wanted }» no es un archivo ni una voz disponible. Indica { $names }, o el archivo .onnx de una voz de Piper.
voice-no-config = { $path } necesita tener { $config_path } al lado. Una voz de Piper consta de esos dos archivos.
voice-too-large = { $path } ocupa más de { $most } MB, y ninguna voz ocupa tanto. Indica el archivo .onnx de una voz de Piper.
voice-no-python = Piper necesita Python 3.9 o posterior. Instálalo con `{ $install }`.
voice-no-environment = Python no pudo crear un entorno virtual ({ $complaint }). Instala lo que necesita con `{ $install }`.
voice-no-piper = pip no pudo instalar Piper ({ $complaint }). Revisa la red y el espacio libre, y que Python sea 3.9 o posterior.
voice-not-fetched = No se puede descargar { $address } ({ $complaint }). Revisa la red y el espacio libre, e inténtalo otra vez.
voice-unfit = Piper no puede hablar con esta voz ({ $complaint }). Descárgala otra vez, o elige otra.
voice-install-running = Ya se está instalando otra voz. Espera a que termine.
voice-unwritable = No se puede escribir en { $folder }: { $error }. Revisa esa carpeta y el espacio libre.

## The timer

timer-waiting = Estoy preparando una mezcla.
timer-how-to-scramble = Mezcla un cubo resuelto, sujetándolo con el { $top } arriba y el { $front } delante.
timer-how-to-start = Mantén pulsado Espacio y suéltalo para empezar.
    .page-instead = Mantén pulsado el cronómetro o Espacio, y suéltalo para empezar.
timer-how-to-inspect = Pulsa Espacio para empezar la inspección.
    .page-instead = Toca el cronómetro o pulsa Espacio para empezar la inspección.
timer-hold-longer = No sueltes hasta que el cronómetro esté verde.
timer-inspect = Inspecciona el cubo.
timer-call = { CAPITAL(seconds) }.
timer-solve = ¡Ya!
timer-how-to-stop = Pulsa Espacio cuando esté resuelto.
    .page-instead = Toca en cualquier parte o pulsa una tecla cuando esté resuelto.
timer-running = El cronómetro sigue en marcha.
timer-unfinished = Este intento quedó sin terminar, y no se guarda.
timer-result = Tu tiempo es { $outcome }.
timer-dnf = Es un DNF, tras { $time }.
timer-best-yet = ¡Es tu mejor tiempo!
timer-late = { $is_too_late ->
       *[no] La inspección duró 15 segundos o más.
        [yes] La inspección duró 17 segundos o más.
    }
timer-removed = Se eliminó el resultado { $result }.
timer-inspection-switched = { $is_on ->
       *[yes] Ahora tienes 15 segundos para inspeccionar el cubo.
        [no] Ahora el cronómetro arranca sin inspección.
    }

## The timer with the camera

timer-camera-switched = { $is_on ->
       *[yes] Ahora la cámara inicia y detiene el cronómetro.
        [no] La cámara está apagada.
    }
timer-show-scramble = { $is_other ->
       *[no] Muéstrame dos lados del cubo mezclado.
        [yes] El cubo que veo todavía no tiene esta mezcla.
    }
timer-checked = La mezcla está bien. El cronómetro arranca con tu primer giro.
timer-first-turn-starts = La mezcla está bien, y el cronómetro arranca con tu primer giro.
timer-start-unseen = Hubo giros que no vi, así que no pude iniciar el cronómetro.
timer-stops-by-itself = { $is_lost ->
       *[no] El cronómetro se detiene cuando el cubo está resuelto.
        [yes] No he podido seguir los giros. Cuando esté resuelto, muéstrame tres lados, o detén tú el cronómetro.
    }
timer-film-unscrambled = El video nunca muestra dos lados de un cubo con esta mezcla.
    .command-line = Indica la mezcla con --scramble, para un cubo con el blanco arriba y el verde delante.
timer-film-unturned = El video muestra el cubo mezclado, pero ningún giro. Graba toda la resolución.
timer-film-unsolved = El video termina antes de que se vea el cubo resuelto, así que no se guarda ningún tiempo. Muestra tres lados al final.

## Figures and keys

timer-average = Media de { $count }
timer-best = Mejor
timer-mean = Promedio
timer-solved = Resueltos
timer-latest = Últimos: { $latest }
job-start = iniciar
job-stop = parar
job-inspect = inspección
job-give-up = rendirme
job-cancel = cancelar
job-remove = eliminar
job-new-scramble = nueva mezcla
job-read-out = dictar
job-inspection = { $is_on ->
       *[no] con inspección
        [yes] sin inspección
    }
job-camera = { $is_on ->
       *[no] con cámara
        [yes] sin cámara
    }

## The timer by lines

timer-scramble = Mezcla: { $scramble }
timer-start = Pulsa Enter para iniciar el cronómetro. O escribe q para salir, y pulsa Enter.
timer-begin-inspection = Pulsa Enter para empezar la inspección. O escribe q para salir, y pulsa Enter.
timer-amend = Para el último resultado, escribe 2 si lleva penalización, d si es un DNF, o la letra u para eliminarlo.
timer-go = ¡Ya! Pulsa Enter cuando esté resuelto. O escribe g para rendirte o q para salir, y pulsa Enter.
timer-no-keyboard = No se puede leer el teclado: { $error }.
    .command-line = Usa en su lugar `cubesight practice record`.
timer-line-too-long = Esa línea es demasiado larga. El cronómetro solo acepta Enter, 2, d, g, u y q.

## Typed moves

notation-not-a-move = Los movimientos son U R F D L B, los de doble capa como Rw, M E S y las rotaciones x y z.
notation-stray-number = Escríbelo justo después de un movimiento o un paréntesis, como en R2 o (R U)3.
notation-stray-prime = Escribe un solo apóstrofo justo después de un movimiento o un paréntesis, como en R'.
notation-double-prime = Escribe R2 para media vuelta y R' para un giro antihorario.
notation-no-count = Escribe una potencia como R^2 o R^-1.
notation-unclosed = Ciérralo o quítalo.
notation-unopened = Comprueba que los paréntesis y corchetes van por parejas.
notation-brackets = Escribe [R, U] para un conmutador y [F: R] para un conjugado.
notation-hyphens = Separa los movimientos con espacios.
notation-repeat-or-rotation = Escribe (R U)2 para una repetición, y (R U) x2 o (R U) x' para una rotación.
notation-unclear-layers = Escribe las capas del medio como M, E, S y las rotaciones como x, y, z.
notation-too-much = Indica una secuencia más corta.
notation-other-puzzle = { $puzzle ->
       *[megaminx] Parece una mezcla de Megaminx.
        [clock] Parece una mezcla de Clock.
        [square-one] Parece una mezcla de Square-1.
        [pyraminx] Parece una mezcla de Pyraminx.
        [skewb] Parece una mezcla de Skewb.
        [small-cube] Parece una mezcla de un cubo 2x2x2.
        [big-cube] Parece una mezcla de un cubo de cuatro capas o más.
    } Aquí solo se puede resolver el cubo 3x3x3, así que indica movimientos para ese.
notation-turn-of-view = Parece un giro de la vista en un visor, como en Roofpig, que no gira ninguna cara. Quítalo, o escribe x, y o z para girar todo el cubo.
notation-cycle = Parece un ciclo de piezas, que dice adónde van, pero no con qué giros. Indica los giros, separados por espacios.
notation-link = Este enlace no se puede leer como movimientos. Copia los movimientos de su página.
notation-no-moves = Aquí hay un tiempo o una etiqueta, pero ningún movimiento. Copia la línea entera.
notation-second-scramble = Esto es una lista de varias mezclas. Indica una sola de sus líneas.
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = Parece una mezcla de un cubo de cuatro capas o más, y aquí solo se puede resolver el 3x3x3. Si es de un 3x3x3, escribe en minúscula los giros de doble capa: r en vez de Rw.
typed-pyraminx-scramble = Parece una mezcla de Pyraminx, que termina con las puntas en minúscula, y aquí solo se puede resolver el cubo 3x3x3. Si son giros de doble capa de un cubo, escribe Rw en vez de r.
typed-may-be-skewb = Estos movimientos se toman como giros de un cubo 3x3x3, aunque una mezcla de Skewb o de Pyraminx se escribe igual.
typed-several-links = Aquí hay varios enlaces con movimientos. Indica solo uno.
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = Este enlace es del rompecabezas { $puzzle }. Aquí solo se puede resolver el cubo 3x3x3, así que indica un enlace o movimientos para ese.
typed-link-without-moves = Este enlace no contiene movimientos. Copia la dirección entera, o los movimientos de su página.
typed-link-too-many-moves = Este enlace tiene más de { $most } movimientos. Indica una secuencia más corta.
typed-link-start = Leído como el cubo del que parten los movimientos del enlace.
typed-link-setup = Leído como el cubo que queda tras la preparación del enlace, porque sus demás movimientos resuelven ese cubo.
typed-link-end = Leído como el cubo que queda tras la preparación del enlace y sus demás movimientos.
replay-link = Esta dirección reproduce los movimientos:

## Typed cubes

typed-read-as-scramble = Leído como una mezcla del cubo resuelto.
typed-too-many-marks = El texto tiene más de { $most } caracteres, muchos más que un cubo.
    .command-line = { one-cube-a-line }
typed-too-long = El texto ocupa más de { $most } MiB, mucho más que un cubo.
    .command-line = { one-cube-a-line }
one-cube-a-line = Para poner un cubo en cada línea, añade --batch.
notation-unreadable = No se pueden leer los movimientos: { $cause }. { $remedy }
notation-too-long = superan el límite de { $most } MiB
notation-where = { $kind ->
       *[character] el carácter { $sign }
        [code] el signo { $sign }
        [end] el final
    } en la posición { $column }{ $line ->
        [0] {""}
       *[other] {" "}de la línea { $line }
    }
notation-cause = { $cause ->
       *[not-a-move] { $place } no es un movimiento
        [stray] { $place } no pertenece a ningún movimiento
        [double-prime] { $place } forma una doble prima, que no tiene un significado establecido
        [no-count] { $place } no va seguido de un número entero
        [unclosed] { $place } no se cierra nunca
        [unopened] { $place } no cierra nada que esté abierto
        [stray-colon] { $place } no encaja en un conmutador ni en un conjugado
        [empty-part] { $place } necesita movimientos a ambos lados
        [hyphens] { $place } podría indicar el sentido antihorario o solo separar dos movimientos
        [repeat-or-rotation] { $place } podría indicar una repetición o una rotación
        [unclear-layers] { $place } indica capas distintas según la notación
        [too-deep] { $place } supera el límite de { $most } paréntesis anidados
        [too-many-moves] { $place } supera el límite de { $most } movimientos
    }
typed-read-back = Fila de arriba: { $top }. Fila del medio: { $middle }. Fila de abajo: { $bottom }.
typed-usual-letters = U es blanco, R rojo, F verde, D amarillo, L naranja y B azul
typed-symbol-is = { $symbol } es { $colour }
typed-legend = Se suponen los colores habituales: { $pairs }.
typed-no-faces = Nombra las caras con las letras U, R, F, D, L y B.
typed-no-order = { $text } no es un orden de caras. Indica U, R, F, D, L y B una vez cada una, como en ULFRBD.
typed-name-each-face = Hay que nombrar una vez cada una de las seis caras.
typed-faces-missing = Sin nombrar: { $missing }.
typed-faces-doubled = Más de una vez: { $doubled }.
layout-net-rows = las filas del cubo desplegado, una tras otra
layout-in-order = caras en el orden { $order }
layout-side-by-side = caras una al lado de otra en el orden { $order }
layout-in-columns = caras en columnas en el orden { $order }
layout-or-as = { $one } o como { $other }
typed-several-layouts = Estas casillas forman cubos distintos según se lean como { $ways }.
    .command-line = Indica cuál es con --order: las letras de las caras, como en --order ULFRBD, o --order net.
layout-net = un cubo desplegado con las caras en el orden { $order }
layout-rings-from-corner = caras sin centro en el orden { $order }, cada una en sentido horario desde la casilla superior izquierda
layout-rings-from-edge = caras sin centro en el orden { $order }, cada una en sentido horario desde la casilla superior del medio
layout-rows-without-centres = caras sin centro en el orden { $order }, cada una fila por fila
typed-usual-centres-assumed = Como no se indican los centros, se supone que el blanco está arriba y el verde delante.
typed-ordered-centres-assumed = Como no se indican los centros, se supone que el de la primera cara es el símbolo más bajo, y así sucesivamente.
layout-last-layer-rows = solo la última capa: la cara superior y luego las filas superiores de { $order }
layout-last-layer-from-above = solo la última capa, vista desde arriba
typed-front-centre-assumed = El centro frontal es una suposición. Si el tuyo es otro, termina con un giro de la cara superior.
typed-read-as-pieces = Leído como una lista de las piezas que hay en las posiciones { $order }.
typed-piece-miscount = Esta lista de piezas tiene { counted-edges } y { counted-corners }. Indica 12 aristas y luego 8 esquinas.
typed-unknowns-filled-in = { $count ->
        [one] La casilla marcada con «?» se dedujo de las demás.
       *[other] Las { $count } casillas marcadas con «?» se dedujeron de las demás.
    }
typed-unknowns-undecided = Encajan varios cubos, porque las demás casillas no determinan todas las marcadas con «?». Rellena algunas.
typed-unknowns-unfit = Ningún color para las casillas marcadas con «?» forma piezas reales, así que alguna de las otras está mal. Revísalas, o rellena todas las casillas para ver dónde está el error.
typed-other-size = Aquí hay { $count } casillas, como en un cubo { $size }x{ $size }x{ $size }. Solo se puede resolver el 3x3x3: indica sus 54 casillas.
typed-left-out = Se omite, por no ser parte del cubo: { $line }.
typed-read-as = Leído como { $how }.
typed-stands-in = { $symbol } sustituye al { $colour }, y se dibuja como { $letter }.
typed-mirror-image = Estos colores son los del cubo habitual vistos en un espejo. Si el tuyo es un cubo habitual, se leyó en espejo y los movimientos serían incorrectos.
typed-named-by-centres = Las letras no coinciden con los centros, así que cada casilla toma el nombre de su centro.
typed-stray = { $symbol } (casilla { $number })
typed-too-many-symbols = Un cubo tiene seis colores, pero aquí hay { $count } símbolos. Revisa { $strays }: faltan casillas de { $short }.
target-unreachable = Ese objetivo no se puede alcanzar con giros. { $fault }
target-from-solved = No se indicó ningún cubo, así que los movimientos parten de uno resuelto.
target-note = El objetivo: { $note }
target-other-centres = Los centros del objetivo ({ $centres }) no son los de este cubo ({ $held }), se sujete como se sujete. Indica el objetivo con las letras de las caras o con los colores de este cubo.
target-unreadable = El objetivo debe ser un cubo, unos movimientos o uno de estos: { $names }. { $failure }
typed-moves-for-cube = { $text } es demasiado corto para un cubo, que tiene 54 casillas.
    .command-line = Si son movimientos, pon --scramble delante.
typed-no-such-file = { $text } no es un cubo ni el nombre de un archivo que exista.
typed-nothing-found = No se encontró ningún cubo en { $text }. Indica 54 casillas con letras de caras, colores o seis símbolos cualesquiera, con las caras en el orden U R F D L B y cada una fila por fila.
typed-not-six-kinds = Estas 54 casillas no son de seis tipos, o hay otro texto entre ellas. Usa un símbolo para cada color y quita lo demás.
typed-several-cubes = Aquí están las casillas de { $count } cubos.
    .command-line = { one-cube-a-line }
typed-miscount = Aquí hay { $count ->
        [one] una casilla
       *[other] { $count } casillas
    }, pero un cubo tiene 54.
typed-odd-line = La línea o el argumento { $line } tiene { $count }.
typed-count-of = { $count } de { $symbol }
typed-uneven = Debería haber 9 de cada color, no { $counts }.
typed-give-all-faces = Indica las seis caras, con nueve casillas cada una.
typed-face-has = la cara { $face } tiene { $count }
typed-uneven-faces = Cada cara necesita 9 casillas, pero { $faces }.
typed-no-cube = No se indicó ningún cubo.
    .command-line = Indica sus 54 casillas como argumentos, con --file ARCHIVO o por la entrada estándar, o los movimientos de su mezcla con --scramble MOVIMIENTOS.

## Typing a cube face by face

interview-welcome =
    Sujeta el cubo como quieras, y recuerda que esa es la posición inicial.
    Escribe los nueve colores de cada cara, fila por fila, desde arriba a la izquierda:
    con sus nombres o con las letras W (blanco), Y (amarillo), R (rojo), O (naranja), G (verde) y B (azul).
    Escribe «{ word-undo }» para volver a la cara anterior. También puedes pegar un cubo entero en una línea.
interview-front = Empieza por la cara que mira hacia ti.
interview-right = Deja arriba la cara superior y gira todo el cubo para que la cara derecha quede delante.
interview-same-way = Gira todo el cubo otra vez en el mismo sentido.
interview-top = Gíralo así una vez más, hasta la posición inicial. Luego inclínalo para que la cara superior mire hacia ti.
interview-bottom = Inclínalo de vuelta a la posición inicial, y sigue en ese sentido hasta que la cara inferior mire hacia ti.
interview-from-start = { $face ->
        [front] Sujeta el cubo como al principio.
        [top] Sujeta el cubo como al principio, e inclínalo para que la cara superior mire hacia ti.
        [bottom] Sujeta el cubo como al principio, e inclínalo para que la cara inferior mire hacia ti.
       *[other] Sujeta el cubo como al principio y gíralo, dejando arriba la cara superior, hasta que la cara { face-adjective } quede delante.
    }
interview-face-number = Cara { $number } de 6.
interview-prompt = Cara { $face }
interview-ended = La entrada terminó antes de la cara { $face }. Empieza de nuevo, o indica el cubo como argumento.
interview-miscount = Una cara tiene 9 casillas, y has escrito { $count }. Escríbela otra vez, por favor.
typed-surplus = Con eso hay { $count } tipos de casilla, y un cubo tiene seis. Revisa { $strays }.
typed-word-on-face = { $word } en la cara { $face }
interview-other-words = Escribe esta cara con las mismas palabras que las demás, o repítela igual para dejarla así.
interview-review = Pulsa Enter para seguir, o escribe el nombre de una cara para corregirla
interview-faces = Las caras son frontal, derecha, trasera, izquierda, superior e inferior.
interview-you-typed = Has escrito:

## The page: the first screen

web-title = cubesight: resuelve tu cubo de Rubik
web-description = Muestra tu cubo de Rubik a la cámara y una voz te guiará para resolverlo.
web-headline = Resuelve tu cubo de Rubik, giro a giro
web-private = Todo ocurre en este dispositivo. Ninguna imagen sale de él.
web-step-show = Muestra cada cara a la cámara
web-step-check = Revisa los colores
web-step-turn = Sigue las flechas y la voz
web-scan = Escanear mi cubo
web-scan-new = Escanear otro cubo
web-carry-on = Continuar
web-carry-on-earlier = Continuar con un cubo anterior
web-timer = Medir mis tiempos
web-other-ways = ¿Sin cámara? ¿Lecciones? Más opciones

## The page: every screen

web-home = Volver al inicio
web-menu = Más
web-close = Cerrar
web-dismiss = Cerrar este mensaje
web-key = Tecla: { $key }
web-try-again = Reintentar
web-cancel = Cancelar

## The page: the cube

web-net = Tu cubo, desplegado
web-palette = Colores
web-solid = Tu cubo, como lo sujetas
web-way = Cómo girar todo el cubo
web-camera-far = La cámara está detrás del cubo
web-camera-near = La cámara está de tu lado
web-cure-before = Ahora
web-cure-after = Debe quedar así
web-on-top = arriba
web-facing-you = hacia ti
web-progress = Movimientos hechos
web-clock = El cronómetro

## The page: the camera

web-camera-waiting = Esperando a la cámara
web-camera-starting = Si se te pide permiso para usar la cámara, acepta.
web-switch-camera = Cambiar cámara
web-use-photos = Usar fotos
web-paint = Pintarlo
web-without-camera = Seguir sin la cámara
web-watch = Seguir mis giros con la cámara
web-camera-refused = La cámara está bloqueada para esta página. Permítela en los ajustes que hay junto a la dirección de la página, e inténtalo otra vez.
web-camera-missing = No se encontró ninguna cámara. Conecta una, o sigue sin ella.
web-camera-busy = No se pudo iniciar la cámara. Cierra cualquier otra aplicación o pestaña que la use, e inténtalo otra vez.
web-camera-unplugged = La cámara se ha detenido. Vuelve a conectarla. No se ha perdido nada.
web-camera-insecure = Los navegadores solo permiten usar la cámara en páginas cuya dirección empieza por https. Abre esa dirección, o sigue sin cámara.
web-camera-silent = La cámara no da imagen. Destápala, o elige otra.

## The page: photos, videos and files

web-reading = Leyendo tus imágenes
web-unsure = Aún tengo dudas sobre este cubo
web-add-photos = Añadir fotos
web-use-camera = Usar la cámara
web-learn-colours = Aprender estos colores
web-no-answer = Nada de esto
web-photo-unreadable = El archivo { $name } está dañado, o no es una imagen que este navegador pueda abrir. Usa un JPEG o un PNG.
web-photo-heic = Este navegador no puede abrir { $name }. Guarda la foto como JPEG, o abre esta página en Safari.
web-photo-huge = { $name } tiene más de { $most } megapíxeles. Usa una copia más pequeña.
web-video-unreadable = El archivo { $name } está dañado, o no es un video que este navegador pueda reproducir. Usa fotos o un MP4.
web-video-long = { $name } dura más de { $most } minutos. Recórtalo y deja solo la parte en que se ve el cubo.
web-file-huge = { $name } ocupa más de { $most } MiB, y no es una foto ni un video. Elige otro archivo.
web-file-unreadable = No se pudo abrir { $name }. Si es una carpeta, elige las fotos que contiene.
web-too-many-files = Son más de { $most } archivos. Basta con seis fotos, una de cada cara.

## The page: the menu

web-this-cube = Este cubo
web-share = Copiar un enlace a este cubo
web-link = Enlace
web-link-copied = Enlace copiado.
web-link-to-copy = Aquí tienes el enlace para copiarlo.
web-ways-in = Dame un cubo
web-photos = Elegir fotos o un video
web-photos-note = Una foto de cada cara, en cualquier orden.
web-paint-cube = Pintar sus colores a mano
web-paste = Escribir o pegar un cubo
web-paste-how = Los colores de sus seis caras, una mezcla o un enlace
web-paste-read = Leerlo
web-calibrate = Enséñame otros colores
web-calibrate-how = Muéstrame cada cara de tu cubo y recordaré sus colores.
web-calibrate-names = ¿Cómo llamas a sus seis colores? Puedes dejarlo vacío.
web-calibrate-all-or-none = Pon nombre a los seis colores, o a ninguno.
web-calibrate-start = Iniciar la cámara
web-colour-number = Color { $number }
web-learn = Aprende a resolverlo tú
web-learn-how = Te explico cada etapa con tu propio cubo. Luego lo intentas tú, y te doy una pista siempre que la pidas.
web-lesson = Qué aprender
web-pupil = ¿Quién va a aprender? Puedes dejarlo vacío.
web-learn-this = Aprender con este cubo
web-learn-scan = Escanear un cubo y aprender
web-drill = Repasar
web-drill-note = Practica el caso que más te cuesta.
web-save-lessons = Guardar lo aprendido
web-settings = Ajustes
web-language = Idioma
web-method = Cómo resolverlo
web-camera = Cámara
web-camera-front = La frontal
web-camera-rear = La trasera
web-speak = Hablar en voz alta
web-voice = Voz
web-voice-any = Una de este dispositivo
web-voice-is-online = { $name } (en línea: su fabricante recibe las frases)
web-rate = Velocidad de la voz
web-rate-slow = Lenta
web-rate-usual = Normal
web-rate-fast = Rápida
web-rate-own = { $rate } palabras por minuto
web-letters = Letras sobre los colores
web-files = Guardar y abrir
web-open = Abrir un archivo
web-open-note = Un cubo, tu progreso, colores, ajustes o tus propios algoritmos, también del programa cubesight. O tiempos de csTimer o Twisty Timer.
web-save-cube = Guardar este cubo
web-save-place = Guardar mi progreso
web-save-profile = Guardar mis colores
web-save-times = Guardar mis tiempos
web-save-settings = Guardar los ajustes
web-forget-colours = Olvidar mis colores
web-forget-all = Olvidar todo
web-forget-sure = ¿Olvidar tus cubos sin terminar, tiempos, colores y ajustes en este dispositivo?

## The page: trouble

web-no-voice = Este navegador no tiene ninguna voz en español, así que guíate por la pantalla.
web-only-online = Este navegador solo tiene voces en línea para el español. Para usar una, elígela en los ajustes.
web-voice-blocked = El navegador necesita un toque antes de hablar.
web-hear = Hablar
web-storage-failed = El almacenamiento de este navegador está lleno o bloqueado, así que al recargar perderías tu progreso. Puedes seguir, y guardarlo como archivo en el menú «Más».
web-crashed = Algo salió mal y tuve que empezar de nuevo. Tu cubo se conserva.
web-old-browser = Esta página necesita JavaScript y un navegador de 2024 o posterior. Actualiza el tuyo, o abre la página en otro.
web-unloaded = Una parte de la página no se cargó. Revisa tu conexión.
