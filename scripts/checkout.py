"""Imported first by each script, so that it reads and writes this checkout, however itzi-core is installed."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT / "data"

sys.path.insert(0, str(ROOT / "src"))
