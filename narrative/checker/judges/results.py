"""Who won a match or a round, and how it went."""

from engine.scores import total
from engine.sport import (
    AWARDED,
    DECISION,
    DOUBLE_FORFEIT,
    FORFEIT,
    KNOCKOUT,
    OVERTIME,
    REGULATION,
    SEEDED_DRAW,
    Score,
)
from narrative.checker.case import Case, Finding, admits_time, end_of
from narrative.checker.references import Pair
from narrative.facts import character
from narrative.facts.kinds import ROUNDS_WON, Unknown
from narrative.facts.match import Margins, MatchFacts, Round
from narrative.verdicts import Source
from narrative.words import figure, pair, some

# Results that would mislead if they were told as if they had been won on the floor.
_MUST_BE_TOLD_AS = {
    SEEDED_DRAW: "an administrative tiebreak",
    FORFEIT: "a forfeit",
    AWARDED: "awarded by a ruling",
}
_HOW = {
    OVERTIME: ", and {winner} won in {overtime}",
    DECISION: ", by the judges’ decision",
    SEEDED_DRAW: ", and {winner} won by administrative tiebreak",
    FORFEIT: ", by forfeit",
    DOUBLE_FORFEIT: ": both forfeited",
    AWARDED: ", awarded by a ruling",
}
_ENDINGS = {"time": "on time", "elimination": "by elimination"}
_OF_THE_SCORE = ("score", "margin", "on_points", "number", "other_number")


def result(case: Case) -> Finding:
    match, team, outcome = case.match, case.team, case.take("outcome")
    if case.take("hearsay") and match.rounds:
        # A robot may stop itself, and both may be stopped.
        raise Unknown("the events, and not the result, say who knocked out whom")
    rounds, manner = _rounds_and_manner(case)
    own, theirs = match.seen_by(team, _score(match, rounds))
    actual = (
        match.result_for(team)
        if not rounds
        else "won"
        if own > theirs
        else "lost"
        if own < theirs
        else "drew"
    )
    scores = [(own, theirs)]
    stated: Pair | None = case.take("score")
    if (
        stated
        and not stated.has_its_unit
        and not rounds
        and match.terms.starts_rounds_afresh
        and match.rounds
    ):
        sides = (team, match.rival_of(team))
        won, lost = (int(match.value(side, ROUNDS_WON)) for side in sides)
        scores += [(won, lost)] * (won != lost or actual == "drew")
    if not rounds and match.outcome.decided_by == OVERTIME and actual == outcome:
        # The level score needs "in overtime" beside it, and so does the score of the deciding round.
        deciders = tuple(each.number for each in match.rounds[-match.overtime_rounds :])
        scores = [(own, theirs), match.seen_by(team, _score(match, deciders))] * bool(manner)
    # A defeat may be given either way round.
    right_score = stated is None or any(
        stated.admits(first, second) or (outcome == "lost" and stated.admits(second, first))
        for first, second in scores
    )
    tone, upset_evidence = _has_tone(case, rounds, own, theirs, actual)
    checks = [
        actual == outcome,
        right_score,
        tone,
        case.admits("margin", abs(own - theirs)),
        not case.take("on_points") or own != theirs,
    ]
    case.require_its_rival()
    if case.take("ending") == "elimination":
        # It must be the round's loser, and it alone, that was eliminated.
        loser = team if outcome == "lost" else match.rival_of(team)
        checks += [match.round(number).ending.target == loser for number in rounds]
    holds = all([*checks, _ended_so(case, rounds), _decided_so(match, manner)])
    if holds and not rounds:
        _require_manner(match, manner)
    return _told(holds, match, rounds, *upset_evidence)


def scoreline(case: Case) -> Finding:
    """Such as "Owls 40, Foxes 30"."""
    match = case.match
    rounds, manner = _rounds_and_manner(case)
    last = case.last_round_before_the_pause()
    own, theirs = match.seen_by(case.team, match.total_after(last) if last else _score(match, rounds))
    checks = [
        case.admits("score", own, theirs),
        case.admits("number", own),
        case.admits("other_number", theirs),
    ]
    if last and rounds:
        raise Unknown("it is not clear which round is meant")
    if not rounds and match.outcome.decided_by != SEEDED_DRAW:
        _require_manner(match, manner)
    case.require_its_rival()
    return _told(
        all([*checks, _decided_so(match, manner)]),
        match,
        tuple(range(1, last + 1)) if last else rounds,
    )


