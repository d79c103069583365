# Everybody replies, and Sergeant Gray delivers.
id: rangoon-c3
title: By Return of Post
beats:
  - {cut: billiard-room, present: [scarlet, green, peacock, gray]}
  - {who: gray, mood: pleased,
     says: "I've delivered everybody's answers! The names had gone out of my head, so I went by height."}
  - {business: weapon}
  - {who: green, to: scarlet, mood: pleased,
     says: "Miss Scarlet, you say to come to the docks, alone, with a sack my own size. Is it a picnic?"}
  - {who: scarlet, to: green, mood: cross, says: "That was for Mrs. Peacock. But I can do you as well."}
  - {business: ornament}
  - {who: peacock, to: gray, mood: cross,
     says: "Sergeant, where is my proposal of marriage? It was scented. It had the insurance attached."}
  - {business: prop}
  - {who: gray, to: peacock, gesture: shrug, says: "I think the milkman's said yes."}
  - {business: antic}

  - {cut: hall, present: [pry, rose, brunette, peach]}
  - {business: weapon}
  - {who: rose, to: brunette, mood: cross, gesture: point,
     says: "This was meant for Miss Peach! My angel, I am only marrying the old bat for her beads!"}
  - {who: brunette, to: rose, gesture: shrug, says: "It is a forgery. I should know, I did it myself."}
  - {business: ornament}
  - {who: peach, to: brunette, mood: cross,
     says: "And I got the one where you tell her I'm a cash register with curls. I'm about to ring you up."}
  - {business: prop}
  - {who: pry, gesture: think, says: "I have studied the handwriting. We are looking for a tall, brilliant woman."}
  - {enter: mustard, door: left}
  - {who: mustard, to: pry, says: "Anybody seen a letter? I left it on the stairs."}
  - {who: pry, to: mustard, mood: cross,
     says: "Not now, Colonel. We are trying to find out who left a letter on the stairs."}
