# Every sentence of the interface. This file is written by `python -m tools.catalogue`.
# To translate, save a copy as text/<language>.yaml in your user folder, and change only what follows each colon.
# Keep every {placeholder} as it is. A line that is left out, or left empty, stays in English.
# `plural` is the language's rule as gettext writes it. A sentence with a number in it comes first for 1, then for any
# other. In place of those two translations, the second line may have a list, with a form for each result of the rule.
language: English
plural: "n != 1"
text:

  # ==== Part 1. The screens.

  # games
  "The Missing Cake": "The Missing Cake"
  "Follow the footprints and peek under the pieces. From age five.": "Follow the footprints and peek under the pieces. From age five."
  "To play The Missing Cake, click the box with the cake on it.": "To play The Missing Cake, click the box with the cake on it."
  "The Pie Caper": "The Pie Caper"
  "Hunt for clues in nine rooms, and duck! For all ages.": "Hunt for clues in nine rooms, and duck! For all ages."
  "Murder in Disguise": "Murder in Disguise"
  "Watch the tape, then unmask your friends. A party game.": "Watch the tape, then unmask your friends. A party game."
  "The Manor Murder": "The Manor Murder"
  "Who, with what, and where? The classic deduction. From age eight.": "Who, with what, and where? The classic deduction. From age eight."

  # maps
  "Cake mansion": "Cake mansion"
  "Garden cottage": "Garden cottage"
  "Pie mansion": "Pie mansion"
  "Raven castle": "Raven castle"

  # app
  "These rules cannot be played": "These rules cannot be played"
  "This game cannot be opened": "This game cannot be opened"
  "The latest save was damaged, so the game goes on from one move earlier.": "The latest save was damaged, so the game goes on from one move earlier."
  "One move was lost": "One move was lost"
  "This game cannot be played": "This game cannot be played"
  "The rules have changed": "The rules have changed"
  "Check the players, then start again.": "Check the players, then start again."

  # core/detection
  "…and 1 more fact.": "…and 1 more fact."
  "…and {count} more facts.": "…and {count} more facts."
  "It must be {name}.": "It must be {name}."
  "It cannot be {name}.": "It cannot be {name}."

  # core/moves
  "{name} rolls {first} and {second}.": "{name} rolls {first} and {second}."
  "{name} rolls {number}.": "{name} rolls {number}."
  "{name} walks into {room}.": "{name} walks into {room}."
  "{name} walks 1 step.": "{name} walks 1 step."
  "{name} walks {count} steps.": "{name} walks {count} steps."
  "{name} is boxed in, and cannot move.": "{name} is boxed in, and cannot move."
  "{name} takes the secret passage to {room}.": "{name} takes the secret passage to {room}."

  # main_loop
  "Footprint Manor has to close. Your saved games are safe.": "Footprint Manor has to close. Your saved games are safe."

  # match/notes
  "One of your pencil marks is wrong.": "One of your pencil marks is wrong."

  # own_pictures/drawings
  "holds a picture that {fault}": "holds a picture that {fault}"
  "is missing: {name}. Embed it in the SVG, or put it back.": "is missing: {name}. Embed it in the SVG, or put it back."
  "cannot be read as an SVG picture. Save it again as plain SVG, or as PNG.": "cannot be read as an SVG picture. Save it again as plain SVG, or as PNG."
  "has a pattern that is many times larger than itself. Save it as PNG.": "has a pattern that is many times larger than itself. Save it as PNG."
  "passes the limits of {parts} parts, {letters} characters and {photos} photographs. Save it as PNG.": "passes the limits of {parts} parts, {letters} characters and {photos} photographs. Save it as PNG."

  # own_pictures/limits
  "is larger than the limit of {megabytes} MB. Save a smaller copy.": "is larger than the limit of {megabytes} MB. Save a smaller copy."

  # own_pictures/opening
  "cannot be read ({detail}). Check its name and permissions.": "cannot be read ({detail}). Check its name and permissions."

  # own_pictures/photos
  "is {width} by {height} pixels, past the limit of {most} megapixels. Save a smaller copy.": "is {width} by {height} pixels, past the limit of {most} megapixels. Save a smaller copy."
  "cannot be read as a picture: it is damaged, or of another kind, such as an iPhone's HEIC. Open it in a photo program, and export it as JPEG or PNG.": "cannot be read as a picture: it is damaged, or of another kind, such as an iPhone's HEIC. Open it in a photo program, and export it as JPEG or PNG."

  # phones/addresses
  "This computer is not on a home network. Join it to the Wi-Fi, and try again.": "This computer is not on a home network. Join it to the Wi-Fi, and try again."
  "Give one address of this computer, such as 192.168.1.20 or 192.168.1.20:8642.": "Give one address of this computer, such as 192.168.1.20 or 192.168.1.20:8642."
  "This computer has no such address. Leave out --listen, and one will be found.": "This computer has no such address. Leave out --listen, and one will be found."
  "That port is in use, or not allowed. Leave it out, and a free one will be found.": "That port is in use, or not allowed. Leave it out, and a free one will be found."

  # phones/doorstep
  "Connection lost. Trying again…": "Connection lost. Trying again…"
  "This seat is open in another tab. Tap to bring it here.": "This seat is open in another tab. Tap to bring it here."
  "Hide": "Hide"
  "Show": "Show"
  "Your secrets are hidden. Tap to look.": "Your secrets are hidden. Tap to look."
  "This is phone {number}.": "This is phone {number}."
  "Never mind": "Never mind"
  "Ask whoever has the mouse to let {name} in.": "Ask whoever has the mouse to let {name} in."
  "Nearly there": "Nearly there"
  "Has a phone": "Has a phone"
  "Welcome!": "Welcome!"
  "No seats are free just now.": "No seats are free just now."
  "The table did not seat this phone. Pick again.": "The table did not seat this phone. Pick again."
  "Pick your seat.": "Pick your seat."
  "Who are you?": "Who are you?"
  "You are in!": "You are in!"
  "Your secrets will be here when the game begins.": "Your secrets will be here when the game begins."

  # phones/party
  "Too late: the game has moved on.": "Too late: the game has moved on."

  # scenes/alone/hub
  "Just you and the clues": "Just you and the clues"
  "Against the computer": "Against the computer"
  "Win, and your rivals get sharper.": "Win, and your rivals get sharper."
  "Back": "Back"
  "Play alone": "Play alone"
  "Add your name": "Add your name"
  "Not you? Change player": "Not you? Change player"
  "Won {won} of {played}": "Won {won} of {played}"

  # scenes/alone/who
  "Who is playing?": "Who is playing?"
  "Stars and streaks are kept for each name.": "Stars and streaks are kept for each name."
  "Someone new: type a name": "Someone new: type a name"
  "Type a name first": "Type a name first"
  "That's me": "That's me"

  # scenes/cake/board
  "{name} is thinking…": "{name} is thinking…"
  "{name}'s turn": "{name}'s turn"
  "out": "out"
  "resting": "resting"
  "playing": "playing"
  "Wait a moment": "Wait a moment"
  "Make your move in the house first": "Make your move in the house first"
  "You can say so at the end of your turn": "You can say so at the end of your turn"

  # scenes/cake/envelopes
  "The secret guesses": "The secret guesses"
  "Carry on": "Carry on"
  "Is it true?": "Is it true?"

  # scenes/cake/finale
  "It was {answer}.": "It was {answer}."
  "Everyone else guessed wrong.": "Everyone else guessed wrong."

  # scenes/cake/guide
  "Who took the cake?": "Who took the cake?"
  "Roll the die": "Roll the die"
  "Take a walk": "Take a walk"
  "Make way!": "Make way!"
  "Read the clues": "Read the clues"
  "Beat the puppy": "Beat the puppy"
  "Solve it": "Solve it"
  "Oh no! Someone has taken a slice of the cake.": "Oh no! Someone has taken a slice of the cake."
  "Find out who it was, at what time, and with what drink.": "Find out who it was, at what time, and with what drink."
  "The clues are hidden under the people and the furniture.": "The clues are hidden under the people and the furniture."
  "Yellow! Look under any piece of furniture.": "Yellow! Look under any piece of furniture."
  "White! Look under any person.": "White! Look under any person."
  "Dots! Move any person, up to that many steps.": "Dots! Move any person, up to that many steps."
  "Stop on yellow to look under the furniture in that room.": "Stop on yellow to look under the furniture in that room."
  "Stop on white to look under the person you moved.": "Stop on white to look under the person you moved."
  "A secret passage takes you across the house in one step.": "A secret passage takes you across the house in one step."
  "Stop on footprints, and there is no clue this time.": "Stop on footprints, and there is no clue this time."
  "Only one person fits on a space, and nobody can squeeze past.": "Only one person fits on a space, and nobody can squeeze past."
  "Someone standing on yellow blocks the way into that room.": "Someone standing on yellow blocks the way into that room."
  "Move them off, and the room is open again.": "Move them off, and the room is open again."
  "If you see a time or a drink, it was not that one. Your notebook crosses it out.": "If you see a time or a drink, it was not that one. Your notebook crosses it out."
  "If you see crumbs, you have found who took the cake!": "If you see crumbs, you have found who took the cake!"
  "You all look, and you all share one notebook.": "You all look, and you all share one notebook."
  "Clues are secret. When someone else looks, shut your eyes!": "Clues are secret. When someone else looks, shut your eyes!"
  "Each clue is a riddle. Click whatever does not fit it, to cross it out.": "Each clue is a riddle. Click whatever does not fit it, to cross it out."
  "A red ring with a line means no.": "A red ring with a line means no."
  "A clock with an arrow means later, or earlier. Follow the arrow!": "A clock with an arrow means later, or earlier. Follow the arrow!"
  "Are you sure that the key is true? Then the lock is true as well.": "Are you sure that the key is true? Then the lock is true as well."
  "Not sure? Then wait. Some locks never open!": "Not sure? Then wait. Some locks never open!"
  "Read the riddles": "Read the riddles"
  "Keys and locks": "Keys and locks"
  "The puppy is after a clue! Its paws count the turns that you have.": "The puppy is after a clue! Its paws count the turns that you have."
  "Look there first, and it runs on to the next one.": "Look there first, and it runs on to the next one."
  "Too late, and that clue is gone for good.": "Too late, and that clue is gone for good."
  "Guess in secret. Then everyone else may guess too, and all who are right win!": "Guess in secret. Then everyone else may guess too, and all who are right win!"
  "Do you know all three? Say so at the end of your turn.": "Do you know all three? Say so at the end of your turn."
  "Get it right before the dinner bell rings, and you all win!": "Get it right before the dinner bell rings, and you all win!"
  "Get it wrong, and dinner comes sooner.": "Get it wrong, and dinner comes sooner."
  "Get it right, and you win!": "Get it right, and you win!"
  "Get it wrong, and you miss a turn. Then you can try again.": "Get it wrong, and you miss a turn. Then you can try again."
  "Get it wrong, and you are out. So be sure first!": "Get it wrong, and you are out. So be sure first!"

  # scenes/cake/hint
  "Thank you": "Thank you"
  "Close": "Close"
  "Enough": "Enough"
  "Tell me": "Tell me"
  "Pencil it in": "Pencil it in"

  # scenes/cake/house
  "A secret passage": "A secret passage"
  "This passage is shut": "This passage is shut"
  "The real time and drink are hidden here": "The real time and drink are hidden here"
  "{name} started here. The ring changes nothing.": "{name} started here. The ring changes nothing."

  # scenes/cake/paper
  "Crumbs? Ring who stood on them.": "Crumbs? Ring who stood on them."
  "A time? Cross it out, and its guest.": "A time? Cross it out, and its guest."
  "A drink? Cross it out. Tick its place.": "A drink? Cross it out. Tick its place."
  "The last one left in a row is the answer.": "The last one left in a row is the answer."
  "A riddle? Cross out what does not fit.": "A riddle? Cross out what does not fit."
  "Sure of a key? Then its lock is true.": "Sure of a key? Then its lock is true."
  "If…": "If…"
  "then…": "then…"
  "Draw your keys and locks": "Draw your keys and locks"

  # scenes/cake/peek
  "Under {piece}…": "Under {piece}…"
  "Now you know it all!": "Now you know it all!"
  "It is dinner time, so make a guess!": "It is dinner time, so make a guess!"
  "Now make your guess!": "Now make your guess!"
  "No crumbs: it was not {name}.": "No crumbs: it was not {name}."
  "You need the drink too.": "You need the drink too."
  "You need the time too.": "You need the time too."
  "You need the time and the drink too.": "You need the time and the drink too."
  "Not this one": "Not this one"
  "This one!": "This one!"
  "Looked here": "Looked here"
  "Under {piece}": "Under {piece}"
  "The time": "The time"
  "The drink": "The drink"
  "{found}, not {hoped}": "{found}, not {hoped}"
  "All three match!": "All three match!"
  "Not quite. Keep it a secret!": "Not quite. Keep it a secret!"
  "Tell the table": "Tell the table"

  # scenes/cake/praise
  "You were the first to name all three!": "You were the first to name all three!"
  "You saved a clue from the puppy!": "You saved a clue from the puppy!"
  "You were the first to find the crumbs!": "You were the first to find the crumbs!"
  "You got all three right!": "You got all three right!"
  "Nobody looked in more places than you!": "Nobody looked in more places than you!"
  "So close! You had two out of three.": "So close! You had two out of three."
  "You crept through a secret passage!": "You crept through a secret passage!"
  "Nobody walked further than you!": "Nobody walked further than you!"
  "You looked somewhere new every time!": "You looked somewhere new every time!"
  "You were brave enough to guess!": "You were brave enough to guess!"
  "You stayed on the case to the very end!": "You stayed on the case to the very end!"

  # scenes/cake/puppy
  "The puppy takes this clue after this turn": "The puppy takes this clue after this turn"
  "The puppy takes this clue in {count} turns": "The puppy takes this clue in {count} turns"
  "The puppy comes here next": "The puppy comes here next"

  # scenes/cake/responses
  "{name}: the puppy took this clue": "{name}: the puppy took this clue"
  "{name}: you have looked here": "{name}: you have looked here"
  "{name} is boxed in": "{name} is boxed in"
  "{name} is on this room's yellow space, and must move off first": "{name} is on this room's yellow space, and must move off first"
  "{name}: too far for this roll": "{name}: too far for this roll"

  # scenes/cake/review
  "A riddle": "A riddle"
  "The puppy": "The puppy"
  "A secret guess": "A secret guess"

  # scenes/cake/riddle_book
  "You have found no riddles yet.": "You have found no riddles yet."

  # scenes/cake/screens
  "Who last ate cake? They begin.": "Who last ate cake? They begin."

  # scenes/cake/secrets
  "It is your last chance to guess.": "It is your last chance to guess."
  "It is time to look under {piece}.": "It is time to look under {piece}."
  "Were you right?": "Were you right?"
  "It is time to say who did it.": "It is time to say who did it."
  "It is time to read your notebook.": "It is time to read your notebook."
  "Careful! That very guess was wrong before.": "Careful! That very guess was wrong before."
  "This is only a guess!": "This is only a guess!"
  "This is your last chance.": "This is your last chance."
  "If you are wrong, dinner comes sooner.": "If you are wrong, dinner comes sooner."
  "If you are wrong, you miss a turn.": "If you are wrong, you miss a turn."
  "If you are wrong, you are out.": "If you are wrong, you are out."

  # scenes/cake/sheet
  "Who took it?": "Who took it?"
  "At what time?": "At what time?"
  "With what drink?": "With what drink?"
  "Looked under": "Looked under"

  # scenes/cake/show
  "{name} knows who did it!": "{name} knows who did it!"
  "“It was {answer}!”": "“It was {answer}!”"
  "Turn them all over!": "Turn them all over!"
  "Everyone wins!": "Everyone wins!"
  "{count} winners!": "{count} winners!"
  "{name} wins!": "{name} wins!"
  "Nobody wins": "Nobody wins"

  # scenes/cake/sidebar
  "These secret guesses are opened when the round ends": "These secret guesses are opened when the round ends"
  "Solve it before the dinner bell rings": "Solve it before the dinner bell rings"
  "1 turn until dinner": "1 turn until dinner"
  "{count} turns until dinner": "{count} turns until dinner"

  # scenes/cake/speech
  "Your turn, {animal}!": "Your turn, {animal}!"
  "Roll the die.": "Roll the die."
  "Last turn before dinner!": "Last turn before dinner!"
  "{animal} misses this turn.": "{animal} misses this turn."
  "Yellow!": "Yellow!"
  "Look under any piece of furniture.": "Look under any piece of furniture."
  "White!": "White!"
  "Look under any person.": "Look under any person."
  "Pick anyone to move.": "Pick anyone to move."
  "They can take 1 step.": "They can take 1 step."
  "They can take up to {steps} steps.": "They can take up to {steps} steps."
  "Pick a glowing space.": "Pick a glowing space."
  "White and yellow ones show a clue.": "White and yellow ones show a clue."
  "Someone is in the way!": "Someone is in the way!"
  "Move them off the yellow space first.": "Move them off the yellow space first."
  "No clue this time.": "No clue this time."
  "End your turn, or say who did it.": "End your turn, or say who did it."
  "All done?": "All done?"
  "Where will you look?": "Where will you look?"
  "Click anything with an arrow.": "Click anything with an arrow."
  "Nothing new there.": "Nothing new there."
  "The die rolls again!": "The die rolls again!"
  "A secret guess!": "A secret guess!"
  "Everyone else may guess too.": "Everyone else may guess too."
  "Last chance!": "Last chance!"
  "Make a guess, or end your turn.": "Make a guess, or end your turn."
  "No clues are left.": "No clues are left."
  "Make a guess!": "Make a guess!"
  "Shoo, puppy!": "Shoo, puppy!"
  "You saved that clue.": "You saved that clue."
  "Oh no!": "Oh no!"
  "The puppy ran off with a clue.": "The puppy ran off with a clue."
  "It is party time at the manor, and here comes the cake!": "It is party time at the manor, and here comes the cake!"
  "Detectives! Who was it, at what time, and with what drink?": "Detectives! Who was it, at what time, and with what drink?"
  "Pick one picture in each row.": "Pick one picture in each row."
  "{animal} knows who did it! Is it true?": "{animal} knows who did it! Is it true?"
  "Not quite, {animal}. You are out, but you can still watch.": "Not quite, {animal}. You are out, but you can still watch."
  "Not quite! Let us see what really happened.": "Not quite! Let us see what really happened."
  "Not quite, {animal}. You miss a turn, and then you can try again.": "Not quite, {animal}. You miss a turn, and then you can try again."
  "Not quite! The dinner bell is getting nearer.": "Not quite! The dinner bell is getting nearer."
  "{animal} is the winner!": "{animal} is the winner!"
  "You solved it together!": "You solved it together!"
  "The dinner bell got there first!": "The dinner bell got there first!"
  "Now you know it all! Click the red button.": "Now you know it all! Click the red button."
  "It is dinner time! Click the red button, and make a guess.": "It is dinner time! Click the red button, and make a guess."
  "Click the red button, and make a guess.": "Click the red button, and make a guess."
  "Let us open the envelopes!": "Let us open the envelopes!"
  "Yes! The case is solved!": "Yes! The case is solved!"
  "Not quite! Whoever guessed misses a turn.": "Not quite! Whoever guessed misses a turn."
  "Not quite! Whoever guessed is out.": "Not quite! Whoever guessed is out."
  "We have more than one winner!": "We have more than one winner!"
  "It was me. It looked so tasty! I am very sorry.": "It was me. It looked so tasty! I am very sorry."
  "Make a guess": "Make a guess"
  "End my turn": "End my turn"
  "My notebook": "My notebook"
  "I know who did it!": "I know who did it!"
  "What has happened": "What has happened"
  "Pause": "Pause"
  "Footprints: no clue here": "Footprints: no clue here"
  "White: look under this person": "White: look under this person"
  "Yellow: look under the furniture": "Yellow: look under the furniture"
  "Crumbs! You found who took the cake!": "Crumbs! You found who took the cake!"
  "Nothing here but a little spider.": "Nothing here but a little spider."
  "The cake was not taken at {time}.": "The cake was not taken at {time}."
  "The drink was not {drink}.": "The drink was not {drink}."
  "Try looking under {piece}.": "Try looking under {piece}."
  "The cake was taken by {culprit}.": "The cake was taken by {culprit}."
  "It happened at {time}.": "It happened at {time}."
  "And the drink was {drink}!": "And the drink was {drink}!"

  # scenes/cake/tips
  "Who took the cake? Click the die to start looking!": "Who took the cake? Click the die to start looking!"
  "Work together! Every turn takes a plate away. Solve it before the dinner bell rings!": "Work together! Every turn takes a plate away. Solve it before the dinner bell rings!"
  "Quick! Look here, before the puppy takes this clue.": "Quick! Look here, before the puppy takes this clue."
  "Click some furniture. A drink may be hiding under it!": "Click some furniture. A drink may be hiding under it!"
  "Click a person. One of them is standing on the crumbs!": "Click a person. One of them is standing on the crumbs!"
  "Stop here to find a clue.": "Stop here to find a clue."
  "Click a person to take them for a walk.": "Click a person to take them for a walk."
  "Only one person fits on a yellow space. Move them off to let someone else in.": "Only one person fits on a yellow space. Move them off to let someone else in."
  "Click here to pass the die on.": "Click here to pass the die on."
  "Your notebook remembers every clue for you.": "Your notebook remembers every clue for you."
  "A secret passage! It crosses the house in one step.": "A secret passage! It crosses the house in one step."
  "The real time and drink hide here. Cross out all the others to find them!": "The real time and drink hide here. Cross out all the others to find them!"
  "When you know who, when and which drink, say so at the end of your turn.": "When you know who, when and which drink, say so at the end of your turn."

  # scenes/cake/wrong
  "Good try, {name}!": "Good try, {name}!"

  # scenes/coach/card
  "No more tips": "No more tips"

  # scenes/detection/accusation
  "I accuse…": "I accuse…"
  "Accuse anyway": "Accuse anyway"
  "Accuse!": "Accuse!"
  "Pick one picture in each row first": "Pick one picture in each row first"
  "Not yet": "Not yet"
  "Careful! You crossed out: {name}": "Careful! You crossed out: {name}"
  "Careful! Your notebook rules out: {name}": "Careful! Your notebook rules out: {name}"
  "Careful! Your notebook has a ring round: {name}": "Careful! Your notebook has a ring round: {name}"

  # scenes/detection/hint
  "The hint is open": "The hint is open"
  "Hint": "Hint"
  "The facts to look at": "The facts to look at"
  "What follows": "What follows"
  "What to do next": "What to do next"
  "Show the facts": "Show the facts"

  # scenes/detection/notebook
  "Your own guess": "Your own guess"
  "Known": "Known"
  "Click a picture to pencil it": "Click a picture to pencil it"

  # scenes/detection/review
  "Turn {turn} of {turns}": "Turn {turn} of {turns}"
  "How it happened": "How it happened"
  "How near was the answer?": "How near was the answer?"
  "Every secret is face up. Step through the game, and see who could have known, and when.": "Every secret is face up. Step through the game, and see who could have known, and when."
  "This is the beginning": "This is the beginning"
  "Next turn": "Next turn"
  "This is the end": "This is the end"
  "Next clue": "Next clue"
  "No more clues were found": "No more clues were found"
  "Done": "Done"

  # scenes/detection/timeline
  "Go to their last clue": "Go to their last clue"
  "Go to that turn": "Go to that turn"
  "Could know on turn {turn}": "Could know on turn {turn}"
  "Won without being sure": "Won without being sure"
  "Needed more clues": "Needed more clues"

  # scenes/dialogs/case_code
  "Case code": "Case code"
  "The code deals this same mystery again, so anyone who has it can find out the answer.": "The code deals this same mystery again, so anyone who has it can find out the answer."
  "Show it anyway": "Show it anyway"
  "Play a mystery again": "Play a mystery again"
  "Type the case code from the end of a game, or from a friend.": "Type the case code from the end of a game, or from a friend."
  "For example, {code}": "For example, {code}"
  "That is not a whole code for this game. Check each letter.": "That is not a whole code for this game. Check each letter."
  "That code works.": "That code works."
  "A new mystery": "A new mystery"
  "Use this code": "Use this code"
  "Deal the same mystery again": "Deal the same mystery again"

  # scenes/dialogs/fault_list
  "OK": "OK"
  "The system says: {detail}. Free some space, or allow writing there.": "The system says: {detail}. Free some space, or allow writing there."

  # scenes/disguise/alone
  "1 star": "1 star"
  "{count} stars": "{count} stars"
  "No stars yet": "No stars yet"
  "The tape, against par": "The tape, against par"
  "Solve Murder in Disguise with as few cards as you can.": "Solve Murder in Disguise with as few cards as you can."

  # scenes/disguise/ending/denouement
  "See this part again": "See this part again"
  "Play": "Play"
  "Skip to the next part": "Skip to the next part"
  "To the result": "To the result"

  # scenes/disguise/ending/finale
  "Murder {number} of {count}": "Murder {number} of {count}"
  "“{murder}. These facts prove it.”": "“{murder}. These facts prove it.”"
  "“{murder}. Nothing else is left!”": "“{murder}. Nothing else is left!”"
  "Go on": "Go on"
  "Every murder solved, 1 over par.": "Every murder solved, 1 over par."
  "Every murder solved, {count} over par.": "Every murder solved, {count} over par."
  "Every murder solved, 1 under par.": "Every murder solved, 1 under par."
  "Every murder solved, {count} under par.": "Every murder solved, {count} under par."
  "Every murder solved, on par exactly.": "Every murder solved, on par exactly."
  "Every murder solved.": "Every murder solved."
  "Every murder solved, and every rival unmasked.": "Every murder solved, and every rival unmasked."
  "Nobody named every rival, so the first to solve the murders wins.": "Nobody named every rival, so the first to solve the murders wins."
  "Every side accused wrongly, so the Inspector takes the credit.": "Every side accused wrongly, so the Inspector takes the credit."
  "Case closed!": "Case closed!"
  "Not this time": "Not this time"
  "The same case deals a new mystery every time.": "The same case deals a new mystery every time."
  "The ending again": "The ending again"
  "Play again": "Play again"
  "Another case": "Another case"
  "The proof": "The proof"
  "Title screen": "Title screen"
  "was {suspect}": "was {suspect}"

  # scenes/disguise/ending/flashback
  "“{phrase}”": "“{phrase}”"

  # scenes/disguise/ending/review
  "{name} was {suspect}.": "{name} was {suspect}."
  "Click to see their cards.": "Click to see their cards."
  "Cards seen by {name}": "Cards seen by {name}"
  "New!": "New!"

  # scenes/disguise/factsheet/card_list
  "Only the cards about a murderer": "Only the cards about a murderer"
  "Only the cards about a victim": "Only the cards about a victim"
  "Only the cards about a weapon": "Only the cards about a weapon"
  "Only the cards about a room": "Only the cards about a room"
  "Remember who or what a highlighted phrase means? Click its pin, then tick what it proves.": "Remember who or what a highlighted phrase means? Click its pin, then tick what it proves."
  "You have seen no such card.": "You have seen no such card."
  "Bring back the ticks and crosses": "Bring back the ticks and crosses"
  "Spread the cards over both pages": "Spread the cards over both pages"
  "All": "All"
  "Every card": "Every card"
  "{scene}: only its cards": "{scene}: only its cards"

  # scenes/disguise/factsheet/deal
  "Watch for each highlighted thing in the scene whose number it has. Your factsheet keeps all this.": "Watch for each highlighted thing in the scene whose number it has. Your factsheet keeps all this."
  "Got it": "Got it"

  # scenes/disguise/factsheet/disguises
  "There are only ten disguises. Playing without one: {names}.": "There are only ten disguises. Playing without one: {names}."
  "{name}, you are secretly…": "{name}, you are secretly…"
  "{name} is": "{name} is"

  # scenes/disguise/factsheet/facts
  "Murderers: {count}": "Murderers: {count}"
  "Victims: {count}": "Victims: {count}"
  "Weapons: {count}": "Weapons: {count}"
  "Rooms: {count}": "Rooms: {count}"
  "Click to tick, and again to cross out": "Click to tick, and again to cross out"
  "Draft accusation": "Draft accusation"
  "Two of these lines may prove to be one murder": "Two of these lines may prove to be one murder"
  "One line for each murder, in any order": "One line for each murder, in any order"
  "Back again": "Back again"
  "Given away": "Given away"
  "{scene} has not been shown yet": "{scene} has not been shown yet"
  "{scene}: “{phrase}”": "{scene}: “{phrase}”"
  "What did you see?": "What did you see?"
  "Murder {number} of your draft": "Murder {number} of your draft"

  # scenes/disguise/factsheet/form
  "If any part is wrong, you are out.": "If any part is wrong, you are out."
  "Fill in every murder, in any order.": "Fill in every murder, in any order."
  "Fill in every picture first": "Fill in every picture first"
  "Murder {number}: {part}": "Murder {number}: {part}"
  "Your factsheet has settled this one": "Your factsheet has settled this one"
  "Careful! Your factsheet crosses out: {name}": "Careful! Your factsheet crosses out: {name}"
  "Careful! This is ticked, but left out: {name}": "Careful! This is ticked, but left out: {name}"
  "Careful! That does not fit the numbers that the Inspector read out.": "Careful! That does not fit the numbers that the Inspector read out."

  # scenes/disguise/factsheet/giving
  "A card about a murderer, please!": "A card about a murderer, please!"
  "A card about a victim, please!": "A card about a victim, please!"
  "A card about a weapon, please!": "A card about a weapon, please!"
  "A card about a room, please!": "A card about a room, please!"
  "Which card will you give {name}?": "Which card will you give {name}?"
  "Pick the one that tells them least. Your factsheet will remember it.": "Pick the one that tells them least. Your factsheet will remember it."
  "This is the only one that fits. Your factsheet will remember it.": "This is the only one that fits. Your factsheet will remember it."
  "Hand it over": "Hand it over"
  "This one": "This one"

  # scenes/disguise/factsheet/grid
  "The Inspector has settled this one": "The Inspector has settled this one"
  "The Inspector has solved this murder": "The Inspector has solved this murder"

  # scenes/disguise/factsheet/hints
  "Nothing new follows without the tape.": "Nothing new follows without the tape."
  "No phrase from the scenes so far is waiting for a pin.": "No phrase from the scenes so far is waiting for a pin."
  "Trust your pins and mark what they prove. Then get another card.": "Trust your pins and mark what they prove. Then get another card."
  "Still to pin: “{phrase}”": "Still to pin: “{phrase}”"
  "{scene} would tell you most. Think back, or replay it.": "{scene} would tell you most. Think back, or replay it."
  "Which kind of hint?": "Which kind of hint?"
  "You have none of these left.": "You have none of these left."
  "It costs {points} points. You have 1 left.": "It costs {points} points. You have 1 left."
  "It costs {points} points. You have {count} left.": "It costs {points} points. You have {count} left."
  "You have 1 left. The table is told.": "You have 1 left. The table is told."
  "You have {count} left. The table is told.": "You have {count} left. The table is told."
  "You have 1 left, for your own go.": "You have 1 left, for your own go."
  "You have {count} left, for your own go.": "You have {count} left, for your own go."
  "From our cards alone": "From our cards alone"
  "Free.": "Free."
  "Free, and nobody is told.": "Free, and nobody is told."
  "Read the tape for us": "Read the tape for us"

  # scenes/disguise/factsheet/notes
  "killed": "killed"
  "had": "had"
  "in": "in"
  "with": "with"
  "not": "not"
  "Type here, or click the pictures": "Type here, or click the pictures"
  "Click a picture to write it down": "Click a picture to write it down"
  "This line is empty": "This line is empty"
  "Rub out a word": "Rub out a word"
  "Next line": "Next line"

  # scenes/disguise/factsheet/picker
  "Rub it out": "Rub it out"

  # scenes/disguise/factsheet/red_filter
  "You wrote": "You wrote"
  "The solution": "The solution"
  "Drag this filter down": "Drag this filter down"
  "Not quite!": "Not quite!"
  "Not quite. Keep the solution a secret!": "Not quite. Keep the solution a secret!"
  "Every murder is right!": "Every murder is right!"
  "Slide it for me": "Slide it for me"

  # scenes/disguise/factsheet/rivals
  "That disguise is on your own side": "That disguise is on your own side"
  "{name} has said": "{name} has said"
  "Nothing yet. Interrogate them!": "Nothing yet. Interrogate them!"
  "Those who would say yes are lit up": "Those who would say yes are lit up"

  # scenes/disguise/factsheet/scene
  "Facts": "Facts"
  "Who am I?": "Who am I?"
  "Who are they?": "Who are they?"
  "Tape notes": "Tape notes"
  "My notes": "My notes"
  "Back to the table": "Back to the table"
  "Accuse": "Accuse"
  "End turn": "End turn"

  # scenes/disguise/guide
  "Watch closely": "Watch closely"
  "Playing against par": "Playing against par"
  "On your turn, do one of these": "On your turn, do one of these"
  "Everyone is in disguise": "Everyone is in disguise"
  "Unmask a rival for a card": "Unmask a rival for a card"
  "Name the murderer, victim, weapon and room of each murder. The inspector solves the first.": "Name the murderer, victim, weapon and room of each murder. The inspector solves the first."
  "Name the murderer, victim, weapon and room of every murder.": "Name the murderer, victim, weapon and room of every murder."
  "Watch who does what on the tape. Your factsheet keeps notes of each scene.": "Watch who does what on the tape. Your factsheet keeps notes of each scene."
  "Watch who does what in the spotlight, and remember it. No murder is shown.": "Watch who does what in the spotlight, and remember it. No murder is shown."
  "Watch who does what on the tape, and remember it. No murder is shown.": "Watch who does what on the tape, and remember it. No murder is shown."
  "Every fact card is true, but it may say only “whoever wound the clock”.": "Every fact card is true, but it may say only “whoever wound the clock”."
  "Replay a scene for all to watch. It is free, so you still take your turn.": "Replay a scene for all to watch. It is free, so you still take your turn."
  "Replay a scene for all to watch.": "Replay a scene for all to watch."
  "Ask a rival for a card about a murderer, victim, weapon or room. They must give a new one.": "Ask a rival for a card about a murderer, victim, weapon or room. They must give a new one."
  "Ask a rival for a card about a murderer, victim, weapon or room. If they can, they must give one.": "Ask a rival for a card about a murderer, victim, weapon or room. If they can, they must give one."
  "Draw a fact card from the pile.": "Draw a fact card from the pile."
  "Take any card on offer, for a point. Its back shows its letters and its scenes.": "Take any card on offer, for a point. Its back shows its letters and its scenes."
  "Play the next scene whenever you like. That is free.": "Play the next scene whenever you like. That is free."
  "A replay costs a point, and a hint that reads the tape costs {points}.": "A replay costs a point, and a hint that reads the tape costs {points}."
  "Accuse whenever you are sure. You have one try.": "Accuse whenever you are sure. You have one try."
  "Par or better wins three stars. A little over wins two, and solving it at all wins one.": "Par or better wins three stars. A little over wins two, and solving it at all wins one."
  "A notebook set to Record allows two stars at most, and Deduce one.": "A notebook set to Record allows two stars at most, and Deduce one."
  "Answer truthfully for yourself. You may decline a question that fits only one suspect.": "Answer truthfully for yourself. You may decline a question that fits only one suspect."
  "The game answers truthfully, for all to hear. It declines a question that fits only one suspect.": "The game answers truthfully, for all to hear. It declines a question that fits only one suspect."
  "Between scenes everyone asks a rival a yes-or-no question. You may spend a turn on another.": "Between scenes everyone asks a rival a yes-or-no question. You may spend a turn on another."
  "Between scenes, or as your turn, ask a rival a yes-or-no question about who they are.": "Between scenes, or as your turn, ask a rival a yes-or-no question about who they are."
  "You are secretly one of the suspects. It has no bearing on the murders.": "You are secretly one of the suspects. It has no bearing on the murders."
  "Instead of asking a question, say who a rival secretly is.": "Instead of asking a question, say who a rival secretly is."
  "If you are right, you win their side's best card, and the mask stays off.": "If you are right, you win their side's best card, and the mask stays off."
  "If you are wrong, their side wins your best card.": "If you are wrong, their side wins your best card."
  "At the end of your turn you may write down every murder, and check it in secret.": "At the end of your turn you may write down every murder, and check it in secret."
  "If you are wrong you are out, but you still help when asked.": "If you are wrong you are out, but you still help when asked."
  "If you are right, unmask every rival to win. Slip, and each side left gets one last try.": "If you are right, unmask every rival to win. Slip, and each side left gets one last try."

  # scenes/disguise/paper
  "Who is who?": "Who is who?"
  "{name}: {value}": "{name}: {value}"

  # scenes/disguise/parlour/announcements
  "Solved! We took the scenic route, but we arrived. One star.": "Solved! We took the scenic route, but we arrived. One star."
  "Neatly done. Two stars, and the third is within reach.": "Neatly done. Two stars, and the third is within reach."
  "Three stars! I shall have to start locking my desk.": "Three stars! I shall have to start locking my desk."
  "So near, I dare say. Allow me to explain what really happened.": "So near, I dare say. Allow me to explain what really happened."
  "That wins the game! I could not have done it better myself.": "That wins the game! I could not have done it better myself."
  "Keep the solution a secret! To win, you must now unmask every rival.": "Keep the solution a secret! To win, you must now unmask every rival."
  "That was the last try. Allow me to explain what really happened.": "That was the last try. Allow me to explain what really happened."
  "You are out, I fear. You have seen the solution, so not a word!": "You are out, I fear. You have seen the solution, so not a word!"
  "You are out, but you still answer questions and hand over cards. Not a word of the solution!": "You are out, but you still answer questions and hand over cards. Not a word of the solution!"
  "{name} has every murder right": "{name} has every murder right"
  "{name} was wrong": "{name} was wrong"
  "Still in disguise": "Still in disguise"
  "Each side still in gets one try. Name every murder, unmask every rival, and steal the game!": "Each side still in gets one try. Name every murder, unmask every rival, and steal the game!"
  "The Final Suspense Round": "The Final Suspense Round"
  "If they all fail": "If they all fail"
  "{name} wins after all, for solving the murders first.": "{name} wins after all, for solving the murders first."

  # scenes/disguise/parlour/answering
  "{name} is asking aloud.": "{name} is asking aloud."
  "{name}, answer as your suspect. You may decline if the question fits only one of these.": "{name}, answer as your suspect. You may decline if the question fits only one of these."
  "{name}, this fits only one suspect, so you may decline. Or answer as your suspect.": "{name}, this fits only one suspect, so you may decline. Or answer as your suspect."
  "{name}, answer truthfully as your suspect. If you forget who that is, open your factsheet.": "{name}, answer truthfully as your suspect. If you forget who that is, open your factsheet."

  # scenes/disguise/parlour/briefing
  "Name the murderer, victim, weapon and room of every murder. For three stars, use no more than {par} cards and replays.": "Name the murderer, victim, weapon and room of every murder. For three stars, use no more than {par} cards and replays."
  "Watch the tape closely. I shall solve one murder. The first to name the others wins.": "Watch the tape closely. I shall solve one murder. The first to name the others wins."
  "To win, name the murderer, victim, weapon and room of every murder. Then say which suspect each of your rivals secretly is.": "To win, name the murderer, victim, weapon and room of every murder. Then say which suspect each of your rivals secretly is."
  "“Here is all that we know so far.”": "“Here is all that we know so far.”"
  "New to disguises? A one-minute lesson": "New to disguises? A one-minute lesson"

  # scenes/disguise/parlour/interrogation
  "{name} interrogates": "{name} interrogates"
  "Looks": "Looks"
  "Make one up": "Make one up"
  "Pick a question first": "Pick a question first"
  "Ask!": "Ask!"
  "Ask whom?": "Ask whom?"
  "You have just tried that one": "You have just tried that one"
  "These would say yes:": "These would say yes:"
  "Ask about their secret identity. A good question fits about half.": "Ask about their secret identity. A good question fits about half."
  "The computer cannot hear you. Pick a question from the other tabs, or ask a person.": "The computer cannot hear you. Pick a question from the other tabs, or ask a person."
  "Put any yes-or-no question to {name} out loud.": "Put any yes-or-no question to {name} out loud."
  "Type it for the record, if you like": "Type it for the record, if you like"

  # scenes/disguise/parlour/lesson
  "Our turn!": "Our turn!"
  "Say that again": "Say that again"
  "Skip": "Skip"

  # scenes/disguise/parlour/menus
  "Ask whom for which card?": "Ask whom for which card?"
  "If they hold such a card, and you have not had it before, they must hand one over.": "If they hold such a card, and you have not had it before, they must hand one over."
  "If they hold such a card, they must hand one over. It may be one that you have had before.": "If they hold such a card, they must hand one over. It may be one that you have had before."
  "They have none": "They have none"
  "{letter}: {part}": "{letter}: {part}"
  "Give up your one try?": "Give up your one try?"
  "If you give up, {name} cannot win. You have nothing to lose by guessing.": "If you give up, {name} cannot win. You have nothing to lose by guessing."
  "Give up": "Give up"
  "Replay which scene?": "Replay which scene?"
  "Everyone watches. It costs you nothing.": "Everyone watches. It costs you nothing."
  "Everyone watches. It uses up your move.": "Everyone watches. It uses up your move."
  "It costs a point.": "It costs a point."

  # scenes/disguise/parlour/opening
  "Watch again": "Watch again"

  # scenes/disguise/parlour/practice
  "Each of you is secretly one of these ten, and for one minute so am I. Find out which! Ask me a question. A good one fits about half.": "Each of you is secretly one of these ten, and for one minute so am I. Find out which! Ask me a question. A good one fits about half."
  "Ruled out": "Ruled out"
  "To the case!": "To the case!"
  "Unmasked!": "Unmasked!"
  "Ask the Inspector": "Ask the Inspector"
  "Unmask him!": "Unmask him!"
  "Are you {suspect}?": "Are you {suspect}?"
  "My answer is yes.": "My answer is yes."
  "My answer is no.": "My answer is no."
  "That leaves only one suspect. Click the dossier to unmask me!": "That leaves only one suspect. Click the dossier to unmask me!"
  "Answers must be true, and your rivals hear them too. That rules some out. Ask again!": "Answers must be true, and your rivals hear them too. That rules some out. Ask again!"
  "Nearly there! In a game you could also ask what my suspect did on the tape.": "Nearly there! In a game you could also ask what my suspect did on the tape."
  "That fits only one suspect, so I may decline to answer, and I do! You may ask another.": "That fits only one suspect, so I may decline to answer, and I do! You may ask another."
  "Wrong! In a game that would cost you a card. Be sure before you unmask anyone.": "Wrong! In a game that would cost you a card. Be sure before you unmask anyone."
  "Wrong! In a game that would put you out. Be sure before you unmask anyone.": "Wrong! In a game that would put you out. Be sure before you unmask anyone."
  "Caught! Unmask a rival instead of asking a question, and you win a card. If you are wrong, they do. After naming the murders, unmask whoever is left.": "Caught! Unmask a rival instead of asking a question, and you win a card. If you are wrong, they do. After naming the murders, unmask whoever is left."
  "Caught! In a game, save that until you have named every murder. Then unmask all your rivals to win. One slip, and you are out.": "Caught! In a game, save that until you have named every murder. Then unmask all your rivals to win. One slip, and you are out."

  # scenes/disguise/parlour/prompts
  "Your turn! More facts are what you need, so draw a card. The pile is on the table.": "Your turn! More facts are what you need, so draw a card. The pile is on the table."
  "Rivals hold facts too. Try asking one for a card about a murderer, victim, weapon or room.": "Rivals hold facts too. Try asking one for a card about a murderer, victim, weapon or room."
  "Forgotten who did what? Replay the tape. Then pin the loose ends in your factsheet.": "Forgotten who did what? Replay the tape. Then pin the loose ends in your factsheet."
  "Build the two murders in your draft. When every picture is certain, accuse at the end of your turn.": "Build the two murders in your draft. When every picture is certain, accuse at the end of your turn."
  "Any side may click its own seat to open its factsheet, at any time.": "Any side may click its own seat to open its factsheet, at any time."
  "A card that you ask for leaves your rival's hand, but they still remember it.": "A card that you ask for leaves your rival's hand, but they still remember it."
  "Click the television to see how many murders there were.": "Click the television to see how many murders there were."
  "Stuck? Your factsheet has a hint for you.": "Stuck? Your factsheet has a hint for you."
  "Solving the murders is half of it. You must also know who your rivals are.": "Solving the murders is half of it. You must also know who your rivals are."
  "Click the notice board to read every answer so far.": "Click the notice board to read every answer so far."
  "Against par": "Against par"
  "Final Suspense Round": "Final Suspense Round"
  "Round {number}: interrogations": "Round {number}: interrogations"
  "Round {number}": "Round {number}"
  "The tape": "The tape"
  "Everyone watches": "Everyone watches"
  "{name} asks": "{name} asks"
  "Welcome back! Take your seats again. The scroll button tells the story so far.": "Welcome back! Take your seats again. The scroll button tells the story so far."
  "The Inspector's lesson": "The Inspector's lesson"
  "Allow me to show you how it is done.": "Allow me to show you how it is done."
  "Gather round": "Gather round"
  "Watch who does what, with which thing, and what stands in each room.": "Watch who does what, with which thing, and what stands in each room."
  "{name}, your answer?": "{name}, your answer?"
  "{asker} wants a card marked {letter}.": "{asker} wants a card marked {letter}."
  "{name}, hand one over": "{name}, hand one over"
  "Ask again, or pass": "Ask again, or pass"
  "Not sure? Then you may try another question, or another rival.": "Not sure? Then you may try another question, or another rival."
  "No answer! Try a question that fits more suspects.": "No answer! Try a question that fits more suspects."
  "Ask a rival a yes-or-no question. Or, if you know who one is, unmask them to win a card.": "Ask a rival a yes-or-no question. Or, if you know who one is, unmask them to win a card."
  "{name}, ask or unmask": "{name}, ask or unmask"
  "Everyone is secretly a suspect. Ask a rival one yes-or-no question to find out which.": "Everyone is secretly a suspect. Ask a rival one yes-or-no question to find out which."
  "{name}, ask a question": "{name}, ask a question"
  "{name} has no card marked {letter} for you.": "{name} has no card marked {letter} for you."
  "Ask again, or give up": "Ask again, or give up"
  "One try! Name every murder and unmask every rival, and you steal the game.": "One try! Name every murder and unmask every rival, and you steal the game."
  "Now or never": "Now or never"
  "Solved it?": "Solved it?"
  "Accuse only if you are sure of every murder. If not, end your turn.": "Accuse only if you are sure of every murder. If not, end your turn."
  "Unmask your rivals": "Unmask your rivals"
  "The murders are right! Now, who is everyone? One at a time.": "The murders are right! Now, who is everyone? One at a time."
  "Make one move": "Make one move"
  "The pile is empty. Every fact that you lack is in a rival's hand, so ask for it.": "The pile is empty. Every fact that you lack is in a rival's hand, so ask for it."
  "That was the last scene. From now on, a question costs you your move.": "That was the last scene. From now on, a question costs you your move."

  # scenes/disguise/parlour/room
  "Meet the suspects": "Meet the suspects"
  "Hear the case read out again": "Hear the case read out again"
  "{scene}: watched": "{scene}: watched"
  "{scene}: still to come": "{scene}: still to come"
  "Every answer so far": "Every answer so far"
  "The record": "The record"
  "Answers are pinned up here.": "Answers are pinned up here."
  "Draw on your turn": "Draw on your turn"
  "The pile is empty": "The pile is empty"
  "{count} left": "{count} left"

  # scenes/disguise/parlour/scene
  "{names}: {why}": "{names}: {why}"
  "A word from the Inspector": "A word from the Inspector"
  "Ask for a card": "Ask for a card"
  "Pass": "Pass"
  "Hear the lesson": "Hear the lesson"
  "Play the tape": "Play the tape"
  "Draw a card": "Draw a card"
  "Free replay": "Free replay"
  "Replay a scene": "Replay a scene"
  "Nobody has any": "Nobody has any"
  "Choose a card": "Choose a card"
  "Give up our try": "Give up our try"
  "Unmask a rival": "Unmask a rival"
  "Interrogate": "Interrogate"
  "Every rival has been unmasked": "Every rival has been unmasked"
  "Open the factsheet of {name}": "Open the factsheet of {name}"
  "Factsheet": "Factsheet"

  # scenes/disguise/parlour/solo
  "You hold every card. The answer is in your factsheet, and on the tape.": "You hold every card. The answer is in your factsheet, and on the tape."
  "Each card or replay costs a point, and par is {par}. A card's back says what it speaks of.": "Each card or replay costs a point, and par is {par}. A card's back says what it speaks of."
  "New scenes are free. Take a card before its scene, and you will know what to watch for.": "New scenes are free. Take a card before its scene, and you will know what to watch for."
  "That is the whole tape. Take a card that speaks of what you still lack.": "That is the whole tape. Take a card that speaks of what you still lack."
  "That is par exactly. Are you sure enough to accuse?": "That is par exactly. Are you sure enough to accuse?"
  "Never mind par. A case solved slowly is still solved.": "Never mind par. A case solved slowly is still solved."
  "Take a card, or watch": "Take a card, or watch"
  "Take a card, or accuse": "Take a card, or accuse"
  "Play scene {number}": "Play scene {number}"
  "Work it out": "Work it out"
  "Watch the tape first": "Watch the tape first"
  "Scenes {numbers}": "Scenes {numbers}"
  "No tape needed": "No tape needed"
  "Your notebook's help costs stars": "Your notebook's help costs stars"
  "A star for solving it": "A star for solving it"
  "Yours if you solve it in {points}": "Yours if you solve it in {points}"
  "Choose one of the cards laid out": "Choose one of the cards laid out"

  # scenes/disguise/parlour/unmasking
  "Who is behind the mask?": "Who is behind the mask?"
  "“{name}, you are {suspect}!”": "“{name}, you are {suspect}!”"
  "One slip puts you out. Go back if you need your factsheet.": "One slip puts you out. Go back if you need your factsheet."
  "Right wins you their best card. Wrong gives them yours.": "Right wins you their best card. Wrong gives them yours."
  "Pick a suspect first": "Pick a suspect first"
  "Unmask!": "Unmask!"
  "Nothing at all. You will have to work it out from the others.": "Nothing at all. You will have to work it out from the others."
  "That is {name}": "That is {name}"
  "That guess has been tried, and was wrong": "That guess has been tried, and was wrong"
  "Unmasked! {name} wins a card.": "Unmasked! {name} wins a card."
  "Wrong! {name} wins a card.": "Wrong! {name} wins a card."
  "Wrong!": "Wrong!"
  "Wrong! {name} is out.": "Wrong! {name} is out."

  # scenes/disguise/parts/case_row
  "Murders": "Murders"
  "Murderers": "Murderers"
  "Murderers also killed": "Murderers also killed"
  "Different rooms": "Different rooms"
  "Different weapons": "Different weapons"
  "Innocent survivors": "Innocent survivors"

  # scenes/disguise/parts/dossiers
  "Learn their faces: the tape and the cards go by them.": "Learn their faces: the tape and the cards go by them."

  # scenes/disguise/parts/fact_card
  "Who?": "Who?"
  "What?": "What?"
  "Where?": "Where?"
  "{question} ({scene})": "{question} ({scene})"

  # scenes/disguise/parts/pictures
  "Murderer": "Murderer"
  "Victim": "Victim"
  "Weapon": "Weapon"
  "Room": "Room"
  "Scene {number}": "Scene {number}"
  "Introduction": "Introduction"

  # scenes/disguise/parts/record
  "Yes": "Yes"
  "No": "No"
  "Not sure": "Not sure"
  "Won't say": "Won't say"
  "{scene}: {question}": "{scene}: {question}"
  "A spoken question": "A spoken question"
  "The record of answers": "The record of answers"
  "Nobody has been interrogated yet.": "Nobody has been interrogated yet."
  "{asker} asks {asked}": "{asker} asks {asked}"
  "A question that fits only one suspect need not be answered.": "A question that fits only one suspect need not be answered."

  # scenes/disguise/parts/seats
  "The computer keeps its factsheet to itself": "The computer keeps its factsheet to itself"
  "first": "first"
  "next": "next"

  # scenes/disguise/parts/sides
  "{count} more": "{count} more"

  # scenes/disguise/parts/stars
  "Cards taken": "Cards taken"
  "Replays": "Replays"
  "Tape hints": "Tape hints"
  "Par {par}": "Par {par}"
  "You: {points}": "You: {points}"

  # scenes/disguise/secrets
  "Find out who you are.": "Find out who you are."
  "Check your accusation with the red filter.": "Check your accusation with the red filter."
  "It is time to write your accusation.": "It is time to write your accusation."
  "Choose a card for {name}.": "Choose a card for {name}."
  "You have something new to read.": "You have something new to read."
  "It is time to read your factsheet.": "It is time to read your factsheet."

  # scenes/disguise/setup/casebook
  "New to the game? One short scene, no disguises, and the Inspector shows you how.": "New to the game? One short scene, no disguises, and the Inspector shows you how."
  "Five scenes, and everyone in disguise. The mystery is new each time you play.": "Five scenes, and everyone in disguise. The mystery is new each time you play."

  # scenes/disguise/setup/guest_list
  "Team {animal}": "Team {animal}"

  # scenes/disguise/setup/guests
  "Who is playing {case}?": "Who is playing {case}?"
  "You need no rival to play against par. For a computer side, pick other rules.": "You need no rival to play against par. For a computer side, pick other rules."
  "How to play": "How to play"
  "Start": "Start"
  "How many people?": "How many people?"
  "How many sides?": "How many sides?"
  "There are not enough people": "There are not enough people"
  "That leaves no seat for a rival": "That leaves no seat for a rival"
  "We suggest 1 team": "We suggest 1 team"
  "We suggest {count} teams": "We suggest {count} teams"
  "Fewer sides make teams": "Fewer sides make teams"
  "Names are optional: Enter goes on to the next. Click an animal to change team.": "Names are optional: Enter goes on to the next. Click an animal to change team."
  "Join the next team": "Join the next team"
  "Every side needs someone on it": "Every side needs someone on it"
  "Computer sides": "Computer sides"
  "You need someone to play against": "You need someone to play against"
  "There is none to remove": "There is none to remove"
  "Add a computer side": "Add a computer side"
  "The table is full": "The table is full"

  # scenes/disguise/setup/lone_casebook
  "{name}: {won} of {most}": "{name}: {won} of {most}"
  "New to the game? One short scene, and the Inspector shows you how.": "New to the game? One short scene, and the Inspector shows you how."
  "Five scenes, and no rival but par. The mystery is new each time you play.": "Five scenes, and no rival but par. The mystery is new each time you play."

  # scenes/disguise/setup/shelves
  "Easy": "Easy"
  "Medium": "Medium"
  "Hard": "Hard"
  "Pick a case": "Pick a case"
  "Take this case": "Take this case"
  "Solved": "Solved"
  "Start here": "Start here"
  "Tutorial": "Tutorial"

  # scenes/disguise/tape/player
  "Back ten seconds": "Back ten seconds"
  "To see a scene again, spend a turn on a replay": "To see a scene again, spend a turn on a replay"
  "Skip this scene": "Skip this scene"
  "Describe": "Describe"
  "Menu": "Menu"
  "Skip the rest of this scene?": "Skip the rest of this scene?"
  "The cards may ask about things that you have not seen yet.": "The cards may ask about things that you have not seen yet."
  "Keep watching": "Keep watching"
  "Skip it": "Skip it"

  # scenes/disguise/tape/projector
  "The case": "The case"

  # scenes/disguise/tape/subtitles
  "{name}, with an accent": "{name}, with an accent"

  # scenes/front/narrator
  "Who is playing? Click an animal to choose yours. Then click the big yellow button to start.": "Who is playing? Click an animal to choose yours. Then click the big yellow button to start."
  "Next": "Next"
  "Open the curtain": "Open the curtain"
  "Hold to look": "Hold to look"
  "Settings": "Settings"
  "Quit": "Quit"
  "Add a player": "Add a player"
  "Remove this player": "Remove this player"
  "Change picture": "Change picture"
  "Person": "Person"
  "Computer": "Computer"
  "Pick for us": "Pick for us"
  "Saved games": "Saved games"

  # scenes/front/results
  "Roll of honour": "Roll of honour"
  "Not played yet": "Not played yet"
  "Finish a game, and your name will be here.": "Finish a game, and your name will be here."

  # scenes/front/safety_net
  "Sorry, something went wrong": "Sorry, something went wrong"
  "If you report this, please send the file below. It holds no secrets.": "If you report this, please send the file below. It holds no secrets."
  "It was nothing you did, and your saved games are safe.": "It was nothing you did, and your saved games are safe."
  "This game keeps stopping at the same place. Its save is kept, for a later version to open.": "This game keeps stopping at the same place. Its save is kept, for a later version to open."
  "It was nothing you did. Your game is safe, and can carry on from the last move.": "It was nothing you did. Your game is safe, and can carry on from the last move."

  # scenes/front/saved_games
  "A saved game": "A saved game"
  "There are no games waiting.": "There are no games waiting."
  "Bring that game back": "Bring that game back"
  "Details": "Details"
  "Continue": "Continue"
  "Takes it off this list. Its file is kept, in saves/put-away.": "Takes it off this list. Its file is kept, in saves/put-away."
  "Put away": "Put away"
  "That game cannot be moved": "That game cannot be moved"
  "A newer Footprint Manor saved this game. Update to open it. Its file is kept as it is.": "A newer Footprint Manor saved this game. Update to open it. Its file is kept as it is."
  "This save is damaged, and has no good copy to fall back on. Its file is kept as it is.": "This save is damaged, and has no good copy to fall back on. Its file is kept as it is."
  "Today, {time}": "Today, {time}"
  "Yesterday, {time}": "Yesterday, {time}"
  "{date}, {time}": "{date}, {time}"

  # scenes/front/setbacks
  "line {number}": "line {number}"
  "it is damaged, so the game goes on from its backup.": "it is damaged, so the game goes on from its backup."
  "it is damaged, so the game starts this file afresh.": "it is damaged, so the game starts this file afresh."
  "the old file is kept beside it, as {kept}. To use that again, mend it and rename it {name}.": "the old file is kept beside it, as {kept}. To use that again, mend it and rename it {name}."
  "it is left as it is, and nothing is saved over it ({detail}). Close any program that has it open, or check its permissions, then start the game again.": "it is left as it is, and nothing is saved over it ({detail}). Close any program that has it open, or check its permissions, then start the game again."
  "Part of a file was set aside": "Part of a file was set aside"
  "A file cannot be read": "A file cannot be read"
  "You can play on, but the game may not be there next time. Close any program that has the file open, or allow writing there.": "You can play on, but the game may not be there next time. Close any program that has the file open, or allow writing there."
  "You can play on, but the game may not be there next time. Free some space, or allow writing there.": "You can play on, but the game may not be there next time. Free some space, or allow writing there."
  "The game cannot be saved": "The game cannot be saved"
  "{key} cannot be {value}, so that is set aside. The rest is kept.": "{key} cannot be {value}, so that is set aside. The rest is kept."

  # scenes/front/settings
  "Start the tips again": "Start the tips again"
  "Every tip is still to come": "Every tip is still to come"
  "Voice": "Voice"
  "Effects": "Effects"
  "Music": "Music"
  "Off": "Off"
  "Text size": "Text size"
  "Window": "Window"
  "Full screen": "Full screen"
  "Screen": "Screen"
  "Full": "Full"
  "Pieces hop and cards fly.": "Pieces hop and cards fly."
  "Reduced": "Reduced"
  "Things go straight to their places.": "Things go straight to their places."
  "Motion": "Motion"
  "Slow": "Slow"
  "Normal": "Normal"
  "Fast": "Fast"
  "Instant": "Instant"
  "Animation": "Animation"
  "Click": "Click"
  "Click to open a secret, and again to close it.": "Click to open a secret, and again to close it."
  "Hold": "Hold"
  "A secret shows only while you hold the button down.": "A secret shows only while you hold the button down."
  "To peek at a secret": "To peek at a secret"
  "On": "On"
  "First-game tips": "First-game tips"
  "This translation has faults": "This translation has faults"
  "Change the language": "Change the language"
  "Some of this translation stays in English": "Some of this translation stays in English"

  # scenes/front/title
  "Results": "Results"
  "Continue {game}": "Continue {game}"
  "Pick a mystery": "Pick a mystery"

  # scenes/manor/accusing
  "Everyone will hear it. If it is wrong, you retire.": "Everyone will hear it. If it is wrong, you retire."
  "Careful! That has been tried, and was wrong.": "Careful! That has been tried, and was wrong."

  # scenes/manor/board
  "Roll": "Roll"
  "Suggest here": "Suggest here"
  "To the {room}": "To the {room}"
  "Into the {room}": "Into the {room}"
  "Suggest": "Suggest"
  "You may accuse at any point in your own turn": "You may accuse at any point in your own turn"
  "Who killed Mr. Boddy, with what, and where?": "Who killed Mr. Boddy, with what, and where?"
  "Retired": "Retired"
  "1 card": "1 card"
  "{count} cards": "{count} cards"

  # scenes/manor/ending
  "{name} accuses {answer}.": "{name} accuses {answer}."
  "Wrong! {name} takes no more turns, but still shows cards.": "Wrong! {name} takes no more turns, but still shows cards."
  "The envelope is opened…": "The envelope is opened…"
  "{name} is right! It was {answer}.": "{name} is right! It was {answer}."
  "{name} is the last detective left. It was {answer}.": "{name} is the last detective left. It was {answer}."
  "But why?": "But why?"
  "All right, I did it!": "All right, I did it!"
  "The constable leads {name} away, and the storm blows over.": "The constable leads {name} away, and the storm blows over."

  # scenes/manor/finale
  "The last detective left!": "The last detective left!"

  # scenes/manor/form
  "{name}, who did it in {room}?": "{name}, who did it in {room}?"
  "{name}, what do you suggest?": "{name}, what do you suggest?"
  "Not now": "Not now"
  "Choose with my notebook": "Choose with my notebook"

  # scenes/manor/grid
  "{name} holds 1 card": "{name} holds 1 card"
  "{name} holds {count} cards": "{name} holds {count} cards"
  "Set aside: face up, or in a corner room": "Set aside: face up, or in a corner room"
  "The envelope": "The envelope"
  "{percent}%": "{percent}%"

  # scenes/manor/guide
  "Who killed Mr. Boddy?": "Who killed Mr. Boddy?"
  "Get to a room": "Get to a room"
  "Ask the table": "Ask the table"
  "The rest are dealt out. No card that you see is the answer.": "The rest are dealt out. No card that you see is the answer."
  "The rest are dealt out, and any left over lie face up. No card that you see is the answer.": "The rest are dealt out, and any left over lie face up. No card that you see is the answer."
  "Who did it, with what, and in which room?": "Who did it, with what, and in which room?"
  "The three cards that tell are sealed in the envelope.": "The three cards that tell are sealed in the envelope."
  "Roll the die, and move that many squares. Entering a room ends your move.": "Roll the die, and move that many squares. Entering a room ends your move."
  "Roll both dice, and move that many squares. Entering a room ends your move.": "Roll both dice, and move that many squares. Entering a room ends your move."
  "From a room with a secret passage, you may take it instead of rolling.": "From a room with a secret passage, you may take it instead of rolling."
  "With two players, a card lies in each corner room. Go in to look at it.": "With two players, a card lies in each corner room. Go in to look at it."
  "Suggest a suspect and a weapon in your room. Both are brought there.": "Suggest a suspect and a weapon in your room. Both are brought there."
  "Leave a room before you suggest in it again. If you were brought there, you may stay.": "Leave a room before you suggest in it again. If you were brought there, you may stay."
  "Suggest any suspect, weapon and room.": "Suggest any suspect, weapon and room."
  "You may name your own cards, to narrow the question or to bluff.": "You may name your own cards, to narrow the question or to bluff."
  "From your left, players with none of the three pass. The first who has any shows you one.": "From your left, players with none of the three pass. The first who has any shows you one."
  "Players with none of the three pass. The game shows you one from the first who has any.": "Players with none of the three pass. The game shows you one from the first who has any."
  "A number in your notebook means that a player showed one of three cards.": "A number in your notebook means that a player showed one of three cards."
  "Rule out two of the three, and you know which it was.": "Rule out two of the three, and you know which it was."
  "Accuse once, on your own turn. Right wins. Wrong, and you retire.": "Accuse once, on your own turn. Right wins. Wrong, and you retire."

  # scenes/manor/looks
  "With what?": "With what?"

  # scenes/manor/mansion
  "Shut. The envelope is inside.": "Shut. The envelope is inside."
  "A card lies here, face down. Whoever enters may look.": "A card lies here, face down. Whoever enters may look."
  "Lying here: {weapons}": "Lying here: {weapons}"
  "Come in to make a suggestion.": "Come in to make a suggestion."

  # scenes/manor/notebook
  "Why?": "Why?"
  "Every suggestion will be written here.": "Every suggestion will be written here."
  "Show all": "Show all"
  "Click an empty box to pencil it.": "Click an empty box to pencil it."
  "Click a known mark to see why.": "Click a known mark to see why."
  "One of three was shown, in entry 3.": "One of three was shown, in entry 3."
  "The odds come with the help level Deduce. Choose it in the pause menu.": "The odds come with the help level Deduce. Choose it in the pause menu."
  "Hide odds": "Hide odds"
  "Odds": "Odds"

  # scenes/manor/opening
  "Midnight. The bridge is down, the lights are flickering, and nobody can leave the manor.": "Midnight. The bridge is down, the lights are flickering, and nobody can leave the manor."
  "Mr. Boddy has been found at the foot of the cellar stairs. He did not fall, and he was moved.": "Mr. Boddy has been found at the foot of the cellar stairs. He did not fall, and he was moved."
  "Who did it, with what, and where? The answer is in this envelope. Find it first!": "Who did it, with what, and where? The answer is in this envelope. Find it first!"
  "Begin": "Begin"

  # scenes/manor/paper
  "Suspects": "Suspects"
  "Weapons": "Weapons"
  "Rooms": "Rooms"
  "Envelope": "Envelope"
  "Suspect": "Suspect"
  "Asked by": "Asked by"
  "Shown by": "Shown by"
  "Suggestions": "Suggestions"
  "I accuse": "I accuse"
  "Who, with what, and where?": "Who, with what, and where?"
  "Tick who has a card, and cross who has not. Where it is one of three, write the line's number.": "Tick who has a card, and cross who has not. Where it is one of three, write the line's number."

  # scenes/manor/phone
  "Notebook": "Notebook"
  "Record": "Record"
  "In the envelope. Tell nobody!": "In the envelope. Tell nobody!"
  "Your cards": "Your cards"
  "You find this card": "You find this card"
  "{name} shows you this": "{name} shows you this"
  "So it is not in the envelope.": "So it is not in the envelope."

  # scenes/manor/phone_moves
  "In {room}": "In {room}"
  "Go into": "Go into"
  "Head towards": "Head towards"
  "To stop on a square of your choice, click it on the table.": "To stop on a square of your choice, click it on the table."
  "Seen before": "Seen before"
  "New to them": "New to them"
  "Show {name} a card": "Show {name} a card"
  "Tap the card that you will show.": "Tap the card that you will show."
  "Yours": "Yours"
  "Ringed": "Ringed"

  # scenes/manor/phone_notebook
  "Has it": "Has it"
  "Maybe": "Maybe"
  "Tap an empty box to pencil it.": "Tap an empty box to pencil it."
  "Tap a known mark to see why.": "Tap a known mark to see why."
  "A number means that one of the three cards in that entry was shown.": "A number means that one of the three cards in that entry was shown."
  "Tap an entry to light it in the notebook.": "Tap an entry to light it in the notebook."
  "Empty": "Empty"
  "Perhaps shown in entry {numbers}": "Perhaps shown in entry {numbers}"

  # scenes/manor/prompts
  "You were brought here": "You were brought here"
  "Suggest where you stand, or move on.": "Suggest where you stand, or move on."
  "Or take the secret passage.": "Or take the secret passage."
  "Head for a room to ask about.": "Head for a room to ask about."
  "Roll to move": "Roll to move"
  "Move 1 square": "Move 1 square"
  "Move {count} squares": "Move {count} squares"
  "Pick a room or a lit square.": "Pick a room or a lit square."
  "Make a suggestion": "Make a suggestion"
  "You may name cards that you hold.": "You may name cards that you hold."
  "Over to {name}": "Over to {name}"
  "Choose a card to show.": "Choose a card to show."
  "Nobody has them!": "Nobody has them!"
  "Unless you do, they may be the answer.": "Unless you do, they may be the answer."
  "Ready to accuse?": "Ready to accuse?"
  "If you are wrong, you retire.": "If you are wrong, you retire."

  # scenes/manor/question
  "{name} suggests…": "{name} suggests…"
  "I have one!": "I have one!"

  # scenes/manor/record
  "{name} wrongly accused {answer}.": "{name} wrongly accused {answer}."
  "{name} suggested {answer}.": "{name} suggested {answer}."
  "Nobody could show a card.": "Nobody could show a card."
  "{names} passed.": "{names} passed."
  "{names} all passed.": "{names} all passed."
  "a card": "a card"
  "{name} showed {card}.": "{name} showed {card}."
  "Nobody": "Nobody"

  # scenes/manor/review
  "In the envelope": "In the envelope"
  "The deduction that they missed": "The deduction that they missed"
  "Missed": "Missed"
  "Missed nothing": "Missed nothing"
  "What {name} missed": "What {name} missed"
  "After turn {turn}, they could have reasoned:": "After turn {turn}, they could have reasoned:"
  "Back to the house": "Back to the house"

  # scenes/manor/scoreboard
  "The detectives": "The detectives"
  "Face up": "Face up"

  # scenes/manor/screens
  "Who goes first?": "Who goes first?"

  # scenes/manor/secrets
  "It is time to choose what to show.": "It is time to choose what to show."
  "It is time to see your cards.": "It is time to see your cards."
  "It is time to look at the card in this room.": "It is time to look at the card in this room."
  "It is time to see the card that you are shown.": "It is time to see the card that you are shown."
  "It is time to look in the envelope.": "It is time to look in the envelope."
  "It is time to choose a suggestion.": "It is time to choose a suggestion."

  # scenes/manor/tasks
  "Click the card that you will show.": "Click the card that you will show."
  "I suggest…": "I suggest…"
  "Click the cards' names in your notebook.": "Click the cards' names in your notebook."
  "Pick one card of each kind first": "Pick one card of each kind first"

  # scenes/manor/tips
  "You can only ask about the room that you are in. Roll to set off!": "You can only ask about the room that you are in. Roll to set off!"
  "Click any room, and you walk towards it.": "Click any room, and you walk towards it."
  "A suggestion brought you here, so you may ask without moving.": "A suggestion brought you here, so you may ask without moving."
  "A secret passage! Click it instead of rolling.": "A secret passage! Click it instead of rolling."
  "Here is who asked about what. A cross marks a pass, and a tick who showed.": "Here is who asked about what. A cross marks a pass, and a tick who showed."
  "Your notebook writes down what you see. The deducing is up to you.": "Your notebook writes down what you see. The deducing is up to you."
  "Accuse only when you are sure. You get one try!": "Accuse only when you are sure. You get one try!"

  # scenes/paper/page
  "Detective": "Detective"
  "Choose Print in your browser's menu. Each player gets one page, on A4 or Letter paper.": "Choose Print in your browser's menu. Each player gets one page, on A4 or Letter paper."

  # scenes/paper/printing
  "A page for each player, to mark with a pencil": "A page for each player, to mark with a pencil"
  "Print sheets": "Print sheets"
  "The sheets cannot be made": "The sheets cannot be made"
  "Print them from your browser. If none has opened, open this file yourself:": "Print them from your browser. If none has opened, open this file yourself:"
  "Your sheets are ready": "Your sheets are ready"

  # scenes/phones/advice
  "Each phone holds one player's cards and notebook, so nobody has to shut their eyes.": "Each phone holds one player's cards and notebook, so nobody has to shut their eyes."
  "Phones need the same Wi-Fi as this computer. There is no app, and no internet.": "Phones need the same Wi-Fi as this computer. There is no app, and no internet."
  "Your computer may now ask about its firewall. Choose Allow, or no phone will get through.": "Your computer may now ask about its firewall. Choose Allow, or no phone will get through."
  "What is sent is not encrypted, so use a network that you trust.": "What is sent is not encrypted, so use a network that you trust."
  "Put the phone on the same Wi-Fi as this computer, and turn off any VPN on both.": "Put the phone on the same Wi-Fi as this computer, and turn off any VPN on both."
  "Guest and hotel Wi-Fi keep devices apart. Use the main network, or a hotspot.": "Guest and hotel Wi-Fi keep devices apart. Use the main network, or a hotspot."
  "If the firewall was told no, allow Footprint Manor or Python in the computer's firewall settings.": "If the firewall was told no, allow Footprint Manor or Python in the computer's firewall settings."
  "Anyone without a phone can still play, behind the curtain.": "Anyone without a phone can still play, behind the curtain."

  # scenes/phones/knock
  "Is this {name}?": "Is this {name}?"
  "Phone {number} asks for this seat.": "Phone {number} asks for this seat."
  "Another phone has it now, and would be put out.": "Another phone has it now, and would be put out."
  "It will see this seat's secrets, so check that it shows the same number.": "It will see this seat's secrets, so check that it shows the same number."
  "Let them in": "Let them in"

  # scenes/phones/lobby
  "Scan the code to join": "Scan the code to join"
  "Keep your secrets on your phone": "Keep your secrets on your phone"
  "Turn phones on": "Turn phones on"
  "Phones cannot be used": "Phones cannot be used"
  "Or type this into the phone's browser": "Or type this into the phone's browser"
  "Uses the curtain": "Uses the curtain"
  "On phone {number}": "On phone {number}"
  "Phone {number} is asleep": "Phone {number} is asleep"
  "Puts this phone out. It can ask to join again.": "Puts this phone out. It can ask to join again."
  "Back to the curtain": "Back to the curtain"
  "This computer has only one address": "This computer has only one address"
  "Try another address": "Try another address"
  "Who has joined?": "Who has joined?"
  "Cannot join?": "Cannot join?"
  "Turn phones off": "Turn phones off"

  # scenes/phones/signs
  "Phones": "Phones"
  "Use phones": "Use phones"
  "Keep your secrets on a phone, so that nobody shuts their eyes": "Keep your secrets on a phone, so that nobody shuts their eyes"
  "This game is played without phones": "This game is played without phones"
  "To use the curtain instead, pause and choose Phones.": "To use the curtain instead, pause and choose Phones."
  "That is a secret": "That is a secret"
  "It is on {name}'s phone.": "It is on {name}'s phone."
  "Waiting for {name}'s phone": "Waiting for {name}'s phone"
  "{name}'s phone is asleep": "{name}'s phone is asleep"
  "Click to go back to the curtain": "Click to go back to the curtain"

  # scenes/pie/board
  "Race to the {room}!": "Race to the {room}!"
  "Your next card must come from another room.": "Your next card must come from another room."
  "The last cards are here. Step out, and come back.": "The last cards are here. Step out, and come back."
  "Head for a room with cards.": "Head for a room with cards."
  "If wrong, you retire. A draw may force a clue out.": "If wrong, you retire. A draw may force a clue out."
  "Draw a card?": "Draw a card?"
  "It may be a clue. It may be a pie.": "It may be a clue. It may be a pie."
  "What will you give up, {name}?": "What will you give up, {name}?"
  "Who hit Mr. Boddy, with which pie, and where?": "Who hit Mr. Boddy, with which pie, and where?"
  "Draw": "Draw"

  # scenes/pie/booth
  "Right on the nose!": "Right on the nose!"
  "One in the eye!": "One in the eye!"
  "Open wide!": "Open wide!"
  "A new hat!": "A new hat!"
  "Down the collar!": "Down the collar!"
  "An earful!": "An earful!"
  "What a cheek!": "What a cheek!"
  "First hit!": "First hit!"
  "{count} hits!": "{count} hits!"

  # scenes/pie/finale
  "Messiest: 1 hit": "Messiest: 1 hit"
  "Messiest: {count} hits": "Messiest: {count} hits"
  "Best arm: 1 hit": "Best arm: 1 hit"
  "Best arm: {count} hits": "Best arm: {count} hits"

  # scenes/pie/guide
  "Who threw the pie?": "Who threw the pie?"
  "On your turn": "On your turn"
  "Not every card is a clue, and these go back in the deck": "Not every card is a clue, and these go back in the deck"
  "Not every card is a clue": "Not every card is a clue"
  "The three cards that tell are hidden in the pouch.": "The three cards that tell are hidden in the pouch."
  "The other one lies in a room. It is not the answer.": "The other one lies in a room. It is not the answer."
  "The other {count} lie in the rooms. Each that you see is not the answer.": "The other {count} lie in the rooms. Each that you see is not the answer."
  "In a room, draw a card. A clue is yours to keep secret. Draw in another room next time.": "In a room, draw a card. A clue is yours to keep secret. Draw in another room next time."
  "Splat! Every rival gets a throw at you. It is messy, but harmless.": "Splat! Every rival gets a throw at you. It is messy, but harmless."
  "Splat! One rival gets a throw at you. It is messy, but harmless.": "Splat! One rival gets a throw at you. It is messy, but harmless."
  "Reveal: show everyone one of your clues. All Reveal: everyone shows one.": "Reveal: show everyone one of your clues. All Reveal: everyone shows one."
  "Forfeit: give up a piece of your fancy dress.": "Forfeit: give up a piece of your fancy dress."
  "At the last clue, everyone shows their clues. Only one player, with the most, keeps any hidden.": "At the last clue, everyone shows their clues. Only one player, with the most, keeps any hidden."
  "Whenever you feel sure, walk into the {room} and name all three cards.": "Whenever you feel sure, walk into the {room} and name all three cards."
  "If they match the pouch, you win! If not, you retire.": "If they match the pouch, you win! If not, you retire."

  # scenes/pie/hand
  "Your clue": "Your clue"
  "You hold it, so it is not in the pouch.": "You hold it, so it is not in the pouch."
  "Keep it hidden": "Keep it hidden"
  "Your hidden clues": "Your hidden clues"
  "None. Draw cards in the rooms to find some.": "None. Draw cards in the rooms to find some."
  "None, and every clue has been found.": "None, and every clue has been found."
  "Pick a clue to keep hidden": "Pick a clue to keep hidden"
  "Pick {count} clues to keep hidden": "Pick {count} clues to keep hidden"
  "Pick a clue to show everyone": "Pick a clue to show everyone"
  "Pick {count} clues to show everyone": "Pick {count} clues to show everyone"
  "Everyone will see the others.": "Everyone will see the others."
  "The others stay hidden.": "The others stay hidden."
  "You have picked {picked} of {count}": "You have picked {picked} of {count}"
  "Keep these": "Keep these"
  "Show these": "Show these"

  # scenes/pie/looks
  "Who threw it?": "Who threw it?"
  "Which pie?": "Which pie?"
  "In which room?": "In which room?"

  # scenes/pie/mansion
  "Come here to accuse": "Come here to accuse"
  "No cards here": "No cards here"
  "{name} drew here last, and must draw elsewhere next": "{name} drew here last, and must draw elsewhere next"
  "Cards to draw: {count}": "Cards to draw: {count}"

  # scenes/pie/paper
  "In the pouch": "In the pouch"
  "Notes": "Notes"
  "Tick each clue that you see. What is left is in the pouch.": "Tick each clue that you see. What is left is in the pouch."

  # scenes/pie/pouch
  "To the pouch!": "To the pouch!"
  "You wrote:\n{card}": "You wrote:\n{card}"

  # scenes/pie/review
  "Shown to all": "Shown to all"
  "In hand": "In hand"
  "No clues": "No clues"

  # scenes/pie/scoreboard
  "Clues: {found} of {total}": "Clues: {found} of {total}"
  "x{count}": "x{count}"
  "1 clue": "1 clue"
  "{count} clues": "{count} clues"
  "{card}, shown by {name}": "{card}, shown by {name}"

  # scenes/pie/screens
  "Dice": "Dice"
  "One": "One"
  "Two": "Two"
  "Throw": "Throw"

  # scenes/pie/secrets
  "It is time to read your clue.": "It is time to read your clue."
  "It is time to open the pouch.": "It is time to open the pouch."
  "Nobody else sees this slip. If it is wrong, you retire.": "Nobody else sees this slip. If it is wrong, you retire."
  "The last clue is found, so this is the showdown.": "The last clue is found, so this is the showdown."
  "You drew the {card} card.": "You drew the {card} card."
  "{name} drew the {card} card.": "{name} drew the {card} card."

  # scenes/pie/show
  "{name} draws…": "{name} draws…"
  "{name} shows a clue": "{name} shows a clue"
  "Everyone must now show their clues. Only {name}, whose hand lasts longest, keeps any hidden.": "Everyone must now show their clues. Only {name}, whose hand lasts longest, keeps any hidden."
  "The last clue!": "The last clue!"
  "None of these is in the pouch. Only {name} has seen every clue.": "None of these is in the pouch. Only {name} has seen every clue."
  "Race to the {room} and accuse!": "Race to the {room} and accuse!"
  "Unsure? Draw there: {card} forces a clue out.": "Unsure? Draw there: {card} forces a clue out."
  "{name} finds no cards here.": "{name} finds no cards here."
  "{name} drew here last, and cannot draw again yet.": "{name} drew here last, and cannot draw again yet."
  "{name} finds a clue!": "{name} finds a clue!"
  "{thrower} splats {name}!": "{thrower} splats {name}!"
  "{name} retires, but can still throw, and show clues.": "{name} retires, but can still throw, and show clues."

  # scenes/pie/showdown
  "Cards on the table!": "Cards on the table!"

  # scenes/pie/signposts
  "Towards the {room}": "Towards the {room}"

  # scenes/pie/splat
  "Splat {name}!": "Splat {name}!"
  "Take your pick": "Take your pick"
  "Then click the target to throw!": "Then click the target to throw!"
  "Who throws?": "Who throws?"
  "Throw for us": "Throw for us"
  "Always throw for us": "Always throw for us"

  # scenes/pie/tips
  "The clues are in the rooms. Roll to set off!": "The clues are in the rooms. Roll to set off!"
  "Click the cards to draw one. Each clue rules something out.": "Click the cards to draw one. Each clue rules something out."
  "Every clue is found. Race here to accuse!": "Every clue is found. Race here to accuse!"
  "Your notebook crosses off every clue that you see.": "Your notebook crosses off every clue that you see."
  "Clues shown to everyone are kept here.": "Clues shown to everyone are kept here."
  "Once you know all three cards, come here to accuse.": "Once you know all three cards, come here to accuse."

  # scenes/setup/choosing
  "This file cannot be played yet": "This file cannot be played yet"
  "{file} is no longer there, so the usual one takes its place.": "{file} is no longer there, so the usual one takes its place."
  "A file has gone": "A file has gone"
  "No faults found": "No faults found"
  "Your next game will be played with “{name}”.": "Your next game will be played with “{name}”."
  "Some text will not look as it was typed": "Some text will not look as it was typed"
  "You can still play with it.": "You can still play with it."

  # scenes/setup/copy_ready
  "Open {file} in any text editor.": "Open {file} in any text editor."
  "Change the rules": "Change the rules"
  "Save, and play": "Save, and play"
  "Each new game reads your files afresh, and says what to mend.": "Each new game reads your files afresh, and says what to mend."
  "Open the project in Tiled, a free map editor from mapeditor.org.": "Open the project in Tiled, a free map editor from mapeditor.org."
  "Build the house": "Build the house"
  "Your copy is ready": "Your copy is ready"

  # scenes/setup/dropping
  "there is no .tmx map or .yaml rules file in it. Drop the house's own folder.": "there is no .tmx map or .yaml rules file in it. Drop the house's own folder."
  "This house cannot be played yet": "This house cannot be played yet"
  "The house has been added": "The house has been added"

  # scenes/setup/family/cast
  "The change cannot be saved": "The change cannot be saved"

  # scenes/setup/family/framer
  "Frame the face": "Frame the face"
  "Drag the photograph, until the eyes are between the marks.": "Drag the photograph, until the eyes are between the marks."
  "Somebody else is called {name}. Type another name.": "Somebody else is called {name}. Type another name."
  "Put in the game": "Put in the game"
  "Smaller": "Smaller"
  "Larger": "Larger"
  "Left": "Left"
  "Up": "Up"
  "Down": "Down"
  "Right": "Right"
  "Turn it round": "Turn it round"
  "Who is this?": "Who is this?"
  "In whose place?": "In whose place?"

  # scenes/setup/family/photographs
  "this file {fault}": "this file {fault}"
  "This photograph cannot be used": "This photograph cannot be used"

  # scenes/setup/family/scene
  "Put us in the game": "Put us in the game"
  "Drag a photograph from your computer, and drop it on a character.": "Drag a photograph from your computer, and drop it on a character."
  "Only the face is kept, on this computer. Your photograph is not changed.": "Only the face is kept, on this computer. Your photograph is not changed."
  "Drop a photograph here": "Drop a photograph here"
  "Bring back {name}": "Bring back {name}"
  "Undo": "Undo"

  # scenes/setup/files_picker
  "Pick other files to play with, or make your own": "Pick other files to play with, or make your own"
  "Yours needs mending": "Yours needs mending"
  "Your file has faults, so the usual one takes its place until you mend it.": "Your file has faults, so the usual one takes its place until you mend it."
  "House and rules": "House and rules"
  "House rules": "House rules"
  "A house that you make will be here.": "A house that you make will be here."
  "Rules that you write will be here.": "Rules that you write will be here."
  "Which house?": "Which house?"
  "Which rules?": "Which rules?"
  "Puts a copy that you can edit in your folder": "Puts a copy that you can edit in your folder"
  "Make my own": "Make my own"
  "Open my folder": "Open my folder"
  "You can also drop a file, a folder or a zip on this window.": "You can also drop a file, a folder or a zip on this window."
  "Usual rules": "Usual rules"
  "In the box": "In the box"
  "The copy cannot be made": "The copy cannot be made"
  "Your folder is here": "Your folder is here"

  # scenes/setup/mending
  "{file} is set aside until it is mended": "{file} is set aside until it is mended"
  "Save the file, and the game will check it again.": "Save the file, and the game will check it again."

  # scenes/setup/players_panel
  "This game needs 1 player": "This game needs 1 player"
  "This game needs {count} players": "This game needs {count} players"

  # scenes/setup/portrait_picker
  "Who will you be?": "Who will you be?"
  "Swap with {name}": "Swap with {name}"

  # scenes/setup/preset_cards
  "About 1 minute": "About 1 minute"
  "About {minutes} minutes": "About {minutes} minutes"

  # scenes/setup/scene
  "Turn photographs of your family into pieces": "Turn photographs of your family into pieces"

  # scenes/setup/share_button
  "Packs it in one zip, to send to a friend": "Packs it in one zip, to send to a friend"
  "Make your own first, or choose one of yours": "Make your own first, or choose one of yours"
  "Share this house": "Share this house"
  "Share these rules": "Share these rules"
  "It cannot be shared yet": "It cannot be shared yet"
  "Send “{name}” to a friend, who drops it on their game's window. It is in {folder}": "Send “{name}” to a friend, who drops it on their game's window. It is in {folder}"
  "Ready to share": "Ready to share"

  # scenes/table/crier
  "Everyone, open your eyes!": "Everyone, open your eyes!"
  "player {number}": "player {number}"
  "the red player": "the red player"
  "the yellow player": "the yellow player"
  "the white player": "the white player"
  "the green player": "the green player"
  "the blue player": "the blue player"
  "the purple player": "the purple player"

  # scenes/table/curtain
  "Only {name} may look. Everyone else, eyes shut!": "Only {name} may look. Everyone else, eyes shut!"
  "Only {name} may look": "Only {name} may look"
  "Not so fast! Are their eyes shut?": "Not so fast! Are their eyes shut?"
  "Everyone else, eyes shut!": "Everyone else, eyes shut!"

  # scenes/table/history
  "Nothing yet. The game has only just begun.": "Nothing yet. The game has only just begun."
  "A star marks what is new since your last turn.": "A star marks what is new since your last turn."

  # scenes/table/house
  "{name}'s notebook": "{name}'s notebook"
  "My cards and notebook": "My cards and notebook"

  # scenes/table/pause
  "Paused": "Paused"
  "The game saves itself after every move.": "The game saves itself after every move."
  "Notebook help and skill": "Notebook help and skill"
  "Notebook help": "Notebook help"
  "Someone has to leave?": "Someone has to leave?"
  "The mystery can wait": "The mystery can wait"

  # scenes/table/relay
  "Your move!": "Your move!"
  "Waiting for {name}": "Waiting for {name}"
  "Watch the table": "Watch the table"

  # ui/controls
  "There are no more pages this way": "There are no more pages this way"
  "{page} of {pages}": "{page} of {pages}"

  # ui/text_field
  "There is room for only 1 letter.": "There is room for only 1 letter."
  "There is room for only {count} letters.": "There is room for only {count} letters."
  "This computer has no font for that letter. Try another spelling.": "This computer has no font for that letter. Try another spelling."

  # widgets/help_levels
  "Manual": "Manual"
  "The notebook holds only your own pencil marks.": "The notebook holds only your own pencil marks."
  "The notebook writes down what you see.": "The notebook writes down what you see."
  "Deduce": "Deduce"
  "The notebook writes down what you see, and works out what follows.": "The notebook writes down what you see, and works out what follows."
  "Click to change the help level.": "Click to change the help level."

  # widgets/mansion
  "Zoom out": "Zoom out"
  "Zoom in, then drag the board": "Zoom in, then drag the board"
  "It goes no further": "It goes no further"
  "Walk into the {room}": "Walk into the {room}"
  "Walk towards the {room}": "Walk towards the {room}"
  "Take the secret passage to the {room}": "Take the secret passage to the {room}"

  # widgets/portrait
  "Cat": "Cat"
  "Dog": "Dog"
  "Fox": "Fox"
  "Owl": "Owl"
  "Rabbit": "Rabbit"
  "Bear": "Bear"
  "Frog": "Frog"
  "Panda": "Panda"
  "Penguin": "Penguin"
  "Lion": "Lion"
  "Mouse": "Mouse"
  "Pig": "Pig"

  # widgets/skill_levels
  "Rookie": "Rookie"
  "Forgets and wanders. Click for a harder opponent.": "Forgets and wanders. Click for a harder opponent."
  "Sleuth": "Sleuth"
  "Reasons soundly. Click for a harder opponent.": "Reasons soundly. Click for a harder opponent."
  "Master": "Master"
  "Plans and gambles. Click for an easier opponent.": "Plans and gambles. Click for an easier opponent."

  # words
  "{one}, {next}": "{one}, {next}"
  "{others} and {last}": "{others} and {last}"
  "{one} or {next}": "{one} or {next}"
  "{one}; {next}": "{one}; {next}"

  # ==== Part 2. What the games say: the history, hints, captions and questions.

  # rules/cake/detective
  "It was {answer}. Say so at the end of your turn!": "It was {answer}. Say so at the end of your turn!"
  "You have all the clues that you need.": "You have all the clues that you need."
  "Make a guess. It could be {answer}.": "Make a guess. It could be {answer}."
  "There are no more clues to find.": "There are no more clues to find."
  "You still need the drink. Drinks hide under the furniture.": "You still need the drink. Drinks hide under the furniture."
  "Look under {piece}: roll yellow, or walk anyone to the yellow space in the {room}.": "Look under {piece}: roll yellow, or walk anyone to the yellow space in the {room}."
  "You still need the time. Times hide under the people.": "You still need the time. Times hide under the people."
  "The crumbs hide under one of the people.": "The crumbs hide under one of the people."
  "Look under {piece}: roll white, or walk them to a white space.": "Look under {piece}: roll white, or walk them to a white space."
  "You need another riddle.": "You need another riddle."
  "You have not looked under {piece}.": "You have not looked under {piece}."
  "Tick {piece}. There is no need to look there again.": "Tick {piece}. There is no need to look there again."
  "Where have you looked already?": "Where have you looked already?"
  "Think about who took it.": "Think about who took it."
  "Think about the time.": "Think about the time."
  "Think about the drink.": "Think about the drink."
  "You have ruled out all the others, so it is the only one left.": "You have ruled out all the others, so it is the only one left."
  "This guess was wrong: {answer}.": "This guess was wrong: {answer}."
  "Your clues and the wrong guesses so far settle it.": "Your clues and the wrong guesses so far settle it."
  "You saw {clue} under {piece}.": "You saw {clue} under {piece}."
  "You saw {clue} in the centre.": "You saw {clue} in the centre."

  # rules/cake/narration
  "{name} has a last chance to guess.": "{name} has a last chance to guess."
  "It is {name}'s turn.": "It is {name}'s turn."
  "{name} misses a turn.": "{name} misses a turn."
  "{name} rolls yellow.": "{name} rolls yellow."
  "{name} rolls white.": "{name} rolls white."
  "There is nothing new under that colour.": "There is nothing new under that colour."
  "{name} walks {who} to the {room}.": "{name} walks {who} to the {room}."
  "{name} walks {who} to a white space.": "{name} walks {who} to a white space."
  "{name} walks {who} to a footprint.": "{name} walks {who} to a footprint."
  "Everyone is boxed in, so {name} finds no clue.": "Everyone is boxed in, so {name} finds no clue."
  "{name} looks under {piece}.": "{name} looks under {piece}."
  "{name} finds a riddle: “{riddle}”": "{name} finds a riddle: “{riddle}”"
  "{name} finds {clue}.": "{name} finds {clue}."
  "{name} finds {clue} under {accused}, and {time} and {drink} in the centre.": "{name} finds {clue} under {accused}, and {time} and {drink} in the centre."
  "{name} seals a secret guess.": "{name} seals a secret guess."
  "{name} guessed {answer}.": "{name} guessed {answer}."
  "{name} shoos the puppy away from {piece}.": "{name} shoos the puppy away from {piece}."
  "The puppy runs off with the clue from under {piece}.": "The puppy runs off with the clue from under {piece}."
  "{name} is wrong, and is out.": "{name} is wrong, and is out."
  "{name} is wrong.": "{name} is wrong."
  "The dinner bell rings.": "The dinner bell rings."
  "{name} wins. It was {answer}.": "{name} wins. It was {answer}."
  "Nobody wins. It was {answer}.": "Nobody wins. It was {answer}."
  "These players win: {names}. It was {answer}.": "These players win: {names}. It was {answer}."
  "Everyone wins. It was {answer}.": "Everyone wins. It was {answer}."

  # rules/cake/riddle_hints
  "What does this riddle rule out?": "What does this riddle rule out?"
  "Put these together.": "Put these together."

  # rules/cake/riddles
  "The drink {was}.": "The drink {was}."
  "The cake thief {has}.": "The cake thief {has}."
  "It {was}.": "It {was}."
  "If the drink {was}, then…": "If the drink {was}, then…"
  "If the cake thief {has}, then…": "If the cake thief {has}, then…"
  "If it {was}, then…": "If it {was}, then…"
  "was not {name}": "was not {name}"
  "was later than {time}": "was later than {time}"
  "was earlier than {time}": "was earlier than {time}"

  # rules/cake/schema
  "the {thing}": "the {thing}"
  "{culprit}, at {time}, with {drink}": "{culprit}, at {time}, with {drink}"

  # rules/disguise/denouement
  "'{id}' is not among the guests. Correct the id, or add that guest.": "'{id}' is not among the guests. Correct the id, or add that guest."
  "Use {blank}.": "Use {blank}."
  "Write the words out.": "Write the words out."
  "this line cannot have the blank {blank}. {cure}": "this line cannot have the blank {blank}. {cure}"

  # rules/disguise/detective
  "Your cards settle something about the murderers.": "Your cards settle something about the murderers."
  "Your cards settle something about the victims.": "Your cards settle something about the victims."
  "Your cards settle something about the weapons.": "Your cards settle something about the weapons."
  "Your cards settle something about the rooms.": "Your cards settle something about the rooms."
  "One of the murderers is {thing}.": "One of the murderers is {thing}."
  "Nobody was killed by {thing}.": "Nobody was killed by {thing}."
  "One of the victims is {thing}.": "One of the victims is {thing}."
  "Nobody killed {thing}.": "Nobody killed {thing}."
  "Someone was killed with {thing}.": "Someone was killed with {thing}."
  "Nobody was killed with {thing}.": "Nobody was killed with {thing}."
  "Someone was killed in {thing}.": "Someone was killed in {thing}."
  "Nobody was killed in {thing}.": "Nobody was killed in {thing}."
  "{victim} was killed by {thing}.": "{victim} was killed by {thing}."
  "{victim} was killed with {thing}.": "{victim} was killed with {thing}."
  "{victim} was killed in {thing}.": "{victim} was killed in {thing}."
  "Someone was killed in {room} with {weapon} by {murderer}.": "Someone was killed in {room} with {weapon} by {murderer}."
  "Someone was killed with {weapon} by {murderer}.": "Someone was killed with {weapon} by {murderer}."
  "Someone was killed in {room} by {murderer}.": "Someone was killed in {room} by {murderer}."
  "Someone was killed in {room} with {weapon}.": "Someone was killed in {room} with {weapon}."
  "Murders with no murderer yet: {count}.": "Murders with no murderer yet: {count}."
  "Victims still unknown: {count}.": "Victims still unknown: {count}."
  "Murders with no weapon yet: {count}.": "Murders with no weapon yet: {count}."
  "Murders with no room yet: {count}.": "Murders with no room yet: {count}."
  "A card of yours will say more after {scene}.": "A card of yours will say more after {scene}."
  "Play the next scene. It costs nothing.": "Play the next scene. It costs nothing."
  "Take a card marked {letter}, with as many other letters as you can.": "Take a card marked {letter}, with as many other letters as you can."
  "Ask another side for a card marked {letter}.": "Ask another side for a card marked {letter}."
  "You have seen every card in play. Draw a new one.": "You have seen every card in play. Draw a new one."
  "Nothing new follows from your cards. See what you still lack.": "Nothing new follows from your cards. See what you still lack."
  "The red filter showed that {murder}.": "The red filter showed that {murder}."
  "In {scene}, “{phrase}” was {thing}.": "In {scene}, “{phrase}” was {thing}."
  "One of your cards describes something from {scene}.": "One of your cards describes something from {scene}."
  "Think back to {scene}: “{phrase}”.": "Think back to {scene}: “{phrase}”."
  "Your cards tie parts of one murder together, though not its victim.": "Your cards tie parts of one murder together, though not its victim."
  "The Inspector showed that {murder}.": "The Inspector showed that {murder}."

  # rules/disguise/identity_findings
  "Every part of every murder is settled.": "Every part of every murder is settled."
  "Accuse at the end of your turn!": "Accuse at the end of your turn!"
  "You have all the facts that you need to accuse.": "You have all the facts that you need to accuse."
  "Ask {name}: “{question}”": "Ask {name}: “{question}”"
  "Ask {name} about {scene}: “{question}”": "Ask {name} about {scene}: “{question}”"
  "You have the murders. Now think about who your rivals are.": "You have the murders. Now think about who your rivals are."
  "{name} was unmasked as {suspect}.": "{name} was unmasked as {suspect}."
  "{name} was wrongly named as {suspect}.": "{name} was wrongly named as {suspect}."
  "{name} said yes to: {question}": "{name} said yes to: {question}"
  "{name} said no to: {question}": "{name} said no to: {question}"
  "This holds only if everyone has answered correctly.": "This holds only if everyone has answered correctly."
  "{name} must be {suspect}.": "{name} must be {suspect}."
  "{name} cannot be {suspect}.": "{name} cannot be {suspect}."
  "Think about who {name} can be.": "Think about who {name} can be."
  "{name} is one of: {suspects}.": "{name} is one of: {suspects}."

  # rules/disguise/narration
  "{name} says yes.": "{name} says yes."
  "{name} says no.": "{name} says no."
  "{name} is not sure.": "{name} is not sure."
  "{name} declines to answer.": "{name} declines to answer."
  "A round of interrogations begins.": "A round of interrogations begins."
  "A round of turns begins.": "A round of turns begins."
  "The Final Suspense Round begins.": "The Final Suspense Round begins."
  "It is {name}'s question.": "It is {name}'s question."
  "It is {name}'s one last try.": "It is {name}'s one last try."
  "an M card": "an M card"
  "a V card": "a V card"
  "a W card": "a W card"
  "an R card": "an R card"
  "no murders": "no murders"
  "1 murder": "1 murder"
  "{count} murders": "{count} murders"
  "no murderers": "no murderers"
  "1 murderer": "1 murderer"
  "{count} murderers": "{count} murderers"
  "no rooms": "no rooms"
  "1 room": "1 room"
  "{count} rooms": "{count} rooms"
  "no weapons": "no weapons"
  "1 weapon": "1 weapon"
  "{count} weapons": "{count} weapons"
  "no innocent survivors": "no innocent survivors"
  "1 innocent survivor": "1 innocent survivor"
  "{count} innocent survivors": "{count} innocent survivors"
  "The case is {title}.": "The case is {title}."
  "{name} is secretly {suspect}.": "{name} is secretly {suspect}."
  "{name} reads: \"{card}\"": "{name} reads: \"{card}\""
  "{name} shows how it is done.": "{name} shows how it is done."
  "Everyone watches {scene}, \"{title}\".": "Everyone watches {scene}, \"{title}\"."
  "{name} replays {scene}, \"{title}\".": "{name} replays {scene}, \"{title}\"."
  "{asker} asks {asked} for {card}.": "{asker} asks {asked} for {card}."
  "{asker} asks {asked} for {card}, and there is none to give.": "{asker} asks {asked} for {card}, and there is none to give."
  "{asked} hands {asker} {card}.": "{asked} hands {asker} {card}."
  "{name} draws a card.": "{name} draws a card."
  "{name} passes.": "{name} passes."
  "{name} writes an accusation and takes up the red filter.": "{name} writes an accusation and takes up the red filter."
  "{name} wrote that {murders}.": "{name} wrote that {murders}."
  "The red filter shows that {murders}.": "The red filter shows that {murders}."
  "The red filter agrees.": "The red filter agrees."
  "{name} has every murder right.": "{name} has every murder right."
  "{name} says that {rival} is {suspect}. Right!": "{name} says that {rival} is {suspect}. Right!"
  "{name} says that {rival} is {suspect}. Wrong!": "{name} says that {rival} is {suspect}. Wrong!"
  "{name} says that {rival} is {suspect}. Wrong, and {name} is out.": "{name} says that {rival} is {suspect}. Wrong, and {name} is out."
  "{name} wins a card from {rival}.": "{name} wins a card from {rival}."
  "{name} wins a card from the pile, as the loser has none.": "{name} wins a card from the pile, as the loser has none."
  "{name} takes a hint that reads the tape, and has none left.": "{name} takes a hint that reads the tape, and has none left."
  "{name} takes a hint that reads the tape, and has 1 left.": "{name} takes a hint that reads the tape, and has 1 left."
  "{name} takes a hint that reads the tape, and has {count} left.": "{name} takes a hint that reads the tape, and has {count} left."
  "The score is {points}, against a par of {par}.": "The score is {points}, against a par of {par}."
  "{result} {murders}.": "{result} {murders}."
  "There were {murders}, by {murderers} ({killed} also killed), in {rooms}, with {weapons}, leaving {survivors}.": "There were {murders}, by {murderers} ({killed} also killed), in {rooms}, with {weapons}, leaving {survivors}."
  "There were {murders}, by {murderers}, in {rooms}, with {weapons}, leaving {survivors}.": "There were {murders}, by {murderers}, in {rooms}, with {weapons}, leaving {survivors}."
  "scene {number}": "scene {number}"
  "the introduction": "the introduction"
  "{asker} asks {asked} about {scene}: \"{question}\"": "{asker} asks {asked} about {scene}: \"{question}\""
  "{asker} asks {asked}: \"{question}\"": "{asker} asks {asked}: \"{question}\""
  "{asker} asks {asked} a question.": "{asker} asks {asked} a question."
  "Nobody wins.": "Nobody wins."
  "{name} wins, as the first to have the murders right.": "{name} wins, as the first to have the murders right."
  "{name} wins.": "{name} wins."

  # rules/disguise/schema
  "{murderer} killed {victim} in {room} with {weapon}": "{murderer} killed {victim} in {room} with {weapon}"

  # rules/disguise/tape/captions
  "on the table, {things}": "on the table, {things}"
  "on the floor, {things}": "on the floor, {things}"
  "{clauses}.": "{clauses}."
  "We hear from {names}.": "We hear from {names}."
  "{room}, with {ornaments}": "{room}, with {ornaments}"
  "{names} are in {room}": "{names} are in {room}"
  "{name} is in {room}": "{name} is in {room}"
  "Nobody is in {room}": "Nobody is in {room}"
  "{name} carries {thing}": "{name} carries {thing}"
  "{names} {do_something}.": "{names} {do_something}."
  "{name} {hands_over_something} to {taker}.": "{name} {hands_over_something} to {taker}."
  "{name} {does_something}.": "{name} {does_something}."
  "{name} comes in.": "{name} comes in."
  "{name} walks out.": "{name} walks out."
  "{name} comes in, carrying {thing}.": "{name} comes in, carrying {thing}."
  "{name} walks out, carrying {thing}.": "{name} walks out, carrying {thing}."

  # rules/disguise/tape/descriptions
  "was handed {thing}": "was handed {thing}"
  "the weapon that {name} {did}": "the weapon that {name} {did}"
  "the weapon that {name} was handed": "the weapon that {name} was handed"
  "the weapon that {name} held": "the weapon that {name} held"
  "the room where {someone} held a weapon": "the room where {someone} held a weapon"
  "the weapon seen in {room}": "the weapon seen in {room}"
  "the weapon seen in the room with {ornament}": "the weapon seen in the room with {ornament}"
  "held a weapon in the room with {ornament}": "held a weapon in the room with {ornament}"
  "{did} something in the room with {ornament}": "{did} something in the room with {ornament}"

  # rules/disguise/tape/phrasings
  "the guest who {did_something}": "the guest who {did_something}"
  "the suspect who {did_something}": "the suspect who {did_something}"
  "the person who {did_something}": "the person who {did_something}"
  "the man who {did_something}": "the man who {did_something}"
  "the woman who {did_something}": "the woman who {did_something}"
  "the room with {ornament}": "the room with {ornament}"
  "the room that had {ornament}": "the room that had {ornament}"
  "the room where somebody {did_something}": "the room where somebody {did_something}"
  "the room where someone {did_something}": "the room where someone {did_something}"
  "the room where somebody {did} a weapon": "the room where somebody {did} a weapon"
  "the room where someone {did} a weapon": "the room where someone {did} a weapon"
  "the weapon that somebody {did}": "the weapon that somebody {did}"
  "the weapon that someone {did}": "the weapon that someone {did}"
  "the weapon held by {someone}": "the weapon held by {someone}"
  "the weapon handled by {someone}": "the weapon handled by {someone}"

  # rules/disguise/tape/questions
  "Did you appear at all?": "Did you appear at all?"
  "Were you in {room}?": "Were you in {room}?"
  "Did you say anything?": "Did you say anything?"
  "Were you in more than one room?": "Were you in more than one room?"
  "Were you in the room with {ornament}?": "Were you in the room with {ornament}?"
  "Were you seen walking into a room?": "Were you seen walking into a room?"
  "Were you seen walking out of a room?": "Were you seen walking out of a room?"
  "Did you {do_something}?": "Did you {do_something}?"
  "Did you hold {thing}?": "Did you hold {thing}?"
  "Did you hold anything at all?": "Did you hold anything at all?"
  "Did you hold any weapon?": "Did you hold any weapon?"

  # rules/disguise/tape/remarks
  "there is no person '{id}'. Use one of: {choices}.": "there is no person '{id}'. Use one of: {choices}."
  "'{motion}' takes no '{key}'. Add or remove that key.": "'{motion}' takes no '{key}'. Add or remove that key."
  "'{motion}' needs a 'thing'. Use one of: {choices}.": "'{motion}' needs a 'thing'. Use one of: {choices}."

  # rules/disguise/tape/wording
  "{verb} {thing}": "{verb} {thing}"

  # rules/manor/cardboard
  "entry {number}: {fault}": "entry {number}: {fault}"
  "the name {name} is taken. Give this player another.": "the name {name} is taken. Give this player another."
  "If nobody showed a card, leave shown_by out.": "If nobody showed a card, leave shown_by out."
  "there is no player {name}. {cure}": "there is no player {name}. {cure}"
  "there is no card {card}. {cure}": "there is no card {card}. {cure}"
  "{card} is listed twice. Remove one.": "{card} is listed twice. Remove one."
  "give one size for each of the players, in their order.": "give one size for each of the players, in their order."
  "the sizes add up to {total}, and should to {dealt}. Mend them, or face_up.": "the sizes add up to {total}, and should to {dealt}. Mend them, or face_up."
  "your hand should have {size}, but lists {listed}. Mend it, or give the true hand_sizes.": "your hand should have {size}, but lists {listed}. Mend it, or give the true hand_sizes."
  "write either suggests, with any shown_by and card, or else accuses alone.": "write either suggests, with any shown_by and card, or else accuses alone."
  "{card} is not one of the three. Give the one that was shown.": "{card} is not one of the three. Give the one that was shown."
  "it does not say who showed the card. Add shown_by.": "it does not say who showed the card. Add shown_by."
  "nobody answers their own suggestion. Mend by or shown_by.": "nobody answers their own suggestion. Mend by or shown_by."
  "name one suspect, one weapon and one room.": "name one suspect, one weapon and one room."
  "your hand and face_up leave the envelope without a card of one kind. Mend them.": "your hand and face_up leave the envelope without a card of one kind. Mend them."
  "no deal fits entry {numbers} and the cards that you can see. Check it, and the order of the players.": "no deal fits entry {numbers} and the cards that you can see. Check it, and the order of the players."
  "no deal fits entries {numbers} and the cards that you can see. Check them, and the order of the players.": "no deal fits entries {numbers} and the cards that you can see. Check them, and the order of the players."

  # rules/manor/detective
  "It could be {cards}.": "It could be {cards}."
  "It was {answer}. Accuse!": "It was {answer}. Accuse!"
  "Try suggesting {answer}.": "Try suggesting {answer}."
  "Nothing new follows yet. Ask another question.": "Nothing new follows yet. Ask another question."

  # rules/manor/narration
  "{name} is dealt {cards}.": "{name} is dealt {cards}."
  "Laid face up: {cards}.": "Laid face up: {cards}."
  "{name} stays in {room}.": "{name} stays in {room}."
  "{name} looks at the card in {room}.": "{name} looks at the card in {room}."
  "The card is {card}.": "The card is {card}."
  "{name} suggests {answer}.": "{name} suggests {answer}."
  "Nobody can show a card.": "Nobody can show a card."
  "{name} has one of them.": "{name} has one of them."
  "{names} passes.": "{names} passes."
  "{names} pass.": "{names} pass."
  "{name} shows {asker} a card.": "{name} shows {asker} a card."
  "{name} is wrong, and retires.": "{name} is wrong, and retires."
  "{name} sees that it was {answer}.": "{name} sees that it was {answer}."

  # rules/manor/oversights
  "The accusation on turn {turn} named {card}, which could be ruled out.": "The accusation on turn {turn} named {card}, which could be ruled out."
  "The clues gave the whole answer in time to win on turn {turn}.": "The clues gave the whole answer in time to win on turn {turn}."
  "Turn {turn} went on being shown {card}, whose place could be worked out.": "Turn {turn} went on being shown {card}, whose place could be worked out."
  "The clues settled {card}, but it was never marked in the notebook.": "The clues settled {card}, but it was never marked in the notebook."

  # rules/manor/reasoning/wording
  "So {fact}.": "So {fact}."
  "Look again at {entries}.": "Look again at {entries}."
  "Count the cards in {name}'s hand.": "Count the cards in {name}'s hand."
  "Think about where {card} could be.": "Think about where {card} could be."
  "{names} passed in {entries}, so does not have {cards}.": "{names} passed in {entries}, so does not have {cards}."
  "{names} passed in {entries}, so do not have {cards}.": "{names} passed in {entries}, so do not have {cards}."
  "Try every deal that fits the ticks and crosses: in each, {fact}.": "Try every deal that fits the ticks and crosses: in each, {fact}."
  "entry {numbers}": "entry {numbers}"
  "entries {numbers}": "entries {numbers}"
  "{name} does not have {card}": "{name} does not have {card}"
  "{name} has {card}": "{name} has {card}"
  "{card} was not set aside": "{card} was not set aside"
  "{card} was set aside": "{card} was set aside"
  "{card} is not in the envelope": "{card} is not in the envelope"
  "{card} is in the envelope": "{card} is in the envelope"
  "You have {card}.": "You have {card}."
  "You do not have {card}.": "You do not have {card}."
  "You have seen every card that was set aside, and {card} is not one.": "You have seen every card that was set aside, and {card} is not one."
  "Everyone can see {card}, face up.": "Everyone can see {card}, face up."
  "You saw {card} in a corner room.": "You saw {card} in a corner room."
  "You saw {card} in the envelope.": "You saw {card} in the envelope."
  "{name} showed you {card} in {entries}.": "{name} showed you {card} in {entries}."
  "A card is in only one place, so {fact}.": "A card is in only one place, so {fact}."
  "No other place is left, so {fact}.": "No other place is left, so {fact}."
  "That is the whole hand, so {fact}.": "That is the whole hand, so {fact}."
  "That is every corner card, so {fact}.": "That is every corner card, so {fact}."
  "The envelope has only one of each kind, so {fact}.": "The envelope has only one of each kind, so {fact}."
  "Only just enough cards are left to fill that hand, so {fact}.": "Only just enough cards are left to fill that hand, so {fact}."
  "Only just enough cards are left for the corner rooms, so {fact}.": "Only just enough cards are left for the corner rooms, so {fact}."
  "The rest of that kind are ruled out, so {fact}.": "The rest of that kind are ruled out, so {fact}."
  "The card shown in {entries} was not {others}, so {fact}.": "The card shown in {entries} was not {others}, so {fact}."
  "The accusation in {entries} was wrong. It has two cards right, so {fact}.": "The accusation in {entries} was wrong. It has two cards right, so {fact}."
  "What was shown in {entries} fills the rest of that hand, so {fact}.": "What was shown in {entries} fills the rest of that hand, so {fact}."
  "Suppose that {fact}.": "Suppose that {fact}."
  "That contradicts itself. So in truth {fact}.": "That contradicts itself. So in truth {fact}."
  "Try every deal that fits the ticks, the crosses and {entries}: in each, {fact}.": "Try every deal that fits the ticks, the crosses and {entries}: in each, {fact}."

  # rules/manor/schema
  "{suspect}, with {weapon}, in {room}": "{suspect}, with {weapon}, in {room}"

  # rules/pie/detective
  "It was {answer}. Accuse in {room}!": "It was {answer}. Accuse in {room}!"
  "You have not seen {card}.": "You have not seen {card}."
  "Throw a pie to read one, wait for them to drop, or guess in {room}: 1 in {count}.": "Throw a pie to read one, wait for them to drop, or guess in {room}: 1 in {count}."
  "Go to {room}. Draw there for an All Reveal, or risk a guess: 1 in {count}.": "Go to {room}. Draw there for an All Reveal, or risk a guess: 1 in {count}."
  "No card can tell you more. Guess in {room}: 1 in {count}.": "No card can tell you more. Guess in {room}: 1 in {count}."
  "The clues that you lack are in other hands.": "The clues that you lack are in other hands."
  "{clues} of the {cards} cards left are clues.": "{clues} of the {cards} cards left are clues."
  "A Splat would spill 1 clue.": "A Splat would spill 1 clue."
  "A Splat would spill {count} clues.": "A Splat would spill {count} clues."
  "The odds favour another draw.": "The odds favour another draw."
  "Stop while you are ahead.": "Stop while you are ahead."
  "Weigh what you could win against what you could lose.": "Weigh what you could win against what you could lose."
  "Cards in {room}: {count}\nSteps away: {steps}": "Cards in {room}: {count}\nSteps away: {steps}"
  "Nothing new follows yet. Clues still lying in the rooms: {count}.": "Nothing new follows yet. Clues still lying in the rooms: {count}."
  "Try drawing in {room}.": "Try drawing in {room}."
  "Think about who threw it.": "Think about who threw it."
  "Think about the pies.": "Think about the pies."
  "Think about the rooms.": "Think about the rooms."
  "You saw {card} in the pouch.": "You saw {card} in the pouch."
  "It was not {answer}.": "It was not {answer}."
  "Every answer that it could be part of has been tried.": "Every answer that it could be part of has been tried."
  "All the others are ruled out, so it is the only one left.": "All the others are ruled out, so it is the only one left."
  "You have seen all the others, so it is the only one left.": "You have seen all the others, so it is the only one left."
  "{name} showed {card} to everyone.": "{name} showed {card} to everyone."
  "Your pie showed that {name} holds {card}.": "Your pie showed that {name} holds {card}."
  "Wrong accusations rule out {card}.": "Wrong accusations rule out {card}."
  "You hold {card}.": "You hold {card}."

  # rules/pie/narration
  "Nobody is there to throw at {name}.": "Nobody is there to throw at {name}."
  "{name} has no clue to show.": "{name} has no clue to show."
  "Nobody has a clue to show.": "Nobody has a clue to show."
  "{name} has nothing left to give up.": "{name} has nothing left to give up."
  "{name} finds clue {found} of {total} in {room}.": "{name} finds clue {found} of {total} in {room}."
  "{name}'s clue is {card}.": "{name}'s clue is {card}."
  "{name} pockets 1 clue.": "{name} pockets 1 clue."
  "{name} pockets {count} clues.": "{name} pockets {count} clues."
  "{name} spills {cards}, for all to see.": "{name} spills {cards}, for all to see."
  "{name} picks up the {missile}.": "{name} picks up the {missile}."
  "{name} takes aim at {rival}.": "{name} takes aim at {rival}."
  "{name} hits {rival}, and reads a clue.": "{name} hits {rival}, and reads a clue."
  "{rival} ducks, and keeps {name}'s {missile}.": "{rival} ducks, and keeps {name}'s {missile}."
  "{name} reads that {rival} holds {card}.": "{name} reads that {rival} holds {card}."
  "Fresh {missile} is left in {room}.": "Fresh {missile} is left in {room}."
  "That was the last clue. Now everyone drops half of theirs each turn.": "That was the last clue. Now everyone drops half of theirs each turn."
  "{name} drops {cards}.": "{name} drops {cards}."
  "{name} accuses {answer}. Wrong! Splat!": "{name} accuses {answer}. Wrong! Splat!"
  "{name} spends the turn wiping off the mess.": "{name} spends the turn wiping off the mess."
  "{name} draws {card} in {room}.": "{name} draws {card} in {room}."
  "{thrower} splats {name} with {missile}.": "{thrower} splats {name} with {missile}."
  "{name} gives up {prop}.": "{name} gives up {prop}."
  "{name} reveals {card}.": "{name} reveals {card}."
  "{name} lays a clue face down.": "{name} lays a clue face down."
  "The {card} card is shuffled back into the deck in {room}, with one from the reserve.": "The {card} card is shuffled back into the deck in {room}, with one from the reserve."
  "The {card} card is shuffled back into the deck in {room}.": "The {card} card is shuffled back into the deck in {room}."
  "The {card} card leaves play.": "The {card} card leaves play."
  "That was the last clue, and {name} will keep {count} hidden.": "That was the last clue, and {name} will keep {count} hidden."
  "The decks are gathered in {room}: 1 card.": "The decks are gathered in {room}: 1 card."
  "The decks are gathered in {room}: {count} cards.": "The decks are gathered in {room}: {count} cards."
  "{name} writes an accusation.": "{name} writes an accusation."
  "{name} writes an accusation and opens the pouch.": "{name} writes an accusation and opens the pouch."
  "{name} wrote {slip}; the pouch holds {pouch}.": "{name} wrote {slip}; the pouch holds {pouch}."

  # rules/pie/schema
  "{culprit}, with {pie}, in {room}": "{culprit}, with {pie}, in {room}"

  # ==== Part 3. Faults in maps, rules files, saves and catalogues.
  # Leave untranslated the words that a file itself must hold, such as 'game', cards_per_room or joined_by.
  # A {cure} or a {problem} is another whole sentence of this part. A {detail} is filled in English.

  # core/board_checks
  "'{character}' has no start. Add a start object whose character property is {character}.": "'{character}' has no start. Add a start object whose character property is {character}."
  "the rules need a room '{room}'. Add a room object named {room}, or change the rules.": "the rules need a room '{room}'. Add a room object named {room}, or change the rules."
  "Give the room a door, or put a linked space inside it.": "Give the room a door, or put a linked space inside it."
  "Link it to the rest of the board, or delete it.": "Link it to the rest of the board, or delete it."
  "nobody can walk to '{space}', nor {count} more linked to it. {cure}": "nobody can walk to '{space}', nor {count} more linked to it. {cure}"
  "nobody can walk to '{space}'. {cure}": "nobody can walk to '{space}'. {cure}"

  # core/faults
  "{place}: {fault}": "{place}: {fault}"

  # core/house_checks
  "the rules have no room '{id}'. Add it to the rules, or rename it to one of: {choices}.": "the rules have no room '{id}'. Add it to the rules, or rename it to one of: {choices}."
  "the rules use the id '{id}' already. Give this space another name.": "the rules use the id '{id}' already. Give this space another name."
  "'{character}' starts inside a room. Move the start onto a square.": "'{character}' starts inside a room. Move the start onto a square."
  "'{id}' opens straight into another room. Put a square between them.": "'{id}' opens straight into another room. Put a square between them."
  "the room '{room}' has no door. Put a door object on a square beside it.": "the room '{room}' has no door. Put a door object on a square beside it."
  "the room '{room}' has no {marker}. Put a {marker} rectangle inside it.": "the room '{room}' has no {marker}. Put a {marker} rectangle inside it."
  "a passage must open from a room that has a deck at the start. Move it into one.": "a passage must open from a room that has a deck at the start. Move it into one."
  "'{room}' has a passage already. Move this end to another room.": "'{room}' has a passage already. Move this end to another room."

  # core/schema
  "a short name with no spaces, such as pool-table": "a short name with no spaces, such as pool-table"
  "a colour in quotes, such as \"#b23a48\"": "a colour in quotes, such as \"#b23a48\""
  "fewest is more than most. Lower it, or raise most.": "fewest is more than most. Lower it, or raise most."
  "'{option}' is not a yes-or-no option. Use one of: {choices}.": "'{option}' is not a yes-or-no option. Use one of: {choices}."
  "the id '{id}' is used twice. Give this one an id of its own.": "the id '{id}' is used twice. Give this one an id of its own."

  # rules/cake/checks
  "the game keeps the id '{id}' for itself. Choose another.": "the game keeps the id '{id}' for itself. Choose another."
  "the spare times and the crumbs do not fit under the characters. Remove a time.": "the spare times and the crumbs do not fit under the characters. Remove a time."
  "the spare drinks do not fit under the furniture. Remove a drink.": "the spare drinks do not fit under the furniture. Remove a drink."
  "there is no room '{id}'. Use one of: {choices}.": "there is no room '{id}'. Use one of: {choices}."
  "'{room}' has a piece of furniture already. Put this one in another room.": "'{room}' has a piece of furniture already. Put this one in another room."
  "this die can never reach some of the clues. Add a number, or both yellow and white.": "this die can never reach some of the clues. Add a number, or both yellow and white."
  "there is no trait '{id}'. Describe it under 'traits', or take it out.": "there is no trait '{id}'. Describe it under 'traits', or take it out."
  "riddles need three characters, three times and three drinks. Add some, or remove this.": "riddles need three characters, three times and three drinks. Add some, or remove this."
  "the riddles do not fit under the pieces. Give the characters and drinks more traits, or remove this.": "the riddles do not fit under the pieces. Give the characters and drinks more traits, or remove this."
  "the room '{room}' has no yellow space. Put one inside it.": "the room '{room}' has no yellow space. Put one inside it."
  "the room '{room}' has no furniture. Put a furniture object inside it.": "the room '{room}' has no furniture. Put a furniture object inside it."
  "this yellow space has no furniture to show. Move it into: {choices}.": "this yellow space has no furniture to show. Move it into: {choices}."
  "this room has a passage already. Move this end to another room.": "this room has a passage already. Move this end to another room."
  "nobody could ever look under a character. Add a white space, or a white face to the die.": "nobody could ever look under a character. Add a white space, or a white face to the die."

  # rules/disguise/cases
  "1 murder cannot have {count} different murderers. Lower it, or add a murder.": "1 murder cannot have {count} different murderers. Lower it, or add a murder."
  "{murders} murders cannot have {count} different murderers. Lower it, or add a murder.": "{murders} murders cannot have {count} different murderers. Lower it, or add a murder."
  "1 murder cannot have {count} different rooms. Lower it, or add a murder.": "1 murder cannot have {count} different rooms. Lower it, or add a murder."
  "{murders} murders cannot have {count} different rooms. Lower it, or add a murder.": "{murders} murders cannot have {count} different rooms. Lower it, or add a murder."
  "1 murder cannot have {count} different weapons. Lower it, or add a murder.": "1 murder cannot have {count} different weapons. Lower it, or add a murder."
  "{murders} murders cannot have {count} different weapons. Lower it, or add a murder.": "{murders} murders cannot have {count} different weapons. Lower it, or add a murder."
  "the cast has only 1 room. Lower it.": "the cast has only 1 room. Lower it."
  "the cast has only {count} rooms. Lower it.": "the cast has only {count} rooms. Lower it."
  "the cast has only 1 weapon. Lower it.": "the cast has only 1 weapon. Lower it."
  "the cast has only {count} weapons. Lower it.": "the cast has only {count} weapons. Lower it."
  "there is only 1 murderer to be killed. Lower it.": "there is only 1 murderer to be killed. Lower it."
  "there are only {count} murderers to be killed. Lower it.": "there are only {count} murderers to be killed. Lower it."
  "some murderer would have to die by their own hand or their victim's. Lower it.": "some murderer would have to die by their own hand or their victim's. Lower it."
  "these murders take 1 person and the cast has {suspects}. Lower it.": "these murders take 1 person and the cast has {suspects}. Lower it."
  "these murders take {involved} people and the cast has {suspects}. Lower it.": "these murders take {involved} people and the cast has {suspects}. Lower it."
  "these murders leave {left} of the 1 suspect. Make it {left}.": "these murders leave {left} of the 1 suspect. Make it {left}."
  "these murders leave {left} of the {suspects} suspects. Make it {left}.": "these murders leave {left} of the {suspects} suspects. Make it {left}."

  # rules/disguise/checks
  "there is no case '{case}'. Use one of: {choices}.": "there is no case '{case}'. Use one of: {choices}."
  "a side needs an opponent to question and unmask. Make it at least 2.": "a side needs an opponent to question and unmask. Make it at least 2."
  "1 side needs more people than this. Raise it.": "1 side needs more people than this. Raise it."
  "{most} sides need more people than this. Raise it.": "{most} sides need more people than this. Raise it."
  "there is no case '{case}'. Remove this opening, or give it to a case that has none: {choices}.": "there is no case '{case}'. Remove this opening, or give it to a case that has none: {choices}."
  "there is no chapter '{chapter}'. Use one of: {choices}.": "there is no chapter '{chapter}'. Use one of: {choices}."
  "the deck has no recipe for '{difficulty}'. Add one, or choose another difficulty.": "the deck has no recipe for '{difficulty}'. Add one, or choose another difficulty."
  "there is no prop or ornament '{id}'. Use one of: {choices}.": "there is no prop or ornament '{id}'. Use one of: {choices}."
  "no solution fits the case '{case}': {reason}": "no solution fits the case '{case}': {reason}"
  "an opening hand could solve the case '{case}'. Add a murder, or vary its murders more.": "an opening hand could solve the case '{case}'. Add a murder, or vary its murders more."
  "1 side is dealt {dealt} cards. Add cards, or seat fewer.": "1 side is dealt {dealt} cards. Add cards, or seat fewer."
  "{most} sides are dealt {dealt} cards. Add cards, or seat fewer.": "{most} sides are dealt {dealt} cards. Add cards, or seat fewer."
  "this makes 1 card, and the deck has {cards}. Lower one of the counts.": "this makes 1 card, and the deck has {cards}. Lower one of the counts."
  "this makes {count} cards, and the deck has {cards}. Lower one of the counts.": "this makes {count} cards, and the deck has {cards}. Lower one of the counts."
  "three cards in four must need the tape. Make it {most} or fewer.": "three cards in four must need the tape. Make it {most} or fewer."
  "the introduction's lesson points to '{shown}' as the {part}. Make the two agree.": "the introduction's lesson points to '{shown}' as the {part}. Make the two agree."
  "none of these speaks of the {part}. Put {blank} in one.": "none of these speaks of the {part}. Put {blank} in one."
  "this sentence is listed twice. Remove one, or reword it.": "this sentence is listed twice. Remove one, or reword it."
  "no sentence ties just {blanks}. Add one.": "no sentence ties just {blanks}. Add one."
  "a brace has no partner. Write each blank like {blank}.": "a brace has no partner. Write each blank like {blank}."
  "a card is one line of text. Join the lines.": "a card is one line of text. Join the lines."
  "{blank} is not a blank for {key}. Use: {choices}.": "{blank} is not a blank for {key}. Use: {choices}."
  "a blank is used twice. Use each once.": "a blank is used twice. Use each once."
  "{key} take {fewest} or {most} blanks. Add or remove one.": "{key} take {fewest} or {most} blanks. Add or remove one."

  # rules/disguise/engine
  "{game} is for 1 side, not {count}.": "{game} is for 1 side, not {count}."
  "{game} is for {fewest} to {most} sides, not {count}.": "{game} is for {fewest} to {most} sides, not {count}."
  "{game} is for 1 person, not {count}.": "{game} is for 1 person, not {count}."
  "{game} is for up to {most} people, not {count}.": "{game} is for up to {most} people, not {count}."

  # rules/disguise/facts
  "no fair deck can be made for the case '{case}'. Give it more murderers, rooms or weapons.": "no fair deck can be made for the case '{case}'. Give it more murderers, rooms or weapons."

  # rules/disguise/solo
  "playing against par is for one side. Choose other rules, or a single team.": "playing against par is for one side. Choose other rules, or a single team."

  # rules/disguise/tape/checks
  "the id '{id}' is used twice. Give the host an id of their own.": "the id '{id}' is used twice. Give the host an id of their own."
  "there is no trait '{trait}'. Use one of: {choices}.": "there is no trait '{trait}'. Use one of: {choices}."
  "{suspect} has the same traits as {other}. Add or remove one.": "{suspect} has the same traits as {other}. Add or remove one."
  "there is no chapter '{id}'. Use one of: {choices}.": "there is no chapter '{id}'. Use one of: {choices}."
  "an opening is one cut with only '{host}' present, and then lines. Change this beat.": "an opening is one cut with only '{host}' present, and then lines. Change this beat."
  "'{id}' already names a motion or one of the cast. Choose another id.": "'{id}' already names a motion or one of the cast. Choose another id."
  "there are no words for '{motion}'. Add its do, does and did.": "there are no words for '{motion}'. Add its do, does and did."
  "these motions all need idle hands. Add another, such as drop, polish or sniff.": "these motions all need idle hands. Add another, such as drop, polish or sniff."
  "there is too little business for {suspect} to be given 1 deed. Add business where they are in the room.": "there is too little business for {suspect} to be given 1 deed. Add business where they are in the room."
  "there is too little business for {suspect} to be given {count} deeds. Add business where they are in the room.": "there is too little business for {suspect} to be given {count} deeds. Add business where they are in the room."
  "'{room}' is never seen. Add a cut to it.": "'{room}' is never seen. Add a cut to it."
  "not every weapon would be seen. Add {count} more of 'business: weapon'.": "not every weapon would be seen. Add {count} more of 'business: weapon'."

  # rules/disguise/tape/continuity
  "'{thing}' is in {holder}'s pocket for good. Use another thing, or do not pocket it.": "'{thing}' is in {holder}'s pocket for good. Use another thing, or do not pocket it."
  "{holder} is holding '{thing}'. Have them put it down or hand it over first.": "{holder} is holding '{thing}'. Have them put it down or hand it over first."
  "'{thing}' was left in the {room}. Have someone pick it up and bring it.": "'{thing}' was left in the {room}. Have someone pick it up and bring it."
  "{person}'s hands are full with '{thing}'. Have them put it down first.": "{person}'s hands are full with '{thing}'. Have them put it down first."
  "{person} is not holding '{thing}'. Have them pick it up first.": "{person} is not holding '{thing}'. Have them pick it up first."
  "{person} is holding '{thing}' already. Choose another motion.": "{person} is holding '{thing}' already. Choose another motion."

  # rules/disguise/tape/lesson_checks
  "the lesson needs one beat for its {part}. Mark exactly one 'lesson: {part}'.": "the lesson needs one beat for its {part}. Mark exactly one 'lesson: {part}'."
  "the lesson's room is known by an ornament. Mark a cut that lists one.": "the lesson's room is known by an ornament. Mark a cut that lists one."
  "'{ornament}' stands in another room too. Keep it to this one.": "'{ornament}' stands in another room too. Keep it to this one."
  "the lesson's {part} is known by a deed. Mark a beat where one suspect does something alone.": "the lesson's {part} is known by a deed. Mark a beat where one suspect does something alone."
  "nobody holds a weapon in this beat. Mark one whose thing is a weapon.": "nobody holds a weapon in this beat. Mark one whose thing is a weapon."
  "{person} handles a weapon in another beat too. Give that one to someone else.": "{person} handles a weapon in another beat too. Give that one to someone else."
  "{person} is the lesson's murderer too. Choose another victim.": "{person} is the lesson's murderer too. Choose another victim."
  "this deed is too like another in the scene to point to one suspect. Change either of them.": "this deed is too like another in the scene to point to one suspect. Change either of them."
  "other suspects use doors in this scene. Bring them on with cuts, or choose another deed.": "other suspects use doors in this scene. Bring them on with cuts, or choose another deed."

  # rules/disguise/tape/scene_checks
  "there is no ornament '{id}'. Use one of: {choices}.": "there is no ornament '{id}'. Use one of: {choices}."
  "there is no prop or weapon '{id}'. Use one of: {choices}.": "there is no prop or weapon '{id}'. Use one of: {choices}."
  "there is 1 weapon gap, but nothing to fill it. Remove it.": "there is 1 weapon gap, but nothing to fill it. Remove it."
  "there are {count} weapon gaps, but only {spare} to fill them. Remove some.": "there are {count} weapon gaps, but only {spare} to fill them. Remove some."
  "there is 1 prop gap, but nothing to fill it. Remove it.": "there is 1 prop gap, but nothing to fill it. Remove it."
  "there are {count} prop gaps, but only {spare} to fill them. Remove some.": "there are {count} prop gaps, but only {spare} to fill them. Remove some."
  "there is 1 antic gap, but nothing to fill it. Remove it.": "there is 1 antic gap, but nothing to fill it. Remove it."
  "there are {count} antic gaps, but only {spare} to fill them. Remove some.": "there are {count} antic gaps, but only {spare} to fill them. Remove some."
  "a scene must begin in a room. Put a cut first.": "a scene must begin in a room. Put a cut first."
  "a beat is one thing. Give it exactly one of: {choices}.": "a beat is one thing. Give it exactly one of: {choices}."
  "'{key}' means nothing beside '{kind}'. Remove it.": "'{key}' means nothing beside '{kind}'. Remove it."
  "nobody says this. Add who.": "nobody says this. Add who."
  "nobody does this. Add who.": "nobody does this. Add who."
  "'{motion}' needs '{key}'. Add or remove that key.": "'{motion}' needs '{key}'. Add or remove that key."
  "only these can be done together: {choices}. Remove joined_by.": "only these can be done together: {choices}. Remove joined_by."
  "{person} is not in the {room} at this point. Have them enter, or choose someone else.": "{person} is not in the {room} at this point. Have them enter, or choose someone else."
  "{person} is named twice in this beat. Choose someone else for one of the two.": "{person} is named twice in this beat. Choose someone else for one of the two."
  "somebody would be in the room twice. Name each person once, or have them exit first.": "somebody would be in the room twice. Name each person once, or have them exit first."
  "the stage holds {most} people, and this makes {count}. Leave someone out.": "the stage holds {most} people, and this makes {count}. Leave someone out."
  "'{thing}' may not be in the {room}. List it in the cut's ornaments.": "'{thing}' may not be in the {room}. List it in the cut's ornaments."
  "this business needs two suspects in the room. Move it, or bring someone in.": "this business needs two suspects in the room. Move it, or bring someone in."
  "this business needs a suspect with no fixed handling in the room. Move it, or bring someone in.": "this business needs a suspect with no fixed handling in the room. Move it, or bring someone in."
  "this business needs a suspect in the room. Move it, or bring someone in.": "this business needs a suspect in the room. Move it, or bring someone in."
  "a room holds {most} ornaments. Remove one, or some 'business: ornament'.": "a room holds {most} ornaments. Remove one, or some 'business: ornament'."
  "a room's table holds {most} things. Move some business to another room.": "a room's table holds {most} things. Move some business to another room."
  "this scene needs 1 ornament. Add one to the stagecraft.": "this scene needs 1 ornament. Add one to the stagecraft."
  "this scene needs {count} different ornaments. Add more to the stagecraft.": "this scene needs {count} different ornaments. Add more to the stagecraft."

  # rules/manor/checks
  "suspects, weapons and rooms come to {count} in all, and the limit is {most}. Remove some.": "suspects, weapons and rooms come to {count} in all, and the limit is {most}. Remove some."
  "somebody has to answer a suggestion. Raise fewest to 2.": "somebody has to answer a suggestion. Raise fewest to 2."
  "the limit is {most} players. Lower most to that.": "the limit is {most} players. Lower most to that."
  "each player needs a character's token. Lower most to {number}, or add a character.": "each player needs a character's token. Lower most to {number}, or add a character."
  "'{character}' cannot reach '{room}' without crossing '{shut}', which is shut in this game, or another suspect's start. Add a way round, or move that start.": "'{character}' cannot reach '{room}' without crossing '{shut}', which is shut in this game, or another suspect's start. Add a way round, or move that start."

  # rules/pie/checks
  "'{card}' is missing. Add it, even if the presets use none.": "'{card}' is missing. Add it, even if the presets use none."
  "the game keeps the id '{id}' for an action card. Choose another.": "the game keeps the id '{id}' for an action card. Choose another."
  "there is no mess '{mess}'. Use one of: {choices}.": "there is no mess '{mess}'. Use one of: {choices}."
  "a room holds one loose pie at most. Lower loose_pies to {number}.": "a room holds one loose pie at most. Lower loose_pies to {number}."
  "the {clues} clues do not fit in 1 room. Raise cards_per_room to {number} or more.": "the {clues} clues do not fit in 1 room. Raise cards_per_room to {number} or more."
  "the {clues} clues do not fit in {rooms} rooms. Raise cards_per_room to {number} or more.": "the {clues} clues do not fit in {rooms} rooms. Raise cards_per_room to {number} or more."
  "the rooms need 1 Splat, but there are {count}. {cure}": "the rooms need 1 Splat, but there are {count}. {cure}"
  "the rooms need {needed} Splats, but there are {count}. {cure}": "the rooms need {needed} Splats, but there are {count}. {cure}"
  "the rooms need 1 action card, but there are {count}. {cure}": "the rooms need 1 action card, but there are {count}. {cure}"
  "the rooms need {needed} action cards, but there are {count}. {cure}": "the rooms need {needed} action cards, but there are {count}. {cure}"
  "Raise splat_cards to {number}, or lower cards_per_room.": "Raise splat_cards to {number}, or lower cards_per_room."

  # storage/autosave
  "this is not a saved game, or it is damaged ({reason}). It has no good copy to fall back on.": "this is not a saved game, or it is damaged ({reason}). It has no good copy to fall back on."

  # storage/catalogues
  "there is no {language}.yaml here. Choose another language.": "there is no {language}.yaml here. Choose another language."
  "it has no sentences under 'text:'. Start from a copy of en.yaml.": "it has no sentences under 'text:'. Start from a copy of en.yaml."
  "this is no rule for plurals. Copy your language's from gettext, such as: {rule}": "this is no rule for plurals. Copy your language's from gettext, such as: {rule}"
  "this is not a sentence and its translation. Put each in double quotes.": "this is not a sentence and its translation. Put each in double quotes."
  "the rule under 'plural:' needs 1 form here. Give that many, each in double quotes.": "the rule under 'plural:' needs 1 form here. Give that many, each in double quotes."
  "the rule under 'plural:' needs {count} forms here. Give that many, each in double quotes.": "the rule under 'plural:' needs {count} forms here. Give that many, each in double quotes."
  "a {opening} or a {closing} has lost its partner. Copy the placeholders exactly from the English.": "a {opening} or a {closing} has lost its partner. Copy the placeholders exactly from the English."
  "the English has no {example}, so the translation may have none. Remove it.": "the English has no {example}, so the translation may have none. Remove it."
  "the translation must have {placeholders} and no other placeholder. Copy them untranslated.": "the translation must have {placeholders} and no other placeholder. Copy them untranslated."

  # storage/checking
  "this cannot be checked. Give a .tmx map or a .yaml rules file.": "this cannot be checked. Give a .tmx map or a .yaml rules file."
  "In Map Properties, set the string property 'game' to {game}.": "In Map Properties, set the string property 'game' to {game}."
  "there is no game {game}. {cure}": "there is no game {game}. {cure}"
  "the map does not say which game it is for. {cure}": "the map does not say which game it is for. {cure}"

  # storage/editions
  "{game} has no board. Leave the map out.": "{game} has no board. Leave the map out."
  "there is no preset {preset}. {cure}": "there is no preset {preset}. {cure}"
  "{game} has no board. Set the map's property 'game' to a game that has one.": "{game} has no board. Set the map's property 'game' to a game that has one."
  "this map is for the game {found}, not '{game}'. In Map Properties, set the string property 'game' to {game}, or choose another.": "this map is for the game {found}, not '{game}'. In Map Properties, set the string property 'game' to {game}, or choose another."
  "this game needs a board. Add a line such as 'map: my-house.tmx'.": "this game needs a board. Add a line such as 'map: my-house.tmx'."
  "the map {name} is missing. Correct its name, or put it beside this file.": "the map {name} is missing. Correct its name, or put it beside this file."
  "this game has no option {option}. {cure}": "this game has no option {option}. {cure}"
  "the option '{option}' cannot be {value}. {detail}.": "the option '{option}' cannot be {value}. {detail}."
  "there are more faults. Mend these first.": "there are more faults. Mend these first."

  # storage/files
  "this is a folder. Give the name of a file.": "this is a folder. Give the name of a file."
  "this is not an ordinary file. Give the name of a file.": "this is not an ordinary file. Give the name of a file."
  "there is no such file. Check its name and folder.": "there is no such file. Check its name and folder."
  "it cannot be read ({detail}). Check its name and permissions.": "it cannot be read ({detail}). Check its name and permissions."
  "it is larger than the limit of {megabytes} MB. Check that it is the right file.": "it is larger than the limit of {megabytes} MB. Check that it is the right file."
  "this is not plain text. Save it as text, in UTF-8.": "this is not plain text. Save it as text, in UTF-8."

  # storage/parcels
  "this zip is damaged. Download it again, or ask for another.": "this zip is damaged. Download it again, or ask for another."
  "it cannot be added ({detail}). Free some space, or check its permissions.": "it cannot be added ({detail}). Free some space, or check its permissions."
  "{name} would be put outside the house's folder. Ask for another zip.": "{name} would be put outside the house's folder. Ask for another zip."
  "this zip has a password, or is of an unusual kind. Unpack it, and drop its folder here.": "this zip has a password, or is of an unusual kind. Unpack it, and drop its folder here."
  "it passes the limits of {files} files and {megabytes} MB. Keep only the house's own files in it.": "it passes the limits of {files} files and {megabytes} MB. Keep only the house's own files in it."

  # storage/pictures
  "{name} is not a picture that the game can read. Use a JPEG, PNG or SVG file.": "{name} is not a picture that the game can read. Use a JPEG, PNG or SVG file."
  "the picture {name} {fault}": "the picture {name} {fault}"

  # storage/rules_files
  "these rules are in a newer format, {found}. Update Footprint Manor, or write them in format {format}.": "these rules are in a newer format, {found}. Update Footprint Manor, or write them in format {format}."
  "these rules are for the game {found}, not '{game}'. Choose a file that says 'game: {game}'.": "these rules are for the game {found}, not '{game}'. Choose a file that says 'game: {game}'."
  "it does not say which game it is for. Add the line {choices}.": "it does not say which game it is for. Add the line {choices}."

  # storage/save_format
  "this is not a saved game, or it is damaged ({reason}). Use an older copy, such as the one ending in .bak.": "this is not a saved game, or it is damaged ({reason}). Use an older copy, such as the one ending in .bak."
  "it was saved by a newer version of Footprint Manor. Update the game to open it.": "it was saved by a newer version of Footprint Manor. Update the game to open it."
  "there is no format {number}": "there is no format {number}"
  "it has changed since it was saved": "it has changed since it was saved"

  # storage/save_soundness
  "its players do not fit its rules": "its players do not fit its rules"
  "a passage leads off the board": "a passage leads off the board"
  "a link leads off the board": "a link leads off the board"
  "its board has no size": "its board has no size"
  "a space lies off the board": "a space lies off the board"
  "a room has no floor": "a room has no floor"
  "something on its board has an impossible place or size": "something on its board has an impossible place or size"
  "its board cannot be painted": "its board cannot be painted"

  # storage/saves
  "it is a game of {game}, which this version does not have. Update the game.": "it is a game of {game}, which this version does not have. Update the game."
  "it breaks the rules: {detail}": "it breaks the rules: {detail}"
  "its parts do not fit together: {detail}": "its parts do not fit together: {detail}"

  # storage/sharing
  "{name} will not be found on another computer. Put it beside this file, and give only its name.": "{name} will not be found on another computer. Put it beside this file, and give only its name."

  # storage/tmx/cells
  "the tiles of layer {layer} are damaged, or do not fill it. {cure}": "the tiles of layer {layer} are damaged, or do not fill it. {cure}"
  "tiles saved as {format} cannot be read. In Map Properties, set the layer format to CSV.": "tiles saved as {format} cannot be read. In Map Properties, set the layer format to CSV."

  # storage/tmx/drawing
  "object {id} ({name})": "object {id} ({name})"
  "object {id}": "object {id}"

  # storage/tmx/elements
  "Open it in Tiled and save it again, or go back to an older copy.": "Open it in Tiled and save it again, or go back to an older copy."
  "the {element}'s {key} is {value}. Make it a number from {least} to {most}.": "the {element}'s {key} is {value}. Make it a number from {least} to {most}."
  "the {element}'s {key} is {value}. Make it a colour, as #rrggbb.": "the {element}'s {key} is {value}. Make it a colour, as #rrggbb."
  "In Tiled, choose File > Save As, and save it as a {suffix} file.": "In Tiled, choose File > Save As, and save it as a {suffix} file."
  "it is empty. {cure}": "it is empty. {cure}"
  "it is nested deeper than the limit of {most} levels. Use fewer groups in groups.": "it is nested deeper than the limit of {most} levels. Use fewer groups in groups."
  "it has XML declarations, which Tiled never writes. Remove its <!DOCTYPE>.": "it has XML declarations, which Tiled never writes. Remove its <!DOCTYPE>."
  "the XML is damaged or cut short ({detail}). {cure}": "the XML is damaged or cut short ({detail}). {cure}"

  # storage/tmx/file_kinds
  "the map {name} is missing. Put it back, or correct its name.": "the map {name} is missing. Put it back, or correct its name."
  "this map is saved as JSON. {cure}": "this map is saved as JSON. {cure}"
  "this is not a Tiled map: it holds {found}. Name a map file.": "this is not a Tiled map: it holds {found}. Name a map file."
  "the tileset {name} is missing. Put it back, or correct its name.": "the tileset {name} is missing. Put it back, or correct its name."
  "this tileset is saved as JSON. {cure}": "this tileset is saved as JSON. {cure}"
  "this is not a Tiled tileset: it holds {found}. Name a tileset file.": "this is not a Tiled tileset: it holds {found}. Name a tileset file."
  "the template {name} is missing. Put it back, or correct its name.": "the template {name} is missing. Put it back, or correct its name."
  "this template is saved as JSON. {cure}": "this template is saved as JSON. {cure}"
  "this is not a Tiled template: it holds {found}. Name a template file.": "this is not a Tiled template: it holds {found}. Name a template file."

  # storage/tmx/limits
  "the map passes the limit of {most} characters of XML. Make it smaller.": "the map passes the limit of {most} characters of XML. Make it smaller."
  "the map passes the limit of {most} XML elements. Make it smaller.": "the map passes the limit of {most} XML elements. Make it smaller."
  "the map passes the limit of {most} files. Make it smaller.": "the map passes the limit of {most} files. Make it smaller."
  "the map passes the limit of {most} tilesets. Make it smaller.": "the map passes the limit of {most} tilesets. Make it smaller."
  "the map passes the limit of {most} layers and chunks. Make it smaller.": "the map passes the limit of {most} layers and chunks. Make it smaller."
  "the map passes the limit of {most} cells. Make it smaller.": "the map passes the limit of {most} cells. Make it smaller."
  "the map passes the limit of {most} painted tiles. Make it smaller.": "the map passes the limit of {most} painted tiles. Make it smaller."
  "the map passes the limit of {most} objects. Make it smaller.": "the map passes the limit of {most} objects. Make it smaller."
  "the map passes the limit of {most} polygon points. Make it smaller.": "the map passes the limit of {most} polygon points. Make it smaller."
  "the map passes the limit of {most} spaces. Make it smaller.": "the map passes the limit of {most} spaces. Make it smaller."
  "the map passes the limit of {most} tests of what lies on what. Make it smaller.": "the map passes the limit of {most} tests of what lies on what. Make it smaller."

  # storage/tmx/objects
  "this template holds no object. {cure}": "this template holds no object. {cure}"
  "the points of this polygon are damaged. Delete it and draw it again.": "the points of this polygon are damaged. Delete it and draw it again."
  "the points of this polyline are damaged. Delete it and draw it again.": "the points of this polyline are damaged. Delete it and draw it again."

  # storage/tmx/parsing
  "the map is {orientation}, which the game cannot draw. In Map Properties, set Orientation to Orthogonal.": "the map is {orientation}, which the game cannot draw. In Map Properties, set Orientation to Orthogonal."
  "layer {layer}, column {column}, row {row}": "layer {layer}, column {column}, row {row}"
  "this tile is in none of the map's tilesets. Erase it, or put the tile back in its tileset.": "this tile is in none of the map's tilesets. Erase it, or put the tile back in its tileset."

  # storage/tmx/plan
  "two objects have the id {id}. In Tiled, cut this one and paste it back.": "two objects have the id {id}. In Tiled, cut this one and paste it back."
  "this room has no name. Name it after its id in the rules file, such as study.": "this room has no name. Name it after its id in the rules file, such as study."
  "{other} has the same name. Rename or delete one of them.": "{other} has the same name. Rename or delete one of them."
  "this room has no floor. Draw it as a rectangle or a polygon.": "this room has no floor. Draw it as a rectangle or a polygon."
  "column {column}, row {row}": "column {column}, row {row}"
  "{room} has a door, so it is all one space. Move this space out of it.": "{room} has a door, so it is all one space. Move this space out of it."
  "the name {id} is also that of {other}. Rename one of them.": "the name {id} is also that of {other}. Rename one of them."
  "this start is nobody's. Set its property 'character' to an id, such as plum.": "this start is nobody's. Set its property 'character' to an id, such as plum."
  "{character} starts at {other} too. Change or delete one of them.": "{character} starts at {other} too. Change or delete one of them."
  "{character} starts on this square too. Move one of them.": "{character} starts on this square too. Move one of them."

  # storage/tmx/references
  "this picture is stored inside the file. Save it as a file of its own, and use that.": "this picture is stored inside the file. Save it as a file of its own, and use that."
  "the picture {name} is missing. Put it back, or choose another in Tiled.": "the picture {name} is missing. Put it back, or choose another in Tiled."

  # storage/tmx/ways
  "'{property}' points at {target}, which is not a space. Point it at a space, or remove it.": "'{property}' points at {target}, which is not a space. Point it at a space, or remove it."
  "'{property}' points at {target}, which is gone. Point it at a space, or remove it.": "'{property}' points at {target}, which is gone. Point it at a space, or remove it."
  "a link must be a polyline. Draw one with a point on each space.": "a link must be a polyline. Draw one with a point on each space."
  "its point at {x}, {y} is not on a space. Move it onto one.": "its point at {x}, {y} is not on a space. Move it onto one."
  "this door leads to no room. Point its object property 'room' at a room, or delete it.": "this door leads to no room. Point its object property 'room' at a room, or delete it."
  "this door is not on a square. Move its centre onto the square outside the room.": "this door is not on a square. Move its centre onto the square outside the room."
  "this passage has only one end. Point its object property 'to' at the other end.": "this passage has only one end. Point its object property 'to' at the other end."
  "this passage has more than two ends. Make each pair point 'to' each other.": "this passage has more than two ends. Make each pair point 'to' each other."
  "'to' points at {target}. Point it at object {id}.": "'to' points at {target}. Point it at object {id}."
  "this passage is not in a room. Move its centre into one.": "this passage is not in a room. Move its centre into one."
  "this passage has no space to open from. Put a yellow space in {room}.": "this passage has no space to open from. Put a yellow space in {room}."
  "{room} has a passage already, {other}. Move or delete one.": "{room} has a passage already, {other}. Move or delete one."
  "the picture {name} is missing. Choose another for 'shut'.": "the picture {name} is missing. Choose another for 'shut'."

  # storage/wording
  "Did you mean '{name}'?": "Did you mean '{name}'?"
  "Use one of: {choices}.": "Use one of: {choices}."
  "Remove it.": "Remove it."

  # storage/yaml_reader/document
  "it is nested deeper than the limit of {most} levels. Flatten it.": "it is nested deeper than the limit of {most} levels. Flatten it."
  "Line it up with its neighbours, and put quotes round any text that holds ': '.": "Line it up with its neighbours, and put quotes round any text that holds ': '."
  "Write it as 'key: value', with a space after the colon.": "Write it as 'key: value', with a space after the colon."
  "Close the quotes, and write any \\ inside \"double quotes\" as \\\\.": "Close the quotes, and write any \\ inside \"double quotes\" as \\\\."
  "Close each [ and {brace}, put commas between the items, and put quotes round text with punctuation.": "Close each [ and {brace}, put commas between the items, and put quotes round text with punctuation."
  "Put quotes round text that begins with *, or define the &anchor further up.": "Put quotes round text that begins with *, or define the &anchor further up."
  "Put quotes round text that begins with a symbol, and use spaces in place of tabs.": "Put quotes round text that begins with a symbol, and use spaces in place of tabs."
  "Line it up with its neighbours, and check the quotes and colons here and just above.": "Line it up with its neighbours, and check the quotes and colons here and just above."
  "Start from a copy of a built-in rules file.": "Start from a copy of a built-in rules file."
  "there is an invisible character (U+{code}). Retype the line.": "there is an invisible character (U+{code}). Retype the line."
  "this is not YAML. {cure}": "this is not YAML. {cure}"
  "a second document begins here. Remove the '---' above it.": "a second document begins here. Remove the '---' above it."
  "it passes the limit of {most} values, counting what aliases (*) repeat. Shorten it.": "it passes the limit of {most} values, counting what aliases (*) repeat. Shorten it."
  "this line is indented with a tab. Use spaces instead.": "this line is indented with a tab. Use spaces instead."
  "this cannot be read as YAML ({detail}). {cure}": "this cannot be read as YAML ({detail}). {cure}"
  "a # begins a comment, so put the colour in quotes, as in \"{colour}\".": "a # begins a comment, so put the colour in quotes, as in \"{colour}\"."
  "a # begins a comment, which hides the end of this line. Put the text in quotes.": "a # begins a comment, which hides the end of this line. Put the text in quotes."

  # storage/yaml_reader/entries
  "a key must be a plain name. Put quotes round text that begins with [ or {brace}.": "a key must be a plain name. Put quotes round text that begins with [ or {brace}."
  "only 'key: value' lines can be merged with <<. Point it at some, or remove it.": "only 'key: value' lines can be merged with <<. Point it at some, or remove it."
  "the key {key} is repeated from {place}. Remove or rename one of them.": "the key {key} is repeated from {place}. Remove or rename one of them."

  # storage/yaml_reader/reader
  "the file": "the file"
  "its aliases nest deeper than the limit of {most}. Flatten them.": "its aliases nest deeper than the limit of {most}. Flatten them."
  "item {number} of {part}": "item {number} of {part}"
  "{part} needs the key '{key}'. {cure}": "{part} needs the key '{key}'. {cure}"
  "'{key}' cannot be {value}. {cure}": "'{key}' cannot be {value}. {cure}"
  "a key of {part}": "a key of {part}"
  "the key {key} is repeated. Remove or rename one of them.": "the key {key} is repeated. Remove or rename one of them."
  "{part} lacks the key '{key}'. Add it, with {expected}.": "{part} lacks the key '{key}'. Add it, with {expected}."
  "Put a space after the colon.": "Put a space after the colon."
  "If it is the end of some text with a comma in it, put quotes round that text.": "If it is the end of some text with a comma in it, put quotes round that text."
  "{part} cannot have the key {key}. {cure}": "{part} cannot have the key {key}. {cure}"
  "{part} needs at least {fewest}, but has {count}. Add more.": "{part} needs at least {fewest}, but has {count}. Add more."
  "{part} may have at most {most}, but has {count}. Remove some.": "{part} may have at most {most}, but has {count}. Remove some."
  "{part} has no value.": "{part} has no value."
  "{part} cannot be {value}.": "{part} cannot be {value}."
  "{part} cannot be a list.": "{part} cannot be a list."
  "{part} cannot be 'key: value' lines.": "{part} cannot be 'key: value' lines."
  "{problem} Write {expected}. Text that holds ': ' or begins with a bracket needs quotes.": "{problem} Write {expected}. Text that holds ': ' or begins with a bracket needs quotes."
  "{problem} Write {expected}. Only straight quotes (\") count as quotes.": "{problem} Write {expected}. Only straight quotes (\") count as quotes."
  "{problem} Write {expected}. Text that begins with # needs quotes.": "{problem} Write {expected}. Text that begins with # needs quotes."
  "{problem} Write {expected}.": "{problem} Write {expected}."

  # storage/yaml_reader/shapes
  "a list, such as [a, b]": "a list, such as [a, b]"
  "the name of a YAML file": "the name of a YAML file"
  "nothing": "nothing"
  "the name of a picture file": "the name of a picture file"
  "a name of up to {most} characters": "a name of up to {most} characters"
  "text that matches {pattern}": "text that matches {pattern}"
  "text of up to {most} characters": "text of up to {most} characters"
  "text": "text"
  "at least {number}": "at least {number}"
  "above {number}": "above {number}"
  "at most {number}": "at most {number}"
  "below {number}": "below {number}"
  "a multiple of {number}": "a multiple of {number}"
  "a whole number ({limits})": "a whole number ({limits})"
  "a whole number": "a whole number"
  "a number ({limits})": "a number ({limits})"
  "a number": "a number"
  "'key: value' lines ({keys})": "'key: value' lines ({keys})"
  "'key: value' lines": "'key: value' lines"

  # storage/yaml_reader/sources
  "the picture {name} is missing. Correct its name, or put it beside this file.": "the picture {name} is missing. Correct its name, or put it beside this file."
  "the file {name} is missing. Correct its name, or put it beside this file.": "the file {name} is missing. Correct its name, or put it beside this file."
  "{name} includes itself. Name another file.": "{name} includes itself. Name another file."
  "with what it includes, it passes the limits of {files} files and {values} values. Shorten it.": "with what it includes, it passes the limits of {files} files and {values} values. Shorten it."

  # storage/yaml_reader/texts
  "a # begins a comment, so this text stops at {text}. To keep the rest, put it all in quotes.": "a # begins a comment, so this text stops at {text}. To keep the rest, put it all in quotes."
  "{word} is left out of this text. To keep it, put it all in quotes.": "{word} is left out of this text. To keep it, put it all in quotes."
  "the curly quotes in {text} will be shown. Type straight ones (\") in their place.": "the curly quotes in {text} will be shown. Type straight ones (\") in their place."
  "this name is cut short at the limit of {most} characters. Shorten it.": "this name is cut short at the limit of {most} characters. Shorten it."
  "no font on this computer can draw {letters} in {text}, so a box will show. Take it out, or use a word.": "no font on this computer can draw {letters} in {text}, so a box will show. Take it out, or use a word."
