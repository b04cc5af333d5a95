### Everything that cubesight says or shows, in English. The syntax is Fluent's: projectfluent.org.
###
### A `.command-line` attribute is a remedy that only the command line can offer. It follows its message.
### CAPITAL() gives its argument a capital first letter.

## General

list-or = { $others } or { $last }
list-and = { $others } and { $last }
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
face = { $face ->
       *[top] top
        [right] right
        [front] front
        [bottom] bottom
        [left] left
        [back] back
    }
place = { $place ->
       *[top-front-right] top front right
        [top-front-left] top front left
        [top-front] top front
        [top-back-right] top back right
        [top-back-left] top back left
        [top-back] top back
        [top-right] top right
        [top-left] top left
        [top] top
        [bottom-front-right] bottom front right
        [bottom-front-left] bottom front left
        [bottom-front] bottom front
        [bottom-back-right] bottom back right
        [bottom-back-left] bottom back left
        [bottom-back] bottom back
        [bottom-right] bottom right
        [bottom-left] bottom left
        [bottom] bottom
        [front-right] front right
        [front-left] front left
        [front] front
        [back-right] back right
        [back-left] back left
        [back] back
        [right] right
        [left] left
    }
on-face = { $face ->
       *[top] on top
        [right] on the right
        [front] in front
        [bottom] at the bottom
        [left] on the left
        [back] at the back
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

## Thistlethwaite's method

thistlethwaite-goal-1 = Orient every edge, so that it can be solved without a quarter turn of the top or bottom. After this, the top and bottom faces make only half turns, which leaves { $turns }.
thistlethwaite-goal-2 = Make the left and right faces show only { $one } or { $other }. After this, the top, bottom, front and back faces make only half turns, which leaves { $turns }.
thistlethwaite-goal-3 = Make the front and back faces show only { $one } or { $other }, in an order that half turns can solve. After this, all faces make only half turns, which leaves { $turns }.
thistlethwaite-goal-4 = Solve the cube with half turns alone.
thistlethwaite-none-flipped = In this grip no edge is flipped.
thistlethwaite-orient = Orient the { corners-and-edges } that are flipped in this grip, with the turns { $turns }.
thistlethwaite-gather = Correct { corners-and-edges } to gather { $one } and { $other } on the left and right, with the turns { $turns }.
thistlethwaite-reorder = Reorder the corners so that half turns can solve them, with the turns { $turns }.
thistlethwaite-within-reach = Bring { corners-and-edges } within reach of half turns, with the turns { $turns }.
thistlethwaite-finish = Solve the last { corners-and-edges }, with the turns { $turns }.
corners-and-edges = { $corners ->
        [0] { counted-edges }
       *[other] { $edges ->
            [0] { counted-corners }
           *[other] { counted-corners } and { counted-edges }
        }
    }
counted-corners = { $corners ->
        [one] 1 corner
       *[other] { $corners } corners
    }
counted-edges = { $edges ->
        [one] 1 edge
       *[other] { $edges } edges
    }

## Solving

solve-none-that-short = This cube has no solution of { $max_length } moves or fewer.
    .command-line = Raise --max-length.
solve-method-too-long = The { $method } method needs { $length } moves for this cube, not { $max_length } or fewer.
    .command-line = Raise --max-length or choose another --method.
solve-cancelled = The search was stopped before it had any solution.
solve-internal = A solution failed its replay, which is a bug in cubesight.
solve-not-found = { $best ->
        [0] No solution of { $max_length } moves or fewer was found.
       *[other] No solution of { $max_length } moves or fewer was found; the best had { $best }.
    }
    .command-line = Raise --max-length, allow more --time, or use --method optimal to learn whether there is one.

## The large tables

table-absent = The large { $method } table ({ $size }) makes that method many times as fast.
    .command-line = Run `cubesight tables build { $method }` once.
table-outdated = The large { $method } table is from an older cubesight, so it is not used.
    .command-line = Run `cubesight tables build { $method }` to replace it.
table-damaged = The large { $method } table is damaged, so it is not used.
    .command-line = Run `cubesight tables build { $method }` to replace it.
table-newer = The large { $method } table is from a newer cubesight, so it is not used.
    .command-line = Update cubesight, or run `cubesight tables clear` and then `cubesight tables build { $method }`.
table-unreadable = The large { $method } table can't be opened, so it is not used. Check its permissions, and any limit on memory.
tables-building = Building the large { $name } table: { $size }, as { $place }
tables-ready = The large { $name } table is ready, and will be used from now on.
tables-already-built = The large { $name } table is already built, and sound: { $size }, as { $place }
tables-none-to-remove = There were no large tables to remove.
tables-removed = Removed the large tables, which frees { $size }.
tables-no-folder-shown = (no cache folder)
tables-no-such = The { $method } method has no large table. Name two-phase or optimal.
tables-no-folder = There is no home folder. Set XDG_CACHE_HOME to a folder for the tables.
tables-newer = { $path } is from a newer cubesight, and was left as it is. Update cubesight, or run `cubesight tables clear` first.
tables-memory = The build needs a little over { $size } of memory, and was refused it. Free some, or do without: solving works without the large tables.
tables-disk-full = The disk that holds { $path } has no room for { $size }. Free some space, or set XDG_CACHE_HOME to another folder.
tables-unwritable = Can't change { $path }: { $source }. Make it writable, or set XDG_CACHE_HOME to another folder.
tables-stopped = The build was stopped, and nothing of it was kept. Run it again when you like.
tables-waiting = waiting for another cubesight that is building it
tables-distance = finding the entries at distance { $distance }, { $percent }%
tables-closer-turns = noting which turns lead closer, { $percent }%
tables-writing = writing to disk, { $percent }%

## Explaining moves

cycle-exchange = Exchanges the { $one } and { $other } { pieces-of-kind }.
cycle-route = { $from } to { $to }
cycle-of-several = Cycles { $count } { pieces-of-kind }: { $route }.
piece-of-kind = { $kind ->
       *[corner] corner
        [edge] edge
        [centre] centre
    }
pieces-of-kind = { $kind ->
       *[corner] corners
        [edge] edges
        [centre] centres
    }
cycle-in-place = { $turn ->
       *[flipped] Flips the { $place } edge.
        [clockwise] Twists the { $place } corner clockwise.
        [counterclockwise] Twists the { $place } corner counterclockwise.
    }
cycle-comes-back = { $turn ->
       *[flipped] Each comes back flipped.
        [clockwise] Each comes back twisted clockwise.
        [counterclockwise] Each comes back twisted counterclockwise.
    }
reach-enough = Enough. Used { in-grips }, this solves all { $cubes } cubes.
reach-half = Not enough. Used { in-grips }, this solves { $cubes } of all cubes: exactly half.
reach-share = Not enough. Used { in-grips }, this solves { $cubes } of all cubes: one in { $index }.
in-grips = { $grips ->
        [one] in one grip
       *[other] in all { $grips } grips
    }
gap-some-places = The { pieces-of-kind } reach { $reached } of their { $of } { $sets ->
        [one] arrangements.
       *[other] arrangements, and never cross between { $sets } sets of slots.
    } Add set-up turns or other { piece-of-kind } cycles.
gap-no-turns = { $kind ->
       *[edge] No edge can be flipped in its slot.
        [corner] No corner can be twisted in its slot.
    } { gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] The edges can be flipped in only { $reached } of { $of } patterns.
        [corner] The corners can be twisted in only { $reached } of { $of } patterns.
    } { gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] Add a sequence that flips two edges, with set-up turns.
        [corner] Add a sequence that twists two corners, with set-up turns.
    }
