// LeetCode's `_`. A build replaces this file with the library itself.
module.exports = require('lodash');
