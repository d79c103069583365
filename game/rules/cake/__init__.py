"""The Missing Cake. Rule numbers are those of docs/cake.md."""
