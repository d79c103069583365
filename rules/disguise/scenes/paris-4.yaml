# Pry has the professor doctor the dinner.
id: paris-4
title: Nothing but the Soup
beats:
  - {cut: billiard-room, present: [pry, plum, rose]}
  - {who: plum, to: pry, mood: pleased, says: "My truth serum! One drop in the soup, and they'll confess to anything."}
  - {who: pry, to: plum, says: "Is it dangerous?"}
  - {who: plum, to: pry, gesture: shrug, says: "Only to marriages."}
  - {business: weapon}
  - {business: ornament}
  - {business: prop}
  - {enter: peach, door: right}
  - {who: peach, to: pry, mood: cross, gesture: hands-on-hips,
     says: "Mr. Smith, your family's bill is due Friday. It's coming by cart."}
  - {who: peach, mood: sly, says: "And Brunette's tip was still wet. Nobody paints me a dollar and lives."}

  - {cut: dining-room, present: [mustard, scarlet, brunette, white]}
  - {who: white, says: "Soup. The Inspector says there's no truth serum in it."}
  - {who: mustard, mood: shocked, says: "Truth serum! I feel it working! This medal is for spelling!"}
  - {business: antic}
  - {who: brunette, mood: sad, gesture: flourish,
     says: "I once sold a genuine painting. It was an accident. I was young."}
  - {who: scarlet, mood: sad, says: "I am not mysterious. I just cannot remember what people have said."}
  - {business: weapon}
  - {business: ornament}
  - {who: white, mood: cross, says: "Well, I only dust the fronts of things. There. I've said it."}
  - {exit: white, door: right}
  - {enter: pry, door: left}
  - {who: pry, mood: cross, gesture: hands-on-hips, says: "Yes, yes, but has anybody planned a murder?"}
  - {business: prop}
  - {enter: plum, door: left}
  - {who: plum, mood: pleased, says: "Sorry I'm late! I've brought the serum. Where's the soup?"}
  - {who: scarlet, to: mustard, mood: sly, says: "None of this ever happened."}
  - {who: mustard, to: scarlet, mood: sad, says: "It was a very hard word."}
