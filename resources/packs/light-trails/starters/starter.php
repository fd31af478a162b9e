<?php
// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.

const DIRECTIONS = ['UP' => [0, -1], 'DOWN' => [0, 1], 'LEFT' => [-1, 0], 'RIGHT' => [1, 0]];

function readNumbers(): array
{
    $line = fgets(STDIN);
    if ($line === false) exit; // The match is over.
    return array_map('intval', explode(' ', $line));
}

function freeCellsAhead(array $grid, int $x, int $y, int $dx, int $dy): int
{
    $count = 0;
    while ($x + $dx >= 0 && ($grid[$y += $dy][$x += $dx] ?? '#') === '.') $count++;
    return $count;
}

[$width, $height, $seats, $me] = readNumbers();
// Each cell is "." for floor, "#" for a wall, or the seat whose trail is there.
for ($grid = []; count($grid) < $height;) $grid[] = trim(fgets(STDIN));

while (true) {
    for ($seat = 0; $seat < $seats; $seat++) {
        [$x, $y] = $places[$seat] = readNumbers();
        if ($x >= 0) $grid[$y][$x] = "$seat";
        else $grid = str_replace("$seat", '.', $grid); // That cycle is out, and its trail is gone.
    }

    $room = array_map(fn ($step) => freeCellsAhead($grid, ...$places[$me], ...$step), DIRECTIONS);
    // Whatever goes to stderr is shown in the replay.
    fwrite(STDERR, max($room) . " free cells ahead\n");
    echo array_search(max($room), $room), "\n";
}
