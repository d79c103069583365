"""What is said aloud as the game opens and ends."""

from collections.abc import Iterator

from game.rules.pie.schema import PieRules
from game.storage.voices import NARRATOR
from game.words import phrase

OPENING = (
    phrase("It was the Grand Pie Show, and Mr. Boddy was the judge. Nobody, he said, deserved a prize."),
    phrase("He marched off into the house. There was a whoosh, and a splat, and back he came like this!"),
    phrase("Who threw it? Which pie? And in which room? The answer is in this pouch. Find it first!"),
)
REVENGE = phrase("Mr. Boddy thought it over, and forgave everything. Well, nearly everything.")
PRIZES = phrase("And this time, there was a prize for everybody.")
_ANY_CONFESSION = phrase("All right, it was me! I had a pie, he had a face, and one thing led to another.")


def confession(rules: PieRules, culprit: str) -> tuple[str, str]:
    """Who speaks it, and the words."""
    return (culprit, rules.confessions[culprit]) if culprit in rules.confessions else (NARRATOR, _ANY_CONFESSION)


def every_line(rules: PieRules) -> Iterator[tuple[str, str]]:
    yield from ((NARRATOR, line) for line in (*OPENING, REVENGE, PRIZES, _ANY_CONFESSION))
    yield from rules.confessions.items()
