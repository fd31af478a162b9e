#pragma once

#include "core.h"

class Base : public TeamItem {
 public:
  Base(Zone* zone, Team* team) : TeamItem(zone, team) {}
  char getMapChar() override { return team->getSymbol(); }
  string getClassName() override { return "Base"; }
  int produceMaterial() override { return 2 + 2 * canMine(); }
};
