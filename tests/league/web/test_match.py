import re
from html import unescape
from io import BytesIO
from itertools import product

from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from league.seasons.models import Event, FixtureState, SeasonSecret
from league.seasons.services.lineups import submit_lineup
from league.teams import kits
from league.web.match_log import EVENTS_PER_PAGE
from league.web.match_preview import drawable
from league.web.templatetags.plotting import score_axis, score_line, shaded_from
from tests.engine.support import altered
from tests.league.histories import freeze_altered, short_rounds
from tests.league.match_histories import mirrored_final, played_match, team_with
from tests.league.world import SPORT


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def section(reply, name):
    return re.search(f'<section[^>]* id="{name}".*?</section>', reply.text, re.DOTALL)[0]


def meta(reply, name):
    return unescape(re.search(f'<meta (?:name|property)="{name}" content="([^"]*)"', reply.text)[1])


def logged(reply):
    return [int(position) for position in re.findall(r"&amp;event=(\d+)", section(reply, "event-log"))]


def test_a_played_match_shows_what_is_stored_and_every_link_leads_somewhere(world, client):
    match = played_match(world)
    page, document = client.get("/matches/1/"), client.get("/api/v1/matches/1/export/").json()
    statistics = client.get("/api/v1/matches/1/").json()["statistics"]

    for each in document["rounds"]:
        assert re.search(
            rf"Round {each['number']} \d:\d\d {each['score']['A']} {each['score']['B']} ",
            words(section(page, "rounds")),
        )
    box = words(section(page, "box-score"))
    assert all(box.count(f" {each.label} ") >= 2 for each in SPORT.statistics)
    for side in "AB":
        shots = [statistics["teams"][side], *(statistics["robots"][f"{side}{slot}"] for slot in "123")]
        assert f"Shots {' '.join(str(each['shots']) for each in shots)} " in box
        assert all(robot in section(page, "lineups") for robot in document["teams"][side]["robots"])
    disables = Event.objects.filter(type="disable").count()
    assert section(page, "timeline").count("disabled</title>") == disables > 0
    assert section(page, "heat-maps").count('role="img"') == 8
    assert meta(page, "og:title") == f"{match.name_a} {match.score_a}–{match.score_b} {match.name_b}"
    assert "seeded draw" not in page.text.lower()

    links = {unescape(link).partition("#")[0] for link in re.findall('href="(/[^"]*)"', page.text)}
    assert "/matches/1/replay/" in links
    for link in links:
        if not link.startswith(("/static/", "/api/schema/")):
            assert client.get(link, follow=True).status_code == 200, link


def test_a_match_under_other_rules_is_drawn_by_them(world, client):
    changes = {"name": "duel", "match.lineup_size": 1, "match.rounds": 1, "match.round_s": 1}
    changes |= {"arena.west_spawns": [{"x_m": 3, "y_m": 10}], "arena.east_spawns": [{"x_m": 27, "y_m": 10}]}
    season = world.season("AB", ruleset=freeze_altered(altered(changes)))
    fixture = season.fixtures.earliest("id")
    for team in (fixture.team_a, fixture.team_b):
        submit_lineup(fixture, team, world.picks(team)[:1])
    world.play_next_week(season)
    page = client.get("/matches/1/")

    assert "Round 1 0:01 0 0 Total 0 0" in words(section(page, "rounds"))
    assert "Nobody scored in round 1" in section(page, "timeline")
    assert section(page, "heat-maps").count('role="img"') == 4
    assert "/rules/?ruleset=2" in section(page, "record")


