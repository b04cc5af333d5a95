# Polish. Model-translated, and not yet checked by native speakers.

## The language itself

language-name = Polski
gap-between-sentences = {" "}
gap-in-a-list = {", "}
thousands = { $thousands } { $rest }
size-megabytes = { $megabytes } MB
size-gigabytes = { $whole },{ $hundredths } GB
list-or = { AS($others, $form) } lub { AS($last, $form) }
list-and = { AS($others, $form) } i { AS($last, $form) }

words-white = biały, biała, białe, biel, bialy, biala, biale
words-red = czerwony, czerwona, czerwone, czerwień, czerwien
words-green = zielony, zielona, zielone, zieleń, zielen
words-yellow = żółty, żółta, żółte, żółć, zolty, zolta, zolte, zolc, zółty, zółta, zółte, żólty, żólta, żólte
words-orange = pomarańczowy, pomarańczowa, pomarańczowe, pomarańcz, pomarańcza, pomaranczowy, pomaranczowa, pomaranczowe, pomarancz, pomarancza
words-blue = niebieski, niebieska, niebieskie; granatowy, granatowa, granatowe, błękitny, błękitna, błękitne, błękit, blekitny, blekitna, blekitne, blekit
words-top = góra, górna, gora, gorna
words-right = prawa, prawo
words-front = przód, przednia, przod
words-bottom = dół, dolna, dol
words-left = lewa, lewo
words-back = tył, tylna, tyl
word-undo = cofnij

espeak-voice = pl
# English names, which Polish rules of spelling would garble.
espeak-spellings = cubesight=kjubsajt righty=rajti Righty=Rajti lefty=lefti sandwich=sendłicz headlights=hedlajts roundabout=raundabałt

## Grammar

# Forms of a colour: "" (biały, also the accusative beside a masculine noun), gen, ins (also the locative), f, f-gen,
# f-acc (also the instrumental), joined (biało-), and kind, which gives the key "usual" or "own". The forms centre,
# by-centre, with-centre, face (accusative), by-sticker, cross, corners and edges bring their noun, because an
# adjective stands before it and an owner's name after it. Elsewhere "kolor" carries the case.
# Forms of a piece: "", gen, acc, ins, and gender, which gives the key "m" or "f". Of a face: "", gen (also the
# locative), acc. A place is an adverb, and has one form.
#
# face ścianka, layer warstwa, sticker naklejka, piece element, centre środek, edge krawędź, corner narożnik,
# slot miejsce (slot in CFOP), move or turn ruch, quarter turn ćwierćobrót, half turn półobrót, flip odwrócić,
# twist przekręcić, solve ułożyć, scramble mieszanie, sequence or macro algorytm (sekwencja for any typed moves),
# set-up ruchy ustawiające, grip chwyt, cross krzyż, daisy stokrotka, hook litera L, fish rybka, inspection inspekcja.
#
# Neither the user nor the program is the subject of a past tense or an adjective, since those have a gender.

colour = { $form ->
        [kind] usual
        [gen] { colour-neuter }go
        [ins] { colour-masculine }m
        [f] { colour-stem }a
        [f-gen] { colour-neuter }j
        [f-acc] { colour-stem }ą
        [joined] { colour-stem }o
        [centre] { colour-masculine } środek
        [by-centre] { colour-masculine }m środkiem
        [with-centre] z { colour-masculine }m środkiem
        [face] { colour-stem }ą ściankę
        [by-sticker] { colour-stem }ą naklejką
        [cross] { colour-masculine } krzyż
        [corners] { colour-neuter } narożniki
        [edges] { colour-neuter } krawędzie
       *[other] { colour-masculine }
    }
colour-stem = { $colour ->
       *[white] biał
        [red] czerwon
        [green] zielon
        [yellow] żółt
        [orange] pomarańczow
        [blue] niebiesk
    }
colour-masculine = { $colour ->
        [blue] niebieski
       *[other] { colour-stem }y
    }
colour-neuter = { $colour ->
        [blue] niebieskie
       *[other] { colour-stem }e
    }
# No quotation marks, since a typed symbol brings its own.
own-colour = { $form ->
        [kind] own
        [gen] o nazwie { $name }
        [ins] o nazwie { $name }
        [centre] środek { $name }
        [by-centre] środkiem (kolor { $name })
        [with-centre] ze środkiem (kolor { $name })
        [face] ściankę (kolor { $name })
        [by-sticker] naklejką (kolor { $name })
        [cross] krzyż (kolor { $name })
        [corners] narożniki (kolor { $name })
        [edges] krawędzie (kolor { $name })
       *[other] { $name }
    }
unusual-colour = { $colour ->
       *[black] czarny
        [grey] szary
        [brown] brązowy
        [purple] fioletowy
        [lilac] liliowy
        [pink] różowy
        [magenta] amarantowy
        [turquoise] turkusowy
        [light-blue] jasnoniebieski
        [mint] miętowy
        [peach] brzoskwiniowy
        [cream] kremowy
        [dark-red] bordowy
        [dark-green] ciemnozielony
        [olive] oliwkowy
    }
face = { $form ->
        [gen] { face-stem }ej
        [acc] { face-stem }ą
       *[other] { face-stem }a
    }
face-stem = { $face ->
       *[top] górn
        [right] praw
        [front] przedni
        [bottom] doln
        [left] lew
        [back] tyln
    }
place = { $place ->
       *[top-front-right] na górze z przodu po prawej
        [top-front-left] na górze z przodu po lewej
        [top-front] na górze z przodu
        [top-back-right] na górze z tyłu po prawej
        [top-back-left] na górze z tyłu po lewej
        [top-back] na górze z tyłu
        [top-right] na górze po prawej
        [top-left] na górze po lewej
        [top] na górze
        [bottom-front-right] na dole z przodu po prawej
        [bottom-front-left] na dole z przodu po lewej
        [bottom-front] na dole z przodu
        [bottom-back-right] na dole z tyłu po prawej
        [bottom-back-left] na dole z tyłu po lewej
        [bottom-back] na dole z tyłu
        [bottom-right] na dole po prawej
        [bottom-left] na dole po lewej
        [bottom] na dole
        [front-right] z przodu po prawej
        [front-left] z przodu po lewej
        [front] z przodu
        [back-right] z tyłu po prawej
        [back-left] z tyłu po lewej
        [back] z tyłu
        [right] po prawej
        [left] po lewej
    }
colour-on-face = { $colour } { $face ->
       *[top] na górze
        [right] po prawej
        [front] z przodu
        [bottom] na dole
        [left] po lewej
        [back] z tyłu
    }
# An owner's name can't join a compound adjective, so a piece that has one has its colours in brackets.
corner-by-colours = { $form ->
        [gender] m
       *[other] { AS($first, "kind") ->
            [own] { corner-labelled }
           *[usual] { AS($second, "kind") ->
                [own] { corner-labelled }
               *[usual] { AS($third, "kind") ->
                    [own] { corner-labelled }
                   *[usual] { corner-described }
                }
            }
        }
    }
corner-described = { AS($first, "joined") }-{ AS($second, "joined") }-{ AS($third, $form) } { corner-noun }
corner-labelled = { corner-noun } ({ $first }, { $second }, { $third })
corner-noun = { $form ->
        [gen] narożnika
        [ins] narożnikiem
       *[other] narożnik
    }
edge-by-colours = { $form ->
        [gender] f
       *[other] { AS($first, "kind") ->
            [own] { edge-labelled }
           *[usual] { AS($second, "kind") ->
                [own] { edge-labelled }
               *[usual] { edge-described }
            }
        }
    }
edge-described = { AS($first, "joined") }-{ $form ->
        [gen] { AS($second, "f-gen") }
        [acc] { AS($second, "f-acc") }
        [ins] { AS($second, "f-acc") }
       *[other] { AS($second, "f") }
    } { edge-noun }
edge-labelled = { edge-noun } ({ $first }, { $second })
edge-noun = { $form ->
        [gen] krawędzi
        [ins] krawędzią
       *[other] krawędź
    }
piece-at-place = { AS($piece, $form) } ({ $place })
piece1-pronoun = { AS($piece1, "gender") ->
        [f] ją
       *[m] go
    }
