# What is said about business on the tape. docs/tape.md explains each key.
# An excuse is made by whoever does the deed, and a comment by someone who sees it, or who is handed the thing.

mustard:
  excuses:
    - {does: polish, thing: gun, mood: pleased, says: "I keep the gun shiny, so people notice."}
    - {does: toss, thing: knife, mood: pleased, says: "Knife drill! I was top of the survivors."}
    - {does: try-on, thing: lampshade, mood: sly, says: "Pay no attention. I am a lamp."}
    - {does: pocket, thing: sausages, mood: sly, says: "These sausages are going undercover."}
    - {does: hold-aloft, thing: trophy, mood: pleased, says: "My trophy! Most Famous Secret Agent!"}
    - {does: use, thing: gong, mood: sly, says: "That gong is my secret signal."}
    - {does: use, thing: telephone, mood: pleased, says: "Hello, operator? It's me, the spy."}
    - {does: faint, mood: cross, says: "I did not faint. I took cover."}
  comments:
    - {does: drop, thing: candlestick, mood: shocked, says: "Candlestick down! Save yourselves!"}
    - {does: peer-at, thing: rope, mood: pleased, says: "It's a rope. Took me weeks to crack."}
    - {does: pocket, thing: poison, says: "Never pocket poison. It gets in the mints."}
    - {does: hold-aloft, thing: banana, mood: shocked, says: "Don't fire that banana! I surrender!"}
    - {does: try-on, thing: saucepan, mood: pleased, says: "I wore a saucepan all through the war."}
    - {does: peer-at, thing: rubber-duck, mood: cross, says: "That duck won't talk. I've tried."}
    - {does: hand-over, thing: fish, mood: sly, says: "A fish! So you're my contact."}
    - {does: use, thing: globe, mood: shocked, says: "Stop the globe! I have agents on it!"}
    - {does: use, thing: armour, mood: sly, says: "Don't knock. My best man is in there."}
    - {does: jump, mood: cross, says: "Stop jumping! You'll give away our position!"}

plum:
  excuses:
    - {does: sniff, thing: poison, mood: pleased, says: "This poison smells just like my cough mixture."}
    - {does: drop, thing: candlestick, mood: pleased, says: "The candlestick fell! Gravity still works."}
    - {does: try-on, thing: bucket, says: "I'd wear a bucket too, if I were you."}
    - {does: drop, thing: parcel, mood: sad, says: "Odd. My parcels usually go off."}
    - {does: peer-at, thing: cheese, mood: shocked, says: "This cheese is about to discover fire."}
    - {does: use, thing: clock, says: "After winding a clock, I generally run."}
    - {does: use, thing: safe, mood: pleased, says: "I've never opened a safe and kept the wall."}
    - {does: sneeze, says: "Pardon me. I'm allergic to my results."}
  comments:
    - {does: toss, thing: gun, mood: pleased, says: "Juggling a gun! At last, real science."}
    - {does: sniff, thing: rope, mood: shocked, says: "Don't sniff that rope. It's my fuse."}
    - {does: sniff, thing: sock, mood: shocked, says: "You sniffed that sock? Without goggles?"}
    - {does: toss, thing: diamond, says: "Juggle away. A diamond is only ambitious coal."}
    - {does: polish, thing: teapot, mood: shocked, says: "Don't rub that teapot. It's unstable."}
    - {does: use, thing: globe, mood: pleased, says: "Spin it slower. You can see my crater."}
    - {does: use, thing: mirror, says: "Keep wiping. There's an old man on that mirror."}
    - {does: faint, mood: shocked, says: "Fainted! And I haven't uncorked anything."}

