"""The state of the match, called around what happens on the floor."""

from collections.abc import Iterator

from narrative.facts.match import Round
from narrative.torqestra import commentary
from narrative.words import article_for, pair, some, spelt
from narrative.writer.plan import Cue, Line, name
from narrative.writer.view import View

# How long a round may run in silence before the score is given.
_SILENCE_S = 30


def calls(view: View) -> list[Cue]:
    rounds, deeds = view.match.rounds, list(commentary.calls(view))
    return [
        *(Cue(played.number, 0, _at_the_start_of(view, played), live=False) for played in rounds),
        *deeds,
        *_scores(view, deeds),
        *(Cue(*played.ending.moment, _at_the_end_of(view, played), live=False) for played in rounds),
    ]


def _scores(view: View, calls: list[Cue]) -> Iterator[Cue]:
    match, spoken = view.match, sorted(cue[:2] for cue in calls)
    leader, last = None, (0, 0)
    for incident, in_round, overall in match.scoreboards:
        number, tick = incident.moment
        ahead = match.ahead_in(overall)
        last = max([last, (number, 0), *(moment for moment in spoken if moment <= (number, tick))])
        changed_hands, leader = ahead and leader and ahead != leader, ahead or leader
        if tick == match.round(number).ending.tick:
            continue
        if ahead and changed_hands:
            score, who = pair(max(overall), min(overall)), name(ahead)
            line = [
                f"{who} take the lead overall, {score}.",
                f"{who} go in front, {score} overall.",
                f"{who} move ahead, {score} on aggregate.",
            ]
        elif match.seconds(tick - last[1]) >= _SILENCE_S and in_round.A != in_round.B:
            front, back = match.teams if in_round.A > in_round.B else match.teams[::-1]
            score, by = pair(max(in_round), min(in_round)), some(abs(in_round.A - in_round.B), "point")
            line = [f"{name(front)} lead the round {score}.", f"{name(back)} trail in the round by {by}."]
        else:
            continue
        last = (number, tick)
        yield Cue(number, tick, line)


def _at_the_start_of(view: View, played: Round) -> Line:
    match, into = view.match, f"into round {spelt(played.number)}"
    if played.number == 1:
        a, b = map(name, match.teams)
        return [f"{a} face {b}.", f"{a} take on {b}."]
    if played.overtime:
        return ["The match goes to overtime."] if played.number == len(view.takers) + 1 else ()
    total = match.total_after(played.number - 1)
    score, lead = pair(max(total), min(total)), abs(total.A - total.B)
    if not lead:
        return [f"The teams are level at {score} going {into}."]
    front, back = map(name, match.teams if total.A > total.B else match.teams[::-1])
    wordings = [
        f"{front} go {into} with {article_for(lead)} {spelt(lead)}-point lead.",
        f"{back} go {into} {some(lead, 'point')} behind.",
    ]
    # After one round, that score has just been given.
    return wordings if played.number == 2 else [*wordings, f"{front} lead {score} going {into}."]


def _at_the_end_of(view: View, played: Round) -> Line:
    a, b = played.score
    this_round = f"round {spelt(played.number)}"
    score, taker = pair(max(a, b), min(a, b)), name(view.match.teams[b > a])
    if a == b:
        return [f"{this_round} ends level, at {score}."]
    return [f"{taker} take {this_round}, {score}.", f"{this_round} goes to {taker}, {score}."]
