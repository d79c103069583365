"""Cold cases: a hand and a record which exactly one envelope fits.

A case is made from its name alone, and must come out the same in every release. So `deck`, `clues`, `solver`, `minutes`
and `making` read no rules file and lean on no other reasoner, and the examples in tests/manor/ pin what they make.
"""
