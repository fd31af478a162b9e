/* A Spider Attack bot that lasts all 220 turns: each hero meets one of the monsters nearest home,
   and blows it away when it gets too close. THINKING_STEPS adds a fixed amount of work a turn,
   THINKING_MS a fixed amount of CPU time, and SLEEPING_MS a sleep. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#ifndef THINKING_STEPS
#define THINKING_STEPS 0
#endif

static long squared(long x, long y) { return x * x + y * y; }

/* Each step waits on the last, in a register. A counter in memory runs at several speeds on one CPU. */
static void think(void) {
  static volatile unsigned long kept = 1;
  unsigned long thought = kept;
  for (long step = 0; step < THINKING_STEPS; step++) thought = (thought ^ thought >> 7) * 31 + 1;
  kept = thought;
#ifdef THINKING_MS
  for (clock_t end = clock() + THINKING_MS * (CLOCKS_PER_SEC / 1000); clock() < end;) continue;
#endif
#ifdef SLEEPING_MS
  usleep(SLEEPING_MS * 1000);
#endif
}

int main(void) {
  int baseX, baseY, mana, count, ignored;
  if (scanf("%d %d %d", &baseX, &baseY, &ignored) != 3) return 0;
  int side = baseX == 0 ? 1 : -1;
  while (scanf("%*d %d %*d %*d %d", &mana, &count) == 2) {
    int heroX[3], heroY[3], heroes = 0, x[3], y[3];
    long nearest[3] = {1L << 40, 1L << 40, 1L << 40};
    while (count--) {
      int type, entityX, entityY;
      if (scanf("%*d %d %d %d %*d %*d %*d %*d %*d %*d %*d", &type, &entityX, &entityY) != 3) return 0;
      if (type == 1) heroX[heroes] = entityX, heroY[heroes++] = entityY;
      long distance = squared(entityX - baseX, entityY - baseY);
      for (int rank = 2; type == 0 && rank >= 0 && distance < nearest[rank]; rank--) {
        if (rank < 2) nearest[rank + 1] = nearest[rank], x[rank + 1] = x[rank], y[rank + 1] = y[rank];
        nearest[rank] = distance, x[rank] = entityX, y[rank] = entityY;
      }
    }
    think();
    for (int hero = 0; hero < 3; hero++) {
      int rank = hero == 2 && nearest[0] > squared(4000, 0) && nearest[1] < squared(7000, 0);
      if (nearest[rank] > squared(7000, 0)) {
        printf("MOVE %d %d\n", baseX + side * (2000 + 1200 * hero), baseY + side * (4400 - 1200 * hero));
      } else if (mana >= 10 && nearest[0] < squared(2000, 0) &&
                 squared(x[0] - heroX[hero], y[0] - heroY[hero]) < squared(1280, 0)) {
        printf("SPELL WIND 8815 4500\n");
        mana = 0;
      } else {
        printf("MOVE %d %d\n", x[rank], y[rank]);
      }
    }
    fflush(stdout);
  }
}
