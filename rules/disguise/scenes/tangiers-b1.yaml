# Worth More Dead begins. Mr. Green finds a new line in insurance.
id: tangiers-b1
title: Peace of Mind
beats:
  - {cut: hall, present: [green, peacock, mustard, white]}
  - {who: green, gesture: flourish,
     says: "Tangiers, folks! Steep stairs, deep water. Who'll buy life insurance from honest Mr. Green?"}
  - {business: weapon}
  - {who: mustard, to: green, mood: cross, says: "Never saw the point. By the time it pays, one's not in the mood."}
  - {who: green, to: mustard, mood: sly,
     says: "That's the beauty of mine, Colonel Mustard. Somebody else dies, and you get the money."}
  - {business: ornament}
  - {who: peacock, to: green, mood: cross,
     says: "That is my idea, young man. I have given it the best years of several lives."}
  - {business: prop}
  - {who: white, to: green, gesture: think, says: "What's this speck at the bottom of the form?"}
  - {who: green, to: white, gesture: shrug, says: "Just a full stop, Mrs. White. They came like that."}
  - {who: white, to: green, mood: sly, says: "Then I'll have ten dollars on madam. Does it cover pushing?"}
  - {business: antic}

  - {cut: lounge, present: [pry, peach, plum, rose]}
  - {business: prop}
  - {who: pry, to: peach, mood: pleased,
     says: "What a change, Miss Peach! All over the hotel, people are asking after each other's health."}
  - {who: peach, to: pry, says: "And you should see their little faces when it's good."}
  - {business: weapon}
  - {business: ornament}
  - {who: plum, to: rose, mood: pleased, says: "Madam Rose! Was that a cough?"}
  - {who: rose, to: plum, says: "It was a crumb, Professor."}
  - {who: plum, to: rose, mood: sly, says: "Well, it's a start. Have another biscuit."}
