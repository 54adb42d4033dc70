"""Folds a match's events into its result and its statistics, checking them against each other as it goes.

Each is a whole number of steps, so that sums are exact, and some need 64 bits. Damage leaves out overflow,
and damage taken is from anyone. A spell of overheating lasts until recovery, a disable or the round's end.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from engine.errors import Unreadable
from engine.scores import leader, tally_of, total
from engine.sport import OVERTIME, REGULATION, SEEDED_DRAW, SIDES, Event, Outcome, Score, Statistic, Tally
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim.units import MJ_PER_J, POINTS_PER_DU, SHARES_PER_POINT

_MS_PER_S = 1000

STATISTICS = (
    Statistic("wins", "Wins"),
    # A team's points are its score, which is a record already.
    Statistic("points", "Points", "", SHARES_PER_POINT, notable=True, record_holders=("robot",)),
    Statistic("zone_points", "Zone points", "", SHARES_PER_POINT, notable=True),
    Statistic("zone_time", "Zone time scored", "s", SHARES_PER_POINT * _MS_PER_S),
    Statistic("contested_time", "Contested time", "s", _MS_PER_S),
    Statistic("disables", "Disables", notable=True),
    Statistic("times_disabled", "Times disabled"),
    Statistic("shots", "Shots"),
    Statistic("hits", "Hits on enemies", notable=True),
    Statistic("armour_damage", "Armour damage dealt", "DU", POINTS_PER_DU),
    Statistic("internal_damage", "Internal damage dealt", "DU", POINTS_PER_DU, notable=True),
    Statistic("armour_damage_taken", "Armour damage taken", "DU", POINTS_PER_DU),
    Statistic("internal_damage_taken", "Internal damage taken", "DU", POINTS_PER_DU),
    Statistic("friendly_hits", "Hits on friends"),
    Statistic("friendly_armour_damage", "Armour damage to friends", "DU", POINTS_PER_DU),
    Statistic("friendly_internal_damage", "Internal damage to friends", "DU", POINTS_PER_DU),
    Statistic("energy_used", "Energy used", "kJ", 1000 * MJ_PER_J),
    Statistic("overheated_time", "Time overheated", "s", _MS_PER_S),
)

# The statistics of each side and each robot, under `A`, `A1` and so on.
Sheets = dict[str, Counter[str]]


# By holder and statistic, what each event added: its round, its index in that round, and the steps.
# A spell is credited to the event that ends it.
Trail = defaultdict[tuple[str, str], list[tuple[int, int, int]]]


def tally(ruleset: Ruleset, rounds: Sequence[Sequence[Event]], trail: Trail | None = None) -> Tally:
    """Given a `trail`, it also notes there what each event added."""
    robots = [f"{side}{slot}" for side in SIDES for slot in range(1, ruleset.match.lineup_size + 1)]
    sheets: Sheets = {name: Counter() for name in (*SIDES, *robots)}
    if len(rounds) < ruleset.match.rounds or not rounds[-1] or rounds[-1][-1].type != "match_end":
        raise Unreadable(f"a match has at least {ruleset.match.rounds} rounds and ends with match_end")
    *closing_events, match_end = rounds[-1]
    scores = [
        _RoundCount(ruleset, sheets, number, trail).fold(events)
        for number, events in enumerate([*rounds[:-1], closing_events], 1)
    ]
    outcome = _outcome(ruleset, scores, match_end)
    return tally_of(outcome, scores, sheets, STATISTICS)


def _outcome(ruleset: Ruleset, scores: Sequence[Score], match_end: Event) -> Outcome:
    regulation, overtime = scores[: ruleset.match.rounds], scores[ruleset.match.rounds :]
    score = total(regulation)
    *ties, decider = [score, *overtime]
    if any(leader(each) for each in ties) or len(overtime) > ruleset.overtime.rounds:
        raise Unreadable("overtime went on after the match was decided")
    if not isinstance(match_end.after, dict):
        raise Unreadable("match_end is malformed")
    outcome = Outcome(score, leader(decider), OVERTIME if overtime else REGULATION)
    if outcome.winner is None and (overtime or match_end.cause == SEEDED_DRAW):
        # Only the seed can confirm who won a draw, and it is not an event.
        if len(overtime) < ruleset.overtime.rounds or match_end.after.get("winner") not in SIDES:
            raise Unreadable("a playoff ended level")
        outcome = Outcome(score, match_end.after["winner"], SEEDED_DRAW)
    counted = {"score": score._asdict(), "winner": outcome.winner}
    if (match_end.after, match_end.cause) != (counted, outcome.decided_by):
        raise Unreadable(
            f"match_end does not agree with the events, which give {counted} by {outcome.decided_by}"
        )
    return outcome


class _RoundCount:
    def __init__(self, ruleset: Ruleset, sheets: Sheets, number: int, trail: Trail | None) -> None:
        self._ruleset, self._sheets, self._number = ruleset, sheets, number
        self._trail, self._place = trail, 0
        self._score = {"A": 0, "B": 0}
        self._occupants: dict[str, list[str]] = {}
        self._contested_since: dict[str, int] = {}
        self._overheated_since: dict[str, int] = {}
        self._disabled: set[str] = set()
        self._counters: dict[str, Callable[[Any], None]] = {
            "fire": self._fire,
            "hit": self._hit,
            "overheat_started": self._overheat_started,
            "overheat_ended": self._overheat_ended,
            "zone_changed": self._zone_changed,
            "zone_point": self._zone_point,
            "disable": self._disable,
            "round_end": self._round_end,
        }

    def fold(self, events: Sequence[Event]) -> Score:
        endings = [event for event in events if event.type in ("round_end", "match_end")]
        if not events or endings != [events[-1]] or events[-1].type != "round_end":
            raise Unreadable(f"round {self._number} does not end with its one round_end")
        tick = 0
        for index, event in enumerate(events):
            self._place = index
            place = f"round {self._number}, tick {event.tick}: {event.type}"
            try:
                _require(event.tick >= tick, "is out of order")
                if event.type in self._counters:
                    self._counters[event.type](event)
            except _Contradiction as contradiction:
                raise Unreadable(f"{place} {contradiction}") from None
            except (LookupError, TypeError, ValueError, ArithmeticError):
                raise Unreadable(
                    f"{place} is malformed or does not follow from the events before it"
                ) from None
            tick = event.tick
        return Score(**self._score)

    def _credit(self, holder: str, key: str, steps: int) -> None:
        self._sheets[holder][key] += steps
        if steps and self._trail is not None:
            self._trail[holder, key].append((self._number, self._place, steps))

    def _add(self, robot: str, key: str, steps: int) -> None:
        """To a robot and to its team."""
        self._credit(robot, key, steps)
        self._credit(robot[0], key, steps)

    def _ms(self, ticks: int) -> int:
        return ticks * _MS_PER_S // self._ruleset.clock.ticks_per_second

    def _award(self, side: str, points: int, earners: Sequence[str], event: Event) -> None:
        before, self._score[side] = self._score[side], self._score[side] + points
        claimed = event.before["score"], event.after["score"]
        _require(
            claimed == (before, before + points),
            f"has the score as {claimed[0]}, after events worth {before}",
        )
        if self._number <= self._ruleset.match.rounds:
            self._share(side, earners, "points", points)

    def _share(self, side: str, robots: Sequence[str], key: str, amount: int) -> None:
        self._credit(side, key, amount * SHARES_PER_POINT)
        for robot in robots:
            self._credit(robot, key, amount * SHARES_PER_POINT // len(robots))

    def _fire(self, event: Any) -> None:
        self._add(event.actor, "shots", 1)

    def _hit(self, event: Any) -> None:
        absorbed = _points(event.before["armour"]) - _points(event.after["armour"])
        internal = _points(event.before["integrity"]) - _points(event.after["integrity"])
        accounted = absorbed + internal + _points(event.after["overflow"])
        _require(accounted == _points(event.after["damage"]), "does not account for its damage")
        whom = "friendly_" if event.actor[0] == event.target[0] else ""
        self._add(event.actor, f"{whom}hits", 1)
        self._add(event.actor, f"{whom}armour_damage", absorbed)
        self._add(event.actor, f"{whom}internal_damage", internal)
        self._add(event.target, "armour_damage_taken", absorbed)
        self._add(event.target, "internal_damage_taken", internal)

    def _overheat_started(self, event: Any) -> None:
        self._overheated_since[event.actor] = event.tick

    def _overheat_ended(self, event: Any) -> None:
        self._stop_overheating(event.actor, event.tick)

    def _stop_overheating(self, robot: str, tick: int) -> None:
        self._add(robot, "overheated_time", self._ms(tick - self._overheated_since.pop(robot)))

    def _zone_changed(self, event: Any) -> None:
        _require(event.before["robots"] == self._occupants.get(event.target, []), "misstates who was there")
        self._stop_contest(event.target, event.tick)
        self._occupants[event.target] = event.after["robots"]
        if {robot[0] for robot in event.after["robots"]} == set(SIDES):
            self._contested_since[event.target] = event.tick

    def _stop_contest(self, zone: str, tick: int) -> None:
        """A team's time is the zone's, however many of its robots were there."""
        if zone in self._contested_since:
            contested_ms = self._ms(tick - self._contested_since.pop(zone))
            for name in (*SIDES, *self._occupants[zone]):
                self._credit(name, "contested_time", contested_ms)

    def _zone_point(self, event: Any) -> None:
        side, robots, scoring = event.actor, event.after["robots"], self._ruleset.scoring
        held = robots == self._occupants[event.target] and {robot[0] for robot in robots} == {side}
        _require(held, "goes to a side that did not hold the zone")
        self._award(side, scoring.zone_points, robots, event)
        self._share(side, robots, "zone_points", scoring.zone_points)
        self._share(side, robots, "zone_time", int(scoring.zone_interval_s * _MS_PER_S))

    def _disable(self, event: Any) -> None:
        side = "B" if event.target[0] == "A" else "A"
        credited = [] if event.actor is None else [event.actor]
        _require(event.target not in self._disabled, "repeats an earlier one")
        _require(all(robot[0] == side for robot in credited), "is credited to a friend")
        self._disabled.add(event.target)
        self._award(side, self._ruleset.scoring.disable_points, credited, event)
        for name in (side, *credited):
            self._credit(name, "disables", 1)
        self._add(event.target, "times_disabled", 1)
        if event.target in self._overheated_since:
            self._stop_overheating(event.target, event.tick)

    def _round_end(self, event: Any) -> None:
        _require(
            event.after["score"] == self._score, f"does not agree with the events, which give {self._score}"
        )
        for zone in list(self._contested_since):
            # The last tick was contested too.
            self._stop_contest(zone, event.tick + 1)
        for robot in list(self._overheated_since):
            self._stop_overheating(robot, event.tick)
        for robot, at_start_j in event.before["energy_j"].items():
            self._add(robot, "energy_used", round((at_start_j - event.after["energy_j"][robot]) * MJ_PER_J))


class _Contradiction(Exception):
    pass


def _require(holds: bool, complaint: str) -> None:
    if not holds:
        raise _Contradiction(complaint)


def _points(units: float) -> int:
    return round(units * POINTS_PER_DU)
