import type { RulesPage } from '@shared/ipc/entries';
import Markdown, { type UrlTransform } from 'react-markdown';
import remarkGfm from 'remark-gfm';

/** A game's rules, without the title. The window never navigates, so a link keeps only its words. */
export function RulesText({ page: { text, pictures } }: { readonly page: RulesPage }) {
  // Markdown gives an address with its spaces and accents escaped.
  const byAddress = new Map(
    Object.entries(pictures).map(([path, data]) => [encodeURI(path), data]),
  );
  const ownPicture: UrlTransform = (address) => byAddress.get(address.replace(/^\.?\//, ''));
  return (
    <Markdown
      remarkPlugins={[remarkGfm]}
      disallowedElements={['a']}
      unwrapDisallowed
      skipHtml
      urlTransform={ownPicture}
      components={{ img: Picture }}
    >
      {text.replace(/^# .*/, '')}
    </Markdown>
  );
}

function Picture({ src, alt }: { readonly src?: string; readonly alt?: string }) {
  return src ? <img src={src} alt={alt} /> : null;
}
