"""Compiles the bundle's Python to bytecode. It runs under Pyodide, since bytecode belongs to one version of Python.

Compiling is most of what an import costs, and a browser would do it again at every start.
"""

import codecs
import importlib.util
import marshal
import pkgutil
import sys
import zipfile
from importlib import import_module
from pathlib import Path

#: The large parts of the standard library that the judge has no use for. Each is left out unless it gets imported.
_UNWANTED = """
_pydatetime _pyio _pyrepl _strptime argparse bdb cProfile calendar cmd compileall concurrent configparser ctypes dbm
difflib doctest email fileinput ftplib getopt gettext html http imaplib ipaddress logging mailbox mimetypes modulefinder
multiprocessing optparse pdb pickletools platform plistlib poplib profile pstats pydoc shelve smtplib socketserver
sqlite3 statistics symtable tarfile timeit tomllib trace tracemalloc turtle unittest urllib uuid wave webbrowser wsgiref
xml xmlrpc zoneinfo asyncio _ast_unparse encodings fractions
""".split()
#: The GPL asks that Unidecode comes with its source, so that is how it is shipped.
_KEPT_AS_SOURCE = ("unidecode/",)
_READ_THEIR_DOCSTRINGS = ("_pyodide/", "pyodide/")
#: Those of a user's file, and those that Python itself asks for.
_ENCODINGS = (
    "ascii cp437 cp1252 latin_1 unicode_escape utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32".split()
)
#: The core imports these only when it first needs them.
_IMPORTED_LATE = ("charset_normalizer", "rapidfuzz.distance", "rapidfuzz.process", "unidecode", "yaml")


def bytecode(source: bytes, name: str) -> bytes:
    """The content of a .pyc file. Its header has no date, so the same source always gives the same bytes."""
    optimize = 0 if name.startswith(_READ_THEIR_DOCSTRINGS) else 2  # 2 drops the docstrings and the asserts
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def import_everything() -> None:
    """This fails the build if any module of the core cannot run under Pyodide."""
    for package in ("itzi_core", "itzi_bridge"):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    for name in _IMPORTED_LATE:
        import_module(name)
    for name in _ENCODINGS:
        codecs.lookup(name)


def imported_files() -> set[str]:
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}


def write_stdlib(target: str) -> None:
    """The modules that get imported are compiled. The others stay as source, which is smaller, or are left out."""
    source_path = next(path for path in sys.path if path.endswith(".zip"))
    imported = imported_files()
    with zipfile.ZipFile(source_path) as source, zipfile.ZipFile(target, "w") as written:
        files = [name for name in source.namelist() if name.endswith(".py")]
        for name in sorted(files):
            content = source.read(name)
            if f"{source_path}/{name}" in imported:
                name, content = f"{name}c", bytecode(content, name)
            elif name.split("/")[0].removesuffix(".py") in _UNWANTED:
                continue
            written.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def compile_packages(folder: str, names: list[str]) -> list[str]:
    """Compile those of these files that get imported, and give the names of the files to ship."""
    imported, shipped = imported_files(), []
    for name in names:
        if f"{folder}/{name}" in imported and not name.startswith(_KEPT_AS_SOURCE):
            Path(folder, f"{name}c").write_bytes(bytecode(Path(folder, name).read_bytes(), name))
            shipped.append(f"{name}c")
        else:
            shipped.append(name)
    return shipped
