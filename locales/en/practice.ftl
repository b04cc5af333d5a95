## Practice

practice-name-empty = The name after { $field } is empty. Give one, or leave { $field } out.
practice-name-long = The name after { $field } has over { $most } characters. Give a shorter one.
time-example = Give a time such as 83.4 or 1:23.4.
time-comma = "{ $shown }" could have a decimal comma or a comma between thousands.
time-unreadable = "{ $shown }" is not a time.
time-zero = "{ $shown }" is no time at all.
time-too-long = "{ $shown }" is a day or more, which is too long to keep.
practice-owner-before = { $person }, method { $method }, before learning
practice-owner = { $person }, method { $method }
practice-gave-up = gave up
practice-solved-of = Solved { $solved } of { $all }.
practice-best-and-mean = Best { $best }, mean { $mean }.
practice-no-average = none (gave up more than once)
practice-average = Average of { $count }: latest { $latest }, best { $best }.
practice-chart-gave-up = { $number }    gave up
practice-attempt = Attempt { $number }: { $outcome }.
practice-share-solved = { $solved } of { $all } solved
practice-mean-of = mean { $mean } ({ $solved })
practice-gain = That is { $change }.
practice-comparison = { $owner }: before, { $before }; after, { $after }.
practice-mean-gain = With method { $method }, { $people } people are on average { $change }.
practice-slower = { $time } slower
practice-faster = { $time } faster
practice-gave-up-after = gave up after { $time }
practice-not-kept = This result was not kept, so note it down: { $outcome }. { $message }
practice-kept = Kept for { $owner }: { $outcome }.
practice-nothing-to-remove = There is no such result to remove.
    .command-line = Check --person against `cubesight practice stats`.
practice-removed = Removed for { $owner }: { $outcome }.
practice-before-against-after = Before against after
practice-no-results = There are no results yet.
    .command-line = Run `cubesight practice` to time a solve.
practice-none-fits = No result fits these flags. Leave them out to see all.
export-onto-store = { $file } is where the results are kept. Export to another file.
export-written = { $count ->
        [one] Wrote 1 result to { $file }.
       *[other] Wrote { $count } results to { $file }.
    }
timer-how-to-scramble = Scramble a solved cube, held with white on top and green in front.
timer-scramble = Scramble: { $scramble }
timer-start-or-undo = Press Enter to start the clock. Or type u to remove the last result, q to quit, and Enter.
timer-start = Press Enter to start the clock. Or type q to quit, and Enter.
timer-go = Go! Press Enter when it is solved. Or type g to give up, q to quit, and Enter.
timer-unfinished = This attempt was not finished, and is not kept.
timer-running = The clock is still running.
timer-no-keyboard = Can't read the keyboard: { $error }.
    .command-line = Use `cubesight practice record` instead.
timer-line-too-long = That line is far too long. The timer takes only Enter, g, u and q.