moves = { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
# The next three follow "ponad", "więcej niż" or "to".
most-moves = { $most ->
        [one] { $most } ruch
        [few] { $most } ruchy
       *[many] { $most } ruchów
    }
most-characters = { $most ->
        [one] { $most } znak
        [few] { $most } znaki
       *[many] { $most } znaków
    }
most-megapixels = { $most ->
        [one] { $most } megapiksel
        [few] { $most } megapiksele
       *[many] { $most } megapikseli
    }
# In the accusative.
counted-stickers = { $count ->
        [one] { $count } naklejkę
        [few] { $count } naklejki
       *[many] { $count } naklejek
    }

## The beginner's method

beginner-goal-cross = Ułóż na dole { AS($first, "cross") } tak, żeby każda jego krawędź pasowała do sąsiedniego środka.
beginner-goal-corners = Wstaw cztery { AS($first, "corners") }, a dolna warstwa będzie gotowa.
beginner-goal-middle = Wstaw cztery krawędzie środkowej warstwy, a dwie warstwy będą gotowe.
beginner-goal-last-cross = Ułóż na górze { AS($last, "cross") }. Jego boki nie muszą jeszcze pasować.
beginner-goal-last-face = Ułóż całą górną ściankę w kolorze { AS($last, "ins") }.
beginner-goal-last-corners = Ustaw cztery { AS($last, "corners") } na ich miejscach.
beginner-goal-last-edges = Ustaw cztery { AS($last, "edges") } na ich miejscach, a kostka będzie ułożona.
beginner-align-cross = Obracaj dolną warstwę, aż krzyż będzie pasował do środków.
beginner-make-room = Obróć górną warstwę tak, żeby z przodu nie było płatka. Zrobisz w ten sposób miejsce na { AS($piece1, "acc") }.
beginner-spare-done = Ustaw { AS($piece1, "acc") } na górze z przodu, gdzie nie będzie pod nią żadnej ułożonej krawędzi.
beginner-to-middle = { CAPITAL($piece1) } ma kolor { $first } z boku. Najpierw przenieś ją do środkowej warstwy.
beginner-lift-from-bottom = Podnieś { AS($piece1, "acc") } z dołu, żeby została płatkiem.
beginner-lift-from-middle = Podnieś { AS($piece1, "acc") } ze środkowej warstwy, żeby została płatkiem.
beginner-put-back = { CAPITAL($piece1) } jest już bezpieczna. Teraz cofnij przednią warstwę, a { $piece2 } wróci na miejsce.
beginner-match-petal = Obracaj górną warstwę, aż { $piece1 } będzie pasować do przedniego środka.
beginner-petal-down = Sprowadź { AS($piece1, "acc") } na dół, do krzyża.
beginner-corner-out = { CAPITAL($piece1) } utknął na dole z przodu po prawej. Wyjmij go na górę.
beginner-corner-above = Obracaj górną warstwę, aż { $piece1 } znajdzie się nad swoim miejscem, z przodu po prawej.
beginner-corner-right = { CAPITAL($piece1) } jest nad swoim miejscem, { AS($first, "by-sticker") } w prawo. Wstaw go.
beginner-corner-left = { CAPITAL($piece1) } jest nad swoim miejscem, { AS($first, "by-sticker") } w lewo. Wstaw go.
beginner-corner-up = { CAPITAL($piece1) } jest nad swoim miejscem, { AS($first, "by-sticker") } do góry. Algorytm trzeba więc wykonać trzy razy. Oto pierwszy raz.
beginner-corner-again = To drugi raz dla { AS($piece1, "gen") }.
beginner-corner-last = Za trzecim razem { $piece1 } trafi na miejsce.
beginner-edge-out = { CAPITAL($piece1) } utknęła z przodu po prawej. Wyjmij narożnik, który jest pod nią.
beginner-edge-match = Obracaj górną warstwę, aż { $piece1 } będzie pasować do przedniego środka.
beginner-edge-away-left = { CAPITAL($piece1) } ma swoje miejsce po prawej, więc odsuń ją w lewo.
beginner-edge-away-right = { CAPITAL($piece1) } ma swoje miejsce po lewej, więc odsuń ją w prawo.
beginner-edge-right = Wyjmij narożnik z przodu po prawej, żeby mógł zabrać { AS($piece1, "acc") }.
beginner-edge-left = Wyjmij narożnik z przodu po lewej, żeby mógł zabrać { AS($piece1, "acc") }.
beginner-corner-back = Drugą ręką wstaw z powrotem { AS($piece2, "acc") }. Razem z nim przesunie się { $piece1 }.
beginner-dot = Żadna krawędź nie ma na górze koloru { AS($last, "gen") }: to kropka. Algorytm zrobi z niej literę L.
beginner-hook = { CAPITAL(AS($last, "edges")) } tworzą literę L. Trzymaj ją ramionami do tyłu i w lewo, a algorytm zrobi z niej linię.
beginner-line = { CAPITAL(AS($last, "edges")) } tworzą linię. Trzymaj ją tak, żeby biegła od lewej do prawej, a algorytm zrobi z niej krzyż.
beginner-fish = Jeden narożnik ma na górze kolor { $last }: to rybka. Trzymaj jej głowę z przodu po lewej. Narożnik z przodu po prawej jest zwrócony do ciebie { AS($last, "by-sticker") }.
beginner-other-fish = Jeden narożnik ma na górze kolor { $last }: to rybka, ale ta druga. Trzymaj jej głowę z tyłu po prawej.
beginner-two-corners = Dwa narożniki mają na górze kolor { $last }. Trzymaj kostkę tak, żeby narożnik z przodu po lewej był zwrócony do ciebie { AS($last, "by-sticker") }, i zrób rybkę.
beginner-no-corner = Żaden narożnik nie ma na górze koloru { AS($last, "gen") }. Trzymaj kostkę tak, żeby narożnik z przodu po lewej był zwrócony { AS($last, "by-sticker") } w lewo, i zrób rybkę.
beginner-align-corners = Obracaj górną warstwę, aż narożniki będą pasować do boków.
beginner-headlights = Dwa narożniki mają na jednym boku ten sam kolor i wyglądają jak reflektory. Trzymaj je z tyłu.
beginner-no-headlights = Na żadnym boku nie ma dwóch narożników w tym samym kolorze. Algorytm utworzy taką parę.
beginner-no-side = Żaden bok nie jest gotowy. Algorytm ułoży jeden z nich.
beginner-one-side = Jeden bok jest gotowy. Trzymaj go z tyłu i przestaw w kółko pozostałe trzy krawędzie.
beginner-macro-righty = Wyjmuje lub wstawia narożnik na dole z przodu po prawej. Prawa ręka: do góry, pchnij, w dół, cofnij.
beginner-macro-lefty = Lustrzane odbicie algorytmu righty, dla narożnika z przodu po lewej. Lewa ręka: do góry, pchnij, w dół, cofnij.
beginner-macro-sandwich = Odwraca dwie górne krawędzie. To righty między dwoma ruchami przedniej warstwy.
beginner-macro-sune = Przekręca trzy górne narożniki. Prawa warstwa dwa razy idzie do góry i w dół, a górna robi w tym czasie pełne kółko.
beginner-macro-anti-sune = Sune od końca, dla tej drugiej rybki.
beginner-macro-headlights = Przestawia w kółko trzy górne narożniki i nie psuje górnej ścianki.
beginner-macro-roundabout = Przestawia w kółko trzy górne krawędzie, a tylną zostawia na miejscu.

## CFOP

cfop-goal-cross = Ułóż na dole { AS($first, "cross") } w jak najmniejszej liczbie ruchów.
cfop-goal-first-pair = Połącz dowolny narożnik w kolorze { AS($first, "ins") } z jego krawędzią ze środkowej warstwy i wstaw je razem.
cfop-goal-next-pair = Połącz kolejny narożnik w kolorze { AS($first, "ins") } z jego krawędzią i wstaw je.
cfop-goal-last-pair = Wstaw ostatnią parę, a dwie warstwy będą gotowe.
cfop-goal-oll = Jednym algorytmem ułóż całą górną ściankę w kolorze { AS($last, "ins") }.
cfop-goal-pll = Jednym algorytmem ustaw wszystkie elementy górnej warstwy na ich miejscach.
cfop-cross = Krótszego sposobu na { AS($first, "cross") } nie ma.
cfop-take-out = { CAPITAL($piece1) } jest w slocie innej pary. Trzymaj ten slot z przodu po prawej i wyjmij { piece1-pronoun }.
cfop-join = Przygotuj { AS($piece1, "acc") } i { AS($piece2, "acc") }, trzymając ich slot z przodu po prawej.
cfop-insert = Wstaw { AS($piece1, "acc") } i { AS($piece2, "acc") } do ich slotu z przodu po prawej.
cfop-align-case = Obróć górną warstwę tak, żeby przypadek był ustawiony do swojego algorytmu.
cfop-oll = Skieruj do góry wszystkie naklejki w kolorze { AS($last, "ins") }.
cfop-pll = Przenieś elementy w kolorze { AS($last, "ins") } na ich miejsca.
cfop-align-layer = Obracaj górną warstwę, aż będzie pasować.
cfop-oll-dot = Gdy na górze żadna krawędź nie jest zorientowana: kropka.
cfop-oll-line = Gdy na górze są zorientowane dwie przeciwległe krawędzie: linia.
cfop-oll-hook = Gdy na górze są zorientowane dwie sąsiednie krawędzie: litera L.
cfop-oll-cross = Gdy na górze są zorientowane wszystkie cztery krawędzie: krzyż.
cfop-pll-edges = Gdy narożniki pasują do siebie na wszystkich czterech bokach.
cfop-pll-adjacent = Gdy narożniki pasują do siebie na jednym boku.
cfop-pll-diagonal = Gdy narożniki nie pasują do siebie na żadnym boku.

## The command line

label-unsure = Brak pewności:
label-error = błąd:
output-failed = Nie można zapisać wyniku: { $error }. Skieruj go gdzie indziej.
profile-done-without = Zamiast tego używane są kolory wbudowane.
no-such-colour = Ta kostka nie ma koloru „{ $wanted }”.
    .command-line = Po --first-colour podaj { $known }.
scan-file-unsettled = Skan ({ $name }) nie rozstrzygnął, jaka to kostka.
    .command-line = Dokończ go poleceniem `cubesight scan { $file }` z dodatkowymi zdjęciami albo z opcją --camera.
source-arguments = argumenty
source-standard-input = standardowe wejście
typed-is-picture = Podane dane ({ $name }) to obraz, a nie tekst.
    .command-line = Zdjęcia odczytasz poleceniem `cubesight scan`.
typed-is-video = Podane dane ({ $name }) to film, a nie tekst.
    .command-line = Zapisz go i podaj plik poleceniu `cubesight scan`.
source-unreadable = Nie można odczytać danych ({ $name }): { $error }. Podaj kostkę w inny sposób.
cube-file-unreadable = Nie można odczytać { $path }: { $cause }. Wskaż plik tekstowy z kostką.
cause-folder = to folder
cause-no-such-file = nie ma takiego pliku
batch-line-too-long = Wiersz ma ponad { $most } MiB. Umieść każdą kostkę w osobnym wierszu.
batch-no-threads = Nie można uruchomić { $workers ->
        [one] { $workers } wątku
        [few] { $workers } wątków
       *[many] { $workers } wątków
    }: { $error }. Zmniejsz --threads.
batch-worker-failed = Wątek roboczy uległ awarii. Prosimy o zgłoszenie tego błędu.
resume-with-cube = Opcja --resume wraca do ostatniej kostki. Pomiń albo ją, albo podaną kostkę.
resume-is-possible = Jest niedokończone układanie. Wrócisz do niego poleceniem `cubesight guide --resume`.
recording-ended = Nagranie skończyło się, zanim było widać ostatni ruch. Następny krok: { $next }
guide-stopped = Zatrzymano.
    .command-line = Aby kontynuować od tego miejsca: cubesight guide --resume
scan-kept-good-one = Plik { $path } zawiera dobry skan, więc został zachowany, a nowego skanu nie zapisano.
    .command-line = { choose-name-or-force }
choose-name-or-force = Wybierz inną nazwę albo dodaj --force, aby go zastąpić.
scan-saved = Skan zapisano w pliku { $path }.
scan-pictures-saved = Obrazy z odczytu zapisano w folderze { $folder }.
man-written = Zapisano { $count ->
        [one] { $count } stronę
        [few] { $count } strony
       *[many] { $count } stron
    } w folderze { $folder }.
man-no-such-command = Nie ma polecenia „{ $name }”. Listę pokaże `cubesight --help`.

## Solutions in print

lesson-done = już gotowe
lesson-hold = Trzymaj kostkę { top-and-front }.
lesson-regrip = Trzymaj kostkę { top-and-front } ({ $rotations }).
lesson-macro = Algorytm { $name }:
lesson-looks-worse = Kostka na razie wygląda gorzej. Układaj dalej: jeden z kolejnych kroków to naprawi.
report-solved = Ta kostka jest ułożona.
report-solvable = Tę kostkę da się ułożyć.
report-facelets = Naklejki: { $facelets }
report-impossible = Tej kostki nie da się ułożyć.
report-see-brackets = Spójrz na naklejki w nawiasach.
report-once-mended = Po naprawie:
report-shows-pattern = Kostka ma już ten wzór: nie trzeba żadnych ruchów.
report-no-turns = Kostka jest ułożona: nie trzeba żadnych ruchów.
report-length = { $pattern ->
        [yes] Do wzoru
       *[no] Do ułożenia
    } { $count ->
        [one] prowadzi
        [few] prowadzą
       *[many] prowadzi
    } { moves }{ $proof ->
        [proved] {" "}i krócej się nie da:
        [unproved] , to najlepszy dotąd wynik, ale bez dowodu, że krócej się nie da:
       *[none] :
    }
report-quarter-turns = Liczba ćwierćobrotów, gdy półobrót liczy się za dwa: { $count }
report-alternatives = Inne rozwiązania, od najkrótszego:
report-directions = Nie zmieniaj chwytu. Lewo, prawo, góra i dół są podane z twojego punktu widzenia.
batch-no-turns = Nie trzeba żadnych ruchów.
batch-unproved = Bez dowodu, że krócej się nie da.
labelled = { $label }: { $text }

## Impossible cubes

fault-colour-twice = { CAPITAL($piece) } nie może istnieć: ma dwa razy kolor { $colour }.
fault-opposite-colours = { CAPITAL($piece) } nie może istnieć: kolory { $one } i { $other } należą do przeciwległych ścianek.
fault-mirrored-corner = { CAPITAL($piece) } nie może istnieć: jego kolory są w odwrotnej kolejności.
sticker-at-centre = środek { AS($face, "gen") } ścianki
sticker-at = naklejka { AS($face, "gen") } ścianki (rząd { $row }, kolumna { $column })
diagnosis-broken = Wszystkie elementy są prawidłowe, więc kostka pewnie upadła albo była rozbierana. Zanim ją naprawisz, sprawdź, czy została dobrze odczytana.
diagnosis-no-correction = Żadna drobna poprawka nie sprawi, że da się ją ułożyć. Porównaj każdą ściankę ze swoją kostką i sprawdź, którą stroną do góry ją odczytano.
diagnosis-moved-stickers = Jeśli twoja kostka naprawdę tak wygląda, to przeklejono naklejki albo przełożono nakładki środków.
fault-count = { $count ->
        [one] Jest { $count } naklejka
        [few] Są { $count } naklejki
       *[many] Jest { $count } naklejek
    } w kolorze { AS($colour, "ins") }, a powinno być 9.
fault-opposite-centres = Narożniki nie pasują do środków: dwa przeciwległe środki są zamienione.
fault-misplaced-centres = Środki ścianek { AS($faces, "gen") } nie pasują do elementów wokół nich.
fault-twin-centres = { $count ->
        [2] Środki ścianek { AS($faces, "gen") } mają ten sam kolor: { $colour }.
       *[other] Środki ścianek { AS($faces, "gen") } mają wszystkie ten sam kolor: { $colour }.
    }
fault-doubled-piece = { $count ->
        [2] { CAPITAL($piece) } występuje dwa razy: { $places }.
       *[other] { CAPITAL($piece) } występuje { $count } razy: { $places }.
    }
fault-twist = Jeden narożnik jest przekręcony i żadne ruchy tego nie naprawią.
fault-flip = Jedna krawędź jest odwrócona i żadne ruchy tego nie naprawią.
fault-parity = Dwa elementy są zamienione miejscami i żadne ruchy tego nie naprawią.
cure-twist = Przekręć { AS($piece, "acc") } o jedną trzecią obrotu { $clockwise ->
       *[yes] { clockwise }
        [no] { counterclockwise }
    }, tak żeby miał kolor { $result }.
clockwise = zgodnie z ruchem wskazówek zegara
counterclockwise = przeciwnie do ruchu wskazówek zegara
cure-flip = Wyjmij { AS($piece, "acc") } i włóż ją odwrotnie, tak żeby miała kolor { $result }.
cure-exchange = Zamień miejscami { AS($first, "acc") } i { AS($second, "acc") }, tak żeby pierwszy z tych elementów miał kolor { $first_result }, a drugi miał kolor { $second_result }.
cure-caps = Tutaj można też przełożyć cztery nakładki środków. Kolory mają być takie: { $caps }.
cure-caps-instead = A jeśli nakładki środków dają się zdjąć, możesz zamiast tego przełożyć cztery z nich. Kolory mają być takie: { $caps }.
cure-then-read-again = Potem zeskanuj kostkę jeszcze raz.
cure-once-recapped = Jeśli przełożysz nakładki, rozwiązanie będzie inne:
misread-upside-down = do góry nogami
misread-sideways = bokiem
misread-mirrored = jak w lustrze, od prawej do lewej
misread-last-row-first = od ostatniego rzędu do pierwszego
misread-by-columns = kolumna po kolumnie
misread-sideways-mirrored = bokiem i jak w lustrze
put-right-clockwise = obrócić o ćwierć obrotu { clockwise }
put-right-half-round = obrócić o pół obrotu
put-right-counterclockwise = obrócić o ćwierć obrotu { counterclockwise }
put-right-mirrored = odbić z powrotem
correction-one-sticker = Czy { $place } ma kolor { $is }, a nie { $was }? Wtedy kostkę da się ułożyć.
correction-two-stickers = Czy { $first } ma kolor { $was_second }, a { $second } kolor { $was_first }? Po ich zamianie kostkę da się ułożyć.
correction-one-face = Czy { AS($face, "acc") } ściankę odczytano { $cause }? Wystarczy ją { $correction }, a kostkę da się ułożyć.
correction-every-face = Czy wszystkie ścianki odczytano { $cause }? Wystarczy każdą { $correction }, a kostkę da się ułożyć.
correction-two-faces = Czy pomylono { AS($one, "acc") } ściankę z { AS($other, "acc") }? Po ich zamianie kostkę da się ułożyć.
face-put-right = { AS($face, "acc") } { $correction }
correction-several-faces = Czy niektóre ścianki odczytano złą stroną do góry? Wystarczy { $list }, a kostkę da się ułożyć.
correction-centres = Czy środki są takie: { $centres }? Wtedy kostkę da się ułożyć.

## Photos and videos

folder-too-many = Folder { $folder } zawiera więcej niż { $photo_limit ->
        [one] { $photo_limit } zdjęcie
        [few] { $photo_limit } zdjęcia
       *[many] { $photo_limit } zdjęć
    }. Umieść zdjęcia kostki w osobnym folderze.
folder-no-photos = W folderze { $folder } nie ma zdjęć. Wskaż folder, w którym leżą bezpośrednio, albo sam plik z filmem.
photo-is-folder = { $path } to folder. Wskaż zdjęcia, które w nim są.
photo-empty = Plik { $path } jest pusty. Skopiuj lub pobierz zdjęcie jeszcze raz.
photo-heic = { $path } to zdjęcie HEIC lub AVIF.
photo-needs-converter = Do odczytu HEIC i AVIF potrzebny jest program heif-convert. { $system ->
        [windows] Dodaj go do PATH albo wyeksportuj takie zdjęcia jako JPEG.
       *[other] Zainstaluj go poleceniem `{ $install }` albo wyeksportuj takie zdjęcia jako JPEG.
    }
photo-heic-no-codec = Nie można odczytać pliku { $path }, bo ten heif-convert nie ma potrzebnego kodeka. Wyeksportuj zdjęcie jako JPEG albo zainstaluj kodek: libheif-plugin-libde265 i libheif-plugin-dav1d w Debianie i Ubuntu, libheif-freeworld w Fedorze.
photo-other-format = Plik { $path } ma format { $format }, którego cubesight nie odczytuje. Zapisz go jako JPEG lub PNG.
photo-piped = { $path } to potok, a z potoku można odczytać tylko zdjęcie. Zapisz film lub skan i podaj plik.
photo-is-video = { $path } to film, a nie zdjęcie.
    .command-line = Podaj go poleceniu `cubesight scan`.
photo-no-picture = Plik { $path } nie jest obrazem. Podaj zdjęcia w formacie JPEG, HEIC, PNG, WebP, AVIF, TIFF, GIF lub BMP.
photo-too-many-bytes = Plik { $path } przekracza limit { $most } MB. { photo-save-smaller }
photo-too-many-pixels = Zdjęcie { $path } ma rozdzielczość { $width }x{ $height }, a limit to { most-megapixels }. { photo-save-smaller }
photo-too-much-memory = Zdekodowanie pliku { $path } zajęłoby za dużo pamięci. { photo-save-smaller }
photo-cut-off = Plik { $path } jest ucięty: brakuje końca obrazu. Skopiuj go lub pobierz jeszcze raz.
photo-undecodable = Plik { $path } jest uszkodzony albo nietypowy ({ $error }). Skopiuj go jeszcze raz albo zapisz od nowa w przeglądarce zdjęć.
photo-colourless = { $path } to obraz czarno-biały. Użyj kolorowego zdjęcia.
photo-save-smaller = Zapisz mniejszą kopię: 2000 pikseli szerokości w zupełności wystarczy.
video-needs-ffmpeg = Do odczytu filmu potrzebny jest program ffmpeg. Zainstaluj go poleceniem `{ $install }`.
video-ffmpeg-broken = Nie można uruchomić programu ffmpeg: { $error }. Zainstaluj go ponownie.
video-codec-missing = Nie można odczytać pliku { $path }, bo ten ffmpeg nie ma kodeka { $codec }. Zainstaluj pełną wersję ffmpeg, w Fedorze tę z RPM Fusion, albo podaj zdjęcia.
video-too-large = Klatki filmu { $path } przekraczają limit 8K. Zapisz mniejszą kopię.
video-piped = { $path } to nie plik, więc nie da się stamtąd odczytać filmu. Zapisz film i podaj plik.
video-cut-off = Plik { $path } jest ucięty: brakuje końca filmu. Skopiuj go lub nagraj jeszcze raz.
video-no-pictures = W pliku { $path } nie ma obrazu. Podaj film z kostką.
video-unreadable = Pliku { $path } nie da się odczytać jako filmu ({ $reason }). Skopiuj go jeszcze raz albo zapisz jako MP4.

## The camera

camera-named-failure = { $name }: { $failure }
camera-sends = Kamera { $name } przesyła { $mode }.
camera-in-use = Używana kamera: { $name }.
camera-allow = Zezwól na dostęp do kamery w oknie, które otworzył macOS.
camera-colourless = Jej obraz nie ma kolorów, jak z kamery na podczerwień, więc nie da się nią odczytać kostki.
    .command-line = Wybierz inną za pomocą --camera albo skanuj ze zdjęć.
camera-dark = Jej obraz jest ciemny: odsłoń ją albo dodaj światła.
camera-burnt = Jej obraz jest prześwietlony: odwróć ją od światła.
camera-blurred = Jej obraz jest nieostry: wyczyść obiektyw albo ustaw ostrość.
camera-mode = { $width }x{ $height } { $pixel_format }, { $rate ->
        [one] { $rate } klatkę
        [few] { $rate } klatki
        [many] { $rate } klatek
       *[other] { $rate } klatki
    } na sekundę
camera-crashes = Awaria kamery: jej sterownik zgłosił nieoczekiwany błąd. Odłącz ją i podłącz ponownie.
    .command-line = Możesz też wybrać inną za pomocą --camera.
camera-none = Nie znaleziono kamery. Podłącz ją. Bez kamery skanuj zdjęcia poleceniem `cubesight scan FOLDER`, a w innych pomiń `--watch`.
camera-bare-sensor = Jedyna kamera to sama matryca, taka jak Intel IPU6, z której obraz umie pobrać tylko libcamera. Podłącz kamerę USB. Bez kamery skanuj zdjęcia poleceniem `cubesight scan FOLDER`, a w innych pomiń `--watch`.
camera-no-such = Nie ma kamery „{ $asked }”.
    .command-line = Po --camera podaj jedną z tych: { $cameras }.
camera-several = Do „{ $asked }” pasuje kilka kamer.
    .command-line = Po --camera podaj jeden z tych numerów: { $cameras }.
camera-forbidden = Nie masz uprawnień do kamery. { $system ->
        [macos] Przyznaj je terminalowi w: Ustawienia systemowe > Prywatność i ochrona > Kamera.
        [windows] Przyznaj je aplikacjom klasycznym w: Ustawienia > Prywatność i zabezpieczenia > Kamera.
       *[linux] Dołącz do grupy video poleceniem `sudo usermod -aG video $USER` i zaloguj się ponownie.
    }
camera-busy = Kamera jest zajęta: używa jej inny program. Zamknij go. Może to być rozmowa wideo albo karta przeglądarki.
camera-unplugged = Kamera została odłączona. Podłącz ją ponownie.
camera-stalled = Kamera się zawiesiła: nie przesyła obrazu. Może klapa lub zaślepka jest zamknięta albo działa przełącznik prywatności? Jeśli nie, odłącz kamerę i podłącz ją ponownie.
camera-covered = Kamera widzi tylko czerń. Może klapa lub zaślepka jest zamknięta? Jeśli nie, zapal światło.
camera-broken = Kamera przesyła uszkodzony obraz. Podłącz ją prosto do komputera, bez huba, albo spróbuj innego kabla.
camera-no-mode = Kamera nie daje kolorowego obrazu w formacie MJPEG, YUYV, NV12 ani YU12.
    .command-line = Wybierz inną za pomocą --camera albo skanuj ze zdjęć.
camera-failed = Awaria kamery ({ $text }). Odłącz ją i podłącz ponownie albo wybierz inną za pomocą --camera.

## Checking the computer

doctor-check = { doctor-topic }, { doctor-level }: { $message }
doctor-topic = { $topic ->
       *[camera] Kamera
        [display] Ekran
        [voice] Głos
        [sound] Dźwięk
        [photos] Zdjęcia
        [video] Filmy
        [profiles] Profile
        [tables] Tablice
    }
doctor-level = { $level ->
       *[ok] ok
        [note] uwaga
        [problem] problem
    }
doctor-sound = Można odtwarzać dźwięk.
doctor-photos = Zdjęcia HEIC i AVIF odczytuje program { $converter }.
doctor-video = Filmy odczytuje program { $ffmpeg }.
doctor-window = Można otworzyć okno.
doctor-display-broken = Nie można połączyć się z ekranem. Sprawdź { $variable }, a w Debianie i Ubuntu spróbuj uruchomić `sudo apt install { $packages }`.
doctor-no-display = Nie ma ekranu graficznego, więc skanowanie działa w terminalu. Aby mieć okno, uruchom program z pulpitu.
doctor-voice = Głos { $name } działa.
doctor-natural-voice = Bardziej naturalny głos zainstalujesz poleceniem `cubesight voice install`.
doctor-voice-untried = Głos { $name } jest dostępny. Nie zapisuje plików, więc nie został sprawdzony, a opcja --audio nie zadziała.
doctor-profile = Profil „{ $name }” jest w pliku { $path }.
doctor-no-profile = Nie zapisano żadnego, ale większość kostek go nie potrzebuje. Przy nietypowych kolorach uruchom `cubesight calibrate`.
doctor-table = Duża tablica metody { $method } ({ $size }) jest w pliku { $place }.

## Stored files

damage-on-line = wiersz { $line }: { $cause }
damage-other-kind = to plik innego rodzaju
damage-scan-colours = jego kolory nie są ciągiem 54 liter W, Y, R, O, G i B
damage-scan-pictures = jego obrazy są uszkodzone
scan-file-newer = { $name } to zapisany skan w wersji { $version }, a ten cubesight odczytuje najwyżej wersję { $newest }. Zaktualizuj cubesight.
scan-file-damaged = { $name } to nie jest kompletny zapisany skan: { $cause }.
    .command-line = Zeskanuj kostkę jeszcze raz z opcją --save.
place-file-newer = { $name } to zapis układania w wersji { $version }, a ten cubesight odczytuje najwyżej wersję { $newest }. Plik pozostał bez zmian. Zaktualizuj cubesight.
place-file-damaged = { $name } to nie jest kompletny zapis układania: { $cause }.
    .command-line = Zeskanuj kostkę w obecnym stanie poleceniem `cubesight scan`.
damage-no-such-version = nie ma wersji { $other }
damage-slack = `slack` musi mieć wartość od 0.1 do 10
damage-scheme = `scheme` musi zawierać po jednej z liter W, R, G, Y, O i B
damage-rgb = `rgb` w [{ $table }] musi zawierać trzy liczby od 0 do 999
colour-name-unfit = „{ $name }” nie może być nazwą koloru, bo nazwa zaczyna się od litery i ma najwyżej { $longest_name ->
        [one] { $longest_name } znak
        [few] { $longest_name } znaki
       *[many] { $longest_name } znaków
    }
colour-names-unfit = Nie można użyć tych kolorów: { $why }. Podaj sześć różnych nazw.
colour-name-twice = dwa kolory mają nazwę „{ $name }”

## Files

camera-not-built = Ta kompilacja cubesight nie obsługuje kamery. Zainstaluj program z domyślnymi funkcjami.
camera-waiting = Czekam na kamerę.
camera-faces-kept = Odczytane dotąd ścianki są zachowane.
camera-keys-work = Klawisze nadal działają.
search-bounds = Liczba potrzebnych ruchów to co najmniej { $at_least }. Najlepszy dotąd wynik, { $length }: { $best }
search-clock = Szukam od { $seconds } s. Ctrl-C wybiera najlepszy dotąd wynik.
file-missing = Plik { $path } nie istnieje. Sprawdź nazwę i folder.
file-forbidden = Nie masz prawa odczytu pliku { $path }. Sprawdź jego uprawnienia.
file-unreadable = Nie można odczytać pliku { $path }: { $error }. Sprawdź nazwę i dysk.
no-home-folder = Nie ma folderu domowego. Wskaż w { $variable } folder na pliki programu cubesight.
output-named-twice = Plik { $path } podano dla dwóch wyników. Podaj dla każdego osobny plik.
output-unwritable = Nie można zapisać pliku { $path }: { $error }. Wybierz lokalizację z prawem zapisu i wolnym miejscem.
output-is-folder = { $path } to folder. Podaj nazwę pliku do zapisania.
output-read-only = Plik { $path } jest tylko do odczytu i pozostał bez zmian.
    .command-line = { choose-name-or-force }
output-newer = Plik { $path } pochodzi z nowszej wersji cubesight i pozostał bez zmian.
    .command-line = Zaktualizuj cubesight, wybierz inną nazwę albo dodaj --force, aby zastąpić plik.
output-other-kind = Plik { $path } nie jest { $kind ->
       *[scan] zapisanym skanem
        [profile] profilem, który da się odczytać
        [sound] nagraniem z programu cubesight
        [table] tabelą czasów z treningów
        [page] stroną podręcznika cubesight
        [picture] obrazem narysowanym przez cubesight
    }, więc pozostał bez zmian.
    .command-line = { choose-name-or-force }
scan-file-too-large = { $name }: ponad { $most } MiB to za dużo jak na zapisany skan.
    .command-line = Zeskanuj kostkę jeszcze raz z opcją --save.
place-none = Nie ma niedokończonego układania, do którego można wrócić.
    .command-line = Zacznij nowe poleceniem `cubesight scan`.
place-unwritable = Nie można zapisać postępu w pliku { $path }: { $error }. Sprawdź, czy w folderze można zapisywać i czy jest w nim miejsce.
settings-too-large = Plik ustawień { $path } ma ponad { $most } KB. Popraw go lub usuń.
settings-read-only = Plik ustawień { $path } jest tylko do odczytu, więc ustawienia nie zapisano. Zezwól na zapis do niego.
settings-unwritable = Nie można zapisać ustawienia w pliku { $path }: { $error }. Sprawdź ten folder i wolne miejsce.
settings-unknown-language = Język w ustawieniach to „{ $wanted }”, a musi to być { $known }. Na razie używany jest język systemu.
settings-done-without = Do tego czasu żadne ustawienia nie są używane.
settings-newer = Plik ustawień { $path } ma wersję { $version }, a ten cubesight odczytuje wersję { $newest }. Zaktualizuj cubesight.
settings-damaged = W pliku ustawień { $path } jest błąd: { $cause }. Popraw lub usuń ten wiersz.
practice-unreadable = Nie można odczytać pliku { $path }: { $error }. Napraw to albo wskaż w XDG_DATA_HOME inny folder.
practice-newer = Plik { $path } zawiera wyniki w formacie { $version }, a ten cubesight zna format { $newest }. Plik pozostał bez zmian. Zaktualizuj cubesight.
practice-unwritable = Nie można zapisać pliku { $path }: { $error }. Napraw to albo wskaż w XDG_DATA_HOME inny folder.
practice-damaged-lines = { $more ->
        [0] Wiersza { $first } w pliku { $path } nie da się odczytać, więc nie będzie liczony.
       *[other] Wiersza { $first } i jeszcze { $more } w pliku { $path } nie da się odczytać, więc nie będą liczone.
    } Popraw lub usuń to, co tam jest.

## Profiles

profile-built-in = Wbudowanych kolorów nie można zastąpić. Wybierz inną nazwę.
profiles-unlistable = Nie można wyświetlić profili z folderu { $folder }: { $error }.
profile-is-file = „{ $name }” to plik, a nie nazwa profilu. Usuń go tak jak każdy inny plik.
profile-unremovable = Nie można usunąć pliku { $path }: { $error }.
profile-included = Profil „{ $name }” jest częścią cubesight i nie można go usunąć.
profile-name-unfit = „{ $name }” nie może być nazwą profilu. Użyj najwyżej 100 liter, cyfr, spacji i łączników albo wskaż plik .toml.
profile-unreadable = Nie można odczytać profilu { $path }: { $error }.
    .command-line = Wybierz inny za pomocą --profile.
damage-empty = jest pusty
damage-too-large = ma ponad { $most } KiB
profile-newer = Profil { $path } ma wersję { $version }, a ten cubesight odczytuje tylko wersję { $newest }. Plik pozostał bez zmian. Zaktualizuj cubesight.
    .command-line = Możesz też wybrać inny profil za pomocą --profile.
profile-damaged = Profil { $path } jest uszkodzony: { $cause }. Plik pozostał bez zmian. Popraw go albo usuń i powtórz kalibrację.
    .command-line = Możesz też wybrać inny profil za pomocą --profile.
profile-unknown = Nie ma profilu „{ $name }”.
    .command-line = `cubesight profiles list` pokazuje istniejące, a `cubesight calibrate` tworzy nowy.
profile-removed = Usunięto plik { $path }.
profile-comes-with = dołączony do cubesight
profiles-legend = * oznacza profil używany, gdy --profile nie wskazuje innego. `cubesight calibrate` zapisuje profil „{ $default_name }”.
profile-heading = Profil „{ $name }” ({ $place })
profile-plotted = Wykres jest w pliku { $path }.

## Instructions

# "Obróć w lewo" also means counterclockwise, which for the top layer is the opposite of what is wanted. "Przesuń" can
# only mean where the near side goes, so "obróć" is kept for the steering wheel and for half turns.
turn = { $layers ->
       *[outer] { $face ->
           *[top] { turn-verb } górną warstwę { way }.
            [bottom] { turn-verb } dolną warstwę { way }.
            [left] { turn-verb } lewą warstwę { way }.
            [right] { turn-verb } prawą warstwę { way }.
            [front] Obróć przednią warstwę { way }.
            [back] Obróć tylną warstwę { way }.
        }
        [wide] { turn-verb } dwie { face-stem }e warstwy { way }.
        [slice] { turn-verb } środkową warstwę, tę { slice-where }, { way }.
        [whole] Obróć całą kostkę { way }.
    }
turn-verb = { $way ->
        [over-left] Obróć
        [over-right] Obróć
        [twice] Obróć
       *[other] Przesuń
    }
slice-where = { $face ->
        [top] pod górną
        [right] obok prawej
       *[front] za przednią
    }
way = { $way ->
        [over-left] w lewo, jak kierownicę
        [over-right] w prawo, jak kierownicę
       *[other] { short-way }
    }
short-way = { $way ->
       *[left] w lewo
        [right] w prawo
        [up] do góry
        [down] w dół
        [over-left] w lewo
        [over-right] w prawo
        [twice] dwa razy
    }
turned = To był ruch { $layers ->
       *[outer] { face-stem }ą warstwą
        [wide] dwiema { $face ->
            [front] przednimi
           *[other] { face-stem }ymi
        } warstwami
        [slice] środkową warstwą, tą { slice-where },
        [whole] całą kostką
    } { $way ->
        [over-left] w lewo, jak kierownicą
        [over-right] w prawo, jak kierownicą
        [twice] o pół obrotu
       *[other] { short-way }
    }.
turn-label = { $layers ->
       *[outer] { CAPITAL(face-stem) }a warstwa
        [wide] Dwie { face-stem }e
        [slice] Środkowa warstwa
        [whole] Cała kostka
    } { short-way }
turn-beat = { $layers ->
       *[outer] { face-stem }a
        [wide] dwie { face-stem }e
        [slice] środkowa
        [whole] cała kostka
    } { short-way }
turn-terse = { $layers ->
       *[outer] { CAPITAL(terse-side) }
        [wide] Szeroko { terse-side }
        [slice] { $face ->
            [bottom] Równikowa E
            [left] Środkowa M
           *[front] Stojąca S
        }
    }{ $quarters ->
       *[1] {""}
        [2] , dwa razy
        [3] , prim
    }.
terse-side = { $face ->
       *[top] góra
        [right] prawa
        [front] przód
        [bottom] dół
        [left] lewa
        [back] tył
    }
motion = { $way ->
       *[left] Jej przedni rząd idzie w twoją lewą stronę.
        [right] Jej przedni rząd idzie w twoją prawą stronę.
        [up] Jej przednia kolumna idzie do góry.
        [down] Jej przednia kolumna idzie w dół.
        [over-right] Jej górny rząd idzie w twoją prawą stronę.
        [over-left] Jej górny rząd idzie w twoją lewą stronę.
        [twice] To dwa ćwierćobroty, oba w tę samą stronę.
    }
layer-by-colour = To warstwa { AS($centre, "with-centre") }.
two-steps = Zrób to w dwóch krokach: najpierw przesuń ją raz { way }, a potem jeszcze raz.
comes-to-top = { $face ->
        [top] Górna ścianka zostaje na górze
       *[other] { CAPITAL(face-stem) }a ścianka przechodzi na górę
    }
comes-to-front = { $face ->
        [front] przednia zostaje z przodu
       *[other] { face-stem }a przechodzi na przód
    }
top-and-front = { AS($top, "by-centre") } do góry i { AS($front, "by-centre") } do siebie
keep-holding = Trzymaj ją dalej tak samo, { top-and-front }.
regrip = Obróć całą kostkę { top-and-front }.
regrip-terse = { CAPITAL($top) } na górze, { $front } z przodu.
regrip-motion = { $top }, a { $front }.
stage-opening = { $stage }.
already-solved = Kostka jest już ułożona.
stage-done-already = { $stage }. To jest już zrobione.
read-out-pattern = Na kostce powinien być teraz wzór.
read-out-solved = To był ostatni ruch. Kostka powinna być teraz ułożona.
read-out-solved-terse = Gotowe.
stage-heading = Etap { $number } z { $count }: { $name }
looks-worse = Zanim będzie lepiej, kostka przez chwilę będzie wyglądać gorzej.
sequence-called = { $prime ->
        [yes] To algorytm o nazwie { $name } prim.
       *[no] To algorytm o nazwie { $name }.
    }
damage-parts-unfit = jego części do siebie nie pasują

## The guide

pace-paused = Pauza. Naciśnij P, aby ruchy znów zmieniały się same.
    .page-instead = Pauza.
pace = { $seconds ->
        [one] Ruch co sekundę.
        [few] Ruch co { $seconds } sekundy.
        [many] Ruch co { $seconds } sekund.
       *[other] Ruch co { $seconds } sekundy.
    }
guide-help = Spacja: dalej. B: wstecz. R: powtórz. S: wolniej. W: gdzie jesteśmy. G: chwyt. F: przednia ścianka. P: odtwarzanie lub pauza. Plus: szybciej. L: gubię się. Q: wyjście.
guide-ready = Zaczynamy? Naciśnij spację.
    .page-instead = Aby zacząć, dotknij przycisku „Zaczynamy”.
guide-or-hold-it = Albo po prostu trzymaj tak kostkę przed kamerą.
guide-matches = Czy twoja kostka wygląda tak samo? Jeśli tak, naciśnij spację.
    .page-instead = Czy twoja kostka wygląda tak samo?
guide-else-look = Jeśli nie, naciśnij L, a obejrzę ją przez kamerę.
    .page-instead = Jeśli nie, wybierz w menu „Gubię się”, a obejrzę ją przez kamerę.
guide-else-scan = Jeśli wygląda inaczej, te ruchy jej nie ułożą: naciśnij Q i zeskanuj ją od nowa.
    .command-line = Służy do tego polecenie `cubesight scan`.
guide-far-row = Na górze, w rzędzie najdalszym od ciebie, powinny być kolory: { $row }.
guide-count = { $count }.
guide-slower = Wolniej, z dokładniejszym opisem każdego ruchu. Plus przywraca zwykłe tempo.
    .page-instead = Wolniej, z dokładniejszym opisem każdego ruchu.
guide-usual-pace = Wracamy do zwykłego tempa.
guide-one-moment = Chwileczkę. Obmyślam następny ruch.
guide-new-plan-starts = Te ruchy zaczynają się tutaj, więc dalej nie możemy się cofnąć.
guide-by-macro = Po jednym algorytmie.
guide-by-move = Po jednym ruchu.
guide-first-step = To pierwszy krok.
guide-back-one-move = Wracamy o jeden ruch. Jeśli jest już wykonany, cofnij go: { $undo } A teraz jeszcze raz.
guide-back-one-step = Wracamy o jeden krok.
job-back = wstecz
job-pause = pauza
    .page-instead = zatrzymaj odtwarzanie
job-play = odtwarzaj
    .page-instead = odtwarzaj automatycznie
key-space = Spacja
job-next = dalej
job-grip = chwyt
    .page-instead = jak ją trzymać?
job-front-face = przód
    .page-instead = jak ma wyglądać przód?
job-slower = wolniej
job-faster = szybciej
job-where = gdzie jesteśmy?
job-ready = zaczynamy
job-matches = zgadza się
job-skip-check = nie sprawdzaj
job-move-or-macro = ruch/algorytm
    .page-instead = przełącz: pojedyncze ruchy lub całe algorytmy
guide-front-face = Przednia ścianka powinna teraz wyglądać tak, patrząc od lewej. Górny rząd: { $top }. Środkowy rząd: { $middle }. Dolny rząd: { $bottom }.
guide-solved = Ułożona! { $moves } w { $time }.
guide-should-be-solved = To był ostatni ruch. Kostka powinna być teraz ułożona.
guide-tally = { $moves } w { $time }.
guide-done = Gotowe: { $moves } w { $time }.
guide-last-move = To był ostatni ruch.
# These two always follow "w", so they are in the accusative.
minutes = { $minutes ->
        [one] { $minutes } minutę
        [few] { $minutes } minuty
       *[many] { $minutes } minut
    }
seconds = { $seconds ->
        [one] { $seconds } sekundę
        [few] { $seconds } sekundy
       *[many] { $seconds } sekund
    }

## The coach

coach-lost = Nie wiem już, jak teraz wygląda kostka.
coach-stop-turning = Nie obracaj na razie warstw.
coach-taken-back = Ups, ten ruch cofnął poprzedni.
coach-go-back = Cofnijmy się.
coach-new-grip = Tak, jak ją teraz trzymasz:
coach-hidden-turn = Tego ruchu nie zobaczę. Gdy go zrobisz, obróć całą kostkę i pokaż mi { $side }.
coach-should-be-it = To powinno być wszystko.
coach-one-more-side = Dla pewności obróć kostkę dalej w tym samym kierunku i pokaż mi jeszcze jedną stronę.
coach-some-wrong-turn = Ups, nie o ten ruch chodziło.
coach-unsure = Nie mam pewności, co to był za ruch.
coach-slip = Ups, to nie ten ruch, ale nic się nie stało.
coach-earlier-slip = Ups, jeden z wcześniejszych ruchów był zły, ale nic się nie stało.
coach-unknown-slip = Ups, gdzieś wkradł się zły ruch, ale nic się nie stało.
coach-skipped = Ups, jeden ruch został pominięty.
coach-misled = Przepraszam, to mój błąd. Twój ruch był zgodny z poleceniem, ale pomyliła mi się twoja lewa strona z prawą.
coach-undone = Dobrze, ruch cofnięty.
coach-other-cube = Te ruchy nie są dla tej kostki.
coach-rest-of-move = To jeszcze nie wszystko. Oto reszta.
coach-way-back = Oto droga powrotna.
coach-new-solution = Oto nowe rozwiązanie.
coach-back-to-before = Wracamy do miejsca sprzed złego ruchu.
coach-when-done = Gdy to zrobisz:
coach-checking = Zanim pójdziemy dalej, sprawdzę kostkę.
coach-hold-up = Pokaż ją do kamery, trzymając palce po bokach.
coach-as-left = Kostka wygląda tak samo jak ostatnio.
coach-turned-since = Od ostatniego razu kostka się zmieniła, więc zaczniemy od tego, jak wygląda teraz.
coach-found = Znowu wiem, jak wygląda.
coach-out-of-sight = Nie widzę kostki. { coach-hold-up }
coach-still-due = Z tego, co widzę, ten ruch trzeba jeszcze zrobić.
coach-if-made = Jeśli ruch jest już wykonany, obróć całą kostkę i pokaż mi { $side }.
side-wanted = { $side ->
       *[any] inną stronę
        [left] jej lewą stronę
        [right] jej prawą stronę
        [top] jej górę
        [bottom] jej spód
    }
coach-show-side = Obróć całą kostkę i pokaż mi { $side }.
coach-scan-again = Zeskanujmy kostkę taką, jaka jest teraz.
coach-back-to-guide = Wracamy do układania.
job-lost = gubię się

## Following

follow-go-ahead = Kręć kostką, jak chcesz. Wszystko zapisuję.
follow-why-another-side = Wtedy upewnię się co do ostatniego ruchu. Możesz też jeszcze raz nacisnąć Enter, aby od razu skończyć.
follow-summary = { $count ->
        [0] Nie było widać żadnego ruchu.
       *[other] { moves }, w zapisie dla kostki { AS($top, "with-centre") } na górze i { AS($front, "with-centre") } z przodu:
    }
follow-no-cube = Nie udało się znaleźć kostki. Musi być dobrze widoczna i zajmować co najmniej jedną dziesiątą szerokości obrazu.
follow-other-cube = Kostka, którą widać jako pierwszą (w { $seconds } s), różni się od podanej. Sprawdź kostkę początkową albo zeskanuj ją jeszcze raz.
follow-cut = W { $seconds } s film przeskakuje i kostka nie jest już taka sama. Podano ruchy do tego miejsca. Prześledź każdą część osobno.
follow-out-of-sight = W { $seconds } s kostka zniknęła z kadru i jakieś ruchy mogły umknąć. Trzymaj ją w kadrze do końca.
follow-lost = Mniej więcej od { $seconds } s naklejki nie pasują już do ruchów, więc podano ruchy do tego miejsca. Kręć wolniej albo pokazuj dwie ścianki naraz.
follow-last-turn-unclear = Ostatniego ruchu nie było dobrze widać. Na koniec pokaż jeszcze inną stronę kostki.

## The start screen

start-headline = Co chcesz zrobić?
menu-choice = { $key }: { $title }.
start-solve = Ułóż kostkę
start-solve-note = Pokaż ją do kamery i układaj ruch po ruchu.
start-carry-on = { $is_latest ->
       *[yes] Kontynuuj
        [no] Wróć do wcześniejszej kostki
    }
start-left-guide = Wykonane ruchy: { $done } z { $all }.
start-left-cube = { $is_solvable ->
       *[yes] Znam już całą kostkę.
        [no] Kostkę trzeba jeszcze naprawić.
    }
start-left-faces = Znane ścianki: { $count } z 6.
start-left-lesson = Trwa lekcja.
start-learn = Naucz się układać
start-learn-note = Spróbuj każdego etapu samodzielnie. Podpowiem, gdy poprosisz.
start-drill = Ćwiczenie
start-drill-note = Przećwicz przypadek, który sprawia ci najwięcej kłopotu.
start-timer = Układaj na czas
start-timer-note = Mieszanie, stoper i twoje średnie, z klawiaturą lub kamerą.
start-paint = Pokoloruj kostkę
start-paint-note = Podaj jej kolory ręcznie, bez kamery.
start-calibrate = Kalibracja
start-calibrate-note = Naucz mnie kostki o nietypowych kolorach.
start-camera = Zmień kamerę
start-camera-named = W użyciu: { $name }.
start-any-camera = W użyciu: pierwsza działająca z { $count }.
start-no-camera = Nie znaleziono żadnej.
start-voice = { $is_on ->
       *[yes] Wyłącz głos
        [no] Włącz głos
    }
start-voice-note = Głos: { $voice }.
start-language = Zmień język
start-unattended = Ekran startowy wymaga człowieka przy monitorze lub terminalu.
    .command-line = Jeśli piszesz skrypt, zobacz `cubesight --help`.
job-choose = wybierz
job-take-choice = zatwierdź
job-start-screen = ekran startowy

## Checking and painting the cube

review-check = Czy to twoja kostka? Aby poprawić naklejkę, kliknij ją lub naciśnij C. Jeśli wszystko się zgadza, za chwilę ruszamy dalej.
    .page-instead = Czy to twoja kostka? Aby poprawić naklejkę, dotknij jej. Jeśli wszystko się zgadza, za chwilę ruszamy dalej.
check-headline = Czy to twoja kostka?
check-detail = Aby poprawić naklejkę, dotknij jej.
job-go-on = dalej
job-paint = koloruj ręcznie
job-rub-out = wymaż
job-turn-face = obróć ściankę
job-use-camera = użyj kamery
paint-sticker = Jaki kolor ma { $cell } naklejka { AS($face, "gen") } ścianki?
paint-given = { CAPITAL($colour) }.
paint-next = Teraz { $cell }.
paint-face-turned = Kolory tej ścianki obróciły się o ćwierć obrotu { clockwise }.
paint-whole = Kostka jest kompletna. Naciśnij Enter, aby przejść dalej.
    .page-instead = Kostka jest kompletna, więc możesz przejść dalej.
paint-unreal = Żadna prawdziwa kostka nie ma takiego układu kolorów.
paint-instead = Aby podać kolory ręcznie, naciśnij P.

## Putting a cube right

job-scan-again = skanuj od nowa
cure-then-show = Potem pokaż mi { AS($centre, "face") }.
cure-then-press = Potem naciśnij Enter.
    .page-instead = Potem dotknij przycisku „Gotowe”.
cure-show-or-press = Pokaż mi { AS($centre, "face") }, a ją sprawdzę. Możesz też jeszcze raz nacisnąć Enter, aby przejść dalej bez sprawdzania.
    .page-instead = Pokaż mi { AS($centre, "face") }, a ją sprawdzę. Możesz też jeszcze raz dotknąć przycisku „Gotowe”, aby przejść dalej bez sprawdzania.
cure-done = Dobrze. Teraz kostkę da się ułożyć.
cure-one-more = Dobrze. Została jeszcze jedna rzecz.
cure-not-yet = Jeszcze nie jest dobrze.
cure-rescan = Obejrzyjmy całą kostkę jeszcze raz.

## The end

job-another-cube = kolejna kostka
another-cube = Aby ułożyć kolejną kostkę, naciśnij A.
    .page-instead = {""}
journey-stopped = Zatrzymano. Nic nie przepadło.
    .command-line = Aby kontynuować, uruchom `cubesight`.

## Carrying on

resume-earlier = Wcześniejsza kostka też jest niedokończona.
    .command-line = Aby do niej wrócić: cubesight guide --resume={ $number }
place-not-yet = Odłożona kostka nie ma jeszcze rozwiązania.
    .command-line = Aby do niej wrócić, uruchom `cubesight`.
place-too-few = { $count ->
        [one] Jest tylko { $count } niedokończona kostka.
        [few] Są tylko { $count } niedokończone kostki.
       *[many] Jest tylko { $count } niedokończonych kostek.
    }

## Sequences

sequence-title = { $name } ({ $nickname })
own-unknown = Metoda { $method } nie ma algorytmu o nazwie „{ $name }”.
    .command-line = Listę pokaże `cubesight explain --method { $method }`.
own-too-long = Algorytm „{ $name }” ma więcej niż { most-moves }. Podaj krótszy.
own-wrong = Te ruchy nie robią tego, co algorytm { $name }.
own-is-for = Pasują do przypadku { $other }.
own-does = Oto, co robią:
sequence-built = { $name }: { $purpose }
lesson-two-counts = Krok po kroku liczba ruchów wynosi { $by_steps } i przez tyle prowadzi przewodnik. Gdy krok zaczyna się od ścianki, na której skończył się poprzedni, oba ruchy można połączyć, a wtedy ta liczba spada do { $joined }.

## The files of lessons

sequences-refused = Nie można użyć pliku { $name }. { $cause }
sequences-syntax = Jest w nim błąd: { $cause }. Wpisz wiersz taki jak "OLL 27" = "R U R' U R U2 R'".
sequences-newer = Ma wersję { $version }, a ten cubesight odczytuje wersję { $newest }. Zaktualizuj cubesight.
sequences-no-method = Wpis „{ $key }” nie należy do żadnej metody. Zacznij od wiersza takiego jak { $methods }.
sequences-no-text = Ujmij ruchy dla „{ $case }” w podwójny cudzysłów.
sequences-in-case = Dla „{ $case }”: { $why }
lessons-newer = { $name } to zapis lekcji w wersji { $version }, a ten cubesight odczytuje najwyżej wersję { $newest }. Plik pozostał bez zmian. Zaktualizuj cubesight.
lessons-damaged = { $name } to nie jest kompletny zapis lekcji: { $cause }. Plik pozostał bez zmian. Popraw go albo usuń, aby zacząć od nowa.
lessons-too-large = Plik { $path } ma ponad { $most } KiB. Popraw go lub usuń.
lessons-unwritable = Nie można zapisać postępów w nauce w pliku { $path }: { $error }. Sprawdź ten folder i wolne miejsce.

## A lesson

learn-centres = Element pośrodku ścianki to jej środek.
learn-centres-more = Środki nigdy nie zamieniają się miejscami. Dlatego środek mówi ci, jaki kolor ma mieć cała jego ścianka.
learn-edges = Element z dwoma kolorami to krawędź.
learn-edges-more = Jest ich dwanaście. Każda ma swoje miejsce między dwoma środkami w jej kolorach.
learn-corners = Element z trzema kolorami to narożnik.
learn-corners-more = Jest ich osiem. Każdy ma swoje miejsce między swoimi trzema środkami. Nigdy nie przesuwasz jednej naklejki, tylko zawsze cały element.
learn-goal = Na obrazku widzisz cel. Szare naklejki mogą mieć dowolny kolor.{ $is_turned ->
        [yes] {" "}Kostka na obrazku jest odwrócona, żeby było go widać.
       *[no] {""}
    }
learn-the-piece = { AS($piece, $form) }
learn-find = { $count ->
        [1] Znajdź { AS($pieces, "acc") }. Ten element jest zaznaczony, tak jak jego miejsce.
       *[other] Znajdź { AS($pieces, "acc") }. Są zaznaczone, tak jak ich miejsca.
    }
learn-find-many = Spójrz na elementy pokazane w kolorze.
learn-sequence = Algorytm do nauczenia: { $name }.
learn-beat = { CAPITAL($turns) }.
learn-only-watch = Na razie tylko popatrz.
learn-try = { $is_watched ->
       *[yes] Spróbuj samodzielnie, tak jak chcesz. Patrzę i podpowiem, gdy poprosisz.
        [no] Proś o podpowiedzi albo zrób to po swojemu i daj mi znać.
    }
learn-use = Użyj algorytmu { $name }.
learn-no-sequence = { $count ->
        [one] Wystarczy jeden ruch.
        [few] Wystarczą { $count } ruchy, bez algorytmu.
       *[many] Wystarczy { $count } ruchów, bez algorytmu.
    }
learn-piece-done = Dobrze. Teraz następny element.
learn-stage-done = { $is_unaided ->
        [yes] Brawo, i to zupełnie bez pomocy!
       *[no] Brawo!
    }
learn-broken = Część tego, co było już ułożone, się rozsypała.
learn-broken-detail = Jeśli jesteś w trakcie algorytmu, rób go dalej. Jeśli nie, poproś o podpowiedź.
learn-slip = To był inny ruch, ale nic się nie stało.
learn-way-back = { $count ->
        [one] Wrócimy jednym ruchem.
        [few] Aby wrócić, zrobimy po kolei { $count } ruchy.
       *[many] Aby wrócić, zrobimy po kolei { $count } ruchów.
    }
learn-again = Najpierw to naprawmy.
learn-back = Wracamy o jeden krok. Jeśli jest już wykonany, najpierw go cofnij.
learn-solved = Jeśli każda ścianka ma teraz jeden kolor, to udało ci się ułożyć kostkę!
learn-drill = Pomieszaj ułożoną kostkę ruchami { $scramble }.
learn-drill-done = Koniec ćwiczenia.
learn-type = Podaj mi wykonane ruchy.
learn-type-how = Każda litera to ścianka obrócona { clockwise }, gdy patrzysz prosto na nią. Apostrof, czyli prim, zmienia kierunek ostatniego ruchu, a 2 go podwaja.
    .page-instead = Dotknij po kolei każdej obróconej ścianki. Liczy się to jako obrót { clockwise }, gdy patrzysz prosto na nią.
learn-no-such-lesson = Metoda { $method } to komputerowe przeszukiwanie, którego nie da się nauczyć. Wybierz { $methods }.
learn-nothing-to-drill = Nie ma czego ćwiczyć: ostatnio żaden przypadek nie wymagał pomocy. Najpierw przejdź lekcję, z tym samym imieniem i tą samą metodą.
learn-no-cube = Nie odczytano kostki, więc lekcji nie było. Pokaż wszystkie sześć ścianek albo podaj kostkę.
learn-no-progress = Nie ćwiczono jeszcze żadnego etapu tej metody.
learn-skill = { CAPITAL($case) }: samodzielnie { $unaided }, z pomocą { $helped }{ $is_mastered ->
        [yes] , opanowane.
       *[no] .
    }
job-let-me-try = spróbuję
job-hint = podpowiedź
job-which-sequence = jak?
job-show-moves = pokaż ruchy
job-did-it = zrobione
job-own-way = mam po swojemu
job-explain = wyjaśnij znowu
job-type-turns = wpisz ruchy
job-other-way = odwrotnie
job-twice = dwa razy

stage-how = { $stage ->
       *[beginner-1] Trzymaj { AS($last, "centre") } na górze. Najpierw ustaw wokół niego wszystkie { AS($first, "edges") }, { AS($first, "by-sticker") } do góry, jak płatki stokrotki. Potem obracaj górną warstwę, aż drugi kolor płatka będzie pasował do środka, i obróć ten bok dwa razy.
        [beginner-2] Obracaj górną warstwę, aż narożnik znajdzie się nad swoim miejscem. Jeśli kolor { $first } patrzy w prawo, zrób righty. Jeśli w lewo, zrób lefty. Jeśli do góry, zrób righty trzy razy. Righty wyjmuje też narożnik, który utknął na dole.
        [beginner-3] Znajdź na górze krawędź bez koloru { AS($last, "gen") } i dopasuj ją do przedniego środka. Odsuń ją od jej miejsca. Jedną ręką wyjmij narożnik spod tego miejsca, obróć kostkę w jego stronę i drugą ręką wstaw narożnik z powrotem.
        [beginner-4] Patrz tylko na górne krawędzie. Kolor { $last } tworzy kropkę, literę L albo linię. Literę L trzymaj ramionami do tyłu i w lewo, a linię od lewej do prawej. Algorytm sandwich zmienia każdy z tych układów w następny.
        [beginner-5] Policz narożniki, które mają na górze kolor { $last }. Jeden to rybka, którą kończy Sune albo anti-Sune. Gdy nie ma żadnego albo są dwa, Sune zrobi rybkę.
        [beginner-6] Poszukaj reflektorów: dwóch górnych narożników z tym samym kolorem na jednym boku. Trzymaj je z tyłu. Jeśli ich nie ma, algorytm je utworzy.
        [beginner-7] Trzymaj gotowy bok z tyłu i zrób roundabout raz albo dwa razy. Jeśli żaden bok nie jest gotowy, zacznij od dowolnego.
        [cfop-1] Zanim zrobisz ruch, znajdź wszystkie cztery { AS($first, "edges") }. Ustaw je na dole we właściwej kolejności, a do środków dopasuj na końcu.
        [cfop-2] Przenieś na górę narożnik w kolorze { AS($first, "ins") } i jego krawędź. Schowaj na chwilę jeden z tych elementów w slocie, a drugi ustaw tak, żeby się spotkały. Potem wstawisz oba trzema lub czterema ruchami.
        [cfop-3] Wybierz parę, którą najłatwiej połączyć. Obracaj bok tylko wtedy, gdy potem go cofniesz.
        [cfop-4] Jeśli element jest w innym wolnym slocie, wyjmij go tak, żeby spotkał drugi element z pary.
        [cfop-5] Wolny jest już tylko jeden slot, więc to w nim połącz parę.
        [cfop-6] Górne krawędzie tworzą kropkę, linię, literę L albo krzyż. Który to dokładnie przypadek, poznasz po naklejkach w kolorze { AS($last, "ins") } na bokach.
        [cfop-7] Poszukaj boków, na których oba narożniki do siebie pasują. Przypadek poznasz po krawędziach między nimi i po jednokolorowych blokach.
        [eight-step-1] Sprowadzaj po kolei { AS($first, "edges") } na dół. Każdą ustaw pod jej miejscem i podnieś półobrotem.
        [eight-step-2] Każdą krawędź, która ma kolor { $first } z boku, trzymaj na górze z przodu i odwróć.
        [eight-step-3] Trzymaj miejsce narożnika na górze z tyłu po prawej, a sam narożnik ustaw na dole z przodu po lewej. Algorytm zależy od tego, w którą stronę patrzy kolor { $first }.
        [eight-step-4] Trzymaj miejsce krawędzi z przodu po prawej, a samą krawędź ustaw na dole po lewej.
        [eight-step-5] Krawędź, której kolory są zamienione stronami, jest odwrócona. Wyjmij ją, obróć dolną warstwę dwa razy i wstaw krawędź z powrotem.
        [eight-step-6] Obracaj dolną warstwę, aż jakiś narożnik trafi na swoje miejsce. Potem zamieniaj sąsiednie narożniki na dole z przodu.
        [eight-step-7] Jeśli jeden narożnik jest ułożony, trzymaj go na dole z przodu po lewej. Jeśli nie, trzymaj tam taki, który jest zwrócony { AS($last, "by-sticker") } w lewo.
        [eight-step-8] Zostaw jedną krawędź na dole z przodu, a pozostałe trzy przestaw w kółko, w jedną albo w drugą stronę.
        [kertesz-1] Ustawiaj po kolei { AS($first, "edges") } pod ich miejscami. Każdą podnieś i w razie potrzeby odwróć.
        [kertesz-2] Ustaw narożnik pod jego miejscem, z przodu po prawej. Algorytm zależy od tego, w którą stronę patrzy kolor { $first }.
        [kertesz-3] Dopasuj dolną krawędź do przedniego środka. Jej drugi kolor mówi, czy ma pójść w lewo, czy w prawo.
        [kertesz-4] Obracaj górną warstwę, aż jak najwięcej narożników trafi na swoje miejsca. Pozostałe zamieniaj parami, na górze po prawej.
        [kertesz-5] Zostaw krawędź, która jest na swoim miejscu, a pozostałe trzy przestaw w kółko algorytmem X i jego lustrzanym odbiciem.
        [kertesz-6] Trzymaj dwie odwrócone krawędzie na górze, z przodu i po lewej, i zrób X dwa razy.
        [kertesz-7] Przekręć jeden narożnik na górze z przodu po prawej. Obracając tylko górną warstwę, ustaw tam drugi i przekręć go w przeciwną stronę.
        [three-sequence-1] Prześledź drogę każdego narożnika na jego miejsce i policz cykle. Przy nieparzystej liczbie potrzebny jest jeden ćwierćobrót.
        [three-sequence-2] Wybierz narożnik, potem ten, który zajmuje jego miejsce, i jeszcze trzeci. Ustaw je tam, gdzie działa K, wykonaj ten algorytm i cofnij ruchy ustawiające.
        [three-sequence-3] Zrób to samo z trzema krawędziami i algorytmem S1, nie przejmując się ich orientacją.
        [three-sequence-4] Ustaw dwie odwrócone krawędzie na górze, z przodu i z tyłu, zrób S3 i cofnij ruchy ustawiające.
        [thistlethwaite-1] Krawędź jest odwrócona, jeśli nie da się jej ułożyć bez ćwierćobrotu górnej lub dolnej warstwy. Taki ruch odwraca cztery naraz.
        [thistlethwaite-2] Poszukaj na innych ściankach naklejek w kolorach lewej i prawej ścianki. Przenosi je ćwierćobrót przedniej lub tylnej warstwy.
        [thistlethwaite-3] Poszukaj na górze i na dole naklejek w kolorach przedniej i tylnej ścianki. Zamieniają je ćwierćobroty lewej i prawej warstwy.
        [thistlethwaite-4] Każda ścianka ma tylko swój kolor i kolor przeciwległej. Półobrotami twórz jednokolorowe bloki.
    }

## Thistlethwaite's method

thistlethwaite-goal-1 = Zorientuj wszystkie krawędzie, tak żeby dało się je ułożyć bez ćwierćobrotu górnej lub dolnej warstwy. Odtąd warstwy górna i dolna robią tylko półobroty, więc zostają ruchy { $turns }.
thistlethwaite-goal-2 = Doprowadź do tego, żeby lewa i prawa ścianka miały tylko kolor { $one } lub { $other }. Odtąd warstwy górna, dolna, przednia i tylna robią tylko półobroty, więc zostają ruchy { $turns }.
thistlethwaite-goal-3 = Doprowadź do tego, żeby przednia i tylna ścianka miały tylko kolor { $one } lub { $other }, w układzie, który da się ułożyć półobrotami. Odtąd wszystkie warstwy robią tylko półobroty, więc zostają ruchy { $turns }.
thistlethwaite-goal-4 = Ułóż kostkę samymi półobrotami.
thistlethwaite-none-flipped = W tym chwycie żadna krawędź nie jest odwrócona.
thistlethwaite-orient = Zorientuj to, co w tym chwycie jest odwrócone, czyli { corners-and-edges }. Użyj ruchów { $turns }.
thistlethwaite-gather = Popraw { corners-and-edges }, żeby zebrać kolory { $one } i { $other } po lewej i po prawej. Użyj ruchów { $turns }.
thistlethwaite-reorder = Przestaw narożniki tak, żeby dało się je ułożyć półobrotami. Użyj ruchów { $turns }.
thistlethwaite-within-reach = Ustaw { corners-and-edges } tak, żeby dalej wystarczyły półobroty. Użyj ruchów { $turns }.
thistlethwaite-finish = Ułóż resztę, czyli { corners-and-edges }. Użyj ruchów { $turns }.
corners-and-edges = { $corners ->
        [0] { counted-edges }
       *[other] { $edges ->
            [0] { counted-corners }
           *[other] { counted-corners } i { counted-edges }
        }
    }
counted-corners = { $corners ->
        [one] { $corners } narożnik
        [few] { $corners } narożniki
       *[many] { $corners } narożników
    }
counted-edges = { $edges ->
        [one] { $edges } krawędź
        [few] { $edges } krawędzie
       *[many] { $edges } krawędzi
    }

## Steps of both layer methods

layers-turn-cube-over = Odwróć kostkę tak, żeby na górze była warstwa { AS($last, "with-centre") }.

## The eight-step method

eight-step-goal-top-edges-placed = Wstaw cztery { AS($first, "edges") } na ich miejsca, w dowolnej orientacji.
eight-step-goal-top-edges-oriented = Odwróć te { AS($first, "edges") }, które tego wymagają, żeby powstał { AS($first, "cross") }.
eight-step-goal-top-corners = Ułóż cztery { AS($first, "corners") }, a pierwsza warstwa będzie gotowa.
eight-step-goal-middle-edges-placed = Wstaw cztery krawędzie środkowej warstwy na ich miejsca, w dowolnej orientacji.
eight-step-goal-middle-edges-oriented = Odwróć te krawędzie środkowej warstwy, które tego wymagają, a dwie warstwy będą gotowe.
eight-step-goal-bottom-corners-placed = Wstaw cztery { AS($last, "corners") } na ich miejsca, w dowolnej orientacji.
eight-step-goal-bottom-corners-oriented = Przekręcaj { AS($last, "corners") }, aż wszystkie cztery będą miały kolor { $last } od spodu.
eight-step-goal-bottom-edges = Ułóż cztery { AS($last, "edges") }, a cała kostka będzie gotowa.
eight-step-bring-down-bottom = Sprowadź { AS($piece1, "acc") } do dolnej warstwy.
eight-step-turn-under-slot = Ustaw { AS($piece1, "acc") } pod jej miejscem.
eight-step-lift-into-slot = Podnieś { AS($piece1, "acc") } na jej miejsce.
eight-step-flip-held-top = Odwróć { AS($piece1, "acc") }, trzymając ją na górze z przodu.
eight-step-drop-from-top = Sprowadź do dolnej warstwy { AS($piece1, "acc") }, który jest na górze z przodu po lewej.
eight-step-turn-bottom-front = Ustaw { AS($piece1, "acc") } na dole z przodu po lewej, naprzeciw jego miejsca na górze z tyłu po prawej.
eight-step-lift-whose-sticker = Podnieś { AS($piece1, "acc") }, zwrócony { AS($first, "by-sticker") } w lewo.
eight-step-lift-whose-sticker-faces = Podnieś { AS($piece1, "acc") }, zwrócony { AS($first, "by-sticker") } do ciebie.
eight-step-lift-sticker-faces = Podnieś { AS($piece1, "acc") }. Jest zwrócony { AS($first, "by-sticker") } w dół, więc trafi na miejsce przekręcony.
eight-step-take-down-again = Sprowadź { AS($piece1, "acc") } z powrotem na dół, { AS($first, "by-sticker") } do siebie.
eight-step-lift-right-way = Podnieś { AS($piece1, "acc") } we właściwej orientacji.
eight-step-take-out-wrong = Wyjmij { AS($piece1, "acc") } ze złego miejsca, trzymając { piece1-pronoun } z przodu po prawej.
eight-step-turn-bottom-left = Ustaw { AS($piece1, "acc") } na dole po lewej.
eight-step-move-from-bottom = Przenieś { AS($piece1, "acc") } z dołu po lewej na jej miejsce z przodu po prawej.
eight-step-take-out-flipped = { CAPITAL($piece1) } jest odwrócona. Trzymaj ją z przodu po prawej i wyjmij.
eight-step-turn-bottom-right = Ustaw { AS($piece1, "acc") } na dole po prawej.
eight-step-put-back-right = Wstaw { AS($piece1, "acc") } z powrotem, we właściwej orientacji.
eight-step-turn-bottom-put = Obróć dolną warstwę tak, żeby { $piece1 } trafił na swoje miejsce.
eight-step-exchange-held-bottom = Zamień miejscami { AS($piece1, "acc") } i { AS($piece2, "acc") }, trzymając je na dole z przodu.
eight-step-keep-solved-bottom = Zostaw ułożony { AS($piece1, "acc") } na dole z przodu po lewej i przekręć pozostałe trzy.
eight-step-keep-bottom-front = Zostaw { AS($piece1, "acc") } na dole z przodu po lewej, { AS($last, "by-sticker") } w lewo, i przekręć pozostałe trzy.
eight-step-keep-bottom-front-cycle = Zostaw { AS($piece1, "acc") } na dole z przodu i przestaw w kółko pozostałe trzy krawędzie.
eight-step-macro-flip-top = Odwraca górną przednią krawędź i nie rusza pozostałych górnych krawędzi.
eight-step-macro-drop = Sprowadza do dolnej warstwy narożnik, który jest na górze z przodu po lewej.
eight-step-macro-lift-back = Podnosi dolny przedni lewy narożnik na miejsce górnego tylnego prawego, lewą naklejką do góry.
eight-step-macro-lift-right = Podnosi dolny przedni lewy narożnik na miejsce górnego tylnego prawego, przednią naklejką do góry.
eight-step-macro-middle = Zamienia dolną lewą krawędź z przednią prawą.
eight-step-macro-reinsert = Przenosi dolną prawą krawędź na miejsce przedniej prawej, boczną naklejką do przodu.
eight-step-macro-swap = Zamienia miejscami dwa dolne przednie narożniki.
eight-step-macro-twist = Przekręca { counterclockwise } wszystkie dolne narożniki oprócz przedniego lewego.
eight-step-macro-z = Przestawia w kółko dolne krawędzie: prawą na lewo, a lewą do tyłu.
eight-step-macro-y = Przestawia w kółko dolne krawędzie: prawą do tyłu, a tylną na lewo.
eight-step-macro-retwist = Przekręca górny tylny prawy narożnik { counterclockwise }: lift-back, lift-right.
eight-step-macro-lift-down = Podnosi narożnik, który ma górny kolor od spodu: lift-right, lift-back, lift-right.
eight-step-macro-flip-middle = Odwraca przednią prawą krawędź: middle, D2, reinsert.
eight-step-macro-z-then-y = Odwraca dwie dolne krawędzie: prawą i tylną.
eight-step-macro-y-then-z = Odwraca dwie dolne krawędzie: prawą i lewą.

## Kertesz's method

kertesz-goal-top-edges = Ułóż cztery { AS($first, "edges") }, żeby powstał { AS($first, "cross") }.
kertesz-goal-top-corners = Ułóż cztery { AS($first, "corners") }, a pierwsza warstwa będzie gotowa.
kertesz-goal-middle-edges = Ułóż cztery krawędzie środkowej warstwy, a dwie warstwy będą gotowe.
kertesz-goal-last-corners-placed = Trzymając { AS($last, "centre") } na górze, wstaw cztery { AS($last, "corners") } na ich miejsca, w dowolnej orientacji.
kertesz-goal-last-edges-placed = Wstaw cztery { AS($last, "edges") } na ich miejsca, w dowolnej orientacji.
kertesz-goal-last-edges-oriented = Odwróć te { AS($last, "edges") }, które tego wymagają, żeby powstał { AS($last, "cross") }.
kertesz-goal-last-corners-oriented = Przekręć parami { AS($last, "corners") }, a kostka będzie ułożona.
kertesz-bring-bottom-front = Ustaw { AS($piece1, "acc") } na dole z przodu, pod jej miejscem.
kertesz-lift-into-slot = Podnieś { AS($piece1, "acc") } na jej miejsce.
kertesz-flip-held-top = Odwróć { AS($piece1, "acc") }, trzymając ją na górze z przodu.
kertesz-push-out-wrong = Wypchnij { AS($piece1, "acc") } ze złego miejsca, trzymając { piece1-pronoun } na górze z przodu po prawej.
kertesz-twist-clockwise-top = Przekręć { AS($piece1, "acc") } { clockwise }, na górze z przodu po prawej.
kertesz-twist-counterclockwise-top = Przekręć { AS($piece1, "acc") } { counterclockwise }, na górze z przodu po prawej.
kertesz-turn-bottom-front = Ustaw { AS($piece1, "acc") } na dole z przodu po prawej, pod jego miejscem.
kertesz-lift-whose-sticker = Podnieś { AS($piece1, "acc") }, zwrócony { AS($first, "by-sticker") } w prawo.
kertesz-lift-whose-sticker-faces = Podnieś { AS($piece1, "acc") }, zwrócony { AS($first, "by-sticker") } do ciebie.
kertesz-lift-sticker-faces = Podnieś { AS($piece1, "acc") }. Jest zwrócony { AS($first, "by-sticker") } w dół, więc trafi na miejsce przekręcony.
kertesz-push-out-middle = Wypchnij { AS($piece1, "acc") } ze środkowej warstwy, trzymając ją z przodu po lewej.
kertesz-push-out-middle-layer = Wypchnij { AS($piece1, "acc") } ze środkowej warstwy, trzymając ją z przodu po prawej.
kertesz-turn-bottom-front-where = Ustaw { AS($piece1, "acc") } na dole z przodu, gdzie pasuje do środka.
kertesz-move-from-bottom = Przenieś { AS($piece1, "acc") }, która jest na dole z przodu, na jej miejsce po lewej.
kertesz-move-from-bottom-front = Przenieś { AS($piece1, "acc") }, która jest na dole z przodu, na jej miejsce po prawej.
kertesz-exchange-held-top = Zamień miejscami { AS($piece1, "acc") } i { AS($piece2, "acc") }, trzymając je na górze po prawej.
kertesz-turn-top-put = Obróć górną warstwę tak, żeby { AS($last, "corners") } trafiły na swoje miejsca.
kertesz-turn-top-one = Obróć górną warstwę tak, żeby { AS($last, "corners") } dało się ustawić jedną zamianą.
kertesz-turn-top-two = Obróć górną warstwę tak, żeby { AS($last, "corners") } dało się ustawić dwiema zamianami.
kertesz-keep-top-right = Zostaw { AS($piece1, "acc") } na górze po prawej i zacznij przestawiać w kółko pozostałe trzy krawędzie.
kertesz-keep-top-left = Zostaw { AS($piece1, "acc") } na górze po lewej i zacznij przestawiać w kółko pozostałe trzy krawędzie.
kertesz-held-on-other = Trzymając { AS($piece1, "acc") } po drugiej stronie, dokończ przestawianie, a narożniki wrócą na miejsca.
kertesz-begin-flip-held = Zacznij odwracać { AS($piece1, "acc") } i { AS($piece2, "acc") }, trzymając je na górze, z przodu i po lewej.
kertesz-finish-flipping-puts = Dokończ odwracanie { AS($piece1, "gen") } i { AS($piece2, "gen") }, a narożniki wrócą na miejsca.
kertesz-twist-clockwise-held = Przekręć { AS($piece1, "acc") } { clockwise }, trzymając go na górze z przodu po prawej.
kertesz-turn-only-top = Obróć tylko górną warstwę, tak żeby { $piece1 } znalazł się na górze z przodu po prawej.
kertesz-twist-counterclockwise-mends = Przekręć { AS($piece1, "acc") } { counterclockwise }, a niższe warstwy się naprawią.
kertesz-turn-top-back = Cofnij górną warstwę, żeby { $piece1 } wrócił na miejsce.
kertesz-macro-flip-top = Odwraca górną przednią krawędź i nie rusza pozostałych górnych krawędzi.
kertesz-macro-lift-right = Podnosi dolny przedni prawy narożnik, prawą naklejką do góry.
kertesz-macro-lift-front = Podnosi dolny przedni prawy narożnik, przednią naklejką do góry.
kertesz-macro-x = Zamienia miejscami dwa górne prawe narożniki oraz dwie górne krawędzie: przednią i lewą.
kertesz-macro-xr = Zamienia miejscami dwa górne lewe narożniki oraz dwie górne krawędzie: przednią i prawą. To lustrzane odbicie X.
kertesz-macro-y = Przenosi dolną przednią krawędź do środkowej warstwy, w lewo.
kertesz-macro-yr = Przenosi dolną przednią krawędź do środkowej warstwy, w prawo.
kertesz-macro-z = Przekręca górny przedni prawy narożnik { clockwise } i nie rusza reszty górnej warstwy.
kertesz-macro-z-prime = Przekręca górny przedni prawy narożnik { counterclockwise } i cofa algorytm Z.
kertesz-macro-pair-a = Przestawia w kółko górne krawędzie, przednią do tyłu, a tylną na lewo: X, y2, Xr, y2.
kertesz-macro-pair-b = Przestawia w kółko górne krawędzie, prawą do przodu, a przednią do tyłu: Xr, y2, X, y2.
kertesz-macro-x-twice = Odwraca dwie górne krawędzie: przednią i lewą.
kertesz-macro-twist-1 = Przekręca dwa górne prawe narożniki: Z, U, Z', U'.
kertesz-macro-twist-2 = Przekręca dwa przeciwległe górne narożniki: Z, U2, Z', U2.
kertesz-macro-twist-3 = Przekręca dwa górne przednie narożniki: Z, U', Z', U.

## The three-sequence method

three-sequence-goal-parity = Doprowadź narożniki do parzystego układu, bo żaden algorytm tego nie zrobi.
three-sequence-goal-corners = Ułóż narożniki algorytmem K, po trzy naraz.
three-sequence-goal-edges-placed = Algorytmem S1 wstaw krawędzie na ich miejsca, po trzy naraz, w dowolnej orientacji.
three-sequence-goal-edges-oriented = Algorytmem S3 odwróć te krawędzie, które tego wymagają, po dwie naraz.
three-sequence-own-case = Tę kostkę układa akurat jedno wykonanie S2.
three-sequence-set-up-bring = Ruchy ustawiające: umieść { AS($piece1, "acc") } { $place1 }, { AS($piece2, "acc") } { $place2 }, a { AS($piece3, "acc") } { $place3 }.
three-sequence-undo-set-up = Cofnij ruchy ustawiające, a { $piece1 } trafi na swoje nowe miejsce.
three-sequence-undo-set-up-takes = Cofnij ruchy ustawiające, a { $piece1 } trafi na swoje miejsce.
three-sequence-set-up-bring-top-front = Ruchy ustawiające: umieść { AS($piece1, "acc") } { $place1 }, a { AS($piece2, "acc") } { $place2 }.
three-sequence-undo-set-up-takes-back = Cofnij ruchy ustawiające, a { $piece1 } i { $piece2 } wrócą na swoje miejsca.
three-sequence-corners-make-an = Narożniki tworzą nieparzystą liczbę cykli, a dowolny ćwierćobrót zmieni ją na parzystą.
three-sequence-solve-cycle = Ułóż { AS($piece1, "acc") } i { AS($piece2, "acc") }, w cyklu z { AS($piece3, "ins") }.
three-sequence-solve-are-exchanged = Ułóż { AS($piece1, "acc") }. Jest zamieniony z { AS($piece2, "ins") }, więc do cyklu dobieramy { AS($piece3, "acc") }.
three-sequence-cycle-twisted-they = { CAPITAL($piece1) } i { $piece2 } są przekręcone. Przestaw je w cyklu z { AS($piece3, "ins") }, żeby mogły wrócić we właściwej orientacji.
three-sequence-place-cycle = Wstaw na miejsca { AS($piece1, "acc") } i { AS($piece2, "acc") }, w cyklu z { AS($piece3, "ins") }.
three-sequence-place-are-exchanged = Wstaw na miejsce { AS($piece1, "acc") }. Jest zamieniona z { AS($piece2, "ins") }, więc do cyklu dobieramy { AS($piece3, "acc") }.
three-sequence-flip = Odwróć { AS($piece1, "acc") } i { AS($piece2, "acc") }.
three-sequence-macro-s1 = Przestawia w kółko trzy krawędzie: górną przednią na miejsce dolnej przedniej, a tę na miejsce górnej tylnej.
three-sequence-macro-s3 = Odwraca dwie górne krawędzie: przednią i tylną.
three-sequence-macro-k = Przestawia w kółko trzy narożniki i nic więcej: S2, B, S2 od końca, B'.
three-sequence-macro-s2 = Przestawia w kółko pięć narożników i trzy krawędzie. W tej metodzie jest częścią algorytmu K.
three-sequence-macro-s3-slice = S3 z ruchami środkowych warstw.
three-sequence-macro-s2-backwards = Cofa S2, tak samo jak 14 kolejnych powtórzeń S2.
three-sequence-macro-s2-thrice = Przestawia w kółko pięć narożników i nie rusza krawędzi.
three-sequence-macro-s2-five-times = Przestawia w kółko trzy krawędzie i nie rusza narożników.

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] orientacja krawędzi
        [corners-oriented] orientacja narożników
        [half-turns-suffice] przejście do półobrotów
        [half-turns] półobroty
        [top-edges-placed] ustawienie górnych krawędzi
        [top-edges-oriented] orientacja górnych krawędzi
        [top-corners] górne narożniki
        [middle-edges-placed] ustawienie środkowych krawędzi
        [middle-edges-oriented] orientacja środkowych krawędzi
        [bottom-corners-placed] ustawienie dolnych narożników
        [bottom-corners-oriented] orientacja dolnych narożników
        [bottom-edges] dolne krawędzie
        [top-edges] górne krawędzie
        [middle-edges] środkowe krawędzie
        [last-corners-placed] ustawienie ostatnich narożników
        [last-edges-placed] ustawienie ostatnich krawędzi
        [last-edges-oriented] orientacja ostatnich krawędzi
        [last-corners-oriented] orientacja ostatnich narożników
        [cross] krzyż
        [first-corners] pierwsze narożniki
        [last-cross] ostatni krzyż
        [last-face] ostatnia ścianka
        [first-pair] pierwsza para
        [second-pair] druga para
        [third-pair] trzecia para
        [fourth-pair] czwarta para
        [OLL] OLL
        [PLL] PLL
        [parity] parzystość
        [corners] narożniki
        [edges-placed] ustawienie krawędzi
    }

