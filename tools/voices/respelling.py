"""Rewrites a caption so that the synthesiser says it well. The caption itself never changes."""

import re

_TITLES = {
    r"\bMrs\.": "Missiz",
    r"\bMr\.": "Mister",
    r"\bSgt\.": "Sergeant",
    r"\bCol\.": "Colonel",
    r"\bProf\.": "Professor",
    r"\bM\.(?= [A-Z])": "Monsieur",
}
_MARKS = {
    r"\b(\d{1,2}):00\b(?! o'clock)": r"\1 o'clock",
    r"\b(\d{1,2}):00\b": r"\1",
    r"\b(\d{1,2}):(\d\d)\b": r"\1 \2",
    r"\s*[\u2013\u2014]\s*": ", ",
    r"(\.\.\.|\u2026)(?= [a-z])": ",",
    r"\.\.\.|\u2026": ".",
}
_SOUNDS = {
    r"\bTangiers\b": "Tan-jeers",
    r"\bhusband": "huzbund",
    # Said as spelt, these two are misheard as something rude.
    r"^(you were|and you killed) Missiz Peacock": r"\1 Missiz Peekok",
    r"^and you killed(?= Missiz Peekok)": "And you killed,",
    r"^Close$": "Cloze",
    # A bare label is cut off short without a full stop, and a colon gets no pause.
    r"(?<=\w)$": ".",
    r": ": ". ",
}


def spell_out(text: str) -> str:
    """With titles and times in full. A full stop in "Mrs." would otherwise end the sentence."""
    return _replace(text.replace("\u2019", "'"), _TITLES | _MARKS)


def respell(text: str) -> str:
    return _replace(spell_out(text), _SOUNDS)


def _replace(text: str, replacements: dict[str, str]) -> str:
    for pattern, replacement in replacements.items():
        text = re.sub(pattern, replacement, text)
    return text
