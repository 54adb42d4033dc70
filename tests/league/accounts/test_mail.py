from smtplib import SMTPRecipientsRefused

import pytest
from django.core.mail.backends.locmem import EmailBackend
from django.template import Engine

from engine.errors import Unreadable
from league.accounts import mail
from league.config.mail import mail_settings
from tests.league.accounts.support import PASSWORD, link_in, post, token_of

_RESET = {"link": "http://league.example/", "minutes": 60}


def test_a_users_text_cannot_add_a_header(owner, outbox, monkeypatch):
    template = Engine.get_default().from_string("About {{ team }}\n\nThe body")
    monkeypatch.setattr(Engine, "get_template", lambda *_: template)
    assert mail.send(owner, "any", {"team": "A & B\rBcc: x@example.test\nCc: y@example.test"})
    message = outbox[0].message()
    assert message["Subject"] == "About A & B Bcc: x@example.test"
    assert (message["Bcc"], message["Cc"], outbox[0].recipients()) == (None, None, [owner.email])


def test_a_failure_is_reported_and_the_invitation_stands(office, outbox, monkeypatch, caplog):
    def refuse(self, messages):
        raise SMTPRecipientsRefused({"new@example.test": (550, b"no such mailbox")})

    monkeypatch.setattr(EmailBackend, "send_messages", refuse)
    page = office.post("/office/people/", {"email": "new@example.test"}).text

    assert "could not be sent" in page
    assert "Email failed" in office.get("/office/people/").text
    assert "no such mailbox" in caplog.text
    assert "new@example.test" not in caplog.text
    assert post("account/invitation/", token=token_of(link_in(page)), password=PASSWORD).status_code == 200


def test_by_default_email_is_printed_to_standard_error(owner, settings, capsys):
    settings.EMAIL_BACKEND = mail_settings("")["EMAIL_BACKEND"]
    mail.send(owner, "email/reset.txt", _RESET)
    printed = capsys.readouterr()
    assert (printed.out, _RESET["link"] in printed.err) == ("", True)


def test_the_environment_names_a_mail_server():
    chosen = mail_settings("smtp+tls://league:secret@mail.example:587")
    assert (chosen["EMAIL_HOST"], chosen["EMAIL_PORT"], chosen["EMAIL_USE_TLS"]) == (
        "mail.example",
        587,
        True,
    )
    for url in ("pigeon://loft", "smtp://mail.example:port"):
        with pytest.raises(Unreadable, match="EMAIL_URL"):
            mail_settings(url)
