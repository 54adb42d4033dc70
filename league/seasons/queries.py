"""Reads of a season's records."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from engine import sport
from engine.match_document import match_document
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons.models import (
    Annulment,
    Fixture,
    LineupSlot,
    Match,
    Phase,
    PhasePin,
    PlayoffSeed,
    Result,
    Season,
    SeasonTeam,
    Title,
)
from league.seasons.storage import StoredMatch
from league.teams.models import Renaming


def team_names(season_id: int, *, as_of: int | None = None) -> dict[int, str]:
    """By team ID, in the order of entry. A new name holds in every season not yet won."""
    entered = SeasonTeam.objects.filter(season_id=season_id).order_by("position")
    rows = entered.values_list("team_id", "name", "entry_id")
    names = {team_id: name for team_id, name, _ in rows}
    since = Renaming.objects.filter(entry_id__gt=rows[0][2]).order_by("entry_id")
    renamings = [
        each for each in since if each.team_id in names and (as_of is None or each.entry_id <= as_of)
    ]
    if renamings and (title := Title.objects.filter(season_id=season_id).order_by("entry_id").first()):
        renamings = [each for each in renamings if each.entry_id < title.entry_id]
    return names | {each.team_id: each.name for each in renamings}


def seasons_renamed_by(team_id: int, sequence: int) -> QuerySet[Season]:
    titles = Title.objects.filter(season_id=OuterRef("pk"), entry_id__lt=sequence)
    return Season.objects.filter(~Exists(titles), teams__team_id=team_id, entry_id__lt=sequence)


def pinned_ruleset_id(season_id: int, phase: Phase) -> int | None:
    pins = PhasePin.objects.filter(season_id=season_id, phase=phase).order_by("entry_id")
    return pins.values_list("ruleset_id", flat=True).last()


def ruleset_in_force(sport_key: str) -> int | None:
    """That of the last match scheduled: a ruleset takes effect with a phase, and not when it is frozen."""
    scheduled = Fixture.objects.filter(season__sport=sport_key).order_by("id")
    return scheduled.values_list("ruleset", flat=True).last()


def seeds_as_of(season_id: int, sequence: int) -> tuple[int, ...]:
    """The qualifiers, top seed first, unless there are none yet or they have been annulled."""
    annulled = _annulled_since(season_id, sequence).filter(seeding=True)
    seeds = PlayoffSeed.objects.filter(~Exists(annulled), season_id=season_id, entry_id__lte=sequence)
    return tuple(seeds.order_by("number").values_list("team_id", flat=True))


def champion_as_of(season_id: int, sequence: int) -> int | None:
    titles = Title.objects.filter(season_id=season_id, entry_id__lte=sequence)
    return (
        titles.filter(~Exists(_annulled_since(season_id, sequence)))
        .values_list("champion_id", flat=True)
        .first()
    )


def _annulled_since(season_id: int, sequence: int) -> QuerySet[Annulment]:
    return Annulment.objects.filter(
        season_id=season_id, entry_id__gt=OuterRef("entry_id"), entry_id__lte=sequence
    )


def slots_of(lineup_id: int) -> Sequence[LineupSlot]:
    slots = LineupSlot.objects.filter(lineup_id=lineup_id).order_by("number")
    return list(slots.select_related("robot", "build", "tactics"))


def fielded(lineup_id: int, team_name: str) -> sport.Lineup:
    """A lineup as the engine takes it. It is sealed unless a match has been played with it."""
    slots = LineupSlot.objects.filter(lineup_id=lineup_id).order_by("number")
    robots = slots.values_list("robot__name", "build__document", "tactics__document")
    return sport.Lineup(team_name, tuple(sport.Entrant(*robot) for robot in robots))


def setup_of(match: Match, seed: str | None) -> sport.MatchSetup:
    fixture = match.fixture
    names = team_names(fixture.season_id)
    a, b = (fielded(match.lineup_ids[side], names[fixture.team_ids[side]]) for side in sport.SIDES)
    return sport.MatchSetup(a, b, playoff=fixture.is_playoff, seed=seed, match_id=match.pk)


def as_played(result: Result, stored: StoredMatch) -> tuple[sport.MatchSetup, sport.PlayedMatch]:
    played = sport.PlayedMatch(result.identity, stored.unpack(), result.outcome, result.checksum)
    return setup_of(result.match, result.seed or None), played


def document_of(result: Result, *, frames: bool = False) -> dict[str, Any]:
    """The match document, from what is stored: nothing is simulated."""
    fixture = result.match.fixture
    setup, played = as_played(result, StoredMatch.load(result.pk))
    return match_document(rules_of(fixture.ruleset_id), fixture.season.sport, setup, played, frames=frames)


def phases_under(ruleset_id: int) -> QuerySet[PhasePin]:
    """The latest first. A pin that another has replaced does not count."""
    later = PhasePin.objects.filter(season=OuterRef("season"), phase=OuterRef("phase"), pk__gt=OuterRef("pk"))
    pins = PhasePin.objects.filter(~Exists(later), ruleset_id=ruleset_id)
    return pins.select_related("season").order_by("-season_id", "pk")


def rulesets_in(season_id: int) -> dict[str, Ruleset]:
    """By phase, for those that have one pinned."""
    pins = PhasePin.objects.filter(season_id=season_id).select_related("ruleset").defer("ruleset__document")
    return {pin.phase: pin.ruleset for pin in pins.order_by("pk")}


def division_name(season: Season) -> str:
    """Empty in a sport with no divisions."""
    ruleset_id = season.terms.division and pinned_ruleset_id(season.id, Phase.LEAGUE)
    return dict(rules_of(ruleset_id).divisions)[season.terms.division] if ruleset_id else ""
