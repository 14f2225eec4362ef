"""Compiles the lexicons when the package is built, so that no player waits for it."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileLexicons(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "src")))
        from itzi_core.lexicon.build import compile_shipped
        from itzi_core.lexicon.shipped import compiled_in_checkout

        if version == "editable":
            compiled_in_checkout()
            return
        self._folder = tempfile.TemporaryDirectory()
        index = Path(self._folder.name, "index.bin")
        index.write_bytes(compile_shipped())
        build_data["force_include"][str(index)] = "itzi_core/data/index.bin"
