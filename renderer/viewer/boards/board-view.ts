import type { Board, Moment } from './board';
import { Layers } from './kit/layers';
import { projectionOf } from './kit/projection';
import { easelOf, type Stage, type Surface } from './kit/stage';
import { drawAt } from './pen';
import type { SeatStyle } from './seats';

export interface Picture extends Moment, Pick<Stage, 'names' | 'scheme'> {
  /** How the bots look, in seat order. Keep it stable. */
  readonly seating: readonly SeatStyle[];
  /** Paints on top of the board, with the pen in device pixels. */
  readonly paintOver?: (stage: Stage) => void;
}

/** Not in Safari, where an exported night may be opened. */
const hasDevicePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;

/** Keeps a board on a canvas, pixel for pixel, whatever size the page gives that canvas. */
export class BoardView {
  private readonly observer = new ResizeObserver(([entry]) => this.resize(entry));
  private surface: Omit<Surface, 'scheme'> | null = null;
  private picture: Picture | null = null;
  private kept: { readonly key: string; readonly layers: Layers } | null = null;
  private isPaintDue = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly board: Board,
  ) {
    // This box also changes when the window moves to a screen of another density.
    this.observer.observe(canvas, {
      box: hasDevicePixels ? 'device-pixel-content-box' : 'content-box',
    });
    document.fonts.addEventListener('loadingdone', this.paintAfresh);
  }

  /**
   * Painted once the script that is running has finished. Lettering makes the browser lay the page
   * out, which would be done twice if the panels round the board had yet to change.
   */
  show(picture: Picture): void {
    if (picture.seating !== this.picture?.seating) this.kept = null;
    this.picture = picture;
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    queueMicrotask(() => {
      this.isPaintDue = false;
      this.paint();
    });
  }

  dispose(): void {
    this.picture = null;
    this.observer.disconnect();
    document.fonts.removeEventListener('loadingdone', this.paintAfresh);
  }

  private resize(entry: ResizeObserverEntry | undefined): void {
    const size = (hasDevicePixels ? entry?.devicePixelContentBoxSize : entry?.contentBoxSize)?.[0];
    if (!size) return;
    const scale = hasDevicePixels ? 1 : devicePixelRatio;
    const width = Math.round(size.inlineSize * scale);
    const height = Math.round(size.blockSize * scale);
    const { fontFamily } = getComputedStyle(this.canvas);
    this.canvas.width = width;
    this.canvas.height = height;
    this.surface = { width, height, pixelRatio: devicePixelRatio, fontFamily };
    this.paint();
  }

  /** The layers may be lettered in a font that stood in for the one just loaded. */
  private readonly paintAfresh = (): void => {
    this.kept = null;
    this.paint();
  };

  private paint(): void {
    const { surface, picture } = this;
    const context = this.canvas.getContext('2d');
    if (!context || !picture || !surface || surface.width === 0 || surface.height === 0) return;
    context.reset();
    const { board } = this;
    const { state, names, scheme, seating } = picture;
    const projection = projectionOf(board.world(state, names !== null), surface);
    const stage: Stage = {
      ...surface,
      ...easelOf(context, board.palettes[scheme], surface.fontFamily, seating),
      scheme,
      names,
      projection,
      layers: this.layersFor(projection.scale, [scheme, surface.fontFamily, names !== null]),
    };
    drawAt(context, projection.origin, projection.scale, () => board.paint(stage, picture));
    picture.paintOver?.(stage);
  }

  /** @param look All else that the layers of any board may depend on. */
  private layersFor(scale: number, look: readonly (string | boolean)[]): Layers {
    const key = [scale, ...look].join();
    if (this.kept?.key !== key) this.kept = { key, layers: new Layers(scale) };
    return this.kept.layers;
  }
}
