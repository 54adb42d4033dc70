"""A season's seeds. Each comes from the season's secret, and revealing one tells nothing of the others."""

import hmac
import secrets

from league.ledger.restorations import require_not_restored
from league.seasons.models import Fixture, SeasonSecret


def new_secret() -> str:
    return secrets.token_hex(32)


def secret_of(season_id: int) -> str:
    require_not_restored(season_id)
    return SeasonSecret.objects.get(season_id=season_id).value


def number_in_season(season_id: int, fixture_id: int) -> int:
    """From 1. Unlike its ID, this does not depend on which season the workers took to its playoffs first."""
    return Fixture.objects.filter(season_id=season_id, id__lt=fixture_id).count() + 1


def match_seed(secret: str, number: int) -> str:
    return _derive(secret, f"match:{number}")


def seeding_seed(secret: str) -> str:
    return _derive(secret, "seeding")


def _derive(secret: str, purpose: str) -> str:
    return hmac.digest(secret.encode(), purpose.encode(), "sha256").hex()
