import { TextInput, type TextInputProps } from '@mantine/core';
import { describeDeadline, nextTimeAt } from './times';
import { useNow } from '@renderer/ui/use-now';

interface DeadlineFieldProps extends Omit<TextInputProps, 'onChange'> {
  /** As it is typed: "20:30", or blank. */
  readonly value: string;
  readonly onChange: (typed: string) => void;
}

/** A time of day. Once there is one, the description says which day is meant. */
export function DeadlineField({ value, onChange, description, ...props }: DeadlineFieldProps) {
  const now = useNow();
  const deadline = nextTimeAt(value, now);
  return (
    <TextInput
      {...props}
      type="time"
      value={value}
      description={deadline === null ? description : describeDeadline(deadline, now)}
      inputWrapperOrder={['label', 'input', 'description']}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
