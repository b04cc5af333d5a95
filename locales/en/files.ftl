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
settings-read-only = The settings file { $path } is read-only, so the setting was not kept. Allow writing to it.
settings-unwritable = Can't keep the setting in { $path }: { $error }. Check that folder, and the free space.
settings-unknown-language = The language in the settings is "{ $wanted }", and must be { $known }. Until then the system's is used.
settings-done-without = Until then, no setting is used.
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
