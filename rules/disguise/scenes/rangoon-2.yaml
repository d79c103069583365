# The suspects rehearse, and need somebody to play the Inspector.
id: rangoon-2
title: The Alibi
beats:
  - {cut: lounge, present: [brunette, scarlet, rose, mustard]}
  - {business: weapon}
  - {who: brunette, gesture: flourish, says: "From the top! Where were we all on the night in question?"}
  - {who: mustard, mood: pleased, says: "Nowhere near the scene of the crime, whichever it turns out to be!"}
  - {who: scarlet, to: mustard, mood: cross, says: "Our tickets are missing, Colonel, and you have new shoes."}
  - {who: mustard, to: scarlet, mood: cross, says: "You sold my hiding place, madam. To a family of six."}
  - {business: prop}
  - {who: scarlet, to: brunette, mood: cross, says: "I cannot lie to an empty room. Somebody must play the Inspector."}
  - {business: ornament}
  - {exit: brunette, door: left}

  - {cut: billiard-room, present: [pry, peach]}
  - {enter: brunette, door: right}
  - {who: peach, to: brunette, mood: cross,
     says: "You dropped my big speech from the alibi, Brunette. It made people cry."}
  - {who: brunette, to: peach, mood: cross, says: "It was a price list!"}
  - {who: brunette, to: pry, gesture: point, says: "You! Little man in the coat. Can you act?"}
  - {who: pry, to: brunette, mood: pleased, says: "I was once a very well received sheep."}
  - {business: weapon}
  - {business: ornament}

  - {cut: lounge, present: [pry, brunette, scarlet, rose, mustard]}
  - {business: prop}
  - {who: pry, mood: cross, gesture: point, says: "I am Inspector Pry, and you are all under arrest!"}
  - {who: rose, to: pry, mood: sad, says: "No. I do not believe it."}
  - {who: scarlet, to: pry, says: "The real one is more confused. Try it with your mouth open."}
  - {business: chorus}
  - {who: pry, mood: shocked, says: "But I really am Inspector Pry!"}
  - {who: brunette, to: pry, mood: pleased, says: "Better! But we have decided to give the part to Sergeant Gray."}
  - {who: pry, mood: sad, says: "Is there a sheep in it?"}
