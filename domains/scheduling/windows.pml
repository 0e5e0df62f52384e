/* The one run in which every job needs its worst-case time, and stays pending while any job of its
 * rank does. In no run is a job ready when it is not pending here. Pending jobs only get fewer
 * between releases, so the states just after releases bound all others. */

int until[N], due[N], left[N];
bool pending[N];
bool spoiled[N];        /* it or a thread of its rank or better may be late: nothing is known of it */

#define rank(i) (edf -> due[i] : fixed_rank(i))

#define may_overrun(i) spoiled[i]
#define may_run(i) (pending[i] || spoiled[i])
#define may_wait(a, b) (may_run(b) && rank(a) <= rank(b))
#define may_outrank(a, b) (rationed[b] -> edf || rank(a) < rank(b) : may_run(b) && rank(a) < rank(b))

inline spoil(j) {
  int i;
  miss(j);
  if
  :: edf -> uncovered("a late job delays every other")
  :: else
  fi;
  for (i : 0 .. N - 1) {
    if
    :: rank(i) >= rank(j) -> spoiled[i] = true; pending[i] = false; until[i] = 0; due[i] = 0; left[i] = 0
    :: else
    fi
  }
}

/* Spends the time on the best rank, then on the next. One job holds the work of its whole rank. */
inline serve(time) {
  int i, top, level, spare = time;
  do
  :: top = NONE;
    for (i : 0 .. N - 1) {
      if
      :: pending[i] && (top == NONE || rank(i) < level) -> top = i; level = rank(i)
      :: else
      fi
    }
    if
    :: top == NONE -> break
    :: else
    fi;
    for (i : top + 1 .. N - 1) {
      if
      :: pending[i] && rank(i) == level -> left[top] = left[top] + left[i]; left[i] = 0
      :: else
      fi
    }
    if
    :: left[top] > spare -> left[top] = left[top] - spare; break
    :: else -> spare = spare - left[top]; left[top] = 0
    fi;
    for (i : top .. N - 1) {
      if
      :: pending[i] && rank(i) == level -> pending[i] = false; due[i] = 0
      :: else
      fi
    }
  od
}

inline releases() {
  int i;
  for (i : 0 .. N - 1) {
    if
    :: until[i] == 0 && !spoiled[i] ->
      until[i] = period[i]; due[i] = deadline[i]; left[i] = need(i); pending[i] = true
    :: else
    fi
  }
}

/* Moves on to the next release, or to a miss. */
inline advance() {
  int i, gap;
  bool news = false;
  do
  :: news -> break
  :: else ->
    gap = 0;
    for (i : 0 .. N - 1) {
      int next = (pending[i] -> due[i] : until[i]);
      gap = (next > 0 && (gap == 0 || next < gap) -> next : gap)
    }
    news = gap == 0;
    serve(gap);
    for (i : 0 .. N - 1) {
      if
      :: !spoiled[i] ->
        until[i] = until[i] - gap;
        due[i] = (pending[i] -> due[i] - gap : 0);
        news = news || until[i] == 0;
        if
        :: pending[i] && due[i] == 0 -> spoil(i); news = true
        :: else
        fi
      :: else
      fi
    }
  od
}

inline begin() {
  int i;
  for (i : 0 .. N - 1) { until[i] = offset[i] }
  for (i : 0 .. N - 1) {
    if
    :: endless[i] -> spoil(i)
    :: else
    fi;
    if
    :: rationed[i] -> miss(i)
    :: else
    fi
  }
}

init {
  check_length();
  begin();
  do
  :: releases();
    observe_bounds();
    advance()
  od
}
