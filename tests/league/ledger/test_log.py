import hashlib
import json
import weakref

import pytest
from django.db import connection

from engine.errors import Refused, Unreadable
from league.audit.verify import verify_league
from league.ledger.events import LedgerEvent, decode, records_of
from league.ledger.log import Origin, commit
from league.ledger.models import Head, LedgerEntry
from league.ledger.queries import current_head, one_moment
from league.teams.events import TeamRegistered, TeamRenamed
from league.teams.models import Renaming, Team, TeamProfile
from league.teams.services import register_team
from tests.league.world import at_once


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def test_the_chain_follows_the_documented_recipe(world):
    register_team("Стальные волки", origin=Origin("account-7", "first"))
    first, second = LedgerEntry.objects.order_by("sequence")

    assert second.body == (
        '{"about":"","city":"","code":"СТА","colour":"#2e56b8",'
        '"fictional":false,"name":"Стальные волки","team_id":1}'
    )
    origin = sha256("2027-03-01T12:00:00.000000Z\naccount-7\nregister_team:first")
    envelope = (
        f'{{"origin":"{origin}","recorded_at":"2027-03-01T12:00:00.000000Z",'
        '"schema":1,"sealed":false,"sequence":2,"type":"TeamRegistered"}'
    )
    assert second.body_hash == sha256(f"\n{second.body}")
    entry_hash = sha256(f"{envelope}\n{second.body_hash}")
    assert second.digest == sha256(f"{first.digest}\n\n{entry_hash}")
    assert (current_head().sequence, current_head().digest) == (2, second.digest)


def test_a_sealed_entry_is_salted(world):
    world.submit(world.season("AB").fixtures.first())
    sealed = LedgerEntry.objects.filter(sealed=True)

    assert {entry.type for entry in sealed} == {
        "SecretChosen",
        "BuildSaved",
        "TacticsSaved",
        "LineupSubmitted",
    }
    assert len({entry.salt for entry in sealed}) == len(sealed)
    for entry in sealed:
        assert len(entry.salt) == 32
        assert entry.body_hash == sha256(f"{entry.salt}\n{entry.body}")


def test_a_repeated_command_acts_once_and_gives_the_first_answer(world):
    first = register_team("Owls", origin=Origin("me", "key"))

    assert register_team("Owls", origin=Origin("me", "key")) == first
    assert register_team("Larks", origin=Origin("someone else", "key")) != first
    assert Team.objects.count() == 2


def test_a_command_that_fails_half_way_writes_nothing(world):
    before = current_head().digest

    def decide():
        yield TeamRegistered(team_id=1, name="Owls", code="", colour="", city="", about="", fictional=True)
        raise Refused("second thoughts")

    with pytest.raises(Refused):
        commit("test", decide)

    assert (LedgerEntry.objects.count(), Team.objects.count(), TeamProfile.objects.count()) == (1, 0, 0)
    assert current_head().digest == before


def test_a_body_cannot_hold_a_float(world):
    event = decode(world.ruleset.entry).model_copy(update={"document": {"deep": [{"x": 1.5}]}})
    with pytest.raises(TypeError, match=r"float 1\.5"):
        commit("test", lambda: [event])


def test_an_entry_from_a_later_release_is_named():
    with pytest.raises(Unreadable, match="entry 4 is a TeamRegistered of schema 2"):
        decode(LedgerEntry(sequence=4, type="TeamRegistered", schema=2, body=json.dumps({})))


def test_two_classes_cannot_share_a_type_name():
    with pytest.raises(TypeError, match="two classes claim TeamRegistered"):

        class Impostor(LedgerEvent):
            TYPE = "TeamRegistered"


@pytest.mark.parametrize("key", ["k" * 129, "a\0b"])
def test_a_command_key_is_bounded_text(key):
    with pytest.raises(Refused, match="at most 128 printable"):
        Origin("me", key)


def test_writers_at_once_make_one_whole_chain(shared_world):
    def register_ten(writer):
        return lambda: [register_team(f"Team {writer}.{number}").id for number in range(10)]

    ids = at_once(*map(register_ten, range(4)))

    assert sorted(each for ten in ids for each in ten) == list(range(1, 41))
    assert verify_league().fault is None


def test_one_command_sent_at_once_by_many_acts_once(shared_world):
    teams = at_once(*[lambda: register_team("Owls", origin=Origin("me", "key"))] * 4)
    assert teams == [Team.objects.get()] * 4


def test_a_reader_sees_one_moment_and_holds_up_no_writer(shared_world):
    with one_moment():
        before = Team.objects.count()
        (written,) = at_once(lambda: register_team("Owls"))
        assert (written.name, Team.objects.count()) == ("Owls", before)
    assert Team.objects.count() == before + 1
    assert not connection.in_atomic_block


def test_verifying_holds_up_no_writer(shared_world):
    register_team("Owls")
    written = []

    def watch(description, total):
        return lambda steps: written.extend(at_once(lambda: register_team(f"Team {len(written)}")))

    assert verify_league(watch).fault is None
    assert [team.name for team in written] == ["Team 0", "Team 1", "Team 2"]
    assert verify_league().fault is None


@pytest.mark.parametrize(
    "damage", [lambda: Head.objects.update(digest="0" * 64), lambda: Head.objects.all().delete()]
)
def test_nothing_is_appended_to_a_head_that_does_not_fit(world, damage):
    damage()
    with pytest.raises(Refused, match="entry 1: is the last entry"):
        register_team("Owls")
    assert verify_league().fault.startswith("entry 1:")


def test_an_entry_is_freed_without_the_garbage_collector_once_its_records_are_made():
    entry = LedgerEntry(sequence=7)
    (record,) = records_of(TeamRenamed(team_id=1, name="Owls"), entry)[Renaming]
    remembered = weakref.ref(entry)
    del entry
    assert (remembered(), record.entry_id) == (None, 7)
