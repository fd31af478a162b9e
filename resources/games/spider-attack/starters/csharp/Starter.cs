// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.
using System;

class Player
{
    static void Main()
    {
        int[] corner = ReadNumbers();
        int baseX = corner[0], baseY = corner[1];
        int heroCount = ReadNumbers()[0];

        while (true)
        {
            int[] us = ReadNumbers(); // Health and mana.
            int[] enemy = ReadNumbers();
            int entityCount = ReadNumbers()[0];

            // With nothing to chase, the heroes wait a little way out from our corner.
            int targetX = baseX == 0 ? 3000 : baseX - 3000;
            int targetY = baseY == 0 ? 3000 : baseY - 3000;
            double nearest = double.MaxValue;
            for (int entity = 0; entity < entityCount; entity++)
            {
                // id type x y shieldLife isControlled health vx vy nearBase threatFor
                int[] fields = ReadNumbers();
                int type = fields[1], x = fields[2], y = fields[3], threatFor = fields[10];
                double distance = Math.Sqrt(Math.Pow(x - baseX, 2) + Math.Pow(y - baseY, 2));
                // Type 0 is a monster, and threatFor 1 means that it is heading for our base.
                if (type == 0 && threatFor == 1 && distance < nearest)
                    (targetX, targetY, nearest) = (x, y, distance);
            }

            // Whatever goes to stderr is shown in the replay.
            Console.Error.WriteLine($"health {us[0]}, mana {us[1]}");
            for (int hero = 0; hero < heroCount; hero++)
                Console.WriteLine($"MOVE {targetX} {targetY}");
        }
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine();
        if (line == null) Environment.Exit(0); // The match is over.
        return Array.ConvertAll(line.Split(' '), int.Parse);
    }
}
