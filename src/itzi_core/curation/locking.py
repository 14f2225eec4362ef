"""Making the edits of one folder's lexicons wait for one another."""

import os
from contextlib import ExitStack

from filelock import FileLock, Timeout

from itzi_core._files import StrPath
from itzi_core.errors import LexiconError, Location, located

_LOCK_FILE = ".itzi.lock"
_SECONDS_TO_WAIT = 120


class Locks(ExitStack):
    """The locks that one edit holds until its `with` block ends. The system frees them if the process dies."""

    def __init__(self) -> None:
        super().__init__()
        self._held: set[str] = set()

    def lock_folder(self, folder: StrPath) -> None:
        """Wait for the other edits of this folder, which is made if it is missing."""
        where = Location(os.fspath(folder))
        try:
            real = os.path.realpath(folder)
            if real not in self._held:
                os.makedirs(real, exist_ok=True)
                # Whoever may write in a shared folder must be able to open its lock.
                self.enter_context(FileLock(os.path.join(real, _LOCK_FILE), _SECONDS_TO_WAIT, mode=0o666))
                self._held.add(real)
        except Timeout:
            raise located(LexiconError, where, "another edit of its files has not ended") from None
        except (OSError, ValueError) as cause:
            fault = f"cannot be written: {getattr(cause, 'strerror', cause)}"
            raise located(LexiconError, where, fault) from None

    def lock_file(self, path: StrPath) -> None:
        """Lock the folder in which a file really is, since another edit may reach it by another link."""
        self.lock_folder(os.path.dirname(os.path.realpath(path)))
