# The rain comes in, and science has its hour.
id: rangoon-1
title: The Roof Was Extra
beats:
  - {cut: hall, present: [peacock, green, mustard, peach]}
  - {who: peacock, to: green, mood: cross,
     says: "We flee halfway round the world to Rangoon, and it is raining in the hall."}
  - {who: green, to: peacock, gesture: shrug,
     says: "Every other hotel in town is dry, madam. I got you the only one with running water."}
  - {business: ornament}
  - {business: weapon}
  - {who: mustard, to: green, gesture: point, says: "You sold the roof, didn't you?"}
  - {who: green, to: mustard, gesture: shrug, says: "Nobody was using the top of it."}
  - {who: peach, mood: pleased, says: "It looks lovely on my other roof."}
  - {who: peacock, to: peach, mood: cross,
     says: "You have ruined eleven hats, young woman. I have been widowed for less."}
  - {business: prop}

  - {cut: bedroom, present: [plum, white, gray]}
  - {who: white, to: gray,
     says: "Hide our ten tickets, Sergeant. Nobody gets a secret out of you. Not even you."}
  - {who: plum, mood: sad, says: "Nine thousand bars of waterproof soap, and nobody wants one."}
  - {who: gray, to: plum, mood: pleased, says: "I tried it. I was in the bath three hours and never got wet."}
  - {who: white, to: plum, gesture: think, says: "Flat, are they? About the size of a tile?"}
  - {business: weapon}
  - {business: ornament}
  - {business: antic}

  - {cut: hall, present: [peacock, green, mustard, plum]}
  - {who: mustard, to: plum, mood: pleased, says: "Dry as a bone! Plum, you're a genius. A roof made of soap!"}
  - {who: plum, mood: pleased, gesture: flourish, says: "And it can never, ever lather!"}
  - {business: prop}
  - {enter: pry, door: left}
  - {who: pry, mood: cross, says: "Found you! I followed the bubbles. You can see them from the harbour."}
  - {who: plum, mood: shocked, says: "It lathers? Eleven years of research, and I have invented soap."}
