"""What a preview and a review say of the health kept over a season."""

from collections.abc import Iterator

from engine.sport import REGULATION
from narrative.dossier import Party
from narrative.facts import character
from narrative.facts.kinds import POINTS
from narrative.facts.season import SeasonFacts
from narrative.words import figure
from narrative.writer.plan import Line, name


def health_so_far(season: SeasonFacts, team: Party) -> Line:
    played = season.matches_of(team)
    if len(played) < 2 or any(each.outcome.decided_by != REGULATION for each in played):
        return ()
    kept = figure(season.fact(team, POINTS, played).value)
    return [
        f"This season {name(team)} have kept {kept} health.",
        f"{name(team)} have retained {kept} health so far.",
    ]


def most_health(season: SeasonFacts) -> Iterator[Line]:
    """Unless some of it was given for a forfeit or by a ruling."""
    kept = {team: season.fact(team, POINTS, season.matches_of(team)).value for team in season.season.teams}
    best, *equals = (team for team, total in kept.items() if total == max(kept.values()))
    if not equals and all(map(character.was_played_out, season.matches_of(best))):
        yield [f"{name(best)} kept the most health this season, {figure(kept[best])}."]
