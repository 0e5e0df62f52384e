/* Response-time analysis. It needs no hyperperiod, and serves sporadic threads as well. */

#define MOST_WORK 20000000

int response[N];        /* a bound on the time from a release to the job's end, or NONE */
byte meeting[N * N];    /* for a job of a and a job of b that are unfinished together */

mtype = { NEVER, MAY_TIE, MAY_OUTRANK };

#define may_overrun(i) (response[i] == NONE)
#define may_run(i) true
#define may_wait(a, b) (a == b || meeting[a * N + b] != NEVER)
#define may_outrank(a, b) (meeting[a * N + b] == MAY_OUTRANK)

#define counts(j, level) (level == NONE || fixed_rank(j) <= fixed_rank(level))

/* The longest time for which jobs of at least the rank of thread level (of all threads, for NONE)
 * can keep the processor busy, or NONE if that may exceed the limit. */
inline busy_period(level, limit, length) {
  int j, total, work = 0;
  length = 1;
  do
  :: length == NONE -> break
  :: else ->
    total = 0;
    for (j : 0 .. N - 1) {
      if
      :: counts(j, level) ->
        if
        :: endless[j] || total + (length + period[j] - 1) / period[j] * need(j) > limit ->
          total = NONE;
          break
        :: else -> total = total + (length + period[j] - 1) / period[j] * need(j)
        fi
      :: else
      fi
    }
    work = work + N;
    if
    :: total == length -> break
    :: else -> length = (work > MOST_WORK -> NONE : total)
    fi
  od
}

/* Under EDF, a job whose deadline comes d after the start of a busy period ends when the jobs due
 * by then are done. So it is worth trying each d at which the demand rises. */
inline demand_bounds() {
  int i, busy, longest = 0, share = 0, point = 0, demand = 0, work = 0;
  int next[N];
  bool feasible = true, implicit = true;
  for (i : 0 .. N - 1) {
    longest = greater(longest, period[i]);
    next[i] = deadline[i];
    implicit = implicit && deadline[i] == period[i];
    share = (endless[i] -> 2000000 : lesser(share + (need(i) * 1000000 + deadline[i] - 1) / deadline[i], 2000000))
  }
  busy_period(NONE, 64 * longest, busy);
  do
  :: busy == NONE || point > busy + longest || work > MOST_WORK -> break
  :: else ->
    point = next[0];
    for (i : 0 .. N - 1) { point = lesser(point, next[i]) }
    for (i : 0 .. N - 1) {
      if
      :: next[i] == point -> demand = demand + need(i); next[i] = point + period[i]
      :: else
      fi
    }
    feasible = feasible && lesser(demand, busy) <= point;
    for (i : 0 .. N - 1) {
      if
      :: deadline[i] <= point -> response[i] = greater(response[i], lesser(demand, busy) - point + deadline[i])
      :: else
      fi
    }
    work = work + N
  od;
  feasible = share <= 1000000 || (busy != NONE && feasible && (implicit || point >= busy));
  for (i : 0 .. N - 1) {
    if
    :: feasible && busy != NONE && point > busy + longest
    :: else -> response[i] = (feasible -> (busy == NONE -> deadline[i] : lesser(deadline[i], busy)) : NONE)
    fi
  }
}

/* Whether b's release minus a's can be above after, while a's job has not ended. Periodic
 * releases differ by the offsets and a multiple of the periods' greatest common divisor. */
#define first_above(after, shift, stride) (after + 1 + ((shift - after - 1) % stride + stride) % stride)
#define can_follow(a, b, after, stride) \
  ((stride == 0 -> after : first_above(after, offset[b] - offset[a], stride)) < response[a])

inline meet(a, b) {
  int stride = 0, other, rest, lead = deadline[a] - deadline[b];
  if
  :: !sporadic[a] && !sporadic[b] ->
    stride = period[a];
    other = period[b];
    do
    :: other == 0 -> break
    :: else -> rest = stride % other; stride = other; other = rest
    od
  :: else
  fi;
  if
  :: edf ->
    meeting[a * N + b] =
      (may_overrun(a) || rationed[b] || can_follow(a, b, greater(lead, -response[b]), stride) -> MAY_OUTRANK :
      (can_follow(a, b, greater(lead - 1, -response[b]), stride) -> MAY_TIE : NEVER))
  :: else ->
    meeting[a * N + b] =
      (fixed_rank(a) > fixed_rank(b)
          || !(may_overrun(a) || may_overrun(b) || rationed[b] || can_follow(a, b, -response[b], stride)) -> NEVER :
      (fixed_rank(a) < fixed_rank(b) -> MAY_OUTRANK : MAY_TIE))
  fi
}

inline analyse() {
  int a, b;
  if
  :: edf -> demand_bounds()
  :: else -> for (a : 0 .. N - 1) { busy_period(a, deadline[a], response[a]) }
  fi;
  for (a : 0 .. N - 1) {
    if
    :: Late_may(a) -> miss(a)
    :: else
    fi;
    for (b : 0 .. N - 1) { meet(a, b) }
  }
}

init {
  analyse();
  do
  :: observe_bounds()
  od
}
