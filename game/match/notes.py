"""One seat's notebook: its own pencil marks, and as many of the reasoner's as its help level allows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from msgspec.structs import replace

from game.core.detection import Detective, Finding, Hint, Tutor
from game.core.seats import Help
from game.words import tr


@dataclass(frozen=True)
class Notes:
    """The view is that of one moment. The level and the pencil marks are read afresh each time."""

    detective: Detective[Any]
    view: Any
    level: Callable[[], Help]
    pencilled: Callable[[], Mapping[str, str]]
    pencil: Callable[[str, str], object]
    """Takes a key and a mark. An empty mark rubs it out."""

    @cached_property
    def _findings(self) -> dict[str, Finding]:
        # Not before it is needed, which is behind the curtain: how long it takes depends on secrets.
        return {finding.key: finding for finding in self.detective.findings(self.view)}

    def known(self, key: str) -> Finding | None:
        """The automatic mark in that place, if this help level makes one."""
        level = self.level()
        finding = None if level == "manual" else self._findings.get(key)
        return finding if finding and not finding.by_hand and (finding.seen or level == "deduce") else None

    def odds(self) -> Mapping[str, float]:
        """By key. Empty unless the help level is `deduce`, and the game can count them."""
        can_count = self.level() == "deduce" and isinstance(self.detective, Tutor)
        return cast(Tutor[Any], self.detective).odds(self.view) if can_count else {}

    def hint(self, pencilled: Mapping[str, str] | None = None) -> Hint:
        """A slip of the pencil comes first, then something not yet marked, then where to look next.

        `pencilled` stands in for the seat's own marks, for a notebook that files some under other keys.
        """
        own = self.pencilled() if pencilled is None else pencilled
        unmarked = [each for key, each in self._findings.items() if not self.known(key) and own.get(key) != each.mark]
        unmarked = [each for each in unmarked if each.key in own or not each.minor]
        if not unmarked:
            return self.detective.lead(self.view)
        slip = next((each for each in unmarked if each.key in own), None)
        finding = slip or unmarked[0]
        hint = replace(finding.argument, settles=(finding.key, finding.mark))
        return replace(hint, nudge=f"{tr('One of your pencil marks is wrong.')} {hint.nudge}") if slip else hint
