# Mildred begins. The Colonel has been lucky at cards.
id: rangoon-b1
title: The Colonel Wins
beats:
  - {cut: hall, present: [pry, white, mustard]}
  - {who: pry, mood: pleased,
     says: "Rangoon at last, and not a bite since the boat. Ah! Somebody has left a bun on the window sill."}
  - {business: weapon}
  - {who: mustard, to: white,
     says: "Mrs. White, I've had a spot of luck at cards. Have we a spare room? Ground floor, for choice."}
  - {who: white, to: mustard, mood: cross, says: "Colonel Mustard, why has it gone dark outside?"}
  - {who: mustard, to: white, gesture: shrug, says: "That's Mildred. She's an elephant."}
  - {who: white, to: mustard, says: "Does she do stairs?"}
  - {who: mustard, to: white, says: "Only once. Hello, who's had her bun?"}
  - {business: ornament}
  - {who: pry, gesture: shrug, says: "I shall look into it. Excuse me, I have something in my teeth."}
  - {business: prop}

  - {cut: lounge, present: [mustard, brunette, peach, peacock]}
  - {who: mustard, to: brunette, mood: cross,
     says: "You lost on purpose, Brunette! I had a pair of twos, and you threw in four aces!"}
  - {business: weapon}
  - {who: brunette, to: mustard, mood: pleased, gesture: flourish,
     says: "She may not be sold, and she may not be left. She can only be given as a present."}
  - {business: ornament}
  - {who: peach, to: mustard, says: "That's four hundred breakfasts so far, honey. Pay up, or I'll have you stuffed."}
  - {business: antic}
  - {who: peacock, to: mustard, mood: cross,
     says: "That creature reached in at my window and drank my bath. Then she gave it back."}
  - {business: prop}
  - {who: mustard, to: peacock, mood: sly, gesture: think, says: "Mrs. Peacock, when is your birthday?"}
