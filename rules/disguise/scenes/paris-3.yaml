# A seance, with a roll call.
id: paris-3
title: The Late Husbands
beats:
  - {cut: hall, present: [pry, white, peacock]}
  - {who: peacock, to: white, says: "Madam Rose is calling up my late husbands. We shall need seven more chairs."}
  - {who: white, to: peacock, mood: cross, gesture: hands-on-hips,
     says: "Forty years I've been on my feet, and the dead get chairs."}
  - {who: peacock, to: white, mood: sly, says: "Then you know how to qualify."}
  - {business: ornament}
  - {business: weapon}
  - {who: pry, mood: sly, says: "Seven witnesses! I shall question every one."}
  - {business: prop}

  - {cut: bedroom, present: [pry, rose, peacock, gray, brunette]}
  - {who: rose, gesture: flourish, says: "Spirits, come to us! They are here. They are wearing matching jackets."}
  - {who: peacock, mood: pleased, says: "They've formed a club. How sweet."}
  - {business: prop}
  - {who: rose, to: peacock, mood: cross,
     says: "You have not paid me since Number Two. Settle up, or I shall get you a jacket."}
  - {business: weapon}
  - {business: ornament}
  - {who: rose, gesture: think, says: "One, two, three, four, six, seven. Number Five is not among the dead."}
  - {who: peacock, mood: cross, says: "Five never could finish anything."}
  - {who: gray, gesture: think, says: "Funny. I've come over all cold."}
  - {business: chorus}
  - {who: pry, to: rose, gesture: point, says: "Ask them who did them in!"}
  - {who: rose, to: pry, says: "They will tell you everything. They only ask if their wife is listening."}
  - {who: peacock, mood: sly, gesture: flourish, says: "Hello, boys."}
  - {who: pry, to: rose, says: "Well? What do they say?"}
  - {who: rose, to: pry, gesture: shrug, says: "Natural causes. They are saying it while running."}
