"""Houses and sets are kept on disk, by content and size, and nothing that befalls the files does any harm."""

import os
import threading

import pygame
import pytest
from msgspec.structs import replace

from game.core.board import Board
from game.core.scenery import Scenery, Sprite
from game.ui import gallery
from game.ui.gallery import Gallery
from game.widgets.house import house_painting
from tests.support.screens import on_the_spot
from tools.tour.driver import Driver

SIZE = 60, 40


class Painter:
    def __init__(self, folder):
        self.folder, self.paintings = folder / "cache", 0
        self.board = self.house_with(folder / "floor.png", "red")

    def house_with(self, file, colour):
        floor = pygame.Surface((4, 4))
        floor.fill(colour)
        pygame.image.save(floor, file)
        return Board(scenery=Scenery((0, 0, 6, 4), (Sprite(str(file), (0, 0, 6, 4)),)))

    def colour(self, board=None, size=SIZE):
        """As a program that has just started would show it."""
        images, painting = on_the_spot(), house_painting(board or self.board)
        images.gallery, others = Gallery(self.folder), set(threading.enumerate())

        def paint(*arguments):
            self.paintings += 1
            return painting.paint(*arguments)

        picture = images.painted(painting._replace(paint=paint), size)
        for thread in set(threading.enumerate()) - others:
            thread.join()
        assert picture.size == size
        return picture.get_at((20, 20))


@pytest.fixture
def painter(tmp_path):
    painter = Painter(tmp_path)
    assert painter.colour() == pygame.Color("red")
    return painter


def test_the_same_house_is_painted_once_wherever_its_pictures_lie(painter, tmp_path):
    assert painter.colour() == painter.colour(painter.house_with(tmp_path / "copy.png", "red")) == pygame.Color("red")
    assert painter.paintings == 1


def test_another_picture_plan_or_size_is_another_house(painter, tmp_path):
    assert painter.colour(painter.house_with(tmp_path / "floor.png", "blue")) == pygame.Color("blue")
    painter.colour(replace(painter.board, scenery=replace(painter.board.scenery, background="#123456")))
    painter.colour(size=(90, 60))
    assert painter.paintings == 4


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-3],
        lambda data: b"junk" * 99,
        *(lambda data, at=at: data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :] for at in (4, 5, 6, 12, 15)),
    ],
)
def test_a_spoilt_file_is_painted_again_and_mended(painter, spoil):
    (file,) = painter.folder.iterdir()
    file.write_bytes(spoil(file.read_bytes()))
    assert [painter.colour(), painter.colour()] == [pygame.Color("red")] * 2
    assert painter.paintings == 2


def test_a_folder_that_cannot_be_made_only_costs_time(painter, tmp_path):
    painter.folder = tmp_path / "floor.png" / "cache"
    assert painter.colour() == pygame.Color("red")


def test_those_used_longest_ago_go_first(painter, monkeypatch):
    (first,) = painter.folder.iterdir()
    painter.colour(size=(61, 40))
    for file in painter.folder.iterdir():
        os.utime(file, (0, 0) if file == first else (1, 1))
    painter.colour()
    monkeypatch.setattr(gallery, "MOST_BYTES", 2.5 * first.stat().st_size)
    painter.colour(size=(62, 40))
    assert sorted(file.stem.partition("-")[2] for file in painter.folder.iterdir()) == ["60x40", "62x40"]


def test_a_picture_of_ones_own_that_is_edited_is_read_again_for_the_next_screen(painter, tmp_path):
    driver, file = Driver(), tmp_path / "floor.png"
    images = driver.app.display.images
    images.easel = None
    for moment, colour in enumerate(("red", "blue")):
        painter.house_with(file, colour)
        os.utime(file, (moment, moment))
        driver.app.show_title()
        driver.settle()
        assert images.get(str(file), (8, 8)).get_at((4, 4)) == pygame.Color(colour)
