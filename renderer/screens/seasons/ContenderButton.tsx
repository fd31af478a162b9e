import type { Contender } from '@shared/season/standings';
import type { ComponentProps } from 'react';
import { openRoute } from '@renderer/navigation/routes';
import { Competitor } from '@renderer/ui/Competitor';
import classes from './Seasons.module.css';

interface ContenderButtonProps extends Pick<
  ComponentProps<'button'>,
  'onFocus' | 'onPointerEnter'
> {
  readonly contender: Contender;
  readonly detail?: string;
}

/** A name that opens its profile. Tables draw many, so it is a plain button. */
export function ContenderButton({ contender, detail, ...listeners }: ContenderButtonProps) {
  const { kind, id, label } = contender;
  return (
    <button
      type="button"
      className={classes.link}
      onClick={() => openRoute({ screen: 'profile', side: { kind, id } })}
      {...listeners}
    >
      <Competitor entry={contender} label={label} size={32} detail={detail} />
    </button>
  );
}
