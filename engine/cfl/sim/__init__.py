"""The resolver: typed Python that gives the same bouts compiled by mypyc or not."""

from pathlib import Path

from engine.compilation import choose_modules

RUNNING_AS = choose_modules(Path(__file__).parent)
