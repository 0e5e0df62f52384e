/* Lets a program that must visit every release of a hyperperiod give way at once. */

#define MOST_RELEASES 50000

inline check_length() {
  int i, a, b, rest, shortest = period[0], rounds = 1;  /* the hyperperiod is rounds * shortest */
  for (i : 0 .. N - 1) { shortest = lesser(shortest, period[i]) }
  for (i : 0 .. N - 1) {
    a = period[i];
    b = shortest * rounds % a;
    do
    :: b == 0 -> break
    :: else -> rest = a % b; a = b; b = rest
    od;
    if
    :: period[i] / a > MOST_RELEASES / rounds -> uncovered("the periods repeat only after more than 50,000 times the shortest, which is too long to search; round them")
    :: else -> rounds = rounds * (period[i] / a)
    fi
  }
}
