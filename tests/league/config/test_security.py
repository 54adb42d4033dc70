import pytest
from django.core.mail import get_connection

from engine.errors import Unreadable
from league.config.caches import cache_settings
from league.config.logs import logging_settings
from league.config.mail import mail_settings
from league.config.security import secret_key, tls_settings

KEY = "0123456789abcdef" * 4


@pytest.mark.parametrize(
    ("switch", "key", "complaint"),
    [
        ("1", "", "needs TWL_SECRET_KEY"),
        ("1", KEY[:49], "at least 50 random"),
        ("1", "ab" * 40, "at least 50 random"),
        ("0", "short", "at least 50 random"),
        ("yes", KEY, "must be 1 or 0"),
    ],
)
def test_a_missing_or_weak_secret_is_refused(monkeypatch, switch, key, complaint):
    monkeypatch.setenv("TWL_PRODUCTION", switch)
    monkeypatch.setenv("TWL_SECRET_KEY", key)
    with pytest.raises(Unreadable, match=complaint):
        secret_key()


@pytest.mark.parametrize(
    ("read", "value", "name"),
    [
        (tls_settings, "http://league.example", "TWL_SITE_URL"),
        (logging_settings, "xml", "TWL_LOG_FORMAT"),
        (cache_settings, "127.0.0.1:6379", "REDIS_URL"),
        (cache_settings, "redis://127.0.0.1:port/0", "REDIS_URL"),
    ],
)
def test_a_setting_that_cannot_work_is_named(read, value, name):
    with pytest.raises(Unreadable, match=name):
        read(value)


def test_production_without_a_mail_server_prints_no_message(capsys):
    backend = get_connection(mail_settings("", production=True)["EMAIL_BACKEND"])
    with pytest.raises(Exception, match="EMAIL_URL is not set"):
        backend.send_messages(["a link"])
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "path", ["/", "/account/sign-in/", "/nowhere/", "/api/v1/seasons/", "/static/mark.svg"]
)
def test_every_kind_of_reply_has_the_policy(db, client, path):
    for _first_and_cached in range(2):
        policy = dict(each.split(" ", 1) for each in client.get(path)["Content-Security-Policy"].split("; "))
        assert policy.pop("style-src-attr") == "'unsafe-inline'"
        assert (policy["default-src"], policy["script-src"]) == ("'none'", "'self'")
        assert set(policy.values()) == {"'none'", "'self'"}
