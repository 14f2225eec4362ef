"""There is one judge: under Pyodide it must say exactly what it says under CPython."""

import json
import subprocess
from collections import Counter

from hosting import JS
from questions import questions, reply, rows


def test_every_case_gets_the_same_reply(tmp_path):
    asked = list(questions())
    (tmp_path / "asked.json").write_text(json.dumps(asked))
    with open(tmp_path / "asked.json") as given, open(tmp_path / "replies.json", "w") as printed:
        node = subprocess.Popen(["node", JS / "test" / "reply.js"], stdin=given, stdout=printed)
        ours = json.loads(json.dumps([reply(one) for one in asked]))
        assert node.wait() == 0
    theirs = json.loads((tmp_path / "replies.json").read_text(encoding="utf-8"))

    methods = Counter(one.method for one in asked)
    print(dict(methods))
    assert methods["check"] + methods["clue"] == len(list(rows()))
    assert {one.get("status") for one in ours if isinstance(one, dict)} >= {"valid", "invalid", "unsure"}
    assert [trio for trio in zip(asked, ours, theirs, strict=True) if trio[1] != trio[2]] == []
