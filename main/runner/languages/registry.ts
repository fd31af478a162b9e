import type { Language } from '@shared/languages';
import { c, cpp } from './c-family';
import { executable } from './executable';
import { java } from './java';
import { javascript } from './javascript';
import { php } from './php';
import { python2, python3 } from './python';
import type { Runtime } from './runtime';
import { rust } from './rust';
import { typescript } from './typescript';

export const runtimes: Readonly<Record<Language, Runtime>> = {
  javascript,
  typescript,
  python3,
  python2,
  java,
  php,
  c,
  cpp,
  rust,
  executable,
};
