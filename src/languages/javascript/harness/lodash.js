// LeetCode's `_`. The extension's build bundles the library into this file.
module.exports = require('lodash');
