import type { Contestant } from '@shared/show/scene';
import { Avatar } from '@renderer/ui/Avatar';
import { FittedText } from './FittedText';
import classes from './Stage.module.css';

const longName = 18;

/** As large as the `--face` of whatever it is in. */
export function Face({ name, author }: Contestant) {
  return (
    <span className={classes.face}>
      <Avatar name={name} author={author} />
    </span>
  );
}

/** A long name starts smaller, so that those of one scene come out alike. */
export function Name({ name }: Pick<Contestant, 'name'>) {
  return (
    <span className={classes.name} data-long={name.length > longName || undefined}>
      <FittedText text={name} />
    </span>
  );
}
