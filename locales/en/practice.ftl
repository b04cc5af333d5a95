## Practice

practice-name-empty = The name after { $field } is empty. Give one, or leave { $field } out.
practice-name-long = The name after { $field } has over { $most } characters. Give a shorter one.
time-example = Give a time such as 83.4 or 1:23.4.
time-comma = "{ $shown }" could have a decimal comma or a comma between thousands.
time-unreadable = "{ $shown }" is not a time.
time-zero = "{ $shown }" is no time at all.
time-too-long = "{ $shown }" is a day or more, which is too long to keep.
time-below-penalty = { $time } can't include a penalty of 2 seconds. Give the time with the penalty, such as 14.34+.
time-without-point = That was taken as seconds, which makes { $time }. If you meant { $meant }, it needs its point.
    .command-line = To remove this result, run `cubesight practice undo`.
practice-owner-before = { $person }, method { $method }, before learning
practice-owner = { $person }, method { $method }
practice-gave-up = gave up
practice-with-penalty = { $time } with a penalty of { $penalty } seconds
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

## What the camera saw of a solve

practice-moves = { $is_sure ->
       *[yes] Your moves ({ $count }): { $moves }
        [no] I am unsure of these moves ({ $count }): { $moves }
    }
practice-splits = By stage: { $stages }.
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] Cross
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] No result was added.
        [one] 1 result was added.
       *[other] { $count } results were added.
    }
import-known = { $count ->
        [one] 1 was there already.
       *[other] { $count } were there already.
    }
import-skipped = { $count ->
        [one] 1 solve of another puzzle was skipped.
       *[other] { $count } solves of other puzzles were skipped.
    }
import-too-large = { $file } is larger than { $most } MiB, so nothing was added. Export fewer sessions at a time.
import-unknown = { $file } holds no times that I know. Give me csTimer's "Export to file", Twisty Timer's backup, or a CSV that cubesight has exported.
import-bare-export = { $file } looks like Twisty Timer's export for other timers, which names neither the puzzle nor a +2. Export a backup instead.
import-damaged = { $file } can't be read at line { $line }, so nothing was added. { $cause } Mend that line, or export the file again.
import-cut-off = The file ends there, as if it had been cut off.
import-not-json = It stops being JSON at column { $column }.
import-no-puzzles = The list of sessions is damaged, so their puzzles are unknown.
import-no-session = Session { $session } is not a list of solves.
import-no-solve = Solve { $number } of session { $session } has a damaged penalty, time, scramble or date.
import-no-attempt = It is not a result.
import-newer = It is in format { $version }, and this cubesight knows format { $newest }.
import-no-row = It is neither a whole solve nor a part of a comment.
import-row-short = It has too few fields.
import-row-long = It has more fields than the header.
import-open-quote = A cell holds a line end, as when a quotation mark is not closed.
import-no-column = The header lacks the column "{ $column }".
import-bad-puzzle = The puzzle is "{ $value }", but must be a name such as 333.
import-bad-penalty = The penalty is "{ $value }", but must be 0, 1 or 2.
import-bad-milliseconds = The time is "{ $value }", but must be whole milliseconds, under a day and with any penalty.
import-bad-epoch = The date is "{ $value }", but must be whole milliseconds since 1970. A spreadsheet may have rounded it.
import-bad-cell = { $column ->
        [at] The date is "{ $value }", but must be written like 2026-03-31T18:05:00Z.
        [phase] The phase is "{ $value }", but must be "before" or "after".
        [result] The result is "{ $value }", but must be "solved" or "gave-up".
        [seconds] The time is "{ $value }", but must be seconds such as 83.4, under a day and with any penalty.
        [penalty] The penalty is "{ $value }", but must be seconds such as 2.
       *[other] The column "{ $column }" has "{ $value }", but must have a name of 1 to 100 characters.
    }
