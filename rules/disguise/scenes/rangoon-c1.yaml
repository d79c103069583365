# The Letter begins. It has no name at either end.
id: rangoon-c1
title: To Whom It May Concern
beats:
  - {cut: hall, present: [white, peacock, scarlet, green]}
  - {who: white,
     says: "A hot night in Rangoon, and somebody's left a letter on the stairs. No name on it, so I've had to read it."}
  - {business: weapon}
  - {who: white, gesture: flourish,
     says: "I lie awake, listening for you. You have got under my skin. One of us will not see Friday."}
  - {who: peacock, to: white, mood: pleased, says: "A love letter! Give it here, White. It's just how I'd have put it."}
  - {business: ornament}
  - {who: scarlet, to: peacock, mood: cross,
     says: "It is a death threat, Mrs. Peacock, and it is mine. You cannot bear to see me get anything."}
  - {business: prop}
  - {who: green, gesture: shrug, says: "Sounds like one of my customers. Was it tied to a brick?"}
  - {business: antic}

  - {cut: lounge, present: [pry, mustard, peach]}
  - {business: prop}
  - {who: pry, to: peach, mood: sly, says: "Either a murder or a wedding, Miss Peach. I must stop it, whichever it is."}
  - {business: weapon}
  - {who: mustard, mood: sad, says: "Haven't slept a wink, and I'm itching all over. What's everybody reading?"}
  - {business: ornament}
  - {who: peach, to: mustard, says: "It's a secret, Colonel Mustard, so we're not showing you."}
  - {who: mustard, to: peach, mood: cross,
     says: "First you sell me a net that's nothing but holes, and now this! I can keep a secret!"}
  - {who: pry, to: mustard, says: "Name one that you have kept."}
  - {who: mustard, to: pry, mood: pleased, says: "The submarine base at Dover. Never told a soul."}
