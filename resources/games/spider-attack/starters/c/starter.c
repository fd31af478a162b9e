// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static int read_number(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(0); // The match is over.
    return number;
}

int main(void) {
    int base_x = read_number(), base_y = read_number(), hero_count = read_number();

    for (;;) {
        int health = read_number(), mana = read_number();
        read_number(); // The opponent's health,
        read_number(); // and mana.

        // With nothing to chase, the heroes wait a little way out from our corner.
        int target_x = base_x == 0 ? 3000 : base_x - 3000;
        int target_y = base_y == 0 ? 3000 : base_y - 3000;
        int nearest = INT_MAX;
        for (int left = read_number(); left > 0; left--) {
            // id type x y shieldLife isControlled health vx vy nearBase threatFor
            int fields[11];
            for (int field = 0; field < 11; field++) fields[field] = read_number();
            int x = fields[2], y = fields[3];
            int distance_squared = (x - base_x) * (x - base_x) + (y - base_y) * (y - base_y);
            // Type 0 is a monster, and threatFor 1 means that it is heading for our base.
            if (fields[1] == 0 && fields[10] == 1 && distance_squared < nearest) {
                target_x = x;
                target_y = y;
                nearest = distance_squared;
            }
        }

        // Whatever goes to stderr is shown in the replay.
        fprintf(stderr, "health %d, mana %d\n", health, mana);
        for (int hero = 0; hero < hero_count; hero++) printf("MOVE %d %d\n", target_x, target_y);
        fflush(stdout);
    }
}
