// Linked into every C and C++ program, ahead of the C library.
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define PAGE_BYTES 65536

// Ends the program if so much more memory would be over the limit.
__attribute__((import_module("gridwright"), import_name("reserve"))) void reserve(uintptr_t bytes);

// Where malloc gets its memory. Address 0 can be written in WebAssembly, so a null pointer would go unnoticed.
void *sbrk(intptr_t bytes) {
    reserve(bytes);
    return (void *)(__builtin_wasm_memory_grow(0, (uintptr_t)bytes / PAGE_BYTES) * PAGE_BYTES);
}

// The C library lacks this, and programs written on Windows end with system("pause").
__attribute__((weak)) int system(const char *command) { return command ? -1 : 0; }

// It left the standard in 2011, but the judges' C library still has it.
__attribute__((weak)) char *gets(char *line) {
    if (!fgets(line, INT_MAX, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}
