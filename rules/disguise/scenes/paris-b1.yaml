# The Nicest Guest begins. A fortune is left to whoever behaves best.
id: paris-b1
title: Where There's a Will
beats:
  - {cut: lounge, present: [pry, peacock, white, green, mustard]}
  - {who: pry, mood: sad, says: "The Baron upstairs has died of old age. It's a great blow to a detective."}
  - {who: pry, gesture: flourish,
     says: "His account stands at ten million, and he leaves it to the nicest guest in this Paris hotel."}
  - {who: pry, mood: pleased,
     says: "I shall keep the score. As a guest, I could win it myself, but I am told there is no danger."}
  - {business: weapon}
  - {who: peacock, to: white, mood: cross,
     says: "A rich old man, on my own landing? White, you told me that was a cupboard."}
  - {who: white, to: peacock, says: "Yes, madam. He lived to be a hundred and two."}
  - {business: ornament}
  - {who: green, to: mustard, mood: pleased, says: "Nice, is it? Colonel Mustard, allow me to return your wallet."}
  - {who: mustard, to: green, says: "I haven't lost my wallet."}
  - {who: green, to: mustard, mood: sly, says: "Stand a little closer."}
  - {business: prop}

  - {cut: hall, present: [plum, scarlet, brunette, mustard]}
  - {business: prop}
  - {who: plum, to: scarlet, gesture: think,
     says: "Suppose the nicest guest should meet with an accident, Miss Scarlet?"}
  - {who: scarlet, to: plum, mood: sly, says: "Then it goes to the second nicest. I am aiming for second."}
  - {business: weapon}
  - {who: brunette, to: mustard, mood: pleased, gesture: flourish, says: "Ah, a door. After you, Colonel."}
  - {business: ornament}
  - {who: mustard, to: brunette, mood: sly, says: "Oh, no you don't, Brunette. That's worth a point. After you."}
  - {who: brunette, to: mustard, mood: cross, says: "I insist."}
  - {business: antic}
  - {who: mustard, mood: cross, gesture: hands-on-hips, says: "Somebody fetch me a tent."}
