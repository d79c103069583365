"""How to play, in pictures. Each game has its own pages."""
