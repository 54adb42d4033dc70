"""How the rounds went, told according to the shape that they made."""

from collections.abc import Collection, Iterator

from narrative.dossier import Party
from narrative.facts import character
from narrative.torqestra.turning_point import turning_point
from narrative.words import nth, some, spelt
from narrative.writer.plan import Line, name, tag
from narrative.writer.view import View


def course(view: View, given: Collection[str]) -> list[list[Line]]:
    """The turning point follows the sentence that tells its round."""
    told = [*_stretches(view, given), turning_point(view, given)]
    return [[line for _, line in sorted(told, key=lambda each: each[0])]]


def _stretches(view: View, given: Collection[str]) -> Iterator[tuple[int, Line]]:
    """Each sentence, with the first round that it tells."""
    takers, scores = view.takers, {view.match.round(number).score for number in view.takers}
    if len(takers) > 1 and len(scores) == 1:
        yield 1, _all_alike(view)
        return
    number = 1
    while number in takers:
        taker = takers[number]
        if taker is None:
            level = view.round_score(number, view.winner)
            yield number, [f"{view.the_round(number)} finished level, at {level}."]
        elif taker == takers.get(number + 1) and (number > 1 or taker != takers.get(3)):
            yield number, _two_rounds(view, number, taker)
            number += 1
        elif number == 1:
            yield number, _opening(view, taker)
        elif number < len(takers):
            yield number, _middle_round(view, number, taker)
        else:
            yield number, _last_round(view, number, taker, given)
        number += 1


def _all_alike(view: View) -> Line:
    taker, every = view.takers[1], f"all {spelt(len(view.takers))} rounds"
    score = view.round_score(1, taker or view.winner)
    if taker is None:
        return [f"{every} finished {score}."]
    return [f"{name(taker)} won every round {score}.", f"Each round finished {score} to {name(taker)}."]


def _opening(view: View, taker: Party) -> Line:
    who, score, played = name(taker), view.round_score(1, taker), view.match.round(1)
    wordings = [f"{who} took the opening round {score}.", f"The first round went to {who}, {score}."]
    seconds = view.match.seconds(played.ending.tick)
    if played.ending.tick < played.limit / 5:
        wordings.append(f"{who} needed only {some(round(seconds), 'second')} to take round one, {score}.")
    if character.margin_is("narrow", *played.score):
        return [*wordings, f"{who} shaded the first round {score}.", f"{who} edged the opener {score}."]
    if character.margin_is("rout", *played.score):
        wordings += [
            f"{who} ran away with the opening round, {score}.",
            f"{who} dominated round one, {score}.",
        ]
    if taker == view.match.winner:
        return [*wordings, f"{who} set the tone, winning the opener {score}."]
    return [*wordings, f"{who} made the better start, taking round one {score}."]


def _middle_round(view: View, number: int, taker: Party) -> Line:
    who, score, the_round = name(taker), view.round_score(number, taker), view.the_round(number)
    if taker == view.takers[number - 1]:
        return [f"{who} also won {the_round}, {score}.", f"{the_round} went to {who} too, {score}."]
    return [
        f"{who} replied by taking round {spelt(number)} {score}.",
        f"{the_round} went {score} to {who}.",
        f"{who} responded with {view.a_round_score(number, taker)} {nth(number)} round.",
    ]


def _last_round(view: View, number: int, taker: Party, given: Collection[str]) -> Line:
    who, score = name(taker), view.round_score(number, taker)
    behind = -view.lead_after(number - 1, taker)
    if not view.won_in_regulation:
        return [f"{who} took the final round {score}.", f"The last round went to {who}, {score}."]
    if taker == view.loser:
        return [
            f"{who} took the last round {score}, but it was not enough.",
            f"{who} won the final round {score} and still finished {some(view.margin, 'point')} short.",
        ]
    if behind > 0 and tag(taker, f"deficit {number - 1}") not in given:
        return [
            f"{who} were {spelt(behind)} down after round {spelt(number - 1)}, but won the last {score}.",
            f"{who} trailed by {spelt(behind)} after {some(number - 1, 'round')}, but took the last {score}.",
        ]
    return [
        f"{who} took the final round {score}.",
        f"The final round belonged to {who}, {score}.",
        f"{who} finished with {view.a_round_score(number, taker)} {nth(number)} round.",
    ]


def _two_rounds(view: View, number: int, taker: Party) -> Line:
    who, first, second = name(taker), view.round_score(number, taker), view.round_score(number + 1, taker)
    one, next_one = spelt(number), spelt(number + 1)
    goes_on = number > 1 and view.takers[number - 1] == taker
    verb = "went on to win" if goes_on else "won" if number == 1 else "replied by winning"
    if first == second:
        return [
            f"{who} won rounds {one} and {next_one} by identical {first} scores.",
            f"Rounds {one} and {next_one} both finished {first} to {who}.",
            f"{who} took both the {nth(number)} round and the {nth(number + 1)} {first}.",
        ]
    return [
        f"{who} {verb} round {one} {first} and round {next_one} {second}.",
        f"{who} took the {nth(number)} round {first} and the {nth(number + 1)} {second}.",
        f"Round {one} went {first} to {who}, and round {next_one} {second}.",
    ]
