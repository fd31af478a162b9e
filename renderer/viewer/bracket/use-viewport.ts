import { clamp } from '@mantine/hooks';
import { middleOf, type Point, type Rectangle } from '@shared/tournament/diagram/geometry';
import {
  type PointerEvent,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { followDrag } from './follow-drag';

type Size = Pick<Rectangle, 'width' | 'height'>;

/** A diagram opens no smaller than can be read, and scrolls instead, unless it very nearly fits. */
const scales = { readable: 0.62, leastWhole: 0.55, closeUp: 0.9, fitted: 1.5, max: 2.5 };
/** What is drawn changes only when the view crosses a grid of this many screen pixels. */
const gridPixels = 160;
const wheelPixelsPerDoubling = 400;

/** Zoom and pan on top of ordinary scrolling, so that scroll bars and focus work as anywhere else. */
export function useViewport(content: Size) {
  const scroller = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [zoom, setZoom] = useState<number | 'fit' | 'readable'>('readable');
  const [cell, setCell] = useState<Point>({ x: 0, y: 0 });

  const fit = Math.min(size.width / content.width, size.height / content.height, scales.fitted);
  const widthFit = Math.min(size.width / content.width, 1);
  const opening = fit >= scales.leastWhole ? fit : Math.max(widthFit, scales.readable);
  const scale = zoom === 'fit' ? fit : zoom === 'readable' ? opening : zoom;

  const onScroll = useCallback(() => {
    const { scrollLeft = 0, scrollTop = 0 } = scroller.current ?? {};
    const [x, y] = [Math.floor(scrollLeft / gridPixels), Math.floor(scrollTop / gridPixels)];
    setCell((old) => (old.x === x && old.y === y ? old : { x, y }));
  }, []);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    // The outer size, which scroll bars do not change.
    const measure = () => setSize({ width: element.offsetWidth, height: element.offsetHeight });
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
    if (next !== scale) flushSync(() => setZoom(next));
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
    scale,
    visible,
    onScroll,
    zoomBy,
    fitAll: () => setZoom('fit'),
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

const nowhere: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
