# The Colonel is finally allowed to read it.
id: rangoon-c5
title: Under My Skin
beats:
  - {cut: dining-room, present: [gray, rose, peach, plum, green]}
  - {who: peach, gesture: flourish,
     says: "Dawn, folks! Coffee's a dollar, bandages are two, and I'd like it in advance."}
  - {business: weapon}
  - {who: rose, to: plum, mood: cross,
     says: "Ten paces, Professor, and no wobbling. I am sorry now that I did your knees."}
  - {business: ornament}
  - {who: gray, to: green, says: "I'm down to fight everybody. Would you point them out as they come up?"}
  - {business: prop}

  - {cut: hall, present: [pry, peacock, scarlet, white]}
  - {who: pry, gesture: point, says: "Stop! For the last time, who wrote, I lie awake, listening for you?"}
  - {business: weapon}
  - {enter: mustard, door: right}
  - {who: mustard, mood: pleased, says: "You have got under my skin! That's mine! I've been looking for it all week."}
  - {business: chorus}
  - {who: peacock, to: mustard, mood: pleased, says: "Colonel! Tell this person which of us it was for."}
  - {who: mustard, to: peacock, says: "Why, the mosquito. A gentleman always declares war in writing."}
  - {business: ornament}
  - {who: scarlet, mood: cross,
     says: "I have made nine enemies, and had my hair done, for an insect. Well, I am keeping the enemies."}
  - {business: prop}
  - {who: white, to: mustard,
     says: "Little grey one, with a limp? I swatted her last night, sir. In the Inspector's room."}
  - {who: mustard, to: pry, mood: shocked, says: "Pry! You've been seeing my mosquito?"}
  - {who: pry, to: mustard, mood: sad, says: "Colonel, it meant nothing. We only met for a quick bite."}
