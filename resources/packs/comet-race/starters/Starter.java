// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
import java.util.Scanner;

class Player {
    static final Scanner in = new Scanner(System.in);

    static int[][] readLines(int count, int numbersInLine) {
        int[][] lines = new int[count][numbersInLine];
        for (int[] line : lines) {
            for (int index = 0; index < numbersInLine; index++) line[index] = in.nextInt();
        }
        return lines;
    }

    public static void main(String[] args) {
        int seats = in.nextInt(), me = in.nextInt(), laps = in.nextInt();
        int gateCount = in.nextInt(), rockCount = in.nextInt();
        int[][] gates = readLines(gateCount, 2);
        int[][] rocks = readLines(rockCount, 2);

        while (in.hasNextInt()) {
            // x y vx vy energy passed
            int[] own = readLines(seats, 6)[me];
            int x = own[0], y = own[1], energy = own[4], passed = own[5];
            int[] gate = gates[passed % gateCount];

            // Whatever goes to stderr is shown in the replay.
            System.err.println("energy " + energy);
            // A push that is longer than 100 is shortened, so only its direction matters here.
            System.out.println((gate[0] - x) + " " + (gate[1] - y));
        }
    }
}