cycle-line = { $notation }  { $words }
explain-no-effect = Every piece ends where it began.
explain-regrip = Then the whole cube is turned, as by { $rotations }.
explain-order = { $order ->
        [one] 1: a solved cube stays solved
       *[other] { $order }: that many repeats restore the cube
    }
explain-order-with-grip = { $order }, and { $with_grip } restore the grip too
explain-odd = odd, like one quarter turn: no mix of even sequences does this
explain-even = even, like two quarter turns
explain-order-label = Order
explain-inverse-label = Inverse
explain-parity-label = Parity
explain-group-label = Group of the moves
explain-group-of-no-turns = G4: no turns
explain-position-label = Group of the position
explain-group-of-solved = G4: the solved cube
explain-no-moves = no moves
explain-more-moves = { $shown } and { $more } more
gap-parity = Every sequence is even, so no cube that is an odd number of quarter turns from solved can be finished, whatever set-up turns are made and undone. Add one quarter turn of any face that is not undone.
gap-no-places = No { piece-of-kind } ever leaves its slot. Add a sequence that cycles three { pieces-of-kind }.
gap-linked = The edges follow the corners: only one in { $factor } of their combinations occurs. Add a sequence that moves one kind and spares the other.
explain-no-macros = This method has no macros. Give some moves, or --method kertesz, eight-step or three-sequence.
explain-other-method = For the macro { $word }, use --method { $methods }.
explain-too-many = The sequences have over { $most } moves together. Give fewer.
explain-macro = Macro { $name }.
explain-length = (length { $length })
explain-before = Before
explain-after = After

## Steps of both layer methods

layers-turn-cube-over = Turn the cube over, so that the { $last } layer is on top.

## The eight-step method

