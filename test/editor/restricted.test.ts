import assert from 'node:assert/strict';
import fs from 'node:fs';
import { ROOT } from '../support/machine';
import { leavingTrace, wrongSolution } from '../support/programs';
import { useOwnEditor } from '../support/sharedEditor';

describe('Restricted Mode', function () {
  let editor;
  useOwnEditor(
    this,
    () => ({ trusted: false }),
    (launched) => (editor = launched),
  );

  it('shows answers and the grid', async () => {
    await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    await editor.open('case.json', '[[-1,-1],[-1,3]]');
    await editor.lens('1 move').click();
    await editor.cell(4).waitFor();
  });

  it('runs nothing, however it is asked, until the workspace is trusted', async () => {
    const trace = editor.pathOf('ran');
    await editor.open('solution.js', `${leavingTrace(wrongSolution(ROOT), trace)}// [[-1,-1],[-1,3]]\n`);
    const refusal = editor.notification('needs a trusted workspace');
    const requests = [
      () => editor.lens('Check solution').click(),
      () => editor.lens('Keep checking').click(),
      () => editor.command('Ladder Lens: Stress Test'),
      () => editor.command('Ladder Lens: Suggest a Fix'),
      () => editor.command('Ladder Lens: Run My Solution on This Board'),
      () => editor.command('Ladder Lens: Debug This Case'),
    ];
    for (const request of requests) {
      await request();
      await refusal.waitFor();
      await editor.command('Notifications: Clear All Notifications');
      await refusal.waitFor({ state: 'detached' });
    }
    assert.equal(fs.existsSync(trace), false);

    await requests[0]();
    await editor.page.getByRole('button', { name: 'Manage Workspace Trust' }).click();
    await editor.page
      .locator('.workspace-trust-editor')
      .getByRole('button', { name: /^Trust/ })
      .first()
      .click();
    await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor({ state: 'detached' });
    await editor.reset();
    await editor.open('solution.js');
    await editor.lens('Check solution').click();
    await editor.lens('✗ Wrong answer').waitFor();
    assert.equal(fs.existsSync(trace), true);
  });
});
