import socket
from uuid import uuid4

import pytest

from league.config.caches import SharedCounts
from tests.league.processes import REDIS, needs_servers


@pytest.fixture(autouse=True)
def no_outage_remembered(monkeypatch):
    monkeypatch.setattr(SharedCounts, "retry_at", 0.0)


def process(url):
    """A name of its own gives it memory of its own."""
    return SharedCounts(uuid4().hex, {"REDIS_URL": url})


@needs_servers
@pytest.mark.database
def test_processes_see_each_others_counts():
    key = uuid4().hex
    process(REDIS).set(key, [1.5, 1.25], 60)
    assert process(REDIS).get(key, []) == [1.5, 1.25]


@pytest.mark.parametrize("redis", ["refuses", "hangs"])
def test_a_process_counts_alone_while_redis_is_down_and_asks_it_only_now_and_then(redis, caplog):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if redis == "hangs":
            server.listen()
        counts = process(f"redis://127.0.0.1:{server.getsockname()[1]}/0")
        assert counts.get("search", []) == []
        counts.set("search", [1.5], 60)
        assert counts.get("search", []) == [1.5]
        assert len(caplog.records) == 1

        SharedCounts.retry_at = 0.0
        assert counts.get("search", []) == [1.5]
        assert len(caplog.records) == 2
