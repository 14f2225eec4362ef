"""A recording as it would be at a noisy table, with other people talking before, during and after it."""

import random
from collections.abc import Sequence

import numpy as np

from itzi_core.voice.audio import RATE, Samples

#: So many other people talk at once.
VOICES = 2
#: They are also heard for this long on either side of the recording, as while a button is held down.
MARGIN = RATE // 2
_FRAME = RATE // 50


def with_other_voices(
    clip: Samples, others: Sequence[Samples], decibels: float, rng: random.Random
) -> Samples:
    """Add talk that is made of the `others`, and is in all so many decibels softer than the clip's own speech."""
    mixed = np.pad(clip, MARGIN)
    talk = sum(_one_voice(others, len(mixed), rng) for _ in range(VOICES))
    gain = _level(clip) / _level(talk) * 10 ** (-decibels / 20)
    return (mixed + gain * talk).astype(np.float32)


def _one_voice(clips: Sequence[Samples], length: int, rng: random.Random) -> Samples:
    """Words at one loudness, with no pause between them."""
    talk = np.zeros(0, np.float32)
    while len(talk) < length:
        word = _without_silence(rng.choice(clips))
        talk = np.concatenate([talk, word / _level(word)])
    return talk[-length:]


def _without_silence(samples: Samples) -> Samples:
    """From the first to the last fiftieth of a second that is within 30 dB of the loudest."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    power = (frames**2).mean(axis=1)
    (loud,) = np.nonzero(power >= power.max() / 1000)
    return frames[loud[0] : loud[-1] + 1].ravel()


def _level(samples: Samples) -> float:
    """The root mean square of the speech, so that the silence around a word does not make it seem softer."""
    return float(np.sqrt((_without_silence(samples) ** 2).mean()))
