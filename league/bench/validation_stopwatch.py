"""Times live validation for the demo's owner, through the WSGI application, and prints the milliseconds."""

import json
import time
from collections.abc import Iterator
from io import BytesIO
from random import Random
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils.crypto import get_random_string

from league.config.wsgi import application

# isort: split
# The import above is what starts Django.
from engine.editor import Control, document_from
from league.accounts.models import Account
from league.accounts.queries import teams_of
from league.accounts.tokens import issue_token
from league.garage.bay import Bay
from league.garage.designs import drafts_in
from league.web.garage.design_form import field_name

_REQUESTS = 200
_MS_PER_S = 1000
_CSRF_SECRET_LENGTH = 32

Choices = dict[str, list[tuple[Control, str]]]


def _trials(bay: Bay) -> Iterator[Choices]:
    """Every control is filled in, those for later rounds too, and differently each time."""
    random = Random(0)

    def any_value(control: Control) -> str:
        return random.choice(control.options).value if control.options else f"{random.random():.2f}"

    for _ in range(1 + _REQUESTS):
        yield {
            kind: [(control, any_value(control)) for section in sections for control in section.controls]
            for kind, sections in bay.rules.display.editor.sections.items()
        }


def _post(client: Client, address: str, body: str, content_type: str) -> float:
    environ: dict[str, Any] = client._base_environ(  # type: ignore[attr-defined]
        REQUEST_METHOD="POST", PATH_INFO=address, CONTENT_TYPE=content_type, CONTENT_LENGTH=str(len(body))
    )
    environ["wsgi.input"] = BytesIO(body.encode())
    started = time.perf_counter()
    response = application(environ, lambda *_: None)
    response.close()
    taken = time.perf_counter() - started
    if response.status_code != 200:
        raise SystemExit(f"{address} answered {response.status_code}")
    return taken * _MS_PER_S


def _signed_in(account: Account) -> Client:
    csrf, (_, token) = get_random_string(_CSRF_SECRET_LENGTH), issue_token(account, "Benchmark")
    client = Client(headers={"host": "localhost", "x-csrftoken": csrf, "authorization": f"Bearer {token}"})
    client.force_login(account)
    client.cookies[settings.CSRF_COOKIE_NAME] = csrf
    return client


def measure() -> dict[str, dict[str, float]]:
    owner = next(account for account in Account.objects.all() if teams_of(account).exists())
    bay, client = Bay.open(owner, teams_of(owner)[0]), _signed_in(owner)
    robot = [bay.team.pk, next(iter(drafts_in(bay)))]
    page, api = reverse("garage_check", args=robot), reverse("api:garage_check", args=robot)
    times: dict[str, list[float]] = {"page": [], "api": []}
    for trial in _trials(bay):
        form = {field_name(kind, control): value for kind in trial for control, value in trial[kind]}
        typed = urlencode(form | {"revision": 0})
        times["page"].append(_post(client, page, typed, "application/x-www-form-urlencoded"))
        documents = {kind: document_from(values) for kind, values in trial.items()}
        times["api"].append(_post(client, api, json.dumps(documents), "application/json"))
    # The first request loads the templates, which opening the editor has done for an owner.
    return {
        way: {"median": median(taken[1:]), "p95": quantiles(taken[1:], n=20)[-1]}
        for way, taken in times.items()
    }


if __name__ == "__main__":
    print(json.dumps(measure()))
