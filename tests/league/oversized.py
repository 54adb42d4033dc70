"""Input that is far past each limit of size or nesting. As a program, it tries all under a memory cap."""

import io
import json
import os
import resource
import struct
import zlib
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import psutil
from django.test import Client
from openpyxl import Workbook

from engine.errors import Rejected
from engine.registry import sport_named
from engine.torqestra.sim.recorder import FORMAT
from league.cli.main import main
from league.config.startup import start_django
from league.designs.pictures import reencoded

MIB = 2**20
# Beyond what the process holds once it has started.
HEADROOM = 256 * MIB
SHEET = "xl/worksheets/sheet1.xml"
RESULTS = "home,away,home_score,away_score\n"


class Case(NamedTuple):
    """`attempt` returns what it was told."""

    attempt: Callable[[], str]
    refusal: str


def twl(command, content, name="input.json"):
    """`content` makes the file's text or bytes. None stands for 64 GiB that take no room on the disk."""

    def attempt():
        made = content() if content else b""
        Path(name).write_bytes(made.encode() if isinstance(made, str) else made)
        if not content:
            os.truncate(name, 2**36)
        Path("article.txt").write_text("A beat B.")
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as told:
            status = main(command.replace("FILE", name).split())
        Path(name).unlink()
        return told.getvalue() if status in (1, 2) else f"exit status {status}"

    return attempt


def post(content, content_type="application/json", route="account/sign-in/", **more):
    def attempt():
        reply = Client(headers={"host": "localhost"}).post(
            f"/api/v1/{route}", content(), content_type, **more
        )
        return f"{reply.status_code} {reply.json()['detail']}"

    return attempt


def refusal_of(read, content):
    def attempt():
        try:
            return f"accepted {type(read(content()))}"
        except Rejected as refusal:
            return str(refusal)

    return attempt


def workbook(chunks, *, method=ZIP_DEFLATED, declared=None, parts=0):
    """A workbook whose sheet is these chunks. It may declare that the sheet is only the first few bytes."""
    Workbook().save(good := io.BytesIO())
    with ZipFile(good) as source, ZipFile(file := io.BytesIO(), "w", method, compresslevel=1) as made:
        for name in source.namelist():
            with made.open(name, "w") as part:
                part.writelines(chunks if name == SHEET else [source.read(name)])
        for number in range(parts):
            made.writestr(str(number), "")
        if declared:
            made.getinfo(SHEET).file_size, made.getinfo(SHEET).CRC = len(declared), zlib.crc32(declared)
    return file.getvalue()


def sheet(rows, prologue=""):
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return f'{prologue}<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>'.encode()


def row(number, text):
    return f'<row r="{number}"><c r="A{number}" t="inlineStr"><is><t>{text}</t></is></c></row>'


def lying_workbook():
    """It is read as far as it declares, which here is a sheet with a header alone."""
    declared = sheet(row(1, "name"))
    return workbook([declared, *[b" " * MIB] * 400], declared=declared)


def entities():
    growing = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(10))
    return workbook([sheet(row(1, "&e10;"), f'<!DOCTYPE w [<!ENTITY e0 "name">{growing}]>')])


