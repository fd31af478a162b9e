import { Button } from '@mantine/core';
import { counted, quoted } from '@shared/words';
import { IconSearchOff } from '@tabler/icons-react';
import { EmptyState } from '@renderer/ui/EmptyState';
import { pages } from './files';
import classes from './Manual.module.css';
import { addressOf } from './place';
import { search } from './search';

const mostShown = 40;

export function Findings({ query }: { readonly query: string }) {
  const findings = search(pages.values(), query);
  if (findings.length === 0) {
    return (
      <EmptyState
        icon={IconSearchOff}
        title="Nothing found"
        text={`No part of the manual has all of ${quoted(query.trim())}. Try fewer words, or other words.`}
      >
        <Button component="a" href={addressOf({})}>
          Show every page
        </Button>
      </EmptyState>
    );
  }
  return (
    <div className={classes.findings}>
      <output className="eyebrow">
        {findings.length > mostShown && `The best ${mostShown} of `}
        {counted(findings.length, 'result')}
      </output>
      <ol aria-label="Results">
        {findings.slice(0, mostShown).map(({ page, passage, excerpt }) => (
          <li key={`${page.path}#${passage.anchor}`}>
            <a href={addressOf({ page: page.path, heading: passage.anchor, search: query })}>
              <b>{passage.depth > 1 ? `${page.title} › ${passage.heading}` : page.title}</b>
              <span>{excerpt}</span>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}
