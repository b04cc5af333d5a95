# Brazilian Portuguese. Model-translated, and not yet checked by native speakers.

## The language itself

language-name = Português
gap-between-sentences = {" "}
gap-in-a-list = {", "}
thousands = { $thousands }.{ $rest }
size-megabytes = { $megabytes } MB
size-gigabytes = { $whole },{ $hundredths } GB
list-or = { AS($others, $form) } ou { AS($last, $form) }
list-and = { AS($others, $form) } e { AS($last, $form) }

words-white = branco, branca, brancos, brancas
words-red = vermelho, vermelha, vermelhos, vermelhas, encarnado, encarnada
words-green = verde, verdes
words-yellow = amarelo, amarela, amarelos, amarelas
words-orange = laranja, laranjas, alaranjado, alaranjada, alaranjados, alaranjadas, laranjado, laranjada
words-blue = azul, azuis
words-top = topo, cima, superior
words-right = direita, direito
words-front = frente, frontal, dianteira
words-bottom = base, baixo, embaixo, inferior
words-left = esquerda, esquerdo
words-back = trás, tras, atrás, atras, traseira, traseiro, posterior, costas
word-undo = desfazer

espeak-voice = pt-br
# English names, which it would read by Portuguese rules.
espeak-spellings = righty=ráiti lefty=léfti headlights=rédlaits roundabout=ráundabaut cubesight=kiubsáit

## Grammar and the cube's parts

# Forms of a colour: "" (the noun, and the masculine adjective), f, mp and fp (feminine, masculine plural, feminine plural),
# and kind (a key: usual or own). Of a face: "" (the noun) and de (do topo). Of cycle-route: onward (another leg follows).
# Glossary: layer camada, face face, side lado, edge aresta, corner quina, centre centro, sticker adesivo, top topo,
# bottom base, move movimento, turn giro, half turn meia-volta, prime linha, sequence sequência, slot lugar (a CFOP pair's: slot),
# flip inverter, twist torcer, set-up preparação, grip pegada, scramble embaralhamento, scan escanear and leitura, stage etapa.
# Aresta and quina are both feminine, so one sentence agrees with either. The cubers' "meio" would clash with "camada do meio".
# Singulars are [1], not [one]: that takes 0 too, and people say "0 movimentos".

moves = { $count ->
        [1] 1 movimento
       *[other] { $count } movimentos
    }
colour = { $colour ->
       *[white] { $form ->
            [kind] usual
           *[other] branc{ colour-ending }
        }
        [red] { $form ->
            [kind] usual
           *[other] vermelh{ colour-ending }
        }
        [green] { $form ->
            [kind] usual
            [mp] verdes
            [fp] verdes
           *[other] verde
        }
        [yellow] { $form ->
            [kind] usual
           *[other] amarel{ colour-ending }
        }
        [orange] { $form ->
            [kind] usual
           *[other] laranja
        }
        [blue] { $form ->
            [kind] usual
            [mp] azuis
            [fp] azuis
           *[other] azul
        }
    }
colour-ending = { $form ->
        [f] a
        [mp] os
        [fp] as
       *[other] o
    }
# The name can't agree, so it follows "na cor" wherever it would have to.
own-colour = { $form ->
        [kind] own
        [f] na cor { $name }
        [mp] na cor { $name }
        [fp] na cor { $name }
       *[other] { $name }
    }
unusual-colour = { $colour ->
       *[black] preto
        [grey] cinza
        [brown] marrom
        [purple] roxo
        [lilac] lilás
        [pink] rosa
        [magenta] magenta
        [turquoise] turquesa
        [light-blue] azul-claro
        [mint] menta
        [peach] pêssego
        [cream] creme
        [dark-red] vinho
        [dark-green] verde-escuro
        [olive] oliva
    }
face = { $form ->
        [de] { of-face }
       *[other] { $face ->
           *[top] topo
            [right] direita
            [front] frente
            [bottom] base
            [left] esquerda
            [back] trás
        }
    }
of-face = { $face ->
       *[top] do topo
        [right] da direita
        [front] da frente
        [bottom] da base
        [left] da esquerda
        [back] de trás
    }
# Feminine: it follows posição, aresta or quina.
place = { $place ->
       *[top-front-right] superior frontal direita
        [top-front-left] superior frontal esquerda
        [top-front] superior frontal
        [top-back-right] superior traseira direita
        [top-back-left] superior traseira esquerda
        [top-back] superior traseira
        [top-right] superior direita
        [top-left] superior esquerda
        [top] superior
        [bottom-front-right] inferior frontal direita
        [bottom-front-left] inferior frontal esquerda
        [bottom-front] inferior frontal
        [bottom-back-right] inferior traseira direita
        [bottom-back-left] inferior traseira esquerda
        [bottom-back] inferior traseira
        [bottom-right] inferior direita
        [bottom-left] inferior esquerda
        [bottom] inferior
        [front-right] frontal direita
        [front-left] frontal esquerda
        [front] frontal
        [back-right] traseira direita
        [back-left] traseira esquerda
        [back] traseira
        [right] direita
        [left] esquerda
    }
on-face = { $face ->
       *[top] em cima
        [right] à direita
        [front] na frente
        [bottom] embaixo
        [left] à esquerda
        [back] atrás
    }
# With an owner's name among them, the colours make a compound, which needs no agreement.
corner-by-colours = quina { AS($first, "kind") ->
        [own] { corner-compound }
       *[usual] { AS($second, "kind") ->
            [own] { corner-compound }
           *[usual] { AS($third, "kind") ->
                [own] { corner-compound }
               *[usual] { AS($first, "f") }, { AS($second, "f") } e { AS($third, "f") }
            }
        }
    }
corner-compound = { $first }-{ $second }-{ $third }
edge-by-colours = aresta { AS($first, "kind") ->
        [own] { $first }-{ $second }
       *[usual] { AS($second, "kind") ->
            [own] { $first }-{ $second }
           *[usual] { AS($first, "f") } e { AS($second, "f") }
        }
    }
colour-on-face = o { $colour } { on-face }

## The beginner's method

beginner-goal-cross = Faça uma cruz { AS($first, "f") } na base, com cada aresta combinando com o centro ao lado.
beginner-goal-corners = Encaixe as quatro quinas { AS($first, "fp") }, para completar a camada da base.
beginner-goal-middle = Encaixe as quatro arestas do meio, para completar duas camadas.
beginner-goal-last-cross = Faça uma cruz { AS($last, "f") } no topo. Os lados dela ainda não precisam combinar.
beginner-goal-last-face = Deixe a face do topo toda { AS($last, "f") }.
beginner-goal-last-corners = Coloque as quatro quinas { AS($last, "fp") } nos seus lugares.
beginner-goal-last-edges = Coloque as quatro arestas { AS($last, "fp") } nos seus lugares, para completar o cubo.
beginner-align-cross = Gire a base até a cruz combinar com os centros.
beginner-make-room = Gire o topo até não ficar nenhuma pétala na frente. Isso abre espaço para a { $piece1 }.
beginner-spare-done = Leve a { $piece1 } para a frente do topo, onde não há aresta pronta embaixo dela.
beginner-to-middle = A { $piece1 } está com o { $first } de lado. Primeiro leve-a para a camada do meio.
beginner-lift-from-bottom = Tire a { $piece1 } da base e suba com ela, para formar uma pétala.
beginner-lift-from-middle = Tire a { $piece1 } da camada do meio e suba com ela, para formar uma pétala.
beginner-put-back = A { $piece1 } está a salvo. Agora gire a frente de volta, para devolver a { $piece2 } ao lugar.
beginner-match-petal = Gire o topo até a { $piece1 } combinar com o centro da frente.
beginner-petal-down = Desça a { $piece1 } para a cruz.
beginner-corner-out = A { $piece1 } está presa na base, na frente à direita. Traga-a para cima.
beginner-corner-above = Gire o topo até a { $piece1 } ficar acima do lugar dela, na frente à direita.
beginner-corner-right = A { $piece1 } está acima do lugar dela, com o { $first } virado para a direita. Encaixe-a.
beginner-corner-left = A { $piece1 } está acima do lugar dela, com o { $first } virado para a esquerda. Encaixe-a.
beginner-corner-up = A { $piece1 } está acima do lugar dela, com o { $first } virado para cima. É preciso fazer a sequência três vezes. Esta é a primeira.
beginner-corner-again = Esta é a segunda vez para a { $piece1 }.
beginner-corner-last = A terceira vez encaixa a { $piece1 }.
beginner-edge-out = A { $piece1 } está presa na frente à direita. Tire a quina que está embaixo dela.
beginner-edge-match = Gire o topo até a { $piece1 } combinar com o centro da frente.
beginner-edge-away-left = O lugar da { $piece1 } é à direita, então afaste-a para a esquerda.
beginner-edge-away-right = O lugar da { $piece1 } é à esquerda, então afaste-a para a direita.
beginner-edge-right = Tire a quina da frente à direita, para ela ir buscar a { $piece1 }.
beginner-edge-left = Tire a quina da frente à esquerda, para ela ir buscar a { $piece1 }.
beginner-corner-back = Devolva a { $piece2 } ao lugar com a outra mão. A { $piece1 } vai junto.
beginner-dot = Nenhuma aresta tem o { $last } para cima: isso é um ponto. A sequência transforma o ponto em gancho.
beginner-hook = As arestas { AS($last, "fp") } formam um gancho. Deixe as pontas dele atrás e à esquerda, e a sequência o transforma em linha.
beginner-line = As arestas { AS($last, "fp") } formam uma linha. Deixe-a deitada, da esquerda para a direita, e a sequência a transforma em cruz.
beginner-fish = Uma quina tem o { $last } para cima: isso é um peixinho. Deixe a cabeça dele na frente à esquerda. A quina da frente à direita mostra o { $last } para você.
beginner-other-fish = Uma quina tem o { $last } para cima: isso é um peixinho, mas do outro tipo. Deixe a cabeça dele atrás à direita.
beginner-two-corners = Duas quinas têm o { $last } para cima. Segure o cubo de modo que a quina da frente à esquerda mostre o { $last } para você, e faça um peixinho.
beginner-no-corner = Nenhuma quina tem o { $last } para cima. Segure o cubo de modo que a quina da frente à esquerda tenha o { $last } virado para a esquerda, e faça um peixinho.
beginner-align-corners = Gire o topo até as quinas combinarem com os lados.
beginner-headlights = Duas quinas mostram a mesma cor no mesmo lado, como faróis. Deixe-as atrás.
beginner-no-headlights = Nenhum lado tem duas quinas da mesma cor. A sequência forma um par assim.
beginner-no-side = Nenhum lado está pronto. A sequência completa um.
beginner-one-side = Um lado está pronto. Deixe-o atrás e faça um rodízio com as outras três arestas.
beginner-macro-righty = Tira ou encaixa a quina da base que fica na frente à direita. Mão direita: sobe, empurra, desce, volta.
beginner-macro-lefty = É o righty no espelho, para a frente à esquerda. Mão esquerda: sobe, empurra, desce, volta.
beginner-macro-sandwich = Inverte duas arestas do topo. É o righty entre dois giros da frente.
beginner-macro-sune = Torce três quinas do topo. A direita sobe e desce duas vezes, enquanto o topo dá uma volta inteira.
beginner-macro-anti-sune = É o Sune de trás para a frente, para o outro peixinho.
beginner-macro-headlights = Faz um rodízio com três quinas do topo, sem desmanchar a face do topo.
beginner-macro-roundabout = Faz um rodízio com três arestas do topo, sem mexer na de trás.

## CFOP

cfop-goal-cross = Faça a cruz { AS($first, "f") } na base, com o mínimo de giros que conseguir.
cfop-goal-first-pair = Junte qualquer quina { AS($first, "f") } com a aresta do meio correspondente e encaixe as duas de uma vez.
cfop-goal-next-pair = Junte outra quina { AS($first, "f") } com a aresta dela e encaixe as duas.
cfop-goal-last-pair = Encaixe o último par, para completar duas camadas.
cfop-goal-oll = Deixe a face do topo toda { AS($last, "f") }, com uma só sequência.
cfop-goal-pll = Coloque cada peça da camada do topo no seu lugar, com uma só sequência.
cfop-cross = Este é um dos caminhos mais curtos para a cruz { AS($first, "f") }.
cfop-take-out = A { $piece1 } está no slot de outro par, que fica na frente à direita. Tire-a de lá.
cfop-join = Com o slot delas na frente à direita, prepare a { $piece1 } e a { $piece2 }.
cfop-insert = Encaixe a { $piece1 } e a { $piece2 } no slot delas, na frente à direita.
cfop-align-case = Gire o topo até o caso ficar na posição que a sequência pede.
cfop-oll = Vire para cima todos os adesivos { AS($last, "mp") }.
cfop-pll = Leve as peças { AS($last, "fp") } para os seus lugares.
cfop-align-layer = Gire o topo até ele combinar com o resto.
cfop-oll-dot = Para um topo sem nenhuma aresta certa: um ponto.
cfop-oll-line = Para um topo com duas arestas opostas certas: uma linha.
cfop-oll-hook = Para um topo com duas arestas vizinhas certas: um gancho.
cfop-oll-cross = Para um topo com as quatro arestas certas: uma cruz.
cfop-pll-edges = Para uma camada em que as quinas combinam nos quatro lados.
cfop-pll-adjacent = Para uma camada em que as quinas combinam em um lado.
cfop-pll-diagonal = Para uma camada em que as quinas não combinam em nenhum lado.

## The command line

label-unsure = Sem certeza:
label-error = erro:
output-failed = Não foi possível escrever o resultado: { $error }. Envie a saída para outro lugar.
profile-done-without = Em vez disso, serão usadas as cores padrão.
no-such-colour = Este cubo não tem a cor "{ $wanted }".
    .command-line = Use --first-colour com { $known }.
scan-file-unsettled = Não dá para saber qual é o cubo usando só { $name }: a leitura ficou em aberto.
    .command-line = Complete-a com `cubesight scan { $file }` e mais fotos, ou com --camera.
# These and page-pasted stand in for a file's name, so that is always an object, after no preposition that contracts.
source-arguments = os argumentos
source-standard-input = a entrada padrão
typed-is-picture = Ao ler { $name }, encontrei uma imagem, e não texto.
    .command-line = Leia fotos com `cubesight scan`.
typed-is-video = Ao ler { $name }, encontrei um vídeo, e não texto.
    .command-line = Salve-o e passe o arquivo para `cubesight scan`.
source-unreadable = Não foi possível ler { $name }: { $error }. Informe o cubo de outra forma.
cube-file-unreadable = Não foi possível ler { $path }: { $cause }. Indique um arquivo de texto que contenha o cubo.
cause-folder = é uma pasta
cause-no-such-file = esse arquivo não existe
batch-line-too-long = A linha tem mais de { $most } MiB. Coloque um cubo em cada linha.
batch-no-threads = Não foi possível iniciar { $workers ->
        [1] 1 thread
       *[other] { $workers } threads
    }: { $error }. Diminua --threads.
batch-worker-failed = Uma thread de trabalho falhou. Por favor, relate este erro.
resume-with-cube = --resume continua com o último cubo. Use a opção ou informe um cubo, mas não os dois.
resume-is-possible = Há um guia inacabado, que você pode continuar com `cubesight guide --resume`.
recording-ended = A gravação acabou antes de o último movimento ser visto. O próximo era: { $next }
guide-stopped = Paramos aqui.
    .command-line = Para continuar deste ponto: cubesight guide --resume
scan-kept-good-one = { $path } contém uma leitura boa, por isso ela foi mantida e esta não foi salva.
    .command-line = Escolha outro nome ou acrescente --force para substituí-la.
scan-saved = A leitura foi salva em { $path }.
scan-pictures-saved = As imagens da leitura foram salvas em { $folder }.
man-written = { $count ->
        [1] 1 página gravada
       *[other] { $count } páginas gravadas
    } em { $folder }.
man-no-such-command = O comando "{ $name }" não existe. `cubesight --help` mostra a lista.

## Solutions in print

lesson-done = já está pronta
lesson-hold = Segure com o { $top } em cima e o { $front } na frente.
lesson-regrip = Segure com o { $top } em cima e o { $front } na frente ({ $rotations }).
lesson-macro = Macro { $name }:
lesson-looks-worse = Por enquanto o cubo parece pior. Continue: um passo mais adiante conserta isso.
report-solved = Este cubo está resolvido.
report-solvable = Este cubo tem solução.
report-facelets = Adesivos: { $facelets }
report-impossible = Este cubo não tem solução.
report-see-brackets = Veja os adesivos entre colchetes.
report-once-mended = Depois de consertado:
report-shows-pattern = O cubo já mostra o padrão: não é preciso girar nada.
report-no-turns = O cubo está resolvido: não é preciso girar nada.
report-length = { $pattern ->
        [yes] O padrão em { moves }
       *[no] Resolvido em { moves }
    }{ $proof ->
        [proved] , o mínimo possível:
        [unproved] , o melhor até agora, sem prova de que é o mínimo:
       *[none] :
    }
report-quarter-turns = Quartos de volta, contando cada meia-volta como dois: { $count }
report-alternatives = Outras soluções, a começar pela mais curta:
report-directions = Mantenha-o assim. Esquerda, direita, cima e baixo são do seu ponto de vista.
batch-no-turns = Não é preciso girar nada.
batch-unproved = Sem prova de que é o mínimo.
labelled = { $label }: { $text }

## Impossible cubes

