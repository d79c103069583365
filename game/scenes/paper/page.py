"""A game's sheets as one HTML file, which needs no other and runs no script."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.core.schema import Rulebook
from game.scenes.paper.pictures import Plates, data_address
from game.storage.paths import ASSETS
from game.ui.fonts import font_files
from game.widgets.card import Subject
from game.words import language_in_use, tr

_TEMPLATES = Environment(
    loader=FileSystemLoader(ASSETS / "paper"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["kind"] = lambda part: type(part).__name__.lower()


def page(rules: Rulebook[Any], options: object, table: Sequence[Subject], readers: Sequence[Subject]) -> bytes:
    """A sheet for each of `readers`. `table` has every seat. Anyone with no name gets a line to write it on."""
    html = _TEMPLATES.get_template("page.html").render(
        title=rules.title,
        sheet=import_module(f"game.scenes.{rules.game}.paper").sheet(rules, options, table),
        readers=readers,
        plates=Plates(),
        fonts={face: data_address("font/otf", font_files()[face][1].read_bytes()) for face in ("sans", "serif")},
        language=language_in_use(),
        detective=tr("Detective"),
        advice=tr("Choose Print in your browser's menu. Each player gets one page, on A4 or Letter paper."),
    )
    return html.encode(errors="replace")
