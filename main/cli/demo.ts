import type { Command } from 'commander';
import { createDemoNight } from '@main/features/tournaments/demo-night';
import { followTournament } from './follow-tournament';
import { type CommonOptions, options } from './options';
import { say } from './output';
import type { Session } from './session';

export function addDemoCommand(program: Command, session: Session): void {
  program
    .command('demo')
    .description('play a whole tournament between the house bots')
    .addOption(options.seed())
    .addOption(options.jobs())
    .addOption(options.data())
    .addOption(options.json())
    .action(async (given: CommonOptions & { seed?: string; jobs?: number }) => {
      const services = await session.open(given);
      const id = createDemoNight(services, given.seed ?? null);
      const { entrants } = services.library.tournaments.get(id).plan;
      say(`Demo night: ${entrants.map(({ name }) => name).join(', ')}\n`);
      await followTournament(services, id, session.signal, given);
    });
}
