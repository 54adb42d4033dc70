import csv

from tests.league.histories import short_rounds
from tests.league.world import SPORT


def test_rulesets_are_listed_and_each_can_be_read_back_as_it_was_frozen(world, client):
    short = short_rounds()
    first_page = client.get("/api/v1/rulesets/?limit=1").json()
    detail = client.get(f"/api/v1/rulesets/{short.id}/").json()

    assert [each["name"] for each in first_page["results"]] == ["founding"]
    assert [each["name"] for each in client.get(first_page["next"]).json()["results"]] == ["short"]
    assert client.get("/api/v1/rulesets/?sport=chess").status_code == 400
    assert SPORT.rules(detail["document"]).digest == detail["digest"] == short.digest
    assert (detail["rulebook"]["match"]["round_s"], detail["usual_terms"]["win_points"]) == (15, 3)
    assert client.get("/api/v1/rulesets/9/").status_code == 404


def test_the_catalogue_is_a_table_by_slot(world, client):
    sheet = client.get("/api/v1/rulesets/1/catalogue/?slot=weapon&format=csv").content.decode("utf-8-sig")
    refusal = client.get("/api/v1/rulesets/1/catalogue/?slot=wepon")

    damage = {row["name"]: row["definition.damage_du"] for row in csv.DictReader(sheet.splitlines())}
    assert damage == {"hammer": "30", "launcher": "14", "ram": "18"}
    assert len(client.get("/api/v1/rulesets/1/catalogue/").json()["rows"]) == world.ruleset.components.count()
    assert (refusal.status_code, "did you mean 'weapon'" in refusal.json()["detail"]) == (400, True)
