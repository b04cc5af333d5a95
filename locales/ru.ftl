# Russian. Model-translated, and not yet checked by native speakers.

## The language itself

language-name = Русский
gap-between-sentences = {" "}
gap-in-a-list = {", "}
thousands = { $thousands } { $rest }
size-megabytes = { $megabytes } МБ
size-gigabytes = { $whole },{ $hundredths } ГБ
list-or = { AS($others, $form) } или { AS($last, $form) }
# Colours share their noun: «с белым и синим центром».
list-and = { $form ->
        [centre-ins] { AS($others, "before-centre") }
       *[other] { AS($others, $form) }
    } и { AS($last, $form) }

words-white = белый, белая, белое, белые
words-red = красный, красная, красное, красные; алый, алая, алое
words-green = зелёный, зелёная, зелёное, зелёные, зеленый, зеленая, зеленое, зеленые; салатовый, салатовая, салатовое
words-yellow = жёлтый, жёлтая, жёлтое, жёлтые, желтый, желтая, желтое, желтые
words-orange = оранжевый, оранжевая, оранжевое, оранжевые; рыжий, рыжая, рыжее
words-blue = синий, синяя, синее, синие; голубой, голубая, голубое, голубые
words-top = верхняя, верхний, верх, сверху
words-right = правая, правый, право, справа
words-front = передняя, передний, перед, перёд, спереди, фронт, фронтальная
words-bottom = нижняя, нижний, низ, снизу
words-left = левая, левый, лево, слева
words-back = задняя, задний, зад, сзади, тыл
word-undo = назад

espeak-voice = ru
espeak-spellings = {""}

## Grammar

# Forms. The default is the nominative, which for colours and pieces is the accusative too.
#   colours: n (neuter), gen, ins, prefix, before-centre, kind ("usual" or "own"), and these, which carry their noun so
#     that an owner's name can follow it unchanged: colour, of, by, centre, centre-ins, cross, corners, edges,
#     four-corners, four-edges, sticker, sticker-ins
#   pieces: gen, ins. faces: acc, gen (the prepositional too). places: adj. colour-on-face: lands. sources: prep
# Glossary: face грань, layer слой, edge ребро, corner угол, centre центр, piece деталь, sticker наклейка, move ход,
#   turn поворот, sequence and macro алгоритм, slot место (слот in CFOP), grip хват, scramble скрамбл, solve сборка,
#   flip перевернуть, twist развернуть, set-up установочные ходы, prime штрих, inspection инспекция, cross крест,
#   daisy ромашка, hook галочка, fish рыбка, headlights фары.
# Neither the user nor the program is the subject of a past tense, which would need a gender.

moves = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
colour = { $form ->
        [kind] usual
        [n] { colour-stem }{ colour-vowel }е
        [gen] { colour-gen }
        [ins] { colour-stem-y }м
        [before-centre] { colour-stem-y }м
        [colour] { colour-stem-y }й цвет
        [of] { colour-gen } цвета
        [by] { colour-stem-y }м цветом
        [centre] { colour-stem-y }й центр
        [centre-ins] { colour-stem-y }м центром
        [cross] { colour-stem-y }й крест
        [corners] { colour-stem-y }е углы
        [edges] { colour-stem-y }е рёбра
        [four-corners] четыре { colour-stem-y }х угла
        [four-edges] четыре { colour-stem-y }х ребра
        [sticker] { colour-stem }{ $colour ->
            [blue] яя
           *[white] ая
        } наклейка
        [sticker-ins] { colour-stem }{ colour-vowel }й наклейкой
        [prefix] { colour-stem }{ colour-vowel }
       *[other] { colour-stem-y }й
    }
colour-stem = { $colour ->
       *[white] бел
        [red] красн
        [green] зелён
        [yellow] жёлт
        [orange] оранжев
        [blue] син
    }
colour-vowel = { $colour ->
        [blue] е
       *[white] о
    }
colour-stem-y = { colour-stem }{ $colour ->
        [blue] и
       *[white] ы
    }
colour-gen = { colour-stem }{ colour-vowel }го
own-colour = { $form ->
        [kind] own
        [gen] цвета «{ $name }»
        [before-centre] центром «{ $name }»
        [colour] цвет «{ $name }»
        [of] цвета «{ $name }»
        [by] цветом «{ $name }»
        [centre] центр «{ $name }»
        [centre-ins] центром «{ $name }»
        [cross] крест цвета «{ $name }»
        [corners] углы с цветом «{ $name }»
        [edges] рёбра с цветом «{ $name }»
        [four-corners] четыре угла с цветом «{ $name }»
        [four-edges] четыре ребра с цветом «{ $name }»
        [sticker] наклейка «{ $name }»
        [sticker-ins] наклейкой «{ $name }»
       *[other] { $name }
    }
unusual-colour = { $colour ->
       *[black] чёрный
        [grey] серый
        [brown] коричневый
        [purple] фиолетовый
        [lilac] сиреневый
        [pink] розовый
        [magenta] пурпурный
        [turquoise] бирюзовый
        [light-blue] голубой
        [mint] мятный
        [peach] персиковый
        [cream] кремовый
        [dark-red] тёмно-красный
        [dark-green] тёмно-зелёный
        [olive] оливковый
    }
face = { $form ->
        [acc] { $face ->
           *[top] верхнюю
            [right] правую
            [front] переднюю
            [bottom] нижнюю
            [left] левую
            [back] заднюю
        }
        [gen] { $face ->
           *[top] верхней
            [right] правой
            [front] передней
            [bottom] нижней
            [left] левой
            [back] задней
        }
       *[other] { $face ->
           *[top] верхняя
            [right] правая
            [front] передняя
            [bottom] нижняя
            [left] левая
            [back] задняя
        }
    }
# The adjective agrees with what stands there: угол and центр are masculine, and ребро is neuter.
place = { $form ->
        [adj] { $place ->
           *[top-front-right] верхний передний правый
            [top-front-left] верхний передний левый
            [top-front] верхнее переднее
            [top-back-right] верхний задний правый
            [top-back-left] верхний задний левый
            [top-back] верхнее заднее
            [top-right] верхнее правое
            [top-left] верхнее левое
            [top] верхний
            [bottom-front-right] нижний передний правый
            [bottom-front-left] нижний передний левый
            [bottom-front] нижнее переднее
            [bottom-back-right] нижний задний правый
            [bottom-back-left] нижний задний левый
            [bottom-back] нижнее заднее
            [bottom-right] нижнее правое
            [bottom-left] нижнее левое
            [bottom] нижний
            [front-right] переднее правое
            [front-left] переднее левое
            [front] передний
            [back-right] заднее правое
            [back-left] заднее левое
            [back] задний
            [right] правый
            [left] левый
        }
       *[other] { $place ->
           *[top-front-right] сверху спереди справа
            [top-front-left] сверху спереди слева
            [top-front] сверху спереди
            [top-back-right] сверху сзади справа
            [top-back-left] сверху сзади слева
            [top-back] сверху сзади
            [top-right] сверху справа
            [top-left] сверху слева
            [top] сверху
            [bottom-front-right] снизу спереди справа
            [bottom-front-left] снизу спереди слева
            [bottom-front] снизу спереди
            [bottom-back-right] снизу сзади справа
            [bottom-back-left] снизу сзади слева
            [bottom-back] снизу сзади
            [bottom-right] снизу справа
            [bottom-left] снизу слева
            [bottom] снизу
            [front-right] спереди справа
            [front-left] спереди слева
            [front] спереди
            [back-right] сзади справа
            [back-left] сзади слева
            [back] сзади
            [right] справа
            [left] слева
        }
    }
on-face = { $face ->
       *[top] сверху
        [right] справа
        [front] спереди
        [bottom] снизу
        [left] слева
        [back] сзади
    }
# A compound adjective can be made only of the usual colours.
corner-by-colours = { AS($first, "kind") ->
        [own] { corner-by-names }
       *[usual] { AS($second, "kind") ->
            [own] { corner-by-names }
           *[usual] { AS($third, "kind") ->
                [own] { corner-by-names }
               *[usual] { AS($first, "prefix") }-{ AS($second, "prefix") }-{ AS($third, $form) } { corner-noun }
            }
        }
    }
corner-by-names = { corner-noun } «{ $first }-{ $second }-{ $third }»
corner-noun = { $form ->
        [gen] угла
        [ins] углом
       *[other] угол
    }
edge-by-colours = { AS($first, "kind") ->
        [own] { edge-by-names }
       *[usual] { AS($second, "kind") ->
            [own] { edge-by-names }
           *[usual] { AS($first, "prefix") }-{ $form ->
                [gen] { AS($second, "gen") }
                [ins] { AS($second, "ins") }
               *[other] { AS($second, "n") }
            } { edge-noun }
        }
    }
edge-by-names = { edge-noun } «{ $first }-{ $second }»
edge-noun = { $form ->
        [gen] ребра
        [ins] ребром
       *[other] ребро
    }
colour-on-face = { $form ->
        [lands] { AS($colour, "colour") } оказался { on-face }
       *[other] { $colour } { on-face }
    }

## The beginner's method

beginner-goal-cross = Собери снизу { AS($first, "cross") } так, чтобы каждое его ребро совпало по цвету с центром рядом.
beginner-goal-corners = Поставь на место { AS($first, "four-corners") }, и нижний слой будет готов.
beginner-goal-middle = Поставь на место четыре средних ребра, и два слоя будут готовы.
beginner-goal-last-cross = Собери сверху { AS($last, "cross") }. Цвета по бокам пока могут не совпадать.
beginner-goal-last-face = Сделай так, чтобы вся верхняя грань стала { AS($last, "of") }.
beginner-goal-last-corners = Расставь по местам { AS($last, "four-corners") }.
beginner-goal-last-edges = Расставь по местам { AS($last, "four-edges") }, и кубик будет собран.
beginner-align-cross = Поворачивай нижний слой, пока крест не совпадёт с центрами.
beginner-make-room = Поверни верхний слой так, чтобы спереди не было лепестка. Так освободится место для { AS($piece1, "gen") }.
beginner-spare-done = Переведи { $piece1 } на место сверху спереди: там под ним нет готового ребра.
beginner-to-middle = У { AS($piece1, "gen") } { AS($first, "colour") } смотрит вбок. Сначала переведи это ребро в средний слой.
beginner-lift-from-bottom = Подними { $piece1 } из нижнего слоя, чтобы оно стало лепестком.
beginner-lift-from-middle = Подними { $piece1 } из среднего слоя, чтобы оно стало лепестком.
beginner-put-back = { CAPITAL($piece1) } в безопасности. Теперь поверни передний слой обратно, чтобы вернуть { $piece2 }.
beginner-match-petal = Поворачивай верхний слой, пока { $piece1 } не совпадёт по цвету с передним центром.
beginner-petal-down = Опусти { $piece1 } в крест.
beginner-corner-out = { CAPITAL($piece1) } застрял снизу спереди справа. Подними его.
beginner-corner-above = Поворачивай верхний слой, пока { $piece1 } не окажется над своим местом, спереди справа.
beginner-corner-right = { CAPITAL($piece1) } стоит над своим местом, и { AS($first, "colour") } смотрит вправо. Вставь этот угол.
beginner-corner-left = { CAPITAL($piece1) } стоит над своим местом, и { AS($first, "colour") } смотрит влево. Вставь этот угол.
beginner-corner-up = { CAPITAL($piece1) } стоит над своим местом, и { AS($first, "colour") } смотрит вверх. Алгоритм понадобится три раза. Это первый.
beginner-corner-again = Второй раз для { AS($piece1, "gen") }.
beginner-corner-last = На третий раз { $piece1 } встанет на место.
beginner-edge-out = { CAPITAL($piece1) } застряло спереди справа. Вынь угол, который под ним.
beginner-edge-match = Поворачивай верхний слой, пока { $piece1 } не совпадёт по цвету с передним центром.
beginner-edge-away-left = Место { AS($piece1, "gen") } — справа, поэтому отведи его влево.
beginner-edge-away-right = Место { AS($piece1, "gen") } — слева, поэтому отведи его вправо.
beginner-edge-right = Вынь угол спереди справа, чтобы он забрал с собой { $piece1 }.
beginner-edge-left = Вынь угол спереди слева, чтобы он забрал с собой { $piece1 }.
beginner-corner-back = Другой рукой верни на место { $piece2 }. Вместе с ним переместится и { $piece1 }.
beginner-dot = Ни одно ребро не смотрит { AS($last, "by") } вверх: это точка. Алгоритм превратит её в галочку.
beginner-hook = { CAPITAL(AS($last, "edges")) } образуют галочку. Держи её концами назад и влево, и алгоритм превратит её в линию.
beginner-line = { CAPITAL(AS($last, "edges")) } образуют линию. Держи её так, чтобы она шла слева направо, и алгоритм превратит её в крест.
beginner-fish = Один угол смотрит { AS($last, "by") } вверх: это рыбка. Держи её так, чтобы голова была спереди слева. Угол спереди справа смотрит { AS($last, "by") } на тебя.
beginner-other-fish = Один угол смотрит { AS($last, "by") } вверх: это рыбка, но другая. Держи её так, чтобы голова была сзади справа.
beginner-two-corners = Два угла смотрят { AS($last, "by") } вверх. Держи кубик так, чтобы угол спереди слева смотрел { AS($last, "by") } на тебя, и сделай рыбку.
beginner-no-corner = Ни один угол не смотрит { AS($last, "by") } вверх. Держи кубик так, чтобы угол спереди слева смотрел { AS($last, "by") } влево, и сделай рыбку.
beginner-align-corners = Поворачивай верхний слой, пока углы не совпадут по цвету с боковыми гранями.
beginner-headlights = С одной стороны у двух углов одинаковый цвет, как у фар. Держи кубик так, чтобы они были сзади.
beginner-no-headlights = Ни с одной стороны нет двух углов одного цвета. Алгоритм сделает такую пару.
beginner-no-side = Ни одна боковая грань не собрана. Алгоритм соберёт одну.
beginner-one-side = Одна боковая грань собрана. Держи её сзади и переставь три других ребра по кругу.
beginner-macro-righty = Вынимает угол снизу спереди справа или вставляет угол туда. Правой рукой: вверх, толкни, вниз, толкни обратно.
beginner-macro-lefty = Зеркальное отражение righty, для угла спереди слева. Левой рукой: вверх, толкни, вниз, толкни обратно.
beginner-macro-sandwich = Переворачивает два верхних ребра. Это righty между двумя поворотами переднего слоя.
beginner-macro-sune = Разворачивает три верхних угла. Правый слой дважды идёт вверх и вниз, а верхний делает полный круг.
beginner-macro-anti-sune = Sune в обратном порядке, для другой рыбки.
beginner-macro-headlights = Переставляет три верхних угла по кругу и не портит верхнюю грань.
beginner-macro-roundabout = Переставляет три верхних ребра по кругу, а заднее оставляет на месте.

## CFOP

cfop-goal-cross = Собери снизу { AS($first, "cross") }, сделав как можно меньше ходов.
cfop-goal-first-pair = Соедини любой угол с { AS($first, "by") } и его среднее ребро в пару и вставь их вместе.
cfop-goal-next-pair = Соедини в пару ещё один угол с { AS($first, "by") } и его ребро и вставь их.
cfop-goal-last-pair = Вставь последнюю пару, и два слоя будут готовы.
cfop-goal-oll = Одним алгоритмом сделай так, чтобы вся верхняя грань стала { AS($last, "of") }.
cfop-goal-pll = Одним алгоритмом расставь по местам все детали верхнего слоя.
cfop-cross = Это кратчайший способ собрать { AS($first, "cross") }.
cfop-take-out = { CAPITAL($piece1) } стоит в слоте другой пары. Держи этот слот спереди справа и вынь деталь.
cfop-join = Держи слот спереди справа и подготовь для него { $piece1 } и { $piece2 }.
cfop-insert = Вставь { $piece1 } и { $piece2 } в их слот спереди справа.
cfop-align-case = Поверни верхний слой так, как нужно для алгоритма этого случая.
cfop-oll = Разверни вверх все наклейки { AS($last, "of") }.
cfop-pll = Расставь по местам детали с { AS($last, "by") }.
cfop-align-layer = Поворачивай верхний слой, пока цвета не совпадут.
cfop-oll-dot = Для случая, когда сверху ни одно ребро не повёрнуто правильно: точка.
cfop-oll-line = Для случая, когда сверху правильно повёрнуты два противоположных ребра: линия.
cfop-oll-hook = Для случая, когда сверху правильно повёрнуты два соседних ребра: галочка.
cfop-oll-cross = Для случая, когда сверху правильно повёрнуты все четыре ребра: крест.
cfop-pll-edges = Для слоя, у которого углы совпадают со всех четырёх сторон.
cfop-pll-adjacent = Для слоя, у которого углы совпадают с одной стороны.
cfop-pll-diagonal = Для слоя, у которого углы не совпадают ни с одной стороны.

## The command line

label-unsure = Есть сомнения:
label-error = ошибка:
output-failed = Не удаётся записать результат: { $error }. Направь вывод в другое место.
profile-done-without = Вместо него используются встроенные цвета.
no-such-colour = У этого кубика нет цвета «{ $wanted }».
    .command-line = Укажи в --first-colour один из цветов: { $known }.
scan-file-unsettled = По скану в { AS($name, "prep") } нельзя точно сказать, какой это кубик.
    .command-line = Закончи его командой `cubesight scan { $file }`, добавив фотографии или --camera.
source-arguments = { $form ->
        [prep] аргументах
       *[other] аргументы
    }
source-standard-input = { $form ->
        [prep] стандартном вводе
       *[other] стандартный ввод
    }
typed-is-picture = В { AS($name, "prep") } изображение, а не текст.
    .command-line = Фотографии читает команда `cubesight scan`.
typed-is-video = В { AS($name, "prep") } видео, а не текст.
    .command-line = Сохрани его и передай файл команде `cubesight scan`.
source-unreadable = Не удаётся прочитать { $name }: { $error }. Задай кубик другим способом.
cube-file-unreadable = Не удаётся прочитать { $path }: { $cause }. Укажи текстовый файл, в котором записан кубик.
cause-folder = это папка
cause-no-such-file = такого файла нет
batch-line-too-long = Строка длиннее { $most } МиБ. Запиши каждый кубик на отдельной строке.
batch-no-threads = Не удаётся запустить столько потоков ({ $workers }): { $error }. Уменьши --threads.
batch-worker-failed = В рабочем потоке произошёл сбой. Пожалуйста, сообщи об этом разработчикам.
resume-with-cube = --resume продолжает сборку последнего кубика. Убери либо этот флаг, либо кубик.
resume-is-possible = Есть незаконченная сборка. Её продолжит команда `cubesight guide --resume`.
recording-ended = Запись закончилась раньше, чем показался последний ход. Дальше шло: { $next }
guide-stopped = Остановлено.
    .command-line = Продолжить с этого места: cubesight guide --resume
