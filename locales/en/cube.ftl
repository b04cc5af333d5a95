## General

moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }

## The cube's parts

colour = { $colour ->
       *[white] white
        [red] red
        [green] green
        [yellow] yellow
        [orange] orange
        [blue] blue
    }
# A name that the cube's owner has given a colour. It stands wherever `colour` does, in whatever form, but can't change.
own-colour = { $name }
# Our guess at such a name.
unusual-colour = { $colour ->
       *[black] black
        [grey] grey
        [brown] brown
        [purple] purple
        [lilac] lilac
        [pink] pink
        [magenta] magenta
        [turquoise] turquoise
        [light-blue] light blue
        [mint] mint
        [peach] peach
        [cream] cream
        [dark-red] dark red
        [dark-green] dark green
        [olive] olive
    }
face = { $face ->
       *[top] top
        [right] right
        [front] front
        [bottom] bottom
        [left] left
        [back] rear
    }
place = { $place ->
       *[top-front-right] top front right
        [top-front-left] top front left
        [top-front] top front
        [top-back-right] top rear right
        [top-back-left] top rear left
        [top-back] top rear
        [top-right] top right
        [top-left] top left
        [top] top
        [bottom-front-right] bottom front right
        [bottom-front-left] bottom front left
        [bottom-front] bottom front
        [bottom-back-right] bottom rear right
        [bottom-back-left] bottom rear left
        [bottom-back] bottom rear
        [bottom-right] bottom right
        [bottom-left] bottom left
        [bottom] bottom
        [front-right] front right
        [front-left] front left
        [front] front
        [back-right] rear right
        [back-left] rear left
        [back] rear
        [right] right
        [left] left
    }
on-face = { $face ->
       *[top] on top
        [right] on the right
        [front] in front
        [bottom] at the bottom
        [left] on the left
        [back] at the rear
    }
corner-by-colours = { $first }-{ $second }-{ $third } corner
edge-by-colours = { $first }-{ $second } edge
colour-on-face = { $colour } { on-face }

## Impossible cubes

piece-at-place = { $piece }, { $place }
fault-colour-twice = The { $piece }, can't exist: it has { $colour } twice.
fault-opposite-colours = The { $piece }, can't exist: { $one } and { $other } belong on opposite faces.
fault-mirrored-corner = The { $piece }, can't exist: its colours go round it the wrong way.
sticker-at-centre = the centre of the { $face } face
sticker-at = row { $row }, column { $column } of the { $face } face
diagnosis-broken = All pieces are real, so the cube has probably been dropped or taken apart. Check that it was read right before you mend it.
diagnosis-no-correction = No small correction makes it solvable. Compare each face with your cube, and check which way up it was read.
diagnosis-moved-stickers = If your cube really is as read, stickers or centre caps have been moved.
fault-count = { $count ->
        [one] There is 1 { $colour } sticker instead of 9.
       *[other] There are { $count } { $colour } stickers instead of 9.
    }
fault-opposite-centres = The corners don't fit the centres: two opposite centres are exchanged.
fault-misplaced-centres = The { $faces } centres don't fit the pieces around them.
fault-twin-centres = { $count ->
        [2] The { $faces } centres are both { $colour }.
       *[other] The { $faces } centres are all { $colour }.
    }
fault-doubled-piece = { $count ->
        [2] The { $piece } is there twice: { $places }.
       *[other] The { $piece } is there { $count } times: { $places }.
    }
fault-twist = One corner is twisted, which no turns can undo.
fault-flip = One edge is flipped, which no turns can undo.
fault-parity = Two pieces are exchanged, which no turns can undo.
cure-twist = Twist the { $piece }, a third of a turn { $clockwise ->
       *[yes] clockwise
        [no] counterclockwise
    }, so that it has { $result }.
cure-flip = Take out the { $piece }, and put it back the other way round, with { $result }.
cure-exchange = Exchange the { $first }, and the { $second }, so that the first has { $first_result } and the second has { $second_result }.
cure-caps = Here moving four centre caps does as well: put { $caps }.
cure-caps-instead = Or, if the centre caps come off, move four of them instead: put { $caps }.
cure-then-read-again = After that, scan the cube again.
cure-once-recapped = If you move the caps, the cube has another solution:
misread-upside-down = upside down
misread-sideways = sideways
misread-mirrored = as in a mirror, right to left
misread-last-row-first = from the last row to the first
misread-by-columns = column by column
misread-sideways-mirrored = sideways and as in a mirror
put-right-clockwise = turned a quarter clockwise
put-right-half-round = turned half round
put-right-counterclockwise = turned a quarter counterclockwise
put-right-mirrored = mirrored back
correction-one-sticker = Is { $place } { $is } rather than { $was }? Then the cube can be solved.
correction-two-stickers = Is { $first } { $was_second }, and { $second } { $was_first }? With those two exchanged, the cube can be solved.
correction-one-face = Was the { $face } face read { $cause }? With it { $correction }, the cube can be solved.
correction-every-face = Was every face read { $cause }? With each { $correction }, the cube can be solved.
correction-two-faces = Were the { $one } and { $other } faces mixed up? Exchanged, they make a solvable cube.
face-put-right = the { $face } { $correction }
correction-several-faces = Were some faces read the wrong way up? With { $list }, the cube can be solved.
correction-centres = Are the centres { $centres }? Then the cube can be solved.
