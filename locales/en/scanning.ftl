## Calibrating

light-dark = The pictures are dark. Add light, or face a window.
light-burns = The light burns out { $colour }. Move back from the lamp, or use a lighter background.
light-warm = The light is very warm, which makes white look like yellow.
light-cold = The light is very cold, which makes red and orange dull.
light-green = The light is greenish.
light-use-daylight = Daylight or a neutral lamp is better.
light-uneven = Stickers of one colour differ a lot. Look out for glare and shadows.
light-close-colours = Scans may ask twice about { $one } and { $other }. Bright, even daylight parts them best.
light-good = The light is good.
calibrate-faces-missing = Only { $seen } of the six faces were seen. Show the one with the { $colour } centre next.
calibrate-names-exchanged = The face given as { $one } looks { $other }, and the other way round. They are kept as you named them.
    .command-line = If that was a slip, calibrate again with --colours in the order in which the centres are shown.
calibrate-names-guessed = Some colours are unusual, and their names are guesses.
    .command-line = Give your own with --colours.
calibrate-readable = The cube can now be read.
calibrate-too-close = The cube can't be read yet: { $one } and { $other } are too close in this light. Try again in even daylight.
calibrate-unreadable = The colours are far enough apart, but these pictures don't settle the cube. { $why }
profile-scatter = scatter { $scatter }
profile-closest = The closest colours are { $one } and { $other }, { $distance } apart (15 or more is easy to tell).
profile-opposites = Opposite centres: { $top } and { $bottom }, { $front } and { $back }, { $right } and { $left }.
calibrate-saved-aloud = The colours are saved.
calibrate-use-it = Use it with `cubesight scan --profile { $name }`.
calibrate-in-use = Scans use it from now on.
calibrate-saved = Saved as { $path }.
calibrate-six-names = --colours needs six names, but has { $count }. For example: { $example }

## What the pictures say

faces-with-centres = { $count ->
        [one] the face with the { $centres } centre
       *[other] the faces with the { $centres } centres
    }
reading-no-face = No face of a cube was found. Show all six faces, whole and well lit.
reading-faces-missing = { $seen ->
        [one] Only 1 of the six faces was seen.
       *[other] Only { $seen } of the six faces were seen.
    } Show { $faces } as well.
reading-ambiguous = These six faces fit { $count } different cubes, as happens after only a few turns. Add a picture that shows three faces at once.
    .command-line = Or give the photos' order with --order.
reading-fits-mirrored = As mirror images the pictures would fit too.
    .command-line = If they are, add --mirror yes.
reading-fits-part-mirrored = If some of these photos are selfies and others not, they show another cube. In that case take all six with one camera.
reading-alike = In this light { $one } and { $other } are hard to tell apart. Show { $again } again, in even light without glare.
reading-unclear = A sticker is hidden or doesn't fit the others. Show { $again } again, clear of fingers and glare.
reading-mismatch = These faces don't make one cube. Either a layer was turned between the pictures, they show two cubes, or a face was misread. Show { $again } again, or start over without turning any layer.
reading-other-order = In the order given this cube can't be solved, but in another it can.
    .command-line = Check that the photos come as --order says, each upright as in the net.
reading-no-order = The order of the faces can't be followed. It needs the six one by one, or two upright pictures of opposite corners.
    .command-line = For corners, --order names the three faces of each, and first the one above or below the other two. Or leave it out, and hold the cube as the answer says.
sticker-overruled = The { $cell } sticker of the { $centre } face looks { $looks }, but the other stickers leave only { $colour } for it.
reading-overruled = A layer may have been turned between the pictures. If none was, show { $again } again, clear of fingers and glare.
reading-check-sticker = Check it before you start.
reading-turned = A layer was turned between the pictures: the { $centre } face was seen with one row changed. Scan again without turning any layer.
reading-stranger = A picture shows a face that this cube doesn't have. It may be of another cube. Leave it out, or scan again with one cube in view.
reading-two-cubes = The pictures show two different cubes. Scan one at a time, without turning any layer.
reading-some-mirrored = These faces make a solvable cube only if some pictures are mirror images and others not. Take all six with the same camera.
    .command-line = If none is mirrored, add --mirror no to learn what is wrong with the cube.
reading-mirror-unknown = The pictures don't tell whether they are mirror images, and that makes different cubes.
    .command-line = Add --mirror no, or --mirror yes if they are.
reading-poor-light = The light spoils the picture of the { $centre } face.
hold-cube = Hold the cube with the { $top } centre on top and the { $front } centre facing you.
ask-sticker = What colour is the top left sticker of the face towards you?
ask-row = What colours are in the top row of the face towards you, from left to right?
ask-two-rows = From left to right, what colours are in the top face's nearest row, and then in the top row of the face towards you?
ask-ring = Going from left to right, what colours are in the top rows of the left face, the face towards you, the right face and the rear face, each seen from outside?
answer-rows = { $rows }; then { $next }
input-left-out = Left out: { $failure }
reading-mirrored = The pictures are mirror images. The cube below is the real one.
reading-japanese = This cube has the Japanese colour scheme, with { $blue } opposite { $white }.
reading-against-order = The photos are not in the order given by --order, which was ignored.
reading-unusual-colours = This cube has unusual colours, here called { $guesses }. The pictures were taken not to be mirror images, unless you said so.
    .command-line = To give the colours your own names and have them remembered, run `cubesight calibrate --colours` with all six.
