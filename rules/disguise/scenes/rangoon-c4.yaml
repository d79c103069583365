# Five duels, and not enough dawn to go round.
id: rangoon-c4
title: Thursday Night
beats:
  - {cut: lounge, present: [white, plum, brunette, green]}
  - {who: white, gesture: hands-on-hips, says: "That's five duels at dawn, and only one lawn. You'll have to share."}
  - {business: weapon}
  - {who: plum, to: brunette, mood: cross,
     says: "I'll fight you for Madam Rose, and then I'll fight her, because she's asked me to."}
  - {business: ornament}
  - {who: green, to: white, mood: cross,
     says: "Somebody's told the milkman I'm his rival. He's enormous, Mrs. White, and he gets up early."}
  - {who: white, to: green, mood: sly, says: "That was me. You sold me a bald mop."}
  - {business: prop}
  - {business: chorus}

  - {cut: bedroom, present: [pry, peacock, scarlet, mustard]}
  - {who: peacock, to: scarlet, mood: cross,
     says: "He's coming tonight, and he's coming for me. I've had the drainpipe carpeted."}
  - {business: weapon}
  - {who: scarlet, to: peacock, mood: cross,
     says: "I have been threatened by kings. You have only been married by bankers."}
  - {who: peacock, to: scarlet, mood: sly, says: "And yours are still walking about."}
  - {business: ornament}
  - {who: mustard, to: pry, mood: sad, says: "If I could just have one peep at this letter. I'm rather good at codes."}
  - {business: prop}
  - {who: pry, to: mustard, mood: cross,
     says: "Colonel, this is a matter of passion. Go to bed. And why do you keep slapping your own face?"}
  - {who: mustard, to: pry, mood: sly, says: "Trying to take her by surprise."}
