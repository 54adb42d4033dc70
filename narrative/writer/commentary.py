"""Commentary that runs in time with the replay: the score as it changes hands, around the sport's own calls."""

from collections.abc import Iterator

from narrative.beat import Beat
from narrative.facts.match import Round
from narrative.words import pair, some, spelt
from narrative.writer import storylines
from narrative.writer.plan import Cue, Line, name
from narrative.writer.view import View

# How long a round may run in silence before the score is given.
_SILENCE_S = 30


def cues(view: View, beat: Beat) -> list[Cue]:
    calls = list(beat.calls(view))
    found = [*calls, *_scores(view, calls)]
    for played in view.match.rounds:
        found += [
            Cue(played.number, played.ending.tick, line, live=False) for line in _at_the_end_of(view, played)
        ]
    return sorted(found, key=lambda cue: cue[:2])


def _scores(view: View, calls: list[Cue]) -> Iterator[Cue]:
    match, spoken = view.match, sorted(cue[:2] for cue in calls)
    leader, last = None, (0, 0)
    for incident, in_round, overall in match.scoreboards:
        number, tick = incident.moment
        ahead = None if overall.A == overall.B else match.teams[overall.B > overall.A]
        last = max([last, (number, 0), *(moment for moment in spoken if moment <= (number, tick))])
        if tick == match.round(number).ending.tick:
            leader = ahead or leader
            continue
        if ahead and leader and ahead != leader:
            score, who = pair(max(overall), min(overall)), name(ahead)
            yield Cue(
                number,
                tick,
                [
                    f"{who} take the lead overall, {score}.",
                    f"{who} go in front, {score} overall.",
                    f"{who} move ahead, {score} on aggregate.",
                ],
            )
            last = (number, tick)
        elif match.seconds(tick - last[1]) >= _SILENCE_S and in_round.A != in_round.B:
            front, back = match.teams if in_round.A > in_round.B else match.teams[::-1]
            score, by = pair(max(in_round), min(in_round)), some(abs(in_round.A - in_round.B), "point")
            yield Cue(
                number,
                tick,
                [f"{name(front)} lead the round {score}.", f"{name(back)} trail in the round by {by}."],
            )
            last = (number, tick)
        leader = ahead or leader


def _at_the_end_of(view: View, played: Round) -> Iterator[Line]:
    match, (a, b) = view.match, played.score
    this_round, score = f"round {spelt(played.number)}", pair(max(a, b), min(a, b))
    if a == b:
        yield [f"{this_round} ends level, at {score}."]
    else:
        taker = name(match.teams[b > a])
        yield [f"{taker} take {this_round}, {score}.", f"{this_round} goes to {taker}, {score}."]
    total = match.total_after(played.number)
    if played is match.rounds[-1]:
        yield (
            storylines.result(view).headline
            if not storylines.won_in_regulation(view)
            else ["{} beat {}, {}.".format(*view.names, view.score)]
        )
    elif played.number > 1 and not played.overtime and total.A != total.B:
        yield [
            f"{name(match.teams[total.B > total.A])} lead {pair(max(total), min(total))} after {this_round}."
        ]
