export type Scheme = 'dark' | 'light';

/** The window's own colours, spelt out because a file has no style sheet to ask. */
export const palettes = {
  dark: {
    page: '#0b0f20',
    panel: '#161c36',
    line: '#2f375c',
    connector: '#414b7a',
    text: '#eef0fa',
    dimmed: '#9aa2c6',
    accent: '#ffc43a',
  },
  light: {
    page: '#ffffff',
    panel: '#f5f6fb',
    line: '#dcdfec',
    connector: '#aab0cc',
    text: '#10142a',
    dimmed: '#585f80',
    accent: '#855600',
  },
} as const;

export type Palette = (typeof palettes)[Scheme];
