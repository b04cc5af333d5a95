## Screens

plot-plane = across: green to red (a*)      up: blue to yellow (b*)
plot-lightness = lightness (L*)
plot-title = Closest colours: { $one } and { $other }, { $distance } apart
annotated-no-face = no face found
screen-no-picture = No picture from the camera
screen-on-top = on top
screen-facing-you = facing you
screen-your-cube = Your cube
screen-six-faces = All six faces
ask-which-cube = These faces fit { $cubes } cubes.
ask-type-number = Type a number from 1 to { $count }, or just Enter if none fits.
screen-keys = Keys: { $keys }.
screen-in-view = In view
key-backspace = Backspace
key-escape = Esc
key-click = Click
screen-still-missing = Still missing
screen-camera = camera
screen-now = Now
screen-make-it = Make it so
screen-in-notation = { $turn } in notation
screen-its-colour = Its colour
