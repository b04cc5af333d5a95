#!/usr/bin/env python3
"""Speak each line of standard input alone, and report what a speech recogniser hears.

    hear_phrases.py 'espeak-ng -v en-us -s 150 --stdin -w {wav}' < sentences.txt

The voice is a command that reads a sentence and writes a sound file. The recogniser is
whisper-base, unprompted. Needs `pip install faster-whisper safetensors`. See docs/speech.md.
"""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from faster_whisper import WhisperModel
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

MODEL = "openai/whisper-base"
LAYERS, HEADS = 6, 8

# The words that tell moves apart, and spellings of them that sound the same.
TELLING = re.compile(
    r"\b(top|bottom|left|right|front|back|rear|middle|two|wide|twice|prime"
    r"|upwards|downwards|white|red|green|yellow|orange|blue)\b"
)
SAME_SOUND = {
    "up words": "upwards",
    "down words": "downwards",
    "write": "right",
    "read": "red",
    "blew": "blue",
    "2": "two",
}


def convert(folder: Path) -> None:
    """Store the model for CTranslate2, whose own converter would need PyTorch."""
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
    spec = WhisperSpec(LAYERS, HEADS, LAYERS, HEADS)

    def linear(target: Any, *names: str) -> None:
        parts = [weights[f"{name}.weight"] for name in names]
        zeros = np.zeros(len(parts[0]), np.float32)
        target.weight = np.concatenate(parts)
        target.bias = np.concatenate([weights.get(f"{n}.bias", zeros) for n in names])

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(target: Any, name: str, groups: list[str]) -> None:
        norm(target.layer_norm, f"{name}_layer_norm")
        for part, group in zip(target.linear, groups):
            linear(part, *(f"{name}.{kind}_proj" for kind in group.split()))

    for half, name in (spec.encoder, "model.encoder"), (spec.decoder, "model.decoder"):
        half.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        norm(half.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(half.layer):
            at = f"{name}.layers.{number}"
            attention(layer.self_attention, f"{at}.self_attn", ["q k v", "out"])
            if half is spec.decoder:
                attention(layer.attention, f"{at}.encoder_attn", ["q", "k v", "out"])
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{at}.fc1")
            linear(layer.ffn.linear_1, f"{at}.fc2")
    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    embeddings = weights["model.decoder.embed_tokens.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings

    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(i) for i in range(len(embeddings))])
    spec.config.suppress_ids, spec.config.suppress_ids_begin = [], []
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
    tokenizer.save(str(folder / "tokenizer.json"))


def meaning(sentence: str) -> list[str]:
    text = " ".join(re.findall(r"[a-z0-9]+", sentence.lower()))
    for spelling, word in SAME_SOUND.items():
        text = re.sub(rf"\b{spelling}\b", word, text)
    return TELLING.findall(text)


def verdict(said: str, heard: str, sentences: list[str]) -> str:
    """`confused` if it could pass for another move, `garbled` if it is only unclear."""
    if meaning(heard) == meaning(said):
        return "right"
    is_another = meaning(heard) in map(meaning, sentences)
    has_new_word = not set(meaning(heard)) <= set(meaning(said))
    return "confused" if is_another or has_new_word else "garbled"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voice", help="a command with {wav} for the sound file")
    voice = shlex.split(parser.parse_args().voice)
    sentences = [line.strip() for line in sys.stdin if line.strip()]
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        convert(Path(folder))
        model = WhisperModel(folder, device="cpu", cpu_threads=1)
        sound = str(Path(folder) / "sentence.wav")
        command = [word.replace("{wav}", sound) for word in voice]
        for said in sentences:
            subprocess.check_output(command, input=said, text=True)
            parts, _ = model.transcribe(
                sound,
                language="en",
                beam_size=1,
                temperature=0,
                without_timestamps=True,
                max_new_tokens=40,
            )
            heard = "".join(part.text for part in parts).strip()
            outcome = verdict(said, heard, sentences)
            counts[outcome] += 1
            print(outcome, said, heard, sep="\t", flush=True)
    print(", ".join(f"{counts[v]} {v}" for v in ("right", "garbled", "confused")))
    sys.exit(counts["confused"] > 0)


if __name__ == "__main__":
    main()
