"""Spy lounge in C minor for vibes, walking bass and brushes. A step is a swung quaver."""

from tools.sounds.instruments import clarinet, piano, upright_bass, vibes
from tools.sounds.loop import Loop, Player
from tools.sounds.materials import cymbal, rub, tap
from tools.sounds.waves import Wave

OPENING = "-:2 G4 C5 Eb5:2 D5 C5 | F#5 G5:4 Eb5 C5:2 | -:2 Ab4 C5 F5:2 Eb5 C5 | D5:3 A4:4 -"
QUESTION = f"{OPENING} | -:2 Eb5 F5 Gb5:2 F5 Eb5 | D5:3 B4 Ab4:2 G4:2 | Eb5:2 C5 G4:2 A4 C5:2 | D5:5 -:3"
ANSWER = f"{OPENING} | -:2 Eb5 Gb5 Ab5:2 Gb5 Eb5 | F5:3 D5 B4:2 G4:2 | Eb5 D5 C5:6 | -:3 Ab4 G4:2 -:2"
MIDDLE = """
    Ab4:3 G4 F4:2 Eb4:2 | D4:3 F4 Ab4:2 C5:2 | Bb4:5 G4 D4:2 | Eb4:2 G4:5 - |
    F4:3 G4 Ab4:2 C5:2 | B4:3 Ab4 G4:2 F4:2 | Eb4:2 Gb4 C5:3 Ab4:2 | G4:6 -:2
"""
WALK_OPENING = "C2:2 Eb2:2 G2:2 A2:2 | C3:2 G2:2 Eb2:2 E2:2 | F2:2 Ab2:2 C3:2 B2:2 | C3:2 A2:2 G2:2 Eb2:2"
WALK = f"{WALK_OPENING} | Ab2:2 C3:2 Eb3:2 Ab2:2 | G2:2 F2:2 D2:2 B2:2 | C3:2 G2:2 Eb2:2 F#2:2 | G2:2 B2:2 G2:2 D2:2"
MIDDLE_WALK = """
    F2:2 G2:2 Ab2:2 A2:2 | Bb2:2 Ab2:2 F2:2 D2:2 | Eb2:2 G2:2 Bb2:2 A2:2 | Ab2:2 C3:2 Ab2:2 Eb2:2 |
    D2:2 F2:2 Ab2:2 F#2:2 | G2:2 B2:2 D3:2 G2:2 | Ab2:2 Eb2:2 Gb2:2 Ab2:2 | G2:2 F2:2 Eb2:2 D2:2
"""

CHORDS = "Cm6 | Cm6 | Fm7 | Cm6 | Ab7 | G7 | Cm6 | G7"
MIDDLE_CHORDS = "Fm7 | Bb7 | Ebmaj7 | Abmaj7 | Dm7b5 | G7 | Ab7 | G7"


def perform() -> Wave:
    harmony = f"{CHORDS} | {MIDDLE_CHORDS} | {CHORDS}"
    loop = Loop(harmony, steps_per_bar=8, beats_per_minute=104, steps_per_beat=2, swing=0.3)
    lead = Player(vibes, 0.55, 0.2)
    loop.tune(lead, 0, QUESTION)
    loop.tune(Player(clarinet, 0.55, -0.2, legato=0.97), 8, MIDDLE)
    loop.tune(lead, 16, ANSWER)
    loop.tune(Player(clarinet, 0.22, -0.2), 16, ANSWER, octave=-1)
    loop.tune(Player(upright_bass, 0.6), 0, f"{WALK} | {MIDDLE_WALK} | {WALK}")

    for bars in (range(8), range(16, 24)):
        for step, chord in loop.each(bars, 0, 3):
            loop.play(Player(piano, 0.16, -0.3, legato=0.6), step, 2, *chord.voicing(55))
    for step, chord in loop.each(range(8, 16), 1):
        loop.play(Player(vibes, 0.11, 0.3), step, 6, *chord.voicing(70))
    for step, _ in loop.each(range(24), 0, 4):
        loop.hit(rub(0.5, 1500, 5000, 0.1, step), step, 0.01, -0.2)
        loop.hit(tap(1200, 4500, 0.03, step), step + 2, 0.04, -0.2)
    ride = cymbal(0.09)
    for step, _ in loop.each(range(24), 0, 2, 3, 4, 6, 7):
        loop.hit(ride, step, 0.018 if step % 2 else 0.03, 0.35)
    return loop.wave
