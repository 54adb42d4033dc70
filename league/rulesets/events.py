from collections.abc import Iterator

from engine.canonical import Document, digest_of
from league.ledger.events import LedgerEvent, Value
from league.ledger.models import Record
from league.rulesets.evidence import ReportSummary
from league.rulesets.models import ComponentVersion, Ruleset


class CatalogueItem(Value):
    slot: str
    name: str
    definition: Document


class RulesetFrozen(LedgerEvent):
    TYPE = "RulesetFrozen"

    ruleset_id: int
    sport: str
    name: str
    parent_id: int | None
    why: str
    despite: str
    report: ReportSummary
    document: Document
    components: tuple[CatalogueItem, ...]

    def records(self) -> Iterator[Record]:
        yield Ruleset(
            id=self.ruleset_id,
            sport=self.sport,
            name=self.name,
            digest=digest_of(self.document),
            document=self.document,
            parent_id=self.parent_id,
            why=self.why,
            despite=self.despite,
            report=self.report.model_dump(mode="json"),
        )
        for item in self.components:
            yield ComponentVersion(
                ruleset_id=self.ruleset_id, digest=digest_of(item.definition), **dict(item)
            )
