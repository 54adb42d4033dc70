"""The JSON of the commands whose output no release has recorded. A field may be added here, never removed."""

import json

import pytest

from tests.release.releases import DATA, ReleasedLeague

FIELDS = {
    "table": "rank team played won drawn lost scored conceded difference points deducted decided_by",
    "drill": "name passed failures number overtime west ticks score state_checksum events frames",
    "factcheck": "text supported reason",
    "restore": "season head_sequence head_digest",
    "export": "season bytes head_sequence head_digest",
    "rebuild": "tables",
    "import_teams": "name code colour city owner_email line id status differences invitation",
    "administrator": "email link",
}


@pytest.mark.slow
def test_each_command_prints_its_fields(tmp_path):
    def saved(name, text):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    with ReleasedLeague(tmp_path) as league:
        teams = [DATA / "teams" / f"{name}.json" for name in ("foundry-three", "harbour-hornets")]
        match = saved("match.json", league.succeed("match", *teams, "--json"))
        arguments = {
            "table": [saved("results.csv", "home,away,home_score,away_score\nOwls,Herons,3,1\n")],
            "drill": [saved("drill.json", '{"name": "waiting", "ticks": 1, "robots": {}}')],
            "factcheck": [match, saved("article.txt", "Foundry Three played Harbour Hornets.")],
            "restore": [DATA / "releases/1.0.0/archives/cfl.zip"],
            "export": ["Past CFL", tmp_path / "season.zip"],
            "rebuild": [],
            "import_teams": [saved("teams.csv", "name\nCopper Kites\n")],
            "administrator": ["organiser@example.test"],
        }
        for command, fields in FIELDS.items():
            printed = json.loads(league.succeed(command, *arguments[command], "--json"))
            assert set(fields.split()) <= set(printed[0] if isinstance(printed, list) else printed), command