rose:
  excuses:
    - {does: hold-aloft, thing: candlestick, mood: cross, says: "Spirits, come to the candlestick! No? Suit yourselves."}
    - {does: drop, thing: knife, says: "I foresee that I shall drop a knife."}
    - {does: peer-at, thing: teapot, mood: sly, says: "This teapot shows the future. It is tea."}
    - {does: sniff, thing: boot, mood: shocked, says: "This boot is trying to reach us."}
    - {does: pocket, thing: cake, mood: sly, says: "The spirits asked me to bring cake."}
    - {does: use, thing: telephone, mood: sad, says: "Hello, spirits? They have hung up again."}
    - {does: use, thing: armour, mood: pleased, says: "Is anybody there? I heard knocking!"}
    - {does: yawn, says: "Forgive me. A dull spirit passed through."}
  comments:
    - {does: drop, thing: poison, mood: shocked, says: "Beware! Somebody will drop the poison!"}
    - {does: pocket, thing: gun, mood: sly, says: "I sense a gun. It is near a pocket."}
    - {does: hold-aloft, thing: rope, says: "Hold the rope higher. The spirits cannot reach."}
    - {does: drop, thing: trumpet, mood: sad, says: "I foresee a dent in a trumpet."}
    - {does: try-on, thing: crown, mood: sad, says: "You wore that crown in a past life. Briefly."}
    - {does: toss, thing: pineapple, says: "I see a pineapple rise. And fall. And rise."}
    - {does: hand-over, thing: bouquet, mood: pleased, says: "Flowers! I knew it, the moment you did it."}
    - {does: use, thing: harp, mood: cross, says: "Not the harp. The departed hear it all day."}
    - {does: use, thing: portrait, mood: shocked, says: "The portrait moved! By itself, with your help!"}
    - {does: sneeze, says: "I must warn you. A sneeze is coming."}

green:
  excuses:
    - {does: drop, thing: gun, mood: pleased, says: "See? You can drop this gun. Once."}
    - {does: hold-aloft, thing: rope, mood: pleased, says: "Buy this rope! Cut it, and you've got two!"}
    - {does: polish, thing: banana, mood: sly, says: "A quick polish, and this banana is new."}
    - {does: hand-over, thing: umbrella, mood: pleased, says: "Take this umbrella. Guaranteed, except in rain."}
    - {does: pocket, thing: telescope, mood: sly, says: "I'm giving this telescope a free trial."}
    - {does: use, thing: rocking-horse, mood: pleased, says: "Look at him go! Who wants a racehorse?"}
    - {does: bow, says: "I keep my head low. People throw things."}
  comments:
    - {does: peer-at, thing: poison, mood: sly, says: "That poison is also a hair tonic."}
    - {does: drop, thing: knife, mood: pleased, says: "You drop the knife, you've bought the knife."}
    - {does: polish, thing: candlestick, mood: shocked, says: "Don't rub the candlestick! The gold comes off."}
    - {does: try-on, thing: boot, mood: pleased, says: "That boot suits you. The other one's extra."}
    - {does: sniff, thing: fish, mood: cross, says: "That fish was fresh when I first sold it."}
    - {does: peer-at, thing: bucket, says: "The hole in that bucket is a feature."}
    - {does: use, thing: safe, says: "I sold that safe. Just cough, and it opens."}
    - {does: use, thing: gramophone, mood: shocked, says: "Gently with that gramophone! It's mostly cardboard."}
    - {does: use, thing: bird-cage, says: "Rattle all you like. No refunds on birds."}
    - {does: dance, mood: sly, says: "Keep dancing. I'm selling tickets."}

brunette:
  excuses:
    - {does: pocket, thing: candlestick, mood: sly, says: "I am taking this candlestick to be admired."}
    - {does: peer-at, thing: knife, mood: pleased, says: "This knife was Napoleon's. They all are."}
    - {does: try-on, thing: lobster, mood: cross, says: "It is not a lobster. It is the fashion."}
    - {does: sniff, thing: cheese, mood: sad, says: "This cheese smells of home. We moved."}
    - {does: peer-at, thing: diamond, mood: cross, says: "This diamond is real. How vulgar."}
    - {does: use, thing: portrait, mood: pleased, says: "I tilt the portrait, and now it is modern."}
    - {does: use, thing: mirror, mood: pleased, says: "I wipe the mirror, and behold! A masterpiece."}
    - {does: bow, mood: pleased, says: "Thank you, thank you. Somebody had to."}
  comments:
    - {does: drop, thing: rope, mood: pleased, says: "Leave the rope there! It is art."}
    - {does: sniff, thing: poison, mood: cross, says: "No, no. One lets the poison breathe."}
    - {does: hold-aloft, thing: gun, mood: pleased, says: "Keep the gun there. I must paint you."}
    - {does: polish, thing: trophy, mood: cross, says: "Do not rub the trophy. I just aged it."}
    - {does: try-on, thing: pineapple, mood: sly, says: "A pineapple, worn before six? How brave."}
    - {does: drop, thing: teapot, mood: pleased, says: "Good. Now the teapot is an antique."}
    - {does: peer-at, thing: papers, says: "Those papers are genuine. I made them myself."}
    - {does: use, thing: portrait, mood: shocked, says: "Careful! That old portrait is still wet."}
    - {does: use, thing: globe, mood: sly, says: "Wherever that globe stops, I am wanted."}
    - {does: yawn, mood: cross, says: "A yawn! Everybody is a critic."}

