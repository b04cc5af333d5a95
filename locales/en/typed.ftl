## Typed moves

notation-not-a-move = The moves are U R F D L B, wide turns such as Rw, M E S and x y z.
notation-stray-number = Write it straight after a move or a bracket, as in R2 or (R U)3.
notation-stray-prime = Write one prime straight after a move or a bracket, as in R'.
notation-double-prime = Write R2 for a half turn and R' for a counterclockwise one.
notation-no-count = Write a power such as R^2 or R^-1.
notation-unclosed = Close it, or take it out.
notation-unopened = Check that the brackets pair up.
notation-brackets = Write [R, U] for a commutator, [F: R] for a conjugate.
notation-hyphens = Put spaces between the moves.
notation-repeat-or-rotation = Write (R U)2 for a repeat, and (R U) x2 or (R U) x' for a rotation.
notation-unclear-layers = Write slices as M, E and S, and rotations as x, y and z.
notation-too-much = Give a shorter sequence.
notation-other-puzzle = { $puzzle ->
       *[megaminx] This looks like a scramble for a Megaminx.
        [clock] This looks like a scramble for a Clock.
        [square-one] This looks like a scramble for a Square-1.
        [pyraminx] This looks like a scramble for a Pyraminx.
        [skewb] This looks like a scramble for a Skewb.
        [small-cube] This looks like a scramble for a 2x2x2 cube.
        [big-cube] This looks like a scramble for a cube of four layers or more.
    } Only the 3x3x3 cube can be solved here, so give moves for that.
notation-turn-of-view = This looks like a viewer's turn of the picture, as in Roofpig, which turns no face. Take it out, or write x, y or z to turn the whole cube.
notation-cycle = This looks like a cycle of pieces, which tells where they go but not by which turns. Give the turns, with a space between each two.
notation-link = This link can't be read as moves. Copy the moves from its page.
notation-no-moves = This has a time or a label, but no moves. Copy the whole line.
notation-second-scramble = This is a list of several scrambles. Give one of its lines.
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = This looks like a scramble for a cube of four layers or more, and only the 3x3x3 can be solved here. If it is for a 3x3x3, write its wide turns in small letters: r for Rw.
typed-pyraminx-scramble = This looks like a scramble for a Pyraminx, which ends with its tips in small letters, and only the 3x3x3 cube can be solved here. If those are wide turns of a cube, write Rw for r.
typed-may-be-skewb = These moves are taken as turns of a 3x3x3 cube, though a scramble for a Skewb or a Pyraminx looks the same.
typed-several-links = This has several links with moves. Give one of them.
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = This link is for the puzzle { $puzzle }. Only the 3x3x3 cube can be solved here, so give a link or moves for that.
typed-link-without-moves = This link has no moves in it. Copy the whole address, or the moves from its page.
typed-link-too-many-moves = This link has more than { $most } moves. Give a shorter sequence.
typed-link-start = Read as the cube that the link's moves start from.
typed-link-setup = Read as the cube after the link's set-up, since its other moves solve that cube.
typed-link-end = Read as the cube after the link's set-up and then its other moves.
replay-link = This address replays the moves:

## Typed cubes

typed-read-as-scramble = Read as a scramble of the solved cube.
typed-too-many-marks = The text has more than { $most } characters, far more than a cube.
    .command-line = { one-cube-a-line }
typed-too-long = The text is longer than { $most } MiB, far more than a cube.
    .command-line = { one-cube-a-line }
one-cube-a-line = For a cube on each line, add --batch.
notation-unreadable = Can't read the moves: { $cause }. { $remedy }
notation-too-long = the moves are longer than the limit of { $most } MiB
# $sign is a character in quotes, its code such as U+00A0, or both.
notation-where = { $kind ->
       *[character] the { $sign }
        [code] the sign { $sign }
        [end] the end
    } at character { $column }{ $line ->
        [0] {""}
       *[other] {" "}of line { $line }
    }
notation-cause = { $cause ->
       *[not-a-move] { $place } is not a move
        [stray] { $place } belongs to no move
        [double-prime] { $place } makes a double prime, which has no agreed meaning
        [no-count] { $place } has no whole number after it
        [unclosed] { $place } is never closed
        [unopened] { $place } closes nothing that is open
        [stray-colon] { $place } fits neither a commutator nor a conjugate
        [empty-part] { $place } needs moves on both sides
        [hyphens] { $place } could mean counterclockwise or only part two moves
        [repeat-or-rotation] { $place } could mean a repeat or a rotation
        [unclear-layers] { $place } means different layers in different notations
        [too-deep] { $place } nests deeper than the limit of { $most } brackets
        [too-many-moves] { $place } goes past the limit of { $most } moves
    }
typed-read-back = Top row { $top }. Middle row { $middle }. Bottom row { $bottom }.
typed-usual-letters = U is white, R red, F green, D yellow, L orange and B blue
typed-symbol-is = { $symbol } is { $colour }
typed-legend = The usual colours are assumed: { $pairs }.
typed-no-faces = Name faces by the letters U, R, F, D, L and B.
typed-no-order = { $text } is no order of faces. Give each of U, R, F, D, L and B once, as in ULFRBD.
typed-name-each-face = Each of the six faces must be named once.
typed-faces-missing = Missing: { $missing }.
typed-faces-doubled = Named twice: { $doubled }.
layout-net-rows = the rows of the net run together
layout-in-order = faces in the order { $order }
layout-side-by-side = faces side by side in the order { $order }
layout-in-columns = faces in columns in the order { $order }
layout-or-as = { $one } or as { $other }
typed-several-layouts = These stickers make different cubes, read as { $ways }.
    .command-line = Say which with --order: the faces' letters, as in --order ULFRBD, or --order net.