## What the core says on the web page

page-method = { $method ->
       *[two-phase] Szybko: około 20 ruchów
        [optimal] Najmniej ruchów po 10 sekundach szukania
        [beginner] Na początek: warstwa po warstwie
        [cfop] CFOP: jak w speedcubingu
        [thistlethwaite] Klasyka: fazy Thistlethwaite’a
        [kertesz] Klasyka: warstwy Kertesza
        [eight-step] Klasyka: osiem kroków
        [three-sequence] Klasyka: trzy algorytmy
    }
page-face = Ścianka { AS($centre, "with-centre") }: { $colours }
page-face-unseen = Ścianka, której jeszcze nie znam
page-blank = puste pole
page-other-tab = Ta kostka jest już dalej układana w innej karcie.
page-pasted = Podany tekst
page-not-text = { $name } nie jest czymś, co umiem odczytać. Wybierz zdjęcia lub film z kostką albo zapisz tekst w kodowaniu UTF-8.
page-not-toml = { $name } jest pusty albo ma ponad { $most } KiB, więc nie zawiera ani kolorów, ani ustawień. Wybierz inny plik.
page-link-damaged = Ten link jest uszkodzony albo ucięty. Poproś o niego jeszcze raz albo zeskanuj kostkę. { $cause }
page-link-moves-unfit = Ruchy z linku nie układają tej kostki, więc znajdę nowe.
page-profile-opened = Te kolory będą używane od następnego skanowania.
page-settings-opened = Te ustawienia już obowiązują.
page-lessons-opened = Lekcje będą kontynuowane od tego zapisu.
page-sequences-opened = Te algorytmy są poprawne i będą używane od następnej lekcji.
page-nothing-to-save = Nie ma jeszcze czego zapisać.
page-input-unreadable = Nie udało się tego odczytać ({ $cause }). Spróbuj jeszcze raz albo odśwież stronę.