gray:
  excuses:
    - {does: pick-up, thing: gun, mood: shocked, says: "I've got a gun! What am I planning?"}
    - {does: pocket, thing: rope, mood: pleased, says: "This rope will be a nice surprise later."}
    - {does: pick-up, thing: teddy-bear, mood: pleased, says: "I know this bear! Were we at school?"}
    - {does: hold-aloft, thing: fish, says: "Whose fish is this? Is it mine?"}
    - {does: try-on, thing: crown, mood: shocked, says: "The crown fits! You don't suppose I'm anybody?"}
    - {does: use, thing: mirror, mood: shocked, says: "There's a policeman in this mirror!"}
    - {does: use, thing: telephone, says: "Hello, missing persons? Any news of me?"}
    - {does: dance, mood: pleased, says: "Good heavens. I can dance!"}
  comments:
    - {does: pocket, thing: knife, mood: cross, says: "I saw you take that knife! Take what?"}
    - {does: toss, thing: poison, mood: shocked, says: "Juggling poison! Somebody call the police!"}
    - {does: hold-aloft, thing: candlestick, mood: pleased, says: "Oh, a candlestick! Is it my birthday?"}
    - {does: hand-over, thing: parcel, mood: pleased, says: "My parcel? Does it say who I am?"}
    - {does: sniff, thing: sausages, says: "How do those sausages smell? Do I like them?"}
    - {does: drop, thing: umbrella, says: "You dropped your umbrella. Unless I did."}
    - {does: use, thing: gramophone, mood: pleased, says: "They're playing my song! Or somebody's."}
    - {does: use, thing: gong, says: "That gong rings a bell."}
    - {does: use, thing: rocking-horse, says: "Mind that horse. I may have come on it."}
    - {does: bow, mood: pleased, says: "Oh, well done! What did you do?"}

peacock:
  excuses:
    - {does: polish, thing: poison, mood: sad, says: "I polish the poison on all my anniversaries."}
    - {does: peer-at, thing: rope, mood: sly, says: "Lovely rope. I do enjoy tying the knot."}
    - {does: toss, thing: bouquet, mood: pleased, says: "I catch my own bouquet. It saves time."}
    - {does: pocket, thing: diamond, mood: sad, says: "This diamond will comfort me in my grief."}
    - {does: peer-at, thing: papers, mood: sly, says: "I always check the papers before the husband."}
    - {does: use, thing: harp, mood: sad, says: "All my husbands took up the harp. Suddenly."}
    - {does: use, thing: safe, mood: sad, says: "Forgive me. I open safes when I'm grieving."}
    - {does: faint, mood: pleased, says: "Just practising, for the next sad news."}
  comments:
    - {does: toss, thing: knife, mood: sad, says: "Number Three juggled knives. I only said boo."}
    - {does: drop, thing: candlestick, mood: sad, says: "Number Two dropped a candlestick. On himself. Twice."}
    - {does: sniff, thing: gun, mood: sly, says: "Sniff the gun, dear. I've aired it."}
    - {does: sniff, thing: cake, mood: sly, says: "Wise to sniff the cake. Number Four didn't."}
    - {does: try-on, thing: bucket, mood: pleased, says: "How novel. My husbands only kicked the bucket."}
    - {does: hand-over, thing: lobster, mood: pleased, says: "A lobster! I accept. Is June convenient?"}
    - {does: pocket, thing: banana, mood: sly, says: "Keep the banana. I only use the skin."}
    - {does: use, thing: moose-head, mood: sad, says: "Don't tickle the moose. It's so like Number Six."}
    - {does: use, thing: clock, mood: sly, says: "Winding the clock? I let things run down."}
    - {does: sneeze, mood: pleased, says: "What a nasty sneeze. Are you rich?"}

