"""The reasoner's sheet, put into marks and hints."""

from collections.abc import Sequence
from functools import partial

from game.core.detection import Finding, Hint, Remark, narrowed, rings_and_crosses, verdict
from game.rules.cake.reasoner import fill_sheet, solve_riddles, worth_lifting
from game.rules.cake.riddle_hints import riddle_findings
from game.rules.cake.riddles import Riddles
from game.rules.cake.schema import CRUMBS, CakeEdition
from game.rules.cake.view import CakeView, Sheet
from game.words import tr


class CakeDetective:
    def __init__(self, edition: CakeEdition, names: Sequence[str]) -> None:
        self.rules = rules = edition.rules
        self._rows = [[each.id for each in things] for things in (rules.characters, rules.times, rules.drinks)]

    def findings(self, view: CakeView) -> list[Finding]:
        sheet = _sheet(view)
        if sheet.riddles:
            return riddle_findings(Riddles(self.rules), view, sheet)
        in_sight = {*sheet.seen, *sheet.seen.values(), *sheet.centre}
        marks = rings_and_crosses(self._rows, sheet.allows)
        marks += [(piece, "tick") for piece in sheet.seen if self.rules.is_furniture(piece)]
        return [Finding(id, mark, id in in_sight, partial(self._argue, view, id, mark)) for id, mark in marks]

    def lead(self, view: CakeView) -> Hint:
        sheet, mention = _sheet(view), self.rules.mention
        if len(sheet.answers) == 1:
            answer = sheet.answers[0]
            facts = tuple(self._conclusion(part, "ring") for part in answer.parts)
            words = tr("It was {answer}. Say so at the end of your turn!", answer=self.rules.spell_out(answer))
            return Hint(tr("You have all the clues that you need."), facts, Remark(words, answer.parts))
        pieces = worth_lifting(self.rules, sheet, view.lost)
        if not pieces:
            guess = sheet.answers[0]
            words = tr("Make a guess. It could be {answer}.", answer=self.rules.spell_out(guess))
            return Hint(tr("There are no more clues to find."), (), Remark(words, guess.parts))
        if view.dog and view.dog.piece in pieces:
            pieces = [view.dog.piece]
        furniture = [piece for piece in self.rules.furniture if piece.id in pieces]
        if furniture:
            nudge, room = tr("You still need the drink. Drinks hide under the furniture."), furniture[0].room
            words = tr(
                "Look under {piece}: roll yellow, or walk anyone to the yellow space in the {room}.",
                piece=mention(furniture[0].id),
                room=self.rules.rooms[room],
            )
            pieces = [piece.id for piece in furniture]
        else:
            if len(sheet.suspects) == 1:
                nudge = tr("You still need the time. Times hide under the people.")
            else:
                nudge = tr("The crumbs hide under one of the people.")
            words = tr("Look under {piece}: roll white, or walk them to a white space.", piece=mention(pieces[0]))
        if sheet.riddles:
            nudge = tr("You need another riddle.")
        facts = tuple(Remark(tr("You have not looked under {piece}.", piece=mention(each)), (each,)) for each in pieces)
        return Hint(nudge, facts, Remark(words, (pieces[0],)))

    def progress(self, view: CakeView) -> float:
        assert view.seat is not None
        seen = {piece: _sheet(view).seen[piece] for piece in view.looked[view.seat]}
        suspects, times, drinks = map(len, self._rows)
        fill = solve_riddles if _sheet(view).riddles else fill_sheet
        return narrowed(len(fill(self.rules, seen, view.wrong_answers).answers), suspects * times * drinks)

    def _argue(self, view: CakeView, thing: str, mark: str) -> Hint:
        sheet = _sheet(view)
        if mark == "tick":
            words = tr("Tick {piece}. There is no need to look there again.", piece=self.rules.mention(thing))
            return Hint(tr("Where have you looked already?"), self._sightings(sheet, [thing]), Remark(words, (thing,)))
        kind, row = next((kind, row) for kind, row in enumerate(self._rows) if thing in row)
        nudge = (tr("Think about who took it."), tr("Think about the time."), tr("Think about the drink."))[kind]
        conclusion = self._conclusion(thing, mark)
        if facts := self._sightings(sheet, [thing]):
            return Hint(nudge, facts, conclusion)
        proved = [each for each in row if each in sheet.centre or sheet.seen.get(each) == CRUMBS]
        if proved:
            return Hint(nudge, self._sightings(sheet, proved), conclusion)
        facts = self._sightings(sheet, row)
        if mark == "ring" and len(facts) == len(row) - 1:
            return Hint(nudge, facts, conclusion, tr("You have ruled out all the others, so it is the only one left."))
        # What a wrong guess rules out depends on what is left of all three rows.
        guesses = (
            Remark(tr("This guess was wrong: {answer}.", answer=self.rules.spell_out(answer)), answer.parts)
            for answer in view.wrong_answers
        )
        gist = tr("Your clues and the wrong guesses so far settle it.")
        return Hint(nudge, (*guesses, *self._sightings(sheet, list(sheet.seen))), conclusion, gist)

    def _sightings(self, sheet: Sheet, things: Sequence[str]) -> tuple[Remark, ...]:
        thing, mention = self.rules.thing, self.rules.mention
        lifted = (
            Remark(tr("You saw {clue} under {piece}.", clue=thing[clue].name, piece=mention(piece)), (piece, clue))
            for piece, clue in sheet.seen.items()
            if piece in things or clue in things
        )
        centre = (clue for clue in sheet.centre if clue in things)
        return *lifted, *(Remark(tr("You saw {clue} in the centre.", clue=thing[id].name), (id,)) for id in centre)

    def _conclusion(self, thing: str, mark: str) -> Remark:
        return verdict(thing, self.rules.thing[thing].name, mark)


def _sheet(view: CakeView) -> Sheet:
    assert view.sheet is not None
    return view.sheet
