import { resolve } from 'node:path';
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

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [resultsPage],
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
      rolldownOptions: { input: fromRoot('renderer/index.html') },
    },
  },
});
