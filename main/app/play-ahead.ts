import log from 'electron-log/main.js';
import { messageOf } from '@shared/input-error';
import { runTournament } from '@main/features/tournaments/run-tournament';
import type { Services } from '@main/services';
import { announce } from './announcements';

/** Plays a show's matches in the background. Nobody waits for it, so a failure is announced. */
export async function playAhead(services: Services, id: number): Promise<void> {
  if (services.jobs.runnerOf({ kind: 'tournament', id }) !== 'nobody') return;
  try {
    await runTournament(services, id);
  } catch (error) {
    log.error('show', error);
    announce({ type: 'show-problem', message: messageOf(error) });
  }
}