eight-step-goal-top-edges-placed = Put the four { $first } edges in their slots, either way round.
eight-step-goal-top-edges-oriented = Flip the { $first } edges that need it, to make the { $first } cross.
eight-step-goal-top-corners = Solve the four { $first } corners, which completes the first layer.
eight-step-goal-middle-edges-placed = Put the four middle edges in their slots, either way round.
eight-step-goal-middle-edges-oriented = Flip the middle edges that need it, which completes two layers.
eight-step-goal-bottom-corners-placed = Put the four { $last } corners in their slots, any way round.
eight-step-goal-bottom-corners-oriented = Twist the { $last } corners until all four show { $last } underneath.
eight-step-goal-bottom-edges = Solve the four { $last } edges, which completes the cube.
eight-step-bring-down-bottom = Bring the { $piece1 } down to the bottom layer.
eight-step-turn-under-slot = Turn the { $piece1 } under its slot.
eight-step-lift-into-slot = Lift the { $piece1 } into its slot.
eight-step-flip-held-top = Flip the { $piece1 }, held at the top front.
eight-step-drop-from-top = Drop the { $piece1 } from the top front left to the bottom layer.
eight-step-turn-bottom-front = Turn the { $piece1 } to the bottom front left, opposite its slot at the top back right.
eight-step-lift-whose-sticker = Lift the { $piece1 }, whose { $first } sticker faces left.
eight-step-lift-whose-sticker-faces = Lift the { $piece1 }, whose { $first } sticker faces you.
eight-step-lift-sticker-faces = Lift the { $piece1 }. Its { $first } sticker faces down, so it arrives twisted.
eight-step-take-down-again = Take the { $piece1 } down again, with its { $first } sticker facing you.
eight-step-lift-right-way = Lift the { $piece1 } the right way round.
eight-step-take-out-wrong = Take the { $piece1 } out of the wrong slot, held at the front right.
eight-step-turn-bottom-left = Turn the { $piece1 } to the bottom left.
eight-step-move-from-bottom = Move the { $piece1 } from the bottom left to its slot at the front right.
eight-step-take-out-flipped = Take out the flipped { $piece1 }, held at the front right.
eight-step-turn-bottom-right = Turn the { $piece1 } to the bottom right.
eight-step-put-back-right = Put the { $piece1 } back the right way round.
eight-step-turn-bottom-put = Turn the bottom to put the { $piece1 } in its slot.
eight-step-exchange-held-bottom = Exchange the { $piece1 } and the { $piece2 }, held at the bottom front.
eight-step-keep-solved-bottom = Keep the solved { $piece1 } at the bottom front left, and twist the other three.
eight-step-keep-bottom-front = Keep the { $piece1 } at the bottom front left, its { $last } sticker facing left, and twist the other three.
eight-step-keep-bottom-front-cycle = Keep the { $piece1 } at the bottom front, and cycle the other three edges.
eight-step-macro-flip-top = Flips the top front edge and keeps the other top edges.
eight-step-macro-drop = Takes the top front left corner down to the bottom layer.
eight-step-macro-lift-back = Lifts the bottom front left corner to the top back right, with its left sticker up.
eight-step-macro-lift-right = Lifts the bottom front left corner to the top back right, with its front sticker up.
eight-step-macro-middle = Exchanges the bottom left edge with the front right one.
eight-step-macro-reinsert = Moves the bottom right edge to the front right, with its side sticker to the front.
eight-step-macro-swap = Exchanges the two bottom front corners.
eight-step-macro-twist = Twists every bottom corner but the front left one counterclockwise.
eight-step-macro-z = Cycles the bottom edges from right to left to back.
eight-step-macro-y = Cycles the bottom edges from right to back to left.
eight-step-macro-retwist = Twists the top back right corner counterclockwise: lift-back, lift-right.
eight-step-macro-lift-down = Lifts a corner whose top colour faces down: lift-right, lift-back, lift-right.
eight-step-macro-flip-middle = Flips the front right edge: middle, D2, reinsert.
eight-step-macro-z-then-y = Flips the bottom right and bottom back edges.
eight-step-macro-y-then-z = Flips the bottom right and bottom left edges.

## Kertesz's method

