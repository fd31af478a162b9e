// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.
import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int baseX = in.nextInt();
        int baseY = in.nextInt();
        int heroCount = in.nextInt();

        while (in.hasNextInt()) {
            int health = in.nextInt();
            int mana = in.nextInt();
            int enemyHealth = in.nextInt();
            int enemyMana = in.nextInt();
            int entityCount = in.nextInt();

            // With nothing to chase, the heroes wait a little way out from our corner.
            int targetX = baseX == 0 ? 3000 : baseX - 3000;
            int targetY = baseY == 0 ? 3000 : baseY - 3000;
            double nearest = Double.MAX_VALUE;
            for (int entity = 0; entity < entityCount; entity++) {
                // id type x y shieldLife isControlled health vx vy nearBase threatFor
                int[] fields = new int[11];
                for (int field = 0; field < fields.length; field++) fields[field] = in.nextInt();
                int type = fields[1], x = fields[2], y = fields[3], threatFor = fields[10];
                double distance = Math.hypot(x - baseX, y - baseY);
                // Type 0 is a monster, and threatFor 1 means that it is heading for our base.
                if (type == 0 && threatFor == 1 && distance < nearest) {
                    targetX = x;
                    targetY = y;
                    nearest = distance;
                }
            }

            // Whatever goes to stderr is shown in the replay.
            System.err.println("health " + health + ", mana " + mana);
            for (int hero = 0; hero < heroCount; hero++) {
                System.out.println("MOVE " + targetX + " " + targetY);
            }
        }
    }
}
