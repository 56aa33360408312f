// Takes too much of what its input names, or counts its runs.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// So large that its zeros take the compiler many writes.
volatile int runs[10000000];
void *volatile kept;

int main(void) {
    char wish[20];
    scanf("%19s", wish);
    if (!strcmp(wish, "loop")) {
        fputs("begun", stderr);
        for (;;) {}
    }
    while (!strcmp(wish, "flood")) puts("queens");
    while (!strcmp(wish, "nibble")) kept = malloc(100000);
    if (!strcmp(wish, "grab")) kept = malloc(1500000000);
    printf("%d\n", ++runs[strlen(wish)]);
}
