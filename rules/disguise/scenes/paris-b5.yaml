# The prize is added up properly, and finds its winner.
id: paris-b5
title: The Account
beats:
  - {cut: lounge, present: [pry, white, gray, peacock, plum]}
  - {who: pry, gesture: flourish,
     says: "Friday! Before I name the winner, here is the Baron's account. Ten million, in lovely red ink."}
  - {business: weapon}
  - {who: plum, to: pry, gesture: think, says: "Red? Inspector, that's what he owed."}
  - {who: peacock, to: white, mood: shocked, says: "White! You knew! You've been vile all week on purpose!"}
  - {who: white, to: peacock, mood: pleased, says: "It was no trouble, madam."}
  - {business: ornament}
  - {who: gray, mood: cross, gesture: point, says: "I've just been rude to a pigeon! Somebody write that down!"}
  - {business: prop}

  - {cut: hall, present: [mustard, brunette, peach]}
  - {business: prop}
  - {who: peach, says: "The nicest guest gets the debts, boys. And since the pigeon, that's you two."}
  - {business: antic}
  - {who: mustard, to: brunette, mood: shocked, says: "Out of my way, you cheap imitation!"}
  - {who: brunette, to: mustard, mood: cross, says: "Me first, you stuffed walrus!"}
  - {business: weapon}
  - {exit: mustard, door: left}
  - {exit: brunette, door: left}
  - {enter: pry, door: right}
  - {who: peach, to: pry,
     says: "Ten guests, all below zero. They're biting each other in the street, just to make sure."}
  - {enter: white, door: right}
  - {business: ornament}
  - {who: pry, mood: sad, says: "Those poor, frightened people. If only I could take the burden from them."}
  - {who: white, to: pry, mood: sly, says: "Oh, sir. That's the nicest thing any guest has said all week."}
  - {who: pry, to: white, mood: shocked, says: "Why, thank you. No! Wait! I take it back! You're all horrible!"}
