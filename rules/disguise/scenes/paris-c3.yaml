# Everybody has the same clever idea.
id: paris-c3
title: A Good Likeness
beats:
  - {cut: lounge, present: [brunette, scarlet]}
  - {who: scarlet, to: brunette, mood: sly,
     says: "Paint me a copy. Tonight I swap it for the real one, and tell nobody."}
  - {business: weapon}
  - {who: brunette, to: scarlet, mood: shocked, says: "Betray our friends? Never! Besides, there is a waiting list."}
  - {who: scarlet, to: brunette, mood: cross, says: "Put me first, or I tell them who broke the arms off that statue."}
  - {who: brunette, to: scarlet, mood: cross,
     says: "Blackmail! One day I shall paint you, Miss Scarlet. As a still life."}
  - {business: ornament}
  - {enter: plum, door: right}
  - {who: plum, to: brunette, mood: cross, says: "Brunette! My Mona Lisa has a moustache!"}
  - {who: brunette, to: plum, gesture: shrug, says: "I had run out of models, and I was shaving."}
  - {business: prop}
  - {enter: mustard, door: left}
  - {who: mustard, mood: pleased, says: "The Louvre! No. That's the third time I've broken into this sofa."}
  - {business: antic}

  - {cut: dining-room, present: [pry, peach, white, rose]}
  - {who: pry, to: white, mood: pleased,
     says: "I talked to her for five hours about my feet, and she never stopped smiling."}
  - {business: weapon}
  - {who: peach, to: white, mood: cross,
     says: "I bill that aunt for every meal, so keep those plates coming back empty."}
  - {business: ornament}
  - {who: white, to: peach, mood: cross,
     says: "That's nine dinners I've had today. I shall burst, and I'll do it near you."}
  - {business: prop}
  - {who: pry, to: rose, says: "Madam Rose, has she a past?"}
  - {who: rose, to: pry, gesture: think, says: "She was framed, Inspector, and they hung her in a palace."}
  - {who: pry, mood: sad, says: "And still she smiles. What a woman."}
