/* The programs that people write without libhanoi: rivals NAME DISKS, or rivals write BYTES. */
#define _POSIX_C_SOURCE 200809L
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BUFFER = 65536 };
static char buffer[BUFFER + 32];

static void print_stack(int disks, int from, int to, int via)
{
    if (disks == 0)
        return;
    print_stack(disks - 1, from, via, to);
    printf("%c -> %c\n", from, to);
    print_stack(disks - 1, via, to, from);
}

static void print_with_disks(int disks, int from, int to, int via, bool as_rings)
{
    if (disks == 0)
        return;
    print_with_disks(disks - 1, from, via, to, as_rings);
    if (as_rings)
        printf("ring %d : %c -> %c\n", disks, from, to);
    else
        printf("%c->%d->%c\n", from, disks, to);
    print_with_disks(disks - 1, via, to, from, as_rings);
}

/* Move m goes from (m & m - 1) % 3 to ((m | m - 1) + 1) % 3. The disks are odd, and under 32. */
static void print_by_bit_trick(int disks)
{
    static struct {
        char text[31];
        uint8_t size;
    } lines[32][3][3];
    for (int i = 0; i < 32 * 9; i++)
        lines[i / 9][i / 3 % 3][i % 3].size =
            (uint8_t)snprintf(lines[i / 9][i / 3 % 3][i % 3].text, 31, "ring %d : %c -> %c\n",
                              i / 9 + 1, 'a' + i / 3 % 3, 'a' + i % 3);
    size_t used = 0;
    for (uint32_t m = 1; m >> disks == 0; m++) {
        int disk = __builtin_ctz(m);
        uint32_t from = (m & (m - 1)) % 3;
        uint32_t to = ((m | (m - 1)) + 1) % 3;
        memcpy(buffer + used, &lines[disk][from][to], 32);
        used += lines[disk][from][to].size;
        if (used >= BUFFER) {
            fwrite(buffer, 1, used, stdout);
            used = 0;
        }
    }
    fwrite(buffer, 1, used, stdout);
}

static bool write_bytes(size_t size)
{
    memset(buffer, 'x', BUFFER);
    for (ssize_t written; size > 0; size -= (size_t)written) {
        written = write(STDOUT_FILENO, buffer, size < BUFFER ? size : BUFFER);
        if (written < 0)
            return false;
    }
    return true;
}

/* NOLINTBEGIN(cert-err34-c): sscanf is the rival */
static bool scan_arrow(const char *line, int *disk, int *from, int *to)
{
    char pegs[2] = {0};
    bool read = sscanf(line, " %c -> %c", &pegs[0], &pegs[1]) == 2;
    *disk = 0, *from = pegs[0] - 'a', *to = pegs[1] - 'a';
    return read;
}

static bool scan_sentence(const char *line, bool numbered, int *disk, int *from, int *to)
{
    bool read = sscanf(line,
                       numbered ? "%*d. Move disk %d from Peg %d to Peg %d"
                                : "Move disk %d from Peg %d to Peg %d",
                       disk, from, to) == 3;
    --*from, --*to;
    return read;
}
/* NOLINTEND(cert-err34-c) */

/* Judges a transfer from the first peg to the third. */
static bool check(const char *form, int disks)
{
    int stack[3][66] = {{99}, {99}, {99}};
    int height[3] = {disks, 0, 0};
    for (int i = 1; i <= disks; i++)
        stack[0][i] = disks + 1 - i;
    bool is_arrow = strcmp(form, "arrow") == 0;
    bool numbered = strcmp(form, "numbered") == 0;
    unsigned long moves = 0;
    for (char line[256]; fgets(line, sizeof line, stdin); moves++) {
        int disk = 0;
        int from = 0;
        int to = 0;
        if (!(is_arrow ? scan_arrow(line, &disk, &from, &to)
                       : scan_sentence(line, numbered, &disk, &from, &to)) ||
            from < 0 || from > 2 || to < 0 || to > 2 || height[from] == 0)
            return false;
        int top = stack[from][height[from]];
        if ((disk && disk != top) || top >= stack[to][height[to]])
            return false;
        height[from]--;
        stack[to][++height[to]] = top;
    }
    printf("{\"moves\": %lu}\n", moves);
    return height[2] == disks;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const char *name = argv[1];
    size_t number = strtoul(argv[2], NULL, 10);
    int disks = (int)number;
    if (strncmp(name, "check-", 6) == 0)
        return !check(name + 6, disks);
    if (strcmp(name, "write") == 0)
        return !write_bytes(number);
    if (strcmp(name, "stack") == 0)
        print_stack(disks, 'a', 'c', 'b');
    else if (strcmp(name, "recursive") == 0)
        print_with_disks(disks, 'a', 'b', 'c', false);
    else if (strcmp(name, "between") == 0)
        print_with_disks(disks, 'a', 'c', 'b', true);
    else if (strcmp(name, "bit-trick") == 0)
        print_by_bit_trick(disks);
    else
        return 2;
    if (name[0] == 'b')
        printf("%lu\n", (1UL << disks) - 1);
    return 0;
}
