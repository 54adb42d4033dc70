"""A ZIP file from a stranger. Nothing is unpacked to disk, and no more into memory than the limits allow."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from engine.errors import Unreadable
from engine.spelling import quoted
from league.archive import layout

_MAX_MANIFEST_BYTES = 4096


class _BoundedFile(FileIO):
    """`ZipFile` reads its whole list of members in one call, before anything about it can be asked."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > layout.MAX_MEMBER_BYTES:
            raise BadZipFile("its list of members is too long")
        return super().read(size)


class Container:
    def __init__(self, archive: ZipFile) -> None:
        self._zip = archive
        self.unread = {member.filename for member in archive.infolist() if not member.is_dir()}

    def read(self, name: str) -> bytes:
        if name not in self._zip.NameToInfo:
            raise Unreadable(f"{name} is missing")
        self.unread.discard(name)
        with self._zip.open(name) as member:
            # With no size given it would unpack all that there is, whatever the list of members says.
            return member.read(layout.MAX_MEMBER_BYTES)

    def ledger_lines(self) -> Iterator[bytes]:
        self.unread.discard(layout.LEDGER)
        with self._zip.open(layout.LEDGER) as ledger:
            while line := ledger.readline(layout.MAX_LINE_BYTES):
                yield line


@contextmanager
def opened(path: Path) -> Iterator[Container]:
    with ExitStack() as stack:
        try:
            archive = stack.enter_context(ZipFile(stack.enter_context(_BoundedFile(path))))
            problem = next(_problems(archive, path.stat().st_size), None)
        except OSError as error:
            raise Unreadable(f"{path}: {error.strerror}") from error
        except (BadZipFile, NotImplementedError, ValueError) as error:
            problem = f"is not a season's archive, or is cut short ({error})"
        if problem:
            raise Unreadable(f"{path}: {problem}")
        yield Container(archive)


def _problems(archive: ZipFile, size: int) -> Iterator[str]:
    members, names = archive.infolist(), archive.NameToInfo
    if (version := _version_of(archive)) > layout.VERSION:
        yield f"entry 1 and all after it are in version {version} of the format, which needs a later release"
    if len(members) > layout.MAX_MEMBERS:
        yield f"has more than {layout.MAX_MEMBERS:,} members"
    if len(members) > len(names):
        yield "has two members of one name"
    if sum(member.file_size for member in members) > layout.MAX_RATIO * size:
        yield f"would unpack to more than {layout.MAX_RATIO} times its size"
    for member in members:
        name = quoted(member.filename)
        if member.is_dir():
            continue
        if not layout.MEMBER_NAME.fullmatch(member.filename):
            yield f"holds {name}, which is no part of a season's archive"
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            yield f"holds {name} in a compression other than deflate"
        if member.filename != layout.LEDGER and member.file_size > layout.MAX_MEMBER_BYTES:
            yield f"holds {name}, which would unpack to more than {layout.MAX_MEMBER_BYTES // 2**20} MiB"
    for name in (layout.MANIFEST, layout.LEDGER):
        if name not in names:
            yield f"is not a season's archive: it has no {name}"


def _version_of(archive: ZipFile) -> int:
    """A manifest that cannot be read is found out later, when it is compared with the ledger."""
    with suppress(Exception), archive.open(layout.MANIFEST) as manifest:
        if archive.getinfo(layout.MANIFEST).compress_type in (ZIP_STORED, ZIP_DEFLATED):
            return int(json.loads(manifest.read(_MAX_MANIFEST_BYTES))["version"])
    return layout.VERSION
