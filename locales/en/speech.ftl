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
speech-no-such-voice = This computer has no English voice, so nothing is spoken. Add one in the system's settings, or install espeak-ng.
    .command-line = `cubesight voice install` may have one too.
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
voice-in-use = Speech uses { $name }.
voice-offers = These can be installed.
    .command-line = Run `cubesight voice install`, with a name for any but the first.
voice-ljspeech = an American woman's voice
voice-cori = a British woman's voice, which takes longer over each sentence
voice-of-a-man = a man's voice
voice-of-a-woman = a woman's voice
voice-terms = { $name } is { $description }. Size: { $size }.
voice-licence = { $licence ->
       *[public-domain] Licence of its recordings: public domain.
        [attribution] Licence of its recordings: CC BY 4.0.
        [unclear] Its recordings may not be free for every use: see { $card }
    }
voice-none-on-offer = No natural English voice is on offer.
    .command-line = If you have a Piper voice, give its .onnx file to `cubesight voice install`.
voice-other-language = That voice speaks another language, so it is used only with that one.
voice-from-hub = The voice is downloaded from { $repository } at { $hub }.
voice-piper-terms = Piper, the program that speaks, is downloaded by pip into a folder of its own. Size on disk: about { $size }. Licence: GPL 3.0 or later.
voice-ask = Download now? Type y for yes or n for no, and Enter.
voice-needs-consent = Nobody is here to agree to the download, so nothing was installed.
    .command-line = Add --yes to agree.
voice-declined = Nothing was installed.
voice-installing-piper = Installing Piper. This can take a few minutes.
voice-fetching = Downloading the voice.
voice-fetched = { $done } of { $all }
voice-trying = Trying the voice.
voice-installed = { $name } is installed, and is your voice from now on.
    .command-line = Hear it with --speak. `cubesight voice system` goes back.
voice-sample = Hello! This is my new voice. Show me your cube, and we will solve it together.
voice-sample-unheard = The sample could not be played. { $failure }
voice-unchanged = Your voice is as it was.
voice-now-system = Speech uses the system's voice again.
voice-removed = { $removed ->
       *[yes] Piper and its voices are removed.
        [no] Piper is not installed, so there is nothing to remove.
    }
voice-overruled = { $variable } is set, and wins over this setting until you unset it.
voice-unknown = "{ $wanted }" is neither a file nor a voice on offer. Name { $names }, or give a Piper voice's .onnx file.
voice-no-config = { $path } needs { $config_path } beside it. A Piper voice is those two files.
voice-too-large = { $path } is larger than { $most } MB, which no voice is. Give a Piper voice's .onnx file.
voice-no-python = Piper needs Python 3.9 or newer. Install it with `{ $install }`.
voice-no-environment = Python could not make a virtual environment ({ $complaint }). Install what it needs with `{ $install }`.
voice-no-piper = pip could not install Piper ({ $complaint }). Check the network and the free space, and that Python is 3.9 or newer.
voice-not-fetched = Can't download { $address } ({ $complaint }). Check the network and the free space, and try again.
voice-unfit = Piper can't speak with this voice ({ $complaint }). Download it again, or choose another.
voice-install-running = Another install of a voice is running. Wait for it to end.
voice-unwritable = Can't write in { $folder }: { $error }. Check that folder, and the free space.
