import pytest

from itzi_core.italian.syllables import has_syllables


def count(divided):
    return divided.replace("-", ""), divided.count("-") + 1


@pytest.mark.parametrize(
    "divided",
    "re ca-sa ta-vo-lo ac-qua guer-ra pie-de uo-vo fio-re chia-ve gior-no fi-glia po-e-ta a-e-re-o".split(),
)
def test_most_words_are_counted(divided):
    word, syllables = count(divided)
    assert [has_syllables(word, syllables + more) for more in (-1, 0, 2)] == [False, True, False]


@pytest.mark.parametrize(
    "divided",
    "pau-sa pa-u-ra zi-o bu-gi-a va-li-gia a-iuo-la bi-o-lo-go sci-a-re cli-en-te com-pu-ter".split(),
)
def test_the_right_number_is_never_refused(divided):
    assert has_syllables(*count(divided)) is None
