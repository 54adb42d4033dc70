"""Torque's own parts of the public pages."""

import re
from html import unescape

from django.template.loader import render_to_string

from engine.torque.cube import twisted
from engine.torque.display.wording import faces_of
from league.rulesets.services import freeze_ruleset
from league.seasons.services.lineups import Pick, submit_lineup
from league.teams.services import register_robot, register_team
from league.web.rulebook import rulebook_context
from tests.engine.torque.support import LAWS, RULES, SPORT, altered
from tests.league.reading import csv_of, words_on

# Each is changed to a value that the founding rulebook has nowhere.
CHANGES = {
    "knight.health": 173,
    "knight.hyper_rage": 47,
    "wizard.mana": 131,
    "wizard.mana_recovery": 17,
    "opening.scramble_twists": 83,
    "fixture.turn_limit": 94,
    "people.most_twists": 287,
    "computers.hard_twists": 23,
    "spells.fury.mana_per_level": 19,
    "spells.fury.effect_per_level": 29,
}


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def rulebook_under(rules, name="rulebook"):
    return render_to_string(f"sports/torque/{name}.html", rulebook_context(SPORT, rules))


def figures_in(html):
    return {int(each) for each in re.findall(r"\d+", words(re.sub("<script.*?</script>", "", html)))}


def test_the_rulebook_follows_a_changed_ruleset():
    changed = altered(CHANGES)
    before, after = figures_in(rulebook_under(RULES)), figures_in(rulebook_under(changed))
    assert set(CHANGES.values()) <= after - before
    assert {40, 30, 60} <= before - after
    assert {173, 47, 131} <= figures_in(rulebook_under(changed, "in_a_minute"))


def test_the_rulebook_has_every_rule_marks_ours_and_credits_the_designers():
    book, html = RULES.display.rulebook(), rulebook_under(RULES)
    listed = [words(each) for each in re.findall("<li>(.*?)</li>", html)]
    for rule in (rule for section in book["sections"] for rule in section["rules"]):
        assert rule["text"] + (" House rule" if rule["source"] == "house" else "") in listed
    assert "Heal 2 6 Restores 4 health Heal 3 9 Restores 6 health House rule" in words(html)
    assert "Ral and Lus" in html
    assert f'href="{book["credit"]["url"]}"' in html
    assert 'href="/play/?sport=torque"' in html
    chapters = re.findall('href="#(.*?)"', rulebook_under(RULES, "rulebook_contents"))
    assert chapters == re.findall('chapter" id="(.*?)"', html)


def test_a_net_draws_each_facelet_on_its_own_face():
    cube = twisted(LAWS.pattern, ["F2", "L", "D'", "B"])
    context = {"cube": cube, "faces": faces_of(LAWS, "wizard", cube)}
    faces = render_to_string("sports/torque/parts/net.html", context).split("<text")[:-1]
    drawn = [re.findall(r'<g transform="[^"]+">(<rect.*?)</g>', face) for face in faces]
    assert [
        "".join("o" if "orb" in each else "*" if "centre" in each else "." for each in face) for face in drawn
    ] == re.findall(".{9}", cube)


def test_the_csv_of_two_teams_meetings_keeps_to_the_pages_sport(world, client):
    world.season("AB", legs=1, playoff_size=1)
    world.season(world.teams, name="Cubes", ruleset=freeze_ruleset(SPORT, RULES), legs=1, playoff_size=1)

    for sport, season in (("torqestra", "1"), ("torque", "2")):
        page = client.get(f"/teams/1/versus/2/?sport={sport}").text
        route = unescape(re.search(r'href="/api/v1/(matches/[^"]+)&amp;format=csv"', page)[1])
        assert [row["season"] for row in csv_of(client, route)] == [season]
    assert len(csv_of(client, "matches/?team=1&rival=2")) == 2


def test_a_fixtures_page_says_what_its_events_say(world, client):
    ruleset, teams = freeze_ruleset(SPORT, RULES), [register_team(name) for name in ("Ash", "<b>Elm</b>")]
    season = world.season(teams, ruleset=ruleset, legs=1, playoff_size=1)
    fixture = season.fixtures.get()
    for team, players in zip(teams, (RULES.starters[:2], RULES.starters[2:4]), strict=True):
        picks = [Pick(register_robot(team, each.name, ruleset), each.build, each.tactics) for each in players]
        submit_lineup(fixture, team, picks)
    world.play_next_week(season)

    document = client.get(f"/api/v1/matches/{fixture.pk}/export/?frames=true").json()
    html, names = client.get(f"/matches/{fixture.pk}/").text, document["teams"]
    assert "<b>Elm" not in html
    cards = re.findall('<section class="card game".*?</section>', html, re.S)
    for game, card in zip(document["rounds"], cards, strict=True):
        events, frames, said = game["events"], game["frames"], words(card)
        strikes, casts, ends = (
            [each for each in events if each["type"] == kind] for kind in ("strike", "cast", "game_end")
        )
        assert (
            f"{names[game['west']]['name']} moved first, on {frames[0]['score'][game['west']]} health" in said
        )
        assert (
            f"{names[ends[0]['after']['winner']]['name']} won by a knockout in turn {frames[-1]['turn']}."
            in said
        )
        assert strikes
        assert re.findall(r"Strikes for (\d+) , attack (\d+)", said) == [
            (str(each["before"]["health"] - each["after"]["health"]), str(each["after"]["attack"]))
            for each in strikes
        ]
        assert re.findall(r"\((\d+) mana\)", said) == [str(each["after"]["cost"]) for each in casts]
        assert re.findall('badge gold">(.*?)<', card) == [
            each["cause"] for each in events if each["type"] == "hyper" and each["cause"] != "ended"
        ]
        by_turn = {frame["turn"]: frame["score"] for frame in frames}
        assert [each.split() for each in re.findall('points="(.*?)"', card)] == [
            [f"{turn},{score[side]}" for turn, score in by_turn.items()] for side in "AB"
        ]
    for player in (player for each in names.values() for player in each["robots"]):
        assert player in words_on(client, f"/matches/{fixture.pk}/").partition("Players and styles")[2]

    # A wizard can deal no damage, so its card does not count any.
    roster = words_on(client, f"/teams/{teams[0].id}/?sport=torque")
    assert re.search(r"Iron Gambit 1 fixture · [1-9]\d* damage dealt Pale Lantern 1 fixture (?!·)", roster)
