/* PTA 7-17: reads a number of disks, and moves their tower from a to c without recursion. */
#include "input.h"

#include <hanoi/hanoi.h>
#include <stdio.h>

enum { RUN = 256 }; /* moves are written faster together than one by one */

int main(void)
{
    word count;
    read_word(&count);
    unsigned disks = to_disks(count.text);
    expect_end_of_line();

    hanoi_writer *writer;
    require(hanoi_writer_new(hanoi_notation_named("arrow"), hanoi_sink_file, stdout, &writer));

    /* [iterate] */
    hanoi_iter iter;
    hanoi_status status = hanoi_iter_init(&iter, disks, HANOI_A, HANOI_C);
    for (size_t taken = RUN; status == HANOI_OK && taken == RUN;) {
        hanoi_move moves[RUN];
        for (taken = 0; taken < RUN && hanoi_iter_next(&iter, &moves[taken]);)
            taken++;
        status = hanoi_writer_put_run(writer, moves, taken);
    }
    /* [iterate] */

    if (status == HANOI_OK)
        status = hanoi_writer_finish(writer);
    hanoi_writer_free(writer);
    require(status);
    expect_end_of_input();
    return 0;
}
