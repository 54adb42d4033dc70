"""A program written against a release keeps working."""

import json
from inspect import signature
from pkgutil import resolve_name

import pytest
from celery import Celery

from tests.release.comparing import api_breaks, losses, shape_of
from tests.release.releases import JSON_COMMANDS, RELEASES, read
from tests.release.surface import surface

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def test_the_first_release_is_still_checked():
    assert "1.0.0" in [release.name for release in RELEASES]


@each_release
def test_the_api_keeps_every_operation(release, client):
    today = client.get("/api/schema/?format=json").json()
    assert list(api_breaks(read(release / "api-schema.json"), today)) == []


@each_release
def test_commands_flags_routes_settings_and_shipped_rulesets_stay(release):
    assert list(losses(read(release / "surface.json"), surface())) == []


@each_release
def test_commands_print_the_same_fields(release, twl):
    today = {
        name: shape_of(json.loads(twl(name, *arguments, "--json").out))
        for name, arguments in JSON_COMMANDS.items()
    }
    assert list(losses(read(release / "outputs.json"), today)) == []


def test_the_public_python_names_stay(capsys):
    main = resolve_name("league.cli.main:main")
    assert main(arguments=["fixtures", "--teams", "2", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)) == 2
    assert (main(["fixtures", "--help"]), main(["fixtures", "--teams", "many"])) == (0, 2)
    assert isinstance(resolve_name("league.config.celery:app"), Celery)
    assert len(signature(resolve_name("league.config.wsgi:application")).parameters) == 2
    assert "league.ledger" in resolve_name("league.config.settings:INSTALLED_APPS")
