"""The searches of a key table, against a plain reading of every key."""

from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from itzi_core._key_table import KeyTable, pack_keys, shelf_order

#: With so few letters, many keys are near each other.
keys = st.text("abc", min_size=1, max_size=9)


def table_of(listed):
    return KeyTable(memoryview(pack_keys(sorted(listed, key=shelf_order))))


def one_edit_from(key):
    for at in range(len(key) + 1):
        before, after = key[:at], key[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in "az":
            yield before + letter + after
            yield before + letter + after[1:]


@given(keys, st.sampled_from([1, 2]))
def test_no_near_key_is_missed(key, edits):
    listed = {far for near in one_edit_from(key) for far in one_edit_from(near) if far}
    near = {one for one in listed if one[0] == key[0] and OSA.distance(key, one) <= edits}
    found = set(table_of(listed).maybe_near(key, edits))
    assert near <= found <= {one for one in listed if one[0] == key[0]}


@given(st.lists(keys, max_size=400), keys, keys)
def test_keys_are_found_whole_and_by_their_parts(listed, start, part):
    table, in_order = table_of(listed), sorted(listed, key=shelf_order)
    assert list(table.find(start)) == [at for at, key in enumerate(in_order) if key == start]
    holding = [key for key in in_order if key.startswith(start[:2]) and part[:2] in key]
    assert list(table.holding(start[:2], part[:2], range(10))) == holding
