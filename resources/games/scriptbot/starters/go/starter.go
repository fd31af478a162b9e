// A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
// The program runs once for every action, and the first line that it prints is its command.
package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

type cell struct{ x, y int }

var moves = map[byte]cell{'N': {0, -1}, 'E': {1, 0}, 'S': {0, 1}, 'W': {-1, 0}}

func read(name string) string {
	content, _ := os.ReadFile(name)
	return strings.TrimSpace(string(content))
}

func main() {
	// The only argument is the energy left in this turn.
	energy, _ := strconv.Atoi(os.Args[1])

	// `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
	rows := strings.Split(read("map"), "\n")
	var me cell
	for y, row := range rows {
		if x := strings.IndexByte(row, '@'); x >= 0 {
			me = cell{x, y}
		}
	}

	// `stats` has a line for each living bot, such as "2,7HP".
	hp := map[byte]int{}
	for _, line := range strings.Fields(read("stats")) {
		hp[line[0]], _ = strconv.Atoi(line[2 : len(line)-2])
	}

	// `data` is this bot's only memory between calls. It is empty when a match starts.
	calls, _ := strconv.Atoi(read("data"))
	calls++
	os.WriteFile("data", []byte(strconv.Itoa(calls)), 0o666)

	command := chooseCommand(rows, me, energy)
	// Log to stderr: it is kept in the replay, and is never taken for a command.
	fmt.Fprintf(os.Stderr, "call %d: %d HP, %d EP, %s\n", calls, hp['@'], energy, command)
	fmt.Println(command)
}

func chooseCommand(rows []string, me cell, energy int) string {
	path := pathToEnemy(rows, me)
	if path == "" {
		return "PASS"
	}
	direction := path[0]
	if len(path) == 1 {
		if move := moves[direction]; rows[me.y+2*move.y][me.x+2*move.x] == '!' {
			return fmt.Sprintf("PUSH %c 1", direction)
		}
		return fmt.Sprintf("ATTACK %c", direction)
	}
	// One call can take many steps in a straight line. The path's last step is the enemy's own cell.
	steps := 1
	for steps < energy && steps < len(path)-1 && path[steps] == direction {
		steps++
	}
	return fmt.Sprintf("MOVE %c %d", direction, steps)
}

// Searches outwards over the floor for an enemy. Returns the directions that lead to it.
func pathToEnemy(rows []string, me cell) string {
	paths := map[cell]string{}
	for queue := []cell{me}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, direction := range []byte("NESW") {
			next := cell{from.x + moves[direction].x, from.y + moves[direction].y}
			tile, path := rows[next.y][next.x], paths[from]+string(direction)
			if '1' <= tile && tile <= '4' {
				return path
			}
			if tile == ' ' && paths[next] == "" {
				paths[next] = path
				queue = append(queue, next)
			}
		}
	}
	return ""
}
