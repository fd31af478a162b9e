#!/usr/bin/env python3
# A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
# The program runs once for every action, and the first line that it prints is its command.
import sys
from pathlib import Path

DIRECTIONS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

# The only argument is the energy left in this turn.
energy = int(sys.argv[1])

# `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
rows = Path("map").read_text().splitlines()
my_x, my_y = next((row.index("@"), y) for y, row in enumerate(rows) if "@" in row)

# `stats` has a line for each living bot, such as "2,7HP".
hp = {line[0]: int(line[2:-2]) for line in Path("stats").read_text().splitlines()}

# `data` is this bot's only memory between calls. It is empty when a match starts.
calls = int(Path("data").read_text() or 0) + 1
Path("data").write_text(str(calls))


def path_to_enemy():
    """Searches outwards over the floor for an enemy. Returns the directions that lead to it."""
    queue = [(my_x, my_y, "")]
    seen = set()
    for x, y, path in queue:
        for direction, (dx, dy) in DIRECTIONS.items():
            tile = rows[y + dy][x + dx]
            if tile in "1234":
                return path + direction
            if tile == " " and (x + dx, y + dy) not in seen:
                seen.add((x + dx, y + dy))
                queue.append((x + dx, y + dy, path + direction))
    return ""


def choose_command():
    path = path_to_enemy()
    if not path:
        return "PASS"
    direction = path[0]
    if len(path) == 1:
        dx, dy = DIRECTIONS[direction]
        is_trap_behind = rows[my_y + 2 * dy][my_x + 2 * dx] == "!"
        return f"PUSH {direction} 1" if is_trap_behind else f"ATTACK {direction}"
    # One call can take many steps in a straight line. The path's last step is the enemy's own cell.
    steps = 1
    while steps < min(energy, len(path) - 1) and path[steps] == direction:
        steps += 1
    return f"MOVE {direction} {steps}"


command = choose_command()
# Log to stderr: it is kept in the replay, and is never taken for a command.
print(f"call {calls}: {hp['@']} HP, {energy} EP, {command}", file=sys.stderr)
print(command)