scan-kept-good-one = В { $path } хороший скан, поэтому он оставлен, а новый не сохранён.
    .command-line = Выбери другое имя или добавь --force, чтобы заменить файл.
scan-saved = Скан сохранён в { $path }.
scan-pictures-saved = Картинки с результатом распознавания сохранены в { $folder }.
man-written = В { $folder } { $count ->
        [one] записана { $count } страница
        [few] записаны { $count } страницы
       *[many] записано { $count } страниц
    }.
man-no-such-command = Команды «{ $name }» нет. Список команд покажет `cubesight --help`.

## Solutions in print

lesson-done = уже готово
lesson-hold = Держи кубик { AS($top, "centre-ins") } вверх и { AS($front, "centre-ins") } к себе.
lesson-regrip = Держи кубик { AS($top, "centre-ins") } вверх и { AS($front, "centre-ins") } к себе ({ $rotations }).
lesson-macro = Алгоритм { $name }:
lesson-looks-worse = Пока кубик выглядит хуже. Продолжай: один из следующих шагов всё исправит.
report-solved = Этот кубик собран.
report-solvable = Этот кубик можно собрать.
report-facelets = Наклейки: { $facelets }
report-impossible = Этот кубик собрать нельзя.
report-see-brackets = Посмотри на наклейки в скобках.
report-once-mended = После исправления:
report-shows-pattern = Узор уже на кубике: ходы не нужны.
report-no-turns = Кубик собран: ходы не нужны.
report-length = { $pattern ->
        [yes] Узор за { moves }
       *[no] Решение за { moves }
    }{ $proof ->
        [proved] , короче не бывает:
        [unproved] , пока лучший результат, но не доказано, что короче нельзя:
       *[none] :
    }
report-quarter-turns = Четвертей оборота, если считать пол-оборота за две: { $count }
report-alternatives = Другие решения, начиная с самого короткого:
report-directions = Так и держи. Влево, вправо, вверх и вниз — это так, как видишь ты.
batch-no-turns = Ходы не нужны.
batch-unproved = Не доказано, что решение кратчайшее.
labelled = { $label }: { $text }

## Impossible cubes

piece-at-place = { $piece } ({ $place })
fault-colour-twice = { CAPITAL($piece) } не может существовать: { AS($colour, "colour") } встречается на нём дважды.
fault-opposite-colours = { CAPITAL($piece) } не может существовать: { $one } и { $other } — цвета противоположных граней.
fault-mirrored-corner = { CAPITAL($piece) } не может существовать: цвета идут по нему в обратном порядке.
sticker-at-centre = центральная наклейка { AS($face, "gen") } грани
sticker-at = наклейка в ряду { $row } и столбце { $column } { AS($face, "gen") } грани
diagnosis-broken = Все детали настоящие, так что кубик, скорее всего, роняли или разбирали. Прежде чем чинить его, проверь, правильно ли он прочитан.
diagnosis-no-correction = Небольшим исправлением тут не обойтись. Сравни каждую грань со своим кубиком и проверь, какой стороной вверх она прочитана.
diagnosis-moved-stickers = Если твой кубик и правда такой, значит, на нём переклеили наклейки или переставили крышки центров.
fault-count = Здесь { $count ->
        [one] { $count } наклейка
        [few] { $count } наклейки
       *[many] { $count } наклеек
    } { AS($colour, "of") } вместо 9.
fault-opposite-centres = Углы не подходят к центрам: два противоположных центра поменялись местами.
fault-misplaced-centres = Центры { AS($faces, "gen") } граней не подходят к деталям вокруг них.
fault-twin-centres = { $count ->
        [2] Центры { AS($faces, "gen") } граней оба { AS($colour, "of") }.
       *[other] Центры { AS($faces, "gen") } граней все { AS($colour, "of") }.
    }
fault-doubled-piece = { CAPITAL($piece) } встречается { $count ->
        [2] дважды
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    }: { $places }.
fault-twist = Один угол развёрнут, и никакими ходами этого не исправить.
fault-flip = Одно ребро перевёрнуто, и никакими ходами этого не исправить.
fault-parity = Две детали поменялись местами, и никакими ходами этого не исправить.
cure-twist = Разверни { $piece } на треть оборота { $clockwise ->
       *[yes] по часовой стрелке
        [no] против часовой стрелки
    }, чтобы { AS($result, "lands") }.
cure-flip = Вынь { $piece } и вставь его обратно другой стороной, чтобы { AS($result, "lands") }.
cure-exchange = Поменяй местами { $first } и { $second } так, чтобы у первой детали { AS($first_result, "lands") }, а у второй — { $second_result }.
cure-caps = Здесь можно и просто переставить четыре крышки центров: { $caps }.
cure-caps-instead = А если крышки центров снимаются, можно вместо этого переставить четыре из них: { $caps }.
cure-then-read-again = После этого отсканируй кубик заново.
cure-once-recapped = Если переставить крышки, решение будет другим:
misread-upside-down = вверх ногами
misread-sideways = боком
misread-mirrored = зеркально, справа налево
misread-last-row-first = от последнего ряда к первому
misread-by-columns = по столбцам
misread-sideways-mirrored = боком и зеркально
put-right-clockwise = повернуть на четверть оборота по часовой стрелке
put-right-half-round = повернуть на пол-оборота
put-right-counterclockwise = повернуть на четверть оборота против часовой стрелки
put-right-mirrored = отразить обратно
correction-one-sticker = Может быть, { $place } не { AS($was, "gen") }, а { AS($is, "of") }? Тогда кубик можно собрать.
correction-two-stickers = Может быть, { $first } — { AS($was_second, "of") }, а { $second } — { AS($was_first, "of") }? Если поменять их местами, кубик можно собрать.
correction-one-face = Может быть, { $face } грань прочитана { $cause }? Если её { $correction }, кубик можно собрать.
correction-every-face = Может быть, все грани прочитаны { $cause }? Если каждую { $correction }, кубик можно собрать.
correction-two-faces = Может быть, { $one } и { $other } грани перепутаны? Если поменять их местами, кубик можно собрать.
face-put-right = { AS($face, "acc") } грань { $correction }
correction-several-faces = Может быть, некоторые грани прочитаны не той стороной вверх? Если { $list }, кубик можно собрать.
correction-centres = Может быть, центры стоят так: { $centres }? Тогда кубик можно собрать.

## Photos and videos

folder-too-many = В папке { $folder } слишком много фотографий: больше { $photo_limit }. Положи снимки кубика в отдельную папку.
folder-no-photos = В папке { $folder } нет фотографий. Укажи ту папку, в которой они лежат, или сам файл с видео.
photo-is-folder = { $path } — это папка. Укажи фотографии из неё.
photo-empty = Файл { $path } пуст. Скопируй или скачай фотографию заново.
photo-heic = { $path } — фотография в формате HEIC или AVIF.
photo-needs-converter = Для чтения HEIC и AVIF нужна программа heif-convert. { $system ->
        [windows] Добавь её в PATH или экспортируй такие фотографии в JPEG.
       *[other] Установи её командой `{ $install }` или экспортируй такие фотографии в JPEG.
    }
photo-heic-no-codec = Не удаётся прочитать { $path }: у этой версии heif-convert нет нужного кодека. Экспортируй фотографию в JPEG или установи кодек: libheif-plugin-libde265 и libheif-plugin-dav1d в Debian и Ubuntu, libheif-freeworld в Fedora.
photo-other-format = Файл { $path } в формате { $format }, который cubesight не читает. Сохрани его как JPEG или PNG.
photo-piped = { $path } — это канал, а из канала можно прочитать только фотографию. Сохрани видео или скан и укажи файл.
photo-is-video = { $path } — это видео, а не фотография.
    .command-line = Передай его команде `cubesight scan`.
photo-no-picture = { $path } — не изображение. Подойдут фотографии в форматах JPEG, HEIC, PNG, WebP, AVIF, TIFF, GIF и BMP.
photo-too-many-bytes = Файл { $path } больше допустимых { $most } МБ. { photo-save-smaller }
photo-too-many-pixels = Размер { $path } в пикселях — { $width }x{ $height }, а предел — { $most } Мп. { photo-save-smaller }
photo-too-much-memory = Чтобы открыть { $path }, нужно слишком много памяти. { photo-save-smaller }
photo-cut-off = Файл { $path } оборван: не хватает конца изображения. Скопируй или скачай его заново.
photo-undecodable = Файл { $path } повреждён или записан в редком формате ({ $error }). Скопируй его заново или пересохрани в программе для просмотра изображений.
photo-colourless = { $path } — чёрно-белое изображение. Нужна цветная фотография.
photo-save-smaller = Сохрани копию поменьше: 2000 пикселей в ширину вполне хватит.
video-needs-ffmpeg = Для чтения видео нужна программа ffmpeg. Установи её командой `{ $install }`.
video-ffmpeg-broken = Не удаётся запустить программу ffmpeg: { $error }. Установи её заново.
video-codec-missing = Не удаётся прочитать { $path }: у этой версии ffmpeg нет кодека { $codec }. Установи полную версию ffmpeg (в Fedora — из RPM Fusion) или используй фотографии.
video-too-large = Кадры в { $path } больше 8K, а это предел. Сохрани копию поменьше.
video-piped = { $path } — не файл, и прочитать оттуда видео нельзя. Сохрани видео и укажи файл.
video-cut-off = Файл { $path } оборван: не хватает конца видео. Скопируй или запиши его заново.
video-no-pictures = В { $path } нет изображения. Нужно видео с кубиком.
video-unreadable = Не удаётся прочитать { $path } как видео ({ $reason }). Скопируй файл заново или сохрани его как MP4.

## The camera

camera-named-failure = { $name }: { $failure }
camera-sends = { $name } передаёт { $mode }.
camera-in-use = Используется камера { $name }.
camera-allow = Разреши доступ к камере в окне, которое открыла macOS.
camera-colourless = Её изображение бесцветное, как у инфракрасной камеры, поэтому прочитать кубик она не может.
    .command-line = Выбери другую через --camera или сканируй по фотографиям.
camera-dark = Её изображение тёмное: открой шторку или добавь света.
camera-burnt = Её изображение засвечено: отверни её от света.
camera-blurred = Её изображение размыто: протри объектив или настрой фокус.
camera-mode = { $width }x{ $height } { $pixel_format }, кадров в секунду: { $rate }
camera-crashes = Сбой камеры: её драйвер выдал неожиданную ошибку. Отключи её и подключи снова.
    .command-line = Или выбери другую через --camera.
camera-none = Камера не найдена. Подключи её. Без камеры сканируй фотографии командой `cubesight scan FOLDER`, а в других не указывай `--watch`.
camera-bare-sensor = Единственная камера — это голый сенсор вроде Intel IPU6, изображение с которого умеет получать только libcamera. Подключи веб-камеру по USB. Без камеры сканируй фотографии командой `cubesight scan FOLDER`, а в других не указывай `--watch`.
camera-no-such = Камеры «{ $asked }» нет.
    .command-line = Укажи в --camera одну из этих: { $cameras }.
camera-several = Под «{ $asked }» подходит несколько камер.
    .command-line = Укажи в --camera один из этих номеров: { $cameras }.
camera-forbidden = У тебя нет доступа к камере. { $system ->
        [macos] Разреши его терминалу: Системные настройки > Конфиденциальность и безопасность > Камера.
        [windows] Разреши его классическим приложениям: Параметры > Конфиденциальность и защита > Камера.
       *[linux] Добавь себя в группу video командой `sudo usermod -aG video $USER`, а потом войди в систему заново.
    }
camera-busy = Камера занята другой программой. Закрой её: это может быть видеозвонок или вкладка браузера.
camera-unplugged = Камера отключилась. Подключи её снова.
camera-stalled = Камера зависла и не передаёт изображение. Может быть, закрыта крышка или шторка либо камера выключена переключателем? Если нет, отключи её и подключи снова.
camera-covered = Камера видит только черноту. Может быть, закрыта крышка или шторка? Если нет, включи свет.
camera-broken = Камера передаёт испорченное изображение. Подключи её прямо к компьютеру, без разветвителя, или попробуй другой кабель.
camera-no-mode = Камера не даёт цветного изображения ни в одном из форматов MJPEG, YUYV, NV12 и YU12.
    .command-line = Выбери другую через --camera или сканируй по фотографиям.
camera-failed = Сбой камеры ({ $text }). Отключи её и подключи снова или выбери другую через --camera.

## Checking the computer

doctor-check = { doctor-topic }, { doctor-level }: { $message }
doctor-topic = { $topic ->
       *[camera] Камера
        [display] Экран
        [voice] Голос
        [sound] Звук
        [photos] Фото
        [video] Видео
        [profiles] Профили
        [tables] Таблицы
    }
doctor-level = { $level ->
       *[ok] норма
        [note] заметка
        [problem] ошибка
    }
doctor-sound = Звук воспроизводится.
doctor-photos = Фотографии HEIC и AVIF читаются с помощью { $converter }.
doctor-video = Видео читается с помощью { $ffmpeg }.
doctor-window = Окно открывается.
doctor-display-broken = Не удаётся подключиться к экрану. Проверь { $variable }, а в Debian и Ubuntu выполни `sudo apt install { $packages }`.
doctor-no-display = Графического экрана нет, поэтому сканирование идёт в терминале. Чтобы открылось окно, запусти программу с рабочего стола.
doctor-voice = Голос { $name } работает.
doctor-natural-voice = Команда `cubesight voice install` установит более естественный голос.
doctor-voice-untried = Голос { $name } найден. Он не записывает файлы, поэтому не проверен, и --audio работать не будет.
doctor-profile = Профиль «{ $name }» лежит в { $path }.
doctor-no-profile = Сохранённых профилей нет, и большинству кубиков они не нужны. Для необычных цветов выполни `cubesight calibrate`.
doctor-table = Большая таблица { $method } ({ $size }) лежит в { $place }.

## Stored files

damage-on-line = строка { $line }: { $cause }
damage-other-kind = это файл другого типа
damage-scan-colours = цвета должны быть записаны 54 буквами из набора W, Y, R, O, G и B
damage-scan-pictures = изображения в нём повреждены
scan-file-newer = В { AS($name, "prep") } сохранён скан версии { $version }, а этот cubesight читает версии не новее { $newest }. Обнови cubesight.
scan-file-damaged = Скан в { AS($name, "prep") } неполон или повреждён: { $cause }.
    .command-line = Отсканируй кубик заново с флагом --save.
place-file-newer = В { AS($name, "prep") } сохранена незаконченная сборка версии { $version }, а этот cubesight читает версии не новее { $newest }. Файл не изменён. Обнови cubesight.
place-file-damaged = Запись сборки в { AS($name, "prep") } неполна или повреждена: { $cause }.
    .command-line = Отсканируй кубик в нынешнем виде командой `cubesight scan`.
damage-no-such-version = версии { $other } не существует
damage-slack = значение `slack` должно быть от 0.1 до 10
damage-scheme = в `scheme` каждая из букв W, R, G, Y, O и B должна встречаться один раз
damage-rgb = `rgb` в [{ $table }] должно состоять из трёх чисел от 0 до 999
colour-name-unfit = «{ $name }» не годится в названия цвета: оно должно начинаться с буквы, а знаков в нём должно быть не больше { $longest_name }
colour-names-unfit = Эти цвета не подходят: { $why }. Дай шесть разных названий.
colour-name-twice = два цвета называются «{ $name }»

## Files

camera-not-built = Этот cubesight собран без поддержки камеры. Установи его с возможностями по умолчанию.
camera-waiting = Жду камеру.
camera-faces-kept = Уже показанные грани сохранены.
camera-keys-work = Клавиши по-прежнему работают.
search-bounds = Нужно ходов: не меньше { $at_least }. Лучшее решение пока ({ $length }): { $best }
search-clock = Поиск идёт { $seconds } с. Ctrl-C — взять лучшее из найденного.
file-missing = { $path } не существует. Проверь имя и папку.
file-forbidden = У тебя нет прав на чтение { $path }. Проверь права доступа.
file-unreadable = Не удаётся прочитать { $path }: { $error }. Проверь имя и диск.
no-home-folder = Домашней папки нет. Укажи в { $variable } папку для файлов cubesight.
output-named-twice = Файл { $path } указан сразу для двух результатов. Дай каждому свой файл.
output-unwritable = Не удаётся записать { $path }: { $error }. Выбери папку, куда разрешена запись и где хватает места.
output-is-folder = { $path } — это папка. Укажи файл для записи.
output-read-only = Файл { $path } доступен только для чтения и не изменён.
    .command-line = Выбери другое имя или добавь --force, чтобы заменить файл.
output-newer = Файл { $path } создан более новой версией cubesight и не изменён.
    .command-line = Обнови cubesight, выбери другое имя или добавь --force, чтобы заменить файл.
output-other-kind = { $path } — не { $kind ->
       *[scan] сохранённый скан
        [profile] профиль, который можно прочитать
        [sound] звуковой файл, созданный cubesight
        [table] таблица с результатами тренировок
        [page] страница руководства cubesight
        [picture] картинка, нарисованная cubesight
    }, поэтому файл не изменён.
    .command-line = Выбери другое имя или добавь --force, чтобы заменить файл.
scan-file-too-large = В { AS($name, "prep") } больше { $most } МиБ: для сохранённого скана это слишком много.
    .command-line = Отсканируй кубик заново с флагом --save.
place-none = Незаконченной сборки нет, так что продолжать нечего.
    .command-line = Начни новую командой `cubesight scan`.
