# The present goes round, and nobody has ever been so generous.
id: rangoon-b2
title: Many Happy Returns
beats:
  - {cut: dining-room, present: [peacock, green, scarlet, rose]}
  - {who: peacock, to: green, mood: pleased,
     says: "Mr. Green, you once sold me a second hand coffin. I've been looking for a way to thank you."}
  - {business: weapon}
  - {who: green, to: peacock, mood: shocked, says: "No! Not the elephant! Miss Scarlet, happy anniversary!"}
  - {who: scarlet, to: green, mood: cross,
     says: "Not again. I had her this morning. I followed a man in secret for six miles, and so did she."}
  - {business: ornament}
  - {who: scarlet, to: rose, mood: sly, says: "For you, Madam Rose. Because you told my fortune to the police."}
  - {who: rose, to: scarlet, mood: cross, gesture: point,
     says: "She has sat on my crystal ball! The future is flat, Miss Scarlet, and I see you in it!"}
  - {business: prop}

  - {cut: billiard-room, present: [pry, plum, gray, white]}
  - {business: ornament}
  - {who: white, to: pry, mood: cross, says: "Six owners since lunch, sir, and who gets given the shovel?"}
  - {business: weapon}
  - {who: plum, to: pry, says: "A remarkable brain, the elephant. She looks in at every window, and she never forgets."}
  - {who: gray, to: plum, mood: calm, says: "Never forgets what?"}
  - {business: antic}
  - {who: pry, gesture: think,
     says: "Every window? Then I have a witness! And one that nobody can smuggle out of town!"}
  - {business: prop}
  - {who: plum, to: pry, says: "She's been staring at you since Monday."}
  - {who: pry, mood: pleased, says: "Animals can always tell an honest man."}
