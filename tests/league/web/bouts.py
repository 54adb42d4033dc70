"""CFL bouts of each kind, set in the past so that the next sweep plays them. Their dice never change."""

from datetime import UTC, datetime
from unittest.mock import patch

from league.designs.services import enter_and_approve
from league.seasons import seeds
from league.seasons.services.lineups import Pick, submit_lineup
from league.standings.services import create_season
from league.teams.services import register_robot, register_team
from tests.engine.cfl.support import sheet
from tests.league.designs.support import frozen, picture

MARKUP = "<img src=x onerror=alert(1)>"
NOTES = f"Go <b>low</b> & early.\n{MARKUP}"
DESCRIPTION = "It has a <script>alert(1)</script> sticker."
_BEFORE = datetime(2024, 1, 1, tzinfo=UTC)

# Each robot's name, stat sheet and strategy, the home side first.
KNOCKOUT = (
    ("Mangle", sheet("7/6/1/9/7", "disc"), {"aim": "wheels", "stance": "press", "notes": NOTES}),
    (MARKUP, sheet("4/4/1/0/3", wheels=4, exposed_wheels=True), {"stance": "press"}),
)
DECISION = (
    ("Spatula", sheet("7/6/1/4/12", "flipper", guard=1, guard_kind="wedge"), {}),
    ("Forks", sheet("5/5/2/3/14", "lifter", drive="walker"), {"stance": "wait"}),
)
MULTIBOT = (
    ("Triplets", sheet("3/3/1/8/3", "pneumatic_spike", parts=3), {}),
    ("Reaper", sheet("7/6/1/10/6", "claw"), {"stance": "press"}),
)


def schedule(*bouts):
    """Their IDs are 1, 2 and so on. Each is a season of its own."""
    ruleset = frozen("cfl")
    terms = {"first_date": "2024-01-14", "division": "middle", "legs": 1, "playoff_size": 1, "coaches": False}
    for number, bout in enumerate(bouts, 1):
        teams = [register_team(f"{name} {number}", fictional=True) for name in ("Reds", "Blues")]
        with patch.object(seeds, "new_secret", lambda: "5" * 64):
            fixture = create_season(f"Card {number}", ruleset, teams, terms, as_of=_BEFORE).fixtures.get()
        for team, (name, build, strategy) in zip((fixture.team_a, fixture.team_b), bout, strict=True):
            robot = register_robot(team, name, ruleset)
            enter_and_approve(robot, ruleset, build, DESCRIPTION, picture())
            submit_lineup(fixture, team, [Pick(robot, build, strategy)], as_of=_BEFORE)
