import { Button, Checkbox, Group, Modal, ScrollArea, Stack, Text } from '@mantine/core';
import { describeOutcome } from '@shared/grading/assessment';
import { titleOf } from '@shared/grading/grading';
import { describeBand } from '@shared/grading/scheme';
import type { ContestedTitle, GradingReport } from '@shared/ipc/grading';
import { counted } from '@shared/words';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useState } from 'react';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { useChange } from './queries';

interface TitleProps {
  readonly report: GradingReport;
  readonly title: ContestedTitle;
}

/** Asks for a title that no match decided, and afterwards offers to change the answer. */
export function TitleDecision({ report, title }: TitleProps) {
  const [isOpen, setIsOpen] = useState(false);
  const dialog = isOpen && (
    <TitleDialog report={report} title={title} onClose={() => setIsOpen(false)} />
  );
  if (title.decision) {
    return (
      <>
        <Button variant="default" size="xs" flex="none" onClick={() => setIsOpen(true)}>
          Change who has the title
        </Button>
        {dialog}
      </>
    );
  }
  return (
    <Group component="section" aria-label="Title" className="panel" px="md" py="xs" wrap="nowrap">
      <IconAlertTriangle size={20} color="var(--accent)" style={{ flex: 'none' }} />
      <Text size="sm" flex={1}>
        <b>No match decided the title.</b> {counted(title.groupIds.length, 'submission')} are level
        in first place.
      </Text>
      <Button size="xs" flex="none" onClick={() => setIsOpen(true)}>
        Decide the title
      </Button>
      {dialog}
    </Group>
  );
}

function TitleDialog({ report, title, onClose }: TitleProps & { readonly onClose: () => void }) {
  const { id, grading, assessments } = report;
  const [ticked, setTicked] = useState(title.decision?.championIds.map(String) ?? []);
  const change = useChange(id);
  const decide = (championIds: number[]) =>
    change.mutate({ kind: 'title', championIds }, { onSuccess: onClose });
  const level = assessments.filter(({ group }) => title.groupIds.includes(group.id));
  return (
    <Modal opened size="lg" title="Who has the title?" onClose={onClose}>
      <Stack>
        <Text size="sm">
          The matches did not separate these submissions. Each one that you tick is marked in the
          champion’s band, {describeBand(grading.scheme.bands.champion)}. The others are marked by
          the pass rule.
        </Text>
        <ScrollArea.Autosize mah="45dvh" type="auto">
          <Checkbox.Group aria-label="Champions" value={ticked} onChange={setTicked}>
            <Stack gap="xs" p={4}>
              {level.map((one) => (
                <Checkbox
                  key={one.group.id}
                  value={String(one.group.id)}
                  label={<bdi>{titleOf(one.group)}</bdi>}
                  description={describeOutcome({
                    ...one,
                    outcome: one.hasPassed ? 'passed' : 'failed',
                  })}
                />
              ))}
            </Stack>
          </Checkbox.Group>
        </ScrollArea.Autosize>
        <Group justify="end" gap="sm">
          <Button variant="default" onClick={() => decide([])}>
            Nobody has the title
          </Button>
          <GuardedButton
            objection={ticked.length > 0 ? null : 'Tick one or more submissions first.'}
            onClick={() => decide(ticked.map(Number))}
          >
            {ticked.length > 1 ? 'Share the title' : 'Give the title'}
          </GuardedButton>
        </Group>
      </Stack>
    </Modal>
  );
}
