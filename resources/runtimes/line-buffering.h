/* Included ahead of every C and C++ bot. Contest bots often print without flushing, as their
   sites ran them line-buffered; on a pipe their answer would never leave the buffer. */
#include <stdio.h>

/* Runs a function before the program's own initialisers. macOS has no priorities: there, each file's
   run in the order of linking, which begins with the main file. */
#ifdef __APPLE__
#define RINGSIDE_RUNS_FIRST __attribute__((constructor))
#else
#define RINGSIDE_RUNS_FIRST __attribute__((constructor(101)))
#endif

#ifndef _WIN32
/* Every file has a copy of the function below, and a later one must not undo what a bot has set. */
__attribute__((weak)) int ringside_is_buffered;
#endif

RINGSIDE_RUNS_FIRST static void ringside_buffer_by_line(void) {
#ifdef _WIN32
  setvbuf(stdout, NULL, _IONBF, 0); /* Windows has no line buffering. */
#else
  if (!ringside_is_buffered++) setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}
