## The start screen

start-headline = What would you like to do?
menu-choice = { $key }: { $title }.
start-solve = Solve my cube
start-solve-note = Show it to the camera, and follow one move at a time.
start-carry-on = { $is_latest ->
       *[yes] Carry on
        [no] Carry on with an earlier cube
    }
start-left-guide = { $done } of { $all } moves are done.
start-left-cube = { $is_solvable ->
       *[yes] The whole cube is known.
        [no] The cube has yet to be put right.
    }
start-left-faces = { $count } of 6 faces are known.
start-left-lesson = A lesson is under way.
start-learn = Learn to solve it
start-learn-note = Try each stage yourself, with hints when you ask.
start-drill = Drill
start-drill-note = Try the case that you miss most.
start-timer = Time my solves
start-timer-note = Scrambles, a clock and your averages, by key or by camera.
start-paint = Paint my cube
start-paint-note = Give its colours yourself, with no camera.
start-calibrate = Calibrate
start-calibrate-note = Teach me a cube with unusual colours.
start-camera = Change the camera
start-camera-named = In use: { $name }.
start-any-camera = In use: the first of { $count } that works.
start-no-camera = None was found.
start-voice = { $is_on ->
       *[yes] Switch the voice off
        [no] Switch the voice on
    }
start-voice-note = Voice: { $voice }.
start-language = Change the language
start-unattended = The start screen needs a person, at a display or a terminal.
    .command-line = For a script, see `cubesight --help`.
job-choose = choose
job-take-choice = do it
job-start-screen = start screen

## Checking and painting the cube

review-check = Is this your cube? To correct a sticker, click it or press C. Otherwise I will go on in a moment.
    .page-instead = Is this your cube? To correct a sticker, tap it. Otherwise I will go on in a moment.
check-headline = Is this your cube?
check-detail = To correct a sticker, tap it.
job-go-on = go on
job-paint = paint by hand
job-rub-out = rub out
job-turn-face = turn this face
job-use-camera = use the camera
paint-sticker = What colour is the { $cell } sticker of the { $face } face?
paint-given = { CAPITAL($colour) }.
paint-next = Now the { $cell }.
paint-face-turned = This face's colours have gone a quarter turn clockwise.
paint-whole = The cube is whole. Press Enter to go on.
    .page-instead = The cube is whole, so you can go on.
paint-unreal = No real cube has these colours.
paint-instead = To give the colours yourself, press P.

## Putting a cube right

job-scan-again = scan again
cure-then-show = Then show me the { $centre } face.
cure-then-press = Then press Enter.
    .page-instead = Then tap Done.
cure-show-or-press = Show me the { $centre } face, so that I can check it. Or press Enter again to go on unchecked.
    .page-instead = Show me the { $centre } face, so that I can check it. Or tap Done again to go on unchecked.
cure-done = Good. Now the cube can be solved.
cure-one-more = Good. There is one more thing.
cure-not-yet = That isn't right yet.
cure-rescan = Let's look at the whole cube again.

## The end

job-another-cube = another cube
another-cube = For another cube, press A.
    .page-instead = {""}
journey-stopped = Stopped. Nothing is lost.
    .command-line = To carry on, run `cubesight`.

## Carrying on

resume-earlier = An earlier cube is unfinished too.
    .command-line = To go on with that one: cubesight guide --resume={ $number }
place-not-yet = The cube that was left has no solution yet.
    .command-line = To carry on with it, run `cubesight`.
place-too-few = { $count ->
        [one] There is only one unfinished guide.
       *[other] There are only { $count } unfinished guides.
    }
