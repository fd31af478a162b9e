import { Button, Code, Stack } from '@mantine/core';
import { useRef, useState } from 'react';

/** A line of text, with a button that copies it. */
export function Copyable({ label, text }: { readonly label: string; readonly text: string }) {
  const line = useRef<HTMLElement>(null);
  const [isCopied, setIsCopied] = useState(false);
  const copy = () => {
    if (line.current) getSelection()?.selectAllChildren(line.current);
    // A page on plain HTTP has no `navigator.clipboard`.
    setIsCopied(document.execCommand('copy'));
  };
  return (
    <Stack component="section" gap="xs" aria-label={label}>
      <Code ref={line} p="xs" bg="var(--surface-page)" style={{ overflowWrap: 'anywhere' }}>
        {text}
      </Code>
      <Button variant="default" onClick={copy} onBlur={() => setIsCopied(false)}>
        {isCopied ? 'Copied' : 'Copy'}
      </Button>
    </Stack>
  );
}
