// Counts the ways to place N queens, by backtracking as a student writes it.
#include <bits/stdc++.h>
using namespace std;

const int n = 13;
vector<char> columns(n), rising(2 * n), falling(2 * n);

long long ways(int row) {
    if (row == n) return 1;
    long long found = 0;
    for (int column = 0; column < n; column++) {
        if (columns[column] || rising[row + column] || falling[row - column + n]) continue;
        columns[column] = rising[row + column] = falling[row - column + n] = 1;
        found += ways(row + 1);
        columns[column] = rising[row + column] = falling[row - column + n] = 0;
    }
    return found;
}

int main() { cout << ways(0) << endl; }
