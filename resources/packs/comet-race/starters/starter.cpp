// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
#include <iostream>
#include <vector>

struct Place { int x, y; };
struct Comet { int x, y, vx, vy, energy, passed; };

int main() {
    int seats, me, laps, gateCount, rockCount;
    std::cin >> seats >> me >> laps >> gateCount >> rockCount;
    std::vector<Place> gates(gateCount), rocks(rockCount);
    for (auto& gate : gates) std::cin >> gate.x >> gate.y;
    for (auto& rock : rocks) std::cin >> rock.x >> rock.y;

    std::vector<Comet> comets(seats);
    while (true) {
        for (auto& comet : comets) {
            std::cin >> comet.x >> comet.y >> comet.vx >> comet.vy >> comet.energy >> comet.passed;
        }
        if (!std::cin) return 0;  // The match is over.
        Comet own = comets[me];
        Place gate = gates[own.passed % gateCount];

        // Whatever goes to stderr is shown in the replay.
        std::cerr << "energy " << own.energy << std::endl;
        // A push that is longer than 100 is shortened, so only its direction matters here.
        // std::endl flushes, without which the line would never be sent.
        std::cout << gate.x - own.x << " " << gate.y - own.y << std::endl;
    }
}
