"""The shape of a stat sheet. Anything may be left out: what a legal sheet needs is in `legality`."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from engine.shapes import Between, Shape, Whole, Word, as_keyword, distinct_keys

DEFAULT_CLASS = "middle"
STATS = ("speed", "traction", "torque", "weapon", "armour")
GUARDS = ("plough", "wedge", "wheel_guard", "spike", "thwack_head", "shell")
HEADS = ("blunt", "sharp")
SIZES = ("compact", "equal", "wide")
MOUNTS = ("own_motor", "same_axle", "own_axle")
# Actions that take their power from the drive, and those that have a head.
UNPOWERED = ("ram", "overhead_thwack", "thwack")
HEADED = ("overhead_thwack", "thwack", "overhead")

_MOST_ITEMS = 20
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}
_SYNONYMS = {"pointed": "sharp", "plow": "plough", "zero_traction": "hover"}


def _switch(value: object) -> bool:
    found = _SWITCHES.get(str(as_keyword(value))) if isinstance(value, str) else value
    if not isinstance(found, bool):
        raise ValueError("must be true or false")
    return found


Amount = Annotated[Whole, Between(-1000, 1000)]
Switch = Annotated[bool, BeforeValidator(_switch)]
Choice = Annotated[Word, AfterValidator(lambda word: _SYNONYMS.get(word, word))]


class Weapon(Shape):
    kind: Word | None = None
    power: Amount | None = None
    mount: Word = "own_motor"
    head: Choice | None = None
    size: Word | None = None
    teeth: Switch = False
    turret: Switch = False


def _without_blanks(items: list[Shape]) -> list[Shape]:
    """A form sends its unused rows too."""
    return [item for item in items if item != type(item)()]


class Part(Shape):
    drive: Choice | None = None
    speed: Amount | None = None
    traction: Amount | None = None
    torque: Amount | None = None
    weapon: Amount | None = None
    armour: Amount | None = None
    wheels: Amount = 2
    exposed_wheels: Switch = False
    invertible: Switch = False
    guard: Amount = 0
    guard_kind: Choice = "plough"
    guard_pieces: Amount = 1
    guard_percent: Amount | None = None
    weapons: Annotated[list[Weapon], Field(max_length=_MOST_ITEMS), AfterValidator(_without_blanks)] = []

    @property
    def spent(self) -> int:
        return sum(getattr(self, stat) or 0 for stat in STATS)


class Build(Part):
    """Its own keys describe the first part, and any part that `other_parts` does not reach."""

    weight_class: Word = DEFAULT_CLASS
    parts: Amount = 1
    other_parts: Annotated[list[Part], Field(max_length=_MOST_ITEMS), AfterValidator(_without_blanks)] = []

    @model_validator(mode="before")
    @classmethod
    def _count_the_parts(cls, value: Any) -> Any:
        value = distinct_keys(value)
        if isinstance(value, dict) and "parts" not in value and isinstance(value.get("other_parts"), list):
            return value | {"parts": 1 + len(value["other_parts"])}
        return value

    @property
    def designs(self) -> list[Part]:
        return [self, *self.other_parts]
