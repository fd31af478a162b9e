// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.
import kotlin.system.exitProcess

fun readNumbers(): List<Int> {
    val line = readLine() ?: exitProcess(0) // The match is over.
    return line.split(" ").map { it.toInt() }
}

val directions = mapOf("UP" to Pair(0, -1), "DOWN" to Pair(0, 1), "LEFT" to Pair(-1, 0), "RIGHT" to Pair(1, 0))

fun freeCellsAhead(grid: List<CharArray>, place: List<Int>, step: Pair<Int, Int>): Int {
    val (x, y) = place
    val (dx, dy) = step
    var count = 0
    while (grid.getOrNull(y + dy * (count + 1))?.getOrNull(x + dx * (count + 1)) == '.') count++
    return count
}

fun main() {
    // The first number is the width.
    val (_, height, seats, me) = readNumbers()
    // Each cell is "." for floor, "#" for a wall, or the seat whose trail is there.
    val grid = List(height) { readLine()!!.toCharArray() }

    while (true) {
        val places = List(seats) { readNumbers() }
        for ((seat, place) in places.withIndex()) {
            val (x, y) = place
            if (x >= 0) grid[y][x] = '0' + seat
            // That cycle is out, and its trail is gone.
            else for (row in grid) for (column in row.indices) if (row[column] == '0' + seat) row[column] = '.'
        }

        val room = directions.mapValues { freeCellsAhead(grid, places[me], it.value) }
        val (best, most) = room.maxByOrNull { it.value }!!
        // Whatever goes to stderr is shown in the replay.
        System.err.println("$most free cells ahead")
        println(best)
    }
}
