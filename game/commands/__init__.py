"""One module for each command. Its `add_parser` sets `run`, which returns the exit status or raises BadInput."""
