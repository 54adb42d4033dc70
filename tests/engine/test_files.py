import json

import pytest

from engine.errors import Unreadable
from engine.files import MAX_FILE_BYTES, read_file, rules_from
from tests.engine.support import FOUNDING, SPORT, edited

UNREADABLE = {
    "empty": ("x.json", b" \n", "is empty"),
    "cut": ("x.json", b'{\n"name": "Fo', "not valid JSON: Unterminated string starting at: line 2"),
    "cut TOML": ("x.toml", b'a = 1\nname = "Fo\n', "not valid TOML: .*line 2"),
    "huge": ("x.json", b" " * MAX_FILE_BYTES + b"1", "larger than the limit of 256 KiB"),
    "deep": ("x.json", b"[" * 17 + b"]" * 17, "nested more than 16 levels"),
    "very deep": ("x.json", b"[" * 100_000, "nested more than 16 levels"),
    "very deep TOML": ("x.toml", b"a = " + b"[" * 100_000, "nested more than 16 levels"),
    "deep TOML key": ("x.toml", b"a." * 100_000 + b"a = 1", "line 1 has more than 200 dots"),
    "not UTF-8": ("x.json", b'{\n"name": "Caf\xe9"}', "not UTF-8 text at line 2"),
    "repeated key": ("x.json", b'{"name": 1, "name": 2}', "key 'name' twice"),
    "endless number": ("x.json", b"9" * 5000, "thousands of digits"),
    "endless hexadecimal": ("x.toml", b"a = [{ b = 0x" + b"f" * 5000 + b" }]", "thousands of digits"),
    "endless binary": ("x.toml", b"a = 0b" + b"1" * 20_000, "thousands of digits"),
}


@pytest.mark.parametrize(("name", "data", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Unreadable, match=f"{name}: .*{cause}"):
        read_file(tmp_path / name)


def test_a_missing_file_and_a_folder_are_unreadable(tmp_path):
    with pytest.raises(Unreadable, match="absent: cannot be read: No such file"):
        read_file(tmp_path / "absent")
    with pytest.raises(Unreadable, match="cannot be read: Is a directory"):
        read_file(tmp_path)


@pytest.mark.parametrize(("name", "text"), [("x.json", '{\n"a": "é"\n}'), ("X.TOML", '# Note\na = "é"\n')])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert read_file(tmp_path / name) == {"a": "é"}


def test_a_ruleset_is_a_shipped_name_or_a_file(tmp_path):
    (tmp_path / "short.json").write_text(json.dumps(edited(FOUNDING.document, {"match.round_s": 10})))
    assert rules_from(SPORT, "Founding").digest == FOUNDING.digest
    assert rules_from(SPORT, "short.json", tmp_path).document["match"]["round_s"] == 10
    with pytest.raises(Unreadable, match="did you mean 'founding'"):
        rules_from(SPORT, "fonding")


@pytest.mark.parametrize("name", ["", "a" * 300, "a" * 300 + "/b", "🤖" * 70, "a\0b"], ids=len)
@pytest.mark.parametrize(
    ("suffix", "cause"), [("", "neither a shipped ruleset"), ("x.toml", "cannot be read")]
)
def test_a_ruleset_name_that_no_file_can_have_is_unreadable(tmp_path, name, suffix, cause):
    with pytest.raises(Unreadable, match=cause):
        rules_from(SPORT, name + suffix, tmp_path)
