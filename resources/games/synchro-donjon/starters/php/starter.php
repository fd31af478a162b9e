<?php
// A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
// Print only actions to standard output. Use standard error for your own notes.

const WALL = 101;
const FIRST_EXIT = 117; // Plus the hero's number.
// Yellow and blue leave by the right, red and green by the left.
const ORDER = [0, 2, 1, 3];
// Up, down, left and right: the action's code, and what it adds to a cell.
const MOVES = [10 => -16, 12 => 16, 13 => -1, 11 => 1];

function readNumbers(): array
{
    $line = fgets(STDIN);
    if ($line === false) exit; // The match is over.
    return array_map('intval', explode(' ', $line));
}

/** The first action of a shortest route, by breadth-first search. */
function firstStep(array $tiles, int $start, int $end): int
{
    [$firstSteps, $queue] = [[$start => 0], [$start]];
    while (!isset($firstSteps[$end])) {
        $cell = array_shift($queue);
        foreach (MOVES as $action => $offset) {
            $next = $cell + $offset;
            if ($tiles[$next] === WALL || isset($firstSteps[$next])) continue;
            $firstSteps[$next] = $firstSteps[$cell] ?: $action;
            $queue[] = $next;
        }
    }
    return $firstSteps[$end];
}

// Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
// The cell in column x and row y is $tiles[16 * y + x]. A hero who has left is in cell -1.
while (true) {
    [[$board, $turn], $tiles, $heroes] = [readNumbers(), readNumbers(), readNumbers(), readNumbers()];
    if ($turn === 1) fwrite(STDERR, "board $board\n");
    $leader = current(array_filter(ORDER, fn ($hero) => $heroes[$hero] !== -1));
    // All four heroes carry out the one action.
    // To do better: attack (14) when a monster (107 to 111) is beside a hero.
    echo firstStep($tiles, $heroes[$leader], array_search(FIRST_EXIT + $leader, $tiles)), "\n";
}
