import type { Game } from '@shared/games/game';
import type { VersionRecord } from '@shared/records/entries';
import type { Occasion } from '@shared/records/readiness';
import { Bracket } from '@shared/tournament/bracket';
import { planInPlay } from '@main/features/tournaments/plan-tournament';
import { packObstacles, refereeLanguages } from '@main/play/pack-approval';
import type { PlayServices } from '@main/play/play-services';
import { languageIds } from '@main/runner/languages/registry';
import { adviseInstall } from '@main/runner/languages/toolchains';
import type { Library } from '@main/store/library';
import type { BotFacts } from './bots';

export async function gatherBots(services: PlayServices, occasion: Occasion): Promise<BotFacts> {
  const { library, approvals } = services;
  const { versions, games } = whatPlays(library, occasion);
  const owners = (some: readonly VersionRecord[]) =>
    library.entries.getAll(some.map(({ entryId }) => entryId));
  const referees = games.flatMap((game) =>
    refereeLanguages(library, game).map((language) => ({ game: game.name, language })),
  );
  const needed = new Set([...versions, ...referees].map(({ language }) => language));
  // A room takes any language that is installed. JavaScript always is, and stands for the rest.
  const offered =
    occasion.kind === 'room' ? languageIds() : needed.size === 0 ? ['javascript'] : [];
  const sandboxes = await approvals.describeSandboxes([...needed, ...offered]);
  const absent = [...needed].filter((one) => !sandboxes.some(({ language }) => language === one));
  const ofPacks = await Promise.all(games.map((game) => packObstacles(services, game)));
  const objections = await approvals.objections(versions);
  return {
    occasion: occasion.kind,
    botCount: versions.length,
    refereeCount: referees.length,
    sandboxes,
    missing: absent.map((wanted) => ({
      language: wanted,
      installHint: adviseInstall(wanted),
      bots: owners(versions.filter(({ language }) => language === wanted)).map(({ name }) => name),
      games: referees.filter(({ language }) => language === wanted).map(({ game }) => game),
    })),
    unapprovedBots: owners(objections.flatMap(({ affected }) => affected)),
    unapprovedPacks: ofPacks.flat().flatMap(({ packToApprove }) => packToApprove ?? []),
  };
}

function whatPlays(
  library: Library,
  occasion: Occasion,
): { versions: readonly VersionRecord[]; games: readonly Game[] } {
  const { entries, games, rooms, roomMembers, tournaments } = library;
  switch (occasion.kind) {
    case 'tournament': {
      const { plan, log } = tournaments.get(occasion.id);
      const bracket = new Bracket(plan, log);
      if (bracket.isFinished) return { versions: [], games: [] };
      const { entrants, game } = planInPlay(library, bracket);
      const ids = entrants.filter(({ exit }) => !exit).map(({ versionId }) => versionId);
      return { versions: entries.versions([...new Set(ids)]), games: [game] };
    }
    case 'room': {
      const room = rooms.latest();
      const handIns =
        room?.isOpen && room.game === occasion.game ? roomMembers.current(room.id) : [];
      const versions = entries.versions(handIns.map(({ versionId }) => versionId));
      return { versions, games: [games.get(occasion.game)] };
    }
    case 'library': {
      const shown = games.list();
      const active = entries
        .list()
        .filter(({ game, isArchived }) => !isArchived && shown.some(({ id }) => id === game));
      // A pack that came with Ringside matters only once somebody has entered it.
      const isWanted = ({ id }: Game) =>
        games.isAdded(id) || active.some(({ game }) => game === id);
      return { versions: active.map(({ current }) => current), games: shown.filter(isWanted) };
    }
  }
}
