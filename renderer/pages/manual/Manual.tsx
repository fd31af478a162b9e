import { ActionIcon, CloseButton, TextInput } from '@mantine/core';
import { useHotkeys, useWindowEvent } from '@mantine/hooks';
import type { ManualPlace } from '@shared/ipc/manual';
import { IconArrowLeft, IconArrowRight, IconSearch } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import { Logo } from '@renderer/ui/Logo';
import { Contents, FrontPage } from './Contents';
import { pages } from './files';
import { Findings } from './Findings';
import classes from './Manual.module.css';
import { PageText } from './PageText';
import { addressOf } from './place';
import { Reader } from './Reader';
import { useVisit } from './use-visit';

/** The side buttons of a mouse, and how far each goes through the history. */
const mouseSteps: Partial<Record<number, number>> = { 3: -1, 4: 1 };

export function Manual() {
  const { id, place, canGoBack, canGoForward } = useVisit();
  const page = pages.get(place.page ?? '');
  useWindowEvent('mouseup', (event) => {
    const step = mouseSteps[event.button];
    if (!step) return;
    event.preventDefault();
    history.go(step);
  });
  useHotkeys([
    ['alt+ArrowLeft', () => history.back()],
    ['alt+ArrowRight', () => history.forward()],
  ]);
  return (
    <div className={classes.manual}>
      <a className={classes.brand} href={addressOf({})}>
        <Logo size={28} />
        Manual
      </a>
      <header className={classes.bar}>
        <ActionIcon.Group>
          <Step label="Back" by={-1} isPossible={canGoBack} />
          <Step label="Forward" by={1} isPossible={canGoForward} />
        </ActionIcon.Group>
        <SearchField place={place} visit={id} />
      </header>
      <Contents current={page} />
      <Reader visit={id} {...place}>
        {page ? (
          <PageText key={page.path} page={page} />
        ) : place.search?.trim() ? (
          <Findings query={place.search} />
        ) : (
          <FrontPage />
        )}
      </Reader>
    </div>
  );
}

interface StepProps {
  readonly label: string;
  readonly by: -1 | 1;
  readonly isPossible: boolean;
}

function Step({ label, by, isPossible }: StepProps) {
  const Arrow = by < 0 ? IconArrowLeft : IconArrowRight;
  return (
    <ActionIcon
      variant="default"
      size="input-sm"
      aria-label={label}
      title={isPossible ? label : `There is no page to go ${label.toLowerCase()} to.`}
      disabled={!isPossible}
      onClick={() => history.go(by)}
    >
      <Arrow size={18} />
    </ActionIcon>
  );
}

function SearchField({ place, visit }: { readonly place: ManualPlace; readonly visit: string }) {
  const field = useRef<HTMLInputElement>(null);
  const isSearching = place.search !== undefined && !place.page;
  useHotkeys([['mod+F', () => field.current?.select()]], []);
  useEffect(() => {
    if (isSearching) field.current?.focus();
  }, [isSearching, visit]);
  // One search is one step of the history, however many letters it takes.
  const look = (search: string) =>
    location[isSearching ? 'replace' : 'assign'](addressOf({ search }));
  const clear = () => (isSearching ? look('') : location.assign(addressOf({ page: place.page })));
  return (
    <TextInput
      ref={field}
      className={classes.search}
      aria-label="Search the manual"
      placeholder="Search the manual"
      leftSection={<IconSearch size={16} />}
      rightSection={place.search && <CloseButton aria-label="Clear the search" onClick={clear} />}
      value={place.search ?? ''}
      onChange={({ currentTarget }) => look(currentTarget.value)}
      onKeyDown={({ key }) => {
        if (key === 'Escape' && place.search) clear();
        if (key === 'Enter' && isSearching)
          document.querySelector<HTMLAnchorElement>('main ol a')?.click();
      }}
    />
  );
}
