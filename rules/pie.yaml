# The Pie Caper. docs/reference/pie.md explains each key.
format: 1
game: pie
title: The Pie Caper
map: pie-mansion.tmx
players: {fewest: 2, most: 6}

# Each character, pie and room is also a clue card.
characters:
  - {id: scarlet, name: Miss Scarlet, picture: characters/scarlet.svg, colour: "#d63a45"}
  - {id: mustard, name: Colonel Mustard, picture: characters/mustard.svg, colour: "#d9a521"}
  - {id: white, name: Mrs. White, picture: characters/white.svg, colour: "#f4efe6"}
  - {id: green, name: Mr. Green, picture: characters/green.svg, colour: "#3d9456"}
  - {id: peacock, name: Mrs. Peacock, picture: characters/peacock.svg, colour: "#2f6fba"}
  - {id: plum, name: Professor Plum, picture: characters/plum.svg, colour: "#7c4a9e"}

# Why each would have done it. A character with no entry has a confession that suits anybody.
confessions:
  scarlet: "Yes, darling, it was me. He said that my pie needed more drama. So I gave it some."
  mustard: "I confess! He said that my pastry would never get off the ground. Well, it flew forty feet!"
  white: "It was me. Thirty years I have baked for that man, and he never once looked at a pie properly. Now he has."
  green: "All right, it was me. He asked for a free sample. He never said how fast."
  peacock: "Very well, I did it. He called my crust common. One does not argue, my dear. One aims."
  plum: "It was I! Purely for science. I wished to know how much pie fits on one judge. The answer is: all of it."

pies:
  - {id: strawberry, name: strawberry pie, picture: pie/strawberry.svg}
  - {id: banana, name: banana pie, picture: pie/banana.svg}
  - {id: blueberry, name: blueberry pie, picture: pie/blueberry.svg}
  - {id: butterscotch, name: butterscotch pie, picture: pie/butterscotch.svg}
  - {id: coconut, name: coconut pie, picture: pie/coconut.svg}
  - {id: chocolate, name: chocolate pie, picture: pie/chocolate.svg}

rooms:
  - {id: study, name: Study, picture: rooms/study.svg}
  - {id: hall, name: Hall, picture: rooms/hall.svg}
  - {id: lounge, name: Lounge, picture: rooms/lounge.svg}
  - {id: dining-room, name: Dining Room, picture: rooms/dining-room.svg}
  - {id: kitchen, name: Kitchen, picture: rooms/kitchen.svg}
  - {id: ballroom, name: Ballroom, picture: rooms/ballroom.svg}
  - {id: conservatory, name: Conservatory, picture: rooms/conservatory.svg}
  - {id: billiard-room, name: Billiard Room, picture: rooms/billiard-room.svg}
  - {id: library, name: Library, picture: rooms/library.svg}

accusation_room: {id: accusation-room, name: Accusation Room, picture: rooms/accusation-room.svg}

action_cards:
  splat: {name: Splat, about: Stand still and take what is coming!, picture: pie/card-splat.svg}
  reveal: {name: Reveal, about: Show everyone one of your clues., picture: pie/card-reveal.svg}
  all-reveal: {name: All Reveal, about: Everyone shows one clue., picture: pie/card-all-reveal.svg}
  forfeit: {name: Forfeit, about: Give up a piece of your fancy dress., picture: pie/card-forfeit.svg}

props:
  - {id: hat, name: hat, picture: pie/hat.svg, worn: pie/hat-worn.svg}
  - {id: spectacles, name: spectacles, picture: pie/spectacles.svg, worn: pie/spectacles-worn.svg}
  - {id: feather, name: feather, picture: pie/feather.svg, worn: pie/feather-worn.svg}
  - {id: rosette, name: rosette, picture: pie/rosette.svg, worn: pie/rosette-worn.svg}

# What a Splat throws. A preset's `mess` option picks one.
messes:
  pies:
    name: Pies
    missiles:
      - {id: strawberry, name: strawberry pie, picture: pie/strawberry.svg, splat: pie/splat-strawberry.svg}
      - {id: banana, name: banana pie, picture: pie/banana.svg, splat: pie/splat-banana.svg}
      - {id: blueberry, name: blueberry pie, picture: pie/blueberry.svg, splat: pie/splat-blueberry.svg}
      - {id: butterscotch, name: butterscotch pie, picture: pie/butterscotch.svg, splat: pie/splat-butterscotch.svg}
      - {id: coconut, name: coconut pie, picture: pie/coconut.svg, splat: pie/splat-coconut.svg}
      - {id: chocolate, name: chocolate pie, picture: pie/chocolate.svg, splat: pie/splat-chocolate.svg}
  slime:
    name: Slime
    missiles:
      - {id: slime, name: slime, picture: pie/slime.svg, splat: pie/splat-slime.svg}
  confetti:
    name: Confetti
    missiles:
      - {id: confetti, name: confetti, picture: pie/confetti.svg, splat: pie/splat-confetti.svg}

die: [1, 2, 3, 4, 5, 6]

switches:
  forfeits:
    name: Forfeits
    about: Dress up, and lose a prop to each Forfeit card.
  everyone_throws:
    name: Everyone throws
    about: Every opponent gets a throw at each Splat.
  spent_cards_return:
    name: Cards come back
    about: Used action cards go back in the deck. A longer, messier game.

presets:
  caper:
    name: Caper
    suits: For daring families, from age seven
    about: Push your luck, and throw pies at your rivals.
    minutes: 15
    options:
      forfeits: false
      everyone_throws: false
      mess: pies
      dice: 2
      splat_cards: 48
      reveal_cards: 0
      all_reveal_cards: 0
      forfeit_cards: 12
      cards_per_room: 3
      deal_only_splats: false
      spent_cards_return: false
      reserve_joins_last_deck: false
      push_your_luck: true
      loose_pies: 3
      keep_the_pie: true
      second_chances: true
      showdown: false
  quick:
    name: Quick
    suits: For the youngest throwers
    about: Just draw cards, and get splatted.
    minutes: 20
    options:
      forfeits: false
      everyone_throws: false
      mess: pies
      dice: 2
      splat_cards: 48
      reveal_cards: 24
      all_reveal_cards: 6
      forfeit_cards: 12
      cards_per_room: 4
      deal_only_splats: false
      spent_cards_return: false
      reserve_joins_last_deck: true
  classic:
    name: Classic
    suits: For a whole rainy afternoon
    about: One die, growing decks and a great many pies.
    minutes: 140
    options:
      forfeits: false
      everyone_throws: false
      mess: pies
      dice: 1
      splat_cards: 48
      reveal_cards: 24
      all_reveal_cards: 6
      forfeit_cards: 12
      cards_per_room: 6
      deal_only_splats: true
      spent_cards_return: true
      reserve_joins_last_deck: false
