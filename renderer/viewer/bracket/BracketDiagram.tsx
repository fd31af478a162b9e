import { Portal } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import type { Bracket } from '@shared/tournament/bracket';
import { pathOf } from '@shared/tournament/diagram/entrant-path';
import type { Problem } from '@shared/tournament/diagram/problems';
import type { Finding } from '@shared/tournament/diagram/search';
import type { LayoutEdit } from '@shared/tournament/edits/edit';
import { IconMaximize, IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import { type KeyboardEvent, useMemo, useState } from 'react';
import { IconButton } from '@renderer/ui/IconButton';
import classes from './Bracket.module.css';
import { type Diagram, DiagramContext } from './diagram-context';
import { type LiveFeed, silentFeed } from './live-feed';
import { SearchField } from './SearchField';
import { Sheet } from './Sheet';
import { useArrowKeys } from './use-arrow-keys';
import { type Held, useMover } from './use-mover';
import { useViewport } from './use-viewport';

const zoomStep = 1.4;
const noProblems: readonly Problem[] = [];

interface BracketDiagramProps {
  readonly bracket: Bracket;
  /** Marks the ties that are being played. */
  readonly feed?: LiveFeed;
  readonly selectedTie?: string | undefined;
  /** Without it, as without `onSelectEntrant`, the diagram keeps a selection of its own. */
  readonly onSelectTie?: ((tie: string) => void) | undefined;
  readonly selectedEntrant?: number | undefined;
  readonly onSelectEntrant?: ((entrant: number) => void) | undefined;
  /** Without it, nothing can be moved or changed. */
  readonly onEdit?: ((edit: LayoutEdit) => void) | undefined;
  readonly problems?: readonly Problem[] | undefined;
}

export function BracketDiagram(props: BracketDiagramProps) {
  const { bracket, feed = silentFeed } = props;
  const { plan, entrants } = bracket;
  const steadyOnEdit = useCallbackRef(props.onEdit);
  const onEdit = props.onEdit && steadyOnEdit;
  const problems = props.problems ?? noProblems;
  const { scroller, sheet, layout, ...view } = useViewport(plan);
  const { mover, ghost } = useMover(plan, scroller, onEdit);
  const keys = useArrowKeys(layout, sheet, onEdit !== undefined);

  /** What was last searched for, or clicked where nobody else listens. */
  const [own, setOwn] = useState<{ tie?: string; entrant?: number }>({});
  const selectedTie = own.tie ?? props.selectedTie;
  const litEntrant = own.entrant ?? props.selectedEntrant;
  const litPath = useMemo(
    () => (litEntrant === undefined ? undefined : pathOf(bracket, layout, litEntrant)),
    [bracket, layout, litEntrant],
  );
  const onSelectTie = useCallbackRef((tie: string) => {
    setOwn(props.onSelectTie || tie === selectedTie ? {} : { tie });
    props.onSelectTie?.(tie);
  });
  const onSelectEntrant = useCallbackRef((entrant: number) => {
    setOwn(props.onSelectEntrant || entrant === litEntrant ? {} : { entrant });
    props.onSelectEntrant?.(entrant);
  });
  const diagram = useMemo(
    (): Diagram => ({
      plan,
      entrants,
      feed,
      selectedTie,
      litEntrant,
      problems,
      onEdit,
      mover,
      seeds: new Map(plan.entrants.map(({ id }, index) => [id, index + 1])),
      onSelectTie,
      onSelectEntrant,
    }),
    // prettier-ignore
    [plan, entrants, feed, selectedTie, litEntrant, problems, onEdit, mover, onSelectTie, onSelectEntrant],
  );

  /** An entrant is found in the tie that it has yet to play, or else in its last. */
  const boxOf = (finding: Finding) => {
    if ('tie' in finding) return layout.boxes.find(({ tie }) => tie.id === finding.tie);
    const { boxes } = pathOf(bracket, layout, finding.entrant);
    if (onEdit) return boxes[0];
    return boxes.find(({ tie }) => !bracket.tie(tie.id).places) ?? boxes.at(-1);
  };
  const show = (finding: Finding | undefined) => {
    setOwn(finding ?? {});
    const box = finding && boxOf(finding);
    if (box) view.reveal(box);
  };
  const enter = (finding: Finding) => {
    const [box, entrant] = [
      boxOf(finding),
      'entrant' in finding ? `${finding.entrant}` : undefined,
    ];
    if (box) keys.focusCard(box, (all) => all.find(({ dataset }) => dataset.entrant === entrant));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape') mover.letGo();
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
    if (event.key === '+' || event.key === '=') view.zoomBy(zoomStep);
    else if (event.key === '-') view.zoomBy(1 / zoomStep);
    else if (event.key === '0') view.fitAll();
    else keys.onKeyDown(event);
  };

  return (
    <section className={`panel ${classes.frame}`} aria-label="Bracket">
      <div role="presentation" className={classes.layers} onKeyDown={onKeyDown}>
        <div className={classes.toolbar}>
          <SearchField plan={plan} onFind={show} onEnter={enter} />
          <output className={classes.hint} data-urgent={mover.held ? true : undefined}>
            {onEdit && hintFor(mover.held)}
          </output>
          <IconButton
            icon={IconZoomOut}
            label="Zoom out"
            onClick={() => view.zoomBy(1 / zoomStep)}
          />
          <span className={classes.scale}>{Math.max(Math.round(view.scale * 100), 1)}%</span>
          <IconButton icon={IconZoomIn} label="Zoom in" onClick={() => view.zoomBy(zoomStep)} />
          <IconButton icon={IconMaximize} label="Fit the bracket" onClick={view.fitAll} />
        </div>
        <div
          ref={scroller}
          className={classes.scroller}
          data-moving={mover.held?.by}
          onScroll={view.onScroll}
          onFocus={keys.onFocus}
        >
          <DiagramContext value={diagram}>
            <Sheet
              ref={sheet}
              {...{ bracket, layout, litPath, view }}
              focusedKey={keys.focusedKey}
            />
          </DiagramContext>
        </div>
      </div>
      {mover.held?.by === 'pointer' && (
        <Portal>
          <div ref={ghost} className={classes.ghost}>
            <bdi>{mover.held.name}</bdi>
          </div>
        </Portal>
      )}
    </section>
  );
}

function hintFor(held: Held | null): string {
  if (!held) return 'Drag an entry, or press Space on it, to move it.';
  return held.by === 'pointer'
    ? `Drop ${held.name} on another seat.`
    : `Moving ${held.name}. Arrows choose a seat, Space puts it there, Esc cancels.`;
}
