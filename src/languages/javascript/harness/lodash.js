// Lodash, which LeetCode provides as the global `_`. The extension's build bundles it into this file.
module.exports = require('lodash');
