"""Whether a rules file makes a game whose every case can be dealt and solved."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from game.core.faults import Flaw, KeyPath
from game.core.schema import repeated_ids
from game.rules.disguise.cases import Case, why_no_solution_fits
from game.rules.disguise.forms import BLANK, ROLES, Forms, Sort, blanks_in, lists_of
from game.rules.disguise.murders import PARTS
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.tape.checks import cast_flaws, script_flaws


def rules_flaws(rules: DisguiseRules) -> Iterator[Flaw]:
    # A script read against a faulty cast would bring a flood of messages for one slip.
    yield from _under("cast", cast_flaws(rules.cast)) or _under("script", script_flaws(rules.cast, rules.script))
    yield from _under("forms", _forms_flaws(rules.forms))
    yield from _deck_flaws(rules)
    yield from _lesson_flaws(rules)
    yield from repeated_ids(cases=[each.id for each in rules.cases])
    for index, case in enumerate(rules.cases):
        for key, reason in _case_flaws(rules, case):
            yield Flaw(("cases", index, key), reason)
    for id, preset in rules.presets.items():
        if preset.options.case not in rules.case:
            message = f"there is no case '{preset.options.case}'. Use one of: {', '.join(rules.case)}."
            yield Flaw(("presets", id, "options", "case"), message)
    if rules.players.fewest < 2:
        yield Flaw(("players", "fewest"), "a side needs an opponent to question and unmask. Make it at least 2.")
    if rules.teams.most_people < rules.players.most:
        yield Flaw(("teams", "most_people"), f"{rules.players.most} sides need more people than this. Raise it.")


def _under(key: str, flaws: Iterable[Flaw]) -> list[Flaw]:
    return [Flaw((key, *flaw.where), flaw.message) for flaw in flaws]


def _case_flaws(rules: DisguiseRules, case: Case) -> Iterator[tuple[str, str]]:
    if case.chapter not in rules.script.chapter:
        yield "chapter", f"there is no chapter '{case.chapter}'. Use one of: {', '.join(rules.script.chapter)}."
    if case.difficulty not in rules.deck.recipes:
        yield "difficulty", f"the deck has no recipe for '{case.difficulty}'. Add one, or choose another difficulty."
    craft = rules.script.stagecraft
    if case.cover and case.cover not in (things := [*craft.prop, *craft.ornament]):
        yield "cover", f"there is no prop or ornament '{case.cover}'. Use one of: {', '.join(things)}."
    reasons = list(why_no_solution_fits(case, rules.things))
    for key, reason in reasons:
        yield key, f"no solution fits the case '{case.id}': {reason}"
    to_solve = case.murders - case.introductory
    to_find = case.murders + case.murderers + case.rooms + case.weapons - len(PARTS) * case.introductory
    if not reasons and (to_solve < 2 or to_find < 2 * len(PARTS)):
        yield "murders", f"an opening hand could solve the case '{case.id}'. Add a murder, or vary its murders more."


def _deck_flaws(rules: DisguiseRules) -> Iterator[Flaw]:
    deck = rules.deck
    if (dealt := deck.hand * rules.players.most) > deck.cards:
        yield Flaw(("deck", "cards"), f"{rules.players.most} sides are dealt {dealt} cards. Add cards, or seat fewer.")
    for difficulty, recipe in deck.recipes.items():
        where: KeyPath = ("deck", "recipes", difficulty)
        if (listed := recipe.three_part_ties + recipe.two_part_ties + recipe.exclusions) > deck.cards:
            yield Flaw(where, f"this makes {listed} cards, and the deck has {deck.cards}. Lower one of the counts.")
        if recipe.plain_cards > (most := deck.cards // 4):
            yield Flaw((*where, "plain_cards"), f"three cards in four must need the tape. Make it {most} or fewer.")


def _lesson_flaws(rules: DisguiseRules) -> Iterator[Flaw]:
    for cue in rules.script.introduction.beats:
        shown = {"room": cue.cut, "weapon": cue.thing}.get(cue.lesson or "", cue.who)
        if cue.lesson and rules.lesson.murder.part(cue.lesson) != shown:
            message = f"the introduction's lesson points to '{shown}' as the {cue.lesson}. Make the two agree."
            yield Flaw(("lesson", "murder", cue.lesson), message)
    for index, form in enumerate(rules.lesson.facts):
        if problem := _form_problem("ties", form):
            yield Flaw(("lesson", "facts", index), problem)
    for part in PARTS:
        if not any(part in blanks_in(form) for form in rules.lesson.facts):
            yield Flaw(("lesson", "facts"), f"none of these speaks of the {part}. Put {{{part}}} in one.")


def _forms_flaws(forms: Forms) -> Iterator[Flaw]:
    seen: set[str] = set()
    for sort, texts in lists_of(forms).items():
        for index, form in enumerate(texts):
            if problem := _form_problem(sort, form):
                yield Flaw((sort, index), problem)
            elif form in seen:
                yield Flaw((sort, index), "this sentence is listed twice. Remove one, or reword it.")
            seen.add(form)
    tied = {frozenset(blanks_in(form)) for form in forms.ties}
    for parts in (*combinations(PARTS, 2), *combinations(PARTS, 3)):
        if frozenset(parts) not in tied:
            blanks = " and ".join(f"{{{part}}}" for part in parts)
            yield Flaw(("ties",), f"no sentence ties just {blanks}. Add one.")


def _form_problem(sort: Sort, form: str) -> str | None:
    blanks, allowed = blanks_in(form), list(ROLES if sort == "exclusions" else PARTS)
    if {"{", "}"} & set(BLANK.sub("", form)):
        return "a brace has no partner. Write each blank like {victim}."
    if "\n" in form:
        return "a card is one line of text. Join the lines."
    if unknown := [blank for blank in blanks if blank not in allowed]:
        return f"{{{unknown[0]}}} is not a blank for {sort}. Use: {', '.join(allowed)}."
    if len(set(blanks)) < len(blanks):
        return "a blank is used twice. Use each once."
    fewest, most = (1, 2) if sort == "exclusions" else (2, 3)
    return None if fewest <= len(blanks) <= most else f"{sort} take {fewest} or {most} blanks. Add or remove one."
