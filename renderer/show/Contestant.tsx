import { Box } from '@mantine/core';
import type { Contestant } from '@shared/show/scene';
import { Fragment } from 'react';
import { Avatar } from '../components/Avatar';
import classes from './Stage.module.css';

const longName = 18;
/** Where a name may wrap: after a separator or an ideograph, and inside camelCase. */
const wordBoundary = /(?<=[\s_\p{sc=Han}\p{sc=Hiragana}])|(?<=\p{Ll})(?=\p{Lu})/u;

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
  const words = name.split(wordBoundary);
  const longestWord = Math.max(...words.map((word) => word.trim().length));
  return (
    <Box component="span" className={classes.name} style={{ '--longest-word': longestWord }}>
      <bdi data-long={name.length > longName || undefined}>
        {words.map((word, index) => (
          <Fragment key={index}>
            {index > 0 && <wbr />}
            {word}
          </Fragment>
        ))}
      </bdi>
    </Box>
  );
}
