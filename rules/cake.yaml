# The Missing Cake. docs/reference/cake.md explains each key.
format: 1
game: cake
title: The Missing Cake
map: cake-mansion.tmx
players: {fewest: 2, most: 6}

rooms:
  study: Study
  ballroom: Ballroom
  billiard-room: Billiard Room
  lounge: Lounge
  dining-room: Dining Room
  patio: Patio

characters:
  - {id: scarlet, name: Miss Scarlet, picture: characters/scarlet.svg, colour: "#d63a45", traits: [necklace, dark-hair], excuse: "It had cherries on top, and red is my colour. I am so sorry!"}
  - {id: mustard, name: Colonel Mustard, picture: characters/mustard.svg, colour: "#d9a521", traits: [hat, moustache], excuse: "I was guarding the cake. From very close up. Dreadfully sorry!"}
  - {id: white, name: Mrs. White, picture: characters/white.svg, colour: "#f4efe6", traits: [hat], excuse: "I baked it, so I had to be sure that it was good. It was. Sorry, my dears!"}
  - {id: green, name: Mr. Green, picture: characters/green.svg, colour: "#3d9456", traits: [hat, moustache, dark-hair], excuse: "One side was crooked, so I nibbled it straight. I do apologise!"}
  - {id: peacock, name: Mrs. Peacock, picture: characters/peacock.svg, colour: "#2f6fba", traits: [hat, necklace], excuse: "I thought that it was my birthday. It is next week. Do forgive me!"}
  - {id: plum, name: Professor Plum, picture: characters/plum.svg, colour: "#7c4a9e", traits: [], excuse: "It was an experiment, to see how fast cake can vanish. Very fast. Sorry!"}

furniture:
  - {id: plant, name: plant, picture: furniture/plant.svg, room: patio}
  - {id: pool-table, name: pool table, picture: furniture/pool-table.svg, room: billiard-room}
  - {id: piano, name: piano, picture: furniture/piano.svg, room: ballroom}
  - {id: desk, name: desk, picture: furniture/desk.svg, room: study}
  - {id: dining-table, name: dining table, picture: furniture/dining-table.svg, room: dining-room}
  - {id: armchair, name: armchair, picture: furniture/armchair.svg, room: lounge}

# Earliest first.
times:
  - {id: one, name: "1:00", picture: cake/time-1.svg}
  - {id: two, name: "2:00", picture: cake/time-2.svg}
  - {id: three, name: "3:00", picture: cake/time-3.svg}
  - {id: four, name: "4:00", picture: cake/time-4.svg}
  - {id: five, name: "5:00", picture: cake/time-5.svg}

drinks:
  - {id: water, name: water, picture: cake/water.svg}
  - {id: lemonade, name: lemonade, picture: cake/lemonade.svg, traits: [straw, fruit]}
  - {id: apple-juice, name: apple juice, picture: cake/apple-juice.svg, traits: [straw, fruit]}
  - {id: chocolate-milk, name: chocolate milk, picture: cake/chocolate-milk.svg, traits: [straw, milk]}
  - {id: cola, name: cola, picture: cake/cola.svg, traits: [fizzy]}

# What riddles can say, after "The cake thief" or "The drink".
traits:
  hat: {picture: cake/hat.svg, has: wears a hat, lacks: has no hat}
  moustache: {picture: cake/moustache.svg, has: has a moustache, lacks: has no moustache}
  necklace: {picture: cake/necklace.svg, has: wears a necklace, lacks: has no necklace}
  dark-hair: {picture: cake/dark-hair.svg, has: has dark hair, lacks: does not have dark hair}
  straw: {picture: cake/straw.svg, has: had a straw, lacks: had no straw}
  fruit: {picture: cake/fruit.svg, has: was made from fruit, lacks: was not made from fruit}
  fizzy: {picture: cake/fizzy.svg, has: was fizzy, lacks: was not fizzy}
  milk: {picture: cake/milk.svg, has: had milk in it, lacks: had no milk in it}

crumbs: {name: the crumbs, picture: cake/crumbs.svg}
# Blanks fill whatever bases the clues leave over.
blank: {name: nothing, picture: cake/nothing.svg}

die: [yellow, white, 2, 3, 3, 4]

dinner_bell:
  turns: 14
  wrong_accusation: 2

switches:
  passages:
    name: Secret passages
    about: Hop between opposite corner rooms in one step.
  second_chance:
    name: Second chance
    about: A wrong guess only costs a turn.
  together:
    name: Play together
    about: Any of these as one team, with no puppy.

presets:
  family:
    name: Family
    suits: For age five and up
    about: Secret passages, and nobody is ever out.
    minutes: 15
    options: {passages: true, second_chance: true, together: false, brisk: true, sealed: true}
  riddles:
    name: Riddles
    suits: For age seven and up
    about: Put picture riddles together, and make your own marks.
    minutes: 25
    options: {passages: true, second_chance: true, together: false, brisk: true, sealed: true, riddles: true}
  together-easy:
    name: Sleepy puppy
    suits: For little ones who hate to lose
    card: Together
    fixed: [together]
    level: Easy
    about: Work as a team, and get to the clues before the puppy does.
    minutes: 10
    options: {passages: true, second_chance: true, together: true, brisk: true, dog: 3, bell: {turns: 12, wrong_accusation: 3}}
  together-medium:
    name: Playful puppy
    suits: For a family that plays as a team
    card: Together
    fixed: [together]
    level: Medium
    about: Work as a team. The puppy is quicker, so choose where to look.
    minutes: 10
    options: {passages: false, second_chance: true, together: true, brisk: true, dog: 2, bell: {turns: 12, wrong_accusation: 3}}
  together-hard:
    name: Speedy puppy
    suits: For a team that plans ahead
    card: Together
    fixed: [together]
    level: Hard
    about: Work as a team. The puppy is after a new clue every turn.
    minutes: 10
    options: {passages: false, second_chance: true, together: true, brisk: true, dog: 1, bell: {turns: 11, wrong_accusation: 3}}
  classic:
    name: Classic
    suits: For those who know the box
    about: One guess each, so be sure!
    minutes: 15
    options: {passages: false, second_chance: false, together: false}
