# Everybody has a price, and one of them is insulting.
id: tangiers-b2
title: The Going Rate
beats:
  - {cut: billiard-room, present: [peach, scarlet, brunette, mustard]}
  - {who: peach, gesture: flourish,
     says: "Here's what you're worth dead! Miss Scarlet, ninety thousand. Monsieur Brunette, up five on news of a rash."}
  - {business: weapon}
  - {who: brunette, to: scarlet, mood: cross, says: "You have insured me, and now there is butter on my stairs."}
  - {who: scarlet, to: brunette, gesture: shrug,
     says: "You sold me a villa that is only there at low tide. Be glad it is butter."}
  - {business: ornament}
  - {who: mustard, to: peach, mood: pleased, says: "And what do I fetch? Don't spare my blushes."}
  - {who: peach, to: mustard, says: "Four dollars."}
  - {who: mustard, to: peach, mood: cross, gesture: point,
     says: "Four? I have enemies on five continents! That's not even a dollar each!"}
  - {business: antic}

  - {cut: dining-room, present: [pry, gray, peacock]}
  - {business: prop}
  - {who: gray, to: pry, mood: pleased, says: "Everybody's got a share in me, Inspector. I've never been so popular."}
  - {who: pry, to: gray, gesture: think, says: "Has anybody behaved suspiciously?"}
  - {who: gray, to: pry,
     says: "No, they're all very kind. Mrs. Peacock's giving me diving lessons. They're putting the water in next week."}
  - {business: weapon}
  - {who: peacock, to: gray, mood: pleased, says: "You bounce beautifully, Sergeant. It's most annoying."}
  - {business: ornament}
  - {who: gray, to: peacock, mood: cross, gesture: think,
     says: "I'm beginning to think I don't like you. It's coming mainly from my knees."}
  - {business: prop}
  - {enter: mustard, door: right}
  - {who: mustard, mood: pleased, says: "Six dollars! I've taken up standing under things."}
