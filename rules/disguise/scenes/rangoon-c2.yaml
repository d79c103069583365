# Miss Peach has run off some copies.
id: rangoon-c2
title: Yours Truly
beats:
  - {cut: dining-room, present: [peach, plum, rose, brunette]}
  - {business: weapon}
  - {who: peach, to: plum, mood: sly,
     says: "That letter was meant for you, Professor Plum. Five dollars a copy, and don't tell the other eight."}
  - {who: plum, mood: pleased,
     says: "Under her skin! Madam Rose, I had no idea. I've only ever had that effect with chemicals."}
  - {who: rose, to: plum, mood: cross,
     says: "Keep away! I have had your horrible threat, and I have put a curse on your knees!"}
  - {business: ornament}
  - {who: plum, mood: pleased, says: "It's true! They've gone quite weak!"}
  - {business: prop}
  - {who: brunette, to: plum, mood: cross, gesture: point,
     says: "Madam Rose is engaged to me, sir, until her money arrives. Choose another, or choose a coffin."}
  - {business: antic}

  - {cut: bedroom, present: [gray, white, pry]}
  - {business: weapon}
  - {who: gray, to: white, says: "I've had one too. I can't tell if I'm getting it or sending it."}
  - {who: pry, to: gray, gesture: think, says: "Do you love anybody, Sergeant? Or hate anybody?"}
  - {who: gray, to: pry, mood: cross,
     says: "Mr. Green sells me my own hat every morning. I do get a warm feeling in my fists."}
  - {business: ornament}
  - {who: white, to: pry, mood: cross,
     says: "And I've been up all night curling madam. She wants to look nice, whichever it is."}
  - {business: prop}
  - {enter: mustard, door: right}
  - {who: mustard, mood: cross, gesture: point, says: "There! Did you hear that whining?"}
  - {who: white, to: pry, mood: sad, says: "Poor man. He's the only one nobody wants to kill."}
