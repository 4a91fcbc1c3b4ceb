/* Inputs for computer-run officers. See list_inputs.h for the form of a row. */
/* clang-format off */
