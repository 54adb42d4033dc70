"""Files that are no archive, or would cost too much to read."""

import resource
import subprocess
import sys
import zlib
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from engine.canonical import sha256_hex
from engine.errors import Unreadable
from league.archive import layout
from tests.league.archive.support import edited, fault_in, number_of, write

pytestmark = pytest.mark.django_db

BARE = {"manifest.json": b"{}", "ledger.tsv": b""}
MEMORY_CAP = 700 * 2**20


def refusal_of(path):
    with pytest.raises(Unreadable) as refused:
        fault_in(path)
    return str(refused.value)


@pytest.mark.parametrize(
    "name", ["../outside", "/etc/outside", "matches/1/../../../outside", "C:\\outside", "notes.txt"]
)
def test_a_member_with_any_other_name_is_refused(name, tmp_path):
    (folder := tmp_path / "inside").mkdir()
    assert "no part of a season's archive" in refusal_of(write(folder / "a.zip", BARE | {name: b"x"}))
    assert sorted(tmp_path.rglob("*")) == [folder, folder / "a.zip"]


def test_what_is_no_archive_is_refused_with_the_cause(tmp_path, monkeypatch):
    path = tmp_path / "a.zip"
    assert "No such file" in refusal_of(path)
    assert "Is a directory" in refusal_of(tmp_path)
    for content in (b"", b"text", write(path, BARE).read_bytes()[:-30]):
        path.write_bytes(content)
        assert "is not a season's archive, or is cut short" in refusal_of(path)
    assert "it has no ledger.tsv" in refusal_of(write(path, {"manifest.json": b"{}"}))
    assert "needs a later release" in refusal_of(write(path, {"manifest.json": b'{"version":2}', "new": b""}))
    assert fault_in(write(path, BARE)) == "entry 0: ends a ledger that holds no season"

    with ZipFile(write(path, BARE), "a") as archive, pytest.warns(UserWarning, match="Duplicate"):
        archive.writestr("ledger.tsv", b"")
    assert "two members of one name" in refusal_of(path)
    with ZipFile(write(path, BARE), "a", ZIP_BZIP2) as archive:
        archive.writestr("matches/1/record.json", b"")
    assert "other than deflate" in refusal_of(path)
    monkeypatch.setattr(layout, "MAX_MEMBERS", 1)
    assert "more than 1 members" in refusal_of(write(path, BARE))
    monkeypatch.setattr(layout, "MAX_MEMBER_BYTES", 100)
    assert "list of members is too long" in refusal_of(write(path, BARE))


def test_an_archive_that_was_unpacked_and_packed_again_verifies(members, fault):
    assert fault({"matches/": b"", "matches/1/": b""} | dict(reversed(members.items()))) is None


def verified_under_a_cap(path):
    done = subprocess.run(
        [sys.executable, "-m", "league", "verify", path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
        capture_output=True,
        text=True,
        check=False,
    )
    return done.returncode, done.stdout + done.stderr


def with_zeros(path, members, name, mebibytes):
    with ZipFile(write(path, members), "a", ZIP_DEFLATED) as archive, archive.open(name, "w") as member:
        for _ in range(mebibytes):
            member.write(bytes(2**20))
    return path


@pytest.mark.slow
def test_what_unpacks_hugely_is_refused_under_a_memory_cap(members, tmp_path):
    path, manifest = tmp_path / "a.zip", {"manifest.json": b"{}"}
    status, said = verified_under_a_cap(with_zeros(path, manifest, "ledger.tsv", 100))
    assert (status, "more than 100 times its size" in said) == (2, True)

    ballast = {"matches/1/1.frames": Random(1).randbytes(2**20)}
    assert "more than 16 MiB" in refusal_of(with_zeros(path, BARE | ballast, "matches/1/record.json", 17))
    endless_line = with_zeros(path, manifest | ballast, "ledger.tsv", 90)
    assert fault_in(endless_line).startswith("entry 1: cannot be read")

    packer = zlib.compressobj(1)
    frames = b"".join(packer.compress(bytes(2**20)) for _ in range(800)) + packer.flush()
    record = members["matches/1/record.json"]
    vouching = record.replace(sha256_hex(members["matches/1/1.frames"]).encode(), sha256_hex(frames).encode())
    doctored = edited(members, number_of(members, "MatchPlayed"), sha256_hex(record), sha256_hex(vouching))
    doctored |= {"matches/1/record.json": vouching, "matches/1/1.frames": frames}
    status, said = verified_under_a_cap(write(path, doctored))
    assert (status, "match 1: cannot be read (it would unpack to more than 128 MiB)" in said) == (1, True)
