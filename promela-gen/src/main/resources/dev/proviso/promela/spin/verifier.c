/* Spin's verifier with its limits given at run time, so that one build serves them all:
 *
 *   verifier MEGABYTES MILLISECONDS [pan's options]
 *
 * It ends itself with SIGALRM when the time is up, so it never outlives a killed caller for long.
 */
static int proviso_megabytes;
static void proviso_check_output(void);

/* One call of pan's settr. A process of -1 appends to the transition that was last kept. */
struct proviso_row { int keep, process, state, id, atom, next, forward, back; char *text; int global, type0, type1; };
static void *proviso_fill(void *kept, const struct proviso_row *row, int count);

#define MEMLIM proviso_megabytes
#define C_EXIT proviso_check_output()
#define main pan_main
#include "pan.c"
#undef main

#include <sys/time.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static void *proviso_fill(void *kept, const struct proviso_row *row, int count) {
  for (; count > 0; count--, row++) {
    Trans *made = settr(row->id, row->atom, row->next, row->forward, row->back, row->text,
        row->global, row->type0, row->type1);
    if (row->process < 0) ((Trans *) kept)->nxt = made;
    else trans[row->process][row->state] = made;
    if (row->keep) kept = made;
  }
  return kept;
}

/* A search whose findings were lost, as on a full disk, must not look complete. */
static void proviso_check_output(void) {
  if (fflush(stdout) != 0 || ferror(stdout)) _exit(74);
}

int main(int argc, char *argv[]) {
  struct itimerval limit;
  long milliseconds;
  if (argc < 3) return 64;
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  proviso_megabytes = atoi(argv[1]);
  milliseconds = atol(argv[2]);
  memset(&limit, 0, sizeof limit);
  limit.it_value.tv_sec = milliseconds / 1000;
  limit.it_value.tv_usec = milliseconds % 1000 * 1000;
  setitimer(ITIMER_REAL, &limit, NULL);
  argv[2] = argv[0];
  pan_main(argc - 2, argv + 2);
  return 0;
}
