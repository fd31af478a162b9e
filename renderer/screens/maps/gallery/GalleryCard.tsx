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
      <div>
        <Group gap="xs" wrap="nowrap">
          <Text size="lg" fw={750} title={name} truncate>
            {name}
          </Text>
          {badge && (
            <Badge
              variant={badge.color ? 'light' : 'default'}
              color={badge.color}
              size="sm"
              radius="sm"
              tt="none"
              flex="none"
            >
              {badge.label}
            </Badge>
          )}
          <Group gap={0} ml="auto" flex="none">
            {children}
          </Group>
        </Group>
        <Text size="sm" c="dimmed" title={facts} lineClamp={2}>
          {facts}
        </Text>
      </div>
    </Stack>
  );
}
