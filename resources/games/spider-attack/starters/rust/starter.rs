// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.
use std::{io, process};

fn read_numbers() -> Vec<i32> {
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap() == 0 {
        process::exit(0); // The match is over.
    }
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn main() {
    let base = read_numbers();
    let (base_x, base_y) = (base[0], base[1]);
    let hero_count = read_numbers()[0];
    // Where the heroes wait: a little way out from our corner.
    let post = if base_x == 0 { (3000, 3000) } else { (base_x - 3000, base_y - 3000) };

    loop {
        let own = read_numbers();
        read_numbers(); // The opponent's health and mana.
        let entity_count = read_numbers()[0];
        // id type x y shieldLife isControlled health vx vy nearBase threatFor
        let entities: Vec<Vec<i32>> = (0..entity_count).map(|_| read_numbers()).collect();

        // Type 0 is a monster, and threatFor 1 means that it is heading for our base.
        let (x, y) = entities
            .iter()
            .filter(|fields| fields[1] == 0 && fields[10] == 1)
            .map(|fields| (fields[2], fields[3]))
            .min_by_key(|&(x, y)| (x - base_x).pow(2) + (y - base_y).pow(2))
            .unwrap_or(post);

        // Whatever goes to stderr is shown in the replay.
        eprintln!("health {}, mana {}", own[0], own[1]);
        for _ in 0..hero_count {
            println!("MOVE {} {}", x, y);
        }
    }
}
