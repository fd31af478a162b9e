import type { Language } from '@shared/languages';
import { java } from './java';
import { javascript } from './javascript';
import { php } from './php';
import { python2, python3 } from './python';
import type { Runtime } from './runtime';

export const runtimes: Readonly<Record<Language, Runtime>> = {
  javascript,
  python3,
  python2,
  java,
  php,
};
