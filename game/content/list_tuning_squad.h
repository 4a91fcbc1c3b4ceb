/* The numbers of config/squad.ini: how computer-run officers work. */
/* clang-format off */
