// A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
// The program runs once for every action, and the first line that it prints is its command.
#include <fstream>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>

using Cell = std::pair<int, int>; // x and y
using Rows = std::vector<std::string>;

const std::map<char, Cell> moves = {{'N', {0, -1}}, {'E', {1, 0}}, {'S', {0, 1}}, {'W', {-1, 0}}};

Rows readLines(const char* name) {
    std::ifstream file(name);
    Rows lines;
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    return lines;
}

Cell beside(Cell cell, char direction) {
    return {cell.first + moves.at(direction).first, cell.second + moves.at(direction).second};
}

// Searches outwards over the floor for an enemy. Returns the directions that lead to it.
std::string pathToEnemy(const Rows& rows, Cell me) {
    std::map<Cell, std::string> paths;
    for (std::queue<Cell> queue({me}); !queue.empty(); queue.pop()) {
        for (char direction : {'N', 'E', 'S', 'W'}) {
            Cell next = beside(queue.front(), direction);
            char tile = rows[next.second][next.first];
            std::string path = paths[queue.front()] + direction;
            if (tile >= '1' && tile <= '4') return path;
            if (tile == ' ' && paths.emplace(next, path).second) queue.push(next);
        }
    }
    return "";
}

std::string chooseCommand(const Rows& rows, Cell me, size_t energy) {
    std::string path = pathToEnemy(rows, me);
    if (path.empty()) return "PASS";
    std::string direction = path.substr(0, 1);
    if (path.size() == 1) {
        Cell behind = beside(beside(me, path[0]), path[0]);
        bool isTrapBehind = rows[behind.second][behind.first] == '!';
        return isTrapBehind ? "PUSH " + direction + " 1" : "ATTACK " + direction;
    }
    // One call can take many steps in a straight line. The path's last step is the enemy's own cell.
    size_t steps = 1;
    while (steps < energy && steps < path.size() - 1 && path[steps] == path[0]) steps++;
    return "MOVE " + direction + " " + std::to_string(steps);
}

int main(int, char* arguments[]) {
    // The only argument is the energy left in this turn.
    int energy = std::stoi(arguments[1]);

    // `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
    Rows rows = readLines("map");
    Cell me;
    for (size_t y = 0; y < rows.size(); y++)
        if (rows[y].find('@') != std::string::npos) me = Cell(rows[y].find('@'), y);

    // `stats` has a line for each living bot, such as "2,7HP".
    std::map<char, int> hp;
    for (const std::string& line : readLines("stats")) hp[line[0]] = std::stoi(line.substr(2));

    // `data` is this bot's only memory between calls. It is empty when a match starts.
    int calls = 0;
    std::ifstream("data") >> calls;
    std::ofstream("data") << ++calls;

    std::string command = chooseCommand(rows, me, energy);
    // Log to stderr: it is kept in the replay, and is never taken for a command.
    std::cerr << "call " << calls << ": " << hp['@'] << " HP, " << energy << " EP, " << command << "\n";
    std::cout << command << std::endl;
}
