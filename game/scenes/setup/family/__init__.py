"""Put us in the game: a photograph becomes a piece."""
