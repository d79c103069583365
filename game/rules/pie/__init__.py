"""The Pie Caper. Rule numbers are those of docs/reference/pie.md."""
