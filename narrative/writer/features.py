"""Articles that look beyond one result: a preview, a matchweek's round-up and a season's review."""

from collections.abc import Sequence

from engine.sport import REGULATION
from narrative.beat import Beat
from narrative.dossier import LEAGUE_STAGE, Party, Table
from narrative.facts import FactSheet, character
from narrative.facts.match import MatchFacts
from narrative.facts.season import SeasonFacts, is_alone, is_in, standing
from narrative.words import figure, nth, occasion, pair, some, spelt
from narrative.writer import storylines
from narrative.writer.plan import Line, Plan, name, whose
from narrative.writer.season_lines import SHORTEST_RUN, form_line, lead_line, place_line, place_of
from narrative.writer.view import View

_RESULTS_A_PARAGRAPH = 4
_MOST_RUNS = 2
_CLEAR_RATING_GAP = 20


def plan_preview(sheet: FactSheet, match: MatchFacts) -> Plan:
    season, (a, b) = sheet.season, (name(team) for team in match.teams)
    when, table = f"in {occasion(match.meeting)}", sheet.season.season.table_before
    plain = [f"{a} face {b} {when}", f"{a} meet {b} {when}", f"{a} take on {b} {when}"]
    opening = [[f"{a} play {b} {when}.", f"{a} and {b} meet {when}.", f"{b} take on {a} {when}."]]
    if table and all(is_in(table, team) for team in match.teams):
        verb = "are" if match.meeting.stage == LEAGUE_STAGE else "finished"
        first, second = (
            f"{name(team)} {verb} {place_of(table, team)} on {some(standing(table, team).points, 'point')}"
            for team in match.teams
        )
        opening.append([f"{first}, while {second}.", f"{first}, and {second}."])
    form = [
        line
        for team in match.teams
        for line in (_run_line(season, team) or form_line(season, team), _last_time_out(sheet, match, team))
    ]
    return Plan(plain, [opening, form, [_last_meeting(sheet, match), _ratings(season, match)]])


def _last_time_out(sheet: FactSheet, match: MatchFacts, team: Party) -> Line:
    last = sheet.season.matches_of(team)[-1:]
    if not last or last[0].has(match.rival_of(team)) or last[0].outcome.decided_by != REGULATION:
        return ()
    return [f"{_result_from(last[0], team)} last time out.", f"Last time out, {_result_from(last[0], team)}."]


def _last_meeting(sheet: FactSheet, match: MatchFacts) -> Line:
    last = [each for each in sheet.season.matches if all(map(each.has, match.teams))][-1:]
    if not last or last[0].outcome.decided_by != REGULATION:
        return ()
    told = _result_from(last[0], last[0].winner or match.meeting.a)
    return [f"{told} when they last met.", f"In their last meeting, {told}."]


def _result_from(match: MatchFacts, team: Party) -> str:
    own, theirs = match.seen_by(team, match.outcome.score)
    rival, score = name(match.rival_of(team)), pair(max(own, theirs), min(own, theirs))
    told = {
        "won": f"beat {rival} {score}",
        "lost": f"lost {score} to {rival}",
        "drew": f"drew {score} with {rival}",
    }
    return f"{name(team)} {told[match.result_for(team)]}"


def _ratings(season: SeasonFacts, match: MatchFacts) -> Line:
    if any(team.id not in season.season.ratings for team in match.teams):
        return ()
    weaker, stronger = sorted(match.teams, key=season.rating)
    gap = season.rating(stronger) - season.rating(weaker)
    if gap < _CLEAR_RATING_GAP:
        return ()
    above = f"rated {gap} points above {name(weaker)}"
    return [
        f"{name(stronger)} start as favourites, and are {above}.",
        f"{name(stronger)} are {above}.",
        f"{name(weaker)} are the underdogs on rating.",
    ]


def _run_line(season: SeasonFacts, team: Party) -> Line:
    for result in ("won", "lost"):
        if (length := len(season.run(team, [result]))) >= SHORTEST_RUN:  # type: ignore[list-item]
            return [
                f"{name(team)} have {result} {spelt(length)} in a row.",
                f"{name(team)} have {result} their last {spelt(length)} matches.",
            ]
    return ()


def plan_roundup(sheet: FactSheet) -> Plan:
    if sheet.season.season.table_after is None:
        return _results_alone(sheet)
    season, table, week = sheet.season, sheet.table(), sheet.week
    leader = season.team(min(table.rows, key=lambda row: row.rank).team_id)
    results = [_result_line(View(sheet, match)) for match in sheet.in_view]
    top = f"{name(leader)} are {place_of(table, leader)} after week {week}"
    qualified = [team for team in season.season.teams if season.has_just_qualified(team)]
    headline = [top]
    before = season.season.table_before
    if qualified:
        headline = [f"{name(qualified[0])} clinch a playoff place after week {week}"]
    elif is_alone(table, standing(table, leader)) and before and is_in(before, leader):
        went = "stay" if standing(before, leader).rank == 1 else "go"
        headline = [f"{name(leader)} {went} top after week {week}"]
    runs = sorted(
        season.season.teams, key=lambda team: -max(len(season.run(team, [each])) for each in ("won", "lost"))
    )  # type: ignore[list-item]
    paragraphs = [
        [
            place_line(season, table, leader),
            lead_line(sheet, table, leader),
            *([f"{name(team)} clinched a playoff place."] for team in qualified),
        ],
        *(
            results[start : start + _RESULTS_A_PARAGRAPH]
            for start in range(0, len(results), _RESULTS_A_PARAGRAPH)
        ),
        [
            _biggest_win(sheet.in_view, "week"),
            *(place_line(season, table, team) for team in _climber(season, table, leader)),
        ],
        [_run_line(season, team) for team in runs[:_MOST_RUNS]],
    ]
    return Plan(headline, paragraphs, plain_headline=[top])