piece-at-place = { $piece } (posição { $place })
fault-colour-twice = A { $piece } não pode existir: ela tem o { $colour } duas vezes.
fault-opposite-colours = A { $piece } não pode existir: o { $one } e o { $other } ficam em faces opostas.
fault-mirrored-corner = A { $piece } não pode existir: as cores dela estão na ordem contrária.
sticker-at-centre = o centro da face { AS($face, "de") }
sticker-at = o adesivo da linha { $row }, coluna { $column } da face { AS($face, "de") }
diagnosis-broken = Todas as peças existem, então o cubo provavelmente caiu ou foi desmontado. Antes de consertá-lo, confira se a leitura está certa.
diagnosis-no-correction = Nenhuma correção pequena faz o cubo ter solução. Compare cada face com o seu cubo e confira em que posição ela foi lida.
diagnosis-moved-stickers = Se o seu cubo está mesmo como foi lido, alguém trocou de lugar adesivos ou tampas dos centros.
fault-count = { $count ->
        [1] Há 1 adesivo { $colour } em vez de 9.
       *[other] Há { $count } adesivos { AS($colour, "mp") } em vez de 9.
    }
fault-opposite-centres = As quinas não combinam com os centros: dois centros opostos estão trocados.
fault-misplaced-centres = Os centros { AS($faces, "de") } não combinam com as peças em volta.
fault-twin-centres = { $count ->
        [2] Os centros { AS($faces, "de") } são ambos { AS($colour, "mp") }.
       *[other] Os centros { AS($faces, "de") } são todos { AS($colour, "mp") }.
    }
fault-doubled-piece = { $count ->
        [2] A { $piece } aparece duas vezes, nas posições { $places }.
       *[other] A { $piece } aparece { $count } vezes, nas posições { $places }.
    }
fault-twist = Uma quina está torcida, e nenhum giro desfaz isso.
fault-flip = Uma aresta está invertida, e nenhum giro desfaz isso.
fault-parity = Duas peças estão trocadas, e nenhum giro desfaz isso.
cure-twist = Torça a { $piece } um terço de volta no sentido { $clockwise ->
       *[yes] horário
        [no] anti-horário
    }, para ela ficar com { $result }.
cure-flip = Tire a { $piece } e encaixe-a de novo ao contrário, com { $result }.
cure-exchange = Troque a { $first } com a { $second }, de modo que a primeira fique com { $first_result } e a segunda com { $second_result }.
cure-caps = Neste caso, também dá para mudar de lugar as tampas de quatro centros: coloque { $caps }.
cure-caps-instead = Ou, se as tampas dos centros saírem, basta mudar quatro delas de lugar: coloque { $caps }.
cure-then-read-again = Depois disso, escaneie o cubo de novo.
cure-once-recapped = Se você mudar as tampas, a solução do cubo será outra:
misread-upside-down = de cabeça para baixo
misread-sideways = de lado
misread-mirrored = como no espelho, da direita para a esquerda
misread-last-row-first = da última linha para a primeira
misread-by-columns = coluna por coluna
misread-sideways-mirrored = de lado e como no espelho
put-right-clockwise = girada um quarto de volta no sentido horário
put-right-half-round = girada meia-volta
put-right-counterclockwise = girada um quarto de volta no sentido anti-horário
put-right-mirrored = espelhada de volta
correction-one-sticker = Será que { $place } é { $is }, e não { $was }? Nesse caso, o cubo tem solução.
correction-two-stickers = Será que { $first } é { $was_second }, e { $second } é { $was_first }? Trocando esses dois, o cubo tem solução.
correction-one-face = Será que a face { AS($face, "de") } foi lida { $cause }? Com ela { $correction }, o cubo tem solução.
correction-every-face = Será que todas as faces foram lidas { $cause }? Com cada uma { $correction }, o cubo tem solução.
correction-two-faces = Será que as faces { AS($one, "de") } e { AS($other, "de") } foram confundidas? Trocando as duas, o cubo tem solução.
face-put-right = a face { AS($face, "de") } { $correction }
correction-several-faces = Será que algumas faces foram lidas na posição errada? Com { $list }, o cubo tem solução.
correction-centres = Será que os centros são { $centres }? Nesse caso, o cubo tem solução.

## Photos and videos

folder-too-many = A pasta { $folder } tem mais de { $photo_limit } fotos. Coloque as do cubo em uma pasta só para elas.
folder-no-photos = A pasta { $folder } não tem fotos. Indique a pasta em que elas estão diretamente, ou o próprio arquivo de um vídeo.
photo-is-folder = { $path } é uma pasta. Indique as fotos que estão nela.
photo-empty = O arquivo { $path } está vazio. Copie ou baixe a foto de novo.
photo-heic = { $path } é uma foto HEIC ou AVIF.
photo-needs-converter = Para ler HEIC e AVIF, é preciso ter o programa heif-convert. { $system ->
        [windows] Coloque-o no PATH ou exporte essas fotos como JPEG.
       *[other] Instale-o com `{ $install }` ou exporte essas fotos como JPEG.
    }
photo-heic-no-codec = Não é possível ler { $path }, pois este heif-convert não tem o codec necessário. Exporte a foto como JPEG ou instale o codec: libheif-plugin-libde265 e libheif-plugin-dav1d no Debian e no Ubuntu, libheif-freeworld no Fedora.
photo-other-format = { $path } está no formato { $format }, que o cubesight não lê. Salve a imagem como JPEG ou PNG.
photo-piped = { $path } é um pipe, e de um pipe só dá para ler uma foto. Salve o vídeo ou a leitura e indique o arquivo.
photo-is-video = { $path } é um vídeo, e não uma foto.
    .command-line = Passe-o para `cubesight scan`.
photo-no-picture = { $path } não é uma imagem. Use fotos em arquivos JPEG, HEIC, PNG, WebP, AVIF, TIFF, GIF ou BMP.
photo-too-many-bytes = { $path } passa do limite de { $most } MB. { photo-save-smaller }
photo-too-many-pixels = { $path } tem { $width }x{ $height } pixels, e o limite é de { $most } megapixels. { photo-save-smaller }
photo-too-much-memory = Decodificar { $path } exigiria memória demais. { photo-save-smaller }
photo-cut-off = O arquivo { $path } está incompleto: falta o fim da imagem. Copie-o ou baixe-o de novo.
photo-undecodable = O arquivo { $path } está danificado ou é de um tipo raro ({ $error }). Copie-o de novo ou salve-o outra vez em um visualizador de imagens.
photo-colourless = { $path } é uma imagem em preto e branco. Use uma foto colorida.
photo-save-smaller = Salve uma cópia menor: 2.000 pixels de largura são mais que suficientes.
video-needs-ffmpeg = Para ler um vídeo, é preciso ter o programa ffmpeg. Instale-o com `{ $install }`.
video-ffmpeg-broken = Não foi possível iniciar o programa ffmpeg: { $error }. Instale-o de novo.
video-codec-missing = Não é possível ler { $path }, pois este ffmpeg não tem o codec { $codec }. Instale um ffmpeg completo (no Fedora, o do RPM Fusion) ou use fotos.
video-too-large = { $path } tem quadros maiores que 8K, que é o limite. Salve uma cópia menor.
video-piped = { $path } não é um arquivo, e não dá para ler um vídeo dali. Salve o vídeo e indique o arquivo.
video-cut-off = O arquivo { $path } está incompleto: falta o fim do vídeo. Copie-o ou grave-o de novo.
video-no-pictures = { $path } não contém imagens. Use um vídeo do cubo.
video-unreadable = Não foi possível ler { $path } como vídeo ({ $reason }). Copie-o de novo ou salve-o como MP4.

## The camera

camera-named-failure = { $name }: { $failure }
camera-sends = { $name } envia { $mode }.
camera-in-use = A câmera { $name } está em uso.
camera-allow = Permita o uso da câmera na janela que o macOS abriu.
camera-colourless = A imagem dela não tem cor, como a de uma câmera infravermelha, e por isso não serve para ler um cubo.
    .command-line = Escolha outra com --camera ou escaneie a partir de fotos.
camera-dark = A imagem dela está escura: abra a tampa ou acenda uma luz.
camera-burnt = A imagem dela está clara demais: desvie a câmera da luz.
camera-blurred = A imagem dela está borrada: limpe a lente ou ajuste o foco.
camera-mode = { $width }x{ $height } { $pixel_format } a { $rate ->
        [1] 1 quadro
       *[other] { $rate } quadros
    } por segundo
camera-crashes = A câmera falhou: o driver deu um erro inesperado. Desconecte-a e conecte-a de novo.
    .command-line = Ou escolha outra com --camera.
camera-none = Nenhuma câmera foi encontrada. Conecte uma. Sem câmera, escaneie fotos com `cubesight scan FOLDER` e omita `--watch` nos outros comandos.
camera-bare-sensor = A única câmera é um sensor bruto, como o IPU6 da Intel, cujas imagens só a libcamera consegue obter. Conecte uma webcam USB. Sem câmera, escaneie fotos com `cubesight scan FOLDER` e omita `--watch` nos outros comandos.
camera-no-such = A câmera "{ $asked }" não existe.
    .command-line = Use --camera com uma destas: { $cameras }.
camera-several = Várias câmeras correspondem a "{ $asked }".
    .command-line = Use --camera com um destes números: { $cameras }.
camera-forbidden = Você não tem permissão para usar a câmera. { $system ->
        [macos] Autorize o seu terminal em Ajustes do Sistema > Privacidade e Segurança > Câmera.
        [windows] Autorize os aplicativos da área de trabalho em Configurações > Privacidade e segurança > Câmera.
       *[linux] Entre no grupo video com `sudo usermod -aG video $USER` e faça login de novo.
    }
camera-busy = A câmera está ocupada por outro programa. Feche esse programa, que pode ser uma chamada de vídeo ou uma aba do navegador.
camera-unplugged = A câmera foi desconectada. Conecte-a de novo.
camera-stalled = A câmera travou e não envia imagens. Será que a tampa está fechada ou a chave de privacidade está ligada? Se não, desconecte-a e conecte-a de novo.
camera-covered = A câmera só vê preto. Será que a tampa está fechada? Se não, acenda uma luz.
camera-broken = A câmera envia imagens com defeito. Conecte-a direto no computador, sem hub, ou tente outro cabo.
camera-no-mode = A câmera não oferece imagens coloridas em MJPEG, YUYV, NV12 nem YU12.
    .command-line = Escolha outra com --camera ou escaneie a partir de fotos.
camera-failed = A câmera falhou ({ $text }). Desconecte-a e conecte-a de novo, ou escolha outra com --camera.

## Checking the computer

doctor-check = { doctor-topic }, { doctor-level }: { $message }
doctor-topic = { $topic ->
       *[camera] Câmera
        [display] Tela
        [voice] Voz
        [sound] Som
        [photos] Fotos
        [video] Vídeo
        [profiles] Perfis
        [tables] Tabelas
    }
doctor-level = { $level ->
       *[ok] ok
        [note] aviso
        [problem] problema
    }
doctor-sound = É possível tocar sons.
doctor-photos = As fotos HEIC e AVIF são lidas com { $converter }.
doctor-video = Os vídeos são lidos com { $ffmpeg }.
doctor-window = É possível abrir uma janela.
doctor-display-broken = Não foi possível acessar a tela. Verifique { $variable } ou, no Debian e no Ubuntu, execute `sudo apt install { $packages }`.
doctor-no-display = Não há tela gráfica, então as leituras são feitas no terminal. Para ter a janela, abra o programa em um ambiente gráfico.
doctor-voice = { $name } consegue falar.
doctor-natural-voice = `cubesight voice install` instala uma voz mais natural.
doctor-voice-untried = { $name } está disponível. Como não grava arquivos, não houve teste, e --audio não vai funcionar.
doctor-profile = "{ $name }" está em { $path }.
doctor-no-profile = Não há nenhum salvo, e a maioria dos cubos não precisa. Para cores incomuns, execute `cubesight calibrate`.
doctor-table = A tabela grande do método { $method } ({ $size }) está em { $place }.

## Stored files

damage-on-line = linha { $line }: { $cause }
damage-other-kind = é um arquivo de outro tipo
damage-scan-colours = as cores não são 54 letras entre W, Y, R, O, G e B
damage-scan-pictures = as imagens estão danificadas
scan-file-newer = Não é possível usar { $name }: é uma leitura salva na versão { $version }, e este cubesight só lê até a versão { $newest }. Atualize o cubesight.
scan-file-damaged = Não é possível usar { $name } como leitura salva: { $cause }.
    .command-line = Escaneie o cubo de novo com --save.
place-file-newer = Não é possível continuar usando { $name }: é um guia salvo na versão { $version }, e este cubesight só lê até a versão { $newest }. Nada foi alterado. Atualize o cubesight.
place-file-damaged = Não é possível usar { $name } para continuar um guia: { $cause }.
    .command-line = Escaneie o cubo como ele está agora com `cubesight scan`.
damage-no-such-version = a versão { $other } não existe
damage-slack = `slack` deve ficar entre 0.1 e 10
damage-scheme = `scheme` deve ter cada uma das letras W, R, G, Y, O e B uma vez
damage-rgb = `rgb` em [{ $table }] deve ter três números de 0 a 999
colour-name-unfit = "{ $name }" não serve como nome de cor, que deve começar com uma letra e ter no máximo { $longest_name } caracteres
colour-names-unfit = Não é possível usar estas cores: { $why }. Informe seis nomes diferentes.
colour-name-twice = duas cores se chamam "{ $name }"

## Files

camera-not-built = Este cubesight foi compilado sem suporte a câmera. Instale-o com os recursos padrão.
camera-waiting = Esperando a câmera.
camera-faces-kept = As faces já lidas estão guardadas.
camera-keys-work = As teclas continuam funcionando.
search-bounds = O cubo precisa de pelo menos { $at_least ->
        [1] 1 movimento
       *[other] { $at_least } movimentos
    }. A melhor solução até agora tem { $length }: { $best }
search-clock = Buscando há { $seconds } s. Ctrl-C fica com a melhor até agora.
file-missing = { $path } não existe. Confira o nome e a pasta.
file-forbidden = Você não tem permissão para ler { $path }. Confira as permissões.
file-unreadable = Não foi possível ler { $path }: { $error }. Confira o nome e o disco.
no-home-folder = Não há pasta pessoal. Defina { $variable } com uma pasta para os arquivos do cubesight.
output-named-twice = O arquivo { $path } foi indicado para duas saídas. Use um arquivo para cada uma.
output-unwritable = Não foi possível gravar { $path }: { $error }. Escolha um local que permita gravação e tenha espaço.
output-is-folder = { $path } é uma pasta. Indique um arquivo para gravar.
output-read-only = O arquivo { $path } é somente leitura e não foi alterado.
    .command-line = Escolha outro nome ou acrescente --force para substituí-lo.
output-newer = O arquivo { $path } é de um cubesight mais novo e não foi alterado.
    .command-line = Atualize o cubesight, escolha outro nome ou acrescente --force para substituí-lo.
output-other-kind = O arquivo { $path } não é { $kind ->
       *[scan] uma leitura salva
        [profile] um perfil legível
        [sound] um áudio criado pelo cubesight
        [table] uma tabela de tempos de treino
        [page] uma página do manual do cubesight
        [picture] uma imagem desenhada pelo cubesight
    }, e por isso não foi alterado.
    .command-line = Escolha outro nome ou acrescente --force para substituí-lo.
scan-file-too-large = Não é possível usar { $name }: são mais de { $most } MiB, o que é demais para uma leitura salva.
    .command-line = Escaneie o cubo de novo com --save.
place-none = Não há nenhum guia inacabado para continuar.
    .command-line = Comece um com `cubesight scan`.
place-unwritable = Não foi possível guardar o progresso do guia em { $path }: { $error }. Confira se a pasta permite gravação e tem espaço.
settings-too-large = O arquivo de configurações { $path } tem mais de { $most } KB. Corrija-o ou apague-o.
settings-read-only = O arquivo de configurações { $path } é somente leitura, por isso a configuração não foi guardada. Permita a gravação nele.
settings-unwritable = Não foi possível guardar a configuração em { $path }: { $error }. Confira essa pasta e o espaço livre.
settings-unknown-language = O idioma nas configurações é "{ $wanted }", mas deve ser { $known }. Enquanto isso, vale o do sistema.
settings-done-without = Enquanto isso, nenhuma configuração é usada.
settings-newer = O arquivo de configurações { $path } é da versão { $version }, e este cubesight lê a versão { $newest }. Atualize o cubesight.
settings-damaged = O arquivo de configurações { $path } tem um erro: { $cause }. Corrija ou apague essa linha.
practice-unreadable = Não foi possível ler { $path }: { $error }. Corrija isso ou defina XDG_DATA_HOME com outra pasta.
practice-newer = { $path } contém resultados no formato { $version }, e este cubesight conhece o formato { $newest }. O arquivo não foi alterado. Atualize o cubesight.
practice-unwritable = Não foi possível gravar { $path }: { $error }. Corrija isso ou defina XDG_DATA_HOME com outra pasta.
practice-damaged-lines = { $more ->
        [0] A linha { $first } de { $path } está ilegível e não será contada.
       *[other] A linha { $first } de { $path } e mais { $more } estão ilegíveis e não serão contadas.
    } Corrija ou apague o que está lá.

## Profiles

profile-built-in = As cores padrão não podem ser substituídas. Escolha outro nome.
profiles-unlistable = Não foi possível listar os perfis em { $folder }: { $error }.
profile-is-file = "{ $name }" é um arquivo, e não o nome de um perfil. Apague-o como qualquer outro arquivo.
profile-unremovable = Não foi possível remover { $path }: { $error }.
profile-included = O perfil "{ $name }" vem com o cubesight e não pode ser removido.
profile-name-unfit = "{ $name }" não serve como nome de perfil. Use até 100 letras, algarismos, espaços e hifens, ou indique um arquivo .toml.
profile-unreadable = Não foi possível ler o perfil { $path }: { $error }.
    .command-line = Escolha outro com --profile.
damage-empty = o arquivo está vazio
damage-too-large = o arquivo tem mais de { $most } KiB
profile-newer = O perfil { $path } é da versão { $version }, e este cubesight só lê a versão { $newest }. Ele não foi alterado. Atualize o cubesight.
    .command-line = Ou escolha outro com --profile.
