# Each thief has the real one, and it is still wet.
id: paris-c4
title: Ten Originals
beats:
  - {cut: billiard-room, present: [green, scarlet, peacock, gray]}
  - {who: green, mood: pleased,
     says: "No hard feelings, folks, but I swapped her at midnight. She's under my mattress."}
  - {business: weapon}
  - {who: scarlet, to: green, mood: sly, says: "I swapped her at eleven. And at one I robbed your mattress."}
  - {who: green, to: scarlet, mood: cross, says: "My mattress? Lady, that's bank robbery!"}
  - {who: peacock, to: scarlet, mood: cross,
     says: "Then it was you who trod on my face. I've buried people I liked better."}
  - {business: ornament}
  - {who: gray, to: green, mood: cross,
     says: "You pinned a confession to my back, Mr. Green. I've been going round in circles all day, trying to read it."}
  - {business: prop}

  - {cut: hall, present: [brunette, rose, plum, mustard]}
  - {who: rose, to: brunette, mood: cross, says: "Mine is four hundred years old, and she has come off on my sleeve."}
  - {business: weapon}
  - {who: mustard, to: plum, mood: cross, says: "And you, sir, let off dynamite in my tunnel! I came out like a cork!"}
  - {business: ornament}
  - {who: plum, gesture: think, says: "Ten thieves, ten swaps. By my sums, the real one is back in the bed."}
  - {business: chorus}
  - {who: brunette, mood: sly, says: "Then she goes to whoever is alive at breakfast. Would anybody care for cocoa?"}
  - {business: prop}
  - {enter: pry, door: right}
  - {who: pry, mood: pleased, says: "Don't wait up! I'm taking your aunt out. She's light as a feather on the stairs."}
