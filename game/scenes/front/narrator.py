"""The voice that takes a child who cannot read from the title screen to the end of a narrated game."""

from game.storage.voices import NARRATOR, clip_for
from game.ui.audio import Audio
from game.words import phrase

SETUP_WELCOME = phrase("Who is playing? Click an animal to choose yours. Then click the big yellow button to start.")
LABELS = (
    *(phrase("Carry on"), phrase("Done"), phrase("Close"), phrase("Back"), phrase("Next"), phrase("Pause")),
    *(phrase("Open the curtain"), phrase("Hold to look"), phrase("Is it true?"), phrase("Tell the table")),
    *(phrase("Accuse!"), phrase("Accuse anyway"), phrase("Not yet"), phrase("Play again"), phrase("Title screen")),
    *(phrase("How to play"), phrase("Settings"), phrase("Quit"), phrase("No more tips"), phrase("Case code")),
    *(phrase("Start"), phrase("Add a player"), phrase("Remove this player"), phrase("Change picture")),
    *(phrase("Person"), phrase("Computer"), phrase("Pick for us"), phrase("Hint"), phrase("Saved games")),
    *(phrase("Never mind"), phrase("How it happened")),
)
"""The buttons that a child meets on the way, which are read out when pointed at."""


def narrate(audio: Audio, line: str, *, recurring: bool = False) -> None:
    """A line with no recording, such as one in another language, is only shown."""
    # A tile begins its name with a capital, and the rules do not.
    if clip := clip_for(NARRATOR, line) or clip_for(NARRATOR, line[:1].lower() + line[1:]):
        audio.speak(clip.file, recurring=recurring)
