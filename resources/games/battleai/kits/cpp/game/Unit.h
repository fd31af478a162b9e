#pragma once

#include "core.h"

class Unit : public TeamItem {
 public:
  Unit(Zone* zone, Team* team) : TeamItem(zone, team) {}
  char getMapChar() override { return static_cast<char>(team->getSymbol() - 'A' + 'a'); }
  string getClassName() override { return "Unit"; }
  int produceMaterial() override { return canMine(); }
};