place-unwritable = Не удаётся сохранить ход сборки в { $path }: { $error }. Проверь, что в папку разрешена запись и места хватает.
settings-too-large = Файл настроек { $path } больше { $most } КБ. Исправь или удали его.
settings-read-only = Файл настроек { $path } доступен только для чтения, поэтому настройка не сохранена. Разреши запись в него.
settings-unwritable = Не удаётся сохранить настройку в { $path }: { $error }. Проверь эту папку и свободное место.
settings-unknown-language = В настройках указан язык «{ $wanted }», а должен быть { $known }. Пока используется язык системы.
settings-done-without = До тех пор настройки не используются.
settings-newer = У файла настроек { $path } версия { $version }, а этот cubesight читает версию { $newest }. Обнови cubesight.
settings-damaged = В файле настроек { $path } ошибка: { $cause }. Исправь или удали эту строку.
practice-unreadable = Не удаётся прочитать { $path }: { $error }. Исправь это или укажи в XDG_DATA_HOME другую папку.
practice-newer = В { $path } результаты в формате { $version }, а этот cubesight знает формат { $newest }. Файл не изменён. Обнови cubesight.
practice-unwritable = Не удаётся записать { $path }: { $error }. Исправь это или укажи в XDG_DATA_HOME другую папку.
practice-damaged-lines = { $more ->
        [0] Строка { $first } в { $path } не читается и не будет учтена.
       *[other] Строка { $first } и ещё { $more } в { $path } не читаются и не будут учтены.
    } Исправь или удали то, что там написано.

## Profiles

profile-built-in = Встроенные цвета заменить нельзя. Выбери другое имя.
profiles-unlistable = Не удаётся получить список профилей в { $folder }: { $error }.
profile-is-file = «{ $name }» — это файл, а не имя профиля. Удали его, как любой другой файл.
profile-unremovable = Не удаётся удалить { $path }: { $error }.
profile-included = Профиль «{ $name }» входит в cubesight, и удалить его нельзя.
profile-name-unfit = «{ $name }» не годится как имя профиля. Используй до 100 букв, цифр, пробелов и дефисов или укажи файл .toml.
profile-unreadable = Не удаётся прочитать профиль { $path }: { $error }.
    .command-line = Выбери другой через --profile.
damage-empty = файл пуст
damage-too-large = файл больше { $most } КиБ
profile-newer = У профиля { $path } версия { $version }, а этот cubesight читает только версию { $newest }. Файл не изменён. Обнови cubesight.
    .command-line = Или выбери другой профиль через --profile.
profile-damaged = Профиль { $path } повреждён: { $cause }. Файл не изменён. Исправь его или удали и повтори калибровку.
    .command-line = Или выбери другой профиль через --profile.
profile-unknown = Профиля «{ $name }» нет.
    .command-line = `cubesight profiles list` покажет, какие есть, а `cubesight calibrate` создаст новый.
profile-removed = Файл { $path } удалён.
profile-comes-with = входит в cubesight
profiles-legend = * используется, если в --profile не указан другой. `cubesight calibrate` записывает профиль «{ $default_name }».
profile-heading = Профиль «{ $name }» ({ $place })
profile-plotted = График сохранён в { $path }.

## Instructions

layer-side = { $face ->
       *[top] верхний
        [right] правый
        [front] передний
        [bottom] нижний
        [left] левый
        [back] задний
    }
layers-side = { $face ->
       *[top] верхних
        [right] правых
        [front] передних
        [bottom] нижних
        [left] левых
        [back] задних
    }
turning-part = { $layers ->
       *[outer] { layer-side } слой
        [wide] два { layers-side } слоя
        [slice] { $face ->
            [top] средний слой под верхней гранью
            [right] средний слой рядом с правой гранью
           *[front] средний слой за передней гранью
        }
        [whole] весь кубик
    }
# «Налево» and «направо» are a syllable further from «левый» and «правый» than «влево» and «вправо» are.
way = { $way ->
       *[left] налево
        [right] направо
        [up] вверх
        [down] вниз
        [over-left] налево, как руль
        [over-right] направо, как руль
        [twice] два раза
    }
short-way = { $way ->
       *[left] налево
        [right] направо
        [up] вверх
        [down] вниз
        [over-left] налево
        [over-right] направо
        [twice] дважды
    }
# «Сдвинь» for top and bottom, because «повернуть направо» is also clockwise, as with a lid.
turn = { $layers ->
       *[outer] { $face ->
           *[top] { $way ->
                [left] Сдвинь верхний слой { way }.
                [right] Сдвинь верхний слой { way }.
               *[other] Поверни верхний слой { way }.
            }
            [bottom] { $way ->
                [left] Сдвинь нижний слой { way }.
                [right] Сдвинь нижний слой { way }.
               *[other] Поверни нижний слой { way }.
            }
            [left] Поверни левый слой { way }.
            [right] Поверни правый слой { way }.
            [front] Поверни передний слой { way }.
            [back] Поверни задний слой { way }.
        }
        [wide] Поверни { turning-part } { way }.
        [slice] Поверни { turning-part } { way }.
        [whole] Поверни { turning-part } { way }.
    }
turned = Был сделан такой ход: { turning-part } { way }.
turn-label = { $layers ->
       *[outer] { CAPITAL(layer-side) } слой
        [wide] Два { layers-side } слоя
        [slice] Средний слой
        [whole] Весь кубик
    } { short-way }
turn-beat = { $layers ->
       *[outer] { layer-side }
        [wide] два { layers-side }
        [slice] средний
        [whole] весь кубик
    } { short-way }
turn-terse = { $layers ->
       *[outer] { CAPITAL(layer-side) }
        [wide] Широкий { layer-side }
        [slice] { $face ->
            [bottom] Экватор
            [left] Средний слой эм
           *[front] Средний слой эс
        }
    }{ $quarters ->
       *[1] {""}
        [2] , дважды
        [3] , штрих
    }.
motion = { $way ->
       *[left] Передний ряд при этом идёт налево.
        [right] Передний ряд при этом идёт направо.
        [up] Передний столбец при этом идёт вверх.
        [down] Передний столбец при этом идёт вниз.
        [over-right] Верхний ряд при этом идёт направо.
        [over-left] Верхний ряд при этом идёт налево.
        [twice] Это две четверти оборота, обе в одну сторону.
    }
layer-by-colour = Это слой с { AS($centre, "centre-ins") }.
two-steps = Сделай это в два приёма: четверть оборота { way }, а потом ещё одну.
comes-to-top = { $face ->
        [top] Верхняя грань остаётся сверху
       *[other] { CAPITAL(face) } грань оказывается сверху
    }
comes-to-front = { $face ->
        [front] передняя грань остаётся спереди
       *[other] { face } грань оказывается спереди
    }
keep-holding = Держи кубик как сейчас: { AS($top, "centre-ins") } вверх и { AS($front, "centre-ins") } к себе.
regrip = Поверни весь кубик { AS($top, "centre-ins") } вверх и { AS($front, "centre-ins") } к себе.
regrip-terse = { CAPITAL($top) } вверх, { $front } к себе.
regrip-motion = { $top }, а { $front }.
stage-opening = { $stage }.
already-solved = Кубик уже собран.
stage-done-already = { $stage }. Это уже сделано.
read-out-pattern = Теперь на кубике должен быть узор.
read-out-solved = Это был последний поворот. Теперь кубик должен быть собран.
read-out-solved-terse = Готово.
stage-heading = Этап { $number } из { $count }: { $name }
looks-worse = Сначала кубик будет выглядеть хуже, но потом всё наладится.
sequence-called = { $prime ->
        [yes] Этот алгоритм называется { $name } штрих.
       *[no] Этот алгоритм называется { $name }.
    }
damage-parts-unfit = части файла не сходятся друг с другом

## The guide

pace-paused = Пауза. Нажми P, чтобы ходы снова шли по таймеру.
    .page-instead = Пауза.
pace = { $seconds ->
        [1] Один ход в секунду.
        [2] Один ход в две секунды.
        [one] Один ход в { $seconds } секунду.
        [few] Один ход в { $seconds } секунды.
        [many] Один ход в { $seconds } секунд.
       *[other] Один ход в { $seconds } секунды.
    }
guide-help = Пробел — дальше, B — назад, R — повторить, S — медленнее, W — где мы, G — как держать, F — передняя грань, P — пуск или пауза, плюс — быстрее, L — если не сходится, Q — выйти.
guide-ready = Начнём? Нажми пробел.
    .page-instead = Когда захочешь, нажми «Начать».
guide-or-hold-it = Или просто возьми кубик именно так и держи, чтобы мне было его видно.
guide-matches = У тебя так же? Если да, нажми пробел.
    .page-instead = У тебя так же?
guide-else-look = Если нет, нажми L, и я посмотрю на кубик через камеру.
    .page-instead = Если нет, выбери в меню «Не сходится», и я посмотрю на кубик через камеру.
guide-else-scan = Если кубик выглядит иначе, эти ходы его не соберут: нажми Q и отсканируй его заново.
    .command-line = Для этого есть команда `cubesight scan`.
guide-far-row = Самый дальний от тебя ряд верхней грани должен быть таким: { $row }.
guide-count = { $count }.
guide-slower = Буду объяснять каждый ход медленнее и подробнее. Плюс вернёт обычный темп.
    .page-instead = Буду объяснять каждый ход медленнее и подробнее.
guide-usual-pace = Снова обычный темп.
guide-one-moment = Секундочку. Я ищу следующий ход.
guide-new-plan-starts = Эти ходы начинаются отсюда, так что дальше назад вернуться нельзя.
guide-by-macro = По одному алгоритму.
guide-by-move = По одному ходу.
guide-first-step = Это первый шаг.
guide-back-one-move = На один ход назад. Если он уже сделан, отмени его. { $undo } А теперь ещё раз.
guide-back-one-step = На один шаг назад.
job-back = назад
job-pause = пауза
    .page-instead = остановить таймер
job-play = пуск
    .page-instead = идти по таймеру
key-space = Пробел
job-next = дальше
job-grip = хват
    .page-instead = как держать кубик?
job-front-face = вид спереди
    .page-instead = что должно быть спереди?
job-slower = медленнее
job-faster = быстрее
job-where = где мы?
job-ready = начать
job-matches = совпадает
job-skip-check = без проверки
job-move-or-macro = ход или алгоритм
    .page-instead = по одному ходу или целыми алгоритмами
guide-front-face = Передняя грань сейчас должна быть такой, слева направо. Верхний ряд: { $top }. Средний ряд: { $middle }. Нижний ряд: { $bottom }.
guide-solved = Кубик собран! { $moves } за { $time }.
guide-should-be-solved = Это был последний ход. Теперь кубик должен быть собран.
guide-tally = { $moves } за { $time }.
guide-done = Готово: { $moves } за { $time }.
guide-last-move = Это был последний ход.
# Both follow «за». A voice reads 1 and 2 as masculine, so those are spelt out.
minutes = { $minutes ->
        [1] одну минуту
        [2] две минуты
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }
seconds = { $seconds ->
        [1] одну секунду
        [2] две секунды
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }

## The coach

coach-lost = Я больше не понимаю, как выглядит кубик.
coach-stop-turning = Пока не крути слои.
coach-taken-back = Ой, этот поворот отменил предыдущий.
coach-go-back = Давай вернёмся.
coach-new-grip = Если держать кубик как сейчас:
coach-hidden-turn = Этот поворот мне не виден. После него поверни весь кубик и покажи мне { $side }.
coach-should-be-it = Кажется, всё.
coach-one-more-side = Для верности поверни его дальше так же и покажи мне ещё одну сторону.
coach-some-wrong-turn = Ой, нужен был другой поворот.
coach-unsure = Не могу понять, какой это был поворот.
coach-slip = Ой, не тот поворот, но ничего страшного.
coach-earlier-slip = Ой, один из прошлых поворотов был не тот, но ничего страшного.
coach-unknown-slip = Ой, где-то был не тот поворот, но ничего страшного.
coach-skipped = Ой, один ход пропущен.
coach-misled = Прости, это моя ошибка. Всё было сделано по моей подсказке, просто у меня перепутались твои «лево» и «право».
coach-undone = Хорошо, этот ход отменён.
coach-other-cube = Эти ходы не для этого кубика.
coach-rest-of-move = Ещё не всё. Вот что осталось.
coach-way-back = Вот как вернуться.
coach-new-solution = Вот новое решение.
coach-back-to-before = Возвращаемся к тому, что было до ошибки.
coach-when-done = Когда сделаешь:
coach-checking = Прежде чем идти дальше, давай я проверю кубик.
coach-hold-up = Поднеси его к камере и держи пальцами за бока.
coach-as-left = Кубик такой же, как в прошлый раз.
coach-turned-since = С прошлого раза кубик крутили, поэтому продолжим с того, что есть сейчас.
coach-found = Теперь мне снова всё понятно.
coach-out-of-sight = Я не вижу кубик. { coach-hold-up }
coach-still-due = Насколько я вижу, этот ход ещё нужно сделать.
coach-if-made = Если ход уже сделан, поверни весь кубик и покажи мне { $side }.
side-wanted = { $side ->
       *[any] другую сторону
        [left] его левую сторону
        [right] его правую сторону
        [top] его верхнюю сторону
        [bottom] его нижнюю сторону
    }
coach-show-side = Поверни весь кубик и покажи мне { $side }.
coach-scan-again = Давай отсканируем кубик таким, какой он сейчас.
coach-back-to-guide = Возвращаемся к сборке.
job-lost = не сходится

## Following

follow-go-ahead = Крути кубик как хочешь. Я записываю.
follow-why-another-side = Тогда я точно узнаю последний поворот. Или нажми Enter ещё раз, чтобы закончить сейчас.
follow-summary = { $count ->
        [0] Ни одного поворота не замечено.
       *[other] { moves }, если держать кубик { AS($top, "centre-ins") } вверх и { AS($front, "centre-ins") } к себе:
    }
follow-no-cube = Кубик так и не нашёлся. Он должен быть хорошо виден и занимать хотя бы десятую часть ширины кадра.
follow-other-cube = Кубик, который появляется на отметке { $seconds } с, не тот, что был задан. Проверь начальный кубик или отсканируй его заново.
follow-cut = На отметке { $seconds } с в видео скачок, и после него кубик уже другой. Ходы даны до этого места. Разбери каждую часть отдельно.
follow-out-of-sight = На отметке { $seconds } с кубик пропал из кадра, и его могли незаметно повернуть. Держи его на виду до конца.
follow-lost = Примерно с отметки { $seconds } с наклейки не сходятся с ходами, поэтому ходы даны до этого места. Крути медленнее или показывай две грани сразу.
follow-last-turn-unclear = Последний поворот было плохо видно. В конце покажи ещё одну сторону кубика.

## The start screen

start-headline = Чем займёмся?
menu-choice = { $key }: { $title }.
start-solve = Собрать мой кубик
start-solve-note = Покажи его камере и повторяй ход за ходом.
start-carry-on = { $is_latest ->
       *[yes] Продолжить
        [no] Продолжить с прежним кубиком
    }
start-left-guide = Сделано ходов: { $done } из { $all }.
start-left-cube = { $is_solvable ->
       *[yes] Весь кубик уже известен.
        [no] Кубик ещё нужно исправить.
    }
start-left-faces = Известно граней: { $count } из 6.
start-left-lesson = Идёт урок.
start-learn = Научиться собирать
start-learn-note = Проходи каждый этап самостоятельно и проси подсказки, когда нужно.
start-drill = Упражнение
start-drill-note = Отработай случай, который даётся тебе труднее всего.
start-timer = Собирать на время
start-timer-note = Скрамблы, таймер и твоё среднее время, с клавиатурой или камерой.
start-paint = Раскрасить кубик
start-paint-note = Задай его цвета вручную, без камеры.
start-calibrate = Калибровка
start-calibrate-note = Познакомь меня с кубиком необычных цветов.
start-camera = Сменить камеру
start-camera-named = Сейчас: { $name }.
start-any-camera = Сейчас: первая работающая из { $count }.
start-no-camera = Камер не найдено.
start-voice = { $is_on ->
       *[yes] Выключить голос
        [no] Включить голос
    }
start-voice-note = Озвучка: { $voice }.
start-language = Сменить язык
start-unattended = Для главного экрана нужен человек за монитором или терминалом.
    .command-line = Команды для скриптов покажет `cubesight --help`.
job-choose = выбрать
job-take-choice = выполнить
job-start-screen = главный экран

## Checking and painting the cube

review-check = Это твой кубик? Чтобы исправить наклейку, щёлкни по ней или нажми C. Если всё верно, я сейчас продолжу.
    .page-instead = Это твой кубик? Чтобы исправить наклейку, нажми на неё. Если всё верно, я сейчас продолжу.
check-headline = Это твой кубик?
check-detail = Чтобы исправить наклейку, нажми на неё.
job-go-on = продолжить
job-paint = раскрасить
job-rub-out = стереть
job-turn-face = повернуть грань
job-use-camera = включить камеру
paint-sticker = Какого цвета { $cell } наклейка на грани с { AS($face, "centre-ins") }?
paint-given = { CAPITAL($colour) }.
paint-next = Теперь { $cell }.
paint-face-turned = Цвета этой грани повернулись на четверть оборота по часовой стрелке.
paint-whole = Кубик раскрашен. Нажми Enter, чтобы продолжить.
    .page-instead = Кубик раскрашен, можно продолжать.
paint-unreal = У настоящего кубика такой раскраски не бывает.
paint-instead = Чтобы задать цвета вручную, нажми P.

## Putting a cube right

job-scan-again = сканировать снова
cure-then-show = Потом покажи мне грань с { AS($centre, "centre-ins") }.
cure-then-press = Потом нажми Enter.
    .page-instead = Потом нажми «Готово».
cure-show-or-press = Покажи мне грань с { AS($centre, "centre-ins") }, и я её проверю. Или нажми Enter ещё раз, чтобы продолжить без проверки.
    .page-instead = Покажи мне грань с { AS($centre, "centre-ins") }, и я её проверю. Или нажми «Готово» ещё раз, чтобы продолжить без проверки.
cure-done = Хорошо. Теперь кубик можно собрать.
cure-one-more = Хорошо. Осталось ещё кое-что.
cure-not-yet = Пока ещё не так.
cure-rescan = Давай ещё раз посмотрим на весь кубик.

## The end

job-another-cube = другой кубик
another-cube = Чтобы собрать другой кубик, нажми A.
    .page-instead = {""}
journey-stopped = Остановлено. Ничего не потеряно.
    .command-line = Чтобы продолжить, запусти `cubesight`.

## Carrying on

resume-earlier = Один из прежних кубиков тоже не собран до конца.
    .command-line = Продолжить с ним: cubesight guide --resume={ $number }
place-not-yet = У оставленного кубика ещё нет решения.
    .command-line = Чтобы продолжить с ним, запусти `cubesight`.
