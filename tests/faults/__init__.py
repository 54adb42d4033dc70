"""Plays seasons on real servers and workers while things go wrong. `python -m tests.faults --help`."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "deploy"))
