/* How `check` shows a verdict and a guess. */
#ifndef REPORT_H
#define REPORT_H

#include <hanoi/hanoi.h>

/* It must come before anything is written to stderr. */
void start_reports(void);

/* In the next three, `file` names the answer if it is one of many, and is NULL otherwise. */

/* Prints the verdict as JSON. A fault is also said on stderr. */
void report_as_json(const char *file, const hanoi_verdict *verdict);

void report_as_sentence(const char *file, const hanoi_verdict *verdict);

/* Says the options that repeat a guess, quoted for a shell. */
void report_guess(const char *file, const char *find, const hanoi_notation *guess);

#endif