place-too-few = Есть только { $count ->
        [one] { $count } незаконченная сборка
        [few] { $count } незаконченные сборки
       *[many] { $count } незаконченных сборок
    }.

## Sequences

sequence-title = { $name } ({ $nickname })
own-unknown = В методе { $method } нет алгоритма «{ $name }».
    .command-line = Список алгоритмов покажет `cubesight explain --method { $method }`.
own-too-long = В алгоритме для «{ $name }» слишком много ходов: больше { $most }. Нужен алгоритм покороче.
own-wrong = Эти ходы не делают того, что должен делать алгоритм { $name }.
own-is-for = Они подходят для { $other }.
own-does = Вот что они делают:
sequence-built = { $name }: { $purpose }
lesson-two-counts = Если идти по шагам, как в подсказках, выходит { $by_steps ->
        [one] { $by_steps } ход
        [few] { $by_steps } хода
       *[many] { $by_steps } ходов
    }. Когда шаг начинается с той же грани, которой закончился предыдущий, два поворота можно объединить, и тогда останется { $joined }.

## The files of sequences and lessons

sequences-refused = { $name } использовать нельзя. { $cause }
sequences-syntax = Там ошибка: { $cause }. Строка должна выглядеть так: "OLL 27" = "R U R' U R U2 R'".
sequences-newer = Там указана версия { $version }, а этот cubesight читает версию { $newest }. Обнови cubesight.
sequences-no-method = «{ $key }» не относится ни к одному методу. Начни со строки вроде { $methods }.
sequences-no-text = Возьми ходы для «{ $case }» в прямые двойные кавычки.
sequences-in-case = Для «{ $case }»: { $why }
lessons-newer = В { AS($name, "prep") } журнал уроков версии { $version }, а этот cubesight читает версии не новее { $newest }. Файл не изменён. Обнови cubesight.
lessons-damaged = Журнал уроков в { AS($name, "prep") } неполон или повреждён: { $cause }. Файл не изменён. Исправь его или удали, чтобы начать заново.
lessons-too-large = Файл { $path } больше { $most } КиБ. Исправь или удали его.
lessons-unwritable = Не удаётся сохранить твои успехи в { $path }: { $error }. Проверь эту папку и свободное место.

## A lesson

learn-centres = Деталь в середине грани — это её центр.
learn-centres-more = Центры никогда не меняются местами. Поэтому центр подсказывает, какого цвета должна стать вся его грань.
learn-edges = Деталь с двумя цветами — это ребро.
learn-edges-more = Их двенадцать. Место каждого ребра — между двумя центрами тех же цветов.
learn-corners = Деталь с тремя цветами — это угол.
learn-corners-more = Их восемь. Место каждого угла — между тремя центрами тех же цветов. Наклейка никогда не двигается одна: двигается вся деталь.
learn-goal = На картинке то, что должно получиться. Серые наклейки могут быть любого цвета.{ $is_turned ->
        [yes] {" "}Кубик на картинке перевёрнут, чтобы тебе было видно.
       *[no] {""}
    }
learn-the-piece = { $piece }
learn-find = { $count ->
        [1] Найди { $pieces }. Эта деталь и её место отмечены.
       *[other] Найди { $pieces }. Эти детали и их места отмечены.
    }
learn-find-many = Посмотри на цветные детали.
learn-sequence = Выучим алгоритм: { $name }.
learn-beat = { CAPITAL($turns) }.
learn-only-watch = Пока просто смотри.
learn-try = { $is_watched ->
       *[yes] Теперь попробуй ты, любым способом. Я смотрю и подскажу, если попросишь.
        [no] Проси подсказки или сделай по-своему, а потом скажи мне.
    }
learn-use = Примени алгоритм { $name }.
learn-no-sequence = { $count ->
        [1] Хватит одного поворота.
        [one] Алгоритм не нужен, понадобится { $count } поворот.
        [few] Алгоритм не нужен, понадобится { $count } поворота.
       *[many] Алгоритм не нужен, понадобится { $count } поворотов.
    }
learn-piece-done = Хорошо. Переходим к следующей детали.
learn-stage-done = { $is_unaided ->
        [yes] Отлично, и совсем без подсказок!
       *[no] Отлично!
    }
learn-broken = Часть собранного разобралась.
learn-broken-detail = Если ты сейчас в середине алгоритма, продолжай. Если нет, попроси подсказку.
learn-slip = Это был другой поворот, но ничего страшного.
learn-way-back = { $count ->
        [1] Вернуться можно за один поворот.
        [one] Вернуться можно за { $count } поворот. Сделаем их по одному.
        [few] Вернуться можно за { $count } поворота. Сделаем их по одному.
       *[many] Вернуться можно за { $count } поворотов. Сделаем их по одному.
    }
learn-again = Давай сначала это исправим.
learn-back = На один шаг назад. Если он уже сделан, сначала отмени его.
learn-solved = Если теперь каждая грань одного цвета, у тебя получилось: кубик собран!
learn-drill = Перемешай собранный кубик так: { $scramble }.
learn-drill-done = Упражнение закончено.
learn-type = Расскажи мне, какие повороты уже сделаны.
learn-type-how = Каждая буква — это поворот грани по часовой стрелке, если смотреть прямо на неё. Штрих меняет направление последнего поворота, а цифра 2 удваивает его.
    .page-instead = Нажми по очереди на каждую повёрнутую грань. Это считается поворотом по часовой стрелке, если смотреть прямо на неё.
learn-no-such-lesson = Метод { $method } — это компьютерный перебор, выучить его нельзя. Выбери { $methods }.
learn-nothing-to-drill = Отрабатывать нечего: в последнее время помощь нигде не требовалась. Сначала пройди урок с тем же именем ученика и тем же методом.
learn-no-cube = Кубик не прочитан, поэтому урока не было. Покажи все шесть граней или задай кубик.
learn-no-progress = Ни один этап этого метода ещё не начат.
learn-skill = { CAPITAL($case) }: самостоятельно — { $unaided }, с помощью — { $helped }{ $is_mastered ->
        [yes] , освоено.
       *[no] .
    }
job-let-me-try = попробую
job-hint = подсказка
job-which-sequence = как?
job-show-moves = показать ходы
job-did-it = сделано
job-own-way = сделано иначе
job-explain = объясни ещё раз
job-type-turns = ввести мои ходы
job-other-way = обратно
job-twice = дважды

stage-how = { $stage ->
       *[beginner-1] Держи кубик { AS($last, "centre-ins") } вверх. Сначала подними к этому центру все { AS($first, "edges") }, чтобы они смотрели { AS($first, "by") } вверх, как лепестки ромашки. Потом поворачивай верхний слой, пока второй цвет лепестка не совпадёт с центром, и поверни эту грань два раза.
        [beginner-2] Поворачивай верхний слой, пока угол не окажется над своим местом. Если { AS($first, "colour") } смотрит вправо, сделай righty. Если влево, сделай lefty. Если вверх, сделай righty три раза. А ещё righty достаёт угол, который застрял внизу.
        [beginner-3] Найди сверху ребро без { AS($last, "of") } и совмести его с передним центром. Отведи его в сторону от его места. Одной рукой вынь угол под этим местом, поверни кубик этой стороной к себе и другой рукой верни угол.
        [beginner-4] Смотри только на верхние рёбра. Они образуют точку, галочку или линию { AS($last, "of") }. Галочку держи концами назад и влево, а линию — слева направо. Алгоритм sandwich превращает каждую фигуру в следующую.
        [beginner-5] Посчитай углы, которые смотрят { AS($last, "by") } вверх. Если такой угол один, это рыбка, и её соберёт Sune или anti-Sune. Если их два или нет совсем, Sune сделает рыбку.
        [beginner-6] Поищи фары: два верхних угла с одинаковым цветом с одной стороны. Держи их сзади. Если фар нет, алгоритм их сделает.
        [beginner-7] Держи собранную боковую грань сзади и сделай roundabout один или два раза. Если собранной грани нет, начни с любой стороны.
        [cfop-1] Прежде чем крутить, найди все { AS($first, "four-edges") }. Расставь их внизу в правильном порядке, а с центрами совмести в самом конце.
        [cfop-2] Выведи наверх угол с { AS($first, "by") } и его ребро. Ненадолго спрячь одну деталь в слот и подведи к ней другую. Потом три или четыре поворота вставят обе.
        [cfop-3] Возьми пару, которую проще всего соединить. Если поворачиваешь боковую грань, потом обязательно верни её.
        [cfop-4] Если деталь стоит в другом свободном слоте, вынь её так, чтобы она встретилась со своей парой.
        [cfop-5] Свободен только один слот, поэтому соединяй пару через него.
        [cfop-6] Верхние рёбра образуют точку, линию, галочку или крест. А какой именно это случай, подскажут наклейки { AS($last, "of") } по бокам.
        [cfop-7] Найди стороны, где два угла совпадают по цвету. Потом определи случай по рёбрам между ними и по одноцветным блокам.
        [eight-step-1] Каждое ребро с { AS($first, "by") } опусти вниз, подведи под его место и подними поворотом на пол-оборота.
        [eight-step-2] Каждое ребро, у которого { AS($first, "colour") } смотрит вбок, расположи сверху спереди и переверни.
        [eight-step-3] Держи место угла сверху сзади справа, а сам угол переведи на место снизу спереди слева. Алгоритм зависит от того, куда смотрит { AS($first, "colour") }.
        [eight-step-4] Держи место ребра спереди справа, а само ребро переведи на место снизу слева.
        [eight-step-5] Если цвета ребра поменялись сторонами, оно перевёрнуто. Вынь его, поверни нижний слой два раза и вставь ребро обратно.
        [eight-step-6] Поворачивай нижний слой, пока какой-нибудь угол не встанет на своё место. Потом меняй местами соседние углы снизу спереди.
        [eight-step-7] Если один угол собран, держи его снизу спереди слева. Если нет, держи там угол, у которого { AS($last, "colour") } смотрит влево.
        [eight-step-8] Держи одно ребро снизу спереди, а три других переставь по кругу в ту или другую сторону.
        [kertesz-1] Каждое ребро с { AS($first, "by") } подведи под его место, подними и, если нужно, переверни.
        [kertesz-2] Подведи угол под его место спереди справа. Алгоритм зависит от того, куда смотрит { AS($first, "colour") }.
        [kertesz-3] Совмести нижнее ребро с передним центром. Второй цвет ребра подскажет, идёт оно влево или вправо.
        [kertesz-4] Поверни верхний слой так, чтобы как можно больше углов стояло на своих местах. Остальные меняй местами попарно, сверху справа.
        [kertesz-5] Ребро, которое стоит на своём месте, не трогай, а три других переставь по кругу с помощью X и его зеркального отражения.
        [kertesz-6] Держи два перевёрнутых ребра сверху спереди и сверху слева и сделай X два раза.
        [kertesz-7] Разверни один угол сверху спереди справа. Поворачивая только верхний слой, приведи туда другой угол и разверни его в обратную сторону.
        [three-sequence-1] Проследи путь каждого угла до его места и посчитай циклы. Если их число нечётное, нужна одна четверть оборота.
        [three-sequence-2] Выбери угол, ещё тот, что стоит на его месте, и какой-нибудь третий. Приведи их туда, где работает K, сделай этот алгоритм и отмени установочные ходы.
        [three-sequence-3] Сделай то же самое с тремя рёбрами и S1. Какой стороной они встанут, неважно.
        [three-sequence-4] Приведи два перевёрнутых ребра на места сверху спереди и сверху сзади, сделай S3 и отмени установочные ходы.
        [thistlethwaite-1] Ребро перевёрнуто, если его нельзя собрать без четверти оборота верхней или нижней грани. Такой поворот переворачивает сразу четыре ребра.
        [thistlethwaite-2] Найди на других гранях наклейки цветов левой и правой граней. Их переносит четверть оборота передней или задней грани.
        [thistlethwaite-3] Найди сверху и снизу наклейки цветов передней и задней граней. Их меняют местами четверти оборота левой и правой граней.
        [thistlethwaite-4] На каждой грани есть только её цвет и противоположный. Собирай одноцветные блоки поворотами на пол-оборота.
    }

## Thistlethwaite's method

thistlethwaite-goal-1 = Ориентируй все рёбра так, чтобы их можно было собрать без четверти оборота верхней или нижней грани. После этого верхняя и нижняя грани поворачиваются только на пол-оборота, то есть остаются ходы { $turns }.
thistlethwaite-goal-2 = Сделай так, чтобы на левой и правой гранях остались только два цвета: { $one } и { $other }. После этого верхняя, нижняя, передняя и задняя грани поворачиваются только на пол-оборота, то есть остаются ходы { $turns }.
thistlethwaite-goal-3 = Сделай так, чтобы на передней и задней гранях остались только два цвета, { $one } и { $other }, причём в порядке, который собирается поворотами на пол-оборота. После этого все грани поворачиваются только на пол-оборота, то есть остаются ходы { $turns }.
thistlethwaite-goal-4 = Собери кубик одними поворотами на пол-оборота.
thistlethwaite-none-flipped = При этом хвате перевёрнутых рёбер нет.
thistlethwaite-orient = При этом хвате нужно ориентировать { corners-and-edges }. Используй ходы { $turns }.
thistlethwaite-gather = Исправь { corners-and-edges }, чтобы собрать слева и справа два цвета: { $one } и { $other }. Используй ходы { $turns }.
thistlethwaite-reorder = Переставь углы так, чтобы их можно было собрать поворотами на пол-оборота. Используй ходы { $turns }.
thistlethwaite-within-reach = Поставь { corners-and-edges } так, чтобы дальше хватило поворотов на пол-оборота. Используй ходы { $turns }.
thistlethwaite-finish = Осталось собрать { corners-and-edges }. Используй ходы { $turns }.
corners-and-edges = { $corners ->
        [0] { counted-edges }
       *[other] { $edges ->
            [0] { counted-corners }
           *[other] { counted-corners } и { counted-edges }
        }
    }
counted-corners = { $corners ->
        [one] { $corners } угол
        [few] { $corners } угла
       *[many] { $corners } углов
    }
counted-edges = { $edges ->
        [one] { $edges } ребро
        [few] { $edges } ребра
       *[many] { $edges } рёбер
    }

## Steps of both layer methods

layers-turn-cube-over = Переверни кубик, чтобы слой с { AS($last, "centre-ins") } оказался сверху.

## The eight-step method

eight-step-goal-top-edges-placed = Расставь по местам { AS($first, "four-edges") }, любой стороной.
eight-step-goal-top-edges-oriented = Переверни { AS($first, "edges") }, которые стоят не той стороной, чтобы получился { AS($first, "cross") }.
eight-step-goal-top-corners = Собери { AS($first, "four-corners") }, и первый слой будет готов.
eight-step-goal-middle-edges-placed = Расставь по местам четыре средних ребра, любой стороной.
eight-step-goal-middle-edges-oriented = Переверни средние рёбра, которые стоят не той стороной, и два слоя будут готовы.
eight-step-goal-bottom-corners-placed = Расставь по местам { AS($last, "four-corners") }, любой стороной.
eight-step-goal-bottom-corners-oriented = Разворачивай { AS($last, "corners") }, пока все четыре не будут смотреть { AS($last, "by") } вниз.
eight-step-goal-bottom-edges = Собери { AS($last, "four-edges") }, и кубик будет готов.
eight-step-bring-down-bottom = Опусти { $piece1 } в нижний слой.
eight-step-turn-under-slot = Подведи { $piece1 } под его место.
eight-step-lift-into-slot = Подними { $piece1 } на его место.
eight-step-flip-held-top = Держи { $piece1 } сверху спереди и переверни его.
eight-step-drop-from-top = Опусти { $piece1 } с места сверху спереди слева в нижний слой.
eight-step-turn-bottom-front = Переведи { $piece1 } на место снизу спереди слева, напротив его собственного места сверху сзади справа.
eight-step-lift-whose-sticker = Подними { $piece1 }, у которого { AS($first, "sticker") } смотрит влево.
eight-step-lift-whose-sticker-faces = Подними { $piece1 }, у которого { AS($first, "sticker") } смотрит на тебя.
eight-step-lift-sticker-faces = Подними { $piece1 }. Его { AS($first, "sticker") } смотрит вниз, поэтому он встанет развёрнутым.
eight-step-take-down-again = Снова опусти { $piece1 }, теперь { AS($first, "sticker-ins") } к себе.
eight-step-lift-right-way = Подними { $piece1 } правильной стороной.
eight-step-take-out-wrong = Держи { $piece1 } спереди справа и вынь его с чужого места.
eight-step-turn-bottom-left = Переведи { $piece1 } на место снизу слева.
eight-step-move-from-bottom = Перенеси { $piece1 } с места снизу слева на его место спереди справа.
eight-step-take-out-flipped = Держи перевёрнутое { $piece1 } спереди справа и вынь его.
eight-step-turn-bottom-right = Переведи { $piece1 } на место снизу справа.
eight-step-put-back-right = Вставь { $piece1 } обратно правильной стороной.
eight-step-turn-bottom-put = Поверни нижний слой, чтобы поставить { $piece1 } на его место.
eight-step-exchange-held-bottom = Держи { $piece1 } и { $piece2 } снизу спереди и поменяй их местами.
eight-step-keep-solved-bottom = Оставь собранный { $piece1 } снизу спереди слева и разверни три других.
eight-step-keep-bottom-front = Оставь { $piece1 } снизу спереди слева, { AS($last, "sticker-ins") } влево, и разверни три других.
eight-step-keep-bottom-front-cycle = Оставь { $piece1 } снизу спереди и переставь три других ребра по кругу.
eight-step-macro-flip-top = Переворачивает верхнее переднее ребро и не трогает остальные верхние рёбра.
eight-step-macro-drop = Опускает верхний передний левый угол в нижний слой.
eight-step-macro-lift-back = Поднимает нижний передний левый угол на место сверху сзади справа, левой наклейкой вверх.
eight-step-macro-lift-right = Поднимает нижний передний левый угол на место сверху сзади справа, передней наклейкой вверх.
eight-step-macro-middle = Меняет местами нижнее левое и переднее правое рёбра.
eight-step-macro-reinsert = Переносит нижнее правое ребро на место спереди справа, боковой наклейкой вперёд.
eight-step-macro-swap = Меняет местами два нижних передних угла.
eight-step-macro-twist = Разворачивает против часовой стрелки все нижние углы, кроме переднего левого.
eight-step-macro-z = Переставляет нижние рёбра по кругу: правое на место левого, левое на место заднего.
eight-step-macro-y = Переставляет нижние рёбра по кругу: правое на место заднего, заднее на место левого.
eight-step-macro-retwist = Разворачивает верхний задний правый угол против часовой стрелки: lift-back, lift-right.
eight-step-macro-lift-down = Поднимает угол, у которого цвет верхней грани смотрит вниз: lift-right, lift-back, lift-right.
eight-step-macro-flip-middle = Переворачивает переднее правое ребро: middle, D2, reinsert.
eight-step-macro-z-then-y = Переворачивает нижнее правое и нижнее заднее рёбра.
eight-step-macro-y-then-z = Переворачивает нижнее правое и нижнее левое рёбра.

