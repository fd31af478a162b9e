// A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
// The program runs once for every action, and the first line that it prints is its command.
import java.io.File

data class Cell(val x: Int, val y: Int) {
    operator fun plus(other: Cell) = Cell(x + other.x, y + other.y)
}

val directions = mapOf('N' to Cell(0, -1), 'E' to Cell(1, 0), 'S' to Cell(0, 1), 'W' to Cell(-1, 0))

// `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
val rows = File("map").readLines()
val me = rows.indexOfFirst { '@' in it }.let { y -> Cell(rows[y].indexOf('@'), y) }

fun tileAt(cell: Cell) = rows[cell.y][cell.x]

fun main(args: Array<String>) {
    // The only argument is the energy left in this turn.
    val energy = args[0].toInt()

    // `stats` has a line for each living bot, such as "2,7HP".
    val hp = File("stats").readLines().associate { it[0] to it.drop(2).dropLast(2).toInt() }

    // `data` is this bot's only memory between calls. It is empty when a match starts.
    val calls = (File("data").readText().toIntOrNull() ?: 0) + 1
    File("data").writeText("$calls")

    val command = chooseCommand(energy)
    // Log to stderr: it is kept in the replay, and is never taken for a command.
    System.err.println("call $calls: ${hp['@']} HP, $energy EP, $command")
    println(command)
}

fun chooseCommand(energy: Int): String {
    val path = pathToEnemy() ?: return "PASS"
    val direction = path[0]
    if (path.length == 1) {
        val step = directions.getValue(direction)
        return if (tileAt(me + step + step) == '!') "PUSH $direction 1" else "ATTACK $direction"
    }
    // One call can take many steps in a straight line. The path's last step is the enemy's own cell.
    val steps = path.dropLast(1).takeWhile { it == direction }.length
    return "MOVE $direction ${minOf(steps, energy)}"
}

/** Searches outwards over the floor for an enemy. Returns the directions that lead to it. */
fun pathToEnemy(): String? {
    val queue = ArrayDeque(listOf(me to ""))
    val seen = mutableSetOf<Cell>()
    while (queue.isNotEmpty()) {
        val (from, path) = queue.removeFirst()
        for ((direction, step) in directions) {
            val next = from + step
            if (tileAt(next).isDigit()) return path + direction
            if (tileAt(next) == ' ' && seen.add(next)) queue.add(next to path + direction)
        }
    }
    return null
}