peach:
  excuses:
    - {does: pocket, thing: knife, mood: pleased, says: "One knife missing. I'll put it on your bill."}
    - {does: polish, thing: candlestick, mood: pleased, says: "Candlestick, polished. That's six dollars each."}
    - {does: drop, thing: cake, mood: pleased, says: "Now it's upside down cake. That's extra."}
    - {does: peer-at, thing: crown, says: "Cute little crown. I have the large."}
    - {does: put-down, thing: teapot, mood: pleased, says: "Here's your teapot. Tea is sold separately."}
    - {does: use, thing: safe, mood: sly, says: "I'm only cracking the safe for change."}
    - {does: use, thing: gong, mood: pleased, says: "That gong means prices just went up."}
    - {does: jump, mood: pleased, says: "Sorry. I jump when I think about interest."}
  comments:
    - {does: sniff, thing: poison, says: "Sniffing the poison counts as a drink, honey."}
    - {does: toss, thing: rope, says: "Juggling rope? There's an entertainment tax."}
    - {does: pocket, thing: cheese, mood: pleased, says: "Cheese to go. That's twelve dollars."}
    - {does: try-on, thing: lobster, mood: sly, says: "Wear the lobster, honey. It's market price."}
    - {does: use, thing: telephone, mood: pleased, says: "That telephone is a dollar a word, honey."}
    - {does: use, thing: globe, mood: cross, says: "Spin it gently. Those are my islands."}
    - {does: use, thing: cactus, mood: pleased, says: "The cactus is free. Bandages are ten dollars."}
    - {does: faint, says: "Fainted? I haven't even brought the bill."}

scarlet:
  excuses:
    - {does: pocket, thing: gun, mood: sly, says: "You did not see this gun. Neither did I."}
    - {does: hand-over, thing: poison, mood: sly, says: "Hold my poison, darling. It is for nobody."}
    - {does: peer-at, thing: lobster, mood: sly, says: "This lobster is a double agent. We have met."}
    - {does: pocket, thing: papers, mood: sly, says: "I must steal these papers before I do."}
    - {does: pocket, thing: rubber-duck, mood: cross, says: "The duck knows too much. He comes with me."}
    - {does: use, thing: bird-cage, mood: sly, says: "I rattle the cage. Soon the bird will sing."}
    - {does: use, thing: gramophone, mood: sly, says: "A little music, so I cannot overhear myself."}
    - {does: dance, says: "That was no dance. It was a long message."}
  comments:
    - {does: polish, thing: knife, mood: sly, says: "You missed a fingerprint on that knife, darling."}
    - {does: peer-at, thing: candlestick, says: "Speak up. That candlestick is my microphone."}
    - {does: hand-over, thing: sock, says: "A sock. Tell them I understand."}
    - {does: polish, thing: telescope, mood: pleased, says: "Thank you. I watch you through that telescope."}
    - {does: toss, thing: sausages, mood: cross, says: "You juggle sausages? In my country, this means war."}
    - {does: hold-aloft, thing: umbrella, mood: cross, says: "Umbrella down! You have just ordered a submarine."}
    - {does: use, thing: moose-head, mood: cross, says: "Do not tickle the moose. He is on duty."}
    - {does: use, thing: telephone, says: "Telephone later, darling. I am not yet listening."}
    - {does: use, thing: portrait, mood: cross, says: "Put that portrait straight. I spy through it."}
    - {does: yawn, mood: shocked, says: "Yawning? But I put nothing in the tea."}

