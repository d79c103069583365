# The Lady Upstairs begins. Ten people plan to steal one picture.
id: paris-c1
title: Equal Shares
beats:
  - {cut: billiard-room, present: [brunette, scarlet, green, mustard, plum]}
  - {who: brunette, gesture: flourish,
     says: "My friends, tonight we steal the Mona Lisa. I have sold her six times, and I should like to meet her."}
  - {business: weapon}
  - {who: scarlet, to: brunette, says: "I am in. Monsieur Brunette has promised me half."}
  - {who: green, to: scarlet, mood: shocked, says: "He promised me half!"}
  - {who: plum, gesture: think, says: "And me. That's ten halves. It only works if eight of us stop breathing."}
  - {business: ornament}
  - {who: brunette, to: plum, mood: sly, says: "Professor, let us not spoil the surprise."}
  - {business: prop}
  - {who: mustard, mood: pleased, gesture: point,
     says: "Leave the tunnel to Colonel Mustard. Due north, and straight up into the Louvre!"}
  - {business: antic}
  - {exit: mustard, door: right}

  - {cut: dining-room, present: [pry, white, gray]}
  - {business: ornament}
  - {who: pry, to: white, mood: sad,
     says: "Paris, Mrs. White. The city of love. And I dine alone, with a policeman who keeps introducing himself."}
  - {who: gray, to: pry, mood: pleased, says: "How do you do?"}
  - {business: weapon}
  - {who: white, to: pry, says: "What sort of lady were you after, sir?"}
  - {who: pry, to: white, gesture: think, says: "Somebody quiet. A good listener. With a nice smile."}
  - {business: prop}
  - {enter: mustard, door: right}
  - {who: mustard, mood: pleased, gesture: flourish, says: "The Louvre! And look, they've a statue of the housekeeper."}
  - {who: white, to: mustard, mood: cross, gesture: hands-on-hips,
     says: "That was my floor. The next hole you dig, make it six feet long."}