## Practice

practice-name-empty = Nazwa po { $field } jest pusta. Podaj ją albo pomiń { $field }.
practice-name-long = Nazwa po { $field } ma ponad { most-characters }. Podaj krótszą.
time-example = Podaj czas, na przykład 83.4 lub 1:23.4.
time-comma = Przecinek w „{ $shown }” może oddzielać część dziesiętną albo tysiące.
time-unreadable = „{ $shown }” to nie jest czas.
time-zero = „{ $shown }” to czas zerowy.
time-too-long = „{ $shown }” to doba lub więcej, a tak długich czasów nie można zapisać.
time-below-penalty = Czas { $time } nie może zawierać 2 sekund kary. Podaj czas razem z karą, na przykład 14.34+.
time-without-point = Przyjęto, że to sekundy, co daje { $time }. Jeśli chodziło o { $meant }, potrzebna jest kropka.
    .command-line = Aby usunąć ten wynik, uruchom `cubesight practice undo`.
practice-owner-before = { $person }, metoda { $method }, przed nauką
practice-owner = { $person }, metoda { $method }
practice-gave-up = rezygnacja
practice-with-penalty = { $time } z karą { $penalty ->
        [one] { $penalty } sekundy
        [few] { $penalty } sekund
        [many] { $penalty } sekund
       *[other] { $penalty } sekundy
    }
