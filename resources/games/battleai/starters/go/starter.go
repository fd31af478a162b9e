// A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
// Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
//
// Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
// Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"strings"
)

func name(square int) string {
	return fmt.Sprintf("%c%d", "ABCDE"[square%5], square/5+1)
}

func distance(first, second int) int {
	return int(math.Abs(float64(first%5-second%5)) + math.Abs(float64(first/5-second/5)))
}

// The square in a column and a row is board[5*row+column].
func choose(team byte, material int, board string) string {
	enemy := 'A' + 'B' - team
	goal := strings.IndexByte(board, enemy)
	// With nothing better to do, try a move that the rules refuse. It costs nothing.
	best, bestMerit := name(goal)+"-"+name(goal), -100
	for source := range board {
		isUnit := board[source] == team-'A'+'a'
		canSend := board[source] == team && material >= 4
		if !isUnit && !canSend {
			continue
		}
		for target := range board {
			merit := -100
			switch step := distance(source, target); {
			case step == 1 && board[target] == enemy:
				merit = 100
			case step == 0 && isUnit && material >= 10:
				merit = 50 // A unit that targets its own square becomes a base.
			case step == 1 && board[target] == '-':
				merit = -distance(target, goal)
			}
			if merit > bestMerit {
				best, bestMerit = name(source)+"-"+name(target), merit
			}
		}
	}
	return best
}

func main() {
	input := bufio.NewReader(os.Stdin)
	for {
		var team string
		var turn int
		var materials [2]int
		if _, err := fmt.Fscan(input, &team, &turn, &materials[0], &materials[1]); err != nil {
			return // The match is over.
		}
		rows := make([]string, 5)
		for row := range rows {
			fmt.Fscan(input, &rows[row])
		}
		move := choose(team[0], materials[team[0]-'A'], strings.Join(rows, ""))
		fmt.Fprintf(os.Stderr, "turn %d: %s\n", turn, move) // Standard error is your log.
		fmt.Println(move)
	}
}