white:
  excuses:
    - {does: polish, thing: knife, says: "I always polish the knife. Before and after."}
    - {does: put-down, thing: poison, says: "I'll put the poison here, where it's handy."}
    - {does: sniff, thing: sock, says: "This sock has another week in it."}
    - {does: try-on, thing: saucepan, mood: sly, says: "You hear more with a saucepan on."}
    - {does: pocket, thing: fish, mood: cross, says: "I'm taking this fish instead of wages."}
    - {does: use, thing: cactus, mood: cross, says: "I poke the cactus. It saves poking guests."}
    - {does: use, thing: bird-cage, mood: cross, says: "If I can't sit down, neither can the bird."}
    - {does: yawn, mood: sad, says: "That yawn was my annual holiday."}
  comments:
    - {does: drop, thing: gun, mood: cross, says: "Yes, drop the gun. The fairies will tidy."}
    - {does: toss, thing: candlestick, mood: cross, says: "Juggle the candlestick, do. I love scraping wax."}
    - {does: drop, thing: rope, mood: sad, says: "Forty years I've been picking up rope."}
    - {does: pocket, thing: teapot, says: "That teapot in your pocket is full."}
    - {does: drop, thing: boot, mood: cross, says: "Now I'm waiting for the other boot."}
    - {does: sniff, thing: saucepan, says: "That saucepan is either soup or laundry."}
    - {does: polish, thing: rubber-duck, mood: cross, says: "Somebody cleans something, and it's the duck."}
    - {does: use, thing: mirror, says: "Wiping won't help. That's your face."}
    - {does: use, thing: rocking-horse, mood: cross, says: "Push that horse, and you can muck it out."}
    - {does: use, thing: harp, mood: cross, says: "Leave the harp. I slice eggs with that."}
    - {does: dance, says: "Dance over there, would you? It needs sweeping."}

pry:
  comments:
    - {does: pocket, thing: gun, says: "Yes, hide the gun. People might suspect you."}
    - {does: hold-aloft, thing: knife, mood: cross, says: "Lower that knife. I'm looking for clues."}
    - {does: polish, thing: gun, mood: pleased, says: "Wiping the gun clean. How thoughtful."}
    - {does: sniff, thing: candlestick, says: "I've sniffed that candlestick. It's innocent."}
    - {does: pocket, thing: poison, mood: pleased, says: "Yes, you keep the poison. It's safer."}
    - {does: peer-at, thing: knife, mood: cross, says: "A knife? I was about to deduce that."}
    - {does: pocket, thing: rope, says: "Odd. There was a rope here just now."}
    - {does: hold-aloft, thing: fish, mood: sly, says: "Aha! I know a red herring when I see one."}
    - {does: try-on, thing: lampshade, says: "Where did that suspect go? I'll ask this lamp."}
    - {does: pocket, thing: sausages, mood: shocked, says: "The sausages! So that's the missing link."}
    - {does: peer-at, thing: boot, mood: sly, says: "That boot is where footprints come from."}
    - {does: sniff, thing: parcel, mood: cross, says: "Sniff quietly. I'm listening to that parcel tick."}
    - {does: toss, thing: banana, mood: sly, says: "Juggling a banana. They all slip up eventually."}
    - {does: try-on, thing: crown, mood: shocked, says: "Your Majesty! Have you seen my suspects?"}
    - {does: use, thing: safe, mood: pleased, says: "While that safe's open, check for burglars."}
    - {does: use, thing: clock, mood: pleased, says: "Keep winding. Stop when it says Friday."}
    - {does: use, thing: armour, says: "I've questioned that armour. Its story rang hollow."}
    - {does: use, thing: bird-cage, mood: cross, says: "Leave that cage! The bird is my best witness."}
    - {does: use, thing: harp, mood: sly, says: "I knew somebody was pulling the strings."}
    - {does: use, thing: rocking-horse, mood: shocked, says: "Stop that horse! Nobody is to leave!"}
    - {does: faint, mood: cross, says: "No fainting! I haven't said anything clever yet."}
    - {does: jump, mood: cross, says: "Nobody is to leave the floor!"}
    - {does: sneeze, mood: pleased, says: "A sneeze! I deduce a nose."}
    - {does: bow, mood: pleased, says: "Do stand up. I'm only a genius."}
