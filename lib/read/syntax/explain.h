/* Which fault it is when nothing fits, and the sentence for it. */
#ifndef READ_SYNTAX_EXPLAIN_H
#define READ_SYNTAX_EXPLAIN_H

#include "read/syntax/match.h"

/* The fault of a text that goes on wrongly. It moves the cursor to the fault. */
hanoi_status hanoi_explain_mismatch(const text_grammar *grammar, mismatch furthest, bool may_close,
                                    scanner *scan, printer *cause);

/* The fault of a text that ends where a part is due. */
hanoi_status hanoi_explain_missing(const text_grammar *grammar, text_part part, printer *cause);

#endif
