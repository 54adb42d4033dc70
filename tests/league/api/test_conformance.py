"""Schemathesis against the WSGI application: no server error, and no reply that the schema does not allow."""

import json
import re
import traceback
from copy import deepcopy
from random import Random
from urllib.parse import quote

import pytest
import schemathesis
from django.core.cache import caches
from django.core.signals import got_request_exception, request_finished, request_started
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from rest_framework.throttling import SimpleRateThrottle
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi import checks

from league.config.handler import Utf8Handler
from tests.fuzzing import AWKWARD, DEPTH, damaged
from tests.league.api.examples import League

pytestmark = pytest.mark.slow

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
# It is closed once the league has an administrator.
NEVER_ACCEPTED = {"POST /api/v1/account/set-up/"}
HEADERS = (
    {"Accept": "text/csv"},
    {"Accept": "image/png"},
    {"Accept": "*/*; q*=hex''%41"},
    {"If-None-Match": "*"},
    {"If-Match": '"other"'},
    {"Content-Type": "text/plain"},
    {"Content-Type": "application/json; charset=utf-16"},
    {"Content-Type": "application/json; charset=hex"},
    {"Content-Type": "multipart/form-data"},
    {"Idempotency-Key": "k" * 500},
    {"Idempotency-Key": "a\x00b", "Seat-Key": "a\x00b"},
)


class Trial:
    """Sends requests, undoes what each one did, and gathers one of each kind of fault."""

    def __init__(self, league):
        self.league, self.faults, self.accepted, self.throttled = league, {}, set(), set()
        self.schema = schemathesis.openapi.from_wsgi("/api/schema/?format=json", Utf8Handler())
        self.operations = [each.ok() for each in self.schema.get_all_operations()]
        self.crash = ""
        got_request_exception.connect(self._note_crash)

    def _note_crash(self, **_):
        self.crash = traceback.format_exc(limit=-4)

    def examples_of(self, operation):
        names = re.findall(r"{(\w+)}", operation.path)
        return self.league.examples_of(operation.method, operation.path, names)

    def send(self, case, role, headers=(), **sent):
        self.crash = ""
        token = self.league.roles[role].defaults.get("HTTP_AUTHORIZATION", "")
        with transaction.atomic():
            usual = {"Authorization": token, "Accept-Encoding": "identity"}
            reply = case.call(headers=usual | dict(headers), **sent)
            transaction.set_rollback(True)
        self.check(case, reply, f"as {role} with {headers} {sent}")
        if reply.status_code == 429:
            self.throttled.add(case.operation.label)
            caches["limits"].clear()
            return self.send(case, role, headers, **sent)
        if reply.status_code < 300:
            self.accepted.add(case.operation.label)
        return reply.status_code

    def check(self, case, reply, how=""):
        try:
            case.validate_response(reply, checks=CHECKS)
        except FailureGroup as group:
            for failure in group.exceptions:
                request = ascii((case.path_parameters, case.query, case.headers, case.body))[:400]
                kind = self.crash or (case.operation.label, failure.title, reply.status_code)
                told = f"{case.operation.label} {how[:300]}: {request}\n{self.crash or str(failure)[:600]}"
                self.faults.setdefault(kind, told)


@pytest.fixture
def trial(world, settings, monkeypatch):
    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if "whitenoise" not in each]
    league = League(world)
    for scope in SimpleRateThrottle.THROTTLE_RATES:
        monkeypatch.setitem(SimpleRateThrottle.THROTTLE_RATES, scope, "2/min")
    # As Django's test client does, or the test's transaction would end with the first request.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield Trial(league)
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def case_of(operation, example):
    media_types = [each.media_type for each in operation.body]
    body = {"body": deepcopy(example.body or {}), "media_type": media_types[0]} if media_types else {}
    return operation.Case(
        path_parameters=dict(example.path), query=dict(example.query), headers=dict(example.headers), **body
    )


def generated(operation, count):
    """Cases that the schema allows, and cases that it does not."""
    cases = []

    @settings(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.one_of([operation.as_strategy(mode) for mode in schemathesis.GenerationMode]))
    def gather(case):
        cases.append(case)

    gather()
    return cases


def with_real_values(case, example, random):
    """So that it gets past the look-ups and the first checks."""
    if random.random() < 0.85:
        case.path_parameters = dict(example.path)
        case.headers = {**(case.headers or {}), **example.headers}
    for name, real in (("query", example.query), ("body", example.body)):
        if isinstance(made := getattr(case, name), dict) and real and random.random() < 0.7:
            kept = {key: value for key, value in made.items() if random.random() < 0.3}
            setattr(case, name, real | kept)
    return case


def damage(case, random):
    """Spoils one thing in a good request. Returns what to send in place of the case's own."""
    operation, awkward = case.operation, random.choice(AWKWARD)
    text = str(awkward).encode(errors="replace").decode()
    how, names = random.random(), [each.name for each in operation.query]
    if how < 0.1:
        return {"headers": random.choice(HEADERS)}
    if case.media_type == "application/json" and how < 0.9:
        body = damaged(case.body, random)
        if isinstance(body, dict) and random.random() < 0.3:
            body[random.choice(fields_of(operation))] = awkward
        return {"data": json.dumps(body)}
    if names and (how < 0.75 or not case.path_parameters):
        case.query[random.choice(names)] = random.choice((text, random.randrange(9)))
    elif case.path_parameters:
        # The client would resolve dots, and so ask another route.
        name, segment = random.choice(list(case.path_parameters)), quote(text.strip("."), safe="") or "0"
        case.path_parameters[name] = random.choice((segment, random.randrange(20)))
    return {}


def fields_of(operation):
    shape = operation.definition.raw["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return list(operation.schema.raw_schema["components"]["schemas"][shape.rpartition("/")[2]]["properties"])


def test_no_request_in_any_role_gets_a_server_error_or_a_reply_outside_the_schema(trial):
    roles = list(trial.league.roles)
    for operation in trial.operations:
        random, examples = Random(f"{operation.label} {DEPTH}"), trial.examples_of(operation)
        admitted, untried = roles, examples
        if operation.definition.raw["security"] != [{}]:
            good, untried = case_of(operation, examples[0]), examples[1:]
            admitted = [role for role in roles if trial.send(good, role) not in (401, 403)]
        for example in untried:
            trial.send(case_of(operation, example), random.choice(admitted))
        if not (operation.path_parameters or operation.query or operation.body):
            continue
        for case in generated(operation, 3 * DEPTH):
            role = random.choice(admitted if random.random() < 0.9 else roles)
            trial.send(with_real_values(case, random.choice(examples), random), role)
        for _ in range((5 if operation.body else 1) * DEPTH):
            case = case_of(operation, random.choice(examples))
            trial.send(case, random.choice(admitted), **damage(case, random))

    assert not trial.faults, "\n\n".join(trial.faults.values())
    assert {each.label for each in trial.operations} - trial.accepted == NEVER_ACCEPTED
    assert trial.throttled
