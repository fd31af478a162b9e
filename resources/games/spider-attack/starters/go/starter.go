// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.
package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
)

func main() {
	input := bufio.NewReader(os.Stdin)
	var baseX, baseY, heroCount int
	fmt.Fscan(input, &baseX, &baseY, &heroCount)

	for {
		var health, mana, enemyHealth, enemyMana, entityCount int
		if _, err := fmt.Fscan(input, &health, &mana, &enemyHealth, &enemyMana, &entityCount); err != nil {
			return // The match is over.
		}

		// With nothing to chase, the heroes wait a little way out from our corner.
		targetX, targetY := 3000, 3000
		if baseX != 0 {
			targetX, targetY = baseX-3000, baseY-3000
		}
		nearest := math.Inf(1)
		for entity := 0; entity < entityCount; entity++ {
			// id type x y shieldLife isControlled health vx vy nearBase threatFor
			var fields [11]int
			for field := range fields {
				fmt.Fscan(input, &fields[field])
			}
			kind, x, y, threatFor := fields[1], fields[2], fields[3], fields[10]
			distance := math.Hypot(float64(x-baseX), float64(y-baseY))
			// Type 0 is a monster, and threatFor 1 means that it is heading for our base.
			if kind == 0 && threatFor == 1 && distance < nearest {
				targetX, targetY, nearest = x, y, distance
			}
		}

		// Whatever goes to stderr is shown in the replay.
		fmt.Fprintf(os.Stderr, "health %d, mana %d\n", health, mana)
		for hero := 0; hero < heroCount; hero++ {
			fmt.Println("MOVE", targetX, targetY)
		}
	}
}
