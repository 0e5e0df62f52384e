/* A domain's program (names v...), with a monitor (names p_...) that checks claims at each state it
 * observes. The model's values and the claims are data, so one verifier serves them all. */

c_decl {
  static long long *p_data, p_stack[512], p_work, p_limit, p_failures;
  static int p_top;

  static void p_find(const char *what, long long a, long long b) {
    printf("@! %s %lld %lld\n", what, a, b);
    fflush(stdout);
  }

  static int p_fault(int site) {
    p_find("fault", site, 0);
    exit(3);
    return 0;
  }

  typedef long long p_c_long;

  static p_c_long p_c_within(int site, p_c_long value, p_c_long least, p_c_long most) {
    return value < least || value > most ? p_fault(site) : value;
  }

  static int p_c_index(int site, p_c_long index, p_c_long size) {
    return index < 0 || index >= size ? p_fault(site) : index;
  }

  static p_c_long p_c_divisor(int site, p_c_long value) {
    return value ? value : p_fault(site);
  }

  static p_c_long p_c_sum(int site, p_c_long a, p_c_long b) {
    return 1.0 * a + b < -4e18 || 1.0 * a + b > 4e18 ? p_fault(site) : a + b;
  }

  static p_c_long p_c_product(int site, p_c_long a, p_c_long b) {
    return 1.0 * a * b < -4e18 || 1.0 * a * b > 4e18 ? p_fault(site) : a * b;
  }

  static void p_uncovered(int site, int *reported, int row, long long member) {
    if (*reported != row + 1) printf("@! uncovered %d %lld %d\n", row, member, site);
    if (*reported != row + 1) fflush(stdout);
    *reported = row + 1;
    if (p_limit - p_work > p_data[GRACE]) p_limit = p_work + p_data[GRACE];
  }

  static void p_load(void) {
    FILE *file;
    long long i, count;
    /* data */
    if (p_data) return;
    file = fopen("parameters.txt", "r");
    if (!file || fscanf(file, "%lld", &count) != 1) exit(4);
    p_data = (long long *) malloc(count * sizeof *p_data);
    for (i = 0; i < count; i++) if (!p_data || fscanf(file, "%lld", p_data + i) != 1) exit(4);
    fclose(file);
  }
}

$DECLARATIONS$

hidden int p_members, p_scopes, p_index, p_pc, p_op, p_halted, p_observed, p_by_automaton, p_copy;
hidden int p_reads[$FUNCTIONS$], p_reads_with[$FUNCTIONS$ * $NUMBERS$], p_argument[$ARITY$];
hidden int p_named[$MEMBERS$], p_hinted[$HINTS$], p_reported[$SITES$], p_weight[$NUMBERS$];

short p_at;             /* where the program goes on: 0 at first, 1 past its end, -1 nowhere */
int p_row, p_state;     /* the claim, and the state of its automaton */
int p_more;             /* another move of the automaton */
int p_turns;            /* rounds of loops since the last observed state */
bit p_begun, p_cut, p_progress, p_passed, p_accepting;

