// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
use std::{io, process};

fn read_line() -> String {
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap() == 0 {
        process::exit(0); // The match is over.
    }
    line
}

fn read_numbers() -> Vec<i32> {
    read_line().split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn read_lines(count: i32) -> Vec<Vec<i32>> {
    (0..count).map(|_| read_numbers()).collect()
}

fn main() {
    // The third number is the laps.
    let race = read_numbers();
    let (seats, me, gate_count, rock_count) = (race[0], race[1], race[3], race[4]);
    let gates = read_lines(gate_count);
    let _rocks = read_lines(rock_count);

    loop {
        // x y vx vy energy passed
        let comets = read_lines(seats);
        let comet = &comets[me as usize];
        let gate = &gates[(comet[5] % gate_count) as usize];

        // Whatever goes to stderr is shown in the replay.
        eprintln!("speed {} {}, energy {}", comet[2], comet[3], comet[4]);
        // A push that is longer than 100 is shortened, so only its direction matters here.
        println!("{} {}", gate[0] - comet[0], gate[1] - comet[1]);
    }
}
