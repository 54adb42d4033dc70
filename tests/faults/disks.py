"""Two ways of running out of room: a small file system, and without privileges a limit on file size."""

import errno
import os
import shutil
import subprocess

import psutil
import pytest

_ROOM_LEFT = 200_000


class SmallDisk:
    prefix = ()

    def __init__(self, folder):
        self._folder = folder

    def __enter__(self):
        command = ["mount", "-t", "tmpfs", "-o", "size=200m", "tmpfs", self._folder]
        if subprocess.run(command, capture_output=True, check=False).returncode:
            pytest.skip("mounting a file system is not allowed here")
        return self

    def __exit__(self, *_):
        subprocess.run(["umount", "--lazy", self._folder], check=True)

    def fill(self, writer):
        """The writer takes and frees room meanwhile, so each step claims half of what is spare just then."""
        with (self._folder / "ballast").open("wb") as ballast:
            while (free := shutil.disk_usage(self._folder).free) > _ROOM_LEFT:
                try:
                    os.posix_fallocate(ballast.fileno(), os.fstat(ballast.fileno()).st_size, free // 2)
                except OSError as error:
                    if error.errno != errno.ENOSPC:
                        raise

    def make_room(self, writer):
        (self._folder / "ballast").unlink()


class SizeLimit:
    """The writer, which the test started, may write nothing past this point in any file."""

    prefix = ("prlimit", f"--fsize={_ROOM_LEFT}:")

    def __init__(self, folder):
        pass

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def fill(self, writer):
        _limit(writer, _ROOM_LEFT)

    def make_room(self, writer):
        _limit(writer, "unlimited")


def _limit(pid, size):
    parent = psutil.Process(pid)
    # As its own user: even root may lack the right to change another's limits.
    account = {"user": parent.uids().real, "group": parent.gids().real}
    subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], check=True, **account)
    for child in parent.children(recursive=True):
        command = ["prlimit", f"--pid={child.pid}", f"--fsize={size}:"]
        subprocess.run(command, check=False, capture_output=True, **account)
