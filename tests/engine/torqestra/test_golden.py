import pytest

from tests.engine.support import FOUNDING
from tests.engine.torqestra import golden

MATCHES = {path.stem: golden.load(path) for path in sorted(golden.FOLDER.glob("*.json"))}
CURRENT = [name for name, (_, identity, _, _) in MATCHES.items() if FOUNDING.has_current_pilots(identity)]


def test_the_current_versions_have_their_golden_matches():
    assert len(CURRENT) == len(golden.setups())


@pytest.mark.parametrize("name", MATCHES)
def test_the_physics_still_plays_the_stored_commands_alike(name):
    setup, identity, commands, summary = MATCHES[name]
    assert golden.summary(FOUNDING.resimulate(setup, identity, commands, frames=True)) == summary


@pytest.mark.parametrize("name", CURRENT)
def test_the_pilots_still_give_the_same_commands(name):
    setup, _, _, summary = MATCHES[name]
    assert golden.summary(FOUNDING.play(setup, frames=True)) == summary
