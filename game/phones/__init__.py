"""Phones as private screens: the server, who sits where, and what a page is made of. It knows no game."""
