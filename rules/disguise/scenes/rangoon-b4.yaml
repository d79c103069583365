# They hide the witness, and agree not to mention her.
id: rangoon-b4
title: The Elephant in the Room
beats:
  - {cut: lounge, present: [mustard, peacock, white, scarlet]}
  - {who: mustard, mood: sly,
     says: "She's behind the curtains, and Pry's on his way. Whatever happens, nobody mention her."}
  - {business: weapon}
  - {who: white, to: mustard, mood: cross,
     says: "You brought her in across my carpets, Colonel. When this is over, I'll be beating you with them."}
  - {business: ornament}
  - {enter: pry, door: left}
  - {who: pry, says: "My witness has vanished. Has this room always sloped?"}
  - {who: peacock, to: pry, says: "It's the fashion."}
  - {business: prop}
  - {who: pry, to: peacock, gesture: think, says: "And those four grey pillars? One of them has toenails."}
  - {who: scarlet, to: pry, gesture: shrug, says: "It is an old building, darling. It has let itself go."}
  - {business: chorus}
  - {exit: pry, door: left}

  - {cut: dining-room, present: [plum, rose, green, peach]}
  - {business: weapon}
  - {who: plum, to: green, mood: cross,
     says: "That was her second dose of powder, Green, and you've filled my jars with pepper!"}
  - {who: green, to: plum, mood: cross, says: "Well, you taught her to count! She's been through my books!"}
  - {who: rose, to: plum, mood: shocked, says: "Pepper? In that much nose? I foresee a journey."}
  - {business: ornament}
  - {who: peach, mood: shocked, says: "Hold on to something. She's breathing in."}
  - {business: prop}
  - {enter: pry, door: right}
  - {who: pry, mood: pleased,
     says: "Good news! I found my witness, just as she sneezed. The harbour is lovely from above."}
