# Civilisation falls.
id: tangiers-2
title: Mrs. White Takes Ten Minutes
beats:
  - {cut: lounge, present: [white, peacock, brunette, gray]}
  - {who: white, gesture: hands-on-hips,
     says: "I am taking a holiday. I'll be in the bedroom, facing the sea. Ten minutes."}
  - {exit: white, door: right}
  - {business: weapon}
  - {who: peacock, says: "We shall manage. I'll make tea. Where does one keep the hot?"}
  - {business: ornament}
  - {who: brunette, to: peacock, gesture: think, says: "I believe it is made from water. I saw a forgery once."}
  - {who: gray, mood: pleased, says: "I may be a chef! There's only one way to find out."}
  - {business: prop}

  - {cut: bedroom, present: [white, rose]}
  - {who: rose, to: white, gesture: flourish, says: "I sense peace. I sense rest. I sense that the kitchen is on fire."}
  - {who: white, to: rose, says: "That's not the spirits, dear. That's your nose."}
  - {who: white, mood: sly, says: "Madam owes me nine years' wages. I'll go down when she's golden brown."}
  - {business: weapon}
  - {business: ornament}

  - {cut: lounge, present: [peacock, brunette, gray, pry]}
  - {who: gray, mood: sad, says: "I'm not a chef. It turns out I'm not a fireman either."}
  - {who: brunette, mood: sad, gesture: flourish, says: "We are starving! We must decide who is to be eaten first."}
  - {business: chorus}
  - {who: pry, to: brunette, mood: cross, says: "It has been four minutes."}
  - {who: gray, to: brunette, mood: cross, says: "Do stop salting me. For all we know, I'm a very violent man."}
  - {business: prop}
  - {enter: white, door: right}
  - {who: peacock, to: white, mood: shocked, says: "White! You came back for us!"}
  - {who: white, mood: pleased, says: "Couldn't hear the screaming from up there. Carry on. This is the holiday."}
