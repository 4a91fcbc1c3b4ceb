/* The numbers of config/minds.ini: how suspects, hostages and civilians react. */
/* clang-format off */
