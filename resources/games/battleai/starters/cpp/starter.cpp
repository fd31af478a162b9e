// A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
// Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
//
// Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
// Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
#include <cstdlib>
#include <iostream>
#include <string>

// Squares are numbered 0 to 24, in reading order.
std::string name(int square) { return {"ABCDE"[square % 5], "12345"[square / 5]}; }

int stepsBetween(int from, int to) {
  return std::abs(from / 5 - to / 5) + std::abs(from % 5 - to % 5);
}

std::string choose(char team, int material, const std::string& board) {
  char enemy = team == 'A' ? 'B' : 'A';
  int goal = board.find(enemy);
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
  return name(bestFrom) + "-" + name(bestTo);
}

int main() {
  char team;
  int turn, material[2];
  while (std::cin >> team >> turn >> material[0] >> material[1]) {
    std::string board(25, '-');
    for (char& square : board) std::cin >> square;
    std::string move = choose(team, material[team - 'A'], board);
    std::cerr << "turn " << turn << ": " << move << '\n';  // Standard error is your log.
    std::cout << move << std::endl;
  }
}
