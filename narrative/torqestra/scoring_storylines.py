"""The stories that the running score and the rounds tell."""

from collections.abc import Iterator

from narrative.facts import character
from narrative.words import article_for, figure, some, spelt
from narrative.writer.plan import Story, tag
from narrative.writer.view import View

# Twice the loser's score. By the checker's measure a third of all matches would be routs.
ROUT_SHARE = 0.5
LEAD_FOR_GOOD = "lead for good"


def comeback(view: View) -> Iterator[Story]:
    deficits = character.deficits_between_rounds(view.match, view.winner) if view.won_in_regulation else {}
    if not deficits:
        return
    (w, x), score, when = view.names, view.score, view.when
    number = max(deficits, key=deficits.__getitem__)
    down, after = deficits[number], f"after {view.the_round(number)}"
    headline = [
        f"{w} come from behind to beat {x}",
        f"{w} fight back to sink {x}",
        f"{w} overturn {article_for(down)} {spelt(down)}-point deficit against {x}",
        f"{w} turn it round against {x}",
        f"{x} let slip {article_for(down)} {spelt(down)}-point lead against {w}",
    ]
    lead = [
        f"{w} were {some(down, 'point')} down {after}, but fought back to beat {x} {score}{when}.",
        f"{x} led by {spelt(down)} {after} and still lost {score} to {w}{when}.",
        f"{w} came from {some(down, 'point')} behind to beat {x} {score}{when}.",
        f"After trailing by {spelt(down)} at the end of round {spelt(number)}, {w} beat {x} {score}{when}.",
    ]
    interest = min(85, 25 + 250 * down / view.points[0])
    yield Story("comeback", interest, headline, lead, gives=(tag(view.winner, f"deficit {number}"),))


def rout(view: View) -> Iterator[Story]:
    if not view.won_in_regulation or view.share < ROUT_SHARE or view.rounds_of(view.loser):
        return
    (w, x), score, when = view.names, view.score, view.when
    headline = [
        f"{w} rout {x}",
        f"{w} crush {x} {score}",
        f"{x} overwhelmed by {w}",
        f"{w} dismantle {x}",
        f"{w} thrash {x} by {figure(view.margin)} points",
    ]
    lead = [
        f"{w} routed {x} {score}{when}.",
        f"{x} were overwhelmed {score} by {w}{when}.",
        f"{w} stormed to {view.a_score} win over {x}{when}.",
        f"{w} inflicted a heavy {score} defeat on {x}{when}.",
        f"{x} had no answer to {w}{when}, losing {score}.",
    ]
    yield Story("rout", 85 * view.share, headline, lead)


def late_winner(view: View) -> Iterator[Story]:
    match = view.match
    turn = character.lead_for_good(match, view.winner) if view.won_in_regulation else None
    if turn is None or not character.won_late(match, view.winner):
        return
    w, x = view.names
    left = match.seconds(match.round(turn.incident.round).ending.tick - turn.incident.tick)
    moment = "in the last second" if left < 1 else f"{some(round(left), 'second')} from the end"
    headline = [f"{w} claim a late win over {x}", f"{x} lose late to {w}"]
    if left < character.LATE_SECONDS / 3:
        headline += [f"{w} beat {x} at the death", f"{w} snatch a last-gasp win over {x}"]
    lead = [
        f"{w} took the lead for good {moment} to beat {x} {view.score}{view.when}.",
        f"{x} lost {view.score}{view.when} after {w} went ahead for good {moment}.",
    ]
    yield Story("late_winner", 82 - 100 * view.share, headline, lead, gives=(LEAD_FOR_GOOD,))


def lost_with_more_rounds(view: View) -> Iterator[Story]:
    if not view.won_in_regulation or len(view.rounds_of(view.loser)) <= len(view.rounds_of(view.winner)):
        return
    (w, x), rounds = view.names, some(len(view.rounds_of(view.loser)), "round")
    headline = [
        f"{x} win {rounds} but lose to {w}",
        f"{w} lose {rounds} and still beat {x}",
        f"{w} beat {x} despite losing {rounds}",
    ]
    lead = [
        f"{x} won {rounds} and still lost the match, {view.score}, to {w}{view.when}.",
        f"{w} lost {rounds}{view.when}, but beat {x} {view.score} on aggregate.",
        f"Despite winning {rounds}, {x} went down {view.score} to {w}{view.when}.",
    ]
    yield Story("won_more_rounds_but_lost", 70, headline, lead)


def sweep(view: View) -> Iterator[Story]:
    if not view.won_in_regulation or not 1 < len(view.rounds_of(view.winner)) == len(view.takers):
        return
    (w, x), every = view.names, f"all {spelt(len(view.takers))} rounds"
    headline = [f"{w} sweep {x}", f"{w} take {every} against {x}", f"{x} fail to win a round against {w}"]
    lead = [
        f"{w} won {every} to beat {x} {view.score}{view.when}.",
        f"{x} did not win a round{view.when}, going down {view.score} to {w}.",
    ]
    yield Story("sweep", 22, headline, lead)
