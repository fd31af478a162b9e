#pragma once

#include "MoveStrategy.h"

// Nobody is at the keyboard during a match, so it always passes.
class ManualInput : public MoveStrategy {
 public:
  ManualInput(char team) : MoveStrategy(team) {}
  string move(Map*) override { return ""; }
};
