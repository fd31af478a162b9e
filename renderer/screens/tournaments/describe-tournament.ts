import type { TournamentRecord } from '@shared/records/tournaments';
import { findFormat } from '@shared/tournament/formats/registry';
import { counted } from '@shared/words';
import { gameOf } from '@renderer/api/games';

export function describeTournament(tournament: TournamentRecord): string {
  return [
    gameOf(tournament.game).name,
    findFormat(tournament.format).name,
    counted(tournament.entrantCount, 'entry', 'entries'),
    `${counted(tournament.matchCount, 'match', 'matches')} ${tournament.isShowUnderWay ? 'shown' : 'played'}`,
    ...(tournament.isArchived ? ['Archived'] : []),
  ].join(' · ');
}
