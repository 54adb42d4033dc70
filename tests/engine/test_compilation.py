import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine.compilation import COMPILED
from tests.engine.cfl.fingerprint import fingerprint as cfl_fingerprint
from tests.engine.support import SPORT
from tests.engine.torqestra.fingerprint import fingerprint

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(SPORT.running_as != COMPILED, reason=f"the engine is {SPORT.running_as}")


def python(*arguments, folder=ROOT, **environment):
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=folder, env={**os.environ, **environment}, text=True)


@pytest.mark.slow
def test_compiled_and_interpreted_agree_even_at_the_bounds_of_a_ruleset():
    interpreted = json.loads(python("-m", "tests.engine.torqestra.fingerprint", TWL_PURE="1"))
    compiled = fingerprint()
    assert interpreted.pop("tick_file").endswith("round.py")
    assert not compiled.pop("tick_file").endswith("round.py")
    assert interpreted == compiled


def test_compiled_and_interpreted_bouts_agree():
    report = "from tests.engine.cfl.fingerprint import fingerprint; print(*fingerprint())"
    source, *interpreted = python("-c", report, TWL_PURE="1").split()
    binary, *compiled = cfl_fingerprint()
    assert (source, binary) == (".py", ".so")
    assert interpreted == compiled


def test_a_binary_never_runs_once_its_source_has_changed(tmp_path):
    shutil.copytree(Path(engine.__file__).parent, tmp_path / "engine")
    report = "from engine.torqestra.sim import RUNNING_AS, units; print(RUNNING_AS, units.PERCENT)"
    assert python("-c", report, folder=tmp_path) == "compiled 100\n"
    source = tmp_path / "engine/torqestra/sim/units.py"
    source.write_text(source.read_text() + "PERCENT = 7\n")
    assert (
        python("-c", report, folder=tmp_path)
        == "interpreted (the source has changed since it was compiled) 7\n"
    )
