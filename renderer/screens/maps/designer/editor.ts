import { itemAt } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { mapFormatOf, readMapText } from '@shared/games/game-tools';
import { InputError } from '@shared/input-error';
import { type Easel, isSameGrid } from '@shared/maps/editing/paint';
import type { Drawing } from '@shared/maps/editing/selection';
import { nearestCell } from '@shared/maps/editing/shapes';
import { beginStroke, extendStroke, type Stroke } from '@shared/maps/editing/stroke';
import { fitsSymmetry, type Symmetry } from '@shared/maps/editing/symmetry';
import { type Cell, type Grid, gridSize, isSameCell, tileAt } from '@shared/maps/grid';
import type { MapFormat, MapProblem } from '@shared/maps/map-format';
import type { CellTint } from '@shared/maps/overlays';
import { type History, historyFrom, recorded, redone, undone } from '@shared/undo-history';
import { createStore, type StoreApi, useStore } from 'zustand';
import { type ToolId, tools } from './tools';

export interface EditorState {
  readonly name: string;
  readonly history: History<Drawing>;
  readonly stroke: Stroke | null;
  readonly tool: ToolId;
  readonly tile: string;
  readonly symmetry: Symmetry;
  /** Shared by the pointer and the keyboard. */
  readonly cursor: Cell;
  readonly tint: CellTint | null;
  /** Typed text that is no map. It is kept, whatever is drawn, until it is mended or discarded. */
  readonly unread: { readonly text: string; readonly mistake: string; readonly over: Grid } | null;
}

/** A map being edited. The canvas follows it directly, so a stroke waits on no React render. */
export class Editor {
  readonly format: MapFormat;
  readonly store: StoreApi<EditorState>;
  /** Where the last stroke ended, for a Shift-click to draw a line from. */
  lastPainted: Cell | null = null;
  private checked: { grid: Grid; problems: readonly MapProblem[] } | undefined;

  constructor(
    readonly game: Game,
    name: string,
    grid: Grid,
  ) {
    const format = (this.format = mapFormatOf(game));
    this.store = createStore<EditorState>(() => ({
      name,
      history: historyFrom({ grid, selection: null }),
      stroke: null,
      tool: 'brush',
      tile: itemAt(format.palette.tiles, 0).character,
      symmetry: 'none',
      cursor: { x: 1, y: 1 },
      tint: null,
      unread: null,
    }));
  }

  get state(): EditorState {
    return this.store.getState();
  }

  /** With the stroke that is under way. */
  get drawing(): Drawing {
    return this.state.stroke?.drawing ?? this.state.history.present;
  }

  get easel(): Easel {
    return { palette: this.format.palette, symmetry: this.state.symmetry };
  }

  problemsOf(grid: Grid): readonly MapProblem[] {
    if (this.checked?.grid !== grid) this.checked = { grid, problems: this.format.problems(grid) };
    return this.checked.problems;
  }

  set(change: Partial<Pick<EditorState, 'name' | 'symmetry' | 'tint' | 'unread'>>): void {
    this.store.setState(change);
  }

  chooseTool(tool: ToolId): void {
    this.store.setState({ tool, stroke: null });
  }

  /** Whoever chooses a tile means to paint with it. */
  chooseTile(tile: string): void {
    const { tool } = this.state;
    const isPainting = tool !== 'eraser' && tool !== 'picker' && tool !== 'select';
    this.store.setState({ tile, tool: isPainting ? tool : 'brush', stroke: null });
  }

  pick(): void {
    const tile = tileAt(this.drawing.grid, this.state.cursor);
    if (tile !== undefined) this.chooseTile(tile);
  }

  moveCursor(cell: Cell): void {
    const { stroke, cursor: before } = this.state;
    const cursor = nearestCell(cell, gridSize(this.drawing.grid));
    if (isSameCell(cursor, before)) return;
    this.store.setState({ cursor, stroke: stroke && extendStroke(stroke, cursor) });
  }

  /** Starts the tool at the cursor. With `lineFrom`, a brush or eraser draws straight from there. */
  press(lineFrom?: Cell): void {
    const { tool, tile, cursor, history } = this.state;
    const { shape } = tools[tool];
    if (shape === null) return this.pick();
    const isStraightened = shape === 'freehand' && lineFrom !== undefined;
    const brush = {
      ...this.easel,
      shape: isStraightened ? ('line' as const) : shape,
      tile: tool === 'eraser' ? this.format.palette.ground : tile,
    };
    const stroke = beginStroke(history.present, brush, isStraightened ? lineFrom : cursor);
    this.store.setState({ stroke: isStraightened ? extendStroke(stroke, cursor) : stroke });
  }

  release(): void {
    const { stroke } = this.state;
    if (!stroke) return;
    this.lastPainted = stroke.to;
    this.edit(() => stroke.drawing);
  }

  cancel(): void {
    if (this.state.stroke) this.store.setState({ stroke: null });
    else this.edit(({ grid }) => ({ grid, selection: null }));
  }

  /** One undo step, or none if no cell changes. Edits in a row with the same `run` share a step. */
  edit(change: (drawing: Drawing, easel: Easel) => Drawing, run?: string): void {
    const { history } = this.state;
    const next = change(history.present, this.easel);
    if (isSameGrid(next.grid, history.present.grid)) {
      this.show({ ...history, present: { ...next, grid: history.present.grid } });
      return;
    }
    this.show(recorded(history, next, run));
  }

  replace(grid: Grid, run?: string): void {
    this.edit(() => ({ grid, selection: null }), run);
  }

  /** Takes the text pane's text. Says where the map is, if there is other text around it. */
  type(text: string): string | undefined {
    try {
      const { grid, note } = readMapText(this.game, text);
      this.replace(grid, 'typing');
      this.set({ unread: null });
      return note;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.set({ unread: { text, mistake: error.message, over: this.state.history.present.grid } });
      return undefined;
    }
  }

  endRun(): void {
    this.store.setState(({ history }) => ({ history: { ...history, run: null } }));
  }

  undo(): void {
    this.endRun();
    const { stroke, unread, history } = this.state;
    const isTypingLatest = unread?.over === history.present.grid;
    if (stroke) this.cancel();
    else if (isTypingLatest) this.set({ unread: null });
    else this.show(undone(history));
  }

  redo(): void {
    this.endRun();
    this.show(redone(this.state.history));
  }

  private show(history: History<Drawing>): void {
    const { cursor, symmetry } = this.state;
    const size = gridSize(history.present.grid);
    this.store.setState({
      history,
      stroke: null,
      cursor: nearestCell(cursor, size),
      symmetry: fitsSymmetry(size, symmetry) ? symmetry : 'half-turn',
    });
  }
}

export function useEditor<Part>(editor: Editor, select: (state: EditorState) => Part): Part {
  return useStore(editor.store, select);
}

/** As of the last finished stroke. */
export function useGrid(editor: Editor): Grid {
  return useEditor(editor, ({ history }) => history.present.grid);
}
