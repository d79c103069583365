# The picture is hidden in a bed, and Pry walks in.
id: paris-c2
title: A New Guest
beats:
  - {cut: hall, present: [gray, peach, rose, green]}
  - {who: green, to: peach, mood: cross,
     says: "Nine hours of digging, and the Sergeant just walks out with the Mona Lisa under his arm."}
  - {business: weapon}
  - {who: gray, mood: pleased, says: "I'd forgotten why I was there, so I asked a guard. He held the door."}
  - {business: prop}
  - {who: rose, to: green, mood: cross,
     says: "You left me on the roof as lookout, Mr. Green. All night. Pigeons have been living in me."}
  - {business: ornament}
  - {who: peach, mood: shocked, says: "The Inspector's coming! Put her in a bed, and give her a nightcap!"}
  - {business: antic}

  - {cut: bedroom, present: [peacock, brunette, peach]}
  - {enter: pry, door: left}
  - {who: pry, mood: cross, gesture: point,
     says: "The Mona Lisa has been stolen, and I shall search every, oh. I beg your pardon, madam."}
  - {who: brunette, to: pry, says: "This is my aunt, from Italy. She is resting."}
  - {business: weapon}
  - {who: pry, to: brunette, gesture: think, says: "She looks rather flat."}
  - {who: peach, to: pry, says: "It was a long trip."}
  - {business: ornament}
  - {who: pry, mood: pleased, says: "She's smiling at me. At least, I think she is. It's very hard to say."}
  - {business: prop}
  - {who: peacock, to: brunette, mood: cross,
     says: "I saw him first. I will not lose a husband to a woman with a hook on her back."}
  - {who: pry, mood: pleased, gesture: flourish, says: "Look! Her eyes follow me round the room!"}
