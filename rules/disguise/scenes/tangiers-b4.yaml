# Mr. Green must keep nine people alive, all by himself.
id: tangiers-b4
title: Mind How You Go
beats:
  - {cut: dining-room, present: [green, peacock, white, brunette]}
  - {who: green, mood: cross, gesture: point,
     says: "Nobody swallow! I've mashed the toast, I've sanded the corners off the sugar, and the soup is cold."}
  - {business: weapon}
  - {who: peacock, to: green, mood: cross,
     says: "I have been trying to get behind the Sergeant for two days, and you keep holding my hand."}
  - {business: ornament}
  - {who: white, to: green, mood: cross, gesture: hands-on-hips,
     says: "And who's nailed mattresses all down my stairs? I'd just got them slippery."}
  - {who: brunette, to: white, mood: shocked,
     says: "That was you? I have been blaming Miss Scarlet! I have already loosened her balcony!"}
  - {business: prop}
  - {who: green, mood: shocked, says: "Ninety thousand! I'm coming, Miss Scarlet!"}
  - {exit: green, door: right}

  - {cut: hall, present: [pry, mustard, plum, gray]}
  - {business: ornament}
  - {who: pry, mood: sad,
     says: "Not so much as a splinter since Tuesday. That man is doing my job, and it shows how easy it is."}
  - {business: weapon}
  - {who: mustard, to: plum, mood: cross, says: "I'm down to two dollars, Plum. You've been telling people I'm fit."}
  - {who: plum, to: mustard, mood: cross, says: "You sat on my lightning machine, and it cured your back!"}
  - {business: chorus}
  - {enter: green, door: right}
  - {who: green, mood: sad, says: "I caught her. Three floors. Then the balcony caught me."}
  - {business: prop}
  - {who: gray, to: green, says: "You look dreadful. Are you insured?"}
  - {who: green, to: gray, mood: sad, says: "What, with those crooks?"}
