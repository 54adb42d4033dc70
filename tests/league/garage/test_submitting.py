from hashlib import sha256

from league.ledger.models import LedgerEntry
from league.seasons.models import Lineup, Match
from tests.league.garage.support import form_on, said_on


def test_a_receipt_stands_until_it_is_replaced_and_can_be_checked_after_the_match(world, pair, owner, rival):
    robot, _ = owner.start()[0], rival.start()
    rival.submit(1)
    assert "forfeits" in owner.api("GET", "matches/1/")["otherwise"]
    first = owner.api("POST", "matches/1/lineup/", key="once")
    owner.refit(robot, tactics={"zone": "right"})
    assert owner.api("POST", "matches/1/lineup/", key="once") == first
    assert owner.api("GET", "matches/1/")["changes"] == ["Dash. Zone: Left → Right"]

    replacement = owner.form("matches/1/", "submit", slot_1=2, slot_2=1)
    owner.press("matches/1/", replacement), owner.press("matches/1/", replacement)
    second, replaced = owner.api("GET", "matches/1/")["receipts"]
    assert replaced == first | {"stands": False}
    assert (second["stands"], second["salt"], second["body"]) == (True, None, None)
    assert [each["name"] for each in second["robots"]] == ["Maul", "Dash", "Longshot"]
    entry, page = LedgerEntry.objects.get(digest=second["digest"]), owner.page("matches/1/").text
    assert [each in page for each in (second["digest"], first["digest"], entry.salt)] == [True, True, False]

    owner.refit(robot, tactics={"zone": "centre"})
    world.play_next_week(pair[0])
    assert Lineup.objects.get(entry=entry).id in Match.objects.get(pk=1).lineup_ids.values()
    opened, still_sealed = owner.api("GET", "matches/1/")["receipts"]
    assert opened["robots"][1]["tactics"]["zone"] == "right"
    assert sha256(f"{opened['salt']}\n{opened['body']}".encode()).hexdigest() == second["body_hash"]
    assert still_sealed == replaced
    assert "lineup for match 1, as it was then: Maul, Dash" in owner.api("GET", "matches/2/")["otherwise"]


def test_an_illegal_unseen_or_late_lineup_is_refused(world, pair, owner):
    assert "no robots" in owner.refused("POST", "matches/1/lineup/")["detail"]
    robot = owner.start()[0]
    form = owner.form("matches/1/", "submit")
    owner.refit(robot, build={"weapon": "lance"})

    owner.refused("POST", "matches/1/lineup/", {"seen": form["seen"]}, 409)
    conflict = owner.press("matches/1/", form, expect=409)
    assert "has changed since you looked" in conflict.text
    assert "Nothing was submitted" in owner.press("matches/1/", form_on(conflict, "submit"), expect=400).text
    assert "unknown weapon 'lance'" in owner.refused("POST", "matches/1/lineup/")["detail"]

    owner.refit(robot, build={"weapon": "ram"})
    form = owner.form("matches/1/", "submit")
    world.clock.now = pair[0].fixtures.earliest("id").locks_at
    assert "locked at" in said_on(owner.press("matches/1/", form, expect=400))
    assert [row["takes_lineups"] for row in owner.api("GET", "matches/")["rows"]] == [False, True]
    assert not Lineup.objects.exists()
