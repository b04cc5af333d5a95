## The timer

timer-waiting = I am working out a scramble.
timer-how-to-scramble = Scramble a solved cube, held with { $top } on top and { $front } in front.
timer-how-to-start = Hold Space and let go to start.
    .page-instead = Hold the clock or Space, and let go to start.
timer-how-to-inspect = Press Space to begin the inspection.
    .page-instead = Tap the clock or press Space to begin the inspection.
timer-hold-longer = Let go only when the clock is green.
timer-inspect = Inspect the cube.
timer-call = { $seconds } seconds.
timer-solve = Go!
timer-how-to-stop = Press Space when it is solved.
    .page-instead = Tap anywhere or press a key when it is solved.
timer-running = The clock is still running.
timer-unfinished = This attempt was not finished, and is not kept.
timer-result = Your time is { $outcome }.
timer-dnf = That is a DNF, after { $time }.
timer-best-yet = That is your best yet!
timer-late = { $is_too_late ->
       *[no] The inspection took 15 seconds or more.
        [yes] The inspection took 17 seconds or more.
    }
timer-removed = The result { $result } is removed.
timer-inspection-switched = { $is_on ->
       *[yes] You now get 15 seconds to inspect the cube.
        [no] The clock now starts with no inspection.
    }

## With the camera

timer-camera-switched = { $is_on ->
       *[yes] The camera now starts and stops the clock.
        [no] The camera is off.
    }
timer-show-scramble = { $is_other ->
       *[no] Show me two sides of the scrambled cube.
        [yes] The cube that I see does not have this scramble yet.
    }
timer-checked = The scramble is right. Your first turn starts the clock.
timer-first-turn-starts = The scramble is right, and your first turn starts the clock.
timer-start-unseen = The cube was turned out of my sight, so I could not start the clock.
timer-stops-by-itself = { $is_lost ->
       *[no] The clock stops when the cube is solved.
        [yes] I have lost track of the turns. When it is solved, show me three sides, or stop the clock yourself.
    }
timer-film-unscrambled = The film never shows two sides of a cube with this scramble.
    .command-line = Give the scramble with --scramble, for a cube held white on top and green in front.
timer-film-unturned = The film shows the scrambled cube, but no turn. Film the whole solve.
timer-film-unsolved = The film ends before the cube is seen solved, so no time is kept. Show three sides at the end.

## Figures and keys

timer-average = Average of { $count }
timer-best = Best
timer-mean = Mean
timer-solved = Solved
timer-latest = Latest: { $latest }
job-start = start
job-stop = stop
job-inspect = inspect
job-give-up = give up
job-cancel = cancel
job-remove = remove
job-new-scramble = new scramble
job-read-out = read out
job-inspection = { $is_on ->
       *[no] use inspection
        [yes] no inspection
    }
job-camera = { $is_on ->
       *[no] use camera
        [yes] no camera
    }

## By lines

timer-scramble = Scramble: { $scramble }
timer-start = Press Enter to start the clock. Or type q to quit, and Enter.
timer-begin-inspection = Press Enter to begin the inspection. Or type q to quit, and Enter.
timer-amend = For the last result, type 2 for a penalty, d for a DNF or u to remove it.
timer-go = Go! Press Enter when it is solved. Or type g to give up, q to quit, and Enter.
timer-no-keyboard = Can't read the keyboard: { $error }.
    .command-line = Use `cubesight practice record` instead.
timer-line-too-long = That line is far too long. The timer takes only Enter, 2, d, g, u and q.
