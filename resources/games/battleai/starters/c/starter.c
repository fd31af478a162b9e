// A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
// Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
//
// Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
// Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Squares are numbered 0 to 24, in reading order.
int stepsBetween(int from, int to) { return abs(from / 5 - to / 5) + abs(from % 5 - to % 5); }

void choose(char team, int material, const char* board, char move[6]) {
  char enemy = team == 'A' ? 'B' : 'A';
  int goal = strchr(board, enemy) - board;
  // With nothing better to do, try a move that the rules refuse. It costs nothing.
  int bestFrom = goal, bestTo = goal, bestMerit = -100;
  for (int from = 0; from < 25; from++) {
    bool isUnit = board[from] == (team == 'A' ? 'a' : 'b');
    bool canSend = board[from] == team && material >= 4;
    if (!isUnit && !canSend) continue;
    for (int to = 0; to < 25; to++) {
      int step = stepsBetween(from, to), merit = -100;
      if (step == 1 && board[to] == enemy) merit = 100;
      if (step == 1 && board[to] == '-') merit = -stepsBetween(to, goal);
      // A unit that targets its own square becomes a base.
      if (step == 0 && isUnit && material >= 10) merit = 50;
      if (merit > bestMerit) {
        bestFrom = from;
        bestTo = to;
        bestMerit = merit;
      }
    }
  }
  sprintf(move, "%c%c-%c%c", "ABCDE"[bestFrom % 5], '1' + bestFrom / 5, "ABCDE"[bestTo % 5],
          '1' + bestTo / 5);
}

int main(void) {
  char team, board[26], move[6];
  int turn, material[2];
  while (scanf(" %c %d %d %d", &team, &turn, &material[0], &material[1]) == 4) {
    for (int row = 0; row < 5; row++) {
      if (scanf("%5s", board + 5 * row) != 1) return 0;
    }
    choose(team, material[team - 'A'], board, move);
    fprintf(stderr, "turn %d: %s\n", turn, move);  // Standard error is your log.
    puts(move);
    fflush(stdout);
  }
}
