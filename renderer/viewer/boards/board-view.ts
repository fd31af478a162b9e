import type { Board, Painter, Scene, Surface } from './board';

export interface Picture extends Omit<Scene, 'width' | 'height' | 'pixelRatio' | 'fontFamily'> {
  /** Paints on top of the board, in device pixels. */
  readonly paintOver?: (context: CanvasRenderingContext2D, scene: Scene) => void;
}

/** Not in Safari, where an exported night may be opened. */
const hasDevicePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;

/** Keeps a board on a canvas, pixel for pixel, whatever size the page gives that canvas. */
export class BoardView {
  private painter: Painter;
  private readonly observer = new ResizeObserver(([entry]) => this.resize(entry));
  private surface: Omit<Surface, 'scheme'> | null = null;
  private picture: Picture | null = null;
  private isPaintDue = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly board: Board,
  ) {
    this.painter = board.createPainter();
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

  /** What a painter has kept may be lettered in a font that stood in for the one just loaded. */
  private readonly paintAfresh = (): void => {
    this.painter = this.board.createPainter();
    this.paint();
  };

  private paint(): void {
    const { surface, picture } = this;
    const context = this.canvas.getContext('2d');
    if (!context || !picture || !surface || surface.width === 0 || surface.height === 0) return;
    context.reset();
    const scene = { ...picture, ...surface };
    context.save();
    this.painter.paint(context, scene);
    context.restore();
    picture.paintOver?.(context, scene);
  }
}
