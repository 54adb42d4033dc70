import json
import logging

import pytest
from django.db import OperationalError
from django.test import Client

from league.config.logs import JsonLines
from league.matchday import tasks

SECRET = "never-to-be-logged"


@pytest.fixture
def lines(caplog):
    caplog.set_level(logging.INFO, "league")
    caplog.handler.setFormatter(JsonLines())
    yield lambda: [json.loads(line) for line in caplog.text.splitlines()]
    caplog.handler.setFormatter(logging.Formatter())


def fail(*_, **__):
    raise RuntimeError(SECRET)


@pytest.mark.parametrize(
    "path",
    [f"/account/{kind}/{SECRET}/" for kind in ("set-up", "invitation", "reset")]
    + [f"/play/game/seat/{SECRET}/", f"/search/?q={SECRET}"],
)
def test_a_request_that_fails_is_logged_with_neither_its_key_nor_the_errors_words(lines, monkeypatch, path):
    monkeypatch.setattr("league.http.access.AccessMiddleware.process_view", fail)
    Client(raise_request_exception=False).get(path, headers={"Authorization": f"Bearer {SECRET}"})

    failure, request = lines()
    assert (failure["level"], failure["error"].split()[0]) == ("ERROR", "RuntimeError")
    assert (request["method"], request["status"]) == ("GET", 500)
    assert request["route"].split("/")[1] == path.split("/")[1]
    assert SECRET not in str(lines())


def test_the_text_log_has_no_link_that_sets_a_password(caplog, monkeypatch):
    monkeypatch.setattr("league.http.access.AccessMiddleware.process_view", fail)
    Client(raise_request_exception=False).get(f"/account/reset/{SECRET}/")
    assert "/account/reset/…/" in caplog.text
    assert SECRET not in caplog.text


def test_a_task_that_fails_is_logged_without_the_errors_words(lines, monkeypatch):
    monkeypatch.setattr("league.matchday.heartbeat.record", fail)
    tasks.sweep.delay()
    (line,) = lines()
    assert ("matchday.sweep" in line["message"], line["error"].split()[0]) == (True, "RuntimeError")
    assert SECRET not in str(line)


def test_an_outage_keeps_its_reason(lines):
    logging.getLogger("league").error("two\nlines", exc_info=OperationalError("refused\nDETAIL: a row"))
    (line,) = lines()
    assert (line["message"], line["error"]) == ("two\nlines", "OperationalError: refused\n")


def test_a_probe_that_passes_is_not_logged(db, client, lines):
    assert [client.get(path).status_code for path in ("/health/", "/ready/", "/metrics")] == [200] * 3
    assert lines() == []
