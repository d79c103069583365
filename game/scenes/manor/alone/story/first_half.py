"""The casebook's first three chapters, in which somebody has been at the files."""

from game.scenes.manor.alone.story.tale import Tale
from game.words import phrase

TALES = (
    Tale(
        phrase("Retiring on Friday"),
        phrase(
            "I retire on Friday, but not with files open, and there are sixty. The Menagerie Club played at "
            "detectives in animal masks, and never once opened the envelope."
        ),
    ),
    Tale(
        phrase("Poor Mr. Boddy"),
        phrase(
            "The victim is Mr. Boddy. He is in all sixty. I have never known a man take so little notice of advice."
        ),
    ),
    Tale(
        phrase("The Missing Minutes"),
        phrase("The Club wrote down every question. Yet this record is mostly holes. Mice, I expect. Very tidy mice."),
    ),
    Tale(
        phrase("Just Enough"),
        phrase(
            "Odd. Half the page is gone, and what is left is exactly enough. I call that luck, and I have always "
            "had it coming."
        ),
    ),
    Tale(
        phrase("Behind a Paw"),
        phrase("Here they show cards to each other, and not to you. Bad manners, but manners leave tracks."),
    ),
    Tale(
        phrase("The Owl Who Coughed"),
        phrase("Owl coughs whenever she holds a card. She also coughs when she does not. It took me a month."),
    ),
    Tale(
        phrase("A Frog in the Throat"),
        phrase("Frog would not take off his mask, even for the soup. The soup is still in the file."),
    ),
    Tale(
        phrase("Zigzags"),
        phrase("The holes have zigzag edges. I have asked the Yard for a list of mice with crooked teeth."),
    ),
    Tale(
        phrase("Elevenses"),
        phrase(
            "Mrs. Pry has brought my sandwiches. She glanced at this one and said, “Oh, that's easy, dear.” She "
            "does like to take an interest."
        ),
    ),
    Tale(
        phrase("Not Mice"),
        phrase(
            "The laboratory says scissors. So somebody has been at my files on purpose! I shall call this fiend the "
            "Snipper."
        ),
    ),
    Tale(
        phrase("A Description"),
        phrase(
            "The Snipper is six feet tall, with a limp and a scar. I have no evidence, but one must start somewhere."
        ),
    ),
    Tale(
        phrase("The Night Watch"),
        phrase(
            "I sat up all night by the cabinet. At dawn another file had been cut, and someone had put a rug over "
            "my knees."
        ),
    ),
    Tale(
        phrase("Fox Explains"),
        phrase("Fox says he never bluffs. Then he said that that was a bluff. I have had to lie down."),
    ),
    Tale(
        phrase("The Penguin's Alibi"),
        phrase("Penguin was at the opera, dressed as a penguin. Four hundred men answer the description."),
    ),
    Tale(
        phrase("A Whiff of Lavender"),
        phrase(
            "This file smells of lavender. I know that scent from somewhere. I said so at breakfast, and Mrs. Pry "
            "dropped the toast."
        ),
    ),
    Tale(
        phrase("The Cat Is Questioned"),
        phrase("The office cat was present throughout, and saw everything. He has declined to make a statement."),
    ),
    Tale(
        phrase("A Show of Hands"),
        phrase("A hand holds only so many cards. I discovered this myself, at bridge, when they counted mine."),
    ),
    Tale(
        phrase("Panda's Sleeves"),
        phrase("Panda has very roomy sleeves. I have turned them out: no cards, but a surprising amount of bamboo."),
    ),
    Tale(
        phrase("Full House"),
        phrase("Twelve to dinner, and eleven to pudding. The cook says that it is the only way the trifle goes round."),
    ),
    Tale(
        phrase("The First Note"),
        phrase("A note, pinned to the file! “Count their cards, and wear your vest.” The fiend is taunting me."),
    ),
    Tale(
        phrase("Handwriting"),
        phrase(
            "An expert has studied the note. He says the writer is patient, brilliant and long-suffering. I know "
            "nobody like that."
        ),
    ),
    Tale(
        phrase("The Marmalade Print"),
        phrase(
            "A thumbprint, in marmalade! Thick-cut, with a hint of ginger, just as we have at home. So it is a "
            "common sort."
        ),
    ),
    Tale(
        phrase("The Wrong Thumb"), phrase("The print was mine. I was held for two hours and got nothing out of myself.")
    ),
    Tale(
        phrase("Musical Chairs"),
        phrase("The lights went out, and everyone changed seats. When they came on again, Mr. Boddy had lost."),
    ),
    Tale(phrase("The Butler Didn't"), phrase("The Manor has no butler. It is the cleverest alibi I have ever met.")),
    Tale(
        phrase("Nothing Spare"),
        phrase(
            "I tried covering up one entry, and the whole case fell down. The Snipper never leaves a word too many. "
            "Unlike some, says Mrs. Pry."
        ),
    ),
    Tale(phrase("The Second Note"), phrase("“You have egg on your tie.” And I had! The Snipper has spies everywhere.")),
    Tale(
        phrase("A Thread"),
        phrase(
            "At last, a real thread to follow: lavender wool, caught in the drawer. I followed it twice round the "
            "building. It was my scarf."
        ),
    ),
    Tale(
        phrase("Who Knitted It?"),
        phrase(
            "The wool in the drawer matches my scarf exactly. It can mean only one thing. The Snipper has been "
            "copying my scarf."
        ),
    ),
    Tale(
        phrase("A Dreadful Thought"),
        phrase(
            "To know what to cut, the Snipper must have solved every case first. Sixty of them! And not a word to "
            "the newspapers."
        ),
    ),
)
