"""Turns the mouse and the keyboard into clicks on targets and calls to the top scene."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.ui import editing
from game.ui.area import Point
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.stage import Stage
from game.ui.targets import Attention, Target, neighbour
from game.ui.text import printable

DOUBLE_CLICK_SECONDS = 0.5
REST_SECONDS = 0.6
_FLURRY_SECONDS = 0.3
_WHEEL_SECONDS = 0.2
"""The least time between two steps of the wheel, since one swipe of a trackpad is dozens."""
_STEADY_HAND = 16
"""How far the pointer may stray, in design units, within one click or one double click."""
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_ENTER = pygame.K_RETURN, pygame.K_KP_ENTER
_MOUSE = -1
"""Stands among the keys for the left button."""


def presses(event: pygame.Event) -> bool:
    """Whether it could press a button."""
    return event.type == pygame.MOUSEBUTTONDOWN or (
        event.type == pygame.KEYDOWN and event.key in (*_ENTER, pygame.K_SPACE)
    )


class _Click(NamedTuple):
    time: float
    at: Point
    target: tuple[int, str | None]
    """Which showing of which scene, and the target's id."""


class Inputs:
    def __init__(self, stage: Stage, audio: Audio) -> None:
        self.attention = Attention()
        self.now = 0.0
        self._stage, self._audio = stage, audio
        self._targets: list[Target] = []
        self._scale = 1.0
        self._label_of: Callable[[Target], str] = lambda target: ""
        self._showing = -1
        self._last_click = _Click(-math.inf, (0, 0), (0, None))
        self._held_at: Point | None = None
        self._dragging = self._pointer_left_behind = False
        self._holding: int | None = None
        """The key that is keeping a secret open."""
        self._keys_down: set[int] = set()
        self._resting_on: str | None = None
        self._rests_at = math.inf
        self._focused_at = self._wheeled_at = -math.inf

    @property
    def current(self) -> Target | None:
        return self._find(self.attention.current)

    @property
    def _field(self) -> Target | None:
        """The one being typed in."""
        return next((target for target in self._targets if target.typing), None)

    @property
    def field_pixels(self) -> pygame.Rect | None:
        """Where the field being typed in is."""
        return pygame.Rect([round(part * self._scale) for part in field.area]) if (field := self._field) else None

    @property
    def _focus_is_on_a_control(self) -> bool:
        focus = self._find(self.attention.focused)
        return bool(focus and not focus.typing)

    @property
    def wants_tip(self) -> bool:
        """False for a target that has turned up under the pointer since the last click or key."""
        if self._pointer_left_behind and not self.attention.focused:
            return False
        last = self._last_click
        moved = math.dist(self.attention.pointer, last.at) > _STEADY_HAND
        return moved or bool(self.attention.focused) or last.target == (self._showing, self.attention.hovered)

    def pass_time(self, seconds: float) -> None:
        self.now += seconds
        if self._resting_on and self.now >= self._rests_at:
            self._rests_at = math.inf
            self._stage.top.on_rest(self._resting_on)
            if (target := self._find(self._resting_on)) and not self._stage.shows_secret:
                for scene in self._stage.scenes:
                    scene.overhear(self._label_of(target))

    def take_targets(self, canvas: Canvas) -> bool:
        """Call with each frame. Returns whether the attention moved in a way that puts the frame out of date."""
        attention = self.attention
        before, field = attention.current, self._field
        self._targets, self._scale, self._label_of = canvas.targets, canvas.scale, canvas.label_of
        new, composing = self._field, attention.composing
        same_field = new and field and new.id == field.id
        if attention.focused and new and not same_field:
            attention.focused = new.id
        if not same_field or self._showing != self._stage.changes:
            attention.composing = ""
        if self._showing != self._stage.changes:
            self._showing = self._stage.changes
            self._let_go()
            attention.focused = self._resting_on = None
        if not self._find(attention.focused):
            attention.focused = None
        self._point_at(attention.pointer)
        moved = attention.current != before and not canvas.senses.isdisjoint((before, attention.current))
        return moved or attention.composing != composing

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(self._in_design_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(self._in_design_units(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(self._in_design_units(event.pos))
            case pygame.MOUSEWHEEL if event.y and self.now >= self._wheeled_at + _WHEEL_SECONDS:
                self._wheeled_at = self.now
                self._stage.top.on_wheel(event.y, self.attention.pointer)
            case pygame.TEXTEDITING if self._field:
                self.attention.composing = printable(event.text)
            case pygame.TEXTINPUT:
                self.attention.composing = ""
                if not (event.text == " " and self._focus_is_on_a_control):
                    self._stage.top.on_type(event.text)
            case pygame.KEYDOWN if not self.attention.composing:  # Or else the key is the input method's.
                self._key(event.key, event.mod, repeated=event.key in self._keys_down)
                self._keys_down.add(event.key)
                self._pointer_left_behind = True
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
                self._stop_holding(event.key)
            case pygame.WINDOWLEAVE:
                self._point_at((-1, -1))
            case pygame.WINDOWFOCUSGAINED:
                self._focused_at = self.now
                # The press that brought the focus may have been reported first.
                self._stop_holding(_MOUSE)
                if not self._stage.top.takes_focusing_click:
                    self._let_go()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.attention.composing = ""
                self._keys_down.clear()
                self._holding = None
                self._let_go()
                self._stage.drop_secrets()
                self._stage.top.on_interrupt()
        if self.attention.current != self._resting_on:
            # Only the player's own movement counts, not a target appearing under a still pointer.
            pointing = event.type in (pygame.MOUSEMOTION, pygame.KEYDOWN)
            self._resting_on = self.attention.current
            self._rests_at = self.now + REST_SECONDS if pointing else math.inf

    def _in_design_units(self, pixel: Point) -> Point:
        return pixel[0] / self._scale, pixel[1] / self._scale

    def _find(self, id: str | None) -> Target | None:
        return next((target for target in self._targets if target.id == id), None)

    def _point_at(self, point: Point) -> None:
        self.attention.pointer = point
        self.attention.hovered = next((each.id for each in reversed(self._targets) if each.is_under(point)), None)

    def _let_go(self) -> None:
        self.attention.pressed = self._held_at = None
        self._dragging = False

    def _move(self, to: Point) -> None:
        last = self.attention.pointer
        self.attention.focused, self._pointer_left_behind = None, False
        self._point_at(to)
        if self._held_at and (self._dragging or math.dist(to, self._held_at) > _STEADY_HAND):
            last = last if self._dragging else self._held_at
            if self._stage.top.on_drag(self._held_at, (to[0] - last[0], to[1] - last[1])):
                self._dragging, self.attention.pressed = True, None

    def _press(self, at: Point) -> None:
        self.attention.focused = None
        self._point_at(at)
        click = _Click(self.now, at, (self._showing, self.attention.hovered))
        if self._is_stray(click) or self._would_undo(click) or self._only_focuses(click):
            return
        self._held_at, self.attention.pressed = at, self.attention.hovered
        if not (self.current and self.current.on_click):
            self._stage.finish_tween()
        elif self.current.held:
            self._last_click = _Click(self.now, at, (self._showing, self.current.id))
            self._hold(self.current, _MOUSE)

    def _hold(self, target: Target, key: int) -> None:
        self._holding = key
        self._click(target)
        # The secret must be up before the release is heard, however soon that comes.
        self._stage.advance(0)

    def _stop_holding(self, key: int) -> None:
        if key == self._holding:
            self._holding = None
            self._stage.advance(0)
            self._stage.drop_secrets()

    def _release(self, at: Point) -> None:
        self._point_at(at)
        if self._holding == _MOUSE:
            # As in a menu, sliding on to a button and letting go clicks it.
            slid = math.dist(at, self._last_click.at) > _STEADY_HAND
            if slid and self._stage.shows_secret and self.current and self.current.on_click:
                self._click(self.current)
            self._last_click = _Click(self.now, at, (self._showing, self.attention.hovered))
            self._let_go()
            self._stop_holding(_MOUSE)
            return
        target = self.current if self.attention.pressed == self.attention.hovered else None
        if self._held_at:
            self._last_click = _Click(self.now, at, (self._showing, self.attention.hovered))
        self._let_go()
        if target:
            self._click(target)

    def _is_stray(self, click: _Click) -> bool:
        """Whether this is meant for something that has only just gone, as the second half of a double click is."""
        last = self._last_click
        doubled = click.time - last.time < DOUBLE_CLICK_SECONDS and math.dist(click.at, last.at) < _STEADY_HAND
        return (doubled and click.target != last.target) or self._stage.top_age < self._stage.top.settle

    def _would_undo(self, click: _Click) -> bool:
        """A double click on a switch or a choice counts once."""
        again = click.target == self._last_click.target and click.time - self._last_click.time < _FLURRY_SECONDS
        return again and self.current is not None and self.current.sound in ("toggle", "select")

    def _only_focuses(self, click: _Click) -> bool:
        return click.time - self._focused_at < DOUBLE_CLICK_SECONDS and not self._stage.top.takes_focusing_click

    def _click(self, target: Target) -> None:
        self._rests_at = math.inf
        sound = target.sound if target.on_click else "" if self._stage.animating else "refuse"
        if sound and not self._stage.shows_secret:
            self._audio.play(sound)
        if target.on_click and target.shape:
            # A room's tip would otherwise hide the pieces that the click has sent there.
            self._last_click = self._last_click._replace(target=(self._showing, None))
        if target.on_click:
            target.on_click()

    def _key(self, key: int, modifiers: int, *, repeated: bool) -> None:
        scene = self._stage.top
        if edit := editing.edit_for(key, modifiers, in_field=bool(self._field) and not self._focus_is_on_a_control):
            scene.on_type(edit)
        elif key == pygame.K_TAB or key in _ARROWS:
            self._move_focus(key, backwards=bool(modifiers & pygame.KMOD_SHIFT))
        elif repeated:
            return
        elif key == pygame.K_ESCAPE:
            scene.on_escape()
        elif key in (*_ENTER, pygame.K_SPACE) and (
            self._focus_is_on_a_control or not scene.on_type("\n" if key in _ENTER else "")
        ):
            self._activate(key)

    def _activate(self, key: int) -> None:
        target = self._find(self.attention.focused) or next((each for each in self._targets if each.default), None)
        click = _Click(self.now, (-99, -99), (self._showing, target.id if target else None))
        if self._is_stray(click):
            return
        if target:
            self._last_click = click
            if target.held and target.on_click:
                self._hold(target, key)
            else:
                self._click(target)
        else:
            self._stage.finish_tween()

    def _move_focus(self, key: int, *, backwards: bool) -> None:
        targets, focus = self._targets, self._find(self.attention.focused)
        if not targets:
            return
        if focus is None:
            focus = self._field or min(targets, key=lambda each: (not each.on_click, not each.default))
        elif key == pygame.K_TAB:
            focus = targets[(targets.index(focus) + (-1 if backwards else 1)) % len(targets)]
        else:
            focus = neighbour(targets, focus, _ARROWS[key])
        self.attention.focused = focus.id
