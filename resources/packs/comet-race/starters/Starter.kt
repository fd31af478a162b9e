// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
import kotlin.system.exitProcess

fun readNumbers(): List<Int> {
    val line = readLine() ?: exitProcess(0) // The match is over.
    return line.split(" ").map { it.toInt() }
}

fun main() {
    // The third number is the laps.
    val (seats, me, _, gateCount, rockCount) = readNumbers()
    val gates = List(gateCount) { readNumbers() }
    repeat(rockCount) { readNumbers() } // The x and y of each rock.

    while (true) {
        val comets = List(seats) { readNumbers() }
        val (x, y, vx, vy, energy) = comets[me]
        val passed = comets[me][5]
        val (gateX, gateY) = gates[passed % gateCount]

        // Whatever goes to stderr is shown in the replay.
        System.err.println("speed $vx $vy, energy $energy")
        // A push that is longer than 100 is shortened, so only its direction matters here.
        println("${gateX - x} ${gateY - y}")
    }
}
