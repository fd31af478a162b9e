// The part of Cargo's work that needs no registry. Cargo itself refuses a whole workspace if any
// member, such as a visualiser, has a dependency that it cannot download.
import { posix } from 'node:path';
import { parse } from 'smol-toml';
import { z } from 'zod';
import type { SourceFile } from '@shared/games/kit';
import { nearestAbove, withoutComments } from '../project-files';
import { captures } from '../references';

/** One run of the compiler. */
export interface Crate {
  readonly name: string;
  readonly rootFile: string;
  readonly edition: string;
  readonly features: readonly string[];
  /** The bot's own libraries, by the names that this crate has for them. */
  readonly uses: ReadonlyMap<string, Crate>;
}

const text = z.string().optional().catch(undefined);
const dependencies = z
  .record(
    z.string(),
    z.object({ path: text, package: text, workspace: z.boolean().optional() }).catch({}),
  )
  .catch({});
const manifestSchema = z.object({
  package: z.object({ name: text, edition: text }).catch({}),
  lib: z.object({ name: text, path: text }).catch({}),
  features: z.object({ default: z.array(z.string()) }).catch({ default: [] }),
  dependencies,
  workspace: z
    .object({ dependencies, package: z.object({ edition: text }).catch({}) })
    .optional()
    .catch(undefined),
});

type Manifest = SourceFile & z.infer<typeof manifestSchema>;

const builtIn = /^(std|core|alloc|crate|self|super)$/;
const asName = (name: string) => name.replaceAll('-', '_');
const beside = ({ path }: SourceFile, ...parts: string[]) =>
  posix.join(posix.dirname(path), ...parts);

