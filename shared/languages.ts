export const languageNames = {
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  python3: 'Python 3',
  python2: 'Python 2',
  java: 'Java',
  php: 'PHP',
  c: 'C',
  cpp: 'C++',
  rust: 'Rust',
  executable: 'Executable',
} as const;

export type Language = keyof typeof languageNames;

export const languages = Object.keys(languageNames) as Language[];
