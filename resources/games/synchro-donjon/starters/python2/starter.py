#!/usr/bin/env python2
# A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
# Print only actions to standard output. Use standard error for your own notes.
from __future__ import print_function

import sys

WALL = 101
EXIT = 117  # Plus the hero's number.
# Yellow and blue leave by the right, red and green by the left.
ORDER = [0, 2, 1, 3]
# Up, down, left and right: the action's code, and what it adds to a cell.
MOVES = [(10, -16), (12, 16), (13, -1), (11, 1)]


def read_numbers():
    line = sys.stdin.readline()
    if not line:
        sys.exit()  # The match is over.
    return [int(word) for word in line.split()]


def first_step(tiles, start, end):
    """The first action of a shortest route, by breadth-first search."""
    first_steps, queue = {start: None}, [start]
    for cell in queue:
        for action, offset in MOVES:
            if tiles[cell + offset] != WALL and cell + offset not in first_steps:
                first_steps[cell + offset] = first_steps[cell] or action
                queue.append(cell + offset)
    return first_steps[end]


# Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
# The cell in column x and row y is tiles[16 * y + x]. A hero who has left is in cell -1.
while True:
    (board, turn, damage), tiles, heroes, events = [read_numbers() for _ in range(4)]
    if turn == 1:
        print("board", board, file=sys.stderr)
    leader = next(hero for hero in ORDER if heroes[hero] != -1)
    # All four heroes carry out the one action.
    # To do better: attack (14) when a monster (107 to 111) is beside a hero.
    print(first_step(tiles, heroes[leader], tiles.index(EXIT + leader)))
    sys.stdout.flush()
