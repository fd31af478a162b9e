#pragma once

#include "core.h"

class Wall : public GameItem {
 public:
  Wall(Zone* zone) : GameItem(zone) {}
  char getMapChar() override { return '#'; }
  string getClassName() override { return "Wall"; }
};
