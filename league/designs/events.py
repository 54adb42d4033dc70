from collections.abc import Iterator

from engine.canonical import Document, digest_of
from league.designs.models import ApprovedDesign
from league.ledger.events import LedgerEvent
from league.ledger.models import Record


class DesignApproved(LedgerEvent):
    """`picture` is a WebP file in base 64, or empty."""

    TYPE = "DesignApproved"

    design_id: int
    robot_id: int
    ruleset_id: int
    division: str
    build: Document
    description: str
    picture: str
    is_starter: bool

    def records(self) -> Iterator[Record]:
        yield ApprovedDesign(
            id=self.design_id,
            digest=digest_of(self.build),
            has_picture=bool(self.picture),
            **self.model_dump(exclude={"design_id", "picture"}),
        )
