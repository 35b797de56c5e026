// The @datastructures-js packages that LeetCode has. The extension's build bundles them into this file.
module.exports = {
  '@datastructures-js/binary-search-tree': require('@datastructures-js/binary-search-tree'),
  '@datastructures-js/deque': require('@datastructures-js/deque'),
  '@datastructures-js/graph': require('@datastructures-js/graph'),
  '@datastructures-js/heap': require('@datastructures-js/heap'),
  '@datastructures-js/linked-list': require('@datastructures-js/linked-list'),
  '@datastructures-js/priority-queue': require('@datastructures-js/priority-queue'),
  '@datastructures-js/queue': require('@datastructures-js/queue'),
  '@datastructures-js/set': require('@datastructures-js/set'),
  '@datastructures-js/stack': require('@datastructures-js/stack'),
  '@datastructures-js/trie': require('@datastructures-js/trie'),
};
