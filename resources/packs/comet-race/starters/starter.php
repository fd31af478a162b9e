<?php
// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.

function readNumbers(): array
{
    $line = fgets(STDIN);
    if ($line === false) exit; // The match is over.
    return array_map('intval', explode(' ', $line));
}

function readLines(int $count): array
{
    for ($lines = []; count($lines) < $count;) $lines[] = readNumbers();
    return $lines;
}

[$seats, $me, $laps, $gateCount, $rockCount] = readNumbers();
$gates = readLines($gateCount);
$rocks = readLines($rockCount);

while (true) {
    $comets = readLines($seats);
    [$x, $y, $vx, $vy, $energy, $passed] = $comets[$me];
    [$gateX, $gateY] = $gates[$passed % $gateCount];

    // Whatever goes to stderr is shown in the replay.
    fwrite(STDERR, "speed $vx $vy, energy $energy\n");
    // A push that is longer than 100 is shortened, so only its direction matters here.
    echo $gateX - $x, ' ', $gateY - $y, "\n";
}
