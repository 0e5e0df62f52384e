/* Every run, in continuous time, with sporadic threads and on several processors. A state bounds
 * the difference between each two points in time that still matter. Preemption can tie three or
 * more points together; that is forgotten, so a few of these runs may not be real. */

#define NOW 0
#define TICK 1                  /* the last instant of periodic releases */
#define END(i) (2 + i)          /* when a started job ends, unless another job starts first */
#define RELEASE(i) (2 + N + i)  /* the last release of a sporadic thread */
#define POINTS (2 + 2 * N)

#define FREE 2147483647

int limits[POINTS * POINTS] = FREE;
int until[N], due[N];           /* of a periodic thread, from TICK */
bool ready[N], started[N];
bool beats[N * N];              /* between ready jobs */
short running[SCOPES] = NONE;
hidden bool moved;              /* a job has ended or been released in this step */

#define limit(x, y) limits[x * POINTS + y]      /* on x - y */
#define allows(x, y, c) (limit(y, x) == FREE || add_upper(limit(y, x), c) >= 0)

#define due_from(i) (sporadic[i] -> RELEASE(i) : TICK)
#define due_after(i) (sporadic[i] -> deadline[i] : due[i])

#define Ready(t) ready[t]
#define Running(t) (running[scope_of[t]] == t)
#define CanPreempt(a, b) (Running(a) && beats[a * N + b])
#define Late(t) false

/* Keeps the runs in which x - y <= c. */
inline require(x, y, c) {
  int i, j, from = x, to = y, most = c;
  if
  :: !allows(from, to, most) -> discard
  :: else
  fi;
  for (i : 0 .. POINTS - 1) {
    if
    :: limit(i, from) != FREE ->
      int first = add_upper(limit(i, from), most);
      for (j : 0 .. POINTS - 1) {
        if
        :: limit(to, j) != FREE ->
          int both = add_upper(first, limit(to, j));
          limit(i, j) = (limit(i, j) == FREE -> both : lesser(limit(i, j), both))
        :: else
        fi
      }
    :: else
    fi
  }
}

inline forget(x) {
  int i;
  for (i : 0 .. POINTS - 1) { limit(x, i) = FREE; limit(i, x) = FREE }
}

inline mark_now(x) {
  int i;
  for (i : 0 .. POINTS - 1) { limit(x, i) = limit(NOW, i); limit(i, x) = limit(i, NOW) }
  limit(x, x) = 0;
  limit(x, NOW) = 0;
  limit(NOW, x) = 0
}

inline wait(strictly) {
  int i;
  for (i : 1 .. POINTS - 1) {
    limit(NOW, i) = FREE;
    limit(i, NOW) = (strictly && limit(i, NOW) != FREE -> add_upper(limit(i, NOW), -1) : limit(i, NOW))
  }
}

#define delayed(x, s) (x >= END(0) && x < RELEASE(0) && started[x - 2] && scope_of[x - 2] == s)

/* The job's demand sets its own end, and delays that of each job it preempts. */
inline start(job) {
  int x, y;
  started[job] = true;
  mark_now(END(job));
  for (x : 0 .. POINTS - 1) {
    for (y : 0 .. POINTS - 1) {
      if
      :: delayed(x, scope_of[job]) && !delayed(y, scope_of[job]) ->
        limit(x, y) = (limit(x, y) == FREE -> FREE : limit(x, y) + worst[job]);
        limit(y, x) = (limit(y, x) == FREE -> FREE : limit(y, x) - best[job])
      :: else
      fi
    }
  }
}

inline end(job) {
  int i;
  forget(END(job));
  for (i : 0 .. N - 1) { beats[job * N + i] = false; beats[i * N + job] = false }
  ready[job] = false;
  started[job] = false;
  due[job] = 0;
  moved = true
}

inline check_deadlines() {
  int i;
  for (i : 0 .. N - 1) {
    if
    :: endless[i] || rationed[i]
        || (started[i] && allows(due_from(i), END(i), -due_after(i) - 1))
        || (ready[i] && !Running(i) && allows(due_from(i), NOW, -due_after(i))) ->
      uncovered("{} may miss its deadline", i)
    :: else
    fi
  }
}

/* Each running job ends now or goes on. It can go on with no work left only if it could have
 * needed more. */
inline completions() {
  short s;
  for (s : 0 .. SCOPES - 1) {
    short job = running[s];
    if
    :: job == NONE
    :: job != NONE && allows(NOW, END(job), -1) -> require(NOW, END(job), -(best[job] == worst[job]))
    :: job != NONE -> require(END(job), NOW, 0); running[s] = NONE; end(job)
    fi
  }
}

