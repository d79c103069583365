# The Missing Cake. docs/cake.md explains each key.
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
  - {id: scarlet, name: Miss Scarlet, picture: characters/scarlet.svg, colour: "#d63a45"}
  - {id: mustard, name: Colonel Mustard, picture: characters/mustard.svg, colour: "#d9a521"}
  - {id: white, name: Mrs. White, picture: characters/white.svg, colour: "#f4efe6"}
  - {id: green, name: Mr. Green, picture: characters/green.svg, colour: "#3d9456"}
  - {id: peacock, name: Mrs. Peacock, picture: characters/peacock.svg, colour: "#2f6fba"}
  - {id: plum, name: Professor Plum, picture: characters/plum.svg, colour: "#7c4a9e"}

furniture:
  - {id: plant, name: plant, picture: furniture/plant.svg, room: patio}
  - {id: pool-table, name: pool table, picture: furniture/pool-table.svg, room: billiard-room}
  - {id: piano, name: piano, picture: furniture/piano.svg, room: ballroom}
  - {id: desk, name: desk, picture: furniture/desk.svg, room: study}
  - {id: dining-table, name: dining table, picture: furniture/dining-table.svg, room: dining-room}
  - {id: armchair, name: armchair, picture: furniture/armchair.svg, room: lounge}

times:
  - {id: one, name: "1:00", picture: cake/time-1.svg}
  - {id: two, name: "2:00", picture: cake/time-2.svg}
  - {id: three, name: "3:00", picture: cake/time-3.svg}
  - {id: four, name: "4:00", picture: cake/time-4.svg}
  - {id: five, name: "5:00", picture: cake/time-5.svg}

drinks:
  - {id: water, name: water, picture: cake/water.svg}
  - {id: lemonade, name: lemonade, picture: cake/lemonade.svg}
  - {id: apple-juice, name: apple juice, picture: cake/apple-juice.svg}
  - {id: chocolate-milk, name: chocolate milk, picture: cake/chocolate-milk.svg}
  - {id: cola, name: cola, picture: cake/cola.svg}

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
    about: Share one notebook and beat the dinner bell.

presets:
  family:
    name: Family
    about: Secret passages, and nobody is ever out.
    minutes: 15
    options: {passages: true, second_chance: true, together: false}
  classic:
    name: Classic
    about: One guess each, so be sure!
    minutes: 15
    options: {passages: false, second_chance: false, together: false}
