"""All interface text is in the catalogue: the source holds none that a translation would miss."""

import ast
import re
from string import Formatter

import pytest

from game.rules.disguise import solver
from game.storage.catalogues import load_catalogue
from game.words import ENGLISH
from tools import catalogue

pytestmark = pytest.mark.access

SHOWN_ARGUMENTS = {
    **{"text": (0,), "button": (3,), "switch": (3, 4), "dialog": (2,), "tooltip": (1,), "target": (3,), "choice": (5,)},
    **{"Notice": (0, 1), "FaultList": (0,), "Prompt": (0, 1), "Page": (0,), "Panel": (1,), "in_private": (2,)},
}
FAULT_ARGUMENTS = {
    **{"Flaw": (0, 1), "Fault": (1, 2), "one": (1, 2), "DamagedSave": (1,), "Place": (2,)},
    **{"fault": (0,), "refusal": (0,), "report": (1,), "_refuse": (1,), "_unknown_tile": (0,)},
}
THE_SAME_IN_ANY_LANGUAGE = {"Footprint Manor"}
PRINTED_WHEN_THERE_IS_NO_WINDOW = {"cannot open a window (", "). Start the game from a desktop."}
SENTENCE = re.compile(r"[a-z] [a-z].*[.?!]( |$)|[.?!] [A-Z][a-z]* ")


@pytest.fixture(scope="module")
def modules():
    return [(name, tree) for name, tree in catalogue.modules() if not name.startswith(("commands/", "cli"))]


def bare_words(node, scope=None):
    """The English written into a value, following the variables that `scope` assigns."""
    match node:
        case ast.JoinedStr(values=parts) | ast.BoolOp(values=parts):
            pass
        case ast.FormattedValue(value=part):
            parts = [part]
        case ast.BinOp(left=one, right=other) | ast.IfExp(body=one, orelse=other):
            parts = [one, other]
        case ast.Name(id=name) if scope:
            assignments = (each for each in ast.walk(scope) if isinstance(each, ast.Assign))
            values = (each.value for each in assignments if getattr(each.targets[0], "id", "") == name)
            return [words for value in values for words in bare_words(value)]
        case _:
            return [text for text in catalogue.literals(node) if re.search(r"[^\W\d_]{2}", text)]
    return [words for part in parts for words in bare_words(part, scope)]


def arguments(call, table, keywords):
    places = table[getattr(call.func, "id", None) or call.func.attr]
    given = [call.args[place] for place in places if place < len(call.args)]
    return given + [each.value for each in call.keywords if each.arg in keywords]


def english_in_faults(tree):
    return [
        words
        for scope in ast.walk(tree)
        if isinstance(scope, ast.FunctionDef)
        for call in catalogue.calls(scope, *FAULT_ARGUMENTS)
        for node in arguments(call, FAULT_ARGUMENTS, ("message", "place", "where"))
        for words in bare_words(node, scope)
    ]


def unmarked_sentences(node):
    """Wherever they are written, since a check may return or yield its message for another to report."""
    match node:
        case ast.Expr(value=ast.Constant()):
            return []
        case ast.Call(func=ast.Name(id="tr" | "phrase" | "trn" | "phrases"), keywords=parts):
            pass
        case ast.Constant(value=str(text)):
            return [text] if SENTENCE.search(text) else []
        case _:
            parts = ast.iter_child_nodes(node)
    return [text for part in parts for text in unmarked_sentences(part)]


def test_the_catalogue_is_in_step_with_the_code():
    assert catalogue.CATALOGUE.read_text("utf-8") == catalogue.catalogue(), "Run: python -m tools.catalogue"
    english = load_catalogue(ENGLISH)
    assert english.faults == []
    assert len(english.translations) > 300
    assert all(key == value for key, value in english.translations.items())
    order = list(english.translations).index
    assert order("Settings") < order("{murderer} killed {victim} in {room} with {weapon}") < order("{place}: {fault}")
    assert order("{place}: {fault}") < order("{game} is for up to {most} people, not {count}.")


def test_no_scene_shows_a_bare_literal(modules):
    bare = [
        (name, words)
        for name, tree in modules
        if name.startswith(("scenes", "widgets", "ui", "app"))
        for call in catalogue.calls(tree, *SHOWN_ARGUMENTS)
        for node in arguments(call, SHOWN_ARGUMENTS, ("tip", "label", "why", "why_not", "onward"))
        for words in bare_words(node)
    ]
    assert [each for each in bare if each[1] not in THE_SAME_IN_ANY_LANGUAGE] == []


def test_no_fault_is_worded_outside_the_catalogue(modules):
    bare = [(name, words) for name, tree in modules for words in english_in_faults(tree)]
    bare += [
        (name, text)
        for name, tree in modules
        if name.startswith(("core/", "rules/", "storage/", "match/"))
        for text in unmarked_sentences(tree)
    ]
    assert [each for each in bare if each[1] not in {*PRINTED_WHEN_THERE_IS_NO_WINDOW, solver.PROGRAM}] == []


@pytest.mark.parametrize(
    "code",
    [
        "yield Flaw((), 'too big')",
        "raise BadInput.one(path, tr('Gone.'), f'line {number}')",
        "cure = 'mend'; return Fault(file, '', tr('Bad.') + cure)",
        "message = f'no {thing}'; plan.report(figure, message)",
        "yield 'key', f'{who} is twice here. Choose again.'",
        "return tr('Bad. {cure}', cure='Mend it now.')",
    ],
)
def test_english_planted_in_a_fault_is_found(code):
    tree = ast.parse(f"def check(): {code}")
    assert english_in_faults(tree) or unmarked_sentences(tree)


def test_no_sentence_is_pieced_together_before_it_is_looked_up(modules):
    calls = [(name, call) for name, tree in modules for call in catalogue.calls(tree, *catalogue.MARKERS)]
    assert [(name, call.lineno) for name, call in calls if isinstance(call.args[0], ast.JoinedStr | ast.BinOp)] == []


def test_every_placeholder_is_given_a_value(modules):
    """Many faults are too rare for any other test to word them."""
    unfilled = [
        (name, text)
        for name, tree in modules
        for call in catalogue.calls(tree, "tr", "trn")
        if None not in (given := {each.arg for each in call.keywords} | ({"count"} if call.func.id == "trn" else set()))
        for text in catalogue.wordings(call)
        if {field for _, field, _, _ in Formatter().parse(text) if field is not None} - given
    ]
    assert unfilled == []


def test_a_count_before_a_noun_goes_through_the_plural_call(modules):
    counted = re.compile(r"\{(count|minutes|steps)\} (?!is\b|was\b)(\w+ )?(\w+s|people)\b")
    calls = (call for _, tree in modules for call in catalogue.calls(tree, "tr", "phrase"))
    assert [text for call in calls for text in catalogue.wordings(call) if counted.search(text)] == []
