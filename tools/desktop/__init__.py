"""Runs the game in a real window on a virtual screen, and works it with real X input. Needs Xvfb and xdotool."""
