import { php } from '@codemirror/lang-php';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { c, cpp, java } from '@codemirror/legacy-modes/mode/clike';
import { javascript, json, typescript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { rust } from '@codemirror/legacy-modes/mode/rust';
import { shell } from '@codemirror/legacy-modes/mode/shell';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

const grammars: readonly (readonly [fileName: RegExp, grammar: Extension])[] = [
  [/\.[cm]?js$/i, StreamLanguage.define(javascript)],
  [/\.[cm]?ts$/i, StreamLanguage.define(typescript)],
  [/\.json$/i, StreamLanguage.define(json)],
  [/\.py[23]?$/i, StreamLanguage.define(python)],
  [/\.java$/i, StreamLanguage.define(java)],
  [/\.php$/i, php()],
  [/\.c$/i, StreamLanguage.define(c)],
  [/\.(cc|cpp|cxx|c\+\+|h|hh|hpp|hxx)$/i, StreamLanguage.define(cpp)],
  [/\.rs$/i, StreamLanguage.define(rust)],
  [/\.(ba)?sh$/i, StreamLanguage.define(shell)],
];

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], color: 'var(--code-keyword)' },
  { tag: [tags.string, tags.regexp], color: 'var(--code-string)' },
  { tag: [tags.number, tags.atom, tags.bool, tags.null], color: 'var(--code-number)' },
  {
    tag: [tags.typeName, tags.definition(tags.variableName), tags.standard(tags.variableName)],
    color: 'var(--code-name)',
  },
  { tag: tags.comment, color: 'var(--mantine-color-dimmed)', fontStyle: 'italic' },
]);

export function highlightingFor(path: string): Extension {
  const grammar = grammars.find(([fileName]) => fileName.test(path))?.[1];
  return grammar ? [grammar, syntaxHighlighting(colours)] : [];
}
