"""Faulty rules, and the commands that read them."""

import json
import shutil
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.disguise.cases import draw_solution, why_no_solution_fits
from game.rules.disguise.checks import rules_flaws
from game.rules.disguise.reasoner import Reasoner
from game.storage.paths import RULES as RULES_FOLDER
from tests.disguise.tables import RULES, THINGS, mystery
from tests.support.commands import run_command
from tools.disguise.enumeration import matches_row


def flaws(**changes):
    return {flaw.where: flaw.message for flaw in rules_flaws(replace(RULES, **changes))}


def with_row(**changes):
    return flaws(cases=(replace(RULES.case["blue-2"], **changes),))


@pytest.mark.parametrize(
    ("changes", "key", "reason"),
    [
        ({"murderers": 3, "survivors": 5}, "murderers", "2 murders cannot have 3 different murderers"),
        ({"murders": 6, "rooms": 6, "survivors": 2}, "rooms", "only 5 rooms"),
        ({"murderers_killed": 2, "survivors": 8}, "murderers_killed", "by their own hand or their victim's"),
        ({"murderers_killed": 3, "survivors": 9}, "murderers_killed", "only 2 murderers"),
        ({"murders": 6, "murderers": 6}, "murders", "take 12 people"),
        ({"survivors": 5}, "survivors", "Make it 6"),
        ({"rooms": 1}, "murders", "an opening hand could solve"),
        ({"introductory": True}, "murders", "an opening hand could solve"),
        ({"cover": "anvil"}, "cover", "no prop or ornament 'anvil'"),
        ({"chapter": "mauve"}, "chapter", "blue, green, red"),
    ],
)
def test_a_bad_row_is_refused_with_its_reason(changes, key, reason):
    ((where, message),) = with_row(**changes).items()
    assert where == ("cases", 0, key)
    assert reason in message


def test_a_row_is_refused_exactly_when_the_reasoner_finds_no_solution():
    for murders, murderers, killed in product(range(1, 5), range(1, 5), range(5)):
        survivors = 10 - murders - murderers + killed
        case = replace(
            RULES.case["blue-2"],
            **{"murders": murders, "murderers": murderers, "murderers_killed": killed, "survivors": survivors},
            **{"rooms": 1, "weapons": murders},
        )
        if any(why_no_solution_fits(case, THINGS)):
            assert murderers > murders or not Reasoner(case, THINGS).is_possible([])
        else:
            assert matches_row(draw_solution(case, THINGS, Chance(Random(0))), case, THINGS)


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ("{murderer} met {butler}.", "not a blank"),
        ("{murderer} met {survivor}.", "not a blank"),
        ("{murderer} met {victim.", "no partner"),
        ("{murderer} did it.", "take 2 or 3"),
        ("{murderer} met {murderer}.", "used twice"),
        ("{murderer} murdered {victim}.", "listed twice"),
    ],
)
def test_a_bad_sentence_form_is_refused(form, reason):
    ties = RULES.forms.ties
    assert reason in flaws(forms=replace(RULES.forms, ties=(*ties, form)))["forms", "ties", len(ties)]


def test_other_faults_are_placed():
    deck, lesson, classic = RULES.deck, RULES.lesson, RULES.presets["classic"]
    recipes = {"easy": replace(deck.recipes["easy"], plain_cards=8, exclusions=20), "medium": deck.recipes["medium"]}
    plum, rose, *others = RULES.cast.suspects
    found = flaws(
        deck=replace(deck, cards=26, recipes=recipes),
        lesson=replace(lesson, murder=replace(lesson.murder, room="hall"), facts=(lesson.facts[0],) * 3),
        forms=replace(RULES.forms, ties=tuple(each for each in RULES.forms.ties if "{room}" not in each)),
        presets={"classic": replace(classic, options=replace(classic.options, case="blue-7"))},
        cast=replace(RULES.cast, suspects=(plum, replace(rose, traits=plum.traits), *others)),
        cases=(RULES.case["red-6"], RULES.case["red-6"]),
    )
    assert set(found) == {
        ("deck", "cards"),
        ("deck", "recipes", "easy"),
        ("deck", "recipes", "easy", "plain_cards"),
        ("lesson", "murder", "room"),
        ("lesson", "facts"),
        ("forms", "ties"),
        ("presets", "classic", "options", "case"),
        ("cast", "suspects", 1, "traits"),
        ("cases", 0, "difficulty"),
        ("cases", 1, "difficulty"),
        ("cases", 1, "id"),
    }


def test_check_names_the_line_of_an_impossible_row(tmp_path, capsys):
    shutil.copytree(RULES_FOLDER / "disguise", tmp_path / "disguise")
    text = (RULES_FOLDER / "disguise.yaml").read_text(encoding="utf-8")
    file = tmp_path / "mine.yaml"
    file.write_text(text.replace("survivors: 6", "survivors: 7"), encoding="utf-8")
    status, _, error = run_command(capsys, "check", file)
    line = text[: text.index("survivors: 6")].count("\n") + 1
    assert status == 2
    assert f"mine.yaml, line {line}" in error
    assert "no solution fits the case 'blue-2'" in error


def test_case_prints_the_mystery_that_play_would_deal(capsys):
    status, output, _ = run_command(capsys, "case", "red-6", "--seed", 1, "--json")
    printed, made = json.loads(output), mystery("red-6", 1)
    assert (status, list(printed)) == (0, ["solution", "facts", "scripts"])
    assert printed["scripts"] == [scene.id for scene in made.tape.scenes]
    phrases = [fact.pop("phrases") for fact in printed["facts"]]
    for fact, described, card in zip(printed["facts"], phrases, made.cards, strict=True):
        assert all(f"{each['text']} [{each['scene']}]" in fact["text"] for each in described)
        assert [(each["text"].lower(), each["scene"], each["means"]) for each in described] == [
            (end.phrase.lower(), end.scene, card.fact.filled[end.blank]) for end in card.loose_ends
        ]
    assert [each["victim"] for each in printed["solution"]] == [each.victim for each in made.solution]
    assert printed["facts"] == [
        {
            "text": card.text,
            "tags": list(card.tags),
            "scenes": list(card.scenes),
            "says": [{"holds": clause.holds, **dict(clause.parts)} for clause in card.says],
        }
        for card in made.cards
    ]
    assert made.cards[0].text in run_command(capsys, "case", "red-6", "--seed", 1)[1]


def test_case_gives_prys_murder_for_the_introductory_game(capsys):
    printed = json.loads(run_command(capsys, "case", "blue-1", "--json")[1])
    pry = {"murderer": "peacock", "victim": "plum", "room": "lounge", "weapon": "candlestick"}
    assert printed["given"] == [{"holds": True, **pry}]
    assert pry in printed["solution"]
    assert len(printed["solution"]) == 3


def test_an_unknown_case_is_bad_input(capsys):
    status, output, error = run_command(capsys, "case", "mauve-1", "--json")
    assert (status, output) == (2, "")
    assert "no case 'mauve-1'" in error


def test_a_simulated_game_can_be_replayed(tmp_path, capsys):
    summary = json.loads(run_command(capsys, "simulate", "disguise", "--games", 1, "--save-to", tmp_path, "--json")[1])
    replayed = json.loads(run_command(capsys, "replay", next(tmp_path.glob("*.json")), "--json")[1])
    assert summary["finished"] == 1
    assert replayed["winners"] == [summary["wins"].index(1)]
    assert "is secretly" in replayed["events"][1]
