"""Words that ride on a clause, and assert something beside its main claim or nothing at all."""

from itertools import pairwise

from narrative.checker.clauses import COUNTING, RECEIVING
from narrative.checker.denials import has_a_figure
from narrative.checker.hearing import Hearing, Parties
from narrative.checker.numbers import NONE
from narrative.checker.references import Who
from narrative.checker.rulings import Ruling
from narrative.checker.setting import Setting
from narrative.facts.kinds import Unknown, involves


def check_allegiance(setting: Setting, who: Who, subjects: Parties) -> None:
    """For whom it was done, and whether it is the kind of thing that could have helped them."""
    roles = setting.roles
    for role in ("own_team", "helps"):
        if whose := setting.take(role):
            team = setting.team_of(setting.owner(whose, subjects[0]))
            if stranger := next((each for each in subjects if not involves(each, [team])), None):
                raise Unknown(f"{stranger.name} does not play for {team.name}")
    if "helps" in roles and _is_a_setback(setting):
        raise Unknown("the facts do not show that this was the cause")
    stands_alone = len(subjects) == 1 and (subjects[0].kind == "robot" or roles["act"] == "compare")
    if "together" in roles and (who.count is not None or "each" in roles or stands_alone):
        raise Unknown("it is not clear whose total is meant")
    if setting.take("by_a_robot") and any(each.kind == "team" for each in subjects):
        raise Unknown("said of a team, that could mean a transfer or a change of lineup")


def _is_a_setback(setting: Setting) -> bool:
    roles = setting.roles
    if roles["act"] == "scoreline" and (score := roles.get("score")):
        return bool(score.first.value <= score.second.value)
    suffered = (
        "passive" in roles
        or roles.get("flow") in (*RECEIVING, "lost", "missed")
        or roles.get("outcome") == "lost"
    )
    return suffered or bool({roles.get("noun"), roles.get("kind")} & setting.sheet.vocabulary.setbacks)


def check_timing(setting: Setting, hearing: Hearing, subjects: Parties, ruling: Ruling) -> Ruling:
    """As in "within three seconds", "in that order", "signed off by" and "replied by"."""
    numbers, act = hearing.numbers, setting.roles["act"]
    if setting.take("last_round") and numbers != (len(setting.match.played_rounds()),):
        raise Unknown("that was not the last round")
    if act == "result" and len(numbers) == 1 and setting.take("answers"):
        own, theirs = setting.match.seen_by(subjects[0], setting.match.round(numbers[0] - 1).score)
        if own >= theirs:
            raise Unknown(f"{subjects[0].name} had not lost the round before")
    if not ruling.holds:
        setting.read |= {"burst", "in_order"}
    if act != "incident" or "not" in setting.roles or not ruling.holds:
        return ruling
    moments, burst, in_order = ruling.moments, setting.take("burst"), setting.take("in_order")
    if (burst or in_order) and (len(moments) < 2 or len({number for number, _ in moments}) > 1):
        raise Unknown("it is not clear in which round those came together")
    quick = not burst or burst.admits(setting.match.seconds(round(max(moments)[1] - min(moments)[1])))
    return ruling._replace(
        holds=quick and (not in_order or all(first < second for first, second in pairwise(moments)))
    )


def harmless_roles(setting: Setting, hearing: Hearing, subjects: Parties, *, denied: bool) -> set[str]:
    """Those that add nothing to this claim, though they would change another."""
    roles, act = setting.roles, setting.roles["act"]
    has_figure, is_of_one_match = has_a_figure(roles), setting.has_used_a_match and not hearing.numbers
    harmless = {
        "each": max(map(len, (subjects, hearing.numbers, hearing.others))) > 1,
        "merely": has_figure,
        "alone": has_figure or act == "compare" or len(hearing.others) > 1,
        "throughout": denied or (act in COUNTING and has_figure) or act == "compare",
        "every_time": len(hearing.numbers) > 1,
        # "Scored 20 after round one" may mean by then.
        "either_side": act == "incident" or denied or roles.get("number") == NONE,
        "sometime": denied or act == "incident",
        "answers": act in (*COUNTING, "scoreline"),
        # "Has never lost" is about more than one match.
        "perfect": not (denied and is_of_one_match),
    }
    always = {"named_last", "listed", "delay", "finally", "among_others", "undeniable_count", "means"}
    return always | {role for role, is_harmless in harmless.items() if is_harmless}
