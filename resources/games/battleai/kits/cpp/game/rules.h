// The bodies of the classes in core.h. Only adapter.cpp includes this, so the kit compiles once.
#pragma once

#include <algorithm>
#include <cstdio>

#include "Base.h"
#include "Mine.h"
#include "Unit.h"
#include "Wall.h"

namespace ringside {

const int unitCost = 4;
const int baseCost = 10;

template <class Item>
void removeFrom(vector<Item*>& items, Item* item) {
  items.erase(std::remove(items.begin(), items.end(), item), items.end());
}

static vector<TeamItem*> piecesOn(Zone* zone) {
  vector<TeamItem*> pieces;
  for (GameItem* item : zone->getItems()) {
    if (TeamItem* piece = dynamic_cast<TeamItem*>(item)) pieces.push_back(piece);
  }
  return pieces;
}

static TeamItem* lowestPiece(Zone* zone, char team) {
  for (TeamItem* piece : piecesOn(zone)) {
    if (piece->getTeam()->getSymbol() == team) return piece;
  }
  return nullptr;
}

static bool isOpenMine(Zone* zone, Team* team) {
  if (zone->getItem()->getMapChar() != 'M') return false;
  for (Zone* beside : zone->getAdjacencies()) {
    for (TeamItem* piece : piecesOn(beside)) {
      if (piece->getTeam()->getSymbol() != team->getSymbol()) return false;
    }
  }
  return true;
}

static int countNamed(const vector<TeamItem*>& pieces, const char* name) {
  int count = 0;
  for (TeamItem* piece : pieces) count += piece->getClassName() == name;
  return count;
}

static TeamItem* enlist(TeamItem* piece, Zone* zone) {
  zone->addItem(piece);
  piece->getTeam()->addItem(piece);
  return piece;
}

static void destroy(TeamItem* piece) {
  piece->getTeam()->deleteItem(piece);
  delete piece;
}

}  // namespace ringside

int TeamItem::canMine() {
  int mines = 0;
  for (Zone* beside : zone->getAdjacencies()) mines += ringside::isOpenMine(beside, team);
  return mines;
}

Zone::Zone() { addItem(new EmptyZone(this)); }

Zone::Zone(GameItem* item) : Zone() { addItem(item); }

GameItem* Zone::getItem(char team) {
  GameItem* piece = team == ' ' ? nullptr : ringside::lowestPiece(this, team);
  return piece ? piece : items.back();
}

GameItem* Zone::takeItem(char team) {
  GameItem* item = team == ' ' ? items.back() : ringside::lowestPiece(this, team);
  ringside::removeFrom(items, item);
  if (items.empty()) addItem(new EmptyZone(this));
  return item;
}

void Zone::addItem(GameItem* item) {
  if (!item) return;
  items.push_back(item);
  item->setZone(this);
}

bool Zone::isInAdjacencies(Zone* zone) {
  return std::find(adjacencies.begin(), adjacencies.end(), zone) != adjacencies.end();
}

void Zone::resolveZone() {
  vector<TeamItem*> pieces = ringside::piecesOn(this);
  if (pieces.size() < 2) return;
  for (TeamItem* piece : pieces) {
    ringside::removeFrom<GameItem>(items, piece);
    ringside::destroy(piece);
  }
}

TeamItem* Warehouse::createUnit(Zone* zone) {
  if (!zone || material < ringside::unitCost) return nullptr;
  material -= ringside::unitCost;
  return ringside::enlist(new Unit(zone, team), zone);
}

TeamItem* Warehouse::createBase(Zone* zone) {
  if (!zone || material < ringside::baseCost) return nullptr;
  GameItem* builder = zone->takeItem(team->getSymbol());
  if (!builder) return nullptr;
  ringside::destroy(static_cast<TeamItem*>(builder));
  material -= ringside::baseCost;
  return ringside::enlist(new Base(zone, team), zone);
}

