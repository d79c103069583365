# The others try to get one cross word out of the Sergeant.
id: paris-b4
title: The Favourite
beats:
  - {cut: lounge, present: [green, scarlet, rose, gray]}
  - {who: green, to: scarlet, mood: cross,
     says: "The Sergeant's ninety points ahead. I've never been beaten by an honest man. It's not natural."}
  - {who: scarlet, to: green, mood: sly,
     says: "One cross word, and he is out. Watch. Sergeant, I have burned all your clothes."}
  - {business: ornament}
  - {who: gray, to: scarlet, mood: shocked, says: "That's dreadful! I shall never forgive, oh, hello. Have we met?"}
  - {who: rose, mood: sad, says: "It is hopeless. He cannot carry a grudge to the end of the sentence."}
  - {business: weapon}
  - {business: prop}

  - {cut: dining-room, present: [white, gray, peach, peacock]}
  - {business: weapon}
  - {who: white, to: peacock, mood: cross, says: "You gave my bed to the poor, madam. With me in it."}
  - {who: peacock, to: white, says: "And they sent you back."}
  - {business: ornament}
  - {business: antic}
  - {enter: green, door: left}
  - {who: green, to: gray, mood: sly, says: "Sergeant, I've sold your dog."}
  - {who: gray, to: green, mood: pleased, says: "I had a dog? Oh, how lovely!"}
  - {who: peach, to: gray, says: "You should write these things down, honey. Pencil's a dollar."}
  - {business: prop}
  - {who: gray, gesture: think, says: "I did. It says, Green sold dog. Scarlet burned clothes. Get them both."}
  - {who: gray, mood: pleased, says: "Well, I don't know who wrote it, but I do like to be helpful."}
