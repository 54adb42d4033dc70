"""A season's seeds. Each comes from the season's secret, and revealing one tells nothing of the others."""

import hmac
import secrets

from league.seasons.models import SeasonSecret


def new_secret() -> str:
    return secrets.token_hex(32)


def secret_of(season_id: int) -> str:
    return SeasonSecret.objects.get(season_id=season_id).value


def match_seed(secret: str, match_id: int) -> str:
    return _derive(secret, f"match:{match_id}")


def seeding_seed(secret: str) -> str:
    return _derive(secret, "seeding")


def _derive(secret: str, purpose: str) -> str:
    return hmac.digest(secret.encode(), purpose.encode(), "sha256").hex()
