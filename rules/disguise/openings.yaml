# Inspector Pry's opening for each case, by its id. He is alone, since any suspect may be a victim.

# The Inspector Explains
blue-1:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "Good evening. I am Inspector Pry, and I shall explain everything. People often beg me not to."}
  - {who: pry, mood: sad, says: "Ten people were staying in this house, and three have been murdered."}
  - {who: pry, says: "The rest are being very brave about the extra pudding."}
  - {who: pry, mood: pleased, gesture: point,
     says: "I shall solve one murder myself, slowly, so that you can admire it. The other two are yours."}
  - {who: pry, mood: sly, says: "Here is how it began. Watch their hands. I was watching the pudding."}

# A Fatal Faux Pas
blue-2:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "Paris, where manners are everything. Last night, at the ambassador's ball, somebody burped."}
  - {who: pry, mood: shocked,
     says: "Somebody else laughed. A third person said, never mind, in a certain tone of voice."}
  - {who: pry, mood: sad,
     says: "By morning, two guests at this hotel had been murdered. Neither had been properly introduced."}
  - {who: pry, gesture: think, says: "But was it really the burp? Let us go back a few days, and see."}
  - {who: pry, mood: sly, says: "And I did say pardon."}

# The Last Croissant
blue-3:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "Paris, eight in the morning. Ten guests came down to breakfast, and there was one croissant."}
  - {who: pry, gesture: think, says: "Everybody said, oh, I couldn't possibly. Nobody blinked until lunch."}
  - {who: pry, mood: sad, says: "By nightfall I had three bodies, and a very small amount of jam."}
  - {who: pry, gesture: point,
     says: "Nobody kills for pastry alone. This had been rising all week, so let us go back and watch."}
  - {who: pry, mood: sly, says: "As for the croissant, I took it in for questioning. It went to pieces."}

# An Eiffel of Trouble
blue-4:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "The Eiffel Tower! Yesterday I climbed all of it, to keep watch on my ten suspects from above."}
  - {who: pry, mood: pleased,
     says: "They looked like ants. I watched them for six hours. They were ants. I had put down my sandwich."}
  - {who: pry, mood: sad, says: "Meanwhile, back at the hotel, three guests were murdered."}
  - {who: pry, gesture: point, says: "So we must go over the whole week again, from ground level."}
  - {who: pry, mood: cross, says: "And on the way down, somebody told me there is a lift."}

# Guilty but in Seine
blue-5:
  - {cut: hall, present: [pry]}
  - {who: pry, mood: sad, says: "Forgive the dripping. I have been in the river Seine."}
  - {who: pry, mood: shocked,
     says: "Four guests have been murdered, and last night I saw a guilty face, staring up at me from the water."}
  - {who: pry, gesture: flourish,
     says: "A shifty, desperate face, with a long nose. I did not hesitate. I leapt on him from the bank."}
  - {who: pry, gesture: think, says: "He got away, so we had better go back to the beginning."}
  - {who: pry, gesture: point, says: "But he has a hat exactly like mine."}

# The Final Encore
blue-6:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "Last night I sang at the hotel concert. One song, with forty verses, about fingerprints."}
  - {who: pry, mood: pleased,
     says: "At the end, somebody cried, no more! I do not speak French, so I gave them an encore."}
  - {who: pry, gesture: think,
     says: "Each time I opened my eyes, the audience was smaller. By the final encore, it had all slipped away."}
  - {who: pry, mood: sad, says: "This morning I found four guests murdered. Let us look back over their week."}
  - {who: pry, mood: cross, says: "The survivors keep calling them the lucky ones."}

# Mint Tea and Malice
green-1:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "Tangiers, where mint tea is poured from a great height, as a sign of friendship."}
  - {who: pry, gesture: think,
     says: "Yesterday my ten suspects poured it for each other. Several of them missed the glass, very accurately."}
  - {who: pry, mood: sad,
     says: "Today, three of them have been murdered. To steady my nerves, I have had nineteen glasses."}
  - {who: pry, gesture: point, says: "Now for the malice, which has been brewing all week. Watch closely."}
  - {who: pry, mood: shocked, says: "I shall be back in a moment. Nineteen glasses."}

# Dire Straits
green-2:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "The Strait of Gibraltar! Nine miles of water between Tangiers and Spain, and I have been ill on every one."}
  - {who: pry, mood: pleased, says: "I rowed out last night, so that nobody could escape by sea."}
  - {who: pry, mood: sad, says: "Nobody tried. They stayed indoors, and three of them were murdered."}
  - {who: pry, gesture: think, says: "So I have three bodies, no clues, and a seagull who thinks that we are friends."}
  - {who: pry, gesture: point, says: "Watch what led up to it, and tell me if the floor stops moving."}

# Once Is Never Enough
green-3:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "My mother always said, try everything once. She never said what to do if you liked it."}
  - {who: pry, mood: sad, says: "Three guests have been murdered here in Tangiers, and there are only two murderers."}
  - {who: pry, gesture: think, says: "I have done the sum several ways, and I keep getting half a murderer left over."}
  - {who: pry, mood: shocked, gesture: point,
     says: "Unless somebody went back for seconds! Before everybody else had been served!"}
  - {who: pry, mood: sly, says: "Let us look at the week again. Once is never enough."}

