"""Verifies one played match for a reader, and says what was checked. Its cost does not grow with history."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from engine.registry import sport_named
from league.audit.faults import Fault, blamed_on
from league.audit.ledger import check_entries
from league.audit.matches import MatchAudit
from league.ledger.queries import current_head, one_moment
from league.seasons.models import Event, LineupSlot, Result, Round

Status = Literal["passed", "failed", "skipped", "not_reached"]

_LEDGER_CLAIM = "The records match the ledger"
_EARLIER_PILOTS = "It was played by people or by earlier pilots, so their commands are taken as stored."
_NOT_REACHED: tuple[Status, str] = ("not_reached", "Not made, because it rests on the check that failed.")


@dataclass(frozen=True)
class Finding:
    name: str
    claim: str
    status: Status
    detail: str


@dataclass(frozen=True)
class Verification:
    match: int
    checksum: str
    checks: list[Finding]

    @property
    def verified(self) -> bool:
        return all(check.status != "failed" for check in self.checks)


@dataclass(frozen=True)
class _Step:
    name: str
    claim: str
    check: Callable[[], bool]
    if_passed: str


def verify_match(match_id: int) -> Verification:
    """Changes nothing. The match must be one that is shown as played."""
    findings: list[Finding] = []
    with one_moment():
        result = Result.objects.select_related("match__fixture__ruleset").filter(pk=match_id).first()
        if result is None:
            return Verification(
                match_id, "", [Finding("ledger", _LEDGER_CLAIM, "failed", "Its result is missing.")]
            )
        for step in _steps(result):
            has_failed = any(finding.status == "failed" for finding in findings)
            findings.append(Finding(step.name, step.claim, *(_NOT_REACHED if has_failed else _make(step))))
    return Verification(match_id, result.checksum, findings)


def _make(step: _Step) -> tuple[Status, str]:
    try:
        return ("passed", step.if_passed) if step.check() else ("skipped", _EARLIER_PILOTS)
    except Fault as fault:
        return "failed", f"{fault.reason[0].upper()}{fault.reason[1:]}."


def _steps(result: Result) -> Iterator[_Step]:
    audit, nouns = MatchAudit(result), sport_named(result.match.fixture.ruleset.sport).nouns
    events = Event.objects.filter(match_id=result.pk).count()
    ticks = sum(Round.objects.filter(match_id=result.pk).values_list("ticks", flat=True))
    yield _Step(
        "ledger",
        _LEDGER_CLAIM,
        lambda: _check_records(result),
        "The ruleset, fixture, lineups and result are as their entries say, and each entry fits its place in "
        "the hash chain.",
    )
    yield _Step(
        "recount",
        "The events add up to the result",
        audit.recount,
        f"All {events:,} events are unchanged, and give each round's score, the winner and the checksum.",
    )
    if result.match.fixture.seed_commitment:
        yield _Step(
            "seed",
            "The seed is the one committed to",
            audit.check_seed,
            "Its SHA-256 is the commitment that was published before lineups locked.",
        )
    yield _Step(
        "resimulation",
        "The commands re-simulate to the same match",
        audit.resimulate,
        f"All {ticks:,} {nouns.tick}s were run again, and gave the same checksum and replay, byte for byte.",
    )
    yield _Step(
        "pilots",
        "The pilots give the same commands",
        audit.repilot,
        "Played afresh from nothing but the lineups and any seed, the match came out the same.",
    )
    yield _Step(
        "shown",
        "What is shown follows from the events",
        audit.check_what_is_shown,
        "The score, the winner and every figure of the box score agree with the recount.",
    )


def _check_records(result: Result) -> bool:
    match, subject = result.match, f"match {result.pk}"
    with blamed_on(subject):
        slots = LineupSlot.objects.filter(lineup_id__in=match.lineup_ids.values())
        fielded = slots.values_list("entry_id", "robot__entry_id", "build__entry_id", "tactics__entry_id")
        sequences = {each.entry_id for each in (match.fixture.ruleset, match.fixture, match, result)}
        check_entries(sequences.union(*fielded), current_head(), subject)
    return True
