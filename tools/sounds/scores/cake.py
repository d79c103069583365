"""A sunny stroll in G for music box and plucked strings, wistful in the middle. A step is a quaver."""

from tools.sounds.instruments import clarinet, marimba, music_box, pizzicato, upright_bass
from tools.sounds.loop import Loop, Player
from tools.sounds.materials import rub
from tools.sounds.waves import Wave

OPENING = "B4 D5 G5:2 F#5 G5 D5:2 | E5 G5 C6:2 B5 A5 G5:2 | B5:2 G5 D5 E5:2 G5:2 | A5:3 G5 F#5:2 D5:2"
QUESTION = f"{OPENING} | B4 D5 G5:2 F#5 G5 B5:2 | C6 B5 A5 G5 E5:4 | C#5 E5 A5:2 G5:2 E5:2 | F#5:2 A5:2 D5:3 -"
ANSWER = f"{OPENING} | B4 D5 G5:2 F5 G5 B5:2 | C6:2 G5:2 Eb5:2 G5:2 | D5 G5 B5:2 A5:2 F#5:2 | G5:4 -:4"
MIDDLE = """
    B4:3 A4 G4:2 E4:2 | F#4:3 A4 B4:3 - | C5:3 B4 G4:2 E4:2 | D4:2 G4:2 B4:3 - |
    C5:3 D5 E5:2 C5:2 | B4:3 A4 G4:2 B4:2 | A4:2 E4:2 G4:2 C#5:2 | D5:4 C5:2 A4 -
"""
HARMONY = """
    G | C | G C | D | G | C | A7 | D7 |
    Em | Bm | C | G | Am | Em | A7 | D7 |
    G | C | G C | D | G G7 | C Cm | G D7 | G
"""


def perform() -> Wave:
    loop = Loop(HARMONY, steps_per_bar=8, beats_per_minute=108, steps_per_beat=2, swing=0.08)
    box = Player(music_box, 0.6, 0.15)
    loop.tune(box, 0, QUESTION)
    loop.tune(Player(clarinet, 0.55, -0.15, legato=0.97), 8, MIDDLE)
    loop.tune(box, 16, ANSWER)
    loop.tune(Player(marimba, 0.25, -0.2), 16, ANSWER, octave=-1)

    for offset, degree in ((0, 0), (4, 2)):
        for step, chord in loop.each(range(24), offset):
            has_just_changed = chord != loop.chord_at(step - 1)
            loop.play(Player(upright_bass, 0.5), step, 2, chord.tone(0 if has_just_changed else degree, 40))
    for bars in (range(8), range(16, 24)):
        for step, chord in loop.each(bars, 2, 6):
            loop.play(Player(pizzicato, 0.28, -0.3), step, 1, *chord.voicing(55))
    for offset, voice in ((1, 0), (2, 1), (3, 2), (5, 1), (6, 2)):
        for step, chord in loop.each(range(8, 16), offset):
            loop.play(Player(music_box, 0.18, 0.35), step, 1, chord.voicing(74)[voice])
    for step, _ in loop.each(range(16, 24), 1, 3, 5, 7):
        loop.hit(rub(0.07, 3000, 6500, seed=step), step, 0.015, 0.4)
    return loop.wave
