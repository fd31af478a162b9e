import { checkNames, type Finding, statusNames, summarise } from '@shared/records/readiness';
import { table } from './output';

/** The outcome comes last, where a terminal leaves the eye. */
export function describeReadiness(findings: readonly Finding[]): string {
  const rows = findings.flatMap(({ check, status, message, fix }) => [
    [checkNames[check], statusNames[status], message],
    ...(fix?.split('\n') ?? []).map((line) => ['', '', line]),
  ]);
  return `${table(['Check', 'Result', 'Details'], rows)}\n\nReady for the night? ${summarise(findings)}`;
}
