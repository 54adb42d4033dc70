"""Who did what to whom, and when."""

from collections.abc import Sequence

from engine.sport import KNOCKOUT
from narrative.checker.case import Case, Finding, end_of, names
from narrative.checker.numbers import SOME
from narrative.dossier import Party
from narrative.facts.kinds import POINTS, Incident, IncidentKind, Unknown, Vocabulary, involves
from narrative.facts.match import MatchFacts
from narrative.words import figure, times

_SCORE = "score"
_SHOWN = 3


def kind_of(vocabulary: Vocabulary, key: str) -> IncidentKind:
    return (
        IncidentKind("scored", tuple(vocabulary.details), shared=True)
        if key == _SCORE
        else vocabulary.incidents[key]
    )


def incident(case: Case) -> Finding:
    match, key, rounds = case.match, case.take("kind"), case.rounds
    kind, passive, order = kind_of(case.sheet.vocabulary, key), bool(case.take("passive")), case.take("order")
    actors, targets = (case.others, case.subjects) if passive else (case.subjects, case.others)
    _refuse_other_meanings(case, kind, targets)
    details = {role: case.take(role) for role in kind.details if case.has(role)}
    in_scope = [each for each in _of_kind(match, key) if not rounds or each.round in rounds]
    if order:
        in_scope = _at_one_end(case, in_scope, order, passive=passive)
    # A robot that shares a zone's point scored it too, though the event is its team's.
    scorers = actors if kind.shared else ()
    shared = {share.incident.position for actor in scorers for share in match.shares(actor, POINTS)}
    between_them = [
        each
        for each in in_scope
        if (not actors or involves(each.actor, actors) or each.position in shared)
        and (not targets or involves(each.target, targets))
    ]
    if kind.final and not passive and not case.has("count") and not case.has("together"):
        # A flat battery counts in the other team's total, but is nobody's deed.
        between_them = [each for each in between_them if each.actor and each.actor.kind == "robot"]
    case.take("when")
    fitting = [
        each
        for each in between_them
        if details.items() <= each.details.items() and case.is_then(*each.moment)
    ]
    fitting = _of_that_size(case, kind, fitting)
    fitting = _at_the_right_moment(case, fitting)
    holds = case.take("count", SOME).admits(len(fitting)) and (not order or len(fitting) == len(in_scope))
    if order == "only":
        holds = holds and len(in_scope) == 1
    shown, scope = in_scope if order else fitting or between_them, match.terms.in_rounds(rounds)
    if not shown:
        words = f"{names(actors) or 'Nobody'} {'never ' * bool(actors)}{kind.label} {names(targets)}".strip()
        return Finding(
            holds,
            f"{words} {scope}",
            (match.source((), rounds),),
            end_of(match, rounds),
        )
    words = "; ".join(_words(match, kind, each) for each in shown[:_SHOWN])
    if order:
        words = f"{'Each' if order == 'every' else f'The {order}'} {scope}: {words}"
    elif len(shown) > 1:
        words = f"{times(len(shown)).capitalize()} {scope}: {words}{'; …' * (len(shown) > _SHOWN)}"
    moments = tuple(each.moment for each in fitting)
    won_the_match = kind.decisive and fitting and match.outcome.decided_by == KNOCKOUT
    return Finding(holds, words, (match.source(shown),), moments, match if won_the_match else None)


def _of_that_size(case: Case, kind: IncidentKind, incidents: list[Incident]) -> list[Incident]:
    if case.take("clinching") and kind.is_a_blow:
        incidents = [each for each in incidents if each.tick == case.match.round(each.round).ending.tick]
    if size := case.take("size"):
        incidents = [each for each in incidents if each.sizes and size.admits(each.sizes[0])]
    if sizes := case.take("sizes"):
        incidents = [each for each in incidents if len(each.sizes) == 2 and sizes.admits(*each.sizes)]
    if kind.decisive and (lasted := case.take("lasted")):
        incidents = [each for each in incidents if lasted.admits(case.match.turn_at(*each.moment))]
    return incidents


def _refuse_other_meanings(case: Case, kind: IncidentKind, targets: Sequence[Party]) -> None:
    """A team that "fell" or was "knocked out" lost a match or left the playoffs. That is not this."""
    whole_team = any(target.kind == "team" for target in targets)
    only_robots, counted = case.take("only_robots"), case.has("count")
    if whole_team and not counted and (only_robots or (kind.final and not case.denied)):
        raise Unknown(f"that is said of {case.sheet.terms.robot}s, and {names(tuple(targets))} is a team")
    if case.take("needs_a_time") and not case.has("when") and not counted:
        raise Unknown(f"it does not say in which {case.sheet.terms.turn}")
    if case.take("in_round") and not case.rounds and not counted and not case.denied:
        raise Unknown(f"it does not say in which {case.sheet.terms.round}")


def _at_the_right_moment(case: Case, incidents: list[Incident]) -> list[Incident]:
    match, closing = case.match, case.take("closing")
    if case.take("timed_out") and any(
        match.round(number).ending.tick < match.round(number).limit for number in case.rounds
    ):
        raise Unknown("time did not run out in that round")
    if case.take("closing_state"):
        if closing and not case.rounds:
            incidents = [each for each in incidents if each.round == len(match.rounds)]
    elif closing:
        endings = {match.round(number).ending.moment for number in case.rounds or [len(match.rounds)]}
        incidents = [each for each in incidents if each.moment in endings]
    if case.take("simultaneous"):
        answers = {(each.moment, each.kind, each.target, each.actor) for each in match.incidents}
        incidents = [
            each for each in incidents if (each.moment, each.kind, each.actor, each.target) in answers
        ]
    return incidents


def _of_kind(match: MatchFacts, key: str) -> list[Incident]:
    match.played_rounds()
    if key != _SCORE:
        return match.of_kind(key)
    if match.terms.after_a_score:
        raise Unknown(f"nobody scores points in the course of a {match.terms.match}")
    awards = (share.incident for team in match.teams for share in match.shares(team, POINTS))
    return sorted(awards, key=lambda each: each.position)


def _at_one_end(case: Case, incidents: Sequence[Incident], order: str, *, passive: bool) -> list[Incident]:
    """The first, last or heaviest. Several in one tick are all first, so none of them is "the first"."""
    if among := case.take("among"):
        team = case.subject if among == "self" else case.setting.owner(among, case.subjects[0])
        incidents = [each for each in incidents if involves(each.target if passive else each.actor, [team])]
    if order in ("only", "every") or not incidents:
        return list(incidents)
    if order == "heaviest":
        heaviest = max(each.sizes for each in incidents)
        return [each for each in incidents if each.sizes == heaviest != ()]
    moment = incidents[0 if order == "first" else -1].moment
    return [each for each in incidents if each.moment == moment]


def _words(match: MatchFacts, kind: IncidentKind, incident: Incident) -> str:
    parties = [
        incident.actor.name if incident.actor else "",
        kind.label,
        incident.target.name if incident.target else "",
    ]
    said = [incident.details[role].replace("_", " ") for role in kind.details if role in incident.details]
    details, time = (
        ", ".join(filter(None, [*dict.fromkeys(said), "–".join(map(figure, incident.sizes))])),
        match.time_of(incident),
    )
    return " ".join(filter(None, [*parties, details and f"({details})", time]))
