"""Turns words into a speaker's voice: Piper says them, and Praat reshapes the throat and pitch."""

from functools import cache
from pathlib import Path

import msgspec
import numpy as np
import onnxruntime
import parselmouth
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from tools.voices.speakers import JOHN, Voice
from tools.voices.waves import RATE, Wave, levelled, silence, trim

_SENTENCE_GAP_SECONDS = 0.24
# Steadier than Piper's defaults, which now and then swallow a syllable.
_TONE_NOISE, _RHYTHM_NOISE = 0.55, 0.6


def say(words: str, voice: Voice) -> Wave:
    """A new take each time."""
    settings = SynthesisConfig(length_scale=voice.length, noise_scale=_TONE_NOISE, noise_w_scale=_RHYTHM_NOISE)
    gap = silence(_SENTENCE_GAP_SECONDS * voice.length)
    chunks = _model(voice.model).synthesize(words, settings)
    sentences = [levelled(trim(chunk.audio_float_array)) for chunk in chunks]
    if not sentences:
        return gap
    return trim(_reshape(np.concatenate([part for sentence in sentences for part in (sentence, gap)]), voice))


def _reshape(wave: Wave, voice: Voice) -> Wave:
    lowest, highest = (60, 300) if voice.model == JOHN else (110, 500)
    sound = parselmouth.Sound(wave.astype(np.float64), RATE)
    changed = parselmouth.praat.call(
        sound, "Change gender", lowest, highest, voice.formants, voice.pitch, voice.melody, 1.0
    )
    return np.asarray(changed.values[0], dtype=np.float32)


@cache
def _model(name: str) -> PiperVoice:
    locale, reader, quality = name.split("-")
    stem = f"{locale.split('_')[0]}/{locale}/{reader}/{quality}/{name}"
    weights, config = (hf_hub_download("rhasspy/piper-voices", f"{stem}.{kind}") for kind in ("onnx", "onnx.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        session=onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(msgspec.json.decode(Path(config).read_bytes())),
    )