def png(side, *chunks):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = (b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    pixels = (b"IDAT", deflated([bytes(1 + (side + 7) // 8)] * side))
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in (header, *chunks, pixels, (b"IEND", b"")))


def deflated(chunks):
    packer = zlib.compressobj(4)
    return b"".join(map(packer.compress, chunks)) + packer.flush()


def team(**changes):
    return lambda: json.dumps({"name": "Owls", "robots": []} | changes)


def drills(count=1, **changes):
    return lambda: json.dumps([{"name": "d", "ticks": 1, "robots": {}} | changes] * count)


def document(rounds):
    teams = {side: {"name": "Owls", "robots": []} for side in "AB"}
    head = {"sport": "cfl", "teams": teams, "score": {"A": 0, "B": 0}, "winner": None, "decided_by": "x"}
    return lambda: json.dumps(head | {"rounds": rounds()})


def frames(content):
    return refusal_of(
        lambda stream: list(sport_named("torqestra").shipped_rules("founding").read_frames(stream)), content
    )


def frames_header(**changes):
    header = {"format": FORMAT, "robots": [], "robot_channels": [], "zones": [], "zone_channels": []}
    return json.dumps(header | changes).encode() + b"\n"


def imported(content):
    return twl("import_teams FILE --dry-run", content, "teams")


VALIDATE, DRILL, TABLE = "validate FILE", "drill FILE", "table FILE"
FACTCHECK = "factcheck FILE article.txt"
CASES = {
    "body": Case(post(lambda: "{}", CONTENT_LENGTH=str(2**36)), "413 A request, with any file in it"),
    "body's values": Case(post(lambda: f"[{'[],' * 600_000}0]"), "400 The body holds more than 50,000"),
    "body's nesting": Case(post(lambda: "[" * 17 + "]" * 17), "400 The body is nested more than 16"),
    "body's endless nesting": Case(post(lambda: "[" * MIB), "400 The body is nested more than 16"),
    "form": Case(
        post(lambda: "a=1&" * 400_000, "application/x-www-form-urlencoded"), "400 The request is too large"
    ),
    "command": Case(post(lambda: " " * MIB, route="games/a/commands/"), "413 The body may be 1,024"),
    "team file": Case(twl(VALIDATE, None), "limit of 256 KiB"),
    "ruleset file": Case(twl("validate team --ruleset FILE", None), "limit of 256 KiB"),
    "drill file": Case(twl(DRILL, None), "limit of 256 KiB"),
    "nesting": Case(twl(VALIDATE, lambda: "[" * 200_000), "more than 16 levels"),
    "nesting in TOML": Case(twl(VALIDATE, lambda: "a=" + "[" * 200_000, "input.toml"), "more than 16 levels"),
    "dots": Case(twl(VALIDATE, lambda: "a." * 100_000 + "a=1", "input.toml"), "more than 200 dots"),
    "digits": Case(twl(VALIDATE, lambda: "9" * 200_000), "thousands of digits"),
    "name": Case(twl(VALIDATE, team(name="x" * 200_000)), "longer than 80 characters"),
    "robots": Case(twl(VALIDATE, team(robots=[{}] * 60_000)), "more than 100 items"),
    "drills": Case(twl(DRILL, drills(5000)), "200"),
    "a drill's ticks": Case(twl(DRILL, drills(ticks=10**11)), "to 30000"),
    "all drills' ticks": Case(twl(DRILL, drills(200, ticks=30_000)), "over the limit of 100000"),
    "orders": Case(twl(DRILL, drills(orders=[{}] * 60_000)), "more than 4000 items"),
    "match document": Case(twl(FACTCHECK, None), "limit of 64 MiB"),
    "values": Case(twl(FACTCHECK, lambda: b"[" + b"{}," * 20_000_000), "more than 5,000,000 values"),
    "rounds": Case(twl(FACTCHECK, document(lambda: [{"events": []}] * 100_000)), "at most 100 items"),
    "bad events": Case(twl(FACTCHECK, document(lambda: [{"events": [{}] * 1_000_000}])), "Field required"),
    "article": Case(twl("factcheck match FILE", None), "limit of 20,000 characters"),
    "a frame's number": Case(frames(lambda: frames_header() + b"\xff" * 8 * MIB), "replay frames"),
    "a frame's channels": Case(
        frames(lambda: frames_header(robots=[0] * 10**5, robot_channels=[0] * 10**5)), "replay frames"
    ),
    "CSV file": Case(twl(TABLE, None), "larger than 16 MiB"),
    "lines": Case(twl(TABLE, lambda: "\n" * 16 * MIB), "more than 500,000 lines"),
    "line": Case(twl(TABLE, lambda: "," * 16 * MIB), "longer than 10,000 characters"),
    "cell": Case(twl(TABLE, lambda: f"{RESULTS}{'x' * 9000},B,1,0"), "longer than 200 characters"),
    "teams in results": Case(
        twl(TABLE, lambda: RESULTS + "".join(f"A{n},B{n},1,0\n" for n in range(400_000))), "5,000"
    ),
    "import file": Case(imported(None), "larger than 16 MiB"),
    "teams in an import": Case(
        imported(lambda: "name\n" + "".join(f"T{n}\n" for n in range(400_000))), "1,000 teams at most"
    ),
    "workbook that unpacks hugely": Case(
        imported(lambda: workbook([b" " * MIB] * 400)), "unpacks to more than 8 MiB"
    ),
    "workbook that hides its size": Case(imported(lying_workbook), "no teams under the header"),
    "workbook in bzip2": Case(imported(lambda: workbook([sheet("")], method=ZIP_BZIP2)), "unusual way"),
    "workbook's parts": Case(imported(lambda: workbook([sheet("")], parts=20_000)), "more than 1,000 parts"),
    "workbook's entities": Case(imported(entities), "not an xlsx workbook that can be read"),
    "workbook's rows": Case(imported(lambda: workbook([sheet(row(10**9, "name"))])), "more than 10,000 rows"),
    "workbook's cell": Case(
        imported(lambda: workbook([sheet(row(1, "name") + row(2, "x" * 7 * MIB))])),
        "more than 200 characters",
    ),
    "picture's bytes": Case(refusal_of(reencoded, lambda: bytes(2 * MIB)), "the limit is 1,500,000"),
    "picture that unpacks hugely": Case(refusal_of(reencoded, lambda: png(12_000)), "more than 4,096 pixels"),
    "picture's text that unpacks hugely": Case(
        refusal_of(reencoded, lambda: png(8, (b"zTXt", b"a\0\0" + deflated([bytes(MIB)] * 400)))), "damaged"
    ),
}


def try_all():
    start_django()
    # So that the routes are loaded before the cap is set.
    post(lambda: "{}")()
    cap = psutil.Process().memory_info().vms + HEADROOM
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    print(json.dumps({name: case.attempt() for name, case in CASES.items()}))


if __name__ == "__main__":
    try_all()
