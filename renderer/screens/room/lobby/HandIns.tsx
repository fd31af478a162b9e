import { Box } from '@mantine/core';
import type { LobbyView } from '@shared/ipc/room';
import { Face, Name } from '@renderer/parts/stage/Contestant';
import { timeAgo } from '../times';
import classes from './Lobby.module.css';

const freshMs = 15_000;

export function HandIns({ handIns, now }: Pick<LobbyView, 'handIns' | 'now'>) {
  return (
    <section className={classes.handIns} aria-label="Just handed in">
      <h2>Just handed in</h2>
      <ul>
        {handIns.map(({ name, version, handedInAt }) => (
          <Box
            component="li"
            key={`${name} ${version}`}
            mod={{ fresh: now - handedInAt < freshMs }}
          >
            <Face id={version} name={name} author={name} />
            <Name name={name} />
            <small>
              v{version} · {timeAgo(handedInAt, now)}
            </small>
          </Box>
        ))}
      </ul>
      {handIns.length === 0 && <p className={classes.hint}>Nobody yet.</p>}
    </section>
  );
}
