"""From what a phone or a browser records to the samples of the speech in it."""

import io
import os
from collections.abc import Iterator

import av
import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps
from numpy.typing import NDArray

from itzi_core._files import StrPath, read_bytes
from itzi_core.errors import AudioError, Location, located

#: Samples in a second, as Whisper wants them.
RATE = 16_000
#: In seconds.
LONGEST_CLIP = 15

Samples = NDArray[np.float32]
#: A file's path, a file's bytes, or what `decoded` has made of either.
Audio = StrPath | bytes | Samples

#: FFmpeg may read these formats only. A playlist or a protocol would let a clip open other files and addresses.
_PLAIN_FILES = {
    "format_whitelist": "aac,aiff,amr,asf,caf,flac,matroska,mov,mp3,ogg,w64,wav",
    "protocol_whitelist": "none",
}
_SPEECH = VadOptions(threshold=0.5, min_speech_duration_ms=90, min_silence_duration_ms=500, speech_pad_ms=400)
#: A clip whose loudest sample is below this is silent. Full scale is 1.
_SILENT = 0.002
#: A softer clip is amplified to this peak, or the speech detector would miss it.
_LOUD_ENOUGH = 0.25

#: Loudness is measured every hundredth of a second, and averaged over about a syllable.
_STEP, _STEPS_A_SYLLABLE = RATE // 100, 15
#: In decibels. A clip is noisy if even its softest tenth is this near to its loudest syllable.
_NOISY = 24
#: In such a clip, the syllables that are this near to the loudest are taken for the player's own.
_OWN_VOICE = 7
#: So many samples are kept before and after those. Consonants are soft, and so is the end of an Italian word.
_BEFORE, _AFTER = RATE * 20 // 100, RATE * 35 // 100
#: A cut is faded over so many samples, so that it makes no click, and gets so many of silence before it.
_FADE, _LEAD_IN = RATE // 20, RATE // 4


def decoded(audio: Audio) -> Samples:
    """The clip's samples, in mono at `RATE`. Raises `AudioError`."""
    if isinstance(audio, np.ndarray):
        return audio[: LONGEST_CLIP * RATE]
    if isinstance(audio, bytes):
        where, data = Location("the clip"), audio
    else:
        where, data = Location(os.fspath(audio)), read_bytes(audio, AudioError)
    pieces: list[Samples] = []
    size = 0
    try:
        for piece in _pieces(data, where):
            pieces.append(piece)
            size += len(piece)
            if size > LONGEST_CLIP * RATE:
                break
    except AudioError:
        raise
    except (av.FFmpegError, ValueError, OSError):
        if not pieces:  # otherwise the recording was only cut short, and what we have of it counts
            cause = "is no audio, or is damaged; use m4a, mp3, ogg, webm, flac or wav"
            raise located(AudioError, where, cause) from None
    if size > LONGEST_CLIP * RATE:
        error = located(AudioError, where, f"is longer than {LONGEST_CLIP} seconds; record one answer")
        error.code = "clip_too_long"
        raise error
    samples = np.concatenate(pieces) if pieces else np.zeros(0, np.float32)
    return np.nan_to_num(samples, posinf=0, neginf=0)


def _pieces(data: bytes, where: Location) -> Iterator[Samples]:
    """The samples of a file's first sound track, a few at a time."""
    with av.open(io.BytesIO(data), "r", container_options=_PLAIN_FILES, metadata_errors="ignore") as file:
        if not file.streams.audio:
            raise located(AudioError, where, "has no sound track")
        # By default each resampler starts a thread for every core. They would pile up, clip after clip, because a
        # resampler's parts refer to each other and so live on until Python next collects its garbage.
        resampler = av.AudioResampler("flt", "mono", RATE, threads=1)
        for frame in file.decode(file.streams.audio[0]):
            frame.pts = None  # the timestamps of a browser's recording have gaps
            for piece in resampler.resample(frame):
                yield piece.to_ndarray()[0].astype(np.float32)


def speech_in(samples: Samples) -> Samples:
    """The samples from the first speech to the last. There are none in noise, where Whisper would find a word."""
    peak = float(np.abs(samples).max(initial=0))
    if peak < _SILENT:
        return samples[:0]
    new_peak = min(max(peak, _LOUD_ENOUGH), 1)
    samples = samples * np.float32(new_peak / peak)
    spans = get_speech_timestamps(samples, _SPEECH)
    if not spans:
        return samples[:0]
    return nearest_voice(samples[spans[0]["start"] : spans[-1]["end"]])


def nearest_voice(speech: Samples) -> Samples:
    """Among other voices, the stretch in which the loudest speaks. A clip from a quiet room is left as it is.

    The speech detector takes the talk around a table for speech too, and Whisper would write it down beside the
    answer. The player is nearest to the phone, so we keep from their first loud syllable to their last.
    """
    steps = len(speech) // _STEP
    if steps < _STEPS_A_SYLLABLE:
        return speech
    power = (speech[: steps * _STEP].reshape(steps, _STEP) ** 2).mean(axis=1)
    syllable = np.ones(_STEPS_A_SYLLABLE) / _STEPS_A_SYLLABLE
    decibels = 10 * np.log10(np.convolve(power, syllable, "same") + 1e-12)
    below_loudest = decibels.max() - decibels
    if np.percentile(below_loudest, 90) > _NOISY:
        return speech
    (own,) = np.nonzero(below_loudest <= _OWN_VOICE)
    kept = speech[max(own[0] * _STEP - _BEFORE, 0) : own[-1] * _STEP + _AFTER].copy()
    fade = np.linspace(0, 1, _FADE, dtype=np.float32)
    kept[:_FADE] *= fade
    kept[-_FADE:] *= fade[::-1]
    return np.pad(kept, (_LEAD_IN, 0))
