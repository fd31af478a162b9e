// A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
// Print only actions to standard output. Use standard error for your own notes.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"
)

const (
	wall = 101
	exit = 117 // Plus the hero's number.
	quit = 15
)

// Yellow and blue leave by the right, red and green by the left.
var order = []int{0, 2, 1, 3}

// Up, down, left and right: the action's code, and what it adds to a cell.
var moves = []struct{ action, step int }{{10, -16}, {12, 16}, {13, -1}, {11, 1}}

var input = bufio.NewScanner(os.Stdin)

func readNumbers() (numbers []int) {
	if !input.Scan() {
		os.Exit(0) // The match is over.
	}
	for _, word := range strings.Fields(input.Text()) {
		number, _ := strconv.Atoi(word)
		numbers = append(numbers, number)
	}
	return numbers
}

func main() {
	// Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
	for {
		status, tiles, heroes, _ := readNumbers(), readNumbers(), readNumbers(), readNumbers()
		if status[1] == 1 {
			fmt.Fprintln(os.Stderr, "board", status[0])
		}
		fmt.Println(choose(tiles, heroes))
	}
}

// Returns one action, which all four heroes carry out.
// The cell in column x and row y is tiles[16*y+x]. A hero who has left is in cell -1.
func choose(tiles, heroes []int) int {
	// To do better: attack (14) when a monster (107 to 111) is beside a hero.
	for _, hero := range order {
		if heroes[hero] != -1 {
			return firstStep(tiles, heroes[hero], exit+hero)
		}
	}
	return quit
}

// The first action of a shortest route to a tile, by breadth-first search.
func firstStep(tiles []int, start, goal int) int {
	firstSteps := map[int]int{start: quit}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		if tiles[cell] == goal {
			return firstSteps[cell]
		}
		for _, move := range moves {
			next := cell + move.step
			if tiles[next] == wall || firstSteps[next] != 0 {
				continue
			}
			firstSteps[next] = firstSteps[cell]
			if cell == start {
				firstSteps[next] = move.action
			}
			queue = append(queue, next)
		}
	}
	return quit
}
