from tests.league.garage.conftest import _quick_lasting_sessions, owner, pair, rival

__all__ = ["_quick_lasting_sessions", "owner", "pair", "rival"]
