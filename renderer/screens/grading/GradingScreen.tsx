import { Badge, Button, Group, Tabs, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { countMarks } from '@shared/grading/mark-sheet';
import { describePassRule } from '@shared/grading/scheme';
import type { GradingReport } from '@shared/ipc/grading';
import { counted, listed } from '@shared/words';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { goBack, replaceRoute, type Route } from '@renderer/navigation/routes';
import { useImport } from '@renderer/parts/import/import-store';
import { ImportDialogs } from '@renderer/parts/import/ImportDialogs';
import { useChosenGame } from '@renderer/parts/setup/chosen-game';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { AlikeSources } from './AlikeSources';
import { ClassList } from './ClassList';
import classes from './Grading.module.css';
import { Marking } from './Marking';
import { useAlikeSources, useGrading } from './queries';
import { RunBar } from './RunBar';
import { SchemeButton } from './SchemeButton';
import { TitleDecision } from './TitleDecision';
import { useTypedMarks } from './typed-marks';

type GradingRoute = Extract<Route, { screen: 'grading' }>;

export function GradingScreen({ route }: { readonly route: GradingRoute }) {
  return (
    <Loaded query={useGrading(route.id)}>
      {(report) => <OpenGrading report={report} route={route} />}
    </Loaded>
  );
}

function OpenGrading({ report, route }: { report: GradingReport; route: GradingRoute }) {
  const { id, grading, assessments, roll, title } = report;
  const chosenGame = useChosenGame();
  const isForThisClass = useImport(({ purpose }) => purpose !== null);
  const alike = useAlikeSources(id, grading);
  const { marked, total, strays, blank } = countMarks(assessments, roll);
  const flagged = assessments.filter(({ flag }) => flag).length;
  const unsaved = grading.groups.filter(useTypedMarks(report).isUnsaved).length;
  const isTitleOpen = title?.decision === null;
  const facts = [
    grading.game.name,
    `to pass, ${describePassRule(grading.scheme.pass)} against ${grading.reference.name}`,
  ];
  const state = [
    `${marked} of ${counted(total, roll.length > 0 ? 'student' : 'submission')} marked`,
    flagged > 0 && `${flagged} to check`,
    unsaved > 0 && `${unsaved} not saved`,
    strays > 0 && `${counted(strays, 'submission')} matched to nobody`,
  ];
  const exportMarks = useMutation({
    meta: { failure: 'Could not export the marks' },
    mutationFn: () => call('exportMarks', { id }),
    onSuccess(path) {
      const open = [
        blank > 0 && `${counted(blank, 'mark')} still blank`,
        unsaved > 0 && `${counted(unsaved, 'typed mark')} left out`,
        isTitleOpen && 'the title not decided',
      ].flatMap((text) => text || []);
      const heading = open.length > 0 ? `Saved, with ${listed(open)}` : 'Marks saved';
      if (path !== null) notifications.show({ title: heading, message: path });
    },
  });
  const go = (change: Partial<GradingRoute>) => replaceRoute({ ...route, ...change });
  const countOf = (count = 0) =>
    count > 0 && (
      <Badge size="sm" variant="default">
        {count}
      </Badge>
    );

  return (
    <Screen
      title={<bdi>{grading.name}</bdi>}
      subtitle={facts.join(' · ')}
      onBack={goBack}
      actions={
        <>
          <SchemeButton report={report} />
          <Button
            variant="default"
            leftSection={<IconDownload size={18} />}
            onClick={() => exportMarks.mutate()}
          >
            Export CSV
          </Button>
        </>
      }
    >
      <ImportDialogs game={isForThisClass ? grading.game : chosenGame} />
      <Tabs
        className={classes.column}
        h="100%"
        styles={{ tab: { fontWeight: 600 } }}
        keepMounted={false}
        value={route.tab ?? 'marks'}
        onChange={(tab) => go({ tab: tab ?? 'marks' })}
      >
        <RunBar report={report} />
        {isTitleOpen && <TitleDecision report={report} title={title} />}
        <Group gap="xs" wrap="nowrap">
          <Tabs.List flex="1 0 auto">
            <Tabs.Tab value="marks">Marks</Tabs.Tab>
            <Tabs.Tab
              value="class"
              rightSection={countOf(roll.filter(({ status }) => status !== 'found').length)}
            >
              Class list
            </Tabs.Tab>
            <Tabs.Tab value="alike" rightSection={countOf(alike.data?.length)}>
              Similar code
            </Tabs.Tab>
          </Tabs.List>
          <Text size="sm" fw={600} ta="end">
            {state.filter(Boolean).join(' · ')}
          </Text>
        </Group>
        <Tabs.Panel value="marks" flex={1} mih={0}>
          <Marking
            report={report}
            alike={alike.data ?? []}
            groupId={route.group}
            onChoose={(group) => go({ group })}
            onCompare={(pair) => go({ tab: 'alike', pair })}
          />
        </Tabs.Panel>
        <Tabs.Panel value="class" flex={1} mih={0}>
          <ClassList report={report} />
        </Tabs.Panel>
        <Tabs.Panel value="alike" flex={1} mih={0}>
          <Loaded query={alike}>
            {(pairs) => (
              <AlikeSources
                grading={grading}
                pairs={pairs}
                chosen={route.pair ?? 0}
                onChoose={(pair) => go({ pair })}
                onLeave={() => go({ tab: 'marks' })}
              />
            )}
          </Loaded>
        </Tabs.Panel>
      </Tabs>
    </Screen>
  );
}
