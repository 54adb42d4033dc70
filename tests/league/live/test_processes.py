"""One game, through real servers."""

import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.league.processes import fetch, free_port, kill, wait_until


def post(port, path, body, key=""):
    headers = {"Content-Type": "application/json", "Seat-Key": key}
    request = Request(f"http://127.0.0.1:{port}{path}", json.dumps(body).encode(), headers)
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=20) as reply:
            return json.load(reply)
    except HTTPError as refusal:
        with refusal:
            return json.load(refusal)


@pytest.mark.slow
def test_a_game_outlives_the_server_that_began_it(installation):
    def serve():
        port = free_port()
        process = installation.start("serve", "--port", port)
        wait_until(lambda: fetch(port, "/health/"), "the server")
        return process, port

    (first, one), (_, other) = serve(), serve()
    made = post(one, "/api/v1/games/", {"seats": {"A1": "me"}})
    links = made["state"]["links"]

    def send(port, state, name, **order):
        command = {"seat": "A1", "phase": state["phase"]["number"], "id": name, "order": order}
        return post(port, links["commands"], command, made["key"])

    ready = send(other, made["state"], "ready", type="ready")
    twisted = send(one, ready, "twist", type="twist", twist="R")
    kill(first)

    after = fetch(other, links["state"])
    assert (after["sequence"], after["view"]) == (twisted["sequence"], twisted["view"])
    assert after["remaining_ms"] <= twisted["remaining_ms"]
    assert send(other, after, "twist", type="twist", twist="R")["reason"] == "repeated"
    assert send(other, after, "end", type="resign")["result"]["winner"] == "B"
    assert fetch(other, f"{links['state']}verify/")["verified"]
