"""What newer rules would outlaw of an owner's own robots. It is for that owner's eyes alone."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q

from engine.sport import Rules
from league.desk.impact import robot_problems
from league.garage.bay import Bay, matches_of, matches_to_come
from league.garage.designs import chosen, drafts_in, lineup_of
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons.models import Phase, Season, SeasonStatus
from league.seasons.queries import pinned_ruleset_id


class OutlawedRobot(NamedTuple):
    id: int
    name: str
    problems: Sequence[str]


class Forewarning(NamedTuple):
    """`is_pinned` is whether a phase of one of the team's seasons is to be played under the ruleset."""

    ruleset: Ruleset
    is_pinned: bool
    robots: list[OutlawedRobot]
    lineup_problems: list[str]


def forewarnings(bay: Bay) -> list[Forewarning]:
    """Under each ruleset that is pinned for the team, or is newer than its own and has no successor."""
    pinned = _pinned_ruleset_ids(bay)
    ahead = Ruleset.objects.filter(Q(pk__in=pinned) | Q(pk__gt=bay.ruleset_id or 0, children=None))
    rulesets = ahead.filter(sport=bay.sport.key).exclude(pk=bay.ruleset_id or 0).distinct()
    found = (
        _forewarning(bay, ruleset, bay.rules, is_pinned=ruleset.pk in pinned)
        for ruleset in rulesets.only("name").order_by("id")
    )
    return [each for each in found if each]


def forewarning_of(bay: Bay, ruleset: Ruleset) -> Forewarning | None:
    """Even if the garage has moved on to that ruleset, as it does once a season is published on it."""
    is_pinned = ruleset.pk in _pinned_ruleset_ids(bay)
    if bay.ruleset_id != ruleset.pk:
        return _forewarning(bay, ruleset, bay.rules, is_pinned=is_pinned)
    fixtures = matches_of(bay.team.pk).filter(season__sport=ruleset.sport).exclude(fixture__ruleset=ruleset)
    last_id = fixtures.order_by("pk").values_list("fixture__ruleset", flat=True).last()
    former_id = last_id or ruleset.parent_id
    return _forewarning(bay, ruleset, rules_of(former_id), is_pinned=is_pinned) if former_id else None


def _pinned_ruleset_ids(bay: Bay) -> set[int]:
    seasons = Season.objects.filter(teams__team_id=bay.team.pk).exclude(state__status=SeasonStatus.FINISHED)
    playoffs = (pinned_ruleset_id(pk, Phase.PLAYOFFS) for pk in seasons.values_list("pk", flat=True))
    return {*matches_to_come(bay.team.pk).values_list("fixture__ruleset", flat=True), *filter(None, playoffs)}


def _forewarning(bay: Bay, ruleset: Ruleset, former: Rules, *, is_pinned: bool) -> Forewarning | None:
    """What was wrong already is no news."""
    rules, drafts = rules_of(ruleset.pk), drafts_in(bay)
    robots = [
        OutlawedRobot(pk, draft.robot.name, problems)
        for pk, draft in drafts.items()
        if (problems := _new(robot_problems(rules, draft.design), robot_problems(former, draft.design)))
    ]
    of_robots = tuple(problem for robot in robots for problem in robot.problems)
    lineup = lineup_of(bay, chosen(bay, drafts))
    together = _new(rules.appraise_lineup(lineup).problems, former.appraise_lineup(lineup).problems)
    together = [problem for problem in together if drafts and not problem.endswith(of_robots)]
    return Forewarning(ruleset, is_pinned, robots, together) if robots or together else None


def _new(problems: Sequence[str], old: Sequence[str]) -> list[str]:
    return [problem for problem in problems if problem not in old]
