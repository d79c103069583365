# For a little more, somebody else can be put in.
id: tangiers-c3
title: By Popular Request
beats:
  - {cut: billiard-room, present: [brunette, green, mustard, white]}
  - {who: brunette, to: white, mood: sly, says: "I have paid to come out. What does it cost to put somebody else in?"}
  - {who: white, to: brunette, says: "Twenty. Thirty with adjectives."}
  - {business: weapon}
  - {who: brunette, to: white, mood: sly, says: "Then Mr. Green once gave a customer his money back."}
  - {who: green, to: brunette, mood: shocked, says: "That's a filthy lie, Kevin! I'll be thrown out of the club!"}
  - {business: ornament}
  - {who: mustard, to: white, mood: cross,
     says: "Put down that Kevin is from Ohio. He's been leaving laundry outside my door."}
  - {business: prop}
  - {who: brunette, to: mustard, mood: cross, gesture: point,
     says: "The south of Ohio! And you will regret that, on the honour of my chateau!"}
  - {business: antic}

  - {cut: hall, present: [pry, peacock, plum, peach]}
  - {business: weapon}
  - {who: peacock, to: plum, mood: cross,
     says: "Professor, it now says that one of my husbands died of old age. Have you any idea how that looks?"}
  - {who: plum, to: peacock, mood: cross, says: "You put in that I count on my fingers! All nine of them!"}
  - {business: ornament}
  - {who: peach, mood: cross,
     says: "And Miss Scarlet's put in where I keep my money. I've been up all night moving an island."}
  - {business: prop}
  - {who: pry, mood: pleased, says: "It gets better every day! Is there anything about me?"}
  - {who: peach, to: pry, says: "You're in the index, honey. Under, also present."}
