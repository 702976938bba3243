/* Writing much into a pipe. */
#ifndef PIPE_H
#define PIPE_H

/* Gives stdout more room, if it is a pipe and the system allows that. Otherwise it does nothing. */
void widen_output_pipe(void);

#endif
