import { Typography } from '@mantine/core';
import type { PropsWithChildren } from 'react';
import Markdown, { type Components, type UrlTransform } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import classes from './Prose.module.css';

interface ProseProps {
  /** Markdown. Its HTML is left out. */
  readonly text: string;
  /** Given no address, a link keeps only its words, and a picture is left out. */
  readonly addressOf: UrlTransform;
  readonly components?: Components;
}

export function Prose({ text, addressOf, components }: ProseProps) {
  return (
    <Typography className={classes.text}>
      <Markdown
        remarkPlugins={[remarkGfm]}
        skipHtml
        urlTransform={addressOf}
        components={{ a: Link, img: Picture, pre: Listing, table: Grid, ...components }}
      >
        {text}
      </Markdown>
    </Typography>
  );
}

function Link({ href, children }: PropsWithChildren<{ readonly href?: string }>) {
  return href ? <a href={href}>{children}</a> : children;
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
