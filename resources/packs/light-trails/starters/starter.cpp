// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int width, height, seats, me;
    std::cin >> width >> height >> seats >> me;
    // Each cell is '.' for floor, '#' for a wall, or the digit of the seat whose trail is there.
    std::vector<std::string> grid(height);
    for (auto& row : grid) std::cin >> row;
    auto isFree = [&](int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && grid[y][x] == '.';
    };
    const char* names[] = {"UP", "DOWN", "LEFT", "RIGHT"};
    const int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};

    while (true) {
        int myX = 0, myY = 0;
        for (int seat = 0; seat < seats; seat++) {
            int x, y;
            if (!(std::cin >> x >> y)) return 0;  // The match is over.
            if (seat == me) myX = x, myY = y;
            char trail = '0' + seat;
            if (x >= 0) {
                grid[y][x] = trail;
            } else {  // That cycle is out, and its trail is gone.
                for (auto& row : grid) std::replace(row.begin(), row.end(), trail, '.');
            }
        }

        int best = 0, mostRoom = 0;
        for (int way = 0; way < 4; way++) {
            int room = 0;
            while (isFree(myX + dx[way] * (room + 1), myY + dy[way] * (room + 1))) room++;
            if (room > mostRoom) best = way, mostRoom = room;
        }
        // Whatever goes to stderr is shown in the replay.
        std::cerr << mostRoom << " free cells ahead" << std::endl;
        // std::endl flushes, without which the line would never be sent.
        std::cout << names[best] << std::endl;
    }
}
