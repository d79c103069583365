"""All ten dossiers at once, so that looking for one's own gives nothing away."""

from collections.abc import Iterator

from game.rules.disguise.tape.cast import Cast, Suspect
from game.scenes.disguise.parts.pictures import likeness, trait_picture
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.theme import BODY, BRASS, HEADING, INK, LABEL, PARCHMENT, SOFT_INK, WHITE, blend
from game.widgets.portrait import figure

_ACROSS = 5


def dossier_places(area: Area, cast: Cast) -> Iterator[tuple[Suspect, Area]]:
    return zip(cast.suspects, area.grid(len(cast.suspects), _ACROSS, 10), strict=True)


def dossier_wall(canvas: Canvas, area: Area, cast: Cast, lit: str = "") -> None:
    for suspect, place in dossier_places(area, cast):
        canvas.panel(place, WHITE, 18, line=3)
        small_dossier(canvas, place.inset(10), cast, suspect, lit)


def small_dossier(
    canvas: Canvas, area: Area, cast: Cast, suspect: Suspect, lit: str = "", *, crossed: bool = False
) -> None:
    """`lit` is a trait to point out."""
    name, rest = area.cut_top(42, 4)
    canvas.text(suspect.name, name, HEADING.at_size(30).in_colour(SOFT_INK if crossed else INK))
    photograph, traits = rest.cut_left(rest.w * canvas.grown(0.42, 0.3), 4)
    canvas.fill(photograph, PARCHMENT if crossed else blend(suspect.colour, PARCHMENT, 0.6), 12)
    figure(canvas, likeness(cast, suspect.id), photograph.inset(-photograph.w * 0.1, 4))
    if crossed:
        canvas.fill(photograph, PARCHMENT, 12, 0.6)
        canvas.picture("icons/cross.svg", photograph)
    theirs = [trait for trait in cast.traits if trait.id in suspect.traits]
    most = max(len(each.traits) for each in cast.suspects)
    for trait, row in zip(theirs, traits.rows(most, 2, 52), strict=False):
        if trait.id == lit:
            canvas.panel(row.inset(-3, 0), BRASS, 10, line=2)
        icon, label = row.inset(3, 0).cut_left(min(row.h, canvas.grown(38, 32)), 4)
        canvas.picture(trait_picture(trait.id), icon)
        style = (LABEL if trait.id == lit else BODY).at_size(24)
        canvas.text(
            trait.label,
            label.middle(label.w, min(label.h, 34)),
            style.in_colour(SOFT_INK if crossed and trait.id != lit else INK),
            LEFT,
        )
