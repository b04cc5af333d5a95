## Sequences

sequence-title = { $name } ({ $nickname })
own-unknown = The { $method } method has no sequence called "{ $name }".
    .command-line = `cubesight explain --method { $method }` lists them.
own-too-long = The sequence for "{ $name }" has more than { $most } moves. Give a shorter one.
own-wrong = These moves don't do the job of { $name }.
own-is-for = They are for { $other }.
own-does = This is what they do:
