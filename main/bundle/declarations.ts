import { directiveOf, type Line } from './tokens';

/** Something that a file defines outside any function or class. */
export interface Definition {
  readonly name: string;
  /** Whether other source files could not have seen it, and so may have their own. */
  readonly isPrivate: boolean;
}

const openers = new Set(['(', '[', '{']);
const closers = new Set([')', ']', '}']);
const typeWords = /^(struct|class|union|enum)$/;

/** A rough reading, short of a parser: good for telling which files belong together, and clashes. */
export function definitionsIn(lines: readonly Line[], isCpp: boolean): Definition[] {
  const code = lines.filter((line) => directiveOf(line) === null);
  const definitions: Definition[] = [];
  /** For each namespace that we are in, whether it has no name. */
  const namespaces: boolean[] = [];
  /** The statement so far, with whatever is in brackets left out. */
  let outline: string[] = [];
  let depth = 0;
  const finish = () => {
    for (const found of define(outline, namespaces.includes(true), isCpp)) definitions.push(found);
    outline = [];
  };

  for (const { text } of code.flatMap(({ tokens }) => tokens)) {
    if (depth > 0) {
      if (openers.has(text)) depth++;
      else if (closers.has(text)) depth--;
      const isFunction = outline.includes('(') && !outline.includes('=');
      if (depth === 0 && text === '}' && isFunction) finish();
    } else if (text === '{' && (outline.includes('namespace') || outline.at(-1) === '"C"')) {
      namespaces.push(outline.at(-1) === 'namespace');
      outline = [];
    } else if (text === '}') namespaces.pop();
    else if (text === ';') finish();
    else {
      outline.push(text);
      if (openers.has(text)) depth++;
    }
  }
  return definitions;
}

function define(statement: readonly string[], isHidden: boolean, isCpp: boolean): Definition[] {
  const outline = withoutTemplateArguments(statement);
  const has = (word: string) => outline.includes(word);
  const isFunction = outline.find((text) => text === '(' || text === '=') === '(';
  const isType = outline.some((text) => typeWords.test(text));
  const isOnlyDeclared = isFunction
    ? !has('{') && !has('static')
    : has('extern') || has('using')
      ? !has('=')
      : isType && outline.length === 2;
  if (isOnlyDeclared) return [];

  const isAlias = has('typedef') || has('using');
  const isConstant = isCpp && !isFunction && !has('extern') && (has('const') || has('constexpr'));
  const isPrivate =
    isHidden || has('static') || isAlias || isConstant || (isType && !isFunction && has('{'));
  const names: string[] = [];
  let isValue = false;
  for (const [index, text] of outline.entries()) {
    if (text === '=' || text === ',') isValue = text === '=';
    const next = outline[index + 1] ?? ',';
    const isName = /^[A-Za-z_]\w*$/.test(text) && !typeWords.test(text) && /^[(=[{,:]$/.test(next);
    if (isName && !isValue && outline[index - 1] !== 'public') names.push(text);
  }
  return names.slice(0, isFunction ? 1 : undefined).map((name) => ({ name, isPrivate }));
}

function withoutTemplateArguments(outline: readonly string[]): string[] {
  let depth = 0;
  let isValue = false;
  return outline.filter((text) => {
    isValue ||= depth === 0 && (text === '=' || text === 'operator');
    if (isValue || !/^(<|>+)$/.test(text)) return depth <= 0;
    depth += text === '<' ? 1 : -text.length;
    return false;
  });
}
