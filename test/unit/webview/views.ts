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

/** A solution's search that has not gone out of date. */
export function replayOf(events, more = {}) {
  const solution = { solutionUri: 'file:///909.py', solutionName: '909.py', sourceLines: {} };
  return { ...solution, events, isOutdated: false, isCutShort: false, ...more };
}
