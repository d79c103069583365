# For once she sees the future first, by exactly one question.
id: rangoon-3
title: Madam Rose Is Early
beats:
  - {cut: dining-room, present: [white, green, peach]}
  - {business: weapon}
  - {who: white, says: "Madam Rose has bumped her head. She's started seeing the future before it happens."}
  - {who: green, to: white, mood: shocked, says: "Is that allowed?"}
  - {who: green, to: white, mood: cross, says: "She'll warn my customers! That woman needs another bump."}
  - {business: ornament}
  - {who: peach, to: green, says: "She answers each question before you ask it."}
  - {who: white, to: green, mood: cross,
     says: "You sold my roof, Mr. Green, so I asked her about your future. She's still laughing."}
  - {business: prop}

  - {cut: bedroom, present: [pry, rose, peacock, green]}
  - {business: antic}
  - {who: rose, to: pry, says: "A little dizzy, thank you."}
  - {who: pry, to: rose, says: "How are you feeling?"}
  - {who: rose, to: pry, says: "No, I cannot."}
  - {who: pry, to: rose, mood: cross, says: "Can you stop doing that?"}
  - {who: rose, to: green, says: "About ten minutes, if it does not rain."}
  - {who: green, to: rose, mood: sly, says: "How long will my new lifetime guarantee last?"}
  - {business: weapon}
  - {who: rose, to: peacock, says: "Nineteen."}
  - {who: peacock, to: rose, gesture: think, says: "How many husbands shall I have? Oh, how tiring."}
  - {who: rose, to: peacock, mood: cross, says: "Because you pushed me, and I shall have revenge."}
  - {who: peacock, to: rose, says: "Why are you looking at me like that?"}
  - {business: ornament}
  - {who: pry, mood: pleased, says: "Quiet! This is my chance. She can solve the whole case!"}
  - {business: prop}
  - {who: rose, gesture: flourish, says: "The Colonel, in the bath, with a small boiled egg."}
  - {who: pry, mood: pleased, gesture: point, says: "Aha! And now for the question that will make me famous."}
  - {enter: white, door: right}
  - {who: white, says: "Who is making all that splashing?"}
  - {who: rose, gesture: shrug, says: "Ah. And now it has worn off."}
