# The great unmasking is spoiled by notes from the audience.
id: paris-5
title: Once More, with Feeling
beats:
  - {cut: lounge, present: [pry, mustard, peacock, scarlet, rose]}
  - {who: pry, says: "I expect you are wondering why I have gathered you here."}
  - {who: peacock, to: pry, mood: cross, says: "Is that it? I've been accused by the best, and they always burst in."}
  - {business: ornament}
  - {who: scarlet, to: pry, says: "It lacked menace, darling. I was not even tempted to run."}
  - {who: pry, mood: sad, says: "I can burst. I've had a long week."}
  - {business: weapon}
  - {who: rose, to: pry, gesture: think, says: "Even I saw it coming."}
  - {who: mustard, to: pry, gesture: point, says: "Go out and try again, man! Count to a hundred. Let it build."}
  - {exit: pry, door: left}
  - {who: mustard, mood: sly, says: "Quick, before the bill comes. We can murder each other on the boat."}
  - {business: prop}
  - {business: antic}

  - {cut: hall, present: [pry, gray, plum]}
  - {who: pry, gesture: think, says: "Ninety seven. Ninety eight. Menace, Pry, menace."}
  - {who: gray, to: pry, says: "Is this the way to the Tangiers boat? It's a secret."}
  - {business: weapon}
  - {who: pry, to: gray, mood: cross, says: "Second on the left. Now you've made me lose count. One. Two."}
  - {business: ornament}
  - {business: prop}
  - {exit: gray, door: left}
  - {exit: plum, door: left}

  - {cut: lounge, present: [white]}
  - {enter: pry, door: left}
  - {who: pry, mood: cross, gesture: point, says: "Nobody move! There is a murderer in this room!"}
  - {who: white, to: pry, mood: pleased, says: "Oh, that was lovely, sir. They'll be so sorry they missed it."}
  - {enter: peach, door: right}
  - {who: peach, to: pry, mood: pleased, says: "Mr. Smith? Your family's checked out. Will that be cash?"}