kertesz-goal-top-edges = Solve the four { $first } edges, to make the { $first } cross.
kertesz-goal-top-corners = Solve the four { $first } corners, which completes the first layer.
kertesz-goal-middle-edges = Solve the four middle edges, which completes two layers.
kertesz-goal-last-corners-placed = With { $last } on top, put the four { $last } corners in their slots, any way round.
kertesz-goal-last-edges-placed = Put the four { $last } edges in their slots, either way round.
kertesz-goal-last-edges-oriented = Flip the { $last } edges that need it, to make the { $last } cross.
kertesz-goal-last-corners-oriented = Twist the { $last } corners in pairs, which completes the cube.
kertesz-bring-bottom-front = Bring the { $piece1 } to the bottom front, under its slot.
kertesz-lift-into-slot = Lift the { $piece1 } into its slot.
kertesz-flip-held-top = Flip the { $piece1 }, held at the top front.
kertesz-push-out-wrong = Push the { $piece1 } out of the wrong slot, held at the top front right.
kertesz-twist-clockwise-top = Twist the { $piece1 } clockwise, at the top front right.
kertesz-twist-counterclockwise-top = Twist the { $piece1 } counterclockwise, at the top front right.
kertesz-turn-bottom-front = Turn the { $piece1 } to the bottom front right, under its slot.
kertesz-lift-whose-sticker = Lift the { $piece1 }, whose { $first } sticker faces right.
kertesz-lift-whose-sticker-faces = Lift the { $piece1 }, whose { $first } sticker faces you.
kertesz-lift-sticker-faces = Lift the { $piece1 }. Its { $first } sticker faces down, so it arrives twisted.
kertesz-push-out-middle = Push the { $piece1 } out of the middle layer, held at the front left.
kertesz-push-out-middle-layer = Push the { $piece1 } out of the middle layer, held at the front right.
kertesz-turn-bottom-front-where = Turn the { $piece1 } to the bottom front, where it matches the centre.
kertesz-move-from-bottom = Move the { $piece1 } from the bottom front to its slot on the left.
kertesz-move-from-bottom-front = Move the { $piece1 } from the bottom front to its slot on the right.
kertesz-exchange-held-top = Exchange the { $piece1 } and the { $piece2 }, held at the top right.
kertesz-turn-top-put = Turn the top to put the { $last } corners in their slots.
kertesz-turn-top-one = Turn the top so that one exchange will place the { $last } corners.
kertesz-turn-top-two = Turn the top so that two exchanges will place the { $last } corners.
kertesz-keep-top-right = Keep the { $piece1 } at the top right, and begin to cycle the other three edges.
kertesz-keep-top-left = Keep the { $piece1 } at the top left, and begin to cycle the other three edges.
kertesz-held-on-other = With the { $piece1 } held on the other side, finish the cycle, which puts the corners back.
kertesz-begin-flip-held = Begin to flip the { $piece1 } and the { $piece2 }, held at the top front and the top left.
kertesz-finish-flipping-puts = Finish flipping the { $piece1 } and the { $piece2 }, which puts the corners back.
kertesz-twist-clockwise-held = Twist the { $piece1 } clockwise, held at the top front right.
kertesz-turn-only-top = Turn only the top, to bring the { $piece1 } to the top front right.
kertesz-twist-counterclockwise-mends = Twist the { $piece1 } counterclockwise, which mends the lower layers.
kertesz-turn-top-back = Turn the top back, to return the { $piece1 }.
kertesz-macro-flip-top = Flips the top front edge and keeps the other top edges.
kertesz-macro-lift-right = Lifts the bottom front right corner, with its right sticker up.
kertesz-macro-lift-front = Lifts the bottom front right corner, with its front sticker up.
kertesz-macro-x = Exchanges the two top right corners, and the top front and left edges.
kertesz-macro-xr = Exchanges the two top left corners, and the top front and right edges: X in a mirror.
kertesz-macro-y = Moves the bottom front edge into the middle layer, to the left.
kertesz-macro-yr = Moves the bottom front edge into the middle layer, to the right.
kertesz-macro-z = Twists the top front right corner clockwise and keeps the rest of the top.
kertesz-macro-z-prime = Twists the top front right corner counterclockwise, and undoes Z.
kertesz-macro-pair-a = Cycles the top edges from front to back to left: X, y2, Xr, y2.
kertesz-macro-pair-b = Cycles the top edges from right to front to back: Xr, y2, X, y2.
kertesz-macro-x-twice = Flips the top front and top left edges.
kertesz-macro-twist-1 = Twists the two top right corners: Z, U, Z', U'.
kertesz-macro-twist-2 = Twists two opposite top corners: Z, U2, Z', U2.
kertesz-macro-twist-3 = Twists the two top front corners: Z, U', Z', U.

## The three-sequence method

three-sequence-goal-parity = Make the arrangement of the corners even, since no sequence can.
three-sequence-goal-corners = Solve the corners, three at a time, with K.
three-sequence-goal-edges-placed = Put the edges in their slots, either way round, three at a time, with S1.
three-sequence-goal-edges-oriented = Flip the edges that need it, two at a time, with S3.
three-sequence-set-up-bring = Set up: bring the { $piece1 }, the { $piece2 } and the { $piece3 } to the top front left and the two slots at the back right.
three-sequence-undo-set-up = Undo the set-up, which takes the { $piece1 } to its new slot.
three-sequence-set-up-bring-top = Set up: bring the { $piece1 }, the { $piece2 } and the { $piece3 } to the top front, bottom front and top back.
three-sequence-undo-set-up-takes = Undo the set-up, which takes the { $piece1 } to its slot.
three-sequence-set-up-bring-top-front = Set up: bring the { $piece1 } and the { $piece2 } to the top front and top back.
three-sequence-undo-set-up-takes-back = Undo the set-up, which takes the { $piece1 } and the { $piece2 } back to their slots.
three-sequence-corners-make-an = The corners make an odd number of cycles, and any quarter turn makes it even.
three-sequence-solve-cycle = Solve the { $piece1 } and the { $piece2 }, in a cycle with the { $piece3 }.
three-sequence-solve-are-exchanged = Solve the { $piece1 }. It and the { $piece2 } are exchanged, so the cycle borrows the { $piece3 }.
three-sequence-cycle-twisted-they = Cycle the twisted { $piece1 } and { $piece2 } with the { $piece3 }, so that they can come back the right way round.
three-sequence-place-cycle = Place the { $piece1 } and the { $piece2 }, in a cycle with the { $piece3 }.
three-sequence-place-are-exchanged = Place the { $piece1 }. It and the { $piece2 } are exchanged, so the cycle borrows the { $piece3 }.
three-sequence-flip = Flip the { $piece1 } and the { $piece2 }.
three-sequence-macro-s1 = Cycles three edges: top front to bottom front to top back.
three-sequence-macro-s3 = Flips the top front and top back edges.
three-sequence-macro-k = Cycles three corners and nothing else: S2, B, S2 backwards, B'.
three-sequence-macro-s2 = Cycles five corners and three edges. The method uses it inside K.
three-sequence-macro-s3-slice = S3 with slice turns.
three-sequence-macro-s2-backwards = Undoes S2, as 14 more rounds of S2 would.
three-sequence-macro-s2-thrice = Cycles five corners and no edge.
three-sequence-macro-s2-five-times = Cycles three edges and no corner.

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] edges oriented
        [corners-oriented] corners oriented
        [half-turns-suffice] half turns suffice
        [half-turns] half turns
        [top-edges-placed] top edges placed
        [top-edges-oriented] top edges oriented
        [top-corners] top corners
        [middle-edges-placed] middle edges placed
        [middle-edges-oriented] middle edges oriented
        [bottom-corners-placed] bottom corners placed
        [bottom-corners-oriented] bottom corners oriented
        [bottom-edges] bottom edges
        [top-edges] top edges
        [middle-edges] middle edges
        [last-corners-placed] last corners placed
        [last-edges-placed] last edges placed
        [last-edges-oriented] last edges oriented
        [last-corners-oriented] last corners oriented
        [parity] parity
        [corners] corners
        [edges-placed] edges placed
    }

