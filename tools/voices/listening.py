"""Writes down what a clip seems to say, with Whisper."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from tools.voices.opus import read_opus

_MODEL = "openai/whisper-tiny"
_RATE = 16000
_MOST_TOKENS = 50


def transcribe(clip: Path) -> str:
    processor, model = _whisper()
    # Whisper loses the first consonant of speech that starts at once.
    wave = np.pad(read_opus(clip, _RATE), (_RATE // 4, 0))
    features = processor(wave, sampling_rate=_RATE, return_tensors="pt").input_features
    with torch.inference_mode():
        tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=_MOST_TOKENS)
    return str(processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()


@cache
def _whisper() -> tuple[Any, Any]:
    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    return (
        transformers.WhisperProcessor.from_pretrained(_MODEL),
        transformers.WhisperForConditionalGeneration.from_pretrained(_MODEL),
    )
