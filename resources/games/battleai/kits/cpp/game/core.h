// The classes that every strategy sees. They refer to each other, so they share one header.
// In a Coor and in a [5][5] array, x (the first index) is the row and y the column.
#pragma once

#include <string>
#include <utility>
#include <vector>

using std::pair;
using std::string;
using std::vector;

class Map;
class Team;
class Zone;

class Coor {
 public:
  Coor(int x = -1, int y = -1) : x(x), y(y) {}
  int getX() const { return x; }
  int getY() const { return y; }
  void setX(int row) { x = row; }
  void setY(int column) { y = column; }

 private:
  int x, y;
};

class MoveStrategy {
 public:
  MoveStrategy(char team) : team(team) {}
  virtual ~MoveStrategy() {}
  // Returns a move such as "A3-B3". The map is a copy, and is deleted afterwards.
  virtual string move(Map* map) = 0;

 protected:
  char team;
};

class GameItem {
 public:
  GameItem(Zone* zone) : zone(zone) {}
  virtual ~GameItem() {}
  virtual char getMapChar() = 0;
  virtual string getClassName() = 0;
  void setZone(Zone* place) { zone = place; }

 protected:
  Zone* zone;
};

class EmptyZone : public GameItem {
 public:
  EmptyZone(Zone* zone) : GameItem(zone) {}
  char getMapChar() override { return '-'; }
  string getClassName() override { return "EmptyZone"; }
};

class TeamItem : public GameItem {
 public:
  TeamItem(Zone* zone, Team* team) : GameItem(zone), team(team) {}
  Team* getTeam() { return team; }
  // What this piece yields in a turn.
  virtual int produceMaterial() = 0;

 protected:
  // How many mines beside this piece are open to its team.
  virtual int canMine();
  Team* team;
};

// One square: a stack of items, with an EmptyZone at the bottom.
class Zone {
 public:
  Zone();
  Zone(GameItem* item);
  // That team's lowest piece, or else the top item.
  GameItem* getItem(char team = ' ');
  // Null if the named team has nothing here. The piece stays in its team's list.
  GameItem* takeItem(char team = ' ');
  vector<GameItem*> getItems() { return items; }
  void addItem(GameItem* item);
  // Up, down, left, right.
  vector<Zone*> getAdjacencies() { return adjacencies; }
  void addAdjacencies(Zone* zone) { adjacencies.push_back(zone); }
  bool isInAdjacencies(Zone* zone);
  // Destroys the pieces here, if there are two or more.
  void resolveZone();

 private:
  vector<GameItem*> items;
  vector<Zone*> adjacencies;
};

class Warehouse {
 public:
  Warehouse(Team* team, int material = 5) : team(team), material(material) {}
  int getMaterial() { return material; }
  void addMaterial(int amount) { material += amount; }
  // Both pay, check no movement rule, and give null when they can do nothing.
  TeamItem* createUnit(Zone* zone);
  TeamItem* createBase(Zone* zone);

 private:
  Team* team;
  int material;
};

class Team {
 public:
  Team(char symbol) : symbol(symbol), firstWarehouse(this), warehouse(&firstWarehouse) {}
  char getSymbol() { return symbol; }
  int getMaterial() { return warehouse->getMaterial(); }
  int countBase();
  int countUnit();
  int countProduceMaterial();
  void produceMaterial() { warehouse->addMaterial(countProduceMaterial()); }
  vector<TeamItem*> getItems() { return items; }
  void addItem(TeamItem* item) { items.push_back(item); }
  // Takes it off the list, without destroying it.
  void deleteItem(TeamItem* item);
  Warehouse* getWarehouse() { return warehouse; }
  void setWarehouse(Warehouse* replacement) { warehouse = replacement; }
  void setStrategy(MoveStrategy* chosen) { strategy = chosen; }
  string move(Map* map) { return strategy ? strategy->move(map) : ""; }
  void printMaterial();

 private:
  char symbol;
  Warehouse firstWarehouse;
  Warehouse* warehouse;
  MoveStrategy* strategy = nullptr;
  vector<TeamItem*> items;
};

// Owns its teams, its zones and whatever stands on them.
class Map {
 public:
  // Each team starts with 5 material.
  Map(char squares[5][5]) { initMap(squares); }
  // A copy is deep, and keeps the material.
  Map(const Map& other) { *this = other; }
  Map& operator=(const Map& other);
  ~Map() { clear(); }
  void getMap(char squares[5][5]);
  void initMap(char squares[5][5]);
  // A, then B.
  vector<Team*> getTeams() { return teams; }
  // Null off the board.
  Zone* getZone(Coor coor);
  bool isInBorder(int x, int y) { return x >= 0 && x < 5 && y >= 0 && y < 5; }
  bool isInBorder(Coor coor) { return isInBorder(coor.getX(), coor.getY()); }
  void resolveZone();
  void printMap();
  void printMaterial();

 private:
  void clear();
  void layEmptyBoard();
  GameItem* place(char symbol, Zone* zone);
  vector<Team*> teams;
  vector<Zone*> zones;
};