## Typed cubes

typed-read-as-scramble = Read as a scramble of the solved cube.
typed-too-many-marks = The text has more than { $most } characters, far more than a cube.
    .command-line = { one-cube-a-line }
typed-too-long = The text is longer than { $most } MiB, far more than a cube.
    .command-line = { one-cube-a-line }
one-cube-a-line = For a cube on each line, add --batch.
notation-unreadable = Can't read the moves: { $cause }. { $remedy }
typed-read-back = Top row { $top }. Middle row { $middle }. Bottom row { $bottom }.
typed-usual-letters = U is white, R red, F green, D yellow, L orange and B blue
typed-symbol-is = { $symbol } is { $colour }
typed-legend = The usual colours are assumed: { $pairs }.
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
typed-left-out = Left out, as no part of the cube: { $line }.
typed-read-as = Read as { $how }.
typed-stands-in = { $symbol } stands in for { $colour }, and is drawn as { $letter }.
typed-mirror-image = These colours are the usual cube's mirror image. If yours is a usual cube, it was read as in a mirror and moves for it would be wrong.
typed-named-by-centres = The letters don't match the centres, so each sticker is named after its centre.
typed-stray = { $symbol } (sticker { $number })
typed-too-many-symbols = A cube has six colours, but this has { $count } symbols. Check { $strays }: there are too few of { $short }.
target-unreachable = No turns can reach that target. { $fault }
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

## Stored files

damage-on-line = line { $line }: { $cause }
damage-other-kind = it is another kind of file
damage-scan-colours = its colours are not 54 of the letters W, Y, R, O, G and B
damage-scan-pictures = its pictures are damaged
scan-file-newer = { $name } is a saved scan of version { $version }, but this cubesight reads up to version { $newest }. Update cubesight.
scan-file-damaged = { $name } is not a whole saved scan: { $cause }.
    .command-line = Scan the cube again with --save.
place-file-newer = { $name } is a guide to resume of version { $version }, but this cubesight reads up to version { $newest }. It was left untouched. Update cubesight.
place-file-damaged = { $name } is not a whole guide to resume: { $cause }.
    .command-line = Scan the cube as it is now with `cubesight scan`.
damage-no-such-version = there is no version { $other }
damage-slack = `slack` must lie between 0.1 and 10
damage-scheme = `scheme` must hold each of the letters W, R, G, Y, O and B once
damage-rgb = `rgb` of [{ $table }] must be three numbers from 0 to 999
colour-name-unfit = "{ $name }" is no name for a colour, which begins with a letter and has at most { $longest_name }
colour-names-unfit = These colours can't be used: { $why }. Give six different names.
colour-name-twice = two colours are called "{ $name }"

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
reading-alike = In this light { $one } and { $other } are hard to tell apart. Show { $again } again, in even light without glare.
reading-unclear = A sticker is hidden or doesn't fit the others. Show { $again } again, clear of fingers and glare.
reading-mismatch = These faces don't make one cube. Either a layer was turned between the pictures, they show two cubes, or a face was misread. Show { $again } again, or start over without turning any layer.
reading-other-order = In the order given this cube can't be solved, but in another it can.
    .command-line = Check that the photos come as --order says, each upright as in the net.
reading-no-order = The order of the faces can't be followed, as the pictures don't show the six one by one. Take a picture of each.
    .command-line = Or leave out --order, and hold the cube as the answer says.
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

## Instructions

# This wording is what a speech recogniser told apart (docs/speech.md), so check a change there.
# espeak-ng's "back" is heard as "Mac", and its "bottom face" as "modern face".
spoken-side = { $face ->
        [back] rear
       *[other] { face }
    }
spoken-face = { $face ->
        [bottom] face at the bottom
       *[other] { spoken-side } face
    }
# Follows "Turn the" or "That was the".
deed = { $layers ->
       *[outer] { spoken-face }
        [wide] { $face ->
            [left] two layers on the left
            [right] two layers on the right
           *[other] two layers at the { spoken-side }
        }
        [slice] { $face ->
            [top] middle layer under the top face
            [right] middle layer beside the right face
           *[front] middle layer behind the front face
        }
        [whole] whole cube like the { spoken-face }
    } { $quarters ->
       *[1] clockwise
        [2] half a turn
        [3] counterclockwise
    }
turn = Turn the { $deed }.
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
        [2] , half a turn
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
    }