profile-damaged = O perfil { $path } está danificado: { $cause }. Ele não foi alterado. Corrija-o, ou apague-o e calibre de novo.
    .command-line = Ou escolha outro com --profile.
profile-unknown = O perfil "{ $name }" não existe.
    .command-line = `cubesight profiles list` mostra os que existem, e `cubesight calibrate` cria um.
profile-removed = O arquivo { $path } foi removido.
profile-comes-with = vem com o cubesight
profiles-legend = * é o usado quando --profile não indica outro. `cubesight calibrate` grava "{ $default_name }".
profile-heading = Perfil "{ $name }" ({ $place })
profile-plotted = O gráfico está em { $path }.

## Instructions

# The layers are "do topo" and "da base", so that "cima" and "baixo" are only ever directions.
deed = { $layers ->
       *[outer] { $face ->
           *[top] a camada do topo
            [bottom] a camada da base
            [left] a camada do lado esquerdo
            [right] a camada do lado direito
            [front] a camada da frente
            [back] a camada de trás
        }
        [wide] as duas camadas { of-face }
        [slice] { $face ->
            [top] a camada do meio, entre o topo e a base,
            [right] a camada do meio, entre a direita e a esquerda,
           *[front] a camada do meio, logo atrás da face da frente,
        }
        [whole] o cubo inteiro
    } { way }
way = { $way ->
       *[left] para a sua esquerda
        [right] para a sua direita
        [up] para cima
        [down] para baixo
        [over-left] para a sua esquerda, como um volante
        [over-right] para a sua direita, como um volante
        [twice] duas vezes
    }
# A poor voice loses "baixo", so the verb says it too.
turn = { $way ->
        [down] Puxe { deed }.
       *[other] Gire { deed }.
    }
turned = Você girou { deed }.
# "Trás" alone would sound like a direction.
short-side = { $face ->
       *[top] topo
        [right] direita
        [front] frente
        [bottom] base
        [left] esquerda
        [back] traseira
    }
short-layers = { $layers ->
       *[outer] { short-side }
        [wide] { short-side } e meio
        [slice] meio
        [whole] cubo inteiro
    }
short-way = { $way ->
       *[left] para a esquerda
        [right] para a direita
        [up] para cima
        [down] para baixo
        [over-left] para a esquerda
        [over-right] para a direita
        [twice] duas vezes
    }
turn-label = { CAPITAL(short-layers) } { short-way }
turn-beat = { short-layers } { short-way }
turn-terse = { $layers ->
       *[outer] { CAPITAL(short-side) }
        [wide] { CAPITAL(short-side) } { $face ->
            [top] largo
           *[other] larga
        }
        [slice] { $face ->
            [bottom] Fatia do equador
            [left] Fatia do meio
           *[front] Fatia S
        }
    }{ $quarters ->
       *[1] {""}
        [2] , duas vezes
        [3] , linha
    }.
motion = { $way ->
       *[left] A fileira da frente vai para a sua esquerda.
        [right] A fileira da frente vai para a sua direita.
        [up] A coluna da frente sobe.
        [down] A coluna da frente desce.
        [over-right] A fileira do topo vai para a sua direita.
        [over-left] A fileira do topo vai para a sua esquerda.
        [twice] São dois quartos de volta, os dois para o mesmo lado.
    }
layer-by-colour = É a camada que tem o centro { $centre }.
two-steps = Faça em dois passos: um quarto de volta { way }, e depois mais um.
comes-to-top = { $face ->
        [top] O topo continua em cima
       *[other] A face { of-face } passa a ficar em cima
    }
comes-to-front = { $face ->
        [front] a frente continua virada para você
       *[other] a face { of-face } fica virada para você
    }
keep-holding = Continue segurando assim, com o centro { $top } em cima e o centro { $front } virado para você.
regrip = Vire o cubo inteiro: o centro { $top } fica em cima, e o centro { $front }, de frente para você.
regrip-terse = { CAPITAL($top) } em cima, { $front } na frente.
regrip-motion = { $top }, e { $front }.
stage-opening = { $stage }.
already-solved = O cubo já está resolvido.
stage-done-already = { $stage }. Esta já está pronta.
read-out-pattern = Agora o cubo deve estar mostrando o padrão.
read-out-solved = Esse foi o último giro. Agora o cubo deve estar resolvido.
read-out-solved-terse = Pronto.
stage-heading = Etapa { $number } de { $count }: { $name }
looks-worse = O cubo vai parecer pior antes de melhorar.
sequence-called = { $prime ->
        [yes] Esta sequência se chama { $name } linha.
       *[no] Esta sequência se chama { $name }.
    }
damage-parts-unfit = as partes não combinam entre si

## The guide

pace-paused = Em pausa. Aperte P para voltar a avançar automaticamente.
    .page-instead = Em pausa.
pace = { $seconds ->
        [1] Um movimento por segundo.
        [one] Um movimento a cada { $seconds } segundo.
       *[other] Um movimento a cada { $seconds } segundos.
    }
guide-help = Espaço avança, B volta, R repete, S vai mais devagar, W diz onde estamos, G diz como segurar, F descreve a face da frente, P liga ou pausa o avanço automático, o sinal de mais acelera, L ajuda se você se perder, e Q sai.
guide-ready = Tudo pronto? Aperte Espaço para começar.
    .page-instead = Toque em Pronto para começar.
guide-or-hold-it = Ou só segure o cubo desse jeito, onde eu possa ver.
guide-matches = O seu cubo está igual? Se estiver, aperte Espaço.
    .page-instead = O seu cubo está igual?
guide-else-look = Se não estiver, aperte L, e eu olho para ele com a câmera.
    .page-instead = Se não estiver, escolha Me perdi no menu, e eu olho para ele com a câmera.
guide-else-scan = Se estiver diferente, estes movimentos não vão resolvê-lo: aperte Q e escaneie o cubo de novo.
    .command-line = O comando é `cubesight scan`.
guide-far-row = No topo, a fileira mais longe de você deve ser { $row }.
guide-count = { $count }.
guide-slower = Mais devagar, explicando melhor cada movimento. O sinal de mais volta ao ritmo normal.
    .page-instead = Mais devagar, explicando melhor cada movimento.
guide-usual-pace = De volta ao ritmo normal.
guide-one-moment = Um momento. Estou calculando o próximo movimento.
guide-new-plan-starts = Estes movimentos começam aqui, então não dá para voltar mais.
guide-by-macro = Uma macro de cada vez.
guide-by-move = Um movimento de cada vez.
guide-first-step = Este é o primeiro passo.
guide-back-one-move = Voltamos um movimento. Se você já o fez, desfaça assim: { $undo } Agora, de novo.
guide-back-one-step = Voltamos um passo.
job-back = voltar
job-pause = pausar
    .page-instead = parar o avanço
job-play = seguir
    .page-instead = avanço automático
key-space = Espaço
job-next = próximo
job-grip = pegada
    .page-instead = como eu seguro?
job-front-face = frente
    .page-instead = como deve estar a frente?
job-slower = devagar
job-faster = acelerar
job-where = onde estamos?
job-ready = pronto
job-matches = está igual
job-skip-check = não conferir
job-move-or-macro = giro ou macro
    .page-instead = alternar entre movimentos e sequências inteiras
guide-front-face = A face da frente deve estar assim, da esquerda para a direita: fileira de cima, { $top }; fileira do meio, { $middle }; fileira de baixo, { $bottom }.
guide-solved = Resolvido! { $moves } em { $time }.
guide-should-be-solved = Esse foi o último movimento. Agora o cubo deve estar resolvido.
guide-tally = { $moves } em { $time }.
guide-done = Pronto: { $moves } em { $time }.
guide-last-move = Esse foi o último movimento.
minutes = { $minutes ->
        [1] 1 minuto
       *[other] { $minutes } minutos
    }
seconds = { $seconds ->
        [1] 1 segundo
       *[other] { $seconds } segundos
    }

## The coach

coach-lost = Não sei mais como o cubo está.
coach-stop-turning = Pare de girar as camadas.
coach-taken-back = Opa, isso desfez o giro que você tinha acabado de fazer.
coach-go-back = Vamos voltar.
coach-new-grip = Do jeito que você está segurando agora:
coach-hidden-turn = Esse giro eu não consigo ver. Depois dele, vire o cubo inteiro para me mostrar { $side }.
coach-should-be-it = Deve ser isso.
coach-one-more-side = Para ter certeza, continue virando no mesmo sentido e me mostre outro lado.
coach-some-wrong-turn = Opa, não foi esse o giro que eu pedi.
coach-unsure = Não tenho certeza do que foi girado.
coach-slip = Opa, giro errado, mas não tem problema.
coach-earlier-slip = Opa, um giro anterior saiu errado, mas não tem problema.
coach-unknown-slip = Opa, algum giro saiu errado, mas não tem problema.
coach-skipped = Opa, ficou faltando um movimento.
coach-misled = Desculpe, o erro foi meu. Você fez o que eu disse, mas eu confundi a sua esquerda com a sua direita.
coach-undone = Isso, já está desfeito.
coach-other-cube = Estes movimentos não são para esse cubo.
coach-rest-of-move = Quase lá. Veja o que falta.
coach-way-back = Este é o caminho de volta.
coach-new-solution = Aqui vai uma nova solução.
coach-back-to-before = Voltamos para antes do giro errado.
coach-when-done = Depois de fazer isso:
coach-checking = Antes de continuar, vou conferir o cubo.
coach-hold-up = Mostre o cubo para a câmera, segurando pelas laterais.
coach-as-left = O cubo está como você deixou.
coach-turned-since = Mexeram no cubo depois que você saiu, então vamos continuar de como ele está agora.
coach-found = Já sei de novo como ele está.
coach-out-of-sight = Não estou vendo o cubo. Mostre-o para a câmera, segurando pelas laterais.
coach-still-due = Pelo que estou vendo, ainda falta este movimento.
coach-if-made = Se você já fez o movimento, vire o cubo inteiro para me mostrar { $side }.
side-wanted = { $side ->
       *[any] outro lado
        [left] o lado esquerdo
        [right] o lado direito
        [top] o topo
        [bottom] a base
    }
coach-show-side = Vire o cubo inteiro para me mostrar { $side }.
coach-scan-again = Vamos escanear o cubo como ele está agora.
coach-back-to-guide = De volta ao guia.
job-lost = me perdi

## Following

follow-go-ahead = Gire o cubo como quiser. Estou anotando tudo.
follow-why-another-side = Assim eu posso ter certeza do último giro. Ou aperte Enter de novo para terminar agora.
follow-summary = { $count ->
        [0] Não vi nenhum giro.
        [1] 1 movimento, anotado com o centro { $top } em cima e o centro { $front } na frente:
       *[other] { $count } movimentos, anotados com o centro { $top } em cima e o centro { $front } na frente:
    }
follow-no-cube = O cubo não foi encontrado em nenhum momento. Ele precisa estar bem à vista e ocupar pelo menos um décimo da largura da imagem.
follow-other-cube = O primeiro cubo que aparece, na marca de { $seconds } s, não é o que foi informado. Confira o cubo inicial ou escaneie-o de novo.
follow-cut = O vídeo dá um salto na marca de { $seconds } s, e o cubo já não é o mesmo. Os movimentos anotados vão até ali. Acompanhe cada trecho separadamente.
follow-out-of-sight = O cubo sumiu de vista na marca de { $seconds } s e pode ter sido girado sem que eu visse. Mantenha-o à vista até o fim.
follow-lost = Perto da marca de { $seconds } s, os adesivos deixam de combinar com os movimentos, por isso os anotados vão até ali. Gire mais devagar ou mostre duas faces ao mesmo tempo.
follow-last-turn-unclear = Não deu para ver bem o último giro. No fim, mostre outro lado do cubo.

## The start screen

start-headline = O que você quer fazer?
menu-choice = { $key }: { $title }.
start-solve = Resolver meu cubo
start-solve-note = Mostre o cubo para a câmera e siga um movimento de cada vez.
start-carry-on = { $is_latest ->
       *[yes] Continuar
        [no] Continuar com um cubo anterior
    }
start-left-guide = Movimentos feitos: { $done } de { $all }.
start-left-cube = { $is_solvable ->
       *[yes] Já conheço o cubo inteiro.
        [no] O cubo ainda precisa ser consertado.
    }
start-left-faces = Já conheço { $count } das 6 faces.
start-left-lesson = Há uma aula em andamento.
start-learn = Aprender a resolver
start-learn-note = Tente cada etapa por conta própria, com dicas quando pedir.
start-drill = Praticar
start-drill-note = Tente o caso que você mais erra.
start-timer = Cronometrar
start-timer-note = Embaralhamentos, cronômetro e suas médias, por tecla ou câmera.
start-paint = Pintar meu cubo
start-paint-note = Informe as cores à mão, sem câmera.
start-calibrate = Calibrar
start-calibrate-note = Me ensine um cubo de cores incomuns.
start-camera = Trocar de câmera
start-camera-named = Em uso: { $name }.
start-any-camera = Em uso: a primeira que funcionar, de um total de { $count }.
start-no-camera = Nenhuma foi encontrada.
start-voice = { $is_on ->
       *[yes] Desligar a voz
        [no] Ligar a voz
    }
start-voice-note = Fala: { $voice }.
start-language = Trocar de idioma
start-unattended = A tela inicial precisa de uma pessoa diante de um monitor ou terminal.
    .command-line = Para scripts, veja `cubesight --help`.
job-choose = escolher
job-take-choice = abrir
job-start-screen = tela inicial

## Checking and painting the cube

review-check = Este é o seu cubo? Para corrigir um adesivo, clique nele ou aperte C. Senão, eu continuo daqui a pouco.
    .page-instead = Este é o seu cubo? Para corrigir um adesivo, toque nele. Senão, eu continuo daqui a pouco.
check-headline = Este é o seu cubo?
check-detail = Para corrigir um adesivo, toque nele.
job-go-on = continuar
job-paint = pintar à mão
job-rub-out = apagar
job-turn-face = girar esta face
job-use-camera = usar a câmera
paint-sticker = Na face { AS($face, "f") }, qual é a cor do adesivo { $cell }?
paint-given = { CAPITAL($colour) }.
paint-next = Agora o { $cell }.
paint-face-turned = As cores desta face giraram um quarto de volta no sentido horário.
paint-whole = O cubo está completo. Aperte Enter para continuar.
    .page-instead = O cubo está completo, então você pode continuar.
paint-unreal = Nenhum cubo de verdade tem as cores assim.
paint-instead = Para informar as cores à mão, aperte P.

## Putting a cube right

job-scan-again = reescanear
cure-then-show = Depois, me mostre a face { AS($centre, "f") }.
cure-then-press = Depois, aperte Enter.
    .page-instead = Depois, toque em Feito.
cure-show-or-press = Me mostre a face { AS($centre, "f") }, para eu conferir. Ou aperte Enter de novo para continuar sem conferir.
    .page-instead = Me mostre a face { AS($centre, "f") }, para eu conferir. Ou toque em Feito de novo para continuar sem conferir.
cure-done = Muito bem. Agora o cubo tem solução.
cure-one-more = Muito bem. Falta mais uma coisa.
cure-not-yet = Ainda não está certo.
cure-rescan = Vamos olhar o cubo inteiro de novo.

## The end, and carrying on

job-another-cube = outro cubo
another-cube = Para outro cubo, aperte A.
    .page-instead = {""}
journey-stopped = Paramos aqui. Nada foi perdido.
    .command-line = Para continuar, execute `cubesight`.
resume-earlier = Há também um cubo anterior inacabado.
    .command-line = Para continuar com ele: cubesight guide --resume={ $number }
place-not-yet = Ainda não foi encontrada uma solução para o cubo que você deixou.
    .command-line = Para continuar com ele, execute `cubesight`.
place-too-few = { $count ->
        [1] Só há um guia inacabado.
       *[other] Só há { $count } guias inacabados.
    }

## Sequences

sequence-title = { $name } ({ $nickname })
own-unknown = O método { $method } não tem nenhuma sequência chamada "{ $name }".
    .command-line = `cubesight explain --method { $method }` mostra a lista.
own-too-long = A sequência para "{ $name }" tem mais de { $most } movimentos. Informe uma mais curta.
own-wrong = Estes movimentos não fazem o mesmo que { $name }.
own-is-for = Eles servem para { $other }.
own-does = O que eles fazem é isto:
sequence-built = { $name }: { $purpose }
lesson-two-counts = Passo a passo, são { $by_steps } movimentos, e é assim que o guia os mostra. Quando um passo começa pela face em que o anterior terminou, os dois giros podem virar um só, e o total cai para { $joined }.
sequences-refused = Não é possível usar { $name }. { $cause }
sequences-syntax = Há um erro: { $cause }. Escreva uma linha como "OLL 27" = "R U R' U R U2 R'".
sequences-newer = O arquivo é da versão { $version }, e este cubesight lê a versão { $newest }. Atualize o cubesight.
sequences-no-method = "{ $key }" não está dentro de nenhum método. Comece com uma linha como { $methods }.
sequences-no-text = Coloque os movimentos de "{ $case }" entre aspas duplas.
sequences-in-case = Em "{ $case }": { $why }
lessons-newer = Não é possível usar { $name }: é um registro de aulas da versão { $version }, e este cubesight só lê até a versão { $newest }. Nada foi alterado. Atualize o cubesight.
lessons-damaged = Não é possível usar { $name } como registro de aulas: { $cause }. Nada foi alterado. Corrija o arquivo, ou apague-o para começar do zero.
lessons-too-large = O arquivo { $path } tem mais de { $most } KiB. Corrija-o ou apague-o.
lessons-unwritable = Não foi possível guardar em { $path } o que você aprendeu: { $error }. Confira essa pasta e o espaço livre.

