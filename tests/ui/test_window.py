"""What the window asks of the system."""

import os
from types import SimpleNamespace

import pygame
import pytest

from game import main_loop
from game.app import App
from game.program import Program
from game.storage.paths import ASSETS
from game.ui.audio import Audio
from game.ui.scene import Scene
from game.ui.text_field import TextField
from game.ui.window import Window


@pytest.fixture(autouse=True)
def hints_forgotten(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())


def new_window():
    return Window("Test", ASSETS / "icons/app.svg", (1024, 640), False, high_dpi=True)


@pytest.fixture
def dense_window(monkeypatch):
    window = new_window()
    monkeypatch.setattr(Window, "surface", pygame.Surface((2048, 1280)))
    yield window
    window.close()


def test_a_dropped_file_is_given_the_pixel_under_the_pointer(dense_window, monkeypatch):
    monkeypatch.setattr(Window, "position", (300, 200))
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda desktop=False: (400, 230) if desktop else (0, 0))
    pygame.event.post(pygame.Event(pygame.DROPFILE, file="gran.jpg"))
    assert [event.pos for event in dense_window.events() if event.type == pygame.DROPFILE] == [(200, 60)]


def test_the_input_method_is_told_of_each_field_once_and_in_points(dense_window, monkeypatch):
    told = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told.append)
    for field in None, pygame.Rect(200, 100, 600, 80), pygame.Rect(200, 100, 600, 80), None:
        dense_window.place_input_method(field)
    assert told == [(100, 50, 300, 40)]


@pytest.mark.parametrize(("system", "side"), [("darwin", 512), ("win32", 64)])
def test_the_icon_is_large_enough_for_the_dock_on_a_mac(system, side, monkeypatch):
    icons = []
    monkeypatch.setattr("game.ui.window.sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(pygame, "Window", type("Spy", (pygame.Window,), {"set_icon": lambda _, it: icons.append(it)}))
    new_window().close()
    assert [icon.width for icon in icons] == [pytest.approx(side, abs=1)]


def test_the_main_loop_tells_the_system_what_the_top_scene_needs(monkeypatch):
    may_sleep, fields, frame = [], [], Program.frame

    class Film(Scene):
        keeps_screen_awake = True

        def draw(self, canvas):
            TextField().draw(canvas, "field", canvas.bounds.middle(600, 90), "", True, lambda: None)

    def watched(program, window, events, seconds):
        if seconds:
            may_sleep.append(pygame.display.get_allow_screensaver())
            steps = lambda app: app.stage.push(Film()), lambda app: app.stage.top.close(), App.quit
            steps[len(may_sleep) - 1](program.app)
        return frame(program, window, events, seconds)

    monkeypatch.setattr(Program, "frame", watched)
    monkeypatch.setattr(Audio, "switch_on", lambda _: None)
    monkeypatch.setattr(main_loop, "tune_process", lambda: None)
    monkeypatch.setattr(pygame.key, "set_text_input_rect", fields.append)
    main_loop._run(None, None, print)
    assert may_sleep == [True, False, True]
    assert len(fields) == 1
