// A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
// Print only actions to standard output. Use standard error for your own notes.
const val WALL = 101
const val EXIT = 117 // Plus the hero's number.
const val QUIT = 15

// Yellow and blue leave by the right, red and green by the left.
val order = listOf(0, 2, 1, 3)

// Up, down, left and right: the action's code, and what it adds to a cell.
val moves = listOf(10 to -16, 12 to 16, 13 to -1, 11 to 1)

fun numbers(line: String) = line.trim().split(" ").map { it.toInt() }

fun main() {
    // Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
    while (true) {
        val (board, turn) = numbers(readLine() ?: return)
        val tiles = numbers(readln())
        val heroes = numbers(readln())
        readln()
        if (turn == 1) System.err.println("board $board")

        // All four heroes carry out the one action. A hero who has left is in cell -1.
        // To do better: attack (14) when a monster (107 to 111) is beside a hero.
        val leader = order.first { heroes[it] != -1 }
        println(firstStep(tiles, heroes[leader], EXIT + leader))
    }
}

// The first action of a shortest route to a tile, by breadth-first search.
// The cell in column x and row y is tiles[16 * y + x].
fun firstStep(tiles: List<Int>, start: Int, goal: Int): Int {
    val firstSteps = mutableMapOf(start to QUIT)
    val queue = ArrayDeque(listOf(start))
    while (queue.isNotEmpty()) {
        val cell = queue.removeFirst()
        if (tiles[cell] == goal) return firstSteps.getValue(cell)
        for ((action, step) in moves) {
            val next = cell + step
            if (tiles[next] == WALL || next in firstSteps) continue
            firstSteps[next] = if (cell == start) action else firstSteps.getValue(cell)
            queue.add(next)
        }
    }
    return QUIT
}
