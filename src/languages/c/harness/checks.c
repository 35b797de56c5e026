/* Stands in for the sanitizers' library, and prints reports in the same form. It is compiled as C or as C++. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define QUOTED(name) #name
#define SYMBOL(prefix, name) __asm__(QUOTED(prefix) #name)

/* A source location. The compiler's run-time checks pass our handlers data that always starts with these fields. */
struct place {
  const char *file;
  unsigned line, column;
};

/* The line on which a container is being used, or 0 if that is not known. See lines.h. */
int ladderlens_line SYMBOL(__USER_LABEL_PREFIX__, ladderlens_line);

/* Prints the solution's line on an abort, since a failed assertion in the C++ library names only its own line. */
static void tell_line(int number) {
  signal(number, SIG_DFL);
  fflush(stdout);
  if (ladderlens_line) fprintf(stderr, "\n    at solution.cpp:%d\n", ladderlens_line);
  fflush(stderr);
}

__attribute__((constructor)) static void await_abort(void) { signal(SIGABRT, tell_line); }

static void stop(const struct place *at, const char *fault) {
  fprintf(stderr, "\n%s:%u:%u: runtime error: %s\n", at->file, at->line, at->column, fault);
  tell_line(SIGABRT);
  exit(1);
}

/* Defines the linker symbol `__ubsan_handle_<check>`. The function has another name, or it would clash with GCC's
   built-in function of that name. */
#define HANDLE(check, fault)                                                                          \
  void ladderlens_##check(const struct place *) SYMBOL(__USER_LABEL_PREFIX__, __ubsan_handle_##check); \
  void ladderlens_##check(const struct place *at) { stop(at, fault); }

HANDLE(out_of_bounds_abort, "index out of bounds")
HANDLE(add_overflow_abort, "signed integer overflow")
HANDLE(sub_overflow_abort, "signed integer overflow")
HANDLE(mul_overflow_abort, "signed integer overflow")
HANDLE(negate_overflow_abort, "signed integer overflow")
HANDLE(divrem_overflow_abort, "division by zero")
HANDLE(type_mismatch_abort, "use of a null pointer")
HANDLE(type_mismatch_v1_abort, "use of a null pointer")
HANDLE(missing_return, "execution reached the end of a value-returning function without returning a value")