## A lesson

learn-centres = A peça que fica no meio de uma face é o centro.
learn-centres-more = Os centros nunca mudam de lugar. Por isso, o centro diz de que cor a face inteira deve ficar.
learn-edges = Uma peça de duas cores é uma aresta.
learn-edges-more = São doze. O lugar de cada uma é entre os dois centros que têm as cores dela.
learn-corners = Uma peça de três cores é uma quina.
learn-corners-more = São oito. O lugar de cada uma é entre os seus três centros. Você nunca move um adesivo sozinho, mas sempre uma peça inteira.
learn-goal = O objetivo é o da figura. Os adesivos cinza podem ser de qualquer cor.{ $is_turned ->
        [yes] {" "}A figura está virada, para você conseguir ver.
       *[no] {""}
    }
learn-the-piece = a { $piece }
learn-find = { $count ->
        [1] Encontre { $pieces }. Ela está marcada, e o lugar dela também.
       *[other] Encontre { $pieces }. Elas estão marcadas, e os lugares delas também.
    }
learn-find-many = Olhe para as peças que estão coloridas.
learn-sequence = Uma sequência para aprender: { $name }.
learn-beat = { CAPITAL($turns) }.
learn-only-watch = Por enquanto, só observe.
learn-try = { $is_watched ->
       *[yes] Agora tente você, do jeito que quiser. Estou olhando, e dou uma dica quando você pedir.
        [no] Peça dicas, ou faça do seu jeito e depois me conte.
    }
learn-use = Use a sequência { $name }.
learn-no-sequence = { $count ->
        [1] Basta um giro.
       *[other] São { $count } giros, sem nenhuma sequência.
    }
learn-piece-done = Boa! Vamos para a próxima peça.
learn-stage-done = { $is_unaided ->
        [yes] Muito bem, e sem ajuda nenhuma!
       *[no] Muito bem!
    }
learn-broken = Uma parte que estava pronta se desmanchou.
learn-broken-detail = Se você está no meio de uma sequência, continue. Se não, peça uma dica.
learn-slip = Esse foi outro giro, mas não tem problema.
learn-way-back = { $count ->
        [1] Basta um giro para voltar.
       *[other] São { $count } giros para voltar, um de cada vez.
    }
learn-again = Vamos consertar isso primeiro.
learn-back = Voltamos um passo. Se você já o fez, desfaça primeiro.
learn-solved = Se agora cada face tem uma cor só, você resolveu o cubo!
learn-drill = Embaralhe um cubo resolvido com { $scramble }.
learn-drill-done = A prática termina aqui.
learn-type = Me diga quais giros você fez.
learn-type-how = Cada letra é uma face, girada no sentido horário, como se você olhasse de frente para ela. O apóstrofo inverte o sentido do último giro, e o 2 faz dele um giro duplo.
    .page-instead = Toque em cada face que você girou. Vale o sentido horário, como se você olhasse de frente para ela.
learn-no-such-lesson = O método { $method } é uma busca, que ninguém consegue aprender. Escolha { $methods }.
learn-nothing-to-drill = Não há o que praticar: você não precisou de ajuda em nenhum caso ultimamente. Faça uma aula primeiro, com o mesmo aluno e o mesmo método.
learn-no-cube = Nenhum cubo foi lido, então não houve aula. Mostre as seis faces ou informe o cubo.
learn-no-progress = Você ainda não tentou nenhuma etapa deste método.
learn-skill = { CAPITAL($case) }: { $unaided } sem ajuda, { $helped } com ajuda{ $is_mastered ->
        [yes] , já domina.
       *[no] .
    }
job-let-me-try = quero tentar
job-hint = dica
job-which-sequence = como?
job-show-moves = ver os giros
job-did-it = já fiz
job-own-way = fiz do meu jeito
job-explain = explicar de novo
job-type-turns = informar giros
job-other-way = ao contrário
job-twice = duplo

stage-how = { $stage ->
       *[beginner-1] Segure com o { $last } em cima. Primeiro, leve cada aresta { AS($first, "f") } para junto desse centro, com o { $first } para cima, como as pétalas de uma margarida. Depois, gire o topo até a outra cor de uma pétala combinar com um centro, e gire esse lado duas vezes.
        [beginner-2] Gire o topo até a quina ficar acima do lugar dela. Se o { $first } estiver virado para a direita, faça o righty. Se estiver para a esquerda, faça o lefty. Se estiver para cima, faça o righty três vezes. O righty também tira uma quina que esteja presa embaixo.
        [beginner-3] Encontre no topo uma aresta sem { $last } e combine-a com o centro da frente. Afaste-a do lugar dela. Com uma mão, tire a quina que fica embaixo desse lugar, vire o cubo para aquele lado e devolva a quina com a outra mão.
        [beginner-4] Olhe só para as arestas do topo. O { $last } forma um ponto, um gancho ou uma linha. Deixe as pontas do gancho atrás e à esquerda, e a linha deitada, da esquerda para a direita. O sandwich leva de cada figura para a seguinte.
        [beginner-5] Conte as quinas que têm o { $last } para cima. Se for uma, é um peixinho, que o Sune ou o anti-Sune resolve. Com nenhuma ou duas, o Sune forma um peixinho.
        [beginner-6] Procure os faróis: duas quinas do topo com a mesma cor em um lado. Deixe-os atrás. Se não houver faróis, a sequência forma um par.
        [beginner-7] Deixe o lado pronto atrás e faça o roundabout uma ou duas vezes. Se nenhum lado estiver pronto, comece por qualquer um.
        [cfop-1] Encontre as quatro arestas { AS($first, "fp") } antes de girar. Coloque-as na ordem certa em volta da base e só no fim alinhe com os centros.
        [cfop-2] Leve uma quina { AS($first, "f") } e a aresta dela para o topo. Esconda uma no slot por um instante, enquanto leva a outra ao encontro dela. Depois, três ou quatro giros encaixam as duas.
        [cfop-3] Escolha o par mais fácil de juntar. Só gire um lado se for girá-lo de volta.
        [cfop-4] Se uma peça estiver em outro slot aberto, tire-a de modo que ela encontre a parceira.
        [cfop-5] Agora só há um slot livre, então use esse para juntar o par.
        [cfop-6] As arestas do topo formam um ponto, uma linha, um gancho ou uma cruz. Depois, os adesivos { AS($last, "mp") } das laterais dizem qual é o caso dentro desse tipo.
        [cfop-7] Procure lados em que as duas quinas combinem. Depois, as arestas entre elas e os blocos de uma só cor dizem qual é o caso.
        [eight-step-1] Leve cada aresta { AS($first, "f") } para a base, gire até ela ficar embaixo do seu lugar e suba-a com uma meia-volta.
        [eight-step-2] Deixe na posição superior frontal cada aresta que tenha o { $first } de lado, e inverta-a.
        [eight-step-3] Deixe o lugar da quina na posição superior traseira direita e leve a quina para a inferior frontal esquerda. O lado para onde o { $first } aponta diz qual é a sequência.
        [eight-step-4] Deixe o lugar da aresta na posição frontal direita e leve a aresta para a inferior esquerda.
        [eight-step-5] Uma aresta com cada cor no lado da outra está invertida. Tire-a, gire a base duas vezes e encaixe-a de novo.
        [eight-step-6] Gire a base até uma quina ficar no lugar dela. Depois, troque quinas vizinhas na frente da base.
        [eight-step-7] Se houver uma quina resolvida, mantenha-a na posição inferior frontal esquerda. Senão, mantenha ali uma que tenha o { $last } virado para a esquerda.
        [eight-step-8] Mantenha uma aresta na posição inferior frontal e faça um rodízio com as outras três, em um sentido ou no outro.
        [kertesz-1] Leve cada aresta { AS($first, "f") } para baixo do lugar dela, suba-a e, se for preciso, inverta-a.
        [kertesz-2] Leve a quina para baixo do lugar dela, na frente à direita. O lado para onde o { $first } aponta diz qual é a sequência.
        [kertesz-3] Combine uma aresta da base com o centro da frente. A outra cor dela diz se ela vai para a esquerda ou para a direita.
        [kertesz-4] Gire o topo até ter o máximo de quinas nos seus lugares. Troque as outras aos pares, no lado direito do topo.
        [kertesz-5] Mantenha uma aresta que esteja no lugar dela e faça um rodízio com as outras três, usando X e a sua versão espelhada.
        [kertesz-6] Deixe duas arestas invertidas nas posições superior frontal e superior esquerda, e faça X duas vezes.
        [kertesz-7] Torça uma quina na posição superior frontal direita. Gire só o topo para levar outra até lá, e torça-a no sentido contrário.
        [three-sequence-1] Siga cada quina até o lugar dela e conte os ciclos. Se o número for ímpar, é preciso dar um quarto de volta.
        [three-sequence-2] Escolha uma quina, a que ocupa o lugar dela e uma terceira. Leve-as para onde K age, faça a sequência e desfaça aqueles giros.
        [three-sequence-3] Faça o mesmo com três arestas e S1, sem se importar se elas ficam invertidas.
        [three-sequence-4] Leve duas arestas invertidas para as posições superior frontal e superior traseira, faça S3 e desfaça aqueles giros.
        [thistlethwaite-1] Uma aresta está invertida se não puder ser resolvida sem um quarto de volta do topo ou da base. Um giro desses inverte quatro de uma vez.
        [thistlethwaite-2] Procure, nas outras faces, adesivos com as cores da esquerda e da direita. Um quarto de volta da frente ou da traseira os leva para lá.
        [thistlethwaite-3] Procure, no topo e na base, adesivos com as cores da frente e de trás. Quartos de volta da esquerda e da direita os trocam de lugar.
        [thistlethwaite-4] Cada face só tem a própria cor e a oposta. Forme blocos de uma só cor, com meias-voltas.
    }

## Thistlethwaite's method

thistlethwaite-goal-1 = Oriente todas as arestas, para que possam ser resolvidas sem um quarto de volta do topo ou da base. Depois disso, o topo e a base só dão meias-voltas, e restam os giros { $turns }.
thistlethwaite-goal-2 = Faça as faces da esquerda e da direita mostrarem só { $one } ou { $other }. Depois disso, o topo, a base, a frente e a traseira só dão meias-voltas, e restam os giros { $turns }.
thistlethwaite-goal-3 = Faça as faces da frente e de trás mostrarem só { $one } ou { $other }, em uma ordem que se resolva com meias-voltas. Depois disso, todas as faces só dão meias-voltas, e restam os giros { $turns }.
thistlethwaite-goal-4 = Resolva o cubo só com meias-voltas.
thistlethwaite-none-flipped = Nesta pegada, nenhuma aresta está invertida.
thistlethwaite-orient = Oriente o que está invertido nesta pegada ({ corners-and-edges }), com os giros { $turns }.
thistlethwaite-gather = Corrija { corners-and-edges } para reunir o { $one } e o { $other } na esquerda e na direita, com os giros { $turns }.
thistlethwaite-reorder = Reordene as quinas para que meias-voltas possam resolvê-las, com os giros { $turns }.
thistlethwaite-within-reach = Deixe { corners-and-edges } ao alcance das meias-voltas, com os giros { $turns }.
thistlethwaite-finish = Resolva o que falta ({ corners-and-edges }), com os giros { $turns }.
corners-and-edges = { $corners ->
        [0] { counted-edges }
       *[other] { $edges ->
            [0] { counted-corners }
           *[other] { counted-corners } e { counted-edges }
        }
    }
# In words, since a voice reads the digits as the masculine "um" and "dois".
counted-corners = { $corners ->
        [1] uma quina
        [2] duas quinas
       *[other] { $corners } quinas
    }
counted-edges = { $edges ->
        [1] uma aresta
        [2] duas arestas
       *[other] { $edges } arestas
    }

## The eight-step method

layers-turn-cube-over = Vire o cubo de cabeça para baixo, para a camada { AS($last, "f") } ficar em cima.
eight-step-goal-top-edges-placed = Coloque as quatro arestas { AS($first, "fp") } nos seus lugares, mesmo que fiquem invertidas.
eight-step-goal-top-edges-oriented = Inverta as arestas { AS($first, "fp") } que precisarem, para formar a cruz { AS($first, "f") }.
eight-step-goal-top-corners = Resolva as quatro quinas { AS($first, "fp") }, para completar a primeira camada.
eight-step-goal-middle-edges-placed = Coloque as quatro arestas do meio nos seus lugares, mesmo que fiquem invertidas.
eight-step-goal-middle-edges-oriented = Inverta as arestas do meio que precisarem, para completar duas camadas.
eight-step-goal-bottom-corners-placed = Coloque as quatro quinas { AS($last, "fp") } nos seus lugares, mesmo que fiquem torcidas.
eight-step-goal-bottom-corners-oriented = Torça as quinas { AS($last, "fp") } até as quatro ficarem com o { $last } para baixo.
eight-step-goal-bottom-edges = Resolva as quatro arestas { AS($last, "fp") }, para completar o cubo.
eight-step-bring-down-bottom = Desça a { $piece1 } para a camada da base.
eight-step-turn-under-slot = Gire até a { $piece1 } ficar embaixo do lugar dela.
eight-step-lift-into-slot = Suba a { $piece1 } para o lugar dela.
eight-step-flip-held-top = Inverta a { $piece1 }, na posição superior frontal.
eight-step-drop-from-top = Desça a { $piece1 } da posição superior frontal esquerda para a camada da base.
eight-step-turn-bottom-front = Leve a { $piece1 } para a posição inferior frontal esquerda, oposta ao lugar dela, que fica na superior traseira direita.
eight-step-lift-whose-sticker = Suba a { $piece1 }, que tem o adesivo { $first } virado para a esquerda.
eight-step-lift-whose-sticker-faces = Suba a { $piece1 }, que tem o adesivo { $first } virado para você.
eight-step-lift-sticker-faces = Suba a { $piece1 }. O adesivo { $first } está virado para baixo, então ela chega torcida.
eight-step-take-down-again = Desça de novo a { $piece1 }, com o adesivo { $first } virado para você.
eight-step-lift-right-way = Suba a { $piece1 } na orientação certa.
eight-step-take-out-wrong = Tire a { $piece1 } do lugar errado, na posição frontal direita.
eight-step-turn-bottom-left = Leve a { $piece1 } para a posição inferior esquerda.
eight-step-move-from-bottom = Leve a { $piece1 } da posição inferior esquerda para o lugar dela, na frontal direita.
eight-step-take-out-flipped = Tire a { $piece1 }, que está invertida na posição frontal direita.
eight-step-turn-bottom-right = Leve a { $piece1 } para a posição inferior direita.
eight-step-put-back-right = Encaixe de novo a { $piece1 }, na orientação certa.
eight-step-turn-bottom-put = Gire a base para colocar a { $piece1 } no lugar dela.
eight-step-exchange-held-bottom = Troque a { $piece1 } com a { $piece2 }, as duas na frente da base.
eight-step-keep-solved-bottom = Mantenha a { $piece1 }, já resolvida, na posição inferior frontal esquerda e torça as outras três.
eight-step-keep-bottom-front = Mantenha a { $piece1 } na posição inferior frontal esquerda, com o adesivo { $last } virado para a esquerda, e torça as outras três.
eight-step-keep-bottom-front-cycle = Mantenha a { $piece1 } na posição inferior frontal e faça um ciclo com as outras três arestas.
eight-step-macro-flip-top = Inverte a aresta superior frontal e preserva as outras arestas do topo.
eight-step-macro-drop = Desce a quina superior frontal esquerda para a camada da base.
eight-step-macro-lift-back = Sobe a quina inferior frontal esquerda para a posição superior traseira direita, com o adesivo da esquerda para cima.
eight-step-macro-lift-right = Sobe a quina inferior frontal esquerda para a posição superior traseira direita, com o adesivo da frente para cima.
eight-step-macro-middle = Troca a aresta inferior esquerda com a frontal direita.
eight-step-macro-reinsert = Leva a aresta inferior direita para a posição frontal direita, com o adesivo lateral para a frente.
eight-step-macro-swap = Troca as duas quinas da frente da base.
eight-step-macro-twist = Torce no sentido anti-horário todas as quinas da base, menos a frontal esquerda.
eight-step-macro-z = Faz um ciclo com as arestas da base: da direita para a esquerda, e daí para trás.
eight-step-macro-y = Faz um ciclo com as arestas da base: da direita para trás, e daí para a esquerda.
eight-step-macro-retwist = Torce a quina superior traseira direita no sentido anti-horário: lift-back, lift-right.
eight-step-macro-lift-down = Sobe uma quina que tem a cor do topo virada para baixo: lift-right, lift-back, lift-right.
eight-step-macro-flip-middle = Inverte a aresta frontal direita: middle, D2, reinsert.
eight-step-macro-z-then-y = Inverte as arestas inferior direita e inferior traseira.
eight-step-macro-y-then-z = Inverte as arestas inferior direita e inferior esquerda.

## Kertesz's method

