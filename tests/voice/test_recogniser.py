"""The real model, on speech that espeak-ng synthesises."""

import gc
import io
import json
import os
import wave
from pathlib import Path

import pytest
from support import JUDGE, needs_voice, spoken

from itzi_core import AudioError

pytestmark = needs_voice


@pytest.fixture(scope="module")
def ears():
    from itzi_core.voice import Recogniser

    return Recogniser()


def wav(samples):
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return data.getvalue()


def recoded(source, format, codec, rate):
    import av

    with av.open(str(source)) as heard, av.open(data := io.BytesIO(), "w", format=format) as file:
        stream = file.add_stream(codec, rate=rate, layout="stereo")
        for frame in (*heard.decode(audio=0), None):
            file.mux(stream.encode(frame))
    return data.getvalue()


@pytest.mark.parametrize(
    "how",
    [("webm", "libopus", 48000), ("ogg", "libopus", 48000), ("mp4", "aac", 44100), ("mp3", "mp3", 44100)],
)
def test_what_phones_and_browsers_record(ears, how):
    heard = ears.hear(recoded(spoken("elefante"), *how), JUDGE, "animale", letters="ESPQ")
    assert (len(heard), JUDGE.check_heard("animale", heard, letters="ESPQ").entry) == (5, "elefante")


def test_silence_and_noise_are_no_word(ears):
    import numpy as np

    time, rng = np.arange(32000) / 16000, np.random.default_rng(1)
    hiss = rng.normal(size=32000)
    noises = [time[:0], time * 0, hiss * 0.003, hiss * 0.3, np.sin(time * 2765) / 2, np.sin(time * 314) / 2]
    noises += [np.convolve(hiss, np.ones(40) / 20, "same"), hiss * np.exp(-(time % 0.5) * 60)]
    assert [ears.hear(wav(noise), JUDGE, "animale") for noise in noises] == [[]] * len(noises)


def test_the_examples_in_a_prompt_could_not_win():
    from itzi_core.voice.recogniser import _prompt

    clue, examples = _prompt(JUDGE, ["animale"], "CGLE").split(": ")
    assert (clue, [word[0] in "cgle" for word in examples.split(", ")]) == ("È un animale", [False] * 4)


def test_a_word_of_the_prompt_must_be_heard_without_it(ears, monkeypatch):
    monkeypatch.setattr(ears, "guesses", lambda audio, prompt="": [prompt.split(":")[0] or "Eh."])
    assert ears.hear(spoken("eh"), JUDGE, "animale") == ["Eh."]


def test_a_playlist_opens_no_other_file(ears, write):
    word = spoken("elefante")
    for text in (
        f"ffconcat version 1.0\nfile {word.name}\n",
        f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{word}\n",
    ):
        with pytest.raises(AudioError, match="is no audio"):
            ears.guesses(write("list.m3u8", text))


def test_the_command(itzi, write):
    import numpy as np

    word = spoken("elefante")
    result = itzi("check", "È un animale", "--audio", word, "--letters", "ESPQ", "--explain")
    assert (result.code, "vale con la E" in result.out, "heard: " in result.out) == (0, True, True)
    assert itzi("check", "frutto", "--audio", word, "--letters", "ESPQ").code in (1, 3)
    silence = write("silence.wav", wav(np.zeros(16000)))
    assert json.loads(itzi("check", "animale", "--audio", silence, "--json").out)["reason"] == "empty"
    write("damaged/model.bin", "x")
    for name in ("config.json", "tokenizer.json", "vocabulary.json"):
        write(f"damaged/{name}", "{}")
    for options, cause in (
        ([write("long.wav", wav(np.zeros(16 * 16000)))], "long.wav: is longer than 15 seconds"),
        ([write("note.m4a", "leone")], "note.m4a: is no audio"),
        (["none.wav"], "none.wav: cannot be read"),
        ([word, "--model", "./nowhere"], "neither a folder nor a name"),
        ([word, "--model", "."], "ct2-transformers-converter"),
        ([word, "--model", "damaged"], "is damaged"),
    ):
        result = itzi("check", "animale", "--audio", *options)
        assert (result.code, cause in result.err) == (2, True), result.err


@pytest.mark.parametrize(
    "how", [("wav", "pcm_s16le", 22050), ("webm", "libopus", 48000), ("mp4", "aac", 44100)]
)
def test_clips_leave_no_threads_behind(ears, how):
    from itzi_core.voice.audio import decoded

    clip = recoded(spoken("re"), *how)
    ears.guesses(clip)
    gc.collect()
    gc.disable()  # a busy program may go a long time without collecting
    try:
        before = thread_count()
        for _ in range(50):
            decoded(clip)
            with pytest.raises(AudioError):
                decoded(clip[:20])
        ears.guesses(clip)
        assert thread_count() <= before
    finally:
        gc.enable()


def test_memory_is_flat_over_a_thousand_clips():
    """Five hundred resamplers that were never freed would take 100 MB."""
    from itzi_core.voice.audio import decoded

    clip, sizes = spoken("re").read_bytes(), []
    for _ in range(2):
        for _ in range(500):
            decoded(clip)
        sizes.append(megabytes_in_use())
    assert sizes[1] - sizes[0] < 30


def thread_count():
    return len(os.listdir("/proc/self/task"))


def megabytes_in_use():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def test_softer_voices_around_an_answer_are_cut_off_and_a_quiet_clip_is_left_alone(ears):
    import numpy as np

    from itzi_core.voice.audio import RATE, decoded, nearest_voice

    word = np.pad(decoded(spoken("elefante")), 2 * RATE)
    talk = np.resize(
        decoded(spoken("domani andiamo tutti al mare con la nonna e la zia"))[: 2 * RATE], len(word)
    )
    noisy = word + (talk + np.roll(talk, RATE // 3) + np.roll(talk, RATE * 3 // 4)) / 8
    assert nearest_voice(word) is word
    assert RATE / 2 < len(nearest_voice(noisy)) < 2 * RATE
    assert JUDGE.check_heard("animale", ears.hear(noisy, JUDGE, "animale", letters="E")).entry == "elefante"
