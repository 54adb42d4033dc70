from django.db import models

from league.ledger.models import Record


class Ruleset(Record):
    id = models.IntegerField(primary_key=True)
    sport = models.CharField(max_length=30)
    name = models.TextField()
    digest = models.CharField(max_length=64)
    document = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sport", "name"], name="one_ruleset_per_name")]


class ComponentVersion(Record):
    """A catalogue item as one ruleset defines it. Equal digests mean an unchanged part."""

    pk = models.CompositePrimaryKey("ruleset_id", "slot", "name")
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="components", db_index=False)
    slot = models.TextField()
    name = models.TextField()
    definition = models.JSONField()
    digest = models.CharField(max_length=64)
