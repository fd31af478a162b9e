import { javascript } from './javascript';
import type { Runtime } from './runtime';

/** Types are removed, not checked: a bot that ran on its contest's site runs here. */
export const typescript: Runtime = {
  ...javascript,
  id: 'typescript',
  name: 'TypeScript',
  extensions: ['.ts', '.cts', '.mts'],
  notCode: /\.d\.ts$/i,
  telltale: {
    pattern: /\b(let|const) \w+ *: *\w|\w: (number|string|boolean)\b|^interface \w+ \{/m,
    weight: 30,
    fileName: 'bot.ts',
  },
  family: javascript.id,
  sample: { path: 'sample.ts', text: 'console.log("ready" as string)' },
  highlighting: 'TypeScript',
};
