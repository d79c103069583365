"""The table's screens about phones."""
