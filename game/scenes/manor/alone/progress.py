"""What a person has done with the cold cases. It holds no clock: a streak is counted afresh from the days solved."""

from collections.abc import Callable
from datetime import date
from itertools import count, takewhile

from msgspec import Struct
from msgspec.structs import replace

from game.rules.manor.cold.shelf import CASEBOOK, Label, endless, from_casebook, of_the_day
from game.scenes.front.host import Host
from game.storage.people import Ledger

MOST_STARS = 3
HINTS_FOR_A_STAR = 3


class Score(Struct, frozen=True):
    hints: int = 0
    wrong: int = 0

    @property
    def stars(self) -> int:
        """Solving it at all earns one."""
        lost = -(-self.hints // HINTS_FOR_A_STAR) + self.wrong
        return max(1, min(MOST_STARS, MOST_STARS - lost))


class Attempt(Struct, frozen=True):
    moves: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    """The move that each came to. Neither these nor the wrong answers are paid for twice."""
    wrong: tuple[str, ...] = ()

    @property
    def score(self) -> Score:
        return Score(len(self.hints), len(self.wrong))


class Page(Struct, frozen=True):
    """Cases go by their labels' names."""

    taught: int = 0
    """The highest grade whose lesson has been given, or waved away."""
    solved: dict[str, Score] = {}
    begun: dict[str, Attempt] = {}
    caught: dict[str, int] = {}
    """How often each suspect has confessed."""

    def stars(self, label: Label) -> int:
        return self.solved[label.name].stars if label.name in self.solved else 0

    def next_in_casebook(self) -> int:
        return next((number for number in CASEBOOK if not self.stars(from_casebook(number))), CASEBOOK[-1])

    def next_endless(self, grade: int) -> int:
        return next(number for number in count(1) if not self.stars(endless(grade, number)))

    def streak(self, today: date) -> int:
        """The run of solved days that reaches today or yesterday. Days ahead count too, should the clock go back."""
        now = today.toordinal()
        return self._run_from(now - 1, -1) + self._run_from(now, 1)

    @property
    def days(self) -> list[date]:
        return sorted(filter(None, map(_day_called, self.solved)))

    @property
    def longest_streak(self) -> int:
        longest = run = last = 0
        for day in map(date.toordinal, self.days):
            run, last = run + 1 if day == last + 1 else 1, day
            longest = max(longest, run)
        return longest

    def _run_from(self, day: int, step: int) -> int:
        days = range(day, date.max.toordinal() + 1 if step > 0 else 0, step)
        return len(list(takewhile(lambda each: self.stars(of_the_day(date.fromordinal(each))), days)))


DESKS = Ledger("cold-cases.json", Page)


class Desk:
    """One person's page, and the ways in which it changes."""

    def __init__(self, host: Host, person: str) -> None:
        self._people, self._person = host.people, person

    @property
    def page(self) -> Page:
        return self._people.page(DESKS, self._person)

    def keep(self, label: Label, attempt: Attempt) -> None:
        self._change(lambda page: replace(page, begun=page.begun | {label.name: attempt}))

    def close_file(self, label: Label, score: Score) -> None:
        """A second attempt counts only if it is better."""

        def closed(page: Page) -> Page:
            solved = page.solved | ({label.name: score} if score.stars > page.stars(label) else {})
            begun = {name: attempt for name, attempt in page.begun.items() if name != label.name}
            return replace(page, solved=solved, begun=begun)

        self._change(closed)

    def catch(self, suspect: str) -> None:
        self._change(lambda page: replace(page, caught=page.caught | {suspect: page.caught.get(suspect, 0) + 1}))

    def learn(self, grade: int) -> None:
        self._change(lambda page: replace(page, taught=max(page.taught, grade)))

    def _change(self, change: Callable[[Page], Page]) -> None:
        self._people.change(DESKS, self._person, change)


def _day_called(name: str) -> date | None:
    try:
        day = date.fromisoformat(name.rpartition("/")[2])
    except ValueError:
        return None
    return day if of_the_day(day).name == name else None
