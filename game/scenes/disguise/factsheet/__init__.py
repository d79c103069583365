"""What only one side sees: its factsheet, the deal, the card that it gives, its accusation and the red filter."""
