#!/usr/bin/env python2
# A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
# Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
from __future__ import print_function

import sys


def read_numbers():
    line = sys.stdin.readline()
    if not line:
        sys.exit()  # The match is over.
    return [int(word) for word in line.split()]


seats, me, laps, gate_count, rock_count = read_numbers()
gates = [read_numbers() for _ in range(gate_count)]
rocks = [read_numbers() for _ in range(rock_count)]

while True:
    comets = [read_numbers() for _ in range(seats)]
    x, y, vx, vy, energy, passed = comets[me]
    gate_x, gate_y = gates[passed % gate_count]

    # Whatever goes to stderr is shown in the replay.
    print("speed", vx, vy, "energy", energy, file=sys.stderr)
    # A push that is longer than 100 is shortened, so only its direction matters here.
    print(gate_x - x, gate_y - y)
    sys.stdout.flush()
