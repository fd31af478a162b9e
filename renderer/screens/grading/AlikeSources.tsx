import { Button, NativeSelect, Stack, Text } from '@mantine/core';
import { type Grading, titleOf } from '@shared/grading/grading';
import {
  type AlikePair,
  type AlikeSide,
  likenessCaveat,
  percentAlike,
} from '@shared/grading/likeness';
import { IconFiles } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { CodeView } from '@renderer/parts/source/CodeView';
import source from '@renderer/parts/source/Source.module.css';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Loaded } from '@renderer/ui/Loaded';
import classes from './Grading.module.css';
import { ListRow } from './ListRow';

interface AlikeSourcesProps {
  readonly grading: Grading;
  readonly pairs: readonly AlikePair[];
  readonly chosen: number;
  readonly onChoose: (pair: number) => void;
  readonly onLeave: () => void;
}

export function AlikeSources({ grading, pairs, chosen, onChoose, onLeave }: AlikeSourcesProps) {
  const pair = pairs[chosen] ?? pairs[0];
  if (!pair) {
    return (
      <EmptyState
        icon={IconFiles}
        title="No two submissions have unusually similar code"
        text="Names, comments, layout, the game’s kit and starter bots, and code that most of the class shares were all ignored."
      >
        <Button onClick={onLeave}>Go to the marks</Button>
      </EmptyState>
    );
  }
  const groupsOf = ({ groupId }: AlikeSide) => grading.groups.filter(({ id }) => id === groupId);
  return (
    <div className={classes.alike}>
      <div className={classes.column}>
        <section aria-label="Similar pairs" className={`panel ${classes.list}`}>
          {pairs.map((sides, index) => (
            <ListRow
              key={sides.map(({ groupId }) => groupId).join()}
              isChosen={sides === pair}
              onClick={() => onChoose(index)}
            >
              <div>
                {sides.flatMap(groupsOf).map((group) => (
                  <Text key={group.id} size="sm" title={titleOf(group)} truncate>
                    <bdi>{titleOf(group)}</bdi>
                  </Text>
                ))}
              </div>
              <Text size="sm" fw={700}>
                {percentAlike(sides)}%
              </Text>
            </ListRow>
          ))}
        </section>
        <Text size="xs" c="dimmed">
          {likenessCaveat}
        </Text>
      </div>
      <div className={classes.pair}>
        {pair.flatMap((side) =>
          groupsOf(side).map(
            (group) =>
              group.versionId !== null && (
                <Side
                  key={`${chosen} ${group.id}`}
                  title={titleOf(group)}
                  versionId={group.versionId}
                  side={side}
                />
              ),
          ),
        )}
      </div>
    </div>
  );
}

interface SideProps {
  readonly title: string;
  readonly versionId: number;
  readonly side: AlikeSide;
}

function Side({ title, versionId, side: { share, passages } }: SideProps) {
  const byFile = useMemo(() => Map.groupBy(passages, ({ path }) => path), [passages]);
  const linesIn = (path: string) =>
    (byFile.get(path) ?? []).reduce((lines, { from, to }) => lines + to - from + 1, 0);
  const paths = [...byFile.keys()].sort((first, second) => linesIn(second) - linesIn(first));
  const [path, choosePath] = useState(paths[0] ?? '');
  const file = useQuery({
    queryKey: ['alike-file', versionId, path],
    queryFn: () => call('readFile', { versionId, path }),
  });
  return (
    <section aria-label={title} className={`panel ${source.browser}`}>
      <div className={source.bar}>
        <Stack gap={0} flex={1} miw={0}>
          <Text size="sm" fw={650} title={title} truncate>
            <bdi>{title}</bdi>
          </Text>
          <Text size="xs" c="dimmed">
            {Math.round(100 * share)}% is also in the other submission
          </Text>
        </Stack>
        <NativeSelect
          aria-label="File"
          size="xs"
          maw="10rem"
          data={paths}
          value={path}
          onChange={(event) => choosePath(event.currentTarget.value)}
        />
      </div>
      <Loaded query={file}>
        {({ text }) => <CodeView path={path} text={text ?? ''} marked={byFile.get(path)} />}
      </Loaded>
    </section>
  );
}
