"""What a result means beyond its match: runs, records, milestones, qualification and the table."""

from collections.abc import Iterator

from narrative.dossier import LEAGUE_STAGE, Party, Table
from narrative.facts import FactSheet, character
from narrative.facts.season import SeasonFacts, is_alone, is_in, standing
from narrative.words import figure, nth, some, spelt
from narrative.writer.plan import Line, Story, name, whose
from narrative.writer.storylines import Storyline, won_in_regulation
from narrative.writer.view import View

SHORTEST_RUN = 3
# Early in a league's life nearly every match sets some record.
_MATCHES_BEFORE_RECORDS = 12
_MILESTONES = (10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000)
_RECORDS_OF_RESULTS = {
    "score": "the highest score",
    "margin": "the widest winning margin",
    "streak": "wins in a row",
}
_NEXT_STAGE = {"quarterfinal": "semifinal", "semifinal": "final"}


def streak(view: View) -> Iterator[Story]:
    season = view.sheet.season_facts
    if season is None or not won_in_regulation(view):
        return
    (w, x), score = view.names, view.score
    wins, defeats = len(season.run(view.winner, ["won"])), len(season.run(view.loser, ["lost"]))
    ended = len(season.run(view.loser, ["won"], before=view.match))
    drought = len(season.run(view.winner, ["lost"], before=view.match))
    if ended >= SHORTEST_RUN:
        run = f"ended {whose(view.loser)} run of {spelt(ended)} straight wins"
        lead = [f"{w} {run} with {view.a_score} victory{view.when}."]
        yield Story(
            "streak",
            40 + 5 * ended,
            [f"{w} end {whose(view.loser)} run of {spelt(ended)} wins"],
            lead,
            [f"{w} {run}."],
        )
    if drought >= SHORTEST_RUN:
        run = f"ended a run of {spelt(drought)} straight defeats"
        lead = [f"{w} {run} by beating {x} {score}{view.when}."]
        yield Story(
            "streak", 30 + 5 * drought, [f"{w} end a run of {spelt(drought)} defeats"], lead, [f"{w} {run}."]
        )
    if wins >= SHORTEST_RUN:
        headline = [f"{w} make it {spelt(wins)} wins in a row", f"{w} claim a {nth(wins)} straight win"]
        lead = [
            f"{w} made it {spelt(wins)} wins in a row, beating {x} {score}{view.when}.",
            f"{w} beat {x} {score}{view.when} to record their {nth(wins)} straight win.",
        ]
        detail = [
            f"{w} have now won {spelt(wins)} in a row.",
            f"{w} have won their last {spelt(wins)} matches.",
        ]
        # A run is news at round numbers, and not again every week.
        yield Story(
            "streak", 25 + 4 * wins if wins in (3, 5) or wins % 5 == 0 else 20, headline, lead, detail
        )
    if defeats >= SHORTEST_RUN:
        detail = [
            f"{x} have lost {spelt(defeats)} in a row.",
            f"{x} have lost their last {spelt(defeats)} matches.",
        ]
        lead = [f"{x} slipped to their {nth(defeats)} straight defeat, losing {score} to {w}{view.when}."]
        yield Story(
            "streak",
            25 + 3 * defeats if defeats % 5 == 0 else 12,
            [f"{x} lose {spelt(defeats)} in a row"],
            lead,
            detail,
        )


def record(view: View) -> Iterator[Story]:
    season = view.sheet.season_facts
    for held in view.sheet.dossier.records if season and won_in_regulation(view) else ():
        if (
            season
            and season.matches[0].meeting.id <= held.previous_match_id
            and len(season.matches) <= _MATCHES_BEFORE_RECORDS
        ):
            return
        what = (
            _RECORDS_OF_RESULTS.get(held.measure)
            or f"{view.sheet.vocabulary.nouns_for.get(held.measure, held.measure)} in a match"
        )
        holder = name(held.holder)
        sets = "sets" if held.holder.kind == "robot" else "set"
        detail = [
            f"{holder} set a league record for {what} with {figure(held.value)}, beating the old mark of {figure(held.previous_value)}."
        ]
        yield Story(
            "record",
            60 if held.holder.kind == "robot" else 52,
            [f"{holder} {sets} a league record for {what}"],
            (),
            detail,
        )


def milestone(view: View) -> Iterator[Story]:
    if not won_in_regulation(view):
        return
    for total in view.sheet.dossier.totals:
        party = total.party
        measures = view.sheet.vocabulary.milestones if party.kind == "robot" else {"wins": _MILESTONES[0]}
        for key, least in measures.items():
            added = party == view.winner if key == "wins" else view.match.value(party, key)
            value = round(total.values.get(key, 0), 6)
            for mark in (
                each for each in _MILESTONES if each >= least and round(value - added, 6) < each <= value
            ):
                what, reaches = (
                    f"{figure(mark)} career {view.sheet.vocabulary.nouns_for.get(key, key)}",
                    "reaches" if party.kind == "robot" else "reach",
                )
                detail = [f"{name(party)} {'reached' if value == mark else 'passed'} {what}."]
                yield Story(
                    "milestone", 20 if mark == least else 38, [f"{name(party)} {reaches} {what}"], (), detail
                )


