from types import SimpleNamespace

import pytest


@pytest.fixture
def one_seed(monkeypatch):
    """Every pick-up game is dealt alike. Its ID and keys are still random."""
    monkeypatch.setattr("league.live.pickup.secrets", SimpleNamespace(token_hex=lambda: "5eed" * 16))
