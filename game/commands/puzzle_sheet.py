"""A cold case as text, and as the table that `advise` reads."""

from collections.abc import Iterator

from game.rules.manor.cold.hints import Hints
from game.rules.manor.cold.making import ColdCase
from game.rules.manor.cold.naming import players_of
from game.rules.manor.cold.pencil import Pencil
from game.rules.manor.schema import ManorRules
from game.rules.manor.telling import entry_in_words
from game.rules.manor.view import Entry, WrongAccusation


def table(case: ColdCase) -> dict[str, object]:
    names = _names(case)

    def written(entry: Entry) -> dict[str, object]:
        if isinstance(entry, WrongAccusation):
            return {"by": names[entry.by], "accuses": list(entry.cards)}
        shown_by = None if entry.shown_by is None else names[entry.shown_by]
        parts = {"by": names[entry.by], "suggests": list(entry.cards), "shown_by": shown_by, "card": entry.card}
        return {key: part for key, part in parts.items() if part}

    return {
        "players": names,
        "me": names[case.seat],
        "hand": list(case.hand),
        "hand_sizes": list(case.hand_sizes),
        "record": list(map(written, case.record)),
    }


def problem(case: ColdCase, rules: ManorRules) -> Iterator[str]:
    names = _names(case)
    seats = ", ".join(f"{name} ({size})" for name, size in zip(names, case.hand_sizes, strict=True))
    yield from (f"A cold case of grade {case.grade}. Exactly one envelope fits.", "")
    for heading, kind in zip(("Suspects", "Weapons", "Rooms"), rules.kinds, strict=True):
        yield f"{heading}: {', '.join(rules.thing[card].name for card in kind)}"
    yield from ("", f"In turn order, with how many cards each holds: {seats}")
    yield from (f"Your hand: {', '.join(rules.thing[card].name for card in case.hand)}", "")
    yield from (f"{number:2}. {entry_in_words(rules, names, entry)}" for number, entry in enumerate(case.record, 1))


def solution(case: ColdCase, rules: ManorRules) -> Iterator[str]:
    hints, pencil = Hints(case, rules, _names(case)), Pencil(case.clues.given)
    yield from ("", "Solution:")
    while (nudge := hints.next_from(pencil)).move:
        if not nudge.move.startswith("suppose"):  # The next says the same, and makes the mark.
            yield f"{'    ' if pencil.guess.boxes else '  '}{nudge.words}"
        pencil = pencil.after(nudge.move)
    yield f"It was {rules.spell_out(case.solution)}."


def _names(case: ColdCase) -> list[str]:
    return [player.title() for player in players_of(case)]
