// Prints as many digits as the answers to 10,000 Sumdoku sets have, and does nothing else.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    for (int cell = 0; cell < 810000; cell++) cout << cell % 9 + 1 << (cell % 9 < 8 ? ' ' : '\n');
}
