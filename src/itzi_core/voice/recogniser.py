"""Whisper, asked for five guesses at one short answer."""

import re
from collections.abc import Iterable

import numpy as np
from faster_whisper.tokenizer import Tokenizer

from itzi_core._files import StrPath
from itzi_core.italian.alphabet import parse_letters
from itzi_core.italian.folding import key_of
from itzi_core.judge.judge import Judge
from itzi_core.voice import models
from itzi_core.voice.audio import RATE, Audio, decoded, speech_in

GUESSES = 5

#: Speech is padded with silence to between these many seconds. Whisper's usual 30 take three times as long as 12,
#: and with under 10 it makes more mistakes.
_SHORTEST_WINDOW, _LONGEST_WINDOW = 12, 30
#: Whisper reads and writes tokens, which are pieces of words. A guess may have a few, and more for each second.
_FEW_TOKENS, _TOKENS_A_SECOND = 8, 10
_MOST_PROMPT_TOKENS = 100
#: How many answers to each clue a prompt gives as examples.
_EXAMPLES = 4
_PROMPT_FOR_A_CLUE = "È un animale. Si trova in cucina. È una città italiana."
_USUAL_INITIALS = "ABCDEFGILMNOPQRSTUVZ"


class Recogniser:
    """Listens to recordings of answers. It is safe to share between threads, of which `workers` listen at once.

    `model` is a size such as "base", a name on the Hugging Face hub, or a folder. Without it, $ITZI_VOICE_MODEL or
    else "small" is used. A model that cannot be had raises `MissingDependencyError`.
    """

    def __init__(self, model: StrPath | None = None, *, workers: int = 1) -> None:
        self._whisper = models.load(model, workers)
        self._tokenizer = Tokenizer(
            self._whisper.hf_tokenizer, multilingual=True, task="transcribe", language="it"
        )

    def hear(
        self, audio: Audio, judge: Judge, *clues: str, letters: Iterable[str] | None = None
    ) -> list[str]:
        """The guesses at an answer to one of the clues, for `Judge.check_heard` or `Game.play`.

        Whisper hears better with a prompt, which is text that it takes to have been said just before. But in doubt
        it repeats a word of the prompt. If it does, we listen again with other examples, and at last with none.
        """
        samples, in_play = decoded(audio), parse_letters(letters or "")
        for examples_used in (0, _EXAMPLES):
            prompt = _prompt(judge, clues, in_play, skip=examples_used)
            heard = self.guesses(samples, prompt=prompt)
            if not heard or not _is_part_of(prompt, heard[0]):
                return heard
        return self.guesses(samples)

    def hear_clue(self, audio: Audio, judge: Judge) -> str | None:
        """The text of a clue that is read out: one of the judge's, or else the best guess. Silence gives None."""
        return judge.clue_heard(self.guesses_at_clue(audio))

    def guesses_at_clue(self, audio: Audio) -> list[str]:
        """The guesses at a clue that is read out, for `Judge.clue_heard`."""
        return self.guesses(audio, prompt=_PROMPT_FOR_A_CLUE)

    def guesses(self, audio: Audio, *, prompt: str = "") -> list[str]:
        """What may have been said, the best guess first. Silence and noise give none. Raises `AudioError`."""
        speech = speech_in(decoded(audio))
        if len(speech) == 0:
            return []
        whisper, tokenizer = self._whisper, self._tokenizer
        window = min(max(2 * len(speech), _SHORTEST_WINDOW * RATE), _LONGEST_WINDOW * RATE)
        features = whisper.feature_extractor(np.pad(speech, (0, window - len(speech))), padding=0)
        prompt_tokens = tokenizer.encode(f" {prompt}")[-_MOST_PROMPT_TOKENS:] if prompt else []
        opening = whisper.get_prompt(tokenizer, prompt_tokens, without_timestamps=True)
        longest_guess = _FEW_TOKENS + _TOKENS_A_SECOND * len(speech) // RATE
        # `WhisperModel.transcribe` gives only the best guess, so we call the model that is inside it.
        (result,) = whisper.model.generate(
            whisper.encode(features),
            [opening],
            beam_size=GUESSES,
            num_hypotheses=GUESSES,
            # This length includes the opening, and the model fills at most half of it with new tokens.
            max_length=max(len(opening) + longest_guess, 2 * longest_guess),
            suppress_tokens=[-1],  # the model's own list of signs that are not speech, such as "♪"
        )
        return [tokenizer.decode(tokens).strip() for tokens in result.sequences_ids]


def _prompt(judge: Judge, clues: Iterable[str], letters: str, skip: int = 0) -> str:
    """Each clue with some answers, such as "È un animale: topo, mucca, orso, pecora.", leaving out the first `skip`.

    The answers start with other letters than those in play, so that one which Whisper repeats wins nothing.
    """
    other_letters = "".join(letter for letter in _USUAL_INITIALS if letter not in letters)
    sentences = []
    for clue in clues:
        text = judge.clue(clue).text
        examples = judge.hints(clue, letters=other_letters, limit=skip + _EXAMPLES)[skip:]
        sentences.append(f"{text}: {', '.join(examples)}." if examples else f"{text}.")
    return " ".join(sentences)


def _is_part_of(prompt: str, guess: str) -> bool:
    """Whether the guess is one of the prompt's clues or examples."""
    return any(key_of(part) == key_of(guess) for part in re.split("[:,.]", prompt))
