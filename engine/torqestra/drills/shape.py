"""The shape of a drill."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, StrictStr

from engine.shapes import Between, ByWord, Number, Shape, Whole, Word, as_keyword, distinct_keys, one_line
from engine.spelling import keyword, quoted, suggestion
from engine.torqestra.builds import PANELS, SLOTS, Build

MAX_TICKS = 30_000
MAX_ITEMS = 4000


def _stock(parts: str, panel: str) -> dict[str, Any]:
    return {**dict(zip(SLOTS, parts.split(), strict=True)), "armour": dict.fromkeys(PANELS, panel)}


STOCK_BUILDS = {
    "runner": _stock("swift wheels compact passive ram capture_beacon", "light"),
    "duelist": _stock("striker wheels standard fan launcher none", "medium"),
    "guardian": _stock("bastion tracks standard passive hammer reserve_armour", "light"),
}


def _inline(build: object) -> object:
    if not isinstance(build, str):
        return build
    if keyword(build) not in STOCK_BUILDS:
        raise ValueError(f"names an unknown build {quoted(build)}; {suggestion(build, STOCK_BUILDS)}")
    return STOCK_BUILDS[keyword(build)]


def _distinct_robots(value: object) -> object:
    value = distinct_keys(value)
    return {name.upper(): start for name, start in value.items()} if isinstance(value, dict) else value


RobotId = Annotated[Word, AfterValidator(str.upper)]
Tick = Annotated[Whole, Between(1, MAX_TICKS)]
Millimetres = Annotated[Whole, Between(0, 100_000)]
# A starting state is rounded to the engine's steps, so that a computed angle or speed can be given as it is.
_ANY_PLACES = 12
Points = Annotated[Number, Between(0, 2000, _ANY_PLACES)]
Countdown = Annotated[Whole, Between(0, MAX_TICKS)]
Aim = Annotated[Literal["body", "weapon"], BeforeValidator(as_keyword)]


class StartingArmour(Shape):
    front: Points | None = None
    right: Points | None = None
    rear: Points | None = None
    left: Points | None = None


class Start(Shape):
    """A robot's build, and whatever of its state differs from a fresh robot's at its spawn."""

    build: Annotated[Build, BeforeValidator(_inline)] = Build.model_validate(STOCK_BUILDS["runner"])
    x_mm: Millimetres | None = None
    y_mm: Millimetres | None = None
    heading: Annotated[Number, Between(-360, 360, _ANY_PLACES)] | None = None
    speed: Annotated[Number, Between(0, 20, _ANY_PLACES)] | None = None
    core: Points | None = None
    drive: Points | None = None
    weapon: Points | None = None
    armour: StartingArmour = StartingArmour()
    energy_j: Annotated[Number, Between(0, 360_000_000, _ANY_PLACES)] | None = None
    heat: Annotated[Number, Between(0, 100_000, _ANY_PLACES)] | None = None
    overheated: StrictBool = False
    disabled: StrictBool = False
    cooldown_ticks: Countdown = 0
    immobilised_ticks_left: Countdown = 0
    # These mean nothing without a pilot, but a state that is copied from a frame has them.
    intent: Word | None = None
    target: Word | None = None


class Order(Shape):
    robot: RobotId
    first: Tick = Field(alias="from")
    to: Tick | None = None
    throttle: Annotated[Whole, Between(0, 100)] | None = None
    turn: Annotated[Whole, Between(-100, 100)] | None = None
    fire: RobotId | None = None
    aim: Aim | None = None
    place: Annotated[list[Millimetres], Field(min_length=2, max_length=2)] | None = None

    @property
    def last(self) -> int:
        return self.first if self.to is None else self.to


class ExpectedFrame(Shape):
    tick: Annotated[Whole, Between(0, MAX_TICKS)]
    score: dict[str, Any] | None = None
    robots: dict[str, Any] | None = None
    projectiles: list[Any] | None = None
    zones: dict[str, Any] | None = None


class ExpectedEvent(Shape):
    """A key that is given as null expects null. One that is left out expects nothing."""

    tick: Whole | None = None
    type: Word | None = None
    actor: StrictStr | None = None
    target: StrictStr | None = None
    cause: StrictStr | None = None
    before: dict[str, Any] | None = None
    after: dict[str, Any] | None = None


class Expectations(Shape):
    ticks: Tick | None = None
    frames: Annotated[list[ExpectedFrame], Field(max_length=MAX_ITEMS)] = []
    events: Annotated[list[ExpectedEvent], Field(max_length=MAX_ITEMS)] = []
    counts: ByWord[Annotated[Whole, Between(0, 1_000_000)]] = {}


class Drill(Shape):
    name: Annotated[StrictStr, Field(min_length=1, max_length=200), BeforeValidator(one_line)]
    ticks: Tick
    ruleset: Annotated[StrictStr, Field(min_length=1, max_length=1000), BeforeValidator(one_line)] = (
        "founding"
    )
    robots: Annotated[dict[str, Start], BeforeValidator(_distinct_robots)] = {}
    orders: Annotated[list[Order], Field(max_length=MAX_ITEMS)] = []
    expect: Expectations = Expectations()
