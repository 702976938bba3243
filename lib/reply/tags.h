/* The tags with which language models frame their thinking and their answer. They are looked for
 * before all else, so that no comment or {skip} can hide one.
 *
 * A *tagged answer* runs from "<answer>" to "</answer>". The closing tag is often the very text at
 * which a model is stopped, so the end of the reply closes it too. But models also speak of their
 * tags, and some put only a count in them:
 *
 *     Final: <answer>I give up                   an answer, if a poor one
 *     The moves are in <answer> tags above.      spoken of
 *     I will use <answer>...</answer>.           spoken of, unless the tag starts its line
 *     <answer>7 moves</answer>                   a count
 *
 * A tag that is followed by moves holds them, however it is spoken of.
 */
#ifndef REPLY_TAGS_H
#define REPLY_TAGS_H

#include "reply/words.h"

typedef enum tag_kind { THINK, END_THINK, OPEN_ANSWER, END_ANSWER, NO_TAG } tag_kind;

/* Sets of them, as bits. */
enum {
    THINKING_TAGS = 1 << THINK | 1 << END_THINK,
    ANSWER_TAGS = 1 << OPEN_ANSWER | 1 << END_ANSWER
};

typedef struct text_tag {
    tag_kind kind;
    const char *at, *end;
} text_tag;

/* The first tag of the set `wanted`. If there is none, it is placed at the end or, while
 * `more_to_come`, where one may have been cut in two. */
text_tag hanoi_next_tag(const char *at, const char *end, unsigned wanted, bool more_to_come);

/* Where on its line an opening tag stands. */
typedef enum tag_setting {
    STARTS_LINE,
    AFTER_SENTENCE, /* or after a colon */
    IN_SENTENCE
} tag_setting;

tag_setting hanoi_tag_setting(span before);

/* Whether an "<answer>" that never closes is a word of a sentence, which goes on `after` it. */
bool hanoi_is_spoken_of(tag_setting setting, span after);

/* Whether what the tags hold is no answer, though it has no move: nothing, a count, or a way to
 * speak of them. */
bool hanoi_holds_no_answer(tag_setting setting, span content);

#endif
