#!/usr/bin/env python2
# A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
# Next: count all the cells that each step can still reach, and keep away from other cycles.
from __future__ import print_function

import sys

DIRECTIONS = [("UP", (0, -1)), ("DOWN", (0, 1)), ("LEFT", (-1, 0)), ("RIGHT", (1, 0))]


def read_numbers():
    line = sys.stdin.readline()
    if not line:
        sys.exit()  # The match is over.
    return [int(word) for word in line.split()]


def free_cells_ahead(place, step):
    (x, y), (dx, dy), count = place, step, 0
    while (x + dx, y + dy) in floor and (x + dx, y + dy) not in trails:
        x, y, count = x + dx, y + dy, count + 1
    return count


width, height, seats, me = read_numbers()
rows = [sys.stdin.readline() for _ in range(height)]
floor = {(x, y) for y in range(height) for x in range(width) if rows[y][x] == "."}
trails = {}  # For each cell of a trail, the seat that left it.

while True:
    places = [read_numbers() for _ in range(seats)]
    for seat, (x, y) in enumerate(places):
        if x >= 0:
            trails[x, y] = seat
        else:  # That cycle is out, and its trail is gone.
            trails = {cell: owner for cell, owner in trails.items() if owner != seat}

    room = {name: free_cells_ahead(places[me], step) for name, step in DIRECTIONS}
    best = max((name for name, _ in DIRECTIONS), key=room.get)
    # Whatever goes to stderr is shown in the replay.
    print(room[best], "free cells ahead", file=sys.stderr)
    print(best)
    sys.stdout.flush()
