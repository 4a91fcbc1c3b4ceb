/* A dedicated server's settings, as config/server.ini has them. */
#pragma once

#include "game/content/ini/keys.h"
#include "net/server/server.h"

enum { SERVER_CONFIG_FORMAT = 1 };

typedef struct {
    char name[NAME_SIZE], bind[256];
    int port;
    char password_file[PATH_SIZE], maps_folder[PATH_SIZE];
    char admin_password_file[PATH_SIZE], state_folder[PATH_SIZE];
    int keep_mb;
    int max_rooms, max_connections_per_address;

    char map[PATH_SIZE];
    int mode, difficulty; /* 0 for each map's own, else the value + 1 */
    bool self_harm;
} ServerConfig;

extern const KeyTable SERVER_KEYS;

/* Reads the shipped file, then the user's, then `path` unless it is NULL. Each wins over those
 * before it, key by key. */
bool server_config_load(ServerConfig *config, const Paths *paths, const char *path,
                        Diagnostics *problems);
bool server_config_check_file(const char *path, Diagnostics *problems);
/* They point into `config`, and have no password yet. */
ServerOptions server_config_options(const ServerConfig *config, const Paths *paths);
