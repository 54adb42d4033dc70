import csv

import pytest

from tests.league.histories import short_rounds
from tests.league.match_histories import played_match

TABLES = ("rounds", "timeline", "zones", "zone-totals", "heat-maps", "box-score", "lineups", "log")


def rows(client, route):
    reply = client.get(f"/api/v1/matches/1/{route}").json()
    found = reply.get("rows") or reply["results"]
    while reply.get("next"):
        reply = client.get(reply["next"]).json()
        found += reply["results"]
    return found


def test_the_analysis_agrees_with_the_match_document(world, client):
    played_match(world)
    document = client.get("/api/v1/matches/1/export/").json()
    statistics = client.get("/api/v1/matches/1/").json()["statistics"]
    second = document["rounds"][1]

    assert [row["score"] for row in rows(client, "rounds/")] == [each["score"] for each in document["rounds"]]
    timeline = rows(client, "timeline/?limit=200")
    assert timeline[-1]["total"] == document["score"]
    assert sum(row["points"] for row in timeline) == sum(document["score"].values())
    assert rows(client, "timeline/?round=2&limit=1000") == [row for row in timeline if row["round"] == 2]
    assert sum(row["ticks"] for row in rows(client, "zones/?round=2")) == 3 * second["ticks"]
    contested = sum(row["contested"] for row in rows(client, "zone-totals/"))
    assert contested == pytest.approx(statistics["teams"]["A"]["contested_time"])

    box_score = {row["subject"]: row["statistics"] for row in rows(client, "box-score/")}
    assert box_score == statistics["teams"] | statistics["robots"]
    lineups = rows(client, "lineups/")
    assert {row["subject"]: row["tactics"] for row in lineups} == document["identity"]["tactics"]
    assert [row["name"] for row in lineups if row["side"] == "B"] == document["teams"]["B"]["robots"]

    analysis = client.get("/api/v1/matches/1/analysis/?round=2").json()
    cells = [row for row in rows(client, "heat-maps/?round=2&limit=1000") if row.pop("subject") == "A1"]
    assert (cells, analysis["heat_maps"]["west"]) == (
        analysis["heat_maps"]["maps"]["A1"]["cells"],
        second["west"],
    )

    chosen = "?round=2&type=hit,disable&robot=A1&limit=10"
    log = rows(client, f"log/{chosen}")
    assert [row["position"] for row in log] == [row["position"] for row in rows(client, f"events/{chosen}")]
    assert {lineups[0]["name"] in row["text"] for row in log} == {True}


def test_every_table_is_a_csv_file_in_which_names_are_intact_and_inert(world, client):
    played_match(world, ["=1+1", "鋼鉄の狼"], short_rounds())
    sheets = {}
    for table in TABLES:
        text = client.get(f"/api/v1/matches/1/{table}/?format=csv").content.decode("utf-8-sig")
        sheets[table] = list(csv.DictReader(text.splitlines()))
        assert len(sheets[table]) == len(rows(client, f"{table}/?limit=1000")) > 0, table
        assert not any(cell.startswith("=") for row in sheets[table] for cell in row.values()), table

    assert {row["name"] for row in sheets["box-score"] if not row["robot_id"]} == {"'=1+1", "鋼鉄の狼"}


def test_a_bad_request_is_told_why(world, client):
    played_match(world, "ABC", short_rounds())
    refusals = [
        *((f"9/{route}/", 404, "no match 9") for route in (*TABLES, "analysis", "verify")),
        *((f"2/{route}/", 404, "is scheduled") for route in (*TABLES, "analysis", "verify")),
        ("1/timeline/?round=4", 404, "no round 4"),
        ("1/heat-maps/?round=4", 404, "no round 4"),
        ("1/analysis/?round=x", 400, "round:"),
        ("1/zones/?limit=0", 400, "limit:"),
        ("1/log/?type=goal", 400, "type:"),
        ("1/log/?robot=C1", 400, "robot:"),
    ]
    for route, status, reason in refusals:
        reply = client.get(f"/api/v1/matches/{route}")
        assert (reply.status_code, reason in reply.json()["detail"]) == (status, True), route
