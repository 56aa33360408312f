// Balances the rows and columns of a grid by annealing, in one loop.
#include <bits/stdc++.h>
using namespace std;

int main() {
    mt19937 random(1);
    auto uniform = [&] { return (random() + 0.5) / 4294967296.0; };
    vector<double> grid(81);
    generate(grid.begin(), grid.end(), uniform);
    double error = 1e9;
    for (int step = 0; step < 5000000; step++) {
        int a = random() % 81;
        int b = random() % 81;
        swap(grid[a], grid[b]);
        double changed = 0;
        for (int unit = 0; unit < 9; unit++) {
            double row = 0, column = 0;
            for (int at = 0; at < 9; at++) {
                row += grid[9 * unit + at];
                column += grid[9 * at + unit];
            }
            changed += abs(row - 4.5) + abs(column - 4.5);
        }
        if (changed < error - 0.01 * log(uniform())) error = changed;
        else swap(grid[a], grid[b]);
    }
    printf("%.3f\n", error);
}
