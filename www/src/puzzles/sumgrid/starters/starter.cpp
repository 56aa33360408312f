#include <bits/stdc++.h>
using namespace std;

// show(grid) or show(grid, "a remark") draws a step in
// Watch my program. NAN is an empty cell.
#ifdef SHOW_STEPS
#define show(...) show_at(__LINE__, __VA_ARGS__)
void show_at(int line, const vector<double> &grid, string remark = "") {
    ostringstream text;
    text << "show @" << line << setprecision(17);
    for (double x : grid) isnan(x) ? text << " ." : text << ' ' << x;
    cerr << text.str() + " # " + remark + "\n";
}
#else
#define show(...) ((void)0)
#endif

// Puts one of the numbers in each cell that is NAN.
// The grid holds its cells row by row.
void solve(vector<double> &grid, int side, vector<double> numbers) {
    for (int i = 0; i < side * side; i++)
        if (isnan(grid[i])) {
            grid[i] = numbers.back(); // Valid, but far from the best.
            numbers.pop_back();
            show(grid);
        }
}

// The numbers of the JSON array after `key`.
vector<double> read_array(string &text, const string &key) {
    char *at = &text[text.find('[', text.find(key)) + 1];
    vector<double> numbers;
    for (int depth = 1; depth > 0; at++) {
        if (*at == '-' || isdigit(*at)) numbers.push_back(strtod(at, &at));
        depth += (*at == '[') - (*at == ']');
    }
    return numbers;
}

int main() {
    cout << setprecision(17);
    for (string text; getline(cin, text);) {
        vector<double> grid = read_array(text, "\"puzzle\":");
        int side = sqrt(grid.size());
        for (double &x : grid)
            if (x == 0) x = NAN;
        solve(grid, side, read_array(text, "\"list\":"));
        for (int i = 0; i < side * side; i++)
            cout << grid[i] << ((i + 1) % side ? ' ' : '\n');
    }
}
