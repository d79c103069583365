"""A built program, put where a player might put it."""

import shutil
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.build import PROGRAM, wine

AWKWARD_FOLDER = "Zoë's games"


class Installed(NamedTuple):
    folder: Path
    windowed: list[str]
    console: list[str]
    environment: Mapping[str, str]


def parse_with_build(parser: ArgumentParser) -> Namespace:
    parser.add_argument("build", type=Path, help=f"the built folder, such as dist/{PROGRAM}")
    arguments = parser.parse_args()
    if not any((arguments.build / name).is_file() for name in (PROGRAM, f"{PROGRAM}.exe")):
        parser.error(f"{arguments.build} does not hold the program. Run python -m tools.build first.")
    return arguments


def install(build: Path, stack: ExitStack) -> Installed:
    folder = Path(stack.enter_context(TemporaryDirectory())) / AWKWARD_FOLDER / PROGRAM
    shutil.copytree(build, folder, symlinks=True)
    program = str(folder / PROGRAM)
    if (folder / PROGRAM).is_file():
        return Installed(folder, [program], [program], {})
    prefix = stack.enter_context(wine.clean_prefix())
    return Installed(folder, ["wine", f"{program}.exe"], ["wine", f"{program}-cli.exe"], prefix)


def expect(truth: object, what: str) -> None:
    if not truth:
        raise RuntimeError(f"expected {what}")
