import { Typography } from '@mantine/core';
import type { RulesPage } from '@shared/ipc/entries';
import type { PropsWithChildren } from 'react';
import Markdown, { type UrlTransform } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import classes from './RulesText.module.css';

/** A game's rules, without the title. The window never navigates, so a link keeps only its words. */
export function RulesText({ page: { text, pictures } }: { readonly page: RulesPage }) {
  // Markdown gives an address with its spaces and accents escaped.
  const byAddress = new Map(
    Object.entries(pictures).map(([path, data]) => [encodeURI(path), data]),
  );
  const ownPicture: UrlTransform = (address) => byAddress.get(address.replace(/^\.?\//, ''));
  return (
    <Typography className={classes.text}>
      <Markdown
        remarkPlugins={[remarkGfm]}
        disallowedElements={['a']}
        unwrapDisallowed
        skipHtml
        urlTransform={ownPicture}
        components={{ img: Picture, pre: Listing, table: Grid }}
      >
        {text.replace(/^# .*/, '')}
      </Markdown>
    </Typography>
  );
}

function Picture({ src, alt }: { readonly src?: string; readonly alt?: string }) {
  return src ? <img src={src} alt={alt} /> : null;
}

// On a narrow screen these scroll sideways, which the keyboard must be able to do too.
/* oxlint-disable jsx-a11y/no-noninteractive-tabindex */

function Listing({ children }: PropsWithChildren) {
  return <pre tabIndex={0}>{children}</pre>;
}

function Grid({ children }: PropsWithChildren) {
  return (
    <div className={classes.grid} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}