export function modulesOf(code: string): string[] {
  return captures(
    code,
    /^[ \t]*(?:#\[.*\][ \t]*)?(?:pub(?:\(\w+\))?[ \t]+)?mod[ \t]+(\w+)[ \t]*;/gm,
  );
}

/** What a file imports from other crates, the standard ones apart. */
export function cratesImported(code: string): string[] {
  const own = captures(code, /\bmod\s+(\w+)/g);
  return captures(code, /^(?:pub )?(?:use|extern crate) +(?:::)?([a-z]\w*)/gm).filter(
    (name) => !builtIn.test(name) && !own.includes(name),
  );
}

/** A bot's Rust files, and its `Cargo.toml` files if it has any. */
export class Workspace {
  private readonly manifests: Manifest[];
  private readonly libraries = new Map<Manifest, Crate | null>();

  constructor(private readonly files: readonly SourceFile[]) {
    this.manifests = files.filter(({ path }) => /\/cargo\.toml$/i.test(path)).map(readManifest);
  }

  binary(main: SourceFile): Crate {
    const manifest = this.manifestAbove(main.path);
    const code = this.codeOf(main);
    const uses = this.librariesUsed(code, manifest);
    const ownName = manifest && libraryName(manifest);
    const own = ownName && mentions(code, ownName) && this.library(manifest);
    if (own) uses.set(own.name, own);
    const unnamed = !manifest && this.libraryBeside(main);
    if (unnamed) uses.set(unnamed.name, unnamed);
    return { name: 'bot', rootFile: main.path, uses, ...this.settingsOf(manifest, '2021') };
  }

  /** Whether a name that the compiler could not find is a crate from elsewhere, and not a slip. */
  isForeign(name: string): boolean {
    const isListed = this.manifests.some((manifest) =>
      Object.keys(manifest.dependencies).map(asName).includes(name),
    );
    const isOwn = this.files.some(({ path }) => path.split(/[/.]/).includes(name));
    const isImported = this.files.some((file) => cratesImported(file.text).includes(name));
    return isListed || (isImported && !isOwn);
  }

  private library(manifest: Manifest): Crate | null {
    const known = this.libraries.get(manifest);
    if (known !== undefined) return known;
    // Until it is known, so that libraries which need each other end in the compiler's error.
    this.libraries.set(manifest, null);
    const root = this.fileAt(beside(manifest, manifest.lib.path ?? 'src/lib.rs'));
    const name = libraryName(manifest);
    if (!root || !name) return null;
    const uses = this.librariesUsed(this.codeOf(root), manifest);
    // Cargo's own default.
    const crate = { name, rootFile: root.path, uses, ...this.settingsOf(manifest, '2015') };
    this.libraries.set(manifest, crate);
    return crate;
  }

  /** With no `Cargo.toml`, a library's name shows only in how the main file imports from it. */
  private libraryBeside(main: SourceFile): Crate | null {
    const root = this.fileAt(beside(main, 'lib.rs'));
    if (!root || modulesOf(main.text).includes('lib')) return null;
    const name = cratesImported(main.text).find((crate) =>
      captures(main.text, new RegExp(`\\b${crate}::[{\\s]*(\\w+|\\*)`, 'g')).every(
        (item) => item === '*' || new RegExp(`\\b${item}\\b`).test(root.text),
      ),
    );
    return name
      ? { name, rootFile: root.path, edition: '2021', features: [], uses: new Map() }
      : null;
  }

  /** Only those that the code names, as another may need what cannot be had. */
  private librariesUsed(code: string, manifest: Manifest | undefined): Map<string, Crate> {
    const uses = new Map<string, Crate>();
    for (const [key, given] of Object.entries(manifest?.dependencies ?? {})) {
      const owner = given.workspace ? this.workspaceOf(manifest) : manifest;
      const { path, package: original } =
        (given.workspace ? owner?.workspace?.dependencies[key] : given) ?? {};
      if (!owner || path === undefined) continue;
      const wanted = beside(owner, path, 'Cargo.toml');
      const found = this.manifests.find((other) => other.path === wanted);
      const name = original ? asName(key) : found && libraryName(found);
      const crate = found && name && mentions(code, name) && this.library(found);
      if (crate) uses.set(name, crate);
    }
    return uses;
  }

  private settingsOf(manifest: Manifest | undefined, usualEdition: string) {
    return {
      edition:
        manifest?.package.edition ??
        this.workspaceOf(manifest)?.workspace?.package.edition ??
        usualEdition,
      features: manifest?.features.default.filter((name) => /^[\w-]+$/.test(name)) ?? [],
    };
  }

  /** A crate's root file and, near enough, its modules. */
  private codeOf(root: SourceFile): string {
    const beneath = this.files.filter(({ path }) => path.startsWith(`${beside(root)}/`));
    const parts = new Set([root]);
    for (const part of parts) {
      const modules = modulesOf(part.text);
      for (const file of beneath) {
        if (modules.includes(posix.basename(file.path.replace(/(\/mod)?\.rs$/, ''))))
          parts.add(file);
      }
    }
    return [...parts].map((part) => withoutComments(part.text)).join('\n');
  }

  private workspaceOf(manifest: Manifest | undefined): Manifest | undefined {
    return (
      manifest && this.manifestAbove(manifest.path, ({ workspace }) => workspace !== undefined)
    );
  }

  private manifestAbove(path: string, fits: (manifest: Manifest) => boolean = () => true) {
    const [nearest] = nearestAbove(this.manifests.filter(fits), path);
    return this.manifests.find((manifest) => manifest === nearest);
  }

  private fileAt(path: string): SourceFile | undefined {
    return this.files.find((file) => file.path === path);
  }
}

/** The libraries that a crate needs, each after those that it needs itself. */
export function librariesOf({ uses }: Crate): Crate[] {
  return [...new Set([...uses.values()].flatMap((crate) => [...librariesOf(crate), crate]))];
}

function libraryName({ lib, package: { name } }: Manifest): string | undefined {
  const chosen = asName(lib.name ?? name ?? '');
  return /^\w+$/.test(chosen) ? chosen : undefined;
}

function mentions(code: string, name: string): boolean {
  const roots = captures(code, /(?<![\w:])(?:::)?(\w+)::|\b(?:use|extern crate) +(\w+)/g);
  return roots.includes(name) && !modulesOf(code).includes(name);
}

/** A bot of one crate needs nothing from its manifest, so a broken one stops nothing. */
function readManifest(file: SourceFile): Manifest {
  try {
    return { ...file, ...manifestSchema.parse(parse(file.text)) };
  } catch {
    return { ...file, ...manifestSchema.parse({}) };
  }
}
