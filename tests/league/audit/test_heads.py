import json
import re

import pytest

from league.audit.heads import chain_head
from league.teams.services import register_team
from tests.league.archive.support import empty_the_league
from tests.league.reading import words_on


def test_the_site_the_feed_and_the_api_publish_the_head_as_it_moves(world, client):
    for name in ("Owls", "Foxes"):
        register_team(name)
        head = chain_head()
        assert client.get("/api/v1/ledger/head/").json() == head._asdict()
        assert str(head) in words_on(client, "/")
        assert str(head) in words_on(client, "/audit/")
        assert re.search(f"<subtitle>[^<]*{head}</subtitle>", client.get("/results.atom").text)


def test_a_league_rewritten_whole_or_cut_short_fails_against_a_head_noted_earlier(db, clock, twl):
    def fault(*heads):
        return json.loads(twl("verify", "--json", *(f"--head={each}" for each in heads)).out)["fault"]

    empty, _, first, _, second = (
        chain_head(),
        register_team("A"),
        chain_head(),
        register_team("B"),
        chain_head(),
    )
    assert fault(empty, first, second, first.digest, f" {first.sequence} {first.digest.upper()}\n") is None

    empty_the_league()
    register_team("A")
    assert fault() is fault(first) is None
    assert fault(second).startswith("entry 2: is missing")
    register_team("C")
    assert fault(first, second).startswith("entry 2: is not the head that was noted")
    assert "cut short or rewritten" in fault(second.digest)


@pytest.mark.parametrize("text", ["", "12", "12:abc", "x:" + "0" * 64, "9" * 5000 + ":" + "0" * 64])
def test_what_is_no_head_is_refused(db, twl, text):
    done = twl("verify", "--head", text)
    assert (done.status, "is not a head" in done.err) == (2, True)
