"""The sports that the newsroom covers. The rest of it reaches a sport only through here."""

from narrative.beat import Beat
from narrative.torqestra.beat import BEAT as TORQESTRA

_BEATS = {"torqestra": TORQESTRA}


def beat_of(sport_key: str) -> Beat:
    return _BEATS[sport_key]
