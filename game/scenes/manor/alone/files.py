"""A case as it is handed over: its label and its title, and where it came from."""

from datetime import date
from typing import NamedTuple

from game.rules.manor.cold import shelf
from game.scenes.manor.alone.dates import day_in_words
from game.scenes.manor.alone.progress import MOST_STARS, Page
from game.scenes.manor.alone.story import TALES
from game.words import listed, tr, trn


class File(NamedTuple):
    label: shelf.Label
    title: str
    day: date | None = None
    in_casebook: int = 0
    preamble: str = ""
    """What Pry says over it, if he has had no chance to in the office."""

    @classmethod
    def from_casebook(cls, number: int) -> "File":
        title = tr("{number}. {title}", number=number, title=tr(TALES[number - 1].title))
        return cls(shelf.from_casebook(number), title, in_casebook=number)

    @classmethod
    def of_the_day(cls, day: date) -> "File":
        return cls(shelf.of_the_day(day), day_in_words(day), day)

    @classmethod
    def endless(cls, grade: int, page: Page) -> "File":
        number = page.next_endless(grade)
        return cls(shelf.endless(grade, number), tr("Endless case {number}", number=number))


def result_to_share(day: date, page: Page, today: date) -> str:
    """It says nothing of any card."""
    label = shelf.of_the_day(day)
    score, streak = page.solved[label.name], page.streak(today)
    parts = [
        trn("1 hint", "{count} hints", score.hints) if score.hints else tr("no hints"),
        trn("1 wrong answer", "{count} wrong answers", score.wrong) if score.wrong else tr("right first time"),
    ]
    lines = [
        tr("Footprint Manor, {date}, grade {grade}", date=day.isoformat(), grade=label.grade),
        f"{'★' * score.stars:☆<{MOST_STARS}} {listed(parts)}",
    ]
    if day == today and streak > 1:
        lines.append(trn("1 day in a row", "{count} days in a row", streak))
    return "\n".join(lines)
