"""Tells the table aloud who is to look and when all may look again, since people with shut eyes cannot read."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.core.schema import Character
from game.core.seats import Seat
from game.scenes.front.narrator import narrate
from game.scenes.table.curtain import ONLY, Curtain
from game.storage.voices import NARRATOR, clip_for
from game.ui.audio import Audio
from game.ui.scene import Script, Tween, Until
from game.widgets.portrait import ANIMALS, Likeness, animal_name
from game.words import phrase, tr

OPEN_EYES = phrase("Everyone, open your eyes!")
_TEAM = phrase("Team {animal}")
_NUMBER = phrase("player {number}")
_COLOURS = {
    "#d63a45": phrase("the red player"),
    "#d9a521": phrase("the yellow player"),
    "#f4efe6": phrase("the white player"),
    "#3d9456": phrase("the green player"),
    "#2f6fba": phrase("the blue player"),
    "#7c4a9e": phrase("the purple player"),
}
"""Those of the six suspects, which a photograph in their place keeps."""


def called(seat: int, player: Seat, who: Likeness, characters: Sequence[Character]) -> str:
    """Typed names cannot be recorded, so a seat goes by what everyone can see of it."""
    if who.badge or not who.colour:
        animal = animal_name(player.portrait, seat)
        return tr(_TEAM, animal=animal) if len(player.members) > 1 else animal
    alike = [each for each in characters if each.colour == who.colour]
    for each in alike:
        if each.picture == who.picture and clip_for(NARRATOR, ONLY.format(name=each.name)):
            return each.name
    if len(alike) == 1 and (colour := _COLOURS.get(who.colour.lower())):
        return tr(colour)
    return tr(_NUMBER, number=seat + 1)


def every_line(characters: Iterable[Character], most_seats: int) -> Iterator[str]:
    teams = (_TEAM.format(animal=animal) for animal in ANIMALS.values())
    numbers = (_NUMBER.format(number=seat + 1) for seat in range(most_seats))
    names = *ANIMALS.values(), *teams, *(each.name for each in characters), *_COLOURS.values(), *numbers
    yield from (ONLY.format(name=name) for name in names)
    yield OPEN_EYES


class Crier:
    """Whatever else a table says goes through it too, so that nothing cuts its calls short."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self.eyes_shut = False
        """From the fall of a curtain until the table has heard that it may look."""
        self._waiting_line = ""
        self._calling = False

    def call(self, name: str) -> None:
        self.eyes_shut, self._waiting_line = True, ""
        self._speak(tr(ONLY, name=name), calling=True)

    def say(self, line: str) -> None:
        """At once, or as soon as eyes are open."""
        if self.eyes_shut:
            self._waiting_line = line
        else:
            self._speak(line)

    def mention(self, line: str) -> None:
        """For the name of what is pointed at, which is not worth a wait."""
        if not (self._calling and self._audio.is_speaking):
            self._speak(line)

    def opening_eyes(self, script: Script, curtain_follows: Callable[[], bool]) -> Script:
        """The same script, but whatever follows the last curtain of a row waits for the table to be told."""
        for step in script:
            # A card sliding from one curtain to the next is not worth opening eyes for. Anything to be read is.
            is_flourish = isinstance(step, Tween) and not step.least
            if self.eyes_shut and not (isinstance(step, Curtain) or (is_flourish and curtain_follows())):
                self._speak(tr(OPEN_EYES), calling=True)
                yield Until(lambda: not self._audio.is_speaking)
                self.eyes_shut = False
                self._speak(self._waiting_line)
            yield step

    def _speak(self, line: str, *, calling: bool = False) -> None:
        self._calling = calling
        narrate(self._audio, line, recurring=True)
