"""Every test in this folder runs once for each sport in the registry."""

import pytest

from engine.registry import sports


@pytest.fixture(scope="module", params=sports(), ids=lambda sport: sport.key)
def sport(request):
    return request.param


@pytest.fixture(scope="module")
def rules(sport):
    return sport.shipped_rules(sport.default_ruleset)
