"""A habanera in B minor for cello, harpsichord and musical saw, with a storm outside. A step is a quaver."""

from tools.sounds.instruments import cello, harpsichord, musical_saw, pizzicato, upright_bass
from tools.sounds.loop import Loop, Player
from tools.sounds.materials import rain, rumble
from tools.sounds.waves import RATE, Wave

OPENING = "B3:3 C#4 D4:2 F#4:2 | E#4:3 F#4 D4:2 B3:2 | E4:3 F#4 G4:2 B4:2 | A#4 B4 F#4:5 -"
QUESTION = f"{OPENING} | G4:3 F#4 E4:2 D4:2 | E4:3 D4 C#4:2 B3:2 | C#4:2 E4:2 G4:3 E4 | F#4:5 -:3"
ANSWER = f"{OPENING} | C5:3 B4 G4:2 E4:2 | F#4:3 E4 D4:2 B3:2 | C#4:3 G4 F#4:2 A#3:2 | B3:5 -:3"
MIDDLE = """
    B4:2 D5:2 G5:4 | F#5:3 E5 D5:2 A4:2 | B4:2 G5:2 E5:2 C#5:2 | D5:2 F#5:5 - |
    B4:2 D5:2 B5:4 | Bb5:3 G5 E5:2 D5:2 | F#5:3 D5 E#5:2 G#5:2 | F#5:5 -:3
"""
COUNTER = "G3:4 B3:4 | A3:4 F#3:4 | G3:8 | F#3:4 A3:4 | G3:8 | G3:4 Bb3:4 | A3:4 B3:4 | A#3:5 -:3"

QUESTION_CHORDS = "Bm | Bm | Em | Bm | G | Em | C#m7b5 | F#7"
MIDDLE_CHORDS = "G | D | Em A7 | D | G | Gm6 | D C#7 | F#7"
ANSWER_CHORDS = "Bm | Bm | Em | Bm | C | Bm | F#7 | Bm"


def perform() -> Wave:
    harmony = f"{QUESTION_CHORDS} | {MIDDLE_CHORDS} | {ANSWER_CHORDS}"
    loop = Loop(harmony, steps_per_bar=8, beats_per_minute=106, steps_per_beat=2)
    lead = Player(cello, 0.6, -0.15, legato=0.95)
    loop.tune(lead, 0, QUESTION)
    loop.tune(Player(musical_saw, 0.4, 0.15, legato=1), 8, MIDDLE)
    loop.tune(Player(cello, 0.22, -0.3, legato=1), 8, COUNTER)
    loop.tune(lead, 16, ANSWER)
    loop.tune(Player(harpsichord, 0.3, 0.3), 16, ANSWER, octave=1)

    bass = Player(upright_bass, 0.55)
    for bars in (range(8), range(16, 24)):
        for offset, length, degree in ((0, 3, 0), (3, 1, 2), (6, 2, 2)):
            for step, chord in loop.each(bars, offset):
                loop.play(bass, step, length, chord.tone(degree, 40))
        for step, chord in loop.each(bars, 4, 6):
            loop.play(Player(pizzicato, 0.22, 0.3), step, 1, *chord.voicing(52))
    for step, chord in loop.each(range(8, 16), 0, 4):
        loop.play(bass, step, 3, chord.tone(0, 38))
    for offset, voice in enumerate((0, 1, 2, 1, 0, 2, 1), 1):
        for step, chord in loop.each(range(8, 16), offset):
            loop.play(Player(harpsichord, 0.2, 0.35), step, 2, chord.voicing(59)[voice])
    # The harpsichord shivers wherever the cello holds a note.
    for step, chord in loop.each(range(3, 8, 4), 4, 5, 6):
        loop.play(Player(harpsichord, 0.28, 0.35), step, 1, chord.voicing(71)[6 - step % 8])

    for bar, pan in ((7, -0.5), (15, 0.5), (23, -0.2)):
        loop.hit(rumble(4, 260, seed=bar), bar * 8 + 3, 0.11, pan)
    for seed, channel in enumerate(loop.wave):
        channel += 0.014 * rain(len(channel) / RATE, seed)
    return loop.wave
