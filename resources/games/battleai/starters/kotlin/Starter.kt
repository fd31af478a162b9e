// A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
// Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
//
// Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
// Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
import kotlin.math.abs

fun name(square: Int) = "ABCDE"[square % 5].toString() + (square / 5 + 1)

fun distance(first: Int, second: Int) = abs(first % 5 - second % 5) + abs(first / 5 - second / 5)

// The square in a column and a row is board[5 * row + column].
fun choose(team: Char, material: Int, board: String): String {
    val enemy = if (team == 'A') 'B' else 'A'
    val goal = board.indexOf(enemy)
    // With nothing better to do, try a move that the rules refuse. It costs nothing.
    var best = goal to goal
    var bestMerit = -100
    for (source in board.indices) {
        val isUnit = board[source] == team.lowercaseChar()
        val canSend = board[source] == team && material >= 4
        if (!isUnit && !canSend) continue
        for (target in board.indices) {
            val step = distance(source, target)
            val merit = when {
                step == 1 && board[target] == enemy -> 100
                // A unit that targets its own square becomes a base.
                step == 0 && isUnit && material >= 10 -> 50
                step == 1 && board[target] == '-' -> -distance(target, goal)
                else -> -100
            }
            if (merit > bestMerit) {
                best = source to target
                bestMerit = merit
            }
        }
    }
    return "${name(best.first)}-${name(best.second)}"
}

fun main() {
    while (true) {
        val (team, turn) = readLine()?.split(" ") ?: return
        val material = readln().split(" ")["AB".indexOf(team)].toInt()
        val move = choose(team[0], material, List(5) { readln() }.joinToString(""))
        System.err.println("turn $turn: $move") // Standard error is your log.
        println(move)
    }
}
