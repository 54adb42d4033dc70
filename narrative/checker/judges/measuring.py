"""Finds the fact that a clause's noun, verb and scope name."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from narrative.checker.case import Case, Finding, Moment, end_of, names
from narrative.dossier import Party
from narrative.facts.kinds import CONCEDED, POINTS, ROUNDS_WON, Fact, Incident, Unknown, involves
from narrative.facts.match import MatchFacts
from narrative.facts.nouns import gained
from narrative.facts.season import RESULT_MEASURES
from narrative.verdicts import Source
from narrative.words import figure

_NOUNS = {
    "points": gained(POINTS) | {"received": CONCEDED},
    "rounds": dict.fromkeys(("made", "taken", "won"), ROUNDS_WON),
    "matches": {"played": "matches", "won": "wins", "lost": "losses"},
    "wins": dict.fromkeys(("made", "taken"), "wins"),
    "losses": dict.fromkeys(("made", "received"), "losses"),
}


class Measured(NamedTuple):
    value: float
    words: str
    sources: tuple[Source, ...]
    moments: tuple[Moment, ...] = ()


def measure_of(case: Case, noun: str | None = None, flow: str | None = None) -> str:
    by_flow = {**_NOUNS, **case.sheet.vocabulary.nouns}.get(noun or case.take("noun"), {})
    if flow is None:
        flow, counted = case.take("flow"), case.take("counted")
        if counted and flow != "made" and by_flow.get(counted) != by_flow.get(flow):
            raise Unknown("it says that the same thing was both dealt and taken")
        flow = counted or flow
    if flow not in by_flow:
        raise Unknown("its verb does not go with what it counts")
    return by_flow[flow]


def measured(case: Case, holders: Sequence[Party], key: str, *, narrowed: bool = True) -> Measured:
    """The holders' total. If `narrowed`, only of the events that fit the rest of the clause."""
    measure = case.sheet.vocabulary.measure(key)
    if measure.ratio:
        part, whole = (measured(case, holders, each, narrowed=False) for each in measure.ratio)
        if not whole.value:
            raise Unknown(f"{whole.words}, so there is no rate")
        value = round(100 * part.value / whole.value, 6)
        return Measured(value, f"{part.words}; {whole.words}: {figure(value)}%", part.sources + whole.sources)
    span = "season" if key in RESULT_MEASURES and not case.has("span") else case.setting.span
    moments: tuple[Moment, ...] = ()
    if span == "match":
        if key in RESULT_MEASURES:
            raise Unknown("that is counted over a season")
        rounds, (fits, narrowing) = _rounds(case), _filter(case, key) if narrowed else (None, "")
        if key == POINTS and case.has("until") and len(rounds) > 1 and case.sheet.terms.starts_rounds_afresh:
            raise Unknown(f"it could mean that {case.sheet.terms.round}'s score, or the total by then")
        facts = [case.match.fact(holder, key, rounds, fits) for holder in holders]
        scope, moments = (
            f"{narrowing} {case.match.terms.in_rounds(rounds)}",
            _completion(case.match, facts, rounds),
        )
    else:
        facts = [_over_matches(case, holder, key, span) for holder in holders]
        scope = " in all" if span == "career" else f" this {span}"
    total = round(sum(fact.value for fact in facts), 6)
    sources = tuple(source for fact in facts for source in fact.sources)
    return Measured(
        total, f"{names(tuple(holders))}, {measure.label}{scope}: {figure(total)}", sources, moments
    )


def finding_of(holds: bool, parts: Sequence[Measured]) -> Finding:
    sources = tuple(source for part in parts for source in part.sources)
    return Finding(holds, "; ".join(part.words for part in parts), sources, parts[0].moments)


def _rounds(case: Case) -> tuple[int, ...]:
    if case.given_rounds or not case.has("until"):
        return case.rounds
    return tuple(range(1, (case.last_round_before_the_pause() or 0) + 1))


def _filter(case: Case, key: str) -> tuple[Callable[[Incident], bool] | None, str]:
    narrowings = [role for role in case.sheet.vocabulary.measure(key).narrowed_by if case.has(role)]
    others = case.others if "other" in narrowings and case.take("act") != "compare" else ()
    details = {role: case.take(role) for role in narrowings if role != "other"}
    is_one_round = len(case.given_rounds) == 1 or not case.sheet.terms.round
    timed, so_far = map(case.take, ("when", "so_far")) if is_one_round else (None, None)
    if not (others or details or timed or so_far):
        return None, ""
    if so_far and so_far > len(case.match.round(max(case.given_rounds, default=1)).turns):
        raise Unknown("it was over by then")

    def fits(incident: Incident) -> bool:
        return (
            (not others or involves(incident.target, others))
            and all(incident.details.get(role) == value for role, value in details.items())
            and (not timed or case.is_then(*incident.moment))
            and (not so_far or case.match.turn_at(*incident.moment) <= so_far)
        )

    said = [
        *([f"on {names(others)}"] if others else []),
        *(f"{value} {role}" for role, value in details.items()),
    ]
    return fits, f" ({', '.join([*said, *['at that time'] * bool(timed or so_far)])})"


def _completion(match: MatchFacts, facts: Sequence[Fact], rounds: tuple[int, ...]) -> tuple[Moment, ...]:
    """When the total was reached."""
    if not match.rounds or not any(fact.value for fact in facts):
        return end_of(match, rounds)
    last = max(position for fact in facts for source in fact.sources for position in source.positions)
    return (match.incident_at(last).moment,)


def season_matches(case: Case, team: Party, span: str = "season") -> list[MatchFacts]:
    if span == "week":
        return [match for match in case.sheet.matches_in_week(case.sheet.week) if match.has(team)]
    stage, versus = case.take("stage"), case.take("versus")
    rival = case.setting.one(versus, team) if versus else None
    played = case.sheet.season.matches_of(team)
    return [
        each
        for each in played
        if stage in (None, each.meeting.stage) and rival in (None, each.rival_of(team))
    ]


def _over_matches(case: Case, holder: Party, key: str, span: str) -> Fact:
    case.take("span")
    if span == "career":
        return case.sheet.total(holder, key, "career")
    if holder.kind == "team":
        return case.sheet.season.fact(holder, key, season_matches(case, holder, span))
    if span == "week":
        raise Unknown("the facts have no robot's totals for the week")
    return case.sheet.total(holder, key, "season")
