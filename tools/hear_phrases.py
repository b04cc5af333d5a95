#!/usr/bin/env python3
"""Speak each line of standard input alone, and report what a speech recogniser hears.

    hear_phrases.py 'espeak-ng -v en-us -s 150 --stdin -w {wav}' < sentences.txt

The voice is a command that reads a sentence and writes a sound file. The recogniser is
Whisper, unprompted. Needs `pip install faster-whisper safetensors`, and for Japanese and
Chinese `pykakasi` and `pypinyin`. See docs/figures.md.
"""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from faster_whisper import WhisperModel
from faster_whisper.audio import decode_audio, pad_or_trim
from faster_whisper.tokenizer import Tokenizer as WhisperTokenizer
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

# Each with its layers and heads.
MODELS = {"base": (6, 8), "small": (12, 12)}
LOCALES = Path(__file__).resolve().parent.parent / "locales"

# What is less like any sentence than this would not pass for one.
RECOGNISABLE = 0.7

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


def convert(size: str, folder: Path) -> None:
    """Store the model for CTranslate2, whose own converter would need PyTorch."""
    model = f"openai/whisper-{size}"
    weights = load_file(hf_hub_download(model, "model.safetensors"))
    spec = WhisperSpec(*MODELS[size], *MODELS[size])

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

    tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(i) for i in range(len(embeddings))])
    spec.config.suppress_ids, spec.config.suppress_ids_begin = [], []
    # Only the probabilities of an alignment are used, so any head will do.
    spec.config.alignment_heads = [(0, 0)]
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


def sounds(sentence: str, language: str) -> str:
    """Its letters, spelt by sound where several signs sound alike."""
    if language == "ja":
        from pykakasi import kakasi

        sentence = "".join(word["hepburn"] for word in kakasi().convert(sentence))
    if language == "zh":
        from pypinyin import lazy_pinyin

        sentence = "".join(lazy_pinyin(sentence))
    return "".join(filter(str.isalnum, sentence.lower()))


def verdict_by_likeness(said: str, heard: str, sentences: list[str]) -> str:
    """For a language whose telling words are not listed: which sentence is most like it."""
    likeness = {it: SequenceMatcher(None, it, heard).ratio() for it in sentences}
    own = likeness.pop(said)
    rival = max(likeness.values())
    if max(own, rival) < RECOGNISABLE or own == rival:
        return "garbled"
    return "right" if own > rival else "confused"


def for_espeak(sentence: str, language: str) -> str:
    """With the catalogue's spellings, as cubesight gives it to espeak-ng."""
    if language == "en":
        return sentence
    catalogue = (LOCALES / f"{language}.ftl").read_text("utf-8")
    entry = re.split(r"\n(?=\S)", catalogue.split("\nespeak-spellings =")[1])[0]
    spellings = dict(re.findall(r"(\S+)=(\S*)", entry))
    written = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return re.sub(written, lambda found: spellings.get(found[0], ""), sentence)


def likelihoods(
    model: WhisperModel, sound: str, sentences: list[str], language: str
) -> list[float]:
    """How likely the recogniser finds each sentence for this sound, in nats."""
    features = model.feature_extractor(decode_audio(sound))
    heard = model.encode(pad_or_trim(features))
    tokens = WhisperTokenizer(model.hf_tokenizer, True, "transcribe", language)

    def of(sentence: str) -> float:
        words = tokens.encode(" " + sentence)
        [aligned] = model.model.align(
            heard, tokens.sot_sequence, [words], features.shape[-1]
        )
        return float(np.log(np.maximum(aligned.text_token_probs, 1e-30)).sum())

    return [of(sentence) for sentence in sentences]


def print_choices(table: list[list[float]], sentences: list[str]) -> None:
    """As by a listener who knows the sentences. None gains by being a likelier thing to say."""
    scores = np.array(table) - np.mean(table, axis=0)
    pairs = list(zip(sentences, (sentences[i] for i in scores.argmax(axis=1))))
    for said, chosen in pairs:
        if said != chosen:
            print("mistaken", said, chosen, sep="\t")
    print(f"{sum(said == chosen for said, chosen in pairs)} chosen rightly among all")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voice", help="a command with {wav} for the sound file")
    parser.add_argument("--lang", default="en", help="the sentences' language")
    parser.add_argument("--model", choices=MODELS, default="base")
    arguments = parser.parse_args()
    voice, language = shlex.split(arguments.voice), arguments.lang
    sentences = [line.strip() for line in sys.stdin if line.strip()]
    counts: Counter[str] = Counter()
    table = []
    with tempfile.TemporaryDirectory() as folder:
        convert(arguments.model, Path(folder))
        model = WhisperModel(folder, device="cpu", cpu_threads=1)
        sound = str(Path(folder) / "sentence.wav")
        command = [word.replace("{wav}", sound) for word in voice]
        for said in sentences:
            text = for_espeak(said, language) if voice[0] == "espeak-ng" else said
            subprocess.check_output(command, input=text, text=True)
            table.append(likelihoods(model, sound, sentences, language))
            parts, _ = model.transcribe(
                sound,
                language=language,
                beam_size=1,
                temperature=0,
                without_timestamps=True,
                max_new_tokens=40,
            )
            heard = "".join(part.text for part in parts).strip()
            if language == "en":
                outcome = verdict(said, heard, sentences)
            else:
                own, written, *every = (
                    sounds(it, language) for it in [said, heard, *sentences]
                )
                outcome = verdict_by_likeness(own, written, every)
            counts[outcome] += 1
            print(outcome, said, heard, sep="\t", flush=True)
    print(", ".join(f"{counts[v]} {v}" for v in ("right", "garbled", "confused")))
    print_choices(table, sentences)
    sys.exit(counts["confused"] > 0)


if __name__ == "__main__":
    main()
