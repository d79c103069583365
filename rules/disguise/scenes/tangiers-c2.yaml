# It costs nothing to be in the book. Leaving is extra.
id: tangiers-c2
title: The Cuts
beats:
  - {cut: bedroom, present: [white, plum, scarlet, rose]}
  - {business: weapon}
  - {who: white, gesture: hands-on-hips,
     says: "Ten dollars a page to be taken out. Queue along the wall. Professor Plum?"}
  - {who: plum, to: white, mood: sad,
     says: "The part where I blew up the university. So unfair. Most of it came down again."}
  - {business: ornament}
  - {who: scarlet, to: white, mood: cross, says: "You have printed my real age. Men have vanished for guessing."}
  - {business: prop}
  - {who: rose, to: white, says: "And remove page ninety, where the voice of Napoleon is my sister in the wardrobe."}
  - {who: scarlet, to: rose, mood: shocked, says: "Napoleon told me to lend you six thousand!"}
  - {who: rose, to: scarlet, gesture: shrug, says: "He has been wrong before."}
  - {business: antic}

  - {cut: dining-room, present: [pry, gray, peach]}
  - {business: prop}
  - {who: gray, to: pry, mood: pleased,
     says: "I'm chapter nine, Inspector! It says who I am! I've only read as far as, his name was."}
  - {business: weapon}
  - {who: pry, to: gray, says: "And over the page?"}
  - {who: gray, to: pry, mood: cross, says: "Somebody's paid to have it taken out."}
  - {business: ornament}
  - {who: peach, to: gray, mood: sly,
     says: "I've got it right here, honey. Fifty dollars a word. The first word is, not."}
  - {who: gray, mood: pleased, says: "His name was not! Oh, I'm getting warm."}
