"""The first game: a tip the first time that each thing comes up."""
