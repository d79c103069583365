"""The thread that runs through Pry's casebook."""

from game.scenes.manor.alone.story import first_half, second_half
from game.widgets.portrait import Mood
from game.words import phrase

TALES = (*first_half.TALES, *second_half.TALES)
CHAPTERS = (
    phrase("Very Tidy Mice"),
    phrase("The Snipper"),
    phrase("A Thread to Follow"),
    phrase("Flour and Flowers"),
    phrase("The Mouse"),
    phrase("The Last Week"),
)
IN_A_CHAPTER = len(TALES) // len(CHAPTERS)
EPILOGUE: tuple[tuple[Mood, str], ...] = (
    ("calm", phrase("Under the three cards there is a fifth note. “Well done, dear. Not you, Horace.”")),
    (
        "shocked",
        phrase(
            "“I cut them down so that they could be solved. I have been waiting eleven years for somebody to do it.”"
        ),
    ),
    ("caught", phrase("“He would never leave until the desk was in good hands. Now it is. The shears are yours.”")),
    (
        "pleased",
        phrase(
            "My wife, the finest detective in England! I suspected her from the start, of course. That is why I "
            "married her."
        ),
    ),
    (
        "pleased",
        phrase(
            "So I retire on Friday. She has not said which. Meanwhile there is a new case every morning, and I "
            "shall bring the buns."
        ),
    ),
)
