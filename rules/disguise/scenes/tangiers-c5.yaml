# Pry sits down to read the evidence.
id: tangiers-c5
title: Publication Day
beats:
  - {cut: hall, present: [pry, peach, plum, brunette, gray]}
  - {who: pry, mood: pleased, gesture: flourish,
     says: "Friday! I have ordered ten cells, and a comfortable chair. Miss Peach, my copy!"}
  - {business: weapon}
  - {who: peach, to: pry, says: "Here you go, honey. Careful, it blows about."}
  - {who: pry, to: peach, mood: shocked, says: "This is one page! I was born. The rest is nobody's business. The end."}
  - {business: ornament}
  - {who: gray, mood: sad, says: "I bought my last word. His name was not, as many supposed, important."}
  - {who: plum, mood: pleased, says: "But we're saved! Nobody will ever know what we did!"}
  - {who: brunette, to: plum, mood: sly,
     says: "Except the ten of us, who have read every word about each other. Sleep well, Professor."}
  - {business: prop}

  - {cut: lounge, present: [white, scarlet, rose, green]}
  - {business: antic}
  - {enter: pry, door: left}
  - {who: pry, to: white, mood: cross, says: "Mrs. White! Where are the other eight hundred and ninety nine pages?"}
  - {business: weapon}
  - {who: white, to: pry,
     says: "Sold, sir. It's no loss. I'm deaf in my keyhole ear. I made it all up, and they kept going pale."}
  - {who: scarlet, to: white, mood: shocked, says: "You guessed? The wardrobe? Kevin?"}
  - {who: white, to: scarlet, gesture: shrug, says: "He looks like a Kevin."}
  - {who: green, to: white, mood: sad,
     says: "Every cent we had, for guesswork. I'd kill you, but I want to study under you."}
  - {business: ornament}
  - {business: prop}
  - {who: rose, to: white, says: "Then what is that tapping, still, every night?"}
  - {who: white, to: rose, mood: sly, says: "The sequel, dear. Things They Told Me While Paying."}
