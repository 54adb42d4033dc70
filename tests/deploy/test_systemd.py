import shlex
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import pytest

from tests.deploy.harness import DEPLOY, needs_program

UNITS = DEPLOY / "systemd"
START = "ExecStart=/opt/twl/bin/twl "


@pytest.mark.slow
@needs_program("systemd-analyze")
def test_systemd_finds_nothing_wrong_with_the_units(tmp_path):
    units = Path(shutil.copytree(UNITS, tmp_path / "units"))
    # It insists on a program that exists.
    for service in units.glob("*.service"):
        service.write_text(service.read_text().replace("/opt/twl/bin/twl", sys.executable))
    files = [each for each in units.iterdir() if each.is_file()]
    done = subprocess.run(["systemd-analyze", "verify", *files], capture_output=True, text=True, check=False)
    assert (done.returncode, [line for line in done.stderr.splitlines() if "twl" in line]) == (0, [])


@pytest.mark.parametrize("unit", ["web", "worker", "beat", "backup"])
def test_each_unit_gives_options_that_its_command_has(unit):
    lines = (UNITS / f"twl-{unit}.service").read_text().splitlines()
    ((name, *arguments),) = [
        shlex.split(line.removeprefix(START)) for line in lines if line.startswith(START)
    ]
    parser = ArgumentParser(allow_abbrev=False)
    import_module(f"league.cli.commands.{name}").add_arguments(parser)
    assert parser.parse_known_args(arguments)[1] == []
