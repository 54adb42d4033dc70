"""A finished season: the playoffs, the table, its extremes and its best robots."""

from collections.abc import Iterator, Sequence

from narrative.beat import Beat
from narrative.dossier import LEAGUE_STAGE, Party, Table
from narrative.facts import FactSheet
from narrative.facts.season import SeasonFacts, is_in, standing
from narrative.words import figure, spelt
from narrative.writer.features.margins import extreme_win, win_was
from narrative.writer.plan import Line, Plan, name, whose
from narrative.writer.results import result
from narrative.writer.season_storylines import SHORTEST_RUN
from narrative.writer.standings import league_record, on_points, place_of, ranked
from narrative.writer.view import View

_MOST_PLACES = 8


def plan_review(sheet: FactSheet, beat: Beat) -> Plan:
    season = sheet.season
    # After a ruling, the published table may no longer hold.
    table = season.season.table_after or Table(season.season.league_weeks, ())
    champion = season.team(season.season.champion_id or 0)
    playoffs = [match for match in season.matches if match.meeting.stage not in (LEAGUE_STAGE, "tiebreak")]
    headline = plain = [f"{name(champion)} take the title"]
    if is_in(table, champion) and standing(table, champion).rank > 1:
        headline = [f"{name(champion)} finish {place_of(table, champion)} and take the title"]
    extremes = [
        (extreme_win(season.matches, max), "biggest"),
        (extreme_win(season.matches, min), "narrowest"),
    ]
    robots = [total.party for total in sheet.dossier.totals if total.party.kind == "robot"]
    paragraphs = [
        [_playoff(View(sheet, match), beat) for match in reversed(playoffs)],
        list(_finishes(season, table, champion)),
        [
            *beat.season_leaders(season),
            *(win_was(View(sheet, match), f"{word} of the season") for match, word in extremes if match),
        ],
        [_leader(sheet, robots, key, verb) for key, verb in beat.honours.items()],
    ]
    lead = [f"{name(champion)} are the champions."]
    return Plan(headline, lead, paragraphs, ("title",), plain)


def _playoff(view: View, beat: Beat) -> Line:
    match, (w, x) = view.match, view.names
    if match.meeting.stage != "final" or match.winner is None or not view.is_regular:
        return result(view, beat).lead
    run = len(view.sheet.season.run(view.loser, ["won"], before=match))
    ending = f" to end their run of {spelt(run)} straight wins" if run >= SHORTEST_RUN else ""
    return [f"In the final, {w} beat {x} {view.score}{ending}."]


def _finishes(season: SeasonFacts, table: Table, champion: Party) -> Iterator[Line]:
    teams, cut = ranked(season, table), min(season.season.playoff_places, _MOST_PLACES)

    def finish(team: Party) -> str:
        return f"finished {place_of(table, team)}{on_points(table, team)}"

    in_full = [team for team in teams if team in (teams[0], champion, teams[-1])]
    briefly = [team for team in teams[: cut + 1] if team not in in_full]
    for team in teams:
        if team in in_full and (record := league_record(season, team)):
            yield [
                f"{name(team)} {record} and {finish(team)}.",
                f"{name(team)} {finish(team)}, and {record}.",
            ]
        elif team in briefly[::2]:
            two = briefly[briefly.index(team) :][:2]
            yield [", while ".join(f"{name(each)} {finish(each)}" for each in two) + "."]
        elif team in in_full:
            yield [f"{name(team)} {finish(team)}."]


def _leader(sheet: FactSheet, robots: Sequence[Party], key: str, verb: str) -> Line:
    values = {robot: sheet.total(robot, key, "season").value for robot in robots}
    most = max(values.values(), default=0)
    if not most:
        return ()
    best, *equals = (robot for robot, value in values.items() if value == most)
    who, noun = name(best), sheet.vocabulary.nouns_for[key]
    # A name that is shared comes with its team's already.
    if not sheet.shares_its_name(best):
        who = f"{whose(sheet.season.team(best.team_id))} {who}"
    if equals:
        return [f"{who} {verb} the joint most {noun} this season, {figure(most)}."]
    return [
        f"{who} {verb} the most {noun} this season, {figure(most)}.",
        f"{who} {verb} {figure(most)} {noun} this season, more than any other {sheet.terms.robot}.",
        f"No {sheet.terms.robot} {verb} more {noun} this season than {who}, with {figure(most)}.",
    ]
