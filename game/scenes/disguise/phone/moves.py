"""The panel that offers whatever the side may do now, and the slip that goes with it."""

from collections.abc import Iterator

from game.phones.page import Block, Button, Buttons, Card, Cards, Line, Lines, Panel, Picture, Words
from game.rules.disguise import actions as act
from game.rules.disguise.murders import LETTER_OF
from game.rules.disguise.view import CardRequest, Score
from game.scenes.disguise.parlour.prompts import prompt_for, solo_prompt
from game.scenes.disguise.parlour.solo import scenes_on
from game.scenes.disguise.parts.pictures import CASSETTE, PART_NAMES, PART_PICTURES, scene_name
from game.scenes.disguise.phone import accusing, questions
from game.scenes.disguise.phone.desk import Desk
from game.scenes.disguise.phone.facts import fact, unread
from game.words import listed, tr

_PLAY = "tape/controls/play.svg"


def move(desk: Desk) -> tuple[Panel, Panel | None]:
    view = desk.view
    prompt = solo_prompt(view) if view.score else prompt_for(view, [each.name for each in desk.sitting.table.seats])
    if view.asking:
        return questions.answering(desk, view.asking), questions.second_thoughts(desk, view.asking)
    if view.requesting:
        return _giving(desk, view.requesting), None
    match desk.chosen("form") or view.phase:
        case "ask":
            title = prompt.headline if view.phase == "ask" else tr("Interrogate")
            return questions.asking(desk, title), questions.instead_of_asking(desk)
        case "unmask":
            return questions.unmasking(desk), questions.unmasking_slip(desk)
        case "accuse":
            return accusing.form(desk), accusing.form_slip(desk)
        case "request" if view.phase == "request":
            give_up = Button(tr("Pass"), desk.moving("pass", act.Pass()), Picture("next"), "plain")
            return Panel(prompt.headline, [Words(prompt.detail), *_requests(desk)]), Panel("", [Buttons([give_up])])
        case "request":
            return Panel(tr("Ask whom for which card?"), list(_requests(desk))), Panel(
                "", [Buttons([desk.back_button()])]
            )
        case "replay":
            return _replays(desk), None
        case "give-up":
            return _giving_up(desk), None
        case "turn":
            return Panel(prompt.headline, [Buttons(list(_turn(desk)))]), None
    newest = [fact(desk, card) for card in unread(desk)[:1]]
    if view.score:
        return Panel(prompt.headline, [*newest * bool(view.score.cards), *_against_par(desk, view.score)]), None
    return Panel(prompt.headline, [*newest, Buttons(_ends(desk)), Words(prompt.detail, "note")]), None


def skip_button(desk: Desk) -> Iterator[Block]:
    if act.FinishWatching() in desk.legal:
        yield Buttons([_opens(desk, "skip", tr("Skip this scene"), "speed")], small=True)


def skipping_slip(desk: Desk) -> Panel | None:
    """It ends the showing for everyone, so it asks first."""
    if desk.chosen("form") != "skip":
        return None
    stay = Button(tr("Keep watching"), desk.choosing("skip-no", form=None), tone="plain")
    skip = Button(tr("Skip it"), desk.moving("skip-yes", act.FinishWatching()), tone="danger")
    warning = Words(tr("The cards may ask about things that you have not seen yet."))
    return Panel(tr("Skip it for everyone?"), [warning, Buttons([stay, skip])], "danger")


def _opens(desk: Desk, form: str, label: str, icon: str) -> Button:
    tap = desk.choosing(f"open:{form}", form=form)
    return Button(label, tap, Picture(icon), "danger" if form == "accuse" else "plain")


def _turn(desk: Desk) -> Iterator[Button]:
    draw = desk.moving("draw", act.Draw())
    yield Button(tr("Draw a card") if draw else tr("The pile is empty"), draw, Picture("cards"))
    yield _opens(desk, "request", tr("Ask for a card"), "accuse")
    if desk.view.in_disguise:
        yield _opens(desk, "ask", tr("Ask a question"), "speech")
    yield from questions.unmask_button(desk, tr("Unmask a rival"))
    yield _opens(desk, "replay", tr("Free replay") if desk.options.free_replays else tr("Replay a scene"), CASSETTE)


