import { createElement, memo } from 'react';
import type { Components, UrlTransform } from 'react-markdown';
import { Prose } from '@renderer/ui/Prose';
import { pages, pictures } from './files';
import { addressOf, follow } from './place';
import type { Page } from './read-page';

/** Drawn once, so that following a link within the page leaves its text where it is. */
export const PageText = memo(function PageText({ page }: { readonly page: Page }) {
  const ownAddress: UrlTransform = (link, attribute) => {
    const place = follow(page.path, link);
    if (attribute === 'src') return place && pictures.get(place.page);
    return place && pages.has(place.page) ? addressOf(place) : null;
  };
  const Heading: Components['h1'] = ({ node, children }) => {
    const passage = page.passages.find(({ line }) => line === node?.position?.start.line);
    return createElement(node?.tagName ?? 'h1', { id: passage?.anchor }, children);
  };
  return (
    <article aria-label={page.title}>
      <Prose
        text={page.markdown}
        addressOf={ownAddress}
        components={{ h1: Heading, h2: Heading, h3: Heading, h4: Heading }}
      />
    </article>
  );
});
