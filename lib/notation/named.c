/* The notations that come with the library. */
#include "text/labels.h"

#include <hanoi/notation.h>

static const struct {
    const char *name;
    hanoi_notation notation;
} notations[] = {
    {"arrow", {.move = "{from} -> {to}\n", .pegs = LOWER_CASE_LABELS}},
    {"disk-arrow", {.move = "{from}->{disk}->{to}\n", .pegs = LOWER_CASE_LABELS}},
    {"ring",
     {.move = "ring {disk} : {from} -> {to}\n", .pegs = LOWER_CASE_LABELS, .after = "{count}\n"}},
    {"pairs", {.move = "{from} {to}\n", .pegs = LABELS_FROM_1, .before = "{count}\n"}},
    {"move",
     {.move = "move {disk} from {from} to {to}\n",
      .pegs = UPPER_CASE_LABELS,
      .after = "{count}\n"}},
    {"sentence", {.move = "Move disk {disk} from Peg {from} to Peg {to}\n", .pegs = LABELS_FROM_1}},
    {"list",
     {.move = "[{disk}, {from}, {to}]",
      .pegs = LABELS_FROM_0,
      .before = "[",
      .between = ", ",
      .after = "]\n"}},
};

const hanoi_notation *hanoi_notation_named(const char *name)
{
    for (size_t i = 0; name && i < sizeof notations / sizeof *notations; i++)
        if (strcmp(name, notations[i].name) == 0)
            return &notations[i].notation;
    return NULL;
}