## Kertesz's method

kertesz-goal-top-edges = Собери { AS($first, "four-edges") }, чтобы получился { AS($first, "cross") }.
kertesz-goal-top-corners = Собери { AS($first, "four-corners") }, и первый слой будет готов.
kertesz-goal-middle-edges = Собери четыре средних ребра, и два слоя будут готовы.
kertesz-goal-last-corners-placed = Держи кубик { AS($last, "centre-ins") } вверх и расставь по местам { AS($last, "four-corners") }, любой стороной.
kertesz-goal-last-edges-placed = Расставь по местам { AS($last, "four-edges") }, любой стороной.
kertesz-goal-last-edges-oriented = Переверни { AS($last, "edges") }, которые стоят не той стороной, чтобы получился { AS($last, "cross") }.
kertesz-goal-last-corners-oriented = Разверни { AS($last, "corners") } попарно, и кубик будет собран.
kertesz-bring-bottom-front = Подведи { $piece1 } под его место, чтобы оно оказалось снизу спереди.
kertesz-lift-into-slot = Подними { $piece1 } на его место.
kertesz-flip-held-top = Держи { $piece1 } сверху спереди и переверни его.
kertesz-push-out-wrong = Держи { $piece1 } сверху спереди справа и вытолкни его с чужого места.
kertesz-twist-clockwise-top = Разверни по часовой стрелке { $piece1 } сверху спереди справа.
kertesz-twist-counterclockwise-top = Разверни против часовой стрелки { $piece1 } сверху спереди справа.
kertesz-turn-bottom-front = Подведи { $piece1 } под его место, чтобы он оказался снизу спереди справа.
kertesz-lift-whose-sticker = Подними { $piece1 }, у которого { AS($first, "sticker") } смотрит вправо.
kertesz-lift-whose-sticker-faces = Подними { $piece1 }, у которого { AS($first, "sticker") } смотрит на тебя.
kertesz-lift-sticker-faces = Подними { $piece1 }. Его { AS($first, "sticker") } смотрит вниз, поэтому он встанет развёрнутым.
kertesz-push-out-middle = Держи { $piece1 } спереди слева и вытолкни его из среднего слоя.
kertesz-push-out-middle-layer = Держи { $piece1 } спереди справа и вытолкни его из среднего слоя.
kertesz-turn-bottom-front-where = Переведи { $piece1 } на место снизу спереди, где оно совпадёт по цвету с центром.
kertesz-move-from-bottom = Перенеси { $piece1 } с места снизу спереди на его место слева.
kertesz-move-from-bottom-front = Перенеси { $piece1 } с места снизу спереди на его место справа.
kertesz-exchange-held-top = Держи { $piece1 } и { $piece2 } сверху справа и поменяй их местами.
kertesz-turn-top-put = Поверни верхний слой, чтобы { AS($last, "corners") } встали на свои места.
kertesz-turn-top-one = Поверни верхний слой так, чтобы { AS($last, "corners") } встали на места после одного обмена.
kertesz-turn-top-two = Поверни верхний слой так, чтобы { AS($last, "corners") } встали на места после двух обменов.
kertesz-keep-top-right = Оставь { $piece1 } сверху справа и начни переставлять три других ребра по кругу.
kertesz-keep-top-left = Оставь { $piece1 } сверху слева и начни переставлять три других ребра по кругу.
kertesz-held-on-other = Держи { $piece1 } с другой стороны и закончи перестановку. Углы при этом вернутся на места.
kertesz-begin-flip-held = Держи { $piece1 } и { $piece2 } сверху спереди и сверху слева и начни их переворачивать.
kertesz-finish-flipping-puts = Закончи переворачивать { $piece1 } и { $piece2 }. Углы при этом вернутся на места.
kertesz-twist-clockwise-held = Держи { $piece1 } сверху спереди справа и разверни его по часовой стрелке.
kertesz-turn-only-top = Поверни только верхний слой, чтобы { $piece1 } оказался сверху спереди справа.
kertesz-twist-counterclockwise-mends = Разверни { $piece1 } против часовой стрелки. Нижние слои при этом восстановятся.
kertesz-turn-top-back = Поверни верхний слой обратно, чтобы вернуть { $piece1 }.
kertesz-macro-flip-top = Переворачивает верхнее переднее ребро и не трогает остальные верхние рёбра.
kertesz-macro-lift-right = Поднимает нижний передний правый угол правой наклейкой вверх.
kertesz-macro-lift-front = Поднимает нижний передний правый угол передней наклейкой вверх.
kertesz-macro-x = Меняет местами два верхних правых угла, а также верхнее переднее и верхнее левое рёбра.
kertesz-macro-xr = Меняет местами два верхних левых угла, а также верхнее переднее и верхнее правое рёбра. Это зеркальное отражение X.
kertesz-macro-y = Переносит нижнее переднее ребро в средний слой, влево.
kertesz-macro-yr = Переносит нижнее переднее ребро в средний слой, вправо.
kertesz-macro-z = Разворачивает верхний передний правый угол по часовой стрелке и не трогает остальной верхний слой.
kertesz-macro-z-prime = Разворачивает верхний передний правый угол против часовой стрелки и отменяет Z.
kertesz-macro-pair-a = Переставляет верхние рёбра по кругу, переднее на место заднего, заднее на место левого: X, y2, Xr, y2.
kertesz-macro-pair-b = Переставляет верхние рёбра по кругу, правое на место переднего, переднее на место заднего: Xr, y2, X, y2.
kertesz-macro-x-twice = Переворачивает верхнее переднее и верхнее левое рёбра.
kertesz-macro-twist-1 = Разворачивает два верхних правых угла: Z, U, Z', U'.
kertesz-macro-twist-2 = Разворачивает два противоположных верхних угла: Z, U2, Z', U2.
kertesz-macro-twist-3 = Разворачивает два верхних передних угла: Z, U', Z', U.

## The three-sequence method

three-sequence-goal-parity = Сделай перестановку углов чётной: ни один алгоритм этого не умеет.
three-sequence-goal-corners = Собери углы алгоритмом K, по три за раз.
three-sequence-goal-edges-placed = Расставь рёбра по местам алгоритмом S1, по три за раз, любой стороной.
three-sequence-goal-edges-oriented = Алгоритмом S3 переверни рёбра, которые стоят не той стороной, по два за раз.
three-sequence-own-case = Этот кубик собирается ровно одним алгоритмом S2.
three-sequence-set-up-bring = Установочные ходы: переведи { $piece1 } на место { $place1 }, { $piece2 } — на место { $place2 }, а { $piece3 } — на место { $place3 }.
three-sequence-undo-set-up = Отмени установочные ходы, и { $piece1 } попадёт на своё новое место.
three-sequence-undo-set-up-takes = Отмени установочные ходы, и { $piece1 } попадёт на своё место.
three-sequence-set-up-bring-top-front = Установочные ходы: переведи { $piece1 } на место { $place1 }, а { $piece2 } — на место { $place2 }.
three-sequence-undo-set-up-takes-back = Отмени установочные ходы, и { $piece1 } и { $piece2 } вернутся на свои места.
three-sequence-corners-make-an = Углы образуют нечётное число циклов, а любая четверть оборота сделает его чётным.
three-sequence-solve-cycle = Собери { $piece1 } и { $piece2 } в одном цикле с { AS($piece3, "ins") }.
three-sequence-solve-are-exchanged = Собери { $piece1 }. Он поменялся местами с { AS($piece2, "ins") }, поэтому третьим в цикл берём { $piece3 }.
three-sequence-cycle-twisted-they = Переставь развёрнутые { $piece1 } и { $piece2 } по кругу вместе с { AS($piece3, "ins") }, чтобы потом они вернулись правильной стороной.
three-sequence-place-cycle = Поставь на место { $piece1 } и { $piece2 } в одном цикле с { AS($piece3, "ins") }.
three-sequence-place-are-exchanged = Поставь на место { $piece1 }. Оно поменялось местами с { AS($piece2, "ins") }, поэтому третьим в цикл берём { $piece3 }.
three-sequence-flip = Переверни { $piece1 } и { $piece2 }.
three-sequence-macro-s1 = Переставляет три ребра по кругу: верхнее переднее на место нижнего переднего, а его — на место верхнего заднего.
three-sequence-macro-s3 = Переворачивает верхнее переднее и верхнее заднее рёбра.
three-sequence-macro-k = Переставляет три угла по кругу и больше ничего не меняет: S2, B, S2 в обратном порядке, B'.
three-sequence-macro-s2 = Переставляет по кругу пять углов и три ребра. В этом методе он входит в K.
three-sequence-macro-s3-slice = S3 с поворотами средних слоёв.
three-sequence-macro-s2-backwards = Отменяет S2, как это сделали бы ещё 14 повторов S2.
three-sequence-macro-s2-thrice = Переставляет по кругу пять углов и не трогает рёбра.
three-sequence-macro-s2-five-times = Переставляет по кругу три ребра и не трогает углы.

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] ориентация рёбер
        [corners-oriented] ориентация углов
        [half-turns-suffice] сведение к полуоборотам
        [half-turns] полуобороты
        [top-edges-placed] расстановка верхних рёбер
        [top-edges-oriented] ориентация верхних рёбер
        [top-corners] верхние углы
        [middle-edges-placed] расстановка средних рёбер
        [middle-edges-oriented] ориентация средних рёбер
        [bottom-corners-placed] расстановка нижних углов
        [bottom-corners-oriented] ориентация нижних углов
        [bottom-edges] нижние рёбра
        [top-edges] верхние рёбра
        [middle-edges] средние рёбра
        [last-corners-placed] расстановка последних углов
        [last-edges-placed] расстановка последних рёбер
        [last-edges-oriented] ориентация последних рёбер
        [last-corners-oriented] ориентация последних углов
        [cross] крест
        [first-corners] первые углы
        [last-cross] последний крест
        [last-face] последняя грань
        [first-pair] первая пара
        [second-pair] вторая пара
        [third-pair] третья пара
        [fourth-pair] четвёртая пара
        [OLL] OLL
        [PLL] PLL
        [parity] чётность
        [corners] углы
        [edges-placed] расстановка рёбер
    }

## What the core says on the web page

page-method = { $method ->
       *[two-phase] Быстро: около 20 ходов
        [optimal] Кратчайшее решение за 10 секунд поиска
        [beginner] Для начинающих: по слоям
        [cfop] CFOP: как спидкуберы
        [thistlethwaite] Классика: фазы Тистлетуэйта
        [kertesz] Классика: слои Кертеса
        [eight-step] Классика: восемь шагов
        [three-sequence] Классика: три алгоритма
    }
page-face = Грань с { AS($centre, "centre-ins") }: { $colours }
page-face-unseen = Грань, которую мне ещё не показали
page-blank = пусто
page-other-tab = Сборка этого кубика продолжена в другой вкладке.
page-pasted = { $form ->
        [prep] тексте
       *[other] Текст
    }
page-not-text = { $name } не читается. Выбери фотографии или видео своего кубика либо сохрани текст в кодировке UTF-8.
page-not-toml = В { AS($name, "prep") } либо пусто, либо больше { $most } КиБ, так что ни цветов, ни настроек там нет. Выбери другой файл.
page-link-damaged = Эта ссылка повреждена или обрезана. Попроси её ещё раз или отсканируй кубик. { $cause }
page-link-moves-unfit = Ходы из ссылки не собирают этот кубик, поэтому я найду новые.
page-profile-opened = Эти цвета будут использоваться со следующего сканирования.
page-settings-opened = Эти настройки применены.
page-lessons-opened = Теперь уроки продолжатся по этому журналу.
page-sequences-opened = Эти алгоритмы верны и будут использоваться со следующего урока.
page-nothing-to-save = Сохранять пока нечего.
page-input-unreadable = Не удалось это прочитать ({ $cause }). Попробуй ещё раз или обнови страницу.

## Practice

practice-name-empty = Имя после { $field } пустое. Укажи его или убери { $field }.
practice-name-long = В имени после { $field } слишком много знаков: больше { $most }. Выбери покороче.
time-example = Укажи время в виде 83.4 или 1:23.4.
time-comma = В «{ $shown }» запятая может отделять и дробную часть, и тысячи.
time-unreadable = «{ $shown }» — это не время.
time-zero = «{ $shown }» — это нулевое время.
time-too-long = «{ $shown }» — это сутки или больше, такое время не сохранить.
time-below-penalty = Время { $time } не может включать штраф в 2 секунды. Укажи время вместе со штрафом, например 14.34+.
time-without-point = Число прочитано как секунды, то есть { $time }. Если имелось в виду { $meant }, нужна точка.
    .command-line = Чтобы удалить этот результат, выполни `cubesight practice undo`.
practice-owner-before = { $person }, метод { $method }, до обучения
practice-owner = { $person }, метод { $method }
practice-gave-up = кубик не собран
practice-with-penalty = { $time } со штрафом { $penalty ->
        [one] { $penalty } секунда
        [few] { $penalty } секунды
        [many] { $penalty } секунд
       *[other] { $penalty } секунды
    }
practice-solved-of = Собрано: { $solved } из { $all }.
practice-best-and-mean = Лучшее время — { $best }, среднее — { $mean }.
practice-no-average = нет (больше одной попытки без сборки)
practice-average = Среднее из { $count }: последнее — { $latest }, лучшее — { $best }.
practice-chart-gave-up = { $number }    не собран
practice-attempt = Попытка { $number }: { $outcome }.
practice-share-solved = собрано { $solved } из { $all }
practice-mean-of = в среднем { $mean } ({ $solved })
practice-gain = Это { $change }.
practice-comparison = { $owner }: до — { $before }; после — { $after }.
practice-mean-gain = С методом { $method } { $people ->
        [one] { $people } человек собирает
        [few] { $people } человека собирают
       *[many] { $people } человек собирают
    } в среднем { $change }.
practice-slower = на { $time } медленнее
practice-faster = на { $time } быстрее
practice-gave-up-after = попытка прервана через { $time }
practice-not-kept = Этот результат не сохранён, так что запиши его: { $outcome }. { $message }
practice-kept = Сохранено ({ $owner }): { $outcome }.
practice-nothing-to-remove = Такого результата нет, удалять нечего.
    .command-line = Сверь --person с тем, что показывает `cubesight practice stats`.
practice-removed = Удалено ({ $owner }): { $outcome }.
practice-before-against-after = До и после
practice-no-results = Результатов пока нет.
    .command-line = Выполни `cubesight practice`, чтобы собрать кубик на время.
practice-none-fits = Под эти флаги не подходит ни один результат. Убери их, чтобы увидеть все.
export-onto-store = В { $file } хранятся сами результаты. Экспортируй их в другой файл.
export-written = В { $file } { $count ->
        [one] записан { $count } результат
        [few] записано { $count } результата
       *[many] записано { $count } результатов
    }.

## What the camera saw of a solve

practice-moves = { $is_sure ->
       *[yes] Твои ходы ({ $count }): { $moves }
        [no] В этих ходах я сомневаюсь ({ $count }): { $moves }
    }
practice-splits = По этапам: { $stages }.
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] Крест
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] Ни одного результата не добавлено.
        [one] Добавлен { $count } результат.
        [few] Добавлено { $count } результата.
       *[many] Добавлено { $count } результатов.
    }
import-known = { $count ->
        [one] { $count } уже был в списке.
        [few] { $count } уже были в списке.
       *[many] { $count } уже было в списке.
    }
import-skipped = { $count ->
        [one] Пропущена { $count } сборка других головоломок.
        [few] Пропущены { $count } сборки других головоломок.
       *[many] Пропущено { $count } сборок других головоломок.
    }
import-too-large = Файл { $file } больше { $most } МиБ, поэтому ничего не добавлено. Экспортируй меньше сессий за раз.
import-unknown = В { $file } нет результатов в знакомом мне виде. Подойдёт файл из csTimer («Экспорт в файл»), резервная копия Twisty Timer или CSV, экспортированный из cubesight.
import-bare-export = { $file } похож на экспорт Twisty Timer для других таймеров, где не указаны ни головоломка, ни штраф +2. Экспортируй вместо него резервную копию.
import-damaged = В { $file } не читается строка { $line }, поэтому ничего не добавлено. { $cause } Исправь эту строку или экспортируй файл заново.
import-cut-off = На ней файл кончается, как будто он обрезан.
import-not-json = С позиции { $column } это уже не JSON.
import-no-puzzles = Список сессий повреждён, поэтому неизвестно, какие в них головоломки.
import-no-session = Сессия { $session } — не список сборок.
import-no-solve = У сборки { $number } в сессии { $session } повреждены штраф, время, скрамбл или дата.
import-no-attempt = Это не результат.
import-newer = Она в формате { $version }, а этот cubesight знает формат { $newest }.
import-no-row = Это не целая сборка и не часть комментария.
import-row-short = В ней слишком мало полей.
import-row-long = В ней больше полей, чем в заголовке.
import-open-quote = В ячейке есть перевод строки: так бывает, когда не закрыта кавычка.
import-no-column = В заголовке нет столбца «{ $column }».
import-bad-puzzle = Указана головоломка «{ $value }», а нужно название вроде 333.
import-bad-penalty = Указан штраф «{ $value }», а нужно 0, 1 или 2.
import-bad-milliseconds = Указано время «{ $value }», а нужно целое число миллисекунд, меньше суток и с учётом штрафа.
import-bad-epoch = Указана дата «{ $value }», а нужно целое число миллисекунд с 1970 года. Возможно, его округлил редактор таблиц.
import-bad-cell = { $column ->
        [at] Указана дата «{ $value }», а нужна запись вида 2026-03-31T18:05:00Z.
        [phase] Указана фаза «{ $value }», а нужно «before» или «after».
        [result] Указан результат «{ $value }», а нужно «solved» или «gave-up».
        [seconds] Указано время «{ $value }», а нужно число секунд вроде 83.4, меньше суток и с учётом штрафа.
        [penalty] Указан штраф «{ $value }», а нужно число секунд, например 2.
       *[other] В столбце «{ $column }» стоит «{ $value }», а нужно имя длиной от 1 до 100 знаков.
    }

