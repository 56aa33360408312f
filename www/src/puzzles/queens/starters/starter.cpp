#include <bits/stdc++.h>
using namespace std;

// show(columns) or show(columns, "a remark") draws a step in
// Watch my program. -1 is an empty row.
#ifdef SHOW_STEPS
#define show(...) show_at(__LINE__, __VA_ARGS__)
void show_at(int line, const vector<int> &columns, string remark = "") {
    string text = "show @" + to_string(line);
    for (int c : columns) text += c < 0 ? " ." : " " + to_string(c);
    cerr << text + " # " + remark + "\n";
}
#else
#define show(...) ((void)0)
#endif

// Returns the column of each row's queen, counted from 0.
vector<int> solve(int n) {
    vector<int> columns(n, -1);
    for (int row = 0; row < n; row++) {
        columns[row] = row; // Choose a safe column here.
        show(columns);
    }
    return columns;
}

int main() {
    int count, n;
    cin >> count;
    while (count-- > 0 && cin >> n) {
        vector<int> columns = solve(n);
        cout << n << '\n';
        for (int row = 0; row < n; row++)
            cout << columns[row] << (row < n - 1 ? ' ' : '\n');
    }
}
