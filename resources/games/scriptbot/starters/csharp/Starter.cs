// A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
// The program runs once for every action, and the first line that it prints is its command.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

var directions = new Dictionary<char, (int X, int Y)>
{
    ['N'] = (0, -1), ['E'] = (1, 0), ['S'] = (0, 1), ['W'] = (-1, 0),
};

// The only argument is the energy left in this turn.
int energy = int.Parse(args[0]);

// `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
string[] rows = File.ReadAllLines("map");
int myY = Array.FindIndex(rows, row => row.Contains('@'));
int myX = rows[myY].IndexOf('@');

// `stats` has a line for each living bot, such as "2,7HP".
var hp = File.ReadAllLines("stats").ToDictionary(line => line[0], line => int.Parse(line[2..^2]));

// `data` is this bot's only memory between calls. It is empty when a match starts.
int calls = int.TryParse(File.ReadAllText("data"), out int before) ? before + 1 : 1;
File.WriteAllText("data", calls.ToString());

string command = ChooseCommand();
// Log to stderr: it is kept in the replay, and is never taken for a command.
Console.Error.WriteLine($"call {calls}: {hp['@']} HP, {energy} EP, {command}");
Console.WriteLine(command);

string ChooseCommand()
{
    string path = PathToEnemy();
    if (path == "") return "PASS";
    char direction = path[0];
    if (path.Length == 1)
    {
        var (dx, dy) = directions[direction];
        bool isTrapBehind = rows[myY + 2 * dy][myX + 2 * dx] == '!';
        return isTrapBehind ? $"PUSH {direction} 1" : $"ATTACK {direction}";
    }
    // One call can take many steps in a straight line. The path's last step is the enemy's own cell.
    int steps = 1;
    while (steps < Math.Min(energy, path.Length - 1) && path[steps] == direction) steps++;
    return $"MOVE {direction} {steps}";
}

// Searches outwards over the floor for an enemy. Returns the directions that lead to it.
string PathToEnemy()
{
    var queue = new Queue<(int X, int Y, string Path)>();
    var seen = new HashSet<(int, int)>();
    queue.Enqueue((myX, myY, ""));
    while (queue.TryDequeue(out var from))
    {
        foreach (var (direction, step) in directions)
        {
            int x = from.X + step.X, y = from.Y + step.Y;
            if (char.IsDigit(rows[y][x])) return from.Path + direction;
            if (rows[y][x] == ' ' && seen.Add((x, y))) queue.Enqueue((x, y, from.Path + direction));
        }
    }
    return "";
}
