"""Keeps a Piper voice loaded, and writes each line of standard input to CUBESIGHT_WAV."""

import os
import sys
import wave

from piper import PiperVoice, SynthesisConfig


def main() -> None:
    model, slowness = sys.argv[1], float(sys.argv[2])
    # Whatever a library prints must not pass for an answer.
    answers = os.dup(1)
    os.dup2(2, 1)
    voice = PiperVoice.load(model)
    manner = SynthesisConfig(length_scale=voice.config.length_scale * slowness)
    for line in sys.stdin.buffer:
        with wave.open(os.environ["CUBESIGHT_WAV"], "wb") as sound:
            sound.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
            for chunk in voice.synthesize(line.decode().strip(), manner):
                sound.writeframes(chunk.audio_int16_bytes)
        os.write(answers, b"\n")


main()