def test_the_log_is_filtered_and_paged_and_each_event_links_to_its_moment(world, client):
    played_match(world)
    events = list(Event.objects.order_by("position"))
    assert logged(client.get("/matches/1/events/?round=&type=&robot=&page=2")) == [
        event.position for event in events[EVENTS_PER_PAGE : 2 * EVENTS_PER_PAGE]
    ]

    hits = [event for event in events if (event.type, event.round) == ("hit", 2)]
    own = [event for event in hits if "B1" in (event.actor, event.target)]
    page = client.get("/matches/1/events/?round=2&type=hit&robot=b1")
    assert 0 < len(own) < len(hits)
    assert logged(page) == [event.position for event in own]
    assert page.text.count('data-event-type="hit"') == len(own)
    assert f"/matches/1/replay/?round=2&amp;tick={own[0].tick}&amp;event={own[0].position}" in page.text
    assert re.findall('value="([^"]*)" selected', page.text) == ["2", "hit", "B1"]

    scorer = next(event for event in events if event.type == "zone_point")
    robot = re.search(r"[AB]\d", scorer.after)[0]
    assert scorer.position in logged(client.get(f"/matches/1/events/?type=zone_point&robot={robot}"))
    assert (
        'value="disable,match_end" selected'
        in client.get("/matches/1/events/?type=disable&type=match_end").text
    )
    assert "Nothing like that" in client.get("/matches/1/events/?round=1&type=match_end").text


BAD_REQUESTS = [
    ("9/", 404, "no match 9"),
    ("9/events/", 404, "no match 9"),
    ("9/verify/", 404, "no match 9"),
    ("9/preview.png", 404, "no match 9"),
    ("1/?round=4", 404, "no round 4"),
    ("1/?round=first", 400, "round:"),
    ("1/events/?round=0", 400, "round:"),
    (f"1/events/?round={2**31 - 1}", 404, "it has 3"),
    ("1/events/?type=hits", 400, "did you mean 'hit'"),
    ("1/events/?type=a%00", 400, "type:"),
    ("1/events/?robot=A", 400, "choose from A1, A2, A3, B1"),
    ("1/events/?page=999", 404, "no page 999"),
    ("1/events/?page=last", 400, "page:"),
    ("2/events/", 404, "is scheduled"),
    ("2/verify/", 404, "nothing to re-simulate"),
]


def test_a_bad_request_is_told_why(world, client):
    played_match(world, "ABC", short_rounds())
    for address, status, reason in BAD_REQUESTS:
        reply = client.get(f"/matches/{address}")
        assert (reply.status_code, reason in words(reply.text)) == (status, True), address


def test_nothing_sealed_shows_until_the_match_is_played(world, client):
    season = world.season("AB", ruleset=short_rounds())
    fixture = season.fixtures.earliest("id")
    picks = [
        each._replace(tactics=each.tactics | {"distance_m": 7.313}) for each in world.picks(fixture.team_a)
    ]
    before_submitting = client.get("/matches/1/").text
    submit_lineup(fixture, fixture.team_a, picks)
    world.submit(fixture, fixture.team_b)

    assert client.get("/matches/1/").text == before_submitting
    assert all(
        f'datetime="{when:%Y-%m-%dT%H:%MZ}"' in before_submitting
        for when in (fixture.starts_at, fixture.locks_at)
    )

    def giveaways():
        pages = [
            "/matches/1/",
            "/matches/1/events/",
            "/api/v1/matches/1/lineups/",
            "/api/v1/matches/1/box-score/",
        ]
        shown = "".join(client.get(page).text for page in pages)
        return [each in shown for each in ("7.313", picks[0].robot.name, "Watch the replay")]

    world.lock(fixture)
    assert not any(giveaways())
    world.play_next_week(season)
    assert all(giveaways())


def test_a_forfeit_has_no_statistics_or_replay_and_shows_no_lineup(world, client):
    season = world.season("ABCD", legs=1)
    fixture = season.fixtures.earliest("id")
    world.submit(fixture, fixture.team_b)
    world.play_next_week(season)
    single, double = client.get("/matches/1/"), client.get("/matches/2/")

    assert f"{fixture.team_b.name} won by forfeit" in meta(single, "og:description")
    assert f"{fixture.team_a.name} had no legal lineup" in words(single.text)
    assert world.picks(fixture.team_b)[0].robot.name not in single.text
    assert "both lost" in double.text
    for page in (single, double):
        assert "no statistics and no replay" in page.text
        assert not re.search("/replay/|/verify/|Drawn", page.text)


