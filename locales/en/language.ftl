## The language itself. docs/languages.md says how to add one.

language-name = English
gap-between-sentences = {" "}
gap-in-a-list = {", "}
thousands = { $thousands },{ $rest }
size-megabytes = { $megabytes } MB
size-gigabytes = { $whole }.{ $hundredths } GB
# A list hands its form on to its items.
list-or = { AS($others, $form) } or { AS($last, $form) }
list-and = { AS($others, $form) } and { AS($last, $form) }

# What people type, each on one line: in lower case, parted by commas, and the usual word first.
# Names of shades follow a semicolon. An owner who gives a colour such a name keeps it.
words-white = white
words-red = red
words-green = green
words-yellow = yellow
words-orange = orange
words-blue = blue
words-top = top, up, upper
words-right = right
words-front = front
words-bottom = bottom, down
words-left = left
words-back = back, rear
word-undo = undo

espeak-voice = en-us
# Pairs such as 面=めん, parted by blanks: what espeak-ng is given in place of what it can't read. The longest wins.
espeak-spellings = {""}
