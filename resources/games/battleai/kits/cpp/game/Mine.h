#pragma once

#include "core.h"

class Mine : public GameItem {
 public:
  Mine(Zone* zone) : GameItem(zone) {}
  char getMapChar() override { return 'M'; }
  string getClassName() override { return "Mine"; }
};
