export const notInLibrary =
  'This needs the bots’ code, which only a match in your library has. A replay holds just their answers.';
