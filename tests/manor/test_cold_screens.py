"""Cold cases on the screen: lessons, solving, stars, the calendar and each person's progress."""

import json
from collections import Counter
from datetime import date, timedelta

import pygame
import pytest

from game.rules.manor.cold import shelf
from game.rules.manor.cold.deck import KINDS
from game.scenes.alone.who import NAMELESS
from game.scenes.manor.alone import dates, lessons
from game.scenes.manor.alone.chapter_end import ChapterEndScene
from game.scenes.manor.alone.lessons import LessonScene
from game.scenes.manor.alone.progress import DESKS, Desk, Page, Score
from game.scenes.manor.alone.solved import EpilogueScene, SolvedScene
from game.scenes.manor.alone.story import EPILOGUE, SUMMINGS_UP, TALES
from game.scenes.manor.alone.story.remarks import confession
from game.scenes.manor.marks import Cell
from game.ui.theme import BUTTER
from tools.monkey import Monkey
from tools.tour.cold import clicks_for, solve, work_on_show
from tools.tour.driver import Driver
from tools.tour.keyboard import Typist

MONDAY = date(2027, 1, 4)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(dates, "today", lambda: day)

    set_to(MONDAY)
    return set_to


def at(pastime, *clicks, taught=5, kind=Driver, painted=False):
    driver = kind(painted=painted)
    Desk(driver.app, NAMELESS).learn(taught)
    driver.click("alone", f"pastime:{pastime}", *clicks)
    return driver


def saved():
    return DESKS.read()[NAMELESS]


def blank_cells(work):
    cells = (Cell(card, holder) for kind in KINDS for card in kind for holder in work.sheet.holders)
    return [cell for cell in cells if not work.sheet.written(cell).mark]


def with_days(*days):
    return Page(solved={shelf.of_the_day(day).name: Score() for day in days})


def test_a_newcomer_is_taught_each_kind_of_step_by_making_it_and_only_once():
    driver, made = at("endless", "grade:5", taught=0), []
    for grade in shelf.GRADES:
        driver.click("onward")
        assert isinstance(driver.scene, LessonScene) and "hint" not in driver.clickable()
        assert work_on_show(driver).case.grade == grade
        assert driver.scene.title.startswith(f"Lesson {grade} of 5")
        made.append(set(solve(driver)))
    driver.click("onward")
    assert "cross" in made[2] & made[3] and {"suppose", "refute"} <= made[4]
    driver.click("back", "grade:3")
    assert "hint" in driver.clickable()
    assert saved() == Page(taught=5)


@pytest.mark.parametrize("grade", shelf.GRADES)
def test_a_lesson_is_finished_by_clicking_only_where_pry_points(grade, monkeypatch):
    pointed_at = []
    monkeypatch.setattr(lessons, "draw_hand", lambda canvas, area, track: pointed_at.append(area))
    driver = at("endless", f"lesson:{grade}", "onward")
    work = work_on_show(driver)
    for _ in range(40):
        if not work.is_solved:
            driver.click(next(each.id for each in driver.canvas.targets if each.area == pointed_at[-1]))
    assert work.is_solved


def test_a_lesson_puts_a_slip_right_and_can_be_left_or_skipped():
    driver = at("today", "open", "onward", taught=0)
    work = work_on_show(driver)
    driver.click(f"cell:{next(cell for cell in blank_cells(work) if cell.card == 'knife').key}")
    assert any("Press Undo" in words for words in driver.words)
    driver.click("back")
    assert saved().taught == 0
    driver.click("open", "onward", "skip")
    assert (saved().taught, work_on_show(driver).case) == (2, shelf.case_of(shelf.of_the_day(MONDAY)))


@pytest.mark.parametrize("grade", shelf.GRADES)
def test_an_endless_case_is_solved_by_mouse_and_leads_to_another(grade):
    driver = at("endless", f"grade:{grade}")
    assert len(list(solve(driver))) > 3
    assert saved().stars(shelf.endless(grade, 1)) == 3 and not saved().begun
    driver.click("another")
    assert work_on_show(driver).case == shelf.case_of(shelf.endless(grade, 2))


def test_a_case_is_solved_by_keyboard():
    typist = at("casebook", "open", kind=Typist)
    typist.click(*clicks_for(work := work_on_show(typist), work.hints.next_from(work.pencil)))
    typist.key(pygame.K_BACKSPACE)
    assert not work.pencil.firm.boxes
    assert list(solve(typist))[-1] == "accuse"
    typist.click("done")
    assert typist.scene.number == 2


