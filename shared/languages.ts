export const languageNames = {
  javascript: 'JavaScript',
  python3: 'Python 3',
  python2: 'Python 2',
  java: 'Java',
  php: 'PHP',
} as const;

export type Language = keyof typeof languageNames;

export const languages = Object.keys(languageNames) as Language[];
