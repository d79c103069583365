"""A tiptoeing waltz in D minor, which stops creeping to sing in F. A step is a quaver."""

from tools.sounds.instruments import celesta, clarinet, marimba, pizzicato, upright_bass
from tools.sounds.loop import Loop, Player
from tools.sounds.materials import knock
from tools.sounds.waves import Wave

OPENING = "A4 - D5 - F5 - | E5 D5 C#5 D5 A4:2 | Bb4 - D5 - G5 - | F5 E5 D5 E5 F5:2"
QUESTION = f"{OPENING} | F5 - D5 - Bb4 - | G4 A4 Bb4:2 D5:2 | G#4 - B4 - D5 - | C#5:3 - Bb4 G4"
ANSWER = f"{OPENING} | G5 - Eb5 - Bb4 - | A4 D5 F5:2 D5:2 | E5 - A4 - C#5 - | D5:3 -:3"
MIDDLE = """
    C5:4 F5:2 | E5:4 C5:2 | D5:3 C5 Bb4:2 | A4:5 - | Bb4:4 D5:2 | C5:3 Bb4 G4:2 | A4:2 C5:2 F5:2 | F#5:5 - |
    G5:4 D5:2 | E5:3 D5 C5:2 | E5:4 C5:2 | D5:3 C5 A4:2 | Bb4:2 D5:2 F5:2 | G5:3 F5 D5:2 | E5:2 B4:2 G#4:2 | A4:4 -:2
"""
COUNTER = "F4:6 | A4:4 F4:2 | G4:6 | A4:5 - | G4:6 | F4:6 | G4:4 E4:2 | F4:3 -:3"

QUESTION_CHORDS = "Dm | Dm | Gm | Dm | Bb | Gm | E7 | A7"
ANSWER_CHORDS = "Dm | Dm | Gm | Dm | Eb | Dm | A7 | Dm"
MIDDLE_CHORDS = "F | Am | Bb | F | Gm | C7 | F | D7 | Gm | C7 | Am | Dm | Bb | Gm | E7 | A7"


def perform() -> Wave:
    harmony = f"{QUESTION_CHORDS} | {ANSWER_CHORDS} | {MIDDLE_CHORDS} | {ANSWER_CHORDS}"
    loop = Loop(harmony, steps_per_bar=6, beats_per_minute=132, steps_per_beat=2)
    bells = Player(celesta, 0.6, 0.2)
    loop.tune(Player(clarinet, 0.75, -0.15, legato=0.75), 0, QUESTION, octave=-1)
    loop.tune(Player(marimba, 0.35, 0.2), 0, QUESTION)
    loop.tune(bells, 8, ANSWER)
    loop.tune(Player(clarinet, 0.55, -0.15, legato=1), 16, MIDDLE)
    loop.tune(bells, 32, ANSWER)
    loop.tune(Player(clarinet, 0.25, -0.3, legato=1), 32, COUNTER)

    for step, chord in loop.each(range(40), 0):
        loop.play(Player(upright_bass, 0.6), step, 2, chord.tone(0, 38))
    for bars in (range(16), range(32, 40)):
        for step, chord in loop.each(bars, 2, 4):
            loop.play(Player(pizzicato, 0.24, -0.3), step, 1, *chord.voicing(53))
    for offset, voice in enumerate((0, 1, 2, 1, 0), 1):
        for step, chord in loop.each(range(16, 32), offset):
            loop.play(Player(pizzicato, 0.35, 0.3), step, 2, chord.voicing(55)[voice])
    for step, chord in loop.each(range(19, 32, 4), 2, 3, 4):
        loop.play(Player(celesta, 0.2, 0.4), step, 1, chord.voicing(79)[step % 6 - 2])
    # The hall clock fills the rest after each answer.
    for step, _ in loop.each(range(15, 40, 24), 2):
        loop.hit(knock(1050), step, 0.2, 0.4)
        loop.hit(knock(790), step + 2, 0.2, 0.4)
    return loop.wave
