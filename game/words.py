"""Interface text. The English wording is the key, and a catalogue gives another language's."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

ENGLISH = "en"


class Plurals(NamedTuple):
    """For a language that does not simply tell 1 from every other number."""

    forms: Mapping[str, Sequence[str]] = {}
    """By the English plural."""
    pick: Callable[[int], int] = lambda count: int(count != 1)
    """Which form a number takes."""


AS_IN_ENGLISH = Plurals()


@dataclass
class _InUse:
    language: str
    translations: Mapping[str, str]
    plurals: Plurals = AS_IN_ENGLISH


_in_use = _InUse(ENGLISH, {})


def tr(english: str, /, **values: object) -> str:
    """The text in the language in use, with its {placeholders} filled. Pass a whole sentence, as a literal."""
    text = _in_use.translations.get(english, english)
    return text.format(**values) if values else text


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`tr` where a number meets a noun, shaped like gettext's `ngettext`. It fills {count} itself."""
    translations, plurals = _in_use.translations, _in_use.plurals
    if forms := plurals.forms.get(plural):
        text = forms[plurals.pick(count)]
    elif count == 1:
        text = translations.get(singular) or translations.get(plural, singular)
    else:
        text = translations.get(plural, plural)
    return text.format_map({"count": count, **values})


def phrases(singular: str, plural: str) -> tuple[str, str]:
    """`phrase`, for a pair that is given to `trn` later."""
    return singular, plural


def phrase(english: str) -> str:
    """Marks a literal for the catalogue where it is written down now and given to `tr` later."""
    return english


def listed(items: Iterable[str]) -> str:
    """As in "a, b, c"."""
    return tr("{one}, {next}", one="", next="").join(items)


def all_of(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *others, last = list(items) or [""]
    return tr("{others} and {last}", others=listed(others), last=last) if others else last


def any_of(items: Iterable[str]) -> str:
    """As in "a, b or c"."""
    *others, last = list(items) or [""]
    return one_of((listed(others), last)) if others else last


def one_of(items: Iterable[str]) -> str:
    """As in "a or b or c", for items that may have commas of their own."""
    return tr("{one} or {next}", one="", next="").join(items)


def clauses(items: Iterable[str]) -> str:
    """As in "a; b; c"."""
    return tr("{one}; {next}", one="", next="").join(items)


def language_in_use() -> str:
    return _in_use.language


@contextmanager
def translated_by(translations: Mapping[str, str]) -> Iterator[None]:
    """Puts these in place of the translations in use, for a while."""
    usual = _in_use.translations, _in_use.plurals
    _in_use.translations, _in_use.plurals = translations, AS_IN_ENGLISH
    try:
        yield
    finally:
        _in_use.translations, _in_use.plurals = usual


def use_catalogue(language: str, translations: Mapping[str, str], plurals: Plurals = AS_IN_ENGLISH) -> None:
    """Each translation must have the placeholders of its English."""
    _in_use.language, _in_use.translations, _in_use.plurals = language, translations, plurals
