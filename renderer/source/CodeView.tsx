import { unifiedMergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { useEffect, useRef } from 'react';
import { highlightingFor } from './highlighting';
import classes from './Source.module.css';

interface CodeViewProps {
  /** Chooses the highlighting. */
  readonly path: string;
  readonly text: string;
  /** Shows what has changed since this text. */
  readonly original?: string;
}

/** Read-only source, or a diff. It fills its parent. */
export function CodeView({ path, text, original }: CodeViewProps) {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ 'aria-label': path }),
        // Nothing may hide from a reviewer, off to the right or behind a change of direction.
        EditorView.lineWrapping,
        highlightSpecialChars(),
        lineNumbers(),
        highlightingFor(path),
        original === undefined
          ? []
          : unifiedMergeView({ original, mergeControls: false, collapseUnchanged: { margin: 4 } }),
      ],
    });
    return () => view.destroy();
  }, [path, text, original]);
  return <div ref={parent} className={classes.code} />;
}
