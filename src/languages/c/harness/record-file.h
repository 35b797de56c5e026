/* Writes the steps of a C or C++ solution to the file .record. src/runner/recorder.ts describes its format. */
#include <stdio.h>

/* `signal` and `_exit` are declared by hand: their headers would take names that solutions use, such as `link`. */
#define LADDERLENS_QUOTED(name) #name
#define LADDERLENS_SYMBOL(prefix, name) __asm__(LADDERLENS_QUOTED(prefix) name)
void *ladderlens_signal(int, void (*)(int)) LADDERLENS_SYMBOL(__USER_LABEL_PREFIX__, "signal");
void ladderlens_exit(int) LADDERLENS_SYMBOL(__USER_LABEL_PREFIX__, "_exit");

enum { LADDERLENS_MOST_VALUES = 8, LADDERLENS_MOST_FILLS = 1000, LADDERLENS_FILLERS = 4096 };

static FILE *ladderlens_file;
static int ladderlens_remaining, ladderlens_room, ladderlens_fills[LADDERLENS_FILLERS];

/* When this handler returns, the fault happens again and ends the program as usual. */
static void ladderlens_on_crash(int number) {
  fflush(ladderlens_file);
  ladderlens_signal(number, 0);
}

static void ladderlens_open(void) {
#ifdef _WIN32
  static const int crashes[] = {4, 8, 11, 22};
#else
  static const int crashes[] = {4, 5, 6, 7, 8, 10, 11};
#endif
  FILE *bound = fopen(".record", "rb");
  if (!bound || fscanf(bound, "%d", &ladderlens_remaining) != 1) ladderlens_exit(1);
  fclose(bound);
  ladderlens_file = fopen(".record", "wb");
  fprintf(ladderlens_file, "%d\n", ladderlens_remaining);
  for (unsigned i = 0; i < sizeof crashes / sizeof *crashes; i++) ladderlens_signal(crashes[i], ladderlens_on_crash);
}

/* Starts a line of the record, or returns 0 if the line is to be skipped. `probe` numbers the logging call. It is
   negative in a loop that only fills a table, where just the first LADDERLENS_MOST_FILLS runs are logged. */
__attribute__((noinline)) static int ladderlens_begin(int probe) { /* `noinline` speeds up the build. */
  if (!ladderlens_file) ladderlens_open();
  if (probe < 0) {
    int *fills = &ladderlens_fills[-probe % LADDERLENS_FILLERS];
    if (*fills == LADDERLENS_MOST_FILLS) return 0;
    ++*fills;
  }
  ladderlens_room = LADDERLENS_MOST_VALUES;
  return fprintf(ladderlens_file, "%d", probe);
}

__attribute__((noinline)) static void ladderlens_number(double number) {
  if (ladderlens_room-- > 0) fprintf(ladderlens_file, " %.17g", number);
}

__attribute__((noinline)) static void ladderlens_end(void) {
  fputc('\n', ladderlens_file);
  if (--ladderlens_remaining > 0) return;
  fputs("0\n", ladderlens_file);
  fflush(ladderlens_file);
  ladderlens_exit(1);
}

__attribute__((noinline)) static int ladderlens_test(int probe, int holds) {
  if (ladderlens_begin(probe)) ladderlens_number(holds), ladderlens_end();
  return holds;
}
