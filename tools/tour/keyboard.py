"""Works the program with Tab and Enter, and never the mouse."""

import pygame

from game.scenes.disguise.factsheet.red_filter import RedFilterScene
from game.scenes.pie.splat import AimScene
from tools.tour.driver import Driver
from tools.tour.playing import Choose, Step

_KEY_EVENTS = pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT


class Typist(Driver):
    def post(self, kind: int, **details: object) -> None:
        if kind not in _KEY_EVENTS:
            raise RuntimeError(f"{type(self.scene).__name__} needed the mouse")
        super().post(kind, **details)

    @property
    def focus(self) -> str | None:
        return self.app.display.inputs.attention.focused

    def tab_to(self, id: str) -> None:
        """Goes whichever way round is shorter."""
        for _ in range(len(self.canvas.targets) + 1):
            ids = [target.id for target in self.canvas.targets]
            if self.focus == id:
                return
            backwards = self.focus and (ids.index(id) - ids.index(self.focus)) % len(ids) > len(ids) / 2
            self.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=pygame.KMOD_SHIFT if backwards else 0)
            self.post(pygame.KEYUP, key=pygame.K_TAB, mod=0)
            self.frame(0)
        raise LookupError(f"Tab never reaches '{id}' in {type(self.scene).__name__}")

    def click(self, *ids: str) -> None:
        for id in ids:
            if id not in self.clickable():
                raise LookupError(f"cannot press '{id}' in {type(self.scene).__name__}, only {self.clickable()}")
            self.tab_to(id)
            self.key(pygame.K_RETURN)


def by_keyboard(step: Step) -> Step:
    """The same step, but for the two places where the mouse aims or drags."""

    def keyed(driver: Driver, choose: Choose) -> None:
        scene = driver.scene
        if isinstance(scene, AimScene):
            driver.click("victim")
        elif isinstance(scene, RedFilterScene) and not scene.read:
            driver.click(*driver.clickable("line:"))
        else:
            step(driver, choose)

    return keyed
