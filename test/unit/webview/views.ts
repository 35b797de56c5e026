/** The view of an editable document's first board. */
export function viewOf(board, more = {}) {
  const source = { kind: 'document', uri: 'file:///cases.json', index: 0, pinned: false };
  return {
    source,
    problem: 'leetcode',
    title: 'cases.json',
    subtitle: 'LeetCode 909',
    board,
    version: 1,
    pinnable: false,
    actions: [],
    ...more,
  };
}