## Calibrating

light-dark = Снимки тёмные. Добавь света или повернись лицом к окну.
light-burns = Свет слишком яркий: { AS($colour, "colour") } засвечен. Отойди от лампы или выбери фон посветлее.
light-warm = Свет очень тёплый, поэтому белый похож на жёлтый.
light-cold = Свет очень холодный, поэтому красный и оранжевый выглядят тускло.
light-green = Свет зеленоватый.
light-use-daylight = Лучше подойдёт дневной свет или лампа с нейтральным светом.
light-uneven = Наклейки одного цвета сильно различаются. Проверь, нет ли бликов и теней.
light-close-colours = При сканировании я могу переспрашивать про цвета { $one } и { $other }. Лучше всего они различимы при ярком и ровном дневном свете.
light-good = Освещение хорошее.
# Here and in calibrate-show-face and calibrate-looks-like, the name is plain text.
calibrate-faces-missing = Найдены не все грани, а только { $seen } из шести. Теперь покажи грань с { AS($colour, "centre-ins") }.
calibrate-names-exchanged = Грань, названная «{ $one }», выглядит как «{ $other }», и наоборот. Твои названия сохранены как есть.
    .command-line = Если это ошибка, повтори калибровку и перечисли цвета в --colours в том порядке, в каком показываешь центры.
calibrate-names-guessed = Некоторые цвета необычные, и их названия — лишь мои догадки.
    .command-line = Задай свои через --colours.
calibrate-readable = Теперь кубик можно прочитать.
calibrate-too-close = Кубик пока не читается: при таком свете { $one } и { $other } слишком похожи. Попробуй ещё раз при ровном дневном свете.
calibrate-unreadable = Цвета различаются достаточно, но по этим снимкам нельзя точно определить кубик. { $why }
profile-scatter = разброс { $scatter }
profile-closest = Самые близкие цвета — { $one } и { $other }, расстояние между ними { $distance } (от 15 их легко различить).
profile-opposites = Противоположные центры: { $top } и { $bottom }, { $front } и { $back }, { $right } и { $left }.
calibrate-saved-aloud = Цвета сохранены.
calibrate-use-it = Чтобы использовать профиль, выполни `cubesight scan --profile { $name }`.
calibrate-in-use = Теперь этот профиль используется при сканировании.
calibrate-saved = Сохранено в { $path }.
calibrate-six-names = Для --colours нужно шесть названий, а указано { $count }. Например: { $example }

## What the pictures say

faces-with-centres = { $count ->
        [1] грань с { AS($centres, "centre-ins") }
       *[other] грани с { AS($centres, "centre-ins") }
    }
reading-no-face = Не найдено ни одной грани кубика. Покажи все шесть граней целиком и при хорошем свете.
reading-faces-missing = { $seen ->
        [one] Найдена только { $seen } грань из шести.
        [few] Найдены только { $seen } грани из шести.
       *[many] Найдено только { $seen } граней из шести.
    } Покажи ещё { $faces }.
reading-ambiguous = Этим шести граням { $count ->
        [one] соответствует { $count } кубик
        [few] соответствуют { $count } разных кубика
       *[many] соответствуют { $count } разных кубиков
    }: так бывает, когда сделано всего несколько поворотов. Добавь снимок, на котором видны сразу три грани.
    .command-line = Или укажи порядок фотографий через --order.
reading-fits-mirrored = Снимки подошли бы и в том случае, если они зеркальные.
    .command-line = Если это так, добавь --mirror yes.
reading-fits-part-mirrored = Если часть этих фотографий — селфи, а часть нет, то кубик на них другой. Тогда сними все шесть одной камерой.
reading-alike = При таком свете трудно различить { $one } и { $other }. Покажи { $again } ещё раз, при ровном свете и без бликов.
reading-unclear = Одна наклейка закрыта или не сходится с остальными. Покажи { $again } ещё раз, чтобы не мешали пальцы и блики.
reading-mismatch = Эти грани не складываются в один кубик. Либо между снимками повернули слой, либо на них два кубика, либо грань прочитана неверно. Покажи { $again } ещё раз или начни сначала, не поворачивая слои.
reading-other-order = При указанном порядке граней этот кубик собрать нельзя, а при другом можно.
    .command-line = Проверь, что фотографии идут так, как сказано в --order, и каждая повёрнута как на развёртке.
reading-no-order = Не получается применить порядок граней. Нужны либо шесть граней по одной, либо два ровных снимка с противоположных углов.
    .command-line = Для углов в --order называют по три грани каждого, и первой — ту, что выше или ниже двух других. Или убери этот флаг и держи кубик так, как сказано в ответе.
sticker-overruled = Кажется, что { $cell } наклейка на грани с { AS($centre, "centre-ins") } — { AS($looks, "of") }, но, судя по остальным наклейкам, она может быть только { AS($colour, "of") }.
reading-overruled = Возможно, между снимками повернули слой. Если нет, покажи { $again } ещё раз, чтобы не мешали пальцы и блики.
reading-check-sticker = Проверь её, прежде чем начать.
reading-turned = Между снимками повернули слой: на грани с { AS($centre, "centre-ins") } изменился один ряд. Отсканируй кубик заново, не поворачивая слои.
reading-stranger = На одном снимке грань, которой у этого кубика нет. Возможно, она от другого кубика. Убери этот снимок или повтори сканирование, оставив в кадре один кубик.
reading-two-cubes = На снимках два разных кубика. Сканируй их по одному, не поворачивая слои.
reading-some-mirrored = Кубик из этих граней можно собрать, только если часть снимков зеркальная, а часть нет. Сними все шесть одной камерой.
    .command-line = Если зеркальных снимков нет, добавь --mirror no, чтобы узнать, что не так с кубиком.
reading-mirror-unknown = По снимкам не понять, зеркальные ли они, а от этого зависит, какой это кубик.
    .command-line = Добавь --mirror no, а если они зеркальные — --mirror yes.
reading-poor-light = Освещение портит снимок грани с { AS($centre, "centre-ins") }.
hold-cube = Держи кубик { AS($top, "centre-ins") } вверх и { AS($front, "centre-ins") } к себе.
ask-sticker = Какого цвета верхняя левая наклейка на грани, которая смотрит на тебя?
ask-row = Какие цвета идут слева направо в верхнем ряду грани, которая смотрит на тебя?
ask-two-rows = Какие цвета идут слева направо в ближнем ряду верхней грани, а потом в верхнем ряду грани, которая смотрит на тебя?
ask-ring = Какие цвета идут слева направо в верхних рядах левой, передней, правой и задней граней, если смотреть на каждую снаружи?
answer-rows = { $rows }; потом { $next }
input-left-out = Пропущено: { $failure }
reading-mirrored = Снимки зеркальные. Ниже показан кубик, каков он на самом деле.
reading-japanese = У этого кубика японская раскраска: { $blue } и { $white } находятся друг напротив друга.
reading-against-order = Фотографии идут не в том порядке, что указан в --order, поэтому он не учтён.
reading-unusual-colours = У этого кубика необычные цвета, здесь они названы так: { $guesses }. Снимки считаются не зеркальными, если не указано иное.
    .command-line = Чтобы назвать цвета по-своему и запомнить их, выполни `cubesight calibrate --colours` со всеми шестью названиями.
reading-second-cube = В кадре был второй кубик. Прочитан тот, который выглядел крупнее.
reading-so-far = Уже прочитанные грани, каждая в том виде, как её показали:
picture-other-size = На снимке { $name } кубик { $n }x{ $n }, а прочитать можно только 3x3.
picture-too-dark = Снимок { $name } слишком тёмный.
picture-burnt = Снимок { $name } засвечен.
picture-cut-off = На снимке { $name } грань обрезана { picture-edge }.
picture-edge = { $edge ->
       *[left] слева
        [right] справа
        [top] сверху
        [bottom] снизу
    }
pictures-of-two-cubes = Один — на { $first }, а другой — на { $second }.
picture-no-face = На снимке { $name } грань не найдена.
picture-stray = Снимок { $name } не сходится с остальными.
pictures-same-face = На снимках { $files } одна и та же грань, с { AS($colour, "centre-ins") }.
picture-to-take-again = Первым делом стоит переснять { $files }.
look-faces = { $count ->
        [one] { $count } грань
        [few] { $count } грани
       *[many] { $count } граней
    }
look-other-size = Похоже, это кубик { $size }x{ $size }, а cubesight читает только 3x3.
look-too-dark = Грань не найдена: снимок слишком тёмный. Добавь света.
look-cut-off = Грань обрезана краем снимка { picture-edge }.
look-no-face = Грань не найдена. Покажи грань целиком, чётко и при хорошем свете.

## Scanning

solving = Ищу короткое решение.
job-take-best = взять лучшее
key-enter = Enter
job-finish = закончить
job-repeat = повторить
job-quit = выйти
caption-faces = Граней: { $count } из 6
caption-done = Сделано { $start } из { $all }
caption-move = Ход { $end } из { $all }
caption-moves = Ходы с { $first } по { $end } из { $all }
scan-got = Есть: { $centres }.
scan-have-that = Эта грань у меня есть.
calibrate-show-face = Покажи мне грань с { AS($next, "centre-ins") }.
calibrate-show-another = Покажи мне другую грань. { $left ->
        [1] Осталась одна.
        [2] Осталось две.
       *[other] Осталось { $left }.
    }
calibrate-got-face = Есть.
calibrate-looks-like = Похоже на грань с { AS($earlier, "centre-ins") }, а она у меня уже есть. Если это другая, нажми Enter.
    .page-instead = Похоже на грань с { AS($earlier, "centre-ins") }, а она у меня уже есть. Если это другая, нажми «Всё равно взять».
calibrate-looks-known = Похожая грань у меня уже есть. Если это другая, нажми Enter.
    .page-instead = Похожая грань у меня уже есть. Если это другая, нажми «Всё равно взять».
calibrate-by-centre = Это грань, у которой такой цвет в самой середине.
scan-whole-cube = Есть весь кубик.
scan-impossible = Этот кубик не собрать никакими ходами.
calibrate-all-colours = Есть все шесть цветов.
scan-have-this = Эта грань у меня уже есть.
scan-forgot = Забываю грань с { AS($centre, "centre-ins") }.
scan-starting-over = Начинаем сначала.
key-arrows = Стрелки
job-choose-sticker = выбрать наклейку
job-its-colour = её цвет
job-done = готово
job-correct = исправить цвет
job-undo-face = убрать грань
job-start-over = сначала
scan-key-for-answer = { $key } — { $answer }
scan-press = Нажми: { $keys }.
    .page-instead = {""}
scan-or-answer = Или ответь на вопрос. { $question } { $keys }
scan-press-colour = Выбери её настоящий цвет или нажми букву этого цвета.
    .page-instead = Выбери её настоящий цвет.
scan-now = Теперь она { AS($colour, "of") }.
face-cell = { $cell ->
       *[1] верхняя левая
        [2] верхняя
        [3] верхняя правая
        [4] левая
        [5] центральная
        [6] правая
        [7] нижняя левая
        [8] нижняя
        [9] нижняя правая
    }
scan-sticker-is = { CAPITAL($cell) } наклейка на грани с { AS($face, "centre-ins") } — { AS($colour, "of") }.
hint-cut-off = { $edge ->
       *[left] Сдвинь кубик налево.
        [right] Сдвинь кубик направо.
        [top] Опусти кубик.
        [bottom] Подними кубик.
    }
scan-by-centre = Грань узнают по цвету её центра.
scan-show-any = Покажи мне любую грань кубика.
scan-hold-by-sides = Держи его за бока, примерно в тридцати сантиметрах от камеры.
scan-show-face = Покажи грань с { AS($centre, "centre-ins") }.
scan-still-missing = Остались грани с { AS($centres, "centre-ins") }.
scan-any-order = Показывай их в любом порядке.
scan-alike = Трудно различить { $one } и { $other }. Попробуй добавить света.
scan-mismatch = Грани не сходятся друг с другом. Возможно, повернулся какой-то слой.
scan-turned = Повернулся один слой. Грани, которые он не задел, я помню.
scan-overruled = Не закрывай её пальцами и наклони так, чтобы не было бликов.
scan-second-cube = Я вижу второй кубик. Буду читать тот, который выглядит крупнее.
scan-two-cubes = Мне показали два разных кубика. Показывай только один.
scan-mirror-unknown = По этим цветам я не могу понять, зеркальное ли у камеры изображение.
scan-colours-remembered = Цвета этого кубика сохранены в { $path }.
ask-colour-name = Один из цветов этого кубика необычный. По-моему, это { $guess }. А как его называешь ты?
ask-remember = Запомнить цвета этого кубика на будущее?
answer-yes = да
answer-no = нет
job-skip-question = пропустить
job-take-anyway = всё равно взять
scan-unclear = Одну наклейку было плохо видно. Не закрывай её пальцами и наклони кубик так, чтобы не было бликов.
scan-show-again = Покажи грань с { AS($centre, "centre-ins") } ещё раз.
scan-show-together = Покажи сразу две грани: с { AS($centres, "centre-ins") }.
scan-several-cubes = Эти шесть граней подходят к нескольким кубикам. Поверни к камере ребро между этими двумя гранями или медленно вращай кубик.
hint-no-face = Я не вижу грань. Держи кубик прямо перед камерой, примерно в тридцати сантиметрах.
hint-dark = Слишком темно. Включи свет или повернись к нему лицом.
hint-burnt = Из-за яркого света не видно цветов. Отойди от лампы или наклони кубик.
hint-backlit = За кубиком окно. Повернись так, чтобы оно было сбоку, или выключи лампу, которая попадает в кадр.
hint-other-size = Похоже, это кубик { $n } на { $n }. Я умею читать только 3 на 3.
hint-closer = Поднеси кубик ближе к камере.
hint-farther = Отодвинь кубик от камеры.
hint-glare = Мешает блик. Немного наклони кубик.
hint-fingers = Не закрывай грань пальцами.
hint-hold-still = Держи кубик неподвижно.
scan-spin = Поверни кубик правой стороной к камере.
scan-tip = Наклони кубик верхней стороной к камере.
scan-turn-round-far = Разверни кубик дальней стороной к камере.
scan-turn-round = Разверни кубик к камере той стороной, которая сейчас смотрит на тебя.

## Screens

plot-plane = вправо: от зелёного к красному (a*)      вверх: от синего к жёлтому (b*)
plot-lightness = светлота (L*)
plot-title = Самые близкие цвета: { $one } и { $other }, расстояние { $distance }
annotated-no-face = грань не найдена
screen-no-picture = Нет изображения с камеры
screen-on-top = сверху
screen-facing-you = к тебе
screen-your-cube = Твой кубик
screen-six-faces = Все шесть граней
ask-which-cube = Этим граням { $cubes ->
        [one] соответствует { $cubes } кубик
        [few] соответствуют { $cubes } кубика
       *[many] соответствуют { $cubes } кубиков
    }.
ask-type-number = Введи число от 1 до { $count } или просто нажми Enter, если ничего не подходит.
screen-keys = Клавиши: { $keys }.
screen-in-view = В кадре
key-backspace = Backspace
key-escape = Esc
key-click = Щелчок
screen-still-missing = Ещё нужны
screen-camera = камера
screen-now = Сейчас
screen-make-it = Сделай так
screen-in-notation = В записи: { $turn }
screen-its-colour = Её цвет

## Solving

solve-none-that-short = У этого кубика нет решения { at-most-moves }.
    .command-line = Увеличь --max-length.
at-most-moves = за { $max_length ->
        [one] { $max_length } ход
        [few] { $max_length } хода
       *[many] { $max_length } ходов
    } или меньше
solve-method-too-long = Метод { $method } не соберёт этот кубик { at-most-moves }: ему нужно { $length }.
    .command-line = Увеличь --max-length или выбери другой --method.
solve-counts-quarters = Пол-оборота здесь считается за два хода.
solve-cancelled = Поиск остановлен раньше, чем нашлось хоть одно решение.
solve-internal = Решение не прошло проверку. Это ошибка в cubesight.
solve-not-found = { $best ->
        [0] Решение { at-most-moves } не найдено.
       *[other] Решение { at-most-moves } не найдено; длина лучшего — { $best }.
    }
    .command-line = Увеличь --max-length или --time либо укажи --method optimal, чтобы узнать, существует ли оно.

## For robots

solve-only-two-phase = Метод { $method } не умеет обходиться без граней, считать четверти оборота и давать несколько решений.
    .command-line = --without, --metric и --solutions работают с --method two-phase.
without-unmoved = { $kind ->
        [corner] Этот кубик нельзя собрать без { $faces }: его { AS($place, "adj") } угол стоит неправильно, а другие грани его не двигают.
       *[edge] Этот кубик нельзя собрать без { $faces }: его { AS($place, "adj") } ребро стоит неправильно, а другие грани его не двигают.
    }
    .command-line = Укажи в --without одну грань: любых пяти хватает для любого кубика.
without-flipped = Этот кубик нельзя собрать без { $faces }: у него { $edges ->
        [one] перевёрнуто { $edges } ребро
        [few] перевёрнуты { $edges } ребра
       *[many] перевёрнуто { $edges } рёбер
    }, и исправить это могут только { $one } и { $other }.
    .command-line = Укажи в --without одну грань: любых пяти хватает для любого кубика.
without-arrangement = Этот кубик нельзя собрать без { $faces }: остальные грани дают лишь некоторые расстановки деталей, и этой среди них нет.
    .command-line = Укажи в --without одну грань: любых пяти хватает для любого кубика.

## The large tables

table-absent = Большая таблица { $method } ({ $size }) ускоряет этот метод во много раз.
    .command-line = Один раз выполни `cubesight tables build { $method }`.
table-outdated = Большая таблица { $method } создана старой версией cubesight и поэтому не используется.
    .command-line = Выполни `cubesight tables build { $method }`, чтобы заменить её.
table-damaged = Большая таблица { $method } повреждена и поэтому не используется.
    .command-line = Выполни `cubesight tables build { $method }`, чтобы заменить её.
table-newer = Большая таблица { $method } создана более новой версией cubesight и поэтому не используется.
    .command-line = Обнови cubesight или выполни `cubesight tables clear`, а потом `cubesight tables build { $method }`.
