"""The sports that the newsroom covers. The rest of it reaches a sport only through here."""

from narrative.beat import Beat
from narrative.cfl.beat import BEAT as CFL
from narrative.torqestra.beat import BEAT as TORQESTRA
from narrative.torque.beat import BEAT as TORQUE

_BEATS = {"torqestra": TORQESTRA, "cfl": CFL, "torque": TORQUE}


def beat_of(sport_key: str) -> Beat:
    return _BEATS[sport_key]
