"""What one side knows and has pencilled in. All of it is secret."""
