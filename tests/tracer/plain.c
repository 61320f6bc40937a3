#include <stdio.h>
#include <string.h>

struct Flags { unsigned seen : 1; int way : 3; };
int turns;

int twice(int x) { return 2 * x; }

int main(void) {
  int n, i;
  scanf("%d", &n);
  int jumps[n + 1], table[2][n];
  int marks[4];
  char word[8] = "up";
  static int kept = 3;
  struct Flags flags = {1, -2};
  memset(marks, 0, sizeof marks);
  for (i = 0; i <= n; i++)
    jumps[i] = twice(i) + twice(1);
  table[1][2] = jumps[1];
  while (i > 0) i--;
  do {
    int fresh;
    fresh = ++i;
  } while (i < 2);
  printf("%d",
         twice(kept));
  if (n == 4) while (turns < 1000000) turns++;
  if (n == 5) __builtin_trap();
  return 0;
}
