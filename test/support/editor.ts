// Drives the packaged extension in real VS Code, as a user would. Run `npm run package` first.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { openPage } from './browser';
import { installExtension, startCodeServer, writeSettings } from './codeServer';
import { eventually } from './eventually';
import { VSIX } from './vsix';

/** Stands in for the Korean language pack, so that VS Code serves extensions' Korean bundles. */
function addKorean(home) {
  const strings = path.join(home, 'ko.json');
  fs.writeFileSync(strings, JSON.stringify({ version: '1.0.0', contents: {} }));
  const extensions = [{ extensionIdentifier: { id: 'test.ko' }, version: '0.0.1' }];
  const packs = { ko: { hash: 'ko', label: 'ko', extensions, translations: { vscode: strings } } };
  fs.writeFileSync(path.join(home, 'data/languagepacks.json'), JSON.stringify(packs));
}

export class Editor {
  /** Errors and warnings from the browser's console, as `{ text, url }`. */
  consoleProblems = [];

  static async launch({
    packages = [VSIX],
    trusted = true,
    korean = false,
    settings = {},
    env = {},
    browser = {},
  } = {}) {
    const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'editor-')));
    writeSettings(home, settings);
    for (const vsix of packages) installExtension(home, vsix);
    if (korean) addKorean(home);
    const args = [...(trusted ? ['--disable-workspace-trust'] : []), ...(korean ? ['--locale', 'ko'] : [])];
    const server = await startCodeServer(home, { args, env });
    const editor = new Editor(home, server, await openPage({ locale: korean ? 'ko' : 'en-US', ...browser }));
    await editor.page.goto(server.addressOf(editor.workspace));
    await editor.started();
    return editor;
  }

  constructor(home, server, browser) {
    Object.assign(this, { home, server, browser, page: browser.page, workspace: path.join(home, 'practice') });
    fs.mkdirSync(this.workspace);
    this.page.on('console', (entry) => {
      if (['error', 'warning'].includes(entry.type())) {
        this.consoleProblems.push({ text: entry.text(), url: entry.location().url });
      }
    });
    this.page.on('pageerror', (error) => this.consoleProblems.push({ text: error.message, url: error.stack ?? '' }));
  }

  async started() {
    await this.page.locator('.monaco-workbench .statusbar-item').first().waitFor();
    await this.page.locator('.explorer-folders-view, .editor-group-container').first().waitFor();
  }

  pathOf(name) {
    return path.join(this.workspace, name);
  }

  write(name, content) {
    fs.mkdirSync(path.dirname(this.pathOf(name)), { recursive: true });
    fs.writeFileSync(this.pathOf(name), content);
  }

  /** The file as it is on disk. */
  read(name) {
    return fs.readFileSync(this.pathOf(name), 'utf8');
  }

  /** Types into Quick Open, and takes the first entry that shows `label`. */
  async quickOpen(text, label) {
    await eventually(async () => {
      // A palette opened before the extension's commands were known would never list them.
      if (await this.page.locator('.quick-input-widget').isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await this.page.locator('.quick-input-box input').fill(text, { timeout: 3000 });
      await this.pick(label, 5000);
    });
  }

  /** Clicks an entry of the open picker. */
  async pick(label, timeout = undefined) {
    const rows = this.page.locator('.quick-input-list .monaco-list-row');
    const exact = rows.filter({ has: this.page.getByText(label, { exact: true }) });
    await exact.first().click({ timeout });
  }

  /** Runs a command by its whole title in the palette, such as `Ladder Lens: Show Grid`. */
  command(title) {
    return this.quickOpen(`>${title}`, title);
  }

  /** Opens a workspace file in the active group, after writing it if `content` is given. */
  async open(name, content = undefined) {
    if (content !== undefined) this.write(name, content);
    const base = path.basename(name);
    await this.quickOpen(this.pathOf(name), base);
    await this.page.locator('.editor-group-container.active .tab.active').filter({ hasText: base }).waitFor();
    await this.textArea().waitFor();
  }

  /** The text editor of the first group. */
  textArea() {
    return this.page.locator('.editor-instance .monaco-editor .view-lines').first();
  }

  /** The lines on screen in the first text editor, saved or not. Inlay hints are left out. */
  visibleText() {
    return this.textArea().evaluate((lines) =>
      [...lines.children]
        .sort((a, b) => parseFloat(a.style.top) - parseFloat(b.style.top))
        .map((line) => [...line.querySelectorAll(':scope > span > span:not([class*="dyn-rule"])')])
        .map((parts) => parts.map((part) => part.textContent).join(''))
        .join('\n')
        .replaceAll('\u00a0', ' '),
    );
  }

  /** Focuses the first text editor and puts the cursor there. Both count from 1. */
  async moveCursor(line, column) {
    await this.command('View: Focus First Editor Group');
    await this.page.keyboard.press('Control+G');
    await this.page.locator('.quick-input-box input').fill(`:${line}:${column}`);
    await this.page.keyboard.press('Enter');
  }

  lens(text) {
    return this.page.locator('.codelens-decoration a').filter({ hasText: text }).filter({ visible: true }).first();
  }

  notification(text) {
    return this.page.locator('.notification-list-item').filter({ hasText: text }).first();
  }

  /** The grid's page, for locators. */
  get grid() {
    return this.page.frameLocator('iframe.webview').frameLocator('#active-frame');
  }

  cell(number) {
    return this.grid.locator(`[role=gridcell][data-cell="${number}"]`).first();
  }

  /** Unlike the browser's own reload, the command waits until the window's state is stored. */
  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
    await this.started();
  }

  /** Closes the panel and every editor, and drops their changes, so that the next test starts clean. */
  async reset() {
    await this.page.keyboard.press('Escape');
    if (await this.page.locator('.part.panel').isVisible()) await this.command('View: Toggle Panel Visibility');
    const tabs = this.page.locator('.tabs-container .tab');
    await eventually(async () => {
      if ((await tabs.count()) > 0) await this.command('View: Revert and Close Editor');
      assert.equal(await tabs.count(), 0);
    });
  }

  screenshot(file, options = {}) {
    return this.page.screenshot({ path: file, ...options });
  }

  async close() {
    await this.browser.close();
    await this.server.stop();
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
