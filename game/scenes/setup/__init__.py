"""Getting ready to play: who is playing, and by which rules."""