def _results_alone(sheet: FactSheet) -> Plan:
    """After a ruling, the week's published table no longer includes them."""
    views = [View(sheet, match) for match in sheet.in_view]
    headline = [wording for view in views for wording in storylines.result(view).headline]
    results = [_result_line(view) for view in views]
    return Plan(headline, [results], plain_headline=[each.rstrip(".") for line in results for each in line])


def _result_line(view: View) -> Line:
    """In a round-up the week goes without saying."""
    match = view.match
    meets_twice = sum(all(map(each.has, match.teams)) for each in view.sheet.in_view) > 1
    story = storylines.result(view)
    if meets_twice or match.meeting.stage != LEAGUE_STAGE:
        return story.lead
    wordings = [wording.replace(view.when, "") for wording in story.lead]
    if story.key == "result" and character.margin_is("rout", *view.points):
        wordings = [
            f"{view.names[0]} {verb} {view.names[1]} {view.score}."
            for verb in ("routed", "crushed", "overwhelmed")
        ]
    return wordings


def _climber(season: SeasonFacts, table: Table, leader: Party) -> list[Party]:
    before = season.season.table_before
    teams = [
        team
        for team in season.season.teams
        if before and team != leader and is_in(before, team) and is_in(table, team)
    ]
    gains = {team: standing(before, team).rank - standing(table, team).rank for team in teams if before}
    return [team for team in sorted(gains, key=lambda team: -gains[team])[:1] if gains[team] > 0]


def _biggest_win(matches: Sequence[MatchFacts], period: str, *, narrowest: bool = False) -> Line:
    wins = [match for match in matches if match.winner and character.was_played_out(match)]
    margins = [abs(match.outcome.score.A - match.outcome.score.B) for match in wins]
    mark = (min if narrowest else max)(margins, default=0)
    if len(wins) < 2 or margins.count(mark) > 1 or not mark:
        return ()
    match = wins[margins.index(mark)]
    winner = match.winner or match.meeting.a
    score, when = (
        pair(*match.seen_by(winner, match.outcome.score)),
        f" in {occasion(match.meeting)}" * (period == "season"),
    )
    return [
        f"{whose(winner)} {score} win over {name(match.rival_of(winner))}{when} was the {'narrowest' if narrowest else 'biggest'} of the {period}."
    ]


def plan_review(sheet: FactSheet, beat: Beat) -> Plan:
    season = sheet.season
    # After a ruling, the published table may no longer hold.
    table = season.season.table_after or Table(season.season.league_weeks, ())
    champion = season.team(season.season.champion_id or 0)
    playoffs = [match for match in season.matches if match.meeting.stage not in (LEAGUE_STAGE, "tiebreak")]
    ranked = [season.team(row.team_id) for row in sorted(table.rows, key=lambda row: row.rank)]
    finishes = [
        [f"{name(team)} finished {place_of(table, team)} on {some(standing(table, team).points, 'point')}."]
        for team in dict.fromkeys([*ranked[:2], champion, *ranked[-1:]])
        if is_in(table, team)
    ]
    leaders = [_leader(sheet, list(season.season.teams), "points", "scored {most} points")]
    robots = [party for party in sheet.parties if party.kind == "robot"]
    leaders += [_leader(sheet, robots, key, wording) for key, wording in beat.honours.items()]
    paragraphs = [
        [
            [f"{name(champion)} are the champions."],
            *(storylines.result(View(sheet, match)).lead for match in reversed(playoffs)),
        ],
        [*finishes[:1], form_line(season, ranked[0] if ranked else champion), *finishes[1:]],
        [
            _biggest_win(season.matches, "season"),
            _biggest_win(season.matches, "season", narrowest=True),
            leaders[0],
        ],
        leaders[1:],
    ]
    headline = [f"{name(champion)} take the title"]
    if (
        is_in(table, champion)
        and (rank := standing(table, champion).rank) > 1
        and is_alone(table, standing(table, champion))
    ):
        headline = [f"{name(champion)} finish {nth(rank)} and take the title"]
    return Plan(headline, paragraphs, ("title",))


def _leader(sheet: FactSheet, field: Sequence[Party], key: str, wording: str) -> Line:
    season = sheet.season
    values = {
        party: (
            season.fact(party, key, season.matches_of(party))
            if party.kind == "team"
            else sheet.total(party, key, "season")
        ).value
        for party in field
    }
    best = [party for party, value in values.items() if value == max(values.values())]
    if not best or not values[best[0]]:
        return ()
    who = name(best[0])
    if (
        best[0].kind == "robot"
        and sum(each.name.casefold() == best[0].name.casefold() for each in sheet.parties) == 1
    ):
        who = f"{whose(season.team(best[0].team_id))} {who}"
    most = "the most" if len(best) == 1 else "the joint most"
    return [f"{who} {wording.format(most=most)} this season, {figure(values[best[0]])}."]
