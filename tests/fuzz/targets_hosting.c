/* The targets that lie around a server's core: the encryption, and what an admin writes. */
#include <string.h>

#include "game/base/text.h"
#include "net/server/admin/admin.h"
#include "tests/fuzz/targets.h"
#include "tests/support/net_table.h"

static Reader written(const Writer *writer)
{
    return reader_over(writer->data, writer->length);
}

static void sow_handshake(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    for (Caller caller = 0; caller < CALLER_COUNT; caller++) {
        Encryption client;
        Writer first = {0};
        encryption_call(&client, &(CryptoKey){{1, 2}}, caller, &first);
        sow_bytes(bed, first.data, first.length);
        writer_free(&first);
    }
}

/* The input stands in for each of the three messages in turn, and then for a sealed packet. Only
 * the first can be made without a secret. */
static bool feed_handshake(Rig *rig, Reader input)
{
    (void)rig;
    static const Lock OPEN[CALLER_COUNT];
    Writer first = {0}, second = {0}, third = {0}, plain = {0};
    Encryption client, server = {0};
    Lock lock;
    bool accepted = encryption_answer(&server, input, OPEN, &plain);

    encryption_call(&client, &(CryptoKey){{1, 2}}, CALLER_PLAYER, &first);
    require(!encryption_hear_answer((Encryption[]){client}, input, &lock),
            "no answer can be forged");
    require(encryption_answer(&server, written(&first), OPEN, &second) &&
                encryption_hear_answer(&client, written(&second), &lock) &&
                encryption_prove(&client, &lock, &third),
            "a true handshake goes through");
    require(!encryption_check_proof((Encryption[]){server}, input), "no proof can be forged");
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        require(!encryption_open(&client, channel, input, &plain), "no packet can be forged");
    writer_free(&first);
    writer_free(&second);
    writer_free(&third);
    writer_free(&plain);
    return accepted;
}

const FuzzTarget HANDSHAKE_TARGET = {"handshake", sow_handshake, feed_handshake};

static void sow_sealed(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_bytes(bed, (uint8_t[1 + SALT_BYTES]){true, 1, 2, 3}, 1 + SALT_BYTES);
}

static void require_it_opens_once(Encryption *from, Encryption *to, Channel channel, Reader text)
{
    Writer sealed = {0}, plain = {0};
    encryption_seal(from, channel, text, &sealed);
    require(encryption_plain_length(written(&sealed)) == text.length, "a packet's size is known");
    uint8_t *byte = &sealed.data[text.length ? text.data[0] % sealed.length : 0];
    *byte ^= 1;
    require(!encryption_open(to, channel, written(&sealed), &plain), "a changed packet is refused");
    *byte ^= 1;
    plain.length = 0;
    require(encryption_open(to, channel, written(&sealed), &plain) && plain.length == text.length &&
                (text.length == 0 || memcmp(plain.data, text.data, text.length) == 0),
            "what is sealed opens as it was");
    require(!encryption_open(to, channel, written(&sealed), &plain), "a packet opens only once");
    writer_free(&sealed);
    writer_free(&plain);
}

/* A server needs no secret to answer a call with terms of its own making. */
static bool passes_as_terms(Encryption client, Reader first, Reader terms)
{
    char prologue[32];
    Writer asked = {0}, second = {0};
    text_format(prologue, sizeof prologue, "Breach %d", PROTOCOL_VERSION);
    Handshake server = handshake_begin(prologue, NULL, secret_key());
    require(handshake_read(&server, first, &asked) && handshake_write(&server, terms, &second),
            "a call can be answered with anything");
    bool passes = encryption_hear_answer(&client, written(&second), &(Lock){0});
    writer_free(&asked);
    writer_free(&second);
    return passes;
}

static bool passes_as_proof(Encryption client, Encryption server, Reader payload)
{
    Writer third = {0};
    bool passes = handshake_write(&client.handshake, payload, &third) &&
                  encryption_check_proof(&server, written(&third));
    writer_free(&third);
    return passes;
}

