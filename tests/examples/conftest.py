import socket
import subprocess
import sys

import pytest
from support import ROOT


@pytest.fixture
def server(tmp_path):
    """The browser table, started as the README says, on a free loopback port."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [
        sys.executable,
        "-u",
        ROOT / "examples" / "table" / "server.py",
        "--port",
        str(port),
        "--seed",
        "4",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as child:
        try:
            assert f"http://127.0.0.1:{port}" in child.stdout.readline()
            yield f"http://127.0.0.1:{port}"
        finally:
            child.terminate()
        assert child.communicate(timeout=30)[1] == ""
