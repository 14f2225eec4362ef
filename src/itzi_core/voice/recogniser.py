"""Whisper, asked for five guesses at one short answer."""

import re
from collections.abc import Iterable

import numpy as np
from faster_whisper.tokenizer import Tokenizer

from itzi_core._files import StrPath
from itzi_core.italian.folding import key_of, parse_letters
from itzi_core.judge.judge import Judge
from itzi_core.voice import models
from itzi_core.voice.audio import RATE, Audio, decoded, speech_in

GUESSES = 5
#: The least seconds that Whisper is given, padding included. Its usual 30 cost three times as much; under 10 it errs.
_WINDOW = 12
_EXAMPLES = 4
_SOME_CLUES = "È un animale. Si trova in cucina. È una città italiana."
_TOKENS_A_SECOND, _LONGEST_PROMPT = 10, 100


class Recogniser:
    """`model` is a size such as "base", a name on the Hugging Face hub, or a folder; else $ITZI_VOICE_MODEL.

    Safe to share between threads, of which `workers` listen at once. A model that cannot be had raises
    `MissingDependencyError`.
    """

    def __init__(self, model: StrPath | None = None, *, workers: int = 1) -> None:
        self._whisper = models.load(model, workers)
        self._tokenizer = Tokenizer(self._whisper.hf_tokenizer, True, task="transcribe", language="it")

    def hear(
        self, audio: Audio, judge: Judge, *clues: str, letters: Iterable[str] | None = None
    ) -> list[str]:
        """The guesses at an answer to one of the clues, for `Judge.check_heard` or `Game.play`."""
        samples, wanted = decoded(audio), parse_letters(letters or "")
        # In doubt Whisper repeats its prompt, so a word of that counts only if it is heard with another.
        for prompt in (_prompt(judge, clues, wanted, skip) for skip in (0, _EXAMPLES)):
            heard = self.guesses(samples, prompt=prompt)
            if not heard or key_of(heard[0]) not in map(key_of, re.split("[:,.]", prompt)):
                return heard
        return self.guesses(samples)

    def hear_clue(self, audio: Audio, judge: Judge) -> str | None:
        """The text of the clue that is read out: one of the judge's, or else the best guess. None for silence."""
        return judge.clue_heard(self.guesses(audio, prompt=_SOME_CLUES))

    def guesses(self, audio: Audio, *, prompt: str = "") -> list[str]:
        """The best first; none for silence or noise. `audio` is a file or its bytes. Raises `AudioError`."""
        speech = speech_in(decoded(audio))
        if not len(speech):
            return []
        whisper, tokenizer = self._whisper, self._tokenizer
        window = min(max(_WINDOW * RATE, 2 * len(speech)), 30 * RATE)
        features = whisper.feature_extractor(np.pad(speech, (0, window - len(speech))), padding=0)
        before = tokenizer.encode(f" {prompt}")[-_LONGEST_PROMPT:] if prompt else []
        start = whisper.get_prompt(tokenizer, before, without_timestamps=True)
        longest = 8 + _TOKENS_A_SECOND * len(speech) // RATE
        (result,) = whisper.model.generate(
            whisper.encode(features),
            [start],
            beam_size=GUESSES,
            num_hypotheses=GUESSES,
            max_length=max(len(start) + longest, 2 * longest),  # half of it at most is new text
            suppress_tokens=[-1],
        )
        return [tokenizer.decode(tokens).strip() for tokens in result.sequences_ids]


def _prompt(judge: Judge, clues: Iterable[str], letters: str, skip: int = 0) -> str:
    """The examples start with other letters where they can, so that one which Whisper repeats wins nothing."""
    others = "".join(letter for letter in "ABCDEFGILMNOPQRSTUVZ" if letter not in letters)
    parts = []
    for clue in clues:
        examples = judge.hints(clue, letters=others, limit=skip + _EXAMPLES)[skip:]
        parts.append(
            f"{judge.clue(clue).text}: {', '.join(examples)}." if examples else f"{judge.clue(clue).text}."
        )
    return " ".join(parts)
