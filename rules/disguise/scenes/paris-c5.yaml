# Pry's evening out, and what the Colonel brings home.
id: paris-c5
title: The One That Got Away
beats:
  - {cut: lounge, present: [brunette, scarlet, peach, peacock]}
  - {business: prop}
  - {enter: pry, door: left}
  - {who: brunette, to: pry, mood: shocked, says: "Inspector! You are alone! Where is my aunt?"}
  - {who: pry, mood: sad, says: "It's over. I wanted to show her some culture, so I took her to the Louvre."}
  - {business: weapon}
  - {who: scarlet, to: pry, says: "Go on. Slowly. I am deciding whom to kill."}
  - {business: ornament}
  - {who: pry, mood: sad,
     says: "Everybody knew her. The director wept, and kissed her. It seems she used to live with him."}
  - {who: peacock, to: pry, says: "And you simply handed her over?"}
  - {who: pry, to: peacock, mood: sad,
     says: "He gave me a million francs. I threw it in the river. A man has his pride."}
  - {who: peach, mood: shocked, says: "Which bridge? Which side? Hold my shoes!"}
  - {exit: peach, door: left}
  - {business: chorus}

  - {cut: hall, present: [white, pry, rose, green]}
  - {who: pry, to: white, mood: sad, says: "And I never did find that painting."}
  - {business: weapon}
  - {who: green, to: rose, mood: cross, says: "All that work, and all we've got is each other. I give it till morning."}
  - {business: prop}
  - {business: ornament}
  - {enter: mustard, door: right}
  - {who: mustard, mood: pleased, gesture: flourish,
     says: "I made it! Straight up into the Louvre! And they'd only just put her back!"}
  - {who: white, to: mustard, says: "Then where is she, Colonel?"}
  - {who: mustard, to: white, mood: sly, says: "Left her there. Can't fool me. She's the image of Brunette's aunt."}
