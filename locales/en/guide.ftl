## Instructions

# A speech recogniser has to tell these apart (docs/speech.md), so check a change there. espeak-ng's "back" is
# heard as "Mac", and its "bottom face" as "modern face". "Right side up" and "face up" would mean the whole cube.
spoken-face = { $face ->
        [bottom] face at the bottom
       *[other] { face } face
    }
# Follows "Turn the" or "You turned the". Directions are the holder's own: the top and bottom layers go left or right,
# the left and right ones up or down, and the front and rear ones over-left or over-right.
deed = { $layers ->
       *[outer] { $face ->
            [bottom] layer at the bottom
           *[other] { face } layer
        }
        [wide] { $face ->
            [left] two layers on the left
            [right] two layers on the right
           *[other] two layers at the { face }
        }
        [slice] { $face ->
            [top] middle layer under the top face
            [right] middle layer beside the right face
           *[front] middle layer behind the front face
        }
        [whole] whole cube
    } { way }
way = { $way ->
       *[left] to your left
        [right] to your right
        [up] upwards
        [down] downwards
        [over-left] to your left, like a steering wheel
        [over-right] to your right, like a steering wheel
        [twice] twice
    }
turn = Turn the { deed }.
turned = You turned the { deed }.
# In large letters, in place of the notation.
turn-label = { $layers ->
       *[outer] { CAPITAL(face) } layer
        [wide] Two { face } layers
        [slice] Middle layer
        [whole] Whole cube
    } { $way ->
       *[left] left
        [right] right
        [up] up
        [down] down
        [over-left] left
        [over-right] right
        [twice] twice
    }
# One of several that are said in a breath.
turn-beat = { $layers ->
       *[outer] { face }
        [wide] wide { face }
        [slice] middle
        [whole] whole cube
    } { $way ->
       *[left] left
        [right] right
        [up] up
        [down] down
        [over-left] left
        [over-right] right
        [twice] twice
    }
# The notation with a side for each letter: the letters sound alike, and "up" and "down" get lost.
turn-terse = { $layers ->
       *[outer] { CAPITAL(terse-side) }
        [wide] Wide { terse-side }
        [slice] { $face ->
            [bottom] Equator slice
            [left] Middle slice
           *[front] Standing slice
        }
    }{ $quarters ->
       *[1] {""}
        [2] , twice
        [3] , prime
    }.
terse-side = { $face ->
        [back] rear face
       *[other] { face }
    }
motion = { $way ->
       *[left] Its front row goes to your left.
        [right] Its front row goes to your right.
        [up] Its front column goes up.
        [down] Its front column goes down.
        [over-right] Its top row goes to your right.
        [over-left] Its top row goes to your left.
        [twice] That is two quarter turns, both the same way.
    }
layer-by-colour = That is the layer with the { $centre } centre.
two-steps = Do it in two steps: a quarter turn { way }, and then another.
comes-to-top = { $face ->
        [top] The top stays on top
       *[other] The { spoken-face } comes to the top
    }
comes-to-front = { $face ->
        [front] the front stays in front
       *[other] the { spoken-face } comes to the front
    }
keep-holding = Keep holding it as it is, with the { $top } centre on top and the { $front } centre facing you.
regrip = Turn the whole cube: the { $top } centre on top and the { $front } centre facing you.
regrip-terse = { CAPITAL($top) } on top, { $front } facing you.
regrip-motion = { $top }, and { $front }.
stage-opening = { $stage }.
already-solved = The cube is already solved.
stage-done-already = { $stage }. That is done already.
read-out-pattern = The cube should now show the pattern.
read-out-solved = That was the last turn. The cube should now be solved.
read-out-solved-terse = Done.
stage-heading = Stage { $number } of { $count }: { $name }
looks-worse = The cube will look worse before it looks better.
sequence-called = { $prime ->
        [yes] This is the sequence called { $name } prime.
       *[no] This is the sequence called { $name }.
    }
damage-parts-unfit = its parts don't fit together

## The guide

pace-paused = Paused. Press P to go on by the clock.
    .page-instead = Paused.
pace = { $seconds ->
        [one] A move every second.
       *[other] A move every { $seconds } seconds.
    }
guide-help = Space is next, B back, R repeat, S slower, W where are we, G the grip, F the front face, P play or pause, plus faster, L for lost, and Q quit.
guide-ready = Ready? Press Space to begin.
    .page-instead = Tap Ready to begin.
guide-or-hold-it = Or just hold the cube that way, where I can see it.
guide-matches = Does your cube match? If so, press Space.
    .page-instead = Does your cube match?
guide-else-look = If not, press L, and I will look at it with the camera.
    .page-instead = If not, choose I'm lost in the menu, and I will look at it with the camera.
