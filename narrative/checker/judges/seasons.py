"""The table, runs of results, qualification, ratings, milestones and records."""

from narrative.checker.case import Case, Finding
from narrative.checker.judges.measuring import measure_of, season_matches
from narrative.dossier import LEAGUE_STAGE, NEXT_STAGE, Kind, Table
from narrative.facts import character
from narrative.facts.kinds import Unknown
from narrative.facts.match import Result
from narrative.facts.season import fixtures, is_alone, snapshot, standing
from narrative.verdicts import Source
from narrative.words import figure, nth, occasion, pair, some

_RUNS: dict[str, tuple[Result, ...]] = {
    "won": ("won",),
    "lost": ("lost",),
    "drew": ("drew",),
    "unbeaten": ("won", "drew"),
    "winless": ("drew", "lost"),
}
_OF_RESULTS = ("score", "margin", "streak")


def place(case: Case) -> Finding:
    table, team = _table(case), case.team
    row, joint, just = standing(table, team), case.take("joint"), case.take("just")
    rank = max(each.rank for each in table.rows) if case.take("bottom") else case.take("rank")
    if rank == row.rank and not joint and not is_alone(table, row):
        raise Unknown(f"{team.name} share {nth(row.rank)} place")
    checks = [
        rank in (None, row.rank),
        not (joint and is_alone(table, row)),
        case.admits("number", row.points),
    ]
    checks.append(
        just is None or (case.match.result_for(team) == just and character.was_played_out(case.match))
    )
    words, sources = (
        f"{team.name}: {nth(row.rank)} on {some(row.points, 'point')} after week {table.week}",
        [snapshot(table)],
    )
    if move := case.take("move"):
        before = case.sheet.table(before=True)
        old = standing(before, team).rank
        if before is table:
            raise Unknown("the facts have only one table")
        checks += [
            move == ("up" if row.rank < old else "down" if row.rank > old else "none"),
            case.take("old_rank") in (None, old),
        ]
        words, sources = f"{words}; {nth(old)} after week {before.week}", [*sources, snapshot(before)]
    return Finding(all(checks), words, tuple(sources))


def gap(case: Case) -> Finding:
    table, than = _table(case), case.take("than")
    own = standing(table, case.team)
    if case.others:
        theirs = standing(table, case.others[0])
    elif own.rank == 1:
        theirs = max((row for row in table.rows if row is not own), key=lambda row: row.points)
    else:
        raise Unknown("it does not say whom they are clear of")
    lead = own.points - theirs.points
    holds = case.admits("margin", abs(lead)) and than == (
        "more" if lead > 0 else "less" if lead < 0 else "same"
    )
    rival = case.sheet.season.team(theirs.team_id)
    words = (
        f"League points after week {table.week}: {case.team.name} {own.points}, {rival.name} {theirs.points}"
    )
    return Finding(holds and own is not theirs, words, (snapshot(table),))


def run(case: Case) -> Finding:
    season, team, kind = case.sheet.season, case.team, case.take("runs")
    _this_season(case)
    if case.take("ended"):
        match = case.match
        holder = case.others[0] if case.others else team
        matches = season.run(holder, _RUNS[kind], before=match)
        ended = match.has(holder) and match.result_for(holder) not in _RUNS[kind]
        shown = [*matches, match]
    else:
        holder, ended = team, True
        shown = matches = season.run(team, _RUNS[kind])
    words = f"{holder.name}, matches in a row ({kind}): {len(matches)}"
    return Finding(case.admits("number", len(matches)) and ended, words, (fixtures(shown),))


def tally(case: Case) -> Finding:
    season, team, measure = case.sheet.season, case.team, case.take("noun")
    _this_season(case)
    matches = season_matches(case, team)
    fact = season.fact(team, measure, matches)
    checks = [case.admits("number", fact.value), case.admits("whole", len(matches))]
    checks.append(not case.take("entirely") or fact.value == len(matches))
    if case.take("fresh"):
        # "Their third win" is the match just played.
        checks.append(
            bool(matches)
            and matches[-1] in case.sheet.in_view
            and season.fact(team, measure, matches[-1:]).value == 1
        )
    played = some(len(matches), season.terms.match, season.terms.matches)
    return Finding(all(checks), f"{team.name}, {measure} in {played}: {fact.value}", fact.sources)


def qualified(case: Case) -> Finding:
    season, team, table = case.sheet.season, case.team, _table(case)
    holds = season.has_just_qualified(team) if case.take("fresh") else season.has_qualified(team, table)
    row, places = standing(table, team), season.season.playoff_places
    if not holds and (case.denied or season.has_qualified(team, table)) and not season.is_complete(table):
        raise Unknown("the table does not settle that in this week")
    left = some(season.season.league_matches - row.played, season.terms.match, season.terms.matches)
    words = (
        f"{team.name}: {nth(row.rank)} on {some(row.points, 'point')}, {left} left; {places} teams qualify"
    )
    return Finding(holds, words, (snapshot(table),))


