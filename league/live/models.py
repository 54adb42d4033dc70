"""Erasable tables, outside the ledger. Only the result of a league match ever enters that."""

from datetime import datetime
from functools import cached_property

from django.db import models
from pydantic_core import from_json

from engine.canonical import Document
from engine.live import Live, Seating
from engine.registry import sport_named
from engine.sport import Entrant, Lineup, MatchSetup, Outcome, Rules, Score
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons.models import Match
from league.teams.models import Team


class GameStatus(models.TextChoices):
    PLAYING = "playing"
    # By a ruling on its match.
    STOPPED = "stopped"
    OVER = "over"


class Game(models.Model):
    """A whole match that people play: a pick-up game, or one of the league's.

    `inputs`, `position` and `identity` hold the seed, which is secret until there is a result.
    """

    id = models.CharField(max_length=20, primary_key=True)
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="game")
    sport = models.CharField(max_length=30)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, null=True, related_name="+")
    shipped_ruleset = models.TextField(help_text="Its name, if the league has no ruleset in force.")
    inputs = models.JSONField(help_text="The `setup` and the `seating`.")
    teams = models.JSONField(help_text="By side, as the replay viewer takes them.")
    status = models.CharField(max_length=10, choices=GameStatus, default=GameStatus.PLAYING)
    sequence = models.IntegerField(default=0, help_text="Grows with every change.")
    # JSON as text, so that the sport gets its keys back in the order that it gave them.
    stored_position = models.TextField()
    phase_began_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True, db_index=True, help_text="Set only while the clock runs.")
    changed_at = models.DateTimeField()
    result = models.JSONField(null=True)
    identity = models.JSONField(null=True)
    checksum = models.CharField(max_length=64)

    class Meta:
        indexes = [models.Index(fields=["status", "changed_at"], name="games_by_status")]

    @cached_property
    def rules(self) -> Rules:
        if self.ruleset_id:
            return rules_of(self.ruleset_id)
        return sport_named(self.sport).shipped_rules(self.shipped_ruleset)

    @property
    def live(self) -> Live:
        assert self.rules.live
        return self.rules.live

    @property
    def position(self) -> Document:
        position: Document = from_json(self.stored_position)
        return position

    @property
    def setup(self) -> MatchSetup:
        stored = self.inputs["setup"]
        lineups = {
            side: Lineup(stored[side]["name"], tuple(Entrant(**each) for each in stored[side]["robots"]))
            for side in "ab"
        }
        return MatchSetup(**stored | lineups)

    @property
    def seating(self) -> Seating:
        stored = self.inputs["seating"]
        return Seating(**stored | {"people": tuple(stored["people"])})

    @property
    def outcome(self) -> Outcome:
        """Of a game that is over."""
        assert self.result
        return Outcome(**self.result | {"score": Score(**self.result["score"])})

    def is_overdue(self, now: datetime) -> bool:
        return self.due_at is not None and self.due_at <= now


class Ticket(models.Model):
    """Whoever has the key plays these seats, and may hand out the tickets that this one issued."""

    key = models.CharField(max_length=40, primary_key=True)
    game = models.ForeignKey(Game, models.CASCADE, related_name="tickets")
    seats = models.JSONField()
    issuer = models.ForeignKey("self", models.CASCADE, null=True, related_name="issued")
    # In a league match, it is good only while this team has this owner.
    team = models.ForeignKey(Team, models.PROTECT, null=True, related_name="+")
    owner = models.CharField(max_length=64, help_text="An account's opaque ID, or empty.")


class Move(models.Model):
    """What a command, a time-out or the opening added to the log. They go when the game is over."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    sequence = models.IntegerField()
    seat = models.CharField(max_length=10, null=True)
    command_id = models.CharField(max_length=64, null=True)
    lines = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "sequence"], name="moves_in_order"),
            models.UniqueConstraint(fields=["game", "seat", "command_id"], name="commands_act_once"),
        ]


class GameRound(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds")
    number = models.SmallIntegerField()
    overtime = models.BooleanField()
    west = models.CharField(max_length=1)
    ticks = models.IntegerField()
    score_a = models.IntegerField()
    score_b = models.IntegerField()
    state_checksum = models.CharField(max_length=64)
    commands = models.BinaryField(help_text="The sport's command stream, compressed with zlib.")
    frames = models.BinaryField(help_text="The sport's replay frames, compressed with zlib.")
    events = models.BinaryField(help_text="JSON, compressed with zlib.")
