# Two swindlers get rich off each other, and a third keeps count.
id: paris-2
title: A Bridge Too Dear
beats:
  - {cut: billiard-room, present: [brunette, green, peach]}
  - {who: brunette, to: green, mood: sly,
     says: "For you, my friend, the finest bridge in Paris. One thousand. It has two ends."}
  - {who: green, to: brunette, gesture: think, says: "Two! I'll take it."}
  - {who: green, to: brunette, mood: cross, gesture: point,
     says: "But the last one you sold me stopped halfway. I found out on a bicycle."}
  - {who: peach, mood: pleased, says: "I'll witness that. Ten percent."}
  - {business: prop}
  - {business: weapon}
  - {who: green, to: brunette, mood: sly, says: "Sir, you look like a man who's recently lost a bridge. Two thousand."}
  - {who: brunette, to: green, mood: shocked, says: "It has doubled in a minute? I must have it!"}
  - {who: peach, mood: pleased, says: "Ten percent."}
  - {who: brunette, to: peach, mood: cross, says: "One day, somebody will take ten percent off you. From the top."}
  - {business: ornament}
  - {business: antic}

  - {cut: dining-room, present: [pry, white, scarlet]}
  - {who: pry, to: white, says: "What is all that shouting?"}
  - {who: white, to: pry, says: "Two gentlemen getting rich, sir. They've been at it since breakfast."}
  - {business: weapon}
  - {business: ornament}
  - {who: scarlet, to: pry, mood: sly, says: "The bridge is now worth more than the river."}
  - {who: scarlet, mood: cross,
     says: "Brunette began with my money. If he loses it, he will see his bridge from underneath."}
  - {business: prop}
  - {enter: brunette, door: right}
  - {enter: green, door: right}
  - {who: brunette, mood: pleased, gesture: flourish, says: "Congratulate us! We are both millionaires!"}
  - {who: green, to: pry, mood: sad, says: "Could you lend us the price of a sandwich?"}
  - {who: pry, gesture: think, says: "Then where has all the money gone?"}
  - {who: white, to: pry, says: "Couldn't say, sir. But the waitress has just bought the hotel."}
