/* The targets that read a small file of a player's or a host's, or a word of a command line. An
 * address is not among them, since parsing one asks the resolver. */
#include <stdlib.h>
#include <string.h>

#include "game/app/commands/sim/axis.h"
#include "game/app/kiosk/login.h"
#include "game/app/password.h"
#include "game/base/text.h"
#include "game/match/daily/day.h"
#include "game/ui/hats/wardrobe.h"
#include "game/ui/settings.h"
#include "net/client/key_file.h"
#include "tests/fuzz/targets.h"

static void sow_settings(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_files(bed, "tests/release/1.0.0/settings.ini");
    sow_text(bed, "; mine\r\n[Settings]\r\nname = \"Zo\303\253\" ; me\r\nASCII: on\r\n"
                  "[keys]\r\npreset = vi\r\nfire = F5, Semicolon\r\nreload = none");
}

/* Saving edits the player's own text in place. */
static bool feed_settings(Rig *rig, Reader input)
{
    char path[PATH_SIZE];
    Diagnostics problems = {0};
    Settings before, after;
    rig_write(rig, "settings.ini", input, path);
    bool loads = settings_load(&before, &rig->paths, &problems);
    if (loads) {
        require_safe(before.name);
        after = before;
        after.ascii = !before.ascii;
        text_copy(after.name, sizeof after.name, before.name[0] ? "" : "A; B");
        require(settings_save(&before, &after, &rig->paths, &(Failure){0}) &&
                    settings_load(&before, &rig->paths, &problems),
                "sound settings can be changed, and are sound then");
        require(before.ascii == after.ascii && strcmp(before.name, after.name) == 0,
                "a change is kept");
    }
    require_safe_problems(&problems);
    remove(path);
    return loads;
}

const FuzzTarget SETTINGS_TARGET = {"settings", sow_settings, feed_settings};

static void sow_hats(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_files(bed, "tests/screens/hats-1.ini");
}

static bool feed_hats(Rig *rig, Reader input)
{
    char path[PATH_SIZE];
    Wardrobe first = {0}, again = {0};
    rig_write(rig, "hats.ini", input, path);
    wardrobe_load(&first, rig->paths.user_data);
    bool sound = wardrobe_save(&first, rig->paths.user_data, &(Failure){0});
    wardrobe_load(&again, rig->paths.user_data);
    require(again.worn == first.worn && wardrobe_count(&again) == wardrobe_count(&first),
            "saving changes nothing");
    remove(path);
    return sound;
}

const FuzzTarget HATS_TARGET = {"hats", sow_hats, feed_hats};

static void sow_credentials(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_text(bed, "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f\n");
    sow_text(bed, "password\npublickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 x\n");
}

static bool is_key_file(const Rig *rig, Reader input)
{
    char path[PATH_SIZE];
    KeyFile file = {0};
    CryptoKey key;
    rig_write(rig, "keys-1/1", input, path);
    bool is_key = input.length > 0 && key_from_text(&key, (const char *)input.data, input.length);
    const CryptoKey *got = key_file_get(&file, rig->paths.user_data, false);
    is_key = is_key && memcmp(got, &key, sizeof key) == 0;
    key_file_close(&file);
    return is_key;
}

/* The input is a player's key file, a password's file, and what sshd tells the kiosk of a login.
 * Nearly anything is a password, so that does not count as accepting it. */
static bool feed_credentials(Rig *rig, Reader input)
{
    char path[PATH_SIZE], password[PASSWORD_SIZE], fingerprint[SSH_FINGERPRINT_SIZE] = "";
    Failure why;
    rig_write(rig, "input.txt", input, path);
    require_safe(password_get(password, false, path, &why) ? password : why.text);
    setenv("SSH_USER_AUTH", path, 1);
    unsetenv("SSH_ORIGINAL_COMMAND");
    login_identify(fingerprint, &why);
    require(!strpbrk(fingerprint, "/."), "a fingerprint names a folder and no other");
    return is_key_file(rig, input) || fingerprint[0];
}

const FuzzTarget CREDENTIALS_TARGET = {"credentials", sow_credentials, feed_credentials};

static void sow_arguments(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_text(bed, "2024-02-29");
    sow_text(bed, "map.time_limit=30s:2m:500ms");
    sow_text(bed, "suspect.sam.hostage_shoot_chance=0%:100%:12,5");
    sow_text(bed, "plan=a, \"b, c\", 3");
}

/* As `daily --date` and `sim --sweep` take it. */
static bool feed_arguments(Rig *rig, Reader input)
{
    (void)rig;
    Arena arena = {0};
    SweepAxis axis;
    const char *text = arena_text(&arena, (const char *)input.data, input.length);
    bool is_date = day_parse(text, &(Day){0}), is_sweep = axis_parse(text, &arena, &axis);
    for (int i = 0; is_sweep && i < axis.count; i++)
        require_safe(axis.values[i].label);
    arena_free(&arena);
    return is_date || is_sweep;
}

const FuzzTarget ARGUMENTS_TARGET = {"arguments", sow_arguments, feed_arguments};
