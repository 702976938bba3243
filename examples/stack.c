/* PTA 7-17: reads a number of disks, and moves their tower from a to c without recursion. */
#include "input.h"

#include <hanoi/hanoi.h>
#include <stdio.h>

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
    hanoi_move move;
    hanoi_status status = hanoi_iter_init(&iter, disks, HANOI_A, HANOI_C);
    while (status == HANOI_OK && hanoi_iter_next(&iter, &move))
        status = hanoi_writer_put(writer, move);
    /* [iterate] */

    if (status == HANOI_OK)
        status = hanoi_writer_finish(writer);
    hanoi_writer_free(writer);
    require(status);
    expect_end_of_input();
    return 0;
}
