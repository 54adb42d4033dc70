from django.db import models

from league.ledger.models import LedgerEntry, Projection, Record
from league.teams.looks import ink_on

# The ledger's actor for what a computer coach does.
COACH = "coach"


class Team(Record):
    """A team as it was registered. It may field a roster in each sport."""

    id = models.IntegerField(primary_key=True)
    name = models.TextField()
    fictional = models.BooleanField()


class Renaming(Record):
    entry = models.OneToOneField(LedgerEntry, models.PROTECT, primary_key=True, related_name="+")
    team = models.ForeignKey(Team, models.PROTECT, related_name="renamings")
    name = models.TextField()


class RobotIdentity(Record):
    """The holder of a career, whatever it is built from."""

    id = models.IntegerField(primary_key=True)
    team = models.ForeignKey(Team, models.PROTECT, related_name="robots")
    sport = models.CharField(max_length=30)
    name = models.TextField()


class Version(Record):
    """Sealed until a played match has used it. Even its digest is secret: it could be searched for."""

    id = models.IntegerField(primary_key=True)
    robot = models.ForeignKey(RobotIdentity, models.PROTECT, related_name="%(class)ss", db_index=False)
    document = models.JSONField()
    digest = models.CharField(max_length=64)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["robot", "digest"], name="distinct_%(class)ss")]


class BuildVersion(Version):
    pass


class TacticsVersion(Version):
    pass


class TeamProfile(Projection):
    """What a team is called and looks like today."""

    team = models.OneToOneField(Team, models.PROTECT, primary_key=True, related_name="profile")
    name = models.TextField()
    name_key = models.TextField(unique=True)
    code = models.TextField()
    colour = models.CharField(max_length=7)
    city = models.TextField()
    about = models.TextField()
    owner = models.CharField(max_length=64, db_index=True, help_text="An account's opaque ID, or empty.")
    owned_since = models.DateTimeField(null=True, help_text="When it last went from no owner to having one.")
    revision = models.IntegerField(default=1, help_text="An edit names the one that it started from.")

    @property
    def ink(self) -> str:
        return ink_on(self.colour)
