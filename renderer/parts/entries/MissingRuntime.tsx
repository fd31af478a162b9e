import { Button, Tooltip } from '@mantine/core';
import { adviceOnUnknown, type Language } from '@shared/languages';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useLanguageName, useRuntimes } from '@renderer/api/queries';
import { showSection } from '@renderer/navigation/routes';

/** What to do so that a language can be run. Null when it can, or while that is not known. */
export function useRuntimeAdvice(language: Language): string | null {
  const { data: runtimes } = useRuntimes();
  if (!runtimes) return null;
  const runtime = runtimes.find((candidate) => candidate.language === language);
  if (!runtime) return adviceOnUnknown(language);
  return runtime.found ? null : runtime.installHint;
}

/** A warning that leads to Settings. Nothing, when the language can be run. */
export function MissingRuntime({ language }: { readonly language: Language }) {
  const languageName = useLanguageName();
  const advice = useRuntimeAdvice(language);
  if (advice === null) return null;
  return (
    <Tooltip label={advice} multiline maw={320}>
      <Button
        color="red"
        variant="light"
        size="compact-xs"
        leftSection={<IconAlertTriangle size={13} />}
        onClick={() => showSection('settings')}
      >
        {languageName(language)} not found
      </Button>
    </Tooltip>
  );
}
