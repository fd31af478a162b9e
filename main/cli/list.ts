import { Argument, type Command } from 'commander';
import { shortestNames } from '@shared/records/bot-names';
import type { EntryRecord } from '@shared/records/entries';
import { counted } from '@shared/words';
import { houseBotsOf } from '@main/features/entries/house-bots';
import type { Services } from '@main/services';
import {
  entriesTable,
  entryJson,
  mapJson,
  mapsTable,
  tournamentJson,
  tournamentsTable,
} from './list-report';
import { type CommonOptions, options } from './options';
import { print, printJson, say } from './output';
import type { Session } from './session';

const subjects = ['entries', 'tournaments', 'maps'] as const;
type Subject = (typeof subjects)[number];

interface ListOptions extends CommonOptions {
  readonly game?: string;
  readonly archived?: boolean;
}

export function addListCommand(program: Command, session: Session): void {
  program
    .command('list')
    .description("list the library's entries, tournaments or maps")
    .addArgument(new Argument('<what>', 'what to list').choices(subjects))
    .option('--game <id>', 'only those of this game')
    .option('--archived', 'archived ones too')
    .addOption(options.data())
    .addOption(options.json())
    .action((subject: Subject, given: ListOptions) => list(session, subject, given));
}

async function list(session: Session, subject: Subject, given: ListOptions): Promise<void> {
  // A list must not give away a champion whom a show has yet to reveal.
  session.hasAudience = true;
  const services = await session.open(given);
  const { library } = services;
  const game = given.game === undefined ? null : library.games.get(given.game);

  function show<Item extends { game: string; isArchived: boolean }>(
    all: readonly Item[],
    toJson: (item: Item) => object,
    toTable: (items: readonly Item[]) => string,
  ) {
    const ofGame = all.filter((item) => item.game === (game?.id ?? item.game));
    const items = ofGame.filter(({ isArchived }) => given.archived || !isArchived);
    if (given.json) return printJson({ [subject]: items.map(toJson) });
    if (items.length > 0) print(toTable(items));
    else say(`The library has no ${subject}${game ? ` of ${game.name}` : ''}.`);
    const hidden = ofGame.length - items.length;
    if (hidden > 0) say(`To also list ${counted(hidden, 'archived one')}, add --archived.`);
  }

  switch (subject) {
    case 'entries': {
      const entries = library.entries.list();
      const names = namesAsBots(services, entries);
      return show(
        entries,
        (entry) => ({ ...entryJson(library, entry), bot: names.get(entry.id) }),
        (items) => entriesTable(items, names),
      );
    }
    case 'tournaments':
      return show(library.tournaments.list(), tournamentJson, tournamentsTable);
    case 'maps':
      return show(library.maps.list(), mapJson, mapsTable);
  }
}

/** By entry id: what to write as a bot, in a command that names its game. */
function namesAsBots(services: Services, entries: readonly EntryRecord[]): Map<number, string> {
  const byGame = [...Map.groupBy(entries, ({ game }) => game)];
  return new Map(
    byGame.flatMap(([game, own]) => {
      const houseBots = houseBotsOf(services, services.library.games.get(game));
      return [
        ...shortestNames(
          own,
          houseBots.map(({ name }) => name),
        ),
      ];
    }),
  );
}
