"""Asking, answering and unmasking."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.phones.page import Block, Button, Buttons, Card, Cards, Field, Line, Lines, Panel, Picture, Tap, Typing, Words
from game.rules.disguise.actions import Answer, Ask, AskAloud, Pass, Reply, Unmask
from game.rules.disguise.people import Person
from game.rules.disguise.tape.questions import Question
from game.rules.disguise.view import Interrogation
from game.scenes.disguise.parlour.interrogation import LONGEST_QUESTION
from game.scenes.disguise.parlour.menus import last_asked
from game.scenes.disguise.parlour.unmasking import known_to_be, why_not_them
from game.scenes.disguise.parts.dossiers import traits_in_words
from game.scenes.disguise.parts.pictures import MASK, question_subject, scene_name
from game.scenes.disguise.parts.record import REPLIES, REPLY_ICONS, question_words
from game.scenes.disguise.phone.desk import Desk
from game.scenes.disguise.phone.notes import on_one_line
from game.scenes.disguise.phone.people import answers_of, disguise_of
from game.words import listed, tr

_OPPOSITE: dict[Reply, Reply] = {"yes": "no", "no": "yes"}


def asking(desk: Desk, title: str) -> Panel:
    view, topic = desk.view, desk.chosen("topic", "looks")
    rival = _rival(desk, view.in_disguise)
    topics: dict[object, str] = {"looks": tr("Looks"), **{each: scene_name(each) for each in view.shown}}
    topics |= {"aloud": tr("Make one up")} if desk.options.own_answers else {}
    tabs = [
        Button(name, desk.choosing(f"topic:{id}", topic=id, question=None), tone="plain", chosen=id == topic)
        for id, name in topics.items()
    ]
    blocks: list[Block] = [_people(desk, view.in_disguise, rival), Buttons(tabs, small=True)]
    blocks += _spoken(desk, rival) if topic == "aloud" else [_menu(desk, rival, None if topic == "looks" else topic)]
    return Panel(title, blocks)


def instead_of_asking(desk: Desk) -> Panel:
    """A slip, so that it is in reach however long the list of questions."""
    if (question := desk.chosen("question")) is not None:
        return _confirming(desk, _rival(desk, desk.view.in_disguise), question)
    if desk.view.phase != "ask":
        return Panel("", [Buttons([desk.back_button()])])
    buttons = [Button(tr("Pass"), desk.moving("pass", Pass()), Picture("next"), "plain")]
    return Panel("", [Buttons([*unmask_button(desk, tr("Unmask")), *buttons])])


def unmask_button(desk: Desk, label: str) -> Iterator[Button]:
    if desk.options.unmasking and desk.view.in_disguise:
        yield Button(label, desk.choosing("unmasking", form="unmask"), Picture(MASK), "danger")


def answering(desk: Desk, asked: Interrogation) -> Panel:
    suspect = disguise_of(desk, asked.asked)
    question = question_words(asked) if asked.text else tr("{name} is asking aloud.", name=asked.asker.name)
    taps = {reply: desk.moving(f"answer:{reply}", Answer(reply)) for reply in REPLIES}
    if truth := _plain_truth(desk, asked):
        taps[_OPPOSITE[truth]] = desk.choosing(f"answer:{_OPPOSITE[truth]}", slipped=True)
    buttons = [
        Button(tr(REPLIES[reply]), tap, Picture(REPLY_ICONS[reply]), "plain") for reply, tap in taps.items() if tap
    ]
    who = tr("Answer as {suspect}: {traits}.", suspect=suspect.name, traits=traits_in_words(desk.cast, suspect))
    blocks: list[Block] = [
        Words(question, "lead", [Picture.of(question_subject(asked.question))]),
        Words(who, pictures=[desk.picture(suspect.id)]),
        Buttons(buttons),
    ]
    if Answer("declined") in desk.legal:
        blocks.append(Words(tr("A question that fits only one suspect need not be answered."), "note"))
    return Panel(tr("{asker} asks {asked}", asker=asked.asker.name, asked=asked.asked.name), blocks)


def second_thoughts(desk: Desk, asked: Interrogation) -> Panel | None:
    """One slip of the thumb would mislead every rival for the rest of the case."""
    if not (desk.chosen("slipped") and (truth := _plain_truth(desk, asked))):
        return None
    suspect, fib = disguise_of(desk, asked.asked), _OPPOSITE[truth]
    words = tr("{suspect} would say: {reply}", suspect=suspect.name, reply=tr(REPLIES[truth]))
    insist = Button(tr("{reply}, anyway", reply=tr(REPLIES[fib])), desk.moving("insist", Answer(fib)), tone="plain")
    correct = Button(tr(REPLIES[truth]), desk.moving("correct", Answer(truth)), Picture(REPLY_ICONS[truth]))
    return Panel(
        tr("Are you sure?"), [Words(words, "lead", [desk.picture(suspect.id)]), Buttons([insist, correct])], "brass"
    )


def _plain_truth(desk: Desk, asked: Interrogation) -> Reply | None:
    """What the dossier says. Deeds are left to the players' memory."""
    if asked.question is None or asked.question.scene is not None:
        return None
    return "yes" if disguise_of(desk, asked.asked).id in asked.question.fits else "no"


