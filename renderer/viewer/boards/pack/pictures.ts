import { clamp } from '../motion';
import { createLayer, type Pen } from '../pen';

/** The side of a bitmap is a power of two between these. */
const sides = { least: 8, most: 2048 };
/** A PNG this small is pixel art, which is enlarged without blurring. */
const pixelArtSide = 64;
/** How far a drawing that says nothing of its size is searched for. */
const searchedSide = 1024;

const svgStart = 'data:image/svg+xml';
const namespace = 'http://www.w3.org/2000/svg';

/**
 * A pack's pictures. They are only ever loaded as images, in which a browser runs no script,
 * follows no link and fetches nothing.
 */
export class Pictures {
  private loading: Promise<void> | null = null;
  private readonly images = new Map<string, HTMLImageElement>();
  private readonly bitmaps = new Map<string, OffscreenCanvas>();

  /** @param addresses By path in the pack, each a `data:` address in base 64. */
  constructor(private readonly addresses: Readonly<Record<string, string>>) {}

  /** Of those that have loaded. */
  get paths(): string[] {
    return Object.keys(this.addresses).filter((path) => this.images.has(path));
  }

  /** A broken picture is left out, and its tile or thing keeps its shape. */
  load(): Promise<void> {
    const loadOne = async ([path, address]: [string, string]) => {
      if (address.startsWith('data:image/')) this.images.set(path, await imageOf(address));
    };
    this.loading ??= Promise.allSettled(Object.entries(this.addresses).map(loadOne)).then(() => {});
    return this.loading;
  }

  has(path: string | undefined): path is string {
    return path !== undefined && this.images.has(path);
  }

  /** Within a square of side 1 about the pen's origin, which is about `pixels` wide. */
  paint(pen: Pen, path: string, pixels: number): void {
    const image = this.images.get(path);
    if (!image) return;
    const side = clamp(2 ** Math.ceil(Math.log2(pixels)), sides.least, sides.most);
    const key = `${side} ${path}`;
    const bitmap = this.bitmaps.get(key) ?? bitmapOf(image, side);
    this.bitmaps.set(key, bitmap);
    pen.drawImage(bitmap, -0.5, -0.5, 1, 1);
  }
}

function bitmapOf(image: HTMLImageElement, side: number): OffscreenCanvas {
  const longer = Math.max(image.naturalWidth, image.naturalHeight);
  const [width, height] = [image.naturalWidth / longer, image.naturalHeight / longer];
  return createLayer(side, side, (pen) => {
    pen.imageSmoothingEnabled = longer > Math.min(side, pixelArtSide);
    pen.imageSmoothingQuality = 'high';
    pen.scale(side, side);
    pen.drawImage(image, (1 - width) / 2, (1 - height) / 2, width, height);
  });
}

async function decoded(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

/**
 * Browsers differ over an SVG with no width or height, so each is given a size. Only its first tag
 * is read: a parser would hold the picture's styles to the page's content policy.
 */
async function imageOf(address: string): Promise<HTMLImageElement> {
  const source = address.startsWith(svgStart) ? textOf(address) : '';
  const [root] = /<svg(?=[\s>])[^<>]{0,5000}/.exec(source) ?? [];
  if (!root) return decoded(address);
  const attribute = (name: string) => new RegExp(`\\s${name}\\s*=\\s*(["'])([^]*?)\\1`, 'g');
  const valueOf = (name: string) => attribute(name).exec(root)?.[2]?.trim() ?? '';
  // One that was copied out of a web page has no namespace, so that is given too.
  const others = root.slice('<svg'.length).replace(attribute('(?:xmlns|viewBox|width|height)'), '');
  const showing = (x: number, y: number, width: number, height: number) => {
    const inPixels = (side: number) => Math.ceil((searchedSide * side) / Math.max(width, height));
    const size = `width="${inPixels(width)}" height="${inPixels(height)}"`;
    const tag = `<svg xmlns="${namespace}" viewBox="${x} ${y} ${width} ${height}" ${size}${others}`;
    return decoded(`${svgStart},${encodeURIComponent(source.replace(root, () => tag))}`);
  };

  const [x = 0, y = 0, across = 0, down = 0] = valueOf('viewBox')
    .split(/[\s,]+/)
    .map(Number);
  if (across > 0 && down > 0) return showing(x, y, across, down);
  const [width = 0, height = 0] = ['width', 'height'].map((name) =>
    Number(valueOf(name).replace(/px$/, '')),
  );
  if (width > 0 && height > 0) return showing(0, 0, width, height);
  return showing(0, 0, ...reachOf(await showing(0, 0, searchedSide, searchedSide)));
}

function textOf(address: string): string {
  const bytes = atob(address.slice(address.indexOf(',') + 1));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** The width and height that hold a drawing, with as much room after it as before. */
function reachOf(image: HTMLImageElement): [number, number] {
  const pen = createLayer(searchedSide, searchedSide, (layer) =>
    layer.drawImage(image, 0, 0),
  ).getContext('2d');
  const bytes = pen?.getImageData(0, 0, searchedSide, searchedSide).data ?? [];
  let [left, top, right, bottom] = [searchedSide, searchedSide, 0, 0];
  for (let pixel = 0; pixel < searchedSide ** 2; pixel++) {
    if (!bytes[4 * pixel + 3]) continue;
    const [x, y] = [pixel % searchedSide, Math.floor(pixel / searchedSide)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  return [left + right, top + bottom];
}
