"""A bout's events as the incidents that a story can tell."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby
from typing import cast

from engine.cfl.rules import CflRules
from engine.cfl.ruleset import CATEGORIES, Ruleset
from engine.cfl.sim.tables import INCHES_PER_FOOT
from engine.cfl.statistics import credits_of
from engine.errors import Unreadable
from engine.sport import KNOCKOUT, SIDES, Event
from narrative.cfl.vocabulary import CARD_POINTS, TERMS
from narrative.dossier import Meeting, Party, Play
from narrative.facts.credits import Credits
from narrative.facts.kinds import POINTS, Incident
from narrative.facts.match import Margins, MatchFacts, Round, require_same_outcome

# Shares of all the points that the judges have to give.
_MARGINS = Margins(narrow=0.12, comfortable=0.2, rout=0.4)
# A knockout is early in this first part of the time allowed, and late in this last part.
_EARLY_OR_LATE = Fraction(1, 3)
_SEVERITIES = ("harmless", "minor", "some", "significant", "severe", "catastrophic")
_AS_THEY_ARE = {"opening": "opening", "wheel_lost": "wheel", "stall": "stall"}


def match_facts(meeting: Meeting, play: Play) -> MatchFacts:
    ruleset = cast(CflRules, play.rules).ruleset
    counted = play.rules.tally(play.rounds)
    require_same_outcome(meeting, counted)
    if set(play.robots) != {f"{side}1" for side in SIDES}:
        raise Unreadable("each team has one robot in a bout")
    bout = _Bout(meeting, play.robots, ruleset)
    try:
        for position, event in enumerate(play.rounds[0], 1):
            bout.add(position, event)
    except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError):
        raise Unreadable("an event of the bout is malformed") from None
    ending, score = bout.incidents[-1], counted.outcome.score
    bout.credits.refuse(POINTS, "points are given only by the judges, at the end")
    if counted.outcome.decided_by == KNOCKOUT:
        for key in (CARD_POINTS, "cards", *(f"{category}_marks" for category in CATEGORIES)):
            bout.credits.refuse(key, "it ended in a knockout, so the judges gave no cards")
    return MatchFacts(
        meeting,
        list(play.robots.values()),
        [Round(1, False, score, ending, ruleset.bout.exchanges, range(1, ending.tick + 1))],
        sorted([*_runs(bout.incidents), *bout.incidents], key=lambda each: each.position),
        bout.credits.of,
        Fraction(1, ruleset.bout.exchange_s),
        TERMS,
        margins=Margins(*(share * ruleset.judging.card for share in _MARGINS)),
    )


class _Bout:
    """Every event gives an incident or more, so that any total can point to the events behind it."""

    def __init__(self, meeting: Meeting, robots: Mapping[str, Party], ruleset: Ruleset) -> None:
        self._robots, self._ruleset = robots, ruleset
        self._teams = {meeting.a.id: meeting.a, meeting.b.id: meeting.b}
        self.incidents: list[Incident] = []
        self.credits = Credits()

    def add(self, position: int, event: Event) -> None:
        if event.type == "match_end":
            return
        actor, target = self._robots.get(event.actor or ""), self._robots.get(event.target or "")
        plain = Incident(f"logged {event.type}", position, 1, event.tick, actor, target, {})
        told = list(self._told(plain, event)) or [plain]
        self.incidents += told
        for seat, key, amount in credits_of(event):
            self._credit(told[0], CARD_POINTS if key == POINTS else key, amount, self._robots[seat])
        if event.type == "wheel_lost":
            self._credit(told[0], "wheels_lost", 1, target)
        elif told[0].kind == "exchange":
            self._credit(told[0], "exchanges_lost", 1, target)
        elif told[0].kind == "shove":
            self._credit(told[0], "shoves", 1, actor)
        elif event.type == "scorecard":
            self._credit_the_card(told[-1], event)

    def _credit(self, incident: Incident, key: str, amount: int, robot: Party | None) -> None:
        if robot:
            self.credits.add(incident, key, amount, robot, self._teams[robot.team_id])

    def _credit_the_card(self, card: Incident, event: Event) -> None:
        self._credit(card, "cards", card.kind == "card", card.actor)
        for place, side in enumerate(SIDES):
            self._credit(card, "judges", 1, self._robots[f"{side}1"])
            for category in CATEGORIES:
                marks = event.after[category]["points"][place]
                self._credit(card, f"{category}_marks", marks, self._robots[f"{side}1"])

    def _told(self, plain: Incident, event: Event) -> Iterator[Incident]:
        after, cause = event.after, str(event.cause)

        def told(kind: str, *sizes: float, **details: str) -> Incident:
            return plain._replace(kind=kind, sizes=sizes, details=details)

        match event.type:
            case "entrance":
                yield told("plan", stance=after["stance"], aim=after["aim"])
                if after["parts"] > 1:
                    yield told("multibot", after["parts"])
            case "initiative":
                yield told("exchange", approach=cause) if plain.actor else told("standoff")
            case "hit":
                weapon, points = self._weapon(cause), after["damage"] - event.before["damage"]
                marks = {"zone": after["zone"], "severity": _SEVERITIES[after["tier"]]}
                marks |= {"harm": "damaging" if points else "harmless"}
                marks |= {"counter": "counter"} if after["counter"] else {}
                yield told("hit", points, **weapon, **marks)
                if points:
                    yield told("damage", points, **weapon, **marks)
                if after["knockback_in"]:
                    yield told("knockback", after["knockback_in"] / INCHES_PER_FOOT, **weapon)
            case "opening" | "wheel_lost" | "stall":
                where = {key: after[key] for key in ("zone", "side") if key in after}
                yield told(_AS_THEY_ARE[event.type], **self._weapon(cause), **where)
            case "flip":
                yield told("flip", after["height_in"] / INCHES_PER_FOOT, **self._weapon(cause))
            case "overturn" if after["result"] != "upright":
                yield told("overturn", recovery=after["result"], **self._weapon(cause))
            case "control" if cause in ("lift", "shove") and after["succeeded"]:
                yield told(cause)
            case "control" if cause == "ramming_bar":
                yield told("punt")
            case "jab" if after["slipped"]:
                yield told("slip")
            case "weapon_dead":
                yield told("weapon_dead", **self._weapon(cause))._replace(actor=None, target=plain.actor)
            case "ko":
                yield from self._stoppage(plain, cause, after["running"])
            case "scorecard":
                yield from self._card(plain, str(after["judge"]), after["score"])
            case "bout_end":
                yield self._ending(plain, cause)

    def _weapon(self, kind: str) -> dict[str, str]:
        """A disc is also a spinner, and a piston spike a spike."""
        listed = self._ruleset.weapons.get(kind)
        details = {"weapon": kind, "family": listed.action if listed else kind}
        return details | {"sort": "spike"} if kind.endswith("spike") else details

    def _stoppage(self, plain: Incident, cause: str, still_running: int) -> Iterator[Incident]:
        blows = [each for each in self._of_kind("hit", "flip") if each.actor == plain.actor]
        details = {"cause": cause, **(self._weapon(blows[-1].details["weapon"]) if blows else {})}
        if any(each.actor == plain.target for each in self._of_kind("multibot")):
            yield plain._replace(kind="part_stopped", details=details)
        if not still_running:
            gone = Fraction(plain.tick, self._ruleset.bout.exchanges)
            timing = "early" if gone <= _EARLY_OR_LATE else "late" if gone > 1 - _EARLY_OR_LATE else "midway"
            yield plain._replace(kind="knockout", details=details | {"timing": timing})

    def _card(self, plain: Incident, judge: str, score: Mapping[str, int]) -> Iterator[Incident]:
        cards = [
            plain._replace(
                kind="marks",
                actor=self._robots[f"{side}1"],
                target=self._robots[f"{other}1"],
                details={"judge": judge},
                sizes=(score[side], score[other]),
            )
            for side, other in (SIDES, SIDES[::-1])
        ]
        yield from cards
        yield from (card._replace(kind="card") for card in cards if card.sizes[0] > card.sizes[1])

    def _ending(self, plain: Incident, cause: str) -> Incident:
        if cause == KNOCKOUT:
            (knockout,) = self._of_kind("knockout")
            details = {"ending": cause, **knockout.details}
            return plain._replace(kind="ending", actor=knockout.actor, target=None, details=details)
        preferred = [card.actor for card in self._of_kind("card")]
        is_unanimous = preferred == [plain.actor] * self._ruleset.judging.judges
        verdict = "unanimous" if is_unanimous else "split" if plain.target in preferred else "majority"
        details = {"ending": cause, "verdict": verdict}
        return plain._replace(kind="ending", actor=None, target=None, details=details)

    def _of_kind(self, *kinds: str) -> list[Incident]:
        return [each for each in self.incidents if each.kind in kinds]


def _runs(incidents: list[Incident]) -> Iterator[Incident]:
    """Exchanges won in a row, each run at the moment that it began."""
    exchanges = (each for each in incidents if each.kind in ("exchange", "standoff"))
    for robot, won in groupby(exchanges, key=lambda each: each.actor):
        if robot and len(run := list(won)) > 1:
            details = {"lasting_to": "the_end"} if run[-1].tick == incidents[-1].tick else {}
            yield run[0]._replace(kind="run", details=details, sizes=(len(run),))
