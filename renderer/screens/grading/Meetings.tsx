import { Modal, Text, UnstyledButton } from '@mantine/core';
import type { Assessment } from '@shared/grading/assessment';
import { figureOf } from '@shared/words';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { useState } from 'react';
import { ReplayScreen } from '@renderer/parts/debugging/ReplayScreen';
import { StatusBadge } from '@renderer/ui/StatusBadge';
import classes from './Grading.module.css';

const outcomeNames = { win: 'Won', draw: 'Drew', loss: 'Lost' };

interface MeetingsProps {
  readonly reference: string;
  readonly assessment: Assessment;
}

/** A replay opens over the screen, so that a half-written mark is still there afterwards. */
export function Meetings({ reference, assessment }: MeetingsProps) {
  const { meetings, wins, draws, losses, outcome, hasPassed } = assessment;
  const [watching, watch] = useState<number | null>(null);
  const close = () => watch(null);
  return (
    <section aria-label="Replays" className={`panel ${classes.list}`}>
      <Text size="xs" c="dimmed" px="xs" py={6}>
        {meetings.length > 0
          ? `Against ${reference}: ${wins} won, ${draws} drawn, ${losses} lost`
          : `This submission has not played ${reference}.`}
      </Text>
      {outcome === 'champion' && !hasPassed && (
        <Text size="xs" fw={600} px="xs" pb={6}>
          This submission won the tournament, but did not meet the pass rule.
        </Text>
      )}
      {meetings.map(({ title, matchId, outcome, own, referenceScore }) => (
        <UnstyledButton key={title} className={classes.row} onClick={() => watch(matchId)}>
          <div>
            <Text size="sm" title={title} truncate>
              <IconPlayerPlayFilled size={11} /> {title}
            </Text>
            <StatusBadge status={own.status} />
          </div>
          <span className={classes.outcome} data-tone={outcome}>
            {outcomeNames[outcome]} {figureOf(own.score)} : {figureOf(referenceScore)}
          </span>
        </UnstyledButton>
      ))}
      <Modal.Root opened={watching !== null} fullScreen padding={0} onClose={close}>
        <Modal.Content aria-label="Replay">
          <Modal.Body h="100%" bg="var(--surface-page)">
            {watching !== null && <ReplayScreen matchId={watching} onBack={close} />}
          </Modal.Body>
        </Modal.Content>
      </Modal.Root>
    </section>
  );
}
