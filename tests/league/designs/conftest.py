from tests.league.garage.conftest import _quick_lasting_sessions

__all__ = ["_quick_lasting_sessions"]
