import { type Cell, cellsHolding, gridSize, isSameCell, type Size } from '@shared/maps/grid';
import type { Surface, TileArt } from '@renderer/viewer/boards/board';
import type { Point } from '@renderer/viewer/boards/pen';
import type { Editor } from './editor';
import { paintMarks } from './marks';
import { Sprites } from './sprites';
import { TerrainLayer } from './terrain-layer';
import { TintLayer } from './tint-layer';
import { cellAt, fittedView, offsetTo, pannedView, type View, zoomedView } from './view';

const marginPx = 14;

/** Draws an editor on three stacked canvases, at most once a frame. */
export class CanvasView {
  private readonly terrain: TerrainLayer;
  private readonly sprites: Sprites;
  private readonly tint: TintLayer;
  private readonly marks: CanvasRenderingContext2D;
  private readonly fontFamily: string;
  private readonly ending = new AbortController();
  private readonly observer = new ResizeObserver(() => this.redraw());
  private readonly unsubscribe: () => void;
  /** Null while the whole map is fitted to the canvas. */
  private chosen: View | null = null;
  private frame = 0;

  constructor(
    readonly element: HTMLElement,
    private readonly editor: Editor,
    art: TileArt,
    scheme: Surface['scheme'],
  ) {
    this.fontFamily = getComputedStyle(element).fontFamily;
    this.sprites = new Sprites(art, { scheme, fontFamily: this.fontFamily });
    this.terrain = new TerrainLayer(this.addLayer(), this.sprites);
    this.tint = new TintLayer(this.addLayer(), scheme);
    this.marks = this.addLayer();
    this.observer.observe(element);
    this.unsubscribe = editor.store.subscribe((now, before) => {
      const [size, old] = [this.mapSize, gridSize(before.history.present.grid)];
      if (size.width !== old.width || size.height !== old.height) this.chosen = null;
      if (now.name === before.name) this.redraw();
    });
    for (const type of ['pointerenter', 'pointerleave', 'focus', 'blur', 'keydown']) {
      element.addEventListener(type, () => this.redraw(), { signal: this.signal });
    }
  }

  /** Aborted on disposal. */
  get signal(): AbortSignal {
    return this.ending.signal;
  }

  dispose(): void {
    this.ending.abort();
    this.unsubscribe();
    this.observer.disconnect();
    cancelAnimationFrame(this.frame);
    this.element.replaceChildren();
  }

  cellUnder(event: MouseEvent): Cell {
    return cellAt(this.view, this.pointOf(event));
  }

  /** In CSS pixels. */
  pan({ x, y }: Point): void {
    const by = { x: x * devicePixelRatio, y: y * devicePixelRatio };
    this.look(pannedView(this.view, by, this.mapSize, this.size));
  }

  /** About the pointer, or else the cursor. */
  zoom(factor: number, event?: MouseEvent): void {
    const { view } = this;
    const { x, y } = this.editor.state.cursor;
    const cursor = { x: view.x + (x + 0.5) * view.cell, y: view.y + (y + 0.5) * view.cell };
    const zoomed = zoomedView(view, factor, event ? this.pointOf(event) : cursor);
    this.look(pannedView(zoomed, { x: 0, y: 0 }, this.mapSize, this.size));
  }

  fit(): void {
    this.look(null);
  }

  reveal(cell: Cell): void {
    const offset = offsetTo(this.view, cell, this.size);
    if (isSameCell(offset, { x: 0, y: 0 })) return;
    this.look(pannedView(this.view, offset, this.mapSize, this.size));
  }

  private get size(): Size {
    const { clientWidth, clientHeight } = this.element;
    return {
      width: Math.max(1, Math.round(clientWidth * devicePixelRatio)),
      height: Math.max(1, Math.round(clientHeight * devicePixelRatio)),
    };
  }

  private get mapSize(): Size {
    return gridSize(this.editor.drawing.grid);
  }

  private get view(): View {
    return this.chosen ?? fittedView(this.mapSize, this.size, marginPx * devicePixelRatio);
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = this.element.getBoundingClientRect();
    return { x: (clientX - x) * devicePixelRatio, y: (clientY - y) * devicePixelRatio };
  }

  private look(view: View | null): void {
    this.chosen = view;
    this.redraw();
  }

  private addLayer(): CanvasRenderingContext2D {
    const pen = this.element.appendChild(document.createElement('canvas')).getContext('2d');
    if (!pen) throw new Error('The canvas has no 2D context');
    return pen;
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.paint();
    });
  }

  private paint(): void {
    const { editor, element, marks, view, size, fontFamily } = this;
    if (marks.canvas.width !== size.width || marks.canvas.height !== size.height) {
      for (const canvas of element.querySelectorAll('canvas')) Object.assign(canvas, size);
      this.terrain.forget();
      this.tint.forget();
    }
    const { grid } = editor.drawing;
    const sheet = { pen: marks, view, pixelRatio: devicePixelRatio, fontFamily };
    this.terrain.paint(grid, view);
    const figures = cellsHolding(
      grid,
      editor.state.tint ? editor.format.palette.seatTiles.join('') : '',
    );
    this.tint.paint(editor.state.tint, gridSize(grid), figures, sheet);
    marks.clearRect(0, 0, size.width, size.height);
    paintMarks(sheet, editor, this.sprites, element.matches(':hover, :focus'));
  }
}