practice-solved-of = Ułożono { $solved } z { $all }.
practice-best-and-mean = Najlepszy czas { $best }, średnia { $mean }.
practice-no-average = brak (więcej niż jedna rezygnacja)
practice-average = Średnia z { $count }: ostatnia { $latest }, najlepsza { $best }.
practice-chart-gave-up = { $number }    rezygnacja
practice-attempt = Próba { $number }: { $outcome }.
practice-share-solved = ułożono { $solved } z { $all }
practice-mean-of = średnia { $mean } ({ $solved })
practice-gain = To { $change }.
practice-comparison = { $owner }. Przed nauką: { $before }; po nauce: { $after }.
practice-mean-gain = Metodą { $method } { $people ->
        [one] { $people } osoba układa
        [few] { $people } osoby układają
       *[many] { $people } osób układa
    } średnio { $change }.
practice-slower = o { $time } wolniej
practice-faster = o { $time } szybciej
practice-gave-up-after = rezygnacja po { $time }
practice-not-kept = Tego wyniku nie zapisano, więc go zanotuj: { $outcome }. { $message }
practice-kept = Zapisano ({ $owner }): { $outcome }.
practice-nothing-to-remove = Nie ma takiego wyniku do usunięcia.
    .command-line = Porównaj --person z tym, co pokazuje `cubesight practice stats`.
practice-removed = Usunięto ({ $owner }): { $outcome }.
practice-before-against-after = Przed nauką i po niej
practice-no-results = Nie ma jeszcze wyników.
    .command-line = Aby zmierzyć czas układania, uruchom `cubesight practice`.
practice-none-fits = Żaden wynik nie pasuje do tych opcji. Pomiń je, aby zobaczyć wszystkie.
export-onto-store = W pliku { $file } są przechowywane wyniki. Wyeksportuj je do innego pliku.
export-written = Zapisano { counted-results } w pliku { $file }.
counted-results = { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
       *[many] { $count } wyników
    }

## What the camera saw of a solve

practice-moves = { $is_sure ->
       *[yes] Twoje ruchy ({ $count }): { $moves }
        [no] Co do tych ruchów nie mam pewności ({ $count }): { $moves }
    }
practice-splits = Czasy etapów: { $stages }.
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] Krzyż
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] Nie dodano żadnego wyniku.
       *[other] Dodano { counted-results }.
    }
import-known = { $count ->
        [one] { $count } był już zapisany.
        [few] { $count } były już zapisane.
       *[many] { $count } było już zapisanych.
    }
import-skipped = { $count ->
        [one] Pominięto { $count } ułożenie innej łamigłówki.
        [few] Pominięto { $count } ułożenia innych łamigłówek.
       *[many] Pominięto { $count } ułożeń innych łamigłówek.
    }
import-too-large = Plik { $file } ma ponad { $most } MiB, więc niczego nie dodano. Eksportuj mniej sesji naraz.
import-unknown = Plik { $file } nie zawiera czasów w znanym mi formacie. Podaj eksport do pliku z csTimera, kopię zapasową z Twisty Timera albo plik CSV wyeksportowany przez cubesight.
import-bare-export = Plik { $file } wygląda na eksport z Twisty Timera dla innych stoperów, w którym nie ma ani nazwy łamigłówki, ani kar +2. Wyeksportuj zamiast tego kopię zapasową.
import-damaged = Nie można odczytać wiersza { $line } w pliku { $file }, więc niczego nie dodano. { $cause } Popraw ten wiersz albo wyeksportuj plik jeszcze raz.
import-cut-off = Plik kończy się w tym miejscu, jakby był ucięty.
import-not-json = Od kolumny { $column } nie jest to już poprawny JSON.
import-no-puzzles = Lista sesji jest uszkodzona, więc nie wiadomo, jakich łamigłówek dotyczą.
import-no-session = Sesja { $session } nie jest listą ułożeń.
import-no-solve = W ułożeniu { $number } z sesji { $session } uszkodzony jest zapis kary, czasu, mieszania lub daty.
import-no-attempt = To nie jest wynik.
import-newer = Ma format { $version }, a ten cubesight zna format { $newest }.
import-no-row = To nie jest ani całe ułożenie, ani część komentarza.
import-row-short = Ma za mało pól.
import-row-long = Ma więcej pól niż nagłówek.
import-open-quote = Komórka zawiera znak końca wiersza, jak przy niezamkniętym cudzysłowie.
import-no-column = W nagłówku brakuje kolumny „{ $column }”.
import-bad-puzzle = Łamigłówka to „{ $value }”, a musi to być nazwa taka jak 333.
import-bad-penalty = Kara to „{ $value }”, a musi wynosić 0, 1 lub 2.
import-bad-milliseconds = Czas to „{ $value }”, a musi być całkowitą liczbą milisekund, poniżej doby i razem z ewentualną karą.
import-bad-epoch = Data to „{ $value }”, a musi być całkowitą liczbą milisekund od 1970 roku. Mógł ją zaokrąglić arkusz kalkulacyjny.
import-bad-cell = { $column ->
        [at] Data to „{ $value }”, a musi być zapisana tak jak 2026-03-31T18:05:00Z.
        [phase] Faza to „{ $value }”, a musi to być „before” lub „after”.
        [result] Wynik to „{ $value }”, a musi to być „solved” lub „gave-up”.
        [seconds] Czas to „{ $value }”, a musi być liczbą sekund, na przykład 83.4, poniżej doby i razem z ewentualną karą.
        [penalty] Kara to „{ $value }”, a musi być liczbą sekund, na przykład 2.
       *[other] Kolumna „{ $column }” zawiera „{ $value }”, a musi zawierać nazwę o długości od 1 do 100 znaków.
    }