kertesz-goal-top-edges = Resolva as quatro arestas { AS($first, "fp") }, para formar a cruz { AS($first, "f") }.
kertesz-goal-top-corners = Resolva as quatro quinas { AS($first, "fp") }, para completar a primeira camada.
kertesz-goal-middle-edges = Resolva as quatro arestas do meio, para completar duas camadas.
kertesz-goal-last-corners-placed = Com o { $last } em cima, coloque as quatro quinas { AS($last, "fp") } nos seus lugares, mesmo que fiquem torcidas.
kertesz-goal-last-edges-placed = Coloque as quatro arestas { AS($last, "fp") } nos seus lugares, mesmo que fiquem invertidas.
kertesz-goal-last-edges-oriented = Inverta as arestas { AS($last, "fp") } que precisarem, para formar a cruz { AS($last, "f") }.
kertesz-goal-last-corners-oriented = Torça as quinas { AS($last, "fp") } aos pares, para completar o cubo.
kertesz-bring-bottom-front = Leve a { $piece1 } para a posição inferior frontal, embaixo do lugar dela.
kertesz-lift-into-slot = Suba a { $piece1 } para o lugar dela.
kertesz-flip-held-top = Inverta a { $piece1 }, na posição superior frontal.
kertesz-push-out-wrong = Tire a { $piece1 } do lugar errado, na posição superior frontal direita.
kertesz-twist-clockwise-top = Torça a { $piece1 } no sentido horário, na posição superior frontal direita.
kertesz-twist-counterclockwise-top = Torça a { $piece1 } no sentido anti-horário, na posição superior frontal direita.
kertesz-turn-bottom-front = Leve a { $piece1 } para a posição inferior frontal direita, embaixo do lugar dela.
kertesz-lift-whose-sticker = Suba a { $piece1 }, que tem o adesivo { $first } virado para a direita.
kertesz-lift-whose-sticker-faces = Suba a { $piece1 }, que tem o adesivo { $first } virado para você.
kertesz-lift-sticker-faces = Suba a { $piece1 }. O adesivo { $first } está virado para baixo, então ela chega torcida.
kertesz-push-out-middle = Tire da camada do meio a { $piece1 }, na posição frontal esquerda.
kertesz-push-out-middle-layer = Tire da camada do meio a { $piece1 }, na posição frontal direita.
kertesz-turn-bottom-front-where = Leve a { $piece1 } para a posição inferior frontal, onde ela combina com o centro.
kertesz-move-from-bottom = Leve a { $piece1 } da posição inferior frontal para o lugar dela, à esquerda.
kertesz-move-from-bottom-front = Leve a { $piece1 } da posição inferior frontal para o lugar dela, à direita.
kertesz-exchange-held-top = Troque a { $piece1 } com a { $piece2 }, as duas no lado direito do topo.
kertesz-turn-top-put = Gire o topo para colocar as quinas { AS($last, "fp") } nos seus lugares.
kertesz-turn-top-one = Gire o topo de modo que baste uma troca para posicionar as quinas { AS($last, "fp") }.
kertesz-turn-top-two = Gire o topo de modo que bastem duas trocas para posicionar as quinas { AS($last, "fp") }.
kertesz-keep-top-right = Mantenha a { $piece1 } na posição superior direita e comece o ciclo das outras três arestas.
kertesz-keep-top-left = Mantenha a { $piece1 } na posição superior esquerda e comece o ciclo das outras três arestas.
kertesz-held-on-other = Com a { $piece1 } do outro lado, termine o ciclo, o que devolve as quinas aos seus lugares.
kertesz-begin-flip-held = Comece a inverter a { $piece1 } e a { $piece2 }, nas posições superior frontal e superior esquerda.
kertesz-finish-flipping-puts = Termine de inverter a { $piece1 } e a { $piece2 }, o que devolve as quinas aos seus lugares.
kertesz-twist-clockwise-held = Com a { $piece1 } na posição superior frontal direita, torça-a no sentido horário.
kertesz-turn-only-top = Gire só o topo, para levar a { $piece1 } à posição superior frontal direita.
kertesz-twist-counterclockwise-mends = Torça a { $piece1 } no sentido anti-horário, o que conserta as camadas de baixo.
kertesz-turn-top-back = Gire o topo de volta, para devolver a { $piece1 } ao lugar.
kertesz-macro-flip-top = Inverte a aresta superior frontal e preserva as outras arestas do topo.
kertesz-macro-lift-right = Sobe a quina inferior frontal direita, com o adesivo da direita para cima.
kertesz-macro-lift-front = Sobe a quina inferior frontal direita, com o adesivo da frente para cima.
kertesz-macro-x = No topo, troca as duas quinas da direita, e a aresta da frente com a da esquerda.
kertesz-macro-xr = No topo, troca as duas quinas da esquerda, e a aresta da frente com a da direita: é o X no espelho.
kertesz-macro-y = Leva a aresta inferior frontal para a camada do meio, à esquerda.
kertesz-macro-yr = Leva a aresta inferior frontal para a camada do meio, à direita.
kertesz-macro-z = Torce a quina superior frontal direita no sentido horário e preserva o resto do topo.
kertesz-macro-z-prime = Torce a quina superior frontal direita no sentido anti-horário e desfaz o Z.
kertesz-macro-pair-a = Faz um ciclo com as arestas do topo, da frente para trás, e daí para a esquerda: X, y2, Xr, y2.
kertesz-macro-pair-b = Faz um ciclo com as arestas do topo, da direita para a frente, e daí para trás: Xr, y2, X, y2.
kertesz-macro-x-twice = Inverte as arestas superior frontal e superior esquerda.
kertesz-macro-twist-1 = Torce as duas quinas do lado direito do topo: Z, U, Z', U'.
kertesz-macro-twist-2 = Torce duas quinas opostas do topo: Z, U2, Z', U2.
kertesz-macro-twist-3 = Torce as duas quinas da frente do topo: Z, U', Z', U.

## The three-sequence method

three-sequence-goal-parity = Torne par o arranjo das quinas, já que nenhuma sequência faz isso.
three-sequence-goal-corners = Resolva as quinas, três de cada vez, com K.
three-sequence-goal-edges-placed = Coloque as arestas nos seus lugares, mesmo que fiquem invertidas, três de cada vez, com S1.
three-sequence-goal-edges-oriented = Inverta as arestas que precisarem, duas de cada vez, com S3.
three-sequence-own-case = Este cubo é exatamente o que um S2 resolve.
three-sequence-set-up-bring = Preparação: leve a { $piece1 } para a posição { $place1 }, a { $piece2 } para a { $place2 } e a { $piece3 } para a { $place3 }.
three-sequence-undo-set-up = Desfaça a preparação, o que leva a { $piece1 } para o seu novo lugar.
three-sequence-undo-set-up-takes = Desfaça a preparação, o que leva a { $piece1 } para o lugar dela.
three-sequence-set-up-bring-top-front = Preparação: leve a { $piece1 } para a posição { $place1 } e a { $piece2 } para a { $place2 }.
three-sequence-undo-set-up-takes-back = Desfaça a preparação, o que devolve a { $piece1 } e a { $piece2 } aos seus lugares.
three-sequence-corners-make-an = As quinas formam um número ímpar de ciclos, e qualquer quarto de volta o torna par.
three-sequence-solve-cycle = Resolva a { $piece1 } e a { $piece2 }, em um ciclo com a { $piece3 }.
three-sequence-solve-are-exchanged = Resolva a { $piece1 }. Ela está trocada com a { $piece2 }, então o ciclo pega emprestada a { $piece3 }.
three-sequence-cycle-twisted-they = A { $piece1 } e a { $piece2 } estão torcidas. Faça um ciclo delas com a { $piece3 }, para que possam voltar na orientação certa.
three-sequence-place-cycle = Posicione a { $piece1 } e a { $piece2 }, em um ciclo com a { $piece3 }.
three-sequence-place-are-exchanged = Posicione a { $piece1 }. Ela está trocada com a { $piece2 }, então o ciclo pega emprestada a { $piece3 }.
three-sequence-flip = Inverta a { $piece1 } e a { $piece2 }.
three-sequence-macro-s1 = Faz um ciclo de três arestas: da superior frontal para a inferior frontal, e daí para a superior traseira.
three-sequence-macro-s3 = Inverte as arestas superior frontal e superior traseira.
three-sequence-macro-k = Faz um ciclo de três quinas e mais nada: S2, B, S2 de trás para a frente, B'.
three-sequence-macro-s2 = Faz um ciclo de cinco quinas e outro de três arestas. O método a usa dentro de K.
three-sequence-macro-s3-slice = S3 com giros das camadas do meio.
three-sequence-macro-s2-backwards = Desfaz S2, como fariam mais 14 repetições de S2.
three-sequence-macro-s2-thrice = Faz um ciclo de cinco quinas, sem mexer nas arestas.
three-sequence-macro-s2-five-times = Faz um ciclo de três arestas, sem mexer nas quinas.

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] orientar as arestas
        [corners-oriented] orientar as quinas
        [half-turns-suffice] reduzir a meias-voltas
        [half-turns] meias-voltas
        [top-edges-placed] posicionar as arestas do topo
        [top-edges-oriented] orientar as arestas do topo
        [top-corners] quinas do topo
        [middle-edges-placed] posicionar as arestas do meio
        [middle-edges-oriented] orientar as arestas do meio
        [bottom-corners-placed] posicionar as quinas da base
        [bottom-corners-oriented] orientar as quinas da base
        [bottom-edges] arestas da base
        [top-edges] arestas do topo
        [middle-edges] arestas do meio
        [last-corners-placed] posicionar as últimas quinas
        [last-edges-placed] posicionar as últimas arestas
        [last-edges-oriented] orientar as últimas arestas
        [last-corners-oriented] orientar as últimas quinas
        [cross] cruz
        [first-corners] primeiras quinas
        [last-cross] última cruz
        [last-face] última face
        [first-pair] primeiro par
        [second-pair] segundo par
        [third-pair] terceiro par
        [fourth-pair] quarto par
        [OLL] OLL
        [PLL] PLL
        [parity] paridade
        [corners] quinas
        [edges-placed] posicionar as arestas
    }

## What the core says on the web page

page-method = { $method ->
       *[two-phase] Rápido: uns 20 movimentos
        [optimal] O mais curto achado em 10 segundos
        [beginner] Iniciante: camada por camada
        [cfop] CFOP: como os speedcubers
        [thistlethwaite] Clássico: fases de Thistlethwaite
        [kertesz] Clássico: camadas de Kertesz
        [eight-step] Clássico: oito passos
        [three-sequence] Clássico: três sequências
    }
page-face = Face { AS($centre, "f") }: { $colours }
page-face-unseen = Uma face que eu ainda não vi
page-blank = sem cor
page-other-tab = Você continuou com este cubo em outra aba.
page-pasted = o texto
page-not-text = Não consigo ler { $name }, pois não reconheço os caracteres. Escolha fotos ou um vídeo do seu cubo, ou salve o texto como UTF-8.
page-not-toml = Não é possível usar { $name }: está vazio ou tem mais de { $most } KiB, então não contém cores nem configurações. Escolha outro arquivo.
page-link-damaged = Este link está danificado ou incompleto. Peça o link de novo ou escaneie o cubo. { $cause }
page-link-moves-unfit = Os movimentos do link não resolvem este cubo, então vou calcular outros.
page-profile-opened = Estas cores valem a partir da próxima leitura.
page-settings-opened = Estas configurações já estão valendo.
page-lessons-opened = As aulas agora continuam a partir deste registro.
page-sequences-opened = Estas sequências estão certas e valem a partir da próxima aula.
page-nothing-to-save = Ainda não há nada para salvar.
page-input-unreadable = Não foi possível ler isso ({ $cause }). Tente de novo ou recarregue a página.

## Practice

practice-name-empty = O nome depois de { $field } está vazio. Informe um nome ou não use { $field }.
practice-name-long = O nome depois de { $field } tem mais de { $most } caracteres. Informe um mais curto.
time-example = Informe um tempo como 83.4 ou 1:23.4.
time-comma = Em "{ $shown }", a vírgula pode ser decimal ou separar milhares.
time-unreadable = "{ $shown }" não é um tempo.
time-zero = "{ $shown }" é um tempo igual a zero.
time-too-long = "{ $shown }" dá um dia ou mais, o que é tempo demais para guardar.
time-below-penalty = { $time } não pode incluir uma penalidade de 2 segundos. Informe o tempo já com a penalidade, como 14.34+.
time-without-point = O número foi entendido como segundos, o que dá { $time }. Se você quis dizer { $meant }, faltou o ponto.
    .command-line = Para remover este resultado, execute `cubesight practice undo`.
practice-owner-before = { $person }, método { $method }, antes de aprender
practice-owner = { $person }, método { $method }
practice-gave-up = desistiu
practice-with-penalty = { $time } com penalidade de { $penalty ->
        [1] 1 segundo
       *[other] { $penalty } segundos
    }
practice-solved-of = Resolveu { $solved } de { $all }.
practice-best-and-mean = Melhor tempo { $best }, média geral { $mean }.
practice-no-average = nenhuma (desistiu mais de uma vez)
practice-average = Média de { $count }: última { $latest }, melhor { $best }.
practice-chart-gave-up = { $number }    desistiu
practice-attempt = Tentativa { $number }: { $outcome }.
practice-share-solved = resolveu { $solved } de { $all }
practice-mean-of = média geral { $mean } ({ $solved })
practice-gain = Ou seja, { $change }.
practice-comparison = { $owner }: antes, { $before }; depois, { $after }.
practice-mean-gain = Com o método { $method }, o tempo de { $people ->
        [1] 1 pessoa
       *[other] { $people } pessoas
    } ficou, em média, { $change }.
practice-slower = { $time } mais lento
practice-faster = { $time } mais rápido
practice-gave-up-after = desistiu depois de { $time }
practice-not-kept = Este resultado não foi guardado, então anote: { $outcome }. { $message }
practice-kept = Guardado para { $owner }: { $outcome }.
practice-nothing-to-remove = Não há nenhum resultado assim para remover.
    .command-line = Compare --person com o que aparece em `cubesight practice stats`.
practice-removed = Removido de { $owner }: { $outcome }.
practice-before-against-after = Antes e depois
practice-no-results = Ainda não há resultados.
    .command-line = Execute `cubesight practice` para cronometrar uma resolução.
practice-none-fits = Nenhum resultado corresponde a essas opções. Tire-as para ver todos.
export-onto-store = { $file } é onde os resultados ficam guardados. Exporte para outro arquivo.
export-written = { $count ->
        [1] 1 resultado gravado em { $file }.
       *[other] { $count } resultados gravados em { $file }.
    }
practice-moves = { $is_sure ->
       *[yes] Seus movimentos ({ $count }): { $moves }
        [no] Não tenho certeza destes movimentos ({ $count }): { $moves }
    }
practice-splits = Por etapa: { $stages }.
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] Cruz
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] Nenhum resultado foi adicionado.
        [1] 1 resultado foi adicionado.
       *[other] { $count } resultados foram adicionados.
    }
import-known = { $count ->
        [1] 1 já existia.
       *[other] { $count } já existiam.
    }
import-skipped = { $count ->
        [1] 1 resolução de outro quebra-cabeça foi ignorada.
       *[other] { $count } resoluções de outros quebra-cabeças foram ignoradas.
    }
import-too-large = { $file } tem mais de { $most } MiB, por isso nada foi adicionado. Exporte menos sessões de cada vez.
import-unknown = { $file } não contém tempos que eu reconheça. Use o arquivo de "Export to file" do csTimer, o backup do Twisty Timer ou um CSV exportado pelo cubesight.
import-bare-export = { $file } parece ser a exportação do Twisty Timer para outros cronômetros, que não indica o quebra-cabeça nem os +2. Em vez dela, exporte um backup.
import-damaged = Não foi possível ler a linha { $line } de { $file }, por isso nada foi adicionado. { $cause } Corrija essa linha ou exporte o arquivo de novo.
import-cut-off = O arquivo termina ali, como se tivesse sido cortado.
import-not-json = Ela deixa de ser JSON na coluna { $column }.
import-no-puzzles = A lista de sessões está danificada, então não se sabe de que quebra-cabeça é cada uma.
import-no-session = A sessão { $session } não é uma lista de resoluções.
import-no-solve = A resolução { $number } da sessão { $session } tem um erro na penalidade, no tempo, no embaralhamento ou na data.
import-no-attempt = Ela não é um resultado.
import-newer = Ela está no formato { $version }, e este cubesight conhece o formato { $newest }.
import-no-row = Ela não é uma resolução completa nem parte de um comentário.
import-row-short = Faltam campos nela.
import-row-long = Ela tem mais campos que o cabeçalho.
import-open-quote = Uma célula contém uma quebra de linha, como acontece quando as aspas não são fechadas.
import-no-column = Falta a coluna "{ $column }" no cabeçalho.
import-bad-puzzle = O quebra-cabeça é "{ $value }", mas deve ser um nome como 333.
import-bad-penalty = A penalidade é "{ $value }", mas deve ser 0, 1 ou 2.
import-bad-milliseconds = O tempo é "{ $value }", mas deve estar em milissegundos inteiros, ser menor que um dia e incluir a penalidade, se houver.
import-bad-epoch = A data é "{ $value }", mas deve estar em milissegundos inteiros desde 1970. Uma planilha pode ter arredondado o valor.
import-bad-cell = { $column ->
        [at] A data é "{ $value }", mas deve ser escrita como 2026-03-31T18:05:00Z.
        [phase] A fase é "{ $value }", mas deve ser "before" ou "after".
        [result] O resultado é "{ $value }", mas deve ser "solved" ou "gave-up".
        [seconds] O tempo é "{ $value }", mas deve estar em segundos, como 83.4, ser menor que um dia e incluir a penalidade, se houver.
        [penalty] A penalidade é "{ $value }", mas deve estar em segundos, como 2.
       *[other] A coluna "{ $column }" contém "{ $value }", mas deve conter um nome de 1 a 100 caracteres.
    }

## Screens

plot-plane = eixo x: verde a vermelho (a*)    eixo y: azul a amarelo (b*)
plot-lightness = claridade (L*)
plot-title = Cores mais próximas: { $one } e { $other }, distância { $distance }
annotated-no-face = nenhuma face achada
screen-no-picture = Sem imagem da câmera
screen-on-top = em cima
screen-facing-you = na frente
screen-your-cube = Seu cubo
screen-six-faces = As seis faces
ask-which-cube = Estas faces servem para { $cubes } cubos.
ask-type-number = Digite um número de 1 a { $count }, ou só aperte Enter se nenhum servir.
screen-keys = Teclas: { $keys }.
screen-in-view = À vista
key-backspace = Backspace
key-escape = Esc
key-click = Clique
screen-still-missing = Ainda falta
screen-camera = câmera
screen-now = Agora
screen-make-it = Deixe assim
screen-in-notation = { $turn } na notação
screen-its-colour = A cor dele

