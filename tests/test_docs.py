"""The examples in the README and the manual, run in order in an empty folder.

A `pycon` block is a doctest and a `python` block is run. A block whose first line is `# name.ext` is written
to that file. In a `console` block each `$ itzi` command is run, and must print what follows it.
"""

import doctest
import re
import shlex

import pytest
from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text(encoding="utf-8"))], ids=lambda p: p.name
)
def test_examples(page, write, itzi, capsys):
    names = {}
    for language, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        if file := re.match(r"# (\S+\.\w+)\n", body):
            write(file[1], body[file.end() :])
        elif language == "python":
            exec(body, names)
        elif language == "pycon":
            test, report = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0), []
            doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
                test, out=report.append, clear_globs=False
            )
            assert not report, "".join(report)
            names = test.globs
        elif language == "console":
            for command, expected in re.findall(r"^\$ itzi (.*)\n((?:[^$].*\n)*)", body, re.MULTILINE):
                capsys.readouterr()
                result = itzi(*shlex.split(command))
                printed = result.out + result.err
                assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), (
                    command,
                    printed,
                )


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
