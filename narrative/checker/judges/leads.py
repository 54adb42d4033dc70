"""Who was ahead on the way to the result."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.sport import Score
from narrative.checker.case import Case, Finding, Moment
from narrative.dossier import Party
from narrative.facts import character
from narrative.facts.kinds import Incident, Unknown
from narrative.facts.match import MatchFacts
from narrative.words import pair, times

_SIGNS = {"ahead": (1,), "behind": (-1,), "level": (0,), "any": (-1, 0, 1)}


class _State(NamedTuple):
    incident: Incident
    own: int
    theirs: int
    # The lead before this event, and whether the score is the round's own.
    earlier_lead: int = 0
    of_round: bool = False

    @property
    def lead(self) -> int:
        return self.own - self.theirs


def lead(case: Case) -> Finding:
    match = case.match
    team = case.team if case.subjects else match.meeting.a
    if not character.has_a_score(match):
        raise Unknown("a knockout has no score or margin")
    signs, fresh, lasting = _SIGNS[case.take("state")], case.take("fresh"), case.take("lasting")
    throughout = case.take("throughout") and not case.denied
    states = _states_in_question(case, team, every_moment=bool(fresh or throughout))
    if case.subjects:
        case.require_its_rival()
    if case.take("peak") and not case.denied:
        states = [max(states, key=lambda state: state.lead * signs[0])] if states else []
    if lasting:
        number = _own_round(case)
        turn = character.lead_for_good(match, team, number)
        states = [
            state
            for state in states
            if turn and state.incident is turn.incident and state.of_round == bool(number)
        ]
    case.take("score"), case.take("margin"), case.take("number")
    fitting = [
        state
        for state in states
        if _sign(state.lead) in signs
        and not (fresh and _sign(state.earlier_lead) in signs)
        and _has_figures(case, state, signs)
    ]
    holds = bool(fitting) and (not throughout or len(fitting) == len(states))
    shown = fitting[:1] if holds else [state for state in states if state not in fitting][-3:]
    if case.denied and not holds and states:
        shown = [max(states, key=lambda state: state.lead * signs[0])]
    words = "; ".join(_words(match, team, state) for state in shown) or "The score did not change then"
    moments: tuple[Moment, ...] = tuple(_moment(state.incident) for state in fitting)
    return Finding(holds, words, (match.source(state.incident for state in shown),), moments)


def comeback(case: Case) -> Finding:
    match, team = case.match, case.team
    if number := _own_round(case):
        return _comeback_within(case, number)
    worst, partial = character.worst_deficit(match, team), case.take("partial")
    last, rounds = case.last_round_before_the_pause(), case.rounds
    holes = _at_breaks(match, team, (last,) if last else match.regulation[:-1])
    if case.take("round_down"):
        holes = holes[:1]
    elif worst and not last and character.was_well_behind(match, team):
        holes.append(_State(worst.board.incident, *match.seen_by(team, worst.board.overall)))
    case.take("score"), case.take("margin")
    overall = _course(match, team, of_round=False)
    for hole in (each for each in holes if each.lead < 0 and _has_figures(case, each, _SIGNS["behind"])):
        later = [each for each in overall if each.incident.position > hole.incident.position]
        recoveries = [each.incident for each in later if each.lead >= 0 > each.earlier_lead]
        if partial:
            # To hit back, it is enough to win a later round.
            won = [share.incident for share in match.shares_of(team, "rounds_won", ())]
            recoveries += [ending for ending in won if ending.round > hole.incident.round]
        if recovery := next((each for each in recoveries if not rounds or each.round in rounds), None):
            words = f"{_words(match, team, hole)}, and recovered in {match.terms.round} {recovery.round}"
            return Finding(True, words, (match.source([hole.incident, recovery]),), (recovery.moment,))
    words = "; ".join(_words(match, team, hole) for hole in holes) or f"{team.name} never trailed by much"
    return Finding(False, words, (match.source(hole.incident for hole in holes),))


def _comeback_within(case: Case, number: int) -> Finding:
    """From the worst of the round, which must be more than a slight deficit unless its figure is given."""
    match, team, _ = case.match, case.team, case.take("partial")
    course = [each for each in _course(match, team, of_round=True) if each.incident.round == number]
    hole = min(course, key=lambda state: state.lead)
    is_deep = (
        case.has("score")
        or case.has("margin")
        or not character.score_is(match, "narrow", hole.own, hole.theirs)
    )
    recoveries = [each.incident for each in course[course.index(hole) :] if each.lead > 0]
    holds = all([_has_figures(case, hole, _SIGNS["behind"]), is_deep, hole.lead < 0, recoveries])
    source = match.source([hole.incident, *recoveries[:1]])
    return Finding(
        holds, f"At worst, {_words(match, team, hole)}", (source,), tuple(map(_moment, recoveries[:1]))
    )


def _own_round(case: Case) -> int | None:
    """The one round that the clause names, if its score owes nothing to the others."""
    return case.rounds[0] if case.match.terms.starts_rounds_afresh and len(case.given_rounds) == 1 else None


def swings(case: Case) -> Finding:
    match = case.match
    match.played_rounds()
    if not (number := _own_round(case)) and match.terms.starts_rounds_afresh:
        raise Unknown(f"it does not say in which {match.terms.round}")
    course = _course(match, match.meeting.a, of_round=bool(number))
    ahead = [state for state in course if state.lead and number in (None, state.incident.round)]
    changes = [state.incident for earlier, state in pairwise(ahead) if earlier.lead * state.lead < 0]
    return Finding(
        case.admits("count", len(changes)),
        f"The lead changed hands {times(len(changes))}",
        (match.source(changes),),
    )


def _states_in_question(case: Case, team: Party, *, every_moment: bool) -> list[_State]:
    match = case.match
    last, at_the_end, in_round = (
        case.last_round_before_the_pause(),
        case.take("until_end") or _speaks_of_the_end(case),
        case.take("in_round"),
    )
    if last or (at_the_end and not case.given_rounds):
        if every_moment:
            raise Unknown("it is not clear when")
        return _at_breaks(match, team, (last or match.regulation[-1],))
    rounds, sometime = case.rounds, case.take("sometime")
    overall_only = case.take("span") == "match" or not rounds or case.has("fresh")
    in_round = in_round or at_the_end or any(match.round(number).overtime for number in rounds)
    # Within a round, a lead may be the round's own or the match's.
    afresh = match.terms.starts_rounds_afresh and not case.has("span")
    tallies = (True,) if in_round or afresh else (False,) if overall_only else (False, True)
    courses = [
        [each for each in _course(match, team, of_round=tally) if not rounds or each.incident.round in rounds]
        for tally in tallies
    ]
    if so_far := case.take("so_far") if len(rounds) == 1 else None:
        return _after_turn(case, courses[0], so_far)
    if case.has("when"):
        return [state for course in courses for state in _in_force(case, course)]
    at_any_moment = every_moment or sometime or case.denied or case.has("peak") or (afresh and rounds)
    if at_any_moment and not at_the_end:
        match.played_rounds()
        return [state for course in courses for state in course]
    # Nearly every small lead is held at some moment. With no time given, only those that stand out count.
    states = [] if in_round else _at_breaks(match, team, rounds or match.regulation)
    if True in tallies:
        states += [
            _State(match.round(n).ending, *match.seen_by(team, match.round(n).score), of_round=True)
            for n in rounds
        ]
    for side in match.teams if not rounds else ():
        if (worst := character.worst_deficit(match, side)) and character.was_well_behind(match, side):
            states.append(_State(worst.board.incident, *match.seen_by(team, worst.board.overall)))
    return states


def _speaks_of_the_end(case: Case) -> bool:
    """With no time, no figure and no other clause to set it against, a lead is the final one."""
    if (
        case.denied
        or case.given_rounds
        or any(map(case.has, ("when", "sometime", "fresh", "peak", "throughout")))
    ):
        return False
    return (
        case.has("finally") or case.has("span") or not any(map(case.has, ("score", "margin", "among_others")))
    )


def _in_force(case: Case, course: Sequence[_State]) -> list[_State]:
    """The scores that were reached at that time or, if none was, the one that stood."""
    if len(case.rounds) != 1 and not case.has("fresh"):
        raise Unknown("a time needs its round")
    reached = [state for state in course if case.is_then(*state.incident.moment)]
    when = case.take("when")
    figure = when.seconds or when.turn
    if reached or case.has("fresh") or when.stretch or when.before or (figure and figure.bound):
        return reached
    if when.turn:
        return _after_turn(case, course, when.turn.value)
    tick = round(when.seconds.value / case.match.seconds(1), 6) if when.seconds else when.tick
    if tick > case.match.round(case.rounds[0]).ending.tick:
        raise Unknown("the round was over by then")
    return [state for state in course if state.incident.tick <= tick][-1:]


def _after_turn(case: Case, course: Sequence[_State], turn: int) -> list[_State]:
    match = case.match
    if turn > len(match.round(case.rounds[0]).turns):
        raise Unknown("it was over by then")
    return [state for state in course if match.turn_at(*state.incident.moment) <= turn][-1:]


@lru_cache(maxsize=4)
def _course(match: MatchFacts, team: Party, *, of_round: bool) -> list[_State]:
    states: list[_State] = []
    side = int(team == match.meeting.b)
    for incident, in_round, overall in match.scoreboards:
        score: Score = in_round if of_round else overall
        continues = states and (not of_round or states[-1].incident.round == incident.round)
        states.append(
            _State(incident, score[side], score[1 - side], states[-1].lead if continues else 0, of_round)
        )
    return states


def _at_breaks(match: MatchFacts, team: Party, rounds: Sequence[int]) -> list[_State]:
    return [
        _State(match.round(number).ending, *match.seen_by(team, match.total_after(number)))
        for number in rounds
    ]


def _has_figures(case: Case, state: _State, signs: Sequence[int]) -> bool:
    score = case.admits("score", state.own, state.theirs) or (
        -1 in signs and case.admits("score", state.theirs, state.own)
    )
    return (
        score
        and case.admits("margin", abs(state.lead))
        and (not case.has("number") or case.admits("number", state.own))
    )


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _moment(incident: Incident) -> Moment:
    return incident.round, incident.tick + (0.5 if "ending" in incident.details else 0)


def _words(match: MatchFacts, team: Party, state: _State) -> str:
    incident = state.incident
    a_round = match.terms.round
    time = (
        f"at the end of {a_round} {incident.round}"
        if "ending" in incident.details
        else match.time_of(incident)
    )
    tally = f"in the {a_round}" if state.of_round else "overall"
    score = f"{team.name} {pair(state.own, state.theirs)} {match.rival_of(team).name}"
    return f"{score} {tally}, {time}"
