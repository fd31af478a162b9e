<?php
// A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
// The program runs once for every action, and the first line that it prints is its command.

const DIRECTIONS = ['N' => [0, -1], 'E' => [1, 0], 'S' => [0, 1], 'W' => [-1, 0]];

// The only argument is the energy left in this turn.
$energy = (int) $argv[1];

// `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
$rows = file('map', FILE_IGNORE_NEW_LINES);
foreach ($rows as $y => $row) {
    if (strpos($row, '@') !== false) [$myX, $myY] = [strpos($row, '@'), $y];
}

// `stats` has a line for each living bot, such as "2,7HP".
$hp = [];
foreach (file('stats', FILE_IGNORE_NEW_LINES) as $line) $hp[$line[0]] = (int) substr($line, 2);

// `data` is this bot's only memory between calls. It is empty when a match starts.
$calls = (int) file_get_contents('data') + 1;
file_put_contents('data', (string) $calls);

/** Searches outwards over the floor for an enemy. Returns the directions that lead to it. */
function pathToEnemy(array $rows, int $myX, int $myY): string
{
    $queue = [[$myX, $myY, '']];
    $seen = [];
    for ($next = 0; $next < count($queue); $next++) {
        [$x, $y, $path] = $queue[$next];
        foreach (DIRECTIONS as $direction => [$dx, $dy]) {
            $tile = $rows[$y + $dy][$x + $dx];
            if (strpos('1234', $tile) !== false) return $path . $direction;
            if ($tile !== ' ' || isset($seen[$y + $dy][$x + $dx])) continue;
            $seen[$y + $dy][$x + $dx] = true;
            $queue[] = [$x + $dx, $y + $dy, $path . $direction];
        }
    }
    return '';
}

function chooseCommand(array $rows, int $myX, int $myY, int $energy): string
{
    $path = pathToEnemy($rows, $myX, $myY);
    if ($path === '') return 'PASS';
    $direction = $path[0];
    if (strlen($path) === 1) {
        [$dx, $dy] = DIRECTIONS[$direction];
        $isTrapBehind = $rows[$myY + 2 * $dy][$myX + 2 * $dx] === '!';
        return $isTrapBehind ? "PUSH $direction 1" : "ATTACK $direction";
    }
    // One call can take many steps in a straight line. The path's last step is the enemy's own cell.
    $steps = 1;
    while ($steps < min($energy, strlen($path) - 1) && $path[$steps] === $direction) $steps++;
    return "MOVE $direction $steps";
}

$command = chooseCommand($rows, $myX, $myY, $energy);
// Log to stderr: it is kept in the replay, and is never taken for a command.
fwrite(STDERR, "call $calls: {$hp['@']} HP, $energy EP, $command\n");
echo "$command\n";
