"""Gathers the licences of everything in the program that others wrote."""

import json
import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from tools.build import ROOT, TITLE

NATIVE_LICENCES = Path(__file__).with_name("licences")
"""For the C libraries inside Python and the wheels, which bring no notices. All but clingo's are Debian's."""
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)
_SHARED_LIBRARY = re.compile(r"\.(dll|dylib)$|^lib.*\.so")
_COVERED_ELSEWHERE = "python", "vcruntime", "msvcp", "libz.", "sharpyuv", "openjp2", "lzma", "xcb", "xau"
"""By the notices of Python, zlib, WebP and Pillow, and by Microsoft's terms for its redistributable runtime."""


def notices() -> str:
    sections = [("Credits", _read(ROOT / "docs/credits.md")), (f"Python {platform.python_version()}", _python())]
    for package in [*dependencies(), distribution("pyinstaller")]:
        sections.append((f"{package.name} {package.version}", _licence_of(package)))
    sections += [(path.stem, _read(path)) for path in sorted(NATIVE_LICENCES.glob("*.txt"))]
    rule = "=" * 79
    body = "".join(f"\n\n{rule}\n{name}\n{rule}\n\n{text.strip()}" for name, text in sections)
    return f"{TITLE} includes the work of others, under the terms below.{body}\n"


def dependencies() -> list[Distribution]:
    """The installed packages that the game needs, directly or not."""
    wanted = tomllib.loads(_read(ROOT / "pyproject.toml"))["project"]["dependencies"]
    return list({package.name: package for package in _installed(wanted)}.values())


def without_notice(files: Iterable[str]) -> list[str]:
    """The shared libraries among `files` that no notice is named after."""
    known = [*(path.stem for path in NATIVE_LICENCES.glob("*.txt")), *_COVERED_ELSEWHERE]
    names = {Path(file).name.lower() for file in files}
    return sorted(name for name in names if _SHARED_LIBRARY.search(name) and not any(part in name for part in known))


def _installed(requirements: Iterable[str]) -> Iterator[Distribution]:
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            yield package
            yield from _installed(package.requires or ())


def _licence_of(package: Distribution) -> str:
    files = [file for file in package.files or () if _LICENCE_FILE.match(file.name)]
    if not files:
        raise LookupError(f"{package.name} has no licence file, so it cannot be passed on")
    return "\n\n".join([*(_read(Path(file.locate())) for file in files), *_rust_crates(package)])


def _rust_crates(package: Distribution) -> Iterator[str]:
    """A wheel that is built from Rust names its parts only in its bill of materials."""
    for bill in (file for file in package.files or () if file.name.endswith(".cyclonedx.json")):
        for crate in json.loads(_read(Path(bill.locate())))["components"]:
            if crate.get("scope") != "excluded":
                terms = ", ".join(each["expression"] for each in crate["licenses"])
                yield f"It includes {crate['name']} {crate['version']} ({terms}). {crate.get('author', '')}".strip()


def _python() -> str:
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        for path in Path(folder).glob("LICENSE*.txt"):
            return _read(path)
    raise LookupError(f"{sys.base_prefix} has no LICENSE.txt, so this Python cannot be passed on")


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
