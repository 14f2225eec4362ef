"""From what a phone or a browser records to the samples of the speech in it."""

import io
import os

import av
import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps
from numpy.typing import NDArray

from itzi_core._files import StrPath, read_bytes
from itzi_core.errors import AudioError, Location, located

RATE = 16_000
#: In seconds.
LONGEST_CLIP = 15

Samples = NDArray[np.float32]
Audio = StrPath | bytes | Samples

#: No playlist and no protocol, or a clip could make FFmpeg open other files and addresses.
_PLAIN_FILES = {
    "format_whitelist": "aac,aiff,amr,asf,caf,flac,matroska,mov,mp3,ogg,w64,wav",
    "protocol_whitelist": "none",
}
_SPEECH = VadOptions(threshold=0.5, min_speech_duration_ms=90, min_silence_duration_ms=500, speech_pad_ms=400)
#: The peak below which a clip is silent, and that to which a soft one is raised.
_SILENT, _LOUD_ENOUGH = 0.002, 0.25


def decoded(audio: Audio) -> Samples:
    """Mono, at 16 kHz. Raises `AudioError`."""
    if isinstance(audio, np.ndarray):
        return audio[: LONGEST_CLIP * RATE]
    where = Location("the clip" if isinstance(audio, bytes) else os.fspath(audio))
    data = audio if isinstance(audio, bytes) else read_bytes(audio, AudioError)
    pieces: list[Samples] = []
    size = 0
    try:
        with av.open(io.BytesIO(data), "r", container_options=_PLAIN_FILES, metadata_errors="ignore") as file:
            if not file.streams.audio:
                raise located(AudioError, where, "has no sound track")
            resampler = av.AudioResampler("flt", "mono", RATE)
            for frame in file.decode(file.streams.audio[0]):
                frame.pts = None  # a browser's timestamps have gaps
                for piece in resampler.resample(frame):
                    pieces.append(piece.to_ndarray()[0].astype(np.float32))
                    size += piece.samples
                if size > LONGEST_CLIP * RATE:
                    error = located(
                        AudioError, where, f"is longer than {LONGEST_CLIP} seconds; record one answer"
                    )
                    error.code = "clip_too_long"
                    raise error
    except AudioError:
        raise
    except (av.FFmpegError, ValueError, OSError):
        if not pieces:  # a recording that is cut short still counts
            cause = "is no audio, or is damaged; use m4a, mp3, ogg, webm, flac or wav"
            raise located(AudioError, where, cause) from None
    return np.nan_to_num(np.concatenate(pieces), posinf=0, neginf=0) if pieces else np.zeros(0, np.float32)


def speech_in(samples: Samples) -> Samples:
    """From the first speech to the last; empty if there is none. Whisper would find a word in any noise."""
    peak = float(np.abs(samples).max(initial=0))
    if peak < _SILENT:
        return samples[:0]
    samples = samples * np.float32(min(max(peak, _LOUD_ENOUGH), 1) / peak)
    spans = get_speech_timestamps(samples, _SPEECH)
    return samples[spans[0]["start"] : spans[-1]["end"]] if spans else samples[:0]
