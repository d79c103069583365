"""Pages give way to the table's frames, but not for long."""

from concurrent.futures import wait

from game.phones import press


def held_page():
    held = press.Press()
    held.carry_on()
    held.give_way()
    return held, held.order(lambda: "page")


def test_a_page_waits_for_the_frame_in_hand(monkeypatch):
    monkeypatch.setattr(press, "_HEAD_START", 30)
    held, page = held_page()
    assert not wait([page], 0.05).done
    held.carry_on()
    assert page.result(10) == "page"


def test_a_frame_that_never_ends_does_not_keep_it():
    assert held_page()[1].result(10) == "page"
