// A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
// The program runs once for every action, and the first line that it prints is its command.
use std::collections::{HashSet, VecDeque};
use std::{env, fs};

type Cell = (usize, usize); // x and y

fn beside((x, y): Cell, direction: char) -> Cell {
    match direction {
        'N' => (x, y - 1),
        'E' => (x + 1, y),
        'S' => (x, y + 1),
        _ => (x - 1, y),
    }
}

/// Searches outwards over the floor for an enemy. Returns the directions that lead to it.
fn path_to_enemy(rows: &[&[u8]], me: Cell) -> Option<Vec<char>> {
    let mut queue = VecDeque::from(vec![(me, vec![])]);
    let mut seen = HashSet::new();
    while let Some((cell, path)) = queue.pop_front() {
        for direction in "NESW".chars() {
            let (x, y) = beside(cell, direction);
            let longer = [&path[..], &[direction]].concat();
            match rows[y][x] {
                b'1'..=b'4' => return Some(longer),
                b' ' if seen.insert((x, y)) => queue.push_back(((x, y), longer)),
                _ => {}
            }
        }
    }
    None
}

fn choose_command(rows: &[&[u8]], me: Cell, energy: usize) -> String {
    let path = match path_to_enemy(rows, me) {
        Some(path) => path,
        None => return "PASS".to_string(),
    };
    let direction = path[0];
    if path.len() == 1 {
        let (x, y) = beside(beside(me, direction), direction);
        return match rows[y][x] {
            b'!' => format!("PUSH {} 1", direction),
            _ => format!("ATTACK {}", direction),
        };
    }
    // One call can take many steps in a straight line. The path's last step is the enemy's own cell.
    let straight = path.iter().take_while(|&&step| step == direction).count();
    format!("MOVE {} {}", direction, straight.min(energy).min(path.len() - 1))
}

fn main() {
    // The only argument is the energy left in this turn.
    let energy: usize = env::args().nth(1).unwrap().parse().unwrap();

    // `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
    let map = fs::read_to_string("map").unwrap();
    let rows: Vec<&[u8]> = map.lines().map(str::as_bytes).collect();
    let y = rows.iter().position(|row| row.contains(&b'@')).unwrap();
    let x = rows[y].iter().position(|&tile| tile == b'@').unwrap();

    // `stats` has a line for each living bot, such as "2,7HP".
    let stats = fs::read_to_string("stats").unwrap();
    let hp = stats.lines().find_map(|line| line.strip_prefix("@,")).unwrap();

    // `data` is this bot's only memory between calls. It is empty when a match starts.
    let calls = fs::read_to_string("data").unwrap().parse().unwrap_or(0) + 1;
    fs::write("data", calls.to_string()).unwrap();

    let command = choose_command(&rows, (x, y), energy);
    // Log to stderr: it is kept in the replay, and is never taken for a command.
    eprintln!("call {}: {}, {} EP, {}", calls, hp, energy, command);
    println!("{}", command);
}
