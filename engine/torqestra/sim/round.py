"""A round, one tick at a time."""

from typing import Final, final

from engine.torqestra.sim import journal
from engine.torqestra.sim.attacks import collect_hits, launch_attacks
from engine.torqestra.sim.checksum import StateChecksum
from engine.torqestra.sim.collisions import Collisions
from engine.torqestra.sim.commands import CommandLog, Driver
from engine.torqestra.sim.damage import apply_damage, apply_disables
from engine.torqestra.sim.movement import integrate_movement
from engine.torqestra.sim.power import reserve_power, update_energy_and_heat
from engine.torqestra.sim.recorder import FrameRecorder
from engine.torqestra.sim.state import World
from engine.torqestra.sim.zones import score_zones


@final
class Round:
    def __init__(self, world: World, drivers: list[Driver], with_frames: bool) -> None:
        self.world: Final = world
        self.commands: Final = CommandLog(world)
        self.checksum: Final = StateChecksum()
        self.recorder = FrameRecorder(world) if with_frames else None
        self._drivers: Final = drivers
        self._collisions: Final = Collisions(world)
        self._energies_at_start = journal.energies(world)
        self._over = False

    def play(self) -> None:
        self._record_state()
        while not self._over:
            self._tick()

    def _tick(self) -> None:
        world = self.world
        world.tick += 1
        self._accept_commands()
        reserve_power(world)
        integrate_movement(world)
        self._collisions.resolve()
        launch_attacks(world)
        if collect_hits(world):
            apply_damage(world)
        update_energy_and_heat(world)
        apply_disables(world)
        score_zones(world)
        self._check_termination()
        self._record_state()

    def _accept_commands(self) -> None:
        quiet = True
        for driver in self._drivers:
            driver.command(self.world)
            quiet = quiet and driver.kept_quiet()
        if not quiet:
            self.commands.record(self.world)

    def _check_termination(self) -> None:
        world = self.world
        eliminated = world.a.standing == 0 or world.b.standing == 0
        if eliminated or world.tick == world.last_tick:
            self._over = True
            for robot in world.robots:
                robot.attack.under_way = False
            journal.round_end(world, "elimination" if eliminated else "time", self._energies_at_start)

    def _record_state(self) -> None:
        self.checksum.fold(self.world)
        if self.recorder is not None:
            self.recorder.record()
