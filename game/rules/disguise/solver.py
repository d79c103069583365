"""Searches the solutions that fit a case's row and some facts. The only module that knows clingo.

python-sat is quicker, but its wheels hold a solver whose licence forbids passing them on in a built program.
"""

import atexit
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from threading import RLock

from clingo import Backend, Control, Function, Model, Number, Symbol

from game.rules.disguise.cases import Case
from game.rules.disguise.murders import DETAILS, Clause, Murder, Part, Solution, Things

# Nobody dies twice, so a murder is filed under its victim, and no two models are the same solution.
PROGRAM = """
#program row(cast_suspects, cast_weapons, cast_rooms, murders, murderers, murderers_killed, weapons, rooms).

thing(murderer, 0..cast_suspects-1). thing(weapon, 0..cast_weapons-1). thing(room, 0..cast_rooms-1).
different(murderer, murderers). different(weapon, weapons). different(room, rooms).

{ involved(victim, 0..cast_suspects-1) } = murders.
{ detail(Victim, Part, Thing) : thing(Part, Thing) } = 1 :- involved(victim, Victim), different(Part, _).
involved(Part, Thing) :- detail(Victim, Part, Thing).

:- different(Part, Count), not { involved(Part, Thing) } = Count.
:- not { involved(murderer, Suspect) : involved(victim, Suspect) } = murderers_killed.
% Nobody dies by their own hand or their victim's.
:- detail(One, murderer, Other), detail(Other, murderer, One).
% Follows from the rest, but only by counting, at which solvers are slow.
:- different(Part, Count), thing(Part, Thing), { detail(Victim, Part, Thing) } > murders - Count + 1.

#show detail/3.
"""

# A thread that Python stops inside clingo aborts the whole program. So quitting lets the one question that is being
# answered finish, which takes milliseconds, and allows no other.
_IN_CLINGO = RLock()
atexit.register(_IN_CLINGO.acquire)


class Solver:
    def __init__(self, case: Case, things: Things) -> None:
        cast = len(things.suspects), len(things.weapons), len(things.rooms)
        row = case.murders, case.murderers, case.murderers_killed, case.weapons, case.rooms
        with _IN_CLINGO:
            self._names = _names_for(things)
            self._control = Control(["--warn=none", "--models=0"])
            self._control.add(PROGRAM)
            self._control.ground([("row", [Number(count) for count in (*cast, *row)])])
        self._literals: dict[Clause, int] = {}

    def is_possible(self, facts: Iterable[Clause]) -> bool:
        with _IN_CLINGO, self._control.solve(self._assumptions(facts), yield_=True) as search:
            return search.model() is not None

    def solutions(self, facts: Iterable[Clause], most: int) -> list[Solution]:
        """The first that the search comes to."""
        with _IN_CLINGO, self._control.solve(self._assumptions(facts), yield_=True) as search:
            return [self._names.read(model) for model in islice(search, most)]

    def _assumptions(self, facts: Iterable[Clause]) -> list[int]:
        facts = list(facts)
        if new := dict.fromkeys(clause for clause in facts if clause not in self._literals):
            with self._control.backend() as backend:
                for clause in new:
                    atom = self._define(clause, backend)
                    self._literals[clause] = atom if clause.holds else -atom
                    self._literals[clause.opposite] = -self._literals[clause]
        return [self._literals[clause] for clause in facts]

    def _define(self, clause: Clause, backend: Backend) -> int:
        """An atom that is true if some murder has all the clause's parts."""
        if len(clause.parts) == 1:
            return backend.add_atom(self._names.involved[clause.parts[0]])
        details = [(part, thing) for part, thing in clause.parts if part != "victim"]
        atom = backend.add_atom()
        for victim in [clause.victim] if clause.victim else self._names.victims:
            backend.add_rule([atom], [backend.add_atom(self._names.detail[victim, *each]) for each in details])
        return atom


class _Names:
    """Between our ids and the program's numbers."""

    def __init__(self, things: Things) -> None:
        self.victims = things.suspects
        self.involved: dict[tuple[Part, str], Symbol] = {}
        self.detail: dict[tuple[str, Part, str], Symbol] = {}
        for number, victim in enumerate(things.suspects):
            self.involved["victim", victim] = Function("involved", [Function("victim"), Number(number)])
        for part in DETAILS:
            for index, thing in enumerate(things.for_part(part)):
                which = [Function(part), Number(index)]
                self.involved[part, thing] = Function("involved", which)
                for number, victim in enumerate(things.suspects):
                    self.detail[victim, part, thing] = Function("detail", [Number(number), *which])
        self._meanings = {symbol: meaning for meaning, symbol in self.detail.items()}

    def read(self, model: Model) -> Solution:
        found: dict[str, dict[Part, str]] = {}
        for victim, part, thing in map(self._meanings.__getitem__, model.symbols(shown=True)):
            found.setdefault(victim, {"victim": victim})[part] = thing
        return tuple(sorted(Murder(**parts) for parts in found.values()))


_names_for = lru_cache(maxsize=4)(_Names)
