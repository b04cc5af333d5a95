## Sequences

sequence-title = { $name } ({ $nickname })
own-unknown = The { $method } method has no sequence called "{ $name }".
    .command-line = `cubesight explain --method { $method }` lists them.
own-too-long = The sequence for "{ $name }" has more than { $most } moves. Give a shorter one.
own-wrong = These moves don't do the job of { $name }.
own-is-for = They are for { $other }.
own-does = This is what they do:
sequence-built = { $name }: { $purpose }
lesson-two-counts = Step by step these are { $by_steps } moves, which the guide leads through. Where a step begins with the face that the last ended on, the two turns can be joined, which leaves { $joined }.

## The files

sequences-refused = { $name } can't be used. { $cause }
sequences-syntax = It has a mistake: { $cause }. Write a line such as "OLL 27" = "R U R' U R U2 R'".
sequences-newer = It is of version { $version }, and this cubesight reads version { $newest }. Update cubesight.
sequences-no-method = "{ $key }" is under no method. Begin with a line such as { $methods }.
sequences-no-text = Put the moves for "{ $case }" in double quotes.
sequences-in-case = For "{ $case }": { $why }
lessons-newer = { $name } is a record of lessons of version { $version }, but this cubesight reads up to version { $newest }. It was left untouched. Update cubesight.
lessons-damaged = { $name } is not a whole record of lessons: { $cause }. It was left untouched. Mend it, or remove it to begin afresh.
lessons-too-large = { $path } is larger than { $most } KiB. Mend or remove it.
lessons-unwritable = Can't keep what you have learnt in { $path }: { $error }. Check that folder, and the free space.

## A lesson

learn-centres = The piece in the middle of a face is its centre.
learn-centres-more = Centres never change places. So a centre tells you which colour its whole face must become.
learn-edges = A piece with two colours is an edge.
learn-edges-more = There are twelve. Each belongs between the two centres that have its colours.
learn-corners = A piece with three colours is a corner.
learn-corners-more = There are eight. Each belongs between its three centres. You never move one sticker alone, but always a whole piece.
learn-goal = That is the goal in the picture. The grey stickers can be any colour.{ $is_turned ->
        [yes] {" "}The picture is turned over, so that you can see it.
       *[no] {""}
    }
learn-the-piece = the { $piece }
learn-find = { $count ->
        [one] Find { $pieces }. It is marked, and so is its place.
       *[other] Find { $pieces }. They are marked, and so are their places.
    }
learn-find-many = Look at the pieces that are in colour.
learn-sequence = A sequence to learn: { $name }.
learn-beat = { CAPITAL($turns) }.
learn-only-watch = Just watch for now.
learn-try = { $is_watched ->
       *[yes] Try it yourself, in any way that you like. I am watching, and will give a hint when you ask.
        [no] Ask for hints, or do it your own way and then tell me.
    }
learn-use = Use { $name }.
learn-no-sequence = { $count ->
        [one] One turn does it.
       *[other] That takes { $count } turns, and no sequence.
    }
learn-piece-done = Good. On to the next piece.
learn-stage-done = { $is_unaided ->
        [yes] Well done, and all by yourself!
       *[no] Well done!
    }
learn-broken = Some finished work has come apart.
learn-broken-detail = If you are in the middle of a sequence, carry on. If not, ask for a hint.
learn-slip = That was another turn, but no harm done.
learn-way-back = { $count ->
        [one] One turn leads back.
       *[other] { $count } turns lead back, one at a time.
    }
learn-again = Let's mend that first.
learn-back = Back one step. If you have made it, undo it first.
learn-solved = If every face is now one colour, you have solved it!
learn-drill = Scramble a solved cube with { $scramble }.
learn-drill-done = That was the drill.
learn-type = Tell me the turns that you have made.
learn-type-how = Each letter is a face, turned clockwise as if you were looking at it. A prime turns the last one the other way, and 2 doubles it.
    .page-instead = Tap each face that you turned. That counts as clockwise, as if you were looking at it.
learn-no-such-lesson = The { $method } method is a search, which nobody can learn. Choose { $methods }.
learn-nothing-to-drill = There is nothing to drill: no case has needed help lately. Take a lesson first, with the same pupil and method.
learn-no-cube = No cube was read, so there was no lesson. Show all six faces, or give the cube.
learn-no-progress = No stage of this method has been tried yet.
learn-skill = { CAPITAL($case) }: { $unaided } unaided, { $helped } with help{ $is_mastered ->
        [yes] , mastered.
       *[no] .
    }
