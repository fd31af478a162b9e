// A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
// Print only actions to standard output. Use standard error for your own notes.
using System;
using System.Collections.Generic;

class Starter
{
    const int Wall = 101;
    const int Exit = 117; // Plus the hero's number.
    const int Quit = 15;
    // Yellow and blue leave by the right, red and green by the left.
    static readonly int[] Order = { 0, 2, 1, 3 };
    // Up, down, left and right: the action's code, and what it adds to a cell.
    static readonly (int Action, int Step)[] Moves = { (10, -16), (12, 16), (13, -1), (11, 1) };

    static void Main()
    {
        // Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
        while (Console.ReadLine() is string line)
        {
            int[] status = Numbers(line);
            int[] tiles = Numbers(Console.ReadLine());
            int[] heroes = Numbers(Console.ReadLine());
            Console.ReadLine();
            if (status[1] == 1) Console.Error.WriteLine($"board {status[0]}");

            // All four heroes carry out the one action. A hero who has left is in cell -1.
            // To do better: attack (14) when a monster (107 to 111) is beside a hero.
            int leader = Array.Find(Order, hero => heroes[hero] != -1);
            Console.WriteLine(FirstStep(tiles, heroes[leader], Exit + leader));
        }
    }

    // The first action of a shortest route to a tile, by breadth-first search.
    // The cell in column x and row y is tiles[16 * y + x].
    static int FirstStep(int[] tiles, int start, int goal)
    {
        var firstSteps = new Dictionary<int, int> { [start] = Quit };
        var queue = new Queue<int>(firstSteps.Keys);
        while (queue.TryDequeue(out int cell))
        {
            if (tiles[cell] == goal) return firstSteps[cell];
            foreach (var (action, step) in Moves)
            {
                int first = cell == start ? action : firstSteps[cell];
                if (tiles[cell + step] != Wall && firstSteps.TryAdd(cell + step, first))
                    queue.Enqueue(cell + step);
            }
        }
        return Quit;
    }

    static int[] Numbers(string line) => Array.ConvertAll(line.Trim().Split(' '), int.Parse);
}