def contest(case: Case) -> Finding:
    """What is said of a match or a round itself, with no team as the subject."""
    match = case.match
    if (teams := case.take("teams")) and set(map(match.side_of, case.setting.members(teams))) != set(
        match.teams
    ):
        raise Unknown(f"the match was between {match.meeting.a.name} and {match.meeting.b.name}")
    sides = [
        match.side_of(case.setting.one(who))
        for who in (case.take("one_side"), case.take("other_side"))
        if who
    ]
    if sides and set(sides) != set(match.teams):
        raise Unknown(f"the match was between {match.meeting.a.name} and {match.meeting.b.name}")
    if case.take("void"):
        words = "The match is void" if match.meeting.void else "The match is not void"
        return Finding(match.meeting.void, words, (match.fixture_source(),), result_of=match)
    rounds, manner = _rounds_and_manner(case)
    if last := case.last_round_before_the_pause():
        rounds = rounds or tuple(range(1, last + 1))
    first, second = _score(match, rounds)
    ways = (
        "score",
        "level",
        "extended",
        "tone",
        "margin",
        "ending",
        "lasted",
        *case.sheet.vocabulary.endings,
    )
    if not manner and not any(map(case.has, (*ways, *_OF_TIME))) and not _names_a_turn(case):
        raise Unknown("it does not say how")
    tone = case.take("tone")
    checks = [
        case.admits("score", first, second) or case.admits("score", second, first),
        not case.take("level")
        or (first == second if rounds else match.result_for(match.meeting.a) == "drew"),
        not case.take("extended") or (not rounds and match.outcome.decided_by in (OVERTIME, SEEDED_DRAW)),
        tone is None or character.score_is(match, tone, first, second),
        case.admits("margin", abs(first - second)),
        _ended_so(case, rounds),
        _decided_so(match, manner),
    ]
    if not rounds and match.outcome.decided_by != SEEDED_DRAW:
        _require_manner(match, manner)
    if not any(map(case.has, _OF_TIME)):
        told = _told(all(checks), match, rounds)
        # With no team as its subject, the only result that it can give is a draw.
        is_a_draw = (case.has("level") or case.has("score")) and match.winner is None
        return told if is_a_draw else told._replace(result_of=None)
    timed = _timed(case, rounds)
    return timed._replace(holds=timed.holds and all(checks))


_OF_TIME = ("other_rounds", "length", "ticks", "played", "longest", "shortest")


def _timed(case: Case, rounds: tuple[int, ...]) -> Finding:
    match = case.match
    played = [each for each in match.played_rounds() if not rounds or each.number in rounds]
    ticks, length = sum(each.ending.tick for each in played), case.take("length")
    is_in_turns = bool(match.terms.turn)
    checks = [
        length is None or admits_time(length, match.seconds(ticks)),
        case.admits("ticks", ticks),
        case.admits("played", len(played)),
    ]
    if others := case.take("other_rounds"):
        compared = [match.round(number) for number in case.setting.round_numbers(others, rounds)]
        nearest = max if case.take("than") == "more" else min
        theirs = (sum if others.pooled else nearest)(map(_length, compared))
        own = sum(map(_length, played))
        checks.append(bool(rounds) and own != theirs and (own > theirs) == (case.take("than") == "more"))
        played = [*played, *compared]
    for role, sign in (("longest", 1), ("shortest", -1)):
        if by := case.take(role):
            sizes = {
                each.number: sign
                * {
                    "length": _length(each),
                    "margin": abs(each.score.A - each.score.B),
                    "points": sum(each.score),
                }[by]
                for each in match.rounds
            }
            checks.append(
                [number for number in sizes if sizes[number] == max(sizes.values())] == list(rounds)
            )
            played = list(match.rounds)
    words = "; ".join(
        _ending_of(match, each).capitalize()
        if is_in_turns
        else f"Round {each.number} lasted {figure(match.seconds(each.ending.tick))} seconds "
        f"and ended {pair(*each.score)}"
        for each in played
    )
    return Finding(all(checks), words, (match.source(each.ending for each in played),), end_of(match, rounds))


def _length(played: Round) -> int:
    return len(played.turns) or played.ending.tick


def _ending_of(match: MatchFacts, played: Round) -> str:
    terms, how = match.terms, ", ".join(played.ending.details.values()).replace("_", " ")
    which = f"{terms.round} {played.number}" if terms.round else f"the {terms.match}"
    return f"{which} lasted {some(len(played.turns), terms.turn)} ({how})"


def _rounds_and_manner(case: Case) -> tuple[tuple[int, ...], str | None]:
    """To win "in overtime" or "over the three rounds" is to win the match."""
    manner, stated = case.take("manner"), case.setting.roles.get("rounds")
    is_of_the_score = any(map(case.has, _OF_THE_SCORE)) or case.setting.roles.get("tone") in Margins._fields
    if is_of_the_score and not character.has_a_score(case.match):
        raise Unknown("a knockout has no score or margin")
    if not case.sheet.terms.round:
        case.take("rounds")
        return (), manner
    if stated and (stated.which == "overtime" or (stated.which == "regulation" and stated.pooled)):
        implied = OVERTIME if stated.which == "overtime" else REGULATION
        if case.rounds and manner in (None, implied):
            return (), implied
    if case.rounds and (manner or case.setting.roles.get("span") == "match"):
        terms = case.sheet.terms
        raise Unknown(f"it is not clear whether that is said of the {terms.match} or of a {terms.round}")
    return case.rounds, manner


