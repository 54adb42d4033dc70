"""Dossiers for the writer's tests: matches that are really played, and made-up seasons to set them in."""

from dataclasses import replace
from functools import cache

from engine.sport import REGULATION, MatchSetup, Outcome, Score
from narrative import press
from narrative.dossier import Dossier, Kind, Meeting, Play, Season, Standing, Table, robot, team
from narrative.registry import beat_of
from narrative.writer.reports import stories_of
from narrative.writer.view import View
from tests.engine.support import FOUNDING, SPORT, random_setup, random_team

TEAMS = ("Ash Owls", "Elm Foxes")
ROBOTS = ("Bolt", "Nut", "Cog", "Rivet", "Spanner", "Gasket")
ASH, ELM, FIR, OAK = (team(number, name) for number, name in enumerate((*TEAMS, "Fir Hares", "Oak Works"), 1))


@cache
def played(seed, *, playoff=False):
    """Two random teams."""
    return FOUNDING.play(replace(random_setup(seed), playoff=playoff, seed="draw"))


def spliced(*seeds):
    """A round from each of these matches. Without a coach's changes, a match is one round three times."""
    rounds = [played(seed).rounds[at] for at, seed in enumerate(seeds)]
    score = Score(*map(sum, zip(*(each.score for each in rounds), strict=True)))
    outcome = Outcome(score, "AB"[score.B > score.A], REGULATION)
    *events, end = rounds[-1].events
    end = end._replace(after={"score": score._asdict(), "winner": outcome.winner})
    rounds[-1] = replace(rounds[-1], events=[*events, end])
    return replace(played(seeds[-1]), rounds=rounds, outcome=outcome)


@cache
def against_itself(seed):
    """In a playoff, where nothing but the seeded draw can separate them."""
    return FOUNDING.play(MatchSetup(random_team(seed), random_team(seed), playoff=True, seed="draw"))


MATCHES = {
    "three rounds of 69–32": lambda: played(0),
    "overheated losers": lambda: played(10),
    "fewer disables": lambda: played(13),
    "a launcher behind a team-mate": lambda: played(25),
    "behind until the last blow": lambda: played(32),
    "a lost first round": lambda: spliced(13, 0, 0),
    "one big round and two lost": lambda: spliced(25, 13, 13),
    "level": lambda: played(62),
    "level in a playoff": lambda: played(62, playoff=True),
    "twins in a playoff": lambda: against_itself(2),
}


def report_of(match, teams=TEAMS, robots=ROBOTS):
    a, b = team(1, teams[0]), team(2, teams[1])
    slots = [(side, slot) for side in "AB" for slot in (1, 2, 3)]
    lineups = {
        f"{side}{slot}": robot(number, name, 1 + (side == "B"))
        for number, ((side, slot), name) in enumerate(zip(slots, robots, strict=True), 1)
    }
    play = Play(FOUNDING, lineups, [each.events for each in match.rounds])
    return Dossier(Kind.REPORT, SPORT.key, meeting=Meeting(100, a, b, match.outcome), play=play)


def meeting(a, b, score=(30, 10), *, week=1, winner="A", decided_by=REGULATION, stage="league"):
    return Meeting(10 * week + a.id, a, b, Outcome(Score(*score), winner, decided_by), stage, week)


def table(week, points):
    """Of teams and their league points, from the top."""
    rows = [
        Standing(each.id, rank, week, 0, 0, 0, 0, 0, total)
        for rank, (each, total) in enumerate(points.items(), 1)
    ]
    return Table(week, rows)


def season(meetings, **more):
    """Four teams play six matches each for two playoff places."""
    return replace(Season(1, "Season 1", (ASH, ELM, FIR, OAK), 6, 6, 2, 3, meetings), **more)


def in_season(dossier, earlier=(), *, week=5, stage="league", **more):
    latest = replace(dossier.meeting, stage=stage, week=week)
    teams = (latest.a, latest.b, FIR, OAK)
    return replace(dossier, meeting=latest, season=season([*earlier, latest], teams=teams, **more))


def storylines_of(dossier):
    sheet = press.fact_sheet(dossier)
    of_the_match, of_the_season = stories_of(View(sheet, sheet.focus), beat_of(dossier.sport))
    return {story.key for story in (*of_the_match, *of_the_season)}


def written(dossier):
    return press.write(press.fact_sheet(dossier))
