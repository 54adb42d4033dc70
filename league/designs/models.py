from django.conf import settings
from django.db import models

from league.ledger.models import Record
from league.rulesets.models import Ruleset
from league.teams.models import RobotIdentity


class ApprovedDesign(Record):
    """Public and permanent. Its robot may be fielded with this build from now on.

    The picture is large, so it is kept only in the body of the entry.
    """

    id = models.IntegerField(primary_key=True)
    robot = models.ForeignKey(RobotIdentity, models.PROTECT, related_name="+")
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="+")
    division = models.TextField()
    build = models.JSONField()
    digest = models.CharField(max_length=64, help_text="Of the build.")
    description = models.TextField()
    has_picture = models.BooleanField()
    is_starter = models.BooleanField(help_text="The ruleset's own, taken up by a coach with no moderator.")


class Application(models.Model):
    """A design that awaits a moderator or has been returned. It is private, and goes with its account.

    A new one for the same robot takes its place under a new ID, so an ID names exactly what a moderator saw.
    """

    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    actor = models.CharField(max_length=64, help_text="The account, as a team's profile names its owner.")
    robot = models.OneToOneField(RobotIdentity, models.PROTECT, related_name="+")
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="+")
    build = models.JSONField()
    description = models.TextField()
    picture = models.BinaryField()
    entered_at = models.DateTimeField()
    returned_at = models.DateTimeField(null=True)
    reason = models.TextField()
    entry_key = models.TextField(help_text="Of the request that entered it.")
    return_key = models.TextField(help_text="Of the request that returned it.")
