## Thistlethwaite's method

thistlethwaite-goal-1 = Orient every edge, so that it can be solved without a quarter turn of the top or bottom. After this, the top and bottom faces make only half turns, which leaves { $turns }.
thistlethwaite-goal-2 = Make the left and right faces show only { $one } or { $other }. After this, the top, bottom, front and rear faces make only half turns, which leaves { $turns }.
thistlethwaite-goal-3 = Make the front and rear faces show only { $one } or { $other }, in an order that half turns can solve. After this, all faces make only half turns, which leaves { $turns }.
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
eight-step-turn-bottom-front = Turn the { $piece1 } to the bottom front left, opposite its slot at the top rear right.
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
eight-step-macro-lift-back = Lifts the bottom front left corner to the top rear right, with its left sticker up.
eight-step-macro-lift-right = Lifts the bottom front left corner to the top rear right, with its front sticker up.
eight-step-macro-middle = Exchanges the bottom left edge with the front right one.
eight-step-macro-reinsert = Moves the bottom right edge to the front right, with its side sticker to the front.
eight-step-macro-swap = Exchanges the two bottom front corners.
eight-step-macro-twist = Twists every bottom corner but the front left one counterclockwise.
eight-step-macro-z = Cycles the bottom edges from right to left to rear.
eight-step-macro-y = Cycles the bottom edges from right to rear to left.
eight-step-macro-retwist = Twists the top rear right corner counterclockwise: lift-back, lift-right.
eight-step-macro-lift-down = Lifts a corner whose top colour faces down: lift-right, lift-back, lift-right.
eight-step-macro-flip-middle = Flips the front right edge: middle, D2, reinsert.
eight-step-macro-z-then-y = Flips the bottom right and bottom rear edges.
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
kertesz-macro-pair-a = Cycles the top edges from front to rear to left: X, y2, Xr, y2.
kertesz-macro-pair-b = Cycles the top edges from right to front to rear: Xr, y2, X, y2.
kertesz-macro-x-twice = Flips the top front and top left edges.
kertesz-macro-twist-1 = Twists the two top right corners: Z, U, Z', U'.
kertesz-macro-twist-2 = Twists two opposite top corners: Z, U2, Z', U2.
kertesz-macro-twist-3 = Twists the two top front corners: Z, U', Z', U.

## The three-sequence method

three-sequence-goal-parity = Make the arrangement of the corners even, since no sequence can.
three-sequence-goal-corners = Solve the corners, three at a time, with K.
three-sequence-goal-edges-placed = Put the edges in their slots, either way round, three at a time, with S1.
three-sequence-goal-edges-oriented = Flip the edges that need it, two at a time, with S3.
three-sequence-own-case = This cube is just what one S2 solves.
three-sequence-set-up-bring = Set up: bring the { $piece1 } to the { $place1 }, the { $piece2 } to the { $place2 }, and the { $piece3 } to the { $place3 }.
three-sequence-undo-set-up = Undo the set-up, which takes the { $piece1 } to its new slot.
three-sequence-undo-set-up-takes = Undo the set-up, which takes the { $piece1 } to its slot.
three-sequence-set-up-bring-top-front = Set up: bring the { $piece1 } to the { $place1 }, and the { $piece2 } to the { $place2 }.
three-sequence-undo-set-up-takes-back = Undo the set-up, which takes the { $piece1 } and the { $piece2 } back to their slots.
three-sequence-corners-make-an = The corners make an odd number of cycles, and any quarter turn makes it even.
three-sequence-solve-cycle = Solve the { $piece1 } and the { $piece2 }, in a cycle with the { $piece3 }.
three-sequence-solve-are-exchanged = Solve the { $piece1 }. It and the { $piece2 } are exchanged, so the cycle borrows the { $piece3 }.
three-sequence-cycle-twisted-they = Cycle the twisted { $piece1 } and { $piece2 } with the { $piece3 }, so that they can come back the right way round.
three-sequence-place-cycle = Place the { $piece1 } and the { $piece2 }, in a cycle with the { $piece3 }.
three-sequence-place-are-exchanged = Place the { $piece1 }. It and the { $piece2 } are exchanged, so the cycle borrows the { $piece3 }.
three-sequence-flip = Flip the { $piece1 } and the { $piece2 }.
three-sequence-macro-s1 = Cycles three edges: top front to bottom front to top rear.
three-sequence-macro-s3 = Flips the top front and top rear edges.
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
        [cross] cross
        [first-corners] first corners
        [last-cross] last cross
        [last-face] last face
        [first-pair] first pair
        [second-pair] second pair
        [third-pair] third pair
        [fourth-pair] fourth pair
        [OLL] OLL
        [PLL] PLL
        [parity] parity
        [corners] corners
        [edges-placed] edges placed
    }
