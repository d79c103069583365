"""The winner, and the way to the next game."""

from functools import partial

from game.scenes.front.host import Host
from game.scenes.manor.looks import Cast, ManorTable
from game.scenes.manor.review import ManorReviewScene
from game.scenes.table.finale import FinaleScene
from game.words import tr


def finale(host: Host, table: ManorTable, cast: Cast) -> FinaleScene:
    ending = table.view().ending
    assert ending
    winner, (murderer, *evidence) = cast.players[ending.winner], ending.answer
    story = tr("It was {answer}.", answer=cast.rules.spell_out(ending.answer))
    return FinaleScene(
        host,
        tr("{name} wins!", name=winner.name),
        story if ending.solved else f"{tr('The last detective left!')} {story}",
        [winner.likeness],
        cast.likeness(murderer),
        cast.subjects(evidence),
        review=partial(ManorReviewScene, table),
    )
