"""Labelled sentences, and the matches that they are about."""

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
    files = (FOLDER / name for name in ("matches.json.xz", "other_matches.json.xz"))
    return {
        key: each for file in files for key, each in json.loads(lzma.decompress(file.read_bytes())).items()
    }


@cache
def sheet_of(match):
    return press.fact_sheet(press.dossier_of(documents()[match]))


def passes(sheet, text):
    return all(verdict.supported for verdict in press.check(sheet, text))
