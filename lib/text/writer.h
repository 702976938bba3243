/* A buffer in front of a sink, shared by the one-move writer and the writing of plans. */
#ifndef TEXT_WRITER_H
#define TEXT_WRITER_H

#include "plan/expand.h"
#include "text/spelling.h"

#include <hanoi/writer.h>

enum {
    PIECE_SIZE = 131072, /* what the sink gets at a time: whole pages, and few calls */
    LINES = 256,
    GROUPS = 32,
    GROUP = 32
};

typedef struct spelled_move {
    char text[SPELL_SLACK];
    uint32_t word; /* the move */
    uint32_t size;
} spelled_move;

typedef struct spelled_group {
    size_t size;
    hanoi_move moves[GROUP];
    char text[GROUP * 40]; /* enough for every named notation */
} spelled_group;

struct hanoi_writer {
    hanoi_tape tape; /* it spells each move with `between` in front */
    hanoi_spelling *spelling;
    hanoi_sink_fn *sink;
    void *user;
    hanoi_status status; /* not HANOI_OK once it has failed or finished */
    uint64_t count;

    /* The text of recent moves. Few different ones occur, so nearly all are copied from here. */
    spelled_move lines[LINES];
    bool groups_fit;
    uint8_t group_count[GROUPS]; /* of the moves in each */
    spelled_group groups[GROUPS];

    char buffer[PIECE_SIZE + BLOCK_SIZE + LONGEST_PART];
};

/* A writer with nothing in its buffer yet, for any notation. */
hanoi_status hanoi_writer_open(const hanoi_notation *notation, hanoi_sink_fn *sink, void *user,
                               hanoi_writer **writer);

/* Adds one part of the notation, unless the sink has failed. */
void hanoi_writer_add(hanoi_writer *writer, text_part part, hanoi_move move, uint64_t count);

/* Sends what is left, and takes no more. */
hanoi_status hanoi_writer_close(hanoi_writer *writer);

#endif
