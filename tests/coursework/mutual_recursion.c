#include <stdio.h>

int
main (void)
{
  int female (int), male (int);
  unsigned long collatz (unsigned long, unsigned long *);
  unsigned long peak = 0, steps;
  int i = 0;

  do
    printf ("%d/%d ", female (i), male (i));
  while (++i < 14);
  steps = collatz (27, &peak);
  printf ("\n%lu steps, peak %lu, M(87) = %d, even(9) = %d\n",
          steps, peak, mccarthy (87), is_even (9));
  return 0;
}

int male (int);
int female (int n) { return n ? n - male (female (n - 1)) : 1; }
int male (int n) { return n ? n - female (male (n - 1)) : 0; }
int mccarthy (int n) { return n > 100 ? n - 10 : mccarthy (mccarthy (n + 11)); }
int is_even (int n) { return n == 0 || is_odd (n - 1); }
int is_odd (int n) { return n != 0 && is_even (n - 1); }

unsigned long
collatz (unsigned long n, unsigned long *peak)
{
  if (n > *peak)
    *peak = n;
  return n == 1 ? 0 : 1 + collatz (n % 2 ? 3 * n + 1 : n / 2, peak);
}
