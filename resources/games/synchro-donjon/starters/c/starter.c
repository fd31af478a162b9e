// A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
// Print only actions to standard output. Use standard error for your own notes.
#include <stdio.h>
#include <stdlib.h>

enum { CELLS = 128, QUIT = 15, WALL = 101, EXIT = 117 }; // A hero's exit is EXIT plus its number.

// Yellow and blue leave by the right, red and green by the left.
static const int order[] = {0, 2, 1, 3};
// Up, down, left and right: the action's code, and what it adds to a cell.
static const int moves[][2] = {{10, -16}, {12, 16}, {13, -1}, {11, 1}};

// Keeps the first `count` numbers of the next line.
static void read_numbers(int *numbers, int count) {
    char line[4096], *rest = line;
    if (!fgets(line, sizeof line, stdin)) exit(0); // The match is over.
    for (int index = 0; index < count; index++) numbers[index] = strtol(rest, &rest, 10);
}

// The first action of a shortest route to a tile, by breadth-first search.
static int first_step(const int *tiles, int start, int goal) {
    int first_steps[CELLS] = {0}, queue[CELLS] = {start}, count = 1;
    first_steps[start] = QUIT;
    for (int index = 0; index < count; index++) {
        int cell = queue[index];
        if (tiles[cell] == goal) return first_steps[cell];
        for (int move = 0; move < 4; move++) {
            int next = cell + moves[move][1];
            if (tiles[next] == WALL || first_steps[next]) continue;
            first_steps[next] = cell == start ? moves[move][0] : first_steps[cell];
            queue[count++] = next;
        }
    }
    return QUIT;
}

int main(void) {
    // Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
    // The cell in column x and row y is tiles[16 * y + x]. A hero who has left is in cell -1.
    for (;;) {
        int status[3], tiles[CELLS], heroes[4];
        read_numbers(status, 3);
        read_numbers(tiles, CELLS);
        read_numbers(heroes, 4);
        read_numbers(NULL, 0);
        if (status[1] == 1) fprintf(stderr, "board %d\n", status[0]);

        const int *leader = order;
        while (heroes[*leader] == -1) leader++;
        // All four heroes carry out the one action.
        // To do better: attack (14) when a monster (107 to 111) is beside a hero.
        printf("%d\n", first_step(tiles, heroes[*leader], EXIT + *leader));
        fflush(stdout);
    }
}
