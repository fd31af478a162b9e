/** For windows whose subject is not a language. The packaged app is tested without these. */
export const quickRuntimes = {
  // Ringside's own Node is Electron, which takes three times as long to start a bot.
  RINGSIDE_USE_JAVASCRIPT: process.execPath,
  // Entries runs every compiler that it finds, and Settings builds a sample with each.
  RINGSIDE_NO_SEARCH: 'c,cpp,csharp,go,java,kotlin,rust',
};
