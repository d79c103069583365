"""Translations of the interface text. docs/translating.md explains how to write one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from game.core.faults import BadInput, Fault
from game.storage.paths import ASSETS, user_folder
from game.words import AS_IN_ENGLISH, Plurals, listed, tr, translated_by, trn

_MOST_FORMS, _THOUSAND = 6, 1000


class Catalogue(NamedTuple):
    name: str
    """Of the language, in that language."""
    translations: dict[str, str]
    """Only the sound ones."""
    faults: list[Fault]
    plurals: Plurals = AS_IN_ENGLISH


def catalogue_files() -> dict[str, Path]:
    """By language. The user's own take the place of built-in ones."""
    folders = ASSETS / "text", user_folder() / "text"
    return {path.stem: path for folder in folders for path in sorted(folder.glob("[!.]*.yaml"))}


def load_catalogue(language: str) -> Catalogue:
    """Its faults are worded in its own language, since that is the one in use when they are shown."""
    with translated_by({}):
        catalogue = _load(language)
    if catalogue.faults and catalogue.translations:
        with translated_by(catalogue.translations):
            return _load(language)
    return catalogue


def _load(language: str) -> Catalogue:
    path = catalogue_files().get(language)
    if path is None:
        message = tr("there is no {language}.yaml here. Choose another language.", language=language)
        return Catalogue(language, {}, [Fault(str(user_folder() / "text"), "", message)])
    try:
        return _read(path)
    except BadInput as error:
        return Catalogue(language, {}, list(error.faults))


def _read(path: Path) -> Catalogue:
    # Late, so that starting in English reads no YAML.
    import yaml

    from game.storage.yaml_reader.document import line_place, read_document
    from game.storage.yaml_reader.entries import entries_of

    faults: list[Fault] = []
    headings = entries_of(read_document(path).root, path, faults)
    name, text = headings.get("language"), headings.get("text")
    if not (text and isinstance(text.value, yaml.MappingNode)):
        raise BadInput.one(path, tr("it has no sentences under 'text:'. Start from a copy of en.yaml."))
    translations, forms, picks = {}, {}, _picks("n != 1")
    if rule := headings.get("plural"):
        try:
            picks = _picks(rule.value.value)
        except (ValueError, TypeError, ArithmeticError):
            trouble = tr(
                "this is no rule for plurals. Copy your language's from gettext, such as: {rule}", rule='"n > 1"'
            )
            faults.append(Fault(str(path), line_place(rule.value.start_mark.line), trouble))
    for english, node in text.value.value:
        if isinstance(english, yaml.ScalarNode) and isinstance(node, yaml.SequenceNode):
            texts = [each.value for each in node.value]
            if not (trouble := _forms_trouble(english.value, texts, max(picks) + 1)):
                forms[english.value] = texts
                continue
        elif not (isinstance(english, yaml.ScalarNode) and isinstance(node, yaml.ScalarNode)):
            trouble = tr("this is not a sentence and its translation. Put each in double quotes.")
        elif not node.value.strip():
            continue
        elif not (trouble := _placeholder_trouble(english.value, node.value)):
            translations[english.value] = node.value
            continue
        faults.append(Fault(str(path), line_place(english.start_mark.line), trouble))
    named = name and isinstance(name.value, yaml.ScalarNode) and name.value.value.strip()
    return Catalogue(named or path.stem, translations, faults, Plurals(forms, partial(_pick, picks)))


def _picks(rule: str) -> list[int]:
    """The form of each number up to 1,999, worked out now so that no rule can fail in play."""
    import gettext

    picks = list(map(gettext.c2py(rule), range(2 * _THOUSAND)))
    if not 0 <= min(picks) <= max(picks) < _MOST_FORMS:
        raise ValueError(rule)
    return picks


def _pick(picks: Sequence[int], count: int) -> int:
    return picks[abs(count) if abs(count) < _THOUSAND else _THOUSAND + abs(count) % _THOUSAND]


def _forms_trouble(english: str, forms: Sequence[object], wanted: int) -> str:
    texts = [form for form in forms if isinstance(form, str) and form.strip()]
    if len(texts) != wanted or len(forms) != wanted:
        return trn(
            "the rule under 'plural:' needs 1 form here. Give that many, each in double quotes.",
            "the rule under 'plural:' needs {count} forms here. Give that many, each in double quotes.",
            wanted,
        )
    # A form for one number alone may spell it out.
    spelt_out = english.replace("{count}", "")
    return next(
        filter(None, (_placeholder_trouble(spelt_out, text) and _placeholder_trouble(english, text) for text in texts)),
        "",
    )


def _placeholder_trouble(english: str, translation: str) -> str:
    try:
        wanted, found = _placeholders(english), _placeholders(translation)
    except ValueError:
        return tr(
            "a {opening} or a {closing} has lost its partner. Copy the placeholders exactly from the English.",
            opening="{",
            closing="}",
        )
    if found == wanted:
        return ""
    if not wanted:
        return tr("the English has no {example}, so the translation may have none. Remove it.", example="{placeholder}")
    return tr(
        "the translation must have {placeholders} and no other placeholder. Copy them untranslated.",
        placeholders=listed(sorted(wanted)),
    )


def _placeholders(text: str) -> set[str]:
    """Each as it is written, so that none can reach into a value or format it in another way."""
    return {
        "{" + field + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, field, spec, conversion in Formatter().parse(text)
        if field is not None
    }
