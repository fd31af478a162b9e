// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.
using System;
using System.Linq;

class Starter
{
    static readonly (string Name, int X, int Y)[] Directions =
        { ("UP", 0, -1), ("DOWN", 0, 1), ("LEFT", -1, 0), ("RIGHT", 1, 0) };

    static void Main()
    {
        int[] arena = ReadNumbers();
        int width = arena[0], height = arena[1], seats = arena[2], me = arena[3];
        // Each cell is "." for floor, "#" for a wall, or the seat whose trail is there.
        char[] grid = Enumerable.Range(0, height).SelectMany(_ => Console.ReadLine()).ToArray();
        bool IsFree(int x, int y) => x >= 0 && x < width && y >= 0 && y < height && grid[y * width + x] == '.';

        while (true)
        {
            int[][] places = Enumerable.Range(0, seats).Select(_ => ReadNumbers()).ToArray();
            for (int seat = 0; seat < seats; seat++)
            {
                char trail = (char)('0' + seat);
                if (places[seat][0] >= 0) grid[places[seat][1] * width + places[seat][0]] = trail;
                // That cycle is out, and its trail is gone.
                else grid = Array.ConvertAll(grid, cell => cell == trail ? '.' : cell);
            }

            (string best, int most) = ("UP", 0);
            foreach (var direction in Directions)
            {
                int x = places[me][0], y = places[me][1], room = 0;
                while (IsFree(x += direction.X, y += direction.Y)) room++;
                if (room > most) (best, most) = (direction.Name, room);
            }
            // Whatever goes to stderr is shown in the replay.
            Console.Error.WriteLine($"{most} free cells ahead");
            Console.WriteLine(best);
        }
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine();
        if (line == null) Environment.Exit(0); // The match is over.
        return Array.ConvertAll(line.Split(' '), int.Parse);
    }
}
