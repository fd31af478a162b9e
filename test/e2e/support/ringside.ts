import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import {
  _electron,
  type ElectronApplication,
  expect,
  type Page,
  test as base,
} from '@playwright/test';
import { onOwnDisplay } from './display';

export const projectRoot = resolve(import.meta.dirname, '../../..');

type Motion = 'reduce' | 'no-preference';

/** The real app on a library of its own. Only the system's file dialogs are stood in for. */
export class Ringside {
  app!: ElectronApplication;
  page!: Page;
  readonly folder = mkdtempSync(join(tmpdir(), 'ringside-e2e-'));
  readonly pageErrors: string[] = [];
  /** What its windows are told of the system's wish for less motion. */
  reducedMotion: Motion = 'no-preference';

  constructor(
    private readonly environment: Record<string, string>,
    private readonly command = [process.env.RINGSIDE_ELECTRON!, projectRoot],
  ) {}

  /** What starts this app, on this library. */
  invocation(...extra: string[]) {
    const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env;
    const [executablePath, ...args] = this.command;
    const env = { ...inherited, ...this.environment, RINGSIDE_DATA: join(this.folder, 'library') };
    return { executablePath: executablePath!, args: [...args, ...extra], env };
  }

  async launch(...args: string[]) {
    this.app = await _electron.launch({
      ...this.invocation(...args),
      // Otherwise Playwright would pretend that the system's theme is light.
      colorScheme: null,
    });
    const { reducedMotion } = this;
    // A window may close before it has been told.
    this.app.on('window', (window) => window.emulateMedia({ reducedMotion }).catch(() => {}));
    this.page = await this.app.firstWindow();
    await this.page.emulateMedia({ reducedMotion });
    this.page.on('pageerror', (error) => this.pageErrors.push(error.message));
    this.page.on('console', (message) => {
      if (message.type() === 'error') this.pageErrors.push(message.text());
    });
    await this.page.getByRole('navigation').waitFor();
  }

  async restart(...args: string[]) {
    await this.app.close();
    await this.launch(...args);
  }

  /** Saves a file of the user's, outside the library, and gives its path. */
  write(name: string, text: string): string {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  region(name: string | RegExp) {
    return this.page.getByRole('region', { name, exact: true });
  }

  card(name: string) {
    return this.page.getByRole('article', { name, exact: true });
  }

  async show(section: string) {
    await this.page
      .getByRole('navigation')
      .getByRole('button', { name: section, exact: true })
      .click();
  }

  /** Picks from a drop-down list. */
  async choose(list: string, option: string | RegExp) {
    await this.page.getByRole('combobox', { name: list, exact: true }).click();
    await this.page.getByRole('option', { name: option }).click();
  }

  async chooseMenuItem(id: string) {
    await this.app.evaluate(({ Menu }, item) => {
      Menu.getApplicationMenu()!.getMenuItemById(item)!.click();
    }, id);
  }

  /** From the next launch on, presses this button in any message box of the system's. */
  answerMessageBoxesWith(button: string) {
    this.environment.PRESS_IN_MESSAGE_BOX = button;
    this.preload(join(import.meta.dirname, 'press-in-message-box.cjs'));
  }

  /** From the next launch on, runs this script in the main process before the app. */
  preload(script: string) {
    this.command.splice(1, 0, '-r', script);
  }

  async answerDialogsWith(...paths: string[]) {
    await this.app.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0]! });
    }, paths);
  }

  /** Drags real files onto the window, as a file manager would. */
  async drop(...files: string[]) {
    const letGo = await this.dragOver(...files);
    await letGo();
  }

  /** Holds files over the window, and gives the means to let go of them. */
  async dragOver(...files: string[]) {
    const devTools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    const send = (type: 'dragEnter' | 'dragOver' | 'drop') =>
      devTools.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
    await send('dragEnter');
    await send('dragOver');
    return async () => {
      await send('drop');
      await devTools.detach();
    };
  }

  /** Accepts the import preview as it stands. */
  async confirmImport() {
    await this.button(/^Add [1-9]\d* bots?$/).click();
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }

  /** Adds a bot for each file name, through the menu and its picker. */
  async addBots(sources: Record<string, string>) {
    const paths = Object.entries(sources).map(([name, text]) => this.write(name, text));
    await this.answerDialogsWith(...paths);
    await this.chooseMenuItem('add-bots');
    await this.confirmImport();
    await expect(this.page.getByRole('alert')).toContainText(
      new RegExp(`${paths.length} bots? (added|updated)`),
    );
  }
}

/** Settings builds a sample in every language that it finds, and these take seconds each. */
const withoutSlowCompilers = { RINGSIDE_NO_SEARCH: 'csharp,go,kotlin' };

export const test = base.extend<
  {
    runtimes: Record<string, string>;
    environment: Record<string, string>;
    motion: Motion;
    ringside: Ringside;
  },
  { display: void }
>({
  // Playwright reads a fixture's needs from its first parameter.
  // oxlint-disable-next-line no-empty-pattern
  display: [({}, runTests) => onOwnDisplay(runTests), { scope: 'worker', auto: true }],
  runtimes: [withoutSlowCompilers, { option: true }],
  environment: [{}, { option: true }],
  motion: ['no-preference', { option: true }],
  async ringside({ runtimes, environment, motion }, runTest) {
    const ringside = new Ringside({ ...runtimes, ...environment });
    ringside.reducedMotion = motion;
    await ringside.launch();
    await runTest(ringside);
    await ringside.app.close();
    rmSync(ringside.folder, { recursive: true, force: true, maxRetries: 5 });
    expect(ringside.pageErrors).toEqual([]);
  },
});
