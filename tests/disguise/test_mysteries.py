"""D1 to D4: a few seeds of the proof, and that the proof can fail."""

import re
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.disguise.cases import draw_solution
from game.rules.disguise.forms import BLANK, lists_of
from game.rules.disguise.opening_hands import HandChecker
from game.rules.disguise.reasoner import Reasoner
from tests.disguise.tables import RULES, THINGS, mystery
from tools.disguise.enumeration import matches_row
from tools.disguise.proof import MEDIAN_CARDS, cards_needed, faults_of, mystery_for

SEEDS = range(3)
ROWS = {
    "3 3 0 3 3 4": "blue-1 blue-3 blue-4 green-1 green-2 red-1",
    "2 2 0 2 2 6": "blue-2",
    "4 4 0 4 4 2": "blue-5 blue-6 green-4 red-3",
    "3 2 0 3 3 5": "green-3",
    "4 4 1 4 4 3": "green-5",
    "5 5 0 5 5 0": "green-6",
    "3 3 0 2 3 4": "red-2",
    "4 3 0 4 3 3": "red-4",
    "5 5 2 4 5 2": "red-5",
    "5 4 1 4 4 2": "red-6",
}


def mysteries(difficulty):
    return [(case, mystery(case.id, seed)) for case in RULES.cases if case.difficulty == difficulty for seed in SEEDS]


def test_the_eighteen_rows_are_the_rulebooks():
    rows = {
        each.id: f"{each.murders} {each.murderers} {each.murderers_killed} {each.rooms} {each.weapons} {each.survivors}"
        for each in RULES.cases
    }
    assert rows == {case: row for row, cases in ROWS.items() for case in cases.split()}
    for case in RULES.cases:
        chapter, number = case.id.split("-")
        assert (case.chapter, case.difficulty) == (chapter, ("easy", "medium", "hard")[(int(number) - 1) // 2])


@pytest.mark.parametrize("case", RULES.cases, ids=lambda case: case.id)
def test_d1_d2_d3_every_card_is_true_and_together_they_allow_one_solution(case):
    for seed in SEEDS:
        assert list(faults_of(RULES, case, mystery(case.id, seed))) == []


@pytest.mark.parametrize("difficulty", MEDIAN_CARDS)
def test_d4_median_cards_needed(difficulty):
    random = Random(0)
    needed = [count for case, each in mysteries(difficulty) for count in cards_needed(RULES, case, each, random)]
    fewest, most = MEDIAN_CARDS[difficulty]
    assert fewest <= median(needed) <= most


def test_d4_harder_cases_describe_more_and_more_indirectly():
    def words_of_description(difficulty):
        cards = (card for _, each in mysteries(difficulty) for card in each.cards)
        return [len(end.phrase.split()) for card in cards for end in card.loose_ends]

    easy, medium, hard = map(words_of_description, MEDIAN_CARDS)
    assert len(easy) < len(medium) < len(hard)
    assert sum(easy) / len(easy) < sum(medium) / len(medium) < sum(hard) / len(hard)


def test_d4_the_generator_spots_a_hand_that_is_enough():
    case, made = RULES.case["blue-2"], mystery()
    rules = replace(RULES, deck=replace(RULES.deck, hand=4))
    reasoner, facts = Reasoner(case, THINGS), [card.fact for card in made.cards]
    hand = HandChecker(rules, case, made.solution, reasoner).one_that_is_enough(facts)
    assert reasoner.solves([clause for fact in hand for clause in fact.says], made.solution)


def test_the_proof_notices_a_spoilt_mystery():
    case, made = RULES.case["blue-2"], mystery()

    def rules_broken(rules=RULES, **changes):
        return {fault[:2] for fault in faults_of(rules, case, replace(made, **changes))}

    assert "D1" in rules_broken(solution=mystery(seed=1).solution)
    assert "D2" in rules_broken(tape=mystery(seed=1).tape)
    assert "D3" in rules_broken(cards=tuple(card for card in made.cards if "W" not in card.tags))
    assert "D4" in rules_broken(replace(RULES, deck=replace(RULES.deck, hand=4)))


def test_a_case_and_a_seed_give_one_mystery_and_no_other_case_shares_it():
    assert mystery_for(RULES, RULES.case["blue-3"], 0) == mystery("blue-3", 0)
    assert len({mystery(case, seed).solution for case in ("blue-3", "blue-4") for seed in SEEDS}) == 6


def test_solutions_fit_their_rows_and_anyone_can_be_anything():
    chance = Chance(Random(0))
    for case in RULES.cases:
        given = RULES.lesson.murder if case.introductory else None
        drawn = [draw_solution(case, THINGS, chance, given) for _ in range(100)]
        assert all(matches_row(each, case, THINGS) and given in (None, *each) for each in drawn)
        assert len({murder.murderer for each in drawn for murder in each}) == (9 if given else 10)


def test_no_sentence_form_can_give_its_target_away_or_run_on_into_a_description():
    for form in (form for forms in lists_of(RULES.forms).values() for form in forms):
        assert not re.search(r"\b(he|she|him|her|his|hers|man|woman)\b", form.lower()), form
        assert not re.search(r"\} (in|into|with|who|that|where)\b", form), form


def test_cards_come_in_many_forms_and_read_as_sentences():
    for case in "blue-2", "red-6":
        texts = [card.text for card in mystery(case).cards]
        assert all(text[0].isupper() and text.endswith(".") and not BLANK.search(text) for text in texts)
        patterns = [BLANK.sub(".+", form) for forms in lists_of(RULES.forms).values() for form in forms]
        used = {max((each for each in patterns if re.fullmatch(each, text, re.I)), key=len) for text in texts}
        assert len(used) >= 26


@pytest.mark.parametrize("seed", SEEDS)
def test_pry_reads_out_the_very_cards_that_he_shows(seed):
    cards = mystery("blue-1", seed).lesson_cards
    spoken = {step.fact: step.says.partition(" fact. ")[2] for step in RULES.script.lesson if step.fact}
    assert spoken == {number: card.text.replace("M. ", "Monsieur ") for number, card in enumerate(cards, 1)}
