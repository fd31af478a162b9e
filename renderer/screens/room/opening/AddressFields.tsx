import { NumberInput, Radio, Stack } from '@mantine/core';
import type { RoomAddress } from '@shared/ipc/room';
import { reachOf, usualAddress } from '@shared/room/reach';
import { useState } from 'react';
import { useNetworks } from '../room-query';

/** As it is typed. */
export interface AddressDraft {
  readonly host: string;
  readonly port: number | string;
}

export function addressOf({ host, port }: AddressDraft): RoomAddress {
  return { host, port: Number(port) };
}

export function portObjection({ port }: AddressDraft): string | null {
  return port === '' || Number(port) > 65_535 ? 'The port must be a number from 0 to 65535.' : null;
}

interface AddressFieldsProps {
  readonly address: AddressDraft;
  readonly onChange: (address: AddressDraft) => void;
}

export function AddressFields({ address, onChange }: AddressFieldsProps) {
  const networks = useNetworks();
  const [firstHost] = useState(address.host);
  const choices = [
    {
      value: usualAddress.host,
      label: `This computer only (${usualAddress.host})`,
      description: 'For trying the room out. No other laptop or phone can join.',
    },
    ...networks.map(({ address: value, name }) => ({
      value,
      label: `${name} (${value})`,
      description: 'Anyone on this network can open the page, and join with the code.',
    })),
    {
      value: '0.0.0.0',
      label: 'Every network (0.0.0.0)',
      description:
        networks.length === 0
          ? 'This computer is on no network now. Connect to the Wi-Fi, and its address will be listed here.'
          : 'The same for every network that this computer is on or joins later, public ones too.',
    },
  ];
  const unlisted = [...new Set([firstHost, address.host])]
    .filter((host) => !choices.some(({ value }) => value === host))
    .map((value) => ({
      value,
      label: value,
      description:
        reachOf(value) === 'one-network'
          ? 'Not among this computer’s networks now.'
          : 'The address that the room had before.',
    }));

  return (
    <>
      <Radio.Group
        label="Who can join"
        value={address.host}
        onChange={(host) => onChange({ ...address, host })}
      >
        <Stack gap="xs" mt="xs">
          {[...choices, ...unlisted].map((choice) => (
            <Radio key={choice.value} {...choice} />
          ))}
        </Stack>
      </Radio.Group>
      <NumberInput
        label="Port"
        description="Change the port only if another program uses it."
        inputWrapperOrder={['label', 'input', 'error', 'description']}
        hideControls
        allowDecimal={false}
        allowNegative={false}
        styles={{ wrapper: { width: '7rem' } }}
        value={address.port}
        error={portObjection(address)}
        onChange={(port) => onChange({ ...address, port })}
      />
    </>
  );
}
