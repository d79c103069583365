# Mildred names the criminal.
id: rangoon-b5
title: The Identity Parade
beats:
  - {cut: billiard-room, present: [scarlet, peach, rose, green, gray]}
  - {who: green, mood: sly,
     says: "If that elephant points at me, I'm telling on everybody. I'll do it in alphabetical order."}
  - {business: weapon}
  - {who: scarlet, to: green, mood: sly, says: "How restful. You will not live to reach me."}
  - {business: ornament}
  - {who: gray, to: peach, mood: cross, says: "You told her I called her stout. She's been leaving me on the roof."}
  - {business: prop}
  - {who: rose, gesture: flourish, says: "The floor is shaking. Either it is fate, or she has had her lunch."}
  - {business: antic}

  - {cut: hall, present: [pry, mustard, peacock, brunette, white]}
  - {who: pry, gesture: flourish,
     says: "Mildred! One person here is guilty of a low and heartless crime. Reach in, and show me who!"}
  - {business: weapon}
  - {who: mustard, mood: shocked,
     says: "She's passed me. She's passed the forger. Good grief, she's passed Mrs. Peacock!"}
  - {who: peacock, mood: cross, says: "I have never been so insulted."}
  - {business: ornament}
  - {who: pry, mood: shocked, says: "No, Mildred, that's my collar. Further along. Mildred, put me down."}
  - {business: prop}
  - {who: brunette, to: pry, gesture: point, says: "Inspector, what is that on your coat? Are those crumbs?"}
  - {who: pry, mood: sad, says: "It was one bun! It was on a window sill! I demand a lawyer!"}
  - {who: mustard, to: pry, mood: pleased,
     says: "Guilty! But we bear no grudge, old man. In fact, we're giving you a present."}
  - {who: white, to: pry, mood: pleased, says: "And this is the shovel."}
