"""Which teams carry each part of the catalogue, and how well the best of them does."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.balance.lab import Contender
from engine.balance.report import Hunt, PartRow
from engine.balance.suite import Field, WinRates
from engine.sport import Rules


class _Carrier(NamedTuple):
    contender: Contender
    win_rate: float | None
    parts: set[tuple[str, str]]


def part_rows(rules: Rules, field: Field, rates: WinRates, hunt: Hunt | None) -> Iterator[PartRow]:
    rated = [(each, rates.of(each.name, each.policy)) for each in field.contenders]
    for find in (hunt["best"], hunt["answer"]) if hunt else ():
        rated.append((Contender(find["name"], find["policy"], find["team"]), find["win_rate"]))
    carriers = [_Carrier(each, rate, set().union(*rules.lab.parts(each.team))) for each, rate in rated]
    robots = {name: rules.lab.parts(teams[0].team) for name, teams in field.legal.items()}
    for component in rules.components():
        part = (component.slot, component.name)
        carrying = {name: sum(part in robot for robot in each) for name, each in robots.items()}
        best = max(
            (each for each in carriers if part in each.parts),
            key=lambda each: each.win_rate or 0,
            default=None,
        )
        yield PartRow(
            slot=component.slot,
            name=component.name,
            robots=sum(carrying.values()),
            compositions=[name for name, count in carrying.items() if count],
            best_team=best.contender.name if best else None,
            best_policy=best.contender.policy if best else None,
            best_win_rate=best.win_rate if best else None,
        )
