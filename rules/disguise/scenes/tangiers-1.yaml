# The Colonel's secret phrase turns out to be rather easy to answer.
id: tangiers-1
title: The Password
beats:
  - {cut: hall, present: [mustard, scarlet, white]}
  - {who: mustard, mood: pleased,
     says: "Tangiers! We've shaken off Pry. Now to meet my contact. I devised the password myself."}
  - {who: scarlet, to: mustard, gesture: think, says: "What is it?"}
  - {who: mustard, to: scarlet, mood: sly, says: "I say, good morning. And he says, good morning."}
  - {business: weapon}
  - {business: ornament}
  - {who: mustard, to: white, says: "Good morning."}
  - {who: white, to: mustard, says: "Good morning."}
  - {who: mustard, mood: shocked, says: "Great Scott. All these years, and it was the housekeeper."}
  - {who: scarlet, to: mustard, mood: cross,
     says: "Somebody is selling our secrets to Pry. If it is you, Colonel, that was your last good morning."}
  - {business: prop}

  - {cut: dining-room, present: [mustard, green, plum, peach]}
  - {who: mustard, mood: sly, says: "Good morning."}
  - {who: green, to: mustard, mood: pleased, says: "Good morning!"}
  - {who: plum, to: mustard, mood: pleased, says: "Good morning!"}
  - {who: mustard, mood: shocked, says: "The network is enormous!"}
  - {business: chorus}
  - {business: weapon}
  - {who: peach, to: mustard, says: "Good afternoon, honey. It's ten past twelve."}
  - {who: mustard, to: peach, mood: cross, gesture: point, says: "Careful, men. She's with the other side."}
  - {who: peach, to: mustard, mood: cross, says: "You've been paying me in medals since Paris, Colonel. You bet I am."}
  - {who: mustard, to: green, mood: cross, says: "And you sold me a parachute, sir. It opened the following day."}
  - {business: ornament}
  - {business: prop}
  - {enter: pry, door: left}
  - {who: pry, mood: sad, says: "Six days on a boat, in the wrong direction. Good morning."}
  - {who: mustard, to: pry, mood: pleased, says: "At last! Here's the plan. We're all hiding from a fool named Pry."}
  - {who: pry, to: mustard, mood: sly, says: "And what does he look like?"}
  - {who: mustard, to: pry, gesture: think, says: "Rather like you, poor devil."}
