import type { RulesPage } from '@shared/ipc/entries';
import type { UrlTransform } from 'react-markdown';
import { Prose } from './Prose';

/** A game's rules, without the title. The window never navigates, so a link keeps only its words. */
export function RulesText({ page: { text, pictures } }: { readonly page: RulesPage }) {
  // Markdown gives an address with its spaces and accents escaped.
  const byAddress = new Map(
    Object.entries(pictures).map(([path, data]) => [encodeURI(path), data]),
  );
  const ownPicture: UrlTransform = (address, attribute) =>
    attribute === 'src' ? byAddress.get(address.replace(/^\.?\//, '')) : null;
  return <Prose text={text.replace(/^# .*/, '')} addressOf={ownPicture} />;
}