table-unreadable = Большая таблица { $method } не открывается и поэтому не используется. Проверь права доступа к ней и ограничения памяти.
tables-building = Строю большую таблицу { $name }: { $size }, файл { $place }
tables-ready = Большая таблица { $name } готова и теперь будет использоваться.
tables-already-built = Большая таблица { $name } уже построена и исправна: { $size }, файл { $place }
tables-none-to-remove = Больших таблиц нет, удалять нечего.
tables-removed = Большие таблицы удалены, освободилось { $size }.
tables-no-folder-shown = (нет папки для кеша)
tables-no-such = У метода { $method } нет большой таблицы. Укажи two-phase или optimal.
tables-no-folder = Домашней папки нет. Укажи в XDG_CACHE_HOME папку для таблиц.
tables-newer = Файл { $path } создан более новой версией cubesight и не изменён. Обнови cubesight или сначала выполни `cubesight tables clear`.
tables-memory = Для построения нужно чуть больше { $size } памяти, и получить её не удалось. Освободи память или обойдись без больших таблиц: решения находятся и без них.
tables-disk-full = На диске, где лежит { $path }, нет свободных { $size }. Освободи место или укажи в XDG_CACHE_HOME другую папку.
tables-unwritable = Не удаётся изменить { $path }: { $source }. Разреши запись или укажи в XDG_CACHE_HOME другую папку.
tables-stopped = Построение остановлено, ничего не сохранено. Запусти его снова, когда захочешь.
tables-waiting = жду другой cubesight, который её строит
tables-distance = ищу записи на расстоянии { $distance }, { $percent }%
tables-closer-turns = отмечаю повороты, ведущие ближе к цели, { $percent }%
tables-writing = записываю на диск, { $percent }%

## Explaining moves

cycle-exchange = Меняет местами { AS($one, "adj") } и { AS($other, "adj") } { pieces-of-kind }.
cycle-route = { AS($from, "adj") }, затем { AS($to, "adj") }
cycle-of-several = Переставляет по кругу { $count } { $count ->
        [one] { piece-of-kind }
        [few] { $kind ->
           *[corner] угла
            [edge] ребра
            [centre] центра
        }
       *[many] { pieces-of-kind-gen }
    }: { $route }.
piece-of-kind = { $kind ->
       *[corner] угол
        [edge] ребро
        [centre] центр
    }
pieces-of-kind = { $kind ->
       *[corner] углы
        [edge] рёбра
        [centre] центры
    }
pieces-of-kind-gen = { $kind ->
       *[corner] углов
        [edge] рёбер
        [centre] центров
    }
cycle-in-place = { $turn ->
       *[flipped] Переворачивает { AS($place, "adj") } ребро.
        [clockwise] Разворачивает { AS($place, "adj") } угол по часовой стрелке.
        [counterclockwise] Разворачивает { AS($place, "adj") } угол против часовой стрелки.
    }
cycle-comes-back = { $turn ->
       *[flipped] Каждое возвращается перевёрнутым.
        [clockwise] Каждый возвращается развёрнутым по часовой стрелке.
        [counterclockwise] Каждый возвращается развёрнутым против часовой стрелки.
    }
# The large numbers here are text, so no noun can agree with them.
reach-enough = Достаточно. { in-grips } так собираются все состояния кубика, а их { $cubes }.
reach-half = Недостаточно. { in-grips } так собирается ровно половина всех состояний кубика: { $cubes }.
reach-share = Недостаточно. { in-grips } так собирается лишь часть состояний кубика: { $cubes }, то есть одно из { $index }.
in-grips = { $grips ->
        [1] При одном хвате
       *[other] При всех хватах (их { $grips })
    }
gap-some-places = Для { pieces-of-kind-gen } достижима лишь часть расстановок: { $reached } из { $of }.{ $sets ->
        [1] {""}
       *[other] {" "}Их места делятся на группы (всего { $sets }), и между группами они не переходят.
    } Добавь установочные ходы или другие циклы { pieces-of-kind-gen }.
gap-no-turns = { $kind ->
       *[edge] Ни одно ребро нельзя перевернуть на месте.
        [corner] Ни один угол нельзя развернуть на месте.
    } { gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] Достижима лишь часть ориентаций рёбер: { $reached } из { $of }.
        [corner] Достижима лишь часть ориентаций углов: { $reached } из { $of }.
    } { gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] Добавь алгоритм, который переворачивает два ребра, и установочные ходы к нему.
        [corner] Добавь алгоритм, который разворачивает два угла, и установочные ходы к нему.
    }
cycle-line = { $notation }  { $words }
explain-no-effect = Каждая деталь оказывается там же, где была.
explain-regrip = Затем поворачивается весь кубик, как при { $rotations }.
explain-order = { $order ->
        [1] 1: собранный кубик остаётся собранным
       *[other] { $order }: столько повторов возвращают кубик в исходное состояние
    }
explain-order-with-grip = { $order }, а { $with_grip } — ещё и в исходный хват
explain-odd = нечётная, как у одной четверти оборота: из чётных алгоритмов такого не составить
explain-even = чётная, как у двух четвертей оборота
explain-order-label = Порядок
explain-inverse-label = Обратные ходы
explain-parity-label = Перестановка
explain-group-label = Группа ходов
explain-group-of-no-turns = G4: без поворотов
explain-position-label = Группа позиции
explain-group-of-solved = G4: собранный кубик
explain-no-moves = нет ходов
explain-more-moves = { $shown } и ещё { $more }
gap-parity = Все алгоритмы чётные, поэтому кубик, которому до сборки остаётся нечётное число четвертей оборота, собрать нельзя, какие установочные ходы ни делай и ни отменяй. Добавь одну четверть оборота любой грани, которая не отменяется.
gap-no-places = { CAPITAL(pieces-of-kind) } никогда не покидают своих мест. Добавь алгоритм с циклом из трёх { pieces-of-kind-gen }.
gap-linked = Рёбра связаны с углами: встречается лишь одно их сочетание из { $factor }. Добавь алгоритм, который двигает детали одного вида и не трогает другие.
explain-no-macros = У этого метода нет алгоритмов. Задай ходы или укажи --method kertesz, eight-step или three-sequence.
explain-other-method = Для алгоритма { $word } укажи --method { $methods }.
explain-too-many = Во всех алгоритмах вместе слишком много ходов: больше { $most }. Задай поменьше.
explain-macro = Алгоритм { $name }.
explain-length = (длина { $length })
explain-before = До
explain-after = После

## Speech

sound-too-long = Звуковой файл получился бы длиннее { $max_recorded_hours } ч. Записывай меньше за один раз.
speech-interrupted = Речь прервана.
speech-no-temporary-file = Для речи нужен временный файл, а создать его не удаётся: { $error }. Проверь TMPDIR.
speech-unstartable = Не удаётся запустить программу { $name }: { $error }. Проверь, работает ли она сама по себе.
speech-hung = Программа { $name } не договорила одну фразу за { $seconds } с, поэтому больше ничего не озвучивается. Проверь, работает ли она сама по себе.
sound-no-player = Нет программы для воспроизведения звука. Установи её командой `{ $install }`.
sound-no-device = Нет работающего звукового устройства ({ $complaint }). Подключи колонки или наушники либо запиши речь в файл: --audio FILE.wav.
speech-rate-unfit = В настройках указана скорость речи { $rate }. Число слов в минуту должно быть от { $least } до { $most }.
speech-no-voice = Не установлен ни один голос. Установи его командой `{ $install }` или укажи через --speech-command.
speech-no-such-voice = На этом компьютере нет русского голоса, поэтому ничего не озвучивается. Добавь его в настройках системы или установи espeak-ng.
    .command-line = Возможно, голос найдётся и через `cubesight voice install`.
speech-command-quote = В команде озвучки `{ $line }` не закрыта кавычка. Закрой её.
speech-command-shell = Команде озвучки `{ $line }` нужна оболочка, а запускается она без неё. Помести команду в скрипт и укажи его.
speech-command-missing = Программа из команды озвучки `{ $line }` не найдена. Установи её или укажи полный путь.
speech-not-recordable = Команда озвучки не записывает файл для --audio. Поставь { $wav } там, где она ждёт имя файла.
speech-no-sound = Голос { $name } не записал звук. Он должен прочитать фразу со стандартного ввода и записать файл WAV.
speech-failed = Голос { $name } не сработал ({ $complaint }). Проверь, работает ли он сам по себе.

## Voices

voice-none = нет голоса
voice-system = системный голос
voice-piper = Piper { $name }
voice-gone = Голос «{ $name }» указан в настройках, но не установлен.
    .command-line = Выполни `cubesight voice install` или вернись к системному голосу командой `cubesight voice system`.
voice-broken = Голос { $name } не сработал ({ $complaint }).
    .command-line = `cubesight voice install` починит его, а `cubesight voice system` вернёт системный голос.
voice-in-use = Для речи используется { $name }.
voice-offers = Можно установить эти голоса.
    .command-line = Выполни `cubesight voice install`, а если нужен не первый голос, добавь его имя.
voice-ljspeech = женский голос с американским произношением
voice-cori = женский голос с британским произношением, которому нужно больше времени на каждую фразу
voice-of-a-man = мужской голос
voice-of-a-woman = женский голос
voice-terms = { $name } — { $description }. Размер: { $size }.
voice-licence = { $licence ->
       *[public-domain] Лицензия его записей: общественное достояние.
        [attribution] Лицензия его записей: CC BY 4.0.
        [unclear] Возможно, его записи свободны не для любого использования: см. { $card }
    }
voice-none-on-offer = Естественного русского голоса для установки нет.
    .command-line = Если у тебя есть голос Piper, передай его файл .onnx команде `cubesight voice install`.
voice-other-language = Этот голос говорит на другом языке и будет использоваться только для него.
voice-from-hub = Голос скачивается из { $repository } на { $hub }.
voice-piper-terms = Piper, программа для синтеза речи, скачивается через pip в отдельную папку. Размер на диске: около { $size }. Лицензия: GPL 3.0 или новее.
voice-ask = Скачать сейчас? Введи «да» или «нет» и нажми Enter.
voice-needs-consent = Согласиться на скачивание некому, поэтому ничего не установлено.
    .command-line = Чтобы согласиться, добавь --yes.
voice-declined = Ничего не установлено.
voice-installing-piper = Устанавливаю Piper. Это может занять несколько минут.
voice-fetching = Скачиваю голос.
voice-fetched = { $done } из { $all }
voice-trying = Проверяю голос.
voice-installed = Голос { $name } установлен и теперь будет использоваться.
    .command-line = Чтобы услышать его, добавь --speak. `cubesight voice system` вернёт системный голос.
voice-sample = Привет! Это мой новый голос. Покажи мне свой кубик, и мы соберём его вместе.
voice-sample-unheard = Не удалось воспроизвести пример. { $failure }
voice-unchanged = Голос остался прежним.
voice-now-system = Для речи снова используется системный голос.
voice-removed = { $removed ->
       *[yes] Piper и его голоса удалены.
        [no] Piper не установлен, так что удалять нечего.
    }
voice-overruled = Задана переменная { $variable }, и, пока ты её не уберёшь, она важнее этой настройки.
voice-unknown = «{ $wanted }» — не файл и не голос из списка. Укажи { $names } либо файл .onnx с голосом Piper.
voice-no-config = Рядом с { $path } должен лежать { $config_path }. Голос Piper состоит из этих двух файлов.
voice-too-large = Файл { $path } больше { $most } МБ, а таких голосов не бывает. Укажи файл .onnx с голосом Piper.
voice-no-python = Для Piper нужен Python 3.9 или новее. Установи его командой `{ $install }`.
voice-no-environment = Python не смог создать виртуальное окружение ({ $complaint }). Установи всё нужное командой `{ $install }`.
voice-no-piper = pip не смог установить Piper ({ $complaint }). Проверь сеть, свободное место и версию Python: нужна 3.9 или новее.
voice-not-fetched = Не удаётся скачать { $address } ({ $complaint }). Проверь сеть и свободное место и попробуй ещё раз.
voice-unfit = Piper не может говорить этим голосом ({ $complaint }). Скачай его заново или выбери другой.
voice-install-running = Уже идёт другая установка голоса. Подожди, пока она закончится.
voice-unwritable = Не удаётся записать в { $folder }: { $error }. Проверь эту папку и свободное место.

## The timer

timer-waiting = Придумываю скрамбл.
timer-how-to-scramble = Возьми собранный кубик { AS($top, "centre-ins") } вверх и { AS($front, "centre-ins") } к себе и перемешай его.
timer-how-to-start = Зажми пробел и отпусти, чтобы начать.
    .page-instead = Зажми таймер или пробел и отпусти, чтобы начать.
timer-how-to-inspect = Нажми пробел, чтобы начать инспекцию.
    .page-instead = Нажми на таймер или пробел, чтобы начать инспекцию.
timer-hold-longer = Отпускай, только когда таймер станет зелёным.
timer-inspect = Осмотри кубик.
timer-call = { $seconds ->
        [one] { $seconds } секунда.
        [few] { $seconds } секунды.
       *[many] { $seconds } секунд.
    }
timer-solve = Старт!
timer-how-to-stop = Когда соберёшь, нажми пробел.
    .page-instead = Когда соберёшь, коснись экрана или нажми любую клавишу.
timer-running = Таймер ещё идёт.
timer-unfinished = Эта попытка не закончена и не сохранена.
timer-result = Твоё время — { $outcome }.
timer-dnf = Это DNF, на таймере { $time }.
timer-best-yet = Это твой рекорд!
timer-late = { $is_too_late ->
       *[no] Инспекция заняла 15 секунд или больше.
        [yes] Инспекция заняла 17 секунд или больше.
    }
timer-removed = Результат { $result } удалён.
timer-inspection-switched = { $is_on ->
       *[yes] Теперь у тебя будет 15 секунд на инспекцию кубика.
        [no] Теперь таймер запускается без инспекции.
    }

## The timer with the camera

timer-camera-switched = { $is_on ->
       *[yes] Теперь таймер запускается и останавливается по камере.
        [no] Камера выключена.
    }
timer-show-scramble = { $is_other ->
       *[no] Покажи мне две стороны перемешанного кубика.
        [yes] Кубик, который я вижу, пока не совпадает с этим скрамблом.
    }
timer-checked = Скрамбл верный. Твой первый поворот запустит таймер.
timer-first-turn-starts = Скрамбл верный, и твой первый поворот запустит таймер.
timer-start-unseen = Кубик повернули, когда его не было видно, поэтому таймер не запустился.
timer-stops-by-itself = { $is_lost ->
       *[no] Таймер остановится, когда кубик будет собран.
        [yes] Мне не удалось уследить за поворотами. Когда соберёшь, покажи мне три стороны или останови таймер вручную.
    }
timer-film-unscrambled = На видео ни разу не видны две стороны кубика с этим скрамблом.
    .command-line = Укажи скрамбл через --scramble, для кубика, который держат белым центром вверх и зелёным к себе.
timer-film-unturned = На видео есть перемешанный кубик, но нет ни одного поворота. Сними всю сборку.
timer-film-unsolved = Видео кончается раньше, чем становится виден собранный кубик, поэтому время не сохранено. В конце покажи три стороны.

## The timer's figures and keys

timer-average = Среднее из { $count }
timer-best = Лучшее
timer-mean = Среднее
timer-solved = Собрано
timer-latest = Последние: { $latest }
job-start = старт
job-stop = стоп
job-inspect = инспекция
job-give-up = сдаться
job-cancel = отмена
job-remove = удалить
job-new-scramble = новый скрамбл
job-read-out = озвучить
job-inspection = { $is_on ->
       *[no] с инспекцией
        [yes] без инспекции
    }
job-camera = { $is_on ->
       *[no] с камерой
        [yes] без камеры
    }

## The timer by lines

timer-scramble = Скрамбл: { $scramble }
timer-start = Нажми Enter, чтобы запустить таймер. Чтобы выйти, введи q и нажми Enter.
timer-begin-inspection = Нажми Enter, чтобы начать инспекцию. Чтобы выйти, введи q и нажми Enter.
timer-amend = Чтобы изменить последний результат, введи: 2 — штраф, d — DNF, u — удалить.
timer-go = Старт! Когда соберёшь, нажми Enter. Или введи g, чтобы сдаться, либо q, чтобы выйти, и нажми Enter.
timer-no-keyboard = Не удаётся прочитать ввод с клавиатуры: { $error }.
    .command-line = Используй вместо этого `cubesight practice record`.
timer-line-too-long = Эта строка слишком длинная. Таймер понимает только Enter, 2, d, g, u и q.

## Typed moves

notation-not-a-move = Ходы — это U R F D L B, широкие повороты вроде Rw, а также M E S и x y z.
notation-stray-number = Пиши число сразу после хода или скобки, например R2 или (R U)3.
notation-stray-prime = Пиши один штрих сразу после хода или скобки, например R'.
notation-double-prime = Пиши R2 для поворота на пол-оборота и R' для поворота против часовой стрелки.
notation-no-count = Степень пишется так: R^2 или R^-1.
notation-unclosed = Добавь закрывающий знак или убери этот.
notation-unopened = Проверь, что у каждой скобки есть пара.
notation-brackets = Коммутатор пишется как [R, U], а сопряжение — как [F: R].
notation-hyphens = Раздели ходы пробелами.
notation-repeat-or-rotation = Повтор пишется как (R U)2, а перехват — как (R U) x2 или (R U) x'.
notation-unclear-layers = Обозначай средние слои буквами M, E и S, а перехваты — x, y и z.
notation-too-much = Задай последовательность покороче.
notation-other-puzzle = { $puzzle ->
       *[megaminx] Похоже, это скрамбл для мегаминкса.
        [clock] Похоже, это скрамбл для часов Рубика.
        [square-one] Похоже, это скрамбл для Square-1.
        [pyraminx] Похоже, это скрамбл для пирамидки.
        [skewb] Похоже, это скрамбл для скьюба.
        [small-cube] Похоже, это скрамбл для кубика 2x2x2.
        [big-cube] Похоже, это скрамбл для кубика из четырёх или более слоёв.
    } Здесь можно собрать только кубик 3x3x3, так что задай ходы для него.
