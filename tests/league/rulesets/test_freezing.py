from copy import copy

import pytest

from engine.errors import Refused
from engine.sport import Revision
from league.audit.verify import verify_league
from league.ledger.guards import lift_guards
from league.ledger.log import Origin
from league.ledger.models import LedgerEntry
from league.rulesets.evidence import pack
from league.rulesets.models import Evidence
from league.rulesets.queries import evidence_of
from league.rulesets.services import Case, freeze_on_evidence, freeze_ruleset
from league.seasons.models import Match, Result
from league.seasons.queries import document_of
from league.seasons.services.lineups import submit_lineup
from league.seasons.services.scheduling import pin_playoff_ruleset
from tests.league.histories import altered_rules, freeze_altered, report_on
from tests.league.world import SPORT


def weaker_hammer(name="softer"):
    return altered_rules(
        name, lambda document: document["catalogue"]["weapon"]["hammer"].update(damage_du=20)
    )


def test_the_same_rules_freeze_once(world):
    assert freeze_ruleset(SPORT, SPORT.shipped_rules("founding")) == world.ruleset
    assert LedgerEntry.objects.count() == 1


def test_a_name_never_comes_to_mean_other_numbers(db):
    with pytest.raises(Refused, match="'founding' belongs to a frozen"):
        freeze_altered(weaker_hammer("founding"))

    freeze_altered(weaker_hammer("trial"))
    with pytest.raises(Refused, match="'trial' belongs to a frozen"):
        freeze_altered(altered_rules("trial", lambda document: None))


def test_only_a_changed_part_has_a_new_digest(world):
    before, after = (
        set(ruleset.components.values_list("slot", "name", "digest"))
        for ruleset in (world.ruleset, freeze_altered(weaker_hammer()))
    )
    assert len(before) == len(after) == 6 + 2 + 3 + 2 + 3 + 3 + 3
    assert [part[:2] for part in after - before] == [("weapon", "hammer")]


def test_an_old_match_is_untouched_by_a_new_build_and_a_weaker_hammer(world):
    season = world.season([world.team("A", like=2), world.team("B", like=0)])
    first, second = season.fixtures.order_by("week")
    world.submit(first)
    world.play_next_week(season)
    old_match = document_of(Result.objects.get(), frames=True)

    team = world.teams[0]
    rebuilt = [pick._replace(build=pick.build | {"chassis": "swift"}) for pick in world.picks(team)]
    submit_lineup(second, team, rebuilt)
    softer = freeze_altered(weaker_hammer())
    pin_playoff_ruleset(season, softer)
    world.play_out(season)

    assert document_of(Result.objects.get(pk=first.id), frames=True) == old_match
    assert [fixture.ruleset for fixture in season.fixtures.order_by("id")] == [world.ruleset] * 2 + [softer]
    assert len({str(result.identity) for result in Result.objects.all()}) == 3
    assert verify_league().fault is None


def test_a_ruleset_cannot_change_within_a_phase(world):
    season = world.season("AB", legs=1)
    world.submit_all(season)
    world.play_next_week(season)

    with pytest.raises(Refused, match="cannot change within a phase"):
        pin_playoff_ruleset(season, freeze_altered(weaker_hammer()))
    assert season.fixtures.get(stage="final").ruleset == world.ruleset


def test_a_silent_team_falls_back_past_a_lineup_that_new_rules_forbid(world):
    season = world.season("AB")
    first, second = season.fixtures.order_by("week")
    team = first.team_a
    picks = world.picks(team)
    slim = {"chassis": "swift", "weapon": "ram", "battery": "compact", "drive": "wheels"}
    light = submit_lineup(first, team, [pick._replace(build=pick.build | slim) for pick in picks])
    world.submit(second)
    tighter = altered_rules("tighter", lambda document: document["limits"].update(team_mass_kg=260))
    pin_playoff_ruleset(season, freeze_altered(tighter))
    world.play_out(season)

    assert list(Match.objects.get(fixture__stage="final").lineup_ids.values()) == [light.id]


def test_no_rules_are_frozen_without_a_report_on_their_very_hash(db):
    rules, renamed = weaker_hammer(), weaker_hammer("renamed")
    with pytest.raises(Refused, match="needs a balance report"):
        freeze_ruleset(SPORT, rules)
    with pytest.raises(Refused, match="report is on other rules"):
        freeze_on_evidence(SPORT, rules, Case(None, "Why not?", "", pack(report_on(renamed))))
    assert not LedgerEntry.objects.exists()


def test_a_shipped_ruleset_is_frozen_after_its_ancestors(db):
    steps = {name: weaker_hammer(name) for name in ("first", "second", "third")}
    parents = {"second": "first", "third": "second"}
    sport = copy(SPORT)
    sport.shipped_rulesets, sport.shipped_rules = tuple(steps), steps.get
    sport.shipped_revision = lambda name: Revision(
        parents.get(name), "A step.", "", pack(report_on(steps[name]))
    )

    frozen, repeated = (freeze_ruleset(sport, steps["third"], origin=Origin("demo", "key")) for _ in range(2))

    assert frozen == repeated == freeze_ruleset(sport, steps["third"])
    assert (frozen.parent.name, frozen.parent.parent.name, LedgerEntry.objects.count()) == (
        "second",
        "first",
        3,
    )


def test_a_changed_or_missing_report_fails_verification_by_its_entry(world):
    entry = freeze_altered(weaker_hammer()).entry_id
    lift_guards()
    stored = Evidence.objects.filter(pk=2)

    stored.update(report=pack(evidence_of(2) | {"draw_rate": 0}))
    assert verify_league().fault == f"entry {entry}: its balance report has been changed"
    stored.delete()
    assert verify_league().fault == f"entry {entry}: its balance report is missing"
    assert evidence_of(2) is None
