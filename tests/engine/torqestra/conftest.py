import json

import pytest

from tests.engine.support import FOUNDING, edited


@pytest.fixture
def ruleset_file(tmp_path):
    """Writes the founding ruleset with some changes, for a drill to name."""

    def write(changes):
        path = tmp_path / "altered.json"
        path.write_text(json.dumps(edited(FOUNDING.document, changes)))
        return str(path)

    return write