def _ends(desk: Desk) -> list[Button]:
    accuse = _opens(desk, "accuse", tr("Accuse"), "accuse")
    if desk.view.suspense:
        return [accuse, _opens(desk, "give-up", tr("Give up our try"), "next")]
    return [Button(tr("End turn"), desk.moving("end-turn", act.EndTurn()), Picture("next")), accuse]


def _giving_up(desk: Desk) -> Panel:
    warning = tr(
        "If you give up, {name} cannot win. You have nothing to lose by guessing.", name=desk.side(desk.sitting.seat)
    )
    give_up = Button(tr("Give up"), desk.moving("end-turn", act.EndTurn()), Picture("door"), "danger")
    return Panel(
        tr("Give up your one try?"), [Words(warning, "lead"), Buttons([desk.back_button(), give_up])], "danger"
    )


def _requests(desk: Desk) -> Iterator[Cards]:
    for seat, held in enumerate(desk.view.hand_sizes):
        taps = {part: desk.moving(f"request:{seat}:{of}", act.Request(seat, of)) for part, of in LETTER_OF.items()}
        tiles = [
            Card(tr(PART_NAMES[part]), Picture(PART_PICTURES[part]), tap, note=LETTER_OF[part] if tap else tr("None"))
            for part, tap in taps.items()
        ]
        if seat != desk.sitting.seat:
            yield Cards(tiles, tr("{name} holds {count}", name=desk.side(seat), count=held), small=True)


def _giving(desk: Desk, request: CardRequest) -> Panel:
    blocks: list[Block] = []
    for card in desk.sheet.cards:
        if give := desk.moving(f"give:{card.id}", act.Give(card.id)):
            blocks += fact(desk, card), Buttons([Button(tr("Hand it over"), give, Picture("cards"))])
    if len(desk.legal) > 1:
        advice = tr("Pick the one that tells them least. Your factsheet will remember it.")
    else:
        advice = tr("This is the only one that fits. Your factsheet will remember it.")
    return Panel(
        tr("Which card will you give {name}?", name=desk.side(request.asker)), [*blocks, Words(advice, "note")]
    )


def _replays(desk: Desk) -> Panel:
    view, free = desk.view, desk.options.free_replays
    cost = tr("Everyone watches. It costs you nothing.") if free else tr("Everyone watches. It uses up your move.")
    lines = [
        Line(
            tr("{name}: {note}", name=scene_name(scene), note=view.scene(scene).title),
            [Picture(CASSETTE)],
            tap=desk.moving(f"replay:{scene}", act.Replay(scene)),
        )
        for scene in view.shown
    ]
    note = Words(tr("It costs a point.") if view.score else cost, "note")
    return Panel(tr("Replay which scene?"), [note, Lines(lines), Buttons([desk.back_button()])])


def _against_par(desk: Desk, score: Score) -> Iterator[Block]:
    view = desk.view
    if play_on := desk.moving("play-on", act.PlayOn()):
        label = tr("Play scene {number}", number=view.scene_numbers[view.scenes_shown])
        yield Buttons([Button(label, play_on, Picture(_PLAY))])
    backs = [
        Card(
            listed(back.tags),
            Picture("parlour/card-back.svg"),
            desk.moving(f"take:{place}", act.Take(place)),
            note=scenes_on(back),
        )
        for place, back in enumerate(view.on_offer)
    ]
    yield from [Cards(backs, tr("Take a card"), small=True)] if backs else []
    yield Buttons(
        [_opens(desk, "replay", tr("Replay a scene"), CASSETTE), _opens(desk, "accuse", tr("Accuse"), "accuse")]
    )
    yield Words(tr("Points: {points}. Par: {par}.", points=score.points, par=score.par), "lead", [Picture("star")])
    yield Words(solo_prompt(view).detail, "note")
