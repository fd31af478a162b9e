// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.
import kotlin.math.hypot
import kotlin.system.exitProcess

data class Point(val x: Int, val y: Int) {
    fun distanceTo(other: Point) = hypot((x - other.x).toDouble(), (y - other.y).toDouble())
}

fun readNumbers(): List<Int> {
    val line = readLine() ?: exitProcess(0) // The match is over.
    return line.split(" ").map { it.toInt() }
}

fun main() {
    val (baseX, baseY) = readNumbers()
    val (heroCount) = readNumbers()
    val base = Point(baseX, baseY)
    // Where the heroes wait: a little way out from our corner.
    val post = if (baseX == 0) Point(3000, 3000) else Point(baseX - 3000, baseY - 3000)

    while (true) {
        val (health, mana) = readNumbers()
        readNumbers() // The enemy's health and mana.
        val (entityCount) = readNumbers()
        // id type x y shieldLife isControlled health vx vy nearBase threatFor
        val entities = List(entityCount) { readNumbers() }

        // Type 0 is a monster, and threatFor 1 means that it is heading for our base.
        val threats = entities.filter { it[1] == 0 && it[10] == 1 }.map { Point(it[2], it[3]) }
        val target = threats.minByOrNull { it.distanceTo(base) } ?: post

        // Whatever goes to stderr is shown in the replay.
        System.err.println("health $health, mana $mana")
        repeat(heroCount) { println("MOVE ${target.x} ${target.y}") }
    }
}
