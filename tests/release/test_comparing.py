"""The checks of the two promises notice each kind of break, and let additions through."""

from copy import deepcopy

import pytest

from tests.release.comparing import api_breaks, losses, shape_of

TEAM = {"$ref": "#/components/schemas/Team"}
RELEASED = {
    "paths": {
        "/teams/": {
            "post": {
                "operationId": "teams_create",
                "security": [{"token": []}, {}],
                "parameters": [{"in": "query", "name": "sport", "schema": {"enum": ["cfl", "torque"]}}],
                "requestBody": {"content": {"application/json": {"schema": TEAM}}},
                "responses": {"201": {"content": {"application/json": {"schema": {"items": TEAM}}}}},
            }
        }
    },
    "components": {
        "schemas": {
            "Team": {
                "required": ["name"],
                "properties": {"name": {"type": "string", "maxLength": 40}, "city": {"type": "string"}},
            }
        }
    },
}


def breaks_after(change):
    today = deepcopy(RELEASED)
    change(today["paths"]["/teams/"]["post"], today["components"]["schemas"]["Team"])
    return list(api_breaks(RELEASED, today))


@pytest.mark.parametrize(
    ("told", "change"),
    [
        ("POST /teams/ is gone", lambda post, team: post.clear()),
        ("has another ID", lambda post, team: post.update(operationId="other")),
        ("same credentials", lambda post, team: post["security"].pop()),
        ("query sport is gone", lambda post, team: post["parameters"].clear()),
        ("query sport is now required", lambda post, team: post["parameters"][0].update(required=True)),
        ("has lost a value", lambda post, team: post["parameters"][0]["schema"]["enum"].pop()),
        ("201 is gone", lambda post, team: post["responses"].clear()),
        ("(items) city is gone", lambda post, team: team["properties"].pop("city")),
        ("city is now required", lambda post, team: team["required"].append("city")),
        ("name is no longer always there", lambda post, team: team["required"].clear()),
        ("city has another type", lambda post, team: team["properties"]["city"].update(type="integer")),
        ("may be null", lambda post, team: team["properties"]["city"].update(nullable=True)),
        ("narrower limit", lambda post, team: team["properties"]["name"].update(maxLength=39)),
    ],
)
def test_a_break_of_the_api_is_named(told, change):
    assert any(each.endswith(told) for each in breaks_after(change))


def test_an_addition_to_the_api_is_no_break():
    def add(post, team):
        post["parameters"][0]["schema"]["enum"].append("torqestra")
        post["parameters"].append({"in": "query", "name": "limit", "schema": {}})
        team["properties"]["code"] = {"type": "string"}
        team["properties"]["name"]["maxLength"] = 80

    assert breaks_after(add) == []


def test_a_reply_may_gain_keys_and_nothing_else():
    released = {"rows": [{"team": "Ash", "points": 3}]}
    assert list(losses(released, {"rows": [{"team": "Ash", "points": 3, "form": "W"}], "week": 1})) == []
    assert list(losses(released, {"rows": [{"points": 4}]})) == [
        "/rows/0/team is gone",
        "/rows/0/points was 3, and is 4",
    ]
    assert len(list(losses(released, {"rows": []}))) == 1
    assert list(losses(shape_of(released), shape_of({"rows": [{"points": 9}]}))) == [
        "/rows/each/team is gone"
    ]
