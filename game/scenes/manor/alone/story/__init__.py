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
SUMMINGS_UP = (
    phrase("Ten files closed, and the mice leave without a stain on their character. Now for the Snipper!"),
    phrase("What do we know? The Snipper smells of lavender, and worries about my chest. The net is closing."),
    phrase("Lavender wool, two notes, and a mind far finer than mine. That last is no help. It could be anybody."),
    phrase("Pinking shears, free on Tuesdays, and a light hand with a scone. I almost feel that we have met."),
    phrase("So the Snipper is Mouse, and Mouse married a policeman. Poor chap. Fancy not noticing."),
)
"""As each chapter is closed. The last has the epilogue."""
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
