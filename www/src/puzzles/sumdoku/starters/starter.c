#include <stdio.h>

// show(grid) or show(grid, "a remark") draws a step in
// Watch my program. 0 is an empty cell.
#ifdef SHOW_STEPS
#define show(...) show_at(__LINE__, __VA_ARGS__, "")
void show_at(int line, int grid[9][9], const char *remark, ...) {
    char values[12 * 81 + 1], *end = values;
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++)
            end += sprintf(end, grid[r][c] ? " %d" : " .", grid[r][c]);
    fprintf(stderr, "show @%d%s # %s\n", line, values, remark);
}
#else
#define show(...) ((void)0)
#endif

// The signs to the right of each cell and under it:
// '<', '=', '>', or '.' where there is none.
char right[9][9], below[9][9];

void solve(int grid[9][9]) {
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++) {
            // A Sudoku that ignores the signs. Choose a digit here.
            grid[r][c] = (3 * r + r / 3 + c) % 9 + 1;
            show(grid);
        }
}

char read_sign(void) {
    char sign;
    scanf(" %c", &sign);
    return sign;
}

int main(void) {
    int count, k;
    scanf("%d", &count);
    while (count-- > 0 && scanf("%d", &k) == 1) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++)
                right[r][c] = c % 3 < 2 ? read_sign() : '.';
            for (int c = 0; c < 9; c++)
                below[r][c] = r % 3 < 2 ? read_sign() : '.';
        }
        int grid[9][9] = {0};
        solve(grid);
        printf("%d\n", k);
        for (int r = 0; r < 9; r++)
            for (int c = 0; c < 9; c++)
                printf("%d%c", grid[r][c], c < 8 ? ' ' : '\n');
    }
    return 0;
}
