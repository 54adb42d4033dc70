"""Where each season and fixture stands now."""

from typing import NamedTuple
from uuid import UUID, uuid5

from django.db import models

from engine.sport import Side
from league.ledger.models import Projection
from league.ledger.names import in_a_line
from league.seasons.decisions import in_brief, in_words, result_for
from league.seasons.models.records import Fixture, Season, Stage
from league.teams.models import Team


class SeasonStatus(models.TextChoices):
    SCHEDULED = "scheduled"
    UNDER_WAY = "under_way"
    PLAYOFFS = "playoffs"
    FINISHED = "finished"


class FixtureStatus(models.TextChoices):
    SCHEDULED = "scheduled"
    LOCKED = "locked"
    PLAYED = "played"
    FORFEITED = "forfeited"
    POSTPONED = "postponed"
    AWARDED = "awarded"
    VOID = "void"


# Still to be decided and with a date, so the workers will come to it by themselves.
PENDING = (FixtureStatus.SCHEDULED, FixtureStatus.LOCKED)
# Still to be decided.
OPEN = (*PENDING, FixtureStatus.POSTPONED)
_WITHOUT_A_RESULT: dict[str, str] = {
    FixtureStatus.POSTPONED: "Postponed, with no new date yet",
    FixtureStatus.VOID: "Void: it counts for nothing",
}


class SeasonState(Projection):
    season = models.OneToOneField(Season, models.PROTECT, primary_key=True, related_name="state")
    status = models.CharField(max_length=20, choices=SeasonStatus, default=SeasonStatus.SCHEDULED)
    champion = models.ForeignKey(Team, models.PROTECT, null=True, related_name="+")
    champion_name = models.TextField(null=True)
    draw_seed = models.CharField(max_length=64, null=True)
    seeds = models.JSONField(default=list, help_text="The qualifiers' IDs, top seed first.")


class Viewpoint(NamedTuple):
    """A match as one of its teams sees it. `result` is W, D or L, and empty until there is one."""

    match: "FixtureState"
    team_id: int
    name: str
    rival_id: int
    rival: str
    scored: int | None
    conceded: int | None
    result: str


class FixtureState(Projection):
    """All that a list of matches shows, in one row. Its times and its result are those in force."""

    fixture = models.OneToOneField(Fixture, models.PROTECT, primary_key=True, related_name="state")
    season = models.ForeignKey(Season, models.PROTECT, related_name="+")
    stage = models.CharField(max_length=20, choices=Stage)
    week = models.IntegerField()
    team_a = models.ForeignKey(Team, models.PROTECT, related_name="+", db_index=False)
    team_b = models.ForeignKey(Team, models.PROTECT, related_name="+")
    name_a = models.TextField()
    name_b = models.TextField()
    locks_at = models.DateTimeField()
    starts_at = models.DateTimeField()
    time_note = models.TextField()
    status = models.CharField(max_length=20, choices=FixtureStatus, default=FixtureStatus.SCHEDULED)
    score_a = models.IntegerField(null=True)
    score_b = models.IntegerField(null=True)
    winner = models.CharField(max_length=1, null=True)
    decided_by = models.CharField(max_length=30, null=True)
    seed_commitment = models.CharField(max_length=64, null=True)
    seed = models.CharField(max_length=64, null=True)
    revision = models.IntegerField(
        default=0, help_text="How often it has been moved. Calendars need to know."
    )
    was_played = models.BooleanField(
        default=False, help_text="It has a replay, whatever has been ruled since."
    )
    dropped = models.BooleanField(default=False, help_text="It is void because it was replayed or annulled.")
    ruling_id = models.IntegerField(null=True, help_text="The last ruling in force that bears on it.")
    changed_at = models.DateTimeField(help_text="When what is shown of it last changed.")

    class Meta:
        indexes = [
            models.Index(fields=["status", "starts_at"], name="fixtures_by_status"),
            models.Index(fields=["team_a", "team_b", "starts_at"], name="fixtures_by_pairing"),
            models.Index(fields=["changed_at", "fixture"], name="fixtures_by_change"),
        ]

    def seen_by(self, side: Side) -> Viewpoint:
        result = result_for(side, self.winner, self.decided_by)
        a, b = (self.team_a_id, self.name_a), (self.team_b_id, self.name_b)
        if side == "A":
            return Viewpoint(self, *a, *b, self.score_a, self.score_b, result)
        return Viewpoint(self, *b, *a, self.score_b, self.score_a, result)

    def seen_by_team(self, team_id: int) -> Viewpoint:
        return self.seen_by("A" if team_id == self.team_a_id else "B")

    @property
    def occasion(self) -> str:
        return f"Week {self.week}" if self.stage == Stage.LEAGUE else self.stage.capitalize()

    @property
    def headline(self) -> str:
        middle = "v" if self.decided_by is None else f"{self.score_a}–{self.score_b}"
        return f"{in_a_line(self.name_a)} {middle} {in_a_line(self.name_b)}"

    @property
    def label(self) -> str:
        """`decision`, in a word or two."""
        if self.status in _WITHOUT_A_RESULT:
            return self.status.capitalize()
        return in_brief(self.decided_by)

    @property
    def is_open(self) -> bool:
        return self.status in OPEN

    @property
    def labelled_headline(self) -> str:
        return f"{self.headline} ({self.label.lower()})" if self.label else self.headline

    @property
    def uuid(self) -> UUID:
        """Its name in calendars and feeds. The season's commitment sets it apart from other leagues'."""
        return uuid5(UUID(self.season.draw_commitment[:32]), str(self.pk))

    @property
    def decision(self) -> str:
        """Empty if the score tells the whole story."""
        if self.status in _WITHOUT_A_RESULT:
            return _WITHOUT_A_RESULT[self.status]
        return in_words(self.decided_by, self.name_a if self.winner == "A" else self.name_b)
