// Drives the packaged extension in real VS Code, as a user would. Run `npm run package` first.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { openPage } from './browser';
import { installExtensions, leanFlags, startCodeServer, writeSettings, writeUserFile } from './codeServer';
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

/** Keys for the commands that the tests use most, since a key is much quicker than the palette. */
const KEYS = {
  'workbench.action.focusFirstEditorGroup': 'Control+Alt+Shift+F5',
  'workbench.action.revertAndCloseActiveEditor': 'Control+Alt+Shift+F6',
  'workbench.action.closePanel': 'Control+Alt+Shift+F7',
  'workbench.action.selectTheme': 'Control+Alt+Shift+F4',
  'notifications.clearAll': 'Control+Alt+Shift+F8',
};

/** How often VS Code looks whether a webview has the focus. */
const WEBVIEW_FOCUS_POLL_MS = 250;

export class Editor {
  /** Errors and warnings from the browser's console, as `{ text, url }`. */
  consoleProblems = [];

  /** `developed` is the folder of an extension to load without packaging it. `isLean` leaves out most built-in ones. */
  async launch({
    packages = [VSIX],
    developed = undefined,
    isLean = false,
    trusted = true,
    korean = false,
    settings = {},
    browser = {},
  } = {}) {
    const home = (this.home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'editor-'))));
    writeSettings(home, settings);
    const bindings = Object.entries(KEYS).map(([command, key]) => ({ command, key: key.replace('Control', 'Ctrl') }));
    writeUserFile(home, 'keybindings.json', bindings);
    if (korean) addKorean(home);
    const args = [
      ...(isLean ? leanFlags(home) : []),
      ...(trusted ? ['--disable-workspace-trust'] : []),
      ...(korean ? ['--locale', 'ko'] : []),
    ];
    this.server = await startCodeServer(home, { args, extensions: installExtensions(packages) });
    this.browser = await openPage({ locale: korean ? 'ko' : 'en-US', ...browser });
    this.page = this.browser.page;
    this.page.on('console', (entry) => {
      if (['error', 'warning'].includes(entry.type())) {
        this.consoleProblems.push({ text: entry.text(), url: entry.location().url });
      }
    });
    this.page.on('pageerror', (error) => this.consoleProblems.push({ text: error.message, url: error.stack ?? '' }));
    await this.openEmptyFolder('practice', developed && { extensionDevelopmentPath: developed });
    return this;
  }

  /** Replaces the window by one on a new workspace. */
  async openEmptyFolder(name, payload = undefined) {
    this.workspace = path.join(this.home, name);
    fs.mkdirSync(this.workspace);
    await this.page.goto(this.server.addressOf(this.workspace, payload));
    await this.started();
  }

  async started() {
    await this.page.locator('.monaco-workbench .statusbar-item').first().waitFor();
    await this.page.locator('.explorer-folders-view, .editor-group-container').first().waitFor();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(KEYS[key] ?? key);
  }

  /** Puts text in at the cursor as one edit, as a paste does. */
  insert(text) {
    return this.page.keyboard.insertText(text);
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

  quickInput() {
    return this.page.locator('.quick-input-box input');
  }

  /** Types into the picker that `key` opens, and takes the first entry that shows `label`. */
  async quickOpen(text, label, key = 'Control+P') {
    await eventually(async () => {
      // A palette opened before the extension's commands were known would never list them.
      if (await this.page.locator('.quick-input-widget').isVisible()) await this.page.keyboard.press('Escape');
      await this.press(key);
      await this.quickInput().fill(text, { timeout: 3000 });
      await this.pick(label, 5000);
    }, 120_000);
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

  /** Opens a workspace file in the first group, after writing it if `content` is given. */
  async open(name, content = undefined) {
    if (content !== undefined) this.write(name, content);
    if ((await this.page.locator('.editor-group-container').count()) > 1) await this.focusText();
    await this.quickOpen(this.pathOf(name), path.basename(name));
    const focused = this.page.locator('.editor-instance .monaco-editor.focused');
    await eventually(async () => assert.ok(decodeURIComponent(await focused.getAttribute('data-uri')).endsWith(name)));
  }

  /** Answers the dialog of a first save or of Save As. */
  async saveAs(name) {
    await eventually(async () => assert.ok((await this.quickInput().inputValue()).includes(`${this.workspace}/`)));
    await this.quickInput().fill(this.pathOf(name));
    await this.press('Enter');
  }

  /** Renames the active file in the Explorer. */
  async rename(name) {
    await this.command('File: Reveal Active File in Explorer View');
    await this.page.locator('.explorer-folders-view .monaco-list:focus').waitFor();
    await this.press('F2');
    await this.page.locator('.explorer-folders-view input').fill(name);
    await this.press('Enter');
    await this.tab(name).first().waitFor();
  }

  tab(text) {
    return this.page.locator('.tabs-container .tab', { hasText: text });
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

  /** Gives the first text editor the keys, and makes it the active editor, which the status bar and commands follow. */
  focusText() {
    const group = this.page.locator('.editor-group-container').first();
    return eventually(async () => {
      const leavesGrid = (await this.page.evaluate(() => document.activeElement.tagName)) === 'IFRAME';
      await this.press('workbench.action.focusFirstEditorGroup');
      await group.locator('.monaco-editor.focused').waitFor({ timeout: 3000 });
      // News of an earlier click in the grid may still be on its way, and would make the grid's group active.
      if (leavesGrid) await this.page.waitForTimeout(WEBVIEW_FOCUS_POLL_MS);
      assert.match(await group.getAttribute('class'), /\bactive\b/);
    });
  }

  /** Focuses the first text editor and puts the cursor there. Both count from 1. */
  moveCursor(line, column = 1) {
    // If the grid has taken the focus back, the box stays open and asks for a text editor.
    return eventually(async () => {
      if (await this.quickInput().isVisible()) await this.press('Escape');
      await this.focusText();
      await this.press('Control+G');
      await this.quickInput().fill(`:${line}:${column}`);
      await this.press('Enter');
      await this.quickInput().waitFor({ state: 'hidden', timeout: 5000 });
    });
  }

  /** The underlines in the text, of the kind `error` or `warning`. */
  squiggles(kind = 'error') {
    return this.page.locator(`.editor-instance .squiggly-${kind}`);
  }

  statusBar() {
    return this.page.locator('.statusbar').innerText();
  }

  /** The text of the panel below the editors, with plain spaces. */
  async panelText() {
    return (await this.page.locator('.part.panel').innerText()).replaceAll('\u00a0', ' ');
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The rows of the Testing view that have this text. */
  testRows(text = '') {
    return this.page.locator('.test-explorer .monaco-list-row', { hasText: text });
  }

  /** Waits for what a screen reader says of a row, which includes its state. */
  testRowSays(name, pattern) {
    const label = () => this.testRows(name).getAttribute('aria-label', { timeout: 2000 });
    return eventually(async () => assert.match(await label(), pattern));
  }

  async inWindowOfSize(size, steps) {
    const before = this.page.viewportSize();
    await this.page.setViewportSize({ ...before, ...size });
    await steps().finally(() => this.page.setViewportSize(before));
  }

  /** Opens a solution and checks it through its lens. */
  async check(name, text, verdict) {
    await this.open(name, text);
    await this.lens('Check solution').click();
    await this.lens(verdict).waitFor();
  }

  lens(text) {
    return this.page.locator('.codelens-decoration a').filter({ hasText: text }).filter({ visible: true }).first();
  }

  notification(text) {
    return this.page.locator('.notification-list-item').filter({ hasText: text }).first();
  }

  /** Waits for a notification, and then clears it away. */
  async dismiss(text) {
    await this.notification(text).waitFor();
    await this.press('notifications.clearAll');
    await this.notification(text).waitFor({ state: 'detached' });
    // VS Code shows no more than three toasts in 800 ms, and puts a fourth only in the notification centre.
    await this.page.waitForTimeout(300);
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
    await this.press('Escape', 'workbench.action.closePanel', 'notifications.clearAll');
    const tabs = this.page.locator('.tabs-container .tab');
    await eventually(async () => {
      for (let count = await tabs.count(); count > 0; count = await tabs.count()) {
        await this.press('workbench.action.revertAndCloseActiveEditor');
        await tabs.nth(count - 1).waitFor({ state: 'detached', timeout: 5000 });
      }
    });
  }

  screenshot(file, options = {}) {
    return this.page.screenshot({ path: file, ...options });
  }

  async close() {
    await this.browser?.close();
    await this.server?.stop();
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
