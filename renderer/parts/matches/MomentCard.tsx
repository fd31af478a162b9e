import { UnstyledButton } from '@mantine/core';
import type { Moment } from '@shared/story/story';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { Avatar } from '@renderer/ui/Avatar';
import classes from './MomentCard.module.css';

interface MomentCardProps {
  readonly moment: Omit<Moment, 'entrant'>;
  /** Whom it is about. */
  readonly entry: { readonly name: string; readonly author: string };
}

/** Something that happened in a match. It opens the replay just before that moment. */
export function MomentCard({ moment, entry }: MomentCardProps) {
  const { occasion, headline, detail, replay } = moment;
  const content = (
    <>
      <Avatar name={entry.name} author={entry.author} size={40} />
      <span className={classes.words}>
        <span className="eyebrow">{occasion}</span>
        <b>{headline}</b>
        <span className={classes.detail}>{detail}</span>
        {replay?.highlight && <q>{replay.highlight}</q>}
      </span>
    </>
  );
  if (!replay) return <div className={classes.moment}>{content}</div>;
  const { matchId, frame } = replay;
  return (
    <UnstyledButton
      className={classes.moment}
      onClick={() => openRoute({ screen: 'replay', matchId, frame })}
    >
      {content}
      <span className={classes.watch}>
        <IconPlayerPlayFilled size={12} aria-hidden />
        Watch
      </span>
    </UnstyledButton>
  );
}
