// The part of lodash, LeetCode's `_`, that a search on a grid has use for. The host reads the names from here.
module.exports = {
  chunk: (items, size = 1) =>
    Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size)),
  cloneDeep: (value) => structuredClone(value),
  fill: (items, ...rest) => items.fill(...rest),
  first: (items) => items[0],
  flatten: (items) => items.flat(),
  flattenDeep: (items) => items.flat(Infinity),
  last: (items) => items.at(-1),
  max: (items) => (items.length > 0 ? Math.max(...items) : undefined),
  min: (items) => (items.length > 0 ? Math.min(...items) : undefined),
  range(first, second, step) {
    const [start, end] = second === undefined ? [0, first] : [first, second];
    const stride = step ?? (end < start ? -1 : 1);
    return Array.from({ length: Math.ceil((end - start) / (stride || 1)) }, (_, index) => start + index * stride);
  },
  reverse: (items) => items.reverse(),
  sum: (items) => items.reduce((total, item) => total + item, 0),
  times: (length, make = (index) => index) => Array.from({ length }, (_, index) => make(index)),
  uniq: (items) => [...new Set(items)],
};
