"""The main screen: a drawing-room with a television, seats and a card table."""