# Four Checked Out Early
green-4:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "This is the finest hotel in Tangiers. Guests are asked to check out by eleven."}
  - {who: pry, mood: sad,
     says: "Last night, four of them checked out a good deal earlier, and without their luggage. All four were murdered."}
  - {who: pry, gesture: think, says: "The management is heartbroken, and is charging them for breakfast."}
  - {who: pry, gesture: point,
     says: "Let us go back to the start of their stay, when everybody was alive and complaining."}
  - {who: pry, mood: pleased, says: "It is a dreadful business. I now have a sea view."}

# The Biter Bit
green-5:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "This morning in Tangiers a flea bit a dog, the dog bit me, and I bit my tongue. Only the flea is dead."}
  - {who: pry, mood: sad, says: "Which brings me to the hotel, where four guests have been murdered."}
  - {who: pry, mood: shocked, gesture: point,
     says: "And one of the four was a murderer too! Hardly finished, and looking forward to a sit down."}
  - {who: pry, gesture: think, says: "The biter, bit. Let us go back, and see who was showing their teeth."}
  - {who: pry, mood: cross, says: "The dog has been released without charge."}

# Nobody Is Innocent
green-6:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "At police school they taught me that everybody is innocent until proved guilty. They had not met these people."}
  - {who: pry, mood: sad, says: "Ten guests came to Tangiers. Five have been murdered, and the other five did it."}
  - {who: pry, mood: pleased,
     says: "I could arrest anybody who is still standing up, and be right. It has never happened to me before."}
  - {who: pry, mood: cross, says: "But the judge wants to know who did what to whom. So watch how it began."}
  - {who: pry, mood: sad, says: "And I had kept the afternoon free."}

# Death Before the Monsoon
red-1:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish, says: "Rangoon, waiting for the monsoon. The showers so far have only been practice."}
  - {who: pry, gesture: think,
     says: "The air is like warm soup. Tempers are short, and my trousers have been stuck to the same chair since Tuesday."}
  - {who: pry, mood: sad,
     says: "Last night the thunder rolled three times, and this morning three guests were found murdered."}
  - {who: pry, gesture: point,
     says: "When the real rain comes, it will wash away every clue. So look back with me, quickly."}
  - {who: pry, mood: sly, says: "I shall bring the chair."}

# A Room Booked Twice
red-2:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "It is the busy season in Rangoon, and there has been a muddle with the bookings."}
  - {who: pry, mood: sad, says: "Three guests have been murdered, in only two rooms. One room was used twice."}
  - {who: pry, mood: shocked, says: "Imagine it. You plan for weeks, you creep in on tiptoe, and there is a queue."}
  - {who: pry, gesture: point, says: "Which room? The management is too embarrassed to say. We must go back and look."}
  - {who: pry, mood: cross, says: "I booked in March, and they have given me a shelf."}

# Rubies Are Red
red-3:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "Rangoon, city of rubies! The biggest of all was left in my care, and I have put my report into verse."}
  - {who: pry, mood: pleased,
     says: "Rubies are red, and sapphires are blue. Four guests have been murdered. I haven't a clue."}
  - {who: pry, gesture: think, says: "The stone, at least, is secure. I keep it in this bag of cherry drops."}
  - {who: pry, gesture: point, says: "Let us go back, and look for a motive."}
  - {who: pry, mood: shocked, says: "This one is lasting a very long time."}

# Old Habits Kill Hard
red-4:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "We are all creatures of habit. Every morning, even in Rangoon, I look inside my hat and say, aha."}
  - {who: pry, mood: sad, says: "Others have worse habits. Four guests have been murdered, by only three murderers."}
  - {who: pry, gesture: think, says: "Somebody is getting into a rut."}
  - {who: pry, mood: cross, says: "And only three weapons! One was used twice. Nobody makes an effort any more."}
  - {who: pry, gesture: point, says: "Let us go back, and study their little ways."}
  - {who: pry, mood: shocked, says: "This morning, the hat said, not now."}

# What Goes Around
red-5:
  - {cut: hall, present: [pry]}
  - {who: pry, gesture: flourish,
     says: "What goes around comes around. I learned that here in Rangoon, from the revolving door."}
  - {who: pry, mood: sad, says: "I was in it from ten until two. Each time I came round, there was more bad news."}
  - {who: pry, mood: shocked,
     says: "Five guests murdered! And two of those five had just murdered somebody themselves."}
  - {who: pry, gesture: point, says: "We must go back to where it started, and follow it all the way round."}
  - {who: pry, mood: sly, says: "You go first. I am still turning left."}

# Pry's Last Bow
red-6:
  - {cut: hall, present: [pry]}
  - {who: pry, mood: sad, says: "Rangoon, and my very last case. Last night I rehearsed my farewell."}
  - {who: pry, mood: shocked,
     says: "I bowed, and my back stuck. By the time I stood up, five guests had been murdered."}
  - {who: pry, gesture: think, says: "There were four murderers. One struck twice, and one is among the dead."}
  - {who: pry, gesture: shrug, says: "I can give a full description of my own knees."}
  - {who: pry, gesture: flourish, says: "So watch it from the start, and let me go out in glory."}
  - {who: pry, mood: sly, says: "If not, there is always next Friday."}
