/* Bounds on the runtime functions of one processor, from what a program knows of single jobs and
 * pairs: may_run(i), may_wait(a, b) (b is ready while a runs) and may_outrank(a, b). */

#define ANYONE -2

hidden short runner;

#define Running_may(t) (runner == ANYONE -> may_run(t) : runner == t)
#define Running_must(t) (runner == t)
#define Ready_may(t) (rationed[t] || (runner == ANYONE -> may_run(t) : runner != NONE && may_wait(runner, t)))
#define Ready_must(t) (runner == t)
#define CanPreempt_may(a, b) (a != b && Running_may(a) && may_outrank(a, b))
#define CanPreempt_must(a, b) false
#define Late_may(t) (rationed[t] || may_overrun(t))
#define Late_must(t) false

/* A job of no length still waits for the processor, as the shortest job of some length would. */
#define need(i) greater(worst[i], 1)

/* For a claim about Running, each thread that may run gets a state of its own, as does idling. */
inline observe_bounds() {
  if
  :: reads(Running) ->
    select (runner : NONE .. N - 1);
    if
    :: runner != NONE && !may_run(runner) -> discard
    :: else
    fi
  :: else -> runner = ANYONE
  fi;
  observe
}
