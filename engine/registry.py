"""The sports that the platform hosts. The league reaches a sport only through here."""

from collections.abc import Sequence

from engine.cfl.sport import Cfl
from engine.errors import Unreadable
from engine.spelling import keyword, quoted, suggestion
from engine.sport import Sport
from engine.torqestra.sport import Torqestra
from engine.torque.sport import Torque

DEFAULT_SPORT = "torqestra"

_HOSTED: tuple[Sport, ...] = (Torqestra(), Cfl(), Torque())
_BY_KEY = {sport.key: sport for sport in _HOSTED}


def sports() -> Sequence[Sport]:
    return _HOSTED


def sport_named(key: str) -> Sport:
    if keyword(key) not in _BY_KEY:
        raise Unreadable(f"unknown sport {quoted(key)}; {suggestion(key, _BY_KEY)}")
    return _BY_KEY[keyword(key)]