## Calibrating

light-dark = Obrazy są ciemne. Dodaj światła albo ustaw się przodem do okna.
light-burns = Światło prześwietla kolor { $colour }. Odsuń się od lampy albo użyj jaśniejszego tła.
light-warm = Światło jest bardzo ciepłe, przez co biały wygląda jak żółty.
light-cold = Światło jest bardzo zimne, przez co czerwony i pomarańczowy są przygaszone.
light-green = Światło jest zielonkawe.
light-use-daylight = Lepsze będzie światło dzienne albo neutralna lampa.
light-uneven = Naklejki tego samego koloru bardzo się różnią. Uważaj na odblaski i cienie.
light-close-colours = Przy skanowaniu mogę dopytywać o kolory { $one } i { $other }. Najłatwiej je odróżnić w jasnym, równym świetle dziennym.
light-good = Światło jest dobre.
calibrate-faces-missing = Widać było tylko { $seen } z sześciu ścianek. Teraz pokaż tę, której środek ma kolor { $colour }.
calibrate-names-exchanged = Ścianka podana jako kolor { $one } wygląda na kolor { $other }, i na odwrót. Nazwy zostają takie, jakie podano.
    .command-line = Jeśli to pomyłka, powtórz kalibrację, podając w --colours kolory w takiej kolejności, w jakiej pokazujesz środki.
calibrate-names-guessed = Niektóre kolory są nietypowe, więc ich nazwy tylko zgaduję.
    .command-line = Własne podasz opcją --colours.
calibrate-readable = Teraz kostkę da się odczytać.
calibrate-too-close = Kostki nie da się jeszcze odczytać: kolory { $one } i { $other } są w tym świetle zbyt podobne. Spróbuj jeszcze raz w równym świetle dziennym.
calibrate-unreadable = Kolory różnią się wystarczająco, ale te obrazy nie rozstrzygają, jaka to kostka. { $why }
profile-scatter = rozrzut { $scatter }
profile-closest = Najbardziej podobne kolory to { $one } i { $other }, a ich odległość to { $distance } (od 15 wzwyż łatwo je odróżnić).
profile-opposites = Przeciwległe środki: { $top } i { $bottom }, { $front } i { $back }, { $right } i { $left }.
calibrate-saved-aloud = Kolory są zapisane.
calibrate-use-it = Użyjesz tego profilu poleceniem `cubesight scan --profile { $name }`.
calibrate-in-use = Od teraz ten profil będzie używany przy skanowaniu.
calibrate-saved = Zapisano jako { $path }.
calibrate-six-names = Opcja --colours wymaga sześciu nazw, a podano { $count }. Przykład: { $example }

## What the pictures say

# Always the object of "pokaż".
faces-with-centres = { $count ->
        [1] ściankę { AS($centres, "with-centre") }
       *[other] ścianki ze środkami w kolorze { AS($centres, "ins") }
    }
reading-no-face = Nie znaleziono żadnej ścianki kostki. Pokaż wszystkie sześć, w całości i w dobrym świetle.
reading-faces-missing = Widać było tylko { $seen } z sześciu ścianek. Pokaż jeszcze { $faces }.
reading-ambiguous = Te sześć ścianek pasuje do { $count } różnych kostek, co zdarza się po zaledwie kilku ruchach. Dodaj zdjęcie, na którym widać trzy ścianki naraz.
    .command-line = Możesz też podać kolejność zdjęć opcją --order.
reading-fits-mirrored = Obrazy pasowałyby też jako odbicia lustrzane.
    .command-line = Jeśli nimi są, dodaj --mirror yes.
reading-fits-part-mirrored = Jeśli tylko część tych zdjęć to selfie, to pokazują one inną kostkę. W takim razie zrób wszystkie sześć jednym aparatem.
reading-alike = W tym świetle trudno odróżnić kolor { $one } od koloru { AS($other, "gen") }. Pokaż jeszcze raz { $again }, w równym świetle i bez odblasków.
reading-unclear = Jedna z naklejek jest zasłonięta albo nie pasuje do reszty. Pokaż jeszcze raz { $again }, bez odblasków i bez palców na naklejkach.
reading-mismatch = Te ścianki nie tworzą jednej kostki. Albo między zdjęciami obrócono warstwę, albo to dwie różne kostki, albo jakąś ściankę źle odczytano. Pokaż jeszcze raz { $again } albo zacznij od nowa, nie obracając żadnej warstwy.
reading-other-order = Przy podanej kolejności tej kostki nie da się ułożyć, ale przy innej już tak.
    .command-line = Sprawdź, czy zdjęcia są w kolejności z --order i czy każde jest ustawione tak jak na siatce.
reading-no-order = Nie da się zastosować podanej kolejności ścianek. Potrzeba do tego sześciu ścianek, jednej po drugiej, albo dwóch nieobróconych zdjęć przeciwległych narożników.
    .command-line = Przy narożnikach --order wymienia trzy ścianki każdego z nich, zaczynając od tej, która jest nad dwiema pozostałymi lub pod nimi. Możesz też pominąć tę opcję i trzymać kostkę tak, jak podaje odpowiedź.
sticker-overruled = { CAPITAL($cell) } naklejka ścianki { AS($centre, "with-centre") } zdaje się mieć kolor { $looks }, ale z pozostałych naklejek wynika, że może to być tylko { $colour }.
reading-overruled = Być może między zdjęciami obrócono warstwę. Jeśli nie, pokaż jeszcze raz { $again }, bez odblasków i bez palców na naklejkach.
reading-check-sticker = Sprawdź ją, zanim zaczniesz.
reading-turned = Między zdjęciami obrócono warstwę: na ściance { AS($centre, "with-centre") } zmienił się jeden rząd. Zeskanuj kostkę jeszcze raz, nie obracając żadnej warstwy.
reading-stranger = Na jednym ze zdjęć jest ścianka, której ta kostka nie ma. Może należeć do innej kostki. Pomiń to zdjęcie albo zeskanuj jeszcze raz, z jedną kostką w kadrze.
reading-two-cubes = Na zdjęciach są dwie różne kostki. Skanuj je po kolei, nie obracając żadnej warstwy.
reading-some-mirrored = Te ścianki tworzą kostkę możliwą do ułożenia tylko wtedy, gdy część zdjęć to odbicia lustrzane, a część nie. Zrób wszystkie sześć tym samym aparatem.
    .command-line = Jeśli żadne nie jest odbite, dodaj --mirror no, aby dowiedzieć się, co jest nie tak z kostką.
reading-mirror-unknown = Ze zdjęć nie wynika, czy są odbiciami lustrzanymi, a od tego zależy, jaka to kostka.
    .command-line = Dodaj --mirror no albo, jeśli są odbite, --mirror yes.
reading-poor-light = Światło psuje obraz ścianki { AS($centre, "with-centre") }.
hold-cube = Trzymaj kostkę { top-and-front }.
ask-sticker = Jaki kolor ma lewa górna naklejka ścianki zwróconej do ciebie?
ask-row = Jakie kolory są w górnym rzędzie ścianki zwróconej do ciebie, od lewej do prawej?
ask-two-rows = Jakie kolory są, od lewej do prawej, w najbliższym rzędzie górnej ścianki, a potem w górnym rzędzie ścianki zwróconej do ciebie?
ask-ring = Jakie kolory są, od lewej do prawej, w górnych rzędach ścianek: lewej, zwróconej do ciebie, prawej i tylnej, gdy patrzysz na każdą z zewnątrz?
answer-rows = { $rows }; potem { $next }
input-left-out = Pominięto: { $failure }
reading-mirrored = Obrazy są odbiciami lustrzanymi. Poniżej jest kostka taka, jak wygląda naprawdę.
reading-japanese = Ta kostka ma japoński układ kolorów: kolor { $blue } leży naprzeciw koloru { AS($white, "gen") }.
reading-against-order = Zdjęcia nie są w kolejności podanej w --order, więc tę opcję pominięto.
reading-unusual-colours = Ta kostka ma nietypowe kolory, nazwane tu tak: { $guesses }. O ile nie podano inaczej, przyjęto, że obrazy nie są odbiciami lustrzanymi.
    .command-line = Aby nadać kolorom własne nazwy i je zapamiętać, uruchom `cubesight calibrate --colours`, podając wszystkie sześć.
reading-second-cube = W kadrze była druga kostka. Odczytano tę, która wyglądała na większą.
reading-so-far = Odczytane dotąd ścianki, każda tak, jak ją pokazano:
picture-other-size = Obraz { $name } pokazuje kostkę { $n }x{ $n }, a odczytać można tylko 3x3.
picture-too-dark = Obraz { $name } jest za ciemny.
picture-burnt = Obraz { $name } jest prześwietlony.
picture-cut-off = Na obrazie { $name } ścianka jest ucięta { picture-edge }.
picture-edge = { $edge ->
       *[left] z lewej strony
        [right] z prawej strony
        [top] u góry
        [bottom] u dołu
    }
pictures-of-two-cubes = Jedną widać tu: { $first }, a drugą tu: { $second }.
picture-no-face = Na obrazie { $name } nie znaleziono ścianki.
picture-stray = Obraz { $name } nie pasuje do pozostałych.
pictures-same-face = Obrazy { $files } pokazują tę samą ściankę, { AS($colour, "with-centre") }.
picture-to-take-again = Najpierw powtórz zdjęcie { $files }.
look-faces = { $count ->
        [one] { $count } ścianka
        [few] { $count } ścianki
       *[many] { $count } ścianek
    }
look-other-size = To wygląda na kostkę { $size }x{ $size }, a cubesight odczytuje tylko 3x3.
look-too-dark = Nie znaleziono ścianki: obraz jest za ciemny. Dodaj światła.
look-cut-off = Ścianka jest ucięta { picture-edge } obrazu.
look-no-face = Nie znaleziono ścianki. Pokaż całą ściankę, ostro i w dobrym świetle.

## Scanning

solving = Szukam krótkiego rozwiązania.
job-take-best = weź najlepsze dotąd
key-enter = Enter
job-finish = zakończ
job-repeat = powtórz
job-quit = wyjdź
caption-faces = { $count } z 6 ścianek
caption-done = Zrobione: { $start } z { $all }
caption-move = Ruch { $end } z { $all }
caption-moves = Ruchy od { $first } do { $end } z { $all }
scan-got = Mam kolor { $centres }.
scan-have-that = Tę już mam.
calibrate-show-face = Pokaż mi ściankę, która ma kolor { $next }.
calibrate-show-another = Pokaż mi inną ściankę. { $left ->
        [one] Została jeszcze { $left }.
        [few] Zostały jeszcze { $left }.
       *[many] Zostało jeszcze { $left }.
    }
calibrate-got-face = Mam.
calibrate-looks-like = To mi wygląda na kolor { $earlier }, a tę ściankę już mam. Jeśli to inna, naciśnij Enter.
    .page-instead = To mi wygląda na kolor { $earlier }, a tę ściankę już mam. Jeśli to inna, dotknij przycisku „Weź mimo to”.
calibrate-looks-known = Mam już podobną ściankę. Jeśli to inna, naciśnij Enter.
    .page-instead = Mam już podobną ściankę. Jeśli to inna, dotknij przycisku „Weź mimo to”.
calibrate-by-centre = Chodzi o ściankę, która ma ten kolor na środku.
scan-whole-cube = Mam całą kostkę.
scan-impossible = Żadne ruchy nie ułożą tej kostki.
calibrate-all-colours = Mam wszystkie sześć kolorów.
scan-have-this = Tę ściankę już mam.
scan-forgot = Zapominam { AS($centre, "face") }.
scan-starting-over = Zaczynamy od nowa.
key-arrows = Strzałki
job-choose-sticker = wybierz naklejkę
job-its-colour = jej kolor
job-done = gotowe
job-correct = popraw naklejkę
job-undo-face = cofnij ściankę
job-start-over = od nowa
scan-key-for-answer = { $key }, jeśli { $answer }
scan-press = Naciśnij { $keys }.
    .page-instead = {""}
scan-or-answer = Albo odpowiedz na pytanie. { $question } { $keys }
scan-press-colour = Wybierz jej prawdziwy kolor albo naciśnij literę tego koloru.
    .page-instead = Wybierz jej prawdziwy kolor.
scan-now = Teraz ma kolor { $colour }.
face-cell = { $cell ->
       *[1] lewa górna
        [2] górna
        [3] prawa górna
        [4] lewa
        [5] środkowa
        [6] prawa
        [7] lewa dolna
        [8] dolna
        [9] prawa dolna
    }
scan-sticker-is = { CAPITAL($cell) } naklejka { AS($face, "gen") } ścianki ma kolor { $colour }.
hint-cut-off = { $edge ->
       *[left] Przesuń kostkę w swoją lewą stronę.
        [right] Przesuń kostkę w swoją prawą stronę.
        [top] Opuść kostkę.
        [bottom] Podnieś kostkę.
    }
scan-by-centre = Ściankę poznaje się po kolorze jej środka.
scan-show-any = Pokaż mi dowolną ściankę kostki.
scan-hold-by-sides = Trzymaj kostkę za boki, mniej więcej na długość przedramienia od kamery.
scan-show-face = Pokaż { AS($centre, "face") }.
scan-still-missing = Do pokazania jeszcze: { $centres }.
scan-any-order = Pokazuj je w dowolnej kolejności.
scan-alike = Trudno odróżnić kolor { $one } od koloru { AS($other, "gen") }. Pomoże więcej światła.
scan-mismatch = Ścianki do siebie nie pasują. Być może obróciła się jakaś warstwa.
scan-turned = Obróciła się jedna z warstw. Zachowuję ścianki, których to nie zmieniło.
scan-overruled = Nie zasłaniaj jej palcami i przechyl ją tak, żeby nie było odblasków.
scan-second-cube = Widzę drugą kostkę. Odczytam tę, która wygląda na większą.
scan-two-cubes = Pojawiły się dwie różne kostki. Pokazuj tylko jedną.
scan-mirror-unknown = Po tych kolorach nie umiem poznać, czy kamera daje odbicie lustrzane.
scan-colours-remembered = Kolory tej kostki są zapamiętane w pliku { $path }.
ask-colour-name = Jeden z kolorów tej kostki jest nietypowy. Wygląda mi na { $guess }. Jak go nazywasz?
ask-remember = Czy mam zapamiętać kolory tej kostki na przyszłość?
answer-yes = tak
answer-no = nie
job-skip-question = pomiń
job-take-anyway = weź mimo to
scan-unclear = Jedną z naklejek trudno było odczytać. Nie zasłaniaj jej palcami i przechyl kostkę tak, żeby nie było odblasków.
scan-show-again = Pokaż jeszcze raz { AS($centre, "face") }.
scan-show-together = Pokaż jednocześnie { AS($centres, "face") }.
scan-several-cubes = Te sześć ścianek pasuje do więcej niż jednej kostki. Skieruj do kamery krawędź między tymi dwiema albo powoli obracaj kostkę.
hint-no-face = Nie widzę ścianki. Trzymaj kostkę na wprost kamery, na długość przedramienia od niej.
hint-dark = Jest za ciemno. Zapal światło albo ustaw się przodem do niego.
hint-burnt = Kolory są prześwietlone. Odsuń się od lampy albo przechyl kostkę.
hint-backlit = Za kostką jest okno. Ustaw się bokiem do niego albo zgaś lampę, którą widać w kadrze.
hint-other-size = To wygląda na kostkę { $n } na { $n }. Umiem odczytać tylko 3 na 3.
hint-closer = Przysuń kostkę bliżej kamery.
hint-farther = Odsuń kostkę od kamery.
hint-glare = Widzę odblask. Przechyl trochę kostkę.
hint-fingers = Nie zasłaniaj ścianki palcami.
hint-hold-still = Nie ruszaj kostką.
scan-spin = Obróć kostkę prawym bokiem do kamery.
scan-tip = Przechyl kostkę górną ścianką do kamery.
scan-turn-round-far = Odwróć kostkę tak, żeby jej dalsza strona była zwrócona do kamery.
scan-turn-round = Odwróć kostkę tak, żeby strona, którą teraz widzisz, była zwrócona do kamery.

## Screens

plot-plane = w poziomie: zielony–czerwony (a*)      w pionie: niebieski–żółty (b*)
plot-lightness = jasność (L*)
plot-title = Najbliższe kolory: { $one } i { $other }, odległość { $distance }
annotated-no-face = nie znaleziono ścianki
screen-no-picture = Brak obrazu z kamery
screen-on-top = na górze
screen-facing-you = do ciebie
screen-your-cube = Twoja kostka
screen-six-faces = Sześć ścianek
ask-which-cube = Te ścianki pasują do { $cubes } kostek.
ask-type-number = Wpisz liczbę od 1 do { $count }, a jeśli żadna nie pasuje, naciśnij sam Enter.
screen-keys = Klawisze: { $keys }.
screen-in-view = W kadrze
key-backspace = Backspace
key-escape = Esc
key-click = Klik
screen-still-missing = Jeszcze brakuje
screen-camera = kamera
screen-now = Teraz
screen-make-it = Ma być tak
screen-in-notation = w notacji: { $turn }
screen-its-colour = Jej kolor

## Solving

solve-none-that-short = Ta kostka nie ma rozwiązania, które miałoby najwyżej { max-length-moves }.
    .command-line = Zwiększ --max-length.
max-length-moves = { $max_length ->
        [one] { $max_length } ruch
        [few] { $max_length } ruchy
       *[many] { $max_length } ruchów
    }
solve-method-too-long = Metodą { $method } ta kostka wymaga większej liczby ruchów ({ $length }), niż pozwala limit ({ $max_length }).
    .command-line = Zwiększ --max-length albo wybierz inną metodę za pomocą --method.
solve-counts-quarters = Półobrót liczy się tu jako dwa ruchy.
solve-cancelled = Szukanie przerwano, zanim znalazło się jakiekolwiek rozwiązanie.
solve-internal = Rozwiązanie nie przeszło sprawdzenia. To błąd w programie cubesight.
solve-not-found = { $best ->
        [0] Nie znaleziono rozwiązania, które miałoby najwyżej { max-length-moves }.
       *[other] Nie znaleziono rozwiązania, które miałoby najwyżej { max-length-moves }; najlepsze miało ich { $best }.
    }
    .command-line = Zwiększ --max-length, daj więcej czasu opcją --time albo użyj --method optimal, aby sprawdzić, czy takie istnieje.

## For robots

solve-only-two-phase = Metoda { $method } nie umie pomijać ścianek, liczyć ćwierćobrotów ani podawać kilku rozwiązań.
    .command-line = Opcje --without, --metric i --solutions działają z --method two-phase.
without-unmoved = { $kind ->
        [corner] Tej kostki nie da się ułożyć bez { $faces }: narożnik { $place } nie jest ułożony, a żadna inna ścianka go nie rusza.
       *[edge] Tej kostki nie da się ułożyć bez { $faces }: krawędź { $place } nie jest ułożona, a żadna inna ścianka jej nie rusza.
    }
    .command-line = { without-one-face }
without-flipped = Tej kostki nie da się ułożyć bez { $faces }: { $edges ->
        [one] { $edges } krawędź jest odwrócona
        [few] { $edges } krawędzie są odwrócone
       *[many] { $edges } krawędzi jest odwróconych
    } w sposób, który mogą naprawić tylko { $one } i { $other }.
    .command-line = { without-one-face }
without-arrangement = Tej kostki nie da się ułożyć bez { $faces }: pozostałe ścianki pozwalają osiągnąć tylko niektóre układy elementów, a ten do nich nie należy.
    .command-line = { without-one-face }
without-one-face = Po --without podaj jedną ściankę: dowolnych pięć wystarczy do ułożenia każdej kostki.

## The large tables

table-absent = Duża tablica metody { $method } ({ $size }) wielokrotnie tę metodę przyspiesza.
    .command-line = Wystarczy raz uruchomić `cubesight tables build { $method }`.
table-outdated = Duża tablica metody { $method } pochodzi ze starszej wersji cubesight, więc nie jest używana.
    .command-line = Aby ją zastąpić, uruchom `cubesight tables build { $method }`.
table-damaged = Duża tablica metody { $method } jest uszkodzona, więc nie jest używana.
    .command-line = Aby ją zastąpić, uruchom `cubesight tables build { $method }`.
table-newer = Duża tablica metody { $method } pochodzi z nowszej wersji cubesight, więc nie jest używana.
    .command-line = Zaktualizuj cubesight albo uruchom `cubesight tables clear`, a potem `cubesight tables build { $method }`.
