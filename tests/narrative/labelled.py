"""Labelled sentences, and the matches of the demo that they are about."""

import json
import lzma
from functools import cache
from pathlib import Path

from narrative import press

FOLDER = Path(__file__).parent / "sentences"


def sentences(name):
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [(match, label == "true", text) for match, label, text in rows]


@cache
def documents():
    return json.loads(lzma.decompress((FOLDER / "matches.json.xz").read_bytes()))


@cache
def sheet_of(match):
    return press.fact_sheet(press.dossier_of(documents()[match]))


def passes(sheet, text):
    return all(verdict.supported for verdict in press.check(sheet, text))
