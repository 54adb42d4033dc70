"""The answer on a whole clause, from the findings on each thing that it covers."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from narrative.checker.case import Finding, Moment
from narrative.checker.numbers import NONE, Amount

Item = TypeVar("Item")


class Ruling(NamedTuple):
    """Its findings are those that bear on the answer."""

    holds: bool
    findings: Sequence[Finding]

    @property
    def moments(self) -> list[Moment]:
        return [moment for finding in self.findings for moment in finding.moments]

    def provided(self, also: Callable[[], "Ruling"]) -> "Ruling":
        if not self.holds:
            return self
        second = also()
        return Ruling(True, [*self.findings, *second.findings]) if second.holds else second


def quantified(items: Iterable[Item], count: Amount | None, hear: Callable[[Item], Ruling]) -> Ruling:
    """With no `count`, it must hold of each."""
    rulings = [hear(item) for item in items]
    holding = [ruling for ruling in rulings if ruling.holds]
    holds = len(holding) == len(rulings) if count is None else count.admits(len(holding))
    if count is None and not holds:
        rulings = [ruling for ruling in rulings if not ruling.holds]
    elif count is not None and holding and (holds or count == NONE):
        rulings = holding
    return Ruling(holds, [finding for ruling in rulings for finding in ruling.findings])
