"""What each person has done alone, kept by name. Each kind of progress has a `Ledger`, which is a file of its own."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct, defstruct
from msgspec.structs import replace

from game.storage.json_file import load_json, update_json

Page = TypeVar("Page", bound=Struct)
Pages = dict[str, Page]
Edit = Callable[[Pages[Any]], Pages[Any]]


@dataclass(frozen=True)
class Ledger(Generic[Page]):
    file: str
    """Its name in the user's folder, such as "stars.json"."""
    page: type[Page]
    """One person's part. Every field has a default, so that older files still open once another is added."""

    @cached_property
    def _contents(self) -> Any:
        pages = dict[str, self.page]  # type: ignore[name-defined]
        return defstruct("Contents", [("format", Literal[1], 1), ("people", pages, {})])

    def read(self) -> Pages[Page]:
        pages: Pages[Page] = load_json(self.file, self._contents, backed_up=True).people
        return pages

    def amend(self, edits: Iterable[Edit]) -> None:
        """Makes them to what the file holds now, so that another running copy's are kept. Raises OSError."""

        def edited(contents: Any) -> Any:
            for edit in edits:
                contents = replace(contents, people=edit(contents.people))
            return contents

        update_json(self.file, self._contents, edited, backed_up=True)


class People:
    """The ledgers as this running copy knows them. A change shows at once, and is written afterwards."""

    def __init__(self, jot: Callable[[str, Callable[[], None]], None]) -> None:
        """`jot` is given a file's name, and the job that writes it."""
        self._jot = jot
        self._pages: dict[Ledger[Any], Pages[Any]] = {}
        self._unwritten: dict[Ledger[Any], deque[Edit]] = {}

    def page(self, ledger: Ledger[Page], name: str) -> Page:
        """A blank one for a newcomer. Capitals do not tell two people apart."""
        return _page_of(self._known(ledger), name, ledger.page)

    def names(self, ledger: Ledger[Any]) -> list[str]:
        return list(self._known(ledger))

    def change(self, ledger: Ledger[Page], name: str, change: Callable[[Page], Page]) -> None:
        """`change` returns a new page, and touches nothing else: another thread gives it the file's page too."""
        self._edit(ledger, lambda pages: pages | {_known_as(pages, name): change(_page_of(pages, name, ledger.page))})

    def rename(self, ledger: Ledger[Any], old: str, new: str) -> None:
        """Does nothing if `new` has a page already."""

        def renamed(pages: Pages[Any]) -> Pages[Any]:
            if _known_as(pages, new) in pages:
                return pages
            return {new if name == _known_as(pages, old) else name: page for name, page in pages.items()}

        if _known_as(pages := self._known(ledger), old) in pages:
            self._edit(ledger, renamed)

    def take_up(self, ledger: Ledger[Page], pages: Pages[Page]) -> None:
        """Takes a fresh `Ledger.read`, made once all jottings were done, unless that lacks a change made here."""
        if not self._unwritten.get(ledger):
            self._pages[ledger] = pages

    def write(self) -> None:
        """Whatever is not yet written, which includes any change whose writing failed."""
        for ledger, edits in self._unwritten.items():
            if edits:
                self._jot(ledger.file, partial(_work_off, ledger, edits))

    def _known(self, ledger: Ledger[Page]) -> Pages[Page]:
        if ledger not in self._pages:
            self._pages[ledger] = ledger.read()
        return self._pages[ledger]

    def _edit(self, ledger: Ledger[Any], edit: Edit) -> None:
        self._pages[ledger] = edit(self._known(ledger))
        self._unwritten.setdefault(ledger, deque()).append(edit)
        self.write()


def _work_off(ledger: Ledger[Any], edits: deque[Edit]) -> None:
    if batch := edits.copy():
        ledger.amend(batch)
        for _ in batch:
            edits.popleft()


def _known_as(pages: Pages[Any], name: str) -> str:
    return next((known for known in pages if known.casefold() == name.casefold()), name)


def _page_of(pages: Pages[Page], name: str, blank: type[Page]) -> Page:
    return pages.get(_known_as(pages, name)) or blank()
