/* What all the scheduling programs share. */

#define NONE -1

#define lesser(a, b) (a < b -> a : b)
#define greater(a, b) (a > b -> a : b)

#define by_deadline(i) edf[scope_of[i]]
#define together(a, b) (scope_of[a] == scope_of[b])

/* The smaller rank wins. */
#define fixed_rank(i) (span[i] - priority[i])

/* Times from the model are even. As a lower bound, the odd number t + 1 stands for "above t"; as
 * an upper bound, t - 1 stands for "below t". A sum of two such bounds is as strict as one. */
#define add_lower(a, b) (a + b - (a & b & 1))
#define add_upper(a, b) (a + b + (a & b & 1))

/* What follows a miss depends on the operating system, so only claims about Late look further. */
inline miss(i) {
  if
  :: !reads(Late) -> uncovered("{} can miss its deadline, and what follows a miss is not covered", i)
  :: else
  fi
}
