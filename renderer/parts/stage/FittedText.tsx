import { Fragment } from 'react';
import classes from './Stage.module.css';
import { useFittedText } from './use-fitted-text';

/** Where a line may also wrap: after an underscore, and inside camelCase. */
const hiddenBoundary = /(?<=_)|(?<=\p{Ll})(?=\p{Lu})/u;

/** Takes at most `--lines` lines. It shrinks to fit, and breaks only a word that is far too long. */
export function FittedText({ text }: { readonly text: string }) {
  return (
    <bdi ref={useFittedText(text)} className={classes.fitted}>
      {text.split(hiddenBoundary).map((part, index) => (
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {part}
        </Fragment>
      ))}
    </bdi>
  );
}
