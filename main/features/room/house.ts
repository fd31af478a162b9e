import { InputError } from '@shared/input-error';
import type { EntryRecord } from '@shared/records/entries';
import { nameKey } from '@shared/room/names';
import type { RoomOverview } from '@shared/room/overview';
import { addHouseBots } from '@main/features/entries/house-bots';
import type { Night } from './night';

/** The game's house bots, which share the ladder with the room's people. */
export class House {
  private readonly bots: readonly EntryRecord[];
  /** By entry: why it cannot play. */
  private readonly faults = new Map<number, string>();

  constructor(private readonly night: Night) {
    const { services, record } = night;
    this.bots = addHouseBots(services, record.game);
    // A room opens only for a game that is approved, and that covers its house bots.
    services.library.trials.approve(this.bots.map(({ current }) => current.id));
  }

  /** In the game's own order. */
  get playing(): EntryRecord[] {
    return this.bots.filter(({ id }) => !this.faults.has(id));
  }

  get sittingOut(): RoomOverview['sittingOut'] {
    return this.bots.flatMap(({ id, name }) => {
      const reason = this.faults.get(id);
      return reason === undefined ? [] : [{ name, reason }];
    });
  }

  /** Their author's name is taken too, or a person could pass for the house. */
  hasName(key: string): boolean {
    return this.bots.some(({ name, author }) => [name, author].map(nameKey).includes(key));
  }

  /** The version of the first that can play, or null. */
  async first(): Promise<number | null> {
    for (const bot of this.playing) if (await this.canPlay(bot)) return bot.current.id;
    return null;
  }

  /** Builds each, and notes those that must sit out. */
  async prepare(): Promise<void> {
    for (const bot of this.bots) if (!this.night.job.signal.aborted) await this.canPlay(bot);
  }

  private async canPlay({ id, current }: EntryRecord): Promise<boolean> {
    const { services, game } = this.night;
    const fault = await services.builder.build(game, current).then(
      (build) => (build.kind === 'built' ? null : build.reason),
      (error: unknown) => {
        if (error instanceof InputError) return error.message;
        throw error;
      },
    );
    if (fault !== null) this.faults.set(id, fault);
    return fault === null;
  }
}
