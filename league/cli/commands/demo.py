import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import asdict

from django.conf import settings

from engine.registry import DEFAULT_SPORT, sport_named, sports
from league.cli.database import migrate, migrating_alone
from league.cli.options import add_json, add_port, whole_number
from league.cli.output import print_json, print_table, say, warn, watching
from league.cli.server import link_to_port, require_free_port, serve
from league.cli.tables import print_standings
from league.demo.accounts import DemoSignIn, preparing_accounts
from league.demo.founding import demo_seasons, demo_team_count, is_someone_elses_league
from league.demo.league import DEFAULT_TEAMS, run_demo
from league.demo.schema import create_tables_if_empty
from league.demo.timeline import MAX_SEASONS, MAX_TEAMS
from league.seasons.models import FixtureState, Season, Stage


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--no-serve", action="store_true", help="stop once the matches are played")
    add_port(parser)
    parser.add_argument(
        "--sport", action="append", metavar="S", help="play just this sport; may be repeated; default all"
    )
    parser.add_argument(
        "--teams",
        type=whole_number(2, MAX_TEAMS),
        metavar="N",
        help=f"of {DEFAULT_SPORT}; default {DEFAULT_TEAMS}",
    )
    parser.add_argument(
        "--seasons",
        type=whole_number(1, MAX_SEASONS),
        metavar="N",
        help=f"seasons of {DEFAULT_SPORT} to finish, besides the one left under way; default 1",
    )
    parser.add_argument(
        "--no-coaches", action="store_true", help="no computer coaches: each team keeps one lineup"
    )
    parser.add_argument(
        "--less-news", action="store_true", help="of the finished seasons, cover only the first and the last"
    )
    add_json(parser)


def run(options: Namespace) -> int:
    sport_keys = [sport.key for sport in (map(sport_named, options.sport) if options.sport else sports())]
    if not options.no_serve:
        require_free_port(options.port)
    link_to_port(options.port)
    with migrating_alone():
        create_tables_if_empty()
    migrate()
    sign_ins = []
    if is_someone_elses_league():
        warn("This database holds a league of its own, so no fictional team was added to it.")
    else:
        with preparing_accounts() as finish_accounts:
            _play(options, sport_keys)
            sign_ins = finish_accounts()

    seasons = list(Season.objects.select_related("state", "table").order_by("id"))
    if options.json:
        print_json({"seasons": [*map(_summary, seasons)], "accounts": [*map(asdict, sign_ins)]})
    else:
        _show(seasons)
        _show_sign_ins(sign_ins)
    if not options.no_serve:
        # Through a pipe, the passwords would otherwise wait in a buffer until the server stops.
        sys.stdout.flush()
        serve(options.port)
    return 0


def _play(options: Namespace, sport_keys: Sequence[str]) -> None:
    with watching() as watch:
        run_demo(
            sport_keys=sport_keys,
            team_count=options.teams or DEFAULT_TEAMS,
            finished_seasons=options.seasons or 1,
            coaches=not options.no_coaches,
            news_of=_covered_now(options),
            watch=watch,
        )
    sizes = (options.teams, demo_team_count()), (options.seasons, len(demo_seasons()) - 1)
    if DEFAULT_SPORT in sport_keys and any(wanted not in (None, found) for wanted, found in sizes):
        warn("The league that is already here was reused. For another size, set TWL_HOME to a new folder.")


def _covered_now(options: Namespace) -> set[int] | None:
    """The finished seasons whose news is not left to the sweep. None is all of them."""
    # The server's own sweep writes it, so the site opens sooner.
    if not (options.no_serve or settings.REDIS_URL):
        return set()
    return {1, options.seasons or 1} if options.less_news else None


def _summary(season: Season) -> dict[str, object]:
    state = season.state
    return {
        "id": season.id,
        "sport": season.sport,
        "name": season.name,
        "status": state.status,
        "champion": state.champion_name,
    }


def _show(seasons: Sequence[Season]) -> None:
    finished = [season for season in seasons if season.state.champion_name]
    for season in [each for each in finished if each.sport == DEFAULT_SPORT][-1:]:
        print_standings(f"{season.name} (fictional teams)", season.table.rows)
        playoffs = FixtureState.objects.filter(season=season).exclude(stage=Stage.LEAGUE).order_by("pk")
        rows = (
            (
                match.get_stage_display(),
                match.name_a,
                f"{match.score_a}–{match.score_b}",
                match.name_b,
                match.decision,
            )
            for match in playoffs
        )
        print_table("Playoffs", ("Stage", "Side A", "Score", "Side B", ""), rows, align="lrrll")
        say(f"Champions: {season.state.champion_name}", style="bold")
    for season in seasons:
        if season not in finished:
            weeks = f"{season.snapshots.count()} of {season.league_weeks}"
            say(f"{season.name} is under way: {weeks} weeks played.")
        elif season.sport != DEFAULT_SPORT:
            say(f"{season.name} was won by {season.state.champion_name}.")


def _show_sign_ins(sign_ins: Sequence[DemoSignIn]) -> None:
    if not sign_ins:
        return
    rows = ((each.role, each.email, each.password or "(changed)", ", ".join(each.teams)) for each in sign_ins)
    say()
    title = f"Fictional accounts, for {settings.TWL_SITE_URL}{settings.LOGIN_URL}"
    print_table(title, ("Role", "Email address", "Password", "Owns"), rows, align="llll")
    for each in sign_ins:
        if each.reset_link:
            say(f"If you have forgotten the password that you chose for {each.email}: {each.reset_link}")
