"""Folds a bout's events into its result and its statistics, checking them against each other as it goes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.canonical import Document
from engine.cfl.ruleset import CATEGORIES, Ruleset
from engine.cfl.sim.bout import ROBOTS
from engine.cfl.sim.judges import card_of, knockout_score, score_of
from engine.errors import Unreadable
from engine.sport import DECISION, KNOCKOUT, SIDES, Event, Outcome, Side, Statistic, Tally

STATISTICS = (
    Statistic("wins", "Wins"),
    Statistic("damage", "Damage points", notable=True, record_holders=("robot",)),
    Statistic("control", "Control points", notable=True, record_holders=("robot",)),
    Statistic("aggression", "Aggression points", notable=True, record_holders=("robot",)),
    Statistic("knockouts", "Wins by knockout", notable=True, record_holders=()),
    Statistic("hits", "Hits", notable=True, record_holders=("robot",)),
    Statistic("points", "Card points"),
    Statistic("times_knocked_out", "Losses by knockout"),
    Statistic("exchanges", "Exchanges fought"),
    Statistic("exchanges_won", "Exchanges won"),
    Statistic("counter_hits", "Counter-hits"),
    Statistic("damage_taken", "Damage points conceded"),
    Statistic("hits_taken", "Hits taken"),
    Statistic("openings", "Openings made"),
    Statistic("wheels_removed", "Wheels removed"),
    Statistic("flips", "Flips"),
    Statistic("lifts", "Lifts"),
    Statistic("weapons_lost", "Weapons lost"),
)
_COUNTED = {
    "hit": "hits",
    "opening": "openings",
    "wheel_lost": "wheels_removed",
    "flip": "flips",
    "weapon_dead": "weapons_lost",
}
_TALLIED = {"initiative": "aggression", "control": "control", "hit": "damage"}


def credits_of(event: Event) -> Iterator[tuple[str, str, int]]:
    """What an event adds to the statistics: the robot, the key and the amount."""
    actor, target, after = str(event.actor), str(event.target), event.after
    if event.type in _COUNTED:
        yield actor, _COUNTED[event.type], 1
    if event.actor and (key := _TALLIED.get(event.type)):
        yield actor, key, after[key] - event.before[key]
    match event.type:
        case "initiative":
            yield from ((name, "exchanges", 1) for name in ROBOTS)
            if event.actor:
                yield actor, "exchanges_won", 1
        case "hit":
            yield actor, "counter_hits", int(after["counter"])
            yield target, "hits_taken", 1
            yield target, "damage_taken", after["damage"] - event.before["damage"]
        case "control" if event.cause == "lift":
            yield actor, "lifts", int(after["succeeded"])
        case "bout_end":
            yield actor, "wins", 1
            yield from ((name, "points", after["score"][name[0]]) for name in ROBOTS)
            if event.cause == "knockout":
                yield actor, "knockouts", 1
                yield target, "times_knocked_out", 1


def tally(ruleset: Ruleset, rounds: Sequence[Sequence[Event]]) -> Tally:
    if len(rounds) != 1 or [event.type for event in rounds[0][-2:]] != ["bout_end", "match_end"]:
        raise Unreadable("a bout is one round, and ends with bout_end and match_end")
    count = _Count(ruleset)
    *fought, bout_end, match_end = rounds[0]
    try:
        for event in fought:
            count.add(event)
        outcome = count.close(bout_end, match_end)
    except (LookupError, TypeError, ValueError, ArithmeticError):
        raise Unreadable(f"an event of exchange {count.exchanges} is malformed") from None
    robots = {name: {each.key: count.sheets[name][each.key] for each in STATISTICS} for name in ROBOTS}
    return Tally(outcome, [outcome.score], {side: dict(robots[f"{side}1"]) for side in SIDES}, robots)


class _Count:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self.sheets = {name: Counter[str]() for name in ROBOTS}
        self._running: dict[str | None, int] = {}
        self._cards: list[Document] = []

    @property
    def exchanges(self) -> int:
        return self.sheets[ROBOTS[0]]["exchanges"]

    def add(self, event: Event) -> None:
        if event.actor and (key := _TALLIED.get(event.type)):
            self._expect(event.before[key] == self.sheets[event.actor][key], f"{event.actor}'s {key}")
        match event.type:
            case "entrance":
                self._running[event.actor] = event.after["parts"]
            case "initiative":
                self._expect(event.tick == self.exchanges + 1 and all(self._running.values()), "the exchange")
            case "ko":
                self._running[event.target] -= 1
                self._expect(event.after["running"] == self._running[event.target], "the count of parts")
            case "scorecard":
                self._add_card(event.after)
            case "bout_end" | "match_end":
                raise Unreadable("the bout goes on after its end")
        self._credit(event)

    def close(self, bout_end: Event, match_end: Event) -> Outcome:
        judging = self._ruleset.judging
        a_runs, b_runs = (self._running[name] > 0 for name in ROBOTS)
        winner: Side
        if a_runs != b_runs:
            winner, ending = "A" if a_runs else "B", "knockout"
            outcome = Outcome(knockout_score(judging, winner), winner, KNOCKOUT)
        else:
            score = score_of(self._cards)
            winner, ending = "A" if score.A > score.B else "B", "time" if a_runs else "double_ko"
            outcome = Outcome(score, winner, DECISION)
        self._expect(
            len(self._cards) == (0 if ending == "knockout" else judging.judges), "the count of cards"
        )
        self._expect(ending != "time" or self.exchanges == self._ruleset.bout.exchanges, "the bout's length")
        names, points = ROBOTS if winner == "A" else ROBOTS[::-1], outcome.score._asdict()
        said = (bout_end.actor, bout_end.target, bout_end.cause, bout_end.after)
        self._expect(said == (*names, ending, {"score": points}), "bout_end")
        result = (outcome.decided_by, {"score": points, "winner": winner})
        self._expect((match_end.cause, match_end.after) == result, "match_end")
        self._credit(bout_end)
        return outcome

    def _add_card(self, said: Document) -> None:
        """Marks it again, from the counted tallies and the judge's own rolls."""
        rolls = [
            roll for each in CATEGORIES for roll in (*said[each]["rolls"], said[each]["tie_roll"]) if roll
        ]
        a, b = ([self.sheets[name][category] for category in CATEGORIES] for name in ROBOTS)
        card = card_of(self._ruleset.judging, a, b, lambda _: rolls.pop(0))
        self._cards.append(card)
        marked = {**card, "judge": len(self._cards), "score": score_of([card])._asdict()}
        self._expect(said == marked, f"card {len(self._cards)}")

    def _credit(self, event: Event) -> None:
        for name, key, amount in credits_of(event):
            self.sheets[name][key] += amount

    def _expect(self, holds: bool, what: str) -> None:
        if not holds:
            raise Unreadable(f"{what} does not agree with the events, after exchange {self.exchanges}")
