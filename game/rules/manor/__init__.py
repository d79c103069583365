"""The Manor Murder. Rule numbers are those of docs/manor.md."""
