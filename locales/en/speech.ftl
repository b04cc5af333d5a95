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

## Voices

voice-none = no voice
voice-system = the system's voice
voice-piper = Piper { $name }
voice-gone = The voice "{ $name }" is in the settings, and is not installed.
    .command-line = Run `cubesight voice install`, or go back to the system's voice with `cubesight voice system`.
voice-broken = The voice { $name } failed ({ $complaint }).
    .command-line = `cubesight voice install` mends it, and `cubesight voice system` goes back to the system's voice.
