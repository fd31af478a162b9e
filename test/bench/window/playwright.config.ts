import { defineConfig } from '@playwright/test';

export default defineConfig({ timeout: 600_000, workers: 1, reporter: 'dot' });
