# The Manor Murder. docs/reference/manor.md explains each key.
format: 1
game: manor
title: The Manor Murder
map: pie-mansion.tmx
players: {fewest: 2, most: 6}

# Each suspect, weapon and room is also a card.
characters:
  - id: scarlet
    name: Miss Scarlet
    picture: characters/scarlet.svg
    colour: "#d63a45"
    protests: ["Mind the dress!", "In these heels?", "Darling, how dull.", "My agent shall hear!", "Is this my good side?"]
    motive: He read my memoirs, and he corrected the spelling. In red ink. My colour!
    other_motives:
      - He booked me for the pantomime. As the back half of the horse.
      - He told the newspapers my real name. It is Doris.
  - id: mustard
    name: Colonel Mustard
    picture: characters/mustard.svg
    colour: "#d9a521"
    protests: ["Poppycock!", "Unhand me, sir!", "This is mutiny!", "I outrank you!", "I was having a nap!"]
    motive: He knew that I won my medals at the village fete. For marrows.
    other_motives:
      - He moved my toy soldiers. I had been winning that battle since March.
      - He finished my tiger story for me. In one sentence.
  - id: white
    name: Mrs. White
    picture: characters/white.svg
    colour: "#f4efe6"
    protests: ["I've just mopped!", "My scones will burn!", "On my night off?", "Well, I never!", "Wipe your feet!"]
    motive: Thirty-one years I polished that floor, and not once did he wipe his boots.
    other_motives:
      - He put ketchup on my souffle. Before he had even tasted it.
      - He rang the bell at three in the morning, to ask whether the bell worked.
  - id: green
    name: Mr. Green
    picture: characters/green.svg
    colour: "#3d9456"
    protests: ["I want my lawyer!", "Can't we do a deal?", "Time is money!", "I have a receipt!", "Not me again!"]
    motive: I sold him a gold mine, and the wretched man wanted to go and see it.
    other_motives:
      - He shook hands on the deal, and then he counted his fingers.
      - He owned every hotel on the board, and he would keep humming.
  - id: peacock
    name: Mrs. Peacock
    picture: characters/peacock.svg
    colour: "#2f6fba"
    protests: ["How dare you!", "Mind my feathers!", "I know the mayor!", "I feel faint!", "Such manners!"]
    motive: He was going to tell the whole bridge club where I keep my spare aces.
    other_motives:
      - He sat on my best hat, and said that it was an improvement.
      - He asked whether I had known the dinosaurs personally.
  - id: plum
    name: Professor Plum
    picture: characters/plum.svg
    colour: "#7c4a9e"
    protests: ["Most illogical!", "Have we met?", "Show your working!", "I've lost my page!", "Is it Tuesday?"]
    motive: Forty years I worked on my great theory. He solved it on a napkin, between the soup and the fish.
    other_motives:
      - He tidied my desk. It will take me years to find anything.
      - He filled in my crossword. In ink, and all of it wrong.

weapons:
  - {id: candlestick, name: candlestick, picture: manor/candlestick.svg, excuse: "And the lights were out, so I had it with me anyway."}
  - {id: knife, name: knife, picture: manor/knife.svg, excuse: "And I had only come down for a slice of cake."}
  - {id: pipe, name: lead pipe, picture: manor/pipe.svg, excuse: "And I am sorry about the hot water."}
  - {id: revolver, name: revolver, picture: manor/revolver.svg, excuse: "And I had to wait two hours for a decent clap of thunder."}
  - {id: rope, name: rope, picture: manor/rope.svg, excuse: "And that is why nobody could ring for tea."}
  - {id: wrench, name: wrench, picture: manor/wrench.svg, excuse: "And I mended the tap afterwards. Does that count for nothing?"}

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

# The middle of the house, where the envelope lies.
shut_room: {id: accusation-room, name: Evidence Room, picture: rooms/accusation-room.svg}

die: [1, 2, 3, 4, 5, 6]

switches:
  show_for_me:
    name: Show for me
    about: The game picks the card that you show. Fewer curtains.
  even_hands:
    name: Even hands
    about: Cards that would make hands uneven lie face up.

presets:
  brisk:
    name: Brisk
    suits: For families, from age eight
    about: Two dice, and quick turns.
    minutes: 25
    options: {dice: 2, walking: true, even_hands: true, show_for_me: true}
  classic:
    name: Classic
    suits: For those who know the box
    about: One die, as in the box.
    minutes: 45
    options: {dice: 1, walking: true, even_hands: false, show_for_me: false}
  parlour:
    name: Parlour
    suits: For keen reasoners in a hurry
    about: No walking. Ask about any room.
    minutes: 10
    options: {dice: 1, walking: false, even_hands: false, show_for_me: false}
