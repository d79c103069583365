"""Whether a rules file makes a game whose every case can be dealt and solved."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import combinations

from game.core.faults import Flaw, KeyPath
from game.core.schema import repeated_ids
from game.rules.disguise.cases import Case, why_no_solution_fits
from game.rules.disguise.denouement import denouement_flaws
from game.rules.disguise.forms import BLANK, ROLES, Forms, Sort, blanks_in, lists_of
from game.rules.disguise.murders import PARTS
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.tape.checks import cast_flaws, opening_flaws, script_flaws, story_flaws
from game.rules.disguise.tape.remarks import remark_flaws
from game.words import all_of, listed, tr, trn


def rules_flaws(rules: DisguiseRules) -> Iterator[Flaw]:
    # A script read against a faulty cast would bring a flood of messages for one slip.
    cast, script = rules.cast, rules.script
    yield from (
        _under("cast", cast_flaws(cast))
        or _under("script", script_flaws(cast, script))
        or _under("stories", story_flaws(cast, script, rules.stories))
        + _under("openings", opening_flaws(cast, script.stagecraft, rules.openings))
        + _under("remarks", remark_flaws(cast, script.stagecraft, rules.remarks))
    )
    yield from _under("forms", _forms_flaws(rules.forms))
    yield from _under("denouement", denouement_flaws(rules.denouement) if rules.denouement else ())
    yield from _stray_openings(rules)
    yield from _deck_flaws(rules)
    yield from _lesson_flaws(rules)
    yield from repeated_ids(cases=[each.id for each in rules.cases])
    for index, case in enumerate(rules.cases):
        for key, reason in _case_flaws(rules, case):
            yield Flaw(("cases", index, key), reason)
    for id, preset in rules.presets.items():
        if preset.options.case not in rules.case:
            message = tr(
                "there is no case '{case}'. Use one of: {choices}.",
                case=preset.options.case,
                choices=listed(rules.case),
            )
            yield Flaw(("presets", id, "options", "case"), message)
    if rules.players.fewest < 2:
        yield Flaw(("players", "fewest"), tr("a side needs an opponent to question and unmask. Make it at least 2."))
    if rules.teams.most_people < rules.players.most:
        message = trn(
            "1 side needs more people than this. Raise it.",
            "{most} sides need more people than this. Raise it.",
            rules.players.most,
            most=rules.players.most,
        )
        yield Flaw(("teams", "most_people"), message)


def _under(key: str, flaws: Iterable[Flaw]) -> list[Flaw]:
    return [Flaw((key, *flaw.where), flaw.message) for flaw in flaws]


def _stray_openings(rules: DisguiseRules) -> Iterator[Flaw]:
    """Spare openings do no harm while every case has one, as when a player keeps only some of the cases."""
    if without := [id for id in rules.case if id not in rules.openings]:
        for id in rules.openings:
            if id not in rules.case:
                message = tr(
                    "there is no case '{case}'. Remove this opening, or give it to a case that has none: {choices}.",
                    case=id,
                    choices=listed(without),
                )
                yield Flaw(("openings", id), message)


def _case_flaws(rules: DisguiseRules, case: Case) -> Iterator[tuple[str, str]]:
    if case.chapter not in rules.script.chapter:
        message = tr(
            "there is no chapter '{chapter}'. Use one of: {choices}.",
            chapter=case.chapter,
            choices=listed(rules.script.chapter),
        )
        yield "chapter", message
    if case.difficulty not in rules.deck.recipes:
        message = tr(
            "the deck has no recipe for '{difficulty}'. Add one, or choose another difficulty.",
            difficulty=case.difficulty,
        )
        yield "difficulty", message
    craft = rules.script.stagecraft
    if case.cover and case.cover not in (things := [*craft.prop, *craft.ornament]):
        message = tr(
            "there is no prop or ornament '{id}'. Use one of: {choices}.", id=case.cover, choices=listed(things)
        )
        yield "cover", message
    reasons = list(why_no_solution_fits(case, rules.things))
    for key, reason in reasons:
        yield key, tr("no solution fits the case '{case}': {reason}", case=case.id, reason=reason)
    to_solve = case.murders - case.introductory
    to_find = case.murders + case.murderers + case.rooms + case.weapons - len(PARTS) * case.introductory
    if not reasons and (to_solve < 2 or to_find < 2 * len(PARTS)):
        message = tr(
            "an opening hand could solve the case '{case}'. Add a murder, or vary its murders more.", case=case.id
        )
        yield "murders", message


def _deck_flaws(rules: DisguiseRules) -> Iterator[Flaw]:
    deck = rules.deck
    if (dealt := deck.hand * rules.players.most) > deck.cards:
        message = trn(
            "1 side is dealt {dealt} cards. Add cards, or seat fewer.",
            "{most} sides are dealt {dealt} cards. Add cards, or seat fewer.",
            rules.players.most,
            most=rules.players.most,
            dealt=dealt,
        )
        yield Flaw(("deck", "cards"), message)
    for difficulty, recipe in deck.recipes.items():
        where: KeyPath = ("deck", "recipes", difficulty)
        if (planned := recipe.three_part_ties + recipe.two_part_ties + recipe.exclusions) > deck.cards:
            message = trn(
                "this makes 1 card, and the deck has {cards}. Lower one of the counts.",
                "this makes {count} cards, and the deck has {cards}. Lower one of the counts.",
                planned,
                cards=deck.cards,
            )
            yield Flaw(where, message)
        if recipe.plain_cards > (most := deck.cards // 4):
            message = tr("three cards in four must need the tape. Make it {most} or fewer.", most=most)
            yield Flaw((*where, "plain_cards"), message)


def _lesson_flaws(rules: DisguiseRules) -> Iterator[Flaw]:
    for cue in rules.script.introduction.beats:
        shown = {"room": cue.cut, "weapon": cue.thing}.get(cue.lesson or "", cue.who)
        if cue.lesson and rules.lesson.murder.part(cue.lesson) != shown:
            message = tr(
                "the introduction's lesson points to '{shown}' as the {part}. Make the two agree.",
                shown=shown,
                part=cue.lesson,
            )
            yield Flaw(("lesson", "murder", cue.lesson), message)
    for index, form in enumerate(rules.lesson.facts):
        if problem := _form_problem("ties", form):
            yield Flaw(("lesson", "facts", index), problem)
    for part in PARTS:
        if not any(part in blanks_in(form) for form in rules.lesson.facts):
            message = tr("none of these speaks of the {part}. Put {blank} in one.", part=part, blank=_as_blank(part))
            yield Flaw(("lesson", "facts"), message)


def _forms_flaws(forms: Forms) -> Iterator[Flaw]:
    seen: set[str] = set()
    for sort, texts in lists_of(forms).items():
        for index, form in enumerate(texts):
            if problem := _form_problem(sort, form):
                yield Flaw((sort, index), problem)
            elif form in seen:
                yield Flaw((sort, index), tr("this sentence is listed twice. Remove one, or reword it."))
            seen.add(form)
    tied = {frozenset(blanks_in(form)) for form in forms.ties}
    for parts in (*combinations(PARTS, 2), *combinations(PARTS, 3)):
        if frozenset(parts) not in tied:
            blanks = reduce(lambda others, last: all_of((others, last)), map(_as_blank, parts))
            yield Flaw(("ties",), tr("no sentence ties just {blanks}. Add one.", blanks=blanks))


def _form_problem(sort: Sort, form: str) -> str | None:
    blanks, allowed = blanks_in(form), list(ROLES if sort == "exclusions" else PARTS)
    if {"{", "}"} & set(BLANK.sub("", form)):
        return tr("a brace has no partner. Write each blank like {blank}.", blank=_as_blank("victim"))
    if "\n" in form:
        return tr("a card is one line of text. Join the lines.")
    if unknown := [blank for blank in blanks if blank not in allowed]:
        return tr(
            "{blank} is not a blank for {key}. Use: {choices}.",
            blank=_as_blank(unknown[0]),
            key=sort,
            choices=listed(allowed),
        )
    if len(set(blanks)) < len(blanks):
        return tr("a blank is used twice. Use each once.")
    fewest, most = (1, 2) if sort == "exclusions" else (2, 3)
    if not fewest <= len(blanks) <= most:
        return tr("{key} take {fewest} or {most} blanks. Add or remove one.", key=sort, fewest=fewest, most=most)
    return None


def _as_blank(name: str) -> str:
    return "{" + name + "}"
