/* Prints the digest from narrow.c of each board on standard input. */
#include <stdint.h>
#include <stdio.h>

uint32_t digest(const char *board);

int main(void) {
    char line[400];
    while (fgets(line, sizeof line, stdin)) printf("%lu\n", (unsigned long)digest(line));
    return 0;
}
