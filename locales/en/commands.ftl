## The command line

label-unsure = Not sure:
label-error = error:
output-failed = Can't write the result: { $error }. Send the output somewhere else.
profile-done-without = The built-in colours are used instead.
no-such-colour = This cube has no colour "{ $wanted }".
    .command-line = Give --first-colour { $known }.
scan-file-unsettled = The scan in { $name } did not settle which cube it is.
    .command-line = Finish it with `cubesight scan { $file }` and more photos, or with --camera.
source-arguments = the arguments
source-standard-input = standard input
typed-is-picture = There is a picture in { $name }, not text.
    .command-line = Read photos with `cubesight scan`.
typed-is-video = There is a video in { $name }, not text.
    .command-line = Save it, and give a file to `cubesight scan`.
source-unreadable = Can't read { $name }: { $error }. Give the cube another way.
cube-file-unreadable = Can't read { $path }: { $cause }. Name a text file that holds the cube.
cause-folder = it is a folder
cause-no-such-file = there is no such file
batch-line-too-long = The line is longer than { $most } MiB. Put each cube on a line of its own.
batch-no-threads = Can't start { $workers } threads: { $error }. Lower --threads.
batch-worker-failed = A worker thread failed. Please report this.
resume-with-cube = --resume goes on with the last cube. Leave out one of the two.
resume-is-possible = There is an unfinished guide, which `cubesight guide --resume` goes on with.
recording-ended = The recording ended before the last move was seen. Next was: { $next }
guide-stopped = Stopped.
    .command-line = To go on from here: cubesight guide --resume
scan-kept-good-one = { $path } holds a good scan, so it was kept and this one is not saved.
    .command-line = Choose another name, or add --force to replace it.
scan-saved = The scan is saved in { $path }.
scan-pictures-saved = Pictures of the reading are saved in { $folder }.
man-written = Wrote { $count } pages to { $folder }.
man-no-such-command = There is no command "{ $name }". `cubesight --help` lists them.

## Solutions in print

lesson-done = already done
lesson-hold = Hold { $top } on top and { $front } in front.
lesson-regrip = Hold { $top } on top and { $front } in front ({ $rotations }).
lesson-macro = Macro { $name }:
lesson-looks-worse = The cube looks worse for now. Keep going: a later step mends it.
report-solved = This cube is solved.
report-solvable = This cube can be solved.
report-facelets = Facelets: { $facelets }
report-impossible = This cube can't be solved.
report-see-brackets = Look at the stickers in brackets.
report-once-mended = Once it is mended:
report-shows-pattern = The cube shows the pattern: no turns are needed.
report-no-turns = The cube is solved: no turns are needed.
report-length = { $pattern ->
        [yes] The pattern in { moves }
       *[no] Solved in { moves }
    }{ $proof ->
        [proved] , the fewest possible:
        [unproved] , the best so far and not proved shortest:
       *[none] :
    }
report-quarter-turns = Quarter turns, if a half turn counts as two: { $count }
report-alternatives = Other solutions, the shortest first:
report-directions = Keep it so. Left, right, up and down are your own.
batch-no-turns = No turns are needed.
batch-unproved = Not proved shortest.
labelled = { $label }: { $text }
