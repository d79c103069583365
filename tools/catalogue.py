"""Writes assets/text/en.yaml from the literals that the code gives to the functions of game/words.py."""

import ast
import json
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from textwrap import indent

import game
from game.games import GAMES
from game.storage.paths import ASSETS, MAPS
from game.storage.shelf import Item

CATALOGUE = ASSETS / "text" / "en.yaml"
SOURCE = Path(game.__file__).parent
_HEAD = """\
# Every sentence of the interface. This file is written by `python -m tools.catalogue`.
# To translate, save a copy as text/<language>.yaml in your user folder, and change only what follows each colon.
# Keep every {placeholder} as it is. A line that is left out, or left empty, stays in English.
# `plural` is the language's rule as gettext writes it. A sentence with a number in it comes first for 1, then for any
# other. In place of those two translations, the second line may have a list, with a form for each result of the rule.
language: English
plural: "n != 1"
text:
"""
SCREENS = "The screens."
PLAY = "What the games say: the history, hints, captions and questions."
FAULTS = """\
Faults in maps, rules files, saves and catalogues.
Leave untranslated the words that a file itself must hold, such as 'game', cards_per_room or joined_by.
A {cure} or a {problem} is another whole sentence of this part. A {detail} is filled in English."""
MARKERS = "tr", "phrase", "trn", "phrases"
PARTS = SCREENS, PLAY, FAULTS
_FAULT_FINDERS = (
    "storage/*",
    "core/faults",
    "core/schema",
    "*checks",
    "rules/disguise/cases",
    "rules/disguise/tape/continuity",
)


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


def wordings(call: ast.Call) -> list[str]:
    """The literals given to one of the `MARKERS`."""
    counted = getattr(call.func, "id", "") in ("trn", "phrases")
    return [text for argument in call.args[: 1 + counted] for text in literals(argument)]


def sentences() -> dict[str, tuple[str, str]]:
    """Each, in the order of the catalogue, with its part and the first module there that uses it."""
    uses = [(text, SCREENS, "games") for row in GAMES.values() for text in (row.title, row.about, row.welcome) if text]
    uses += [(Item(path, 0).name, SCREENS, "maps") for path in sorted(MAPS.glob("*.tmx"))]
    for name, tree in modules():
        refusing = {call for function in _refusers(tree) for call in calls(function, "tr", "trn")}
        for call in calls(tree, *MARKERS):
            uses += [(text, _part(name, call in refusing), name) for text in wordings(call)]
    found: dict[str, tuple[str, str]] = {}
    for text, part, name in sorted(uses, key=lambda use: PARTS.index(use[1])):
        found.setdefault(text, (part, name))
    return found


def _refusers(tree: ast.Module) -> Iterator[ast.FunctionDef]:
    """The functions that call `BadInput.one`."""
    return (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and calls(node, "one"))


def _part(module: str, in_a_refusal: bool) -> str:
    if any(fnmatchcase(module, pattern) for pattern in _FAULT_FINDERS):
        return FAULTS
    if module.startswith("rules/"):
        return FAULTS if in_a_refusal else PLAY
    return SCREENS


def catalogue() -> str:
    lines, last_part, last_module = [], "", ""
    for text, (part, module) in sentences().items():
        if part != last_part:
            lines.append("\n" + indent(f"==== Part {PARTS.index(part) + 1}. {part}\n", "  # "))
        if (part, module) != (last_part, last_module):
            lines.append(f"\n  # {module}\n")
        last_part, last_module = part, module
        quoted = json.dumps(text, ensure_ascii=False)
        lines.append(f"  {quoted}: {quoted}\n")
    return _HEAD + "".join(lines)


def main() -> None:
    CATALOGUE.parent.mkdir(exist_ok=True)
    CATALOGUE.write_text(catalogue(), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
