# He means to arrest her. She has heard it all before.
id: tangiers-4
title: Popping the Question
beats:
  - {cut: bedroom, present: [peacock, peach, rose]}
  - {business: ornament}
  - {who: peach, to: peacock, says: "The Inspector wants you alone. He says he has a question to ask."}
  - {who: peacock, mood: pleased, gesture: flourish,
     says: "Number Eight! And with a pension. Is my black dress pressed?"}
  - {who: rose, to: peacock, mood: shocked, says: "Black? For the wedding?"}
  - {who: peacock, to: rose, mood: sly, says: "I like to pack for the whole trip."}
  - {business: weapon}
  - {who: peacock, to: rose, mood: cross,
     says: "You warned off my last admirer, you old fraud. Do it again, and I'll get two funerals out of it."}
  - {who: rose, to: peacock, mood: cross, says: "Fraud? You say this in front of the dead?"}
  - {business: prop}

  - {cut: dining-room, present: [pry, peacock, plum, mustard]}
  - {business: ornament}
  - {who: pry, to: peacock, says: "Mrs. Peacock, I've had my eye on you for some time."}
  - {who: peacock, to: pry, mood: pleased, says: "Oh, Inspector. In front of people."}
  - {who: plum, to: peacock, mood: cross,
     says: "You promised that I'd be Number Eight! I failed the medical specially!"}
  - {business: weapon}
  - {who: pry, to: peacock, gesture: point, says: "I want to take you away from here, and keep you for life."}
  - {who: peacock, to: pry, mood: sly, says: "Whose?"}
  - {business: antic}
  - {who: pry, to: peacock, mood: cross, says: "There will be a judge, and witnesses, and I have the bracelets ready!"}
  - {who: peacock, to: pry, mood: pleased, gesture: flourish, says: "Then yes! A thousand times, yes!"}
  - {who: pry, mood: pleased, says: "A confession! At last!"}
  - {business: prop}
  - {who: mustard, to: pry, mood: sad, says: "Congratulations, old man. You're engaged."}
  - {who: pry, mood: shocked, says: "What? But I retire on Friday!"}
  - {who: plum, to: pry, gesture: think, says: "On past results, I wouldn't count on Friday."}
