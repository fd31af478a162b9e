import { Flex, Text } from '@mantine/core';
import { Fragment } from 'react';

/** Each name gives way on its own, so a long one does not push the others out. */
export function LineUp({ bots }: { readonly bots: readonly { readonly name: string }[] }) {
  return (
    <Flex component="span" gap="0.3em">
      {bots.map(({ name }, seat) => (
        <Fragment key={seat}>
          {seat > 0 && (
            <Text span inherit c="dimmed" fw={400}>
              {' vs '}
            </Text>
          )}
          <Text component="bdi" inherit truncate flex="1 1 0" maw="max-content" title={name}>
            {name}
          </Text>
        </Fragment>
      ))}
    </Flex>
  );
}
