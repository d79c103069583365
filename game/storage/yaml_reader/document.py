"""From a file to YAML nodes, within limits."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

import yaml

from game.core.faults import BadInput, Fault
from game.storage.files import read_text
from game.words import phrase, tr

MOST_MEGABYTES = 1
MOST_DEPTH = 40
MOST_VALUES = 60_000
"""In a rules file and all that it includes, counting an alias as all that it stands for."""

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Web pages and word processors put no-break spaces where YAML needs plain ones.
_LAYOUT_SPACES = re.compile(r"^[ \xa0-]+|[:,]\xa0+", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}\b")
_QUOTED = re.compile(r"""(?<!\w)("[^"]*"|'[^']*')""")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
"""Comes along with text copied from a forum or a manual."""
_TOO_DEEP = phrase("it is nested deeper than the limit of {most} levels. Flatten it.")
_CURES = {
    "mapping values are not allowed": phrase(
        "Line it up with its neighbours, and put quotes round any text that holds ': '."
    ),
    "could not find expected ':'": phrase("Write it as 'key: value', with a space after the colon."),
    "quoted scalar": phrase('Close the quotes, and write any \\ inside "double quotes" as \\\\.'),
    "flow": phrase(
        "Close each [ and {brace}, put commas between the items, and put quotes round text with punctuation."
    ),
    "alias": phrase("Put quotes round text that begins with *, or define the &anchor further up."),
    "cannot start any token": phrase(
        "Put quotes round text that begins with a symbol, and use spaces in place of tabs."
    ),
}
_USUAL_CURE = phrase("Line it up with its neighbours, and check the quotes and colons here and just above.")


class Document(NamedTuple):
    root: yaml.Node
    size: int
    """How many values it holds once its aliases are spelt out."""


def read_document(path: Path, fresh_start: str = "") -> Document:
    """`fresh_start` says where to find a sound file, if this is not a rules file."""
    cure = fresh_start or tr("Start from a copy of a built-in rules file.")
    text = tidy_text(path)
    if stray := _UNPRINTABLE.search(text):
        place = line_place(text.count("\n", 0, stray.start()))
        message = tr("there is an invisible character (U+{code}). Retype the line.", code=f"{ord(stray[0]):04X}")
        raise BadInput.one(path, message, place)
    try:
        size = _size_within_limits(text, path)
        roots = [root for root in yaml.compose_all(text, _Loader) if root.value != ""]
    except yaml.MarkedYAMLError as error:
        raise BadInput(_syntax_faults(error, text.split("\n"), path)) from None
    except (yaml.YAMLError, ValueError):
        raise BadInput.one(path, tr("this is not YAML. {cure}", cure=cure)) from None
    if not roots:
        raise BadInput.one(path, tr("it is empty. {cure}", cure=cure))
    if len(roots) > 1:
        place = line_place(roots[1].start_mark.line)
        raise BadInput.one(path, tr("a second document begins here. Remove the '---' above it."), place)
    return Document(roots[0], size)


def line_place(index: int) -> str:
    return tr("line {number}", number=index + 1)


def tidy_text(path: Path) -> str:
    """What the parser is given, and so what its lines and columns count."""
    text = unicodedata.normalize("NFC", read_text(path, MOST_MEGABYTES)).removesuffix("\x1a")
    text = _CODE_FENCE.sub("", "\n".join(line.rstrip() for line in text.split("\n"))) + "\n"
    return _LAYOUT_SPACES.sub(lambda found: found[0].replace("\xa0", " "), text) if "\xa0" in text else text


def _size_within_limits(text: str, path: Path) -> int:
    """Measured on the stream of events, since composing a very deep file would overflow the C stack."""
    size = 0
    open_collections: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.ScalarEvent):
            # Long text weighs more, or aliases could repeat it into gigabytes.
            anchored[event.anchor] = 1 + len(event.value) // 100
            size += anchored[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, size))
            anchored[event.anchor] = MOST_VALUES  # An alias inside its own anchor has no end.
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, size_before = open_collections.pop()
            anchored[anchor] = size - size_before
        elif isinstance(event, yaml.AliasEvent):
            size += anchored.get(event.anchor, 0)
        if len(open_collections) > MOST_DEPTH:
            message = tr(_TOO_DEEP, most=MOST_DEPTH)
        elif size > MOST_VALUES:
            message = tr(
                "it passes the limit of {most} values, counting what aliases (*) repeat. Shorten it.",
                most=f"{MOST_VALUES:,}",
            )
        else:
            continue
        raise BadInput.one(path, message, line_place(event.start_mark.line) if event.start_mark else "")
    return size


def _syntax_faults(error: yaml.MarkedYAMLError, lines: list[str], path: Path) -> list[Fault]:
    problem = " ".join(part for part in (error.context, error.problem) if part)
    noticed = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if "nesting depth" in problem:
        return [Fault(str(path), line_place(noticed), tr(_TOO_DEEP, most=MOST_DEPTH))]
    if "flow" in problem and (swallowed := _brackets_lost_in_comments(lines, noticed, path)):
        return swallowed
    # What is left open is noticed only further down.
    left_open = error.context_mark if re.search("flow|quoted|simple key", problem) else None
    index = min(left_open.line, noticed) if left_open else noticed
    tabbed = [number for number, line in enumerate(lines) if re.match(r"[ -]*\t", line)]
    if noticed in tabbed or index in tabbed:
        message = tr("this line is indented with a tab. Use spaces instead.")
        return [Fault(str(path), line_place(number), message) for number in tabbed]
    cures = (cure for symptom, cure in _CURES.items() if symptom in problem)
    cure = tr(next(cures, _USUAL_CURE), brace="{")
    message = tr("this cannot be read as YAML ({detail}). {cure}", detail=problem, cure=cure)
    return [Fault(str(path), line_place(index), message)]


def _brackets_lost_in_comments(lines: list[str], noticed: int, path: Path) -> list[Fault]:
    """A # without quotes hides the end of its line, and the parser then blames a later one. Empty if it is not that."""
    faults: list[Fault] = []
    for number, line in enumerate(lines):
        if number > noticed and not faults:
            break
        code, _, comment = _QUOTED.sub('""', line).partition(" #")
        if not code.strip(" -") or code.lstrip().startswith("#"):
            continue
        hides_a_bracket = sum(map(comment.count, "]}")) > sum(map(comment.count, "[{"))
        if (hides_a_bracket or "," in comment) and code.rstrip().endswith(":") and _COLOUR.match(f"#{comment}"):
            message = tr(
                'a # begins a comment, so put the colour in quotes, as in "{colour}".', colour=f"#{comment[:6]}"
            )
        elif hides_a_bracket:
            message = tr("a # begins a comment, which hides the end of this line. Put the text in quotes.")
        else:
            continue
        faults.append(Fault(str(path), line_place(number), message))
    return faults
