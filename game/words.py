"""Interface text. The English wording is the key, and a catalogue gives another language's."""

from collections.abc import Mapping

_catalogue: dict[str, str] = {}


def tr(english: str, /, **values: object) -> str:
    """The text in the language in use, with its {placeholders} filled. Pass a whole sentence, as a literal."""
    text = _catalogue.get(english, english)
    return text.format(**values) if values else text


def phrase(english: str) -> str:
    """Marks a literal for the catalogue where it is written down now and given to `tr` later."""
    return english


def use_catalogue(translations: Mapping[str, str]) -> None:
    _catalogue.clear()
    _catalogue.update(translations)
