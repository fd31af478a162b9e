// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.
#include <stdio.h>
#include <stdlib.h>

static const char *names[] = {"UP", "DOWN", "LEFT", "RIGHT"};
static const int steps[][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

static int width, height;
// Each cell is "." for floor, "#" for a wall, or the seat whose trail is there.
static char *grid;

static int read_number(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(0); // The match is over.
    return number;
}

static int is_free(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height && grid[y * width + x] == '.';
}

static int free_cells_ahead(int x, int y, const int *step) {
    int count = 0;
    while (is_free(x += step[0], y += step[1])) count++;
    return count;
}

int main(void) {
    width = read_number();
    height = read_number();
    int seats = read_number(), me = read_number();
    grid = malloc(width * height);
    for (int cell = 0; cell < width * height; cell++)
        if (scanf(" %c", &grid[cell]) != 1) return 0;

    for (;;) {
        int my_x = 0, my_y = 0;
        for (int seat = 0; seat < seats; seat++) {
            int x = read_number(), y = read_number();
            if (seat == me) my_x = x, my_y = y;
            if (x >= 0) grid[y * width + x] = '0' + seat;
            else // That cycle is out, and its trail is gone.
                for (int cell = 0; cell < width * height; cell++)
                    if (grid[cell] == '0' + seat) grid[cell] = '.';
        }

        int best = 0, most = -1;
        for (int direction = 0; direction < 4; direction++) {
            int room = free_cells_ahead(my_x, my_y, steps[direction]);
            if (room > most) best = direction, most = room;
        }
        // Whatever goes to stderr is shown in the replay.
        fprintf(stderr, "%d free cells ahead\n", most);
        puts(names[best]);
        fflush(stdout);
    }
}
