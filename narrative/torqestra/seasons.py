"""What a preview and a review say of the points scored over a season."""

from collections.abc import Iterator

from engine.sport import REGULATION
from narrative.dossier import Party
from narrative.facts.kinds import CONCEDED, POINTS
from narrative.facts.season import SeasonFacts
from narrative.words import figure
from narrative.writer.plan import Line, name


def scoring(season: SeasonFacts, team: Party) -> Line:
    played = season.matches_of(team)
    if len(played) < 2 or any(each.outcome.decided_by != REGULATION for each in played):
        return ()
    scored, conceded = (figure(season.fact(team, key, played).value) for key in (POINTS, CONCEDED))
    return [
        f"This season {name(team)} have scored {scored} points and conceded {conceded}.",
        f"So far {name(team)} have conceded {conceded} points while scoring {scored}.",
    ]


def attack_and_defence(season: SeasonFacts) -> Iterator[Line]:
    teams = season.season.teams
    for key, pick, wording in ((POINTS, max, "scored the most"), (CONCEDED, min, "conceded the fewest")):
        values = [season.fact(team, key, season.matches_of(team)).value for team in teams]
        if values.count(best := pick(values)) == 1:
            yield [f"{name(teams[values.index(best)])} {wording} points this season, {figure(best)}."]
