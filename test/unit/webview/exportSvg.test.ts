import assert from 'node:assert/strict';
import fc from 'fast-check';
import { useTranslations } from '../../../src/core/message';
import { PROBLEMS } from '../../../src/core/problems';
import { exportSvg } from '../../../src/webview/picture/exportSvg';
import { boardOf, holds, playableBoards } from '../../support/boards';
import { replayOf, viewOf } from './views';

const [sample] = PROBLEMS.leetcode.samples;
const svgOf = (board, more = {}) => exportSvg({ view: viewOf(board, more), labels: 'number' });
const textsOf = (svg, name) =>
  [...svg.matchAll(new RegExp(`<text class="${name}"[^>]*>([^<]*)`, 'g'))].map((m) => m[1]);

describe('the exported picture', () => {
  afterEach(() => useTranslations({}));

  it('has every number, every target, the answer and the route', () => {
    const svg = svgOf(sample);
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    assert.deepEqual(
      textsOf(svg, 'label'),
      Array.from({ length: 36 }, (_, index) => String(index + 1)),
    );
    assert.deepEqual(textsOf(svg, 'target'), ['↑15', '↑35', '↓13']);
    assert.match(svg, />4 moves<.*>1 → 2↑15 → 17↓13 → 14↑35 → 36</);
  });

  it("has the note on the marked cell, unless the line's sentence tells of that cell", () => {
    const play = { route: [{ from: 1, roll: 1, landed: 2, to: 2 }], slip: { cell: 2, note: 'It stays on 2.' } };
    const hasNote = (places, more) =>
      svgOf(sample, { failure: { mistakes: [], play, places, ...more } }).includes('It stays on 2.');
    const told = [{ line: 9, text: 'Cell 2 is queued.' }];
    const ofLines = [
      { line: 9, text: 'Changing this line and line 2 puts it right.' },
      { line: 2, text: '' },
    ];
    assert.deepEqual([hasNote(told), hasNote(told, { nextStep: 'apply' }), hasNote(ofLines)], [false, true, true]);
  });

  it('has no backticks around code', () => {
    const failure = { mistakes: [], places: [{ line: 9, text: 'It reads `seen`.' }] };
    assert.match(svgOf(sample, { failure }), /Line 9: It reads seen\./);
  });

  it("needs nothing of the editor's theme and has no broken measure, on any board", () => {
    const labels = fc.constantFrom('number', 'index', 'value', 'distance');
    const steps = fc.constantFrom(undefined, 0, 1);
    holds(
      fc.property(playableBoards(8), labels, steps, (board, labels, step) => {
        const svg = exportSvg({ view: viewOf(board), labels, step });
        assert.doesNotMatch(svg, /var\(|color-mix|NaN|Infinity|undefined|(width|height|size| r)="-/);
        assert.equal(textsOf(svg, 'target').length, board.jumps.length);
      }),
      100,
    );
  });

  it('draws only the jumps of the route in full on a crowded board', () => {
    const snakes = Array.from({ length: 60 }, (_, index) => [index + 20, 3]);
    const svg = svgOf(boardOf(10, [2, 99], ...snakes));
    assert.deepEqual(svg.match(/data-from="\d+"/g), ['data-from="2"']);
    assert.equal(svg.match(/class="idle crowded".*?<\/g>/)[0].match(/Z/g).length, snakes.length);
  });

  it('still gives each jump an arrow when the route takes hundreds', () => {
    const snakes = Array.from({ length: 394 }, (_, index) => [index + 6, index + 1]);
    const arrows = svgOf(boardOf(20, ...snakes)).match(/class="idle crowded".*?<\/g>/)[0];
    assert.equal(arrows.match(/Z/g).length, snakes.length);
  });

  it('writes markup and control characters in a name as text', () => {
    const svg = svgOf(sample, { title: '<b a="1">&\u0001\ud800' });
    assert.ok(svg.includes('>&#60;b a=&#34;1&#34;&#62;&#38;  </text>'));
  });

  it('sets the mistaken route beside the right one', () => {
    const play = { route: [{ from: 1, roll: 1, landed: 2, to: 2 }], slip: { cell: 2, note: 'It stays on 2.' } };
    const svg = svgOf(sample, { failure: { summary: 'Wrong.', mistakes: [], notes: [], shrinking: false, play } });
    assert.equal(textsOf(svg, 'label').length, 72);
    assert.match(svg, /class="route".*class="mistake".*data-slip="2".*It stays on 2\./);
  });

  const failure = { summary: 'Wrong.', mistakes: [], notes: [], shrinking: false };

  it("keeps a failure's captions, lines and explanation", () => {
    const mistakes = [{ title: 'Ignores ladders', explanation: 'Look at the board.' }];
    const more = { mistakes, places: [{ line: 7, text: 'It stays.' }], play: { route: [] } };
    const svg = svgOf(sample, { failure: { ...failure, ...more } });
    assert.match(svg, />Wrong\.<.*>Line 7: It stays\.<.*>Ignores ladders<.*>Look at the board\.</);
    assert.match(svg, />The right route<.*>4 moves<.*>Your program finds no route</);
  });

  it('prefers the board that the program was seen to read to a guessed one, and steps on it', () => {
    const play = { route: [], boardAsRead: boardOf(6, [3, 9]) };
    const replay = replayOf([{ kind: 'take', cell: 1, line: 4 }], {
      boardAsRead: boardOf(6, [5, 30]),
      sourceLines: { 4: 'cell = queue.pop()' },
    });
    const view = viewOf(sample, { failure: { ...failure, play }, replay });
    for (const step of [undefined, 0]) {
      const svg = exportSvg({ view, labels: 'number', step, isOwnSearch: step === 0 });
      assert.deepEqual(textsOf(svg, 'target'), ['↑15', '↑35', '↓13', '↑30']);
      assert.match(svg, />The board as your program reads it</);
      assert.equal(/>Line 4: cell = queue\.pop\(\)<.*data-spot="1"/.test(svg), step === 0);
    }
  });

  it('dims the jumps that are there only to be legal, and says so', () => {
    const board = boardOf(10, [2, 60], [40, 38]);
    const svg = svgOf(board, { failure: { ...failure, padding: board.jumps.slice(1) } });
    assert.match(svg, /class="padding"[^>]*><g class="snake" data-from="40".*>Dimmed: 40→38, /);
    assert.equal(svg.match(/data-from="40"/g).length, 1);
  });

  it("lays a plate under every jump's target, above all the lines", () => {
    const snakes = Array.from({ length: 60 }, (_, index) => [index + 20, 3]);
    const afterLines = svgOf(boardOf(10, [2, 99], ...snakes))
      .split('<path')
      .at(-1);
    assert.equal(afterLines.match(/class="plate"/g).length, snakes.length + 1);
  });

  it("speaks the user's language", () => {
    useTranslations({ '{0} moves': '{0}번 이동' });
    assert.match(svgOf(sample), />4번 이동</);
  });
});
