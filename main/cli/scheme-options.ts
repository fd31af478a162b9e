import { type Command, InvalidArgumentError } from 'commander';
import {
  maxMark,
  outcomes,
  type PassRule,
  passRuleSchema,
  type Scheme,
} from '@shared/grading/scheme';
import { listed } from '@shared/words';

export interface SchemeOptions {
  readonly pass?: PassRule;
  readonly band?: Partial<Scheme['bands']>;
}

export function addSchemeOptions(command: Command): Command {
  return command
    .option('--pass <rule>', 'more-wins (the default), a share such as 60%, or 5-wins', passRule)
    .option('--band <outcome=from-to>', 'such as passed=75-100; may be repeated', band);
}

function passRule(text: string): PassRule {
  const [, number, unit] = /^(\d+(?:\.\d+)?)(%|-wins?)$/.exec(text) ?? [];
  const kind = unit === undefined ? text : unit === '%' ? 'share' : 'wins';
  const { data } = passRuleSchema.safeParse({
    kind,
    percent: Number(number),
    count: Number(number),
  });
  if (data) return data;
  throw new InvalidArgumentError(
    'Write more-wins, a share such as 60%, or a count such as 5-wins.',
  );
}

function band(text: string, earlier: SchemeOptions['band'] = {}): SchemeOptions['band'] {
  const [, name, from, to = from] = /^(\w+)=(\d+(?:\.\d+)?)(?:-(\d+(?:\.\d+)?))?$/.exec(text) ?? [];
  const outcome = outcomes.find((candidate) => candidate === name);
  if (outcome && Number(to) <= maxMark)
    return { ...earlier, [outcome]: { min: Number(from), max: Number(to) } };
  throw new InvalidArgumentError(
    `Use the form passed=75-100, for ${listed(outcomes, 'or')}, with marks up to ${maxMark}.`,
  );
}

/** A scheme, with whatever the options change in it. */
export function schemeFrom({ pass, bands }: Scheme, given: SchemeOptions): Scheme {
  return { pass: given.pass ?? pass, bands: { ...bands, ...given.band } };
}
