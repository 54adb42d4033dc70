"""Where a game stands. All of it is plain JSON, so that live play can put it away between orders."""

from dataclasses import dataclass, field

from engine.canonical import Document
from engine.sport import SIDES, Score, Side

KNIGHT, WIZARD = ROLES = ("knight", "wizard")
SEATS = ("A1", "A2", "B1", "B2")
CHANNELS = ("moon", "star")
OFFENDER, PROTECTOR = HYPER_SETS = ("offender", "protector")
# Hyper mode has begun, and its set is not yet chosen.
CHOOSING = "choosing"


def side_of(seat: str) -> Side:
    return "A" if seat[0] == "A" else "B"


def role_of(seat: str) -> str:
    return KNIGHT if seat[1] == "1" else WIZARD


def seat_of(side: str, role: str) -> str:
    return side + ("1" if role == KNIGHT else "2")


def other(side: str) -> Side:
    return "B" if side == "A" else "A"


@dataclass
class Camp:
    """One team's cubes and meters. The cubes, and the twists made this turn, are by role."""

    cubes: dict[str, str]
    health: int
    mana: int
    extra_mana: int = 0
    rage: int = 0
    hyper: str | None = None
    attack_bonus: int = 0
    defence_bonus: int = 0
    arrived: bool = False
    struck: bool = False
    twists: dict[str, int] = field(default_factory=lambda: dict.fromkeys(ROLES, 0))
    # The spell that each channel has carried this turn.
    casts: dict[str, str] = field(default_factory=dict)

    @property
    def mana_in_hand(self) -> int:
        return self.mana + self.extra_mana


@dataclass
class State:
    """`side` has the turn, or has the next one while none is `running`. `replay` is 0 in regulation."""

    number: int
    replay: int
    camps: dict[str, Camp]
    first: Side
    side: Side
    turn: int = 0
    tick: int = 0
    running: bool = False
    # The cause of `game_end`, once there is one.
    ending: str | None = None

    @property
    def score(self) -> Score:
        return Score(self.camps["A"].health, self.camps["B"].health)

    def stored(self) -> Document:
        return vars(self) | {"camps": {side: vars(camp) for side, camp in self.camps.items()}}

    @classmethod
    def from_stored(cls, stored: Document) -> "State":
        fields: Document = stored | {"camps": {side: Camp(**stored["camps"][side]) for side in SIDES}}
        return cls(**fields)
