// The C++ library comes compiled without optimisation. These are the parts that programs spend their
// time in. They are compiled with -O2 and linked first, so they take the place of the library's own.
#include <bits/stdc++.h>

template class std::basic_string<char>;
template std::string std::operator+(const char *, const std::string &);
template class std::basic_ios<char>;
template class std::basic_streambuf<char>;
template class std::basic_stringbuf<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;
template class std::num_get<char>;
template class std::num_put<char>;

// std::sort hands arrays of plain numbers to this function.
template <class Less, class Pointer> void std::__sort(Pointer first, Pointer last, Less) {
    std::sort(first, last, [](auto a, auto b) { return a < b; });
}
template void std::__sort(int *, int *, std::__less<int> &);
template void std::__sort(unsigned *, unsigned *, std::__less<unsigned> &);
template void std::__sort(long long *, long long *, std::__less<long long> &);
template void std::__sort(double *, double *, std::__less<double> &);

namespace {

// These keep no characters of their own, so a program can mix cin with scanf, and cout with printf.
class Input : public std::streambuf {
    int latest = EOF;

    int underflow() override { return ungetc(getc_unlocked(stdin), stdin); }
    int uflow() override { return latest = getc_unlocked(stdin); }
    int pbackfail(int letter) override {
        return ungetc(letter == EOF ? std::exchange(latest, EOF) : letter, stdin);
    }
};

class Output : public std::streambuf {
    int overflow(int letter) override { return letter == EOF ? 0 : putc_unlocked(letter, stdout); }
    int sync() override { return fflush(stdout); }
    std::streamsize xsputn(const char *text, std::streamsize count) override {
        for (std::streamsize index = 0; index < count; index++) putc_unlocked(text[index], stdout);
        return count;
    }
};

// After the library has made its streams, and before the program's own globals are made.
__attribute__((constructor(101))) void replace_buffers() {
    std::cin.rdbuf(new Input);
    std::cout.rdbuf(new Output);
}

}
