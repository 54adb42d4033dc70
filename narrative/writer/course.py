"""How the rounds went, told according to the shape that they made."""

from narrative.facts import character
from narrative.words import nth, some, spelt
from narrative.writer.plan import Line, name
from narrative.writer.view import View


def rounds_lines(view: View) -> list[Line]:
    takers, match = view.takers, view.match
    if len(takers) > 1 and len({match.round(number).score for number in takers}) == 1:
        taker, every = takers[1], f"all {spelt(len(takers))} rounds"
        score = view.round_score(1, taker or view.winner)
        if taker is None:
            return [[f"{every} finished {score}."]]
        return [
            [
                f"{name(taker)} won every round {score}.",
                f"{every} went to {name(taker)}, {score}.",
                f"Each round finished {score} to {name(taker)}.",
            ]
        ]
    lines, number = [_opening(view)], 2
    while number in takers:
        repeats = number + 1 in takers and takers[number] is not None and takers[number] == takers[number + 1]
        lines.append(_two_rounds(view, number) if repeats else _later_round(view, number))
        number += 1 + repeats
    return lines


def _opening(view: View) -> Line:
    taker, match = view.takers[1], view.match
    if taker is None:
        return [f"The opening round was drawn, {view.round_score(1, view.winner)}."]
    who, score, played = name(taker), view.round_score(1, taker), match.round(1)
    wordings = [
        f"{who} took the opening round {score}.",
        f"The first round went to {who}, {score}.",
        f"{who} led {score} after round one.",
    ]
    if played.ending.tick < played.limit:
        wordings.append(
            f"The opening round was over in {some(int(match.seconds(played.ending.tick)), 'second')}, and {who} won the round {score}."
        )
    if character.margin_is("narrow", *played.score):
        wordings += [
            f"{who} shaded the first round {score}.",
            f"{who} edged the opener by {some(abs(played.score.A - played.score.B), 'point')}.",
        ]
    elif character.margin_is("rout", *played.score):
        wordings += [
            f"{who} ran away with the opening round, {score}.",
            f"{who} dominated round one, {score}.",
        ]
    return wordings


def _later_round(view: View, number: int) -> Line:
    taker, the_round = view.takers[number], view.the_round(number)
    if taker is None:
        return [f"{the_round} finished level, at {view.round_score(number, view.winner)}."]
    who, score = name(taker), view.round_score(number, taker)
    if taker == view.takers[number - 1]:
        return [
            f"{who} also won {the_round}, {score}.",
            f"{who} took the {nth(number)} {score} as well.",
            f"Round {spelt(number)} went to {who} too, {score}.",
        ]
    if number == view.match.regulation[-1] and taker == view.match.winner:
        return [
            f"{who} took {the_round} {score}.",
            f"{the_round} belonged to {who}, {score}.",
            f"{who} closed out the last round {score}.",
        ]
    if number == view.match.regulation[-1] and view.match.winner and character.was_played_out(view.match):
        return [
            f"{who} won {the_round} {score}, in vain.",
            f"{the_round} did go to {who}, {score}.",
            f"{who} took the last round {score}, but it was not enough.",
        ]
    return [
        f"{who} replied by taking round {spelt(number)} {score}.",
        f"{the_round} went {score} to {who}.",
        f"{who} won {the_round}, {score}.",
    ]


def _two_rounds(view: View, number: int) -> Line:
    taker = view.takers[number] or view.winner
    who, first, second = name(taker), view.round_score(number, taker), view.round_score(number + 1, taker)
    both = f"rounds {spelt(number)} and {spelt(number + 1)}"
    if first == second:
        return [
            f"{who} won each of {both} {first}.",
            f"{both} both finished {first} to {who}.",
            f"{who} took both the {nth(number)} and the {nth(number + 1)} {first}.",
        ]
    return [
        f"{who} won round {spelt(number)} {first} and round {spelt(number + 1)} {second}.",
        f"{who} took the {nth(number)} {first} and the {nth(number + 1)} {second}.",
        f"{view.the_round(number)} went {first} to {who}, and the {nth(number + 1)} {second}.",
    ]
