"""A slapstick rag in C, with a trio in F. A step is a semiquaver."""

from tools.sounds.instruments import clarinet, horn, marimba, piano
from tools.sounds.loop import Loop, Player
from tools.sounds.materials import bubble, knock, tap
from tools.sounds.waves import Wave

OPENING = "G4 A4 C5 E5:2 D#5 E5:2 | G5 E5:2 C5 D5 C5 G4:2 | A4 B4 C#5 E5:2 D#5 E5:2 | G5 E5:2 C#5 A4:2 -:2"
QUESTION = f"{OPENING} | F#5 D5:2 A4 C5 D5 F#5:2 | F5 D5:2 G4 B4 D5 F5:2 | E5 G5:2 E5 C5:2 A4:2 | B4:2 G4 -:5"
ANSWER = f"{OPENING} | A4 C5 F5 A5:2 G5 F5:2 | F#5 Eb5:2 C5 A4 C5 Eb5:2 | E5 G5:2 E5 D5 B4:2 D5 | C5:2 G4:2 C5 -:3"
TRIO_OPENING = "A4:3 G#4 A4:2 C5:2 | F5:3 C5:4 - | D5:3 C#5 D5:2 Bb4:2 | A4:3 F4:4 -"
TRIO = f"""
    {TRIO_OPENING} | G4:3 A4 Bb4:2 E5:2 | F5:3 C5 A4:3 - | B4 D5:2 F5:3 D5:2 | C5:3 -:5 |
    {TRIO_OPENING} | Bb4:3 D5 F5:2 D5:2 | C5:3 A4 F#4:2 A4:2 | B4:2 D5:2 C5:2 E5:2 | F5:2 -:2 G4 A4 B4:2
"""

QUESTION_CHORDS = "C | C | A7 | A7 | D7 | G7 | C Am | G7"
ANSWER_CHORDS = "C | C | A7 | A7 | F | F#dim7 | C G7 | C"
TRIO_CHORDS = "F | F | Bb | F | C7 | F | G7 | C7 | F | F | Bb | F | Bb | D7 | G7 C7 | F G7"
BREAKS = (7, 23)
"""Bars where the band stops short and somebody falls over the wood blocks."""


def perform() -> Wave:
    harmony = f"{QUESTION_CHORDS} | {ANSWER_CHORDS} | {TRIO_CHORDS} | {ANSWER_CHORDS}"
    loop = Loop(harmony, steps_per_bar=8, beats_per_minute=92, steps_per_beat=4, swing=0.14)
    right_hand = Player(piano, 0.9, 0.15)
    loop.tune(right_hand, 0, f"{QUESTION} | {ANSWER}")
    loop.tune(Player(marimba, 0.18, 0.35), 8, ANSWER, octave=1)
    loop.tune(Player(clarinet, 0.72, -0.15), 16, TRIO)
    loop.tune(right_hand, 32, ANSWER)
    loop.tune(Player(clarinet, 0.3, -0.25, legato=0.75), 32, ANSWER, octave=-1)

    for bar in range(40):
        if bar in BREAKS:
            _pratfall(loop, bar)
        else:
            _stride(loop, bar)
    for step, _ in loop.each(range(32, 40), 2, 6):
        loop.hit(tap(1500, 5000, 0.025, step), step, 0.04, 0.3)
    return loop.wave


def _stride(loop: Loop, bar: int) -> None:
    for step, chord in loop.each(range(bar, bar + 1), 0, 4):
        wants_root = step % 8 == 0 or chord != loop.chord_at(step - 1)
        bass = chord.tone(0 if wants_root else 2, 38)
        loop.play(Player(piano, 0.42, -0.1, legato=0.7), step, 2, bass)
        loop.play(Player(horn, 0.18, legato=0.5), step, 2, bass)
        loop.play(Player(piano, 0.22, -0.25, legato=0.35), step + 2, 2, *chord.voicing(53))


def _pratfall(loop: Loop, bar: int) -> None:
    step = bar * 8
    chord = loop.chord_at(step)
    loop.play(Player(piano, 0.3, -0.2), step, 2, chord.tone(0, 38), *chord.voicing(53))
    for offset, hertz in ((3, 1050), (4, 880), (5, 660)):
        loop.hit(knock(hertz), step + offset, 0.45, 0.3)
    loop.hit(bubble(320, 900, 0.14), step + 6, 0.35, -0.3)
