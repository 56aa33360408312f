#include <stdio.h>

// show(columns, n) or show(columns, n, "a remark") draws a step in
// Watch my program. -1 is an empty row.
#ifdef SHOW_STEPS
#define show(...) show_at(__LINE__, __VA_ARGS__, "")
void show_at(int line, const int *columns, int n, const char *remark, ...) {
    char values[12 * n + 1], *end = values;
    for (int row = 0; row < n; row++)
        end += sprintf(end, columns[row] < 0 ? " ." : " %d", columns[row]);
    fprintf(stderr, "show @%d%s # %s\n", line, values, remark);
}
#else
#define show(...) ((void)0)
#endif

// Sets the column of each row's queen, counted from 0.
void solve(int n, int *columns) {
    for (int row = 0; row < n; row++) columns[row] = -1;
    for (int row = 0; row < n; row++) {
        columns[row] = row; // Choose a safe column here.
        show(columns, n);
    }
}

int main(void) {
    int count, n;
    scanf("%d", &count);
    while (count-- > 0 && scanf("%d", &n) == 1) {
        int columns[n];
        solve(n, columns);
        printf("%d\n", n);
        for (int row = 0; row < n; row++)
            printf("%d%c", columns[row], row < n - 1 ? ' ' : '\n');
    }
    return 0;
}
