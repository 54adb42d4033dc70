"""One fixture, command by command and in words. `python -m tests.engine.torque.golden` writes it afresh.

If its commands or checksums change, so must `RULES_VERSION` or `PILOT_VERSION`.
"""

from dataclasses import replace
from pathlib import Path

from engine.canonical import sha256_hex
from tests.engine.torque.support import NAMES, RULES, sample_setup, team

FILE = Path(__file__).with_suffix(".txt")
# It has every spell and both hyper sets.
SETUP = replace(sample_setup("108"), b=team("B", offender_above=0))


def playthrough():
    played = RULES.play(SETUP, frames=True)
    lines = ["Versions {physics_version} and {pilot_version}".format(**played.identity), played.checksum]
    for game in played.rounds:
        commands = game.commands.decode().splitlines()
        lines += ["", f"State {game.state_checksum}, frames {sha256_hex(game.frames)[:16]}"]
        lines += [
            f"{event.tick:3} {commands[event.tick]:26} {RULES.display.describe(event, NAMES)}"
            for event in game.events
        ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    FILE.write_text(playthrough(), encoding="utf-8")
