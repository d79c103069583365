# The running order of the tape. docs/tape.md explains each key.
stagecraft: stagecraft.yaml
home: U.S.A.
introduction: scenes/introduction.yaml

# Inspector Pry solves the first murder of the introductory game.
lesson:
  - {gesture: flourish, says: "Three murders! I shall solve one, to show you how. Then I shall supervise."}
  - {says: "A fact card seldom names anybody. It tells you what they did on the tape."}
  - {fact: 1, says: "First fact. The guest who opened the door used the weapon that Monsieur Brunette held."}
  - {replays: murderer, gesture: think, says: "Now, who opened the door? Let us look again."}
  - {marks: murderer, mood: pleased, says: "Mrs. Peacock! I tick her as a murderer. She'll be used to it."}
  - {replays: weapon, gesture: think, says: "And what was Monsieur Brunette holding?"}
  - {marks: weapon, says: "The candlestick. Holding it doesn't make him guilty. He was only going to sell it."}
  - {fact: 2, says: "Second fact. The candlestick was used on the guest who held up the papers."}
  - {replays: victim, gesture: think, says: "Who held up the papers? Watch closely."}
  - {marks: victim, mood: sad, says: "Professor Plum. I tick him as a victim. A great loss to soap."}
  - {fact: 3, says: "Third fact. Professor Plum died in the room with the bird cage."}
  - {replays: room, gesture: think, says: "Always look at the furniture. It's the only thing here that doesn't lie."}
  - {marks: room, mood: pleased, says: "The lounge! Tick."}
  - {mood: pleased, gesture: point, says: "So, Mrs. Peacock killed Professor Plum, in the lounge, with the candlestick."}
  - {mood: sly, says: "The other two murders are yours. I'd help, but I retire on Friday."}

chapters:
  - id: blue
    city: Paris
    colour: "#2f6fba"
    scenes:
      - scenes/paris-1.yaml
      - scenes/paris-2.yaml
      - scenes/paris-3.yaml
      - scenes/paris-4.yaml
      - scenes/paris-5.yaml
  - id: green
    city: Tangiers
    colour: "#3d9456"
    scenes:
      - scenes/tangiers-1.yaml
      - scenes/tangiers-2.yaml
      - scenes/tangiers-3.yaml
      - scenes/tangiers-4.yaml
      - scenes/tangiers-5.yaml
  - id: red
    city: Rangoon
    colour: "#c8373f"
    scenes:
      - scenes/rangoon-1.yaml
      - scenes/rangoon-2.yaml
      - scenes/rangoon-3.yaml
      - scenes/rangoon-4.yaml
      - scenes/rangoon-5.yaml
