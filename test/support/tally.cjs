// Mocha's usual report, with the counts also written to the file that LADDERLENS_TALLY names.
const fs = require('node:fs');
const { reporters } = require('mocha');

module.exports = class Tally extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    runner.once('end', () => fs.writeFileSync(process.env.LADDERLENS_TALLY, JSON.stringify(runner.stats)));
  }
};
