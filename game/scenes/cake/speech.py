"""Everything that the narrator can say. Players are called by their portraits, since names cannot be recorded."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from game.rules.cake.actions import Answer
from game.rules.cake.riddles import WHO, Riddles
from game.rules.cake.schema import BLANK, CRUMBS, CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake.praise import EVERY_PRAISE
from game.storage.voices import clip_for
from game.ui.audio import Audio
from game.widgets.portrait import ANIMALS
from game.widgets.sidebar import Prompt
from game.words import phrase, phrases, tr, trn


class SpokenPrompt(NamedTuple):
    """A prompt that is both shown and spoken. It may have an {animal} or a {steps} to fill in."""

    headline: str
    detail: str | tuple[str, str]
    """A pair is the singular and the plural, by {steps}."""
    picture: str
    aside: str = ""
    """Shown in place of the detail, and not spoken."""

    def shown(self, animal: str = "", steps: int = 0) -> Prompt:
        detail = tr(self.detail) if isinstance(self.detail, str) else trn(*self.detail, steps, steps=steps)
        return Prompt(tr(self.headline, animal=animal), tr(self.aside) if self.aside else detail, self.picture)

    def spoken(self, animal: str = "", steps: int = 0) -> str:
        prompt = self._replace(aside="").shown(animal, steps)
        return f"{prompt.headline} {prompt.detail}".strip()


ROLL = SpokenPrompt(phrase("Your turn, {animal}!"), phrase("Roll the die."), "icons/die.svg")
LAST_ROLL = SpokenPrompt(phrase("Last turn before dinner!"), phrase("Roll the die."), "cake/bell.svg")
SEALED_ROLL = ROLL._replace(aside=phrase("One last roll, and then you may guess."))
RESTING = SpokenPrompt(phrase("{animal} misses this turn."), "", "icons/hourglass.svg")
LOOK_YELLOW = SpokenPrompt(phrase("Yellow!"), phrase("Look under any piece of furniture."), "icons/magnifier.svg")
LOOK_WHITE = SpokenPrompt(phrase("White!"), phrase("Look under any person."), "icons/magnifier.svg")
PICK_WALKER = SpokenPrompt(
    phrase("Pick anyone to move."),
    phrases("They can take 1 step.", "They can take up to {steps} steps."),
    "icons/footprints.svg",
)
PICK_SPACE = SpokenPrompt(
    phrase("Pick a glowing space."), phrase("White and yellow ones show a clue."), "icons/footprints.svg"
)
IN_THE_WAY = SpokenPrompt(
    phrase("Someone is in the way!"), phrase("Move them off the yellow space first."), "icons/no-entry.svg"
)
NO_CLUE = SpokenPrompt(phrase("No clue this time."), phrase("End your turn, or say who did it."), "icons/next.svg")
DECIDE = SpokenPrompt(phrase("All done?"), phrase("End your turn, or say who did it."), "icons/next.svg")
PICK_CLUE = SpokenPrompt(
    phrase("Where will you look?"), phrase("Click anything with an arrow."), "icons/footprints.svg"
)
AGAIN = SpokenPrompt(phrase("Nothing new there."), phrase("The die rolls again!"), "icons/again.svg")
SEALED = SpokenPrompt(phrase("A secret guess!"), phrase("Everyone else may guess too."), "icons/envelope.svg")
LAST_GUESS = SpokenPrompt(phrase("Last chance!"), phrase("Make a guess, or end your turn."), "icons/envelope.svg")
NONE_LEFT = SpokenPrompt(phrase("No clues are left."), phrase("Make a guess!"), "icons/accuse.svg")
SHOOED = SpokenPrompt(phrase("Shoo, puppy!"), phrase("You saved that clue."), "cake/paw.svg")
SNATCHED = SpokenPrompt(phrase("Oh no!"), phrase("The puppy ran off with a clue."), "cake/hole.svg")
PROMPTS = (
    *(ROLL, LAST_ROLL, RESTING, LOOK_YELLOW, LOOK_WHITE, PICK_WALKER, PICK_SPACE, IN_THE_WAY, NO_CLUE, DECIDE),
    *(PICK_CLUE, AGAIN, SEALED, LAST_GUESS, NONE_LEFT, SHOOED, SNATCHED),
)
OPENING = (
    phrase("It is party time at the manor, and here comes the cake!"),
    phrase("Oh no! Someone has taken a slice of the cake."),
    phrase("Detectives! Who was it, at what time, and with what drink?"),
)

ACCUSE = phrase("Pick one picture in each row.")
ACCUSED = phrase("{animal} knows who did it! Is it true?")
OUT = phrase("Not quite, {animal}. You are out, but you can still watch.")
OUT_AND_OVER = phrase("Not quite! Let us see what really happened.")
MISS_A_TURN = phrase("Not quite, {animal}. You miss a turn, and then you can try again.")
BELL_NEARER = phrase("Not quite! The dinner bell is getting nearer.")
WON = phrase("{animal} is the winner!")
WON_TOGETHER = phrase("You solved it together!")
BELL_RANG = phrase("The dinner bell got there first!")
SOLVED = phrase("Now you know it all! Click the red button.")
LAST_CHANCE = phrase("It is dinner time! Click the red button, and make a guess.")
GUESS_NOW = phrase("Click the red button, and make a guess.")
ENVELOPES = phrase("Let us open the envelopes!")
SOMEONE_RIGHT = phrase("Yes! The case is solved!")
ALL_WRONG = phrase("Not quite! Whoever guessed misses a turn.")
ALL_OUT = phrase("Not quite! Whoever guessed is out.")
WON_SHARED = phrase("We have more than one winner!")
_ANY_EXCUSE = phrase("It was me. It looked so tasty! I am very sorry.")
GUESS = phrase("Make a guess")
BUTTONS = {
    "roll": phrase("Roll the die"),
    "end-turn": phrase("End my turn"),
    "notebook": phrase("My notebook"),
    "accuse": phrase("I know who did it!"),
    "history": phrase("What has happened"),
    "menu": phrase("Pause"),
}
SPACES = {
    "footprint": phrase("Footprints: no clue here"),
    "white": phrase("White: look under this person"),
    "yellow": phrase("Yellow: look under the furniture"),
}


def finding(rules: CakeRules, clue: str) -> str:
    """What a clue means, in a sentence or two."""
    if clue == CRUMBS:
        return tr("Crumbs! You found who took the cake!")
    if clue == BLANK:
        return tr("Nothing here but a little spider.")
    if rules.thing[clue] in rules.times:
        return tr("The cake was not taken at {time}.", time=rules.thing[clue].name)
    return tr("The drink was not {drink}.", drink=rules.thing[clue].name)


def roll_for(view: CakeView) -> SpokenPrompt:
    return LAST_ROLL if view.turns_to_bell == 1 else SEALED_ROLL if view.sealed else ROLL


def time_to_guess(view: CakeView) -> str:
    return LAST_CHANCE if view.turns_to_bell == 1 else GUESS_NOW


def excuse(rules: CakeRules, culprit: str) -> str:
    return next(each.excuse for each in rules.characters if each.id == culprit) or tr(_ANY_EXCUSE)


def where_to_look(rules: CakeRules, piece: str) -> str:
    return tr("Try looking under {piece}.", piece=rules.mention(piece))


def revelation(rules: CakeRules, answer: Answer) -> list[str]:
    """In three parts, since there are too many whole answers to record."""
    culprit, time, drink = (rules.thing[part].name for part in answer.parts)
    return [
        tr("The cake was taken by {culprit}.", culprit=culprit),
        tr("It happened at {time}.", time=time),
        tr("And the drink was {drink}!", drink=drink),
    ]


def say(audio: Audio, line: str) -> None:
    """A line with no recording, such as a name from house rules, is only shown."""
    if clip := clip_for("narrator", line):
        audio.speak(clip.file, recurring=True)


class Afterword:
    """Lines that wait their turn, and so never cut short what is being said."""

    def __init__(self, audio: Audio, lines: Iterable[str] = ()) -> None:
        self._audio, self.lines = audio, list(lines)

    def tick(self) -> None:
        if self.lines and not self._audio.is_speaking:
            say(self._audio, self.lines.pop(0))


def every_line(rules: CakeRules) -> Iterator[str]:
    steps = {face for face in rules.die if isinstance(face, int)}
    lines = {
        prompt.spoken(animal=name, steps=count) for prompt in PROMPTS for name in ANIMALS.values() for count in steps
    }
    announcements = ACCUSE, ACCUSED, OUT, MISS_A_TURN, BELL_NEARER, WON, WON_TOGETHER, BELL_RANG
    lines |= {line.format(animal=name) for line in announcements for name in ANIMALS.values()}
    lines |= {OUT_AND_OVER, SOLVED, LAST_CHANCE, GUESS, *BUTTONS.values(), *SPACES.values(), *rules.rooms.values()}
    lines |= {each.name for each in (*rules.characters, *rules.furniture, *rules.times, *rules.drinks)}
    lines |= {finding(rules, clue) for clue in (CRUMBS, BLANK, *(each.id for each in rules.times + rules.drinks))}
    lines |= {where_to_look(rules, piece.id) for piece in (*rules.characters, *rules.furniture)}
    answers = (Answer(*(each.id for each in parts)) for parts in product(rules.characters, rules.times, rules.drinks))
    lines |= {line for answer in answers for line in revelation(rules, answer)}
    lines |= {*OPENING, GUESS_NOW, ENVELOPES, SOMEONE_RIGHT, ALL_WRONG, ALL_OUT, WON_SHARED, _ANY_EXCUSE}
    lines |= {*(excuse(rules, each.id) for each in rules.characters), *(each.words for each in EVERY_PRAISE)}
    yield from sorted(lines | _riddle_lines(Riddles(rules)))


def _riddle_lines(riddles: Riddles) -> set[str]:
    """With the traits that ship, no riddle needs to name a guest."""
    claims = (each for row in riddles.claims for each in row if (each.row, each.kind) != (WHO, "not"))
    conditions = (each for row in range(len(riddles.rows)) for each in riddles.conditions(row))
    return {*map(riddles.stating, claims), *map(riddles.supposing, conditions)}
