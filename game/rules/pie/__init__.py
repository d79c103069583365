"""The Pie Caper. Rule numbers are those of docs/pie.md."""
