"""The tick: typed Python in whole numbers. It gives the same results compiled by mypyc or not."""

from pathlib import Path

from engine.compilation import choose_modules

# A change to what any command stream does is a new version, and the old one must stay selectable.
PHYSICS_VERSION = 1

RUNNING_AS = choose_modules(Path(__file__).parent)
