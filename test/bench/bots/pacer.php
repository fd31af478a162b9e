<?php
$map = file_get_contents('map');
file_put_contents('data', (int) file_get_contents('data') + 1);
$way = $map[strpos($map, '@') - 1] === ' ' ? 'W' : 'E';
echo $argv[1] === '11' ? "MOVE $way 1\n" : "PASS\n";
