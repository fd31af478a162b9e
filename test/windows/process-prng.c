/* bcryptprimitives.dll, which Windows 10 has and Debian 12's Wine lacks. esbuild needs this of it. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
  return RtlGenRandom(bytes, count);
}
