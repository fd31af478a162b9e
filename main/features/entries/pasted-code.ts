import { shebangOf } from '@main/runner/languages/executable';
import { runtimes } from '@main/runner/languages/registry';
import { examineFiles } from './examine-files';
import type { Proposal } from './read-submissions';

/** The preview shows the guess at its language, where it can be corrected. */
export function proposePasted(code: string): Proposal {
  const name = 'Pasted bot';
  const content = Buffer.from(code);
  const [guess] = runtimes
    .flatMap(({ telltale }) => (telltale?.pattern.test(code) ? telltale : []))
    .sort((one, other) => other.weight - one.weight);
  const path = shebangOf(content) ? 'bot' : (guess?.fileName ?? 'bot.txt');
  const examination = examineFiles([{ path, content }], { name });
  const identity = { origin: 'Pasted code', name, author: '' };
  if (examination.source || path !== 'bot.txt') return { ...identity, ...examination };
  return {
    ...identity,
    ...examination,
    problem: 'The language could not be detected. Choose a language.',
  };
}
