// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
#include <stdio.h>
#include <stdlib.h>

static int read_number(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(0); // The match is over.
    return number;
}

enum { X, Y, VX, VY, ENERGY, PASSED, FIELDS };

int main(void) {
    int seats = read_number(), me = read_number();
    read_number(); // The laps.
    int gate_count = read_number(), rock_count = read_number();
    // The gates, and then the rocks.
    int places[gate_count + rock_count][2];
    for (int place = 0; place < gate_count + rock_count; place++) {
        places[place][X] = read_number();
        places[place][Y] = read_number();
    }

    for (;;) {
        int comets[seats][FIELDS];
        for (int seat = 0; seat < seats; seat++)
            for (int field = 0; field < FIELDS; field++) comets[seat][field] = read_number();
        int *comet = comets[me], *gate = places[comet[PASSED] % gate_count];

        // Whatever goes to stderr is shown in the replay.
        fprintf(stderr, "speed %d %d, energy %d\n", comet[VX], comet[VY], comet[ENERGY]);
        // A push that is longer than 100 is shortened, so only its direction matters here.
        printf("%d %d\n", gate[X] - comet[X], gate[Y] - comet[Y]);
        fflush(stdout);
    }
}
