"""Golden matches: each pins one version of the physics and of the pilots.

`python -m tests.engine.torqestra.golden` adds those of the current versions. It never rewrites one.
"""

import base64
import json
import zlib
from dataclasses import asdict

from engine.canonical import sha256_hex
from engine.sport import MatchSetup
from tests.engine.support import DATA, FOUNDING, edited, random_setup, sample, sample_setup, team_file

FOLDER = DATA / "golden"
NOTABLE = ("tactics_changed", "component_destroyed", "overheat_started", "disable", "round_end", "match_end")


def setups():
    changes = {
        "robots.0.tactics.trailing": {"zone": "centre"},
        "robots.1.tactics.rounds": {"3": {"aim": "weapon"}},
    }
    adaptive = FOUNDING.read_team(edited(team_file("foundry-three"), changes))
    hornets = sample("harbour-hornets")
    return {
        "samples": sample_setup(),
        "changing-tactics": MatchSetup(adaptive, hornets),
        "seeded-draw": MatchSetup(hornets, hornets, playoff=True, seed="7", match_id=3),
        "random-3": random_setup(3),
        "random-8": random_setup(8),
    }


def summary(played):
    """The playthrough is there so that a failure says what changed."""
    return {
        "checksum": played.checksum,
        "frames": [sha256_hex(each.frames) for each in played.rounds],
        "playthrough": [
            f"{each.number}:{event.tick} {event.type} {event.actor} {event.target} {event.cause}"
            for each in played.rounds
            for event in each.events
            if event.type in NOTABLE
        ],
    }


def load(path):
    golden = json.loads(path.read_text())
    teams = {side: FOUNDING.read_team(golden["setup"][side]) for side in ("a", "b")}
    commands = [zlib.decompress(base64.b64decode(text)) for text in golden["commands"]]
    return MatchSetup(**{**golden["setup"], **teams}), golden["identity"], commands, golden["summary"]


def add_missing():
    for name, setup in setups().items():
        played = FOUNDING.play(setup, frames=True)
        path = FOLDER / "physics-{physics_version}-pilots-{pilot_version}-{0}.json".format(
            name, **played.identity
        )
        commands = [base64.b64encode(zlib.compress(each.commands, 9)).decode() for each in played.rounds]
        golden = {"summary": summary(played), "setup": asdict(setup), "identity": played.identity}
        if not path.exists():
            path.write_text(json.dumps({**golden, "commands": commands}, indent=1) + "\n")


if __name__ == "__main__":
    add_missing()
