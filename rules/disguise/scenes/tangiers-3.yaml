# Pry hires the best spy in town.
id: tangiers-3
title: The Woman Who Followed Herself
beats:
  - {cut: billiard-room, present: [pry, scarlet, green]}
  - {who: pry, to: scarlet, mood: sly, says: "I need a spy. Somebody must follow Miss Scarlet, and you're the best."}
  - {who: scarlet, to: pry, gesture: think, says: "She is dangerous. And so beautiful. It will cost double."}
  - {business: weapon}
  - {who: green, to: scarlet, mood: shocked, says: "But aren't you the very same lady?"}
  - {who: scarlet, to: green, mood: sly, says: "That is what she wants you to think."}
  - {who: green, to: scarlet, mood: cross,
     says: "Well, she's had my wallet and my passport. If you catch her, hold her till I get there."}
  - {business: ornament}
  - {business: prop}
  - {exit: scarlet, door: right}

  - {cut: hall, present: [rose, peach, brunette]}
  - {enter: scarlet, door: left}
  - {who: scarlet, says: "Did a woman just come in? My height, wonderful hair?"}
  - {who: peach, to: scarlet, says: "Just this second, honey."}
  - {who: scarlet, mood: cross, says: "Always she is one step ahead."}
  - {business: antic}
  - {who: rose, to: scarlet, gesture: flourish, says: "I feel that she is very close."}
  - {business: weapon}
  - {who: brunette, to: peach, mood: cross,
     says: "You are the informer! I whispered one crime to you, and it turned up on my bill!"}
  - {business: ornament}
  - {business: prop}

  - {cut: billiard-room, present: [pry, green]}
  - {enter: scarlet, door: right}
  - {who: scarlet, to: pry, mood: sad, says: "I had her cornered, Inspector. Then she offered me triple."}
  - {who: pry, to: scarlet, mood: shocked, says: "You took a bribe? From her?"}
  - {who: scarlet, to: pry, mood: pleased, says: "She had no cash. I told her you would lend it."}
  - {who: pry, gesture: think, says: "Well, all right. But I want a receipt from both of you."}