layout-net = a net with its faces in the order { $order }
layout-rings-from-corner = faces without centres in the order { $order }, each clockwise from the top left
layout-rings-from-edge = faces without centres in the order { $order }, each clockwise from the top middle
layout-rows-without-centres = faces without centres in the order { $order }, each row by row
typed-usual-centres-assumed = With no centres given, white is taken to be on top and green in front.
typed-ordered-centres-assumed = With no centres given, the first face's is taken to be the lowest symbol, and so on.
layout-last-layer-rows = the last layer alone, the top face and then the top rows of { $order }
layout-last-layer-from-above = the last layer alone, as seen from above
typed-front-centre-assumed = The front centre is assumed. If yours differs, finish with a turn of the top face.
typed-read-as-pieces = Read as a list of the pieces in the places { $order }.
typed-piece-miscount = This list of pieces has { $edges } edges and { $corners } corners. Give 12 edges and then 8 corners.
typed-unknowns-filled-in = { $count ->
        [one] The sticker marked ? was worked out from the others.
       *[other] The { $count } stickers marked ? were worked out from the others.
    }
typed-unknowns-undecided = Several cubes fit, since the other stickers don't decide all those marked ?. Fill in some of them.
typed-unknowns-unfit = No colours for the stickers marked ? make real pieces, so one of the others is wrong. Check those, or fill in every sticker to be shown the fault.
typed-other-size = This has { $count } stickers, as a { $size }x{ $size }x{ $size } cube has. Only the 3x3x3 can be solved here: give its 54 stickers.
typed-left-out = Left out, as no part of the cube: { $line }.
typed-read-as = Read as { $how }.
typed-stands-in = { $symbol } stands in for { $colour }, and is drawn as { $letter }.
typed-mirror-image = These colours are the usual cube's mirror image. If yours is a usual cube, it was read as in a mirror and moves for it would be wrong.
typed-named-by-centres = The letters don't match the centres, so each sticker is named after its centre.
typed-stray = { $symbol } (sticker { $number })
typed-too-many-symbols = A cube has six colours, but this has { $count } symbols. Check { $strays }: there are too few of { $short }.
target-unreachable = No turns can reach that target. { $fault }
target-from-solved = No cube was given, so the moves start from a solved one.
target-note = The target: { $note }
target-other-centres = The target's centres ({ $centres }) are not this cube's ({ $held }) however it is held. Give the target in face letters, or in this cube's colours.
target-unreadable = The target must be a cube, moves, or one of { $names }. { $failure }
typed-moves-for-cube = { $text } is too short for a cube, which has 54 stickers.
    .command-line = If these are moves, put --scramble before them.
typed-no-such-file = { $text } is neither a cube nor the name of a file that exists.
typed-nothing-found = No cube was found in { $text }. Give 54 stickers as face letters, colours or any six symbols, the faces in the order U R F D L B and each row by row.
typed-not-six-kinds = These 54 stickers are not of six kinds, or other text stands between them. Use one symbol for each colour, and take out the rest.
typed-several-cubes = This has the stickers of { $count } cubes.
    .command-line = { one-cube-a-line }
typed-miscount = This has { $count } stickers, but a cube has 54.
typed-odd-line = Line or argument { $line } has { $count }.
typed-count-of = { $count } of { $symbol }
typed-uneven = There should be 9 of each colour, not { $counts }.
typed-give-all-faces = Give all six faces, nine stickers each.
typed-face-has = the { $face } face has { $count }
typed-uneven-faces = Each face needs 9 stickers, but { $faces }.
typed-no-cube = No cube was given.
    .command-line = Give its 54 stickers as arguments, in --file FILE or on standard input, or the moves that scrambled it as --scramble MOVES.

## Typing a cube face by face

interview-welcome =
    Hold the cube any way you like, and remember this as the start.
    For each face, type its nine colours, row by row from the top left:
    as names, or as the letters W, Y, R, O, G and B.
    Type { word-undo } to go back a face. You can also paste a whole cube on one line.
interview-front = Begin with the face that is towards you.
interview-right = Keep the top on top, and turn the whole cube so that the right face comes to the front.
interview-same-way = Turn the whole cube the same way again.
interview-top = Turn it that way once more, back to the start. Then tip the top towards you.
interview-bottom = Tip it back to the start, and on the same way until the bottom faces you.
interview-from-start = { $face ->
        [front] Hold the cube as at the start.
        [top] Hold the cube as at the start, and tip the top towards you.
        [bottom] Hold the cube as at the start, and tip the bottom towards you.
       *[other] Hold the cube as at the start, and turn it, top on top, until the { face } face is in front.
    }
interview-face-number = Face { $number } of 6.
interview-prompt = The { $face } face
interview-ended = The input ended before the { $face } face. Start again, or give the cube as an argument.
interview-miscount = A face has 9 stickers, and that was { $count }. Please type it again.
typed-surplus = That makes { $count } kinds of sticker, and a cube has six. Check { $strays }.
typed-word-on-face = { $word } on the { $face } face
interview-other-words = Type this face in the same words as the others, or just the same again to keep it.
interview-review = Press Enter to go on, or name a face to correct it
interview-faces = The faces are front, right, back, left, top and bottom.
interview-you-typed = You typed:
