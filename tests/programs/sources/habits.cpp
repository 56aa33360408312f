// Does what its input names, in the ways that contestants do.
#pragma GCC optimize("O3")
#include <bits/stdc++.h>
#define int long long
using namespace std;

volatile int returns;

// Its parameters and its result are of several types, which must all survive a change of stack.
double descend(int depth, signed step, float unit) {
    double below = depth ? descend(depth - step, step, unit) + unit : 0;
    returns = returns + 1;
    return below;
}

signed main() {
    char word[20];
    int a = 0, b = 0;
    scanf("%19s %lld", word, &a);
    cin >> b;
    string wish = word;
    if (wish == "library") {
        map<int, long double> ratios{{a, (long double)b / a}};
        printf("%lld %lld %.2Lf ", __gcd(a, b), __lg(b), ratios[a]);
#ifdef ONLINE_JUDGE
        cout << "judged" << endl;
#endif
    } else if (wish == "mix") {
        vector<int> numbers{a, b, 0};
        scanf("%lld", &numbers[2]);
        sort(numbers.begin(), numbers.end());
        string rest;
        cin.get();
        cin.unget();
        getline(cin, rest);
        cout << numbers[0] << " é";
        printf(" %lld ", numbers[1]);
        cout << setw(3) << numbers[2] << "," + rest << !(cin >> a);
    } else if (wish == "clock") {
        while (clock() < CLOCKS_PER_SEC / 50) {}
        puts("waited");
    } else if (wish == "local") {
        volatile char local[a << 20];
        for (int at = 0; at < a << 20; at += 4096) local[at] = a;
        cout << +local[0] << '\n';
    } else if (wish == "recurse") {
        cout << (int)descend(a, b + 1, b + 1) << '\n';
    } else if (wish == "divide") {
        cout << 7 / a;
    } else if (wish == "point") {
        cout << *(volatile char *)a;
    } else if (wish == "at") {
        cout << vector<int>(3).at(a);
    } else if (!freopen("in.txt", "r", stdin)) {
        return 2;
    }
}
