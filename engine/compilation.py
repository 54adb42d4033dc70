"""Chooses between a package's compiled modules and their source. `setup.py` uses this too.

The shared library carries a digest of the source in its name, so a binary built from other source is never
the one that is looked for.
"""

import hashlib
import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

COMPILED = "compiled"


def pure_python_wanted() -> bool:
    return os.environ.get("TWL_PURE", "") not in ("", "0")


def compiled_sources(package: Path) -> list[Path]:
    return sorted(path for path in package.rglob("*.py") if path.name != "__init__.py")


def binaries(package: Path) -> list[Path]:
    """Those of this Python version only: another version's may share the folder."""
    return sorted(package.rglob(f"*{EXTENSION_SUFFIXES[0]}"))


def library_name(package: Path) -> str:
    digest = hashlib.sha256()
    for path in compiled_sources(package):
        digest.update(path.relative_to(package).as_posix().encode() + b"\0" + path.read_bytes() + b"\0")
    return f"built_{digest.hexdigest()[:16]}"


def choose_modules(package: Path) -> str:
    """Call before any module of the package is imported. Says, for people, which kind will run."""
    reason = _reason_to_interpret(package)
    if reason is None:
        return COMPILED
    for folder in {str(path.parent) for path in compiled_sources(package)}:
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))
    return f"interpreted ({reason})"


def _reason_to_interpret(package: Path) -> str | None:
    if pure_python_wanted():
        return "TWL_PURE is set"
    built = binaries(package)
    if not built:
        return "it was installed without compiling"
    suffix = EXTENSION_SUFFIXES[0]
    needed = {path.with_suffix(suffix) for path in compiled_sources(package)}
    needed.add(package / f"{library_name(package)}__mypyc{suffix}")
    return None if needed == set(built) else "the source has changed since it was compiled"
