import { Code, Group, Mark, Stack, Text } from '@mantine/core';
import { linesOf } from '@shared/debugging/inputs';
import type { RecordedReply } from '@shared/replay/replay';
import { formatDuration } from '@renderer/viewer/player/reply-times';

interface ReplyCardProps {
  readonly title: string;
  readonly reply: RecordedReply;
  /** Lines that are not the same in this one are marked. */
  readonly against?: RecordedReply;
}

export function ReplyCard({ title, reply, against = reply }: ReplyCardProps) {
  const lines = linesOf(reply);
  return (
    <Stack component="section" aria-label={title} className="panel" p="sm" gap="xs" miw={0}>
      <Group justify="space-between" wrap="nowrap">
        <Text fw={700} size="sm" truncate title={title}>
          {title}
        </Text>
        <Text size="sm" c="dimmed" flex="none">
          {formatDuration(reply.ms)}
        </Text>
      </Group>
      {lines.length > 0 && (
        <Code block fz="sm" mah={160} tabIndex={0}>
          {lines.map((line, index) => (
            <div key={index}>
              {line === linesOf(against)[index] ? (
                line
              ) : (
                <Mark bg="var(--accent-wash)" c="var(--accent)" fw={700}>
                  {line}
                </Mark>
              )}
            </div>
          ))}
        </Code>
      )}
      {reply.reason && <Text size="sm">{reply.reason}</Text>}
      <Log name="stderr" text={reply.stderr} />
      <Log name="Memory file afterwards" text={reply.memory} />
    </Stack>
  );
}

function Log({ name, text }: { readonly name: string; readonly text: string | undefined }) {
  if (!text) return null;
  return (
    <div>
      <Text size="xs" c="dimmed">
        {name}
      </Text>
      <Code block mah={140} tabIndex={0}>
        {text}
      </Code>
    </div>
  );
}
