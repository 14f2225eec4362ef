import subprocess
import sys

import pytest

from itzi_core.cli import arguments


@pytest.mark.parametrize(
    "command", [*arguments._COMMANDS, *(f"lexicon {tool}" for tool in arguments._LEXICON_TOOLS)]
)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as stop:
        arguments.parse([*command.split(), "--help"])
    assert stop.value.code == 0
    assert capsys.readouterr().out.startswith(f"usage: itzi {command}")


@pytest.mark.parametrize(
    "words", ["animale -- -leone", "--letters L -- animale -leone", "--letters L animale -- -leone"]
)
def test_everything_after_two_dashes_is_a_word(words):
    assert arguments.parse(["check", *words.split()]).answer == ["-leone"]


def test_a_check_imports_nothing_of_the_other_commands():
    script = (
        "import sys; from itzi_core.cli import main; main(['check', 'animale', 'oca']); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    unwanted = {"ruamel.yaml", "filelock", "itzi_core.curation", "itzi_core.room", "itzi_core.cli.lexicon"}
    assert unwanted.isdisjoint(modules)
