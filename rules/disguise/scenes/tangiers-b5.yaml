# The small print is read at last.
id: tangiers-b5
title: The Full Stop
beats:
  - {cut: billiard-room, present: [scarlet, rose, peach, mustard]}
  - {who: scarlet,
     says: "The policies run out at midnight. I suggest we turn off the lights, and see who is rich in the morning."}
  - {business: weapon}
  - {who: rose, to: scarlet, mood: cross, says: "Your balcony went through my balcony. I shall not need the lights."}
  - {business: ornament}
  - {who: mustard, mood: sad, says: "I don't suppose anybody will be going for me?"}
  - {who: peach, to: mustard, says: "If I'm passing, honey."}
  - {business: prop}

  - {cut: lounge, present: [pry, white, green, peacock, brunette]}
  - {who: white, to: pry, says: "Lend us your magnifying glass, sir. I want a word with this full stop."}
  - {business: weapon}
  - {who: pry, mood: shocked, says: "Allow me. Good heavens! It's eleven pages long!"}
  - {business: antic}
  - {who: pry, gesture: think,
     says: "The company will pay in full, at once and without question, except in the event of death."}
  - {who: green, mood: pleased, gesture: flourish,
     says: "It's a swindle! Oh, thank goodness. I can look my mother in the face."}
  - {business: ornament}
  - {who: brunette, mood: sad, says: "A whole week I have hated you all, and now I learn that I was doing it for free."}
  - {business: prop}
  - {who: pry, mood: pleased, gesture: point, says: "Case closed! Nobody here can make one penny out of murder."}
  - {who: peacock, to: pry, mood: sly, says: "Quite right, Inspector. From now on, it would be purely for pleasure."}
