# Pry meets the ten guests, and gives them an idea.
id: introduction
title: Nobody Leave the Country
beats:
  - {cut: hall, present: [peacock, white, gray]}
  - {who: white, mood: cross, says: "Somebody's at the door. Don't all rush. Nobody ever has."}
  - {who: peacock, does: open-door, door: left, lesson: murderer}
  - {enter: pry, door: left}
  - {who: pry, gesture: flourish,
     says: "Inspector Pry! I have reason to expect a murder in this house. Possibly several."}
  - {who: white, to: pry, mood: cross, gesture: hands-on-hips, says: "Not on this floor. I've just waxed it."}
  - {business: weapon}
  - {who: pry, to: peacock, says: "That will be Mrs. White, the housekeeper. And you, madam?"}
  - {who: peacock, to: pry, mood: pleased, says: "Mrs. Peacock. Widow."}
  - {who: pry, to: peacock, mood: sad, says: "I'm so sorry. Was it sudden?"}
  - {who: peacock, to: pry, mood: sly, says: "They all were."}
  - {business: prop}
  - {business: ornament}
  - {who: pry, to: gray, mood: pleased, gesture: point, says: "Sergeant Gray! Thank goodness, a policeman."}
  - {who: gray, mood: shocked, says: "Where?"}
  - {who: white, to: pry, says: "He's lost his memory. It's not even his uniform."}
  - {business: antic}

  - {cut: lounge, present: [pry, plum, brunette, rose], ornaments: [bird-cage], lesson: room}
  - {who: plum, mood: pleased, gesture: flourish,
     says: "Professor Plum, inventor of waterproof soap. One bar lasts for ever!"}
  - {who: plum, does: hold-aloft, thing: papers, lesson: victim}
  - {who: brunette, to: pry, mood: sly,
     says: "Monsieur Brunette. What an intelligent face. Have you ever thought of owning a bridge?"}
  - {who: brunette, does: hold-aloft, thing: candlestick, lesson: weapon}
  - {business: ornament}
  - {who: rose, gesture: flourish,
     says: "Hush! I am Madam Rose. The spirits say that a detective will come to this house."}
  - {who: pry, to: rose, says: "I'm already here."}
  - {who: rose, mood: pleased, says: "They are never wrong."}
  - {business: antic}

  - {cut: dining-room, present: [pry, peach, green, white]}
  - {who: peach, to: pry, mood: pleased, says: "I'm Miss Peach. Have some water, honey. It's free."}
  - {who: pry, to: peach, mood: pleased, says: "How kind."}
  - {who: peach, to: pry, mood: sly, says: "The glass is nine dollars."}
  - {business: weapon}
  - {business: ornament}
  - {who: green, to: pry, gesture: shrug,
     says: "Green's the name. Whatever I sold your mother, it was working when I left."}
  - {business: prop}

  - {cut: billiard-room, present: [pry, mustard, scarlet, gray]}
  - {who: mustard, mood: pleased, gesture: flourish,
     says: "Colonel Mustard, secret agent! You've probably heard of me."}
  - {business: prop}
  - {business: antic}
  - {who: scarlet, to: pry, mood: sly, says: "Miss Scarlet. I am not here."}
  - {who: pry, to: scarlet, gesture: think, says: "Then who am I talking to?"}
  - {who: scarlet, to: pry, mood: sly, says: "For fifty dollars, I can find out."}
  - {business: weapon}
  - {business: ornament}
  - {who: pry, mood: cross, gesture: point,
     says: "Now listen, all of you. I retire on Friday, so nobody is to leave the country."}

  - {cut: bedroom, present: [rose, green, scarlet, peach]}
  - {who: green, mood: sly, says: "One ticket to Paris. Secret hotel. You'll be the only guest."}
  - {who: scarlet, to: green, says: "How many have you sold?"}
  - {who: green, to: scarlet, mood: pleased, says: "Nine."}
  - {business: ornament}
  - {business: weapon}
  - {who: rose, gesture: think, says: "Wait. I foresee a journey."}
  - {business: prop}
  - {business: antic}

  - {cut: hall, present: [pry, white]}
  - {who: pry, mood: pleased, says: "Not a sound in the house. That is what I call respect for the law."}
  - {who: white, to: pry, says: "They've left the country, sir. I'm just locking up."}
  - {who: pry, to: white, mood: shocked, says: "But I particularly told them not to!"}
  - {who: white, to: pry, mood: pleased, says: "Yes, and they're ever so grateful. None of them had thought of it."}
