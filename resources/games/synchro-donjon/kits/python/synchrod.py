"""The Synchro-donjon interface for Python 2 and 3, on top of Ringside's line protocol.

Scripts import everything from here, so whatever is not meant for them starts with an underscore.
"""

import collections as _collections
import numbers as _numbers
import os as _os
import sys as _sys

JAUNE = YELLOW = 0
ROUGE = RED = 1
BLEU = BLUE = 2
VERT = GREEN = 3
TOUS = ALL = 4

VIDE = VOID = 100
MUR = WALL = 101
PICS = SPIKES = 102
MONSTRE = MONSTER = 107
PIEGE = TRAP = 112
SORTIE = EXIT = 117

ALLER_HAUT = GO_UP = 10
ALLER_DROITE = GO_RIGHT = 11
ALLER_BAS = GO_DOWN = 12
ALLER_GAUCHE = GO_LEFT = 13
ATTAQUER = ATTACK = 14
QUITTER = QUIT = 15

NOUVELLE_PARTIE = NEW_GAME = 20
PIEGE_APPARU = TRAP_APPEARED = 21
PICS_APPARUS = SPIKES_APPEARED = 22

SCALE = 2
screen_w = 256
screen_h = 128

_ACTIONS = (GO_UP, GO_RIGHT, GO_DOWN, GO_LEFT, ATTACK, QUIT)
# The order settles ties between routes, and published scores depend on it.
_MOVES = ((GO_UP, -16), (GO_DOWN, 16), (GO_LEFT, -1), (GO_RIGHT, 1))

# Only replies may reach the referee. The descriptor is redirected as well as sys.stdout, to
# catch os.write and child processes.
_replies = _os.fdopen(_os.dup(1), "w")
_os.dup2(2, 1)
_sys.stdout = _sys.stderr


def is_a(tile, kind):
    """Whether a tile is of this kind, in any colour."""
    if kind in (VOID, WALL):
        return tile == kind
    return kind <= tile <= kind + ALL


def affects(tile, hero):
    """Whether a tile is a hazard that this hero is not immune to."""
    return SPIKES <= tile < EXIT and (tile - SPIKES) % 5 != hero


def pathfind(plateau, start, end):
    """A shortest list of moves between two cells, or None. Only walls are in the way."""
    if start == -1:
        return None
    routes = {start: []}
    queue = _collections.deque([start])
    while queue:
        cell = queue.popleft()
        if cell == end:
            return routes[cell]
        for action, offset in _MOVES:
            step = cell + offset
            if 0 <= step < len(plateau) and plateau[step] != WALL and step not in routes:
                routes[step] = routes[cell] + [action]
                queue.append(step)
    return None


def input_action():
    """There is no human to ask."""
    return QUIT


def play_game(turn_function, blind=False, seed=0xC0FFEE, maxgames=100):
    """Calls turn_function(tiles, heroes, events) for each action, until the run is over.

    The other arguments are ignored: the seed and the number of boards are the organiser's.
    """
    tiles, heroes = [], []
    for (_, turn, _), new_tiles, new_heroes, news in iter(_read_turn, None):
        if turn == 1:
            tiles, heroes = [], []
        events = [tuple(news[at : at + 4]) for at in range(1, len(news), 4)]
        action = None
        while action is None:
            tiles[:], heroes[:] = new_tiles, new_heroes
            action = turn_function(tiles, heroes, events)
            events = []
        _replies.write(_line_for(action) + "\n")
        _replies.flush()


def _read_turn():
    lines = [_sys.stdin.readline() for _ in range(4)]
    if not all(lines):
        return None
    return [[int(word) for word in line.split()] for line in lines]


def _line_for(action):
    if isinstance(action, _numbers.Number) and action in _ACTIONS:
        return str(_ACTIONS[_ACTIONS.index(action)])
    # Any other line is a wait. This one tells the script's author what was returned.
    shown = "".join(letter if " " <= letter <= "~" else "?" for letter in repr(action)[:30])
    return "wait (%s)" % shown


def _do_nothing(*args, **kwargs):
    """Ringside draws the board itself, afterwards."""


est_un = is_a
affecte = affects
calculer_chemin = pathfind
demander_action = input_action
draw_line = fill_rect = poly_set_pixel = show_screen = sleep = _do_nothing
