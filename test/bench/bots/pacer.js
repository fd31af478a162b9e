const fs = require('fs');

const map = fs.readFileSync('map', 'utf8');
fs.writeFileSync('data', String(Number(fs.readFileSync('data', 'utf8')) + 1));
const way = map[map.indexOf('@') - 1] === ' ' ? 'W' : 'E';
console.log(process.argv[2] === '11' ? `MOVE ${way} 1` : 'PASS');
