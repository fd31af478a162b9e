import { notifications } from '@mantine/notifications';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { InputError } from '@shared/input-error';
import { copyName } from '@shared/ipc/maps';
import type { MapRecord } from '@shared/records/maps';
import { gridFromText, gridToText } from '@shared/maps/grid';
import { settledDrawing } from '@shared/maps/map-format';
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
  /** When the unsaved work was left, if it was opened in place of the saved map. */
  readonly resumedFrom: number | null;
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
    resumedFrom: number | null,
  ) {
    this.saving = createStore<Saving>(() => ({ map, isChanged: this.isChanged, resumedFrom }));
    editor.store.subscribe((now, before) => {
      const isRedrawn = now.history.present.grid !== before.history.present.grid;
      if (isRedrawn || now.name !== before.name || now.unread !== before.unread) this.keepDraft();
    });
  }

  save(): Promise<MapRecord> {
    return this.inTurn(async () => {
      const { editor } = this;
      const { unread, history } = editor.state;
      if (unread) throw new InputError(`${unread.mistake} Fix the text, or discard it.`);
      const settled = settledDrawing(editor.format, history.present.grid);
      if (settled !== history.present.grid) editor.replace(settled);
      const { name, text } = this.work;
      const map = await call('saveMap', {
        id: this.saving.getState().map?.id ?? null,
        game: this.game.id,
        name: name.trim() || untitled,
        text,
        draftId: this.draftId,
      });
      this.saved = { name: map.name, text };
      // A name that is taken is given a number.
      if (this.editor.state.name === name) this.editor.set({ name: map.name });
      this.saving.setState({ map, isChanged: this.isChanged, resumedFrom: null });
      return map;
    });
  }

  /** The drawing can be brought back with Undo. */
  revert(): void {
    this.saving.setState({ resumedFrom: null });
    this.editor.replace(gridFromText(this.saved.text));
    this.editor.set({ name: this.saved.name, unread: null });
  }

  private get work() {
    const { name, history, unread } = this.editor.state;
    return { name, text: gridToText(history.present.grid), unreadText: unread?.text ?? null };
  }

  private get isChanged(): boolean {
    const { name, text, unreadText } = this.work;
    return name !== this.saved.name || text !== this.saved.text || unreadText !== null;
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
  const game = gameOf(gameId);
  const [maps, drafts] = await Promise.all([call('listMaps'), call('listMapDrafts')]);
  const mapWith = (wanted?: number | null) => maps.find(({ id }) => id === wanted) ?? null;
  const kept = latest?.draftId === draftId ? latest : undefined;
  const keptMap = kept?.saving.getState().map;
  // The map may have been renamed in the gallery meanwhile.
  if (kept && keptMap?.versionId === mapWith(keptMap?.id)?.versionId) return kept;

  // Each copy of a built-in map is a new one. Only its own card continues an earlier copy.
  const isOwn = mapWith(mapId)?.isBuiltIn === false;
  const draft = drafts.find((other) =>
    draftId ? other.id === draftId : isOwn && other.mapId === mapId,
  );
  const map = mapWith(draft?.mapId ?? keptMap?.id ?? mapId);
  const saved = startingPoint(game, map);
  const { name, text } = draft ?? saved;
  const editor = new Editor(game, name, gridFromText(text));
  if (typeof draft?.unreadText === 'string') editor.type(draft.unreadText);
  const resumedFrom = draft && !draftId ? draft.updatedAt : null;
  latest = new Session(game, draft?.id ?? crypto.randomUUID(), editor, map, saved, resumedFrom);
  return latest;
}

function startingPoint(game: Game, map: MapRecord | null) {
  if (map) return { name: map.isBuiltIn ? copyName(map.name) : map.name, text: map.text };
  const { palette } = mapFormatOf(game);
  const side = palette.sides.standard;
  return { name: untitled, text: gridToText(blankMap(palette, { width: side, height: side })) };
}
