#!/usr/bin/env python2
# A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
# Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
#
# Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
# Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
from __future__ import print_function

import sys

SQUARES = [(row, column) for row in range(5) for column in range(5)]


def name(square):
    return "ABCDE"[square[1]] + str(square[0] + 1)


def distance(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def choose(team, material, board):
    enemy = "B" if team == "A" else "A"
    goal = next(square for square in SQUARES if board[square] == enemy)
    # With nothing better to do, try a move that the rules refuse. It costs nothing.
    best, best_merit = (goal, goal), -100
    for source in SQUARES:
        is_unit = board[source] == team.lower()
        can_send = board[source] == team and material >= 4
        if not is_unit and not can_send:
            continue
        for target in SQUARES:
            step = distance(source, target)
            if step == 1 and board[target] == enemy:
                merit = 100
            elif step == 0 and is_unit and material >= 10:
                merit = 50  # A unit that targets its own square becomes a base.
            elif step == 1 and board[target] == "-":
                merit = -distance(target, goal)
            else:
                continue
            if merit > best_merit:
                best, best_merit = (source, target), merit
    return name(best[0]) + "-" + name(best[1])


for line in iter(sys.stdin.readline, ""):
    team, turn = line.split()
    material = int(sys.stdin.readline().split()["AB".index(team)])
    rows = [sys.stdin.readline() for _ in range(5)]
    move = choose(team, material, {(row, column): rows[row][column] for row, column in SQUARES})
    print("turn " + turn + ": " + move, file=sys.stderr)  # Standard error is your log.
    print(move)
    sys.stdout.flush()
