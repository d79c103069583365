# It all comes back to him, briefly.
id: rangoon-4
title: The Sergeant Remembers
beats:
  - {cut: billiard-room, present: [plum, gray, scarlet, pry]}
  - {who: plum, to: gray, mood: pleased, says: "My memory tonic! I'd have made it years ago, but it slipped my mind."}
  - {who: plum, to: gray, mood: cross,
     says: "Now, where did you hide our tickets? Think, or I'll go in and look for myself."}
  - {business: weapon}
  - {who: gray, mood: shocked, says: "It's working! I like marmalade! I can play the tuba!"}
  - {who: scarlet, to: plum, says: "Can it be reversed?"}
  - {who: gray, to: plum, mood: cross, gesture: point,
     says: "And I remember who's been testing things in my cocoa! I used to be six foot four!"}
  - {business: ornament}
  - {business: prop}
  - {who: gray, mood: pleased, gesture: flourish,
     says: "I know every secret in this case! And I have a wife! I must find her!"}
  - {exit: gray, door: right}
  - {who: pry, mood: shocked, says: "Secrets first! Sergeant!"}
  - {business: antic}

  - {cut: dining-room, present: [peacock, white, brunette]}
  - {enter: gray, door: left}
  - {who: gray, mood: pleased, says: "I remember our honeymoon. The cliff. She said, back a bit, darling."}
  - {business: ornament}
  - {business: weapon}
  - {who: gray, gesture: think, says: "Back a bit more, she said. What a lovely voice she had."}
  - {who: peacock, to: gray, mood: sly, gesture: think, says: "Just a moment. Turn sideways. Number Five? Is that you?"}
  - {business: prop}
  - {enter: pry, door: left}
  - {who: pry, to: gray, gesture: point, says: "Now, Sergeant! Tell us everything that you remember!"}
  - {who: peacock, to: gray, mood: pleased, says: "Yes, do, darling. Then we'll go for a nice walk."}
  - {who: gray, gesture: shrug, says: "Who are all you people?"}
