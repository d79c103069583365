"""The last three chapters, in which everybody but Pry can see who."""

from game.scenes.manor.alone.story.tale import Tale
from game.words import phrase

TALES = (
    Tale(
        phrase("Breathe In"),
        phrase("Two answers to find, and room for only two cards. I feel the same about this waistcoat."),
    ),
    Tale(
        phrase("The Crowded Cupboard"),
        phrase("Three suspects hid in one broom cupboard. Each swears that the other two were somewhere else."),
    ),
    Tale(
        phrase("Standing Room Only"),
        phrase("The Club held its annual dinner in the secret passage. The minutes are very narrow."),
    ),
    Tale(
        phrase("Two Birds"),
        phrase("Owl and Penguin have fallen out over which of them is the real bird. Neither will fly to settle it."),
    ),
    Tale(
        phrase("The Trap"), phrase("I have sprinkled flour all round the cabinet. By morning we shall have footprints!")
    ),
    Tale(
        phrase("Scones"),
        phrase("The flour was swept up in the night. There were scones on my desk. We are dealing with a monster."),
    ),
    Tale(
        phrase("Pinking Shears"),
        phrase(
            "The zigzags come from pinking shears. I wanted to borrow Mrs. Pry's, to compare, but she keeps them in "
            "her handbag these days."
        ),
    ),
    Tale(
        phrase("Evening Classes"),
        phrase(
            "Mrs. Pry is out every Tuesday, at flower arranging. Eleven years, and not one flower. I have not liked "
            "to mention it."
        ),
    ),
    Tale(
        phrase("The Third Note"),
        phrase(
            "“Nearly there. Pick up a loaf.” A code, clearly. Six men are working on it. I picked up a loaf, as a "
            "blind."
        ),
    ),
    Tale(
        phrase("The Superintendent"),
        phrase(
            "The Superintendent asks if I really mean to go on Friday. He has bought the clock eleven times, and "
            "the shop is getting short with him."
        ),
    ),
    Tale(
        phrase("The Empty Chair"),
        phrase(
            "The Club's list has one member more than it has masks. She signed herself Mouse. I said all along that "
            "it was mice."
        ),
    ),
    Tale(
        phrase("Never Beaten"),
        phrase(
            "Mouse won forty evenings running, and never asked a question that she did not need. Then she left, to "
            "marry some policeman."
        ),
    ),
    Tale(
        phrase("Some Policeman"),
        phrase(
            "I have been through the whole force, looking for a man whose wife is far cleverer than he is. It has "
            "not narrowed things down."
        ),
    ),
    Tale(
        phrase("The Photograph"),
        phrase(
            "Here is Mouse at the Club picnic, masked. Beside her a young constable is falling into the lake. "
            "Handsome fellow."
        ),
    ),
    Tale(
        phrase("The Same Lake"),
        phrase(
            "I fell into a lake once, oddly enough. It is how I met Mrs. Pry. It must be a very common way to meet "
            "people."
        ),
    ),
    Tale(
        phrase("Let Us Suppose"),
        phrase(
            "Plain reasoning will not open this one. We must suppose something false and see it collapse. At last, "
            "my own method!"
        ),
    ),
    Tale(
        phrase("The Vicar Did It"),
        phrase(
            "Suppose the Snipper is the vicar. Then he was in two places at once, and he says that is above his rank."
        ),
    ),
    Tale(
        phrase("The Cat Did It"),
        phrase("Suppose it is the cat. He has the hours and the contempt. But he has not got the thumbs."),
    ),
    Tale(
        phrase("I Did It"),
        phrase(
            "Suppose it is me, sleepwalking. Then I solved sixty cases with my eyes shut. The Superintendent "
            "laughed until he had to be helped out."
        ),
    ),
    Tale(
        phrase("Whoever Remains"),
        phrase(
            "Rule out the impossible, and whoever remains has my spare key. Only one person has that. I must warn her!"
        ),
    ),
    Tale(
        phrase("Monday"),
        phrase(
            "I warned Mrs. Pry that the Snipper may be very close to her. She looked at me for a long time, and "
            "gave me the top of her egg."
        ),
    ),
    Tale(
        phrase("Tuesday"),
        phrase(
            "I went to meet her from flower arranging. The hall has been a garage for nine years. She must be "
            "dreadfully disappointed."
        ),
    ),
    Tale(
        phrase("The Handbag"),
        phrase(
            "Her handbag fell open on the bus. Shears, wool, a mouse mask, and nine hundred strips of paper. How do "
            "they find anything in there?"
        ),
    ),
    Tale(
        phrase("Wednesday"),
        phrase("I woke at three, and sat bolt upright. I very nearly had it. Then it was gone, and so was Mrs. Pry."),
    ),
    Tale(
        phrase("The Fourth Note"),
        phrase("“Oh, for goodness' sake, Horace.” Nobody at the Yard knows that my name is Horace."),
    ),
    Tale(
        phrase("Lavender"),
        phrase(
            "Lavender. Marmalade. Shears. The lake. I have pinned them all up with string, and it has made a "
            "picture of a teapot."
        ),
    ),
    Tale(
        phrase("Thursday"),
        phrase(
            "The Club has written to wish me a happy retirement, and to send its love to Mouse. They have the wrong "
            "address, poor things."
        ),
    ),
    Tale(phrase("Oh"), phrase("Oh.")),
    Tale(
        phrase("Oh, I Say"),
        phrase(
            "Thirty-four years, and I thought she was doing the crossword. Solve this one for me, would you? I need "
            "to sit down."
        ),
    ),
    Tale(
        phrase("Friday"),
        phrase(
            "One file left, tied with lavender wool. It is addressed to you. “The best I ever cut,” it says. “Take "
            "your time. He will put the kettle on.”"
        ),
    ),
)
