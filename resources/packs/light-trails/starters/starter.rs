// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.
use std::{io, process};

const DIRECTIONS: [(&str, i32, i32); 4] = [("UP", 0, -1), ("DOWN", 0, 1), ("LEFT", -1, 0), ("RIGHT", 1, 0)];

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

fn free_cells_ahead(grid: &[Vec<u8>], place: &[i32], dx: i32, dy: i32) -> usize {
    let cell = |x: i32, y: i32| grid.get(y as usize)?.get(x as usize);
    (1..).take_while(|step| cell(place[0] + dx * step, place[1] + dy * step) == Some(&b'.')).count()
}

fn main() {
    // The first number is the width.
    let arena = read_numbers();
    let (height, seats, me) = (arena[1], arena[2], arena[3] as usize);
    // Each cell is "." for floor, "#" for a wall, or the seat whose trail is there.
    let mut grid: Vec<Vec<u8>> = (0..height).map(|_| read_line().into_bytes()).collect();

    loop {
        let places: Vec<Vec<i32>> = (0..seats).map(|_| read_numbers()).collect();
        for (seat, place) in (b'0'..).zip(&places) {
            if place[0] >= 0 {
                grid[place[1] as usize][place[0] as usize] = seat;
            } else {
                // That cycle is out, and its trail is gone.
                grid.iter_mut().flatten().filter(|cell| **cell == seat).for_each(|cell| *cell = b'.');
            }
        }

        let (mut best, mut most) = ("UP", 0);
        for &(name, dx, dy) in &DIRECTIONS {
            let room = free_cells_ahead(&grid, &places[me], dx, dy);
            if room > most {
                best = name;
                most = room;
            }
        }
        // Whatever goes to stderr is shown in the replay.
        eprintln!("{} free cells ahead", most);
        println!("{}", best);
    }
}
