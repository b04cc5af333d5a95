"""Stands in for Piper. A model is a text file, and all that happens goes to PIPER_LOG."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


def log(line: str) -> None:
    with open(os.environ["PIPER_LOG"], "a") as file:
        print(line, file=file)


@dataclass
class SynthesisConfig:
    length_scale: float = 1
    sample_rate: int = 22050


@dataclass
class Chunk:
    audio_int16_bytes: bytes


@dataclass
class PiperVoice:
    config: SynthesisConfig
    speaker: str

    @staticmethod
    def load(model: str) -> "PiperVoice":
        kind, _, speaker = Path(model).read_text().partition(" ")
        if kind != "model" or not Path(f"{model}.json").is_file():
            raise ValueError("that is no model")
        print("Chatter that is no answer.", flush=True)
        log(f"{speaker} loads")
        return PiperVoice(SynthesisConfig(), speaker)

    def synthesize(self, text: str, manner: SynthesisConfig) -> Iterator[Chunk]:
        log(f"{self.speaker} at {manner.length_scale:g}: {text}")
        if "crash" in text:
            raise MemoryError("out of breath")
        if "hang" in text.split():
            time.sleep(600)
        yield Chunk(b"\x00\x40" * 100 * len(text))
