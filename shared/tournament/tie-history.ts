import { fixtureKeyOf } from './fixture-key';
import type { EditMade, Fixture, FixturesAdded, MatchPlayed, TieDecided } from './log';
import type { Plan, Round, Tie } from './plan';
import { keptPositions } from './round-maps';
import type { MatchState, TieState } from './tie-state';

/** What the organiser's edits have made of one match. */
interface MatchEdits {
  readonly replayedBy: number | null;
  readonly overruledBy: EditMade | null;
}

/**
 * Everything logged about ties, by what it depends on. Nothing is ever taken out: an edit leads to
 * other keys, and undoing it leads back to the results that were there.
 */
export class TieHistory {
  private readonly rulings = new Map<string, FixturesAdded | TieDecided>();
  private readonly results = new Map<string, MatchPlayed>();
  private readonly matchEdits = new Map<string, MatchEdits>();
  private readonly kept: readonly number[];

  constructor(
    private readonly plan: Plan,
    edits: readonly EditMade[],
  ) {
    this.kept = keptPositions(plan);
    for (const made of edits) {
      const { edit } = made;
      if (edit.kind !== 'replay' && edit.kind !== 'overrule') continue;
      const key = fixtureKeyOf({ ...edit, key: edit.setup });
      const replayedBy = this.matchEdits.get(key)?.replayedBy ?? null;
      this.matchEdits.set(
        key,
        edit.kind === 'replay'
          ? { replayedBy: made.id, overruledBy: null }
          : { replayedBy, overruledBy: made },
      );
    }
  }

  add(entry: FixturesAdded | MatchPlayed | TieDecided): void {
    if (entry.type === 'result') this.results.set(fixtureKeyOf(entry), entry);
    else this.rulings.set(fixtureKeyOf({ ...entry, key: entry.basis }), entry);
  }

  /** Follows a line-up's rulings and results for as far as they go. */
  follow(tie: Tie, round: Round, lineUp: string): Pick<TieState, 'basis' | 'matches' | 'places'> {
    const within = (key: string) => fixtureKeyOf({ tie: tie.id, lineUp, key });
    const matches: MatchState[] = [];
    const { contest, maps = [] } = round;
    const length = contest.kind === 'every-map' ? contest.matchesPerMap : contest.matches;
    const terms = `${length}:${tie.advance}:${maps.join()}`;
    let editIds = '';
    let mayMeetKeptMap = !round.keepsMaps;
    for (;;) {
      const basis = `${terms}:${matches.length}${editIds}`;
      const isIdle = matches.every(({ played }) => played !== null);
      const ruling = isIdle ? this.rulings.get(within(basis)) : undefined;
      if (ruling?.type !== 'fixtures') return { basis, matches, places: ruling?.places ?? null };
      // Keeping a map for another round takes back only the rulings that called for that map.
      if (mayMeetKeptMap && ruling.fixtures.some((fixture) => this.isOnKeptMap(fixture))) {
        editIds += `-${this.kept.join()}`;
        mayMeetKeptMap = false;
        continue;
      }

      for (const fixture of ruling.fixtures) {
        const setup = setupKey(this.plan, fixture);
        const { replayedBy, overruledBy = null } = this.matchEdits.get(within(setup)) ?? {};
        const key = replayedBy ? `${setup}+${replayedBy}` : setup;
        const played = this.results.get(within(key));
        matches.push({
          fixture,
          key,
          played: played ? overruled(played, overruledBy) : null,
          overruledBy,
        });
        if (replayedBy) editIds += `+${replayedBy}`;
        if (overruledBy) editIds += `!${overruledBy.id}`;
      }
    }
  }

  private isOnKeptMap({ mapVersionId }: Fixture): boolean {
    return this.kept.some((position) => this.plan.maps[position]?.versionId === mapVersionId);
  }
}

/** Names a match within its tie. The map goes by its place in the pool, which any library shares. */
export function setupKey({ maps }: Plan, { number, seats, mapVersionId, seed }: Fixture): string {
  const map = maps.findIndex(({ versionId }) => versionId === mapVersionId);
  return [number, seats.join(), map, seed].join('/');
}

function overruled(played: MatchPlayed, made: EditMade | null): MatchPlayed {
  if (made?.edit.kind !== 'overrule') return played;
  const { verdicts } = made.edit;
  const players = played.result.players.map((player, seat) => ({ ...player, ...verdicts[seat] }));
  return { ...played, result: { ...played.result, players } };
}
