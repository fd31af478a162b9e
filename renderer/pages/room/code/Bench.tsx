import { SegmentedControl } from '@mantine/core';
import type { Me, RoomGuide } from '@shared/room/api';
import { useBench } from '../api/actions';
import classes from './Bench.module.css';
import { CodePanel } from './CodePanel';
import { Result } from './Result';

/** The editor, and what came of the last hand-in. A narrow screen shows one of them at a time. */
export function Bench({ me, guide }: { readonly me: Me; readonly guide: RoomGuide }) {
  const side = useBench((bench) => bench.side);
  return (
    <div className={classes.bench} data-side={side}>
      <SegmentedControl
        className={classes.sides}
        aria-label="What to show"
        value={side}
        onChange={(chosen) => useBench.setState({ side: chosen })}
        data={[
          { value: 'code', label: 'Code' },
          { value: 'result', label: 'Result' },
        ]}
      />
      <CodePanel guide={guide} />
      <Result me={me} guide={guide} />
    </div>
  );
}