inline rank_against_others(job) {
  short i;
  for (i : 0 .. N - 1) {
    if
    :: i == job || !ready[i] || !together(i, job)
    :: else ->
      int lead = due_after(i) - due_after(job);
      if
      :: !by_deadline(job) ->
        beats[job * N + i] = fixed_rank(job) < fixed_rank(i);
        beats[i * N + job] = fixed_rank(i) < fixed_rank(job)
      :: by_deadline(job) -> require(due_from(job), due_from(i), lead - 1); beats[job * N + i] = true
      :: by_deadline(job) -> require(due_from(i), due_from(job), -lead - 1); beats[i * N + job] = true
      :: by_deadline(job) -> require(due_from(job), due_from(i), lead); require(due_from(i), due_from(job), -lead)
      fi
    fi
  }
}

inline releases() {
  short i;
  for (i : 0 .. N - 1) {
    if
    :: sporadic[i] || until[i] > 0
    :: (sporadic[i] -> allows(RELEASE(i), NOW, -period[i]) : until[i] == 0) ->
      if
      :: ready[i] -> uncovered("{} may miss its deadline", i)
      :: else
      fi;
      if
      :: sporadic[i] -> require(RELEASE(i), NOW, -period[i]); mark_now(RELEASE(i))
      :: else -> until[i] = period[i]; due[i] = deadline[i]
      fi;
      ready[i] = true;
      moved = true;
      rank_against_others(i)
    fi
  }
}

/* Jobs start in the order of their ranks, so at most one of the best has started. */
inline dispatch(s) {
  short top = NONE, ties = 0, skips, i;
  bool first[N];
  for (i : 0 .. N - 1) {
    int j;
    first[i] = ready[i] && scope_of[i] == s;
    for (j : 0 .. N - 1) { first[i] = first[i] && !beats[j * N + i] }
    top = (first[i] && started[i] -> i : top);
    ties = ties + first[i]
  }
  if
  :: top == NONE && ties > 0 ->
    select (skips : 0 .. ties - 1);
    for (i : 0 .. N - 1) {
      top = (first[i] && skips == 0 -> i : top);
      skips = skips - first[i]
    }
    start(top)
  :: else
  fi;
  running[s] = top
}

/* Of an idle sporadic thread, it matters only how soon it can be released again. */
inline generalise() {
  int i, x;
  for (i : 0 .. N - 1) {
    if
    :: sporadic[i] && !ready[i] ->
      for (x : 0 .. POINTS - 1) { limit(RELEASE(i), x) = FREE }
    :: else
    fi
  }
  for (i : 0 .. N - 1) {
    for (x : 0 .. POINTS - 1) {
      if
      :: sporadic[i] && !ready[i] && x != RELEASE(i)
          && (limit(x, NOW) == FREE || limit(x, RELEASE(i)) >= limit(x, NOW) + period[i]) ->
        limit(x, RELEASE(i)) = FREE
      :: else
      fi
    }
    limit(RELEASE(i), RELEASE(i)) = (sporadic[i] -> 0 : FREE)
  }
}

/* One step ends jobs between instants, or is an instant: some completions, then its releases. */
inline step() {
  int gap = NONE;
  short i;
  bool instant;
  for (i : 0 .. N - 1) { gap = (!sporadic[i] && (gap == NONE || until[i] < gap) -> until[i] : gap) }
  select (instant : 0 .. 1);
  wait(instant);
  for (i : 0 .. SCOPES - 1) {
    if
    :: running[i] != NONE -> require(NOW, END(running[i]), 0)
    :: else
    fi
  }
  if
  :: gap != NONE -> require(NOW, TICK, gap)
  :: else
  fi;
  check_deadlines();
  if
  :: gap == NONE
  :: gap != NONE -> require(NOW, TICK, gap - 1)
  :: gap != NONE && instant ->
    require(TICK, NOW, -gap);
    mark_now(TICK);
    for (i : 0 .. N - 1) {
      until[i] = (sporadic[i] -> 0 : until[i] - gap);
      due[i] = (ready[i] && !sporadic[i] -> due[i] - gap : 0)
    }
  fi;
  completions();
  if
  :: instant -> moved = false; releases()
  :: else
  fi;
  /* With only sporadic threads, idle processors may stay so for ever. */
  for (i : 0 .. N - 1) { gap = (ready[i] -> 0 : gap) }
  if
  :: !moved && (gap != NONE || instant) -> discard
  :: else
  fi
}

init {
  limit(NOW, NOW) = 0;
  {
    int i;
    for (i : 0 .. N - 1) {
      until[i] = offset[i];
      if
      :: sporadic[i] -> limit(RELEASE(i), RELEASE(i)) = 0
      :: else -> mark_now(TICK)
      fi
    }
  }
  releases();
  do
  :: {
      short s;
      for (s : 0 .. SCOPES - 1) { dispatch(s) }
    }
    generalise();
    observe;
    step()
  od
}
