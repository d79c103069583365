# Murder in Disguise. docs/disguise.md explains each key.
format: 1
game: disguise
title: Murder in Disguise
players: {fewest: 2, most: 9}
teams: {most_people: 20, suggested_from: 6, party_from: 4}

cast: disguise/cast.yaml
script: disguise/script.yaml
forms: disguise/forms.yaml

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
  - {id: blue-1, title: The Inspector Explains, chapter: blue, difficulty: easy, cover: telescope, introductory: true,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: blue-2, title: A Fatal Faux Pas, chapter: blue, difficulty: easy, cover: banana,
     murders: 2, murderers: 2, murderers_killed: 0, rooms: 2, weapons: 2, survivors: 6}
  - {id: blue-3, title: The Last Croissant, chapter: blue, difficulty: medium, cover: cake,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: blue-4, title: An Eiffel of Trouble, chapter: blue, difficulty: medium, cover: portrait,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: blue-5, title: Guilty but in Seine, chapter: blue, difficulty: hard, cover: fish,
     murders: 4, murderers: 4, murderers_killed: 0, rooms: 4, weapons: 4, survivors: 2}
  - {id: blue-6, title: The Final Encore, chapter: blue, difficulty: hard, cover: gramophone,
     murders: 4, murderers: 4, murderers_killed: 0, rooms: 4, weapons: 4, survivors: 2}
  - {id: green-1, title: Mint Tea and Malice, chapter: green, difficulty: easy, cover: teapot,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: green-2, title: Dire Straits, chapter: green, difficulty: easy, cover: bucket,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: green-3, title: Once Is Never Enough, chapter: green, difficulty: medium, cover: boot,
     murders: 3, murderers: 2, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 5}
  - {id: green-4, title: Four Checked Out Early, chapter: green, difficulty: medium, cover: parcel,
     murders: 4, murderers: 4, murderers_killed: 0, rooms: 4, weapons: 4, survivors: 2}
  - {id: green-5, title: The Biter Bit, chapter: green, difficulty: hard, cover: lobster,
     murders: 4, murderers: 4, murderers_killed: 1, rooms: 4, weapons: 4, survivors: 3}
  - {id: green-6, title: Nobody Is Innocent, chapter: green, difficulty: hard, cover: mirror,
     murders: 5, murderers: 5, murderers_killed: 0, rooms: 5, weapons: 5, survivors: 0}
  - {id: red-1, title: Death Before the Monsoon, chapter: red, difficulty: easy, cover: umbrella,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 3, weapons: 3, survivors: 4}
  - {id: red-2, title: A Room Booked Twice, chapter: red, difficulty: easy, cover: telephone,
     murders: 3, murderers: 3, murderers_killed: 0, rooms: 2, weapons: 3, survivors: 4}
  - {id: red-3, title: Rubies Are Red, chapter: red, difficulty: medium, cover: diamond,
     murders: 4, murderers: 4, murderers_killed: 0, rooms: 4, weapons: 4, survivors: 2}
  - {id: red-4, title: Old Habits Kill Hard, chapter: red, difficulty: medium, cover: armour,
     murders: 4, murderers: 3, murderers_killed: 0, rooms: 4, weapons: 3, survivors: 3}
  - {id: red-5, title: What Goes Around, chapter: red, difficulty: hard, cover: globe,
     murders: 5, murderers: 5, murderers_killed: 2, rooms: 4, weapons: 5, survivors: 2}
  - {id: red-6, title: Pry's Last Bow, chapter: red, difficulty: hard, cover: bouquet,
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

presets:
  classic:
    name: Classic
    about: Just as the rulebook has it.
    options: {case: blue-2, own_answers: true, everyone_asks: true, withholding: false, unmasking: false,
              free_replays: false, tape_notes: false, tape_hints: 3}
  party:
    name: Party
    about: Unmask friends to win cards.
    options: {case: blue-2, own_answers: true, everyone_asks: true, withholding: true, unmasking: true,
              free_replays: false, tape_notes: false, tape_hints: 3}
  relaxed:
    name: Relaxed
    about: Free replays, with notes.
    options: {case: blue-2, own_answers: false, everyone_asks: true, withholding: true, unmasking: false,
              free_replays: true, tape_notes: true, tape_hints: 5}
