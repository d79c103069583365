"""The reasoner's conclusions, put into a factsheet's marks and hints."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import combinations

from game.core.detection import Finding, Hint, Remark
from game.rules.disguise.cards import LooseEnd, SeenCard
from game.rules.disguise.identity_findings import identity_findings, identity_lead
from game.rules.disguise.murders import DETAILS, LETTER_OF, PARTS, Clause, Meaning, Part, tie_key
from game.rules.disguise.narration import read_out, scene_name
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseEdition
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.view import DisguiseView, Factsheet
from game.words import phrase, tr

_NUDGES: dict[Part, str] = {
    "murderer": phrase("Your cards settle something about the murderers."),
    "victim": phrase("Your cards settle something about the victims."),
    "weapon": phrase("Your cards settle something about the weapons."),
    "room": phrase("Your cards settle something about the rooms."),
}
_VERDICTS: dict[tuple[Part, bool], str] = {
    ("murderer", True): phrase("One of the murderers is {thing}."),
    ("murderer", False): phrase("Nobody was killed by {thing}."),
    ("victim", True): phrase("One of the victims is {thing}."),
    ("victim", False): phrase("Nobody killed {thing}."),
    ("weapon", True): phrase("Someone was killed with {thing}."),
    ("weapon", False): phrase("Nobody was killed with {thing}."),
    ("room", True): phrase("Someone was killed in {thing}."),
    ("room", False): phrase("Nobody was killed in {thing}."),
}
_TIES: dict[Part, str] = {
    "murderer": phrase("{victim} was killed by {thing}."),
    "weapon": phrase("{victim} was killed with {thing}."),
    "room": phrase("{victim} was killed in {thing}."),
}
_TIES_WITHOUT_VICTIM: dict[tuple[Part, ...], str] = {
    ("murderer", "weapon", "room"): phrase("Someone was killed in {room} with {weapon} by {murderer}."),
    ("murderer", "weapon"): phrase("Someone was killed with {weapon} by {murderer}."),
    ("murderer", "room"): phrase("Someone was killed in {room} by {murderer}."),
    ("weapon", "room"): phrase("Someone was killed in {room} with {weapon}."),
}
_STILL_OPEN: dict[Part, str] = {
    "murderer": phrase("Murders with no murderer yet: {count}."),
    "victim": phrase("Victims still unknown: {count}."),
    "weapon": phrase("Murders with no weapon yet: {count}."),
    "room": phrase("Murders with no room yet: {count}."),
}


class DisguiseDetective:
    """Its keys are `pin:DESCRIPTION`, `PART:THING`, `murder:VICTIM:PART`, `identity:PERSON:SUSPECT` or a `tie_key`."""

    def __init__(self, edition: DisguiseEdition, names: Sequence[str]) -> None:
        self.rules, self.options = edition.rules, edition.options
        self.case = self.rules.case_called(self.options.case)
        self._given = self.rules.given(self.case)
        things = self.rules.things
        self._marks = [Clause.of(True, [(part, thing)]) for part in PARTS for thing in things.for_part(part)]
        self._settled = lru_cache(maxsize=64)(self._settle)
        self._without_victims = lru_cache(maxsize=64)(self._tie_without_victims)

    def findings(self, view: DisguiseView) -> list[Finding]:
        """In the order in which a person would work: what each card means and says, and then what follows."""
        sheet = _sheet(view)
        facts = self._facts(sheet)
        said = tuple(clause for meaning in facts.values() for clause in meaning)
        pins = {end.description: (card, end) for card in sheet.cards[::-1] for end in card.loose_ends if end.target}
        findings = [
            Finding(f"pin:{description}", str(end.target), True, partial(self._recall, card, end))
            for description, (card, end) in pins.items()
        ]
        # Pry's own murder is printed on the sheet.
        news = (clause for clause in self._settled(said) if not _is_stated(clause, self._given))
        for clause in sorted(news, key=lambda each: (not _is_stated(each, said), not each.holds, len(each.parts))):
            part, thing = _last_word(clause)
            place = (f"{part}:{thing}", "tick" if clause.holds else "cross")
            key, mark = place if len(clause.parts) == 1 else (f"murder:{clause.victim}:{part}", thing)
            findings.append(Finding(key, mark, _is_stated(clause, said), partial(self._argue, facts, clause)))
        for tie in self._without_victims(said):
            argue = partial(self._argue_tie, facts, tie)
            findings.append(Finding(tie_key(dict(tie.parts)), "tick", _is_stated(tie, said), argue))
        return [*findings, *identity_findings(self.rules, self.options, view)]

    def lead(self, view: DisguiseView) -> Hint:
        sheet = _sheet(view)
        settled = self._settled(tuple(clause for meaning in self._facts(sheet).values() for clause in meaning))
        known = [_last_word(each)[0] for each in settled if each.holds and each.victim]
        lacking = {part: count for part in PARTS if (count := self.case.murders - known.count(part))}
        if not lacking:
            return identity_lead(self.rules, view)
        facts = [Remark(tr(_STILL_OPEN[part], count=count)) for part, count in lacking.items()]
        waiting = sorted({end.scene for card in sheet.cards for end in card.loose_ends if not end.target})
        facts += (Remark(tr("A card of yours will say more after {scene}.", scene=scene_name(n))) for n in waiting)
        letter = LETTER_OF[max(lacking, key=lacking.__getitem__)]
        if view.score and waiting:
            advice = tr("Play the next scene. It costs nothing.")
        elif view.score:
            advice = tr("Take a card marked {letter}, with as many other letters as you can.", letter=letter)
        elif sum(view.hand_sizes) > len(sheet.cards):
            advice = tr("Ask another side for a card marked {letter}.", letter=letter)
        else:
            advice = tr("You have seen every card in play. Draw a new one.")
        return Hint(tr("Nothing new follows from your cards. See what you still lack."), tuple(facts), Remark(advice))

    def progress(self, view: DisguiseView) -> float:
        settled = self._settled(tuple(clause for card in _sheet(view).cards for clause in card.says))
        ties = sum(len(clause.parts) > 1 for clause in settled)
        return ((len(settled) - ties) / len(self._marks) + ties / (len(DETAILS) * self.case.murders)) / 2

    @cached_property
    def _reasoner(self) -> Reasoner:
        return Reasoner(self.case, self.rules.things)

    def _settle(self, said: Meaning) -> list[Clause]:
        """Ticks, crosses, and each victim's murderer, weapon and room."""
        facts = [*self._given, *said]
        # A tie that is settled is true of every solution, so any one of them lists all that need asking about.
        ties = (
            Clause.of(True, [("victim", murder.victim), (part, murder.part(part))])
            for murder in self._reasoner.example(facts) or ()
            for part in DETAILS
        )
        order = [*self._marks, *ties]
        return sorted(self._reasoner.conclusions(facts, order), key=lambda clause: clause.parts)

    def _tie_without_victims(self, said: Meaning) -> list[Clause]:
        """Details that are known to share a murder, though not whose it is."""
        facts = [*self._given, *said]
        known = {each.parts for each in self._settled(said) if each.holds}
        ties: list[Clause] = []
        for murder in self._reasoner.example(facts) or ():
            ticked = [(part, murder.part(part)) for part in DETAILS if ((part, murder.part(part)),) in known]
            placed = {each for each in ticked if Clause.of(True, [("victim", murder.victim), each]).parts in known}
            for parts in (*combinations(ticked, 3), *combinations(ticked, 2)):
                tie = Clause.of(True, parts)
                if not placed.issuperset(parts) and self._reasoner.settles(facts, tie):
                    ties.append(tie)
        # A part of a fuller tie adds nothing, unless a card says it outright and the fuller one takes thought.
        fullest = {tie for tie in ties if not _is_stated(tie, tuple(each for each in ties if each != tie))}
        stated = {tie for tie in ties if _is_stated(tie, said)}
        plainest = {tie for tie in stated if not _is_stated(tie, tuple(stated - {tie}))}
        return sorted(fullest | plainest, key=lambda tie: (tie not in stated, tie.parts))

    def _facts(self, sheet: Factsheet) -> dict[Remark, Meaning]:
        facts = {_quote(card, self.rules.cast): card.says for card in sheet.cards}
        for murder in sheet.solution or ():
            words = tr("The red filter showed that {murder}.", murder=self.rules.spell_out(murder))
            facts[Remark(words, (murder.murderer, murder.victim))] = (murder.clause,)
        return facts

    def _recall(self, card: SeenCard, end: LooseEnd) -> Hint:
        assert end.target
        scene, thing = scene_name(end.scene), self.rules.cast.mention(end.target)
        answer = tr("In {scene}, “{phrase}” was {thing}.", scene=scene, phrase=end.phrase, thing=thing)
        nudge = tr("One of your cards describes something from {scene}.", scene=scene)
        question = Remark(tr("Think back to {scene}: “{phrase}”.", scene=scene, phrase=end.phrase))
        return Hint(nudge, (Remark(card.text), question), Remark(answer, (end.target,)), answer)

    def _argue(self, facts: dict[Remark, Meaning], clause: Clause) -> Hint:
        (part, thing), mention = _last_word(clause), self.rules.cast.mention
        if len(clause.parts) > 1 and clause.victim:
            words = tr(_TIES[part], victim=mention(clause.victim), thing=mention(thing))
            conclusion = Remark(words, (clause.victim, thing))
        else:
            conclusion = Remark(tr(_VERDICTS[part, clause.holds], thing=mention(thing)), (thing,))
        return Hint(tr(_NUDGES[part]), tuple(self._grounds(facts, clause)), conclusion)

    def _argue_tie(self, facts: dict[Remark, Meaning], tie: Clause) -> Hint:
        things = dict(tie.parts)
        sentence = _TIES_WITHOUT_VICTIM[tuple(part for part in DETAILS if part in things)]
        words = tr(sentence, **{str(part): self.rules.cast.mention(thing) for part, thing in things.items()})
        nudge = tr("Your cards tie parts of one murder together, though not its victim.")
        return Hint(nudge, tuple(self._grounds(facts, tie)), Remark(words, tuple(things.values())))

    def _grounds(self, facts: dict[Remark, Meaning], clause: Clause) -> Iterator[Remark]:
        if outright := next((fact for fact, meaning in facts.items() if _is_stated(clause, meaning)), None):
            yield outright
            return
        needed = self._reasoner.why(facts, clause, self._given) or []
        yield from needed
        if not self._reasoner.settles([each for fact in needed for each in facts[fact]], clause):
            murder = self.rules.lesson.murder
            yield Remark(tr("The Inspector showed that {murder}.", murder=self.rules.spell_out(murder)))
        yield Remark(read_out(self.case))


def _quote(card: SeenCard, cast: Cast) -> Remark:
    """The card, with what each description means put after it."""
    text, ends = card.text, sorted(card.loose_ends, key=lambda end: end.start)
    for end in reversed(ends):
        if end.target:
            at = end.start + len(end.phrase)
            text = f"{text[:at]} ({cast.mention(end.target)}){text[at:]}"
    return Remark(text, tuple(end.target for end in ends if end.target))


def _is_stated(clause: Clause, meaning: Meaning) -> bool:
    """Whether it is there in so many words."""
    if not clause.holds:
        return clause in meaning
    return any(each.holds and set(clause.parts) <= set(each.parts) for each in meaning)


def _last_word(clause: Clause) -> tuple[Part, str]:
    """What a mark is about, or what a tie says of its victim."""
    return next((each for each in clause.parts if each[0] != "victim"), clause.parts[0])


def _sheet(view: DisguiseView) -> Factsheet:
    assert view.sheet is not None
    return view.sheet
