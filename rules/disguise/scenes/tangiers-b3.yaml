# Somebody has done a terrible thing to Mr. Green's company.
id: tangiers-b3
title: A Genuine Article
beats:
  - {cut: bedroom, present: [rose, plum, white]}
  - {who: rose, to: plum, mood: cross, says: "Professor, there is a wire running from my bed to the roof."}
  - {who: plum, to: rose, gesture: shrug, says: "It's for the wireless. Do lie down, there's a lovely storm coming."}
  - {who: rose, to: plum, mood: cross, gesture: point,
     says: "I have insured you back. And I have told the spirits to air the spare room."}
  - {business: weapon}
  - {business: ornament}
  - {who: white, gesture: think,
     says: "I've been at this full stop with a wet cloth, and I'd swear it's got paragraphs."}
  - {business: prop}

  - {cut: lounge, present: [green, scarlet, peach, brunette]}
  - {business: weapon}
  - {who: scarlet, to: green, says: "If we all have our accidents, you will owe two million. Does that not worry you?"}
  - {who: green, to: scarlet, mood: pleased, says: "Lady, the company doesn't exist. Head office is a goat."}
  - {business: ornament}
  - {who: peach, to: green, mood: pleased,
     says: "Oh, I fixed that, honey. You sold me a dud pearl once, so I had you registered. It's all legal."}
  - {who: green, to: peach, mood: shocked, says: "Legal? Me? My mother's still alive!"}
  - {business: antic}
  - {who: brunette, to: green, mood: sly,
     says: "If one of us dies, you pay. If you cannot pay, you go to prison. Oh dear, I feel a draught."}
  - {business: prop}
  - {who: green, to: peach, mood: cross, gesture: point, says: "I'll get you for this, Peach! I'll wring your neck!"}
  - {who: peach, to: green, mood: sly, says: "It's insured for sixty thousand."}
  - {who: green, to: peach, mood: sad, says: "I'll knit it a scarf."}
