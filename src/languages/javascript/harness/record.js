// Logs a solution's values to the file .record as it runs. src/runner/recorder.ts describes the format.
const fs = require('node:fs');

const MOST_VALUES = 8;
const MOST_FILLS = 1000;
const BUFFERED_CHARACTERS = 16384;

let remaining = parseInt(fs.readFileSync('.record', 'latin1'));
let unwritten = `${remaining}\n`;
const file = fs.openSync('.record', 'w');
const fills = new Map();

function flush() {
  fs.writeSync(file, unwritten);
  unwritten = '';
}

/** The items or fields to log. A link to another instance of the class, such as a node's parent, is left out. */
function partsOf(item) {
  if (Array.isArray(item) || ArrayBuffer.isView(item) || item instanceof Set || item instanceof Map) {
    return (item.length ?? item.size) <= MOST_VALUES ? [...item] : [];
  }
  const keys = Object.keys(item);
  if (keys.length > MOST_VALUES) return [];
  const fields = keys.filter((key) => item[key]?.constructor !== item.constructor || item.constructor === Object);
  return fields.flatMap((key) => (/^\d+$/.test(key) ? [Number(key), item[key]] : [item[key]]));
}

function words(item, depth) {
  if (item === undefined || item === null) return ['?'];
  if (typeof item === 'string')
    return [
      `"${item
        .trim()
        .slice(0, 12)
        .replace(/[^!-~]/g, '_')}`,
    ];
  if (typeof item === 'object') return depth < 3 ? partsOf(item).flatMap((part) => words(part, depth + 1)) : [];
  return typeof item === 'function' || typeof item === 'symbol' ? [] : [Number(item)];
}

function value(probe, item) {
  if (probe < 0 && fills.set(probe, (fills.get(probe) ?? 0) + 1).get(probe) > MOST_FILLS) return item;
  unwritten +=
    typeof item === 'number' ? `${probe} ${item}\n` : `${[probe, ...words(item, 0).slice(0, MOST_VALUES)].join(' ')}\n`;
  if (--remaining <= 0) {
    unwritten += '0\n';
    process.exit(1);
  }
  if (unwritten.length > BUFFERED_CHARACTERS) flush();
  return item;
}

function truth(probe, item) {
  value(probe, item ? 1 : 0);
  return item;
}

process.on('exit', flush);
Object.assign(globalThis, {
  ladderlens_value: value,
  ladderlens_note: value,
  ladderlens_truth: truth,
  ladderlens_flush: flush,
});
