import io
import json

import pytest

from itzi_core.cli import main

REQUEST = '{"clue": "animale", "answer": "colibrì", "id": 7}\n'


@pytest.mark.parametrize("blank", ["\n", "\r\n", " \t\n", "\ufeff\n"])
def test_a_blank_line_gets_its_reply_too(itzi, blank):
    replies = map(json.loads, itzi("check", "--stream", stdin=blank + REQUEST + blank).out.splitlines())
    assert [reply.get("code", reply["status"]) for reply in replies] == [
        "bad_request",
        "valid",
        "bad_request",
    ]


def test_a_line_that_is_not_utf8_is_an_error_and_no_verdict(monkeypatch, capsys):
    lines = REQUEST.encode("cp1252") + REQUEST.encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
    assert main(["check", "--stream"]) == 0
    bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert (bad["code"], good["status"]) == ("bad_request", "valid")
    assert bad["message"].startswith("stdin:1: the line is not UTF-8")
