"""The front of the program: the title screen and what opens from it."""
