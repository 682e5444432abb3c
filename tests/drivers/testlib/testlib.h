// A stand-in for the few parts of testlib that examples/checker.cpp uses.
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>

// The values are the exit codes.
enum TResult { _ok, _wa, _pe, _fail };

struct InStream {
    std::string text;
    size_t next = 0;

    bool open(const char *path) {
        std::ifstream file(path, std::ios::binary);
        text.assign(std::istreambuf_iterator<char>(file), {});
        return file.is_open();
    }
    bool eof() const { return next == text.size(); }
    char readChar() { return text.at(next++); }
};

static InStream inf, ouf, ans;

[[noreturn]] __attribute__((format(printf, 2, 3))) inline void quitf(TResult result,
                                                                     const char *format, ...) {
    // testlib accepts no output of which more than blanks is left unread.
    const bool is_read = ouf.text.find_first_not_of(" \t\r\n", ouf.next) == std::string::npos;
    va_list arguments;
    va_start(arguments, format);
    std::vfprintf(stderr, format, arguments);
    va_end(arguments);
    std::exit(result == _ok && !is_read ? _pe : result);
}

inline void registerTestlibCmd(int argc, char *argv[]) {
    if (argc < 4 || !inf.open(argv[1]) || !ans.open(argv[3])) quitf(_fail, "bad arguments");
    if (!ouf.open(argv[2])) quitf(_pe, "no output file");
    if (ouf.text.compare(0, 3, "\xef\xbb\xbf") == 0) ouf.next = 3;
}