guide-else-scan = If it differs, these moves won't solve it: press Q, and scan it afresh.
    .command-line = The command is `cubesight scan`.
guide-far-row = The row on top that is furthest from you should be { $row }.
guide-count = { $count }.
guide-slower = Slower, with more words for each move. Plus goes back to the usual pace.
    .page-instead = Slower, with more words for each move.
guide-usual-pace = Back to the usual pace.
guide-one-moment = One moment. I am working out the next move.
guide-new-plan-starts = These moves start from here, so we can't go further back.
guide-by-macro = One macro at a time.
guide-by-move = One move at a time.
guide-first-step = This is the first step.
guide-back-one-move = Back one move. If you have made it, undo it: { $undo } Now again.
guide-back-one-step = Back one step.
job-back = back
job-pause = pause
    .page-instead = stop the clock
job-play = play
    .page-instead = go on by the clock
key-space = Space
job-next = next
job-grip = grip
    .page-instead = how do I hold it?
job-front-face = front face
    .page-instead = what should the front look like?
job-slower = slower
job-faster = faster
job-where = where are we?
job-ready = ready
job-matches = it matches
job-skip-check = skip the check
job-move-or-macro = move or macro
    .page-instead = switch between single moves and whole sequences
guide-front-face = The front face should now be, from the left: top row { $top }; middle row { $middle }; bottom row { $bottom }.
guide-solved = Solved! { $moves } in { $time }.
guide-should-be-solved = That was the last move. The cube should now be solved.
guide-tally = { $moves } in { $time }.
guide-done = Done: { $moves } in { $time }.
guide-last-move = That was the last move.
minutes = { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
seconds = { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }

## The coach

coach-lost = I have lost track of the cube.
coach-stop-turning = Stop turning its layers.
coach-taken-back = Oops, that undid what you had just turned.
coach-go-back = Let's go back.
coach-new-grip = As you hold it now:
coach-hidden-turn = I can't see that turn. Afterwards, turn the whole cube to show me { $side }.
coach-should-be-it = That should be it.
coach-one-more-side = To be sure, turn it on the same way to show me another side.
coach-some-wrong-turn = Oops, that was not the turn I asked for.
coach-unsure = I am not sure what was turned.
coach-slip = Oops, wrong turn, but no harm done.
coach-earlier-slip = Oops, an earlier turn went wrong, but no harm done.
coach-unknown-slip = Oops, a turn went wrong somewhere, but no harm done.
coach-skipped = Oops, a move was skipped.
coach-misled = Sorry, my mistake. You did as I said, but I had your left and right wrong.
coach-undone = Good, that is undone.
coach-other-cube = These moves are not for that cube.
coach-rest-of-move = Not quite done. Here is the rest.
coach-way-back = Here is the way back.
coach-new-solution = Here is a new solution.
coach-back-to-before = Back to before the wrong turn.
coach-when-done = When you have done that:
coach-checking = Before we go on, let me check the cube.
coach-hold-up = Hold it up to the camera, with your fingers at its sides.
coach-as-left = The cube is as you left it.
coach-turned-since = The cube has been turned since you left, so we go on from how it is now.
coach-found = I have it again.
coach-out-of-sight = I can't see the cube. { coach-hold-up }
coach-still-due = From what I see, this move is still needed.
coach-if-made = If you have made the move, turn the whole cube to show me { $side }.
side-wanted = { $side ->
       *[any] another side
        [left] its left side
        [right] its right side
        [top] its top
        [bottom] its bottom
    }
coach-show-side = Turn the whole cube to show me { $side }.
coach-scan-again = Let's scan the cube as it is now.
coach-back-to-guide = Back to the guide.
job-lost = I'm lost

## Following

follow-go-ahead = Turn the cube as you like. I am writing it down.
follow-why-another-side = Then I can be sure of the last turn. Or press Enter again to finish now.
follow-summary = { $count ->
        [0] No turn was seen.
        [one] 1 move, named with the { $top } centre on top and the { $front } centre in front:
       *[other] { $count } moves, named with the { $top } centre on top and the { $front } centre in front:
    }
follow-no-cube = The cube was never found. It has to be in plain view, and at least a tenth of the picture wide.
follow-other-cube = The cube that is first seen, at { $seconds } s, is not the one that was given. Check the starting cube, or scan it again.
follow-cut = The film jumps at { $seconds } s, and the cube is no longer the same. The moves up to there are given. Follow each part by itself.
follow-out-of-sight = The cube went out of sight at { $seconds } s, and may have been turned unseen. Keep it in view to the end.
follow-lost = From about { $seconds } s the stickers no longer fit the moves, so those up to there are given. Turn more slowly, or show two faces at once.
follow-last-turn-unclear = The last turn could not be seen well. Show another side of the cube at the end.
