"""From a recording to a recogniser's guesses, offline. It needs the extra `voice`."""

from itzi_core.errors import MissingDependencyError
from itzi_core.voice import telemetry

try:
    telemetry.switch_off()  # first, because the imports below load the libraries that would send it
    from itzi_core.voice.recogniser import Recogniser
except ImportError as cause:
    raise MissingDependencyError(
        f"listening needs the extra 'voice': in a clone, pip install '.[voice]' ({cause})"
    ) from None

__all__ = ["Recogniser"]
