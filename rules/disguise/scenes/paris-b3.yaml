# Rudeness now costs points, so the threats are put nicely.
id: paris-b3
title: With Compliments
beats:
  - {cut: billiard-room, present: [pry, scarlet, peach, plum, white]}
  - {who: pry, gesture: point, says: "There has been snarling. From now on, every unkind word costs a point."}
  - {business: ornament}
  - {who: scarlet, to: peach, mood: sly,
     says: "Dear Miss Peach. You sold my diary to six governments. What a pretty neck you have."}
  - {who: peach, to: scarlet, mood: pleased, says: "Why, thank you, honey. You'd look just darling under a piano."}
  - {business: weapon}
  - {who: plum, to: scarlet, mood: cross,
     says: "And you, dear lady, stole the kitten I was rescuing. Do try the view from the roof. Lean well out."}
  - {business: prop}
  - {who: pry, mood: pleased, says: "That's more like it. Mrs. White, have you something nice to say?"}
  - {who: white, to: pry, mood: cross, says: "No."}
  - {who: pry, to: white, mood: shocked, says: "You're on minus ninety! Don't you want the Baron's account?"}
  - {who: white, to: pry, mood: sly,
     says: "I used to empty his waste basket, sir. And you've a face like a boiled pudding."}
  - {business: antic}

  - {cut: hall, present: [mustard, brunette, rose]}
  - {business: prop}
  - {who: mustard, to: brunette, mood: cross,
     says: "Three days, my dear fellow. You ate my last biscuit, and I hope it did you good. After you."}
  - {business: weapon}
  - {who: brunette, to: mustard, mood: cross, says: "You snore, my treasure, like a drain. After you."}
  - {business: ornament}
  - {who: rose, gesture: flourish, says: "I see it! One of you will go through this door feet first."}
  - {who: brunette, to: mustard, mood: pleased, gesture: flourish, says: "After you."}
