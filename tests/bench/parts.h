/* The parts of the benchmark. Each wants a fresh process, and prints its own rows. */
#pragma once

void measure_keys(void);
void measure_output(void);
void measure_idle(void);
void measure_room(void);
void measure_firefight(void);
void measure_rooms(void);
void measure_start(void);
void measure_grid(void);
void measure_sim(void);
void measure_release(void);
void measure_growth(void);
void measure_lsp(void);
void measure_coach(void);
