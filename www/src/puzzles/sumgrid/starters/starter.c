#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// show(grid, cells) or show(grid, cells, "a remark") draws a step in
// Watch my program. NAN is an empty cell.
#ifdef SHOW_STEPS
#define show(...) show_at(__LINE__, __VA_ARGS__, "")
void show_at(int line, const double *grid, int cells, const char *remark, ...) {
    char values[25 * cells + 1], *end = values;
    for (int i = 0; i < cells; i++)
        end += sprintf(end, isnan(grid[i]) ? " ." : " %.17g", grid[i]);
    fprintf(stderr, "show @%d%s # %s\n", line, values, remark);
}
#else
#define show(...) ((void)0)
#endif

// Puts one of the numbers in each cell that is NAN.
// The grid holds its cells row by row.
void solve(double *grid, int side, double *numbers, int count) {
    for (int i = 0; i < side * side; i++)
        if (isnan(grid[i])) {
            grid[i] = numbers[--count]; // Valid, but far from the best.
            show(grid, side * side);
        }
}

// Reads the numbers of the JSON array after `key`, and counts them.
int read_array(char *text, const char *key, double *numbers) {
    char *at = strchr(strstr(text, key), '[') + 1;
    int count = 0;
    for (int depth = 1; depth > 0; at++) {
        if (strchr("-0123456789", *at)) numbers[count++] = strtod(at, &at);
        depth += (*at == '[') - (*at == ']');
    }
    return count;
}

int main(void) {
    static char text[1 << 22];
    static double grid[1 << 16], numbers[1 << 21];
    while (fgets(text, sizeof text, stdin)) {
        int cells = read_array(text, "\"puzzle\":", grid);
        int count = read_array(text, "\"list\":", numbers);
        int side = (int)sqrt(cells);
        for (int i = 0; i < cells; i++)
            if (grid[i] == 0) grid[i] = NAN;
        solve(grid, side, numbers, count);
        for (int i = 0; i < cells; i++)
            printf("%.17g%c", grid[i], (i + 1) % side ? ' ' : '\n');
    }
    return 0;
}