viewpoint = { $face ->
       *[back] That is as seen from behind.
        [bottom] That is as seen from below.
        [left] That is as seen from the left.
        [top] That is as seen from above.
        [right] That is as seen from the right.
    }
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
motion-half-turn = That is two quarter turns, either way.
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
calibrate-looks-known = I have a face like this one. If it is another, press Enter.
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
scan-or-answer = Or answer this. { $question } { $keys }
scan-press-colour = Press the letter of its true colour.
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
scan-spin = Spin the cube a quarter turn, keeping its top on top.
scan-tip = Tip the cube so that its top points at the camera.
scan-turn-round = Turn the cube round, so that the side facing you points at the camera.

## The guide

pace-paused = Paused. Press P to go on by the clock.
pace = { $seconds ->
        [one] A move every second.
       *[other] A move every { $seconds } seconds.
    }
guide-help = Space is next, B back, R repeat, G the grip, F the front face, P play or pause, plus and minus the pace, L for lost, and Q quit.
guide-by-macro = One macro at a time.
guide-by-move = One move at a time.
guide-first-step = This is the first step.
guide-back-one-move = Back one move. If you have made it, undo it: { $undo } Now again.
guide-back-one-step = Back one step.
job-back = back
job-pause = pause
job-play = play
key-space = Space
job-next = next
job-grip = grip
job-front-face = front face
job-pace = pace
job-move-or-macro = move or macro
guide-two-moves = { $first } Then: { $second }
guide-front-face = The front face should now be, from the left: top row { $top }; middle row { $middle }; bottom row { $bottom }.
guide-solved = Solved! { $moves } in { $time }.
guide-should-be-solved = That was the last move. The cube should now be solved.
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
coach-taken-back = That undid what you had just turned.
coach-go-back = Let's go back.
coach-new-grip = As you hold it now:
coach-hidden-turn = I can't see that turn. Afterwards, turn the whole cube to show me { $side }.
coach-should-be-it = That should be it.
coach-one-more-side = To be sure, turn it on the same way to show me another side.
coach-some-wrong-turn = That was not the turn I asked for.
coach-unsure = I am not sure what was turned.
coach-slip = That was the { $deed }.
coach-earlier-slip = An earlier turn was the { $deed }.
coach-unknown-slip = An earlier turn was not what I took it for.
coach-skipped = A move was skipped.
coach-misled = You did as I said, but I had your left and right wrong.
coach-undone = Good, that is undone.
coach-other-cube = These moves are not for that cube.
coach-rest-of-move = Not quite done. Here is the rest.
coach-way-back = Here is the way back.
coach-new-solution = Here is a new solution.
coach-found = I have it again.
coach-out-of-sight = I can't see the cube. Hold it up to the camera, with your fingers at its sides.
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

## Files

camera-not-built = This build of cubesight has no camera. Install it with its default features.
camera-waiting = Waiting for the camera.
camera-faces-kept = The faces so far are kept.
camera-keys-work = The keys still work.
search-bounds = At least { $at_least } moves are needed. Best so far, { $length }: { $best }
search-clock = Searching for { $seconds } s. Ctrl-C takes the best so far.
file-missing = { $path } doesn't exist. Check the name and the folder.
file-forbidden = { $path } may not be read by you. Check its permissions.
file-unreadable = { $path } can't be read: { $error }. Check the name and the disk.
no-home-folder = There is no home folder. Set { $variable } to a folder for cubesight's files.
output-named-twice = { $path } is named for two outputs. Give each a file of its own.
output-unwritable = Can't write { $path }: { $error }. Choose a place that can be written to and has room.
output-is-folder = { $path } is a folder. Name a file to write.
output-read-only = { $path } is read-only, and was left untouched.
    .command-line = Choose another name, or add --force to replace it.
output-newer = { $path } is from a newer cubesight, and was left untouched.
    .command-line = Update cubesight, choose another name, or add --force to replace it.
output-other-kind = { $path } is not { $kind ->
       *[scan] a saved scan
        [profile] a profile that can be read
        [sound] a sound file that cubesight made
        [table] a table of practice times
        [page] one of cubesight's manual pages
        [picture] a picture that cubesight drew
    }, and was left untouched.
    .command-line = Choose another name, or add --force to replace it.
scan-file-too-large = { $name } is over { $most } MiB, too large for a saved scan.
    .command-line = Scan the cube again with --save.
place-none = There is no unfinished guide to resume.
    .command-line = Start one with `cubesight scan`.
place-unwritable = Can't keep the guide's place in { $path }: { $error }. Check that the folder can be written to and has room.
settings-too-large = The settings file { $path } is larger than { $most } KB. Mend or remove it.
settings-newer = The settings file { $path } has version { $version }, and this cubesight reads version { $newest }. Update cubesight.
settings-damaged = The settings file { $path } has a mistake: { $cause }. Mend or remove that line.
practice-unreadable = Can't read { $path }: { $error }. Mend that, or set XDG_DATA_HOME to another folder.
practice-newer = { $path } holds results in format { $version }, and this cubesight knows format { $newest }. The file is untouched. Update cubesight.
practice-unwritable = Can't write { $path }: { $error }. Mend that, or set XDG_DATA_HOME to another folder.
practice-damaged-lines = { $more ->
        [0] Line { $first } of { $path } can't be read and won't be counted.
       *[other] Line { $first } and { $more } more of { $path } can't be read and won't be counted.
    } Mend or delete what is there.

