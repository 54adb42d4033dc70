"""Folds a fixture's events into its result and statistics, checking them against each other as it goes.

Replays count. Damage and healing are health really lost or restored, the clash included. Arrivals leave out
teleports and Blinks, twists leave out the scramble, and mana includes surcharges and extra mana.
"""

from collections import Counter
from collections.abc import Sequence

from engine.errors import Unreadable
from engine.scores import leader, tally_of
from engine.sport import SEEDED_DRAW, SIDES, Event, Outcome, Score, Statistic, Tally
from engine.torque.fixture import GAMES, match_end, next_deal, outcome_of
from engine.torque.game import ABANDONED, KNOCKOUT, RESIGNED
from engine.torque.ruleset import Ruleset
from engine.torque.state import HYPER_SETS, SEATS

STATISTICS = (
    Statistic("wins", "Wins"),
    Statistic("games_won", "Games won"),
    Statistic("damage", "Damage dealt", notable=True, record_holders=("robot",)),
    Statistic("strikes", "Strikes", notable=True, record_holders=("robot",)),
    Statistic("knockouts", "Knockouts", notable=True, record_holders=()),
    Statistic("damage_taken", "Damage taken"),
    Statistic("clashes_won", "Clashes won"),
    Statistic("arrivals", "Arrivals"),
    Statistic("teleports", "Teleports"),
    Statistic("rage", "Rage raised"),
    Statistic("hyper_modes", "Hyper modes", notable=True, record_holders=("robot",)),
    Statistic("spells", "Spells cast", notable=True, record_holders=("robot",)),
    Statistic("mana_spent", "Mana spent"),
    Statistic("healing", "Health restored", notable=True, record_holders=("robot",)),
    Statistic("twists", "Twists"),
    Statistic("turns", "Turns"),
)
_COUNTED = {"twist": "twists", "arrive": "arrivals", "teleport": "teleports", "turn_start": "turns"}


def tally(ruleset: Ruleset, rounds: Sequence[Sequence[Event]]) -> Tally:
    if not rounds or not rounds[-1] or rounds[-1][-1].type != "match_end":
        raise Unreadable("a fixture has at least one game and ends with match_end")
    *closing_events, end = rounds[-1]
    games, sheets = [*rounds[:-1], closing_events], {name: Counter[str]() for name in (*SIDES, *SEATS)}
    try:
        scores = [_GameCount(ruleset, sheets).fold(events) for events in games]
        outcome = _outcome(ruleset, scores, [events[-1].after["replay"] for events in games], end)
    except (LookupError, TypeError, AttributeError):
        raise Unreadable("an event is malformed") from None
    return tally_of(outcome, scores, sheets, STATISTICS)


def _outcome(ruleset: Ruleset, scores: list[Score], replays: list[int], end: Event) -> Outcome:
    leg = replays.count(0)
    playoff = len(scores) > leg or end.cause == SEEDED_DRAW
    if not 1 <= leg <= GAMES:
        raise Unreadable(f"a fixture has 1 or {GAMES} games before any replay, not {leg}")
    deals = (next_deal(ruleset, scores[:count], leg, playoff=playoff) for count in range(len(scores) + 1))
    if [deal.replay if deal else None for deal in deals] != [*replays, None]:
        raise Unreadable("the games do not make a whole fixture")
    # Only the seed can confirm who won a draw, and it is not an event.
    drawn = end.after["winner"] if playoff else None
    if playoff and drawn not in SIDES:
        raise Unreadable("a playoff ended level")
    outcome = outcome_of(scores, leg, drawn)
    if end != (counted := match_end(end.tick, scores, leg, outcome)):
        raise Unreadable(
            f"match_end does not agree with the events, which give {counted.after} by {counted.cause}"
        )
    return outcome


class _GameCount:
    def __init__(self, ruleset: Ruleset, sheets: dict[str, Counter[str]]) -> None:
        self._sheets = sheets
        self._health: dict[str, int] = dict.fromkeys(SIDES, ruleset.knight.health)

    def fold(self, events: Sequence[Event]) -> Score:
        if [place for place, each in enumerate(events, 1) if each.type == "game_end"] != [len(events)]:
            raise Unreadable("a game ends with its one game_end")
        for event in events:
            self._count(event, event.actor or "", event.target or "")
        return Score(**self._health)

    def _count(self, event: Event, actor: str, target: str) -> None:
        match event.type:
            case kind if kind in _COUNTED:
                self._add(actor, _COUNTED[kind])
            case "clash":
                self._add(actor, "clashes_won", int(event.cause == "damage"))
                self._wound(event, actor, target)
            case "strike":
                self._add(actor, "strikes")
                self._wound(event, actor, target)
                self._add(actor, "healing", self._change_of_health(event, actor, "own_health"))
            case "cast":
                self._add(actor, "spells")
                self._add(actor, "mana_spent", event.after["cost"])
                if event.cause == "heal":
                    self._add(actor, "healing", self._change_of_health(event, target, "health"))
            case "hyper" if event.cause in HYPER_SETS:
                self._add(actor, "hyper_modes")
            case "game_end":
                self._end(event, actor)
        if event.type == "rage" or (event.type, event.cause) == ("cast", "fury"):
            self._add(actor, "rage", event.after["rage"] - event.before["rage"])

    def _wound(self, event: Event, striker: str, struck: str) -> None:
        damage = -self._change_of_health(event, struck, "health")
        self._add(striker, "damage", damage)
        self._add(struck, "damage_taken", damage)

    def _change_of_health(self, event: Event, knight: str, key: str) -> int:
        before = self._health[knight[0]]
        if event.before[key] != before:
            raise Unreadable(
                f"{event.type} at step {event.tick} does not start from {knight}'s health, {before}"
            )
        self._health[knight[0]] = event.after[key]
        return self._health[knight[0]] - before

    def _end(self, event: Event, actor: str) -> None:
        before = dict(self._health)
        if event.cause in (RESIGNED, ABANDONED):
            self._health |= dict.fromkeys(actor[:1] or SIDES, 0)
        winner = leader(Score(**self._health))
        if (event.before["score"], event.after["score"], event.after["winner"]) != (
            before,
            self._health,
            winner,
        ):
            raise Unreadable(f"game_end does not agree with the events, which give {self._health}")
        if event.cause == KNOCKOUT:
            self._add(actor, "knockouts")
        if winner:
            self._add(winner, "games_won")

    def _add(self, holder: str, key: str, amount: int = 1) -> None:
        """What a player does counts for its team, and what a team does counts for both of its players."""
        for name in (holder, f"{holder}1", f"{holder}2") if holder in SIDES else (holder, holder[0]):
            self._sheets[name][key] += amount
