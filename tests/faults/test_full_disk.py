"""The disk fills while a season is being played and an administrator is registering teams."""

import json
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlencode

import pytest

from tests.deploy.harness import DEPLOY, needs_servers
from tests.faults.database_server import IMMEDIATE, DatabaseServer
from tests.faults.disks import SizeLimit, SmallDisk
from tests.league.processes import Installation, fetch, free_port, wait_until

_CSRF = "a" * 32
_OPEN_A_SEASON = """
import json
from datetime import date
from league.demo.founding import found_league, open_season
from league.demo.timeline import SeasonDates
from tests.league.people import Caller, person
caller = Caller(person("admin", is_administrator=True))
open_season(found_league(4), 1, SeasonDates(date(2020, 1, 5), 7), coaches=False)
print(json.dumps([caller.defaults["HTTP_AUTHORIZATION"], caller.cookies["sessionid"].value]))
"""


class Administrator:
    """Each way of registering returns None if it was acknowledged, and otherwise the status and the words."""

    def __init__(self, league, port, token, session):
        self._league, self._port, self._token, self._session = league, port, token, session
        self._numbers, self.acknowledged = count(), set()

    def until_refused(self, register, *arguments):
        for _ in range(500):
            name = f"Team {next(self._numbers)}"
            if refusal := register(name, *arguments):
                return refusal
            self.acknowledged.add(name)
        raise AssertionError("the disk never filled")

    def by_api(self, name):
        headers = {"Authorization": self._token, "Content-Type": "application/json"}
        return self._post("/api/v1/office/teams/", json.dumps({"name": name}), headers)

    def by_page(self, name):
        headers = {
            "Cookie": f"sessionid={self._session}; csrftoken={_CSRF}",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        form = {"name": name, "colour": "#123456", "csrfmiddlewaretoken": _CSRF}
        return self._post("/office/teams/new/", urlencode(form), headers)

    def by_command(self, name, prefix):
        sheet = self._league.folder / "teams.csv"
        sheet.write_text("\n".join(["name", name, *(f"{name} {number}" for number in range(50))]))
        command = [*prefix, sys.executable, DEPLOY.parent / "manage.py", "import_teams", sheet]
        done = subprocess.run(command, env=self._league.env, capture_output=True, text=True, check=False)
        return (done.returncode, done.stderr) if done.returncode else None

    def _post(self, path, body, headers):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=90)) as site:
            site.request("POST", path, body, headers)
            reply = site.getresponse()
            return None if reply.status in (201, 302) else (reply.status, reply.read().decode())


@pytest.mark.slow
@pytest.mark.parametrize("disk_kind", [SmallDisk, SizeLimit])
@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=needs_servers)])
def test_a_full_disk_loses_nothing_that_was_acknowledged(tmp_path, database, disk_kind):
    (data := tmp_path / "home").mkdir()
    with ExitStack() as stack:
        disk = stack.enter_context(disk_kind(data))
        postgres = stack.enter_context(DatabaseServer(data, tmp_path)) if database == "postgresql" else None
        league = stack.enter_context(Installation(tmp_path, postgresql=None))
        league.env |= {"TWL_SWEEP_SECONDS": "0.2", "TWL_LEASE_SECONDS": "3"}
        league.env |= {"DATABASE_URL": postgres.url} if postgres else {}
        port, log = free_port(), stack.enter_context((tmp_path / "server.log").open("w"))
        server = league.start("serve", "--port", port, output=log)
        wait_until(lambda: fetch(port, "/health/"), "the server")
        admin = Administrator(league, port, *json.loads(league.succeed("shell", "-v0", "-c", _OPEN_A_SEASON)))
        assert (admin.by_api("By API"), admin.by_page("By page")) == (None, None)
        admin.acknowledged |= {"By API", "By page"}
        shown = league.rows("SELECT sequence, digest FROM ledger_ledgerentry")

        disk.fill(postgres.pid if postgres else server.pid)
        status, reply = admin.until_refused(admin.by_api)
        assert (status, "disk is full" in json.loads(reply)["detail"]) == (503, True)
        status, reply = admin.until_refused(admin.by_page)
        assert (status, "disk is full" in reply, "<h1>" in reply) == (503, True, True)
        status, words = admin.until_refused(admin.by_command, () if postgres else disk.prefix)
        assert (status, words.count("\n"), "the database" in words) == (2, 1, True), words

        # PostgreSQL shuts down when it cannot write its log, and must then be started again.
        if postgres and disk_kind is SizeLimit:
            postgres.stop(IMMEDIATE)
        else:
            assert not league.count("seasons_title"), "the season was over before the disk was full"
            disk.make_room(server.pid)
        if postgres and not postgres.is_running:
            postgres.start()

        wait_until(lambda: league.count("seasons_title"), "a champion", seconds=200)
        wait_until(lambda: admin.by_api("Afterwards") is None, "the site to take a team")
        assert admin.acknowledged <= {name for (name,) in league.rows("SELECT name FROM teams_teamprofile")}
        assert set(shown) <= set(league.rows("SELECT sequence, digest FROM ledger_ledgerentry"))
        assert league.count("seasons_result") == league.count("seasons_fixture")
        assert json.loads(league.succeed("verify", "--json"))["notes"] == []
