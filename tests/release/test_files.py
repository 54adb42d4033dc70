"""The files that a release gave out are still read. They are among its API's replies."""

import json
import re

import pytest

from tests.release.releases import RELEASES, read

pytestmark = pytest.mark.parametrize("sport", ["torqestra", "cfl", "torque"])


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.name)
def replies(request):
    return read(request.param / "sqlite" / "league.json.xz")["replies"]


def reply_to(route, sport, replies):
    (address,) = (each for each in replies if re.fullmatch(rf"/api/v1/{route}\?sport={sport}", each))
    return replies[address]["body"]


def saved(path, document):
    path.write_text(json.dumps(document))
    return path


def test_team_files_play_under_a_ruleset_file_with_the_same_digest(replies, sport, twl, tmp_path):
    ruleset = reply_to(r"rulesets/\d+/", sport, replies)
    options = ("--sport", sport, "--ruleset", saved(tmp_path / "rules.json", ruleset["document"]), "--json")
    teams = [
        saved(tmp_path / f"{number}-{policy}.json", team)
        for number, each in enumerate(reply_to(r"rulesets/\d+/evidence/", sport, replies)["compositions"])
        if not each["problems"]
        for policy, team in each["teams"].items()
    ]
    assert [run.err or run.out for team in teams if (run := twl("validate", team, *options)).status] == []
    match = json.loads(twl("match", teams[0], teams[-1], *options).out)
    assert match["identity"]["ruleset_hash"] == ruleset["digest"]


def test_a_match_document_still_bears_out_its_result(replies, sport, twl, tmp_path):
    match = reply_to(r"matches/\d+/export/", sport, replies)
    winner, loser = (match["teams"][side]["name"] for side in ("AB" if match["winner"] == "A" else "BA"))
    (article := tmp_path / "article.txt").write_text(
        f"{winner} beat {loser}. {loser} beat {winner}.", "utf-8"
    )
    run = twl("factcheck", saved(tmp_path / "match.json", match), article, "--json")
    assert [each["supported"] for each in json.loads(run.out)] == [True, False]
