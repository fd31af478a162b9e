import { Badge, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './GalleryCard.module.css';

interface GalleryCardProps {
  readonly name: string;
  readonly picture: ReactNode;
  readonly badge: { readonly label: string; readonly color?: string } | null;
  readonly facts: string;
  /** What a click on the picture does, such as "Edit". */
  readonly verb: string;
  readonly onOpen: () => void;
  /** The card's other actions. */
  readonly children: ReactNode;
}

export function GalleryCard({
  name,
  picture,
  badge,
  facts,
  verb,
  onOpen,
  children,
}: GalleryCardProps) {
  return (
    <Stack component="article" className="panel" aria-label={name} gap="sm" p="md" miw={0}>
      <UnstyledButton className={classes.picture} aria-label={`${verb}: ${name}`} onClick={onOpen}>
        {picture}
        <span className={classes.verb}>{verb}</span>
      </UnstyledButton>
      <Stack gap={2} flex={1} justify="space-between">
        <Group gap="xs" wrap="nowrap" align="start" justify="space-between">
          <Text size="lg" fw={750} lh={1.3} title={name} lineClamp={2} className={classes.name}>
            {name}
          </Text>
          {children}
        </Group>
        <Group gap="2px 0.5rem">
          {badge && (
            <Badge
              variant={badge.color ? 'light' : 'default'}
              color={badge.color}
              size="sm"
              radius="sm"
              tt="none"
            >
              {badge.label}
            </Badge>
          )}
          <Text size="sm" c="dimmed" title={facts} lineClamp={2}>
            {facts}
          </Text>
        </Group>
      </Stack>
    </Stack>
  );
}
