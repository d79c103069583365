# Who and what is in Murder in Disguise. docs/tape.md explains each key.
host:
  id: pry
  name: Inspector Pry
  pronoun: he
  colour: "#b8935a"
  biography: >-
    Has never lost a suspect, although he has often had to ask them where they are going.
    Retires on Friday, and has done for eleven years.
  look: Short and round, in a tan trench coat and a checked deerstalker, with bushy eyebrows and a long nose.

suspects:
  - id: mustard
    name: Colonel Mustard
    pronoun: he
    colour: "#d9a521"
    traits: [hat, smoking, eyewear, accent, watch, facial-hair]
    biography: >-
      A retired spy, and will tell anyone so. His career was so secret that his own side never heard of it.
      Holds nine medals, several of them for swimming.
    look: White hair and a great white moustache, a pith helmet, a monocle, a pipe and a wristwatch.
  - id: plum
    name: Professor Plum
    pronoun: he
    colour: "#7c4a9e"
    traits: [eyewear, bow, watch, facial-hair]
    biography: >-
      A chemist who has left his mark on four universities, and in one case a crater.
      Invented waterproof soap and is still waiting for the world to catch up.
    look: Wild white hair and a small white beard, round spectacles, a yellow bow tie and a wristwatch.
  - id: rose
    name: Madam Rose
    pronoun: she
    colour: "#d9639b"
    traits: [dark-hair, hat, eyewear, necklace, accent, ring]
    biography: >-
      A medium who sees the future with perfect clarity, shortly after it happens.
      The departed speak to her daily, mostly to ask that she stop calling.
    look: Black curls under a jewelled pink turban, half-moon spectacles, a necklace of big beads and a large ring.
  - id: green
    name: Mr. Green
    pronoun: he
    colour: "#3d9456"
    traits: [dark-hair, hat, smoking, tie, ring, facial-hair]
    biography: >-
      A travelling salesman, who travels a little faster than his customers.
      Everything he sells is guaranteed for life, or until he reaches the station.
    look: Black hair and a curled moustache, a green bowler hat, an orange necktie, a cigar and a large ring.
  - id: brunette
    name: M. Brunette
    pronoun: he
    colour: "#8a5636"
    traits: [dark-hair, bow, accent, watch, ring, facial-hair]
    biography: >-
      A dealer in fine art, some of it dry. Has sold the same bridge eleven times
      and is hurt that nobody mentions how well he looks after it.
    look: Sleek dark brown hair and a pencil moustache, a brown suit, a floppy cream bow, a wristwatch and a large ring.
  - id: gray
    name: Sgt. Gray
    pronoun: he
    colour: "#7d8794"
    traits: [hat, watch, tie]
    biography: >-
      Woke up one morning with no memory and somebody else's uniform. Has since been promoted twice.
      Enjoys meeting new people, such as his friends.
    look: Fair hair and a clean-shaven face, a peaked cap, a grey uniform two sizes too big, a necktie and a wristwatch.
  - id: peacock
    name: Mrs. Peacock
    pronoun: she
    colour: "#2f6fba"
    traits: [hat, necklace, ring]
    biography: >-
      Widowed seven times, and bearing up wonderfully. Remembers every husband fondly, by number.
      Believes that the secret of a happy marriage is to keep it short.
    look: Silver hair under a wide blue hat with peacock feathers, a pearl necklace and a large ring.
  - id: peach
    name: Miss Peach
    pronoun: she
    colour: "#f2a071"
    traits: [necklace, bow, ring]
    biography: >-
      A simple waitress with a sunny smile and three private islands.
      Has never once added up a bill wrongly by accident.
    look: Golden curls tied with a big bow, a peach waitress's dress, a heart necklace and a large ring.
  - id: scarlet
    name: Miss Scarlet
    pronoun: she
    colour: "#d63a45"
    traits: [dark-hair, smoking, necklace, accent]
    biography: >-
      A freelance spy who works for so many sides that she was once hired to follow herself.
      She got away.
    look: Long black hair with a red rose in it, a pearl necklace and a long cigarette holder.
  - id: white
    name: Mrs. White
    pronoun: she
    colour: "#f4efe6"
    traits: [hat, bow, watch]
    biography: >-
      A housekeeper of forty years' standing, because nobody has ever offered her a chair.
      Never listens at keyholes. She does polish them very slowly.
    look: Grey curls under a white cap, an apron, a big bow at her collar and a wristwatch.

rooms:
  - {id: hall, name: Hall}
  - {id: lounge, name: Lounge}
  - {id: dining-room, name: Dining Room}
  - {id: billiard-room, name: Billiard Room}
  - {id: bedroom, name: Bedroom}

weapons:
  - {id: candlestick, name: Candlestick}
  - {id: knife, name: Knife}
  - {id: rope, name: Rope}
  - {id: poison, name: Poison}
  - {id: gun, name: Gun}

traits:
  - {id: dark-hair, label: Dark hair, phrase: dark hair, question: "Do you have dark hair?"}
  - {id: hat, label: Headgear, phrase: headgear, question: "Do you wear a hat, cap or turban?"}
  - {id: smoking, label: Smokes, phrase: something to smoke, question: "Do you smoke?"}
  - {id: eyewear, label: Eyewear, phrase: eyewear, question: "Do you wear glasses or a monocle?"}
  - {id: necklace, label: Necklace, phrase: a necklace, question: "Do you wear a necklace?"}
  - {id: bow, label: Bow, phrase: a bow, question: "Do you wear a bow or a bow tie?"}
  - {id: accent, label: Accent, phrase: an accent, question: "Do you speak with an accent?"}
  - {id: watch, label: Watch, phrase: a watch, question: "Do you wear a watch?"}
  - {id: tie, label: Necktie, phrase: a necktie, question: "Do you wear a long necktie?"}
  - {id: ring, label: Ring, phrase: a ring, question: "Do you wear a ring?"}
  - {id: facial-hair, label: Facial hair, phrase: facial hair, question: "Do you have a moustache or a beard?"}
