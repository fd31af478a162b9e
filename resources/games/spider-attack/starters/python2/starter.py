#!/usr/bin/env python2
# A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
# Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.
from __future__ import print_function

import math
import sys


def read_numbers():
    line = sys.stdin.readline()
    if not line:
        sys.exit()  # The match is over.
    return [int(word) for word in line.split()]


base_x, base_y = read_numbers()
(hero_count,) = read_numbers()
# Where the heroes wait: a little way out from our corner.
post = (3000, 3000) if base_x == 0 else (base_x - 3000, base_y - 3000)

while True:
    health, mana = read_numbers()
    enemy_health, enemy_mana = read_numbers()
    (entity_count,) = read_numbers()

    target, nearest = post, float("inf")
    for _ in range(entity_count):
        # id type x y shieldLife isControlled health vx vy nearBase threatFor
        fields = read_numbers()
        kind, x, y, threat_for = fields[1], fields[2], fields[3], fields[10]
        distance = math.hypot(x - base_x, y - base_y)
        # Type 0 is a monster, and threatFor 1 means that it is heading for our base.
        if kind == 0 and threat_for == 1 and distance < nearest:
            target, nearest = (x, y), distance

    # Whatever goes to stderr is shown in the replay.
    print("health", health, "mana", mana, file=sys.stderr)
    for _ in range(hero_count):
        print("MOVE", target[0], target[1])
        sys.stdout.flush()
