# A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
# Ringside supplies the synchrod module. Whatever you print goes to the match's log.
from synchrod import EXIT, NEW_GAME, pathfind, play_game

# Yellow and blue leave by the right, red and green by the left.
ORDER = [0, 2, 1, 3]


def turn(tiles, heroes, events):
    """Returns one action, which all four heroes carry out.

    tiles:  128 tile codes. The cell in column x and row y is tiles[16 * y + x].
    heroes: the cell of each hero, or -1 for one who has left.
    events: (x, y, type, hero) for a new board, or for each hazard that has just appeared.
    """
    if any(event[2] == NEW_GAME for event in events):
        print("a new board")

    leader = next(hero for hero in ORDER if heroes[hero] != -1)
    route = pathfind(tiles, heroes[leader], tiles.index(EXIT + leader))

    # To do better: return ATTACK when is_a(tile, MONSTER) holds for a tile beside a hero,
    # or find routes that go round each tile for which affects(tile, hero) holds.
    return route[0]


play_game(turn)
