"""What is said as an envelope is opened. Each list is gone through in turn, so a joke is slow to come round again."""

from game.rules.manor.schema import Suspect
from game.words import phrase, tr

_PRAISE = {
    1: (
        phrase("Solved is solved. I have had whole years like that."),
        phrase("We got there. I always say that the long way round has the best views."),
        phrase("It put up a fight. I shall write that we had it surrounded."),
        phrase("One star is one more than the Club ever got."),
    ),
    2: (
        phrase("Nicely done. I shall leave the wobble out of my report."),
        phrase("Very nearly perfect. I find that people like one better for it."),
        phrase("One small stumble, and I was looking out of the window at the time."),
        phrase("Good work. The cat would have wanted three stars, but he is hard to please."),
    ),
    3: (
        phrase("Not one guess! I was just about to say the same myself."),
        phrase("Spotless. I had it narrowed down to six."),
        phrase("Exactly as I thought, now that you mention it."),
        phrase("Not a foot wrong. I shall tell the Superintendent that I taught you."),
        phrase("Already? I had only just found my pencil."),
        phrase("Beautifully reasoned. Would you go over it again, slowly, for the cat?"),
        phrase("The very person that I suspected least. So I was on the right lines."),
        phrase("Faultless. Have the bun with the cherry on it."),
        phrase("I knew that my keeping quiet would help."),
        phrase("That one has been propping up the desk for years. I shall miss it."),
        phrase("Elementary, as somebody once said to me. I think he meant my schooling."),
    ),
}
"""By the stars won."""
_MOTIVES = {
    "scarlet": (
        phrase("He unwrapped a toffee all through my big speech. It took him the whole second act."),
        phrase("He said that he had adored me ever since he was a small boy."),
        phrase("He came to my first night in the same shade of red."),
        phrase("He asked for my autograph, and then he asked me who I was."),
        phrase("I was only rehearsing, darling. I cannot help being so convincing."),
        phrase("He stood in my light. I asked him twice."),
        phrase("He told the newspapers that my understudy was a breath of fresh air."),
        phrase("Nobody had looked at me for a quarter of an hour."),
        phrase("It was such a success last time that I was asked for an encore."),
    ),
    "mustard": (
        phrase("He finished my tiger story for me. Correctly. It was a tabby."),
        phrase("He passed the port to the right, sir. To the right!"),
        phrase("He moved my toy soldiers, and the other side won."),
        phrase("He asked if the moustache came off. Then he found out."),
        phrase("I had left my hat on that chair since breakfast. He sat on the hat."),
        phrase("He called me Corporal. In front of the dog."),
        phrase("He said that I snore. I stayed awake all night to check, and I do not."),
        phrase("I went to the North Pole, and he found the receipt from the seaside."),
        phrase("It was meant to be a surprise attack. Well, he was surprised."),
    ),
    "white": (
        phrase("He salted my soup before he had tasted it."),
        phrase("He rang the bell, up four flights of stairs, to ask me if the bell worked."),
        phrase("He told the vicar that my pastry came from a shop."),
        phrase("Every Christmas, a new duster. Wrapped in last year's duster."),
        phrase("He wrote his name in the dust on the piano. With the date."),
        phrase("He said, “Only fourteen more for dinner.” At ten to eight."),
        phrase("He opened the oven to see how my sponge was getting on."),
        phrase("I was spring cleaning, and I got carried away."),
        phrase("He put the milk back in the larder with one drop left in it."),
        phrase("I tidied up afterwards. That is how you knew, isn't it?"),
    ),
    "green": (
        phrase("I sold him a bridge. How was I to know that he owned it already?"),
        phrase("He read the small print. He brought his own microscope."),
        phrase("He wanted to split the bill, and I had had the lobster."),
        phrase("I lent him a pencil in March. With interest, it came to the whole house."),
        phrase("He bit one of my gold coins, and asked if I had any in dark chocolate."),
        phrase("He asked for his money back. I had grown fond of it."),
        phrase("I insured him on Tuesday, and I do hate to wait."),
        phrase("He noticed that my racehorse was two men."),
        phrase("I will confess for five pounds. Oh. Have I started?"),
        phrase("He sold me a gold mine. It was the one that I had sold him."),
        phrase("He gave something away. For nothing! I had to watch."),
        phrase("It was two for the price of one, and I had already done the first."),
        phrase("Me again. Do you offer anything for regular customers?"),
    ),
    "peacock": (
        phrase("He trumped my ace. He was my partner."),
        phrase("He put me at the far end of the table, behind the fern."),
        phrase("He counted the candles on my cake. Aloud. He needed a rest halfway."),
        phrase("He threw crumbs to my hat."),
        phrase("He remembered me from the fish stall."),
        phrase("His roses took first prize. They were my roses. They had leaned over the wall."),
        phrase("He put the jam on first. One has to draw the line somewhere."),
        phrase("I did not invite him, and he had the impudence not to mind."),
        phrase("I had my people send a note beforehand. It was all done properly."),
    ),
    "plum": (
        phrase("He wiped my blackboard. It said “Do not wipe”, but he began with that."),
        phrase("It was an experiment. One has to repeat them, you know."),
        phrase("He turned down the corner of a page. In a first edition!"),
        phrase("I tied a knot in my handkerchief, and this was all I could think it was for."),
        phrase("He ate my sandwich. I had been growing things on it for six years."),
        phrase("He said that it was more of a comment than a question."),
        phrase("He named a slug after me. It is not even a new slug."),
        phrase("Did I? How interesting. Do show me your working."),
        phrase("I had proved that it could not be done, and I like to be thorough."),
    ),
}


def praise(stars: int, closed_before: int) -> str:
    lines = _PRAISE[stars]
    return tr(lines[closed_before % len(lines)])


def confession(suspect: Suspect, caught_before: int) -> str:
    """The motive in the rules comes last, since a game at the table ends with that one."""
    lines = [*map(tr, _MOTIVES[suspect.id]), *filter(None, [suspect.motive])]
    return lines[caught_before % len(lines)]