## Speech

sound-too-long = O arquivo de áudio teria mais de { $max_recorded_hours } horas. Grave menos de cada vez.
speech-interrupted = A fala foi interrompida.
speech-no-temporary-file = A fala precisa de um arquivo temporário, que não pôde ser criado: { $error }. Verifique TMPDIR.
speech-unstartable = Não foi possível iniciar o programa { $name }: { $error }. Confira se ele funciona sozinho.
speech-hung = O programa { $name } não terminou uma frase em { seconds }, por isso nada mais será falado. Confira se ele funciona sozinho.
sound-no-player = Não há nenhum programa para tocar sons. Instale um com `{ $install }`.
sound-no-device = Não há nenhum dispositivo de som funcionando ({ $complaint }). Conecte caixas de som ou fones, ou grave a fala em um arquivo com --audio ARQUIVO.wav.
speech-rate-unfit = A velocidade da fala nas configurações é { $rate }. Informe de { $least } a { $most } palavras por minuto.
speech-no-voice = Nenhuma voz está instalada. Instale uma com `{ $install }` ou indique uma com --speech-command.
speech-no-such-voice = Este computador não tem voz em português, por isso nada será falado. Adicione uma nas configurações do sistema ou instale o espeak-ng.
    .command-line = Talvez `cubesight voice install` também tenha uma.
speech-command-quote = O comando de fala `{ $line }` tem aspas que não foram fechadas. Feche-as.
speech-command-shell = O comando de fala `{ $line }` precisa de um shell, mas é executado sem nenhum. Coloque-o em um script e indique o script.
speech-command-missing = O comando de fala `{ $line }` não indica nenhum programa existente. Instale o programa ou informe o caminho completo.
speech-not-recordable = O comando de fala não grava nenhum arquivo para --audio. Coloque { $wav } onde ele recebe o nome do arquivo.
speech-no-sound = A voz { $name } não gravou nenhum som. Ela deve ler uma frase da entrada padrão e gravar um arquivo WAV.
speech-failed = A voz { $name } falhou ({ $complaint }). Confira se ela funciona sozinha.

## Voices

voice-none = sem voz
voice-system = voz do sistema
voice-piper = Piper { $name }
voice-gone = A voz "{ $name }" está nas configurações, mas não está instalada.
    .command-line = Execute `cubesight voice install` ou volte para a voz do sistema com `cubesight voice system`.
voice-broken = A voz { $name } falhou ({ $complaint }).
    .command-line = `cubesight voice install` a conserta, e `cubesight voice system` volta para a voz do sistema.
voice-in-use = Em uso para falar: { $name }.
voice-offers = Estas vozes podem ser instaladas.
    .command-line = Execute `cubesight voice install`, com o nome da voz se não for a primeira.
voice-ljspeech = uma voz feminina americana
voice-cori = uma voz feminina britânica, que demora mais em cada frase
voice-of-a-man = uma voz masculina
voice-of-a-woman = uma voz feminina
voice-terms = { $name } é { $description }. Tamanho: { $size }.
voice-licence = { $licence ->
       *[public-domain] Licença das gravações: domínio público.
        [attribution] Licença das gravações: CC BY 4.0.
        [unclear] As gravações podem não ser livres para todos os usos: veja { $card }
    }
voice-none-on-offer = Não há nenhuma voz natural em português disponível.
    .command-line = Se você tem uma voz do Piper, passe o arquivo .onnx dela para `cubesight voice install`.
voice-other-language = Essa voz fala outro idioma, por isso só é usada com ele.
voice-from-hub = A voz é baixada de { $repository }, em { $hub }.
voice-piper-terms = O Piper, o programa que fala, é baixado pelo pip para uma pasta própria. Tamanho em disco: cerca de { $size }. Licença: GPL 3.0 ou posterior.
voice-ask = Baixar agora? Digite s para sim ou n para não e aperte Enter.
voice-needs-consent = Não há ninguém aqui para autorizar o download, por isso nada foi instalado.
    .command-line = Acrescente --yes para autorizar.
voice-declined = Nada foi instalado.
voice-installing-piper = Instalando o Piper. Isso pode levar alguns minutos.
voice-fetching = Baixando a voz.
voice-fetched = { $done } de { $all }
voice-trying = Testando a voz.
voice-installed = A voz { $name } foi instalada e será a sua de agora em diante.
    .command-line = Ouça-a com --speak. `cubesight voice system` volta para a do sistema.
voice-sample = Olá! Esta é a minha nova voz. Me mostre o seu cubo, e vamos resolvê-lo juntos.
voice-sample-unheard = Não foi possível tocar a amostra. { $failure }
voice-unchanged = A voz continua a mesma.
voice-now-system = A fala voltou a usar a voz do sistema.
voice-removed = { $removed ->
       *[yes] O Piper e as vozes dele foram removidos.
        [no] O Piper não está instalado, então não há nada para remover.
    }
voice-overruled = A variável { $variable } está definida e prevalece sobre esta configuração até você removê-la.
voice-unknown = "{ $wanted }" não é um arquivo nem uma voz disponível. Indique { $names }, ou o arquivo .onnx de uma voz do Piper.
voice-no-config = { $path } precisa de { $config_path } na mesma pasta. Uma voz do Piper é formada por esses dois arquivos.
voice-too-large = { $path } tem mais de { $most } MB, e nenhuma voz é tão grande. Indique o arquivo .onnx de uma voz do Piper.
voice-no-python = O Piper precisa do Python 3.9 ou mais novo. Instale-o com `{ $install }`.
voice-no-environment = O Python não conseguiu criar um ambiente virtual ({ $complaint }). Instale o que falta com `{ $install }`.
voice-no-piper = O pip não conseguiu instalar o Piper ({ $complaint }). Confira a rede, o espaço livre e se o Python é 3.9 ou mais novo.
voice-not-fetched = Não foi possível baixar { $address } ({ $complaint }). Confira a rede e o espaço livre, e tente de novo.
voice-unfit = O Piper não consegue falar com esta voz ({ $complaint }). Baixe-a de novo ou escolha outra.
voice-install-running = Outra instalação de voz está em andamento. Espere até ela terminar.
voice-unwritable = Não foi possível gravar em { $folder }: { $error }. Confira essa pasta e o espaço livre.

## Calibrating

light-dark = As imagens estão escuras. Acenda uma luz ou fique de frente para uma janela.
light-burns = A luz forte apaga o { $colour }. Afaste-se da lâmpada ou use um fundo mais claro.
light-warm = A luz é muito quente, e isso faz o branco parecer amarelo.
light-cold = A luz é muito fria, e isso deixa o vermelho e o laranja sem vida.
light-green = A luz está esverdeada.
light-use-daylight = A luz do dia ou uma lâmpada neutra é melhor.
light-uneven = Adesivos da mesma cor estão muito diferentes. Cuidado com reflexos e sombras.
light-close-colours = Nas leituras, pode haver dúvida entre o { $one } e o { $other }. A luz do dia, forte e uniforme, é a que melhor os separa.
light-good = A luz está boa.
calibrate-faces-missing = Só vi { $seen } das seis faces. Agora mostre a de centro { $colour }.
calibrate-names-exchanged = A face indicada como { $one } parece ser a de centro { $other }, e vice-versa. Os nomes ficam como você os deu.
    .command-line = Se foi engano, calibre de novo com --colours na ordem em que os centros são mostrados.
calibrate-names-guessed = Algumas cores são incomuns, e os nomes delas são palpites.
    .command-line = Dê os seus próprios nomes com --colours.
calibrate-readable = Agora dá para ler o cubo.
calibrate-too-close = Ainda não dá para ler o cubo: o { $one } e o { $other } ficam parecidos demais nesta luz. Tente de novo com a luz do dia, bem uniforme.
calibrate-unreadable = As cores são diferentes o bastante, mas estas imagens não definem o cubo. { $why }
profile-scatter = dispersão { $scatter }
profile-closest = As cores mais próximas são o { $one } e o { $other }, com distância { $distance } (a partir de 15, é fácil distinguir).
profile-opposites = Centros opostos: { $top } e { $bottom }, { $front } e { $back }, { $right } e { $left }.
calibrate-saved-aloud = As cores foram salvas.
calibrate-use-it = Use-o com `cubesight scan --profile { $name }`.
calibrate-in-use = As leituras vão usá-lo de agora em diante.
calibrate-saved = Perfil salvo como { $path }.
calibrate-six-names = --colours precisa de seis nomes, mas tem { $count }. Por exemplo: { $example }

## What the pictures say

faces-with-centres = { $count ->
        [1] a face de centro { $centres }
       *[other] as faces com os centros { $centres }
    }
reading-no-face = Nenhuma face de cubo foi encontrada. Mostre as seis faces, inteiras e bem iluminadas.
reading-faces-missing = { $seen ->
        [1] Só vi uma das seis faces.
        [2] Só vi duas das seis faces.
       *[other] Só vi { $seen } das seis faces.
    } Mostre também { $faces }.
reading-ambiguous = Estas seis faces servem para { $count } cubos diferentes, como acontece depois de poucos giros. Acrescente uma imagem que mostre três faces ao mesmo tempo.
    .command-line = Ou informe a ordem das fotos com --order.
reading-fits-mirrored = As imagens também fariam sentido se estivessem espelhadas.
    .command-line = Se estiverem, acrescente --mirror yes.
reading-fits-part-mirrored = Se algumas destas fotos forem selfies e outras não, elas mostram outro cubo. Nesse caso, tire as seis com a mesma câmera.
reading-alike = Nesta luz, é difícil distinguir o { $one } do { $other }. Mostre de novo { $again }, com luz uniforme e sem reflexos.
reading-unclear = Um adesivo está escondido ou não combina com os outros. Mostre de novo { $again }, sem dedos na frente e sem reflexos.
reading-mismatch = Estas faces não formam um cubo. Ou uma camada foi girada entre as imagens, ou elas mostram dois cubos, ou uma face foi lida errado. Mostre de novo { $again }, ou recomece sem girar nenhuma camada.
reading-other-order = Na ordem informada, este cubo não tem solução, mas em outra tem.
    .command-line = Confira se as fotos seguem a ordem de --order, cada uma na posição que tem no cubo planificado.
reading-no-order = Não dá para seguir a ordem das faces. É preciso ter as seis, uma a uma, ou duas imagens de quinas opostas, com o cubo em pé.
    .command-line = Para quinas, --order indica as três faces de cada uma, começando pela que fica acima ou abaixo das outras duas. Ou não use a opção e segure o cubo como a resposta disser.
sticker-overruled = Na face { AS($centre, "f") }, o adesivo { $cell } parece { $looks }, mas, pelos outros adesivos, só pode ser { $colour }.
reading-overruled = Uma camada pode ter sido girada entre as imagens. Se não foi, mostre de novo { $again }, sem dedos na frente e sem reflexos.
reading-check-sticker = Confira antes de começar.
reading-turned = Uma camada foi girada entre as imagens: a face { AS($centre, "f") } apareceu com uma fileira diferente. Escaneie de novo sem girar nenhuma camada.
reading-stranger = Uma imagem mostra uma face que este cubo não tem. Ela pode ser de outro cubo. Deixe-a de fora ou escaneie de novo com um só cubo à vista.
reading-two-cubes = As imagens mostram dois cubos diferentes. Escaneie um de cada vez, sem girar nenhuma camada.
reading-some-mirrored = Estas faces só formam um cubo com solução se algumas imagens estiverem espelhadas e outras não. Tire as seis com a mesma câmera.
    .command-line = Se nenhuma estiver espelhada, acrescente --mirror no para saber o que há de errado com o cubo.
reading-mirror-unknown = Não dá para saber se as imagens estão espelhadas, e em cada caso o cubo seria diferente.
    .command-line = Acrescente --mirror no, ou --mirror yes se estiverem.
reading-poor-light = A luz prejudica a imagem da face { AS($centre, "f") }.
hold-cube = Segure o cubo com o centro { $top } em cima e o centro { $front } virado para você.
ask-sticker = Na face virada para você, qual é a cor do adesivo de cima à esquerda?
ask-row = Na face virada para você, quais são as cores da fileira de cima, da esquerda para a direita?
ask-two-rows = Da esquerda para a direita, quais são as cores da fileira do topo mais perto de você, e depois as da fileira de cima da face virada para você?
ask-ring = Da esquerda para a direita, quais são as cores das fileiras de cima da face da esquerda, da face virada para você, da face da direita e da face de trás, cada uma vista de fora?
answer-rows = { $rows }; depois { $next }
input-left-out = Ficou de fora: { $failure }
reading-mirrored = As imagens estão espelhadas. O cubo abaixo é o verdadeiro.
reading-japanese = Este cubo tem o esquema de cores japonês, com o { $blue } oposto ao { $white }.
reading-against-order = As fotos não estão na ordem indicada em --order, que foi ignorada.
reading-unusual-colours = Este cubo tem cores incomuns, que aqui chamo de { $guesses }. Considerei que as imagens não estão espelhadas, a menos que você tenha dito o contrário.
    .command-line = Para dar os seus próprios nomes às cores e guardá-los, execute `cubesight calibrate --colours` com os seis.
reading-second-cube = Havia um segundo cubo à vista. Li o que parecia maior.
reading-so-far = As faces lidas até agora, cada uma como foi mostrada:
picture-other-size = { $name } mostra um cubo { $n }x{ $n }, e só é possível ler o 3x3.
picture-too-dark = A imagem { $name } está escura demais.
picture-burnt = A imagem { $name } está clara demais.
picture-cut-off = Em { $name }, a face está cortada na borda { picture-edge }.
picture-edge = { $edge ->
       *[left] esquerda
        [right] direita
        [top] superior
        [bottom] inferior
    }
pictures-of-two-cubes = Um está em { $first }, e o outro em { $second }.
picture-no-face = Nenhuma face foi encontrada em { $name }.
picture-stray = { $name } não combina com as outras imagens.
pictures-same-face = { $files } mostram a mesma face, a de centro { $colour }.
picture-to-take-again = A primeira foto a refazer é { $files }.
look-faces = { $count ->
        [1] 1 face
       *[other] { $count } faces
    }
look-other-size = Este parece ser um cubo { $size }x{ $size }, e o cubesight só lê o 3x3.
look-too-dark = Nenhuma face foi encontrada: a imagem está escura demais. Acenda uma luz.
look-cut-off = A face está cortada na borda { picture-edge } da imagem.
look-no-face = Nenhuma face foi encontrada. Mostre uma face inteira, nítida e bem iluminada.

## Scanning

solving = Procurando uma solução curta.
job-take-best = usar a melhor até aqui
key-enter = Enter
job-finish = terminar
job-repeat = repetir
job-quit = sair
caption-faces = { $count } de 6 faces
caption-done = Feitos: { $start } de { $all }
caption-move = Movimento { $end } de { $all }
caption-moves = Movimentos { $first } a { $end } de { $all }
scan-got = Anotei: { $centres }.
scan-have-that = Essa eu já tenho.
calibrate-show-face = Me mostre a face de centro { $next }.
calibrate-show-another = Me mostre outra face. { $left ->
        [1] Falta uma.
        [2] Faltam duas.
       *[other] Faltam { $left }.
    }
calibrate-got-face = Anotei.
calibrate-looks-like = Esta parece a face de centro { $earlier }, que eu já tenho. Se for outra, aperte Enter.
    .page-instead = Esta parece a face de centro { $earlier }, que eu já tenho. Se for outra, toque em Aceitar assim.
calibrate-looks-known = Já tenho uma face parecida com esta. Se for outra, aperte Enter.
    .page-instead = Já tenho uma face parecida com esta. Se for outra, toque em Aceitar assim.
calibrate-by-centre = É a face que tem essa cor no centro.
scan-whole-cube = Já li o cubo inteiro.
scan-impossible = Não há giros que resolvam este cubo.
calibrate-all-colours = Anotei as seis cores.
scan-have-this = Esta eu já tenho.
scan-forgot = Apaguei a face { AS($centre, "f") }.
scan-starting-over = Vamos recomeçar.
key-arrows = Setas
job-choose-sticker = escolher adesivo
job-its-colour = a cor dele
job-done = feito
job-correct = corrigir adesivo
job-undo-face = desfazer face
job-start-over = recomeçar
scan-key-for-answer = { $key } para { $answer }
scan-press = Aperte { $keys }.
    .page-instead = {""}
scan-or-answer = Ou responda a esta pergunta. { $question } { $keys }
scan-press-colour = Escolha a cor certa ou aperte a letra dessa cor.
    .page-instead = Escolha a cor certa.
scan-now = Agora é { $colour }.
face-cell = { $cell ->
       *[1] de cima à esquerda
        [2] de cima
        [3] de cima à direita
        [4] da esquerda
        [5] do centro
        [6] da direita
        [7] de baixo à esquerda
        [8] de baixo
        [9] de baixo à direita
    }
scan-sticker-is = Na face { AS($face, "f") }, o adesivo { $cell } é { $colour }.
hint-cut-off = { $edge ->
       *[left] Mova o cubo para a sua esquerda.
        [right] Mova o cubo para a sua direita.
        [top] Abaixe o cubo.
        [bottom] Levante o cubo.
    }
