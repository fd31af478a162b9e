import { join } from 'node:path';
import { expect, test } from 'vitest';
import { notesOn } from '@shared/records/hand-in';
import { timeOfAttempt } from '@main/features/entries/attempt-time';
import { readSubmissions } from '@main/features/entries/read-submissions';
import { scratchFolder } from '../../../support/scratch';
import { zipOf } from '../../../support/zip';

/** For each submission: its name, its aliases, its files with their text, and what is said of it. */
async function found(files: Record<string, string>): Promise<string[]> {
  const zip = join(scratchFolder({ 'all.zip': await zipOf(files) }), 'all.zip');
  return (await readSubmissions([zip], { holdsEveryone: true })).map(({ name, handIn, source }) =>
    [
      handIn?.isNameMissing ? `${name}?` : name,
      handIn?.aliases.join(' '),
      source?.files
        .map(({ path, content }) => path + Buffer.from(content).toString())
        .sort()
        .join(' '),
      ...(handIn ? notesOn(handIn) : []),
    ]
      .filter(Boolean)
      .join(' | '),
  );
}

test.each<[string, Record<string, string>, string[]]>([
  [
    'Brightspace: the latest attempt that holds a bot',
    {
      '41-77 - Ann Lee - Mar 3, 2026 915 AM/bot.py': '#1',
      '41-77 - Ann Lee - Mar 3, 2026 1105 PM/bot.py': '#2',
      '41-77 - Ann Lee - Apr 1, 2026 1205 AM/report.pdf': '',
      'index.html': '',
    },
    [
      'Ann Lee | brightspace:41 | bot.py#2 | This attempt plays: Mar 3, 2026 1105 PM. Not played: Apr 1, 2026 1205 AM (no bot); Mar 3, 2026 915 AM.',
    ],
  ],
  [
    'Brightspace: flat, with a username and a team',
    {
      '41-77 - alee01 Ann Lee - 3 maart 2026 0915 - my - bot.py': '',
      '42-77 - Team 2 - Bo Chen - Mar 2, 2026 430 PM - bot.py': '#1',
      '42-77 - Team 2 - Cy Dee - Mar 10, 2026 430 PM - bot.py': '#2',
    },
    [
      'Ann Lee | brightspace:41 username:alee01 | my - bot.py',
      'Team 2 | brightspace:group 42 | bot.py#2 | Team members: Bo Chen and Cy Dee. | This attempt plays: Mar 10, 2026 430 PM. Not played: Mar 2, 2026 430 PM.',
    ],
  ],
  [
    'Blackboard: receipts, attempts, and underscores on both sides',
    {
      'Lab_1_a_lee_attempt_2026-03-01-11-00-00_bot.py': '',
      'Lab_1_b_lee_attempt_2026-03-01-12-00-00_bot.py': '',
      'Lab_1_cy_attempt_2026-03-01-10-00-00_bot.py': '#1',
      'Lab_1_cy_attempt_2026-03-02-08-30-00.txt':
        'Name: Cy Dee (cy)\r\n\r\nFiles:\r\n\tOriginal filename: my bot.py\r\n\tFilename: Lab_1_cy_attempt_2026-03-02-08-30-00_my20bot.py\r\n',
      'Lab_1_cy_attempt_2026-03-02-08-30-00_my20bot.py': '#2',
    },
    [
      'a_lee | blackboard:a_lee | bot.py',
      'b_lee | blackboard:b_lee | bot.py',
      'Cy Dee | blackboard:cy | my bot.py#2 | This attempt plays: 2026-03-02 08:30:00. Not played: 2026-03-01 10:00:00.',
    ],
  ],
  [
    'Canvas: teams, short ids, no name, and text',
    {
      '_40219_8812010_bot.py': '',
      '_LATE_40220_8812011_bot.py': '',
      'anon_x7Fq2_8812012_bot.py': '',
      'chenbo_87_8812007_1_bot.py': '',
      'deecy_40218_text.html': '',
      'team_4_40221_8812013_bot.py': '',
      'team3_40217_8812008_main.py': '#1',
      'team3_40217_8812009_plan.py': '',
    },
    [
      '40219? | canvas:40219 | bot.py',
      '40220? | canvas:40220 | bot.py',
      'anon_x7Fq2? | canvas:anon_x7Fq2 | bot.py',
      'chenbo | canvas:87 | 1_bot.py',
      'deecy | canvas:40218',
      'team_4 | canvas:team_4_40221 | bot.py',
      'team3 | canvas:team3_40217 | main.py#1 plan.py',
    ],
  ],
  [
    'Canvas: a file handed in again, and a number of the author’s own',
    {
      'chenbo_7_31_bot.py': '#map-1.txt',
      'chenbo_7_32_map-1.txt': '',
      'leeann_8_9_bot.py': '#1',
      'leeann_8_40_bot-1.py': '#2',
    },
    [
      'chenbo | canvas:7 | bot.py#map-1.txt map-1.txt',
      'leeann | canvas:8 | bot.py#2 | This attempt plays: leeann_8_40_bot-1.py. Not played: leeann_8_9_bot.py.',
    ],
  ],
  [
    'Moodle: teams, with hyphens in names',
    {
      'A-Team-Mary-Ann Lee_13_assignsubmission_file/bot.py': '#1',
      'Red-Bo Chen_11_assignsubmission_file/bot.py': '#1',
      'Red-Cy Dee-Wu_12_assignsubmission_file/bot.py': '#1',
    },
    [
      'A-Team | bot.py#1 | Team member: Mary-Ann Lee.',
      'Red | bot.py#1 | Team members: Bo Chen and Cy Dee-Wu.',
    ],
  ],
  [
    'Moodle: names with hyphens are no teams',
    {
      'Jean-Luc Roy_1_assignsubmission_file/bot.py': '#1',
      'Jean-Paul Roy_2_assignsubmission_file/bot.py': '#2',
      'Participant_3_assignsubmission_file/bot.py': '',
    },
    [
      'Jean-Luc Roy | moodle:Jean-Luc Roy_1 | bot.py#1',
      'Jean-Paul Roy | moodle:Jean-Paul Roy_2 | bot.py#2',
      '3? | moodle:_3 | bot.py',
    ],
  ],
  [
    'GitHub Classroom',
    { 'my-bot-submissions/my-bot-Ann-Lee/bot.py': '', 'my-bot-submissions/my-bot-s3/bot.py': '' },
    ['Ann-Lee | github:ann-lee | bot.py', 's3 | github:s3 | bot.py'],
  ],
  [
    'Google: signed, handed in again, and unsigned',
    {
      'Bots/bot - Ann Lee.py': '#1',
      'Bots/bot - Ann Lee(1).py': '#2',
      'Bots/main - Bo Chen.py': '',
      'Bots/plan - Bo Chen.py': '',
      'Bots/main.py': '#3',
      'Bots/main(1).py': '#4',
    },
    [
      'Ann Lee | bot.py#2 | This attempt plays: bot - Ann Lee(1).py. Not played: bot - Ann Lee.py.',
      'Bo Chen | main.py plan.py',
      'main? | main.py#3',
      'main(1)? | main.py#4',
    ],
  ],
  [
    'no export: the person comes first',
    { 'Ann Lee - Final Bot.py': '', 'Bo Chen - Final Bot.py': '' },
    [
      'Ann Lee - Final Bot | Ann Lee - Final Bot.py',
      'Bo Chen - Final Bot | Bo Chen - Final Bot.py',
    ],
  ],
  [
    'no export: numbers and copies in a student’s own folder',
    { 'ann/bot.py': '', 'ann/bot(1).py': '', 'bo/bot.py': '', 'bo/map_100_200_big.txt': '' },
    ['ann | bot(1).py bot.py', 'bo | bot.py map_100_200_big.txt'],
  ],
])('%s', async (_, files, expected) => {
  expect((await found(files)).toSorted()).toEqual(expected.toSorted());
});

test.each([
  ['Mar 3, 2026 915 PM', '2026-03-03T21:15'],
  ['Dec 13, 2026 1205 AM', '2026-12-13T00:05'],
  ['Sept 3, 2026 12_05 p.m.', '2026-09-03T12:05'],
  ['3 août 2026 21 h 15', '2026-08-03T21:15'],
  ['3 de enero de 2026 905', '2026-01-03T09:05'],
  ['04-03-2026 2115', '2026-03-04T21:15'],
  ['2026-03-04 21:15:07', '2026-03-04T21:15:07'],
])('the attempt of %s was made at %s', (text, time) => {
  expect(timeOfAttempt(text)).toBe(Date.parse(`${time}Z`));
});
