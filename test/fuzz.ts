// Looks for texts that break a reader or slow it down: `npx tsx test/fuzz.ts [seconds] [seed]`.
import fc from 'fast-check';
import { assertSound, pieces, texts } from './unit/formats/anyText';
import { read } from './unit/formats/reading';

const [seconds = 120, seed = Date.now() % 2 ** 31] = process.argv.slice(2).map(Number);

const LONG = 200_000;
/** Ten times what a text full of tiny boards needs. Anything quadratic needs far more. */
const MOST_MICROSECONDS_A_CHARACTER = 20;

/** A few pieces, repeated between a few others. */
const phrases = (minLength) => fc.array(pieces, { minLength, maxLength: 4 }).map((parts) => parts.join(''));
const repetitions = fc.tuple(fc.oneof(phrases(0), texts), phrases(1), fc.oneof(phrases(0), texts));

function assertQuick([head, repeated, tail], forced) {
  const text = head + repeated.repeat(LONG / repeated.length) + tail;
  const before = process.cpuUsage();
  read(text, { forced });
  const cost = process.cpuUsage(before).user / text.length;
  if (cost > MOST_MICROSECONDS_A_CHARACTER) throw new Error(`It took ${cost.toFixed(0)} µs a character.`);
}

const SEARCHES = {
  'faults in short texts': [fc.property(texts, fc.boolean(), assertSound), {}],
  'slowness in long texts': [fc.property(repetitions, fc.boolean(), assertQuick), { endOnFailure: true }],
};

for (const [name, [property, options]] of Object.entries(SEARCHES)) {
  const limits = { seed, numRuns: Infinity, interruptAfterTimeLimit: seconds * 500 };
  const result = fc.check(property, { ...limits, ...options });
  console.log(`Looked for ${name}: ${result.numRuns} tries with seed ${seed}.`);
  if (result.counterexample) {
    console.log(JSON.stringify(result.counterexample), result.errorInstance);
    process.exitCode = 1;
  }
}