table-unreadable = Dużej tablicy metody { $method } nie da się otworzyć, więc nie jest używana. Sprawdź jej uprawnienia i ewentualny limit pamięci.
tables-building = Tworzę dużą tablicę metody { $name }: { $size }, w pliku { $place }
tables-ready = Duża tablica metody { $name } jest gotowa i od teraz będzie używana.
tables-already-built = Duża tablica metody { $name } już istnieje i jest poprawna: { $size }, w pliku { $place }
tables-none-to-remove = Nie było dużych tablic do usunięcia.
tables-removed = Usunięto duże tablice, co zwolniło { $size }.
tables-no-folder-shown = (brak folderu pamięci podręcznej)
tables-no-such = Metoda { $method } nie ma dużej tablicy. Podaj two-phase lub optimal.
tables-no-folder = Nie ma folderu domowego. Wskaż w XDG_CACHE_HOME folder na tablice.
tables-newer = Plik { $path } pochodzi z nowszej wersji cubesight i pozostał bez zmian. Zaktualizuj cubesight albo najpierw uruchom `cubesight tables clear`.
tables-memory = Tworzenie tablicy wymaga nieco ponad { $size } pamięci, a system jej odmówił. Zwolnij trochę pamięci albo zrezygnuj: układanie działa też bez dużych tablic.
tables-disk-full = Na dysku, na którym leży { $path }, nie ma miejsca na { $size }. Zwolnij miejsce albo wskaż w XDG_CACHE_HOME inny folder.
tables-unwritable = Nie można zmienić { $path }: { $source }. Zezwól na zapis albo wskaż w XDG_CACHE_HOME inny folder.
tables-stopped = Tworzenie tablicy przerwano i niczego nie zachowano. Uruchom je ponownie, kiedy zechcesz.
tables-waiting = czekam na inny proces cubesight, który ją tworzy
tables-distance = szukam wpisów w odległości { $distance }, { $percent }%
tables-closer-turns = notuję, które ruchy przybliżają do celu, { $percent }%
tables-writing = zapisuję na dysku, { $percent }%

## Explaining moves

cycle-exchange = Zamienia miejscami { pieces-of-kind }: { $one } oraz { $other }.
cycle-route = { $from }, potem { $to }
cycle-of-several = Przestawia w kółko { $count } { $count ->
        [few] { pieces-of-kind }
       *[many] { pieces-of-kind-genitive }
    }. Kolejne miejsca: { $route }.
pieces-of-kind = { $kind ->
       *[corner] narożniki
        [edge] krawędzie
        [centre] środki
    }
pieces-of-kind-genitive = { $kind ->
       *[corner] narożników
        [edge] krawędzi
        [centre] środków
    }
cycle-in-place = { $turn ->
       *[flipped] Odwraca krawędź { $place }.
        [clockwise] Przekręca narożnik { $place } { clockwise }.
        [counterclockwise] Przekręca narożnik { $place } { counterclockwise }.
    }
cycle-comes-back = { $turn ->
       *[flipped] Każda wraca odwrócona.
        [clockwise] Każdy wraca przekręcony { clockwise }.
        [counterclockwise] Każdy wraca przekręcony { counterclockwise }.
    }
reach-enough = To wystarczy. { in-grips } da się tak ułożyć wszystkie kostki, a jest ich { $cubes }.
reach-half = To za mało. { in-grips } da się tak ułożyć { $cubes } spośród wszystkich kostek: dokładnie połowę.
reach-share = To za mało. { in-grips } da się tak ułożyć { $cubes } spośród wszystkich kostek: jedną na { $index }.
in-grips = { $grips ->
        [1] W jednym chwycie
       *[other] Przy użyciu wszystkich { $grips } chwytów
    }
gap-some-places = { CAPITAL(pieces-of-kind) } osiągają { $reached } z { $of } swoich układów{ $sets ->
        [1] .
       *[other] {" "}i nigdy nie przechodzą między { $sets } grupami miejsc.
    } Dodaj ruchy ustawiające albo inne cykle { pieces-of-kind-genitive }.
gap-no-turns = { $kind ->
       *[edge] Żadnej krawędzi nie da się odwrócić na jej miejscu.
        [corner] Żadnego narożnika nie da się przekręcić na jego miejscu.
    } { gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] Krawędzie da się odwrócić tylko na { $reached } z { $of } sposobów.
        [corner] Narożniki da się przekręcić tylko na { $reached } z { $of } sposobów.
    } { gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] Dodaj sekwencję, która odwraca dwie krawędzie, z ruchami ustawiającymi.
        [corner] Dodaj sekwencję, która przekręca dwa narożniki, z ruchami ustawiającymi.
    }
cycle-line = { $notation }  { $words }
explain-no-effect = Każdy element kończy tam, gdzie zaczął.
explain-regrip = Potem obraca się cała kostka, tak jak przy { $rotations }.
explain-order = { $order ->
        [1] { $order }: ułożona kostka pozostaje ułożona
       *[other] { $order }: po tylu powtórzeniach kostka wraca do stanu wyjściowego
    }
explain-order-with-grip = { $order }, a po { $with_grip } wraca też chwyt
explain-odd = nieparzysta, jak jeden ćwierćobrót: nie da tego żadne połączenie parzystych sekwencji
explain-even = parzysta, jak dwa ćwierćobroty
explain-order-label = Rząd
explain-inverse-label = Odwrotność
explain-parity-label = Parzystość
explain-group-label = Grupa ruchów
explain-group-of-no-turns = G4: brak ruchów
explain-position-label = Grupa pozycji
explain-group-of-solved = G4: ułożona kostka
explain-no-moves = brak ruchów
explain-more-moves = { $shown } i jeszcze { $more }
gap-parity = Wszystkie sekwencje są parzyste, więc żadnej kostki, którą od ułożenia dzieli nieparzysta liczba ćwierćobrotów, nie da się dokończyć, niezależnie od wykonanych i cofniętych ruchów ustawiających. Dodaj jeden ćwierćobrót dowolnej ścianki, który nie będzie cofany.
gap-no-places = { CAPITAL(pieces-of-kind) } nigdy nie opuszczają swoich miejsc. Dodaj sekwencję, która przestawia w kółko trzy { pieces-of-kind }.
gap-linked = Krawędzie zależą od narożników: występuje tylko jedna ich kombinacja na { $factor }. Dodaj sekwencję, która przestawia elementy jednego rodzaju i nie rusza drugiego.
explain-no-macros = Ta metoda nie ma algorytmów. Podaj jakieś ruchy albo --method kertesz, eight-step lub three-sequence.
explain-other-method = Dla algorytmu { $word } użyj --method { $methods }.
explain-too-many = Sekwencje mają razem ponad { most-moves }. Podaj ich mniej.
explain-macro = Algorytm { $name }.
explain-length = (długość { $length })
explain-before = Przed
explain-after = Po

## Speech

sound-too-long = Nagranie trwałoby ponad { $max_recorded_hours ->
        [one] { $max_recorded_hours } godzinę
        [few] { $max_recorded_hours } godziny
       *[many] { $max_recorded_hours } godzin
    }. Nagrywaj mniej naraz.
speech-interrupted = Mowę przerwano.
speech-no-temporary-file = Synteza mowy potrzebuje pliku tymczasowego, a nie można go utworzyć: { $error }. Sprawdź TMPDIR.
speech-unstartable = Nie można uruchomić programu { $name }: { $error }. Sprawdź, czy działa samodzielnie.
speech-hung = Program { $name } nie skończył jednego zdania w { seconds }, więc dalej nic nie będzie czytane na głos. Sprawdź, czy działa samodzielnie.
sound-no-player = Nie ma programu do odtwarzania dźwięku. Zainstaluj go poleceniem `{ $install }`.
sound-no-device = Nie ma działającego urządzenia dźwiękowego ({ $complaint }). Podłącz głośniki lub słuchawki albo zapisz mowę do pliku opcją --audio PLIK.wav.
speech-rate-unfit = Tempo mowy w ustawieniach to { $rate }. Podaj od { $least } do { $most } słów na minutę.
speech-no-voice = Nie zainstalowano żadnego głosu. Zainstaluj go poleceniem `{ $install }` albo wskaż opcją --speech-command.
speech-no-such-voice = Ten komputer nie ma polskiego głosu, więc nic nie będzie czytane. Dodaj głos w ustawieniach systemu albo zainstaluj espeak-ng.
    .command-line = Może go też oferować `cubesight voice install`.
speech-command-quote = W poleceniu mowy `{ $line }` jest niezamknięty cudzysłów. Zamknij go.
speech-command-shell = Polecenie mowy `{ $line }` wymaga powłoki, a jest uruchamiane bez niej. Umieść je w skrypcie i wskaż ten skrypt.
speech-command-missing = Polecenie mowy `{ $line }` nie wskazuje istniejącego programu. Zainstaluj go albo podaj pełną ścieżkę.
speech-not-recordable = Polecenie mowy nie zapisuje pliku dla --audio. Wstaw { $wav } tam, gdzie przyjmuje ono nazwę pliku.
speech-no-sound = Głos { $name } nie zapisał dźwięku. Musi czytać zdanie ze standardowego wejścia i zapisywać plik WAV.
speech-failed = Głos { $name } nie zadziałał ({ $complaint }). Sprawdź, czy działa samodzielnie.

## Voices

voice-none = brak
voice-system = systemowy
voice-piper = Piper { $name }
voice-gone = Głos „{ $name }” jest w ustawieniach, ale nie jest zainstalowany.
    .command-line = Uruchom `cubesight voice install` albo wróć do głosu systemowego poleceniem `cubesight voice system`.
voice-broken = Głos { $name } nie zadziałał ({ $complaint }).
    .command-line = `cubesight voice install` go naprawi, a `cubesight voice system` przywróci głos systemowy.
voice-in-use = Używany głos: { $name }.
voice-offers = Te głosy można zainstalować.
    .command-line = Uruchom `cubesight voice install`, dodając nazwę, jeśli chcesz inny niż pierwszy.
voice-ljspeech = kobiecy głos z amerykańskim akcentem
voice-cori = kobiecy głos z brytyjskim akcentem, który dłużej przygotowuje każde zdanie
voice-of-a-man = głos męski
voice-of-a-woman = głos kobiecy
voice-terms = { $name } to { $description }. Rozmiar: { $size }.
voice-licence = { $licence ->
       *[public-domain] Licencja jego nagrań: domena publiczna.
        [attribution] Licencja jego nagrań: CC BY 4.0.
        [unclear] Jego nagrań być może nie wolno używać do każdego celu: zobacz { $card }
    }
voice-none-on-offer = Nie ma do wyboru żadnego naturalnego polskiego głosu.
    .command-line = Jeśli masz głos Pipera, podaj jego plik .onnx poleceniu `cubesight voice install`.
voice-other-language = Ten głos mówi w innym języku, więc będzie używany tylko z tamtym językiem.
voice-from-hub = Głos jest pobierany z repozytorium { $repository } w serwisie { $hub }.
voice-piper-terms = Piper, czyli program, który mówi, jest pobierany przez pip do osobnego folderu. Rozmiar na dysku: około { $size }. Licencja: GPL 3.0 lub nowsza.
voice-ask = Pobrać teraz? Wpisz t (tak) lub n (nie) i naciśnij Enter.
voice-needs-consent = Nie ma tu nikogo, kto zgodziłby się na pobranie, więc niczego nie zainstalowano.
    .command-line = Aby wyrazić zgodę, dodaj --yes.
voice-declined = Niczego nie zainstalowano.
voice-installing-piper = Instaluję Pipera. To może potrwać kilka minut.
voice-fetching = Pobieram głos.
voice-fetched = { $done } z { $all }
voice-trying = Sprawdzam głos.
voice-installed = Głos { $name } jest zainstalowany i od teraz będzie używany.
    .command-line = Usłyszysz go z opcją --speak. `cubesight voice system` przywraca głos systemowy.
voice-sample = Cześć! To mój nowy głos. Pokaż mi swoją kostkę, a ułożymy ją razem.
voice-sample-unheard = Nie udało się odtworzyć próbki. { $failure }
voice-unchanged = Głos pozostaje bez zmian.
voice-now-system = Znów używany jest głos systemowy.
voice-removed = { $removed ->
       *[yes] Usunięto Pipera i jego głosy.
        [no] Piper nie jest zainstalowany, więc nie ma czego usuwać.
    }
voice-overruled = Zmienna { $variable } jest ustawiona i dopóki jej nie usuniesz, ma pierwszeństwo przed tym ustawieniem.
voice-unknown = „{ $wanted }” to ani plik, ani dostępny głos. Podaj { $names } albo wskaż plik .onnx głosu Pipera.
voice-no-config = Obok pliku { $path } musi leżeć { $config_path }. Głos Pipera składa się z tych dwóch plików.
voice-too-large = Plik { $path } ma ponad { $most } MB, a żaden głos nie jest tak duży. Wskaż plik .onnx głosu Pipera.
voice-no-python = Piper wymaga Pythona 3.9 lub nowszego. Zainstaluj go poleceniem `{ $install }`.
voice-no-environment = Python nie zdołał utworzyć środowiska wirtualnego ({ $complaint }). Zainstaluj to, czego potrzebuje, poleceniem `{ $install }`.
voice-no-piper = Program pip nie zdołał zainstalować Pipera ({ $complaint }). Sprawdź sieć, wolne miejsce i to, czy masz Pythona 3.9 lub nowszego.
voice-not-fetched = Nie można pobrać { $address } ({ $complaint }). Sprawdź sieć i wolne miejsce, a potem spróbuj jeszcze raz.
voice-unfit = Piper nie potrafi mówić tym głosem ({ $complaint }). Pobierz go jeszcze raz albo wybierz inny.
voice-install-running = Trwa już inna instalacja głosu. Poczekaj, aż się skończy.
voice-unwritable = Nie można zapisywać w folderze { $folder }: { $error }. Sprawdź ten folder i wolne miejsce.

## The timer

timer-waiting = Przygotowuję mieszanie.
timer-how-to-scramble = Pomieszaj ułożoną kostkę, trzymając ją { top-and-front }.
timer-how-to-start = Przytrzymaj spację i puść, aby zacząć.
    .page-instead = Przytrzymaj stoper lub spację i puść, aby zacząć.
timer-how-to-inspect = Naciśnij spację, aby zacząć inspekcję.
    .page-instead = Dotknij stopera lub naciśnij spację, aby zacząć inspekcję.
timer-hold-longer = Puść dopiero wtedy, gdy stoper będzie zielony.
timer-inspect = Obejrzyj kostkę.
timer-call = { $seconds ->
        [one] { $seconds } sekunda.
        [few] { $seconds } sekundy.
       *[many] { $seconds } sekund.
    }
timer-solve = Start!
timer-how-to-stop = Po ułożeniu naciśnij spację.
    .page-instead = Po ułożeniu dotknij ekranu lub naciśnij dowolny klawisz.
timer-running = Stoper nadal mierzy czas.
timer-unfinished = Ta próba nie została ukończona, więc nie będzie zapisana.
timer-result = Twój czas to { $outcome }.
timer-dnf = To DNF, po czasie { $time }.
timer-best-yet = To twój nowy rekord!
timer-late = { $is_too_late ->
       *[no] Inspekcja trwała co najmniej 15 sekund.
        [yes] Inspekcja trwała co najmniej 17 sekund.
    }
timer-removed = Usunięto wynik { $result }.
timer-inspection-switched = { $is_on ->
       *[yes] Od teraz masz 15 sekund na inspekcję kostki.
        [no] Od teraz stoper startuje bez inspekcji.
    }

## With the camera

timer-camera-switched = { $is_on ->
       *[yes] Od teraz kamera uruchamia i zatrzymuje stoper.
        [no] Kamera jest wyłączona.
    }
timer-show-scramble = { $is_other ->
       *[no] Pokaż mi dwie strony pomieszanej kostki.
        [yes] Kostka, którą widzę, nie jest jeszcze tak pomieszana.
    }
timer-checked = Kostka jest dobrze pomieszana. Twój pierwszy ruch uruchomi stoper.
timer-first-turn-starts = Kostka jest dobrze pomieszana, a twój pierwszy ruch uruchomi stoper.
timer-start-unseen = Ruch wykonano poza kadrem, więc nie udało mi się uruchomić stopera.
timer-stops-by-itself = { $is_lost ->
       *[no] Stoper zatrzyma się, gdy kostka będzie ułożona.
        [yes] Nie nadążam już za ruchami. Po ułożeniu pokaż mi trzy strony kostki albo zatrzymaj stoper ręcznie.
    }
timer-film-unscrambled = Na filmie ani razu nie widać dwóch stron tak pomieszanej kostki.
    .command-line = Podaj mieszanie opcją --scramble, dla kostki trzymanej białym środkiem do góry i zielonym do siebie.
timer-film-unturned = Na filmie widać pomieszaną kostkę, ale nie widać żadnego ruchu. Nagraj całe układanie.
timer-film-unsolved = Film kończy się, zanim widać ułożoną kostkę, więc czasu nie zapisano. Na koniec pokaż trzy strony.

## Figures and keys

timer-average = Średnia z { $count }
timer-best = Rekord
timer-mean = Średnia
timer-solved = Ułożone
timer-latest = Ostatnio: { $latest }
job-start = start
job-stop = stop
job-inspect = inspekcja
job-give-up = zrezygnuj
job-cancel = anuluj
job-remove = usuń
job-new-scramble = nowe mieszanie
job-read-out = przeczytaj
job-inspection = { $is_on ->
       *[no] z inspekcją
        [yes] bez inspekcji
    }
job-camera = { $is_on ->
       *[no] z kamerą
        [yes] bez kamery
    }

## By lines

timer-scramble = Mieszanie: { $scramble }
timer-start = Naciśnij Enter, aby uruchomić stoper. Aby wyjść, wpisz q i naciśnij Enter.
timer-begin-inspection = Naciśnij Enter, aby zacząć inspekcję. Aby wyjść, wpisz q i naciśnij Enter.
timer-amend = Aby zmienić ostatni wynik, wpisz 2 (kara), d (DNF) lub u (usunięcie).
timer-go = Start! Po ułożeniu naciśnij Enter. Możesz też wpisać g (rezygnacja) lub q (wyjście) i nacisnąć Enter.
timer-no-keyboard = Nie można czytać z klawiatury: { $error }.
    .command-line = Zamiast tego użyj `cubesight practice record`.
timer-line-too-long = Ten wiersz jest o wiele za długi. Stoper przyjmuje tylko Enter, 2, d, g, u oraz q.

## Typed moves

notation-not-a-move = Ruchy to U R F D L B, ruchy szerokie, takie jak Rw, oraz M E S i x y z.
notation-stray-number = Wpisz liczbę tuż po ruchu lub nawiasie, jak w R2 lub (R U)3.
notation-stray-prime = Wpisz jeden prim tuż po ruchu lub nawiasie, jak w R'.
notation-double-prime = Półobrót zapisz jako R2, a ruch { counterclockwise } jako R'.
notation-no-count = Wpisz potęgę, na przykład R^2 lub R^-1.
notation-unclosed = Zamknij go albo usuń.
notation-unopened = Sprawdź, czy każdy nawias ma parę.
notation-brackets = Komutator zapisz jako [R, U], a sprzężenie jako [F: R].
notation-hyphens = Oddziel ruchy spacjami.
notation-repeat-or-rotation = Powtórzenie zapisz jako (R U)2, a rotację jako (R U) x2 lub (R U) x'.
notation-unclear-layers = Ruchy środkowych warstw zapisz jako M, E i S, a rotacje jako x, y i z.
notation-too-much = Podaj krótszą sekwencję.
notation-other-puzzle = To wygląda na mieszanie { $puzzle ->
       *[megaminx] Megaminksa.
        [clock] łamigłówki Clock.
        [square-one] łamigłówki Square-1.
        [pyraminx] Pyraminksa.
        [skewb] Skewba.
        [small-cube] kostki 2x2x2.
        [big-cube] kostki o co najmniej czterech warstwach.
    } Tutaj można ułożyć tylko kostkę 3x3x3, więc podaj ruchy dla niej.
