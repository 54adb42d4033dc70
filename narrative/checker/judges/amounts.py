"""How much, who had the most, and who had more."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from narrative.checker.case import Case, Finding
from narrative.checker.judges.measuring import Measured, finding_of, measure_of, measured
from narrative.dossier import Party
from narrative.facts.character import has_a_score, margin_is
from narrative.facts.kinds import KNOCKOUTS, Unknown, involves

# "Landed 40 of its 50 shots": the whole is what was tried.
_ATTEMPTED = ("landed", "missed")


def amount(case: Case) -> Finding:
    if case.has("most"):
        return rank(case)
    key = measure_of(case)
    own = measured(case, case.subjects, key)
    case.take("own_whole"), case.take("whole_noun")
    parts, checks = [own], [case.admits("number", own.value)]
    if rival := case.take("rival"):
        parts.append(measured(case, [case.setting.one(rival, case.subject)], key))
        checks.append(case.admits("rival_number", parts[-1].value))
    if any(map(case.has, ("whole", "whole_of", "short_by", "percentage", "entirely"))):
        parts.append(whole := _whole(case, key))
        if case.denied and not case.admits("whole", whole.value):
            raise Unknown(f"it misquotes a figure ({whole.words})")
        checks += [
            case.admits("whole", whole.value),
            case.admits("short_by", whole.value - own.value),
            case.admits("percentage", 100 * own.value / whole.value)
            if whole.value
            else not case.take("percentage"),
            not case.take("entirely") or own.value == whole.value > 0,
        ]
    finding = finding_of(all(checks), parts)
    if key == KNOCKOUTS and own.value and case.setting.span == "match" and not has_a_score(case.match):
        # Where a knockout wins the match, "scored a knockout" gives its result.
        return finding._replace(result_of=case.match)
    return finding


def rank(case: Case) -> Finding:
    subject, key, sign = case.subject, measure_of(case), 1 if case.take("most") == "most" else -1
    own = measured(case, [subject], key)
    rivals = [measured(case, [peer], key) for peer in peers(case) if peer != subject]
    if not rivals:
        raise Unknown(f"there is nobody to compare {subject.name} with")
    rivals.sort(key=lambda rival: -sign * rival.value)
    ahead = case.take("position", 1) - 1
    if not 0 <= ahead <= len(rivals):
        raise Unknown("there are not so many to compare")
    best, *_ = [*rivals[ahead:], Measured(-sign * inf, "nobody was further back", ())]
    if any(sign * rival.value <= sign * own.value for rival in rivals[:ahead]):
        return finding_of(False, [own, *rivals])
    joint, right_number = (
        bool(case.take("joint")),
        all([case.admits("number", own.value), _by_that_much(case, own, best)]),
    )
    if own.value == best.value and not joint:
        raise Unknown(f"that is shared ({own.words}; {best.words})")
    is_first = own.value == best.value if joint else sign * own.value > sign * best.value
    return finding_of(is_first and right_number and (sign < 0 or own.value > 0), [own, best])


def compare(case: Case) -> Finding:
    key, than = measure_of(case), case.take("than")
    as_teams = case.take("teams_only") and (not case.sheet.terms.has_protagonists or case.has("for_its_team"))
    subjects = (case.team,) if as_teams else case.subjects
    own, theirs = measured(case, subjects, key), _standard(case, subjects, key)
    if not case.admits("other_number", theirs.value):
        raise Unknown(f"it misquotes a figure ({theirs.words})")
    difference = own.value - theirs.value
    # "Did not score as many" is "scored fewer".
    as_many = difference >= 0 if than == "same" and case.denied else difference == 0
    checks = [
        {"more": difference > 0, "less": difference < 0, "ratio": True, "either": True}.get(than, as_many),
        _by_that_much(case, own, theirs),
        case.admits("number", own.value),
        case.admits("score", own.value, theirs.value)
        or (than in ("less", "either") and case.admits("score", theirs.value, own.value)),
        case.admits("margin", abs(difference)),
        case.admits("ratio", own.value / theirs.value) if theirs.value else not case.take("ratio"),
    ]
    return finding_of(all(checks), [own, theirs])


def _standard(case: Case, subjects: Sequence[Party], key: str) -> Measured:
    """What the subject is being compared with."""
    if rounds := case.take("other_rounds"):
        numbers = case.setting.round_numbers(rounds, case.rounds)
        parts = [numbers] if rounds.pooled else [(number,) for number in numbers]
        totals = (measured(replace(case, given_rounds=part), subjects, key) for part in parts)
        return (min if case.take("than") == "less" else max)(totals, key=lambda each: each.value)
    if flow := case.take("other_flow"):
        return measured(case, subjects, measure_of(case, flow=flow))
    others = case.others or (_opposite_number(case, subjects),)
    if case.take("next_best"):
        nearest = min if case.take("than") == "less" else max
        return nearest((measured(case, [other], key) for other in others), key=lambda each: each.value)
    noun = case.take("other_noun")
    return measured(case, others, measure_of(case, noun, "made") if noun else key)


def _opposite_number(case: Case, subjects: Sequence[Party]) -> Party:
    rival = case.match.rival_of(case.team)
    return case.match.protagonist_of(rival) if subjects[0].kind == "robot" else rival


def _by_that_much(case: Case, own: Measured, theirs: Measured) -> bool:
    tone = case.take("tone")
    if tone not in (None, "narrow", "comfortable", "rout"):
        raise Unknown("that can be said only of a result")
    return tone is None or margin_is(tone, own.value, theirs.value)


def peers(case: Case) -> Sequence[Party]:
    """Those among whom the subject is first or alone: its own kind, in the whole match or in its team."""
    subject, setting = case.subject, case.setting
    among = case.take("among") or case.take("own_team")
    if among in (None, "match"):
        return setting.teams() if subject.kind == "team" else setting.robots()
    team = setting.team_of(subject) if among == "team" else setting.owner(among, subject)
    if subject.kind == "team" or not involves(subject, [team]):
        raise Unknown(f"{subject.name} is not one of the robots of {team.name}")
    return [robot for robot in setting.robots() if robot.team_id == team.id]


def _whole(case: Case, key: str) -> Measured:
    setting, subject, whose = case.setting, case.subjects[0], case.take("whole_of")
    if out_of := case.sheet.vocabulary.measure(key).out_of:
        return measured(case, [subject], out_of)
    noun = case.take("whole_noun")
    whole_key = measure_of(case, noun, "made") if noun or case.take("flow") in _ATTEMPTED else key
    if whose is None:
        own = whole_key != key or case.take("own_whole") == "self"
        holders = (
            case.subjects
            if own
            else [setting.team_of(subject)]
            if subject.kind == "robot" and not case.sheet.terms.has_protagonists
            else setting.teams()
        )
    else:
        holders = setting.teams() if whose.kind == "teams" else [setting.owner(whose, subject)]
    if not all(involves(each, holders) for each in case.subjects):
        raise Unknown(f"{subject.name} had no share in that total")
    if tuple(holders) == case.subjects and whole_key == key:
        # "70 of its 90 points in round three": the whole is the match's.
        if not (case.given_rounds or case.given_others or any(map(case.has, case.sheet.vocabulary.details))):
            raise Unknown("it does not say which of them are meant")
        case = replace(case, given_rounds=())
    return measured(case, holders, whole_key, narrowed=False)
