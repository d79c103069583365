# The Memoirs begins. Forty years of keyholes come to fruit.
id: tangiers-c1
title: Things I Never Heard
beats:
  - {cut: lounge, present: [white, peacock, mustard, brunette]}
  - {who: peacock, to: white, mood: cross,
     says: "White, we came to Tangiers for quiet. What is that tapping all night?"}
  - {who: white, to: peacock,
     says: "My memoirs, madam. Things I Never Heard While Polishing the Keyhole. Nine hundred pages."}
  - {who: brunette, to: white, mood: pleased, says: "How charming. The little joys of dusting."}
  - {who: white, to: brunette, mood: sly, says: "You're chapter four, Monsieur Brunette. Or Kevin, as you were then."}
  - {business: weapon}
  - {business: ornament}
  - {who: mustard, to: brunette, mood: pleased, says: "Kevin! Ha! Thank heavens I've nothing to hide."}
  - {who: white, to: mustard, says: "Your war, Colonel Mustard. All four years of it, in a laundry basket."}
  - {business: antic}
  - {who: peacock, to: white, mood: sly, says: "And am I a chapter?"}
  - {who: white, to: peacock, says: "You're volume two."}
  - {business: prop}

  - {cut: hall, present: [pry, peach, green]}
  - {business: prop}
  - {who: pry, to: peach, mood: pleased,
     says: "Every crime, with dates, and it comes out on Friday! I need only sit down and read it."}
  - {business: weapon}
  - {who: green, to: peach, mood: cross,
     says: "You sold her that typewriter, Miss Peach. If I'm in it, I'll post you to the North Pole. Second class."}
  - {business: ornament}
  - {who: peach, to: pry, gesture: shrug,
     says: "You could just ask her who did what, Inspector. She's in the next room."}
  - {who: pry, to: peach, mood: shocked, says: "And spoil the ending?"}
