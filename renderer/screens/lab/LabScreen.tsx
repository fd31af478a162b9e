import { Tabs } from '@mantine/core';
import type { ComponentType } from 'react';
import { GameSelect } from '@renderer/parts/setup/GamePicker';
import { Screen } from '@renderer/ui/Screen';
import { CompareTab } from './comparisons/CompareTab';
import { GradingTab } from './grading/GradingTab';
import { type LabTab, useLabTab } from './lab-tab';
import { LadderTab } from './ladder/LadderTab';

interface TabDefinition {
  readonly tab: LabTab;
  readonly label: string;
  readonly summary: string;
  /** Shows the chosen game's. It may scroll, or take `height: 100%`. */
  readonly Content: ComponentType;
}

const tabs: readonly TabDefinition[] = [
  {
    tab: 'compare',
    label: 'Compare',
    summary: 'Play a new version against an old one, or both against other bots.',
    Content: CompareTab,
  },
  {
    tab: 'ladder',
    label: 'Ladder',
    summary: 'A rating for each bot, from the game’s saved matches.',
    Content: LadderTab,
  },
  {
    tab: 'grading',
    label: 'Grading',
    summary: 'Marks for a class, with each submission’s source and replays.',
    Content: GradingTab,
  },
];

export function LabScreen() {
  const current = useLabTab().tab;
  return (
    <Screen
      title="Lab"
      subtitle={tabs.find(({ tab }) => tab === current)?.summary}
      actions={<GameSelect />}
    >
      <Tabs
        value={current}
        onChange={(tab) => useLabTab.setState({ tab: tab as LabTab })}
        keepMounted={false}
        h="100%"
        style={{ display: 'flex', flexDirection: 'column' }}
      >
        <Tabs.List mb="md">
          {tabs.map(({ tab, label }) => (
            <Tabs.Tab key={tab} value={tab} fw={600}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tabs.map(({ tab, Content }) => (
          <Tabs.Panel key={tab} value={tab} flex={1} mih={0} style={{ overflowY: 'auto' }}>
            <Content />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Screen>
  );
}
