"""The layout that docs/architecture.md promises."""

import ast
from graphlib import TopologicalSorter

from support import ROOT

SOURCE = ROOT / "src" / "itzi_core"
LAYERS = ["italian", "lexicon", "clues", "judge", "game", "room", "server"]


def package_of(path):
    return path.relative_to(SOURCE).parts[0]


def own_imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("itzi_core."):
            yield SOURCE.joinpath(*node.module.split(".")[1:]), [alias.name for alias in node.names]


def imported_files(path):
    for base, names in own_imports(path):
        files = (base.with_suffix(".py"), *(base / f"{name}.py" for name in names))
        yield from (file for file in files if file.exists())


def test_no_two_files_import_each_other():
    graph = {path: set(imported_files(path)) for path in SOURCE.rglob("*.py") if path.name != "__init__.py"}
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)  # it raises on a circle


def test_imports_run_one_way():
    for at, layer in enumerate(LAYERS):
        for path in (SOURCE / layer).rglob("*.py"):
            packages = {package_of(file) for file in imported_files(path) if file.parent != SOURCE}
            assert packages <= set(LAYERS[: at + 1]), path


def test_no_file_imports_a_private_name():
    for path in SOURCE.rglob("*.py"):
        assert [name for _, names in own_imports(path) for name in names if name.startswith("_")] == [], path
