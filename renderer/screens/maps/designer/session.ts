import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import type { MapRecord } from '@shared/records/maps';
import { gridFromText, gridToText } from '@shared/maps/grid';
import { blankMap } from '@shared/maps/palette';
import { createStore, type StoreApi } from 'zustand';
import { call } from '@renderer/api/bridge';
import { gameOf } from '@renderer/api/games';
import { Editor } from './editor';

export const untitled = 'Untitled map';

export interface Opening {
  readonly game: string;
  readonly mapId?: number;
  readonly draftId?: string;
}

interface Saving {
  /** The map in the library, or null until a new one is saved. */
  readonly map: MapRecord | null;
  readonly isChanged: boolean;
}

/** An editor and its place in the library. Every change goes into a draft at once. */
export class Session {
  readonly saving: StoreApi<Saving>;
  /** Writes go one at a time, so that a late draft cannot land after the save that ends it. */
  private writes: Promise<unknown> = Promise.resolve();
  private isDraftDue = false;

  constructor(
    readonly game: Game,
    readonly draftId: string,
    readonly editor: Editor,
    map: MapRecord | null,
    private saved: { readonly name: string; readonly text: string },
  ) {
    this.saving = createStore<Saving>(() => ({ map, isChanged: this.isChanged }));
    editor.store.subscribe((now, before) => {
      const isRedrawn = now.history.present.grid !== before.history.present.grid;
      if (isRedrawn || now.name !== before.name) this.keepDraft();
    });
  }

  save(): Promise<MapRecord> {
    return this.inTurn(async () => {
      const { name, text } = this.work;
      const map = await call('saveMap', {
        id: this.saving.getState().map?.id ?? null,
        game: this.game.id,
        name: name.trim() || untitled,
        text,
        draftId: this.draftId,
      });
      this.saved = { name: map.name, text };
      // A copy of a built-in map is given a name of its own.
      if (this.editor.state.name === name) this.editor.set({ name: map.name });
      this.saving.setState({ map, isChanged: this.isChanged });
      return map;
    });
  }

  private get work() {
    const { name, history } = this.editor.state;
    return { name, text: gridToText(history.present.grid) };
  }

  private get isChanged(): boolean {
    const { name, text } = this.work;
    return name !== this.saved.name || text !== this.saved.text;
  }

  private keepDraft(): void {
    this.saving.setState({ isChanged: this.isChanged });
    if (this.isDraftDue) return;
    this.isDraftDue = true;
    this.inTurn(async () => {
      this.isDraftDue = false;
      const [id, mapId] = [this.draftId, this.saving.getState().map?.id ?? null];
      if (this.isChanged)
        await call('putMapDraft', { id, game: this.game.id, mapId, ...this.work });
      else await call('discardMapDraft', { id });
    }).catch(({ message }: Error) => {
      const title = 'Could not keep your changes to the map';
      notifications.show({ id: this.draftId, color: 'red', title, message, autoClose: false });
    });
  }

  private inTurn<Outcome>(write: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = this.writes.then(write, write);
    this.writes = outcome;
    return outcome;
  }
}

/** Kept when its screen is left, so that undo still works after watching a test play. */
let latest: Session | undefined;

export async function openSession({ game: gameId, mapId, draftId }: Opening): Promise<Session> {
  if (latest && latest.draftId === draftId) return latest;
  const game = gameOf(gameId);
  const format = mapFormatOf(game);
  const [maps, drafts] = await Promise.all([call('listMaps'), call('listMapDrafts')]);
  const draft = drafts.find((other) => (draftId ? other.id === draftId : other.mapId === mapId));
  const map = maps.find(({ id }) => id === (draft?.mapId ?? mapId)) ?? null;

  const { palette } = format;
  const side = palette.sides.standard;
  const blank = gridToText(blankMap(palette, { width: side, height: side }));
  const saved = map ?? { name: untitled, text: blank };
  const { name, text } = draft ?? saved;
  const editor = new Editor(format, name, gridFromText(text));
  latest = new Session(game, draft?.id ?? crypto.randomUUID(), editor, map, saved);
  return latest;
}
