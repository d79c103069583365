# Everybody checks in under a false name.
id: paris-1
title: A Party of Smiths
beats:
  - {cut: hall, present: [peach, mustard, peacock]}
  - {who: peach, mood: pleased, gesture: flourish,
     says: "Welcome to the Hotel Incognito, Paris. No questions asked. Name?"}
  - {who: mustard, to: peach, says: "Smith! Colonel Smith. It's spelled like Mustard."}
  - {business: weapon}
  - {who: peacock, to: peach, says: "Mrs. Smith."}
  - {who: peach, to: peacock, says: "Oh, are you two married?"}
  - {who: peacock, to: mustard, mood: sly, gesture: think, says: "Not yet. How is your heart, Colonel?"}
  - {business: ornament}
  - {enter: green, door: left}
  - {who: mustard, to: green, mood: cross, gesture: point, says: "You! You swore I'd be the only guest!"}
  - {who: green, to: mustard, gesture: shrug, says: "You're thinking of Green, sir. Terrible man. I'm Smith."}
  - {who: mustard, to: green, mood: cross,
     says: "Then tell Green that he has my life savings, and I have his room number."}
  - {business: prop}
  - {business: antic}

  - {cut: lounge, present: [pry, gray, plum]}
  - {who: pry, says: "Ten suspects fled America, and I have trailed them here. You two! Names?"}
  - {who: plum, to: pry, says: "Smith. It's a new formula. I've only had it since lunch."}
  - {who: gray, to: pry, mood: pleased, says: "I can't remember mine, but Smith keeps coming up."}
  - {business: prop}
  - {who: plum, to: gray, mood: cross, gesture: point,
     says: "You've had my bath and my dinner, Sergeant. One of us Smiths will have to go."}
  - {who: gray, to: plum, mood: cross, says: "I was Smith first. It's all I have, and I'll fight for it."}
  - {business: weapon}
  - {business: ornament}
  - {who: pry, mood: sly, says: "Amateurs. I am also undercover, but I chose a name that nobody would think of."}
  - {enter: peach, door: right}
  - {who: peach, to: pry, says: "Mr. Smith?"}
  - {who: pry, to: peach, mood: pleased, says: "Speaking."}
  - {who: peach, to: pry, mood: pleased, says: "Ten people just charged their rooms to you."}
