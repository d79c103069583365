"""The keys that edit text. Each reaches `Scene.on_type` as a control character, which no pasted text has."""

import logging

import pygame

from game.ui.text import printable

BACKSPACE, DELETE, LEFT, RIGHT, HOME, END, SELECT_ALL = KEYS = "\b", "\x7f", "\x02", "\x06", "\x01", "\x05", "\x18"
_IN_A_FIELD = {
    pygame.K_DELETE: DELETE,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_HOME: HOME,
    pygame.K_END: END,
}
_LONGEST_PASTE = 2000


def edit_for(key: int, modifiers: int, *, in_field: bool) -> str:
    """What a key types, or nothing if it is no editing key. Outside a field, the arrows move the focus."""
    # Windows reports AltGr, with which many keyboards type letters, as Ctrl and Alt.
    command = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not modifiers & pygame.KMOD_ALT
    if key == pygame.K_BACKSPACE:
        return BACKSPACE
    if (command and key == pygame.K_v) or (key == pygame.K_INSERT and modifiers & pygame.KMOD_SHIFT):
        return _clipboard()
    if not in_field:
        return ""
    return SELECT_ALL if command and key == pygame.K_a else _IN_A_FIELD.get(key, "")


def copy_to_clipboard(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        logging.getLogger(__name__).info("cannot copy: %s", error)
        return False
    return True


def _clipboard() -> str:
    try:
        return printable(pygame.scrap.get_text()[:_LONGEST_PASTE]).strip()
    except (pygame.error, UnicodeError) as error:
        logging.getLogger(__name__).info("cannot paste: %s", error)
        return ""