def test_the_hint_button_alone_solves_the_hardest_grade_for_one_star():
    driver = at("casebook", "chapter:5", "file:46", "open")
    for _ in range(60):
        driver.click(next(id for id in ("accuse", "do-it", "hint") if id in driver.clickable()))
        if isinstance(driver.scene, SolvedScene):
            break
    assert saved().stars(shelf.from_casebook(46)) == 1


def test_one_hint_sees_a_supposition_through_and_goes_when_that_is_taken_back():
    driver = at("casebook", "chapter:5", "file:46", "open")
    next(kind for kind in solve(driver) if kind == "suppose")
    driver.click("hint", "do-it", "do-it", "do-it")
    assert "do-it" in driver.clickable() and work_on_show(driver).attempt.score == Score(hints=1)
    driver.click("withdraw")
    assert "do-it" not in driver.clickable()


def test_undo_goes_all_the_way_back_even_after_a_restart():
    driver = at("casebook", "chapter:5", "file:46", "open")
    work, history = work_on_show(driver), []
    for kind in solve(driver):
        history.append(work.pencil)
        if kind == "refute":
            break
    again = at("casebook", "chapter:5", "file:46", "open")
    resumed, undone = work_on_show(again), []
    assert resumed.pencil == work.pencil and resumed.pencil.supposed
    while "undo" in again.clickable():
        again.click("undo")
        undone.append(resumed.pencil)
    assert [each for each in undone if each in history] == history[-2::-1]


def test_hints_and_wrong_answers_cost_stars_once_and_undo_gives_none_back():
    driver = at("today", "open", "hint", "do-it", "undo", "hint")
    work = work_on_show(driver)
    assert work.attempt.score == Score(hints=1)
    open_cards = [cell.card for cell in blank_cells(work) if cell.holder < 0 and cell.card not in work.case.solution]
    rings = [f"cell:{next(card for card in open_cards if card in kind)}" for kind in KINDS]
    driver.click(*rings, "accuse")
    assert "accuse" not in driver.clickable()
    driver.click("rub-all", "back", "open")
    list(solve(driver))
    label = shelf.of_the_day(MONDAY)
    assert (saved().solved[label.name], saved().stars(label)) == (Score(1, 1), 1)
    assert [Score(hints).stars for hints in (0, 1, 3, 4, 40)] == [3, 2, 2, 1, 1]


def test_a_wrong_answer_is_called_wrong_even_where_it_breaks_a_rule():
    driver = at("casebook", "open")
    work = work_on_show(driver)
    driver.click("cell:plum", "cell:knife", "cell:kitchen")
    assert work.sheet.clash and not driver.scene.prys_words()[0].startswith("No!")
    driver.click("accuse")
    assert driver.scene.prys_words()[0].startswith("No!") and "must be somewhere" in driver.scene.prys_words()[0]


def test_a_hint_shows_its_price_only_while_it_has_one():
    driver, price = at("today", "open"), "\N{MINUS SIGN}1"
    assert price in driver.words
    driver.click("hint", "do-it")
    assert price not in driver.words


def test_a_chapter_runs_straight_on_with_its_story_and_no_joke_twice_and_is_closed_once():
    driver, said = at("casebook", "open"), []
    for number in range(1, 11):
        list(solve(driver))
        said += driver.scene.praise, driver.scene.confession
        if number < 10:
            driver.click("another")
            assert TALES[number].words in driver.words
    assert len(set(said)) == 20 and "another" not in driver.clickable()
    driver.click("done")
    assert isinstance(driver.scene, ChapterEndScene)
    assert {SUMMINGS_UP[0], "Very Tidy Mice: 30 of 30 stars"} <= set(driver.words)
    driver.click("onward")
    assert driver.scene.number == 11
    driver.click("chapter:1", "open")
    list(solve(driver))
    driver.click("done")
    assert driver.scene.number == 2


def test_nobody_confesses_the_same_thing_twice_in_the_casebook():
    suspects = work_on_show(at("casebook", "open")).cast.rules.suspect
    caught = Counter(shelf.case_of(shelf.from_casebook(number)).solution.suspect for number in shelf.CASEBOOK)
    assert len({confession(suspects[id], before) for id, times in caught.items() for before in range(times)}) == 60


def test_a_worse_second_attempt_keeps_the_first_ones_stars():
    driver = at("casebook", "open")
    list(solve(driver))
    driver.click("done", "file:1", "open", "hint")
    list(solve(driver))
    assert saved().stars(shelf.from_casebook(1)) == 3


