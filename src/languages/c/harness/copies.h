/* Runs changed copies of a C or C++ solution. `Bundle` in src/source/fix/syntax.ts says how a run picks its copy. */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Optimising the copies would take far longer than running them. */
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif

enum { LADDERLENS_CRASHED = -909, LADDERLENS_OUT_OF_STEPS = -910 };
static int ladderlens_text, ladderlens_variant, ladderlens_steps, ladderlens_answer;
static jmp_buf ladderlens_exit;

static int ladderlens_step(void) {
  if (--ladderlens_steps < 0) longjmp(ladderlens_exit, 1);
  return 0;
}

static void ladderlens_select(FILE *from) {
  if (fscanf(from, "@%d %d %d", &ladderlens_text, &ladderlens_variant, &ladderlens_steps) == 3) fgetc(from);
}

/* Each copy runs in a child process, so that its crash harms no other copy, except on Windows, which has no fork. */
#ifdef _WIN32
static int ladderlens_call_in_child(void) { return 1; }
static int ladderlens_finish(int answer) { return answer; }
static int ladderlens_start_program(int is_warm) { return !is_warm; }
#else
/* `fork` and `wait` are declared by hand: their headers would take names that solutions use, such as `link`. */
#define LADDERLENS_QUOTED(prefix) #prefix
#define LADDERLENS_SYMBOL(prefix, name) __asm__(LADDERLENS_QUOTED(prefix) name)
int ladderlens_fork(void) LADDERLENS_SYMBOL(__USER_LABEL_PREFIX__, "fork");
int ladderlens_wait(int *status) LADDERLENS_SYMBOL(__USER_LABEL_PREFIX__, "wait");
/* AddressSanitizer calls this on a fault. Exiting here skips its report, which is slow to write. */
void ladderlens_on_fault(void) LADDERLENS_SYMBOL(__USER_LABEL_PREFIX__, "__asan_on_error");
void ladderlens_on_fault(void) { _Exit(1); }

static int ladderlens_status;

/* Forks. Returns true in the child. In the parent, waits for the child to end and returns false. */
static int ladderlens_in_child(void) {
  fflush(stdout);
  int child = ladderlens_fork();
  if (child < 0) exit(1);
  if (child > 0) ladderlens_wait(&ladderlens_status);
  return child == 0;
}

/* Forks, and returns true in the child. If the child calls `exit`, it ends at once: the usual clean-up could move
   the read position in files that it shares with the parent. */
static int ladderlens_call_in_child(void) {
  if (!ladderlens_in_child()) return 0;
  atexit(ladderlens_on_fault);
  return 1;
}

static int ladderlens_finish(int answer) {
  FILE *file = fopen(".answer", "w");
  fprintf(file, "%d", answer);
  fclose(file);
  _Exit(0);
}

static int ladderlens_run_program(void) {
  if (ladderlens_in_child()) return 1;
  if (ladderlens_status != 0) printf("%d", LADDERLENS_CRASHED);
  return 0;
}

/* Returns true in a child, which runs a copy. With `is_warm`, one child is forked for each input in .inputs. */
static int ladderlens_start_program(int is_warm) {
  if (!is_warm) return ladderlens_run_program();
  FILE *file = fopen(".inputs", "r");
  fseek(file, 0, SEEK_END);
  long size = ftell(file);
  char *marker = (char *)calloc(size + 1, 1);
  rewind(file);
  size = fread(marker, 1, size, file);
  fclose(file);
  for (char *input = marker;;) {
    printf("%s\n", marker);
    fprintf(stderr, "%s0us\n", marker);
    input += strlen(input) + 1;
    if (input > marker + size) return 0;
    file = fopen(".input", "w");
    fputs(input, file);
    fclose(file);
    if (ladderlens_run_program()) return freopen(".input", "r", stdin) != 0;
  }
}
#endif

/* Forks. Returns true in the child, which calls the copy. The parent gets false, and `ladderlens_answer` is set. */
static int ladderlens_start_call(void) {
  static FILE *selectors;
  if (!selectors) selectors = fopen(".copies", "r");
  ladderlens_select(selectors);
  if (ladderlens_call_in_child()) return 1;
  FILE *file = fopen(".answer", "r");
  if (!file || fscanf(file, "%d", &ladderlens_answer) != 1) ladderlens_answer = LADDERLENS_CRASHED;
  if (file) fclose(file);
  remove(".answer");
  return 0;
}

/* Makes each iteration of a `while` or a `for` count as a step, even in the solution's own macros. */
#define while(...) while (ladderlens_step(), __VA_ARGS__)
#define for(...) for (__VA_ARGS__) if (ladderlens_step()) ; else
#define freopen(...) stdin