active proctype semantics() {
  do
  :: p_at == -1 -> break
  :: atomic {
    p_at != -1 ->
    p_accepting = 0;
    if
    :: p_at == 0
    :: p_at == 1 -> goto ended
$RESUME$
    fi;
    d_step {
      c_code {
        int i;
        p_load();
        p_members = p_data[MEMBERS];
        p_scopes = p_data[SCOPES];
        p_by_automaton = p_data[ROWS] > 0;
        p_limit = p_data[LIMIT];
        for (i = 0; i < $FUNCTIONS$; i++) p_reads[i] = p_data[p_data[READS] + 2 * i];
        for (i = 0; i < $FUNCTIONS$ * $NUMBERS$; i++)
          p_reads_with[i] = p_data[p_data[READS] + 2 * (i / $NUMBERS$) + 1] >> i % $NUMBERS$ & 1;
        for (i = 0; i < p_data[HINTS] - p_data[WEIGHTS]; i++) p_weight[i] = p_data[p_data[WEIGHTS] + i];
        for (i = 0; i < p_data[HINT_COUNT]; i++)
          p_hinted[p_data[p_data[HINTS] + 2 * i]] = p_data[p_data[HINTS] + 2 * i + 1];
        p_pc = p_data[PARAMETERS];
$PARAMETERS$
      }
    };
    /* Claims that need an automaton are searched one after another. */
    do
    :: break
    :: p_row + 1 < c_expr { p_data[ROWS] } -> p_row++
    od;
    skip;
    d_step {
      p_copy = p_row;
      c_code {
        if (p_by_automaton) {
          long long *row = p_data + p_data[p_data[ROW_TABLE] + p_copy];
          int i;
          p_work = p_halted = 0;
          p_limit = p_data[LIMIT];
          for (i = 0; i < p_members; i++) p_named[i] = 0;
          for (i = 0; i < row[1]; i++) p_named[row[2 + i]] = 1;
          p_pc = row[0];
          p_find("began", p_copy, 0);
          Printf("@ row %d\n", p_copy);
        }
      };
      p_state = (p_by_automaton -> p_pc : 0);
$KEEP$
    };

$BODY$

    if
    :: !p_begun -> c_code { p_fault(1); }
    :: else
    fi;
ended:
    p_at = 1;
    p_progress = 1;

observed:
    p_more = 0;
monitor:
    skip;
    d_step {
      p_copy = p_state;
      p_pc = p_more;
      c_code {
        if (!p_observed) p_find("observed", p_observed = 1, 0);
        if (!p_pc) {
          p_work += p_data[WEIGHT];
          p_pc = p_by_automaton ? p_copy : p_data[ENTRY];
          /* A replay first records the state, then goes on as the search did. */
          if (readtrail) {
            Printf("@ state\n");
            p_data[p_data[RECORD_END] + 1] = p_pc;
            p_pc = p_data[RECORD];
          }
        }
      };
      p_state = 0;
      p_more = 0;
      /* An instruction is its code, where to go if it yields true, where if false, and operands. */
      do
      :: p_pc == 0 -> break
      :: else ->
        p_op = c_expr { p_data[p_pc] };
        if
        :: p_op >= 0 ->
          c_code { int i; for (i = 0; i < $ARITY$; i++) p_argument[i] = p_data[p_pc + 3 + i]; };
          if
$FUNCTION_VALUES$
          fi;
          c_code {
            if (p_data[p_pc + 2] < 0) p_stack[p_top++] = v_value;
            p_pc = p_data[p_pc + (v_value || p_data[p_pc + 2] < 0 ? 1 : 2)];
          }
        :: p_op == MOVE ->
          if
          :: p_state == 0 ->
            p_state = c_expr { p_data[p_pc + 3] };
            p_pc = c_expr { p_data[p_pc + 1] }
          :: else -> p_more = p_pc; p_pc = 0
          fi
        :: p_op == BROKEN -> assert(false); p_pc = 0
        :: p_op == FAIL ->
          /* The invariant is reported once: from now on its first instruction is a jump. */
          c_code {
            long long *first = p_data + p_data[p_pc + 2];
            p_find("failed", p_data[p_pc + 3], 0);
            p_pc = p_data[p_pc + 1];
            first[0] = JUMP;
            first[1] = p_pc;
            p_failures++;
          };
          assert(c_expr { p_failures < p_data[STOP_AT] })
        :: else ->
          c_code {
            long long *at = p_data + p_pc, *top = p_stack + p_top;
            int yes = 1;
            switch (p_op) {
              case PUSH: p_stack[p_top++] = at[3]; break;
              case ADD: top[-2] = p_c_sum(0, top[-2], top[-1]); p_top--; break;
              case MULTIPLY: top[-2] = p_c_product(0, top[-2], top[-1]); p_top--; break;
              case DIVIDE: top[-1] = top[-1] / at[3] - (top[-1] % at[3] < 0); break;
              case IS_NEGATIVE: yes = p_stack[--p_top] < 0; break;
              case IS_ZERO: yes = p_stack[--p_top] == 0; break;
              case SHOW:
                if (p_stack[--p_top] != at[2]) Printf("@ value %lld %lld\n", at[3], top[-1]);
                at[2] = top[-1];
                break;
            }
            p_pc = at[yes ? 1 : 2];
          }
        fi
      od;
      skip
    };
    if
    :: p_by_automaton && p_state == 0 -> goto dead
    :: !p_by_automaton || p_state != 0
    :: p_more != 0 -> goto monitor
    fi;
    /* A cycle counts if it has an accepting move, written as a negative state, and progress. */
    d_step {
      p_passed = p_passed || p_state < 0;
      p_accepting = p_passed && (p_progress || $ALWAYS_PROGRESS$);
      p_passed = p_passed && !p_accepting;
      p_state = (p_state < 0 -> -p_state : p_state);
      p_begun = 1;
      p_progress = 0;
      p_more = 0;
      p_turns = 0
    };

stored:
    skip;
    d_step {
      p_copy = p_row;
      c_code {
        if (++p_work > p_limit && !p_halted && !readtrail) p_find("halted", p_copy, p_halted = 1);
      };
      p_cut = p_halted;
$CLEAR_SCRATCH$
    };
    if
    :: !p_cut -> goto rest
    :: else
    fi;

dead:
    skip;
    d_step {
      p_at = -1;
      p_state = 0;
      p_more = 0;
      p_turns = 0;
      p_begun = 0;
      p_cut = 0;
      p_progress = 0;
      p_passed = 0;
      p_accepting = 0;
$CLEAR_ALL$
    };
rest:
    skip
  }
  od
}

never broken {
waiting:
  if
  :: p_accepting -> goto accept_passed
  :: else -> goto waiting
  fi;
accept_passed:
  if
  :: p_accepting -> goto accept_passed
  :: else -> goto waiting
  fi
}
