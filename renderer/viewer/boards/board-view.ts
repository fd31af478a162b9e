import type { Board, Moment } from './board';
import { CameraOperator, type Direction } from './camera-operator';
import { Layers } from './kit/layers';
import { paintOverview } from './kit/overview';
import { type CanvasSize, closeUpOf, type Projection, projectionWithin } from './kit/projection';
import { easelOf, type Stage, type Surface } from './kit/stage';
import { type Box, drawAt } from './pen';
import type { SeatStyle } from './seats';

/** As shares of the canvas's width. */
export interface Margins {
  readonly top: number;
  readonly sides: number;
  readonly bottom: number;
}

export interface Picture extends Moment, Pick<Stage, 'names' | 'scheme'> {
  /** How the bots look, in seat order. Keep it stable. */
  readonly seating: readonly SeatStyle[];
  /** Without it, the whole board is shown. */
  readonly camera?: Direction;
  /** For a board that fills a projector: what the cards cover. Lettering is then sized for a room. */
  readonly margins?: Margins;
  /** Paints on top of the board, with the pen in device pixels. */
  readonly paintOver?: (stage: Stage) => void;
}

/** From the back row, a projector looks like a window this many CSS pixels wide. */
const roomWidth = 800;
/** A board has two sets of layers, stretched to suit, as painting them at every scale is too slow. */
const closeLayersFrom = 1.3;
const mostLayerZoom = 2.4;

/** Not in Safari, where an exported night may be opened. */
const hasDevicePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;

/** Keeps a board on a canvas, pixel for pixel, whatever size the page gives that canvas. */
export class BoardView {
  private readonly observer = new ResizeObserver(([entry]) => this.resize(entry));
  private surface: Omit<Surface, 'scheme'> | null = null;
  private picture: Picture | null = null;
  private kept: { readonly look: string; readonly whole: Layers; close: Layers | null } | null =
    null;
  private operator: CameraOperator | null = null;
  private nextFrame = 0;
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
    void board.loadPictures?.().then(this.paintAfresh);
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
    cancelAnimationFrame(this.nextFrame);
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

  /** The layers may hold what stood in for a font or a picture that has just loaded. */
  private readonly paintAfresh = (): void => {
    this.kept = null;
    this.paint();
  };

  private paint(): void {
    cancelAnimationFrame(this.nextFrame);
    const { surface, picture, board } = this;
    const context = this.canvas.getContext('2d');
    if (!context || !picture || !surface || surface.width === 0 || surface.height === 0) return;
    const { state, names, scheme, seating, margins } = picture;
    const world = board.world(state, names !== null);
    const clearArea = clearAreaOf(surface, margins);
    const pixelRatio = margins ? surface.width / roomWidth : surface.pixelRatio;
    const whole = projectionWithin(world, clearArea, pixelRatio);
    const look = [whole.scale, scheme, surface.fontFamily, names !== null].join();
    if (this.kept?.look !== look) this.kept = { look, whole: new Layers(whole.scale), close: null };
    const { kept } = this;
    const paintBoard = (projection: Projection, layers: Layers) => {
      context.reset();
      const stage: Stage = {
        ...surface,
        ...easelOf(context, board.palettes[scheme], surface.fontFamily, seating),
        pixelRatio,
        scheme,
        names,
        projection,
        zoom: projection.scale / whole.scale,
        clearArea,
        layers,
      };
      drawAt(context, projection.origin, projection.scale, () => board.paint(stage, picture));
      return stage;
    };

    if (!picture.camera) {
      this.operator = null;
      const stage = paintBoard(whole, kept.whole);
      picture.paintOver?.(stage);
      return;
    }
    this.operator ??= new CameraOperator(board.study);
    const shot = this.operator.shoot(performance.now(), picture, picture.camera, world, clearArea);
    if (!kept.close && shot.subjects.length > 0 && shot.mostZoom > closeLayersFrom) {
      // Painted at the start, while nothing moves, and not in the middle of the first close-up.
      const scale = whole.scale * Math.min(shot.mostZoom, mostLayerZoom);
      kept.close = new Layers(world.isTiled ? Math.floor(scale) : scale);
      paintBoard(whole, kept.close);
      paintBoard(whole, kept.whole);
    }
    const stage = paintBoard(
      shot.zoom > 1.001
        ? closeUpOf(shot.view, world.area, clearArea, whole.scale * shot.zoom)
        : whole,
      (shot.zoom > closeLayersFrom ? kept.close : null) ?? kept.whole,
    );
    picture.paintOver?.(stage);
    paintOverview(stage, world.area, kept.whole, shot.subjects);
    // The camera finishes its move even if no more pictures come.
    if (!shot.isAtRest) this.nextFrame = requestAnimationFrame(() => this.paint());
  }
}

function clearAreaOf({ width, height }: CanvasSize, margins: Margins | undefined): Box {
  const pixels = (side: keyof Margins) => Math.round((margins?.[side] ?? 0) * width);
  const [x, y] = [pixels('sides'), pixels('top')];
  return { x, y, width: width - 2 * x, height: height - y - pixels('bottom') };
}