## Profiles

profile-built-in = The built-in colours can't be replaced. Choose another name.
profiles-unlistable = Can't list the profiles in { $folder }: { $error }.
profile-is-file = "{ $name }" is a file, not a profile's name. Delete it as you would any other file.
profile-unremovable = Can't remove { $path }: { $error }.
profile-included = "{ $name }" comes with cubesight and can't be removed.
profile-name-unfit = "{ $name }" can't be a profile's name. Use up to 100 letters, digits, spaces and hyphens, or name a .toml file.
profile-unreadable = Can't read the profile { $path }: { $error }.
    .command-line = Choose another with --profile.
damage-empty = it is empty
damage-too-large = it is larger than { $most } KiB
profile-newer = The profile { $path } is of version { $version }, and this cubesight reads only version { $newest }. It was left untouched. Update cubesight.
    .command-line = Or choose another with --profile.
profile-damaged = The profile { $path } is damaged: { $cause }. It was left untouched. Mend it, or delete it and calibrate again.
    .command-line = Or choose another with --profile.
profile-unknown = There is no profile "{ $name }".
    .command-line = `cubesight profiles list` shows those there are, and `cubesight calibrate` makes one.
profile-removed = Removed { $path }.
profile-comes-with = comes with cubesight
profiles-legend = * is used when --profile names no other. `cubesight calibrate` writes "{ $default_name }".
profile-heading = Profile "{ $name }" ({ $place })
profile-plotted = The plot is in { $path }.

## Photos and videos

folder-too-many = The folder { $folder } holds more than { $photo_limit } photos. Put those of the cube in a folder of their own.
folder-no-photos = The folder { $folder } holds no photos. Name the folder that has them directly in it, or name a video itself.
photo-is-folder = { $path } is a folder. Name the photos in it.
photo-empty = { $path } is empty. Copy or download the photo again.
photo-heic = { $path } is a HEIC or AVIF photo.
photo-needs-converter = Reading HEIC and AVIF needs the heif-convert program. { $system ->
        [windows] Put it on PATH, or export such photos as JPEG.
       *[other] Install it with `{ $install }`, or export such photos as JPEG.
    }
photo-heic-no-codec = { $path } can't be read, as this heif-convert lacks its codec. Export it as JPEG, or install the codec: libheif-plugin-libde265 and libheif-plugin-dav1d on Debian and Ubuntu, libheif-freeworld on Fedora.
photo-other-format = { $path } is in { $format } format, which cubesight can't read. Save it as JPEG or PNG.
photo-piped = { $path } is a pipe, and only a photo can be read from one. Save the video or the scan, and give a file.
photo-is-video = { $path } is a video, not a photo.
    .command-line = Give it to `cubesight scan`.
photo-no-picture = { $path } is not a picture. Give photos as JPEG, HEIC, PNG, WebP, AVIF, TIFF, GIF or BMP files.
photo-too-many-bytes = { $path } is larger than the limit of { $most } MB. { photo-save-smaller }
photo-too-many-pixels = { $path } has { $width }x{ $height } pixels, and the limit is { $most } megapixels. { photo-save-smaller }
photo-too-much-memory = { $path } would take too much memory to decode. { photo-save-smaller }
photo-cut-off = { $path } is cut off: the end of the picture is missing. Copy or download it again.
photo-undecodable = { $path } is damaged, or of a rare kind ({ $error }). Copy it again, or save it anew from a picture viewer.
photo-colourless = { $path } is a black-and-white picture. Use a colour photo.
photo-save-smaller = Save a smaller copy: 2,000 pixels across is plenty.
video-needs-ffmpeg = Reading a video needs the ffmpeg program. Install it with `{ $install }`.
video-ffmpeg-broken = The ffmpeg program can't be started: { $error }. Install it again.
video-codec-missing = { $path } can't be read, as this ffmpeg lacks the { $codec } codec. Install a full ffmpeg, on Fedora the one from RPM Fusion, or give photos.
video-too-large = { $path } has frames larger than 8K, which is the limit. Save a smaller copy.
video-piped = { $path } is no file, and a video can't be read from it. Save the video, and give a file.
video-cut-off = { $path } is cut off: the end of the video is missing. Copy or record it again.
video-no-pictures = { $path } has no pictures in it. Give a video of the cube.
video-unreadable = { $path } can't be read as a video ({ $reason }). Copy it again, or save it as MP4.

## The camera

camera-named-failure = { $name }: { $failure }
camera-sends = { $name } sends { $mode }.
camera-in-use = Camera { $name } is in use.
camera-allow = Allow the camera in the dialog that macOS has opened.
camera-colourless = Its picture has no colour, as from an infrared camera, so it can't read a cube.
    .command-line = Choose another with --camera, or scan from photos.
camera-dark = Its picture is dark: open its cover, or add light.
camera-burnt = Its picture is burnt out: turn it away from the light.
camera-blurred = Its picture is blurred: clean the lens, or turn its focus.
camera-mode = { $width }x{ $height } { $pixel_format } at { $rate } frames a second
camera-crashes = The camera failed: its driver gave an unexpected error. Unplug it and plug it in again.
    .command-line = Or choose another with --camera.