scan-by-centre = Cada face leva o nome da cor do seu centro.
scan-show-any = Me mostre qualquer face do cubo.
scan-hold-by-sides = Segure-o pelas laterais, a uns dois palmos da câmera.
scan-show-face = Mostre a face { AS($centre, "f") }.
scan-still-missing = Ainda falta mostrar: { $centres }.
scan-any-order = Pode mostrar em qualquer ordem.
scan-alike = Está difícil distinguir o { $one } do { $other }. Mais luz ajuda.
scan-mismatch = As faces não combinam entre si. Talvez uma camada tenha sido girada.
scan-turned = Uma camada foi girada. Guardei as faces que não mudaram.
scan-overruled = Tire os dedos da frente e incline o cubo para evitar reflexos.
scan-second-cube = Estou vendo um segundo cubo. Vou ler o que parece maior.
scan-two-cubes = Vi dois cubos diferentes. Mostre só um.
scan-mirror-unknown = Com estas cores, não sei dizer se a câmera espelha as imagens.
scan-colours-remembered = As cores deste cubo estão guardadas em { $path }.
ask-colour-name = Uma das cores deste cubo é incomum. Para mim, parece { $guess }. Como você chama essa cor?
ask-remember = Quer que eu guarde as cores deste cubo para as próximas leituras?
answer-yes = sim
answer-no = não
job-skip-question = pular
job-take-anyway = aceitar assim
scan-unclear = Foi difícil ler um adesivo. Tire os dedos da frente e incline o cubo para evitar reflexos.
scan-show-again = Mostre de novo a face { AS($centre, "f") }.
scan-show-together = Mostre as faces { AS($centres, "f") } ao mesmo tempo.
scan-several-cubes = Estas seis faces servem para mais de um cubo. Aponte para a câmera a borda entre essas duas, ou vire o cubo devagar.
hint-no-face = Não estou vendo nenhuma face. Segure o cubo bem na frente da câmera, a uns dois palmos dela.
hint-dark = Está escuro demais. Acenda uma luz ou fique de frente para uma.
hint-burnt = A luz forte está apagando as cores. Afaste-se da lâmpada ou incline o cubo.
hint-backlit = A janela está atrás do cubo. Vire-se para ela ficar ao seu lado, ou apague a lâmpada que estiver aparecendo.
hint-other-size = Esse parece um cubo { $n } por { $n }. Eu só consigo ler o 3 por 3.
hint-closer = Aproxime o cubo da câmera.
hint-farther = Afaste o cubo da câmera.
hint-glare = Há um reflexo. Incline um pouco o cubo.
hint-fingers = Tire os dedos da frente da face.
hint-hold-still = Segure sem mexer.
scan-spin = Vire o cubo para o lado direito dele apontar para a câmera.
scan-tip = Incline o cubo para o topo apontar para a câmera.
scan-turn-round-far = Dê meia-volta no cubo, para o lado mais longe de você apontar para a câmera.
scan-turn-round = Dê meia-volta no cubo, para o lado que está virado para você apontar para a câmera.

## Solving

at-most-moves = { $max_length ->
        [1] até 1 movimento
       *[other] até { $max_length } movimentos
    }
solve-none-that-short = Este cubo não tem solução de { at-most-moves }.
    .command-line = Aumente --max-length.
solve-method-too-long = Para este cubo, o método { $method } precisa de { $length ->
        [1] 1 movimento
       *[other] { $length } movimentos
    }, e o limite é { $max_length }.
    .command-line = Aumente --max-length ou escolha outro --method.
solve-counts-quarters = Aqui, uma meia-volta conta como dois movimentos.
solve-cancelled = A busca foi interrompida antes de achar uma solução.
solve-internal = Uma solução falhou ao ser conferida, o que é um bug do cubesight.
solve-not-found = { $best ->
        [0] Não foi encontrada nenhuma solução de { at-most-moves }.
       *[other] Não foi encontrada nenhuma solução de { at-most-moves }; a melhor tinha { $best }.
    }
    .command-line = Aumente --max-length, dê mais tempo com --time ou use --method optimal para saber se existe alguma.
solve-only-two-phase = O método { $method } não consegue deixar faces de fora, contar quartos de volta nem dar várias soluções.
    .command-line = --without, --metric e --solutions são para --method two-phase.
without-unmoved = { $kind ->
        [corner] Este cubo não tem solução sem { $faces }: a quina { $place } está errada, e nenhuma outra face a move.
       *[edge] Este cubo não tem solução sem { $faces }: a aresta { $place } está errada, e nenhuma outra face a move.
    }
    .command-line = Use --without com uma só face: cinco faces quaisquer resolvem qualquer cubo.
without-flipped = Este cubo não tem solução sem { $faces }: { $edges } das arestas estão invertidas de um jeito que só { $one } e { $other } podem corrigir.
    .command-line = Use --without com uma só face: cinco faces quaisquer resolvem qualquer cubo.
without-arrangement = Este cubo não tem solução sem { $faces }: as outras faces só alcançam alguns arranjos das peças, e este não é um deles.
    .command-line = Use --without com uma só face: cinco faces quaisquer resolvem qualquer cubo.

## The large tables

table-absent = A tabela grande do método { $method } ({ $size }) o deixa muitas vezes mais rápido.
    .command-line = Execute `cubesight tables build { $method }` uma vez.
table-outdated = A tabela grande do método { $method } é de um cubesight mais antigo, por isso não é usada.
    .command-line = Execute `cubesight tables build { $method }` para substituí-la.
table-damaged = A tabela grande do método { $method } está danificada, por isso não é usada.
    .command-line = Execute `cubesight tables build { $method }` para substituí-la.
table-newer = A tabela grande do método { $method } é de um cubesight mais novo, por isso não é usada.
    .command-line = Atualize o cubesight, ou execute `cubesight tables clear` e depois `cubesight tables build { $method }`.
table-unreadable = Não foi possível abrir a tabela grande do método { $method }, por isso ela não é usada. Confira as permissões e se há algum limite de memória.
tables-building = Gerando a tabela grande do método { $name }: { $size }, em { $place }
tables-ready = A tabela grande do método { $name } está pronta e será usada de agora em diante.
tables-already-built = A tabela grande do método { $name } já foi gerada e está íntegra: { $size }, em { $place }
tables-none-to-remove = Não havia tabelas grandes para remover.
tables-removed = As tabelas grandes foram removidas, o que libera { $size }.
tables-no-folder-shown = (sem pasta de cache)
tables-no-such = O método { $method } não tem tabela grande. Indique two-phase ou optimal.
tables-no-folder = Não há pasta pessoal. Defina XDG_CACHE_HOME com uma pasta para as tabelas.
tables-newer = O arquivo { $path } é de um cubesight mais novo e não foi alterado. Atualize o cubesight ou execute `cubesight tables clear` antes.
tables-memory = Gerar a tabela exige pouco mais de { $size } de memória, que o sistema negou. Libere memória ou siga sem ela: dá para resolver sem as tabelas grandes.
tables-disk-full = O disco em que fica { $path } não tem espaço para { $size }. Libere espaço ou defina XDG_CACHE_HOME com outra pasta.
tables-unwritable = Não foi possível alterar { $path }: { $source }. Permita a gravação ou defina XDG_CACHE_HOME com outra pasta.
tables-stopped = A geração da tabela foi interrompida, e nada foi guardado. Execute de novo quando quiser.
tables-waiting = esperando outro cubesight, que já a está gerando
tables-distance = buscando as entradas à distância { $distance }, { $percent }%
tables-closer-turns = anotando quais giros aproximam, { $percent }%
tables-writing = gravando no disco, { $percent }%

## Explaining moves

cycle-exchange = Troca { the-pieces-of-kind } das posições { $one } e { $other }.
cycle-route = { AS($from, "onward") } para a { $to }{ $form ->
        [onward] , daí
       *[other] {""}
    }
cycle-of-several = Faz um ciclo de { $count } { pieces-of-kind }: da posição { $route }.
pieces-of-kind = { $kind ->
       *[corner] quinas
        [edge] arestas
        [centre] centros
    }
the-pieces-of-kind = { $kind ->
       *[corner] as quinas
        [edge] as arestas
        [centre] os centros
    }
cycle-in-place = { $turn ->
       *[flipped] Inverte a aresta { $place }.
        [clockwise] Torce a quina { $place } no sentido horário.
        [counterclockwise] Torce a quina { $place } no sentido anti-horário.
    }
cycle-comes-back = { $turn ->
       *[flipped] Cada uma volta invertida.
        [clockwise] Cada uma volta torcida no sentido horário.
        [counterclockwise] Cada uma volta torcida no sentido anti-horário.
    }
reach-enough = Suficiente. Usado { in-grips }, isto resolve todos os { $cubes } cubos.
reach-half = Insuficiente. Usado { in-grips }, isto resolve { $cubes } de todos os cubos: exatamente a metade.
reach-share = Insuficiente. Usado { in-grips }, isto resolve { $cubes } de todos os cubos: um em cada { $index }.
in-grips = { $grips ->
        [1] em uma só pegada
       *[other] em todas as { $grips } pegadas
    }
gap-some-places = { CAPITAL(the-pieces-of-kind) } alcançam { $reached } dos seus { $of } { $sets ->
        [1] arranjos.
       *[other] arranjos, e ficam sempre dentro de { $sets } conjuntos separados de lugares.
    } Acrescente giros de preparação ou outros ciclos de { pieces-of-kind }.
gap-no-turns = { $kind ->
       *[edge] Nenhuma aresta pode ser invertida no próprio lugar.
        [corner] Nenhuma quina pode ser torcida no próprio lugar.
    } { gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] As arestas só podem ser invertidas em { $reached } dos { $of } padrões.
        [corner] As quinas só podem ser torcidas em { $reached } dos { $of } padrões.
    } { gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] Acrescente uma sequência que inverta duas arestas, com giros de preparação.
        [corner] Acrescente uma sequência que torça duas quinas, com giros de preparação.
    }
cycle-line = { $notation }  { $words }
explain-no-effect = Todas as peças terminam onde começaram.
explain-regrip = Depois, o cubo inteiro é virado, como em { $rotations }.
explain-order = { $order ->
        [1] 1: um cubo resolvido continua resolvido
       *[other] { $order }: esse número de repetições restaura o cubo
    }
explain-order-with-grip = { $order }, e { $with_grip } restauram também a pegada
explain-odd = ímpar, como um quarto de volta: nenhuma combinação de sequências pares faz isso
explain-even = par, como dois quartos de volta
explain-order-label = Ordem
explain-inverse-label = Inversa
explain-parity-label = Paridade
explain-group-label = Grupo dos movimentos
explain-group-of-no-turns = G4: nenhum giro
explain-position-label = Grupo da posição
explain-group-of-solved = G4: o cubo resolvido
explain-no-moves = nenhum movimento
explain-more-moves = { $shown } e mais { $more }
gap-parity = Todas as sequências são pares, então não dá para terminar um cubo que esteja a um número ímpar de quartos de volta da solução, sejam quais forem os giros de preparação feitos e desfeitos. Acrescente um quarto de volta de qualquer face, sem desfazê-lo.
gap-no-places = { CAPITAL(the-pieces-of-kind) } nunca saem do lugar. Acrescente uma sequência que faça um ciclo de três { pieces-of-kind }.
gap-linked = As arestas acompanham as quinas: só ocorre uma em cada { $factor } combinações entre elas. Acrescente uma sequência que mova um tipo de peça e preserve o outro.
explain-no-macros = Este método não tem macros. Informe alguns movimentos, ou use --method kertesz, eight-step ou three-sequence.
explain-other-method = Para a macro { $word }, use --method { $methods }.
explain-too-many = Juntas, as sequências têm mais de { $most } movimentos. Informe menos.
explain-macro = Macro { $name }.
explain-length = (comprimento { $length })
explain-before = Antes
explain-after = Depois

## The timer

timer-waiting = Estou preparando um embaralhamento.
timer-how-to-scramble = Embaralhe um cubo resolvido, segurando com o { $top } em cima e o { $front } na frente.
timer-how-to-start = Segure a tecla Espaço e solte para começar.
    .page-instead = Mantenha o dedo no cronômetro ou na tecla Espaço e solte para começar.
timer-how-to-inspect = Aperte Espaço para começar a inspeção.
    .page-instead = Toque no cronômetro ou aperte Espaço para começar a inspeção.
timer-hold-longer = Só solte quando o cronômetro ficar verde.
timer-inspect = Inspecione o cubo.
timer-call = { $seconds } segundos.
timer-solve = Valendo!
timer-how-to-stop = Aperte Espaço quando ele estiver resolvido.
    .page-instead = Toque em qualquer lugar ou aperte uma tecla quando ele estiver resolvido.
timer-running = O cronômetro ainda está correndo.
timer-unfinished = Esta tentativa não foi concluída e não será guardada.
timer-result = Seu tempo foi { $outcome }.
timer-dnf = Foi um DNF, depois de { $time }.
timer-best-yet = É o seu novo recorde!
timer-late = { $is_too_late ->
       *[no] A inspeção levou 15 segundos ou mais.
        [yes] A inspeção levou 17 segundos ou mais.
    }
timer-removed = O resultado { $result } foi removido.
timer-inspection-switched = { $is_on ->
       *[yes] Agora você tem 15 segundos para inspecionar o cubo.
        [no] Agora o cronômetro começa sem inspeção.
    }
timer-camera-switched = { $is_on ->
       *[yes] Agora a câmera inicia e para o cronômetro.
        [no] A câmera está desligada.
    }
timer-show-scramble = { $is_other ->
       *[no] Me mostre dois lados do cubo embaralhado.
        [yes] O cubo que estou vendo ainda não está com este embaralhamento.
    }
timer-checked = O embaralhamento está certo. Seu primeiro giro inicia o cronômetro.
timer-first-turn-starts = O embaralhamento está certo, e seu primeiro giro inicia o cronômetro.
timer-start-unseen = O cubo foi girado fora da minha vista, então não consegui iniciar o cronômetro.
timer-stops-by-itself = { $is_lost ->
       *[no] O cronômetro vai parar quando o cubo estiver resolvido.
        [yes] Não consegui acompanhar os giros. Quando terminar, me mostre três lados ou pare você o cronômetro.
    }
timer-film-unscrambled = O vídeo nunca mostra dois lados de um cubo com este embaralhamento.
    .command-line = Informe o embaralhamento com --scramble, para um cubo com o branco em cima e o verde na frente.
timer-film-unturned = O vídeo mostra o cubo embaralhado, mas nenhum giro. Filme a resolução inteira.
timer-film-unsolved = O vídeo acaba antes de o cubo aparecer resolvido, por isso nenhum tempo foi guardado. Mostre três lados no fim.
timer-average = Média de { $count }
timer-best = Melhor
timer-mean = Média
timer-solved = Resolvidos
timer-latest = Últimos: { $latest }
job-start = iniciar
job-stop = parar
job-inspect = inspeção
job-give-up = desistir
job-cancel = cancelar
job-remove = remover
job-new-scramble = reembaralhar
job-read-out = ditar
job-inspection = { $is_on ->
       *[no] com inspeção
        [yes] sem inspeção
    }
job-camera = { $is_on ->
       *[no] usar câmera
        [yes] sem câmera
    }
timer-scramble = Embaralhamento: { $scramble }
timer-start = Aperte Enter para iniciar o cronômetro. Ou digite q e Enter para sair.
timer-begin-inspection = Aperte Enter para começar a inspeção. Ou digite q e Enter para sair.
timer-amend = Para o último resultado, digite 2 para penalidade, d para DNF ou u para removê-lo.
timer-go = Valendo! Aperte Enter quando terminar. Ou digite g para desistir ou q para sair, e aperte Enter.
timer-no-keyboard = Não foi possível ler o teclado: { $error }.
    .command-line = Em vez disso, use `cubesight practice record`.
timer-line-too-long = Essa linha é longa demais. O cronômetro só aceita Enter, 2, d, g, u e q.

## Typed moves

notation-not-a-move = Os movimentos são U R F D L B, giros largos como Rw, M E S e x y z.
notation-stray-number = Escreva-o logo depois de um movimento ou de um parêntese, como em R2 ou (R U)3.
notation-stray-prime = Escreva um só apóstrofo logo depois de um movimento ou de um parêntese, como em R'.
notation-double-prime = Escreva R2 para meia-volta e R' para um giro anti-horário.
notation-no-count = Escreva uma potência como R^2 ou R^-1.
notation-unclosed = Feche-o ou apague-o.
notation-unopened = Confira se os parênteses e colchetes formam pares.
notation-brackets = Escreva [R, U] para um comutador e [F: R] para um conjugado.
notation-hyphens = Separe os movimentos com espaços.
notation-repeat-or-rotation = Escreva (R U)2 para uma repetição, e (R U) x2 ou (R U) x' para uma rotação.
notation-unclear-layers = Escreva as camadas do meio como M, E e S, e as rotações como x, y e z.
notation-too-much = Informe uma sequência mais curta.
notation-other-puzzle = { $puzzle ->
       *[megaminx] Isto parece um embaralhamento de Megaminx.
        [clock] Isto parece um embaralhamento de Clock.
        [square-one] Isto parece um embaralhamento de Square-1.
        [pyraminx] Isto parece um embaralhamento de Pyraminx.
        [skewb] Isto parece um embaralhamento de Skewb.
        [small-cube] Isto parece um embaralhamento de cubo 2x2x2.
        [big-cube] Isto parece um embaralhamento de um cubo de quatro camadas ou mais.
    } Aqui só dá para resolver o cubo 3x3x3, então informe movimentos para ele.
