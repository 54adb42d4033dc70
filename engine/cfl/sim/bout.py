"""The resolver: a bout from the first exchange to the result. Side A is listed first, and rolls first."""

from collections.abc import Sequence
from typing import Any

from engine.canonical import Document, digest_of
from engine.cfl.fitting import Body
from engine.cfl.sim.blows import Blow, Contact
from engine.cfl.sim.judges import card_of, knockout_score, score_of
from engine.cfl.sim.rolls import Roll
from engine.cfl.sim.state import Fighter
from engine.cfl.sim.tables import Tables
from engine.sport import DECISION, KNOCKOUT, Outcome, Side

# Raised whenever the same sheets, strategies and seed would give other events.
RESOLVER_VERSION = 1
ROBOTS = ("A1", "B1")

# A legal robot's parts, and its orders.
Entry = tuple[Sequence[Body], Document]


class Resolver(Contact):
    """Plays one bout, once."""

    def __init__(self, tables: Tables, a: Entry, b: Entry, roll: Roll) -> None:
        super().__init__(tables, roll)
        self._a, self._b = Fighter(tables, ROBOTS[0], *a), Fighter(tables, ROBOTS[1], *b)
        self._fighters = (self._a, self._b)
        self._bout = tables.ruleset.bout
        self._initiative_dice = [self._bout.initiative_die] * self._bout.initiative_dice

    def play(self) -> Outcome:
        for fighter in self._fighters:
            after = {**fighter.orders, "parts": len(fighter.units)}
            self._write("entrance", fighter.name, None, None, {}, dict(sorted(after.items())))
        while self.tick < self._bout.exchanges and self._a.running and self._b.running:
            self.tick += 1
            self._exchange()
        return self._decide()

    def state_checksum(self) -> str:
        return digest_of(
            [[each.tallies, [unit.snapshot() for unit in each.units]] for each in self._fighters]
        )

    def _exchange(self) -> None:
        for fighter in self._fighters:
            if len(fighter.units) > 1:
                self._choose_part(fighter)
        for fighter in self._fighters:
            if fighter.unit.stalled:
                self._spin_up(fighter)
        blows, margin = self._initiative()
        for blow in blows:
            self.damage(blow, margin)
        landed = [blow for blow in blows if blow.scale]
        for blow in landed:
            self.knockout_roll(blow)
        for blow in landed:
            self.self_damage(blow)
        if self._a.unit.stopped_by or self._b.unit.stopped_by:
            self._count_out()

    def _choose_part(self, fighter: Fighter) -> None:
        running = fighter.running
        if len(running) == 1:
            fighter.unit = running[0]
            return
        roll = self._roll(len(running))
        fighter.unit = running[roll - 1]
        after = {"part": fighter.unit.number, "roll": roll, "running": len(running)}
        self._write("part_chosen", fighter.name, None, None, {}, after)

    def _spin_up(self, fighter: Fighter) -> None:
        unit = fighter.unit
        for weapon in unit.body.weapons:
            if weapon.number in unit.stalled:
                roll, needs = (
                    self._roll(self._bout.spin_up_die),
                    self._tables.spin_up_needs(weapon, self.tick),
                )
                if roll <= needs:
                    unit.stalled.remove(weapon.number)
                after = {
                    "needs": needs,
                    "part": unit.number,
                    "ready": roll <= needs,
                    "roll": roll,
                    "weapon": weapon.number,
                }
                self._write("spin_up", fighter.name, None, weapon.kind, {}, after)

    def _initiative(self) -> tuple[list[Blow], int]:
        """The blows that follow, side A's first, and the winner's margin."""
        bout = self._bout
        a, b = self._roll_initiative(self._a), self._roll_initiative(self._b)
        lead = a["total"] - b["total"]
        if not lead:
            self._write("initiative", None, None, "tie", {}, {"A": a, "B": b, "margin": 0})
            return [], 0
        winner, loser = (self._a, self._b) if lead > 0 else (self._b, self._a)
        margin, needs = abs(lead), bout.aim_margin - bout.margin_per_stance * loser.stance
        before = {"aggression": winner.aggression}
        winner.aggression += bout.aggression_points
        after = {"A": a, "B": b, "aggression": winner.aggression, "margin": margin, "needs": needs}
        cause = "outflanked" if margin >= needs else "head_on"
        self._write("initiative", winner.name, loser.name, cause, before, after)
        if loser.stance > winner.stance:
            self.award_control(winner, loser, "stance", bout.stance_control)
        if margin >= needs:
            is_covered = winner.aim == "wheels" and not loser.unit.body.exposed_wheels
            return [Blow(winner, loser, winner.unit.attack(), "side" if is_covered else winner.aim)], margin
        blows = [Blow(winner, loser, winner.unit.attack(), "front")]
        if loser.unit.spinners and (ready := loser.unit.ready_spinners()):
            blows.insert(lead > 0, Blow(loser, winner, ready[0], "front", is_counter=True))
        return blows, margin

    def _roll_initiative(self, fighter: Fighter) -> dict[str, Any]:
        unit, bout = fighter.unit, self._bout
        dice, grip_roll = list(map(self._roll, self._initiative_dice)), self._roll(bout.handling_die)
        bonus = unit.agility + fighter.stance
        if unit.quickness and unit.attack() is unit.chosen:
            bonus += unit.quickness
        penalty = bout.handling_penalty if grip_roll <= unit.wildness else 0
        return {
            "bonus": bonus,
            "dice": dice,
            "grip_roll": grip_roll,
            "part": unit.number,
            "penalty": penalty,
            "total": sum(dice) + bonus - penalty,
        }

    def _count_out(self) -> None:
        for fighter, rival in (self._fighters, self._fighters[::-1]):
            if cause := fighter.unit.stopped_by:
                before = {"running": len(fighter.running)}
                fighter.running.remove(fighter.unit)
                after = {"running": len(fighter.running), "target_part": fighter.unit.number}
                actor = None if cause == "self_damage" else rival.name
                self._write("ko", actor, fighter.name, cause, before, after)

    def _decide(self) -> Outcome:
        judging, a, b = self._ruleset.judging, self._a, self._b
        if bool(a.running) != bool(b.running):
            winner: Side = "A" if a.running else "B"
            outcome, ending = Outcome(knockout_score(judging, winner), winner, KNOCKOUT), "knockout"
        else:
            cards = [card_of(judging, a.tallies, b.tallies, self._roll) for _ in range(judging.judges)]
            for judge, card in enumerate(cards, 1):
                after = {**card, "judge": judge, "score": score_of([card])._asdict()}
                self._write("scorecard", None, None, None, {}, after)
            score = score_of(cards)
            outcome = Outcome(score, "A" if score.A > score.B else "B", DECISION)
            ending = "time" if a.running else "double_ko"
        victor, vanquished = (a, b) if outcome.winner == "A" else (b, a)
        self._write("bout_end", victor.name, vanquished.name, ending, {}, {"score": outcome.score._asdict()})
        result = {"score": outcome.score._asdict(), "winner": outcome.winner}
        self._write("match_end", None, None, outcome.decided_by, {"winner": None}, result)
        return outcome