camera-none = No camera was found. Plug one in, or scan from photos: `cubesight scan FOLDER`.
camera-bare-sensor = The only camera is a bare sensor, such as Intel's IPU6, whose pictures only libcamera can get. Plug in a USB webcam, or scan from photos: `cubesight scan FOLDER`.
camera-no-such = There is no camera "{ $asked }".
    .command-line = Give --camera one of these: { $cameras }.
camera-several = Several cameras fit "{ $asked }".
    .command-line = Give --camera one of these numbers: { $cameras }.
camera-forbidden = You are not allowed to use the camera. { $system ->
        [macos] Allow your terminal under System Settings > Privacy & Security > Camera.
        [windows] Let desktop apps use it under Settings > Privacy & security > Camera.
       *[linux] Join the video group with `sudo usermod -aG video $USER`, then log in again.
    }
camera-busy = The camera is busy: another program is using it. Close that program, such as a video call or a browser tab.
camera-unplugged = The camera was unplugged. Plug it in again.
camera-stalled = The camera has stalled: it sends no pictures. Is its lid or cover closed, or its privacy switch on? If not, unplug it and plug it in again.
camera-covered = The camera sees only black. Is its lid or cover closed? If not, turn on a light.
camera-broken = The camera sends broken pictures. Plug it straight into the computer, with no hub, or try another cable.
camera-no-mode = The camera offers no colour pictures in MJPEG, YUYV, NV12 or YU12.
    .command-line = Choose another with --camera, or scan from photos.
camera-failed = The camera failed ({ $text }). Unplug it and plug it in again, or choose another with --camera.

## Speech

sound-too-long = The sound file would last over { $max_recorded_hours } hours. Record less at a time.
speech-interrupted = The speech was interrupted.
speech-no-temporary-file = Speech needs a temporary file, and can't have one: { $error }. Check TMPDIR.
speech-unstartable = The program { $name } can't be started: { $error }. Check that it runs by itself.
speech-hung = The program { $name } did not finish one sentence in { $seconds } seconds, so nothing more is spoken. Check that it runs by itself.
sound-no-player = There is no program that plays sound. Install one with `{ $install }`.
sound-no-device = There is no working sound device ({ $complaint }). Connect speakers or headphones, or write the speech to a file with --audio FILE.wav.
speech-rate-unfit = The speech rate in the settings is { $rate }. Give { $least } to { $most } words a minute.
speech-no-voice = No voice is installed. Install one with `{ $install }`, or name one with --speech-command.
speech-command-quote = The speech command `{ $line }` has a quotation mark that is not closed. Close it.
speech-command-shell = The speech command `{ $line }` needs a shell, and is run without one. Put it in a script, and name that.
speech-command-missing = The speech command `{ $line }` names no program. Install it, or give its full path.
speech-not-recordable = The speech command writes no file for --audio. Put { $wav } where it takes a file's name.
speech-no-sound = The voice { $name } wrote no sound. It must read a sentence from standard input and write a WAV file.
speech-failed = The voice { $name } failed ({ $complaint }). Check that it runs by itself.

## Screens

plot-plane = across: green to red (a*)      up: blue to yellow (b*)
plot-lightness = lightness (L*)
plot-title = Closest colours: { $one } and { $other }, { $distance } apart
annotated-no-face = no face found
screen-no-picture = No picture from the camera
screen-on-top = on top
screen-facing-you = facing you
screen-your-cube = Your cube
screen-your-cube-now = Your cube now
ask-which-cube = These faces fit { $cubes } cubes.
ask-type-number = Type a number from 1 to { $count }, or just Enter if none fits.
screen-keys = Keys: { $keys }.
screen-in-view = In view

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
report-clockwise = Keep it so. Clockwise means as if you were looking straight at that face.
batch-no-turns = No turns are needed.
batch-unproved = Not proved shortest.

## Typing a cube face by face

interview-welcome =
    Hold the cube any way you like, and remember this as the start.
    For each face, type its nine colours, row by row from the top left:
    as names, or as the letters W, Y, R, O, G and B.
    Type undo to go back a face. You can also paste a whole cube on one line.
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
interview-review = Press Enter to go on, or name a face to correct it
interview-faces = The faces are front, right, back, left, top and bottom.
interview-you-typed = You typed:

## Checking the computer

doctor-sound = Sound can be played.
doctor-photos = HEIC and AVIF photos are read with { $converter }.
doctor-video = Videos are read with { $ffmpeg }.
doctor-window = A window can be opened.
doctor-display-broken = The display can't be opened. Check DISPLAY, or on Debian and Ubuntu run `{ $install }`.
doctor-no-display = There is no display, so scans run in the terminal. For the window, start from a desktop.
doctor-voice = { $name } speaks.
doctor-voice-untried = { $name } is there. It writes no file, so it was not tried, and --audio won't work.
doctor-profile = "{ $name }" is in { $path }.
doctor-no-profile = None is saved, and most cubes need none. For unusual colours, run `cubesight calibrate`.
doctor-table = The large { $method } table ({ $size }) is { $place }.
