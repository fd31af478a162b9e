// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
using System;
using System.Linq;

class Starter
{
    static void Main()
    {
        // The third number is the laps.
        int[] race = ReadNumbers();
        int seats = race[0], me = race[1];
        int[][] gates = ReadLines(race[3]), rocks = ReadLines(race[4]);

        while (true)
        {
            // x y vx vy energy passed
            int[][] comets = ReadLines(seats);
            int[] comet = comets[me], gate = gates[comet[5] % gates.Length];

            // Whatever goes to stderr is shown in the replay.
            Console.Error.WriteLine($"speed {comet[2]} {comet[3]}, energy {comet[4]}");
            // A push that is longer than 100 is shortened, so only its direction matters here.
            Console.WriteLine($"{gate[0] - comet[0]} {gate[1] - comet[1]}");
        }
    }

    static int[][] ReadLines(int count) => Enumerable.Range(0, count).Select(_ => ReadNumbers()).ToArray();

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine();
        if (line == null) Environment.Exit(0); // The match is over.
        return Array.ConvertAll(line.Split(' '), int.Parse);
    }
}
