import re
from random import Random

import pytest

from engine.canonical import sha256_hex
from league.audit.heads import chain_head
from league.ledger.models import LedgerEntry
from tests.league.archive.support import (
    edited,
    fault_in,
    hash_of,
    lines_in,
    number_of,
    restore,
    rewritten,
    write,
)


def head_of(members):
    return f"{len(lines_in(members))}:{lines_in(members)[-1].digest}"


def with_a_byte_changed(content, place, dice):
    return content[:place] + bytes([content[place] ^ dice.choice((1, 2, 32, 128))]) + content[place + 1 :]


def blamed_for(members, name, place):
    if name.startswith("matches/"):
        return f"match {name.split('/')[1]}"
    if name.startswith("rulesets/"):
        return "entry " + str(number_of(members, f'"ruleset_id":{name.split("/")[1]},"sport"'))
    ledger = members["ledger.tsv"]
    return f"entry {ledger[: place if name == 'ledger.tsv' else -1].count(10) + 1}"


@pytest.mark.slow
def test_a_changed_byte_of_any_member_is_named_and_so_is_a_missing_member(members, fault):
    dice = Random(1)
    assert fault(members) is None
    for name, content in members.items():
        many = 25 if name in ("ledger.tsv", "manifest.json") else 0
        for place in (dice.randrange(len(content)) for _ in range(1 + many)):
            changed = members | {name: with_a_byte_changed(content, place, dice)}
            if b'"version":3' not in changed["manifest.json"]:
                assert fault(changed).startswith(f"{blamed_for(members, name, place)}:"), (name, place)
        if "/" in name:
            without = {other: members[other] for other in members if other != name}
            assert fault(without) == f"{blamed_for(members, name, 0)}: cannot be read ({name} is missing)"


@pytest.mark.slow
def test_a_changed_byte_of_the_zip_file_is_named(members, tmp_path):
    path, dice = write(tmp_path / "season.zip", members), Random(2)
    whole = path.read_bytes()
    for name in ("manifest.json", "ledger.tsv", "matches/1/record.json", "matches/2/1.frames"):
        path.write_bytes(with_a_byte_changed(whole, whole.index(name.encode()) + len(name) + 20, dice))
        assert re.match(r"(entry|match) \d+: ", fault_in(path)), name


def test_a_member_that_no_entry_vouches_for_is_named_and_nothing_is_restored(members, tmp_path):
    path = write(tmp_path / "season.zip", members | {"matches/9/record.json": b"{}"})
    assert restore(path).report.fault == "match 9: no entry vouches for matches/9/record.json"
    assert (LedgerEntry.objects.count(), chain_head().sequence) == (0, 0)


def test_a_ruling_cannot_be_passed_off_as_another_seasons(members, fault):
    lines, number = lines_in(members), number_of(members, "RulingMade")
    withheld = lines[number - 1]._replace(content=(hash_of(lines[number - 1]),))
    for season, reason in ((1, "is part of this season, yet is withheld"), (2, "its digest does not follow")):
        lines[number - 1] = withheld._replace(season=season)
        ledger = b"".join(map(bytes, lines))
        assert fault(members | {"ledger.tsv": ledger}).startswith(f"entry {number}: {reason}")


def test_a_history_cut_short_or_rewritten_whole_is_found_by_a_head_noted_earlier(members, fault):
    head, lines, number = head_of(members), lines_in(members), number_of(members, "RulingMade")
    shorter = rewritten(members, lines[: number - 1])
    other = edited(members, number, "For the test", "For another reason")

    assert fault(shorter) is fault(other) is None
    assert fault(members, head_of(shorter), head.upper(), head.split(":")[1]) is None
    assert fault(shorter, head).startswith(f"entry {number}: is missing")
    assert fault(other, head).startswith(f"entry {len(lines)}: is not the head that was noted")
    assert "cut short or rewritten" in fault(other, head.split(":")[1])


@pytest.mark.slow
def test_a_rewritten_history_must_still_follow_from_the_play(members, fault):
    closed, played = number_of(members, "WeekClosed"), number_of(members, "MatchPlayed")
    assert fault(edited(members, closed, '"played":1', '"played":2')).startswith(
        f"entry {closed}: the week 1"
    )
    assert "do not add up" in fault(edited(members, played, '"score_a":', '"score_a":1'))

    frames, other = members["matches/1/1.frames"], members["matches/1/2.frames"]
    record = members["matches/1/record.json"].replace(sha256_hex(frames).encode(), sha256_hex(other).encode())
    doctored = edited(members, played, sha256_hex(members["matches/1/record.json"]), sha256_hex(record))
    doctored |= {"matches/1/record.json": record, "matches/1/1.frames": other}
    assert fault(doctored) == "match 1: its commands re-simulate to other replay frames"

    lines, lineup = lines_in(members), number_of(members, "LineupSubmitted")
    lines[lineup - 1] = lines[lineup - 1]._replace(content=(hash_of(lines[lineup - 1]),))
    assert fault(rewritten(members, lines)).startswith("match 1:")
