import { Badge, Tabs } from '@mantine/core';
import { capitalised } from '@shared/words';
import { ChapterList } from './ChapterList';
import type { Chapters } from './chapters';
import { Inspector } from './Inspector';
import { PlayByPlay } from './PlayByPlay';
import { Problems } from './Problems';
import { RefereeOutput } from './RefereeOutput';
import type { ReplayView, TurnActions } from './replay-view';
import classes from './ReplayPlayer.module.css';
import { ResultTable } from './ResultTable';
import { useChoice } from './use-lens';
import { useCursorField } from './use-playback-clock';

interface DetailsProps extends ReplayView {
  readonly chapters: Chapters | null;
  readonly turnActions: TurnActions | undefined;
}

/** Until the viewer picks a tab: what went wrong, if a bot crashed, or else the story so far. */
export function Details({ clock, lens, contenders, chapters, turnActions }: DetailsProps) {
  const isAtEnd = useCursorField(clock, 'isAtEnd');
  const chosenTab = useChoice(lens, 'tab');
  const chooseTab = (chosen: string | null) => lens.choose({ tab: chosen });
  const troubled = contenders.filter(({ status }) => status !== 'ok');
  const { refereeStderr } = clock.playback;
  const storyTab = isAtEnd ? 'result' : chapters ? 'chapters' : 'events';
  const hasCrash = troubled.some(({ status }) => status === 'crash');
  const tab = chosenTab ?? (hasCrash ? 'problems' : storyTab);

  return (
    <Tabs
      value={tab}
      data-shows-output={['inspector', 'referee', 'problems'].includes(tab) || undefined}
      onChange={chooseTab}
      keepMounted={false}
      className={`panel ${classes.details}`}
      classNames={{ tab: classes.tab, panel: classes.tabPanel }}
    >
      <Tabs.List grow>
        {chapters && <Tabs.Tab value="chapters">{capitalised(chapters.word)}s</Tabs.Tab>}
        <Tabs.Tab value="events">Play-by-play</Tabs.Tab>
        <Tabs.Tab value="inspector">Inspector</Tabs.Tab>
        <Tabs.Tab value="result">Result</Tabs.Tab>
        {refereeStderr !== '' && <Tabs.Tab value="referee">Referee</Tabs.Tab>}
        {troubled.length > 0 && (
          <Tabs.Tab
            value="problems"
            rightSection={
              <Badge color="red.9" size="sm" circle>
                {troubled.length}
              </Badge>
            }
          >
            Problems
          </Tabs.Tab>
        )}
      </Tabs.List>
      {/* Someone who is using the list keeps it, even when the match ends. */}
      <Tabs.Panel value="events" onFocus={() => chooseTab('events')}>
        <PlayByPlay clock={clock} contenders={contenders} />
      </Tabs.Panel>
      <Tabs.Panel value="chapters" onFocus={() => chooseTab('chapters')}>
        {chapters && <ChapterList clock={clock} chapters={chapters} />}
      </Tabs.Panel>
      <Tabs.Panel value="inspector">
        <Inspector clock={clock} lens={lens} contenders={contenders} turnActions={turnActions} />
      </Tabs.Panel>
      <Tabs.Panel value="result" tabIndex={0}>
        <ResultTable playback={clock.playback} contenders={contenders} />
      </Tabs.Panel>
      <Tabs.Panel value="referee" tabIndex={0}>
        <RefereeOutput stderr={refereeStderr} />
      </Tabs.Panel>
      <Tabs.Panel value="problems" tabIndex={0}>
        <Problems clock={clock} contenders={troubled} />
      </Tabs.Panel>
    </Tabs>
  );
}
