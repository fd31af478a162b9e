import { clamp } from '@mantine/hooks';
import {
  metrics,
  middleOf,
  type Point,
  type Rectangle,
  scaleToFit,
  type Size,
} from '@shared/tournament/diagram/geometry';
import { type BracketLayout, fitBracket } from '@shared/tournament/diagram/layout';
import type { Draw } from '@shared/tournament/plan';
import {
  type PointerEvent,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { followDrag } from './follow-drag';

const scales = { readable: 0.62, closeUp: 1, fitted: 1.75, max: 2.5 };
/** What is drawn changes only when the view crosses a grid of this many screen pixels. */
const gridPixels = 160;
const wheelPixelsPerDoubling = 400;

/**
 * Lays a draw out to fill the view, and keeps it whole until the user zooms. Zoom and pan work on
 * top of ordinary scrolling, so that scroll bars and focus work as anywhere else.
 */
export function useViewport(draw: Draw) {
  const scroller = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [zoom, setZoom] = useState<{ scale: number; space: Size } | null>(null);
  const [cell, setCell] = useState<Point>({ x: 0, y: 0 });

  // Once the user has zoomed, a resize must not move the cards that they are looking at.
  const space = zoom?.space ?? size;
  const layout = useMemo(
    () => (space.width > 0 && space.height > 0 ? fitBracket(draw, space) : blank),
    [draw, space],
  );
  const fit = Math.min(scaleToFit(layout, size), scales.fitted) || 1;
  const scale = zoom?.scale ?? fit;

  const onScroll = useCallback(() => {
    const { scrollLeft = 0, scrollTop = 0 } = scroller.current ?? {};
    const [x, y] = [Math.floor(scrollLeft / gridPixels), Math.floor(scrollTop / gridPixels)];
    setCell((old) => (old.x === x && old.y === y ? old : { x, y }));
  }, []);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    // The outer size, which scroll bars do not change.
    const measure = () => {
      // Rounded down, or a sheet that just fits could be given scroll bars.
      const [width, height] = [element.offsetWidth - 1, element.offsetHeight - 1];
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const centre = (): Point => middleOf(scroller.current?.getBoundingClientRect() ?? nowhere);
  const pointAt = ({ x, y }: Point): Point => {
    const origin = sheet.current?.getBoundingClientRect() ?? nowhere;
    return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
  };
  /** Puts a point of the diagram under a point of the screen. */
  const pin = (point: Point, onScreen: Point, wanted: number) => {
    const next = clamp(wanted, Math.min(fit, scales.readable), scales.max);
    if (next !== scale) flushSync(() => setZoom({ scale: next, space }));
    const { x, y } = sheet.current?.getBoundingClientRect() ?? nowhere;
    scroller.current?.scrollBy(x + point.x * next - onScreen.x, y + point.y * next - onScreen.y);
    onScroll();
  };
  const zoomBy = (factor: number, around = centre()) =>
    pin(pointAt(around), around, scale * factor);
  const closeUp = scale < scales.readable ? scales.closeUp : scale;

  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(2 ** (-event.deltaY / wheelPixelsPerDoubling), event);
  });
  useEffect(() => {
    // React's own wheel listener is passive, and could not keep the diagram from scrolling too.
    const element = scroller.current;
    const listener = (event: WheelEvent) => onWheel(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  const visible: Rectangle = {
    x: ((cell.x - 1) * gridPixels) / scale,
    y: ((cell.y - 1) * gridPixels) / scale,
    width: (size.width + 3 * gridPixels) / scale,
    height: (size.height + 3 * gridPixels) / scale,
  };

  return {
    scroller,
    sheet,
    layout,
    scale,
    visible,
    onScroll,
    zoomBy,
    fitAll: () => setZoom(null),
    reveal: (box: Rectangle) => pin(middleOf(box), centre(), closeUp),
    closeIn: (onScreen: Point) => pin(pointAt(onScreen), centre(), closeUp),
    startPan(start: PointerEvent) {
      const element = scroller.current;
      if (!element) return;
      const [left, top] = [element.scrollLeft + start.clientX, element.scrollTop + start.clientY];
      followDrag(start, { onMove: ({ x, y }) => element.scrollTo(left - x, top - y) });
    },
  };
}

/** Until the view has been measured. */
const blank: BracketLayout = {
  width: 1,
  height: 1,
  metrics,
  columns: [],
  boxes: [],
  tables: [],
  connectors: [],
};
const nowhere: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
