"""A fixture's events as the incidents that a story can tell."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from engine.errors import Unreadable
from engine.scores import leader, total
from engine.sport import REGULATION, SIDES, Event, Score
from engine.torque.fixture import games_won
from engine.torque.game import ABANDONED, KNOCKOUT, RESIGNED, TURN_LIMIT
from engine.torque.rules import TorqueRules
from engine.torque.state import HYPER_SETS, OFFENDER, SEATS
from narrative.dossier import Meeting, Party, Play
from narrative.facts.credits import Credits
from narrative.facts.kinds import KNOCKOUTS, POINTS, Incident
from narrative.facts.match import Margins, MatchFacts, Round, Scoreboard, require_same_outcome
from narrative.torque.vocabulary import TERMS

# Shares of a knight's full health.
_MARGINS = Margins(narrow=0.15, comfortable=0.3, rout=0.6)
_COUNTED = {
    "twist": "twists",
    "arrive": "arrivals",
    "teleport": "teleports",
    "strike": "strikes",
    "cast": "spells",
}


def match_facts(meeting: Meeting, play: Play) -> MatchFacts:
    health = cast(TorqueRules, play.rules).ruleset.knight.health
    counted = play.rules.tally(play.rounds)
    require_same_outcome(meeting, counted)
    if set(play.robots) != set(SEATS):
        raise Unreadable("each team has a knight and a wizard")
    fixture = _Fixture({"A": meeting.a, "B": meeting.b, **play.robots}, health)
    try:
        for events in play.rounds:
            fixture.add_game(events)
    except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError):
        raise Unreadable("an event of the fixture is malformed") from None
    *earlier, last = fixture.rounds
    scores = [each.score for each in fixture.rounds if not each.overtime]
    if counted.outcome.winner and counted.outcome.decided_by == REGULATION:
        settled = "health" if len(set(games_won(scores))) == 1 else "games"
        last = last._replace(ending=last.ending._replace(details={**last.ending.details, "settled": settled}))
    return MatchFacts(
        meeting,
        [play.robots[seat] for seat in SEATS],
        [*earlier, last],
        sorted([*fixture.incidents, *fixture.recoveries], key=lambda each: each.position),
        fixture.credits.of,
        terms=TERMS,
        keep_score=lambda _: fixture.boards,
        margins=Margins(*(share * health for share in _MARGINS)),
        overtime_rounds=len(scores),
    )


class _Fixture:
    """Every event gives an incident or more, so that any total can point to the events behind it."""

    def __init__(self, parties: Mapping[str, Party], health: int) -> None:
        self._parties, self._full_health = parties, health
        self.incidents: list[Incident] = []
        self.recoveries: list[Incident] = []
        self.rounds: list[Round] = []
        # Health counts towards `overall` only when its game is over.
        self.boards: list[Scoreboard] = []
        self.credits = Credits()
        self._position, self._overall = 0, Score(0, 0)
        self._health: dict[str, int] = {}
        self._turns: list[int] = []

    def add_game(self, events: Sequence[Event]) -> None:
        self._health, self._turns = dict.fromkeys(SIDES, self._full_health), []
        number, party = len(self.rounds) + 1, self._parties.get
        for event in events:
            self._position += 1
            tick, kind, actor, target, *_ = event
            plain = Incident(kind, self._position, number, tick, party(actor or ""), party(target or ""), {})
            if kind in _COUNTED:
                self._credit(plain, _COUNTED[kind], 1, str(actor))
            self.incidents += self._told(plain, event)

    def _told(self, plain: Incident, event: Event) -> Iterator[Incident]:
        _, kind, actor, target, cause, before, after = event
        match kind:
            case "turn_start":
                self._turns.append(plain.tick)
                yield plain
            case "clash":
                yield from self._clash(plain, event)
            case "strike":
                mode = {"mode": cause, "hyper": "hyper_mode"} if cause else {}
                strike = plain._replace(details=mode, sizes=(before["health"] - after["health"],))
                yield from self._wound(strike, str(actor), str(target))
                if regained := after["own_health"] - before["own_health"]:
                    drain = strike._replace(kind="drain", target=None, sizes=(regained,))
                    yield from self._heal(drain, str(actor))
                self._post(strike)
            case "cast":
                spell = plain._replace(details={"spell": str(cause), "level": str(after["level"])})
                self._credit(spell, "mana_spent", after["cost"], str(actor))
                if cause == "heal":
                    yield from self._heal(
                        spell._replace(sizes=(after["health"] - before["health"],)), str(actor)
                    )
                    self._post(spell)
                else:
                    yield spell
            case "hyper" if cause in HYPER_SETS:
                self._credit(plain, "hyper_modes", 1, str(actor))
                yield plain._replace(details={"mode": cause})
            case "teleport":
                yield plain._replace(details={"mode": OFFENDER, "hyper": "hyper_mode"})
            case "hyper":
                yield plain._replace(kind="hyper_over")
            case "game_end":
                yield from self._end(plain, event)
            case _:
                yield plain

    def _clash(self, plain: Incident, event: Event) -> Iterator[Incident]:
        if damage := event.before["health"] - event.after["health"]:
            self._credit(plain, "clashes_won", 1, str(event.actor))
            yield from self._wound(plain._replace(sizes=(damage,)), str(event.actor), str(event.target))
        yield plain._replace(kind="first_move", actor=plain.target, target=None)
        yield plain._replace(kind="second_move", target=None)
        self._post(plain)

    def _wound(self, blow: Incident, striker: str, struck: str) -> Iterator[Incident]:
        damage = int(blow.sizes[0])
        self._health[struck[0]] -= damage
        self._credit(blow, "damage", damage, striker)
        self._credit(blow, "damage_taken", damage, struck)
        self._credit(blow, "strikes_taken", blow.kind == "strike", struck)
        yield blow
        yield blow._replace(kind="fall", details={}, sizes=(self._health[struck[0]],))

    def _heal(self, healing: Incident, healer: str) -> Iterator[Incident]:
        side = healer[0]
        self._health[side] += int(healing.sizes[0])
        self._credit(healing, "healing", healing.sizes[0], healer)
        yield healing
        yield healing._replace(
            kind="rise", target=self._parties[f"{side}1"], details={}, sizes=(self._health[side],)
        )

    def _end(self, plain: Incident, event: Event) -> Iterator[Incident]:
        cause, actor = str(event.cause), str(event.actor)
        ending = plain._replace(
            kind="ending", actor=None, details={"ending": "time" if cause == TURN_LIMIT else cause}
        )
        if cause == KNOCKOUT:
            blow = next(each for each in reversed(self.incidents) if each.kind == "strike")
            self._credit(plain, KNOCKOUTS, 1, actor)
            ending = ending._replace(actor=plain.actor, details={**ending.details, **blow.details})
            yield blow._replace(kind="knockout", position=plain.position)
        elif cause in (RESIGNED, ABANDONED):
            leavers = [actor] if event.actor else SIDES
            yield from (plain._replace(kind=cause, actor=self._parties[each]) for each in leavers)
        yield ending
        score, is_replay = Score(**event.after["score"]), event.after["replay"] > 0
        for side, health in score._asdict().items():
            self._credit(ending, POINTS, health, f"{side}1")
        self._note_recoveries(score)
        if not is_replay:
            self._overall = total([self._overall, score])
        self.boards.append(Scoreboard(ending, score, self._overall))
        self.rounds.append(Round(plain.round, is_replay, score, ending, plain.tick, self._turns))

    def _note_recoveries(self, score: Score) -> None:
        """Each wound that left the game's winner behind."""
        if (side := leader(score)) is None:
            return
        own, knight = SIDES.index(side), self._parties[f"{side}1"]
        self.recoveries += [
            incident._replace(kind="recovery", details={}, sizes=(health[own],))
            for incident, health, _ in self.boards
            if incident.round > len(self.rounds) and incident.target == knight and incident.kind != "cast"
            if health[own] < health[1 - own]
        ]

    def _post(self, incident: Incident) -> None:
        self.boards.append(Scoreboard(incident, Score(**self._health), self._overall))

    def _credit(self, incident: Incident, key: str, amount: float, seat: str) -> None:
        self.credits.add(incident, key, amount, self._parties[seat], self._parties[seat[0]])