def test_the_hand_the_record_and_the_notebook_light_each_other():
    driver = at("today", "open", painted=True)
    case = work_on_show(driver).case
    number, card = next(
        (n, card) for n, entry in enumerate(case.record, 1) for card in entry.cards if card in case.hand
    )

    def is_lit(id):
        area = next(target.area for target in driver.canvas.targets if target.id == id)
        box = pygame.Rect([part * driver.canvas.scale for part in area])
        return pygame.mask.from_threshold(driver.window.subsurface(box), BUTTER, (2, 2, 2)).count() > 40

    trio = f"hand:{card}", f"entry:{number}", f"pick:{card}"
    assert not any(map(is_lit, trio))
    for pointed_at in trio:
        driver.point_at(pointed_at)
        assert all(map(is_lit, trio))
    driver.click(trio[1])
    driver.rest_pointer()
    assert all(map(is_lit, trio))


def test_the_result_that_is_copied_gives_nothing_away():
    driver = at("today")
    Desk(driver.app, NAMELESS).close_file(shelf.of_the_day(MONDAY - timedelta(1)), Score())
    driver.click("open", "hint")
    list(solve(driver))
    driver.click("copy")
    expected = "Footprint Manor, 2027-01-04, grade 2", "★★☆ 1 hint, right first time", "2 days in a row"
    assert tuple(pygame.scrap.get_text().splitlines()) == expected
    assert "Copied!" in driver.words


def test_a_streak_waits_for_today_and_ends_with_a_missed_day():
    page = with_days(*(MONDAY + timedelta(later) for later in (-9, 0, 1, 2)))
    assert [page.streak(MONDAY + timedelta(later)) for later in (2, 3, 4)] == [3, 3, 0]
    assert page.longest_streak == 3
    assert with_days(date.min).streak(date.min) == with_days(date.max).streak(date.max) == 1


@pytest.mark.parametrize("wrong_day", [date(1970, 1, 1), MONDAY - timedelta(1), date(2099, 12, 31), date.max])
def test_a_changed_clock_loses_nothing(wrong_day, set_clock):
    driver = at("today", "open")
    list(solve(driver))
    set_clock(MONDAY + timedelta(1))
    driver.click("done", "open", "hint", "do-it")
    before = saved()
    set_clock(wrong_day)
    at("today", "open", "hint", "do-it", "back", "month:back")
    set_clock(MONDAY + timedelta(1))
    driver = at("today")
    assert "1 day in a row" in driver.words
    assert saved().solved == before.solved
    driver.click("open")
    assert work_on_show(driver).attempt == before.begun["day/2027-01-05"]


def test_tomorrows_case_waits_and_yesterdays_can_be_made_up():
    driver = at("today")
    assert driver.clickable("day:") == ["day:1", "day:2", "day:3", "day:4"]
    driver.click("month:back", "open")
    assert work_on_show(driver).case == shelf.case_of(shelf.of_the_day(date(2026, 12, 31)))


def test_progress_belongs_to_a_name():
    driver = at("casebook", "open")
    list(solve(driver))
    driver.click("done", "back")
    for name, status in ("Ann", "1 of 60 solved, 3 stars"), ("Ben", "0 of 60 solved, 0 stars"):
        driver.click("who")
        driver.type(name)
        driver.key(pygame.K_RETURN)
        assert status in driver.words


def test_a_file_edited_into_nonsense_opens_with_what_is_sound(home):
    home.mkdir()
    solved = {"day/2027-01-03": {"hints": -4, "wrong": -9}, "day/soon": {}, "casebook/1": "yes", "casebook/2": {}}
    begun = {"day/2027-01-04": {"moves": ["refute", "tick ghost@7", "", "suppose"]}}
    (home / DESKS.file).write_text(json.dumps({"people": {NAMELESS: {"taught": 99, "solved": solved, "begun": begun}}}))
    driver = Driver(painted=False)
    driver.click("alone")
    assert any("casebook/1" in words for words in driver.words)
    driver.click("onward")
    assert "1 of 60 solved, 3 stars" in driver.words
    driver.click("pastime:today", "open")
    list(solve(driver))
    assert "2 days in a row" in driver.words


def test_the_last_case_waits_for_its_chapter_and_ends_the_story():
    assert len({tale.title for tale in TALES}) == len(shelf.CASEBOOK) == 60
    driver = at("casebook", "chapter:6", "file:60", "file:60")
    assert "open" not in driver.clickable()
    for number in range(51, 60):
        Desk(driver.app, NAMELESS).close_file(shelf.from_casebook(number), Score())
    driver.click("file:59", "file:60", "open")
    list(solve(driver))
    driver.click("done")
    assert isinstance(driver.scene, EpilogueScene)
    driver.click(*["onward"] * len(EPILOGUE))
    assert "10 of 60 solved, 30 stars" in driver.words


def test_random_input_meets_no_error_and_no_trap():
    report = Monkey("alone", seed=1, painted=False).run(2500)
    assert {"solving", "lesson"} <= set(report.screens)
