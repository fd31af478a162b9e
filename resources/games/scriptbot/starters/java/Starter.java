// A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
// The program runs once for every action, and the first line that it prints is its command.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

public class Starter {
    static final String DIRECTIONS = "NESW";
    static final int[] DX = {0, 1, 0, -1};
    static final int[] DY = {-1, 0, 1, 0};

    static List<String> rows;
    static int myX;
    static int myY;

    public static void main(String[] args) throws IOException {
        // The only argument is the energy left in this turn.
        int energy = Integer.parseInt(args[0]);

        // `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
        rows = Files.readAllLines(Paths.get("map"));
        for (int y = 0; y < rows.size(); y++) {
            if (rows.get(y).contains("@")) {
                myX = rows.get(y).indexOf('@');
                myY = y;
            }
        }

        // `stats` has a line for each living bot, such as "2,7HP".
        Map<Character, Integer> hp = new HashMap<>();
        for (String line : Files.readAllLines(Paths.get("stats"))) {
            hp.put(line.charAt(0), Integer.parseInt(line.substring(2, line.length() - 2)));
        }

        // `data` is this bot's only memory between calls. It is empty when a match starts.
        String data = new String(Files.readAllBytes(Paths.get("data")));
        int calls = (data.isEmpty() ? 0 : Integer.parseInt(data)) + 1;
        Files.write(Paths.get("data"), String.valueOf(calls).getBytes());

        String command = chooseCommand(energy);
        // Log to stderr: it is kept in the replay, and is never taken for a command.
        System.err.println("call " + calls + ": " + hp.get('@') + " HP, " + energy + " EP, " + command);
        System.out.println(command);
    }

    static String chooseCommand(int energy) {
        String path = pathToEnemy();
        if (path.isEmpty()) return "PASS";
        char direction = path.charAt(0);
        if (path.length() == 1) {
            int way = DIRECTIONS.indexOf(direction);
            boolean isTrapBehind = rows.get(myY + 2 * DY[way]).charAt(myX + 2 * DX[way]) == '!';
            return isTrapBehind ? "PUSH " + direction + " 1" : "ATTACK " + direction;
        }
        // One call can take many steps in a straight line. The path's last step is the enemy's own cell.
        int steps = 1;
        while (steps < Math.min(energy, path.length() - 1) && path.charAt(steps) == direction) steps++;
        return "MOVE " + direction + " " + steps;
    }

    /** Searches outwards over the floor for an enemy. Returns the directions that lead to it. */
    static String pathToEnemy() {
        String[][] paths = new String[rows.size()][rows.get(0).length()];
        paths[myY][myX] = "";
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {myX, myY});
        while (!queue.isEmpty()) {
            int[] from = queue.remove();
            for (int way = 0; way < DIRECTIONS.length(); way++) {
                int x = from[0] + DX[way];
                int y = from[1] + DY[way];
                char tile = rows.get(y).charAt(x);
                String path = paths[from[1]][from[0]] + DIRECTIONS.charAt(way);
                if (Character.isDigit(tile)) return path;
                if (tile != ' ' || paths[y][x] != null) continue;
                paths[y][x] = path;
                queue.add(new int[] {x, y});
            }
        }
        return "";
    }
}
