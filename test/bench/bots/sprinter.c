/* Makes the shortest Spider Attack match that has a winner: it quits at once in the second seat. */
#include <stdio.h>

int main(void) {
  int baseX;
  if (scanf("%d", &baseX) != 1 || baseX != 0) return 0;
  printf("WAIT\nWAIT\nWAIT\n");
  fflush(stdout);
  while (getchar() != EOF) continue;
}
