import { isBuildOutput } from '@shared/clutter';
import { wordsOf } from '@shared/grading/names';
import { executable } from '@main/runner/languages/executable';
import { runtimes } from '@main/runner/languages/registry';
import { isHeaderFile } from './identify-bot';
import { type Item, stemOf } from './item';
import { type Code, Neighbours } from './neighbours';
import { isTestFile } from './rank-programs';

/** A bot among its neighbours: the file, folder or zip that it is named after, and its helpers. */
export interface Cluster {
  readonly lead: Item;
  readonly items: readonly Item[];
}

const projectFolders =
  /^(src|sources?|include|libs?|bin|tests?|docs?|data|assets|res(ources)?|utils?|maps|scripts|strategy|tools)$/i;
const paperwork = /^(readme|licen[cs]e|index\.html)|\.(md|csv|xlsx?|ods)$/i;
/** What one person calls their attempts at a bot and the tools around it, and nobody calls themselves. */
const stageWord =
  /^(wood|bronze|silver|gold|legend|league|v|version|attempt|old|new|final|best|backup|base|start(er)?|run(ner)?|local|arena|referee|sim(ulat\w+)?|bench(mark)?|plot|train|tune)$/;
const plainWord = /^(\d+|my|bot|ai|agent|player|main|script|code)$/;

const marksProject = ({ name }: Item) =>
  /^(src|makefile)$/i.test(name) || runtimes.some(({ projectFiles }) => projectFiles?.test(name));
const isNamedMain = (item: Item) => /^(main|index|__main__)$/i.test(stemOf(item));

/** Sorts neighbours into bots. Whatever belongs to none comes last, so that it can be reported. */
export async function sortNeighbours(items: readonly Item[]) {
  const neighbours = new Neighbours(items);
  const code = new Map<Item, Code>();
  for (const item of items) {
    const found = await neighbours.codeOf(item);
    if (found) code.set(item, found);
  }
  const compiledStems = new Set(
    [...code].filter(([, { hasEntryPoint }]) => hasEntryPoint).map(([item]) => stemOf(item)),
  );
  const isCompiledCopy = (item: Item) =>
    code.get(item)?.family === executable.id && compiledStems.has(stemOf(item));

  const candidates: Cluster[] = [];
  for (const lead of items) {
    if (isCompiledCopy(lead) || (lead.kind === 'file' && !code.has(lead))) continue;
    candidates.push({ lead, items: await neighbours.withHelpers(lead) });
  }
  const data = items.filter((item) => item.kind !== 'folder' && !code.has(item));
  const withData = ({ lead, items: own }: Cluster): Cluster => {
    const isMentioned = ({ name }: Item) =>
      name.includes('.') && own.some((item) => code.get(item)?.text.includes(name));
    return { lead, items: [...own, ...data.filter(isMentioned)] };
  };

  const bots = withoutHelpers(candidates.map(withData));
  const claimed = new Set(bots.flatMap((bot) => bot.items));
  const strays = data.filter((item) => !claimed.has(item) && !paperwork.test(item.name));
  return { bots, strays, code };
}

/** Drops each cluster that another contains. Of files that need each other, one leads. */
function withoutHelpers(clusters: readonly Cluster[]): Cluster[] {
  const standing = ({ lead, items }: Cluster) =>
    items.length * 4 + Number(isNamedMain(lead)) * 2 + Number(!isHeaderFile(lead.name));
  const claimed = new Set<Item>();
  const kept = new Set<Cluster>();
  for (const cluster of clusters.toSorted((one, other) => standing(other) - standing(one))) {
    if (claimed.has(cluster.lead)) continue;
    kept.add(cluster);
    for (const item of cluster.items) claimed.add(item);
  }
  return clusters.filter((cluster) => kept.has(cluster));
}

/** Whether a folder's contents are one project, rather than several people's bots. */
export async function isOneProject(items: readonly Item[]): Promise<boolean> {
  if (items.some(marksProject)) return true;
  const { bots, code } = await sortNeighbours(items);
  const leads = bots.map(({ lead }) => lead);
  const programs = leads.filter((lead) => {
    if (isBuildOutput(lead)) return false;
    return lead.kind === 'folder' ? !projectFolders.test(lead.name) : !isTestFile(lead.name);
  });
  if (programs.length <= 1) return true;

  const files = programs.flatMap((item) => code.get(item) ?? []);
  if (programs.some(({ kind }) => kind === 'zip')) return false;
  if (areStages(programs)) return true;
  if (files.length === 0) return hasOneEntryPoint(programs);
  if (new Set(files.map(({ family }) => family)).size > 1) return false;
  return programs.some(isNamedMain) || hasOneEntryPoint(programs);
}

/**
 * Such as `wood.py` beside `gold.py`, or `battle.py` beside `run_local.py`. Not `ana_final.py`
 * beside `ben_v2.py`: without the stages, two names are left, and those may be two people.
 */
function areStages(programs: readonly Item[]): boolean {
  const names = programs.map((item) => wordsOf(stemOf(item)));
  const isStage = (word: string) => stageWord.test(word);
  const rests = names.map((words) =>
    words.filter((word) => !isStage(word) && !plainWord.test(word)).join(' '),
  );
  const staged = names.filter((words) => words.some(isStage));
  return staged.length >= names.length / 2 && new Set(rests.filter(Boolean)).size <= 1;
}

/** Packages such as `app/` and `model/`: all compiled, with one `main` between them. */
async function hasOneEntryPoint(items: readonly Item[]): Promise<boolean> {
  const neighbours = new Neighbours(items);
  const pending = [...items];
  let entryPoints = 0;
  for (const item of pending) {
    if (item.kind === 'zip') return false;
    if (item.kind === 'folder') pending.push(...(await item.list().catch(() => [])));
    const code = await neighbours.codeOf(item);
    if (!code || code.lacksEntryPoint) continue;
    if (!code.hasEntryPoint || ++entryPoints > 1) return false;
  }
  return entryPoints === 1;
}
