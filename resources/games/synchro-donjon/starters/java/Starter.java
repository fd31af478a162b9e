// A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
// Print only actions to System.out. Use System.err for your own notes.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

public class Starter {
    static final int WALL = 101;
    static final int EXIT = 117; // Plus the hero's number.
    static final int QUIT = 15;
    // Yellow and blue leave by the right, red and green by the left.
    static final int[] ORDER = {0, 2, 1, 3};
    // Up, down, left and right: the action's code, and what it adds to a cell.
    static final int[][] MOVES = {{10, -16}, {12, 16}, {13, -1}, {11, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        // Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            int[] status = numbers(line);
            int[] tiles = numbers(input.readLine());
            int[] heroes = numbers(input.readLine());
            input.readLine();
            if (status[1] == 1) System.err.println("board " + status[0]);
            System.out.println(choose(tiles, heroes));
            System.out.flush();
        }
    }

    // Returns one action, which all four heroes carry out.
    // The cell in column x and row y is tiles[16 * y + x]. A hero who has left is in cell -1.
    static int choose(int[] tiles, int[] heroes) {
        // To do better: attack (14) when a monster (107 to 111) is beside a hero.
        for (int hero : ORDER) {
            if (heroes[hero] != -1) return firstStep(tiles, heroes[hero], EXIT + hero);
        }
        return QUIT;
    }

    // The first action of a shortest route to a tile, by breadth-first search.
    static int firstStep(int[] tiles, int start, int goal) {
        int[] firstSteps = new int[tiles.length];
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            if (tiles[cell] == goal) return firstSteps[cell];
            for (int[] move : MOVES) {
                int next = cell + move[1];
                if (tiles[next] == WALL || next == start || firstSteps[next] != 0) continue;
                firstSteps[next] = cell == start ? move[0] : firstSteps[cell];
                queue.add(next);
            }
        }
        return QUIT;
    }

    static int[] numbers(String line) {
        return Arrays.stream(line.trim().split(" ")).mapToInt(Integer::parseInt).toArray();
    }
}
