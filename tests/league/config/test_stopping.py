from types import SimpleNamespace

from billiard import pool

from league.config import workers


def test_a_stopping_worker_waits_only_a_second_for_a_reply_that_nobody_will_read(monkeypatch):
    pauses = []
    monkeypatch.setattr(pool, "time", SimpleNamespace(sleep=pauses.append))
    # For the other tests, this puts Celery's own limit back.
    monkeypatch.setattr(pool, "GUARANTEE_MESSAGE_CONSUMPTION_RETRY_LIMIT", 300)
    workers.shorten_the_farewell()

    unread = SimpleNamespace(on_ready_counter=SimpleNamespace(value=0))
    pool.Worker._ensure_messages_consumed(unread, completed=1)
    assert pauses == [0.1] * 10