reading-second-cube = A second cube was in view. The one that looked larger was read.
reading-so-far = The faces read so far, each as it was shown:
picture-other-size = { $name } shows a { $n }x{ $n } cube, and only a 3x3 can be read.
picture-too-dark = { $name } is too dark.
picture-burnt = { $name } is overexposed.
picture-cut-off = In { $name } the face is cut off at the { picture-edge }.
picture-edge = { $edge ->
       *[left] left
        [right] right
        [top] top
        [bottom] bottom
    }
pictures-of-two-cubes = One is in { $first }, and the other in { $second }.
picture-no-face = No face was found in { $name }.
picture-stray = { $name } does not fit the other pictures.
pictures-same-face = { $files } show the same face, the { $colour } one.
picture-to-take-again = The first to take again is { $files }.
look-faces = { $count ->
        [one] 1 face
       *[other] { $count } faces
    }
look-other-size = This looks like a { $size }x{ $size } cube, and cubesight reads only the 3x3.
look-too-dark = No face was found: the picture is too dark. Add light.
look-cut-off = The face is cut off at the { picture-edge } of the picture.
look-no-face = No face was found. Show a whole face, sharp and well lit.

## Scanning

solving = Looking for a short solution.
job-take-best = take the best so far
key-enter = Enter
job-finish = finish
job-repeat = repeat
job-quit = quit
caption-faces = { $count } of 6 faces
caption-done = { $start } of { $all } done
caption-move = Move { $end } of { $all }
caption-moves = Moves { $first } to { $end } of { $all }
scan-got = Got { $centres }.
scan-have-that = I have that one.
calibrate-show-face = Show me the { $next } face.
calibrate-show-another = Show me another face. { $left } to go.
calibrate-got-face = Got it.
calibrate-looks-like = This looks like the { $earlier } face, which I have. If it is another, press Enter.
    .page-instead = This looks like the { $earlier } face, which I have. If it is another, tap Take it anyway.
calibrate-looks-known = I have a face like this one. If it is another, press Enter.
    .page-instead = I have a face like this one. If it is another, tap Take it anyway.
calibrate-by-centre = That is the face with that colour at its centre.
scan-whole-cube = Got the whole cube.
scan-impossible = No turns can solve this cube.
calibrate-all-colours = Got all six colours.
scan-have-this = I have this one already.
scan-forgot = Forgot { $centre }.
scan-starting-over = Starting over.
key-arrows = Arrows
job-choose-sticker = choose a sticker
job-its-colour = its colour
job-done = done
job-correct = correct a sticker
job-undo-face = undo a face
job-start-over = start over
scan-key-for-answer = { $key } for { $answer }
scan-press = Press { $keys }.
    .page-instead = {""}
scan-or-answer = Or answer this. { $question } { $keys }
scan-press-colour = Choose its true colour, or press that colour's letter.
    .page-instead = Choose its true colour.
scan-now = Now { $colour }.
face-cell = { $cell ->
       *[1] top left
        [2] top
        [3] top right
        [4] left
        [5] centre
        [6] right
        [7] bottom left
        [8] bottom
        [9] bottom right
    }
scan-sticker-is = The { $cell } sticker of the { $face } face is { $colour }.
# The holder faces the camera, so their left is the picture's right.
hint-cut-off = { $edge ->
       *[left] Move the cube to your left.
        [right] Move the cube to your right.
        [top] Lower the cube.
        [bottom] Raise the cube.
    }
scan-by-centre = A face goes by the colour of its centre.
scan-show-any = Show me any face of the cube.
scan-hold-by-sides = Hold it by its sides, about a forearm's length from the camera.
scan-show-face = Show the { $centre } face.
scan-still-missing = Still missing: { $centres }.
scan-any-order = Show them in any order.
scan-alike = It is hard to tell { $one } from { $other }. More light helps.
scan-mismatch = The faces don't fit together. A layer may have been turned.
scan-turned = A layer was turned. I have kept the faces that it left alone.
scan-overruled = Keep your fingers off it, and tilt it out of any glare.
scan-second-cube = I see a second cube. I will read the one that looks larger.
scan-two-cubes = I have seen two different cubes. Show only one.
scan-mirror-unknown = From these colours I can't tell whether the camera gives mirror images.
scan-colours-remembered = This cube's colours are remembered in { $path }.
ask-colour-name = One of this cube's colours is unusual. It looks { $guess } to me. What do you call it?
ask-remember = Shall I remember this cube's colours for later scans?
answer-yes = yes
answer-no = no
job-skip-question = skip
job-take-anyway = take it anyway
scan-unclear = A sticker was hard to read. Keep your fingers off it, and tilt it out of any glare.
scan-show-again = Show the { $centre } face again.
scan-show-together = Show the { $centres } faces together.
scan-several-cubes = These six faces fit more than one cube. Point the edge between those two at the camera, or spin the cube slowly.
hint-no-face = I can't see a face. Hold the cube straight in front of the camera, a forearm away.
hint-dark = It is too dark. Turn on a light, or face one.
hint-burnt = The light burns out the colours. Move back from the lamp, or tilt the cube.
hint-backlit = The window is behind the cube. Turn so that it is beside you, or switch off a lamp that is in view.
hint-other-size = That looks like a { $n } by { $n } cube. I can only read a 3 by 3.
hint-closer = Bring the cube closer to the camera.
hint-farther = Move the cube away from the camera.
hint-glare = There is glare. Tilt the cube a little.
hint-fingers = Keep your fingers off the face.
hint-hold-still = Hold still.
scan-spin = Spin the cube so that its right side points at the camera.
scan-tip = Tip the cube so that its top points at the camera.
scan-turn-round-far = Turn the cube round, so that its far side points at the camera.
scan-turn-round = Turn the cube round, so that the side facing you points at the camera.
