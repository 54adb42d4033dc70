"""Insert-only rows, each written from one ledger entry."""

from functools import cached_property
from typing import cast

from django.db import models

from engine.sport import Outcome, Score, Side
from league.ledger.models import LedgerEntry, Record
from league.rulesets.models import Ruleset
from league.seasons.terms import SeasonTerms
from league.teams.models import BuildVersion, RobotIdentity, TacticsVersion, Team


class Phase(models.TextChoices):
    LEAGUE = "league"
    PLAYOFFS = "playoffs"


class Stage(models.TextChoices):
    LEAGUE = "league"
    TIEBREAK = "tiebreak"
    QUARTERFINAL = "quarterfinal"
    SEMIFINAL = "semifinal"
    FINAL = "final"


class Season(Record):
    id = models.IntegerField(primary_key=True)
    sport = models.CharField(max_length=30)
    name = models.TextField()
    settings = models.JSONField()
    league_weeks = models.IntegerField()
    draw_commitment = models.CharField(max_length=64, help_text="To the seed that orders level qualifiers.")

    @cached_property
    def terms(self) -> SeasonTerms:
        return SeasonTerms.model_validate(self.settings)


class SeasonSecret(Record):
    """Sealed for ever. Each of the season's seeds is derived from it and revealed by itself."""

    season = models.OneToOneField(Season, models.PROTECT, primary_key=True, related_name="secret")
    value = models.CharField(max_length=64)


class SeasonTeam(Record):
    """A team in a season, under the name that it had when the season was created."""

    pk = models.CompositePrimaryKey("season_id", "team_id")
    season = models.ForeignKey(Season, models.PROTECT, related_name="teams", db_index=False)
    team = models.ForeignKey(Team, models.PROTECT, related_name="seasons")
    position = models.IntegerField()
    name = models.TextField()


class PhasePin(Record):
    """A phase is played under the last ruleset pinned before it starts."""

    entry = models.OneToOneField(LedgerEntry, models.PROTECT, primary_key=True, related_name="+")
    season = models.ForeignKey(Season, models.PROTECT, related_name="pins")
    phase = models.CharField(max_length=20, choices=Phase)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="+")


class Fixture(Record):
    """A meeting as it was scheduled, before any ruling. Its match and its result share its ID."""

    id = models.IntegerField(primary_key=True)
    season = models.ForeignKey(Season, models.PROTECT, related_name="fixtures")
    stage = models.CharField(max_length=20, choices=Stage)
    week = models.IntegerField()
    team_a = models.ForeignKey(Team, models.PROTECT, related_name="+")
    team_b = models.ForeignKey(Team, models.PROTECT, related_name="+")
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="+")
    locks_at = models.DateTimeField()
    starts_at = models.DateTimeField()
    time_note = models.TextField(help_text="How a skipped or repeated local time was resolved.")
    seed_commitment = models.CharField(max_length=64, help_text="Empty if chance cannot enter the match.")

    @property
    def is_playoff(self) -> bool:
        return self.stage != Stage.LEAGUE

    @property
    def team_ids(self) -> dict[Side, int]:
        return {"A": self.team_a_id, "B": self.team_b_id}


class Lineup(Record):
    """One submission. A team's last for a fixture is the one that counts. Sealed until it is fielded."""

    id = models.IntegerField(primary_key=True)
    # An archive may hold a lineup that a team fell back on, without the season that it was submitted in.
    fixture = models.ForeignKey(Fixture, models.PROTECT, related_name="lineups", db_constraint=False)
    team = models.ForeignKey(Team, models.PROTECT, related_name="lineups")


class LineupSlot(Record):
    pk = models.CompositePrimaryKey("lineup_id", "number")
    lineup = models.ForeignKey(Lineup, models.PROTECT, related_name="slots", db_index=False)
    number = models.SmallIntegerField()
    robot = models.ForeignKey(RobotIdentity, models.PROTECT, related_name="+")
    build = models.ForeignKey(BuildVersion, models.PROTECT, related_name="+")
    tactics = models.ForeignKey(TacticsVersion, models.PROTECT, related_name="+")


class Match(Record):
    """Created at the lock, pinning the lineups. A side with none forfeits."""

    fixture = models.OneToOneField(Fixture, models.PROTECT, primary_key=True, related_name="match")
    # A lineup that was pinned and never fielded stays sealed, so a restored season lacks it.
    lineup_a = models.ForeignKey(Lineup, models.PROTECT, null=True, related_name="+", db_constraint=False)
    lineup_b = models.ForeignKey(Lineup, models.PROTECT, null=True, related_name="+", db_constraint=False)

    @property
    def lineup_ids(self) -> dict[Side, int]:
        """Of the sides that have a lineup."""
        pinned: dict[Side, int | None] = {"A": self.lineup_a_id, "B": self.lineup_b_id}
        return {side: lineup_id for side, lineup_id in pinned.items() if lineup_id is not None}


class Result(Record):
    """Its key allows one per match, whatever the workers do. A forfeit leaves the last four fields empty."""

    match = models.OneToOneField(Match, models.PROTECT, primary_key=True, related_name="result")
    score_a = models.IntegerField()
    score_b = models.IntegerField()
    winner = models.CharField(max_length=1)
    decided_by = models.CharField(max_length=30)
    seed = models.CharField(max_length=64)
    identity = models.JSONField(default=dict)
    checksum = models.CharField(max_length=64)
    storage_digest = models.CharField(max_length=64)

    @property
    def outcome(self) -> Outcome:
        return Outcome(Score(self.score_a, self.score_b), cast(Side, self.winner) or None, self.decided_by)

    @property
    def was_played(self) -> bool:
        return bool(self.checksum)


class RefusedResult(Record):
    """A second report that differed from the first. The engine is deterministic, so staff should look."""

    entry = models.OneToOneField(LedgerEntry, models.PROTECT, primary_key=True, related_name="+")
    match = models.ForeignKey(Match, models.PROTECT, related_name="refused_results")
    score_a = models.IntegerField()
    score_b = models.IntegerField()
    checksum = models.CharField(max_length=64)


class PlayoffSeed(Record):
    """After a ruling a season may be seeded again."""

    pk = models.CompositePrimaryKey("entry_id", "number")
    season = models.ForeignKey(Season, models.PROTECT, related_name="playoff_seeds")
    number = models.SmallIntegerField()
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")


class Title(Record):
    entry = models.OneToOneField(LedgerEntry, models.PROTECT, primary_key=True, related_name="+")
    season = models.ForeignKey(Season, models.PROTECT, related_name="titles")
    champion = models.ForeignKey(Team, models.PROTECT, related_name="titles")
