"""Writes assets/text/en.yaml from the literals that the code gives to `tr` and `phrase`."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path

import game
from game.games import GAMES
from game.storage.paths import ASSETS

CATALOGUE = ASSETS / "text" / "en.yaml"
SOURCE = Path(game.__file__).parent
_HEAD = """\
# Every sentence of the interface. This file is written by `python -m tools.catalogue`.
# To translate, save a copy as text/<language>.yaml in your user folder, and change only what follows each colon.
# Keep every {placeholder} as it is. A line that is left out, or left empty, stays in English.
language: English
text:
"""


def modules() -> Iterator[tuple[str, ast.Module]]:
    for path in sorted(SOURCE.rglob("*.py"), key=lambda each: each.as_posix()):
        yield path.relative_to(SOURCE).with_suffix("").as_posix(), ast.parse(path.read_bytes())


def calls(tree: ast.AST, *names: str) -> list[ast.Call]:
    """Those of any function or method of these names, in the order in which they are written."""
    every = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    named = (call for call in every if getattr(call.func, "id", getattr(call.func, "attr", "")) in names)
    return sorted(named, key=lambda call: (call.lineno, call.col_offset))


def literals(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.IfExp):
        yield from literals(node.body)
        yield from literals(node.orelse)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value


def sentences() -> dict[str, str]:
    """Each, with the first module that uses it."""
    found = {text: "games" for row in GAMES.values() for text in (row.title, row.about)}
    for name, tree in modules():
        for call in calls(tree, "tr", "phrase"):
            for text in literals(call.args[0]):
                found.setdefault(text, name)
    return found


def catalogue() -> str:
    lines, heading = [], ""
    for text, module in sentences().items():
        if module != heading:
            heading = module
            lines.append(f"\n  # {module}\n")
        quoted = json.dumps(text, ensure_ascii=False)
        lines.append(f"  {quoted}: {quoted}\n")
    return _HEAD + "".join(lines)


def main() -> None:
    CATALOGUE.parent.mkdir(exist_ok=True)
    CATALOGUE.write_text(catalogue(), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
