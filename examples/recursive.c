/* Xinxixue Aosai Yibentong 1205: reads a number of disks and three labels, and moves the tower
 * from the first peg to the second by recursion. */
#include "input.h"

#include <hanoi/hanoi.h>
#include <stdio.h>
#include <string.h>

/* [visit] */
static hanoi_status write_run(const hanoi_move *moves, size_t count, void *writer)
{
    return hanoi_writer_put_run(writer, moves, count); /* a failed write stops the recursion */
}

static hanoi_status write_tower(unsigned disks, hanoi_writer *writer)
{
    hanoi_status status = hanoi_enumerate_runs(disks, HANOI_A, HANOI_B, write_run, writer);
    return status == HANOI_OK ? hanoi_writer_finish(writer) : status;
}
/* [visit] */

int main(void)
{
    word count;
    read_word(&count);
    unsigned disks = to_disks(count.text);
    word label[3];
    for (int peg = 0; peg < 3; peg++) {
        if (!read_word(&label[peg]))
            fail("expected three labels for the pegs, found %d", peg);
        for (int other = 0; other < peg; other++)
            if (strcmp(label[peg].text, label[other].text) == 0)
                fail("expected three different labels, found \"%s\" twice", label[peg].text);
    }
    expect_end_of_line();

    char pegs[sizeof label];
    snprintf(pegs, sizeof pegs, "%s %s %s", label[0].text, label[1].text, label[2].text);
    hanoi_notation notation = *hanoi_notation_named("disk-arrow");
    notation.pegs = pegs;

    hanoi_writer *writer;
    require(hanoi_writer_new(&notation, hanoi_sink_file, stdout, &writer));
    hanoi_status status = write_tower(disks, writer);
    hanoi_writer_free(writer);
    require(status);
    expect_end_of_input();
    return 0;
}