def unmasking(desk: Desk) -> Panel:
    masked, rival, suspect = _unmasking(desk)
    tiles = [_suspect(desk, rival, each.id, suspect) for each in desk.cast.suspects]
    stakes = (
        tr("One slip puts you out.")
        if desk.view.masked
        else tr("Right wins you their best card. Wrong gives them yours.")
    )
    blocks: list[Block] = [_people(desk, masked, rival), Cards(tiles, small=True), Words(stakes, "note")]
    return Panel(tr("Who is behind the mask?"), [*blocks, answers_of(desk, rival)], "danger")


def unmasking_slip(desk: Desk) -> Panel:
    _, rival, suspect = _unmasking(desk)
    name_them = desk.moving(f"unmask:{rival.index}:{suspect}", Unmask(rival.index, suspect))
    buttons = [
        *([] if desk.view.masked else [desk.back_button()]),
        Button(tr("Unmask!"), name_them, Picture(MASK), "danger"),
    ]
    claim = suspect and tr("“{name}, you are {suspect}!”", name=rival.name, suspect=desk.cast.mention(suspect))
    return Panel(claim, [Buttons(buttons)], "danger")


def _unmasking(desk: Desk) -> tuple[Sequence[Person], Person, str]:
    """Who can be named, who is being, and as whom. That starts from what the table knows, or the factsheet has."""
    masked = desk.view.masked or desk.view.in_disguise
    rival = desk.chosen("rival") or (masked[0] if desk.view.masked else last_asked(desk.view, masked))
    ticked = [id for id in desk.cast.suspect if desk.marks.on_identity(rival.index, id) == "tick"]
    likely = ticked[0] if len(ticked) == 1 and not why_not_them(desk.view, rival, ticked[0]) else ""
    return masked, rival, desk.chosen(f"suspect{rival.index}") or known_to_be(desk.view, rival) or likely


def _suspect(desk: Desk, rival: Person, id: str, chosen: str) -> Card:
    if id in desk.sheet.identities.values():
        return replace(desk.tile(id), note=tr("Ours"), mark=Picture("lock"))
    if why_not_them(desk.view, rival, id):
        return desk.tile(id, icon="cross")
    mark, known = desk.marks.on_identity(rival.index, id), desk.marks.known("identity", rival.index, id)
    pick = desk.choosing(f"suspect:{rival.index}:{id}", **{f"suspect{rival.index}": id})
    return desk.tile(id, pick, id == chosen, f"pencil-{mark}" if mark and not known else mark)


def _rival(desk: Desk, rivals: Sequence[Person]) -> Person:
    rival: Person = desk.chosen("rival") or last_asked(desk.view, rivals)
    return rival


def _people(desk: Desk, rivals: Sequence[Person], chosen: Person) -> Buttons:
    buttons = [desk.person_button(each, desk.choosing(f"person:{each.index}", rival=each), chosen) for each in rivals]
    return Buttons(buttons, small=True)


def _menu(desk: Desk, rival: Person, scene: int | None) -> Lines:
    said = {each.question: each.reply for each in desk.view.interrogations if each.asked == rival}

    def line(question: Question) -> Line:
        pick, reply = desk.choosing(f"question:{question.id}", question=question), said.get(question)
        return Line(
            tr("{question} They said: {reply}", question=question.text, reply=tr(REPLIES[reply]))
            if reply
            else question.text,
            [Picture.of(question_subject(question))],
            tap=pick if Ask(rival.index, question.id) in desk.legal else None,
            lit=question == desk.chosen("question"),
        )

    return Lines([line(each) for each in desk.view.questions if each.scene == scene])


def _confirming(desk: Desk, rival: Person, question: Question) -> Panel:
    ask = desk.moving(f"ask:{rival.index}:{question.id}", Ask(rival.index, question.id))
    other = Button(tr("Not yet"), desk.choosing("not-yet", question=None), tone="plain")
    blocks: list[Block] = []
    if question.scene is None:  # Deeds are left to the players' memory.
        blocks.append(Words(tr("These would say yes: {names}", names=listed(map(desk.name, question.fits))), "note"))
    title = tr("{name}: {note}", name=rival.name, note=question.text)
    return Panel(title, [*blocks, Buttons([other, Button(tr("Ask!"), ask, Picture("question"))])], "brass")


def _spoken(desk: Desk, rival: Person) -> Iterator[Block]:
    if desk.sitting.table.seats[rival.seat].computer:
        yield Words(
            tr("The computer cannot hear you. Pick a question from the other tabs, or ask a person."), "warning"
        )
        return
    key = f"spoken:{desk.sitting.member}"

    def keep(text: str) -> None:
        desk.notes.pencil(key, on_one_line(text, LONGEST_QUESTION))

    def ask() -> None:
        """The last letters come just ahead of this tap, after its page was made."""
        desk.sitting.act(AskAloud(rival.index, desk.notes.pencilled().get(key, "")))
        keep("")

    tap = Tap(f"ask-aloud:{rival.index}", ask, desk.sitting.moves_made)
    typed = desk.notes.pencilled().get(key, "")
    yield Buttons([Button(tr("Ask {name} out loud", name=rival.name), tap, Picture("sound"))])
    yield Field(tr("Type it for the record, if you like"), typed, Typing("spoken", keep), LONGEST_QUESTION)
