// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.
#include <cmath>
#include <iostream>

int main() {
    int baseX, baseY, heroCount;
    std::cin >> baseX >> baseY >> heroCount;

    int health, mana, enemyHealth, enemyMana, entityCount;
    while (std::cin >> health >> mana >> enemyHealth >> enemyMana >> entityCount) {
        // With nothing to chase, the heroes wait a little way out from our corner.
        int targetX = baseX == 0 ? 3000 : baseX - 3000;
        int targetY = baseY == 0 ? 3000 : baseY - 3000;
        double nearest = INFINITY;
        for (int entity = 0; entity < entityCount; entity++) {
            int id, type, x, y, shieldLife, isControlled, life, vx, vy, nearBase, threatFor;
            std::cin >> id >> type >> x >> y >> shieldLife >> isControlled >> life >> vx >> vy >>
                nearBase >> threatFor;
            double distance = std::hypot(x - baseX, y - baseY);
            // Type 0 is a monster, and threatFor 1 means that it is heading for our base.
            if (type == 0 && threatFor == 1 && distance < nearest) {
                targetX = x;
                targetY = y;
                nearest = distance;
            }
        }

        // Whatever goes to stderr is shown in the replay.
        std::cerr << "health " << health << ", mana " << mana << std::endl;
        for (int hero = 0; hero < heroCount; hero++) {
            // std::endl flushes, without which the line would never be sent.
            std::cout << "MOVE " << targetX << " " << targetY << std::endl;
        }
    }
}
