"""What a person may send: a JSON object with a `type`."""

from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, ConfigDict, StringConstraints

from engine.shapes import Between, Shape, Whole, as_keyword, read
from engine.spelling import quoted
from engine.torque.cube import TWISTS

_PRIMES = str.maketrans("’′", "''")
_Spell = Annotated[Literal["heal", "attack_up", "defence_up", "fury", "blink"], BeforeValidator(as_keyword)]
_Type = Literal["ready", "hyper", "twist", "arrive", "teleport", "strike", "cast", "ask", "pass", "resign"]


class Order(NamedTuple):
    """`words` are those of the command that it stands for."""

    type: str
    words: tuple[str, ...] = ()


def _notation(text: str) -> str:
    twist = text.strip().upper().translate(_PRIMES)
    if twist not in TWISTS:
        raise ValueError(f"must be one of U R F D L B, alone or followed by 2 or ', not {quoted(text)}")
    return twist


class _Plain(Shape):
    type: Annotated[_Type, BeforeValidator(as_keyword)]


class _Any(Shape):
    model_config = ConfigDict(extra="ignore")
    type: Annotated[_Type, BeforeValidator(as_keyword)]


class _Twist(_Plain):
    twist: Annotated[str, StringConstraints(strict=True, max_length=10), AfterValidator(_notation)]


class _Hyper(_Plain):
    set: Annotated[Literal["offender", "protector"], BeforeValidator(as_keyword)]


class _Cast(_Plain):
    channel: Annotated[Literal["moon", "star"], BeforeValidator(as_keyword)]
    spell: _Spell
    level: Annotated[Whole, Between(1, 9)] = 1


class _Ask(_Plain):
    spell: _Spell | None = None


_SHAPES: dict[str, type[_Plain]] = {"twist": _Twist, "hyper": _Hyper, "cast": _Cast, "ask": _Ask}


def read_order(value: object) -> Order:
    kind, *words = read(_SHAPES.get(read(_Any, value).type, _Plain), value).stored().values()
    return Order(kind, tuple(map(str, words)))
