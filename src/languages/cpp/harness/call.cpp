// Gives a solution what LeetCode includes. In a namespace of its own, its names hide the library's.
// LADDERLENS_GLOBAL leaves it global, as it must be to specialise std::hash or to write ::name.
#ifdef LADDERLENS_LIBRARY
#include LADDERLENS_LIBRARY // The library, precompiled.
#endif
#include <bits/stdc++.h>
using namespace std;

using ladderlens_board = vector<vector<int>>;
static int ladderlens_solve(ladderlens_board &);

void ladderlens_flush() {
  cout.flush();
  clog.flush();
}

int ladderlens_call(int **rows, int side) {
  ladderlens_board board;
  for (int row = 0; row < side; row++) board.emplace_back(rows[row], rows[row] + side);
  return ladderlens_solve(board);
}

#define main ladderlens_own_main
#ifndef LADDERLENS_GLOBAL
namespace ladderlens_solution {
#endif
#include "solution.cpp"
#undef int

static int ladderlens_enter(ladderlens_board &ladderlens_rows) {
#ifdef LADDERLENS_CLASS
  return ::std::make_unique<LADDERLENS_CLASS>()->LADDERLENS_ENTRY(ladderlens_rows);
#else
  return LADDERLENS_ENTRY(ladderlens_rows);
#endif
}

#ifndef LADDERLENS_GLOBAL
}
using ladderlens_solution::ladderlens_enter;
#endif

static int ladderlens_solve(ladderlens_board &ladderlens_rows) { return ladderlens_enter(ladderlens_rows); }
