import type { Command } from 'commander';
import { InputError } from '@shared/input-error';
import { usualAddress } from '@shared/room/reach';
import { Room } from '@main/features/room/room';
import type { Services } from '@main/services';
import { serveRoom } from '@main/web/serve-room';
import { chooseGame } from './choose-game';
import { describeFailure } from './failures';
import { describeLadder, describeLobby, followRoom } from './follow-room';
import { readNamedMaps, saveNamedMap } from './inputs';
import { type CommonOptions, options, repeated, type TermOptions, wholeNumber } from './options';
import { print, printJson, say } from './output';
import type { Session } from './session';

interface RoomOptions extends CommonOptions, Omit<TermOptions, 'seed'> {
  readonly game?: string;
  readonly host?: string;
  readonly port?: number;
  readonly code?: string;
  readonly map?: string[];
  readonly jobs?: number;
  readonly resume?: boolean;
  readonly approval: boolean;
}

export function addRoomCommand(program: Command, session: Session): void {
  program
    .command('room')
    .description('let people hand in bots from their browsers, until interrupted')
    .addOption(options.game())
    .option(
      '--host <address>',
      `where to listen; 0.0.0.0 is every network (default: ${usualAddress.host})`,
    )
    .option(
      '--port <number>',
      `0 takes any free one (default: ${usualAddress.port})`,
      wholeNumber(0, 65_535),
    )
    .option('--code <text>', 'the join code (default: a random one)')
    .option('--map <name|file>', 'may be repeated (default: the built-in maps)', repeated)
    .addOption(options.set())
    .addOption(options.timeLimit())
    .option('--no-approval', 'run hand-ins even where there is no sandbox')
    .option('--resume', 'open the last room again, with its address, code, people and ladder')
    .addOption(options.jobs())
    .addOption(options.data())
    .option('--json', 'print the address and the code as one line of JSON')
    .action((given: RoomOptions) => runRoom(session, given));
}

async function runRoom(session: Session, given: RoomOptions): Promise<void> {
  // An empty address would listen on every network.
  const host = given.host?.trim().replace(/^\[(.*)\]$/, '$1');
  if (host === '') throw new InputError('--host needs an address, such as 192.168.1.20.');
  session.hasAudience = true;
  const { services, room } = await (given.resume ? resumeRoom : openRoom)(session, given);
  const { url, ended } = await serveRoom(room, {
    host,
    port: given.port,
    page: session.installation.roomPage,
    onFailure: (error) => say(describeFailure(error, session.folder)),
  }).catch(async (error: unknown) => {
    await (given.resume ? room.close() : room.discard());
    throw error;
  });

  if (given.json) printJson({ url, code: room.record.code }, { indent: 0 });
  else print(describeLobby(room, url));
  const stopFollowing = followRoom(services, room, { isQuiet: given.json === true });
  await ended;
  stopFollowing();
  await room.close();
  if (!given.json) print(`\n${describeLadder(room)}`);
  say('The room is closed. To open it again: ringside room --resume');
  session.signal.throwIfAborted();
}

async function openRoom(session: Session, given: RoomOptions) {
  if (given.game === undefined)
    throw new InputError('Name a game with --game, or open the last room again with --resume.');
  const { game } = await chooseGame(session, given.game, given);
  const services = await session.open(given);
  const { library } = services;
  const maps = await readNamedMaps(library, game, given.map);
  await settleApproval(services, given);
  const room = await Room.open(services, {
    ...usualAddress,
    game: game.id,
    settings: given.set ?? {},
    timeLimitMs: given.timeLimit ?? null,
    mapVersionIds: maps.map((map) => saveNamedMap(library, game, map)),
    code: given.code ?? null,
    deadline: null,
  });
  return { services, room };
}

async function resumeRoom(session: Session, given: RoomOptions) {
  // The address may change, as the next network gives this computer another one.
  if (['game', 'code', 'map', 'set', 'timeLimit'].some((key) => key in given))
    throw new InputError(
      '--resume keeps the game, code, maps and settings that the room opened with.',
    );
  const services = await session.openIfPresent(given);
  if (!services?.library.rooms.latest())
    throw new InputError('There is no room to resume. Open a new one with --game.');
  await settleApproval(services, given);
  return { services, room: await Room.resume(services) };
}

/**
 * A terminal has no queue to approve hand-ins in. JavaScript stands for every language, as it is
 * always installed, and testing the sandbox with each compiler would hold up the opening.
 */
async function settleApproval({ approvals }: Services, given: RoomOptions): Promise<void> {
  const [sandbox] = await approvals.describeSandboxes(['javascript']);
  if (!given.approval) approvals.waive();
  if (!sandbox?.weakness) return;
  const danger = `Hand-ins are not sandboxed, so anyone with the code could run any program on this computer. ${sandbox.weakness}`;
  if (!given.approval) return say(`Warning: ${danger}`);
  throw new InputError(
    `${danger}\nOpen the room from the window, where you approve each hand-in, or add --no-approval to run them anyway.`,
  );
}
