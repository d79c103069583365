"""Most pictures in a copy of a game are never edited. They need no check, and pygame draws them sooner."""

from contextlib import suppress
from pathlib import Path

_DEEPEST_ASSET = 4


def built_in_twin(path: Path, assets: Path) -> str | None:
    """Its name under `assets`."""
    for depth in range(2, _DEEPEST_ASSET + 1):
        name = "/".join(path.parts[1:][-depth:])
        with suppress(OSError):
            if (assets / name).stat().st_size == path.stat().st_size and (
                assets / name
            ).read_bytes() == path.read_bytes():
                return name
    return None
