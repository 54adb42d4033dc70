"""A matchweek: its results, the most interesting first, and what they did to the table."""

from collections.abc import Iterator

from engine.errors import Refused
from narrative.beat import Beat
from narrative.dossier import Table
from narrative.facts import FactSheet
from narrative.facts.match import MatchFacts
from narrative.facts.season import SeasonFacts
from narrative.words import spelt
from narrative.writer import standings
from narrative.writer.features.margins import extreme_win, win_was
from narrative.writer.plan import Line, Plan, Story, name, whose
from narrative.writer.results import result
from narrative.writer.season_storylines import SHORTEST_RUN
from narrative.writer.storylines import rating_gap_overcome
from narrative.writer.view import View

_RESULTS_A_PARAGRAPH = 4
_MOST_RUNS = 2


def plan_roundup(sheet: FactSheet, beat: Beat) -> Plan:
    season, biggest = sheet.season, extreme_win(sheet.in_view, max)
    stories = [_story_of(sheet, beat, match, is_biggest=match is biggest) for match in sheet.in_view]
    stories.sort(key=lambda story: -story.interest)
    # After a ruling, the week's published table no longer includes its results.
    table = season.season.table_after
    of_the_table = list(_table_stories(season, table)) if table else []
    angles = [*stories[:1], *of_the_table]
    if not angles:
        raise Refused("none of the week's results stands, so there is nothing to round up")
    top = max(angles, key=lambda story: story.interest)
    leads = [story.lead for story in stories if story is not top]
    results = [
        leads[at : at + _RESULTS_A_PARAGRAPH] for at in range(0, len(leads) or 1, _RESULTS_A_PARAGRAPH)
    ]
    places = [story.lead for story in of_the_table if story is not top]
    places += _further_down(season, table) if table else ()
    paragraphs = [places, *results] if top in of_the_table else [*results, places]
    plain = [each.removesuffix(".") for story in angles for each in story.lead]
    return Plan(top.headline, top.lead, [*paragraphs, [_runs(season)]], plain_headline=plain)


def _story_of(sheet: FactSheet, beat: Beat, match: MatchFacts, *, is_biggest: bool) -> Story:
    view, week = View(sheet, match, dated=False), f" in week {sheet.week}"
    story, (w, x), score = result(view, beat), view.names, view.score
    if match.winner and view.is_regular:
        ended = len(sheet.season.run(view.loser, ["won"], before=match))
        if ended >= SHORTEST_RUN:
            headline = [f"{w} end {whose(view.loser)} run of {spelt(ended)} wins"]
            lead = [
                f"{w} ended {whose(view.loser)} run of {spelt(ended)} straight wins, beating them {score}."
            ]
            return Story("streak", 30 + 6 * ended, headline, lead)
        if gap := rating_gap_overcome(view):
            lead = [
                f"{w} stunned {x} {score}.",
                f"{w} were rated {gap} points below {x}, but beat them {score}.",
                f"{w} pulled off a shock {view.win_over(x)}.",
            ]
            story = Story("upset", 45 + gap / 4, [f"{w} stun {x}", f"{w} upset {x}"], lead)
        elif is_biggest:
            story = story._replace(interest=25 + 40 * view.share, lead=win_was(view, "biggest of the week"))
    return story._replace(headline=[f"{each}{week}" for each in story.headline])


def _table_stories(season: SeasonFacts, table: Table) -> Iterator[Story]:
    after, teams = f"after week {table.week}", standings.ranked(season, table)
    leader, gap = teams[0], standings.gap_at_the_top(season, table, teams[0])
    gained, place = standings.places_gained(season, table, leader), standings.place_of(table, leader)
    verb = "are" if gained is None else "go" if gained else "stay"
    if is_over := season.is_complete(table):
        verb = "finish"
    lead = standings.place_and_gap(season, table, leader, gap)
    interest = 85 if is_over else 30 if verb == "stay" else 80
    yield Story("table", interest, [f"{name(leader)} {verb} {place} {after}"], lead)
    for team in filter(season.has_just_qualified, teams):
        lead = standings.sentences(
            team, ["clinched a playoff place", "are certain of a place in the playoffs"]
        )
        yield Story("qualification_clinched", 72, [f"{name(team)} clinch a playoff place {after}"], lead)


def _further_down(season: SeasonFacts, table: Table) -> Iterator[Line]:
    """The biggest climb, and the race for the last playoff place once half the season has gone."""
    teams, cut = standings.ranked(season, table), season.season.playoff_places
    is_a_race = 1 < cut < len(teams) and 2 * table.week > season.season.league_weeks
    in_the_race = teams[cut - 1 : cut + 1] if is_a_race else []
    if in_the_race:
        gap = standings.gap_between(season, table, *in_the_race)
        yield standings.place_and_gap(season, table, in_the_race[0], gap)
    gains = {
        team: standings.places_gained(season, table, team) or 0
        for team in teams[1:]
        if team not in in_the_race[:1]
    }
    for team in sorted(gains, key=lambda team: -gains[team])[:1]:
        if gains[team] > 0:
            yield standings.sentences(team, standings.places(season, table, team))
    if len(teams) > 2 and teams[-1] not in in_the_race:
        yield standings.sentences(teams[-1], standings.places(season, table, teams[-1]))


def _runs(season: SeasonFacts) -> Line:
    teams = sorted(season.season.teams, key=lambda team: -standings.current_run(season, team)[0])
    runs = [(name(team), run) for team in teams[:_MOST_RUNS] if (run := standings.run(season, team))]
    told = [f"{who} {run[at]}" for at, (who, run) in enumerate(runs)]
    return [f"{', and '.join(told)}."] if told else ()
