# The money has run out, and the readers have thoughts about the ending.
id: tangiers-c4
title: The Critics
beats:
  - {cut: dining-room, present: [rose, scarlet, mustard, green]}
  - {who: green, mood: sad,
     says: "I paid to come out, Kevin paid to put me back, and I paid again. I've been in and out like a cuckoo."}
  - {business: weapon}
  - {who: scarlet, mood: sly, says: "We are all ruined. I feel the book should end suddenly, in the middle of a word."}
  - {who: mustard, to: scarlet, mood: cross, says: "Hear, hear! You do it. You've had the practice, at your age."}
  - {who: scarlet, to: mustard, mood: cross, says: "Now it is two jobs."}
  - {business: prop}
  - {who: rose, to: scarlet, mood: cross,
     says: "And you have told all my customers about Napoleon! He has had to go back to hairdressing!"}
  - {who: rose, gesture: flourish,
     says: "But he leaves us one last order. Charge the housekeeper, before she charges us."}
  - {business: ornament}
  - {business: chorus}

  - {cut: bedroom, present: [white, gray, peacock]}
  - {business: weapon}
  - {who: white, to: peacock,
     says: "Before you come any closer, madam, my publisher has it all. If I go, it sells double."}
  - {who: peacock, to: white, mood: cross, says: "Forty years I've treated you like one of the family."}
  - {who: white, to: peacock, mood: cross, says: "I know, madam. That's why I cook my own meals."}
  - {business: ornament}
  - {who: peacock, to: white, mood: sad,
     says: "Oh, very well. Here are my last savings. Take out everything, for everybody."}
  - {business: prop}
  - {who: gray, to: white, mood: cross,
     says: "Two hundred dollars, and all I have is, his name was not, as many supposed. I could boil that waitress."}
