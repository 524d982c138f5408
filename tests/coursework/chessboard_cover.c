/*********************************
 * 实验三  棋盘覆盖（分治法）
 *********************************/
#include <stdio.h>
#define SIZE 1<<3
int board[SIZE][SIZE], tile = 1;
void ChessBoard(int tr, int tc, int dr, int dc, int size)
{
	if (size == 1) return ;
	int t = tile ++, s = size / 2;
	for (int k = 0; k < 4; k ++)
	{
		int r = tr + (k >> 1) * s, c = tc + (k & 1) * s;
		if (dr >= r && dr < r + s && dc >= c && dc < c + s)
			ChessBoard(r, c, dr, dc, s);
		else
		{
			int cr = tr + s - 1 + k / 2, cc = tc + s - 1 + k % 2;
			board [cr] [cc] = t;
			ChessBoard (r, c,
			            cr, cc,
			            s);
		}
	}
}
int main ()
{
	int *p = (int *) board;
	ChessBoard(0, 0, 2, 5, SIZE);
	for (int i = 0; i < 64; i ++) printf("%3d%s", *p ++, i % 8 == 7 ? "\n" : "");
	return 0 ;
}
