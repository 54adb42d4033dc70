from league.teams.services import register_robot, register_team
from tests.league.reading import words_on


def test_search_ignores_case_accents_and_word_order_and_puts_the_closest_first(world, client):
    names = ["Le Café Noir", "Café", "Cafe", "Cafeteria", "Стальные волки", "100% Steel"]
    teams = [register_team(name, city="Zürich" if name == "Cafe" else "") for name in names]
    register_robot(teams[0], "Decaf", world.ruleset)
    world.season(teams, name="Steel Cup")

    def found(text, **more):
        return [each["name"] for each in client.get("/api/v1/search/", {"q": text, **more}).json()["results"]]

    assert found("Café") == ["Café", "Cafe", "Cafeteria", "Le Café Noir"]
    assert found("noir  CAFE") == ["Le Café Noir"]
    assert found("caf", kind="robot") == ["Decaf"]
    assert found("ВОЛКИ") == ["Стальные волки"]
    assert found("zurich") == ["Cafe"]
    assert found("steel") == ["Steel Cup", "100% Steel"]
    assert [found("%"), found("_"), found(" ")] == [["100% Steel"], [], []]
    assert "DecafRobot of Le Café Noir" in words_on(client, "/search/?q=decaf")


def test_the_page_and_the_api_share_one_rate_limit(db, client):
    replies = [client.get(address) for _ in range(31) for address in ("/search/?q=a", "/api/v1/search/?q=a")]
    assert [reply.status_code for reply in replies] == [200] * 60 + [429] * 2
    assert all(0 < int(reply["Retry-After"]) <= 60 for reply in replies[-2:])
