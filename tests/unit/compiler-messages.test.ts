// Reading the compiler's messages, and deciding when the precompiled header may be used.
import { expect, test } from "vitest";
import { diagnosticsOf } from "../../www/src/programs/diagnostics.ts";
import { startsWithInclude } from "../../www/src/programs/sandboxed/compile.ts";

const ALL = "#include <bits/stdc++.h>\n";

test.each([
  [true, ALL],
  [true, "\ufeff# include<bits/stdc++.h>\r\nint main() {}\r\n"],
  [true, `/* My\n entry */\n// two\n#pragma GCC optimize("O3")\n#include <cstdio>\n\n${ALL}`],
  [false, `#define NDEBUG\n${ALL}`],
  [false, `#ifdef LOCAL\n${ALL}#endif`],
  [false, `// ${ALL}int main() {}`],
  [false, ""],
])("the precompiled header serves (%s): %j", (serves, source) => {
  expect(startsWithInclude(source)).toBe(serves);
});

test("an error in a header is placed where the program led to it, and a warning there is left out", () => {
  const log = [
    "In file included from main.cpp:1:",
    "/usr/include/a.h:7:1: warning: deprecated",
    "main.cpp:2:1: note: in instantiation of 'f' requested here",
    "/usr/include/a.h:9:5: error: invalid operands",
    "    9 |     main.cpp:9:9: error: quoted code",
    "/usr/include/b.h:3:3: note: in instantiation of 'g' requested here",
    "main.cpp:3:2: note: in instantiation of 'h' requested here",
    "main.cpp:4:1: note: declared here",
    "In file included from main.cpp:2:",
    "/usr/include/setjmp.h:13:2: error: not supported",
    "main.cpp:4:3: fatal error: 'conio.h' file not found",
    "3 errors generated.",
  ].join("\n");
  expect(diagnosticsOf(log, "one\ntwo\nthree\nfour")).toEqual([
    { severity: "error", line: 3, column: 2, message: "invalid operands" },
    { severity: "error", line: 2, message: "not supported" },
    { severity: "error", line: 4, column: 3, message: "'conio.h' file not found" },
  ]);
});
