#define NONE -1

int until[N];           /* the time to each message's next value */
bool waiting[N], lost[N];
short sender = NONE;
int left;               /* the time to the end of the sender's frame */

#define Waiting(m) waiting[m]
#define Sending(m) (sender == m)
#define Lost(m) lost[m]

inline queue_values() {
  int m;
  for (m : 0 .. N - 1) {
    lost[m] = until[m] == 0 && waiting[m];
    if
    :: until[m] == 0 -> waiting[m] = true; until[m] = period[m]
    :: else
    fi
  }
}

/* The lowest identifier wins, and no frame is interrupted. */
inline arbitrate() {
  int m;
  for (m : 0 .. N - 1) {
    if
    :: waiting[m] && (sender == NONE || identifier[m] < identifier[sender]) -> sender = m
    :: else
    fi
  }
  if
  :: sender != NONE -> waiting[sender] = false; left = length[sender]
  :: else
  fi
}

inline go_to_next_event() {
  int m, gap = (sender == NONE -> until[0] : left);
  for (m : 0 .. N - 1) { gap = (until[m] < gap -> until[m] : gap) }
  for (m : 0 .. N - 1) { until[m] = until[m] - gap }
  left = (sender == NONE -> 0 : left - gap);
  sender = (left == 0 -> NONE : sender);
  elapse(gap)
}

init {
  do
  :: queue_values();
    if
    :: sender == NONE -> arbitrate()
    :: else
    fi;
    observe;
    go_to_next_event()
  od
}
