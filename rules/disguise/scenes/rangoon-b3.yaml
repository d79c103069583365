# Everybody has been seen doing something.
id: rangoon-b3
title: Getting at the Witness
beats:
  - {cut: bedroom, present: [brunette, scarlet, plum, peach]}
  - {who: brunette, mood: sad,
     says: "She watched me sign eleven old masters. She raised one eyebrow. It took some time."}
  - {business: weapon}
  - {who: plum, mood: pleased,
     says: "I've given her my forgetting powder. I put it in a tube, and blew it up her trunk."}
  - {who: scarlet, to: plum, says: "And?"}
  - {who: plum, to: scarlet, gesture: think, says: "She blew first. Whose bedroom is this?"}
  - {business: ornament}
  - {who: peach, to: brunette, mood: cross,
     says: "I've bought every peanut in town to keep her sweet, and you've been eating the bribes!"}
  - {business: prop}
  - {who: brunette, to: peach, mood: cross, says: "She sat in my dinner, and you charged me for a table for two!"}
  - {business: antic}

  - {cut: hall, present: [gray, green, white, rose]}
  - {business: weapon}
  - {who: gray, mood: pleased,
     says: "She's mine now. It's wonderful. She remembers where I live, and puts me in through the window."}
  - {who: green, to: gray, mood: sly,
     says: "Sergeant, I've found her a place in a circus. In Peru. The boat leaves tonight."}
  - {business: ornament}
  - {who: gray, to: green, mood: cross, gesture: point,
     says: "Lay one finger on Mildred, and I'll do something terrible. And I'll have no idea it was me."}
  - {business: prop}
  - {who: rose, to: white, says: "I have read her mind. She broods on one great crime, night and day."}
  - {who: white, to: rose, mood: sly, says: "That narrows it down to everybody."}
