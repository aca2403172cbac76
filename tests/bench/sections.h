/* The parts of the benchmark. Each is in the file of its name, which states its method. */
#ifndef WALLKICK_BENCH_SECTIONS_H
#define WALLKICK_BENCH_SECTIONS_H

void bench_core(void);
void bench_start(void);
void bench_latency(void);
void bench_scroll(void);
void bench_idle(void);
void bench_link(void);
void bench_reload(void);
void bench_solve(void);
void bench_shipped(void);
void bench_fastest(void); /* with bench_shipped */
void bench_rate(void);    /* likewise */
void bench_scale(void);
void bench_board(void);
void bench_crowd(void);
void bench_company(void); /* with bench_crowd */
void bench_rivals(void);

#endif
