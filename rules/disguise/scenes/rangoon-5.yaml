# A retirement party, and the settling of accounts.
id: rangoon-5
title: Friday
beats:
  - {cut: dining-room, present: [pry, mustard, peach, white, brunette]}
  - {who: pry, mood: sad, says: "I retire on Friday, and I haven't caught a single one of you."}
  - {who: mustard, to: pry, mood: pleased, says: "Best man who ever chased us. We've clubbed together for a present."}
  - {who: brunette, to: pry, gesture: flourish, says: "It is a bridge. Hardly used. Only eleven other owners."}
  - {business: weapon}
  - {business: prop}
  - {who: peach, to: pry, says: "And here's your bill for that glass. With travel, it's one bridge."}
  - {business: ornament}
  - {who: pry, to: white, says: "Mrs. White, forty years on your feet. Please, take my chair when I go."}
  - {who: white, to: pry, mood: cross, says: "What, and have to dust it?"}
  - {business: chorus}

  - {cut: hall, present: [pry, scarlet, plum, rose, green]}
  - {business: ornament}
  - {who: green, mood: cross,
     says: "Still no tickets. I've shaken the Sergeant upside down, and all we got was marmalade."}
  - {business: weapon}
  - {who: rose, gesture: think,
     says: "The Sergeant hid them where nobody would ever find a clue. Inspector, take off your hat."}
  - {who: pry, mood: shocked, says: "Ten tickets! I thought I was getting taller."}
  - {who: scarlet, to: pry, mood: sad, says: "We sail for America tonight. Who will we run from now?"}
  - {who: pry, mood: sad, says: "I'll come for the ride. After Thursday, I am just a man in a coat."}
  - {who: plum, to: pry, gesture: think,
     says: "Thursday? That's when we cross the date line. One gets the same day twice."}
  - {business: prop}
  - {who: pry, mood: shocked, says: "You mean it will be Thursday again?"}
  - {who: rose, mood: pleased, gesture: flourish, says: "I foresee a chase."}
  - {who: pry, mood: pleased, gesture: point, says: "Nobody leave the ocean!"}
