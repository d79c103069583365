# Good deeds are done to people who cannot get away.
id: paris-b2
title: Killing with Kindness
beats:
  - {cut: dining-room, present: [pry, peach, rose, green]}
  - {who: peach, to: rose, mood: sad, says: "Here's your coffee, Madam Rose. There is, heaven help me, no charge."}
  - {who: pry, to: peach, mood: pleased, says: "One point! Do you need to lie down?"}
  - {business: weapon}
  - {who: rose, to: green, mood: cross, gesture: point,
     says: "This man has helped me across the street eleven times. I have not been home since Monday."}
  - {who: green, to: rose, mood: cross, says: "You bit me on the ninth, and you got a point for kissing it better."}
  - {business: prop}
  - {who: peach, to: rose, mood: sly,
     says: "Drink up, honey. That's four cents you've cost me, and I'll be having it out of your estate."}
  - {business: ornament}

  - {cut: bedroom, present: [plum, peacock, gray, pry]}
  - {business: weapon}
  - {who: peacock, to: pry, mood: pleased, says: "I am nursing the sick. Professor Plum has a broken toe."}
  - {who: plum, to: peacock, mood: cross, says: "I hadn't when you came in!"}
  - {who: peacock, to: plum, mood: sly, says: "Hush. There are nine more, and I'm only four points behind."}
  - {business: antic}
  - {who: gray, to: pry, says: "There are two men living in the front door. I took them some blankets."}
  - {business: ornament}
  - {who: pry, to: gray, mood: pleased, says: "Sergeant Gray, that's five points! You're in the lead."}
  - {business: prop}
  - {who: gray, to: pry, mood: pleased, says: "Is there a competition?"}
  - {who: peacock, to: gray, mood: sly, gesture: think, says: "How pale you look, Sergeant. Do let me nurse you."}
