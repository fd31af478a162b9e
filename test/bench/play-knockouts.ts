import { runTournament } from '@main/features/tournaments/run-tournament';
import { freshServices } from '../support/services';
import { addField, addTournament } from './fields';
import { timed } from './measure';

/** Gives a function that draws and plays a knockout of real one-turn matches. */
export async function knockouts() {
  const services = await freshServices();
  const field = addField(services.library, 'spider-attack', 1024);
  return async (entryCount: number) => {
    const before = process.cpuUsage();
    const { ms, result } = await timed(() => {
      const id = addTournament(services.library, 'single', field.slice(0, entryCount));
      return runTournament(services, id);
    });
    const { user, system } = process.cpuUsage(before);
    return { matches: result.playedCount, ms, cpuMs: (user + system) / 1000 };
  };
}
