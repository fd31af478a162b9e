// A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
// Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
//
// Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
// Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
import java.util.Scanner;

public class Starter {
  // Squares are numbered 0 to 24, in reading order.
  static String name(int square) {
    return "" + "ABCDE".charAt(square % 5) + (square / 5 + 1);
  }

  static int stepsBetween(int from, int to) {
    return Math.abs(from / 5 - to / 5) + Math.abs(from % 5 - to % 5);
  }

  static String choose(char team, int material, char[] board) {
    char enemy = team == 'A' ? 'B' : 'A';
    int goal = new String(board).indexOf(enemy);
    // With nothing better to do, try a move that the rules refuse. It costs nothing.
    int bestFrom = goal, bestTo = goal, bestMerit = -100;
    for (int from = 0; from < 25; from++) {
      boolean isUnit = board[from] == (team == 'A' ? 'a' : 'b');
      boolean canSend = board[from] == team && material >= 4;
      if (!isUnit && !canSend) continue;
      for (int to = 0; to < 25; to++) {
        int step = stepsBetween(from, to), merit = -100;
        if (step == 1 && board[to] == enemy) merit = 100;
        if (step == 1 && board[to] == '-') merit = -stepsBetween(to, goal);
        // A unit that targets its own square becomes a base.
        if (step == 0 && isUnit && material >= 10) merit = 50;
        if (merit > bestMerit) {
          bestFrom = from;
          bestTo = to;
          bestMerit = merit;
        }
      }
    }
    return name(bestFrom) + "-" + name(bestTo);
  }

  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    while (input.hasNext()) {
      char team = input.next().charAt(0);
      int turn = input.nextInt();
      int[] material = {input.nextInt(), input.nextInt()};
      String board = "";
      for (int row = 0; row < 5; row++) board += input.next();
      String move = choose(team, material[team - 'A'], board.toCharArray());
      System.err.println("turn " + turn + ": " + move); // Standard error is your log.
      System.out.println(move);
    }
  }
}
