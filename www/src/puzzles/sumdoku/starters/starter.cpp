#include <bits/stdc++.h>
using namespace std;
using Grid = array<array<int, 9>, 9>;

// show(grid) or show(grid, "a remark") draws a step in
// Watch my program. 0 is an empty cell.
#ifdef SHOW_STEPS
#define show(...) show_at(__LINE__, __VA_ARGS__)
void show_at(int line, const Grid &grid, string remark = "") {
    string text = "show @" + to_string(line);
    for (auto &row : grid)
        for (int d : row) text += d ? " " + to_string(d) : " .";
    cerr << text + " # " + remark + "\n";
}
#else
#define show(...) ((void)0)
#endif

// The signs to the right of each cell and under it:
// '<', '=', '>', or '.' where there is none.
char beside[9][9], below[9][9];

Grid solve() {
    Grid grid{};
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++) {
            // A Sudoku that ignores the signs. Choose a digit here.
            grid[r][c] = (3 * r + r / 3 + c) % 9 + 1;
            show(grid);
        }
    return grid;
}

char read_sign() {
    char sign;
    cin >> sign;
    return sign;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int count, k;
    cin >> count;
    while (count-- > 0 && cin >> k) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++)
                beside[r][c] = c % 3 < 2 ? read_sign() : '.';
            for (int c = 0; c < 9; c++)
                below[r][c] = r % 3 < 2 ? read_sign() : '.';
        }
        cout << k << '\n';
        for (auto &row : solve())
            for (int c = 0; c < 9; c++)
                cout << row[c] << (c < 8 ? ' ' : '\n');
    }
}
