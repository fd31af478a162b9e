// A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
// Print only actions to std::cout. Use std::cerr for your own notes.
#include <array>
#include <iostream>
#include <queue>

// The cell in column x and row y is tiles[16 * y + x].
using Tiles = std::array<int, 128>;
// The cell of each hero, or -1 for one who has left.
using Heroes = std::array<int, 4>;

struct Move {
    int action;
    int offset;  // What it adds to a cell.
};

const int WALL = 101;
const int EXIT = 117;  // Plus the hero's number.
const int QUIT = 15;
// Yellow and blue leave by the right, red and green by the left.
const int ORDER[] = {0, 2, 1, 3};
// Up, down, left and right.
const Move MOVES[] = {{10, -16}, {12, 16}, {13, -1}, {11, 1}};

// The first action of a shortest route to a tile, by breadth-first search.
int firstStep(const Tiles& tiles, int start, int goal) {
    std::array<int, 128> firstSteps{};
    std::queue<int> queue;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        int cell = queue.front();
        if (tiles[cell] == goal) return firstSteps[cell];
        for (Move move : MOVES) {
            int next = cell + move.offset;
            if (tiles[next] == WALL || next == start || firstSteps[next] != 0) continue;
            firstSteps[next] = cell == start ? move.action : firstSteps[cell];
            queue.push(next);
        }
    }
    return QUIT;
}

// Returns one action, which all four heroes carry out.
int choose(const Tiles& tiles, const Heroes& heroes) {
    // To do better: attack (14) when a monster (107 to 111) is beside a hero.
    for (int hero : ORDER) {
        if (heroes[hero] != -1) return firstStep(tiles, heroes[hero], EXIT + hero);
    }
    return QUIT;
}

int main() {
    int board, turn, damage;
    while (std::cin >> board >> turn >> damage) {
        Tiles tiles;
        Heroes heroes;
        int eventCount, x, y, type, hero;
        for (int& tile : tiles) std::cin >> tile;
        for (int& cell : heroes) std::cin >> cell;
        for (std::cin >> eventCount; eventCount > 0; eventCount--) std::cin >> x >> y >> type >> hero;

        if (turn == 1) std::cerr << "board " << board << "\n";
        std::cout << choose(tiles, heroes) << std::endl;  // endl flushes.
    }
}
