# Murder in Disguise. docs/reference/disguise.md explains each key.
format: 1
game: disguise
title: Murder in Disguise
players: {fewest: 2, most: 9}
teams: {most_people: 20, suggested_from: 6, party_from: 4}

cast: disguise/cast.yaml
script: disguise/script.yaml
stories: disguise/stories.yaml
openings: disguise/openings.yaml
remarks: disguise/remarks.yaml
forms: disguise/forms.yaml
denouement: disguise/denouement.yaml

deck:
  cards: 28
  hand: 3
  recipes:
    easy: {three_part_ties: 11, two_part_ties: 9, exclusions: 6, plain_cards: 6, described: 35, indirect: 0}
    medium: {three_part_ties: 12, two_part_ties: 9, exclusions: 4, plain_cards: 4, described: 60, indirect: 25}
    hard: {three_part_ties: 14, two_part_ties: 9, exclusions: 3, plain_cards: 2, described: 90, indirect: 55}

lesson:
  murder: {murderer: peacock, victim: plum, room: lounge, weapon: candlestick}
  facts:
    - "{murderer} used {weapon}."
    - "{weapon} was used on {victim}."
    - "{victim} died in {room}."

cases:
  - {id: blue-1, title: The Inspector Explains, chapter: blue, difficulty: easy, exhibit: blackboard, introductory: true,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: blue-2, title: A Fatal Faux Pas, chapter: blue, difficulty: easy, exhibit: finger-bowl,
     murders: 2, murderers: 2, murderers_killed: 0, rooms: 2, weapons: 2, survivors: 6}
  - {id: blue-3, title: The Last Croissant, chapter: blue, difficulty: medium, exhibit: croissant,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: blue-4, title: An Eiffel of Trouble, chapter: blue, difficulty: medium, exhibit: eiffel-tower,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: blue-5, title: Guilty but in Seine, chapter: blue, difficulty: hard, exhibit: seine,
     murders: 4, murderers: 4, murderers_killed: 0, rooms: 4, weapons: 4, survivors: 2}
  - {id: blue-6, title: The Final Encore, chapter: blue, difficulty: hard, exhibit: microphone,
     murders: 4, murderers: 4, murderers_killed: 0, rooms: 4, weapons: 4, survivors: 2}
  - {id: green-1, title: Mint Tea and Malice, chapter: green, difficulty: easy, exhibit: mint-tea,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: green-2, title: Dire Straits, chapter: green, difficulty: easy, exhibit: straits,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: green-3, title: Once Is Never Enough, chapter: green, difficulty: medium, exhibit: two-jellies,
     murders: 3, murderers: 2, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 5}
  - {id: green-4, title: Four Checked Out Early, chapter: green, difficulty: medium, exhibit: reception-bell,
     murders: 4, murderers: 4, murderers_killed: 0, rooms: 4, weapons: 4, survivors: 2}
  - {id: green-5, title: The Biter Bit, chapter: green, difficulty: hard, exhibit: bitten-dog,
     murders: 4, murderers: 4, murderers_killed: 1, rooms: 4, weapons: 4, survivors: 3}
  - {id: green-6, title: Nobody Is Innocent, chapter: green, difficulty: hard, exhibit: ball-and-chain,
     murders: 5, murderers: 5, murderers_killed: 0, rooms: 5, weapons: 5, survivors: 0}
  - {id: red-1, title: Death Before the Monsoon, chapter: red, difficulty: easy, exhibit: monsoon,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: red-2, title: A Room Booked Twice, chapter: red, difficulty: easy, exhibit: booked-room,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 2, weapons: 3, survivors: 4}
  - {id: red-3, title: Rubies Are Red, chapter: red, difficulty: medium, exhibit: ruby,
     murders: 4, murderers: 4, murderers_killed: 0, rooms: 4, weapons: 4, survivors: 2}
  - {id: red-4, title: Old Habits Kill Hard, chapter: red, difficulty: medium, exhibit: bed,
     murders: 4, murderers: 3, murderers_killed: 0, rooms: 4, weapons: 3, survivors: 3}
  - {id: red-5, title: What Goes Around, chapter: red, difficulty: hard, exhibit: revolving-door,
     murders: 5, murderers: 5, murderers_killed: 2, rooms: 4, weapons: 5, survivors: 2}
  - {id: red-6, title: Pry's Last Bow, chapter: red, difficulty: hard, exhibit: curtain-call,
     murders: 5, murderers: 4, murderers_killed: 1, rooms: 4, weapons: 4, survivors: 2}

switches:
  own_answers:
    name: Answer for yourself
    about: You reply, and may make up your own questions.
  unmasking:
    name: Unmask for a card
    about: Spend a question on naming a rival's disguise.
  withholding:
    name: Only new cards
    about: Nobody is handed a card that they once held.
  free_replays:
    name: Free replays
    about: Watching a scene again does not use up the turn.
  tape_notes:
    name: Tape notes
    about: The factsheet lists what happened in each scene.
  spotlight:
    name: Spotlight
    about: Lights and names each deed, as easy cases do.

presets:
  classic:
    name: Classic
    suits: For sharp memories
    about: Just as the rulebook has it.
    options: {case: blue-2, own_answers: true, everyone_asks: true, withholding: false, unmasking: false,
              free_replays: false, tape_notes: false, tape_hints: 3, spotlight: false}
  party:
    name: Party
    suits: For four or more friends
    about: Unmask friends to win cards.
    options: {case: blue-2, own_answers: true, everyone_asks: true, withholding: true, unmasking: true,
              free_replays: false, tape_notes: false, tape_hints: 3, spotlight: false}
  relaxed:
    name: Relaxed
    suits: For newcomers and children
    about: Free replays, with notes.
    options: {case: blue-2, own_answers: false, everyone_asks: true, withholding: true, unmasking: false,
              free_replays: true, tape_notes: true, tape_hints: 5, spotlight: false}
  solo:
    name: Against par
    suits: For one, or one team
    about: No rival. Use few cards to win stars.
    options: {case: blue-2, solo: true, free_replays: false, tape_notes: false, tape_hints: 3, spotlight: false}
