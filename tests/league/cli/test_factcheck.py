import codecs
import json
import subprocess
import sys

import pytest

from league.cli.commands.factcheck import MAX_MATCH_BYTES
from tests.engine.support import DATA
from tests.narrative.sample_match import sample_document

TRUE = "Foundry Three beat Harbour Hornets."
FALSE = "Harbour Hornets beat Foundry Three."


@pytest.fixture
def match(tmp_path):
    path = tmp_path / "match.json"
    path.write_text(json.dumps(sample_document()))
    return path


@pytest.fixture
def article(tmp_path):
    def save(content):
        path = tmp_path / "article.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def test_json_has_a_verdict_on_each_sentence(twl, match, article):
    run = twl("factcheck", match, article(f"{TRUE} {FALSE}"), "--json")
    verdicts = json.loads(run.out)
    assert run.status == 1
    assert [(each["text"], each["supported"]) for each in verdicts] == [(TRUE, True), (FALSE, False)]
    assert all(each.keys() == {"text", "supported", "reason"} and each["reason"] for each in verdicts)


def test_people_get_a_table_in_which_text_stays_text(twl, match, article):
    run = twl("factcheck", match, article(f"{TRUE}\n\n[red]Sting\x1b[2J was sold."))
    assert f"1 yes {TRUE}" in " ".join(run.out.split())
    assert r"2 NO [red]Sting\x1b[2J was sold." in " ".join(run.out.split())
    assert (run.status, run.out.splitlines()[-1]) == (1, "Supported: 1 of 2.")


def test_files_may_be_saved_by_windows(twl, match, article):
    match.write_bytes(codecs.BOM_UTF8 + match.read_bytes().replace(b"}, ", b"},\r\n"))
    run = twl("factcheck", match, article(f"\ufeff{TRUE}\r\n\r\n{TRUE}\r\n"), "--json")
    assert (run.status, [each["text"] for each in json.loads(run.out)]) == (0, [TRUE, TRUE])


@pytest.mark.slow
def test_a_match_may_have_frames(twl, match, article):
    teams = (DATA / "teams" / f"{name}.json" for name in ("foundry-three", "harbour-hornets"))
    match.write_text(twl("match", *teams, "--frames", "--json").out)
    assert match.stat().st_size > 10_000_000
    assert twl("factcheck", match, article(TRUE)).status == 0


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (" \n", "empty"),
        (TRUE.encode("utf-16"), "is not UTF-8 text; save it as UTF-8"),
        # What lies far past the limit is never decoded.
        (b"a" * 100_000 + b"\xff", "is longer than the limit of 20,000 characters"),
    ],
    ids=["empty", "utf-16", "oversized"],
)
def test_an_unreadable_article_is_named(twl, match, article, content, problem):
    run = twl("factcheck", match, article(content), "--json")
    assert (run.status, run.out) == (2, "")
    assert "article.txt: " in run.err
    assert problem in run.err


@pytest.mark.parametrize(
    "changes",
    [
        {"sport": "croquet"},
        {"teams": []},
        {"teams.A.robots": []},
        {"rounds": []},
        {"rounds.0.events": []},
        {"rounds.0.events.3": 7},
        {"rounds.0.events.0.after": {}, "rounds.0.events.0.type": "hit"},
        {"ruleset": {}},
        {"score.A": 1},
        {"winner": "B"},
    ],
    ids=str,
)
def test_a_damaged_match_document_is_named(twl, match, article, changes):
    match.write_text(json.dumps(sample_document(changes)))
    run = twl("factcheck", match, article(TRUE), "--json")
    assert (run.status, run.out) == (2, "")
    assert run.err.startswith(f"twl: {match}: ")


def test_files_that_are_missing_swapped_or_too_large_are_named(twl, match, article, tmp_path):
    assert "gone.txt: cannot be read" in twl("factcheck", match, tmp_path / "gone.txt").err
    assert "article.txt: is not valid JSON" in twl("factcheck", article(TRUE), article(TRUE)).err
    with match.open("ab") as file:
        file.truncate(MAX_MATCH_BYTES + 1)
    run = twl("factcheck", match, article(TRUE))
    assert (run.status, run.err) == (2, f"twl: {match}: is larger than the limit of 64 MiB\n")


def test_neither_the_command_nor_an_idle_model_writer_loads_django_or_openai(match, article):
    program = (
        "import sys, narrative.model_writer; from league.cli.main import main; "
        "assert main(sys.argv[1:]) == 0; assert not {'django', 'openai'} & sys.modules.keys()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "factcheck", match, article(TRUE)], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
