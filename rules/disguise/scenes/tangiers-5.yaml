# The professor makes everybody invisible, in theory.
id: tangiers-5
title: Vanishing Cream
beats:
  - {cut: bedroom, present: [plum, brunette, green, gray]}
  - {who: plum, mood: pleased, gesture: flourish, says: "My vanishing cream! We can stroll right past the Inspector."}
  - {who: brunette, to: plum, gesture: think, says: "But I can still see you."}
  - {who: plum, to: brunette, says: "Naturally. You've got some in your eyes."}
  - {business: weapon}
  - {business: ornament}
  - {who: gray, mood: pleased, says: "First my name, and now the rest of me."}
  - {who: green, to: brunette, mood: cross,
     says: "Before we go, who's the informer? What kind of rat sells his friends for five dollars?"}
  - {who: brunette, to: green, mood: shocked, says: "Five? He only pays me three!"}
  - {who: plum, mood: shocked, says: "You two get paid?"}
  - {business: prop}

  - {cut: hall, present: [pry, white]}
  - {who: pry, to: white, mood: sly, says: "They think they're invisible. I shall play along, and overhear everything."}
  - {enter: green, door: right}
  - {enter: plum, door: right}
  - {who: pry, gesture: flourish, says: "Dear me, what an empty hall!"}
  - {enter: brunette, door: right}
  - {business: chorus}
  - {who: green, to: plum, mood: shocked, says: "It works? I've never sold anything that works. I feel sick."}
  - {business: weapon}
  - {business: ornament}
  - {who: brunette, mood: sly, says: "Quickly, to the boat for Rangoon. The others are on board."}
  - {business: prop}
  - {exit: green, door: left}
  - {exit: plum, door: left}
  - {exit: brunette, door: left}
  - {who: pry, mood: pleased, says: "Rangoon! And they never suspected a thing."}
  - {who: white, to: pry, says: "Very clever, sir. Were you going to stop them at all?"}
  - {who: pry, to: white, mood: cross, gesture: hands-on-hips,
     says: "How could I? It would have given the whole game away."}
