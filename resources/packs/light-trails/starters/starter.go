// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type cell struct{ x, y int }

var names = []string{"UP", "DOWN", "LEFT", "RIGHT"}
var steps = []cell{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

var input = bufio.NewReader(os.Stdin)

func read(targets ...interface{}) {
	if _, err := fmt.Fscan(input, targets...); err != nil {
		os.Exit(0) // The match is over.
	}
}

func freeCellsAhead(isFree map[cell]bool, from, step cell) (count int) {
	for isFree[cell{from.x + step.x*(count+1), from.y + step.y*(count+1)}] {
		count++
	}
	return count
}

func main() {
	var width, height, seats, me int
	read(&width, &height, &seats, &me)
	isFree := map[cell]bool{}
	for y := 0; y < height; y++ {
		var row string
		read(&row)
		for x, tile := range row {
			isFree[cell{x, y}] = tile == '.'
		}
	}

	places, trails := make([]cell, seats), make([][]cell, seats)
	for {
		for seat := range places {
			read(&places[seat].x, &places[seat].y)
			if places[seat].x >= 0 {
				isFree[places[seat]] = false
				trails[seat] = append(trails[seat], places[seat])
				continue
			}
			// That cycle is out, and its trail is gone.
			for _, each := range trails[seat] {
				isFree[each] = true
			}
			trails[seat] = nil
		}

		best, most := 0, -1
		for direction, step := range steps {
			if room := freeCellsAhead(isFree, places[me], step); room > most {
				best, most = direction, room
			}
		}
		// Whatever goes to stderr is shown in the replay.
		fmt.Fprintln(os.Stderr, most, "free cells ahead")
		fmt.Println(names[best])
	}
}
