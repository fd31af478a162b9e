import type { ManualPlace } from '@shared/ipc/manual';
import { Fragment } from 'react';
import { contents, readmePath } from './files';
import classes from './Manual.module.css';
import { addressOf } from './place';
import type { Page } from './read-page';

/** Every page down the side, with the headings of the one that is open. */
export function Contents({ current }: { readonly current: Page | undefined }) {
  return (
    <nav className={classes.contents} aria-label="Pages">
      <PageLink place={{ page: readmePath }} title="About Ringside" current={current} />
      {contents.map(({ title, pages }) => (
        <Fragment key={title}>
          <p className="eyebrow">{title}</p>
          {pages.map((page) => (
            <PageLink key={page.title} place={page.place} title={page.title} current={current} />
          ))}
        </Fragment>
      ))}
    </nav>
  );
}

interface PageLinkProps {
  readonly place: ManualPlace;
  readonly title: string;
  readonly current: Page | undefined;
}

function PageLink({ place, title, current }: PageLinkProps) {
  const isOpen = current !== undefined && current.path === place.page && !place.heading;
  const headings = isOpen ? current.passages.filter(({ depth }) => depth === 2) : [];
  return (
    <div ref={isOpen ? bringIntoView : undefined}>
      <a href={addressOf(place)} aria-current={isOpen ? 'page' : undefined}>
        {title}
      </a>
      {headings.map(({ anchor, heading }) => (
        <a key={anchor} className={classes.heading} href={addressOf({ ...place, heading: anchor })}>
          {heading}
        </a>
      ))}
    </div>
  );
}

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Every page, with what it covers. */
export function FrontPage() {
  return (
    <div className={classes.front}>
      <h1>The Ringside manual</h1>
      {contents.map(({ title, pages }) => (
        <section key={title} aria-label={title}>
          <h2 className="eyebrow">{title}</h2>
          <div>
            {pages.map((page) => (
              <a key={page.title} href={addressOf(page.place)}>
                <b>{page.title}</b>
                <span>{page.covers}</span>
              </a>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
