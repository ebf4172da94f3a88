"""The script's functions as a player reads about them. Each example runs on a new farm."""

# Example, then what it does.
FUNCTIONS = {
    "hoe": ("hoe(2, -1)", "Walks to a tile and tills it."),
    "plant": ("plant(5, -3)", 'Sows a carrot in tilled soil. Add crop="wheat" for another crop.'),
    "harvest": ("harvest(1, -3)", "Picks what is ripe on a tile."),
    "build": (
        'build("fence", 8, 0)',
        "Builds anything from the toolbar or the Shop, at its price.",
    ),
    "remove": ("remove(8, 0)", "Clears a tile, and refunds its cost."),
    "feed": ('feed("cow")', "Finds the nearest cow and feeds it. With no name, any animal."),
    "sell": ("sell()", "Takes all your produce to the sell crate."),
    "buy": ('buy("seeds", 5)', "Buys seeds or wood."),
    "go_to": ("go_to(0, 2)", "Walks to a tile, around whatever is in the way."),
    "move": ('move("north", 2)', "Walks straight north, east, south or west."),
    "face": ('face("east")', "Turns. With no tile given, hoe() and the rest use the one in front."),
    "wait": ("wait(10)", "Rests for so many seconds."),
    "look": ("look(1, -3).ripe", "Describes a tile: its ground, thing, ripe, growth and animal."),
    "find": (
        'find("ripe")',
        'Lists tiles, nearest first: "ripe", "soil", "tree", "cow" and so on.',
    ),
    "position": ("position()", "Gives the farmhand's x and z."),
    "inventory": ('inventory()["seeds"]', "Counts your coins, seeds, wood and produce."),
}

INTRODUCTION = (
    "An action gives `True` if it worked. If the rules refuse it, it says why, gives `False`, and "
    "the script goes on. You can `import` Python's own modules, such as `random` and `math`."
)
