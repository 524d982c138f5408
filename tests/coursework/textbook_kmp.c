#include <stdio.h>
#include <string.h>
#define MAXSTRLEN 255
typedef unsigned char SString[MAXSTRLEN + 1];  /* 0号单元存放串的长度 */

void StrAssign(SString T, char *chars)
{ int i;
  T[0] = strlen(chars);
  for (i = 1; i <= T[0]; i++) T[i] = *(chars + i - 1);
}
void get_next(SString T, int next[])
{ int i = 1, j = 0;
  next[1] = 0;
  while (i < T[0])
    if (j == 0 || T[i] == T[j]) { ++i; ++j; next[i] = j; }
    else j = next[j];
}
int Index_KMP(SString S, SString T, int pos, int next[])
{ int i = pos, j = 1;
  while (i <= S[0] && j <= T[0])
    if (j == 0 || S[i] == T[j]) ++i, ++j;
    else j = next[j];
  return j > T[0] ? i - T[0] : 0;
}
void main(void)
{ SString S, T;
  int next[20], i;
  StrAssign(S, "acabaabaabcacaabc"); StrAssign(T, "abaabcac");
  get_next(T, next);
  for (i = 1; i <= T[0]; i++) printf("%d ", next[i]);
  printf("\n位置：%d %d 大小：%d\n", Index_KMP(S, T, 1, next), Index_KMP(S, T, 7, next), (int)sizeof(SString));
}
