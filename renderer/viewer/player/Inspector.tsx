import { Button, Group, Stack, Text } from '@mantine/core';
import { itemAt } from '@shared/collections';
import { latestExchange, nextExchange, repliesAt } from '@shared/replay/exchanges';
import { capitalised } from '@shared/words';
import { IconChevronLeft, IconChevronRight, IconEye } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { IconButton } from '@renderer/ui/IconButton';
import { SeatBadge } from '../boards/SeatBadge';
import { ExchangeRecord } from './ExchangeRecord';
import classes from './Inspector.module.css';
import type { ReplayView, TurnActions } from './replay-view';
import { formatDuration } from './reply-times';
import { useChoice, useFocus } from './use-lens';

interface InspectorProps extends Omit<ReplayView, 'board'> {
  readonly turnActions: TurnActions | undefined;
}

/** One bot's latest reply, and all that went into it. */
export function Inspector({ clock, lens, contenders, turnActions }: InspectorProps) {
  const { playback } = clock;
  const { game, turns } = playback;
  const { seat, exchange } = useFocus(lens);
  const { name, isPrivate } = itemAt(contenders, seat);

  return (
    <div className={classes.inspector}>
      <header className={classes.heading}>
        <Viewpoints clock={clock} lens={lens} contenders={contenders} seat={seat} />
        <Group gap={5} wrap="nowrap">
          <Text component="bdi" size="sm" fw={700} truncate title={name}>
            {name}
          </Text>
          <Text size="xs" c="dimmed" flex="1 0 auto">
            {exchange &&
              `${capitalised(game.vocabulary.turn)} ${turns[exchange.step]} · ${formatDuration(exchange.reply.ms)}`}
          </Text>
          <ReplyButtons clock={clock} lens={lens} />
        </Group>
        {exchange && turnActions && (
          // Paused, so that "here" stays put while the author chooses.
          <div onClickCapture={() => clock.pause()}>
            {turnActions({ playback, seat, step: exchange.step })}
          </div>
        )}
      </header>
      {exchange ? (
        // A game may ask one seat more than once in a step.
        <Stack gap="lg">
          {repliesAt(playback.replay, seat, exchange.step).map((reply, index) => (
            <ExchangeRecord
              key={index}
              playback={playback}
              step={exchange.step}
              reply={reply}
              isPrivate={isPrivate}
            />
          ))}
        </Stack>
      ) : (
        <Text size="sm" c="dimmed" py="xs">
          This bot has not answered yet. Step forward to see its input and its answer.
        </Text>
      )}
    </div>
  );
}

interface ViewpointsProps extends Omit<ReplayView, 'board'> {
  readonly seat: number;
}

const Viewpoints = memo(function Viewpoints({ clock, lens, contenders, seat }: ViewpointsProps) {
  const chosenSeat = useChoice(lens, 'seat');
  const isAsSeen = useChoice(lens, 'isAsSeen');
  const areTurnsTaken = clock.playback.replay.steps[0]?.length !== contenders.length;
  return (
    <Group gap={3} wrap="nowrap">
      {contenders.map((contender) => (
        <Toggle
          key={contender.seat}
          label={`Inspect seat ${contender.seat + 1}: ${contender.name}`}
          isOn={contender.seat === seat}
          onClick={() => lens.choose({ seat: contender.seat })}
        >
          <SeatBadge seat={contender.seat} size={16} />
        </Toggle>
      ))}
      {areTurnsTaken && (
        <Toggle
          label="Follow whichever bot answered last"
          isOn={chosenSeat === null}
          onClick={() => lens.choose({ seat: chosenSeat === null ? seat : null })}
        >
          Follow
        </Toggle>
      )}
      <span className={classes.spacer} />
      <Toggle
        label="Bot’s view (V)"
        isOn={isAsSeen}
        onClick={() => lens.choose({ isAsSeen: !isAsSeen })}
      >
        <IconEye size={15} />
        &nbsp;Bot’s view
      </Toggle>
    </Group>
  );
});

/** They read the place when pressed, so that a seek need not render them. */
const ReplyButtons = memo(function ReplyButtons({
  clock,
  lens,
}: Pick<ReplayView, 'clock' | 'lens'>) {
  const goTo = (find: typeof nextExchange, frame: number) => {
    const found = find(clock.playback.replay, lens.focus.seat, frame);
    if (found) clock.seek(found.step + 1);
  };

  return (
    <>
      <IconButton
        icon={IconChevronLeft}
        label="Previous reply"
        onClick={() => goTo(latestExchange, lens.focus.exchange?.step ?? 0)}
      />
      <IconButton
        icon={IconChevronRight}
        label="Next reply"
        onClick={() => goTo(nextExchange, clock.cursor.frame)}
      />
    </>
  );
});

interface ToggleProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

function Toggle({ label, isOn, ...props }: ToggleProps) {
  return (
    <Button
      {...props}
      size="compact-xs"
      px={5}
      flex="none"
      variant="default"
      className={classes.toggle}
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      // A click leaves the focus where it was, so that Space still plays and pauses.
      onMouseDown={(press) => press.preventDefault()}
    />
  );
}
