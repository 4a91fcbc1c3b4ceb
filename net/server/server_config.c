#include "net/server/server_config.h"

#include "game/content/ini/ini_file.h"

static const char *const MODE_CHOICES[MODE_COUNT + 1] = {"map", "mission", "rescue"};
static const char *const DIFFICULTY_CHOICES[DIFFICULTY_COUNT + 1] = {"map", "recruit", "veteran",
                                                                     "elite"};

static const Key ROWS[] = {
    FORMAT_KEY("server", SERVER_CONFIG_FORMAT),
    {"name", KEY_AT(ServerConfig, name), VALUE_CHARS, .fallback = "Breach server",
     .free_text = true, .section = "server", .help = "What those who search the LAN see."},
    {"bind", KEY_AT(ServerConfig, bind), VALUE_CHARS, .fallback = "0.0.0.0", .section = "server",
     .help = "The IPv4 address to listen on. 0.0.0.0 is all of them, which searches need."},
    {"port", KEY_AT(ServerConfig, port), VALUE_INT, .most = 65535, .fallback = "27414",
     .section = "server",
     .help = "The UDP port for the game and for searches; 0 for any free one."},
    {"password_file", KEY_AT(ServerConfig, password_file), VALUE_CHARS, .section = "server",
     .help = "A file whose first line is the password. With none, anyone may join."},
    {"maps_folder", KEY_AT(ServerConfig, maps_folder), VALUE_CHARS, .section = "server",
     .help = "A folder of maps to offer besides the shipped ones."},
    {"admin_password_file", KEY_AT(ServerConfig, admin_password_file), VALUE_CHARS,
     .section = "server",
     .help = "A file whose first line is the password for `breach admin`. With none, only the "
             "console has an admin."},
    {"state_folder", KEY_AT(ServerConfig, state_folder), VALUE_CHARS, .section = "server",
     .help =
         "Where bans, results and recordings are kept; unless set, `server` in the data folder."},
    {"keep_mb", KEY_AT(ServerConfig, keep_mb), VALUE_INT, .most = 1000000, .fallback = "200",
     .section = "server",
     .help = "The most that results and recordings take together, in MiB; 0 keeps none."},
    {"max_rooms", KEY_AT(ServerConfig, max_rooms), VALUE_INT, .least = 1, .most = MOST_ROOMS,
     .fallback = "32", .section = "server", .help = "How many rooms may be open at once."},
    {"max_connections_per_address", KEY_AT(ServerConfig, max_connections_per_address), VALUE_INT,
     .least = 1, .most = MOST_ROOMS * MAX_PARTICIPANTS, .fallback = "16", .section = "server",
     .help = "How many clients may come from one IP address."},

    {"map", KEY_AT(ServerConfig, map), VALUE_CHARS, .fallback = STATION_MAP_ID, .section = "rooms",
     .help = "Where a new room begins: a map's name, a path, or random."},
    {"mode", KEY_AT(ServerConfig, mode), KEY_WORDS(MODE_CHOICES), .fallback = "map",
     .section = "rooms", .help = "The mode until a leader picks one; map means each map's own."},
    {"difficulty", KEY_AT(ServerConfig, difficulty), KEY_WORDS(DIFFICULTY_CHOICES),
     .fallback = "map", .section = "rooms",
     .help = "The difficulty until a leader picks one; map means each map's own."},
    {"self_harm", KEY_AT(ServerConfig, self_harm), VALUE_BOOL, .fallback = "yes",
     .section = "rooms",
     .help = "Whether a suspect in crisis may turn a weapon on himself, until a leader says."},
};

const KeyTable SERVER_KEYS = KEY_TABLE(ROWS);

static bool read_if_there(ServerConfig *config, const char *folder, const char *name,
                          Diagnostics *problems)
{
    char path[PATH_SIZE];
    return !path_join(path, folder, name) || file_is_missing(path) ||
           ini_read_file(path, &SERVER_KEYS, config, problems);
}

bool server_config_load(ServerConfig *config, const Paths *paths, const char *path,
                        Diagnostics *problems)
{
    *config = (ServerConfig){0};
    bool good = ini_set_defaults(&SERVER_KEYS, config);
    good &= read_if_there(config, paths->shipped, "config/server.ini", problems);
    good &= read_if_there(config, paths->user_config, "server.ini", problems);
    good &= !path || ini_read_file(path, &SERVER_KEYS, config, problems);
    /* systemd gives a service a folder, and lets it write nowhere else. */
    const char *of_service = getenv("STATE_DIRECTORY");
    if (!config->state_folder[0] &&
        !path_join(config->state_folder, of_service ? of_service : "", "."))
        path_join(config->state_folder, paths->user_data, "server");
    return good;
}

bool server_config_check_file(const char *path, Diagnostics *problems)
{
    ServerConfig config = {0};
    return ini_read_file(path, &SERVER_KEYS, &config, problems);
}

ServerOptions server_config_options(const ServerConfig *config, const Paths *paths)
{
    RoomSetup room = {
        .map = config->map,
        .has_mode = config->mode > 0,
        .mode = (Mode)max_int(config->mode - 1, 0),
        .has_difficulty = config->difficulty > 0,
        .difficulty = (Difficulty)max_int(config->difficulty - 1, 0),
        .no_self_harm = !config->self_harm,
    };
    return (ServerOptions){
        .core = {.paths = paths,
                 .room = room,
                 .name = config->name,
                 .maps_folder = config->maps_folder[0] ? config->maps_folder : NULL,
                 .state_folder = config->state_folder[0] ? config->state_folder : NULL,
                 .keep_bytes = (int64_t)config->keep_mb * 1024 * 1024,
                 .checks_maps = true,
                 .max_rooms = config->max_rooms,
                 .max_connections_per_address = config->max_connections_per_address},
        .bind = config->bind,
        .port = config->port,
    };
}
