"""The house after a game, with every base turned up."""

from collections.abc import Sequence

from game.core.events import Event
from game.match.public import PublicTable
from game.rules.cake import events as ev
from game.rules.cake.actions import CakeAction
from game.rules.cake.schema import CakeOptions, CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake.exposure import Exposure
from game.scenes.cake.house import CakeHouse
from game.scenes.cake.puppy import PUPPY
from game.scenes.detection.review import ReviewScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.widgets.card import Subject
from game.words import tr


class CakeReviewScene(ReviewScene[CakeRules, CakeOptions, CakeAction, CakeView]):
    def __init__(self, table: PublicTable[CakeRules, CakeOptions, CakeAction, CakeView]) -> None:
        super().__init__(table)
        self.house = CakeHouse(table.edition.board, self.rules, self.options, lambda: None)
        ending = table.view().ending
        assert ending
        self.answer = ending.answer

    def draw_table(self, canvas: Canvas, area: Area) -> None:
        events = self.turn.events
        self.house.exposure = Exposure(
            {piece: clue for piece, (clue,) in self.review.face_up(self.number).items()},
            self.answer,
            next((each.piece for each in events if isinstance(each, ev.Lifted)), None),
            next((each.route for each in events if isinstance(each, ev.Walked)), None),
        )
        self.house.draw(canvas, area, self.view, None)

    def pictures(self, event: Event) -> Sequence[Subject]:
        things: Sequence[str] = ()
        match event:
            case ev.Walked(character=thing) | ev.Lifted(piece=thing) | ev.Saw(clue=thing) if thing in self.rules.thing:
                things = [thing]
            case ev.Saw():
                return [Subject("riddle", tr("A riddle"), "cake/key.svg")]
            case ev.DogShooed() | ev.DogTook():
                return [Subject("puppy", tr("The puppy"), PUPPY)]
            case ev.Sealed() | ev.Opened():
                return [Subject("envelope", tr("A secret guess"), "icons/envelope.svg")]
            case ev.Accused(answer=answer) | ev.Ended(answer=answer):
                things = answer.parts
        return [Subject.of(self.rules.thing[id]) for id in things]

    def is_worth_telling(self, event: Event) -> bool:
        # A turn with an accusation has enough to tell without its roll.
        accused = any(isinstance(each, ev.Accused | ev.Opened) for each in self.turn.events)
        rolls = [each for each in self.turn.events if isinstance(each, ev.Rolled)]
        if isinstance(event, ev.Rolled | ev.Walked):
            return not accused and (isinstance(event, ev.Walked) or event is rolls[-1])
        return not isinstance(event, ev.Checked | ev.RolledAgain)
