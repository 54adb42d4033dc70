from django.db import models


class MatchTally(models.Model):
    """Tries at a match that ended alike. All workers add to these few rows, so any server can report them."""

    sport = models.CharField(max_length=30)
    failed = models.BooleanField()
    bucket = models.SmallIntegerField(help_text="The index of the first bound that they did not pass.")
    count = models.BigIntegerField()
    seconds = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sport", "failed", "bucket"], name="one_match_tally")]
