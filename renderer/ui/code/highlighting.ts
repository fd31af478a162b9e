import { HighlightStyle, LanguageDescription, syntaxHighlighting } from '@codemirror/language';
import { languages as grammars } from '@codemirror/language-data';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { LanguageDescription as BotLanguage } from '@shared/languages';
import { skipToken, useQuery } from '@tanstack/react-query';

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

/** Undefined while the grammar loads, and for a file that has none. */
export function useHighlighting(
  path: string,
  languages: readonly BotLanguage[],
): Extension | undefined {
  const fileName = path.toLowerCase();
  const language = languages.find(({ extensions }) =>
    extensions.some((extension) => fileName.endsWith(extension)),
  );
  // A bot's other files, such as data and shell scripts, are left to CodeMirror.
  const grammar = language?.highlighting
    ? LanguageDescription.matchLanguageName(grammars, language.highlighting, false)
    : LanguageDescription.matchFilename(grammars, fileName);
  return useQuery({
    queryKey: ['grammar', grammar?.name],
    queryFn: grammar ? async () => [await grammar.load(), syntaxHighlighting(colours)] : skipToken,
    structuralSharing: false,
  }).data;
}
