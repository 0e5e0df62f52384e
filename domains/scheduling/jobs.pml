/* Releases, deadlines and dispatch. A program that uses these says how long jobs take, in
 * new_demand(i), and whether ties are explored, in may_choose and chose(). */

int until[N];       /* the time to the next release; for a sporadic thread, to the earliest one */
int due[N];         /* the time to the deadline; from 0 down, the order of deadlines that passed */
bool ready[N], started[N], late[N];
bool paused[N];     /* the budget is used */
short running[SCOPES] = NONE;

#define rank(i) (by_deadline(i) -> due[i] : fixed_rank(i))
#define eligible(i, s) (ready[i] && !paused[i] && scope_of[i] == s)

#define Ready(t) ready[t]
#define Running(t) (running[scope_of[t]] == t)
#define CanPreempt(a, b) (Running(a) && ready[b] && rank(a) < rank(b))
#define Late(t) late[t]

/* Lowers gap, which may start as NONE, to the time to the next certain release or deadline. */
inline next_instant(gap) {
  int i;
  for (i : 0 .. N - 1) {
    if
    :: until[i] > 0 && (gap == NONE || until[i] < gap) -> gap = until[i]
    :: else
    fi;
    if
    :: due[i] > 0 && (gap == NONE || due[i] < gap) -> gap = due[i]
    :: else
    fi
  }
}

/* Takes job j out of the order of passed deadlines, leaving no hole in it. */
inline clear_deadline(j) {
  if
  :: due[j] <= 0 && by_deadline(j) ->
    int i;
    bool shared = false;
    for (i : 0 .. N - 1) { shared = shared || (i != j && ready[i] && due[i] == due[j]) }
    for (i : 0 .. N - 1) {
      if
      :: !shared && due[i] < due[j] -> due[i]++
      :: else
      fi
    }
  :: else
  fi;
  due[j] = 0
}

inline pass(gap) {
  int i;
  bool passing = false;
  elapse(gap);
  for (i : 0 .. N - 1) { passing = passing || (due[i] > 0 && due[i] == gap && by_deadline(i)) }
  for (i : 0 .. N - 1) {
    until[i] = greater(until[i] - gap, 0);
    if
    :: due[i] > 0 ->
      due[i] = due[i] - gap;
      if
      :: due[i] == 0 -> miss(i); late[i] = true
      :: else
      fi
    :: else ->
      if
      :: passing && ready[i] && by_deadline(i) -> due[i]--
      :: else
      fi
    fi
  }
}

/* A release that finds a job unfinished is dropped, but it renews a budget. */
inline release(i) {
  until[i] = period[i];
  if
  :: !ready[i] || rationed[i] ->
    if
    :: ready[i] -> clear_deadline(i)
    :: else
    fi;
    ready[i] = true;
    paused[i] = false;
    due[i] = deadline[i];
    new_demand(i)
  :: else
  fi
}

/* The job on processor s ends, or else is paused. */
inline stop(s, ends) {
  int j = running[s];
  running[s] = NONE;
  if
  :: ends -> clear_deadline(j); ready[j] = false; started[j] = false; late[j] = false
  :: else -> paused[j] = true
  fi
}

inline next_equal(s, job, other) {
  int i;
  other = NONE;
  for (i : job + 1 .. N - 1) {
    if
    :: eligible(i, s) && rank(i) == rank(job) && started[i] == started[job] -> other = i; break
    :: else
    fi
  }
}

/* Among equals the running job goes on, then one that has started, else any. */
inline dispatch(s) {
  short top = running[s], other = NONE;
  {
    int i;
    for (i : 0 .. N - 1) {
      if
      :: eligible(i, s) && (top == NONE || rank(i) < rank(top)
          || (rank(i) == rank(top) && started[i] && !started[top])) -> top = i
      :: else
      fi
    }
  }
  if
  :: top != running[s] -> next_equal(s, top, other)
  :: else
  fi;
  if
  :: skip
  :: other != NONE && may_choose ->
    chose();
    do
    :: top = other;
      next_equal(s, top, other);
      if
      :: break
      :: other != NONE
      fi
    od
  fi;
  running[s] = top;
  if
  :: top != NONE -> started[top] = true
  :: else
  fi
}
