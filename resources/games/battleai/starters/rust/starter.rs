// A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
// Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
//
// Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
// Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
use std::io::{self, BufRead};

// Squares are numbered 0 to 24, in reading order.
fn name(square: usize) -> String {
    format!("{}{}", "ABCDE".as_bytes()[square % 5] as char, square / 5 + 1)
}

fn distance(from: usize, to: usize) -> i32 {
    let (from, to) = (from as i32, to as i32);
    (from / 5 - to / 5).abs() + (from % 5 - to % 5).abs()
}

fn choose(team: u8, material: i32, board: &[u8]) -> String {
    let enemy = if team == b'A' { b'B' } else { b'A' };
    let goal = board.iter().position(|&square| square == enemy).unwrap();
    // With nothing better to do, try a move that the rules refuse. It costs nothing.
    let (mut best, mut best_merit) = ((goal, goal), -100);
    for from in 0..25 {
        let is_unit = board[from] == team.to_ascii_lowercase();
        let can_send = board[from] == team && material >= 4;
        if !is_unit && !can_send {
            continue;
        }
        for to in 0..25 {
            let merit = match distance(from, to) {
                1 if board[to] == enemy => 100,
                1 if board[to] == b'-' => -distance(to, goal),
                // A unit that targets its own square becomes a base.
                0 if is_unit && material >= 10 => 50,
                _ => continue,
            };
            if merit > best_merit {
                best = (from, to);
                best_merit = merit;
            }
        }
    }
    format!("{}-{}", name(best.0), name(best.1))
}

fn main() {
    let input = io::stdin();
    let mut lines = input.lock().lines().map(|line| line.unwrap());
    while let Some(heading) = lines.next() {
        let (team, turn) = (heading.as_bytes()[0], &heading[2..]);
        let stocks = lines.next().unwrap();
        let material = stocks.split(' ').nth((team - b'A') as usize).unwrap();
        let board: String = lines.by_ref().take(5).collect();
        let reply = choose(team, material.parse().unwrap(), board.as_bytes());
        eprintln!("turn {}: {}", turn, reply); // Standard error is your log.
        println!("{}", reply);
    }
}
