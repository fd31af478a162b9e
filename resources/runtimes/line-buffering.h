/* Included ahead of every C and C++ bot. Contest bots often print without flushing, as their
   sites ran them line-buffered; on a pipe their answer would never leave the buffer. */
#include <stdio.h>

__attribute__((constructor(101))) static void ringside_buffer_by_line(void) {
#ifdef _WIN32
  setvbuf(stdout, NULL, _IONBF, 0); /* Windows has no line buffering. */
#else
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}
