"""Compiles each `sim` package with mypyc, or installs its source uncompiled where that cannot be done."""

import runpy
import sys
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGES = sorted(Path("engine").glob("*/sim"))
DATA_FILES = [f"**/*.{kind}" for kind in ("html", "css", "js", "svg", "json", "toml", "gz", "webp")] + [
    "py.typed"
]

compilation = runpy.run_path("engine/compilation.py")


def extensions_of(package: Path) -> list[Any]:
    if compilation["pure_python_wanted"]():
        return []
    sources = [str(path) for path in compilation["compiled_sources"](package)]
    library = ".".join([*package.parts, compilation["library_name"](package)])
    # An empty --config-file keeps out the project's mypy plugins, which a build does not have.
    options = ["--config-file=", "--cache-dir=build/mypy"]
    return mypycify([*options, *sources], opt_level="3", debug_level="0", group_name=library)


class CompileOrFallBack(build_ext):
    def run(self) -> None:
        in_place = self.inplace or self.editable_mode
        self.delete_binaries(Path(self.build_lib))
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            print(f"The engine was not compiled and will run interpreted: {error}", file=sys.stderr)
            self.extensions = []
            self.delete_binaries(Path(self.build_lib))
            if in_place:
                self.delete_binaries(Path())

    def copy_extensions_to_source(self) -> None:
        self.delete_binaries(Path())
        super().copy_extensions_to_source()

    def delete_binaries(self, root: Path) -> None:
        for package in PACKAGES:
            for binary in compilation["binaries"](root / package):
                binary.unlink()


setup(
    packages=[*find_packages(include=["engine*", "narrative*", "league*"]), "league.templates"],
    package_dir={"league.templates": "templates"},
    package_data={"": DATA_FILES, "league.templates": ["**/*"]},
    include_package_data=False,
    ext_modules=[each for package in PACKAGES for each in extensions_of(package)],
    cmdclass={"build_ext": CompileOrFallBack},
)
