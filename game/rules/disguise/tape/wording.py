"""The words for things and deeds, shared by cards, questions, captions and notes."""

from collections.abc import Sequence

from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.stagecraft import Motion, Stagecraft, Verb


class Wording:
    def __init__(self, cast: Cast, craft: Stagecraft) -> None:
        self._cast, self._craft = cast, craft

    def name(self, id: str) -> str:
        """Anyone or anything as it stands in a sentence."""
        thing = self._craft.prop.get(id) or self._craft.ornament.get(id)
        return f"the {thing.name}" if thing else self._cast.mention(id)

    def names(self, ids: Sequence[str]) -> str:
        *others, last = map(self.name, ids)
        return f"{', '.join(others)} and {last}" if others else last

    def verb(self, motion: Motion, thing: str = "") -> Verb:
        return self._craft.ornament[thing].use if motion == "use" else self._craft.verbs[motion]

    def deed(self, motion: Motion, thing: str) -> Verb:
        """The verb with its object: "wind the clock", "winds the clock", "wound the clock"."""
        verb = self.verb(motion, thing)
        if not thing:
            return verb
        name = self.name(thing)
        return Verb(f"{verb.do} {name}", f"{verb.does} {name}", f"{verb.did} {name}")
