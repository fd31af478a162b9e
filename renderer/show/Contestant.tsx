import { Box } from '@mantine/core';
import type { Contestant } from '@shared/show/scene';
import { Avatar } from '../components/Avatar';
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

/** A long name is set smaller, so that it is read whole. */
export function Name({ name }: Pick<Contestant, 'name'>) {
  const longestWord = Math.max(...name.split(' ').map((word) => word.length));
  return (
    <Box component="span" className={classes.name} style={{ '--longest-word': longestWord }}>
      <bdi data-long={name.length > longName || undefined}>{name}</bdi>
    </Box>
  );
}
