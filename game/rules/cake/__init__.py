"""The Missing Cake. Rule numbers are those of docs/reference/cake.md."""
