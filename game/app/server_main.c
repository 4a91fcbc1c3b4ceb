/* `breach-server`: the dedicated server. */
#include "game/app/server_command.h"

int main(int argc, char **argv)
{
    return (int)cli_run("breach-server", argv[0], &DEDICATED_SERVER_COMMAND, argc, argv);
}
