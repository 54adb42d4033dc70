from typing import ClassVar, Self, TypeVar

from django.apps import apps
from django.db import models

from engine.canonical import canonical_json
from league.ledger import chain, sql
from league.ledger.chain import GENESIS

Kind = TypeVar("Kind", bound=models.Model)


class InsertOnly(models.Model):
    """A table in which the database itself refuses to change or delete a row."""

    objects: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True


class LedgerEntry(InsertOnly):
    sequence = models.BigIntegerField(primary_key=True)
    recorded_at = models.DateTimeField()
    type = models.CharField(max_length=60)
    schema = models.SmallIntegerField()
    # Even its envelope is never served: the absence of a `BuildSaved` would show a lineup has no new build.
    sealed = models.BooleanField()
    season = models.IntegerField(null=True, help_text="The one whose public record it is part of, if any.")
    actor = models.CharField(max_length=64, help_text="An opaque account ID, or empty for the league itself.")
    command_key = models.CharField(max_length=200)
    # Text, because PostgreSQL's JSON types respell what they are given.
    body = models.TextField()
    salt = models.CharField(max_length=32)
    body_hash = models.CharField(max_length=64)
    digest = models.CharField(max_length=64)

    class Meta:
        indexes = [models.Index(fields=["command_key"], name="ledger_entry_command_key")]

    @property
    def envelope(self) -> str:
        moment = chain.spell_moment(self.recorded_at)
        fields = {name: getattr(self, name) for name in ("sequence", "type", "schema", "sealed")}
        origin = chain.hash_origin(moment, self.actor, self.command_key)
        return canonical_json({**fields, "recorded_at": moment, "origin": origin})

    @property
    def entry_hash(self) -> str:
        return chain.hash_entry(self.envelope, self.body_hash)

    def digest_after(self, previous_digest: str) -> str:
        return chain.link(previous_digest, self.season, self.entry_hash)


class Head(models.Model):
    """The end of the chain. Every writer locks this one row, which puts all writes in one order."""

    ONLY = 1

    sequence = models.BigIntegerField(default=0)
    digest = models.CharField(max_length=64, default=GENESIS)
    # Counts the changes that readers see and no entry records. With the digest, it keys the cache.
    rebuilds = models.IntegerField(default=0)


class Record(InsertOnly):
    """A row that is a pure function of one entry, written in that entry's transaction."""

    entry = models.ForeignKey(LedgerEntry, models.PROTECT, related_name="+")

    class Meta:
        abstract = True

    @classmethod
    def next_id(cls) -> int:
        """Only sound inside a command. An ID goes in the entry's body, so it is the same in every copy."""
        table = cls._meta.db_table
        reserved = f"SELECT highest FROM {Reservation._meta.db_table} WHERE table_name = %s"
        (taken,) = sql.rows(f"SELECT max({cls._meta.pk.column}), ({reserved}) FROM {table}", table)
        return max(int(highest or 0) for highest in taken) + 1


class Restoration(Record):
    """The season that this league began from, and the head of the chain that its archive had."""

    restored_season = models.IntegerField(primary_key=True)
    source_sequence = models.BigIntegerField()
    source_digest = models.CharField(max_length=64)


class Reservation(Record):
    """IDs up to `highest` are never given out: a restored season may mention rows that were left behind."""

    table_name = models.CharField(max_length=63, primary_key=True)
    highest = models.IntegerField()


class Projection(models.Model):
    """A disposable table that `rebuild` recreates. Nothing may hold a foreign key to one."""

    objects: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True


class Disclosure(Projection):
    """A sealed entry that a played match has since made public."""

    entry = models.OneToOneField(LedgerEntry, models.PROTECT, primary_key=True, related_name="disclosure")
    disclosed_by = models.ForeignKey(LedgerEntry, models.PROTECT, related_name="+")


def tables_of_kind(kind: type[Kind]) -> list[type[Kind]]:
    return [model for model in apps.get_models() if issubclass(model, kind)]
