"""No container is started. Each service's command and health check run here, as Compose resolves them."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from secrets import token_hex
from tempfile import NamedTemporaryFile

import pytest
import yaml

from tests.deploy.harness import DEPLOY, needs_program
from tests.deploy.roles import create_database
from tests.league.processes import Installation, free_port, kill, needs_servers, wait_until

pytestmark = [needs_program("docker-compose"), pytest.mark.slow]

SECRETS = ("TWL_SECRET_KEY", "POSTGRES_PASSWORD", "TWL_OWNER_PASSWORD", "TWL_APP_PASSWORD", "REDIS_PASSWORD")
VARIABLES = {name: token_hex(32) for name in (*SECRETS, "TWL_METRICS_TOKEN")} | {
    "TWL_SITE_URL": "https://league.example",
    "TWL_SWEEP_SECONDS": "0.5",
}
IMAGE = (DEPLOY / "Dockerfile").read_text()
THROUGH_THE_PROXY = {"Host": "league.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}


def compose_config(variables):
    with NamedTemporaryFile("w") as file:
        print(*(f"{name}={value}" for name, value in variables.items()), sep="\n", file=file, flush=True)
        command = ["docker-compose", "--env-file", file.name, "--file", DEPLOY / "compose.yaml", "config"]
        return subprocess.run(
            command, env={"PATH": os.environ["PATH"]}, capture_output=True, text=True, check=False
        )


@pytest.fixture(scope="module")
def services():
    done = compose_config(VARIABLES)
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


def test_only_the_migration_has_the_owners_password_and_the_rest_wait_for_it(services):
    holders = {name for name, each in services.items() if VARIABLES["TWL_OWNER_PASSWORD"] in str(each)}
    assert holders == {"migrate", "postgres"}
    for name in ("web", "worker", "beat"):
        assert services[name]["depends_on"]["migrate"]["condition"] == "service_completed_successfully"
    assert {name for name, each in services.items() if "healthcheck" not in each} == {"migrate"}


def test_images_are_pinned_and_the_backup_client_matches_the_server(services):
    images = [services["postgres"]["image"], services["redis"]["image"], re.search(r"FROM (\S+)", IMAGE)[1]]
    assert all(re.fullmatch(r"[a-z]+:\d+(\.\d+)+-[a-z-]+", image) for image in images)
    assert images[0].startswith(f"postgres:{re.search(r'postgresql-client-([0-9]+)', IMAGE)[1]}.")


def test_a_missing_secret_is_named():
    done = compose_config(VARIABLES | {"TWL_SECRET_KEY": ""})
    assert (done.returncode != 0, "TWL_SECRET_KEY" in done.stderr) == (True, True)


class WithoutContainers(Installation):
    """Changes only addresses and paths."""

    def __init__(self, folder, services):
        super().__init__(folder, postgresql=None)
        self.services, self.port, self.redis_port = services, free_port(), free_port()
        self.database = create_database(self)
        self.env |= {"TWL_PRODUCTION": re.search(r"TWL_PRODUCTION=(\S+)", IMAGE)[1]}
        self.env |= self.settings_of("web")

    def settings_of(self, name):
        given = self.services[name]["environment"]
        is_owner = given["DATABASE_URL"].startswith("postgres://twl_owner:")
        return given | {
            "DATABASE_URL": self.database.as_owner if is_owner else self.database.as_app,
            "REDIS_URL": given["REDIS_URL"].replace("@redis:6379", f"@127.0.0.1:{self.redis_port}"),
        }

    def here(self, name, words):
        local = {"0.0.0.0": "127.0.0.1", "8000": str(self.port), "/tmp/alive": str(self.folder / name)}
        pattern = rf"(?<![\w.])({'|'.join(map(re.escape, local))})\b"
        return [re.sub(pattern, lambda found: local[found[0]], word) for word in words]

    def up(self, name):
        command = self.here(name, self.services[name]["command"])
        log = self.enter_context((self.folder / f"{name}.log").open("a"))
        if name != "redis":
            return self.start(*command, output=log, **self.settings_of(name))
        command += ["--bind", "127.0.0.1", "--port", str(self.redis_port)]
        server = subprocess.Popen(command, cwd=self.folder, stdout=log, start_new_session=True)
        self.callback(kill, server)
        return server

    def is_healthy(self, name):
        kind, *words = self.here(name, self.services[name]["healthcheck"]["test"])
        command = ["sh", "-c", *words] if kind == "CMD-SHELL" else words
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"
        return subprocess.run(command, env={"PATH": path}, capture_output=True, check=False).returncode == 0

    def get(self, path, headers=THROUGH_THE_PROXY):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request("GET", path, headers=headers)
            reply = connection.getresponse()
            reply.text = reply.read().decode()
            return reply

    def log(self, name):
        return [json.loads(line) for line in (self.folder / f"{name}.log").read_text().splitlines()]


@needs_servers
@pytest.mark.database
def test_the_services_play_a_season_in_production_and_the_site_outlives_redis(services, tmp_path):
    with WithoutContainers(tmp_path, services) as league:
        assert "no issues (0 silenced)" in league.succeed("check", "--deploy", "--fail-level", "WARNING")
        refusal = league.run("serve", TWL_SECRET_KEY="")
        assert (refusal.returncode, "needs TWL_SECRET_KEY" in refusal.stderr) == (2, True)

        redis, names = league.up("redis"), ("web", "worker", "beat")
        assert league.up("migrate").wait(120) == 0
        assert not any(league.is_healthy(name) for name in names)
        running = [league.up(name) for name in names]
        league.succeed("demo", "--sport", "torqestra", "--teams", 2, "--no-coaches", "--no-serve")
        wait_until(lambda: all(league.is_healthy(name) for name in names), "the health checks")
        assert list(league.home.iterdir()) == []

        assert league.get("/seasons/", {}).headers["Location"] == "https://league.example/seasons/"
        page = league.get("/account/sign-in/")
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
        assert "Secure" in page.headers["Set-Cookie"]

        assert league.get("/metrics").status == 401
        metrics = league.get("/metrics", {"Authorization": f"Bearer {VARIABLES['TWL_METRICS_TOKEN']}"})
        played = league.count("seasons_result")
        assert f'twl_match_seconds_count{{sport="torqestra"}} {played}.0' in metrics.text

        # Each request has a new connection, which either process may take.
        assert [league.get("/search/?q=a").status for _ in range(61)] == [200] * 60 + [429]
        kill(redis)
        another = THROUGH_THE_PROXY | {"X-Forwarded-For": "192.0.2.2"}
        assert {league.get(path, another).status for path in ("/", "/ready/", "/search/?q=a")} == {200}
        for name in ("worker", "beat"):
            (tmp_path / name).unlink()
        league.up("redis")
        wait_until(lambda: all(league.is_healthy(name) for name in names), "contact with the new Redis")

        for process in running:
            process.send_signal(signal.SIGTERM)
        assert [process.wait(60) for process in running] == [0, 0, 0]
        web, worker, beat = map(league.log, names)
        assert [line["route"] for line in web if line.get("status") == 429] == ["/search/"]
        assert sum(line["message"] == "match" for line in worker) == played > 0
        assert "scheduler is running" in beat[0]["message"]
        for secret in (*(VARIABLES[name] for name in SECRETS), "/account/set-up/"):
            assert secret not in str([web, worker, beat])
