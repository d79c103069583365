"""Each game with as many of everything as its rules file may have."""

from itertools import count, cycle, product

import yaml

from game.games import kit_for
from game.storage.editions import load_edition
from game.storage.paths import RULES
from tests.storage.houses import SQUARE, YELLOW, edited, layer, objects, thing, write_map

_CELL = {"cake": 112, "pie": 64}


def crowded_edition(game, folder):
    rules = yaml.safe_load((RULES / f"{game}.yaml").read_text(encoding="utf-8"))
    {"cake": _fill_cake, "pie": _fill_pie, "disguise": _fill_disguise, "manor": _fill_manor}[game](rules, folder)
    path = folder / f"crowded-{game}.yaml"
    path.write_text(yaml.safe_dump(rules, sort_keys=False), encoding="utf-8")
    return load_edition(kit_for(game), next(iter(rules["presets"])), path)


def _grown(things, most):
    copies = zip(range(len(things), most), cycle(things))
    return things + [each | {"id": f"{each['id']}-{n}", "name": f"{each['name']} {n}"} for n, each in copies]


def _fill_cake(rules, folder):
    rules |= {key: _grown(rules[key], 8) for key in ("characters", "furniture", "times", "drinks")}
    for piece in rules["furniture"][6:]:
        piece["room"] = f"room-of-{piece['id']}"
        rules["rooms"][piece["room"]] = "Spare Room"
    rules["players"]["most"] = 20
    rules["map"] = _house(folder, "cake", list(rules["rooms"]), rules["characters"], across=4)


def _fill_pie(rules, folder):
    rules |= {key: _grown(rules[key], 12) for key in ("characters", "pies", "rooms")}
    rules["props"] = _grown(rules["props"], 8)
    rules["messes"]["pies"]["missiles"] = _grown(rules["messes"]["pies"]["missiles"], 8)
    rules["players"]["most"] = 12
    rules["presets"]["quick"]["options"] |= {"forfeits": True, "forfeit_cards": 40}
    rooms = [each["id"] for each in (*rules["rooms"], rules["accusation_room"])]
    rules["map"] = _house(folder, "pie", rooms, rules["characters"], across=4)


def _fill_manor(rules, folder):
    rules |= {key: _grown(rules[key], most) for key, most in (("characters", 8), ("weapons", 8), ("rooms", 10))}
    rooms = [each["id"] for each in (*rules["rooms"], rules["shut_room"])]
    rules["map"] = _house(folder, "pie", rooms, rules["characters"], across=4, starts_apart=True)


def _fill_disguise(rules, folder):
    rules["players"]["most"] = 20
    rules["teams"]["most_people"] = 40
    rules["deck"] |= {"cards": 40, "hand": 2}


def _house(folder, game, rooms, characters, across, starts_apart=False):
    """Rows of rooms, each with a corridor below it, and another down the left side."""
    wide, tall = (3, 3) if game == "cake" else (5, 5)
    down = -(-len(rooms) // across)
    size = 1 + wide * across, (tall + 1) * down
    cells = {(x, y): SQUARE for x, y in product(*map(range, size)) if x == 0 or y % (tall + 1) == tall}
    if starts_apart:  # In a corridor of their own, beside another, so that they block nobody.
        cells |= {(x, size[1]): SQUARE for x in range(size[0])}
        size = size[0], size[1] + 1
    ids, things, cell = count(1), [], _CELL[game]

    def put(kind, x, y, w=0, h=0, **rest):
        things.append(thing(id := next(ids), kind, x * cell, y * cell, (w * cell, h * cell), **rest))
        return id

    for number, name in enumerate(rooms):
        x, y = 1 + number % across * wide, number // across * (tall + 1)
        room = put("room", x, y, wide, tall, name=name)
        put("label", x + wide / 2, y + 0.4)
        if game == "cake":
            put("furniture", x + 0.75, y + 0.6, 1.5, 1.3)
            cells[x + 1, y + tall - 1] = YELLOW
        else:
            put("door", x + 2.5, y + tall + 0.5, room=room)
            put("deck", x + 0.3, y + 1.4, 1.2, 1.6)
            put("pouch", x + 3, y + 1, 1.5, 1.5)
            put("gather", x + 1, y + 3, 3.5, 1.8)
    for number, character in enumerate(characters):
        put("start", 1.5 + number, (size[1] - 1 if starts_apart else tall) + 0.5, character=character["id"])
    gids = [cells.get((x, y), 0) for y in range(size[1]) for x in range(size[0])]
    path = write_map(folder, layer(gids, size=size) + objects(*things), size=size, game=game)
    return edited(path, folder, ('tilewidth="32" tileheight="32"', f'tilewidth="{cell}" tileheight="{cell}"')).name
