"""Play alone: who is playing, and what the games offer one person."""
