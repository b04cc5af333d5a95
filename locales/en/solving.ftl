## Solving

solve-none-that-short = This cube has no solution of { at-most-moves }.
    .command-line = Raise --max-length.
at-most-moves = { $max_length ->
        [one] 1 move
       *[other] { $max_length } moves
    } or fewer
solve-method-too-long = The { $method } method needs { $length } moves for this cube, not { $max_length } or fewer.
    .command-line = Raise --max-length or choose another --method.
solve-counts-quarters = A half turn counts as two moves here.
solve-cancelled = The search was stopped before it had any solution.
solve-internal = A solution failed its replay, which is a bug in cubesight.
solve-not-found = { $best ->
        [0] No solution of { at-most-moves } was found.
       *[other] No solution of { at-most-moves } was found; the best had { $best }.
    }
    .command-line = Raise --max-length, allow more --time, or use --method optimal to learn whether there is one.

## For robots. $faces is a list of letters, such as "D and B".

solve-only-two-phase = The { $method } method can't leave out faces, count quarter turns or give several solutions.
    .command-line = --without, --metric and --solutions are for --method two-phase.
without-unmoved = { $kind ->
        [corner] This cube can't be solved without { $faces }: its { $place } corner is wrong, and no other face moves it.
       *[edge] This cube can't be solved without { $faces }: its { $place } edge is wrong, and no other face moves it.
    }
    .command-line = Give --without one face: any five can solve every cube.
without-flipped = This cube can't be solved without { $faces }: { $edges } of its edges are flipped in a way that only { $one } and { $other } can mend.
    .command-line = Give --without one face: any five can solve every cube.
without-arrangement = This cube can't be solved without { $faces }: the other faces reach only some arrangements of the pieces, and this is not one of them.
    .command-line = Give --without one face: any five can solve every cube.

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
