import { sortStderr } from '@shared/replay/drawings';
import { type Exchange, memoryAt } from '@shared/replay/exchanges';
import type { Playback } from '@shared/replay/playback';
import { hidesInputs } from '@shared/room/visible-replay';
import { counted, listed } from '@shared/words';
import { memo, useState } from 'react';
import classes from './Inspector.module.css';

interface ExchangeRecordProps extends Exchange {
  readonly playback: Playback;
  readonly isPrivate: boolean;
}

const silences = {
  timeout: 'The bot ran out of time.',
  crash: 'The bot stopped without answering.',
};

export const ExchangeRecord = memo(function ExchangeRecord(props: ExchangeRecordProps) {
  const { playback, step, reply, isPrivate } = props;
  const { game, replay } = playback;
  const { args, files = {}, stdin, lines } = playback.promptAt(step, reply.seat, reply);
  const memoryFile = game.protocol.kind === 'per-action' ? game.protocol.memoryFile : null;
  const problem = reply.reason ?? (reply.kind === 'lines' ? null : silences[reply.kind]);
  const isInputPrivate = isPrivate && hidesInputs(replay);
  const withheld = [
    ...(isInputPrivate ? ['input'] : []),
    'stderr',
    ...(memoryFile ? [`${memoryFile} file`] : []),
  ];

  return (
    <div className={classes.record}>
      <Excerpt
        title="Answer"
        text={reply.kind === 'lines' ? reply.lines.join('\n') : ''}
        blank={lines === 0 ? 'none was asked for' : undefined}
      />
      {problem && <p className={classes.problem}>{problem}</p>}
      {isPrivate ? (
        <p className={classes.withheld}>Only this bot’s author can see its {listed(withheld)}.</p>
      ) : (
        <Stderr text={reply.stderr ?? ''} />
      )}
      {args && <Excerpt title="Given: arguments" text={args.join(' ')} />}
      {stdin !== undefined && !isInputPrivate && <Excerpt title="Given: stdin" text={stdin} />}
      {Object.entries(files).map(([name, text]) => (
        <Excerpt key={name} title={`Given: ${name}`} text={text} />
      ))}
      {memoryFile && !isPrivate && (
        <>
          <Excerpt title={`Given: ${memoryFile}`} text={memoryAt(replay, reply.seat, step)} />
          <Excerpt
            title={`Left in ${memoryFile}`}
            text={reply.memory ?? ''}
            blank={reply.memory === undefined ? 'no change recorded' : undefined}
          />
        </>
      )}
    </div>
  );
});

function Stderr({ text }: { readonly text: string }) {
  const [isWhole, setIsWhole] = useState(false);
  const { plain, drawings } = sortStderr(text);
  return (
    <>
      <Excerpt
        title="Stderr"
        text={isWhole ? text : plain}
        blank={drawings.length > 0 ? 'only drawings' : undefined}
      />
      {drawings.length > 0 && (
        <button type="button" className={classes.more} onClick={() => setIsWhole(!isWhole)}>
          {isWhole ? 'Hide' : 'Show'} {counted(drawings.length, 'drawing line')}
        </button>
      )}
    </>
  );
}

interface ExcerptProps {
  readonly title: string;
  readonly text: string;
  /** Said in place of an empty text. */
  readonly blank?: string;
}

function Excerpt({ title, text, blank = 'empty' }: ExcerptProps) {
  return (
    <section aria-label={title}>
      <div className={classes.title}>
        {title} {text === '' && <i>{blank}</i>}
      </div>
      {text !== '' && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
        <pre className={classes.text} tabIndex={0}>
          {text}
        </pre>
      )}
    </section>
  );
}
