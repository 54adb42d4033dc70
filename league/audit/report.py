"""What a verification checked, what it could not, and the first thing that is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from league.audit.faults import Fault


@dataclass
class Check:
    claim: str
    counts: str
    passed: int = 0
    skipped: int = 0
    # "ok", "failed", or "unfinished" when another check failed before this one had seen everything.
    status: str = "unfinished"


@dataclass
class Report:
    checks: dict[str, Check] = field(
        default_factory=lambda: {
            "chain": Check("The chain is whole and the records match it", "entries"),
            "recount": Check("Events recount to each result", "matches"),
            "resimulation": Check("Commands re-simulate to each checksum", "matches"),
            "pilots": Check("The pilots reproduce the commands", "matches"),
            "tables": Check("Tables and playoffs follow from the results", "tables"),
            "projections": Check("What is shown follows from the events", "projections"),
        }
    )
    head_sequence: int = 0
    head_digest: str = ""
    fault: str | None = None
    notes: list[str] = field(default_factory=list)

    @contextmanager
    def checking(self, name: str) -> Iterator[Check]:
        try:
            yield self.checks[name]
        except Fault as fault:
            self.checks[name].status, self.fault = "failed", str(fault)
            raise

    def finish(self, *names: str) -> None:
        for name in names:
            self.checks[name].status = "ok"
