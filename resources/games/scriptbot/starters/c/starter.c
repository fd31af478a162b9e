// A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
// The program runs once for every action, and the first line that it prints is its command.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_TEXT 65536

static const char directions[] = "NESW";
// The board as one text. The cell in column x and row y is board[y * width + x].
static char board[MAX_TEXT], stats[MAX_TEXT], data[MAX_TEXT];
static int offsets[4];

static void read_file(const char *name, char *text) {
    FILE *file = fopen(name, "rb");
    text[fread(text, 1, MAX_TEXT - 1, file)] = '\0';
    fclose(file);
}

// Searches outwards over the floor for an enemy. Fills `path` with the directions that lead to it,
// the last step first, and returns their number.
static int path_to_enemy(int me, int *path) {
    static int queue[MAX_TEXT], entered_by[MAX_TEXT], is_seen[MAX_TEXT];
    int count = 0;
    queue[count++] = me;
    for (int index = 0; index < count; index++) {
        for (int direction = 0; direction < 4; direction++) {
            int next = queue[index] + offsets[direction];
            if (is_seen[next]) continue;
            is_seen[next] = 1;
            entered_by[next] = direction;
            if (board[next] == ' ') queue[count++] = next;
            if (board[next] < '1' || board[next] > '4') continue;
            int length = 0;
            for (; next != me; next -= offsets[entered_by[next]]) path[length++] = entered_by[next];
            return length;
        }
    }
    return 0;
}

static void choose_command(int me, int energy, char *command) {
    static int path[MAX_TEXT];
    int length = path_to_enemy(me, path);
    if (length == 0) {
        strcpy(command, "PASS");
        return;
    }
    int direction = path[length - 1];
    // One call can take many steps in a straight line. The path's last step is the enemy's own cell.
    int steps = 1;
    while (steps < energy && steps < length - 1 && path[length - 1 - steps] == direction) steps++;
    if (length > 1) sprintf(command, "MOVE %c %d", directions[direction], steps);
    else if (board[me + 2 * offsets[direction]] == '!') sprintf(command, "PUSH %c 1", directions[direction]);
    else sprintf(command, "ATTACK %c", directions[direction]);
}

int main(int count, char **arguments) {
    // The only argument is the energy left in this turn.
    int energy = atoi(arguments[count - 1]);

    // `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
    read_file("map", board);
    int width = strchr(board, '\n') - board + 1;
    memcpy(offsets, (int[]){-width, 1, width, -1}, sizeof offsets);

    // `stats` has a line for each living bot, such as "2,7HP".
    read_file("stats", stats);
    int hp = atoi(strchr(stats, '@') + 2);

    // `data` is this bot's only memory between calls. It is empty when a match starts.
    read_file("data", data);
    int calls = atoi(data) + 1;
    FILE *memory = fopen("data", "w");
    fprintf(memory, "%d", calls);
    fclose(memory);

    char command[32];
    choose_command(strchr(board, '@') - board, energy, command);
    // Log to stderr: it is kept in the replay, and is never taken for a command.
    fprintf(stderr, "call %d: %d HP, %d EP, %s\n", calls, hp, energy, command);
    puts(command);
    return 0;
}
