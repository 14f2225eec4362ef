import json
import os
import shutil
import subprocess
import sys

from support import ROOT, needs


def test_each_line_gets_a_line(itzi):
    lines = [
        '{"id": 7, "clue": "Animali", "answer": "leone", "letters": "L"}',
        "{}",
        "[1",
        '{"clue": "x", "answer": ""}',
    ]
    result = itzi("check", "--stream", stdin="\ufeff" + "\r\n".join(lines))
    replies = [json.loads(line) for line in result.out.splitlines()]
    assert [reply.get("code", reply["status"]) for reply in replies] == [
        "valid",
        "bad_request",
        "bad_request",
        "unknown_clue",
    ]
    assert (result.code, replies[0]["id"], replies[2]["row"]) == (0, 7, 3)


@needs(shutil.which("node"), "Node.js")
def test_the_node_client_gets_each_reply_before_it_asks_again():
    path = os.pathsep.join((os.path.dirname(sys.executable), os.environ["PATH"]))
    command = ["node", ROOT / "examples" / "stream_client.mjs", "È un animale", "colibrì", "tavolo"]
    lines = subprocess.check_output(
        command, env=os.environ | {"PATH": path}, encoding="utf-8", timeout=60
    ).splitlines()
    assert lines == [
        "valid: Giusto: «colibrì» vale con la C.",
        "invalid: «tavolo» è un mobile: non è un animale.",
    ]