def advanced(case: Case) -> Finding:
    stage, team = case.take("stage"), case.team
    _this_season(case)
    playoffs = [match for match in case.sheet.season.matches_of(team) if match.meeting.stage != LEAGUE_STAGE]
    focus = [case.sheet.focus] if case.sheet.focus and case.sheet.focus.has(team) else []
    there = [match for match in (*playoffs, *focus) if match.meeting.stage == stage]
    earned = [
        each for each in playoffs if NEXT_STAGE.get(str(each.meeting.stage)) == stage and each.winner == team
    ]
    if not (there or earned):
        raise Unknown(f"the facts do not show {team.name} in the {stage}")
    return Finding(True, f"{team.name} reached the {stage}", (fixtures([*earned, *there]),))


def champion(case: Case) -> Finding:
    season = case.sheet.season
    _this_season(case)
    finals = [match for match in season.matches if match.meeting.stage == "final"][-1:]
    if season.season.champion_id is None:
        raise Unknown("the season has no champion yet")
    winner = season.team(season.season.champion_id)
    return Finding(winner == case.team, f"{winner.name} are the champions", (fixtures(finals),))


def meets(case: Case) -> Finding:
    match = case.match
    words = (
        f"{match.meeting.a.name} v {match.meeting.b.name}, in {occasion(match.meeting, match.terms.match)}"
    )
    case.require_its_rival()
    return Finding(True, words, (match.fixture_source(),))


def rated(case: Case) -> Finding:
    season, than = case.sheet.season, case.take("than")
    case.take("before")
    if case.match not in case.sheet.in_view:
        raise Unknown("the facts do not have the ratings of that week")
    rival = case.others[0] if case.others else case.match.rival_of(case.team)
    own, theirs = season.rating(case.team), season.rating(rival)
    checks = [case.admits("number", own), case.admits("margin", abs(own - theirs))]
    holds = all(checks) and than in (None, "more" if own > theirs else "less" if own < theirs else "same")
    words = f"Ratings as the week began: {case.team.name} {own}, {rival.name} {theirs}"
    return Finding(holds, words, (Source("rating", week=case.sheet.week),))


def milestone(case: Case) -> Finding:
    if case.match is not case.sheet.focus:
        raise Unknown("the facts do not have the totals as they stood then")
    subject, key, mark = case.subject, measure_of(case, flow="made"), case.take("number").value
    total = case.sheet.total(subject, key, "career")
    added = case.match.result_for(subject) == "won" if key == "wins" else case.match.value(subject, key)
    label = case.sheet.vocabulary.measure(key).label
    words = f"{subject.name}, career {label}: {figure(total.value)}, of which {figure(added)} in this match"
    return Finding(
        round(total.value - added, 6) < mark <= total.value,
        words,
        (*total.sources, case.match.result_source()),
    )


def record(case: Case) -> Finding:
    noun = case.take("noun")
    key = noun if noun in _OF_RESULTS else measure_of(case, flow="made")
    held = next(
        (each for each in case.sheet.dossier.records if (each.holder, each.measure) == (case.subject, key)),
        None,
    )
    if held is None or case.match is not case.sheet.focus or not character.is_a_feat(case.match, key):
        raise Unknown(f"{case.subject.name} set no such record in this match")
    holds = all([case.admits("number", held.value), case.admits("previous", held.previous_value)])
    words = f"{held.holder.name}: {figure(held.value)}; the record had been {figure(held.previous_value)}"
    return Finding(holds, words, (Source("fixtures", (case.match.meeting.id, held.previous_match_id)),))


def best(case: Case) -> Finding:
    """The biggest or the narrowest win of a week or of the season so far."""
    span, sign = case.take("span"), 1 if case.take("most") == "most" else -1
    if span not in ("week", "season"):
        raise Unknown("it does not say of what period")
    match = case.match
    period = case.sheet.season.matches if span == "season" else case.sheet.matches_in_week(case.sheet.week)
    wins = [each for each in period if each.winner and character.was_played_out(each)]
    if case.take("on_points"):
        wins = list(filter(character.has_a_score, wins))
    elif not all(map(character.has_a_score, wins)):
        raise Unknown("a knockout has no margin to compare")
    margins = [sign * abs(each.outcome.score.A - each.outcome.score.B) for each in wins]
    top = [each for each, margin in zip(wins, margins, strict=True) if margin == max(margins)]
    right = case.admits("score", *match.seen_by(case.team, match.outcome.score))
    case.require_its_rival()
    words = "; ".join(
        f"{each.meeting.a.name} {pair(*each.outcome.score)} {each.meeting.b.name}" for each in top
    )
    return Finding(
        right and top == [match] and match.winner == case.team,
        f"The {'biggest' if sign > 0 else 'narrowest'} of {len(wins)} wins: {words}",
        (fixtures(wins),),
    )


def _this_season(case: Case) -> None:
    if (named := case.setting.roles.get("span")) == "season" or (
        named == "week" and case.sheet.dossier.kind == Kind.ROUNDUP and not case.has("noun")
    ):
        case.take("span")


def _table(case: Case) -> Table:
    _this_season(case)
    if case.setting.roles.get("stage") == LEAGUE_STAGE:
        case.take("stage")
    season, week = case.sheet.season, case.take("table_week")
    before = season.season.table_before
    table = case.sheet.table(before=bool(case.take("before") or (before and before.week == week)))
    if week not in (None, table.week):
        raise Unknown(f"the facts do not have the table after week {week}")
    if case.take("final") and not season.is_complete(table):
        raise Unknown("the league is not over")
    return table