/* The input is what a peer who does have the keys puts inside the encryption. */
static bool feed_sealed(Rig *rig, Reader input)
{
    (void)rig;
    static const Lock OPEN[CALLER_COUNT];
    Writer first = {0}, second = {0}, third = {0};
    Encryption client, server = {0};
    Lock lock;
    encryption_call(&client, &(CryptoKey){{1, 2}}, CALLER_PLAYER, &first);
    bool accepted = passes_as_terms(client, written(&first), input);
    require(encryption_answer(&server, written(&first), OPEN, &second) &&
                encryption_hear_answer(&client, written(&second), &lock),
            "a true call is answered");
    require(passes_as_proof(client, server, input) == (input.length == 0), "a proof holds nothing");
    require(encryption_prove(&client, &lock, &third) &&
                encryption_check_proof(&server, written(&third)),
            "a true proof is taken");
    require_it_opens_once(&client, &server, CHANNEL_MESSAGES, input);
    require_it_opens_once(&server, &client, CHANNEL_DATAGRAMS, input);
    writer_free(&first);
    writer_free(&second);
    writer_free(&third);
    return accepted;
}

const FuzzTarget SEALED_TARGET = {"sealed", sow_sealed, feed_sealed};

static void sow_admin(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    static const char *const SEEDS[] = {"who\nsay Last round\nreload\nhelp\nkick Ash",
                                        "ban Bo\nban 10.0.0.7\nbans\nunban Bo",
                                        BANS_HEADING "\n0123456789abcdef Bo\n10.0.0.7\n"};
    for (int i = 0; i < COUNT_OF(SEEDS); i++)
        sow_bytes(bed, SEEDS[i], strlen(SEEDS[i]));
}

/* As `breach admin` would, from a server that says anything. */
static void hear_as_reply(Reader body)
{
    ClientCore *client = client_core_new(&(LinkOptions){.admin_command = "who"});
    MessageBuffers server = {0};
    Writer bytes = {0};
    write_bytes(&bytes, body.data, body.length);
    queue_add_body(&server.out, MESSAGE_ADMIN, &bytes);
    client_core_receive(client, CHANNEL_MESSAGES, message_buffers_next_packet(&server), 0);
    if (client->admin.reply.length > 0)
        require_safe_lines((const char *)client->admin.reply.data);
    writer_free(&bytes);
    message_buffers_free(&server);
    client_core_free(client);
}

static bool obey_all(Table *table, const char *text)
{
    enum { MOST_COMMANDS = 10 };
    bool done = true;
    for (int i = 0; *text && i < MOST_COMMANDS; i++) {
        char command[CHAT_SIZE], line[ADMIN_LINE_SIZE];
        Writer reply = {0};
        text_copy_bytes(command, sizeof command, text, strcspn(text, "\n"));
        text += strcspn(text, "\n");
        text += *text == '\n';
        done &= admin_obey(table->core, command, table->now_ms, &reply);
        for (Reader lines = written(&reply); reader_left(&lines) > 0;) {
            read_text(&lines, line, sizeof line);
            require(!lines.failed, "a reply can be read");
        }
        writer_free(&reply);
        table_run(table, 10);
    }
    return done;
}

/* It is taken as a file of bans, and else as commands; and also as the reply to one. */
static bool feed_admin(Rig *rig, Reader input)
{
    Writer text = {0};
    Failure why;
    write_bytes(&text, input.data, input.length);
    write_u8(&text, '\0');
    Table *table = table_open((ServerCoreOptions){.paths = &rig->paths});
    bool accepted = bans_read(&table->core->bans, (const char *)text.data, &why);
    table_join(table, "Ash");
    table_join(table, "Bo");
    accepted = obey_all(table, accepted ? "bans" : (const char *)text.data);
    table_close(table);
    hear_as_reply(input);
    writer_free(&text);
    return accepted;
}

const FuzzTarget ADMIN_TARGET = {"admin", sow_admin, feed_admin};
