"""What a preview and a review say of a season's knockouts."""

from collections.abc import Iterator

from narrative.dossier import Party
from narrative.facts.kinds import KNOCKOUTS
from narrative.facts.season import SeasonFacts
from narrative.words import some, spelt
from narrative.writer.plan import Line, name


def knockouts_so_far(season: SeasonFacts, team: Party) -> Line:
    played = season.matches_of(team)
    if len(played) < 2 or not (count := season.fact(team, KNOCKOUTS, played).value):
        return ()
    return [
        f"{name(team)} have won {some(count, 'bout')} by knockout this season.",
        f"So far this season {name(team)} have scored {some(count, 'knockout')}.",
    ]


def most_knockouts(season: SeasonFacts) -> Iterator[Line]:
    counts = {
        team: season.fact(team, KNOCKOUTS, season.matches_of(team)).value for team in season.season.teams
    }
    best, *equals = (team for team, count in counts.items() if count == max(counts.values()))
    if counts[best] and not equals:
        yield [f"{name(best)} had the most wins by knockout this season, {spelt(counts[best])}."]
