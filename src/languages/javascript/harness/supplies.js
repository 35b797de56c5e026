// The libraries that LeetCode has. Few solutions use one, so each loads on first use.
const { isBuiltin } = require('node:module');

/** The classes that need no import, by package. A solution must import the tree, trie and graph classes itself. */
const IN_SCOPE = {
  deque: ['Deque'],
  heap: ['Heap', 'MinHeap', 'MaxHeap'],
  'linked-list': ['LinkedList', 'LinkedListNode', 'DoublyLinkedList', 'DoublyLinkedListNode'],
  'priority-queue': ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
  queue: ['Queue'],
  set: ['EnhancedSet'],
  stack: ['Stack'],
};

/** A stand-in for a missing module. It throws only when called, since perhaps just the file's own tests use it. */
function absentModule(name) {
  const fail = () => {
    throw new Error(`Cannot find module '${name}'`);
  };
  const absent = new Proxy(function () {}, { get: () => absent, apply: fail, construct: fail });
  return absent;
}

exports.require = (name) => {
  if (isBuiltin(name)) return require(name);
  if (name === 'lodash') return require('./lodash');
  if (name.startsWith('lodash/')) return require('./lodash')[name.slice('lodash/'.length)];
  return (name.startsWith('@datastructures-js/') && require('./collections')[name]) || absentModule(name);
};

/** Defines a global that loads on first use. The solution may still assign its own value to the name. */
function supply(name, get) {
  const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true });
  Object.defineProperty(globalThis, name, { configurable: true, get: () => set(get())[name], set });
}

exports.supplyGlobals = () => {
  supply('_', () => require('./lodash'));
  for (const [library, names] of Object.entries(IN_SCOPE)) {
    for (const name of names) supply(name, () => exports.require(`@datastructures-js/${library}`)[name]);
  }
};
