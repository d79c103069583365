"""The phone's page. It has no tabs for a child to get lost in: what is happening, then the notebook, over a bar."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.pending import SecretLook
from game.phones.page import Block, Layer, Page, Panel, Picture, Tab, Tap, Tile, Tiles
from game.rules.cake.actions import EndTurn
from game.rules.cake.events import Accused
from game.rules.cake.schema import CRUMBS
from game.rules.cake.view import Ending
from game.scenes.cake import speech
from game.scenes.cake.phone_accusing import accusing
from game.scenes.cake.phone_art import badge, icon_tile, layer
from game.scenes.cake.phone_desk import CakeSitting, Desk
from game.scenes.cake.phone_hints import hint_opener, hinting
from game.scenes.cake.phone_moves import move_panel
from game.scenes.cake.phone_notebook import case_file, misfit_to_point_at, notebook
from game.words import tr


def present(sitting: CakeSitting) -> Page:
    desk = Desk(sitting)
    panels, bar = _panels_and_bar(desk)
    slip = Panel("", [Tiles(bar, size="small")]) if bar else None
    return Page([Tab("play", tr("Play"), Picture("cake/cake.svg"), panels)], slip)


def _panels_and_bar(desk: Desk) -> tuple[list[Panel], list[Tile]]:
    sitting = desk.sitting
    if desk.view.ending:
        return [_ending(desk, desk.view.ending)], []
    if check := next((look for look in sitting.looks if look.kind == "check"), None):
        done = replace(icon_tile(tr("Carry on"), "next", sitting.seeing(check)), pointed=True, tone="main")
        return [_check(desk, check)], [done]
    if sitting.legal and desk.draft.get("accusing"):
        return accusing(desk)
    if hint := sitting.draft.get("hint"):
        panel, bar = hinting(desk, hint)
        return [panel, *notebook(desk)], bar
    is_moving = sitting.legal and desk.view.phase != "decide"
    return [move_panel(desk) if is_moving else _news(desk), *notebook(desk)], list(_bar(desk))


def _bar(desk: Desk) -> Iterator[Tile]:
    """Each keeps its place, so that a thumb learns it."""
    sitting = desk.sitting
    may_end = EndTurn() in sitting.legal
    may_accuse = may_end or (bool(sitting.legal) and desk.options.brisk)
    urged = may_accuse and desk.should_accuse
    yield hint_opener(desk)
    label = tr(speech.BUTTONS["accuse"] if all(desk.settled) else speech.GUESS)
    accuse = _offer(label, "accuse", desk.planning("accusing", accusing=True) if may_accuse else None)
    yield replace(accuse, pointed=True, tone="danger") if urged else accuse
    end = _offer(tr(speech.BUTTONS["end-turn"]), "next", sitting.moving("end-turn", EndTurn()) if may_end else None)
    yield replace(end, pointed=not misfit_to_point_at(desk), tone="main") if may_end and not urged else end


def _offer(caption: str, icon: str, tap: Tap | None) -> Tile:
    if tap:
        return icon_tile(caption, icon, tap)
    return Tile(caption, [Layer(Picture(icon), look="faded")], says=tr("Not yet"), tone="bare")


def _news(desk: Desk) -> Panel:
    """The title changes only with a find or a call, since a new one scrolls the notebook away."""
    view, blocks = desk.view, list[Block]()
    if piece := desk.lifted:
        title = tr("Under {piece}…", piece=desk.rules.mention(piece))
        blocks.append(Tiles([desk.art.find(piece, desk.found[piece])], size="large"))
    elif desk.sitting.legal:
        line = speech.LAST_GUESS if view.sealed else speech.NONE_LEFT if view.out_of_clues else speech.NO_CLUE
        title, prompt = tr(line.headline), line.shown()
        blocks.append(Tiles([Tile(prompt.detail, [layer(_sign(desk))], tone="bare")], size="large"))
    else:
        title = tr("Who took the cake?")
    # A riddle is followed at once by the row that it is about.
    if not (piece and desk.options.riddles):
        blocks.append(case_file(desk))
    return Panel(title, blocks, "brass" if piece else "main")


def _sign(desk: Desk) -> str:
    if desk.view.sealed:
        return "envelope"
    return "cake/hole.svg" if desk.view.out_of_clues else "cake/bell.svg" if desk.view.must_guess else "footprints"


def _check(desk: Desk, look: SecretLook) -> Panel:
    """A cross goes on what was guessed, and never on the truth."""
    accusations = (each for each in desk.sitting.events if isinstance(each, Accused))
    guess, art = next(each.answer for each in accusations if each.seat == desk.sitting.seat), desk.art
    bases = zip(("white", "white", "yellow"), look.things[1:], (CRUMBS, guess.time, guess.drink), strict=True)
    found, guessed = [], []
    for (colour, clue, hoped), part in zip(bases, guess.parts, strict=True):
        found.append(Tile(art.name(clue), art.underside(colour, clue), tone="bare"))
        verdict = art.tile(part, badge("tick" if clue == hoped else "cross", size=0.55))
        guessed.append(replace(verdict, says=tr("This one!") if clue == hoped else tr("Not this one")))
    blocks = [Tiles(guessed, tr("Your guess")), Tiles(found, tr("Under the bases"))]
    return Panel(tr("Not quite. Keep it a secret!"), blocks, "danger")


def _ending(desk: Desk, ending: Ending) -> Panel:
    if desk.options.together:
        title = tr(speech.WON_TOGETHER if ending.solved else speech.BELL_RANG)
    else:
        title = tr("You win!") if desk.sitting.seat in ending.winners else tr("The case is closed")
    won = desk.sitting.seat in ending.winners
    story = tr("It was {answer}.", answer=desk.rules.spell_out(ending.answer))
    emblem = Tile(story, [layer("trophy" if won else "cake/cake.svg")], tone="bare")
    answer = [replace(desk.art.tile(part), tone="brass") for part in ending.answer.parts]
    return Panel(title, [Tiles(answer), Tiles([emblem], size="large")], "brass")
