from django.db import models

from league.ledger.models import InsertOnly, Record


class Ruleset(Record):
    id = models.IntegerField(primary_key=True)
    sport = models.CharField(max_length=30)
    name = models.TextField()
    digest = models.CharField(max_length=64)
    document = models.JSONField()
    parent = models.ForeignKey("self", models.PROTECT, null=True, related_name="children")
    why = models.TextField()
    despite = models.TextField(help_text="Why it was frozen although its report raises a flag.")
    report = models.JSONField(help_text="The digest, flags and headline figures of its balance report.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sport", "name"], name="one_ruleset_per_name")]


class Evidence(InsertOnly):
    """The whole balance report that a ruleset was frozen on. The entry carries its digest."""

    ruleset = models.OneToOneField(Ruleset, models.PROTECT, primary_key=True, related_name="evidence")
    report = models.BinaryField(help_text="JSON, compressed with gzip.")


class ComponentVersion(Record):
    """A catalogue item as one ruleset defines it. Equal digests mean an unchanged part."""

    pk = models.CompositePrimaryKey("ruleset_id", "slot", "name")
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="components", db_index=False)
    slot = models.TextField()
    name = models.TextField()
    definition = models.JSONField()
    digest = models.CharField(max_length=64)
