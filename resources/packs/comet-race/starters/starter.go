// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type place struct{ x, y int }

type comet struct{ x, y, vx, vy, energy, passed int }

var input = bufio.NewReader(os.Stdin)

func read(targets ...interface{}) {
	if _, err := fmt.Fscan(input, targets...); err != nil {
		os.Exit(0) // The match is over.
	}
}

func main() {
	var seats, me, laps, gateCount, rockCount int
	read(&seats, &me, &laps, &gateCount, &rockCount)
	// The gates, and then the rocks.
	places := make([]place, gateCount+rockCount)
	for index := range places {
		read(&places[index].x, &places[index].y)
	}

	comets := make([]comet, seats)
	for {
		for seat := range comets {
			each := &comets[seat]
			read(&each.x, &each.y, &each.vx, &each.vy, &each.energy, &each.passed)
		}
		mine := comets[me]
		gate := places[mine.passed%gateCount]

		// Whatever goes to stderr is shown in the replay.
		fmt.Fprintln(os.Stderr, "speed", mine.vx, mine.vy, "energy", mine.energy)
		// A push that is longer than 100 is shortened, so only its direction matters here.
		fmt.Println(gate.x-mine.x, gate.y-mine.y)
	}
}
