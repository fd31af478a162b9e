#pragma once

#include "core.h"

// The course's console loop. Ringside runs the match, so this one does nothing.
class Game {
 public:
  Game() {}
  void initMap(char[5][5]) {}
  void run() {}
  void print() {}
};
