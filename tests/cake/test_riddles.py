"""Riddles: their proofs, their hints, and other people's rules files."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.contract import IllegalAction
from game.match.channel import Channel
from game.match.match import Match
from game.match.public import PublicTable
from game.rules.cake.checks import rules_flaws
from game.rules.cake.dealing import deal_for
from game.rules.cake.events import Sealed
from game.rules.cake.kit import KIT
from game.rules.cake.reasoner import solve_riddles
from game.rules.cake.riddle_hints import riddle_findings
from game.rules.cake.riddles import DRINK, WHO, Riddles, Standing
from game.rules.cake.schema import BLANK
from tests.cake.rigging import Rig, edition_of
from tests.support.contract import lineup_of

RELEASED_DEAL = (
    "scarlet four apple-juice crumbs five blank one three two lemonade blank cola water chocolate-milk blank"
)


def dealt(edition, seed):
    deal = deal_for(edition, Chance(Random(seed)))
    return deal, Riddles(edition.rules).among(deal.under.values())


def fitting(rules, riddles):
    def holds(claim, parts):
        return bool(set(parts) & set(claim.fits))

    rows = ([each.id for each in row] for row in (rules.characters, rules.times, rules.drinks))
    return [
        parts
        for parts in product(*rows)
        if all(holds(claim, parts) or (given and not holds(given, parts)) for claim, given in riddles)
    ]


def check_deals(edition, count):
    rules = edition.rules
    for seed in range(count):
        deal, riddles = dealt(edition, seed)
        plain, ifs = ([each for each in riddles if bool(each.condition) == kind] for kind in (False, True))
        assert fitting(rules, riddles) == [deal.answer.parts]
        assert all(len(fitting(rules, [*plain, one])) > 1 for one in ifs), "one step was enough"
        assert all(len(each.claim.fits) > 1 for each in riddles), "one riddle settles a row"
        # A child is never asked to argue backwards.
        known = plain
        for _ in range(2):
            left = fitting(rules, known)
            sure = (each for each in ifs if all(parts[each.condition.row] in each.condition.fits for parts in left))
            known = plain + list(sure)
        assert fitting(rules, known) == [deal.answer.parts]


def test_every_deal_has_one_answer_that_takes_two_steps_forwards():
    check_deals(edition_of("riddles"), 80)


def test_people_hide_the_culprits_riddles_and_furniture_the_drinks_and_some_ifs_are_false():
    edition = edition_of("riddles")
    riddles = Riddles(edition.rules)
    for seed in range(20):
        deal, given = dealt(edition, seed)
        for piece, clue in deal.under.items():
            assert clue == BLANK or riddles.read(clue).claim.row != (
                WHO if edition.rules.is_furniture(piece) else DRINK
            )
        assert any(not each.claim.is_true_of(deal.answer) for each in given)


def test_a_case_code_keeps_its_released_deal_and_has_one_answer_in_every_preset():
    def deal(preset):
        edition = edition_of(preset)
        return Match.begin(KIT, edition, lineup_of(KIT, edition, 2), 7).state.deal

    assert " ".join((*deal("classic").answer.parts, *deal("classic").under.values())) == RELEASED_DEAL
    assert deal("family") == replace(deal("together-hard"), trail=()) == deal("classic")
    assert deal("riddles").answer == deal("classic").answer


def test_a_saved_deal_whose_riddles_were_damaged_is_refused():
    edition = edition_of("riddles")
    deal, _ = dealt(edition, 1)
    for damage in (
        {"under": deal.under | {"desk": "who has wings"}},
        {"under": dict.fromkeys(deal.under, BLANK)},
        {"culprit": ""},
    ):
        with pytest.raises(IllegalAction):
            KIT.game(edition).setup(lineup_of(KIT, edition, 2), replace(deal, **damage))


def test_no_help_level_makes_a_mark_and_hints_alone_lead_to_the_answer():
    edition = edition_of("riddles")
    match = Match.begin(KIT, edition, lineup_of(KIT, edition, 2), 3)
    while match.actor is not None:
        match.act(match.actor, match.computer_choice(match.actor))
    seat = next(each.seat for each in match.log if isinstance(each, Sealed))
    notes, riddles = Channel(PublicTable(match), seat).notes, Riddles(edition.rules)
    assert notes.level() == "deduce"
    assert not any(map(notes.known, edition.rules.thing))
    while (hint := notes.hint()).settles:
        thing, mark = hint.settles
        shown = riddles.among(id for fact in hint.facts for id in fact.things)
        left = set(fitting(edition.rules, shown)) - {fact.things for fact in hint.facts}
        assert thing in hint.conclusion.things
        for each in hint.conclusion.things:
            assert {each in parts for parts in left} == {mark == "ring"}
            notes.pencil(each, mark)
    assert {each.id for row in riddles.rows for each in row} - set(match.marks(seat)) == {
        *match.state.deal.answer.parts
    }
    notes.pencil(culprit := match.state.deal.answer.culprit, "cross")
    assert notes.hint().settles == (culprit, "ring")


@pytest.mark.parametrize(
    ("crossed", "standing"),
    [
        ("", Standing()),
        ("water cola", Standing()),
        ("water cola chocolate-milk white", Standing(True, ("mustard", "green", "peacock"))),
        ("water cola chocolate-milk white mustard green peacock", Standing(True, (), True)),
        ("lemonade apple-juice", Standing(spent=True)),
        ("water cola chocolate-milk lemonade apple-juice", Standing()),
    ],
)
def test_a_lock_opens_only_when_the_marks_leave_nothing_but_its_key(crossed, standing):
    riddles = Riddles(edition_of().rules)
    assert riddles.standing(riddles.read("drink has fruit then who lacks hat"), crossed.split()) == standing


def test_a_hint_goes_from_key_to_lock_before_it_argues_backwards_and_crosses_a_row_at_once():
    rig = Rig()
    rules, hats = rig.edition.rules, "drink has fruit then who lacks hat"
    seen = {"piano": "who has dark-hair then drink lacks fruit", "desk": "drink has fruit", "plum": hats}
    findings = riddle_findings(Riddles(rules), rig.game.view(rig.state, 0), solve_riddles(rules, seen, ()))
    assert list(dict.fromkeys(each.argument.conclusion.things for each in findings if each.mark == "cross")) == [
        ("water", "chocolate-milk", "cola"),
        ("mustard", "white", "green", "peacock"),
        ("scarlet", "green"),
    ]


def without_traits(things):
    return tuple(replace(each, traits=()) for each in things)


def changed(**changes):
    edition = edition_of("riddles")
    return replace(edition, rules=replace(edition.rules, **changes))


def test_other_characters_times_and_drinks_get_sound_riddles():
    rules = edition_of().rules
    strangers = tuple(replace(each, id=f"new-{each.id}", traits=()) for each in rules.characters[:2])
    for edition in (
        changed(characters=rules.characters + strangers),
        changed(characters=rules.characters[:3], times=rules.times[:3], drinks=rules.drinks[:3]),
        changed(characters=without_traits(rules.characters), drinks=without_traits(rules.drinks), traits={}),
    ):
        assert not list(rules_flaws(edition.rules))
        check_deals(edition, 15)


def test_rules_that_cannot_make_riddles_say_where_and_what_to_do():
    rules = edition_of().rules
    cramped = changed(
        drinks=without_traits(rules.drinks), characters=without_traits(rules.characters), furniture=rules.furniture[:4]
    )
    for edition, where, cure in (
        (changed(drinks=rules.drinks[:2]), ("presets", "riddles"), "Add some"),
        (cramped, ("presets", "riddles"), "more traits"),
        (
            changed(drinks=(replace(rules.drinks[0], traits=("wet",)), *rules.drinks[1:])),
            ("drinks", 0, "traits"),
            "'wet'",
        ),
    ):
        (flaw,) = rules_flaws(edition.rules)
        assert flaw.where == where
        assert cure in flaw.message
