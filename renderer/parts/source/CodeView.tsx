import { unifiedMergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { Decoration, EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { range } from '@shared/collections';
import { useEffect, useRef } from 'react';
import { useLanguages } from '@renderer/api/queries';
import classes from '@renderer/ui/code/Code.module.css';
import { useHighlighting } from '@renderer/ui/code/highlighting';

interface CodeViewProps {
  /** Chooses the highlighting. */
  readonly path: string;
  readonly text: string;
  /** Shows what has changed since this text. */
  readonly original?: string;
  /** Lines to pick out, from 1 and in order. The first is scrolled to. */
  readonly marked?: readonly LineRange[] | undefined;
}

interface LineRange {
  readonly from: number;
  readonly to: number;
}

/** Read-only source, or a diff. It fills its parent. */
export function CodeView({ path, text, original, marked }: CodeViewProps) {
  const parent = useRef<HTMLDivElement>(null);
  const highlighting = useHighlighting(path, useLanguages());
  useEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ 'aria-label': path, tabindex: '0' }),
        // Nothing may hide from a reviewer, off to the right or behind a change of direction.
        EditorView.lineWrapping,
        highlightSpecialChars(),
        lineNumbers(),
        highlighting ?? [],
        marking(marked ?? []),
        original === undefined
          ? []
          : unifiedMergeView({ original, mergeControls: false, collapseUnchanged: { margin: 4 } }),
      ],
    });
    if (marked?.[0]) {
      const { from } = view.state.doc.line(Math.min(marked[0].from, view.state.doc.lines));
      view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'start', yMargin: 40 }) });
    }
    return () => view.destroy();
  }, [path, text, original, marked, highlighting]);
  return <div ref={parent} className={classes.code} />;
}

function marking(ranges: readonly LineRange[]) {
  const mark = Decoration.line({ class: 'cm-markedLine' });
  const lines = ranges.flatMap(({ from, to }) => range(to - from + 1).map((at) => from + at));
  return EditorView.decorations.compute([], ({ doc }) =>
    Decoration.set(
      lines.filter((line) => line <= doc.lines).map((line) => mark.range(doc.line(line).from)),
    ),
  );
}