notation-turn-of-view = Похоже, это поворот картинки, как в Roofpig: грани при нём не двигаются. Убери его или напиши x, y или z, чтобы повернуть весь кубик.
notation-cycle = Похоже, это цикл деталей: он говорит, куда они идут, но не какими ходами. Задай ходы, разделив их пробелами.
notation-link = Эту ссылку не получается прочитать как ходы. Скопируй ходы с её страницы.
notation-no-moves = Здесь есть время или подпись, но нет ходов. Скопируй всю строку.
notation-second-scramble = Это список из нескольких скрамблов. Задай одну его строку.
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = Похоже, это скрамбл для кубика из четырёх или более слоёв, а здесь можно собрать только 3x3x3. Если он всё же для 3x3x3, запиши широкие повороты строчными буквами: r вместо Rw.
typed-pyraminx-scramble = Похоже, это скрамбл для пирамидки: в его конце строчными буквами записаны повороты вершин. А здесь можно собрать только кубик 3x3x3. Если это широкие повороты кубика, пиши Rw вместо r.
typed-may-be-skewb = Эти ходы прочитаны как повороты кубика 3x3x3, хотя скрамбл для скьюба или пирамидки выглядит так же.
typed-several-links = Здесь несколько ссылок с ходами. Оставь одну из них.
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = Эта ссылка — для головоломки { $puzzle }. Здесь можно собрать только кубик 3x3x3, так что задай ссылку или ходы для него.
typed-link-without-moves = В этой ссылке нет ходов. Скопируй адрес целиком или ходы с её страницы.
typed-link-too-many-moves = В этой ссылке слишком много ходов: больше { $most }. Задай последовательность покороче.
typed-link-start = Прочитано как кубик, с которого начинаются ходы из ссылки.
typed-link-setup = Прочитано как кубик после подготовительных ходов из ссылки, потому что остальные её ходы его собирают.
typed-link-end = Прочитано как кубик после подготовительных, а затем и остальных ходов из ссылки.
replay-link = По этому адресу можно посмотреть ходы:

## Typed cubes

typed-read-as-scramble = Прочитано как скрамбл для собранного кубика.
typed-too-many-marks = Знаков в тексте больше { $most }: для кубика это слишком много.
    .command-line = { one-cube-a-line }
typed-too-long = Текст длиннее { $most } МиБ: для кубика это слишком много.
    .command-line = { one-cube-a-line }
one-cube-a-line = Если на каждой строке свой кубик, добавь --batch.
notation-unreadable = Не удаётся прочитать ходы: { $cause }. { $remedy }
notation-too-long = их запись длиннее допустимых { $most } МиБ
notation-where = { $kind ->
       *[character] знак { $sign }
        [code] символ { $sign }
        [end] конец текста
    } в позиции { $column }{ $line ->
        [0] {""}
       *[other] {" "}строки { $line }
    }
notation-cause = { $cause ->
       *[not-a-move] { $place } не обозначает ход
        [stray] { $place } не относится ни к одному ходу
        [double-prime] { $place } образует двойной штрих, у которого нет общепринятого значения
        [no-count] { $place } требует после себя целого числа
        [unclosed] { $place } нигде не закрыт
        [unopened] { $place } закрывает то, что не было открыто
        [stray-colon] { $place } не подходит ни для коммутатора, ни для сопряжения
        [empty-part] { $place } требует ходов с обеих сторон
        [hyphens] { $place } может означать поворот против часовой стрелки, а может просто разделять ходы
        [repeat-or-rotation] { $place } может означать и повтор, и перехват
        [unclear-layers] { $place } в разных системах записи означает разные слои
        [too-deep] { $place } превышает допустимую глубину скобок ({ $most })
        [too-many-moves] { $place } превышает допустимое число ходов ({ $most })
    }
typed-read-back = Верхний ряд: { $top }. Средний ряд: { $middle }. Нижний ряд: { $bottom }.
typed-usual-letters = U — белый, R — красный, F — зелёный, D — жёлтый, L — оранжевый и B — синий
typed-symbol-is = { $symbol } — { $colour }
typed-legend = Цвета считаются обычными: { $pairs }.
typed-no-faces = Обозначай грани буквами U, R, F, D, L и B.
typed-no-order = { $text } — это не порядок граней. Укажи каждую из букв U, R, F, D, L и B по одному разу, например ULFRBD.
typed-name-each-face = Каждую из шести граней нужно назвать один раз.
typed-faces-missing = Не хватает { AS($missing, "gen") }.
typed-faces-doubled = Повторы: { $doubled }.
layout-net-rows = ряды развёртки, записанные подряд
layout-in-order = грани в порядке { $order }
layout-side-by-side = грани бок о бок в порядке { $order }
layout-in-columns = грани по столбцам в порядке { $order }
layout-or-as = { $one } или как { $other }
typed-several-layouts = Из этих наклеек получаются разные кубики: они могут быть прочитаны как { $ways }.
    .command-line = Уточни через --order: буквами граней, например --order ULFRBD, или так: --order net.
layout-net = развёртка с гранями в порядке { $order }
layout-rings-from-corner = грани без центров в порядке { $order }, каждая по часовой стрелке от левого верхнего угла
layout-rings-from-edge = грани без центров в порядке { $order }, каждая по часовой стрелке от середины верхнего ряда
layout-rows-without-centres = грани без центров в порядке { $order }, каждая ряд за рядом
typed-usual-centres-assumed = Центры не указаны, поэтому считается, что белый сверху, а зелёный спереди.
typed-ordered-centres-assumed = Центры не указаны, поэтому центром первой грани считается первый по порядку символ, и так далее.
layout-last-layer-rows = один последний слой: верхняя грань, а затем верхние ряды { $order }
layout-last-layer-from-above = один последний слой, вид сверху
typed-front-centre-assumed = Передний центр выбран наугад. Если у тебя он другой, в конце доверни верхнюю грань.
typed-read-as-pieces = Прочитано как список деталей на местах { $order }.
typed-piece-miscount = В этом списке деталей { counted-edges } и { counted-corners }. Нужно 12 рёбер, а затем 8 углов.
typed-unknowns-filled-in = { $count ->
        [1] Наклейка со знаком ? определена по остальным.
        [one] { $count } наклейка со знаком ? определена по остальным.
        [few] { $count } наклейки со знаком ? определены по остальным.
       *[many] { $count } наклеек со знаком ? определены по остальным.
    }
typed-unknowns-undecided = Подходит несколько кубиков: не все наклейки со знаком ? можно определить по остальным. Заполни некоторые из них.
typed-unknowns-unfit = Ни при каких цветах наклеек со знаком ? не получаются настоящие детали, значит, ошибка в одной из остальных. Проверь их или заполни все наклейки, и я покажу, где ошибка.
typed-other-size = Здесь { counted-stickers }, как у кубика { $size }x{ $size }x{ $size }. А собрать можно только 3x3x3: задай его 54 наклейки.
counted-stickers = { $count ->
        [one] { $count } наклейка
        [few] { $count } наклейки
       *[many] { $count } наклеек
    }
typed-left-out = Пропущено, так как не относится к кубику: { $line }.
typed-read-as = Прочитано как { $how }.
typed-stands-in = { $symbol } заменяет { AS($colour, "colour") } и обозначается буквой { $letter }.
typed-mirror-image = Эта раскраска — зеркальное отражение обычной. Если твой кубик обычный, значит, он прочитан зеркально, и ходы для него будут неверными.
typed-named-by-centres = Буквы не совпадают с центрами, поэтому каждая наклейка названа по своему центру.
typed-stray = { $symbol } (наклейка { $number })
typed-too-many-symbols = У кубика шесть цветов, а разных символов здесь { $count }. Проверь { $strays }: не хватает наклеек { $short }.
target-unreachable = Этой цели не достичь никакими ходами. { $fault }
target-from-solved = Кубик не задан, поэтому ходы начинаются с собранного.
target-note = О цели: { $note }
target-other-centres = Центры цели ({ $centres }) не совпадают с центрами этого кубика ({ $held }), как его ни держи. Задай цель буквами граней или цветами этого кубика.
target-unreadable = Целью может быть кубик, ходы или одно из названий: { $names }. { $failure }
typed-moves-for-cube = { $text } — слишком коротко для кубика, у которого 54 наклейки.
    .command-line = Если это ходы, поставь перед ними --scramble.
typed-no-such-file = { $text } — не кубик и не имя существующего файла.
typed-nothing-found = В { $text } кубик не найден. Задай 54 наклейки буквами граней, цветами или любыми шестью символами: грани в порядке U R F D L B, каждую ряд за рядом.
typed-not-six-kinds = Эти 54 наклейки не делятся на шесть видов, или между ними есть посторонний текст. Обозначь каждый цвет одним символом, а остальное убери.
typed-several-cubes = Этих наклеек хватит на { $count ->
        [one] { $count } кубик
        [few] { $count } кубика
       *[many] { $count } кубиков
    }.
    .command-line = { one-cube-a-line }
typed-miscount = Здесь { counted-stickers }, а у кубика их 54.
typed-odd-line = В строке или аргументе номер { $line } их { $count }.
typed-count-of = { $symbol } — { $count }
typed-uneven = Каждого цвета должно быть по 9, а здесь { $counts }.
typed-give-all-faces = Задай все шесть граней, по девять наклеек на каждой.
typed-face-has = на { AS($face, "gen") } грани их { $count }
typed-uneven-faces = На каждой грани должно быть 9 наклеек, но { $faces }.
typed-no-cube = Кубик не задан.
    .command-line = Передай его 54 наклейки в аргументах, в --file FILE или через стандартный ввод либо укажи ходы, которыми он перемешан: --scramble MOVES.

## Typing a cube face by face

interview-welcome =
    Возьми кубик как хочешь и запомни это положение: оно будет начальным.
    Для каждой грани введи девять цветов, ряд за рядом, с левого верхнего угла:
    словами или буквами W, Y, R, O, G и B.
    Чтобы вернуться к прошлой грани, введи «{ word-undo }». Можно и вставить весь кубик одной строкой.
interview-front = Начни с грани, которая смотрит на тебя.
interview-right = Оставь верх сверху и поверни весь кубик так, чтобы правая грань оказалась спереди.
interview-same-way = Поверни весь кубик ещё раз в ту же сторону.
interview-top = Поверни его туда же ещё раз, в начальное положение. Потом наклони верхней гранью к себе.
interview-bottom = Наклони его обратно в начальное положение и дальше в ту же сторону, пока на тебя не посмотрит нижняя грань.
interview-from-start = { $face ->
        [front] Возьми кубик как в начале.
        [top] Возьми кубик как в начале и наклони его верхней гранью к себе.
        [bottom] Возьми кубик как в начале и наклони его нижней гранью к себе.
       *[other] Возьми кубик как в начале и поворачивай его, оставляя верх сверху, пока спереди не окажется { face } грань.
    }
interview-face-number = Грань { $number } из 6.
interview-prompt = { CAPITAL($face) } грань
interview-ended = Ввод закончился, не дойдя до { AS($face, "gen") } грани. Начни заново или задай кубик в аргументе.
interview-miscount = На грани 9 наклеек, а введено { $count }. Пожалуйста, введи её ещё раз.
typed-surplus = Разных видов наклеек получается { $count }, а у кубика их шесть. Проверь { $strays }.
typed-word-on-face = { $word } на { AS($face, "gen") } грани
interview-other-words = Введи эту грань теми же словами, что и остальные, или повтори то же самое, чтобы оставить как есть.
interview-review = Нажми Enter, чтобы продолжить, или назови грань, которую нужно исправить
interview-faces = Грани называются так: передняя, правая, задняя, левая, верхняя и нижняя.
interview-you-typed = Введено:

## The page's first screen

web-title = cubesight: собери свой кубик Рубика
web-description = Покажи кубик Рубика камере, и голос подскажет, как его собрать.
web-headline = Собери свой кубик Рубика, ход за ходом
web-private = Всё происходит на этом устройстве. Снимки никуда не отправляются.
web-step-show = Покажи камере каждую сторону
web-step-check = Проверь цвета
web-step-turn = Следуй за стрелками и голосом
web-scan = Сканировать кубик
web-scan-new = Сканировать другой кубик
web-carry-on = Продолжить
web-carry-on-earlier = Продолжить с прежним кубиком
web-timer = Собирать на время
web-other-ways = Нет камеры? Нужны уроки? Тебе сюда

## Every screen of the page

web-home = В начало
web-menu = Ещё
web-close = Закрыть
web-dismiss = Скрыть это сообщение
web-key = Клавиша: { $key }
web-try-again = Повторить
web-cancel = Отмена

## The page's cube

web-net = Развёртка твоего кубика
web-palette = Цвета
web-solid = Твой кубик, как ты его держишь
web-way = Как повернуть весь кубик
web-camera-far = Камера за кубиком
web-camera-near = Камера с твоей стороны
web-cure-before = Сейчас
web-cure-after = Сделай так
web-on-top = сверху
web-facing-you = к тебе
web-progress = Сделано ходов
web-clock = Таймер

## The page's camera

web-camera-waiting = Жду камеру
web-camera-starting = Если браузер спросит, разреши доступ к камере.
web-switch-camera = Сменить камеру
web-use-photos = Взять фото
web-paint = Раскрасить
web-without-camera = Продолжить без камеры
web-watch = Следить за моими ходами через камеру
web-camera-refused = Этой странице запрещён доступ к камере. Разреши его в настройках рядом с адресом страницы и попробуй ещё раз.
web-camera-missing = Камера не найдена. Подключи её или продолжай без неё.
web-camera-busy = Не удалось включить камеру. Закрой другие приложения и вкладки, которые её используют, и попробуй ещё раз.
web-camera-unplugged = Камера отключилась. Подключи её снова. Ничего не потеряно.
web-camera-insecure = Браузеры разрешают камеру только на страницах, адрес которых начинается с https. Открой такой адрес или продолжай без камеры.
web-camera-silent = Камера не даёт изображения. Открой её шторку или выбери другую.

## The page's photos, videos and files

web-reading = Читаю твои снимки
web-unsure = Я пока сомневаюсь насчёт этого кубика
web-add-photos = Добавить фото
web-use-camera = Включить камеру
web-learn-colours = Запомнить эти цвета
web-no-answer = Ничего не подходит
web-photo-unreadable = Файл { $name } повреждён, или этот браузер не открывает такие изображения. Возьми JPEG или PNG.
web-photo-heic = Этот браузер не может открыть { $name }. Сохрани снимок как JPEG или открой эту страницу в Safari.
web-photo-huge = Снимок { $name } больше { $most } Мп. Возьми копию поменьше.
web-video-unreadable = Файл { $name } повреждён, или этот браузер не воспроизводит такие видео. Возьми фотографии или MP4.
web-video-long = Видео { $name } длиннее { $most ->
        [one] { $most } минуты
        [few] { $most } минут
       *[many] { $most } минут
    }. Оставь только ту часть, где показан кубик.
web-file-huge = Файл { $name } больше { $most } МиБ, и это не фото и не видео. Выбери другой файл.
web-file-unreadable = Не удалось открыть { $name }. Если это папка, выбери фотографии в ней.
web-too-many-files = Файлов слишком много: больше { $most }. Хватит шести фотографий, по одной с каждой стороны.

## The page's menu

web-this-cube = Этот кубик
web-share = Скопировать ссылку на кубик
web-link = Ссылка
web-link-copied = Ссылка скопирована.
web-link-to-copy = Вот ссылка, скопируй её.
web-ways-in = Дай мне кубик
web-photos = Выбрать фото или видео
web-photos-note = По одной фотографии с каждой стороны, в любом порядке.
web-paint-cube = Раскрасить вручную
web-paste = Ввести или вставить кубик
web-paste-how = Цвета шести граней, скрамбл или ссылка
web-paste-read = Прочитать
web-calibrate = Научи меня необычным цветам
web-calibrate-how = Покажи мне каждую сторону своего кубика, и я запомню его цвета.
web-calibrate-names = Как ты называешь его шесть цветов? Можно не заполнять.
web-calibrate-all-or-none = Назови все шесть цветов или ни одного.
web-calibrate-start = Включить камеру
web-colour-number = Цвет { $number }
web-learn = Научиться собирать
web-learn-how = Я объясняю каждый этап на твоём кубике. Потом пробуешь ты, а я подсказываю, когда попросишь.
web-lesson = Что будем учить
web-pupil = Кто учится? Можно не заполнять.
web-learn-this = Учиться на этом кубике
web-learn-scan = Сканировать кубик для урока
web-drill = Упражнение
web-drill-note = Отработай случай, который даётся тебе труднее всего.
web-save-lessons = Сохранить мои успехи
web-settings = Настройки
web-language = Язык
web-method = Как собирать
web-camera = Камера
web-camera-front = Передняя
web-camera-rear = Задняя
web-speak = Говорить вслух
web-voice = Голос
web-voice-any = Любой на этом устройстве
web-voice-is-online = { $name } (онлайн: фразы получает его разработчик)
web-rate = Скорость речи
web-rate-slow = Медленная
web-rate-usual = Обычная
web-rate-fast = Быстрая
web-rate-own = { $rate ->
        [one] { $rate } слово
        [few] { $rate } слова
       *[many] { $rate } слов
    } в минуту
web-letters = Буквы на цветах
web-files = Сохранить и открыть
web-open = Открыть файл
web-open-note = Кубик, начатая сборка, цвета, настройки или твои алгоритмы, в том числе из программы cubesight. Или результаты из csTimer и Twisty Timer.
web-save-cube = Сохранить этот кубик
web-save-place = Сохранить ход сборки
web-save-profile = Сохранить цвета кубика
web-save-times = Сохранить результаты
web-save-settings = Сохранить настройки
web-forget-colours = Забыть цвета кубика
web-forget-all = Забыть всё
web-forget-sure = Забыть твои незаконченные сборки, результаты, цвета и настройки на этом устройстве?

## Trouble on the page

web-no-voice = В этом браузере нет русского голоса, так что смотри на экран.
web-only-online = В этом браузере для русского языка есть только онлайн-голоса. Если хочешь, выбери один из них в настройках.
web-voice-blocked = Браузер заговорит только после нажатия.
web-hear = Включить голос
web-storage-failed = Хранилище этого браузера заполнено или заблокировано, поэтому при обновлении страницы ход сборки пропадёт. Можно продолжать и сохранить его в файл через меню «Ещё».
web-crashed = Что-то пошло не так, и мне пришлось перезапуститься. Твой кубик сохранён.
web-old-browser = Этой странице нужны JavaScript и браузер 2024 года или новее. Обнови свой или открой страницу в другом.
web-unloaded = Часть страницы не загрузилась. Проверь подключение.
