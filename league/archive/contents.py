"""Which entries a season's archive holds whole, beside the season's own."""

from league.designs.models import ApprovedDesign
from league.ledger.models import LedgerEntry
from league.rulesets.models import Ruleset
from league.seasons.models import Lineup, Match, Season
from league.teams.events import TeamRegistered, TeamRenamed, TeamRestyled
from league.teams.models import RobotIdentity

# Those of every team, as articles name teams of other seasons too. `OwnerChanged` is about a person.
_TEAM_ENTRIES = (TeamRegistered.TYPE, TeamRenamed.TYPE, TeamRestyled.TYPE)


def entries_needed_by(season: Season) -> set[int]:
    designs = ApprovedDesign.objects.filter(robot__sport=season.sport, robot__team__seasons__season=season)
    rulesets = {*season.pins.values_list("ruleset", flat=True), *designs.values_list("ruleset", flat=True)}
    return {
        *LedgerEntry.objects.filter(type__in=_TEAM_ENTRIES).values_list("sequence", flat=True),
        *RobotIdentity.objects.filter(sport=season.sport).values_list("entry", flat=True),
        *designs.values_list("entry", flat=True),
        *_frozen_with_ancestors(rulesets),
        *_disclosed_by(season),
    }


def _frozen_with_ancestors(ruleset_ids: set[int]) -> set[int]:
    if not ruleset_ids:
        return set()
    found = dict(Ruleset.objects.filter(pk__in=ruleset_ids).values_list("entry", "parent"))
    return {*found, *_frozen_with_ancestors({parent for parent in found.values() if parent})}


def _disclosed_by(season: Season) -> set[int]:
    """The lineups that its played matches fielded, with their builds and tactics."""
    played = Match.objects.filter(fixture__season=season, result__checksum__gt="")
    return {
        sequence
        for side in ("lineup_a", "lineup_b")
        for row in Lineup.objects.filter(pk__in=played.values(side)).values_list(
            "entry", "slots__build__entry", "slots__tactics__entry"
        )
        for sequence in row
        if sequence
    }
