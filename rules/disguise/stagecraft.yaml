# All that the puppets can do, and do it with. docs/tape.md explains each key.
verbs:
  # With a prop or a weapon.
  pick-up: {do: pick up, does: picks up, did: picked up}
  put-down: {do: put down, does: puts down, did: put down}
  hold-aloft: {do: hold up, does: holds up, did: held up}
  hand-over: {do: hand over, does: hands over, did: handed over}
  drop: {do: drop, does: drops, did: dropped}
  pocket: {do: pocket, does: pockets, did: pocketed}
  polish: {do: polish, does: polishes, did: polished}
  sniff: {do: sniff, does: sniffs, did: sniffed}
  peer-at: {do: peer at, does: peers at, did: peered at}
  toss: {do: juggle, does: juggles, did: juggled}
  try-on: {do: try on, does: tries on, did: tried on}
  # With nothing.
  sneeze: {do: sneeze, does: sneezes, did: sneezed}
  faint: {do: faint, does: faints, did: fainted}
  dance: {do: dance, does: dances, did: danced}
  bow: {do: take a bow, does: takes a bow, did: took a bow}
  yawn: {do: yawn, does: yawns, did: yawned}
  jump: {do: jump up and down, does: jumps up and down, did: jumped up and down}
  open-door: {do: open the door, does: opens the door, did: opened the door}

weapon_motions: [pick-up, put-down, hold-aloft, hand-over, drop, pocket, polish, sniff, peer-at, toss]

props:
  - {id: papers, name: papers, motions: [hold-aloft, drop, pocket, peer-at, hand-over]}
  - {id: teapot, name: teapot, motions: [polish, sniff, drop, peer-at, pocket, put-down]}
  - {id: banana, name: banana, motions: [pocket, hold-aloft, toss, polish, hand-over]}
  - {id: pineapple, name: pineapple, motions: [try-on, toss, sniff, hold-aloft, pick-up]}
  - {id: fish, name: fish, motions: [sniff, pocket, hand-over, polish, hold-aloft, put-down]}
  - {id: cheese, name: cheese, motions: [sniff, pocket, peer-at, hand-over]}
  - {id: cake, name: cake, motions: [drop, sniff, pocket, hold-aloft, put-down]}
  - {id: sausages, name: sausages, motions: [pocket, sniff, toss, hold-aloft]}
  - {id: lobster, name: lobster, motions: [try-on, peer-at, drop, hand-over, pocket]}
  - {id: bouquet, name: bouquet, motions: [sniff, hand-over, toss, pick-up, put-down]}
  - {id: umbrella, name: umbrella, motions: [hold-aloft, pick-up, drop, hand-over, put-down]}
  - {id: trumpet, name: trumpet, motions: [polish, peer-at, drop, hold-aloft, pick-up]}
  - {id: telescope, name: telescope, motions: [polish, pocket, drop, pick-up]}
  - {id: teddy-bear, name: teddy bear, motions: [pick-up, pocket, hand-over, toss, put-down]}
  - {id: rubber-duck, name: rubber duck, motions: [peer-at, pocket, polish, toss, try-on]}
  - {id: boot, name: boot, motions: [sniff, polish, try-on, peer-at, drop]}
  - {id: sock, name: sock, motions: [sniff, hold-aloft, hand-over, pocket]}
  - {id: trophy, name: trophy, motions: [hold-aloft, polish, drop, hand-over, pick-up]}
  - {id: crown, name: crown, motions: [try-on, pocket, polish, peer-at]}
  - {id: lampshade, name: lampshade, motions: [try-on, peer-at, toss]}
  - {id: saucepan, name: saucepan, motions: [try-on, drop, sniff, polish, put-down]}
  - {id: bucket, name: bucket, motions: [try-on, peer-at, drop, pick-up]}
  - {id: parcel, name: parcel, motions: [hand-over, drop, sniff, toss, put-down]}
  - {id: diamond, name: diamond, motions: [pocket, peer-at, polish, hold-aloft, toss]}

ornaments:
  - {id: clock, name: clock, use: {do: wind, does: winds, did: wound}}
  - {id: gramophone, name: gramophone, use: {do: play, does: plays, did: played}}
  - {id: bird-cage, name: bird cage, use: {do: rattle, does: rattles, did: rattled}}
  - {id: globe, name: globe, use: {do: spin, does: spins, did: spun}}
  - {id: gong, name: gong, use: {do: bang, does: bangs, did: banged}}
  - {id: harp, name: harp, use: {do: pluck, does: plucks, did: plucked}}
  - {id: armour, name: suit of armour, use: {do: knock on, does: knocks on, did: knocked on}}
  - {id: safe, name: safe, use: {do: crack, does: cracks, did: cracked}}
  - {id: cactus, name: cactus, use: {do: poke, does: pokes, did: poked}}
  - {id: telephone, name: telephone, use: {do: use, does: uses, did: used}}
  - {id: rocking-horse, name: rocking horse, use: {do: push, does: pushes, did: pushed}}
  - {id: portrait, name: portrait, hangs: true, use: {do: tilt, does: tilts, did: tilted}}
  - {id: mirror, name: mirror, hangs: true, use: {do: wipe, does: wipes, did: wiped}}
  - {id: moose-head, name: moose head, hangs: true, use: {do: tickle, does: tickles, did: tickled}}