notation-turn-of-view = Isto parece uma mudança do ângulo de visão, como no Roofpig, que não gira nenhuma face. Apague-a, ou escreva x, y ou z para virar o cubo inteiro.
notation-cycle = Isto parece um ciclo de peças, que diz para onde elas vão, mas não com quais giros. Informe os giros, separados por espaços.
notation-link = Não dá para ler este link como movimentos. Copie os movimentos da página dele.
notation-no-moves = Isto tem um tempo ou um rótulo, mas nenhum movimento. Copie a linha inteira.
notation-second-scramble = Isto é uma lista de vários embaralhamentos. Informe só uma das linhas.
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = Isto parece um embaralhamento de um cubo de quatro camadas ou mais, e aqui só dá para resolver o 3x3x3. Se for de um 3x3x3, escreva os giros largos em minúsculas: r em vez de Rw.
typed-pyraminx-scramble = Isto parece um embaralhamento de Pyraminx, que termina com as pontas em minúsculas, e aqui só dá para resolver o cubo 3x3x3. Se forem giros largos de um cubo, escreva Rw em vez de r.
typed-may-be-skewb = Estes movimentos foram entendidos como giros de um cubo 3x3x3, embora um embaralhamento de Skewb ou de Pyraminx tenha a mesma aparência.
typed-several-links = Há vários links com movimentos aqui. Informe só um deles.
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = Este link é do quebra-cabeça { $puzzle }. Aqui só dá para resolver o cubo 3x3x3, então informe um link ou movimentos para ele.
typed-link-without-moves = Este link não contém movimentos. Copie o endereço inteiro ou os movimentos da página dele.
typed-link-too-many-moves = Este link tem mais de { $most } movimentos. Informe uma sequência mais curta.
typed-link-start = Lido como o cubo de que partem os movimentos do link.
typed-link-setup = Lido como o cubo depois da preparação do link, já que os outros movimentos resolvem esse cubo.
typed-link-end = Lido como o cubo depois da preparação do link e dos outros movimentos dele.
replay-link = Este endereço reproduz os movimentos:

## Typed cubes

typed-read-as-scramble = Lido como um embaralhamento do cubo resolvido.
typed-too-many-marks = O texto tem mais de { $most } caracteres, muito mais que um cubo.
    .command-line = { one-cube-a-line }
typed-too-long = O texto tem mais de { $most } MiB, muito mais que um cubo.
    .command-line = { one-cube-a-line }
one-cube-a-line = Para ler um cubo por linha, acrescente --batch.
notation-unreadable = Não foi possível ler os movimentos: { $cause }. { $remedy }
notation-too-long = os movimentos passam do limite de { $most } MiB
notation-where = { $kind ->
       *[character] o { $sign }
        [code] o sinal { $sign }
        [end] o fim
    } na posição { $column }{ $line ->
        [0] {""}
       *[other] {" "}da linha { $line }
    }
notation-cause = { $cause ->
       *[not-a-move] { $place } não é um movimento
        [stray] { $place } não pertence a nenhum movimento
        [double-prime] { $place } forma um apóstrofo duplo, que não tem significado definido
        [no-count] { $place } não é seguido de um número inteiro
        [unclosed] { $place } nunca é fechado
        [unopened] { $place } não fecha nada que esteja aberto
        [stray-colon] { $place } não cabe em um comutador nem em um conjugado
        [empty-part] { $place } precisa de movimentos dos dois lados
        [hyphens] { $place } pode indicar o sentido anti-horário ou só separar dois movimentos
        [repeat-or-rotation] { $place } pode indicar uma repetição ou uma rotação
        [unclear-layers] { $place } indica camadas diferentes conforme a notação
        [too-deep] { $place } passa do limite de { $most } níveis de parênteses
        [too-many-moves] { $place } passa do limite de { $most } movimentos
    }
typed-read-back = Fileira de cima: { $top }. Fileira do meio: { $middle }. Fileira de baixo: { $bottom }.
typed-usual-letters = U é branco, R vermelho, F verde, D amarelo, L laranja e B azul
typed-symbol-is = { $symbol } é { $colour }
typed-legend = Considerei as cores de sempre: { $pairs }.
typed-no-faces = Indique as faces pelas letras U, R, F, D, L e B.
typed-no-order = { $text } não é uma ordem de faces. Use U, R, F, D, L e B uma vez cada, como em ULFRBD.
typed-name-each-face = Cada uma das seis faces deve ser indicada uma vez.
typed-faces-missing = Falta indicar: { $missing }.
typed-faces-doubled = Em dobro: { $doubled }.
layout-net-rows = as fileiras do cubo planificado, emendadas
layout-in-order = faces na ordem { $order }
layout-side-by-side = faces lado a lado na ordem { $order }
layout-in-columns = faces em colunas na ordem { $order }
layout-or-as = { $one } ou como { $other }
typed-several-layouts = Estes adesivos formam cubos diferentes, conforme sejam lidos como { $ways }.
    .command-line = Diga qual é com --order: as letras das faces, como em --order ULFRBD, ou --order net.
layout-net = um cubo planificado com as faces na ordem { $order }
layout-rings-from-corner = faces sem centros na ordem { $order }, cada uma no sentido horário a partir do canto superior esquerdo
layout-rings-from-edge = faces sem centros na ordem { $order }, cada uma no sentido horário a partir do meio da fileira de cima
layout-rows-without-centres = faces sem centros na ordem { $order }, cada uma fileira por fileira
typed-usual-centres-assumed = Como os centros não foram informados, considerei o branco em cima e o verde na frente.
typed-ordered-centres-assumed = Como os centros não foram informados, considerei que o da primeira face é o menor símbolo, e assim por diante.
layout-last-layer-rows = só a última camada: a face do topo e depois as fileiras de cima de { $order }
layout-last-layer-from-above = só a última camada, vista de cima
typed-front-centre-assumed = O centro da frente é uma suposição. Se o seu for outro, termine com um giro da face do topo.
typed-read-as-pieces = Lido como uma lista das peças que estão nas posições { $order }.
typed-piece-miscount = Esta lista de peças tem { counted-edges } e { counted-corners }. Informe 12 arestas e depois 8 quinas.
typed-unknowns-filled-in = { $count ->
        [1] O adesivo marcado com ? foi deduzido dos outros.
       *[other] Os { $count } adesivos marcados com ? foram deduzidos dos outros.
    }
typed-unknowns-undecided = Vários cubos são possíveis, pois os outros adesivos não definem todos os marcados com ?. Preencha alguns deles.
typed-unknowns-unfit = Não há cores para os adesivos marcados com ? que formem peças de verdade, então um dos outros está errado. Confira-os, ou preencha todos os adesivos para ver onde está o erro.
typed-other-size = Há { $count } adesivos aqui, como em um cubo { $size }x{ $size }x{ $size }. Só dá para resolver o 3x3x3: informe os 54 adesivos dele.
typed-left-out = Ficou de fora, por não fazer parte do cubo: { $line }.
typed-read-as = Lido como { $how }.
typed-stands-in = { $symbol } faz o papel do { $colour } e aparece como { $letter }.
typed-mirror-image = Estas cores são as de um cubo comum visto no espelho. Se o seu é um cubo comum, ele foi lido espelhado, e os movimentos sairiam errados.
typed-named-by-centres = As letras não batem com os centros, então cada adesivo leva o nome do seu centro.
typed-stray = { $symbol } (adesivo { $number })
typed-too-many-symbols = Um cubo tem seis cores, mas aqui há { $count } símbolos. Confira { $strays }: faltam adesivos de { $short }.
target-unreachable = Não há giros que levem a esse objetivo. { $fault }
target-from-solved = Nenhum cubo foi informado, então os movimentos partem de um cubo resolvido.
target-note = O objetivo: { $note }
target-other-centres = Os centros do objetivo ({ $centres }) não são os deste cubo ({ $held }) em nenhuma pegada. Informe o objetivo com as letras das faces ou com as cores deste cubo.
target-unreadable = O objetivo deve ser um cubo, movimentos ou um destes nomes: { $names }. { $failure }
typed-moves-for-cube = { $text } é curto demais para um cubo, que tem 54 adesivos.
    .command-line = Se forem movimentos, coloque --scramble antes deles.
typed-no-such-file = { $text } não é um cubo nem o nome de um arquivo existente.
typed-nothing-found = Nenhum cubo foi encontrado em { $text }. Informe 54 adesivos como letras de faces, cores ou seis símbolos quaisquer, com as faces na ordem U R F D L B, cada uma fileira por fileira.
typed-not-six-kinds = Estes 54 adesivos não são de seis tipos, ou há outro texto entre eles. Use um símbolo para cada cor e apague o resto.
typed-several-cubes = Aqui há adesivos de { $count } cubos.
    .command-line = { one-cube-a-line }
typed-miscount = Aqui há { $count ->
        [1] 1 adesivo
       *[other] { $count } adesivos
    }, mas um cubo tem 54.
typed-odd-line = A linha ou o argumento { $line } tem { $count }.
typed-count-of = { $count } de { $symbol }
typed-uneven = Deveria haver 9 de cada cor, e não { $counts }.
typed-give-all-faces = Informe as seis faces, com nove adesivos cada.
typed-face-has = a face { AS($face, "de") } tem { $count }
typed-uneven-faces = Cada face precisa de 9 adesivos, mas { $faces }.
typed-no-cube = Nenhum cubo foi informado.
    .command-line = Informe os 54 adesivos como argumentos, em --file ARQUIVO ou na entrada padrão, ou os movimentos que o embaralharam com --scramble MOVIMENTOS.

## Typing a cube face by face

interview-welcome =
    Segure o cubo como quiser e lembre-se: essa é a posição inicial.
    Digite as nove cores de cada face, em fileiras, começando no alto à esquerda:
    pelos nomes ou pelas letras W, Y, R, O, G e B (as iniciais em inglês).
    Digite { word-undo } para voltar uma face. Ou cole um cubo inteiro em uma linha.
interview-front = Comece pela face que está virada para você.
interview-right = Mantenha o topo em cima e vire o cubo inteiro, para a face da direita ficar de frente para você.
interview-same-way = Vire o cubo inteiro de novo, no mesmo sentido.
interview-top = Vire mais uma vez nesse sentido, voltando à posição inicial. Depois, incline o topo na sua direção.
interview-bottom = Incline de volta à posição inicial e continue no mesmo sentido até a base ficar de frente para você.
interview-from-start = { $face ->
        [front] Segure o cubo na posição inicial.
        [top] Segure o cubo na posição inicial e incline o topo na sua direção.
        [bottom] Segure o cubo na posição inicial e incline a base na sua direção.
       *[other] Segure o cubo na posição inicial e vire-o, com o topo sempre em cima, até a face { of-face } ficar de frente para você.
    }
interview-face-number = Face { $number } de 6.
interview-prompt = Face { AS($face, "de") }
interview-ended = A entrada acabou antes da face { AS($face, "de") }. Comece de novo ou informe o cubo como argumento.
interview-miscount = Uma face tem 9 adesivos, e você digitou { $count }. Digite de novo, por favor.
typed-surplus = Com isso são { $count } tipos de adesivo, e um cubo tem seis. Confira { $strays }.
typed-word-on-face = { $word } na face { AS($face, "de") }
interview-other-words = Digite esta face com as mesmas palavras das outras, ou repita o que digitou para mantê-la.
interview-review = Aperte Enter para continuar ou indique uma face para corrigir
interview-faces = As faces são frente, direita, trás, esquerda, topo e base.
interview-you-typed = Você digitou:

## The page: first screen

web-title = cubesight: resolva o seu cubo mágico
web-description = Mostre o seu cubo mágico para a câmera e ouça, passo a passo, como resolvê-lo.
web-headline = Resolva o seu cubo mágico, um giro de cada vez
web-private = Tudo acontece neste aparelho. Nenhuma imagem sai dele.
web-step-show = Mostre cada lado para a câmera
web-step-check = Confira as cores
web-step-turn = Siga as setas e a voz
web-scan = Escanear meu cubo
web-scan-new = Escanear outro cubo
web-carry-on = Continuar
web-carry-on-earlier = Continuar com um cubo anterior
web-timer = Cronometrar
web-other-ways = Sem câmera? Aulas? Mais opções

## The page: every screen, and the cube

web-home = Voltar ao início
web-menu = Mais
web-close = Fechar
web-dismiss = Fechar esta mensagem
web-key = Tecla: { $key }
web-try-again = Tentar de novo
web-cancel = Cancelar
web-net = Seu cubo, planificado
web-palette = Cores
web-solid = Seu cubo, como você o segura
web-way = Como virar o cubo inteiro
web-camera-far = A câmera está atrás dele
web-camera-near = A câmera está do mesmo lado que você
web-cure-before = Agora
web-cure-after = Deixe assim
web-on-top = em cima
web-facing-you = na frente
web-progress = Movimentos feitos
web-clock = Cronômetro

## The page: the camera

web-camera-waiting = Esperando a câmera
web-camera-starting = Se o navegador pedir, permita o uso da câmera.
web-switch-camera = Trocar câmera
web-use-photos = Usar fotos
web-paint = Pintar
web-without-camera = Continuar sem a câmera
web-watch = Seguir meus giros pela câmera
web-camera-refused = A câmera está bloqueada para esta página. Permita o uso nas configurações ao lado do endereço da página e tente de novo.
web-camera-missing = Nenhuma câmera foi encontrada. Conecte uma ou continue sem ela.
web-camera-busy = Não foi possível ligar a câmera. Feche qualquer outro aplicativo ou aba que a esteja usando e tente de novo.
web-camera-unplugged = A câmera parou. Conecte-a de novo. Nada foi perdido.
web-camera-insecure = Os navegadores só permitem a câmera em páginas cujo endereço começa com https. Abra esse endereço ou continue sem ela.
web-camera-silent = A câmera não mostra nenhuma imagem. Abra a tampa dela ou escolha outra.

## The page: photos, videos and files

web-reading = Lendo as suas imagens
web-unsure = Ainda não tenho certeza deste cubo
web-add-photos = Adicionar fotos
web-use-camera = Usar a câmera
web-learn-colours = Aprender estas cores
web-no-answer = Nenhuma destas
web-photo-unreadable = O arquivo { $name } está danificado ou não é uma imagem que este navegador consiga abrir. Use JPEG ou PNG.
web-photo-heic = Este navegador não consegue abrir { $name }. Salve a foto como JPEG ou abra esta página no Safari.
web-photo-huge = { $name } tem mais de { $most } megapixels. Use uma cópia menor.
web-video-unreadable = O arquivo { $name } está danificado ou não é um vídeo que este navegador consiga reproduzir. Use fotos ou um MP4.
web-video-long = { $name } tem mais de { $most } minutos. Deixe só o trecho em que o cubo aparece.
web-file-huge = { $name } tem mais de { $most } MiB e não é foto nem vídeo. Escolha outro arquivo.
web-file-unreadable = Não foi possível abrir { $name }. Se for uma pasta, escolha as fotos que estão nela.
web-too-many-files = São mais de { $most } arquivos. Bastam seis fotos, uma de cada lado.

## The page: the menu

web-this-cube = Este cubo
web-share = Copiar o link deste cubo
web-link = Link
web-link-copied = O link foi copiado.
web-link-to-copy = Aqui está o link para copiar.
web-ways-in = Me dê um cubo
web-photos = Escolher fotos ou um vídeo
web-photos-note = Uma foto de cada lado, em qualquer ordem.
web-paint-cube = Pintar as cores à mão
web-paste = Digitar ou colar um cubo
web-paste-how = As cores das seis faces, um embaralhamento ou um link
web-paste-read = Ler
web-calibrate = Ensinar cores incomuns
web-calibrate-how = Me mostre cada lado do seu cubo, e eu guardo as cores dele.
web-calibrate-names = Como você chama as seis cores dele? Pode deixar em branco.
web-calibrate-all-or-none = Dê nome às seis cores, ou a nenhuma.
web-calibrate-start = Ligar a câmera
web-colour-number = Cor { $number }
web-learn = Aprender a resolver sem ajuda
web-learn-how = Eu explico cada etapa no seu próprio cubo. Depois você tenta, e ganha uma dica sempre que pedir.
web-lesson = O que aprender
web-pupil = Quem está aprendendo? Pode deixar em branco.
web-learn-this = Aprender neste cubo
web-learn-scan = Escanear um cubo e aprender
web-drill = Praticar
web-drill-note = Tente o caso que você mais erra.
web-save-lessons = Salvar o que aprendi
web-settings = Configurações
web-language = Idioma
web-method = Como resolver
web-camera = Câmera
web-camera-front = A frontal
web-camera-rear = A traseira
web-speak = Falar em voz alta
web-voice = Voz
web-voice-any = Uma deste aparelho
web-voice-is-online = { $name } (on-line: o fabricante recebe as frases)
web-rate = Velocidade da voz
web-rate-slow = Lenta
web-rate-usual = Normal
web-rate-fast = Rápida
web-rate-own = { $rate } palavras por minuto
web-letters = Letras sobre as cores
web-files = Salvar e abrir
web-open = Abrir um arquivo
web-open-note = Um cubo, um progresso, cores, configurações ou as suas sequências, inclusive do programa cubesight. Ou tempos do csTimer ou do Twisty Timer.
web-save-cube = Salvar este cubo
web-save-place = Salvar meu progresso
web-save-profile = Salvar as cores do meu cubo
web-save-times = Salvar meus tempos
web-save-settings = Salvar as configurações
web-forget-colours = Esquecer as cores do meu cubo
web-forget-all = Esquecer tudo
web-forget-sure = Esquecer os seus cubos inacabados, tempos, cores e configurações neste aparelho?

## The page: trouble

web-no-voice = Este navegador não tem voz em português, então acompanhe pela tela.
web-only-online = Este navegador só tem vozes on-line para o português. Para usar uma, escolha-a nas configurações.
web-voice-blocked = O navegador precisa de um toque antes de falar.
web-hear = Falar
web-storage-failed = O armazenamento deste navegador está cheio ou bloqueado, então você perderia o progresso ao recarregar a página. Você pode continuar e salvá-lo como arquivo no menu Mais.
web-crashed = Algo deu errado, e eu tive que recomeçar. O seu cubo está guardado.
web-old-browser = Esta página precisa de JavaScript e de um navegador de 2024 ou mais novo. Atualize o seu ou abra a página em outro.
web-unloaded = Uma parte da página não carregou. Confira a sua conexão.
