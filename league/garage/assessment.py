"""What a robot or a lineup adds up to, how much of each limit that leaves, and all that is wrong with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from engine.sport import Entrant, Lineup
from league.garage.bay import Bay
from league.garage.designs import Draft, chosen, picked
from league.seasons.eligibility import eligibility_problems


@dataclass(frozen=True)
class Budget:
    key: str
    label: str
    unit: str
    used: float
    limit: float

    @property
    def measure(self) -> str:
        """What follows an amount where there is no heading: the unit, or else the label's first word."""
        return self.unit or self.label.split()[0].lower()

    @property
    def remaining(self) -> float:
        return round(self.limit - self.used, 6)

    @property
    def excess(self) -> float:
        return max(0, -self.remaining)


@dataclass(frozen=True)
class Assessment:
    problems: Sequence[str]
    figures: Mapping[str, Any]
    budgets: Sequence[Budget]

    @property
    def legal(self) -> bool:
        return not self.problems


def assess_robot(bay: Bay, robot: Entrant) -> Assessment:
    build = bay.rules.appraise_build(robot.build)
    problems = [*build.problems, *bay.rules.tactics_problems(robot.tactics)]
    return Assessment(problems, build.figures, _budgets(bay, build.figures, "per_robot"))


def assess_lineup(bay: Bay, robots: Sequence[Entrant]) -> Assessment:
    lineup = bay.rules.appraise_lineup(Lineup(bay.team.name, tuple(robots)))
    return Assessment(lineup.problems, lineup.figures, _budgets(bay, lineup.figures, "per_lineup"))


def assess_for_match(bay: Bay, drafts: Sequence[Draft]) -> Assessment:
    """With what the season of the bay's match asks besides."""
    lineup = assess_lineup(bay, [draft.design for draft in drafts])
    unmet = eligibility_problems(bay.rules, bay.division, ((each.robot.id, each.design) for each in drafts))
    return replace(lineup, problems=[*lineup.problems, *unmet])


def trial_lineup(
    bay: Bay, drafts: dict[int, Draft], robot_id: int, trial: Entrant, mates: Sequence[int] | None = None
) -> dict[int, Entrant]:
    """By robot ID, with `trial` for that robot's draft.

    A reserve takes the last of the slots that raise the fewest problems: in some sports each has a role.
    """
    usual = [draft.robot.id for draft in chosen(bay, drafts)]
    given = [draft.robot.id for draft in picked(drafts, mates or (), "mates")]
    if robot_id in usual:
        kept = usual if mates is None else [robot_id, *given]
        orders = [[each for each in [*usual, *given] if each in kept]]
    elif mates is None:
        orders = [[*usual[:slot], robot_id, *usual[slot + 1 :]] for slot in range(len(usual))]
    else:
        others = [each for each in dict.fromkeys([*usual, *given]) if each in given]
        orders = [[*others[:slot], robot_id, *others[slot:]] for slot in range(len(others) + 1)]
    lineups = [{pk: trial if pk == robot_id else drafts[pk].design for pk in order} for order in orders]
    if len(lineups) == 1:
        return lineups[0]
    return min(reversed(lineups), key=lambda lineup: len(assess_lineup(bay, list(lineup.values())).problems))


def _budgets(bay: Bay, figures: Mapping[str, Any], scope: Literal["per_robot", "per_lineup"]) -> list[Budget]:
    headings = {figure.key: figure for figure in bay.sport.figures}
    return [
        Budget(
            **vars(headings[allowance.figure]),
            used=figures[allowance.figure],
            limit=figures[limit] if isinstance(limit, str) else limit,
        )
        for allowance in bay.rules.display.editor.allowances
        if (limit := getattr(allowance, scope)) is not None
    ]
