import pytest
from django.core import mail

from league.desk.announcements import RETRY_AFTER
from league.desk.tasks import announce
from league.garage.bay import Bay
from league.rulesets.services import freeze_ruleset
from league.seasons.models import Fixture
from league.seasons.services.scheduling import pin_playoff_ruleset
from league.teams.models import RobotIdentity, TeamProfile
from league.teams.services import register_team
from tests.league.garage.support import Owner, owners_in_a_season
from tests.league.histories import altered_rules, freeze_altered
from tests.league.world import SPORT


def dearer_endurance():
    return freeze_altered(
        altered_rules("dear", lambda rules: rules["catalogue"]["battery"]["endurance"].update(credits=100))
    )


@pytest.fixture
def season(world):
    """Only the first owner has an endurance battery, in a draft that was never fielded."""
    season, season.owners = owners_in_a_season(world, ["Owls", "Foxes"])
    for owner in season.owners:
        for robot in owner.start():
            owner.refit(robot, build={"battery": "compact"})
    season.owners[0].refit("robots/1/", build={"battery": "endurance"})
    announce()
    return season


def test_only_the_owner_is_told_in_the_garage_and_by_one_email(season):
    (owner, rival), name = season.owners, RobotIdentity.objects.get(pk=1).name
    ruleset = dearer_endurance()
    announce(), announce()

    (warning,) = owner.api("GET", "rules-ahead/")["rows"]
    assert (warning["ruleset"], warning["pinned"]) == ("dear", False)
    assert [robot["name"] for robot in warning["robots"]] == [name]
    assert warning["robots"][0]["problems"][0] in owner.get(owner.home).text
    assert rival.api("GET", "rules-ahead/")["rows"] == []

    (email,) = mail.outbox
    assert email.to == [owner.account.email]
    assert f"Owls: {name} would be illegal" in email.body
    assert "credits" not in email.body

    pin_playoff_ruleset(season, ruleset)
    assert "due to play under it" in owner.get(owner.home).text
    owner.refit("robots/1/", build={"battery": "compact"})
    assert "New rules" not in owner.get(owner.home).text


def test_a_lineup_of_legal_robots_is_warned_of_and_an_old_fault_is_no_news(season):
    owner, _ = season.owners
    owner.refit("robots/1/", tactics={"zone": "nowhere"})
    freeze_altered(altered_rules("same", lambda rules: None))
    freeze_altered(altered_rules("poor", lambda rules: rules["limits"].update(team_credits=170)))

    (warning,) = owner.api("GET", "rules-ahead/")["rows"]
    assert (warning["ruleset"], warning["robots"], len(warning["lineup_problems"])) == ("poor", [], 1)


def test_an_owner_with_no_match_to_come_gets_the_email_too(world):
    owner = Owner("idle", register_team("Idle"))
    owner.refit(owner.start()[0], build={"battery": "endurance"})
    dearer_endurance()
    announce()
    assert [email.to for email in mail.outbox] == [[owner.account.email]]


def test_between_seasons_the_garage_keeps_the_rules_in_force_and_warns_of_newer_ones(world):
    owner = Owner("idle", register_team("Idle"))
    freeze_ruleset(SPORT, SPORT.shipped_rules("trial-3-mobility"))
    assert Bay.open(owner.account, TeamProfile.objects.get()).rules.name == SPORT.default_ruleset

    world.played_season("AB", legs=1, playoff_size=1)
    owner.refit(owner.start()[0], build={"battery": "endurance"})
    dearer_endurance()
    opened = {Bay.open(owner.account, team).ruleset_id for team in TeamProfile.objects.all()}
    assert opened == {Fixture.objects.latest("id").ruleset_id}
    assert [row["ruleset"] for row in owner.api("GET", "rules-ahead/")["rows"]] == ["dear"]


def test_an_email_that_fails_is_tried_again_later(season, clock, monkeypatch):
    def refuse(*_):
        raise ConnectionRefusedError

    dearer_endurance()
    with monkeypatch.context() as broken:
        broken.setattr("league.accounts.mail.send_mail", refuse)
        announce()
    announce()
    assert mail.outbox == []

    for _ in range(2):
        clock.now += RETRY_AFTER
        announce()
    assert len(mail.outbox) == 1
