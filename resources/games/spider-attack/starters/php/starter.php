<?php
// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.

function readNumbers(): array
{
    $line = fgets(STDIN);
    if ($line === false) exit; // The match is over.
    return array_map('intval', explode(' ', $line));
}

[$baseX, $baseY] = readNumbers();
[$heroCount] = readNumbers();
// Where the heroes wait: a little way out from our corner.
$post = $baseX === 0 ? [3000, 3000] : [$baseX - 3000, $baseY - 3000];

while (true) {
    [$health, $mana] = readNumbers();
    readNumbers(); // The opponent's health and mana.
    [$entityCount] = readNumbers();

    [$target, $nearest] = [$post, INF];
    for ($entity = 0; $entity < $entityCount; $entity++) {
        // id type x y shieldLife isControlled health vx vy nearBase threatFor
        [1 => $type, 2 => $x, 3 => $y, 10 => $threatFor] = readNumbers();
        $distance = hypot($x - $baseX, $y - $baseY);
        // Type 0 is a monster, and threatFor 1 means that it is heading for our base.
        if ($type === 0 && $threatFor === 1 && $distance < $nearest) {
            [$target, $nearest] = [[$x, $y], $distance];
        }
    }

    // Whatever goes to stderr is shown in the replay.
    fwrite(STDERR, "health $health, mana $mana\n");
    echo str_repeat("MOVE $target[0] $target[1]\n", $heroCount);
}
