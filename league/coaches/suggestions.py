"""Advice for an owner who asks. It changes no draft until it is adopted, and never submits."""

import logging

from django.db.models import QuerySet
from django.utils import timezone

from engine.coaching import Brief, Plan, Style
from engine.errors import Refused
from league.coaches import facts
from league.coaches.models import Suggestion
from league.config.logs import without_its_message
from league.garage.bay import Bay
from league.garage.designs import Draft, chosen, drafts_to_field, eligible, fingerprint
from league.garage.drafts import choose_lineup, save_draft, save_tactics
from league.garage.wording import counted
from league.ledger.refusals import Conflict
from league.seasons.models import FixtureState
from league.seasons.services.lineups import require_open

TRIALS_A_SUGGESTION = 60

logger = logging.getLogger(__name__)


def suggestion_for(bay: Bay, match: FixtureState) -> Suggestion | None:
    return _own(bay).filter(fixture_id=match.pk).first()


def suggest(bay: Bay, match: FixtureState, style: Style, *, key: str = "") -> Suggestion:
    """From the owner's drafts and the opponent's public lineups. It replaces the last one for that match."""
    now, drafts = timezone.now(), drafts_to_field(bay)
    require_open(match.pk, now)
    if shortage := shortage_in(bay, drafts):
        raise Refused(shortage)
    lineup = chosen(bay, drafts)
    roster = [*lineup, *(draft for draft in eligible(bay, drafts).values() if draft not in lineup)]
    seen = facts.form_of(match.seen_by_team(bay.team.pk).rival_id, match.season).recent
    seed = f"suggestion:{match.pk}:{bay.team.pk}"
    plan = _plan(
        bay, Brief(style, tuple(each.design for each in roster), seen, match.week, seed, TRIALS_A_SUGGESTION)
    )
    ids = {draft.robot.name: draft.robot.id for draft in roster}
    with bay.alone():
        last = suggestion_for(bay, match)
        advice = {
            "revision": last.revision + 1 if last else 1,
            "style": style.value,
            "lineup": [
                {"id": ids[each.name], "name": each.name, "build": each.build, "tactics": each.tactics}
                for each in plan.robots
            ],
            "findings": [list(finding) for finding in plan.findings],
            "trials": plan.trials,
            "scouted": len(seen),
            "drafts_seen": fingerprint(drafts),
            "made_at": now,
            "command_key": key,
        }
        if last and key and last.command_key == key:
            return last
        whose = {"account": bay.account, "team_id": bay.team.pk, "fixture_id": match.pk}
        return Suggestion.objects.update_or_create(defaults=advice, **whose)[0]


def shortage_in(bay: Bay, drafts: dict[int, Draft]) -> str:
    """Why the coach cannot be asked, if it cannot."""
    needed, held = bay.rules.lineup_size, len(eligible(bay, drafts))
    if held >= needed:
        return ""
    kind = ("approved " if bay.rules.moderated else "") + bay.words.robot
    within = f" in the {bay.division_label} division" if bay.division else ""
    return f"the coach needs {counted(needed, kind)}{within} to pick from, and the team has {held}"


def is_adopted(bay: Bay, suggestion: Suggestion, drafts: dict[int, Draft]) -> bool:
    lineup = [(each.design.name, each.design.build, each.design.tactics) for each in chosen(bay, drafts)]
    return lineup == [(each.name, each.build, each.tactics) for each in suggestion.robots]


def is_outdated(bay: Bay, suggestion: Suggestion, drafts: dict[int, Draft]) -> bool:
    """Whether adopting it would undo work that the coach never saw."""
    return suggestion.drafts_seen != fingerprint(drafts) and not is_adopted(bay, suggestion, drafts)


def adopt(bay: Bay, match: FixtureState, *, revision: int | None = None) -> Suggestion:
    """Its robots become the chosen lineup. Each draft that it replaces stays as a version."""
    with bay.alone():
        drafts = drafts_to_field(bay)
        if (suggestion := suggestion_for(bay, match)) is None:
            raise Refused("there is no suggestion for this match; ask the coach first")
        if revision not in (None, suggestion.revision):
            raise Conflict("the coach has been asked again since you looked; check the new suggestion")
        if is_outdated(bay, suggestion, drafts):
            raise Conflict("your drafts have changed since the coach saw them; ask again")
        source = f"The coach's suggestion for {bay.words.match} {match.pk}"
        for each in suggestion.lineup:
            if bay.rules.moderated:
                save_tactics(bay, drafts[each["id"]].robot, each["tactics"], source=source)
            else:
                save_draft(bay, drafts[each["id"]].robot, each["build"], each["tactics"], source=source)
        choose_lineup(bay, [each["id"] for each in suggestion.lineup])
        return suggestion


def _own(bay: Bay) -> QuerySet[Suggestion]:
    return Suggestion.objects.filter(account=bay.account, team_id=bay.team.pk)


def _plan(bay: Bay, brief: Brief) -> Plan:
    try:
        return bay.rules.coach.plan(brief)
    except Refused:
        raise
    except Exception as error:
        logger.error("a suggestion failed with %s", without_its_message(error))
        raise Refused("the coach failed to make a plan; the fault is not in your drafts") from None
