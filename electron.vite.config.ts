import { createReadStream, createWriteStream } from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { build, type Plugin } from 'vite';

const fromRoot = (path: string) => resolve(import.meta.dirname, path);
const alias = {
  '@main': fromRoot('main'),
  '@renderer': fromRoot('renderer'),
  '@shared': fromRoot('shared'),
};

/** Builds the script and styles of an exported tournament, which the main process writes into its page. */
const resultsPage: Plugin = {
  name: 'results-page',
  async writeBundle() {
    await build({
      configFile: false,
      logLevel: 'warn',
      resolve: { alias },
      build: {
        outDir: fromRoot('out/main/results-page'),
        lib: {
          entry: fromRoot('renderer/pages/results/main.ts'),
          name: 'results',
          formats: ['iife'],
          fileName: () => 'page.js',
          cssFileName: 'page',
        },
      },
    });
  },
};

/** Builds the entrant's page, with a gzipped copy of each text for the room's server to send. */
const roomPage: Plugin = {
  name: 'room-page',
  async writeBundle() {
    await build({
      configFile: false,
      logLevel: 'warn',
      root: fromRoot('renderer/pages/room'),
      resolve: { alias },
      plugins: [react(), gzippedCopies],
      build: {
        outDir: fromRoot('out/main/room-page'),
        emptyOutDir: true,
        target: ['chrome120', 'firefox125', 'safari17.4'],
        chunkSizeWarningLimit: 1000,
        reportCompressedSize: false,
      },
    });
  },
};

const gzippedCopies: Plugin = {
  name: 'gzipped-copies',
  async writeBundle({ dir = '' }, bundle) {
    const texts = Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name));
    const copy = (path: string) =>
      pipeline(createReadStream(path), createGzip(), createWriteStream(`${path}.gz`));
    await Promise.all(texts.map((name) => copy(resolve(dir, name))));
  },
};

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [resultsPage, roomPage],
    build: {
      // Hundreds of small files, which every command and worker would otherwise load one by one.
      externalizeDeps: { exclude: ['execa', 'zod', 'shell-env', 'string-width', 'commander'] },
      rolldownOptions: {
        input: {
          app: fromRoot('main/app/index.ts'),
          cli: fromRoot('main/cli/index.ts'),
          'match-worker': fromRoot('main/runner/engine/match-worker.ts'),
          'analysis-worker': fromRoot('main/features/analysis/analysis-worker.ts'),
          'backup-worker': fromRoot('main/store/backup-worker.ts'),
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      // A sandboxed preload is one CommonJS file that can import nothing but electron.
      externalizeDeps: false,
      rolldownOptions: {
        input: { preload: fromRoot('main/app/preload.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: fromRoot('renderer'),
    resolve: { alias },
    plugins: [react()],
    build: {
      minify: true,
      chunkSizeWarningLimit: 4000,
      rolldownOptions: {
        input: {
          index: fromRoot('renderer/index.html'),
          manual: fromRoot('renderer/pages/manual/index.html'),
        },
      },
    },
  },
});
