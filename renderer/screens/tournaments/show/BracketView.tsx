import { Box } from '@mantine/core';
import { sum } from '@shared/collections';
import type { BracketScene, TieBox } from '@shared/show/scene';
import classes from './Bracket.module.css';
import { Face, Name } from '@renderer/parts/stage/Contestant';

// In hundredths of the stage's width.
const area = { width: 94, height: 46 };
const size = { heading: 2.7, line: 3.9, gap: 3.5, width: 22, widest: 45 };

export function BracketView({ scene }: { scene: BracketScene }) {
  const { boxes, zoom } = place(scene);
  const lineMiddle = (top: number, line: number) =>
    top + zoom * (size.heading + (line + 0.5) * size.line);
  const links = boxes.flatMap((to) =>
    to.lines.flatMap(({ source, contestant }, index) => {
      const from = boxes.find(({ id }) => id === source);
      if (!from || from.left === to.left) return [];
      const row = from.lines.findIndex((line) => line.contestant?.id === contestant?.id);
      const startY = lineMiddle(from.top, contestant ? row : (from.lines.length - 1) / 2);
      const endY = lineMiddle(to.top, index);
      const [startX, endX, bend] =
        from.left < to.left
          ? [from.left + from.width, to.left, to.left - size.gap / 2]
          : [from.left, to.left + to.width, to.left + to.width + size.gap / 2];
      const path = `M${startX} ${startY}C${bend} ${startY} ${bend} ${endY} ${endX} ${endY}`;
      return { path, isLit: source === scene.focus };
    }),
  );

  return (
    <Box className={classes.bracket} style={{ '--zoom': zoom }}>
      <svg viewBox={`0 0 ${area.width} ${area.height}`} aria-hidden>
        {links.map(({ path, isLit }) => (
          <path key={path} d={path} pathLength={1} data-lit={isLit || undefined} />
        ))}
      </svg>
      {boxes.map(({ id, name, lines, left, top, width }) => (
        <Box
          key={id}
          className={classes.box}
          mod={{ focus: id === scene.focus }}
          style={{ left: `${left}cqw`, top: `${top}cqw`, width: `${width}cqw` }}
        >
          {name && <h2 style={{ height: `${zoom * size.heading}cqw` }}>{name}</h2>}
          {lines.map(({ contestant, placeholder, source, fate, figure }, index) => (
            <Box
              // oxlint-disable-next-line react/no-array-index-key -- a slot is its position
              key={index}
              className={classes.line}
              mod={{
                fate,
                arrived: contestant !== null && source !== null && source === scene.focus,
              }}
              style={{ height: `${zoom * size.line}cqw` }}
            >
              {contestant && <Face {...contestant} />}
              {contestant ? <Name {...contestant} /> : <i>{placeholder}</i>}
              <b>{figure}</b>
            </Box>
          ))}
        </Box>
      ))}
    </Box>
  );
}

/** Columns side by side, each with its boxes spread evenly down it, and as large as they fit. */
function place({ columns }: BracketScene) {
  const gaps = size.gap * (columns.length - 1);
  const width = Math.min((area.width - gaps) / columns.length, size.widest);
  const margin = (area.width - gaps - width * columns.length) / 2;
  const heightOf = ({ name, lines }: TieBox) =>
    (name ? size.heading : 0) + lines.length * size.line;
  const tallest = Math.max(...columns.map((column) => sum(column.map(heightOf)) + column.length));
  const zoom = Math.min(area.height / tallest, width / size.width);
  const boxes = columns.flatMap((column, index) => {
    const heights = column.map((box) => zoom * heightOf(box));
    const space = (area.height - sum(heights)) / column.length;
    return column.map((box, row) => ({
      ...box,
      width,
      left: margin + index * (width + size.gap),
      top: sum(heights.slice(0, row)) + (row + 0.5) * space,
    }));
  });
  return { boxes, zoom };
}