job-let-me-try = let me try
job-hint = hint
job-which-sequence = how?
job-show-moves = show the moves
job-did-it = I did it
job-own-way = I did it my way
job-explain = explain again
job-type-turns = enter my turns
job-other-way = other way
job-twice = twice

# How to recognise what there is to do, by method and stage.
stage-how = { $stage ->
       *[beginner-1] Hold { $last } on top. First bring each { $first } edge up beside that centre, { $first } upwards, like the petals of a daisy. Then turn the top until a petal's other colour matches a centre, and turn that side twice.
        [beginner-2] Turn the top until the corner is above its place. If { $first } faces right, do righty. If it faces left, do lefty. If it faces up, do righty three times. Righty also fetches a corner that is stuck below.
        [beginner-3] Find a top edge with no { $last }, and match it with the front centre. Turn it away from its place. Take out the corner under that place with one hand, turn the cube towards it, and put the corner back with the other.
        [beginner-4] Look only at the top edges. They show a dot, a hook or a line in { $last }. Hold a hook at the rear and the left, and a line from left to right. The sandwich takes each to the next.
        [beginner-5] Count the corners with { $last } on top. One makes a fish, which Sune or anti-Sune finishes. With none or two, Sune makes a fish.
        [beginner-6] Look for headlights: two top corners with the same colour on one side. Hold them at the rear. If there are none, the sequence makes some.
        [beginner-7] Hold the finished side at the rear, and do the roundabout once or twice. If no side is finished, do it from any.
        [cfop-1] Find all four { $first } edges before you turn. Put them in the right order round the bottom, and match the centres last.
        [cfop-2] Bring a { $first } corner and its edge to the top. Hide one in its slot for a moment while you turn the other to meet it. Then three or four turns put both in.
        [cfop-3] Take the pair that is easiest to join. Turn a side only if you turn it back.
        [cfop-4] If a piece is in another open slot, take it out so that it meets its partner.
        [cfop-5] Only one slot is free now, so use that one to join the pair.
        [cfop-6] The top edges make a dot, a line, a hook or a cross. The { $last } stickers round the sides then tell which case of that kind it is.
        [cfop-7] Look for sides whose two corners match. Then the edges between them, and any blocks of one colour, tell the case.
        [eight-step-1] Take each { $first } edge to the bottom, turn it under its slot, and lift it with a half turn.
        [eight-step-2] Hold each edge that shows { $first } sideways at the top front, and flip it.
        [eight-step-3] Hold the corner's slot at the top rear right, and bring the corner to the bottom front left. The way that { $first } faces tells the sequence.
        [eight-step-4] Hold the edge's slot at the front right, and bring the edge to the bottom left.
        [eight-step-5] An edge whose colours are each on the other's side is flipped. Take it out, turn the bottom twice, and put it back.
        [eight-step-6] Turn the bottom until a corner is in its slot. Then exchange neighbours at the bottom front.
        [eight-step-7] With one corner solved, keep it at the bottom front left. Otherwise keep one there whose { $last } faces left.
        [eight-step-8] Keep one edge at the bottom front, and send the other three round one way or the other.
        [kertesz-1] Bring each { $first } edge under its slot, lift it, and flip it if need be.
        [kertesz-2] Bring the corner under its slot at the front right. The way that { $first } faces tells the sequence.
        [kertesz-3] Match a bottom edge with the front centre. Its other colour tells whether it goes left or right.
        [kertesz-4] Turn the top until as many corners as possible are in their slots. Exchange the others in pairs, at the top right.
        [kertesz-5] Keep an edge that is in its slot, and send the other three round with X and its mirror image.
        [kertesz-6] Hold two flipped edges at the top front and the top left, and do X twice.
        [kertesz-7] Twist one corner at the top front right. Turn only the top to bring another there, and twist it the other way.
        [three-sequence-1] Follow each corner to its slot, and count the cycles. An odd count needs one quarter turn.
        [three-sequence-2] Choose a corner, the one in its slot, and a third. Bring them to where K works, do it, and undo those turns.
        [three-sequence-3] Do the same with three edges and S1, whichever way round they end.
        [three-sequence-4] Bring two flipped edges to the top front and the top rear, do S3, and undo those turns.
        [thistlethwaite-1] An edge is flipped if it can't be solved without a quarter turn of the top or bottom. Such a turn flips four at once.
        [thistlethwaite-2] Look for stickers of the left and right colours that are on other faces. A quarter turn of the front or rear moves them across.
        [thistlethwaite-3] Look for stickers of the front and rear colours on the top and bottom. Quarter turns of the left and right exchange them.
        [thistlethwaite-4] Each face has only its own colour and the opposite one. Make blocks of one colour, with half turns.
    }
