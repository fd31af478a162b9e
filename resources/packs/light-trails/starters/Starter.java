// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.
import java.util.Scanner;

class Player {
    static final String[] NAMES = {"UP", "DOWN", "LEFT", "RIGHT"};
    static final int[] DX = {0, 0, -1, 1}, DY = {-1, 1, 0, 0};
    // Each cell is '.' for floor, '#' for a wall, or the digit of the seat whose trail is there.
    static char[][] grid;

    static boolean isFree(int x, int y) {
        return y >= 0 && y < grid.length && x >= 0 && x < grid[y].length && grid[y][x] == '.';
    }

    static void clear(char trail) {
        for (char[] row : grid) {
            for (int x = 0; x < row.length; x++) if (row[x] == trail) row[x] = '.';
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt(), height = in.nextInt(), seats = in.nextInt(), me = in.nextInt();
        grid = new char[height][];
        for (int y = 0; y < height; y++) grid[y] = in.next().toCharArray();

        while (in.hasNextInt()) {
            int myX = 0, myY = 0;
            for (int seat = 0; seat < seats; seat++) {
                int x = in.nextInt(), y = in.nextInt();
                if (seat == me) {
                    myX = x;
                    myY = y;
                }
                char trail = (char) ('0' + seat);
                if (x >= 0) grid[y][x] = trail;
                else clear(trail); // That cycle is out, and its trail is gone.
            }

            int best = 0, mostRoom = 0;
            for (int way = 0; way < 4; way++) {
                int room = 0;
                while (isFree(myX + DX[way] * (room + 1), myY + DY[way] * (room + 1))) room++;
                if (room > mostRoom) {
                    best = way;
                    mostRoom = room;
                }
            }
            // Whatever goes to stderr is shown in the replay.
            System.err.println(mostRoom);
            System.out.println(NAMES[best]);
        }
    }
}