notation-turn-of-view = To wygląda na obrót samego widoku, jak w Roofpig, który nie rusza żadnej ścianki. Usuń go albo wpisz x, y lub z, aby obrócić całą kostkę.
notation-cycle = To wygląda na cykl elementów, który mówi, dokąd one trafiają, ale nie jakimi ruchami. Podaj ruchy oddzielone spacjami.
notation-link = Z tego linku nie da się odczytać ruchów. Skopiuj je ze strony, do której prowadzi.
notation-no-moves = Jest tu czas albo etykieta, ale nie ma ruchów. Skopiuj cały wiersz.
notation-second-scramble = To lista kilku mieszań. Podaj jeden z jej wierszy.
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = To wygląda na mieszanie kostki o co najmniej czterech warstwach, a tutaj można ułożyć tylko 3x3x3. Jeśli to mieszanie kostki 3x3x3, zapisz ruchy szerokie małymi literami: r zamiast Rw.
typed-pyraminx-scramble = To wygląda na mieszanie Pyraminksa, zakończone ruchami wierzchołków pisanymi małymi literami, a tutaj można ułożyć tylko kostkę 3x3x3. Jeśli to szerokie ruchy kostki, wpisz Rw zamiast r.
typed-may-be-skewb = Przyjęto, że to ruchy kostki 3x3x3, choć mieszanie Skewba lub Pyraminksa wygląda tak samo.
typed-several-links = Jest tu kilka linków z ruchami. Podaj jeden z nich.
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = Ten link dotyczy łamigłówki { $puzzle }. Tutaj można ułożyć tylko kostkę 3x3x3, więc podaj link lub ruchy dla niej.
typed-link-without-moves = W tym linku nie ma ruchów. Skopiuj cały adres albo ruchy ze strony, do której prowadzi.
typed-link-too-many-moves = Ten link zawiera więcej niż { most-moves }. Podaj krótszą sekwencję.
typed-link-start = Odczytano jako kostkę, od której zaczynają się ruchy z linku.
typed-link-setup = Odczytano jako kostkę po ruchach ustawiających z linku, bo pozostałe jego ruchy ją układają.
typed-link-end = Odczytano jako kostkę po ruchach ustawiających z linku i po pozostałych jego ruchach.
replay-link = Pod tym adresem odtworzysz ruchy:

## Typed cubes

typed-read-as-scramble = Odczytano jako mieszanie ułożonej kostki.
typed-too-many-marks = Tekst ma ponad { most-characters }, czyli o wiele za dużo jak na kostkę.
    .command-line = { one-cube-a-line }
typed-too-long = Tekst ma ponad { $most } MiB, czyli o wiele za dużo jak na kostkę.
    .command-line = { one-cube-a-line }
one-cube-a-line = Jeśli w każdym wierszu jest osobna kostka, dodaj --batch.
notation-unreadable = Nie można odczytać ruchów: { $cause }. { $remedy }
notation-too-long = ich zapis przekracza limit { $most } MiB
notation-where = { $kind ->
       *[character] znak { $sign }
        [code] znak o kodzie { $sign }
        [end] koniec tekstu
    } na pozycji { $column }{ $line ->
        [0] {""}
       *[other] {" "}w wierszu { $line }
    }
notation-cause = { $cause ->
       *[not-a-move] { $place } nie jest ruchem
        [stray] { $place } nie należy do żadnego ruchu
        [double-prime] { $place } tworzy podwójny prim, który nie ma ustalonego znaczenia
        [no-count] { $place } nie ma po sobie liczby całkowitej
        [unclosed] { $place } nie został zamknięty
        [unopened] { $place } zamyka coś, czego nie otwarto
        [stray-colon] { $place } nie pasuje ani do komutatora, ani do sprzężenia
        [empty-part] { $place } wymaga ruchów po obu stronach
        [hyphens] { $place } może oznaczać ruch odwrotny albo tylko rozdzielać dwa ruchy
        [repeat-or-rotation] { $place } może oznaczać powtórzenie albo rotację
        [unclear-layers] { $place } oznacza różne warstwy w różnych notacjach
        [too-deep] { $place } przekracza limit zagnieżdżenia nawiasów ({ $most })
        [too-many-moves] { $place } przekracza limit liczby ruchów ({ $most })
    }
typed-read-back = Górny rząd: { $top }. Środkowy rząd: { $middle }. Dolny rząd: { $bottom }.
typed-usual-letters = U to biały, R czerwony, F zielony, D żółty, L pomarańczowy, a B niebieski
typed-symbol-is = { $symbol } to { $colour }
typed-legend = Przyjęto zwykłe kolory: { $pairs }.
typed-no-faces = Oznacz ścianki literami U, R, F, D, L i B.
typed-no-order = { $text } to nie jest kolejność ścianek. Podaj każdą z liter U, R, F, D, L i B jeden raz, na przykład ULFRBD.
typed-name-each-face = Każdą z sześciu ścianek trzeba wymienić jeden raz.
typed-faces-missing = Brakujące: { $missing }.
typed-faces-doubled = Wymienione dwa razy: { $doubled }.
# The layouts follow "jako", so they are in the accusative.
layout-net-rows = rzędy siatki zapisane jednym ciągiem
layout-in-order = ścianki w kolejności { $order }
layout-side-by-side = ścianki obok siebie w kolejności { $order }
layout-in-columns = ścianki w kolumnach w kolejności { $order }
layout-or-as = { $one }, czy jako { $other }
typed-several-layouts = Te naklejki dają różne kostki zależnie od tego, czy odczytać je jako { $ways }.
    .command-line = Wskaż właściwy układ opcją --order: literami ścianek, jak w --order ULFRBD, albo jako --order net.
layout-net = siatkę ze ściankami w kolejności { $order }
layout-rings-from-corner = ścianki bez środków w kolejności { $order }, każdą { clockwise } od lewej górnej naklejki
layout-rings-from-edge = ścianki bez środków w kolejności { $order }, każdą { clockwise } od środkowej górnej naklejki
layout-rows-without-centres = ścianki bez środków w kolejności { $order }, każdą rząd po rzędzie
typed-usual-centres-assumed = Nie podano środków, więc przyjęto biały na górze i zielony z przodu.
typed-ordered-centres-assumed = Nie podano środków, więc przyjęto, że środek pierwszej ścianki to najniższy symbol, i tak dalej.
layout-last-layer-rows = samą ostatnią warstwę: górną ściankę, a potem górne rzędy ścianek { $order }
layout-last-layer-from-above = samą ostatnią warstwę, widzianą z góry
typed-front-centre-assumed = Kolor przedniego środka to tylko założenie. Jeśli u ciebie jest inny, na koniec obróć górną warstwę.
typed-read-as-pieces = Odczytano jako listę elementów na miejscach { $order }.
typed-piece-miscount = Ta lista elementów zawiera { counted-edges } i { counted-corners }. Podaj 12 krawędzi, a potem 8 narożników.
typed-unknowns-filled-in = { $count ->
        [one] Naklejkę oznaczoną znakiem ? ustalono na podstawie pozostałych.
        [few] { $count } naklejki oznaczone znakiem ? ustalono na podstawie pozostałych.
       *[many] { $count } naklejek oznaczonych znakiem ? ustalono na podstawie pozostałych.
    }
typed-unknowns-undecided = Pasuje kilka kostek, bo pozostałe naklejki nie rozstrzygają o wszystkich oznaczonych znakiem ?. Uzupełnij niektóre z nich.
typed-unknowns-unfit = Żadne kolory naklejek oznaczonych znakiem ? nie dają prawidłowych elementów, więc któraś z pozostałych jest błędna. Sprawdź je albo uzupełnij wszystkie naklejki, aby zobaczyć, gdzie jest błąd.
typed-other-size = Podano { counted-stickers }, tyle, ile ma kostka { $size }x{ $size }x{ $size }. Tutaj można ułożyć tylko 3x3x3: podaj jej 54 naklejki.
typed-left-out = Pominięto, bo to nie jest część kostki: { $line }.
typed-read-as = Odczytano jako { $how }.
typed-stands-in = { $symbol } zastępuje kolor { $colour } i na rysunku ma literę { $letter }.
typed-mirror-image = Te kolory to lustrzane odbicie zwykłej kostki. Jeśli twoja kostka jest zwykła, to odczytano ją jak w lustrze i ruchy dla niej byłyby błędne.
typed-named-by-centres = Litery nie zgadzają się ze środkami, więc każda naklejka dostaje nazwę od swojego środka.
typed-stray = { $symbol } (naklejka { $number })
typed-too-many-symbols = Kostka ma sześć kolorów, a liczba podanych symboli to { $count }. Sprawdź { $strays }: jest za mało { $short }.
target-unreachable = Żadne ruchy nie prowadzą do tego celu. { $fault }
target-from-solved = Nie podano kostki, więc ruchy zaczynają się od ułożonej.
target-note = Cel: { $note }
target-other-centres = Środki celu ({ $centres }) w żadnym chwycie nie zgadzają się ze środkami tej kostki ({ $held }). Podaj cel literami ścianek albo w kolorach tej kostki.
target-unreadable = Celem musi być kostka, ruchy albo jedna z nazw: { $names }. { $failure }
typed-moves-for-cube = { $text } to za mało jak na kostkę, która ma 54 naklejki.
    .command-line = Jeśli to ruchy, poprzedź je opcją --scramble.
typed-no-such-file = { $text } to ani kostka, ani nazwa istniejącego pliku.
typed-nothing-found = W tekście { $text } nie znaleziono kostki. Podaj 54 naklejki jako litery ścianek, kolory albo sześć dowolnych symboli, ze ściankami w kolejności U R F D L B, każdą rząd po rzędzie.
typed-not-six-kinds = Te 54 naklejki nie dzielą się na sześć rodzajów albo jest między nimi inny tekst. Użyj jednego symbolu dla każdego koloru, a resztę usuń.
typed-several-cubes = Są tu naklejki { $count } kostek.
    .command-line = { one-cube-a-line }
typed-miscount = Podano { counted-stickers }, a kostka ma 54.
typed-odd-line = Wiersz lub argument { $line } ma ich { $count }.
typed-count-of = { $count } × { $symbol }
typed-uneven = Każdego koloru powinno być po 9, a jest { $counts }.
typed-give-all-faces = Podaj wszystkie sześć ścianek, po dziewięć naklejek.
typed-face-has = { $face } ma { $count }
typed-uneven-faces = Każda ścianka musi mieć 9 naklejek, a { $faces }.
typed-no-cube = Nie podano kostki.
    .command-line = Podaj jej 54 naklejki w argumentach, w --file PLIK lub na standardowym wejściu albo ruchy, którymi ją pomieszano, jako --scramble RUCHY.

## Typing a cube face by face

interview-welcome =
    Chwyć kostkę, jak chcesz, i zapamiętaj to jako pozycję początkową.
    Dla każdej ścianki wpisz jej dziewięć kolorów, rząd po rzędzie, od lewego górnego rogu:
    słowami albo literami W (biały), Y (żółty), R (czerwony), O (pomarańczowy), G (zielony) i B (niebieski).
    Wpisz „{ word-undo }”, aby wrócić o jedną ściankę. Możesz też wkleić całą kostkę w jednym wierszu.
interview-front = Zacznij od ścianki zwróconej do ciebie.
interview-right = Zostaw górę na górze i obróć całą kostkę tak, żeby prawa ścianka znalazła się z przodu.
interview-same-way = Obróć całą kostkę jeszcze raz w tę samą stronę.
interview-top = Obróć ją tak jeszcze raz, z powrotem do pozycji początkowej. Potem przechyl ją górną ścianką do siebie.
interview-bottom = Przechyl ją z powrotem do pozycji początkowej i dalej w tę samą stronę, aż dolna ścianka będzie zwrócona do ciebie.
interview-from-start = { $face ->
        [front] Trzymaj kostkę jak na początku.
        [top] Trzymaj kostkę jak na początku i przechyl ją górną ścianką do siebie.
        [bottom] Trzymaj kostkę jak na początku i przechyl ją dolną ścianką do siebie.
       *[other] Trzymaj kostkę jak na początku i, zostawiając górę na górze, obracaj ją, aż { face-stem }a ścianka znajdzie się z przodu.
    }
interview-face-number = Ścianka { $number } z 6.
interview-prompt = { CAPITAL($face) } ścianka
interview-ended = Dane skończyły się przed { AS($face, "acc") } ścianką. Zacznij od nowa albo podaj kostkę jako argument.
interview-miscount = Ścianka ma 9 naklejek, a wpisano { $count }. Wpisz ją jeszcze raz.
typed-surplus = To daje { $count ->
        [one] { $count } rodzaj
        [few] { $count } rodzaje
       *[many] { $count } rodzajów
    } naklejek, a kostka ma ich sześć. Sprawdź { $strays }.
typed-word-on-face = { $word } na { AS($face, "gen") } ściance
interview-other-words = Wpisz tę ściankę takimi samymi słowami jak pozostałe albo jeszcze raz to samo, aby ją tak zostawić.
interview-review = Naciśnij Enter, aby przejść dalej, albo podaj nazwę ścianki do poprawienia
interview-faces = Ścianki to: przednia, prawa, tylna, lewa, górna i dolna.
interview-you-typed = Wpisano:

## The page's first screen

web-title = cubesight: ułóż kostkę Rubika
web-description = Pokaż kostkę Rubika do kamery, a głos poprowadzi cię przez jej układanie.
web-headline = Ułóż kostkę Rubika, ruch po ruchu
web-private = Wszystko dzieje się na tym urządzeniu. Żaden obraz go nie opuszcza.
web-step-show = Pokaż każdą ściankę do kamery
web-step-check = Sprawdź kolory
web-step-turn = Kieruj się strzałkami i głosem
web-scan = Zeskanuj kostkę
web-scan-new = Zeskanuj inną kostkę
web-carry-on = Kontynuuj
web-carry-on-earlier = Wróć do wcześniejszej kostki
web-timer = Układaj na czas
web-other-ways = Brak kamery? Lekcje? Więcej opcji

## Every screen of the page

web-home = Wróć na początek
web-menu = Więcej
web-close = Zamknij
web-dismiss = Ukryj ten komunikat
web-key = Klawisz: { $key }
web-try-again = Spróbuj znowu
web-cancel = Anuluj

## The cube on the page

web-net = Siatka twojej kostki
web-palette = Kolory
web-solid = Twoja kostka, tak jak ją trzymasz
web-way = Jak obrócić całą kostkę
web-camera-far = Kamera jest za kostką
web-camera-near = Kamera jest po twojej stronie
web-cure-before = Teraz
web-cure-after = Ma być tak
web-on-top = na górze
web-facing-you = do ciebie
web-progress = Wykonane ruchy
web-clock = Stoper

## The page's camera

web-camera-waiting = Czekam na kamerę
web-camera-starting = Jeśli pojawi się pytanie, zezwól na dostęp do kamery.
web-switch-camera = Zmień kamerę
web-use-photos = Użyj zdjęć
web-paint = Pokoloruj
web-without-camera = Kontynuuj bez kamery
web-watch = Śledź moje ruchy kamerą
web-camera-refused = Kamera jest zablokowana dla tej strony. Zezwól na nią w ustawieniach obok adresu strony i spróbuj znowu.
web-camera-missing = Nie znaleziono kamery. Podłącz ją albo kontynuuj bez niej.
web-camera-busy = Nie udało się uruchomić kamery. Zamknij inne aplikacje i karty, które jej używają, i spróbuj znowu.
web-camera-unplugged = Kamera przestała działać. Podłącz ją ponownie. Nic nie przepadło.
web-camera-insecure = Przeglądarki pozwalają używać kamery tylko na stronach, których adres zaczyna się od https. Otwórz taki adres albo kontynuuj bez kamery.
web-camera-silent = Kamera nie daje obrazu. Odsłoń ją albo wybierz inną.

## The page's photos, videos and files

web-reading = Odczytuję twoje zdjęcia
web-unsure = Nie mam jeszcze pewności co do tej kostki
web-add-photos = Dodaj zdjęcia
web-use-camera = Użyj kamery
web-learn-colours = Naucz się tych kolorów
web-no-answer = Nic nie pasuje
web-photo-unreadable = Plik { $name } jest uszkodzony albo nie jest obrazem, który ta przeglądarka umie otworzyć. Użyj pliku JPEG lub PNG.
web-photo-heic = Ta przeglądarka nie umie otworzyć pliku { $name }. Zapisz go jako JPEG albo otwórz tę stronę w Safari.
web-photo-huge = Zdjęcie { $name } ma ponad { most-megapixels }. Użyj mniejszej kopii.
web-video-unreadable = Plik { $name } jest uszkodzony albo nie jest filmem, który ta przeglądarka umie odtworzyć. Użyj zdjęć lub pliku MP4.
web-video-long = Film { $name } trwa ponad { $most ->
        [one] { $most } minutę
        [few] { $most } minuty
       *[many] { $most } minut
    }. Przytnij go do fragmentu, w którym widać kostkę.
web-file-huge = Plik { $name } ma ponad { $most } MiB, a nie jest ani zdjęciem, ani filmem. Wybierz inny plik.
web-file-unreadable = Nie udało się otworzyć { $name }. Jeśli to folder, wybierz zdjęcia, które w nim są.
web-too-many-files = To więcej niż { $most ->
        [one] { $most } plik
        [few] { $most } pliki
       *[many] { $most } plików
    }. Wystarczy sześć zdjęć, po jednym dla każdej ścianki.

## The menu

web-this-cube = Ta kostka
web-share = Kopiuj link do tej kostki
web-link = Link
web-link-copied = Link skopiowany.
web-link-to-copy = Oto link do skopiowania.
web-ways-in = Podaj mi kostkę
web-photos = Wybierz zdjęcia lub film
web-photos-note = Po jednym zdjęciu każdej ścianki, w dowolnej kolejności.
web-paint-cube = Pokoloruj ją ręcznie
web-paste = Wpisz lub wklej kostkę
web-paste-how = Kolory sześciu ścianek, mieszanie albo link
web-paste-read = Odczytaj
web-calibrate = Naucz mnie nietypowych kolorów
web-calibrate-how = Pokaż mi każdą ściankę swojej kostki, a zapamiętam jej kolory.
web-calibrate-names = Jak nazywasz jej sześć kolorów? Możesz nic nie wpisywać.
web-calibrate-all-or-none = Nazwij wszystkie sześć kolorów albo żadnego.
web-calibrate-start = Włącz kamerę
web-colour-number = Kolor { $number }
web-learn = Naucz się układać samodzielnie
web-learn-how = Objaśniam każdy etap na twojej kostce. Potem próbujesz ty, a ja podpowiadam, gdy tylko poprosisz.
web-lesson = Czego się uczyć
web-pupil = Kto się uczy? Możesz nic nie wpisywać.
web-learn-this = Ucz się na tej kostce
web-learn-scan = Zeskanuj kostkę do nauki
web-drill = Ćwiczenie
web-drill-note = Przećwicz przypadek, który sprawia ci najwięcej kłopotu.
web-save-lessons = Zapisz postępy w nauce
web-settings = Ustawienia
web-language = Język
web-method = Sposób układania
web-camera = Kamera
web-camera-front = Przednia, od mojej strony
web-camera-rear = Tylna
web-speak = Mów na głos
web-voice = Głos
web-voice-any = Dowolny z tego urządzenia
web-voice-is-online = { $name } (online: zdania trafiają do jego producenta)
web-rate = Tempo mowy
web-rate-slow = Wolne
web-rate-usual = Zwykłe
web-rate-fast = Szybkie
web-rate-own = { $rate ->
        [one] { $rate } słowo
        [few] { $rate } słowa
       *[many] { $rate } słów
    } na minutę
web-letters = Litery na kolorach
web-files = Zapisz i otwórz
web-open = Otwórz plik
web-open-note = Kostka, postęp układania, kolory, ustawienia lub własne algorytmy, także z programu cubesight. Albo czasy z csTimera lub Twisty Timera.
web-save-cube = Zapisz tę kostkę
web-save-place = Zapisz mój postęp
web-save-profile = Zapisz kolory mojej kostki
web-save-times = Zapisz moje czasy
web-save-settings = Zapisz ustawienia
web-forget-colours = Zapomnij kolory mojej kostki
web-forget-all = Zapomnij wszystko
web-forget-sure = Zapomnieć twoje niedokończone kostki, czasy, kolory i ustawienia na tym urządzeniu?

## Trouble

web-no-voice = Ta przeglądarka nie ma polskiego głosu, więc patrz na ekran.
web-only-online = Polskie głosy w tej przeglądarce działają tylko online. Aby użyć jednego z nich, wybierz go w ustawieniach.
web-voice-blocked = Przeglądarka zacznie mówić dopiero po dotknięciu ekranu.
web-hear = Mów
web-storage-failed = Pamięć tej przeglądarki jest pełna albo zablokowana, więc po odświeżeniu strony postęp przepadnie. Możesz układać dalej i zapisać go do pliku w menu „Więcej”.
web-crashed = Coś poszło nie tak i trzeba było zacząć od nowa. Twoja kostka jest zachowana.
web-old-browser = Ta strona wymaga JavaScriptu i przeglądarki z 2024 roku lub nowszej. Zaktualizuj swoją albo otwórz stronę w innej.
web-unloaded = Część strony się nie wczytała. Sprawdź połączenie.