def test_a_playoff_shows_its_commitment_then_its_seed_and_names_a_tiebreak_as_one(world, client):
    final = mirrored_final(world)
    address = f"/matches/{final.pk}/"
    before = client.get(address)
    world.play_next_week(final.season)
    final, after = FixtureState.objects.get(pk=final.pk), client.get(address)

    assert final.seed_commitment in section(before, "draw")
    assert final.seed not in before.text
    assert all(each in section(after, "draw") for each in (final.seed, final.seed_commitment))
    assert SeasonSecret.objects.get().value not in after.text
    assert "Overtime 4" in section(after, "rounds")
    for place in (
        re.search("<title>.*?</title>", after.text)[0],
        meta(after, "og:title"),
        meta(after, "description"),
        section(after, "rounds"),
        section(client.get(f"{address}events/?type=match_end"), "event-log"),
    ):
        assert "administrative tiebreak" in place
    checks = client.get(f"/api/v1{address}verify/").json()["checks"]
    assert {check["name"]: check["status"] for check in checks}["seed"] == "passed"
    assert '"decision">Drawn' in client.get("/matches/1/").text


def test_names_stay_intact_and_inert_and_the_preview_is_in_the_teams_colours(world, client):
    teams = [
        team_with(world, '<b>x</b> "&', colour="#aa1122"),
        team_with(world, "ذئاب الفولاذ", colour="#ffffff"),
    ]
    match = played_match(world, teams, short_rounds())

    for address in ("", "events/?type=round_end", "verify/"):
        page = client.get(f"/matches/1/{address}")
        assert "<b>x" not in page.text
        assert all(
            f"<bdi>{name}</bdi>" in page.text for name in ("&lt;b&gt;x&lt;/b&gt; &quot;&amp;", "ذئاب الفولاذ")
        )
        assert meta(page, "og:title") == match.headline

    picture = Image.open(BytesIO(client.get(meta(page, "og:image")).content))
    assert picture.size == (int(meta(page, "og:image:width")), int(meta(page, "og:image:height")))
    assert {picture.getpixel((x, 150)) for x in (20, 1180)} == {(0xAA, 0x11, 0x22), (255, 255, 255)}


def test_the_preview_leaves_out_what_its_font_cannot_spell():
    assert [drawable(name) for name in ("鋼鉄の狼", "Café", "=1+1")] == ["", "", "=1+1"]
    assert drawable("", "СТА", "HOME") == "HOME"


def test_queries_do_not_grow_with_history(world, client):
    def counts():
        made = []
        for address in ("", "events/", "verify/", "preview.png"):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(f"/matches/1/{address}").status_code == 200
            made.append(len(queries))
        return made

    match = played_match(world, "ABC", short_rounds())
    early = counts()
    world.play_out(match.season)
    assert counts() == early


def test_any_two_colours_stand_out_from_the_page_and_from_each_other():
    colours = ["#" + "".join(channels) for channels in product(("00", "80", "ff"), repeat=3)]
    for home, away in product(colours, repeat=2):
        worn = kits.kits_for(home, away)
        assert kits.difference(worn["A"], worn["B"]) >= kits.LEAST_DIFFERENCE, (home, away)
        for kit in worn.values():
            assert kits.contrast(kit.on_light, kits.LIGHT_GROUND) >= 3
            assert kits.contrast(kit.on_dark, kits.DARK_GROUND) >= 3
    worn = kits.kits_for("#d1442b", "#2f8fd0")
    assert (worn["A"].on_light, worn["B"].on_dark, worn["B"].is_change) == ("#d1442b", "#2f8fd0", False)


def test_charts_plot_the_total_in_regulation_and_overtime_from_zero():
    award = {"tick": 40, "side": "A", "score": {"A": 20, "B": 0}, "total": {"A": 130, "B": 110}}
    played = {"overtime": False, "ticks": 90, "total_before": {"A": 110, "B": 110}, "timeline": [award]}

    assert [score_line(played, side) for side in "AB"] == ["M0 110H40V130H90", "M0 110H90"]
    assert score_line(played | {"overtime": True}, "A") == "M0 0H40V20H90"
    assert list(score_axis([played])["marks"]) == [0, 50, 100, 150]
    assert score_axis([played | {"timeline": []}])["top"] == 1
    cells = [{"x_m": 1.0, "y_m": 2.0, "seconds": 0.05}, {"x_m": 3.0, "y_m": 4.5, "seconds": 5}]
    assert shaded_from(cells, (0, 1, 5)) == ["M1 -2h0", "", "M3 -4.5h0"]
