<?php
// A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
// Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
//
// Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
// Answer with one line, such as A3-B3: a column and a row for the source, then for the target.

// Squares are numbered 0 to 24, in reading order.
function name(int $square): string
{
    return 'ABCDE'[$square % 5] . (intdiv($square, 5) + 1);
}

function distance(int $from, int $to): int
{
    return abs(intdiv($from, 5) - intdiv($to, 5)) + abs($from % 5 - $to % 5);
}

function choose(string $team, int $material, string $board): string
{
    $enemy = $team === 'A' ? 'B' : 'A';
    $goal = strpos($board, $enemy);
    // With nothing better to do, try a move that the rules refuse. It costs nothing.
    [$best, $bestMerit] = [name($goal) . '-' . name($goal), -100];
    for ($from = 0; $from < 25; $from++) {
        $isUnit = $board[$from] === strtolower($team);
        $canSend = $board[$from] === $team && $material >= 4;
        if (!$isUnit && !$canSend) continue;
        for ($to = 0; $to < 25; $to++) {
            $step = distance($from, $to);
            $merit = -100;
            if ($step === 1 && $board[$to] === $enemy) $merit = 100;
            if ($step === 1 && $board[$to] === '-') $merit = -distance($to, $goal);
            // A unit that targets its own square becomes a base.
            if ($step === 0 && $isUnit && $material >= 10) $merit = 50;
            if ($merit > $bestMerit) [$best, $bestMerit] = [name($from) . '-' . name($to), $merit];
        }
    }
    return $best;
}

while (fscanf(STDIN, '%s %d', $team, $turn) === 2) {
    $material = fscanf(STDIN, '%d %d')[$team === 'A' ? 0 : 1];
    $board = '';
    for ($row = 0; $row < 5; $row++) $board .= trim(fgets(STDIN));
    $move = choose($team, $material, $board);
    fwrite(STDERR, "turn $turn: $move\n"); // Standard error is your log.
    echo "$move\n";
}