int Team::countBase() { return ringside::countNamed(items, "Base"); }

int Team::countUnit() { return ringside::countNamed(items, "Unit"); }

int Team::countProduceMaterial() {
  int income = 0;
  for (TeamItem* piece : items) income += piece->produceMaterial();
  return income;
}

void Team::deleteItem(TeamItem* item) { ringside::removeFrom(items, item); }

void Team::printMaterial() { std::printf("Team %c: %d material\n", symbol, getMaterial()); }

void Map::initMap(char squares[5][5]) {
  layEmptyBoard();
  for (int square = 0; square < 25; square++) {
    GameItem* item = place(squares[square / 5][square % 5], zones[square]);
    if (TeamItem* piece = dynamic_cast<TeamItem*>(item)) piece->getTeam()->addItem(piece);
  }
}

Map& Map::operator=(const Map& other) {
  if (this == &other) return *this;
  layEmptyBoard();
  vector<pair<GameItem*, GameItem*>> copies;
  for (int square = 0; square < 25; square++) {
    for (GameItem* item : other.zones[square]->getItems()) {
      if (GameItem* copy = place(item->getMapChar(), zones[square])) copies.push_back({item, copy});
    }
  }
  for (int side = 0; side < 2; side++) {
    Team* team = teams[side];
    team->getWarehouse()->addMaterial(other.teams[side]->getMaterial() - team->getMaterial());
    for (TeamItem* piece : other.teams[side]->getItems()) {
      for (auto& copy : copies) {
        if (copy.first == piece) team->addItem(static_cast<TeamItem*>(copy.second));
      }
    }
  }
  return *this;
}

void Map::getMap(char squares[5][5]) {
  for (int square = 0; square < 25; square++) {
    squares[square / 5][square % 5] = zones[square]->getItem()->getMapChar();
  }
}

Zone* Map::getZone(Coor coor) {
  return isInBorder(coor) ? zones[5 * coor.getX() + coor.getY()] : nullptr;
}

void Map::resolveZone() {
  for (Zone* zone : zones) zone->resolveZone();
}

void Map::printMap() {
  char squares[5][5];
  getMap(squares);
  std::printf("  ABCDE\n");
  for (int row = 0; row < 5; row++) std::printf("%d %.5s\n", row + 1, squares[row]);
}

void Map::printMaterial() {
  for (Team* team : teams) team->printMaterial();
}

void Map::clear() {
  // A strategy may have put one item on two zones.
  vector<GameItem*> items;
  for (Zone* zone : zones) {
    for (GameItem* item : zone->getItems()) {
      if (std::find(items.begin(), items.end(), item) == items.end()) items.push_back(item);
    }
    delete zone;
  }
  for (GameItem* item : items) delete item;
  for (Team* team : teams) delete team;
  zones.clear();
  teams.clear();
}

void Map::layEmptyBoard() {
  clear();
  teams = {new Team('A'), new Team('B')};
  for (int square = 0; square < 25; square++) zones.push_back(new Zone());
  for (int square = 0; square < 25; square++) {
    int x = square / 5, y = square % 5;
    for (Coor beside : {Coor(x - 1, y), Coor(x + 1, y), Coor(x, y - 1), Coor(x, y + 1)}) {
      if (isInBorder(beside)) zones[square]->addAdjacencies(getZone(beside));
    }
  }
}

// Puts what the character stands for on the zone, but not yet in its team's list.
GameItem* Map::place(char symbol, Zone* zone) {
  GameItem* item = nullptr;
  if (symbol == '#') item = new Wall(zone);
  if (symbol == 'M') item = new Mine(zone);
  if (symbol == 'A' || symbol == 'B') item = new Base(zone, teams[symbol - 'A']);
  if (symbol == 'a' || symbol == 'b') item = new Unit(zone, teams[symbol - 'a']);
  zone->addItem(item);
  return item;
}
