"""A knockout or a decision, which is all that a round-up knows of a bout."""

from narrative.cfl.bout import FINISH, VERDICT, Bout, exchange, the_exchange, weapon_of
from narrative.facts import character
from narrative.words import article_for
from narrative.writer.plan import Story, agreeing, whose
from narrative.writer.view import View


def result(view: View) -> Story:
    bout = Bout(view)
    return _decision(bout) if character.has_a_score(view.match) else _knockout(bout)


def was_tense(view: View) -> bool:
    return character.has_a_score(view.match) and character.score_is(view.match, "narrow", *view.points)


def _knockout(bout: Bout) -> Story:
    (w, x), (first, second), when = bout.names, bout.billing, bout.when
    blow = bout.finishing_blow if bout.match.rounds else None
    if blow is None:
        headline = [
            f"{w} {agreeing(bout.winner, 'beats', 'beat')} {x} by knockout",
            f"{w} {agreeing(bout.winner, 'claims', 'claim')} a knockout win over {x}",
        ]
        lead = [
            f"{first} beat {second} by knockout{when}.",
            f"{first} claimed a knockout win over {second}{when}.",
            f"{second} lost by knockout to {first}{when}.",
            f"{first} beat {second} inside the distance{when}.",
        ]
        return Story("knockout", 30, headline, lead)
    headline = [
        f"{w} knocks out {x}",
        f"{w} stops {x} in {the_exchange(blow)}",
        f"{x} counted out by {w}",
        f"{w} finishes {x} off in {exchange(blow)}",
        *(f"{whose(bout.winner)} {weapon} stops {x}" for weapon in weapon_of(blow)),
    ]
    dated = f"{when.strip()}, " if when else ""
    lead = [
        f"{dated}{first} knocked out {second} in {the_exchange(blow)}.",
        f"{first} beat {second}{when}, winning by knockout in {exchange(blow)}.",
        f"{second} lost to {first}{when}, and was counted out in {the_exchange(blow)}.",
        f"{dated}{first} stopped {second} in {exchange(blow)}.",
    ]
    return Story("knockout", 30, headline, lead, gives=(FINISH,))


def _decision(bout: Bout) -> Story:
    (w, x), (first, second), when, cards = bout.names, bout.billing, bout.when, bout.cards
    decision = f"{bout.verdict} decision".strip()
    headline = [
        f"{w} {agreeing(bout.winner, 'outpoints', 'outpoint')} {x}",
        f"{w} {agreeing(bout.winner, 'takes', 'take')} a {decision} over {x}",
        f"{w} {agreeing(bout.winner, 'beats', 'beat')} {x} on the cards",
        f"The judges side with {w} against {x}",
    ]
    lead = [
        f"{first} beat {second} {cards} on a {decision}{when}.",
        f"{first} took {article_for(bout.view.points[0])} {cards} {decision} over {second}{when}.",
        f"{second} lost a {decision} to {first}{when}, {cards}.",
    ]
    if not bout.verdict:
        lead[0] = f"{first} beat {second} {cards} on the cards{when}."
        lead.append(f"{first} outpointed {second} {cards}{when}.")
    if bout.verdict != "unanimous":
        return Story("decision", 15, headline, lead)
    if character.score_is(bout.match, "rout", *bout.view.points):
        headline += [f"{w} outclasses {x}", f"{w} dominates {x} on the cards"]
        lead.append(f"{first} outclassed {second}{when}, winning {cards} on a unanimous decision.")
    elif was_tense(bout.view):
        headline += [f"{w} edges {x} on the cards"]
        lead.append(f"{first} edged out {second} {cards} on a unanimous decision{when}.")
    return Story("unanimous_decision", 20, headline, lead, gives=(VERDICT,))