def _score(match: MatchFacts, rounds: tuple[int, ...]) -> Score:
    if not rounds:
        return match.outcome.score
    return total(match.round(number).score for number in rounds)


def _decided_so(match: MatchFacts, manner: str | None) -> bool:
    return manner is None or manner == match.outcome.decided_by.replace(DOUBLE_FORFEIT, FORFEIT)


def _require_manner(match: MatchFacts, manner: str | None) -> None:
    told_as = _MUST_BE_TOLD_AS.get(match.outcome.decided_by.replace(DOUBLE_FORFEIT, FORFEIT))
    if told_as and manner is None:
        raise Unknown(f"this result must be told as {told_as}")


def _ended_so(case: Case, rounds: tuple[int, ...]) -> bool:
    """How it ended, and when. What is said of a whole match's end is kept with that of its last round."""
    match, terms = case.match, case.sheet.terms
    endings = {"ending": "round", **case.sheet.vocabulary.endings}
    is_a_win = case.setting.roles.get("outcome") == "won"
    details = {
        role: case.take(role)
        for role, of in endings.items()
        if case.has(role) and (is_a_win or of != "winner")
    }
    lasted, when = case.take("lasted"), case.take("when") if _names_a_turn(case) else None
    if not (details or lasted or when):
        return True
    of_the_match = [endings[role] == "match" for role in details] + [False] * bool(lasted or when)
    if rounds and any(of_the_match):
        raise Unknown(f"that can be said of a {terms.match}, but not of a {terms.round}")
    if not rounds and len(match.played_rounds()) > 1 and not all(of_the_match):
        raise Unknown(f"that can be said of a {terms.round}, but not of a whole {terms.match}")
    played = [match.round(number) for number in rounds] or match.played_rounds()[-1:]
    return all(
        details.items() <= each.ending.details.items()
        and (not lasted or lasted.admits(len(each.turns)))
        and (not when or case.is_then(*each.ending.moment))
        for each in played
    )


def _names_a_turn(case: Case) -> bool:
    return case.has("when") and bool(case.sheet.terms.turn) and not case.setting.roles["when"].stretch


def _has_tone(
    case: Case, rounds: tuple[int, ...], own: int, theirs: int, actual: str
) -> tuple[bool, list[Source]]:
    match, tone = case.match, case.take("tone")
    if tone is None:
        return True, []
    if not rounds and not character.was_played_out(match):
        raise Unknown("that match was not decided on the floor")
    if tone in ("narrow", "comfortable", "rout"):
        return character.score_is(match, tone, own, theirs), []
    if rounds:
        raise Unknown(f"that can be said of a {match.terms.match}, but not of a {match.terms.round}")
    winner = case.team if actual == "won" else match.rival_of(case.team)
    if tone == "upset":
        if match not in case.sheet.in_view:
            raise Unknown("the facts do not have the ratings of that week")
        return character.was_upset(case.sheet.season, match), [Source("rating", week=match.meeting.week)]
    match.played_rounds()
    turn = character.lead_for_good(match, winner)
    holds = character.won_late(match, winner) if tone == "late" else character.was_well_behind(match, winner)
    return holds, [match.source([turn.incident])] if turn else []


def _told(holds: bool, match: MatchFacts, rounds: tuple[int, ...], *more: Source) -> Finding:
    a, b = match.teams
    words = f"{a.name} {pair(*_score(match, rounds))} {b.name}"
    if not rounds:
        winner, terms = match.winner.name if match.winner else "", match.terms
        if match.winner and match.outcome.decided_by == KNOCKOUT:
            words = f"{winner} beat {match.rival_of(match.winner).name} by knockout"
        words += _HOW.get(match.outcome.decided_by, "").format(winner=winner, overtime=terms.overtime)
        if match.rounds and not terms.round:
            words += f"; {_ending_of(match, match.rounds[0])}"
        return Finding(holds, words, (match.result_source(), *more), end_of(match, ()), result_of=match)
    endings = [match.round(number).ending for number in rounds]
    how = f", ended {_ENDINGS.get(endings[0].details['ending'], '')}" if len(endings) == 1 else ""
    if match.terms.turn:
        how = "".join(f"; {_ending_of(match, match.round(number))}" for number in rounds)
    return Finding(
        holds,
        f"{words} {match.terms.in_rounds(rounds)}{how}",
        (match.source(endings),),
        end_of(match, rounds),
    )
