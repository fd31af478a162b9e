// A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
// Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
//
// Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
// Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
using System;

class Starter
{
    static void Main()
    {
        while (Console.ReadLine() is string line)
        {
            char team = line[0];
            int material = int.Parse(Console.ReadLine().Split(' ')[team - 'A']);
            // The square in a column and a row is board[5 * row + column].
            string board = "";
            for (int row = 0; row < 5; row++) board += Console.ReadLine();

            string move = Choose(team, material, board);
            Console.Error.WriteLine($"turn {line[2..]}: {move}"); // Standard error is your log.
            Console.WriteLine(move);
        }
    }

    static string Choose(char team, int material, string board)
    {
        char enemy = team == 'A' ? 'B' : 'A';
        int goal = board.IndexOf(enemy);
        // With nothing better to do, try a move that the rules refuse. It costs nothing.
        var best = (Source: goal, Target: goal, Merit: -100);
        for (int source = 0; source < 25; source++)
        {
            bool isUnit = board[source] == char.ToLower(team);
            bool canSend = board[source] == team && material >= 4;
            if (!isUnit && !canSend) continue;
            for (int target = 0; target < 25; target++)
            {
                int merit = Distance(source, target) switch
                {
                    1 when board[target] == enemy => 100,
                    // A unit that targets its own square becomes a base.
                    0 when isUnit && material >= 10 => 50,
                    1 when board[target] == '-' => -Distance(target, goal),
                    _ => -100,
                };
                if (merit > best.Merit) best = (source, target, merit);
            }
        }
        return $"{Name(best.Source)}-{Name(best.Target)}";
    }

    static string Name(int square) => $"{"ABCDE"[square % 5]}{square / 5 + 1}";

    static int Distance(int first, int second) =>
        Math.Abs(first % 5 - second % 5) + Math.Abs(first / 5 - second / 5);
}
