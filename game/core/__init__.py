"""What every game shares. No pygame and no files."""