def qualification(view: View) -> Iterator[Story]:
    season = view.sheet.season_facts
    for team in view.match.teams if season and view.match.meeting.stage == LEAGUE_STAGE else ():
        if season and season.has_just_qualified(team):
            headline = [
                f"{name(team)} clinch a playoff place",
                f"{name(team)} book their place in the playoffs",
            ]
            detail = [
                f"{name(team)} clinched a playoff place.",
                f"{name(team)} are now certain of a place in the playoffs.",
            ]
            lead = [
                f"{name(team)} beat {name(view.loser)} {view.score}{view.when} and booked their place in the playoffs."
            ]
            by_winning = won_in_regulation(view) and team == view.winner
            yield Story(
                "qualification_clinched",
                72 if by_winning else 10,
                headline,
                lead if by_winning else (),
                detail,
            )


def knockout_stage(view: View) -> Iterator[Story]:
    season, stage = view.sheet.season_facts, str(view.match.meeting.stage)
    if season is None or view.match.meeting.void or view.match.winner is None:
        return
    (w, x), on_the_floor = view.names, won_in_regulation(view)
    if stage in _NEXT_STAGE:
        onward = f"the {_NEXT_STAGE[stage]}"
        lead = [
            f"{w} beat {x} {view.score} to reach {onward}.",
            f"{w} are through to {onward}, with {view.a_score} win over {x}.",
        ]
        yield Story(
            "playoff",
            86,
            [f"{w} reach {onward}", f"{w} book their place in {onward}"],
            lead * on_the_floor,
            [f"{w} go through to {onward}."],
        )
    elif stage == "final" and season.season.champion_id == view.winner.id:
        lead = [f"{w} beat {x} {view.score} in the final to take the title."]
        yield Story(
            "title",
            95,
            [f"{w} are the champions", f"{w} lift the title"],
            lead * on_the_floor,
            [f"{w} are the champions."],
        )


OF_THE_SEASON: tuple[Storyline, ...] = (streak, record, milestone, qualification, knockout_stage)


def table_lines(view: View) -> list[Line]:
    season = view.sheet.season_facts
    if season is None or view.match.meeting.stage != LEAGUE_STAGE or view.match.meeting.void:
        return []
    table = season.season.table_after
    if table is None:
        return [form_line(season, view.winner)]
    lines = [
        place_line(season, table, team, moved_by=view if team == view.winner else None)
        for team in (view.winner, view.loser)
    ]
    return [*lines[:1], lead_line(view.sheet, table, view.winner), *lines[1:]]


def place_of(table: Table, team: Party) -> str:
    row = standing(table, team)
    last = row.rank == len(table.rows) > 2
    return f"{'' if is_alone(table, row) else 'joint '}{'top' if row.rank == 1 else 'bottom' if last else nth(row.rank)}"


def place_line(season: SeasonFacts, table: Table, team: Party, *, moved_by: View | None = None) -> Line:
    if not is_in(table, team):
        return ()
    who, row, place, before = (
        name(team),
        standing(table, team),
        place_of(table, team),
        season.season.table_before,
    )
    on = f"on {some(row.points, 'point')}"
    if before is None or not is_in(before, team) or not is_alone(table, row):
        return [f"{who} are {place} {on}.", f"{who} sit {place} in the table."]
    old = standing(before, team).rank
    if row.rank == old:
        return [
            f"{who} stay {place} {on}.",
            f"{who} remain {place} in the table.",
            f"{who} are {place}, with {some(row.points, 'league point')}.",
        ]
    numbered = nth(row.rank)
    if row.rank > old:
        return [
            f"{who} slip to {numbered} {on}.",
            f"{who} drop from {nth(old)} to {numbered}.",
            f"{who} fall to {numbered} in the table.",
        ]
    wordings = [f"{who} climb to {numbered} {on}.", f"{who} move up from {nth(old)} to {numbered}."]
    if moved_by and moved_by.match.winner == team and character.was_played_out(moved_by.match):
        wordings.append(f"The win lifts {who} from {nth(old)} to {numbered}.")
    return [f"{who} go top {on}."] if row.rank == 1 else wordings


def lead_line(sheet: FactSheet, table: Table, team: Party) -> Line:
    """The gap between the top two, if this team is one of them."""
    first, second = sorted(table.rows, key=lambda row: row.rank)[:2]
    if (
        team.id not in (first.team_id, second.team_id)
        or first.points == second.points
        or table.week < SHORTEST_RUN
    ):
        return ()
    gap = some(first.points - second.points, "league point")
    leader, chaser = (name(sheet.season.team(row.team_id)) for row in (first, second))
    return (
        [f"{leader} are {gap} clear of {chaser}."]
        if team.id == first.team_id
        else [f"{chaser} are {gap} behind {leader}."]
    )


def form_line(season: SeasonFacts, team: Party) -> Line:
    played = [match for match in season.matches_of(team) if match.meeting.stage == LEAGUE_STAGE]
    if len(played) < 2:
        return ()
    wins = season.fact(team, "wins", played).value
    if wins == len(played):
        return [f"{name(team)} have won all {spelt(wins)} of their league matches."] if wins > 2 else ()
    return [
        f"{name(team)} have won {spelt(wins) if wins else 'none'} of their {spelt(len(played))} league matches."
    ]
