// Calls a C++ solution. It is put in a namespace, so that a global such as `count` does not clash with `std::count`.
// With LADDERLENS_GLOBAL there is no namespace, which suits a solution that specialises std::hash or writes ::name.
#ifdef LADDERLENS_LIBRARY
#include LADDERLENS_LIBRARY // The library, precompiled.
#endif
#include <bits/stdc++.h>
#include <cstring> // A hand-made bits/stdc++.h may lack it.
using namespace std;

using ladderlens_copies = vector<vector<int>>[16]; // One for each argument. See MOST_ARGUMENTS in main.c.
static int ladderlens_solve(int ***, ladderlens_copies &);

void ladderlens_flush() {
  cout.flush();
  clog.flush();
}

// This avoids emplace_back and make_unique. Their templates would be compiled anew in every build, and take a third of
// the compiler's time.
int ladderlens_call(int count, int ***tables, const int *rows, const int *columns) {
  ladderlens_copies vectors;
  for (int i = 0; i < count; i++) {
    vector<vector<int>>(rows[i]).swap(vectors[i]);
    for (int row = 0; row < rows[i]; row++) {
      vector<int>(columns[i], 0).swap(vectors[i][row]);
      memcpy(vectors[i][row].data(), tables[i][row], columns[i] * sizeof(int));
    }
  }
  return ladderlens_solve(tables, vectors);
}

#define main ladderlens_own_main
#ifndef LADDERLENS_GLOBAL
namespace ladderlens_solution {
#endif
#include "ladderlens_class.h"
#include "solution.cpp"
#undef int

static int ladderlens_enter(int ***ladderlens_tables, ladderlens_copies &ladderlens_vectors) {
#ifdef LADDERLENS_CLASS
  auto *ladderlens_instance = new LADDERLENS_CLASS();
  int ladderlens_answer = ladderlens_instance->LADDERLENS_ENTRY(LADDERLENS_ARGUMENTS);
  delete ladderlens_instance;
  return ladderlens_answer;
#else
  return LADDERLENS_ENTRY(LADDERLENS_ARGUMENTS);
#endif
}

#ifndef LADDERLENS_GLOBAL
}
using ladderlens_solution::ladderlens_enter;
#endif

static int ladderlens_solve(int ***ladderlens_tables, ladderlens_copies &ladderlens_vectors) {
  return ladderlens_enter(ladderlens_tables, ladderlens_vectors);
}
