// A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
// Print only actions to standard output. Use standard error for your own notes.
use std::collections::{HashSet, VecDeque};
use std::{io, process};

const QUIT: i32 = 15;
const WALL: i32 = 101;
const EXIT: i32 = 117; // Plus the hero's number.
// Yellow and blue leave by the right, red and green by the left.
const ORDER: [usize; 4] = [0, 2, 1, 3];
// Up, down, left and right: the action's code, and what it adds to a cell.
const MOVES: [(i32, i32); 4] = [(10, -16), (12, 16), (13, -1), (11, 1)];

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

/// The first action of a shortest route to a tile, by breadth-first search.
fn first_step(tiles: &[i32], start: i32, goal: i32) -> Option<i32> {
    let mut queue = VecDeque::from(vec![(start, None)]);
    let mut seen = HashSet::new();
    while let Some((cell, first)) = queue.pop_front() {
        if tiles[cell as usize] == goal {
            return first;
        }
        for &(action, offset) in &MOVES {
            let next = cell + offset;
            if tiles[next as usize] != WALL && seen.insert(next) {
                queue.push_back((next, first.or(Some(action))));
            }
        }
    }
    None
}

fn main() {
    // Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
    // The cell in column x and row y is tiles[16 * y + x]. A hero who has left is in cell -1.
    loop {
        let (status, tiles, heroes, _events) = (read_numbers(), read_numbers(), read_numbers(), read_line());
        if status[1] == 1 {
            eprintln!("board {}", status[0]);
        }
        let leader = *ORDER.iter().find(|&&hero| heroes[hero] != -1).unwrap();
        // All four heroes carry out the one action.
        // To do better: attack (14) when a monster (107 to 111) is beside a hero.
        println!("{}", first_step(&tiles, heroes[leader], EXIT + leader as i32).unwrap_or(QUIT));
    }
}
