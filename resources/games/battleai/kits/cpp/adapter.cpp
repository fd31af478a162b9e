// Plays a MoveStrategy over the line protocol. Its names stay in a namespace, out of a bot's way.
#include <unistd.h>

#include <cstdio>
#include <iostream>

#include "game/rules.h"

namespace ringside {

// Ringside writes this for each submission.
MoveStrategy* createStrategy(char team);

static FILE* prompts;
static FILE* replies;

// Keeps the protocol's streams to ourselves: whatever the strategy prints goes to its log, and
// whatever it reads is empty. This is the main file, so it comes before the strategy's static
// constructors on every system: see line-buffering.h.
RINGSIDE_RUNS_FIRST static void claimStreams() {
  prompts = fdopen(dup(STDIN_FILENO), "r");
  replies = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
#ifdef _WIN32
  const char* nothing = "NUL";
#else
  const char* nothing = "/dev/null";
#endif
  if (!std::freopen(nothing, "r", stdin)) std::perror(nothing);
}

struct Turn {
  char team;
  int material[2];
  char squares[5][5];
};

static bool readTurn(Turn& turn) {
  int* material = turn.material;
  if (std::fscanf(prompts, " %c %*d %d %d", &turn.team, material, material + 1) != 3) return false;
  for (char* row : turn.squares) {
    if (std::fscanf(prompts, " %5c", row) != 1) return false;
  }
  return true;
}

// Only five bytes count, and real strategies return garbage after them.
static void reply(string move) {
  move = move.substr(0, 5);
  for (char& byte : move) {
    if (byte < ' ' || byte > '~') byte = '?';
  }
  std::cout.flush();
  std::fprintf(replies, "%s\n", move.c_str());
  std::fflush(replies);
}

static void play() {
  MoveStrategy* strategy = nullptr;
  for (Turn turn; readTurn(turn);) {
    if (!strategy) strategy = createStrategy(turn.team);
    Map map(turn.squares);
    for (int side = 0; side < 2; side++) {
      Warehouse* warehouse = map.getTeams()[side]->getWarehouse();
      warehouse->addMaterial(turn.material[side] - warehouse->getMaterial());
    }
    reply(strategy->move(&map));
  }
  delete strategy;
}

}  // namespace ringside

int main() { ringside::play(); }
