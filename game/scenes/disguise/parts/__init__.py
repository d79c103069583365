"""What several of the screens draw: pictures, sides, cards and records."""
