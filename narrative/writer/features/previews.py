"""A match still to be played: the table, each team's form, their last meeting and their ratings."""

from narrative.beat import Beat
from narrative.dossier import LEAGUE_STAGE, Party
from narrative.facts import FactSheet
from narrative.facts.match import MatchFacts
from narrative.facts.season import SeasonFacts, is_in
from narrative.words import occasion
from narrative.writer.plan import Line, Plan, name
from narrative.writer.results import result
from narrative.writer.standings import form, on_points, place_of, run, sentences
from narrative.writer.view import View

_CLEAR_RATING_GAP = 20


def plan_preview(sheet: FactSheet, beat: Beat, match: MatchFacts) -> Plan:
    season, (a, b), when = sheet.season, map(name, match.teams), f"in {occasion(match.meeting)}"
    plain = [f"{a} face {b} {when}", f"{a} meet {b} {when}", f"{a} take on {b} {when}"]
    lead = [f"{a} play {b} {when}.", f"{a} and {b} meet {when}.", f"{a} take on {b} {when}."]
    headline = plain
    if favourites := _favourites(season, match):
        headline = [*plain, "{} start as favourites against {}".format(*map(name, favourites))]
    paragraphs = [
        [_places(season, match), _ratings(season, match)],
        *([_form(sheet, match, team), beat.season_so_far(season, team)] for team in match.teams),
        [_last_meeting(sheet, beat, match)],
    ]
    return Plan(headline, lead, paragraphs, plain_headline=plain)


def _places(season: SeasonFacts, match: MatchFacts) -> Line:
    table = season.season.table_before
    if table is None or not all(is_in(table, team) for team in match.teams):
        return ()
    verb = "are" if match.meeting.stage == LEAGUE_STAGE else "finished"
    a, b = (f"{name(team)} {verb} {place_of(table, team)}{on_points(table, team)}" for team in match.teams)
    return [f"{a}, while {b}.", f"{b}, and {a}."]


def _favourites(season: SeasonFacts, match: MatchFacts) -> list[Party]:
    """They and the underdogs, if the ratings are far enough apart."""
    if any(team.id not in season.season.ratings for team in match.teams):
        return []
    weaker, stronger = sorted(match.teams, key=season.rating)
    return [stronger, weaker] if season.rating(stronger) - season.rating(weaker) >= _CLEAR_RATING_GAP else []


def _ratings(season: SeasonFacts, match: MatchFacts) -> Line:
    if not (teams := _favourites(season, match)):
        return ()
    (stronger, weaker), gap = map(name, teams), season.rating(teams[0]) - season.rating(teams[1])
    return [
        f"{stronger} are rated {gap} points above {weaker}, and start as favourites.",
        f"{weaker} are rated {gap} points below {stronger}, and start as underdogs.",
    ]


def _form(sheet: FactSheet, match: MatchFacts, team: Party) -> Line:
    played = sheet.season.matches_of(team)
    last, forms = played[-1:], form(sheet.season, team)
    if not last or last[0].has(match.rival_of(team)) or not View(sheet, last[0]).is_regular:
        return sentences(team, forms)
    latest = _result_for(team, View(sheet, last[0]))
    if not forms:
        return [f"{name(team)} {latest} last time out.", f"Last time out, {name(team)} {latest}."]
    is_a_setback = last[0].result_for(team) == "lost" and not run(sheet.season, team)
    joined = "but" if is_a_setback and sheet.season.fact(team, "wins", played).value else "and"
    return sentences(team, [f"{each}, {joined} {latest} last time out" for each in forms])


def _last_meeting(sheet: FactSheet, beat: Beat, match: MatchFacts) -> Line:
    met = [each for each in sheet.season.matches if all(map(each.has, match.teams))]
    if not met:
        return ()
    view = View(sheet, met[-1])
    if not view.is_regular:
        return result(view, beat).lead
    told = f"{name(view.winner)} {_result_for(view.winner, view)}"
    return [f"{told} when they last met.", f"In their last meeting, {told}."]


def _result_for(team: Party, view: View) -> str:
    rival, score = name(view.match.rival_of(team)), view.score
    told = {
        "won": f"beat {rival} {score}",
        "lost": f"lost {score} to {rival}",
        "drew": f"drew {score} with {rival}",
    }
    return told[view.match.result_for(team)]
